"""Distributions on a finite set of values, given with weights or as a sample."""

from __future__ import annotations

import numpy as np

from octpy.library.arguments import WrongArgument, is_vector, parse_size
from octpy.library.maths.mapping import single_if_any
from octpy.library.registry import builtin
from octpy.library.statistics.random_numbers import uniform
from octpy.values import DOUBLE, Floats, Value


def _weights(v: Floats, p: Floats) -> Floats:
    if not is_vector(v):
        raise WrongArgument("V must be a vector")
    if not is_vector(p) or p.size != v.size:
        raise WrongArgument("P must be a vector with length (V) elements")
    if np.isnan(p).any():
        raise WrongArgument("P must not have any NaN elements")
    if p.dtype.kind == "c" or (p < 0).any() or not p.any():
        raise WrongArgument("P must be a nonzero, non-negative vector")
    return p.ravel().astype(DOUBLE)


def _distribution(v: Floats, p: Floats) -> tuple[Floats, Floats]:
    """The distinct values in ascending order, and the weight of each."""
    weights = _weights(v, p)
    values, positions = np.unique(v.ravel(), return_inverse=True)
    return values, np.bincount(positions, weights)


def _cumulative(weights: Floats) -> Floats:
    sums = weights.cumsum()
    return sums / sums[-1]


def _equal_weights(data: Floats) -> Floats:
    if not is_vector(data):
        raise WrongArgument("DATA must be a vector")
    return np.ones(data.shape)


@builtin
def discrete_pdf(x: Floats, v: Floats, p: Floats) -> Floats:
    """discrete_pdf(X, V, P): the probability of X, when the values V have the weights P.

    >> disp(discrete_pdf(2, [1 2], [1 3]))
    0.7500
    """
    values, weights = _distribution(v, p)
    nearest = values.searchsorted(x).clip(max=values.size - 1)
    chances = np.where(values[nearest] == x, weights[nearest] / weights.sum(), 0)
    return single_if_any(np.where(np.isnan(x), np.nan, chances), x, v, p)


@builtin
def discrete_cdf(x: Floats, v: Floats, p: Floats) -> Floats:
    """discrete_cdf(X, V, P): the probability of X or less, when the values V have the weights P.

    >> disp(discrete_cdf(1.5, [1 2], [1 3]))
    0.2500
    """
    values, weights = _distribution(v, p)
    below = np.append(0, _cumulative(weights))[values.searchsorted(x, "right")]
    return single_if_any(np.where(np.isnan(x), np.nan, below), x, v, p)


@builtin
def discrete_inv(x: Floats, v: Floats, p: Floats) -> Floats:
    """discrete_inv(X, V, P): the smallest of the values V at which discrete_cdf reaches X.

    >> disp(discrete_inv(0.5, [1 2], [1 3]))
    2
    """
    values, weights = _distribution(v, p)
    levels = single_if_any(_cumulative(weights), x)
    found = values[levels.searchsorted(x).clip(max=values.size - 1)]
    return single_if_any(np.where((x >= 0) & (x <= 1), found, np.nan), x, v, p)


@builtin
def discrete_rnd(v: Floats, p: Floats, *sizes: Value) -> Floats:
    """discrete_rnd(V, P, M, N, ...): random picks from the values V with the weights P; as many as V by default.

    >> disp(discrete_rnd([1 2], [0 1], 1, 3))
       2   2   2
    """
    levels = _cumulative(_weights(v, p))
    return v.ravel()[levels.searchsorted(uniform(parse_size(sizes) if sizes else v.shape), "right")]


@builtin
def empirical_pdf(x: Floats, data: Floats) -> Floats:
    """empirical_pdf(X, DATA): the fraction of the sample DATA that equals X.

    >> disp(empirical_pdf(1, [1 1 2 3]))
    0.5000
    """
    return discrete_pdf(x, data, _equal_weights(data))


@builtin
def empirical_cdf(x: Floats, data: Floats) -> Floats:
    """empirical_cdf(X, DATA): the fraction of the sample DATA that is X or less.

    >> disp(empirical_cdf(2, [1 1 2 3]))
    0.7500
    """
    return discrete_cdf(x, data, _equal_weights(data))


@builtin
def empirical_inv(x: Floats, data: Floats) -> Floats:
    """empirical_inv(X, DATA): the smallest value in DATA at which empirical_cdf reaches X.

    >> disp(empirical_inv(0.6, [1 1 2 3]))
    2
    """
    return discrete_inv(x, data, _equal_weights(data))


@builtin
def empirical_rnd(data: Floats, *sizes: Value) -> Floats:
    """empirical_rnd(DATA, M, N, ...): a bootstrap sample: random picks from DATA, which may repeat.

    >> disp(size(empirical_rnd(1:5, 2, 3)))
       2   3
    """
    return discrete_rnd(data, _equal_weights(data), *sizes)
