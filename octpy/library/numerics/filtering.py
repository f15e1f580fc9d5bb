"""Convolutions and digital filters."""

from __future__ import annotations

from cmath import isnan
from itertools import accumulate
from math import prod
from operator import mul

import numpy as np

from octpy.library.algebra.operands import alike, vector
from octpy.library.arguments import Dim, InvalidCall, WrongArgument, default_axis, is_vector, to_floats, with_axis
from octpy.library.maths.mapping import single_if_any
from octpy.library.registry import builtin
from octpy.runtime.lapack import PREFIXES, is_finite, scipy_extension
from octpy.values import Floats, Result, Value

RUN = 10000  # elements that stay in the cache, and that BLAS does not share out among threads
FEW_TAPS = 64


def filtered(b: Floats, a: Floats, x: Floats, *axis_and_state: Value) -> Value:
    """The compiled core of `scipy.signal.lfilter`, whose package takes a second to import."""
    return scipy_extension("signal", "_sigtools")._linear_filter(b, a, x, *axis_and_state)


def _ends_in_nan(y: Floats, axis: int) -> bool:
    return isnan(y.item(-1) if y.size == y.shape[axis] else y.take(-1, axis).sum())


def _without_feedback(b: Floats, x: Floats, axis: int, state: Floats) -> tuple[Floats, Floats]:
    """The output and final state. A NaN or Inf passes out of this filter, but `filtered` feeds back 0 times it."""
    x = np.moveaxis(x, axis, 0)
    sums = np.concatenate([state, np.zeros_like(x)])
    for delay in reversed(range(b.size)):
        sums[delay : delay + len(x)] += b[delay] * x
    return np.asfortranarray(np.moveaxis(sums[: len(x)], 0, axis)), sums[len(x) :]


@builtin
def filter_(
    b: Floats, a: Floats, x: Floats, state: Floats | None = None, dim: Dim | None = None, *, nargout: int
) -> Result:
    """[y, state] = filter(b, a, x, state, dim): the solution of a(1) * y(n) + a(2) * y(n-1) + ... = b(1) * x(n) + ...

    It filters a vector, each column, or along dim. The state that one call returns lets the next go on from there.

    >> disp(filter(1, [1 -0.5], [8 0 0 0]))
       8   4   2   1
    """
    if dim is not None and dim >= x.ndim:
        raise WrongArgument("DIM must be a valid dimension")
    if not a.size or not a.flat[0]:
        raise WrongArgument("the first element of A must be nonzero")
    axis, order = default_axis(x.shape, dim), max(a.size, b.size) - 1
    if state is None and nargout < 2 and x.size and b.size:
        if not b.dtype is a.dtype is x.dtype:
            b, a, x = alike(b, a, x)
        y = filtered(b.ravel("F"), a.ravel("F"), x.T, x.ndim - 1 - axis).T
        if a.size > 1 or not _ends_in_nan(y, axis):
            return y
    others = x.shape[:axis] + x.shape[axis + 1 :]
    if state is None or not state.size:
        state = np.zeros((order, *others))
    elif is_vector(state) and x.size == x.shape[axis]:
        state = state.reshape(-1, 1)
    if len(state) != order:
        raise WrongArgument("first dimension of SI must be of length max (length (a), length (b)) - 1")
    if [n for n in state.shape[1:] if n != 1] != [n for n in others if n != 1]:
        raise WrongArgument("dimensionality of SI and X must agree")
    b, a, x, state = alike(b.ravel(order="F"), a.ravel(order="F"), x, state.reshape(order, *others))
    if not x.size or not b.size or not order:
        return x * (b.sum() / a[0]), state
    if a.size == 1 and not (is_finite(x) and is_finite(state)):
        return _without_feedback(b / a[0], x, axis, state)
    y, state = filtered(b, a, x.T, x.ndim - 1 - axis, np.moveaxis(state, 0, axis).T)
    return y.T, np.moveaxis(state.T, axis, 0)


def _full_convolution(a: Floats, b: Floats) -> Floats:
    if a.size < b.size:
        a, b = b, a
    shape = [m + n - 1 for m, n in zip(a.shape, b.shape)]
    is_one_line = max(shape) == prod(shape)
    if is_one_line and (b.size > FEW_TAPS or a.size <= RUN):
        return np.convolve(a.ravel(), b.ravel()).reshape(shape)
    # Laid out with the result's strides, `a` need only be shifted and added once for each element of `b`.
    result, spaced = np.zeros(prod(shape), a.dtype), np.zeros((*shape[:-1], a.shape[-1]), a.dtype, order="F")
    spaced[tuple(map(slice, a.shape))] = a
    shifts = [0]
    for length, stride in zip(b.shape, accumulate(shape, mul, initial=1)):
        shifts = [shift + k * stride for k in range(length) for shift in shifts]
    source, weights, length = spaced.ravel(order="F"), b.ravel(order="F").tolist(), result.size - shifts[-1]
    add_multiple = getattr(scipy_extension("linalg", "_fblas"), PREFIXES[a.dtype.char] + "axpy")
    for start in range(0, length, RUN):
        count = min(RUN, length - start)
        for shift, weight in zip(shifts, weights):
            add_multiple(source, result, count, weight, start, 1, start + shift)
    return result.reshape(shape, order="F")


