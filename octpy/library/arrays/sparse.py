"""The ways to write a sparse matrix. Each gives a full one, which holds the same numbers."""

from __future__ import annotations

import math

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, parse_size, to_float, to_int, to_lengths, to_numeric
from octpy.library.arrays.accumulating import sums_at
from octpy.library.arrays.classes import kind_of
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.runtime.subscripts import convert_all, folded
from octpy.values import DOUBLE, Array, Shape, Value, as_array, cast, type_name


def _elements(x: Value) -> Array:
    if kind_of(x) not in "fcb":
        raise WrongArgument(f"wrong type argument '{type_name(x)}'")
    array = as_array(x)
    return array if array.dtype.kind == "b" else cast(array, DOUBLE)


def _size(m: Value, n: Value) -> Shape:
    if min(shape := (to_int(m), to_int(n))) < 0:
        raise WrongArgument("dimensions M and N must be non-negative")
    return shape


@builtin
def sparse(first: Value, *rest: Value) -> Array:
    """sparse(A), sparse(m, n), sparse(i, j, v, m, n): a matrix with v(k) in row i(k) and column j(k), and else zeros.

    Values for the same place are added, or with a final 'unique' the last one is kept. The result is stored, and
    shown, as a full matrix.

    >> disp(full(sparse([1 2], [3 1], 1)))
       0   0   1
       1   0   0
    """
    if not rest:
        array = _elements(first)
        return array.reshape(folded(array.shape, 2), order="F")
    if len(rest) == 1:
        return np.zeros(_size(first, rest[0]), order="F")
    rule = "sum"
    if len(rest) > 2 and isinstance(rest[-1], str):
        rest, rule = rest[:-1], rest[-1]
    if rule not in ("sum", "summation", "unique"):
        raise WrongArgument(f"invalid option: {rule}")
    if len(rest) not in (2, 4, 5):
        raise InvalidCall
    subscripts, values = convert_all((first, rest[0]), (0, 0), ""), _elements(rest[1]).ravel("F")
    height, width = shape = _size(*rest[2:4]) if len(rest) > 2 else tuple(one.extent for one in subscripts)
    for what, one, length in zip(("row", "column"), subscripts, shape):
        if one.extent > length:
            raise WrongArgument(f"{what} index {one.extent}out of bound {length}")  # Octave's spacing
    if len({values.size, *(one.count for one in subscripts)} - {1}) > 1:
        raise WrongArgument("dimension mismatch")
    places, values = np.broadcast_arrays(subscripts[0].positions() + height * subscripts[1].positions(), values)
    if rule == "unique":
        result = np.zeros(height * width, values.dtype)
        result[places] = values
    else:
        result = sums_at(places, values, height * width).astype(values.dtype, copy=False)
    return result.reshape(shape, order="F")


@builtin
def issparse(x: Value) -> bool:
    """issparse(x): whether x is stored as a sparse matrix, which in octpy nothing is.

    >> disp(issparse(sparse(2, 2)))
    0
    """
    return False


@builtin
def speye(m: Value, *n: Value) -> Array:
    """speye(m), speye(m, n), speye([m n]): the identity matrix, stored in full.

    >> disp(full(speye(2)))
       1   0
       0   1
    """
    if len(shape := parse_size((m, *n))) > 2:
        raise InvalidCall
    return np.eye(shape[0], shape[1], order="F")


@builtin
def spalloc(m: Value, n: Value = None, room: Value = None) -> Array:
    """spalloc(m, n, room): an m by n matrix of zeros, stored in full, which has room for any number of elements.

    >> disp(size(spalloc(2, 3, 1)))
       2   3
    """
    return np.zeros(_size(m, m if n is None else n), order="F")


@builtin
def spones(x: Value) -> Array:
    """spones(A): a matrix with a 1 wherever A is not zero.

    >> disp(full(spones([0 5])))
       0   1
    """
    return (to_numeric(x) != 0).astype(float)


def _random(draw: str, first: Value, rest: tuple[Value, ...]) -> Array:
    if len(rest) not in (0, 2):
        raise InvalidCall
    result = np.zeros(_size(first, rest[0]) if rest else _elements(first).shape, order="F")
    if not rest:
        places = np.flatnonzero(_elements(first))
    elif 0 <= (density := to_float(rest[1])) <= 1:
        count = math.floor(density * result.size + 0.5)
        places = as_array(call("randperm", float(result.size), float(count))).astype(int) - 1
    else:
        raise WrongArgument("density D must be between 0 and 1")
    result.flat[places.ravel()] = as_array(call(draw, float(places.size), 1.0)).ravel()
    return result


@builtin
def sprand(first: Value, *rest: Value) -> Array:
    """sprand(m, n, density), sprand(S): uniform random numbers in that share of the places, or where S is not zero.

    >> disp(nnz(sprand(10, 10, 0.2)))
    20
    """
    return _random("rand", first, rest)


@builtin
def sprandn(first: Value, *rest: Value) -> Array:
    """sprandn(m, n, density), sprandn(S): like `sprand`, with normal random numbers.

    >> disp(nnz(sprandn(eye(3))))
    3
    """
    return _random("randn", first, rest)


@builtin
def nzmax(x: Array) -> int:
    """nzmax(A): the number of elements that A has room for, which is all of them.

    >> disp(nzmax([0 5]))
    2
    """
    return x.size


@builtin
def spdiags(x: Value, offsets: Value = None, target: Value = None, n: Value = None) -> Array | tuple[Array, Array]:
    """spdiags(B, d, m, n), spdiags(B, d, A), [B, d] = spdiags(A), spdiags(A, d): diagonals d as the columns of B.

    The first two forms put the columns into an m by n matrix of zeros, or into A; the others take them out of A.

    >> disp(full(spdiags([1 2 3; 1 2 3], -1:1, 2, 2)))
       2   3
       1   2
    """
    given = to_numeric(x)
    if target is None:
        matrix = given
    elif n is None:
        matrix = to_numeric(target)
    else:
        matrix = np.zeros(_size(target, n))
    if given.ndim > 2 or matrix.ndim > 2:
        raise WrongArgument("A and B must be 2-D matrices")
    if offsets is None:
        rows, columns = matrix.nonzero()
        diagonals = np.unique(columns - rows)
    else:
        diagonals = np.array(to_lengths(offsets), np.intp)
    height, width = matrix.shape
    # Row k of B belongs to column k of the matrix, or to row k of a wide one.
    along, which = np.indices((min(height, width), len(diagonals)))
    rows, columns = (along - diagonals, along) if height >= width else (along, along + diagonals)
    inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    in_matrix, in_bands = (rows[inside], columns[inside]), (along[inside], which[inside])
    if target is None:
        bands = np.zeros(along.shape, matrix.dtype, "F")
        bands[in_bands] = matrix[in_matrix]
        return bands, diagonals.astype(float).reshape(-1, 1) if offsets is None else offsets
    if given.shape[1] < len(diagonals):
        raise WrongArgument("B must have a column for each diagonal")
    given = np.pad(given, ((0, max(len(along) - len(given), 0)), (0, 0)))
    matrix = matrix.astype(np.result_type(float, matrix, given), order="F")
    matrix[in_matrix] = given[in_bands]
    return matrix
