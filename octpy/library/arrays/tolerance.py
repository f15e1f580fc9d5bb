"""Sets and spacings in which numbers that are close enough count as equal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from octpy.library.arguments import WrongArgument, to_bool, to_floats
from octpy.library.arrays.classes import kind_of
from octpy.library.arrays.dimensions import as_vector, isrow, isvector
from octpy.library.registry import builtin
from octpy.values import (
    SINGLE,
    Array,
    Floats,
    OctaveError,
    Value,
    as_array,
    as_floats,
    cell_of,
    empty,
    float_class,
    numel,
    simplify,
)


class Closeness(NamedTuple):
    """The arrays with a row for each item, how far apart each column may be, and the two switches."""

    items: list[Floats]
    margin: Floats
    by_rows: bool
    all_indices: bool

    def near(self, items: Floats, item: Floats) -> Array:
        return ((np.abs(items - item) <= self.margin) | (items == item)).all(1)


def _closeness(caller: str, arrays: Sequence[Floats], options: Sequence[Value]) -> Closeness:
    tolerance = 1e-6 if float_class(*(array.dtype for array in arrays)) is SINGLE else 1e-12
    if options and not isinstance(options[0], str):
        if kind_of(options[0]) != "f" or numel(options[0]) != 1:
            raise OctaveError(f"{caller}: TOL must be a real floating point scalar", f"{caller}:unsupported-type")
        tolerance, options = as_array(options[0]).item(), options[1:]
    if len(options) % 2:
        raise WrongArgument("PROPERTY/VALUE arguments must occur in pairs")
    settings: dict[str, Value] = {"byrows": False, "outputallindices": False, "datascale": None}
    for name, value in zip(options[::2], options[1::2]):
        if not isinstance(name, str):
            raise WrongArgument("PROPERTY must be a string")
        if name.lower() not in settings:
            raise WrongArgument(f"unknown property '{name}'" if caller == "uniquetol" else "unsupported property")
        settings[name.lower()] = value
    by_rows = to_bool(settings["byrows"])
    if by_rows and any(array.ndim > 2 for array in arrays):
        raise WrongArgument('A must be a 2-D array when "ByRows" is true')
    if by_rows and len({array.shape[1] for array in arrays}) > 1:
        raise WrongArgument("number of columns in A and S must match for 'ByRows'")
    items = [array if by_rows else array.reshape(-1, 1, order="F") for array in arrays]
    margin = tolerance * _scale(np.abs(np.concatenate(items)), settings["datascale"])
    return Closeness(items, margin, by_rows, to_bool(settings["outputallindices"]))


def _scale(sizes: Floats, given: Value) -> Floats:
    if given is None:
        return sizes.max(0, initial=0, where=np.isfinite(sizes))
    if kind_of(given) != "f" or not (as_array(given) >= 0).all():
        raise WrongArgument("DataScale must be a positive floating point scalar or vector, without NaNs")
    if numel(given) not in (1, sizes.shape[1]):
        raise WrongArgument("invalid DataScale size")
    return as_array(given).ravel()


def _grouped(items: Floats, closeness: Closeness) -> tuple[Array, Array]:
    """Where the smallest item of each group is, and the group of each item, counted from 1."""
    groups = np.zeros(len(items), np.intp)
    order = np.lexsort(items.T[::-1]) if items.size else np.arange(len(items))
    ordered = items[order]
    # Only the items whose first column is close need comparing; the reach is generous, to allow for rounding.
    leading, reach = (ordered[:, 0], closeness.margin[0] * (1 + 1e-6)) if items.size else (groups, 0)
    ends = leading.searchsorted(leading + reach, "right").tolist()
    firsts = []
    for start, end in enumerate(ends):
        if groups[first := order[start]]:
            continue
        firsts.append(first)
        groups[first] = len(firsts)
        if end > start + 1:
            window = order[start:end]
            joins = closeness.near(ordered[start:end], ordered[start]) & (groups[window] == 0)
            groups[window[joins]] = len(firsts)
    return np.array(firsts, np.intp), groups


@builtin
def uniquetol(a: Value, *options: Value) -> tuple[Array, Array, Array]:
    """[u, i, j] = uniquetol(A, tol, ...): like unique, but numbers within tol * max(abs(A(:))) count as the same.

    tol is 1e-12, or 1e-6 for singles. 'ByRows', true compares rows; 'DataScale', s replaces the maximum; and
    'OutputAllIndices', true makes i a cell with the positions of all the members of each group.

    >> disp(uniquetol([1 1.001 2], 0.01))
       1   2
    """
    if kind_of(a) != "f":
        raise OctaveError("uniquetol: A must be a real floating point array", "uniquetol:unsupported-type")
    closeness = _closeness("uniquetol", [as_array(a)], options)
    (items,) = closeness.items
    chosen, groups = _grouped(items, closeness)
    result = np.asfortranarray(items[chosen]) if closeness.by_rows else as_vector(items[chosen], isrow(a))
    indices = chosen + 1.0
    if closeness.all_indices and chosen.size:
        members = np.split(groups.argsort(kind="stable") + 1.0, np.bincount(groups).cumsum())
        indices = cell_of(simplify(group[:, None]) for group in members[1:-1])
    return result, indices.reshape(-1, 1), groups.astype(float).reshape(-1, 1)


@builtin
def ismembertol(a: Value, s: Value, *options: Value) -> tuple[Array, Array]:
    """[found, where] = ismembertol(A, S, tol, ...): like ismember, with the tolerance and options of uniquetol.

    >> disp(ismembertol([0.3 0.4], 0.1 + 0.2))
      1  0
    """
    if kind_of(a) not in "fciub" or kind_of(s) not in "fciub":
        raise WrongArgument("A and S must contain numeric values")
    closeness = _closeness("ismembertol", [as_floats(a), as_floats(s)], options)
    items, members = closeness.items
    shape = (len(items), 1) if closeness.by_rows else as_array(a).shape
    matches = [closeness.near(members, item).nonzero()[0] for item in items]
    found = np.array([match.size > 0 for match in matches], bool).reshape(shape, order="F")
    if closeness.all_indices:
        places = (simplify(as_vector(m + 1.0, not closeness.by_rows)) if m.size else empty() for m in matches)
        return found, cell_of(places, (-1, 1))
    if not closeness.by_rows:  # the smallest member that is close enough
        matches = [match[members[match, 0].argsort(kind="stable")] for match in matches]
    return found, np.array([match[0] + 1 if match.size else 0 for match in matches], float).reshape(shape, order="F")


@builtin
def isuniform(v: Value) -> tuple[bool, Value]:
    """[even, step] = isuniform(v): whether the elements of a vector are evenly spaced, and by how much, or else NaN.

    >> disp(isuniform(0:0.1:1))
    1
    """
    if kind_of(v) not in "fiubS" or (numel(v) and not isvector(v)):
        raise WrongArgument("V must be a real vector")
    points = to_floats(v).ravel()
    if points.size > 1:
        step = (steps := np.diff(points)).mean()
        gap = np.spacing(np.abs(points).max())
        allowance = 4 * gap if abs(step) >= 4 * gap else gap  # for rounding, unless that would hide a whole step
        if (np.abs(steps - step) <= allowance).all():
            return True, step
    return False, points.dtype.type(np.nan)
