"""Statistics of sorted samples: the median, the mode, quantiles and ranks."""

from __future__ import annotations

from math import isfinite

import numpy as np

from octpy.library.arguments import WrongArgument, is_vector, to_numeric
from octpy.library.arrays.ordering import ascending
from octpy.library.maths.extremes import extreme
from octpy.library.maths.mapping import single_if_any
from octpy.library.maths.slices import NAN_FLAGS, along, laid_along, part, short_vector, split_options, total
from octpy.library.registry import builtin
from octpy.library.statistics.moments import CLASS_FLAGS, average, kurtosis, samples, skewness, variance, zero_or_one
from octpy.runtime import operators
from octpy.values import (
    BOOL,
    DOUBLE,
    Array,
    Floats,
    Numeric,
    Value,
    as_floats,
    cast,
    cell_of,
    has_numbers,
    is_char,
    simplify,
)

QUARTILES = np.array([[0, 0.25, 0.5, 0.75, 1]])
# By method of Hyndman and Fan: the quantile p of n sorted values lies at position (n + a) p + b.
POSITIONS = {4: (0, 0), 5: (0, 1 / 2), 6: (1, 0), 7: (-1, 1), 8: (1 / 3, 1 / 3), 9: (1 / 4, 3 / 8)}
RANK_TYPES = ("fractional", "competition", "modified", "ordinal", "dense")


def _undefined(x: Numeric, axis: int) -> Floats:
    """NaN for each sample."""
    return total(as_floats(x).real, axis) * np.nan


def _halfway(low: Numeric, high: Numeric) -> Numeric:
    if low.dtype.kind in "iu":  # without overflow; a half rounds up, except between a negative and a positive
        below, is_odd = (low >> 1) + (high >> 1) + (low & high & 1), (low ^ high) & 1
        return below + is_odd * ((high < 0) | (below >= 0))
    middle = (low + high) / 2
    return np.where(np.isinf(middle), low / 2 + high / 2, middle)


