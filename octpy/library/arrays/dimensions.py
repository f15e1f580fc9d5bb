"""Questions about the size of a value."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

import numpy as np
from numpy import ndarray

from octpy.library.arguments import WrongArgument, to_lengths
from octpy.library.registry import builtin
from octpy.runtime.subscripts import folded, is_colon
from octpy.values import (
    Array,
    Object,
    OctaveError,
    Shape,
    Value,
    is_char,
    numel,
    shape_of,
)


def as_vector(flat: Array, as_row: bool) -> Array:
    return flat.reshape((1, flat.size) if as_row else (flat.size, 1))


@builtin(verbatim=True)
def size(x: Value, *dims: Value, nargout: int) -> Value:
    """size(A), size(A, dim), [m, n, ...] = size(A): the length of each dimension, or of those named.

    With several outputs, the last one takes in all the dimensions that remain.

    >> disp(size(zeros(2, 3)))
       2   3
    """
    shape = x.shape if type(x) is ndarray else shape_of(x)
    if not dims:
        if nargout < 2:
            return np.array((shape,), float)
        return tuple(map(float, shape if len(shape) == nargout else folded(shape, nargout)))
    if len(dims) == 1 and nargout < 2 and type(dim := dims[0]) is float and (dim == 1 or dim == 2):
        return float(shape[0] if dim == 1 else shape[1])
    lengths = _lengths_along(shape, dims)
    if nargout > 1 and nargout != len(lengths):
        raise WrongArgument("nargout > 1 but does not match number of requested dimensions")
    return tuple(lengths) if nargout > 1 or len(lengths) == 1 else np.array((lengths,), float)


def _lengths_along(shape: Shape, dims: Sequence[Value]) -> list[float]:
    if any(map(is_char, dims)):
        raise OctaveError("invalid conversion from string to real N-D array")
    numbers = to_lengths(dims[0]) if len(dims) == 1 else [number for dim in dims for number in to_lengths(dim)[:1]]
    for number in numbers:
        if number < 1:
            raise WrongArgument(f"requested dimension DIM (= {number}) out of range")
    return [float(shape[number - 1]) if number <= len(shape) else 1.0 for number in numbers]


@builtin("numel")
def numel_(x: Value, *subscripts: Value) -> float:
    """numel(A), numel(A, i, j, ...): the number of elements of A, or of A(i, j, ...).

    >> disp(numel(zeros(2, 3)))
    6
    """
    if subscripts:
        lengths = folded(shape_of(x), len(subscripts))
        return float(prod(n if is_colon(one) else numel(one) for one, n in zip(subscripts, lengths)))
    if type(x) is ndarray:
        return float(x.size)
    if isinstance(x, str):
        return float(len(x))
    return 1.0 if type(x) is float or isinstance(x, Object) else float(numel(x))


@builtin
def length(x: Value) -> float:
    """length(A): the length of the longest dimension, or 0 if A is empty.

    >> disp(length(zeros(2, 3)))
    3
    """
    if type(x) is ndarray:
        return float(max(x.shape)) if x.size else 0.0
    if isinstance(x, str):
        return float(len(x))
    return 0.0 if 0 in (shape := shape_of(x)) else float(max(shape))


@builtin
def ndims(x: Value) -> float:
    """ndims(A): the number of dimensions, which is at least 2.

    >> disp(ndims(zeros(2, 3, 4)))
    3
    """
    return float(len(shape_of(x)))


@builtin("rows", "height")
def rows(x: Value) -> float:
    """rows(A), height(A): the number of rows.

    >> disp(rows(zeros(2, 3)))
    2
    """
    return float(shape_of(x)[0])


@builtin("columns", "width")
def columns(x: Value) -> float:
    """columns(A), width(A): the number of columns.

    >> disp(columns(zeros(2, 3)))
    3
    """
    return float(shape_of(x)[1])


@builtin
def isempty(x: Value) -> bool:
    """isempty(A): whether A has no elements.

    >> disp(isempty(zeros(0, 3)))
    1
    """
    if type(x) is ndarray:
        return not x.size
    if isinstance(x, str):
        return not x
    return type(x) is not float and 0 in shape_of(x)


@builtin
def size_equal(*values: Value) -> bool:
    """size_equal(A, B, ...): whether all the arguments have the same size.

    >> disp(size_equal([1 2], 'ab'))
    1
    """
    return len(set(map(shape_of, values))) < 2


@builtin
def isscalar(x: Value) -> bool:
    """isscalar(x): whether the size of x is 1x1.

    >> disp(isscalar(5))
    1
    """
    return type(x) is float or shape_of(x) == (1, 1)


@builtin
def isvector(x: Value) -> bool:
    """isvector(x): whether the size of x is 1xN or Nx1.

    >> disp(isvector([1 2 3]))
    1
    """
    return len(shape := shape_of(x)) == 2 and 1 in shape


@builtin
def isrow(x: Value) -> bool:
    """isrow(x): whether the size of x is 1xN.

    >> disp(isrow([1; 2]))
    0
    """
    return len(shape := shape_of(x)) == 2 and shape[0] == 1


@builtin
def iscolumn(x: Value) -> bool:
    """iscolumn(x): whether the size of x is Nx1.

    >> disp(iscolumn([1; 2]))
    1
    """
    return shape_of(x)[1:] == (1,)


@builtin
def ismatrix(x: Value) -> bool:
    """ismatrix(x): whether x has just two dimensions, of any length.

    >> disp(ismatrix(zeros(2, 2, 2)))
    0
    """
    return len(shape_of(x)) == 2


@builtin
def issquare(x: Value) -> bool:
    """issquare(x): whether the size of x is NxN.

    >> disp(issquare([1 2; 3 4]))
    1
    """
    return len(shape := shape_of(x)) == 2 and shape[0] == shape[1]
