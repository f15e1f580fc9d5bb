"""Flipping, rotating and shifting the elements of an array."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.library.arguments import (
    Dim,
    WrongArgument,
    default_axis,
    is_whole,
    on_axis,
    to_int,
    to_lengths,
    to_numeric,
    with_axis,
)
from octpy.library.arrays.dimensions import issquare, isvector
from octpy.library.registry import builtin
from octpy.values import DOUBLE, Array, Diagonal, Permutation, Value, numel, rearrange, shape_of


def _moved(x: Value, operation: Callable[[Array], Array]) -> Value:
    """An identity matrix with its rows or columns moved is a permutation matrix, which is shown as one."""
    result = rearrange(x, operation)
    is_identity = type(x) is Diagonal and issquare(x) and x.diagonal.dtype is DOUBLE and (x.diagonal == 1).all()
    if (is_identity or type(x) is Permutation) and result.size:
        return Permutation(result.argmax(1))
    return result


def _flipped(x: Value, axis: int) -> Value:
    if axis >= len(shape_of(x)):
        return x
    backwards = on_axis(axis, slice(None, None, -1))
    return _moved(x, lambda array: array[backwards].copy(order="F"))


@builtin("flip", "flipdim")
def flip(x: Value, dim: Value = None) -> Value:
    """flip(A), flip(A, dim): a vector or each column in the opposite order, or A reversed along dimension dim.

    >> disp(flip([1 2 3]))
       3   2   1
    """
    if dim is not None and not (is_whole(dim) and to_int(dim) > 0):
        raise WrongArgument("DIM must be a positive integer")
    return _flipped(x, default_axis(shape_of(x)) if dim is None else to_int(dim) - 1)


@builtin
def fliplr(x: Value) -> Value:
    """fliplr(A): A with its columns in the opposite order.

    >> disp(fliplr('stressed'))
    desserts
    """
    return x[::-1] if type(x) is str else _flipped(x, 1)


@builtin
def flipud(x: Value) -> Value:
    """flipud(A): A with its rows in the opposite order.

    >> disp(flipud([1 2; 3 4]))
       3   4
       1   2
    """
    return _flipped(x, 0)


def _rotated(x: Value, turns: int, plane: tuple[int, int]) -> Value:
    if not turns % 4:
        return x
    return _moved(x, lambda array: np.rot90(with_axis(array, plane[1]), turns, plane).copy(order="F"))


@builtin
def rot90(x: Value, k: Value = 1.0) -> Value:
    """rot90(A), rot90(A, k): A turned anticlockwise by a quarter, or by k quarters.

    >> disp(rot90([1 2; 3 4]))
       2   4
       1   3
    """
    if not is_whole(k):
        raise WrongArgument("K must be a single real integer")
    return _rotated(x, to_int(k), (0, 1))


@builtin
def rotdim(x: Value, n: Value = 1.0, plane: Value = None) -> Value:
    """rotdim(A, n, plane): A turned by n quarters in the plane of two dimensions, by default the first not of length 1.

    >> disp(rotdim([1 2; 3 4], -1))
       3   1
       4   2
    """
    if numel(n) and not is_whole(n):
        raise WrongArgument("N must be a scalar integer")
    shape = shape_of(x)
    if plane is None:
        axes = [axis for axis, length in enumerate(shape) if length != 1][:2]
        if len(axes) < 2:  # a vector turns in the plane of its own dimension and the first
            axes = [0, max([1, *axes])]
    else:
        axes = sorted(dim - 1 for dim in to_lengths(plane))
        if len(axes) != 2 or not 0 <= axes[0] < axes[1] < len(shape):
            raise WrongArgument("PLANE must be a 2-element integer vector defining a valid plane")
    return _rotated(x, to_int(n) if numel(n) else 1, (axes[0], axes[1]))


@builtin
def circshift(x: Value, n: Value, dim: Dim | None = None) -> Value:
    """circshift(A, n), circshift(A, n, dim): A with its elements moved n places on; those that fall off come round.

    A vector n gives the shift along each dimension.

    >> disp(circshift(1:5, 2))
       4   5   1   2   3
    """
    shape = shape_of(x)
    if 0 in shape:
        return x
    if dim is not None and numel(n) != 1:
        raise WrongArgument("N must be a scalar when DIM is also specified")
    if not isvector(n) or numel(n) > len(shape) or (dim or 0) >= len(shape):
        raise WrongArgument("N must be a vector, no longer than the number of dimensions in X")
    shifts = [n] if type(n) is float else to_numeric(n).real.ravel().tolist()
    if any(shift % 1 != 0 for shift in shifts):
        raise WrongArgument("all values of N must be integers")
    first_axis = default_axis(shape, dim) if len(shifts) == 1 else 0

    def shifted(array: Array) -> Array:
        for axis, shift in enumerate(shifts, first_axis):
            cut = -int(shift) % shape[axis]
            parts = array[on_axis(axis, slice(cut, None))], array[on_axis(axis, slice(cut))]
            array = np.concatenate(parts, axis, np.empty(shape, array.dtype, "F"))
        return array

    return _moved(x, shifted)
