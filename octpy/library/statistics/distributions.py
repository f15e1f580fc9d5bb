"""The most used distributions of the statistics package, which need no `pkg load` here."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

import numpy as np

from octpy.library.algebra.operands import with_defaults
from octpy.library.arguments import WrongArgument, parse_size, to_bool, to_floats, to_int
from octpy.library.maths.mapping import from_scipy, real_doubles, single_if_any
from octpy.library.registry import builtin
from octpy.library.statistics.random_numbers import (
    gamma_variates,
    generator,
    normal,
    poisson_variates,
    randperm,
    uniform,
)
from octpy.values import Floats, Numeric, Value, numel, rearrange, shape_of

ZERO, ONE = np.zeros((1, 1)), np.ones((1, 1))


def _normal(formula: Callable[[Floats, Floats, Floats], Floats], *arguments: Numeric) -> Floats:
    x, mu, sigma = real_doubles("X, MU, and SIGMA", *arguments)
    return single_if_any(formula(x, mu, np.where(sigma > 0, sigma, np.nan)), *arguments)


@builtin
def normpdf(x: Numeric, mu: Numeric = ZERO, sigma: Numeric = ONE) -> Floats:
    """normpdf(X, MU, SIGMA): the density of the normal distribution; MU is 0 and SIGMA 1 by default.

    >> disp(normpdf(0))
    0.3989
    """
    return _normal(lambda x, m, s: np.exp(-0.5 * ((x - m) / s) ** 2) / (math.sqrt(2 * math.pi) * s), x, mu, sigma)


@builtin
def normcdf(x: Numeric, *options: Value) -> Floats:
    """normcdf(X, MU, SIGMA): the probability that a normal variable is X or less; with a final 'upper', more than X.

    >> disp(normcdf(1.96))
    0.9750
    """
    is_upper = bool(options) and isinstance(options[-1], str) and options[-1] == "upper"
    given = [to_floats(option) for option in (options[:-1] if is_upper else options)]
    mu, sigma = with_defaults(given, ZERO, ONE)
    erfc, root = from_scipy("erfc", math.erfc), math.sqrt(2) if is_upper else -math.sqrt(2)
    return _normal(lambda x, m, s: erfc((x - m) / s / root) / 2, x, mu, sigma)


@builtin
def norminv(p: Numeric, mu: Numeric = ZERO, sigma: Numeric = ONE) -> Floats:
    """norminv(P, MU, SIGMA): the X for which normcdf(X, MU, SIGMA) is P.

    >> disp(norminv(0.975))
    1.9600
    """
    return _normal(lambda p, m, s: m + s * from_scipy("ndtri")(p), p, mu, sigma)


def _parameters(names: str, sizes: Sequence[Value], *parameters: Numeric) -> list[Floats]:
    """Each parameter at the size of the sample that is asked for."""
    arrays = real_doubles(names, *parameters)
    shape = parse_size(sizes) if sizes else arrays[0].shape
    if arrays[0].shape not in (shape, (1, 1)):
        raise WrongArgument(f"{names} must be scalar or of size SZ")
    return [np.broadcast_to(array, shape) for array in arrays]


@builtin
def normrnd(mu: Numeric, sigma: Numeric, *sizes: Value) -> Floats:
    """normrnd(MU, SIGMA, M, N, ...): normal random numbers with mean MU and standard deviation SIGMA.

    >> disp(normrnd(5, 0, 1, 2))
       5   5
    """
    m, s = _parameters("MU and SIGMA", sizes, mu, sigma)
    return np.where(s >= 0, m + s * normal(m.shape), np.nan)


@builtin
def unifrnd(a: Numeric, b: Numeric, *sizes: Value) -> Floats:
    """unifrnd(A, B, M, N, ...): random numbers, uniform between A and B.

    >> disp(unifrnd(2, 3) > 2)
    1
    """
    low, high = _parameters("A and B", sizes, a, b)
    return np.where(low <= high, low + (high - low) * uniform(low.shape), np.nan)


@builtin
def exprnd(mu: Numeric, *sizes: Value) -> Floats:
    """exprnd(MU, M, N, ...): exponential random numbers with mean MU.

    >> disp(size(exprnd(2, 1, 3)))
       1   3
    """
    (mean,) = _parameters("MU", sizes, mu)
    return np.where(mean > 0, mean * generator("rande").standard_exponential(mean.shape), np.nan)


@builtin
def gamrnd(a: Numeric, b: Numeric, *sizes: Value) -> Floats:
    """gamrnd(A, B, M, N, ...): gamma random numbers with shape A and scale B.

    >> disp(size(gamrnd(2, 1, 1, 3)))
       1   3
    """
    shape, scale = _parameters("A and B", sizes, a, b)
    return np.where(scale > 0, scale * gamma_variates(shape), np.nan)


@builtin
def poissrnd(rate: Numeric, *sizes: Value) -> Floats:
    """poissrnd(RATE, M, N, ...): Poisson random numbers with mean RATE.

    >> disp(poissrnd(0, 1, 2))
       0   0
    """
    return poisson_variates(*_parameters("RATE", sizes, rate))


def _cholesky(sigma: Floats, width: int) -> Floats:
    """The lower factor of a covariance matrix, or of a row of variances."""
    sigma = np.diag(sigma.ravel()) if sigma.shape == (1, width) else sigma
    if sigma.shape != (width, width):
        raise WrongArgument("SIGMA must have a row and a column for each variable")
    try:
        return np.linalg.cholesky(sigma)
    except np.linalg.LinAlgError:
        raise WrongArgument("SIGMA must be positive definite") from None


@builtin
def mvnpdf(x: Floats, mu: Floats = ZERO, sigma: Floats | None = None) -> Floats:
    """mvnpdf(X, MU, SIGMA): the multivariate normal density at each row of X. SIGMA may be a row of variances.

    >> disp(mvnpdf([0 0], [0 0], eye(2)))
    0.1592
    """
    if mu.shape == (x.shape[1], 1):
        mu = mu.T
    elif x.shape == (mu.shape[1], 1):
        x = x.T
    if mu.size > 1 and (mu.shape[1] != x.shape[1] or len(mu) not in (1, len(x))):
        raise WrongArgument("MU must have a column for each column of X")
    width = x.shape[1]
    factor = np.eye(width) if sigma is None else _cholesky(sigma, width)
    distances = (np.linalg.solve(factor, (x - mu if mu.size else x).T) ** 2).sum(0)
    return np.exp(-(distances + width * math.log(2 * math.pi)) / 2 - np.log(factor.diagonal()).sum()).reshape(-1, 1)


@builtin
def mvnrnd(mu: Floats, sigma: Floats, n: int | None = None) -> Floats:
    """mvnrnd(MU, SIGMA, N): N random rows from a multivariate normal distribution.

    >> disp(size(mvnrnd([0 0], eye(2), 5)))
       5   2
    """
    mu = mu.T if mu.shape == (sigma.shape[1], 1) else mu
    noise = normal((mu.shape[1], len(mu) if n is None else n))
    return mu + (_cholesky(sigma, mu.shape[1]) @ noise).T


@builtin
def randsample(population: Value, k: int, replacement: Value = False, weights: Floats | None = None) -> Value:
    """randsample(V, K, REPLACEMENT, WEIGHTS): K random elements of the vector V, or of 1:V if it is a number.

    >> disp(sort(randsample([4 5 6], 3)))
       4   5   6
    """
    is_count = type(population) is float
    n = to_int(population) if is_count else numel(population)
    if weights is not None and not (weights.size == n and (weights >= 0).all() and weights.any()):
        raise WrongArgument("WEIGHTS must have an element for each of the population, none negative and not all zero")
    if to_bool(replacement):
        levels = np.cumsum(np.ones(n) if weights is None else weights)
        picks = levels.searchsorted(uniform((k,)) * levels[-1], "right")
    elif k > n:
        raise WrongArgument("K must not exceed the size of the population, without replacement")
    elif weights is None:
        picks = randperm(n, float(k)).astype(np.intp) - 1
    else:  # the first to arrive, when each waits an exponential time at its own rate
        picks = np.argsort(-np.log(uniform((n,))) / weights.ravel())[:k]
    if is_count:
        return picks + 1.0
    shape = (-1, 1) if shape_of(population)[0] > 1 else (1, -1)
    return rearrange(population, lambda items: items.ravel(order="F")[picks].reshape(shape))
