"""The largest and smallest elements. NaN is skipped, and complex numbers go by modulus."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy import count_nonzero, ndarray

from octpy.library.arguments import default_axis
from octpy.library.maths.slices import (
    IN_ORDER,
    NAN_FLAGS,
    along,
    laid_along,
    numbers,
    part,
    reduce,
    require_one_dimension,
    short_slices,
    split_options,
    unbuffered,
)
from octpy.library.registry import builtin, define
from octpy.runtime.broadcasting import aligned
from octpy.runtime.faults import missing_output
from octpy.runtime.warnings import warn
from octpy.values import (
    BOOL,
    DOUBLE,
    Array,
    Numeric,
    OctaveError,
    Value,
    cast,
    float_class,
    has_numbers,
    is_char,
    numel,
    type_name,
)


def shared_class(x: np.dtype[Any], y: np.dtype[Any]) -> np.dtype[Any] | None:
    """The class that two arrays are compared in, if there is one. Integers of one signedness take the wider class."""
    kinds = {x.kind, y.kind}
    if integers := [dtype for dtype in (x, y) if dtype.kind in "iu"]:
        return None if "c" in kinds or kinds == {"i", "u"} else np.result_type(*integers)
    return BOOL if kinds == {"b"} else float_class(x, y)


def _of_pair(name: str, choose: np.ufunc, x: Value, y: Value) -> Array:
    if type(x) is float and type(y) is ndarray and y.dtype is DOUBLE:
        x, y = y, x
    if type(x) is ndarray and x.dtype is DOUBLE:
        if type(y) is float and x.size > IN_ORDER:  # `clip` is vectorised for a scalar bound, but keeps NaN
            clipped = x.clip(y, np.inf) if name == "max" else x.clip(-np.inf, y)
            if not np.isnan(clipped.max()):
                return clipped
        if type(y) is float or (type(y) is ndarray and y.dtype is DOUBLE and x.shape == y.shape):
            return choose(x, y)
    a, b = _comparable(name, x, y)
    if a.dtype.kind != "c" and b.dtype.kind != "c":
        return choose(a, b)
    first_wins = np.abs(a) >= np.abs(b) if name == "max" else np.abs(a) <= np.abs(b)
    return np.where(first_wins | np.isnan(a), a, b)


def _comparable(name: str, x: Value, y: Value) -> tuple[Numeric, Numeric]:
    """Two values as arrays of one class that broadcast."""
    advice = ""
    if isinstance(y, str) and y == "all" and not is_char(x):  # a slip, which would compare with the letters' codes
        advice = f"For one result from all the elements, write {name}(X(:))."
    elif has_numbers(x) and has_numbers(y):
        a, b = numbers(x), numbers(y)
        if (dtype := shared_class(a.dtype, b.dtype)) is not None:
            return aligned(name, cast(a, dtype), cast(b, dtype))
    raise OctaveError(f"{name}: cannot compute {name} ({type_name(x)}, {type_name(y)})", advice=advice)


def _positions(choose: np.ufunc, x: Numeric, axis: int) -> Array:
    """Where each slice has its first extreme element."""
    if x.dtype.kind == "c":
        modulus = np.abs(x)
        x = np.where(modulus == reduce(choose, modulus, axis), np.angle(x), np.nan)
    is_best = unbuffered(np.equal, x, reduce(choose, x, axis))
    if axis == 1 and x.ndim == 2 and x.size > IN_ORDER and count_nonzero(is_best) <= 2 * len(x):
        columns, rows = np.divmod(is_best.ravel("F").nonzero()[0], len(x))  # `argmax` would first transpose
        first = np.full(len(x), x.shape[1])
        np.minimum.at(first, rows, columns)
        first[first == x.shape[1]] = 0  # nothing but NaN
        return first[:, None]
    return is_best.argmax(axis, keepdims=True)


def extreme(choose: np.ufunc, x: Numeric, axis: int) -> Numeric:
    """The `fmax` or `fmin` of each slice. Empty slices give an empty result."""
    if not x.size:
        return part(x, axis, 0, 1)
    if x.dtype.kind == "c":
        return np.take_along_axis(x, _positions(choose, x, axis), axis)
    return reduce(choose, x, axis)


def _search(name: str, choose: np.ufunc, x: Value, y: Value, options: Sequence[Value], nargout: int) -> Value:
    if y is not None and not options:
        if nargout > 1:
            error = missing_output(2)
            error.advice = f"Positions are found within one array, as in [M, I] = {name}(X, [], DIM)."
            raise error
        return _of_pair(name, choose, x, y)
    if nargout < 2 and (axis := short_slices(x, options)) is not None and (y is None or not numel(y)):
        return choose.reduce(x, axis, keepdims=True)
    (dim,), flags = split_options(options, NAN_FLAGS)
    if y is not None and numel(y):
        if dim is None:
            keeping_nan = np.maximum if name == "max" else np.minimum
            return _of_pair(name, keeping_nan if "includenan" in flags else choose, x, y)
        warn(f"{name}: second argument is ignored")
    array, axis = along(numbers(x), dim)
    if not array.size:
        nothing = part(array, axis, 0, 1)
        return nothing, np.zeros(nothing.shape)
    if nargout < 2 and not flags:
        return extreme(choose, array, axis)
    positions = _positions(choose, array, axis)
    if "includenan" in flags:
        missing = np.isnan(array)
        positions = np.where(missing.any(axis, keepdims=True), missing.argmax(axis, keepdims=True), positions)
    return np.take_along_axis(array, positions, axis), positions + 1.0


def _extreme_finder(
    name: str, choose: np.ufunc, position_in: Callable[[Array], Any], beats: Callable[[float, float], bool]
) -> Callable[..., Value]:
    """`max` or `min`, with short ways for scalars and vectors of doubles."""

    def function(x: Value, y: Value = None, *options: Value, nargout: int = 1) -> Value:
        if not options:
            if y is None:
                if type(x) is float:
                    return x, 1.0
                if type(x) is ndarray and x.dtype is DOUBLE and x.size and x.size in x.shape:
                    position = int(position_in(x))
                    if (best := x.item(position)) == best:  # NumPy stops at a NaN
                        return best, position + 1.0
            elif type(x) is float and type(y) is float and nargout < 2:
                return x if beats(x, y) or y != y else y
        return _search(name, choose, x, y, options, nargout)

    return function


define(
    "max",
    _extreme_finder("max", np.fmax, ndarray.argmax, operator.gt),
    """max(X), max(X, [], DIM), max(X, Y): the largest of each column, along DIM, or of each pair of elements.

    [M, I] = max(X) also gives its first position. DIM may be several dimensions, or 'all'. NaN is skipped, unless
    'includenan' follows.

    >> [m, i] = max([3 9 2])
    m = 9
    i = 2
    """,
)
define(
    "min",
    _extreme_finder("min", np.fmin, ndarray.argmin, operator.lt),
    """min(X), min(X, [], DIM), min(X, Y): the smallest of each column, along DIM, or of each pair of elements.

    [M, I] = min(X) also gives its first position. The options are those of max.

    >> disp(min([3 9 2], 4))
       3   4   2
    """,
)


def _running(choose: np.ufunc, x: Value, dim: Value, nargout: int) -> Value:
    if dim is None and nargout < 2 and type(x) is ndarray and x.dtype is DOUBLE:
        return choose.accumulate(x, default_axis(x.shape))
    require_one_dimension(dim)
    array, axis = along(numbers(x), dim)
    is_complex = array.dtype.kind == "c"
    best = choose.accumulate(np.abs(array) if is_complex else array, axis)
    if nargout < 2 and not is_complex:
        return best
    improved = np.zeros(array.shape, bool, order="F")
    later = part(best, axis, 1)
    part(improved, axis, 1)[...] = (later != part(best, axis, 0, -1)) & (later == later)
    places = laid_along(np.arange(array.shape[axis]), axis, array.ndim)
    positions = np.maximum.accumulate(np.where(improved, places, 0), axis)
    return np.take_along_axis(array, positions, axis), positions + 1.0


@builtin
def cummax(x: Value, dim: Value = None, *, nargout: int) -> Value:
    """[M, I] = cummax(X, DIM): the largest element so far, and its position.

    >> disp(cummax([1 3 2 5]))
       1   3   3   5
    """
    return _running(np.fmax, x, dim, nargout)


@builtin
def cummin(x: Value, dim: Value = None, *, nargout: int) -> Value:
    """[M, I] = cummin(X, DIM): the smallest element so far, and its position.

    >> disp(cummin([4 2 3 1]))
       4   2   2   1
    """
    return _running(np.fmin, x, dim, nargout)
