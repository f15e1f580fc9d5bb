"""Finding elements."""

from __future__ import annotations

import numpy as np
from numpy import ndarray

from octpy.library.arguments import InvalidCall, WrongArgument, to_float, to_strings
from octpy.library.arrays.classes import kind_of
from octpy.library.arrays.ordering import sort_keys
from octpy.library.registry import builtin
from octpy.values import (
    BOOL,
    DOUBLE,
    SINGLE,
    Array,
    Numeric,
    Value,
    as_array,
    as_numeric,
    cast,
    cell_of,
    dtype_of,
    empty,
    has_numbers,
    is_cell,
    is_cellstr,
    is_char,
    numel,
    type_name,
)

# A search for a few elements looks at this many, and then at ever more.
FIRST_STRETCH = 1024
SHORT = 100  # elements, in an array for which the number of NumPy calls matters more than their work
ORDINALS = np.arange(1.0, SHORT + 1)  # looking a few positions up is quicker than converting them


def _numbers(x: Value) -> Numeric:
    if not has_numbers(x):
        raise WrongArgument(f"wrong type argument '{type_name(x)}'")
    array = as_array(x)
    return array.view(np.uint8) if array.dtype.kind == "S" else array


def _places(flat: Numeric) -> Array:
    """NumPy searches a long mask far more quickly than it does numbers."""
    return (flat if flat.dtype is BOOL or flat.size <= SHORT else flat != 0).nonzero()[0]


@builtin
def find(x: Value, n: Value = None, direction: Value = "first", *, nargout: int) -> Value:
    """find(x), find(x, n, 'first' or 'last'), [i, j, v] = find(x): where x is not zero, or n such places at most.

    One output counts down the columns; more give the rows, the columns and the values.

    >> disp(find([0 5 0 7]))
       2   4
    """
    if n is None and nargout < 2 and (type(x) is bool or type(x) is float):
        return 1.0 if x else empty()
    array = x if type(x) is ndarray and x.dtype.kind in "bf" else _numbers(x)
    if nargout == 2 and n is None and array.ndim == 2 and 1 < len(array) <= array.size <= SHORT:
        columns, rows = array.T.nonzero()
        return ORDINALS[rows, None], ORDINALS[columns, None]
    places = _places(array.ravel("F")) if n is None else _some_places(array.ravel("F"), n, direction)
    count, height = len(places), len(array)
    if count == 1 and nargout < 2:
        return places.item() + 1.0
    if not count and (array.size == 1 or (height == 0 and 0 in array.shape[1:])):
        shape = (0, 0)
    else:
        shape = (1, count) if height == 1 and array.ndim == 2 else (count, 1)
    if nargout < 2:
        return np.add(places, 1.0).reshape(shape)
    columns, rows = np.divmod(places.reshape(shape), height or 1)
    values = as_array(x).ravel("F")[places].reshape(shape) if nargout > 2 else None
    return rows + 1.0, columns + 1.0, values


def _some_places(flat: Numeric, n: Value, direction: Value) -> Array:
    if type(n) is not float and (kind_of(n) not in "fiub" or numel(n) != 1):
        raise WrongArgument("N must be an integer")
    most = to_float(n)
    if most < 0 or not (most.is_integer() or most == np.inf):
        raise WrongArgument("N must be a non-negative integer")
    if not isinstance(direction, str) or direction not in ("first", "last"):
        raise WrongArgument('DIRECTION must be "first" or "last"')
    stretch = FIRST_STRETCH
    while True:
        start = 0 if direction == "first" else max(0, flat.size - stretch)
        places = _places(flat[start : start + stretch])
        if len(places) >= most or stretch >= flat.size:
            count = int(min(most, len(places)))
            return places[:count] if direction == "first" else places[len(places) - count :] + start
        stretch *= 8


@builtin
def nnz(x: Value) -> float:
    """nnz(x): the number of elements that are not zero.

    >> disp(nnz([0 5 0 7]))
    2
    """
    if type(x) is float or type(x) is bool:
        return 1.0 if x else 0.0
    return float(np.count_nonzero(_numbers(x) != 0))


@builtin
def nonzeros(x: Value) -> Array:
    """nonzeros(x): the elements that are not zero, as a column.

    >> disp(nonzeros([0 5; 7 0])')
       7   5
    """
    places = _places(_numbers(x).ravel("F"))
    return as_array(x).ravel("F")[places].reshape(-1, 1)


@builtin
def lookup(table: Value, y: Value, options: str = "") -> Array:
    """lookup(table, y, options): for each y, the last position in a sorted table that is not beyond it, or 0.

    The options are letters: 'm' gives the position only for an exact match, 'b' whether there is one, and 'l' and
    'r' stretch the first and the last interval without end. The table may descend, or be a cell of strings.

    >> disp(lookup([10 20 30], [5 20 25]))
       0   2   2
    """
    if unknown := options.strip("lrmb"):
        raise WrongArgument(f"unrecognized option: {unknown[0]}")
    if "m" in options and "b" in options:
        raise WrongArgument("only one of m or b can be specified")
    stretches, matches = "l" in options or "r" in options, "m" in options or "b" in options
    if stretches and matches:
        raise WrongArgument("m, b cannot be specified with l or r")
    if stretches and is_cell(table):
        raise WrongArgument("l, r are not recognized for string lookups")
    entries, wanted = _comparable(table, y)
    if entries.size > 1 and entries[0] > entries[-1]:
        places = entries.size - entries[::-1].searchsorted(wanted, "left")
        places[wanted != wanted] = entries.size
    else:
        places = entries.searchsorted(wanted, "right")
    if matches:
        found = entries[places - 1] == wanted if entries.size else np.zeros(wanted.shape, bool)
        if "b" in options:
            return found.T
        places[~found] = 0
    if "r" in options:
        places = np.minimum(places, entries.size - 1)
    if stretches:
        places = np.maximum(places, 1 if "l" in options else 0)
    return places.astype(DOUBLE).T


def _comparable(table: Value, y: Value) -> tuple[Numeric, Numeric]:
    """The table as flat real numbers, and y as real numbers, transposed so that NumPy's results are column-major."""
    if type(y) is float and dtype_of(table) is DOUBLE:
        return as_array(table).ravel("F"), as_array(y)
    if is_cellstr(table) and (is_char(y) or is_cellstr(y)):
        keys = sort_keys(cell_of(to_strings(table) + to_strings(y))).ravel()
        return keys[: table.size], keys[table.size :].reshape(y.shape[::-1] if is_cell(y) else (1, -1))
    if not (has_numbers(table) and has_numbers(y)):
        raise InvalidCall
    entries, wanted = as_numeric(table).ravel("F"), as_numeric(y).T
    if "c" in (entries.dtype.kind, wanted.dtype.kind):
        entries, wanted = np.abs(entries), np.abs(wanted)
    if SINGLE in (entries.dtype, wanted.dtype):
        return cast(entries, SINGLE), cast(wanted, SINGLE)
    return entries, wanted
