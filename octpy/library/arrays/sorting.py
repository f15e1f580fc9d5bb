"""Putting elements or rows in order."""

from __future__ import annotations

import numpy as np
from numpy import ndarray

from octpy.library.arguments import (
    Dim,
    WrongArgument,
    default_axis,
    on_axis,
    to_float,
    to_integers,
    with_axis,
)
from octpy.library.arrays.classes import kind_of
from octpy.library.arrays.dimensions import isvector
from octpy.library.arrays.ordering import BACKWARDS, sort_keys, stable_order
from octpy.library.arrays.positions import checked_positions
from octpy.library.registry import builtin
from octpy.runtime.concatenation import concatenate
from octpy.values import Array, Value, as_array, has_numbers, is_cell, is_cellstr, is_char, is_numeric, numel, type_name

# NumPy's fastest sort may swap 0 with -0 and NA with NaN. Below this size, the stable one costs no more.
SMALL = 256
# Disorder usually shows within so many rows, which saves looking at the rest.
FIRST_ROWS = 256


def _is_descending(mode: Value) -> bool:
    if not is_char(mode):
        raise WrongArgument("MODE must be a string")
    if not isinstance(mode, str) or mode not in ("ascend", "descend"):
        raise WrongArgument('MODE must be either "ascend" or "descend"')
    return mode == "descend"


def _sortable(x: Value) -> Array:
    array = x if type(x) is ndarray else as_array(x)
    if array.dtype.kind == "O" and not is_cellstr(array):
        raise WrongArgument("only cell arrays of character strings may be sorted")
    return array


def _axis(dim: Value, ndim: int) -> int:
    """All dimensions beyond the last are alike, even Inf."""
    if is_char(dim):
        raise WrongArgument("DIM argument must precede MODE argument")
    number = to_float(dim) if has_numbers(dim) and numel(dim) == 1 else 0.0
    if number < 1 or not (number.is_integer() or number == np.inf):
        raise WrongArgument("DIM must be a positive scalar integer")
    return int(min(number - 1, ndim))


@builtin
def sort(x: Value, dim: Value = None, mode: Value = None, *, nargout: int) -> Value:
    """[s, i] = sort(x, dim, mode): each column, a vector, or each slice along dim in order; i is where each came from.

    The mode is 'ascend' or 'descend', and either option may be left out. Equal elements keep their order, NaN counts
    as the largest, and complex numbers go by modulus, then angle. A cell of strings is sorted by character codes.

    >> disp(sort([3 1 2], 'descend'))
       3   2   1
    """
    if isinstance(dim, str):
        dim, mode = mode, dim
    descending = mode is not None and _is_descending(mode)
    array = _sortable(x)
    axis = default_axis(array.shape) if dim is None else _axis(dim, array.ndim)
    # Transposed, NumPy's row-major results are column-major.
    slices = with_axis(array, axis).T
    axis = slices.ndim - 1 - axis
    if nargout < 2 and array.dtype.kind in "fiub":
        result = slices.copy()
        view = result[on_axis(axis, BACKWARDS)] if descending else result
        is_narrow = array.itemsize < 4  # for these the stable sort is a radix sort, which is the quickest
        view.sort(axis, "stable" if array.size < SMALL or is_narrow else None)
        return result.T
    order = stable_order(sort_keys(slices), axis, descending)
    is_vector = array.size == slices.shape[axis]
    result = slices.take(order) if is_vector else np.take_along_axis(slices, order, axis)
    return np.asfortranarray(result.T), np.add(order.T, 1.0, order="F")


def _column_keys(column: Array) -> Array:
    """A column of a cell may hold strings, or numbers."""
    if is_cell(column) and not is_cellstr(column):
        if any(numel(item) != 1 or kind_of(item) not in "fciub" for item in column):
            raise WrongArgument("each column of a cell array must hold only strings or only scalars")
        column = as_array(concatenate(column.tolist(), 1)).ravel()
    return sort_keys(column)


