"""Discrete Fourier transforms."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from math import floor, isfinite, prod

import numpy as np

from octpy.library.arguments import Dim, Integers, WrongArgument, default_axis, with_axis
from octpy.library.maths.slices import part
from octpy.library.registry import builtin
from octpy.values import Array, Floats, Value, rearrange, shape_of

LARGE = 200_000  # from this size, the faster transforms of SciPy repay their import


def _mirrored(x: Floats, axes: Sequence[int]) -> Floats:
    """The conjugates of the elements at the negated frequencies."""
    for axis in axes:
        x = np.concatenate([part(x, axis, 0, 1), np.flip(part(x, axis, 1), axis)], axis)
    return x.conj()


def _of_real(x: Floats, lengths: Sequence[int], axes: Sequence[int]) -> Floats:
    """Half is computed and half mirrored, as SciPy does. The symmetry is then exact, so the inverse is real again."""
    *others, axis = axes
    half, n = np.fft.rfftn(x, lengths, axes) + 0.0, lengths[-1]
    own_images = [0] if n % 2 else [0, n // 2]  # the planes that mirror themselves
    for k in own_images if others else ():
        plane = part(half, axis, k, k + 1)
        plane[...] = (plane + _mirrored(plane, others)) / 2
    return np.concatenate([half, _mirrored(np.flip(part(half, axis, 1, (n + 1) // 2), axis), others)], axis)


def _transform(x: Floats, lengths: Sequence[int], axes: Sequence[int], inverse: bool) -> Floats:
    if min(lengths) < 0:
        raise WrongArgument("number of points (N) must be greater than zero")
    shape = [lengths[axes.index(k)] if k in axes else length for k, length in enumerate(x.shape)]
    if not x.size or 0 in shape:
        return np.zeros(shape, x.real.dtype)
    # Transposed, the array is row-major, as NumPy prefers.
    x, lengths, axes = x.T, lengths[::-1], [x.ndim - 1 - axis for axis in axes[::-1]]
    library = import_module("scipy.fft") if x.size >= LARGE else np.fft
    if x.dtype.kind != "c" and library is np.fft:
        spectrum = _of_real(x, lengths, axes).T
        return spectrum.conj() / prod(lengths) if inverse else spectrum
    if not inverse:
        return library.fftn(x, lengths, axes).T
    symmetric = list(x.T.shape) == shape and not x.flat[0].imag and (x == _mirrored(x, axes)).all()
    return (library.irfftn if symmetric else library.ifftn)(x, lengths, axes).T


def _of_vector(x: Floats, inverse: bool) -> Floats:
    """`_transform` without its bookkeeping, which takes longer than a short transform."""
    n = x.size
    if x.dtype.kind == "f":
        whole = np.empty(n, x.dtype.char.upper())
        half = np.fft.rfft(x, out=whole[: n // 2 + 1])
        half += 0.0  # without negative zeros, which would show as "- 0i"
        np.conjugate(half[(n - 1) // 2 : 0 : -1], whole[n // 2 + 1 :])
        return whole
    if not inverse:
        return np.fft.fft(x)
    symmetric = not x.item(0).imag and not np.count_nonzero(x[1:] != x[:0:-1].conj())
    return np.fft.irfft(x, n) if symmetric else np.fft.ifft(x)


def _along(x: Floats, points: float | None, dim: Dim | None, inverse: bool) -> Floats:
    if points is not None and not isfinite(points):
        raise WrongArgument("number of points N must be finite")
    n = None if points is None else floor(points + 0.5)  # as in fft(x, length(x) / 2)
    if dim is not None and dim >= x.ndim:
        raise WrongArgument("DIM must be a valid dimension along which to perform FFT")
    axis = default_axis(x.shape, dim)
    if n is None and x.shape[axis] == 1:
        return x
    if n is None and 1 < x.size == x.shape[axis] < LARGE and (x.dtype.kind == "c" or not inverse):
        return _of_vector(x.ravel(), inverse).reshape(x.shape)
    return _transform(x, [x.shape[axis] if n is None else n], [axis], inverse)


@builtin
def fft(x: Floats, n: float | None = None, dim: Dim | None = None) -> Value:
    """fft(x, n, dim): the discrete Fourier transform of a vector or of each column, cut or padded to n points.

    >> disp(fft([1 2 1 2]))
       6   0  -2   0
    """
    return _along(x, n, dim, inverse=False)


@builtin
def ifft(x: Floats, n: float | None = None, dim: Dim | None = None) -> Value:
    """ifft(x, n, dim): the inverse of fft.

    >> disp(ifft([6 0 -2 0]))
       1   2   1   2
    """
    return _along(x, n, dim, inverse=True)


def _planar(x: Floats, m: int | None, n: int | None, inverse: bool) -> Floats:
    return _transform(x, [len(x) if m is None else m, x.shape[1] if n is None else n], [0, 1], inverse)


@builtin
def fft2(x: Floats, m: int | None = None, n: int | None = None) -> Value:
    """fft2(X, m, n): the two-dimensional Fourier transform of X, cut or padded to m by n.

    >> disp(fft2([1 2; 3 4]))
       10   -2
       -4    0
    """
    return _planar(x, m, n, inverse=False)


@builtin
def ifft2(x: Floats, m: int | None = None, n: int | None = None) -> Value:
    """ifft2(X, m, n): the inverse of fft2.

    >> disp(ifft2([10 -2; -4 0]))
       1   2
       3   4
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
       10   -2
       -4    0
    """
    return _everywhere(x, size, inverse=False)


@builtin
def ifftn(x: Floats, size: Integers | None = None) -> Value:
    """ifftn(X, size): the inverse of fftn.

    >> disp(ifftn([10 -2; -4 0]))
       1   2
       3   4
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
       4   5   1   2   3
    """
    return _rolled(x, dim, 1)


@builtin
def ifftshift(x: Value, dim: Dim | None = None) -> Value:
    """ifftshift(X, dim): the inverse of fftshift.

    >> disp(ifftshift([4 5 1 2 3]))
       1   2   3   4   5
    """
    return _rolled(x, dim, -1)


@builtin
def interpft(x: Floats, n: int, dim: Dim | None = None) -> Value:
    """interpft(x, n, dim): one period x resampled to n points, by way of its Fourier series.

    >> disp(mat2str(interpft([1 3], 4), 4))
    [1 2 3 2]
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
