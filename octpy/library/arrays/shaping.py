"""Giving the elements of an array another shape."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

import numpy as np
from numpy import ndarray

from octpy.library.arguments import (
    InvalidCall,
    WrongArgument,
    default_axis,
    is_whole,
    on_axis,
    parse_size,
    singletons,
    to_int,
    to_lengths,
    with_axis,
)
from octpy.library.arrays.diagonals import with_diagonal
from octpy.library.arrays.repeating import tiled
from octpy.library.registry import builtin
from octpy.runtime.concatenation import concatenate
from octpy.values import (
    Array,
    Diagonal,
    Shape,
    Value,
    as_struct_array,
    dimensions_text,
    empty,
    filled,
    is_struct,
    numel,
    rearrange,
    shape_of,
)


@builtin
def reshape(x: Value, first: Value, *others: Value) -> Value:
    """reshape(A, m, n, ...), reshape(A, [m n ...]): the elements of A, column by column, in an array of this size.

    One size may be [], to be worked out from the rest.

    >> disp(reshape(1:6, 2, []))
       1   3   5
       2   4   6
    """
    shape = _requested_shape(x, first, others)
    if type(x) is ndarray and x.size == prod(shape):
        return x.reshape(shape, order="F")
    if numel(x) != prod(shape):
        raise WrongArgument(f"can't reshape {dimensions_text(shape_of(x))} array to {dimensions_text(shape)} array")
    return rearrange(x, lambda array: array.reshape(shape, order="F"))


def _requested_shape(x: Value, first: Value, others: Sequence[Value]) -> Shape:
    if len(others) == 1:
        (second,) = others
        if type(first) is float and type(second) is float and first >= 0 <= second:
            return int(first), int(second)
        side = second if first is empty() else first if second is empty() else None
        if type(side) is float and side >= 1 and side.is_integer() and not (size := numel(x)) % side:
            return (int(side), size // int(side))[:: 1 if side is first else -1]
    given = [to_lengths(length) for length in (first, *others)]
    lengths = [numbers[0] if numbers else 1 for numbers in given] if others else given[0]
    if len(lengths) < 2:
        raise WrongArgument("SIZE must have 2 or more dimensions")
    if min(lengths) < 0:
        raise WrongArgument("SIZE must be non-negative")
    if given.count([]) > 1:
        raise WrongArgument("only a single dimension can be unknown")
    if [] in given:
        known = prod(lengths)
        if known and numel(x) % known:
            raise WrongArgument(f"SIZE is not divisible by the product of known dimensions (= {known})")
        lengths[given.index([])] = known and numel(x) // known
    return tuple(lengths)


def _permuted(x: Value, order: Value, inverse: bool) -> Value:
    axes = [dim - 1 for dim in to_lengths(order)]
    if len(axes) < 2:
        raise InvalidCall
    if len(axes) < len(shape_of(x)):
        raise WrongArgument("invalid permutation vector")
    if min(axes) < 0 or max(axes) >= len(axes):
        raise WrongArgument("permutation vector contains an invalid element")
    if len(set(axes)) < len(axes):
        raise WrongArgument("permutation vector cannot contain identical elements")
    if inverse:
        axes = [axes.index(axis) for axis in range(len(axes))]
    return rearrange(x, lambda array: np.asfortranarray(with_axis(array, len(axes) - 1).transpose(axes)))


@builtin
def permute(x: Value, order: Value) -> Value:
    """permute(A, order): A with its dimensions in this order; permute(A, [2 1]) transposes a matrix.

    >> disp(size(permute(zeros(2, 3, 4), [3 1 2])))
       4   2   3
    """
    return _permuted(x, order, inverse=False)


@builtin
def ipermute(x: Value, order: Value) -> Value:
    """ipermute(A, order): the array that permute would turn into A.

    >> disp(size(ipermute(zeros(4, 2, 3), [3 1 2])))
       2   3   4
    """
    return _permuted(x, order, inverse=True)


@builtin
def pagetranspose(x: Value) -> Value:
    """pagetranspose(A): A with each page A(:, :, k) transposed.

    >> disp(size(pagetranspose(zeros(2, 3, 4))))
       3   2   4
    """
    return rearrange(x, lambda array: np.asfortranarray(array.swapaxes(0, 1)))


@builtin
def pagectranspose(x: Value) -> Value:
    """pagectranspose(A): A with each page A(:, :, k) transposed and conjugated.

    >> disp(imag(pagectranspose([1i; 2i])))
      -1  -2
    """
    return rearrange(pagetranspose(x), lambda array: array.conj() if array.dtype.kind == "c" else array)


def _reshaped(x: Value, shape: Sequence[int]) -> Value:
    """A single length makes a column."""
    return rearrange(x, lambda array: array.reshape((*shape, 1), order="F"))


@builtin
def squeeze(x: Value) -> Value:
    """squeeze(A): A without its dimensions of length 1. A matrix or vector stays as it is.

    >> disp(size(squeeze(zeros(2, 1, 3))))
       2   3
    """
    shape = shape_of(x)
    return x if len(shape) == 2 else _reshaped(x, [length for length in shape if length != 1])


@builtin
def vec(x: Value, dim: int = 1) -> Value:
    """vec(A), vec(A, dim): the elements of A as one column, A(:), or as a vector along dimension dim.

    >> disp(vec([1 2; 3 4], 2))
       1   3   2   4
    """
    if dim < 1:
        raise WrongArgument("DIM must be greater than zero")
    return _reshaped(x, singletons(dim - 1) + (numel(x),))


@builtin
def shiftdim(x: Value, n: Value = None) -> tuple[Value, int]:
    """[B, n] = shiftdim(A, n): A with its first n dimensions moved to the end; by default, those of length 1.

    A negative n puts that many dimensions of length 1 in front.

    >> disp(size(shiftdim(zeros(2, 3, 4), 1)))
       3   4   2
    """
    shape = shape_of(x)
    if n is not None and not is_whole(n):
        raise WrongArgument("N must be a scalar integer")
    count = default_axis(shape) if n is None else to_int(n)
    if count < 0:
        return _reshaped(x, singletons(-count) + shape), count
    axes = np.roll(range(len(shape)), -count)
    return rearrange(x, lambda array: np.asfortranarray(array.transpose(axes))), count


@builtin
def resize(x: Value, length: Value, *lengths: Value) -> Value:
    """resize(A, m), resize(A, m, n, ...), resize(A, [m n ...]): A cut off or padded with zeros to this size.

    >> disp(resize([1 2; 3 4], 1, 3))
       1   2   0
    """
    shape = parse_size((length, *lengths))
    if type(x) is Diagonal and len(shape) == 2:
        return with_diagonal(x.diagonal, shape)

    def resized(array: Array) -> Array:
        ndim = max(array.ndim, len(shape))
        result = with_axis(filled(shape, array.dtype), ndim - 1)
        if is_struct(x):
            result.fill(dict.fromkeys(as_struct_array(x).fields, empty()))
        array = with_axis(array, ndim - 1)
        common = tuple(map(slice, map(min, array.shape, result.shape)))
        result[common] = array[common]
        return result

    return rearrange(x, resized)


def _padded(x: Value, length: Value, fill: Value, dim: Value, in_front: bool) -> Value:
    if not is_whole(length) or to_int(length) < 0:
        raise WrongArgument("second argument must be a positive scaler")
    if numel(fill) > 1:
        raise WrongArgument("third argument must be empty or a scalar")
    if dim is not None and not (is_whole(dim) and to_int(dim) > 0):
        raise WrongArgument("DIM must be an integer and a valid dimension")
    axis = default_axis(shape_of(x)) if dim is None else to_int(dim) - 1
    shape = [*shape_of(x), *singletons(axis + 1 - len(shape_of(x)))]
    extra = to_int(length) - shape[axis]
    if extra <= 0:
        kept = on_axis(axis, slice(-extra, None) if in_front else slice(to_int(length)))
        return rearrange(x, lambda array: with_axis(array, axis)[kept].copy(order="F"))
    shape[axis] = extra
    padding = rearrange(fill if numel(fill) else 0.0, lambda one: tiled(one, shape))
    return concatenate([padding, x] if in_front else [x, padding], axis)


@builtin
def postpad(x: Value, length: Value, fill: Value = 0.0, dim: Value = None) -> Value:
    """postpad(x, length, fill, dim): x brought to this length by adding copies of fill (0) or cutting, at its end.

    >> disp(postpad([1 2], 4))
       1   2   0   0
    """
    return _padded(x, length, fill, dim, in_front=False)


@builtin
def prepad(x: Value, length: Value, fill: Value = 0.0, dim: Value = None) -> Value:
    """prepad(x, length, fill, dim): x brought to this length by adding copies of fill (0) or cutting, at its start.

    >> disp(prepad([1 2], 4))
       0   0   1   2
    """
    return _padded(x, length, fill, dim, in_front=True)
