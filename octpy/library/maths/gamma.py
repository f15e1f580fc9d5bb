"""The gamma, beta and error functions."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from octpy.library.arguments import WrongArgument, is_whole, to_floats, to_int
from octpy.library.maths.mapping import complex_if, from_scipy, mapper, real_doubles, same_size, single_if_any
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime.broadcasting import aligned
from octpy.values import Array, Floats, Numeric, Value, as_floats, cast


def _scalar_log_abs_gamma(x: float) -> float:
    """Python's own `lgamma` is a digit or two less accurate at small numbers."""
    return math.log(math.gamma(x)) if 1e-300 < x < 170 else math.lgamma(x)


_plain_gamma, _log_abs_gamma = from_scipy("gamma", math.gamma), from_scipy("gammaln", _scalar_log_abs_gamma)


def _is_pole(x: Floats) -> Array:
    return (x < 0) & (x == np.floor(x))


def _gamma_is_negative(x: Floats) -> Array:
    return (x < 0) & (np.floor(x / 2) * 2 + 1 < x)


def _gamma(x: Floats) -> Floats:
    return np.where(_is_pole(x), np.inf, _plain_gamma(x))


def _log_gamma(x: Floats) -> Floats:
    result = _log_abs_gamma(x)
    if not (x < 0).any():
        return result
    negative = _gamma_is_negative(x)
    result = complex_if(negative, np.where(_is_pole(x), np.inf, result))
    return np.where(negative, result + np.pi * 1j, result) if negative.any() else result


def _scalar_log_gamma(x: float) -> Value:
    return _scalar_log_abs_gamma(x) if x > 0 else _log_gamma(as_floats(x))


log_gamma = mapper(_log_gamma, _scalar_log_gamma, real_only=True)
LOG_GAMMA = brief("gammaln(X), lgamma(X): the natural logarithm of gamma(X).", "gammaln(200)", "857.93")
define("gammaln", log_gamma, LOG_GAMMA)
define("lgamma", log_gamma, LOG_GAMMA)
define(
    "gamma",
    mapper(_gamma, math.gamma, real_only=True),
    brief("gamma(X): the gamma function; gamma(N + 1) is N factorial.", "gamma(5)", "24"),
)
define("erf", mapper(from_scipy("erf", math.erf), math.erf), brief("erf(X): the error function.", "erf(1)", "0.8427"))
define(
    "erfc",
    mapper(from_scipy("erfc", math.erfc), math.erfc),
    brief("erfc(X): 1 - erf(X), accurate for large X.", "erfc(5)", "1.5375e-12"),
)
define("erfcx", mapper(from_scipy("erfcx")), brief("erfcx(X): exp(X .^ 2) .* erfc(X).", "erfcx(1)", "0.4276"))
define("erfi", mapper(from_scipy("erfi")), brief("erfi(X): -i * erf(i * X).", "erfi(1)", "1.6504"))
define("dawson", mapper(from_scipy("dawsn")), brief("dawson(X): Dawson's integral.", "dawson(1)", "0.5381"))
define(
    "erfinv",
    mapper(from_scipy("erfinv"), real_only=True),
    brief("erfinv(Y): the X for which erf(X) is Y.", "erfinv(0.5)", "0.4769"),
)
define(
    "erfcinv",
    mapper(from_scipy("erfcinv"), real_only=True),
    brief("erfcinv(Y): the X for which erfc(X) is Y.", "erfcinv(0.1)", "1.1631"),
)


@builtin
def psi(first: Value, z: Value = None) -> Floats:
    """psi(Z), psi(K, Z): the derivative of gammaln, or the Kth derivative of that.

    >> disp(psi(1))
    -0.5772
    """
    from scipy import special

    if z is not None and not is_whole(first):
        raise WrongArgument("K must be an integer")
    order, x = (0, to_floats(first)) if z is None else (to_int(first), to_floats(z))
    if order < 0:
        raise WrongArgument("K must be non-negative")
    if not order:
        return np.where((x.imag == 0) & (_is_pole(x.real) | (x == 0)), -np.inf, special.psi(x))
    if x.dtype.kind == "c":
        raise WrongArgument("Z must be real value for polygamma (K > 0)")
    if (x < 0).any():
        raise WrongArgument("Z must be non-negative for polygamma (K > 0)")
    return cast(special.polygamma(order, x), x.dtype)


