"""The distinct elements or rows of an array."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.arrays.dimensions import as_vector, isrow
from octpy.library.arrays.ordering import row_keys, sort_keys, starts_run
from octpy.library.registry import builtin
from octpy.runtime.warnings import warn
from octpy.values import Array, Numeric, Value, as_array, cell_of, empty, has_numbers, is_cell, is_cellstr, simplify

CONFLICTS = (
    ({"first"}, {"last"}, 'both "first" and "last"'),
    ({"sorted"}, {"stable"}, 'both "sorted" and "stable"'),
    ({"sorted", "stable"}, {"legacy"}, '"sorted" or "stable" with "legacy"'),
    ({"first", "last"}, {"sorted", "stable"}, '"first"/"last" with "sorted"/"stable"'),
)


def _flags(options: Sequence[Value]) -> set[str]:
    if not all(isinstance(option, str) for option in options):
        raise WrongArgument("options must be strings")
    flags = set(options)
    for one, other, text in CONFLICTS:
        if flags & one and flags & other:
            raise WrongArgument(f"cannot specify {text}")
    if not flags <= {"rows", "first", "last", "sorted", "stable", "legacy"}:
        raise WrongArgument("invalid option")
    return flags


def distinct(keys: Numeric, flags: set[str]) -> tuple[Array, Array]:
    """Where one of each distinct key is, and which of those each key is."""
    order = keys.argsort()
    starts = starts_run(keys[order])
    if keys.size and keys[order[-1]] != keys[order[-1]]:  # each NaN is distinct, and they stay in their order
        order[keys.size - np.count_nonzero(keys != keys) :].sort()
    takes_last = "last" in flags or ("legacy" in flags and "first" not in flags)
    chosen = (np.maximum if takes_last else np.minimum).reduceat(order, starts.nonzero()[0])
    groups = np.empty_like(order)
    groups[order] = starts.cumsum() - 1
    if "stable" in flags:
        appearance = chosen.argsort()
        return chosen[appearance], appearance.argsort()[groups]
    return chosen, groups


@builtin
def unique(x: Value, *options: Value, nargout: int) -> Value:
    """[u, i, j] = unique(x, ...): the distinct elements of x in order, so that u is x(i) and x is u(j).

    'rows' compares whole rows, 'stable' keeps the order of appearance, and 'last' makes i point at the last of each.

    >> disp(unique([3 1 3 2]))
       1   2   3
    """
    if not (has_numbers(x) or is_cellstr(x)):
        raise WrongArgument("X must be an array or cell array of strings")
    flags = _flags(options) if options else set()
    array = as_array(x)
    if "rows" in flags and is_cell(x):
        warn('unique: "rows" is ignored for cell arrays')
        flags.remove("rows")
    if "rows" in flags:
        return _unique_rows(array, flags)
    if not array.size:
        return array if array.shape == (0, 0) else array.reshape(0, 1), empty(), empty()
    flat, as_row = array.ravel("F"), isrow(array)
    if nargout < 2 and not flags and array.dtype.kind in "fiub":
        ordered = np.sort(flat)
        return as_vector(ordered[starts_run(ordered)], as_row)
    chosen, groups = distinct(sort_keys(flat), flags)
    index_rows = as_row and "legacy" in flags
    return as_vector(flat[chosen], as_row), as_vector(chosen + 1.0, index_rows), as_vector(groups + 1.0, index_rows)


def _unique_rows(matrix: Array, flags: set[str]) -> tuple[Array, Array, Array]:
    if matrix.ndim > 2:
        raise WrongArgument('"rows" needs a 2-D array')
    if not len(matrix):
        return matrix, empty(), empty()
    chosen, groups = distinct(row_keys(matrix), flags)
    return np.asfortranarray(matrix[chosen]), chosen[:, None] + 1.0, groups[:, None] + 1.0


@builtin
def powerset(x: Value, option: Value = None) -> Array:
    """powerset(x), powerset(A, 'rows'): a cell with every subset of the distinct elements or rows.

    >> p = powerset([1 2]); disp(p{4})
       1   2
    """
    if option is not None and not (isinstance(option, str) and option.lower() == "rows"):
        raise WrongArgument('optional second argument must be "rows"')
    if is_cell(x) and option:
        raise WrongArgument('"rows" not valid for cell arrays')
    if is_cell(x) and not is_cellstr(x):
        raise WrongArgument("cell arrays can only be used for character strings")
    if not as_array(x).size:
        return cell_of((), (0, 0))
    members = unique(x, "rows", nargout=2)[0] if option else unique(x, nargout=2)[0]
    axis = 1 if isrow(members) and not option else 0
    if (count := members.shape[axis]) > 32:
        raise WrongArgument("not implemented for more than 32 elements")
    masks = (np.arange(2**count)[:, None] >> np.arange(count)) & 1  # subset k has the members that k has bits for
    return as_vector(cell_of(simplify(members.compress(mask, axis)) for mask in masks), as_row=axis == 1)
