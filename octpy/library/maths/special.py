"""Bessel, Airy, elliptic and Legendre functions, and exponential integrals."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, is_vector, is_whole, to_bool, to_floats, to_int
from octpy.library.maths.mapping import as_complex, complex_if, same_size, single_if_any
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime.warnings import warn
from octpy.values import DOUBLE, Floats, Value, cast

OVERFLOW = 2.0  # among the status codes of the Bessel functions


def _table_or_pairs(problem: str, row: Floats, column: Floats) -> tuple[Floats, ...]:
    """Doubles of one size. A row with a column gives every combination."""
    row, column = cast(row, DOUBLE), cast(column, DOUBLE)
    if row.shape == (1, row.size) and column.shape == (column.size, 1):
        return np.broadcast_arrays(row, column)
    return same_size(problem, row, column)


def _bessel_values(name: str, alpha: Floats, x: Floats, scaled: bool) -> tuple[Floats, Floats]:
    from scipy import special

    order, z = _table_or_pairs("the sizes of alpha and x must conform", alpha.real, x)
    values = getattr(special, f"{name}e" if scaled else name)(order, complex_if(z.real < 0, z))
    if not name.startswith("hankel"):
        if (at_zero := z == 0).any():
            values = np.where(at_zero, getattr(special, name)(order, 0.0), values)
        if name == "yv":  # at negative half orders it is a multiple of J
            values = np.where(at_zero & (order < 0) & (order % 1 == 0.5), 0, values)
        if name == "iv":  # SciPy leaves the limits of negative orders at 0 undefined
            values = np.where(at_zero & (order < 0) & (order % 1 != 0), np.inf, values)
    return single_if_any(values, alpha, x), np.where(np.isinf(values) & (z != 0), OVERFLOW, 0.0)


def _bessel(name: str) -> Callable[..., tuple[Floats, Floats]]:
    def function(alpha: Floats, x: Floats, opt: bool = False) -> tuple[Floats, Floats]:
        return _bessel_values(name, alpha, x, opt)

    return function


def _bessel_help(letter: str, kind: str, scale: str, value: str) -> str:
    summary = (
        f"[{letter.upper()}, IERR] = bessel{letter}(ALPHA, X, OPT): the {kind}, of order ALPHA.\n\n"
        f"A row of orders and a column X give a table. A true OPT multiplies the result by {scale}.\n"
        "IERR is 2 where the result overflows."
    )
    return brief(summary, f"bessel{letter}(0, 1)", value)


define("besselj", _bessel("jv"), _bessel_help("j", "Bessel function of the first kind", "exp(-abs(imag(X)))", "0.7652"))
define(
    "bessely", _bessel("yv"), _bessel_help("y", "Bessel function of the second kind", "exp(-abs(imag(X)))", "0.088257")
)
define(
    "besseli",
    _bessel("iv"),
    _bessel_help("i", "modified Bessel function of the first kind", "exp(-abs(real(X)))", "1.2661"),
)
define("besselk", _bessel("kv"), _bessel_help("k", "modified Bessel function of the second kind", "exp(X)", "0.4210"))


@builtin
def besselh(alpha: Floats, *arguments: Value) -> tuple[Floats, Floats]:
    """besselh(ALPHA, X), besselh(ALPHA, K, X, OPT): the Hankel function of kind K, 1 by default, or 2.

    A true OPT multiplies the result by exp(-i * X) for the first kind, and by exp(i * X) for the second.

    >> disp(real(besselh(0, 2, 1)))
    0.7652
    """
    if not 1 <= len(arguments) <= 3:
        raise InvalidCall
    kind, x, *opt = (1.0, *arguments) if len(arguments) == 1 else arguments
    if to_int(kind) not in (1, 2):
        raise WrongArgument("K must be 1 or 2")
    return _bessel_values(f"hankel{to_int(kind)}", alpha, to_floats(x), any(map(to_bool, opt)))


@builtin
def airy(first: Value, z: Floats | None = None, opt: bool = False) -> tuple[Floats, Floats]:
    """airy(Z), airy(K, Z, OPT): the Airy function Ai (K = 0), its derivative (1), Bi (2) or its derivative (3).

    With W = 2/3 * Z .* sqrt(Z), a true OPT multiplies Ai by exp(W) and Bi by exp(-abs(real(W))).

    >> disp(airy(0))
    0.3550
    """
    from scipy import special

    k, z = (0, to_floats(first)) if z is None else (to_int(first), z)
    if not 0 <= k <= 3:
        raise WrongArgument("K must be 0, 1, 2, or 3")
    values = special.airye(complex_if((z.real < 0) & (k < 2), z))[k] if opt else special.airy(z)[k]
    return values, np.where(np.isinf(values), OVERFLOW, 0.0)


@builtin
def ellipke(m: Floats, tol: float | None = None) -> tuple[Floats, Floats]:
    """[K, E] = ellipke(M): the complete elliptic integrals of the first and second kind. A tolerance is not needed.

    >> disp(ellipke(0.5))
    1.8541
    """
    from scipy import special

    if m.dtype.kind == "c":
        raise WrongArgument("M must be real")
    if (m > 1).any():
        raise WrongArgument("M must be <= 1")
    return special.ellipk(m), special.ellipe(m)


@builtin
def ellipj(u: Floats, m: Floats, tol: float | None = None) -> tuple[Floats, ...]:
    """[SN, CN, DN] = ellipj(U, M): Jacobi's elliptic functions, for 0 <= M <= 1. A column U and a row M give a table.

    >> disp(ellipj(0.5, 0.3))
    0.4742
    """
    from scipy import special

    m, u = _table_or_pairs("Invalid size combination for U and M", m.real, u)
    if ((m < 0) | (m > 1)).any():
        warn("ellipj: invalid M value, required value 0 <= M <= 1", "Octave:ellipj-invalid-m")
    s, c, d, _ = special.ellipj(u.real, m)
    if u.dtype.kind == "c":  # the addition theorem, with Jacobi's imaginary transformation
        s1, c1, d1, _ = special.ellipj(u.imag, 1 - m)
        scale = c1 * c1 + m * (s * s1) ** 2
        s, c, d = (
            (s * d1 + 1j * c * d * s1 * c1) / scale,
            (c * c1 - 1j * s * d * s1 * d1) / scale,
            (d * c1 * d1 - 1j * m * s * c * s1) / scale,
        )
    return s, c, d, np.zeros(u.shape)


@builtin
def expint(x: Floats) -> Floats:
    """expint(X): the exponential integral, of exp(-t) / t from X to infinity.

    >> disp(expint(1))
    0.2194
    """
    from scipy import special

    z = cast(x, DOUBLE)
    values = special.exp1(abs(z) if z.dtype.kind == "f" else z)
    if (on_cut := (z.imag == 0) & (z.real < 0)).any():
        values = np.where(on_cut, -special.expi(-z.real) - np.pi * 1j, values)
    return single_if_any(np.where(z == np.inf, 0, values), x)


@builtin
def sinint(x: Floats) -> Floats:
    """sinint(X): the sine integral, of sin(t) / t from 0 to X.

    >> disp(sinint(1))
    0.9461
    """
    from scipy import special

    return special.sici(x)[0]


@builtin
def cosint(x: Floats) -> Floats:
    """cosint(X): the cosine integral, of -cos(t) / t from X to infinity.

    >> disp(cosint(1))
    0.3374
    """
    from scipy import special

    on_cut = (x.imag == 0) & np.signbit(x.real)
    values = np.where(x == 0, -np.inf, special.sici(np.where(on_cut, -x, x))[1])
    if on_cut.any():
        values = as_complex(values)
        values.imag[on_cut] = np.copysign(np.pi, x.imag[on_cut])
    return values


def _legendre_orders(degree: int, x: Floats, normalized: bool) -> Floats:
    """A row for each order m, by recurrence on the degree. `normalized` scales by (-1)^m sqrt((n-m)! / (n+m)!)."""
    sine = np.sqrt(1 - x * x)
    last, before = np.zeros((degree + 1, x.size)), np.zeros((degree + 1, x.size))
    last[0] = 1
    for n in range(1, degree + 1):
        m = np.arange(n)[:, None]
        if normalized:
            back, divisor, diagonal = np.sqrt((n - 1) ** 2 - m * m), np.sqrt(n * n - m * m), np.sqrt(1 - 0.5 / n)
        else:
            back, divisor, diagonal = n + m - 1, n - m, 1 - 2 * n
        before[:n] = ((2 * n - 1) * x * last[:n] - back * before[:n]) / divisor
        before[n] = last[n - 1] * sine * diagonal
        last, before = before, last
    return last


@builtin
def legendre(n: Value, x: Floats, normalization: str = "unnorm") -> Floats:
    """legendre(N, X): the associated Legendre functions of degree N, with a row for each order from 0 to N.

    A third argument 'sch' gives Schmidt's semi-normalized functions, and 'norm' the fully normalized ones.

    >> disp(legendre(1, [0 0.6]))
            0   0.6000
      -1.0000  -0.8000
    """
    if not is_whole(n) or (degree := to_int(n)) < 0:
        raise WrongArgument("N must be a real non-negative integer")
    if x.dtype.kind == "c" or (abs(x) > 1).any():
        raise WrongArgument("X must be real-valued vector in the range -1 <= X <= 1")
    if normalization not in ("unnorm", "norm", "sch"):
        raise WrongArgument('NORMALIZATION option must be "unnorm", "norm", or "sch"')
    values = _legendre_orders(degree, cast(x, DOUBLE).ravel(order="F"), normalization != "unnorm")
    if normalization == "norm":
        values *= np.sqrt(degree + 0.5)
    elif normalization == "sch":
        values[1:] *= np.sqrt(2)
    return values if is_vector(x) else values.reshape((degree + 1, *x.shape), order="F")