def middle(x: Numeric, axis: int, omit_nan: bool = False) -> Numeric:
    """The median of each sample."""
    n = x.shape[axis]
    if not x.size:
        return _undefined(x, axis)
    x = ascending(as_floats(x) if x.dtype is BOOL else x, axis)
    incomplete = np.isnan(part(x, axis, -1))
    if omit_nan and incomplete.any():
        counts = (~np.isnan(x)).sum(axis, keepdims=True)
        return _halfway(*(np.take_along_axis(x, k // 2, axis) for k in (counts - 1, counts)))
    upper = part(x, axis, n // 2, n // 2 + 1)
    result = upper.copy() if n % 2 else _halfway(part(x, axis, n // 2 - 1, n // 2), upper)
    return np.where(incomplete, np.nan, result) if incomplete.any() else result


@builtin
def median(x: Value, *options: Value) -> Value:
    """median(X), median(X, DIM): the middle value of each column, of a vector, or along DIM.

    DIM may be several dimensions, or 'all'. Flags may follow: 'omitnan' skips NaN, and 'double' or 'native' sets the
    class of the result.

    >> disp(median([7 1 3 100]))
    5
    """
    if not options and short_vector(x):
        ordered = np.sort(x, None)
        result = (ordered.item(x.size // 2) + ordered.item((x.size - 1) // 2)) / 2
        if isfinite(result + ordered.item(-1)):  # NaN sorts last
            return result
    if is_char(x) or not has_numbers(x):
        raise WrongArgument("X must be either numeric or logical")
    (dim,), flags = split_options(options, NAN_FLAGS + CLASS_FLAGS)
    array, axis = samples(to_numeric(x), dim)
    result = middle(array, axis, "omitnan" in flags)
    if "double" in flags or ("default" in flags and array.dtype.kind in "iu"):
        return cast(result, DOUBLE)
    if array.dtype is BOOL:
        return result if "default" in flags or "native" in flags else result > 0
    return cast(result, array.real.dtype)


def _run_starts(ordered: Array) -> Array:
    """For each element of sorted rows, where its run of equal elements starts."""
    starts = np.zeros(ordered.shape, np.intp)
    np.multiply(ordered[..., 1:] != ordered[..., :-1], np.arange(1, ordered.shape[-1]), out=starts[..., 1:])
    return np.maximum.accumulate(starts, -1)


@builtin
def mode(x: Numeric, dim: Value = None, *, nargout: int = 1) -> Value:
    """[M, F, C] = mode(X, DIM): the most frequent value (the smallest of a tie), its count, and a cell of all ties.

    >> [m, f] = mode([3 1 3 2])
    m = 3
    f = 2
    """
    is_bare = x.shape == (0, 0)
    x, axis = samples(x, dim)
    if not x.size:
        nothing, no_values = _undefined(x, axis), np.zeros((0, 1) if is_bare else (1, 0), as_floats(x).dtype)
        return nothing, np.zeros(nothing.shape), cell_of([no_values] * nothing.size, nothing.shape)
    ordered = ascending(np.moveaxis(x, axis, -1), x.ndim - 1)
    counts = np.arange(1, x.shape[axis] + 1) - _run_starts(ordered)
    best = counts.argmax(-1, keepdims=True)
    highest = np.take_along_axis(counts, best, -1)
    results = [np.take_along_axis(ordered, best, -1), highest.astype(DOUBLE)]
    if nargout > 2:
        results.append(np.empty(best.shape, object))
        for place in np.ndindex(best.shape[:-1]):
            results[2][(*place, 0)] = simplify(ordered[place][counts[place] == highest[place]].reshape(-1, 1))
    return tuple(np.moveaxis(result, -1, axis) for result in results)


def quantiles(x: Floats, p: Floats, axis: int, method: int = 5) -> Floats:
    """The quantiles of each sample, along its axis. NaN is skipped."""
    if method not in range(1, 10):
        raise WrongArgument(f"Unknown METHOD, '{method}'")
    x, p = ascending(x, axis), laid_along(cast(p, DOUBLE), axis, x.ndim)
    n = (~np.isnan(x)).sum(axis, keepdims=True)

    def at(positions: Floats) -> Floats:
        return np.take_along_axis(x, np.nan_to_num(positions).clip(1, n).astype(np.intp) - 1, axis)

    if method == 1:
        result = at(np.ceil(n * p))
    elif method == 2:
        result = _halfway(at(np.ceil(n * p)), at(np.floor(n * p + 1)))
    elif method == 3:
        result = at(np.rint(n * p))
    else:
        stretch, shift = POSITIONS[method]
        position = ((n + stretch) * p + shift).clip(1, n)
        low, high, weight = at(np.floor(position)), at(np.ceil(position)), position % 1
        result = np.where(low == high, low, (1 - weight) * low + weight * high)
    return single_if_any(np.select([p < 0, p > 1, np.isnan(p)], [-np.inf, np.inf, np.nan], result), x)


@builtin
def quantile(x: Floats, p: Floats = QUARTILES, dim: Value = None, method: int = 5) -> Floats:
    """quantile(X, P, DIM, METHOD): the values below which the fractions P of each sample lie; NaN is skipped.

    METHOD, 5 by default, is one of the nine of Hyndman and Fan; 7 is the default in R and NumPy.

    >> disp(quantile([1 2 3 4], [0.25 0.5]))
       1.5000   2.5000
    """
    if not x.size:
        raise WrongArgument("X must be a non-empty numeric vector or matrix")
    p = p if p.size else QUARTILES
    if not is_vector(p):
        raise WrongArgument("P must be a numeric vector")
    array, axis = along(x, dim)
    result = quantiles(array, p, axis, method)
    return result.reshape(p.shape) if is_vector(x) and result.size == p.size else result


@builtin
def prctile(x: Floats, p: Floats = 100 * QUARTILES, dim: Value = None) -> Floats:
    """prctile(X, P, DIM): the values below which P percent of each sample lie.

    >> disp(prctile(1:10, 90))
    9.5000
    """
    return quantile(x, p / 100, dim)


def interquartile_range(x: Floats, axis: int) -> Floats:
    return np.diff(quantiles(x, QUARTILES[:, 1::2], axis), axis=axis) if x.size else _undefined(x, axis)


@builtin
def iqr(x: Floats, dim: Value = None) -> Floats:
    """iqr(X, DIM): the distance between the first and third quartiles. DIM may be several dimensions, or 'all'.

    >> disp(iqr(1:8))
    4
    """
    return interquartile_range(*samples(x, dim))


def absolute_deviation(x: Floats, axis: int, of_median: bool, omit_nan: bool = True) -> Floats:
    centre = middle if of_median else average
    return centre(abs(x - centre(x, axis, omit_nan)), axis, omit_nan)


@builtin
def mad(x: Floats, opt: Value = None, dim: Value = None) -> Floats:
    """mad(X, OPT, DIM): the mean distance from the mean or, if OPT is 1, the median distance from the median.

    >> disp(mad([1 2 6]))
    2
    """
    return absolute_deviation(*samples(x, dim), zero_or_one(opt, "OPT must be 0 or 1"))


@builtin
def bounds(x: Numeric, *options: Value) -> tuple[Numeric, Numeric]:
    """[S, L] = bounds(X, DIM): the smallest and the largest value. NaN is skipped, unless 'includenan' follows.

    >> [s, l] = bounds([4 1 9])
    s = 1
    l = 9
    """
    (dim,), flags = split_options(options, NAN_FLAGS)
    x, axis = along(x, dim)
    smaller, larger = (np.minimum, np.maximum) if "includenan" in flags else (np.fmin, np.fmax)
    return extreme(smaller, x, axis), extreme(larger, x, axis)


@builtin
def range_(x: Numeric, *options: Value) -> Value:
    """range(X, DIM): the largest value less the smallest. For a sequence of numbers, write FIRST:LAST.

    >> disp(range([4 1 9]))
    8
    """
    smallest, largest = bounds(x, *options)
    return operators.subtract(simplify(largest), simplify(smallest))


@builtin
def statistics(x: Floats, dim: Value = None) -> Floats:
    """statistics(X, DIM): the minimum, the three quartiles, the maximum, mean, std, skewness and kurtosis.

    >> s = statistics([1 2 3 4 10]); disp(s(1:6))
        1    2    3    4   10    4
    """
    x, axis = along(x, dim)
    if x.shape[axis] < 2:
        raise WrongArgument("dimension of X is too small (<2)")
    spread, mean = variance(x, axis)
    shape = (function(x, None, axis + 1.0) for function in (skewness, kurtosis))
    return np.concatenate((quantiles(x, QUARTILES, axis, 7), mean, np.sqrt(spread), *shape), axis)


def ranked(x: Numeric, axis: int, kind: str = "fractional") -> Floats:
    x = np.moveaxis(x, axis, -1)
    order = x.argsort(-1, kind="stable")
    ordered, places = np.take_along_axis(x, order, -1), np.arange(x.shape[-1])
    first, last = _run_starts(ordered), places.size - 1 - _run_starts(ordered[..., ::-1])[..., ::-1]
    by_kind = {
        "fractional": (first + last) / 2,
        "competition": first,
        "modified": last,
        "ordinal": places,
        "dense": (first == places).cumsum(-1) - 1,
    }
    result = np.empty(x.shape)
    np.put_along_axis(result, order, by_kind[kind] + 1, -1)
    return np.moveaxis(result, -1, axis)


@builtin
def ranks(x: Numeric, dim: Value = None, rtype: Value = 0.0) -> Floats:
    """ranks(X, DIM, RTYPE): the place of each element in its sorted sample.

    RTYPE settles ties: 0 or 'fractional' (1 2.5 2.5 4), 1 or 'competition' (1 2 2 4), 2 or 'modified' (1 3 3 4),
    3 or 'ordinal' (1 2 3 4), 4 or 'dense' (1 2 2 3).

    >> disp(ranks([30 10 20]))
       3   1   2
    """
    kind = RANK_TYPES[int(rtype)] if type(rtype) is float and rtype in range(len(RANK_TYPES)) else rtype
    if not isinstance(kind, str) or kind.lower() not in RANK_TYPES:
        raise WrongArgument(f"unknown RTYPE '{rtype}'")
    return ranked(*along(x, dim), kind.lower())
