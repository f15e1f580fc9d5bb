"""Diagonal and triangular matrices."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.arguments import (
    InvalidCall,
    WrongArgument,
    is_whole,
    parse_size,
    split_class,
    to_int,
    to_lengths,
)
from octpy.library.arrays.dimensions import isvector
from octpy.library.registry import builtin
from octpy.values import (
    Array,
    Diagonal,
    OctaveError,
    Shape,
    Value,
    as_array,
    elements_of,
    filled,
    is_cell,
    is_numeric,
    numel,
)


def with_diagonal(elements: Array, shape: Shape) -> Value:
    """Only floating-point matrices are stored as their diagonal."""
    diagonal = elements
    if len(elements) != min(shape):
        diagonal = filled((min(shape),), elements.dtype)
        diagonal[: len(elements)] = elements[: len(diagonal)]
    if elements.dtype.kind in "fc":
        return Diagonal(diagonal, shape)
    matrix = filled(shape, elements.dtype)
    np.fill_diagonal(matrix, diagonal)
    return matrix


@builtin
def eye(*arguments: Value) -> Value:
    """eye(n), eye(m, n), eye([m n]): the identity matrix, with ones on its diagonal. A class name may follow.

    >> disp(eye(2) + 1)
       2   1
       1   2
    """
    if len(arguments) == 1 and type(n := arguments[0]) is float and n > 1 and n.is_integer():
        return Diagonal(np.ones(order := int(n)), (order, order))
    size, dtype = split_class(arguments)
    if len(size) > 2:
        raise InvalidCall
    if len(size) == 1 and numel(size[0]) not in (1, 2):
        raise OctaveError("eye (A): use eye (size (A)) instead")
    shape = parse_size(size)
    return with_diagonal(np.ones(min(shape), dtype), shape)


@builtin
def diag(x: Value, k: Value = 0.0, n: Value = None) -> Value:
    """diag(v, k), diag(v, m, n), diag(M, k): a matrix with the vector v on a diagonal, or a diagonal of the matrix M.

    Diagonal 0, the default, is the main one; a positive k is above it.

    >> disp(diag([1 2; 3 4])')
       1   4
    """
    if n is not None:
        if not isvector(x):
            raise WrongArgument("V must be a vector")
        return with_diagonal(as_array(x).ravel(), parse_size((k, n)))
    offset = _offset(k)
    if type(x) is Diagonal and offset == 0 and 1 not in x.shape:
        return x.diagonal.reshape(-1, 1)
    array = as_array(x)
    if array.ndim > 2:
        raise OctaveError("Matrix must be 2-dimensional")
    if 1 not in array.shape:
        return array if array.shape == (0, 0) else array.diagonal(offset).copy().reshape(-1, 1)
    order = array.size + abs(offset)
    if not offset:
        return with_diagonal(array.ravel(), (order, order))
    matrix = filled((order, order), array.dtype)
    np.fill_diagonal(matrix[max(-offset, 0) :, max(offset, 0) :], array.ravel())
    return matrix


def _offset(k: Value) -> int:
    """Of several numbers, the first counts."""
    if type(k) is not float and is_numeric(k) and numel(k) > 1:
        k = elements_of(k)[0]
    if not is_whole(k):
        raise WrongArgument("invalid argument K")
    return to_int(k)


def _triangle(x: Value, options: Sequence[Value], lower: bool) -> Array:
    packed = bool(options) and isinstance(options[-1], str) and options[-1] == "pack"
    if packed:
        options = options[:-1]
    if len(options) > 1:
        raise InvalidCall
    given = to_lengths(options[0]) if options else []
    offset = given[0] if given else 0
    array = as_array(x)
    if array.ndim > 2:
        raise WrongArgument("need a 2-D matrix")
    if not packed:
        return _cleared(array.copy(order="F"), offset, lower)
    if is_cell(x):
        raise WrongArgument('"pack" not implemented for class cell')
    kept = _cleared(np.ones(array.shape, bool, "F"), offset, lower)
    return array.T[kept.T].reshape(-1, 1)


def _cleared(matrix: Array, offset: int, lower: bool) -> Array:
    """Zero all but one triangle, column by column, which is quicker than NumPy's mask."""
    (height, width), zero = matrix.shape, filled((1,), matrix.dtype)
    view = matrix
    if not lower:  # turned by a half, the upper triangle is the lower one
        view, offset = matrix[::-1, ::-1], width - height - offset
    end = max(0, min(width, height + offset))
    for column in range(max(0, offset + 1), end):
        view[: column - offset, column] = zero
    view[:, end:] = zero
    return matrix


@builtin
def tril(x: Value, *options: Value) -> Array:
    """tril(A), tril(A, k): A with zeros above its diagonal, or above diagonal k. 'pack' gives the rest as a column.

    >> disp(tril([1 2; 3 4]))
       1   0
       3   4
    """
    return _triangle(x, options, lower=True)


@builtin
def triu(x: Value, *options: Value) -> Array:
    """triu(A), triu(A, k): A with zeros below its diagonal, or below diagonal k. 'pack' gives the rest as a column.

    >> disp(triu([1 2; 3 4]))
       1   2
       0   4
    """
    return _triangle(x, options, lower=False)


@builtin
def blkdiag(first: Value, *others: Value) -> Array:
    """blkdiag(A, B, ...): a matrix with these blocks along its diagonal, and zeros elsewhere.

    >> disp(blkdiag(1, [2 3]))
       1   0   0
       0   2   3
    """
    if not all(map(is_numeric, (first, *others))):
        raise WrongArgument("all arguments must be numeric")
    blocks = [as_array(block) for block in (first, *others)]
    if any(block.ndim > 2 for block in blocks):
        raise WrongArgument("all arguments must be two-dimensional matrices")
    result = np.zeros(np.sum([block.shape for block in blocks], 0), np.result_type(float, *blocks), "F")
    top = left = 0
    for block in blocks:
        height, width = block.shape
        result[top : top + height, left : left + width] = block
        top, left = top + height, left + width
    return result
