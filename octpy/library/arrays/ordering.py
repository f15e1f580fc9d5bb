"""Real numbers that stand for strings, complex numbers or whole rows, so that sorting and sets handle only those."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.arguments import on_axis
from octpy.values import Array, Numeric, as_array

BACKWARDS = slice(None, None, -1)


def sort_keys(array: Array) -> Numeric:
    """Real numbers of the same shape that are ordered, equal and NaN where the elements are."""
    kind = array.dtype.kind
    if kind not in "SOc":
        return array
    if kind == "S":
        return array.view(np.int8)  # as in Octave, bytes above 127 come first; in whole strings they come last
    flat = array.ravel("F")
    if kind == "O":
        words = [x if isinstance(x, str) else as_array(x).tobytes("F").decode("latin-1") for x in flat.tolist()]
        rank_of = {word: rank for rank, word in enumerate(sorted(set(words)))}
        ranks = np.fromiter(map(rank_of.__getitem__, words), np.intp, len(words))
    else:
        angles = np.angle(flat + 0)  # without the sign of a zero
        ranks = _ranks((np.abs(flat), angles, flat.real, flat.imag))
        ranks[np.isnan(flat)] = np.nan
    return ranks.reshape(array.shape, order="F")


def row_keys(matrix: Array) -> Numeric:
    """A number for each row. A row with NaN is equal to no other."""
    return _ranks(list(sort_keys(matrix).T)) if matrix.shape[1] else np.zeros(len(matrix))


def _ranks(columns: Sequence[Numeric]) -> Numeric:
    order = np.lexsort(columns[::-1])
    differs = np.zeros(len(order), bool)
    for column in columns:
        differs |= starts_run(column[order])
    ranks = np.empty(len(order))
    ranks[order] = differs.cumsum()
    return ranks


def starts_run(keys: Numeric) -> Array:
    """True where an element of a flat array differs from the one before."""
    starts = np.empty(len(keys), bool)
    starts[:1] = True
    np.not_equal(keys[1:], keys[:-1], out=starts[1:])
    return starts


def stable_order(keys: Numeric, axis: int = 0, descending: bool = False) -> Array:
    """The positions that sort the keys. Equal keys keep their order, and NaN counts as the largest."""
    if not descending:
        return keys.argsort(axis, "stable")
    backwards = on_axis(axis, BACKWARDS)
    return keys.shape[axis] - 1 - keys[backwards].argsort(axis, "stable")[backwards]


def ascending(x: Numeric, axis: int) -> Numeric:
    """Sorted as `sort` does it."""
    return np.take_along_axis(x, stable_order(sort_keys(x), axis), axis) if x.dtype.kind == "c" else np.sort(x, axis)