def _real_pair(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    if a.dtype.kind == "c" or b.dtype.kind == "c":
        raise WrongArgument("A and B must be real")
    return single_if_any(a, b), single_if_any(b, a)


@builtin
def betaln(a: Floats, b: Floats) -> Floats:
    """betaln(A, B): the natural logarithm of beta(A, B), accurate where that is too small to hold.

    >> disp(betaln(500, 500))
    -694.99
    """
    a, b = aligned("betaln", *_real_pair(a, b))
    return _log_gamma(a) + _log_gamma(b) - _log_gamma(a + b)


@builtin
def beta(a: Floats, b: Floats) -> Floats:
    """beta(A, B): the beta function, gamma(A) .* gamma(B) ./ gamma(A + B).

    >> disp(beta(2, 3))
    0.083333
    """
    a, b = same_size("A and B must have consistent sizes", *_real_pair(a, b))
    size = np.exp(betaln(a, b).real)
    return np.where(_gamma_is_negative(a) ^ _gamma_is_negative(b) ^ _gamma_is_negative(a + b), -size, size)


def _by_tail(tail: str, **functions: Callable[..., Floats]) -> Callable[..., Floats]:
    if tail.lower() not in functions:
        raise WrongArgument("invalid value for TAIL")
    return functions[tail.lower()]


def _check_ranges(name: str, fraction: Floats, *parameters: Floats) -> None:
    if ((fraction < 0) | (fraction > 1)).any():
        raise WrongArgument(f"{name} must be in the range [0, 1]")
    for letter, parameter in zip("AB", parameters):
        if (parameter <= 0).any():
            raise WrongArgument(f"{letter} must be strictly positive")


@builtin
def betainc(x: Numeric, a: Numeric, b: Numeric, tail: str = "lower") -> Floats:
    """betainc(X, A, B, TAIL): the regularized incomplete beta function, from 0 to X or, with 'upper', from X to 1.

    >> disp(betainc(0.5, 1, 2))
    0.7500
    """
    from scipy import special

    point, p, q = real_doubles("X, A, and B", x, a, b)
    _check_ranges("X", point, p, q)
    return single_if_any(_by_tail(tail, lower=special.betainc, upper=special.betaincc)(p, q, point), x, a, b)


@builtin
def betaincinv(y: Numeric, a: Numeric, b: Numeric, tail: str = "lower") -> Floats:
    """betaincinv(Y, A, B, TAIL): the X for which betainc(X, A, B, TAIL) is Y.

    >> disp(betaincinv(0.75, 1, 2))
    0.5000
    """
    from scipy import special

    fraction, p, q = real_doubles("Y, A, and B", y, a, b)
    _check_ranges("Y", fraction, p, q)
    inverse = _by_tail(tail, lower=special.betaincinv, upper=special.betainccinv)
    return single_if_any(inverse(p, q, fraction), y, a, b)


def _scale(a: Floats, x: Floats) -> Floats:
    """`gamma(a + 1) * exp(x) / x^a`, by logarithms where a factor would overflow."""
    from scipy import special

    base = complex_if((x < 0) & (a % 1 != 0), x)
    direct = special.gamma(a + 1) / base**a * np.exp(x)
    by_logarithms = np.exp(special.gammaln(a + 1) + x - special.xlogy(a, abs(x))) * np.where(x < 0, base / -x, 1) ** a
    return np.where(np.isfinite(direct) & (direct != 0), direct, by_logarithms)


def _scaled_lower(a: Floats, x: Floats) -> Floats:
    from scipy import special

    result = special.gammainc(a, x) * _scale(a, x).real
    series = (x < a + 3 * np.sqrt(a)) & np.isfinite(a) & np.isfinite(x)
    result[series] = special.hyp1f1(1, a[series] + 1, x[series])
    return np.select([a == 0, x == np.inf, (x == 0) | (a == np.inf)], [np.exp(x), x / a, 1], result)


def _lower(a: Floats, x: Floats) -> Floats:
    from scipy import special

    result = np.where(a == 0, 1, special.gammainc(a, x))
    return np.where(x < 0, _scaled_lower(a, x) / _scale(a, x), result) if (x < 0).any() else result


def _upper(a: Floats, x: Floats) -> Floats:
    from scipy import special

    result = np.where(a == 0, 0, special.gammaincc(a, x))
    return np.where(x < 0, 1 - _lower(a, x), result) if (x < 0).any() else result


def _scaled_upper(a: Floats, x: Floats) -> Floats:
    result = _upper(a, x) * _scale(a, x)
    # Far out the two factors overflow, but Legendre's continued fraction converges quickly.
    far = (x > 2) & (x >= a + np.where(a < 300, -1, 3 * np.sqrt(a)))
    p, point, rest = a[far], x[far], 0.0
    for k in range(150, 0, -1):
        rest = k * (p - k) / (point - p + 2 * k + 1 + rest)
    result[far] = p / (point - p + 1 + rest)
    return np.where((a == np.inf) & (x < a), np.inf, result)


@builtin
def gammainc(x: Numeric, a: Numeric, tail: str = "lower") -> Floats:
    """gammainc(X, A, TAIL): the regularized incomplete gamma function, from 0 to X or, with 'upper', from X on.

    'scaledlower' and 'scaledupper' multiply those by gamma(A + 1) .* exp(X) ./ X .^ A.

    >> disp(gammainc(1, 2))
    0.2642
    """
    point, p = real_doubles("X and A", x, a)
    if (p < 0).any():
        raise WrongArgument("A must be non-negative")
    function = _by_tail(tail, lower=_lower, upper=_upper, scaledlower=_scaled_lower, scaledupper=_scaled_upper)
    return single_if_any(function(p, point), x, a)


@builtin
def gammaincinv(y: Numeric, a: Numeric, tail: str = "lower") -> Floats:
    """gammaincinv(Y, A, TAIL): the X for which gammainc(X, A, TAIL) is Y.

    >> disp(gammaincinv(0.5, 1))
    0.6931
    """
    from scipy import special

    fraction, p = real_doubles("Y and A", y, a)
    _check_ranges("Y", fraction, p)
    inverse = _by_tail(tail, lower=special.gammaincinv, upper=special.gammainccinv)
    return single_if_any(inverse(p, fraction), y, a)
