"""Discrete Fourier transforms."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.arguments import Dim, Integers, WrongArgument, default_axis, with_axis
from octpy.library.registry import builtin
from octpy.values import Array, Floats, Value, rearrange, shape_of


def _is_conjugate_symmetric(x: Floats, axes: Sequence[int]) -> bool:
    if x.flat[0].imag:
        return False
    return bool((x == np.roll(np.flip(x, axes), 1, axes).conj()).all())


def _transform(x: Floats, lengths: Sequence[int], axes: Sequence[int], inverse: bool) -> Floats:
    """The transform of real data is made exactly symmetric, so that its inverse is found to be real again."""
    if min(lengths) < 0:
        raise WrongArgument("number of points (N) must be greater than zero")
    shape = [lengths[axes.index(k)] if k in axes else length for k, length in enumerate(x.shape)]
    if not x.size or 0 in shape:
        return np.zeros(shape, x.real.dtype)
    if inverse:
        if list(x.shape) == shape and _is_conjugate_symmetric(x, axes):
            return np.fft.irfftn(x, lengths, axes)
        return np.fft.ifftn(x, lengths, axes)
    result = np.fft.fftn(x, lengths, axes)
    if len(axes) > 1 and x.dtype.kind != "c":
        result = (result + np.roll(np.flip(result, axes), 1, axes).conj()) / 2
    return result


def _along(x: Floats, n: int | None, dim: Dim | None, inverse: bool) -> Floats:
    if dim is not None and dim >= x.ndim:
        raise WrongArgument("DIM must be a valid dimension along which to perform FFT")
    axis = default_axis(x.shape, dim)
    return _transform(x, [x.shape[axis] if n is None else n], [axis], inverse)


@builtin
def fft(x: Floats, n: int | None = None, dim: Dim | None = None) -> Value:
    """fft(x, n, dim): the discrete Fourier transform of a vector or of each column, cut or padded to n points.

    >> disp(fft([1 2 1 2]))
    """
    return _along(x, n, dim, inverse=False)


@builtin
def ifft(x: Floats, n: int | None = None, dim: Dim | None = None) -> Value:
    """ifft(x, n, dim): the inverse of fft.

    >> disp(ifft([6 0 -2 0]))
    """
    return _along(x, n, dim, inverse=True)


def _planar(x: Floats, m: int | None, n: int | None, inverse: bool) -> Floats:
    return _transform(x, [len(x) if m is None else m, x.shape[1] if n is None else n], [0, 1], inverse)


@builtin
def fft2(x: Floats, m: int | None = None, n: int | None = None) -> Value:
    """fft2(X, m, n): the two-dimensional Fourier transform of X, cut or padded to m by n.

    >> disp(fft2([1 2; 3 4]))
    """
    return _planar(x, m, n, inverse=False)


@builtin
def ifft2(x: Floats, m: int | None = None, n: int | None = None) -> Value:
    """ifft2(X, m, n): the inverse of fft2.

    >> disp(ifft2([10 -2; -4 0]))
    """
    return _planar(x, m, n, inverse=True)


def _everywhere(x: Floats, size: Integers | None, inverse: bool) -> Floats:
    if size is not None and len(size) != x.ndim:
        raise WrongArgument("SIZE must be a vector of length ndims (A)")
    return _transform(x, size or x.shape, range(x.ndim), inverse)


@builtin
def fftn(x: Floats, size: Integers | None = None) -> Value:
    """fftn(X, size): the Fourier transform along every dimension of X, cut or padded to this size.

    >> disp(fftn([1 2; 3 4]))
    """
    return _everywhere(x, size, inverse=False)


@builtin
def ifftn(x: Floats, size: Integers | None = None) -> Value:
    """ifftn(X, size): the inverse of fftn.

    >> disp(ifftn([10 -2; -4 0]))
    """
    return _everywhere(x, size, inverse=True)


def _rolled(x: Value, dim: Dim | None, direction: int) -> Value:
    axes = [k for k in range(len(shape_of(x))) if dim in (None, k)]

    def roll(array: Array) -> Array:
        return np.roll(array, [direction * (array.shape[k] // 2) for k in axes], axes) if axes else array

    return rearrange(x, roll)


@builtin
def fftshift(x: Value, dim: Dim | None = None) -> Value:
    """fftshift(X, dim): the halves of X exchanged, along dim or every dimension, to put frequency zero in the middle.

    >> disp(fftshift(1:5))
    """
    return _rolled(x, dim, 1)


@builtin
def ifftshift(x: Value, dim: Dim | None = None) -> Value:
    """ifftshift(X, dim): the inverse of fftshift.

    >> disp(ifftshift([4 5 1 2 3]))
    """
    return _rolled(x, dim, -1)


@builtin
def interpft(x: Floats, n: int, dim: Dim | None = None) -> Value:
    """interpft(x, n, dim): one period x resampled to n points, by way of its Fourier series.

    >> disp(interpft([1 3], 4))
    """
    if n < 1 or not x.size:
        raise WrongArgument("N must be a positive integer, and X not empty")
    axis = 1 if x.size == 1 and dim is None else default_axis(x.shape, dim)
    spectrum = np.fft.fft(np.moveaxis(with_axis(x, axis), axis, 0), axis=0, norm="forward")
    count = len(spectrum)
    frequencies = np.rint(np.fft.fftfreq(count) * count).astype(int)
    folded = np.zeros((n, *spectrum.shape[1:]), spectrum.dtype)
    if count % 2 == 0:  # the highest frequency is shared between its two signs
        spectrum[count // 2] /= 2
        folded[count // 2 % n] = spectrum[count // 2]
    np.add.at(folded, frequencies % n, spectrum)
    result = np.moveaxis(np.fft.ifft(folded, axis=0, norm="forward"), 0, axis)
    return result if x.dtype.kind == "c" else result.real
