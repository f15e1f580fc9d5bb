"""Gathering values by their subscripts."""

from __future__ import annotations

from itertools import pairwise
from math import prod
from typing import Any

import numpy as np

from octpy.library.arguments import WrongArgument, default_axis, on_axis, to_float, to_lengths, to_numeric, with_axis
from octpy.library.arrays.dimensions import isvector
from octpy.library.arrays.ordering import starts_run
from octpy.library.arrays.positions import linear_positions
from octpy.library.registry import builtin
from octpy.runtime.assignment import assigned
from octpy.runtime.interpreter import call
from octpy.runtime.subscripts import BadSubscript, convert_all, positions
from octpy.values import (
    BOOL,
    CELL,
    DOUBLE,
    Array,
    Floats,
    FunctionHandle,
    Numeric,
    OctaveError,
    Shape,
    Value,
    as_array,
    as_floats,
    as_numeric,
    cell_of,
    dtype_of,
    empty,
    filled,
    is_cell,
    numel,
    simplify,
)

OMITTED = empty()
EXTREMES = {"max": np.fmax, "min": np.fmin}


def sums_at(places: Array, values: Numeric, count: int) -> Floats:
    """The sum of the values for each place from 0 to `count`. A single value goes to every place named."""
    values = as_floats(values)
    sums = np.zeros(count, values.dtype)
    np.add.at(sums, places, values)
    return sums


def _reduction_name(function: Value) -> str:
    """The function's name, which is 'sum' if it was left out."""
    if not numel(function):
        return "sum"
    if not isinstance(function, FunctionHandle):
        raise WrongArgument("FCN must be a function handle")
    return function.name


def _groups(places: Array) -> tuple[Array, list[Array]]:
    """The distinct places, and where each one occurs."""
    order = places.argsort(kind="stable")
    starts = starts_run(ordered := places[order]).nonzero()[0]
    bounds = [*starts.tolist(), len(order)]
    return ordered[starts], [order[start:stop] for start, stop in pairwise(bounds)]


def _subscript_columns(subs: Value) -> list[Array]:
    """The subscripts for each dimension."""
    if is_cell(subs):
        columns = [to_numeric(one).reshape(-1, 1, order="F") for one in subs.ravel("F")]
    else:
        columns = [column[:, None] for column in to_numeric(subs).T] or [np.zeros((0, 1))]
    if len(set(map(len, columns))) != 1:
        raise WrongArgument("dimension mismatch")
    return columns


def _places(subs: Value, size: Value) -> tuple[Array, Shape]:
    """Where each value goes in the flat result, and the result's shape."""
    columns, shape = _subscript_columns(subs), tuple(to_lengths(size))
    if len(columns) > 1:
        if shape and len(shape) != len(columns):
            raise WrongArgument("dimensions mismatch")
        subscripts = convert_all(tuple(columns), (0,) * len(columns), "")
        shape = shape or tuple(one.extent for one in subscripts)
        return linear_positions(shape, subscripts), shape
    try:
        places = positions(columns[0])
    except BadSubscript:
        raise WrongArgument("indices must be positive integers") from None
    needed = int(places.max(initial=-1)) + 1
    if len(shape) == 1:
        raise WrongArgument("needs at least 2 dimensions")
    if shape and prod(shape) < needed:
        raise WrongArgument("index out of range")
    return places, shape or (needed, 1)


def _extremes_at(extreme: np.ufunc, places: Array, values: Numeric, count: int) -> Numeric:
    if values.dtype is BOOL:
        values = values.astype(DOUBLE)
    result = np.zeros(count, values.dtype)
    result[places] = values  # each place starts from one of its own values, not from 0
    extreme.at(result, places, values)
    return result


