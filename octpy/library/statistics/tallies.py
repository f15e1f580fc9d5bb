"""Counts of values in bins and in runs."""

from __future__ import annotations

import numpy as np

from octpy.library.arguments import WrongArgument, is_vector
from octpy.library.maths.slices import along
from octpy.library.registry import builtin
from octpy.runtime.warnings import warn
from octpy.values import DOUBLE, Array, Floats, Numeric, Value, empty


def _tally(bins: Array, count: int, axis: int) -> Floats:
    """How often each number from 1 to `count` occurs in each slice; 0 is not counted."""
    bins = np.moveaxis(bins, axis, -1)
    others = bins.shape[:-1]
    offsets = np.arange(np.prod(others, dtype=int)).reshape(*others, 1) * (count + 1)
    counts = np.bincount((bins + offsets).ravel(order="K"), minlength=offsets.size * (count + 1))
    return np.moveaxis(counts.reshape(*others, count + 1)[..., 1:], -1, axis).astype(DOUBLE, order="F")


@builtin
def histc(x: Numeric, edges: Numeric, dim: Value = None, *, nargout: int = 1) -> Value:
    """[N, BIN] = histc(X, EDGES, DIM): how many values have EDGES(k) <= X < EDGES(k+1), and the bin of each.

    The last count is of the values equal to the last edge.

    >> disp(histc([1 2 2.5 3 9], 1:3))
       1   2   1
    """
    for name, array in (("X", x), ("EDGES", edges)):
        if array.dtype.kind == "c":
            raise WrongArgument(f"{name} must be real-valued, not complex")
    if not edges.size:
        warn("histc: empty EDGES specified")
        return empty(), empty()
    edges = edges.ravel(order="F")
    if (edges[1:] < edges[:-1]).any():
        warn("histc: edge values not sorted on input")
        edges = np.sort(edges)
    x, axis = along(x, dim)
    bins = edges.searchsorted(x.T, "right").T * (x <= edges[-1])  # 0 past the last edge, and for NaN
    return _tally(bins, edges.size, axis), bins.astype(DOUBLE) if nargout > 1 else None


@builtin
def runlength(x: Numeric) -> tuple[Floats, Numeric]:
    """[COUNT, VALUE] = runlength(X): the length and the value of each run of equal elements in a vector.

    >> disp(runlength([5 5 0 4 4 4]))
       2   1   3
    """
    if not is_vector(x):
        raise WrongArgument("X must be a numeric vector")
    flat = x.ravel()
    ends = np.flatnonzero(np.append(flat[1:] != flat[:-1], flat.size > 0))
    return np.diff(ends, prepend=-1).astype(DOUBLE), flat[ends]


@builtin
def run_count(x: Numeric, n: int, dim: Value = None) -> Floats:
    """run_count(X, N, DIM): how many runs without a fall have length 1, 2, ..., N-1, and N or more.

    >> disp(run_count([1 2 3 1 2 0], 3))
       1   1   1
    """
    if n < 1:
        raise WrongArgument("N must be a positive integer")
    x, axis = along(x, dim)
    x = np.moveaxis(x, axis, -1)
    is_end = np.ones(x.shape, bool)
    is_end[..., :-1] = x[..., 1:] < x[..., :-1]
    lengths = np.zeros(x.shape, np.intp)
    lengths[is_end] = np.diff(np.flatnonzero(is_end), prepend=-1)
    return _tally(np.moveaxis(np.minimum(lengths, n), -1, axis), n, axis)
