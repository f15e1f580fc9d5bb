"""The mean, the variance and the higher moments."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, default_axis, is_vector, to_floats
from octpy.library.maths.mapping import single_if_any
from octpy.library.maths.slices import (
    NAN_FLAGS,
    along,
    laid_along,
    short_vector,
    split_options,
    total,
    total_of_squares,
    whole_if_empty,
)
from octpy.library.registry import builtin
from octpy.values import (
    DOUBLE,
    FLINTMAX,
    Array,
    Floats,
    Numeric,
    Value,
    as_numeric,
    cast,
    has_numbers,
    numel,
)

CLASS_FLAGS = ("default", "double", "native")
running_sum = np.add.accumulate  # adds first to last, as Octave does; `sum` adds in pairs


def samples(x: Array, dim: Value) -> tuple[Array, int]:
    """The array, and the axis along which each sample lies."""
    return along(whole_if_empty(x, dim), dim, "DIM must be a positive integer scalar or vector")


def zero_or_one(value: Value, problem: str, default: bool = False) -> bool:
    """An option that is 0 or 1, or `[]` for its default."""
    if value is None or not numel(value):
        return default
    if numel(value) != 1 or (number := to_floats(value).item()) not in (0, 1):
        raise WrongArgument(problem)
    return number == 1


def average(x: Numeric, axis: int, omit_nan: bool = False) -> Floats:
    count: Value = x.shape[axis]
    if omit_nan and (missing := np.isnan(x)).any():
        x, count = np.where(missing, 0, x), total(~missing, axis)
    is_wide = x.dtype.kind in "iu" and x.itemsize == 8
    if is_wide and x.size and abs(x.astype(DOUBLE)).max() * count >= FLINTMAX:  # too large to add as doubles
        return (x.sum(axis, object, keepdims=True) / count).astype(DOUBLE)
    if x.dtype.char in "fF":  # a long sum of singles would lose most of its digits
        return (total(cast(x, DOUBLE), axis) / count).astype(x.dtype)
    return total(x, axis) / count


def variance(x: Floats, axis: int, biased: bool = False, omit_nan: bool = False) -> tuple[Floats, Floats]:
    """The variance of each sample, and its mean."""
    mean = average(x, axis, omit_nan)
    deviations, count = x - mean, np.array(x.shape[axis])
    if omit_nan and (missing := np.isnan(x)).any():
        deviations[missing], count = 0, total(~missing, axis)
    squares = total_of_squares(deviations, axis)
    divisor = count if biased else np.where(count > 1, count - 1, count)
    return squares / divisor.astype(squares.dtype), mean


def _integer_mean(x: Numeric, axis: int) -> Numeric:
    """Exact even for 64-bit integers, with halves rounded away from zero."""
    count = max(x.shape[axis], 1)
    sums = x.sum(axis, object if x.itemsize == 8 else np.int64, keepdims=True)
    return (np.where(sums < 0, -1, 1) * ((2 * abs(sums) + count) // (2 * count))).astype(x.dtype)


@builtin
def mean(x: Value, *options: Value) -> Value:
    """mean(X), mean(X, DIM): the average of each column, of a vector, or along dimension DIM.

    DIM may be several dimensions, or 'all'. Flags may follow: 'omitnan' skips NaN, and 'double' or 'native' sets the
    class of the result.

    >> disp(mean([1 2; 3 6]))
       2   4
    """
    if not options:
        if short_vector(x):
            return running_sum(x.ravel()).item(-1) / x.size + 0.0
        if type(x) is float:
            return x
    if not has_numbers(x):
        raise WrongArgument("X must be either a numeric, boolean, or character array")
    (dim,), flags = split_options(options, NAN_FLAGS + CLASS_FLAGS)
    array, axis = samples(as_numeric(x), dim)
    if "native" in flags and array.dtype.kind in "iu":
        return _integer_mean(array, axis)
    if "double" in flags and array.dtype.kind in "fc":
        array = cast(array, DOUBLE)
    return average(array, axis, "omitnan" in flags)


def _weights(w: Floats, x: Floats, dim: Value) -> Floats:
    """One weight for each element of the samples, from one for each element of `x` or for each place in a sample."""
    array, axis = samples(x, dim)
    if w.shape == x.shape and not is_vector(w):
        return samples(w, dim)[0]
    if w.size != array.shape[axis] or not (is_vector(w) or (dim is not None and numel(dim) > 1)):
        if is_vector(w):
            raise WrongArgument("weight vector length does not match operating dimension")
        raise WrongArgument("weight matrix or array does not match X in size")
    return np.broadcast_to(laid_along(w, axis, array.ndim), array.shape)


def _weighted_variance(x: Floats, weights: Floats, axis: int, omit_nan: bool) -> tuple[Floats, Floats]:
    if omit_nan:
        missing = np.isnan(x) | np.isnan(weights)
        x, weights = np.where(missing, 0, x), np.where(missing, 0, weights)
    mean = total(weights * x, axis) / total(weights, axis)
    spread = total(weights * np.abs(x - mean) ** 2, axis) / total(weights, axis)
    return single_if_any(spread, x, weights), single_if_any(mean, x, weights)


def _variance_and_mean(x: Value, options: Sequence[Value]) -> tuple[Value, Value]:
    if not options and short_vector(x):
        flat = x.ravel()
        mean = running_sum(flat).item(-1) / x.size
        deviations = flat - mean
        return running_sum(deviations * deviations).item(-1) / (x.size - 1), mean
    if not has_numbers(x):
        raise WrongArgument("X must be a floating point numeric vector or matrix")
    x, ((w, dim), flags) = to_floats(x), split_options(options, NAN_FLAGS, 2)
    if dim is None and not numel(x):  # unlike mean, var takes any empty matrix for one sample
        dim = "all" if x.ndim == 2 else default_axis(tuple(max(length, 1) for length in x.shape)) + 1.0
    array, axis = samples(x, dim)
    if w is not None and (to_floats(w).real < 0).any():
        raise WrongArgument("weights must not contain any negative values")
    if array.shape[axis] == 1 and (w is None or numel(w) <= 1):
        return variance(array, axis)
    if w is None or numel(w) <= 1:
        return variance(array, axis, zero_or_one(w, "normalization scalar must be either 0 or 1"), "omitnan" in flags)
    return _weighted_variance(array, _weights(to_floats(w), x, dim), axis, "omitnan" in flags)


@builtin
def var(x: Value, *options: Value) -> Value:
    """[V, M] = var(X, W, DIM): the variance, and the mean, of each column, of a vector, or along DIM.

    W is 0 or [] to divide by N-1, 1 to divide by N, or holds weights. DIM may be several dimensions, or 'all'.
    A final 'omitnan' skips NaN.

    >> disp(var([1 2 3 4], 1))
    1.2500
    """
    return _variance_and_mean(x, options)


@builtin
def std(x: Value, *options: Value) -> Value:
    """[S, M] = std(X, W, DIM): the standard deviation, and the mean. The options are those of var.

    >> disp(std([2 4 6]))
    2
    """
    spread, mean = _variance_and_mean(x, options)
    return sqrt(spread) if type(spread) is float else np.sqrt(spread), mean


@builtin
def meansq(x: Floats, dim: Value = None) -> Array:
    """meansq(X, DIM): the mean of the squared magnitudes.

    >> disp(meansq([1 2 3 4]))
    7.5000
    """
    x, axis = samples(x, dim)
    return total_of_squares(x, axis) / x.shape[axis]


@builtin
def rms(x: Floats, dim: Value = None) -> Array:
    """rms(X, DIM): the root of the mean square.

    >> disp(rms([1 7]))
    5
    """
    return np.sqrt(meansq(x, dim))


def _standardized_moment(x: Floats, axis: int, order: int) -> Floats:
    deviations = x - average(x, axis)
    squares = deviations * deviations
    spread = np.sqrt(average(np.abs(squares), axis))
    return average(squares * (deviations if order == 3 else squares), axis) / spread**order


@builtin
def skewness(x: Floats, flag: Value = None, dim: Value = None) -> Array:
    """skewness(X, FLAG, DIM): how lopsided each sample is. FLAG 0 corrects for bias.

    >> disp(skewness([1 2 6]))
    0.5952
    """
    x, axis = samples(x, dim)
    n, result = x.shape[axis], _standardized_moment(x, axis, 3)
    if zero_or_one(flag, "FLAG must be 0 or 1", default=True):
        return result
    return result * (sqrt(n * (n - 1)) / (n - 2) if n > 2 else np.nan)


@builtin
def kurtosis(x: Floats, flag: Value = None, dim: Value = None) -> Array:
    """kurtosis(X, FLAG, DIM): how heavy each sample's tails are; 3 for normal data. FLAG 0 corrects for bias.

    >> disp(kurtosis([1 2 6 9]))
    1.4378
    """
    x, axis = samples(x, dim)
    n, result = x.shape[axis], _standardized_moment(x, axis, 4)
    if zero_or_one(flag, "FLAG must be 0 or 1", default=True):
        return result
    return 3 + ((n - 1) / ((n - 2) * (n - 3)) if n > 3 else np.nan) * ((n + 1) * result - 3 * (n - 1))


@builtin
def moment(x: Floats, p: float, *options: Value) -> Array:
    """moment(X, P, TYPE, DIM): the moment of order P about the mean.

    With an 'a' in TYPE, it is of the absolute values; with an 'r', about 0.

    >> disp(moment([1 2 6], 3))
    6
    """
    kind = "".join(option for option in options if isinstance(option, str))
    dims = [option for option in options if not isinstance(option, str)]
    if len(dims) > 1 or set(kind) - set("acr"):
        raise InvalidCall
    if not x.size:
        raise WrongArgument("X must be a non-empty numeric matrix or vector")
    x, axis = samples(x, dims[0] if dims else None)
    deviations = x if "r" in kind else x - average(x, axis)
    return average((np.abs(deviations) if "a" in kind else deviations) ** p, axis)