def _answers_at(function: FunctionHandle, places: Array, values: Array, count: int) -> Array:
    """The function of the values for each place."""
    used, groups = _groups(places)
    if not groups:
        return filled((count,), _dtype_for_nothing(function, values))
    values = np.broadcast_to(values, places.shape)
    answers = as_array(call("cellfun", function, cell_of(simplify(values[group, None]) for group in groups)))
    result = filled((count,), answers.dtype)
    result[used] = answers.ravel()
    return result


def _dtype_for_nothing(function: FunctionHandle, values: Array) -> np.dtype[Any]:
    """With no groups, only a trial shows whether the function gives cells."""
    try:
        return CELL if is_cell(function.call(1, values[:0, None])) else DOUBLE
    except OctaveError:
        return DOUBLE


@builtin
def accumarray(
    subs: Value,
    values: Array,
    size: Value = OMITTED,
    function: Value = OMITTED,
    fill: Value = 0.0,
    is_sparse: Value = False,
) -> Value:
    """accumarray(subs, values, size, f, fill): an array whose element k is the sum of the values where subs is k.

    Each row of subs is one set of subscripts. The function f replaces the sum, and may give a cell, as @(v) {v} does.
    Elements that get no value are fill, by default 0. [] leaves an option out. A sixth argument may ask for a sparse
    result, which is stored in full like any other.

    >> disp(accumarray([1; 3; 1], [10 20 30])')
       40    0   20
    """
    places, shape = _places(subs, size)
    flat, count, name = values.ravel("F"), prod(shape), _reduction_name(function)
    if flat.size not in (1, places.size):
        raise WrongArgument("dimension mismatch")
    if name == "sum":
        result = sums_at(places, as_numeric(flat), count)
    elif name in EXTREMES and flat.dtype.kind in "fiub":
        result = _extremes_at(EXTREMES[name], places, flat, count)
    else:
        result = _answers_at(function, places, flat, count)
    if result.dtype is not CELL and as_numeric(fill).any():
        if name not in EXTREMES and result.dtype.kind in "iub" and dtype_of(fill) is DOUBLE:
            result = result.astype(DOUBLE)  # or a fill of NaN would be lost
        unused = np.ones((count, 1), bool)
        unused[places] = False
        result = as_array(assigned(result[:, None], (unused,), fill))
    return result.reshape(shape, order="F")


@builtin
def accumdim(
    subs: Value,
    values: Numeric,
    dim: int | None = None,
    n: int | None = None,
    function: Value = OMITTED,
    fill: Value = 0.0,
) -> Array:
    """accumdim(subs, values, dim, n, f, fill): slice k along dim is the sum of the slices of values where subs is k.

    There are n slices if that is given. f is called as f(slices, dim) in place of sum; unused slices are fill.

    >> disp(accumdim([1 2 1], [1 2; 3 4; 5 6]))
       6   8
       3   4
    """
    if not isvector(subs):
        raise WrongArgument("SUBS must be a subscript vector")
    places, name = positions(subs), _reduction_name(function)
    count = int(places.max(initial=-1)) + 1
    if n and n < count:
        raise WrongArgument("N index out of range")
    if dim is not None and dim < 1:
        raise WrongArgument("DIM must be a valid dimension")
    axis = default_axis(values.shape) if dim is None else min(dim - 1, values.ndim)
    values = with_axis(values, axis)
    if values.shape[axis] != places.size:
        raise WrongArgument("dimension mismatch")
    shape = (*values.shape[:axis], n or count, *values.shape[axis + 1 :])
    result = np.full(shape, to_float(fill) if numel(fill) else 0, as_floats(values).dtype, "F")
    if name == "sum":
        result[on_axis(axis, places)] = 0
        np.add.at(result, on_axis(axis, places), values)
        return result
    options = (empty(), axis + 1.0) if name in EXTREMES else (axis + 1.0,)
    for place, group in zip(*_groups(places)):
        answer = as_numeric(function.call(1, simplify(values.take(group, axis)), *options))
        result[on_axis(axis, slice(place, place + 1))] = with_axis(answer, values.ndim - 1)
    return result
