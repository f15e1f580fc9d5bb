"""Two arrays as sets of their elements or rows."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy import ndarray

from octpy.library.arguments import WrongArgument
from octpy.library.arrays.dimensions import as_vector, iscolumn, isrow
from octpy.library.arrays.distinct import distinct
from octpy.library.arrays.ordering import row_keys, sort_keys
from octpy.library.registry import builtin
from octpy.runtime.concatenation import concatenate
from octpy.values import (
    DOUBLE,
    Array,
    Numeric,
    Value,
    as_array,
    as_numeric,
    cell_of,
    empty,
    has_numbers,
    is_cell,
    is_cellstr,
    is_char,
    numel,
    rows_of,
    shape_of,
)

Outputs = tuple[Value, ...]
# Against so few members, comparing with each is quicker than sorting.
FEW = 8


def _flags(options: Sequence[Value]) -> set[str]:
    for option in options:
        if not isinstance(option, str):
            raise WrongArgument("all optional arguments must be strings")
        if option not in ("rows", "sorted", "stable", "legacy"):
            raise WrongArgument(f"invalid option: {option}")
    flags = set(options)
    if len(flags - {"rows"}) > 1:
        raise WrongArgument('only one of "sorted", "stable", or "legacy" may be specified')
    return flags


def _as_strings(value: Value) -> Array:
    """What stands beside a cell of strings."""
    if isinstance(value, str):
        return cell_of([value])
    if is_char(value):
        return cell_of([row.rstrip(" ") for row in rows_of(value)] or [""], (-1, 1))
    if not numel(value):
        return cell_of((), shape_of(value))
    if not is_cellstr(value):
        raise WrongArgument("cell array of strings cannot be combined with a nonstring value")
    return value


def _operands(a: Value, b: Value, by_rows: bool) -> tuple[Array, Array]:
    if by_rows and (is_cell(a) or is_cell(b)):
        raise WrongArgument('cells not supported with "rows" flag')
    if is_cellstr(a) or is_cellstr(b) or (is_char(a) and is_cell(b)):
        return _as_strings(a), _as_strings(b)
    if not (has_numbers(a) and has_numbers(b)):
        raise WrongArgument("A and B must be arrays or cell arrays of strings")
    x, y = as_array(a), as_array(b)
    if by_rows and max(x.ndim, y.ndim) > 2:
        raise WrongArgument('A and B must be 2-dimensional matrices with "rows" flag')
    if by_rows and x.shape[1] != y.shape[1]:
        if x.size and y.size:
            raise WrongArgument("number of columns in A and B must match")
        width = (x if x.size else y).shape[1]
        x, y = (array if array.size else np.empty((0, width), array.dtype) for array in (x, y))
    return x, y


def _last_places(wanted: Numeric, members: Numeric) -> Array:
    """For each wanted key, where it last is among the members, counted from 1; or 0."""
    if members.size <= FEW:
        places = np.zeros(wanted.size, np.intp)
        for place, member in enumerate(members, 1):
            places[wanted == member] = place
        return places
    order = members.argsort(kind="stable")
    nearest = order[members[order].searchsorted(wanted, "right") - 1]
    return np.where(members[nearest] == wanted, nearest + 1, 0)


def _joined(first: Array, second: Array, exact: bool) -> Array:
    """One above the other. With `exact`, numbers beside integers or text keep their values, as they do in `==`."""
    if first.dtype == second.dtype:
        return np.concatenate((first, second))
    if exact and not {first.dtype.kind, second.dtype.kind} <= {"f", "c"}:
        return np.concatenate((as_numeric(first), as_numeric(second)))
    return as_array(concatenate((first, second), 0))


class Pair:
    """The elements or rows of two sets, one after the other, with a key for each. Positions count through both."""

    def __init__(self, a: Value, b: Value, options: Sequence[Value], exact: bool = False) -> None:
        self.flags = _flags(options)
        self.by_rows = "rows" in self.flags
        self.a, self.b = _operands(a, b, self.by_rows)
        first, second = (array if self.by_rows else array.reshape(-1, 1, order="F") for array in (self.a, self.b))
        self.items, self.split = _joined(first, second, exact), len(first)
        self.keys = row_keys(self.items) if self.by_rows else sort_keys(self.items[:, 0])
        if "legacy" in self.flags:
            self.as_row = not (iscolumn(self.a) and iscolumn(self.b))
        else:
            self.as_row = isrow(self.a) and isrow(self.b)

    def distinct(self, start: int, stop: int | None) -> Array:
        return distinct(self.keys[start:stop], self.flags)[0] + start

    def only_in_a(self) -> Array:
        chosen = self.distinct(0, self.split)
        return chosen[_last_places(self.keys[chosen], self.keys[self.split :]) == 0]

    def only_in_b(self) -> Array:
        chosen = self.distinct(self.split, None)
        return chosen[_last_places(self.keys[chosen], self.keys[: self.split]) == 0]

    def elements(self, chosen: Array) -> Array:
        return np.asfortranarray(self.items[chosen]) if self.by_rows else as_vector(self.items[chosen], self.as_row)

    def indices(self, chosen: Array) -> Array:
        return as_vector(chosen + 1.0, self.as_row and "legacy" in self.flags and not self.by_rows)

    def outputs(self, chosen: Array) -> Outputs:
        """The elements, and where they are in each set."""
        in_a, in_b = self.indices(chosen[chosen < self.split]), self.indices(chosen[chosen >= self.split] - self.split)
        if chosen.size == 1:  # the other side is `[]`, as from indexing a scalar with false
            in_a, in_b = (in_a, empty()) if in_a.size else (empty(), in_b)
        return self.elements(chosen), in_a, in_b


@builtin
def ismember(a: Value, s: Value, *options: Value, nargout: int) -> Value:
    """[found, where] = ismember(a, s, 'rows'): whether each element, or row, of a is in s, and where it last is there.

    >> disp(ismember([1 5 2], [2 1]))
      1  0  1
    """
    if not options and nargout < 2:
        if type(a) is float and type(s) is ndarray and s.dtype is DOUBLE:
            return bool(np.count_nonzero(s == a))
        if isinstance(a, str) and a and is_cell(s) and is_cellstr(s):
            return any(isinstance(word, str) and word == a for word in s.flat)
    pair = Pair(a, s, options, exact=True)
    places = _last_places(pair.keys[: pair.split], pair.keys[pair.split :])
    places = places.reshape((pair.split, 1) if pair.by_rows else pair.a.shape, order="F")
    return places > 0, places.astype(DOUBLE) if nargout > 1 else None


@builtin
def union(a: Value, b: Value, *options: Value) -> Outputs:
    """[c, ia, ib] = union(a, b, ...): the distinct elements that are in a or b, in order; they are a(ia) and b(ib).

    'rows' compares whole rows, and 'stable' keeps the order of appearance.

    >> disp(union([3 1], [1 2]))
       1   2   3
    """
    pair = Pair(a, b, options)
    return pair.outputs(pair.distinct(0, None))


@builtin
def intersect(a: Value, b: Value, *options: Value) -> Outputs:
    """[c, ia, ib] = intersect(a, b, ...): the distinct elements in both a and b, in order; c is a(ia) and b(ib).

    The options are those of union.

    >> disp(intersect([3 1 4], [4 3]))
       3   4
    """
    pair = Pair(a, b, options)
    if not (pair.a.size and pair.b.size):
        return np.empty((0, 0), pair.items.dtype if pair.items.dtype.kind in "OS" else DOUBLE), empty(), empty()
    in_a, in_b = pair.distinct(0, pair.split), pair.distinct(pair.split, None)
    places = _last_places(pair.keys[in_a], pair.keys[in_b])
    in_a, in_b = in_a[places > 0], in_b[places[places > 0] - 1]
    if not in_a.size and pair.keys.size == 2:
        return pair.elements(in_a) if pair.by_rows else np.empty((0, 0), pair.items.dtype), empty(), empty()
    return pair.elements(in_a), pair.indices(in_a), pair.indices(in_b - pair.split)


@builtin
def setdiff(a: Value, b: Value, *options: Value) -> Outputs:
    """[c, ia] = setdiff(a, b, ...): the distinct elements of a that are not in b, in order; c is a(ia).

    The options are those of union.

    >> disp(setdiff(1:5, [2 4]))
       1   3   5
    """
    pair = Pair(a, b, options, exact=True)
    if shape_of(a) == (0, 0) and (pair.by_rows or pair.a.shape == (0, 0)):
        return a if pair.by_rows else pair.a, empty()
    chosen = pair.only_in_a()
    if pair.by_rows:  # the elements come from a itself, which keeps its class
        return np.asfortranarray(pair.a[chosen]), pair.indices(chosen)
    as_row = pair.as_row if "legacy" in pair.flags else isrow(pair.a) and pair.a.size > 0
    return as_vector(pair.a.ravel("F")[chosen], as_row), pair.indices(chosen)


@builtin
def setxor(a: Value, b: Value, *options: Value) -> Outputs:
    """[c, ia, ib] = setxor(a, b, ...): the distinct elements in just one of a and b, in order: a(ia) and b(ib).

    The options are those of union.

    >> disp(setxor([1 2 3], [3 4]))
       1   2   4
    """
    pair = Pair(a, b, options)
    if pair.a.shape == (0, 0) == pair.b.shape:
        return pair.a, empty(), empty()
    chosen = np.concatenate((pair.only_in_a(), pair.only_in_b()))
    if "stable" not in pair.flags:
        chosen = chosen[pair.keys[chosen].argsort(kind="stable")]
    if pair.a.size and pair.b.size:
        return pair.outputs(chosen)
    pair.as_row = isrow(pair.a if pair.a.size else pair.b)
    return tuple(output if output.size else empty() for output in pair.outputs(chosen))