def _row_order(matrix: Array, columns: list[int]) -> Array:
    """Columns count from 1, and a negative one descends."""
    order = np.arange(len(matrix))
    for column in reversed(columns):
        order = order[stable_order(_column_keys(matrix[:, abs(column) - 1])[order], descending=column < 0)]
    return order


@builtin
def sortrows(a: Array, columns: Value = None) -> tuple[Array, Array]:
    """[s, i] = sortrows(A, columns): the rows of A ordered by the first column, then the second, or by those named.

    A negative column number sorts that column downwards. i is where each row came from.

    >> disp(sortrows([1 5; 2 9; 3 7], -2))
       2   9
       3   7
       1   5
    """
    if a.ndim > 2:
        raise WrongArgument("A must be a 2-D matrix")
    if columns is not None and not (is_numeric(columns) and isvector(columns)):
        raise WrongArgument("C must be a numeric vector")
    chosen = list(range(1, a.shape[1] + 1)) if columns is None else to_integers(columns)
    if not all(1 <= abs(column) <= a.shape[1] for column in chosen):
        raise WrongArgument("all elements of C must be in the range [1, columns (A)]")
    order = _row_order(a, chosen)
    return a.T.take(order, 1).T, (order + 1.0).reshape(-1, 1)


@builtin
def issorted(a: Array, option: Value = "ascend", mode: Value = "ascend") -> bool:
    """issorted(v, mode), issorted(A, 'rows', mode): whether a vector, or the rows of a matrix, are in order.

    The mode is 'ascend' (the default), 'descend' or 'either'.

    >> disp(issorted([1 2 2 5]))
    1
    """
    if not isinstance(option, str):
        raise WrongArgument("second argument must be a string")
    by_rows = option == "rows"
    mode = mode if by_rows else option
    if not isinstance(mode, str) or mode not in ("ascend", "descend", "monotonic", "either"):
        raise WrongArgument('MODE must be "ascend", "descend", "monotonic", or "either"')
    if not a.size:
        return True
    if by_rows and a.ndim > 2:
        raise WrongArgument("A must be a 2-D object")
    if not by_rows and not isvector(a):
        raise WrongArgument("needs a vector")
    if is_cell(a) and not is_cellstr(a):
        raise WrongArgument("A is not a cell array of strings")
    keys = sort_keys(a if by_rows else a.reshape(-1, 1))
    return (mode != "descend" and _rows_ascend(keys)) or (mode != "ascend" and _rows_ascend(keys[::-1]))


def _rows_ascend(keys: Array) -> bool:
    if len(keys) > FIRST_ROWS and not _rows_ascend(keys[:FIRST_ROWS]):
        return False
    before, after = keys[:-1], keys[1:]
    for column in range(keys.shape[1]):
        x, y = before[:, column], after[:, column]
        in_order = x <= y
        if np.count_nonzero(in_order) < len(x) and not (in_order | (y != y)).all():  # NaN may follow anything
            return False
        if column + 1 < keys.shape[1]:
            tied = (x == y) | (x != x)
            before, after = before[tied], after[tied]
    return True


@builtin
def nth_element(x: Value, n: Value, dim: Dim | None = None) -> Array:
    """nth_element(x, n, dim): the nth smallest element of a vector, of each column or along dim. n may be a range.

    >> disp(nth_element([30 10 20], 2))
    20
    """
    if kind_of(x) not in "fciub" and not is_cellstr(x):
        raise WrongArgument(f"wrong type argument '{type_name(x)}'")
    array = as_array(x)
    axis = min(default_axis(array.shape, dim), array.ndim)
    array, ranks = with_axis(array, axis), checked_positions(n)
    if not array.shape[axis] or array.shape == (0, 0):
        return array
    if ranks.size > 1 and set(np.diff(ranks).tolist()) not in ({1}, {-1}):
        raise WrongArgument("n must be a scalar or a contiguous range")
    if ranks.size and ranks.max() >= array.shape[axis]:
        raise WrongArgument("invalid element index")
    if array.dtype.kind in "cO" or ranks.size != 1:
        return np.take_along_axis(array, stable_order(sort_keys(array), axis).take(ranks, axis), axis)
    return np.partition(array, ranks, axis).take(ranks, axis)