def _kept(part: str, m: int, n: int) -> slice:
    """Which of the full convolution of lengths m and n is wanted."""
    if part == "same":
        return slice(n // 2, n // 2 + m)
    if not m or not n:
        return slice(0, 0)
    return slice(0, m + n - 1) if part == "full" else slice(n - 1, max(m, n - 1))


def convolution(a: Floats, b: Floats, part: str = "full") -> Floats:
    if part not in ("full", "same", "valid"):
        raise WrongArgument("SHAPE type not valid")
    a, b = alike(with_axis(a, b.ndim - 1), with_axis(b, a.ndim - 1))
    if part == "full" and a.size and b.size:
        return _full_convolution(a, b)
    kept = [_kept(part, m, n) for m, n in zip(a.shape, b.shape)]
    if not a.size or not b.size:
        return np.zeros([span.stop - span.start for span in kept], a.dtype)
    return np.asfortranarray(_full_convolution(a, b)[*kept])


@builtin
def conv(a: Floats, b: Floats, shape: str = "full") -> Value:
    """conv(a, b, shape): the convolution of two vectors, which is also the product of two polynomials.

    shape is 'full' (the default), 'same' for the middle part as long as a, or 'valid' for the part without padding.

    >> disp(conv([1 2], [1 3]))
       1   5   6
    """
    if not (is_vector(a) and is_vector(b)):
        raise WrongArgument("both arguments A and B must be vectors")
    if (shape := shape.lower()) not in ("full", "same", "valid"):
        raise WrongArgument('SHAPE argument must be "full", "same", or "valid"')
    result = convolution(a.reshape(-1, 1), b.reshape(-1, 1), shape)
    model = b if shape == "full" and b.size >= a.size else a
    return result.reshape((1, -1) if len(model) == 1 else (-1, 1))


@builtin
def conv2(a: Floats, b: Floats, *rest: Value) -> Value:
    """conv2(A, B, shape), conv2(u, v, A, shape): the two-dimensional convolution; shape is as for conv.

    The second form convolves the columns of A with u, and then its rows with v.

    >> disp(conv2([1 2; 3 4], [1 1]))
       1   3   2
       3   7   4
    """
    rest, shape = (rest[:-1], rest[-1]) if rest and isinstance(rest[-1], str) else (rest, "full")
    matrices = [to_floats(value) for value in rest]
    if len(matrices) > 1:
        raise InvalidCall
    if any(array.ndim > 2 for array in (a, b, *matrices)):
        raise WrongArgument("A and B must be 1-D vectors or 2-D matrices")
    if not matrices:
        return convolution(a, b, shape)
    if not (is_vector(a) and is_vector(b)):
        raise WrongArgument("both E1 and E2 must be vectors")
    return convolution(convolution(matrices[0], a.reshape(-1, 1), shape), b.reshape(1, -1), shape)


@builtin
def convn(a: Floats, b: Floats, shape: str = "full") -> Value:
    """convn(A, B, shape): the convolution of two arrays along all dimensions; shape is as for conv.

    >> disp(size(convn(ones(2, 2, 2), ones(1, 2, 3))))
       2   3   4
    """
    return convolution(a, b, shape)


@builtin
def filter2(b: Floats, x: Floats, shape: str = "same") -> Value:
    """filter2(B, X, shape): X filtered with the two-dimensional mask B; shape is as for conv, but 'same' by default.

    >> disp(filter2([1 0 -1], [1 2 4 8]))
      -2  -3  -6   4
    """
    return convolution(x, b[::-1, ::-1], shape)


def _by_fft(b: Floats, x: Floats) -> Floats:
    """The full convolution of a vector with each column."""
    length = len(x) + b.size - 1
    size = 1 << (length - 1).bit_length()
    forward, back = (np.fft.fft, np.fft.ifft) if "c" in (b.dtype.kind, x.dtype.kind) else (np.fft.rfft, np.fft.irfft)
    result = back(forward(b, size)[:, None] * forward(x, size, 0), size, 0)[:length]
    is_whole = (b == b.round()).all() and (x == x.round()).all()
    return single_if_any(result.round() + 0 if is_whole else result, b, x)


@builtin
def fftconv(a: Floats, b: Floats, n: int | None = None) -> Value:
    """fftconv(a, b): conv(a, b) by way of the Fourier transform, which is faster for long vectors.

    A block length may follow; it does not change the result.

    >> disp(mat2str(fftconv([1 2], [1 3]), 4))
    [1 5 6]
    """
    if not (is_vector(a) and is_vector(b)):
        raise WrongArgument("both A and B must be vectors")
    return _by_fft(a.ravel(), b.reshape(-1, 1)).reshape((1, -1) if len(b) == 1 else (-1, 1))


@builtin
def fftfilt(b: Floats, x: Floats, n: int | None = None) -> Value:
    """fftfilt(b, x): filter(b, 1, x) by way of the Fourier transform, which is faster for a long b.

    A block length may follow; it does not change the result.

    >> disp(fftfilt([1 1], [1 2 3]))
       1   3   5
    """
    if x.ndim != 2:
        raise WrongArgument("X must be a 1-D or 2-D array")
    columns = x.T if len(x) == 1 else x
    return _by_fft(vector(b, "B"), columns)[: len(columns)].reshape(x.shape)
