"""Diagonal and triangular matrices."""

from __future__ import annotations

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, parse_size, split_class, to_lengths, to_numeric
from octpy.library.registry import builtin
from octpy.values import Array, Diagonal, OctaveError, Shape, Value, as_array, filled, numel


def _with_diagonal(elements: Array, shape: Shape) -> Value:
    """Only floating-point matrices are stored as their diagonal."""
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
    size, dtype = split_class(arguments)
    if len(size) > 2:
        raise InvalidCall
    if len(size) == 1 and numel(size[0]) not in (1, 2):
        raise OctaveError("eye (A): use eye (size (A)) instead")
    shape = parse_size(size)
    return _with_diagonal(np.ones(min(shape), dtype), shape)


@builtin
def diag(x: Value, k: Value = 0.0, n: Value = None) -> Value:
    """diag(v, k), diag(v, m, n), diag(M, k): a matrix with the vector v on a diagonal, or a diagonal of the matrix M.

    Diagonal 0, the default, is the main one; a positive k is above it.

    >> disp(diag([1 2; 3 4])')
       1   4
    """
    if n is None and not (numel(k) and to_numeric(k).item(0) % 1 == 0):
        raise WrongArgument("invalid argument K")
    offset = (to_lengths(k) or [0])[0]
    if type(x) is Diagonal and n is None and offset == 0 and 1 not in x.shape:
        return x.diagonal.reshape(-1, 1)
    array = as_array(x)
    if n is not None:
        if array.ndim > 2 or 1 not in array.shape:
            raise WrongArgument("V must be a vector")
        return _with_diagonal(array.ravel(), (max(offset, 0), max(0, 0, *to_lengths(n)[:1])))
    if array.ndim > 2:
        raise OctaveError("Matrix must be 2-dimensional")
    if 1 not in array.shape:
        return array if array.shape == (0, 0) else array.diagonal(offset).copy().reshape(-1, 1)
    order = array.size + abs(offset)
    if not offset:
        return _with_diagonal(array.ravel(), (order, order))
    matrix = filled((order, order), array.dtype)
    np.fill_diagonal(matrix[max(-offset, 0) :, max(offset, 0) :], array.ravel())
    return matrix
