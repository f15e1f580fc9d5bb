"""Giving the elements of an array another shape."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, prod

import numpy as np
from numpy import ndarray

from octpy.library.arguments import (
    InvalidCall,
    WrongArgument,
    default_axis,
    is_whole,
    singletons,
    to_int,
    to_lengths,
    with_axis,
)
from octpy.library.arrays.repeating import truncated_lengths
from octpy.library.registry import builtin
from octpy.values import (
    Shape,
    Value,
    dimensions_text,
    empty,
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
        height, width = first, others[0]
        if type(height) is float and type(width) is float and 0 <= height < inf and 0 <= width < inf:
            return int(height), int(width)
        if height is empty() and (unknown := _other_side(x, width)):
            return unknown, int(width)
        if width is empty() and (unknown := _other_side(x, height)):
            return int(height), unknown
    given = [truncated_lengths(length) for length in (first, *others)]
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
        lengths[given.index([])] = numel(x) // known if known else 0
    return tuple(lengths)


def _other_side(x: Value, side: Value) -> int:
    """The length that goes with this side in a matrix of all the elements; 0 where that needs a closer look."""
    if type(side) is float and side >= 1 and side.is_integer() and (size := numel(x)) % side == 0:
        return size // int(side)
    return 0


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
