"""Polynomials as vectors of coefficients, highest power first."""

from __future__ import annotations

from math import comb, perm

import numpy as np
from numpy import ndarray

from octpy.library.algebra.eigen import eigensystem, pencil_eigensystem
from octpy.library.algebra.factors import qr_factors
from octpy.library.algebra.operands import alike, column, flat, floats, identity, square, vector
from octpy.library.algebra.special import compan
from octpy.library.arguments import WrongArgument, is_vector, to_int
from octpy.library.maths.mapping import single_if_any
from octpy.library.numerics.filtering import filtered
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call, current
from octpy.runtime.lapack import adjoint, epsilon
from octpy.runtime.solving import inverse_and_rcond, left_divide
from octpy.runtime.warnings import warn
from octpy.values import BOOL, DOUBLE, Floats, Result, Value, as_floats, cast, dtype_of, empty, numel, simplify


def coefficients(p: Value, name: str = "P") -> Floats:
    return vector(floats(p), name, or_empty=True)


def trimmed(p: Floats) -> Floats:
    """Without leading zeros, unless there is nothing else."""
    return p[np.argmax(p != 0) :] if p.any() else p[-1:]


def _centred(x: Floats, mu: Value) -> Floats:
    if numel(mu) != 2:
        raise WrongArgument("MU must be a two-element vector")
    centre, scale = flat(mu)
    return single_if_any((x - centre) / scale, x)


@builtin
def polyval(p: Value, x: Value, s: Value = None, mu: Value = None, *, nargout: int) -> Result:
    """y = polyval(p, x), [y, dy] = polyval(p, x, S, mu): the polynomial p at each element of x.

    S and mu come from polyfit: S gives the standard error dy, and mu replaces x by (x - mu(1)) / mu(2).

    >> disp(polyval([1 2 3], [0 1 2]))
        3    6   11
    """
    if (
        (type(x) is float or type(x) is complex)
        and type(p) is ndarray
        and p.dtype is DOUBLE
        and p.shape == (1, p.size)
        and p.size
        and s is None
    ):
        total, *rest = p.ravel().tolist()
        for coefficient in rest:
            total = total * x + coefficient
        return total
    if numel(p) and not is_vector(floats(p)):
        raise WrongArgument("P must be a numeric floating point vector")
    p, x = alike(coefficients(p), floats(x))
    if mu is not None and numel(mu):
        x = _centred(x, mu)
    y = np.full_like(x, p[0] if p.size else 0)
    for coefficient in p[1:]:
        y *= x
        y += coefficient
    if nargout < 2:
        return y
    if not isinstance(s, dict) or not {"R", "normr", "df"} <= s.keys():
        raise WrongArgument("S input is required for the second output")
    leverage = left_divide(adjoint(as_floats(s["R"])), np.vander(x.ravel(order="F"), p.size).T)
    spread = np.sqrt(1 + (abs(leverage) ** 2).sum(0)) * flat(s["normr"]) / np.sqrt(flat(s["df"]))
    return y, spread.reshape(x.shape, order="F")


@builtin
def polyvalm(p: Value, x: Value) -> Value:
    """polyvalm(p, X): the polynomial p of the square matrix X, with matrix powers.

    >> disp(polyvalm([1 0 1], [1 2; 3 4]))
        8   10
       15   23
    """
    p, x = alike(coefficients(p, "C"), square(x, "X"))
    y = np.zeros_like(x)
    for coefficient in p:
        y = y @ x + coefficient * identity(x)
    return y


def _powers(x: Floats, count: int) -> Floats:
    """`np.vander`, but column by column, which is much quicker for many points."""
    powers = np.ones((x.size, count), x.dtype, "F")
    for k in range(count - 1, 0, -1):
        powers[:, k - 1] = powers[:, k] * x
    return powers


@builtin
def polyfit(x: Value, y: Value, n: Value, *, nargout: int) -> Result:
    """[p, S, mu] = polyfit(x, y, n): the polynomial of degree n that fits the points best in least squares.

    A logical n says which coefficients to fit. S holds the fitted values yf, the factor R, the covariance C, the
    degrees of freedom df and the residual's norm normr. With mu, the fit is in (x - mu(1)) / mu(2).

    >> fprintf('%.2f %.2f\\n', polyfit([1 2 3], [3 5 7], 1))
    2.00 1.00
    """
    x, y = floats(x), floats(y)
    if x.shape != y.shape and not (is_vector(x) and is_vector(y) and x.size == y.size):
        raise WrongArgument("X and Y must have the same number of points")
    if dtype_of(n) is not BOOL and (numel(n) != 1 or not (flat(n)[0] >= 0 and flat(n)[0] % 1 == 0)):
        raise WrongArgument("N must be a non-negative integer")
    used = flat(n) != 0 if dtype_of(n) is BOOL else np.ones(to_int(n) + 1, bool)
    points, targets = alike(x.ravel(order="F"), column(y))
    if (excess := used.sum() - x.size) > 0:
        warn("polyfit: degree of polynomial N is >= number of data points; solution is not unique")
        used[np.flatnonzero(used)[:excess]] = False
    mu = np.array([points.mean(), points.std(ddof=int(x.size > 1))]) if nargout > 2 else None
    powers = _powers(points if mu is None else _centred(points, mu), used.size)
    q, r, _ = qr_factors(powers[:, used], economy=True)
    p = np.zeros(used.size, points.dtype)
    p[used] = left_divide(r, adjoint(q) @ targets)[:, 0]
    if nargout < 2:
        return p
    fitted, root = powers @ p, inverse_and_rcond(r)[0]
    whole_r, covariance = np.zeros((2, len(r), used.size), r.dtype)
    whole_r[:, used], covariance[:, used] = r, root @ adjoint(root)
    powers[:, ~used] = 0
    details = {"yf": fitted.reshape(y.shape, order="F"), "X": powers, "R": whole_r, "C": covariance}
    details |= {"df": np.array(x.size - float(used.sum())), "normr": np.array(np.linalg.norm(fitted - targets[:, 0]))}
    return p, {name: simplify(value) for name, value in details.items()}, mu


def roots_of(p: Floats) -> Floats:
    """Leading zeros are dropped, and each trailing zero is an exact root at 0."""
    used = np.flatnonzero(p / abs(p).max()) if p.any() else np.array([p.size - 1])
    core = p[used[0] : used[-1] + 1]
    found = eigensystem(compan(core[None]))[0] if core.size > 1 else p[:0]
    return np.concatenate([found, np.zeros(p.size - 1 - used[-1], p.dtype)])


@builtin
def roots(p: Value) -> Value:
    """roots(p): the zeros of the polynomial p, as a column.

    >> disp(mat2str(roots([1 -3 2])', 4))
    [2 1]
    """
    p = coefficients(p, "C")
    if not np.isfinite(p).all():
        raise WrongArgument("inputs must not contain Inf or NaN")
    return column(cast(roots_of(p), DOUBLE)) if p.any() else empty()


@builtin
def poly(x: Value) -> Value:
    """poly(r), poly(A): the polynomial whose roots are r, or the characteristic polynomial of a square matrix.

    >> disp(poly([1 2]))
       1  -3   2
    """
    x = floats(x)
    if x.size and not is_vector(x) and x.shape != (len(x), len(x)):
        raise WrongArgument("input matrix must be square")
    zeros = x.ravel() if is_vector(x) or not x.size else eigensystem(x)[0]
    return cast(np.atleast_1d(np.poly(zeros)), DOUBLE)


def _derivative(p: Floats) -> Floats:
    return p[:-1] * np.arange(p.size - 1, 0, -1, dtype=p.real.dtype) if p.size > 1 else np.zeros_like(p)


@builtin
def polyder(p: Value, q: Value = None, *, nargout: int) -> Result:
    """polyder(p), polyder(p, q), [n, d] = polyder(p, q): the derivative of p, of p times q, or n / d of p over q.

    >> disp(polyder([1 2 3]))
       2   2
    """
    if q is None:
        return _derivative(coefficients(p))
    p, q = alike(coefficients(p), coefficients(q, "Q"))
    if not p.size or not q.size:
        raise WrongArgument("argument must be a vector")
    if nargout < 2:
        return _derivative(np.convolve(p, q))
    top = trimmed(np.polysub(np.convolve(_derivative(p), q), np.convolve(p, _derivative(q))))
    bottom = trimmed(np.convolve(q, q))
    common = _common_divisor(top, bottom, epsilon(top) ** 0.5)
    top, bottom = (trimmed(_divided(part, common)[0]) for part in (top, bottom))
    return top / bottom[0], bottom / bottom[0]


@builtin
def polyint(p: Value, k: Value = 0.0) -> Value:
    """polyint(p, k): the integral of the polynomial p, with the constant term k.

    >> disp(polyint([3 2 1]))
       1   1   1   0
    """
    if numel(k) != 1:
        raise WrongArgument("the constant of integration must be a scalar")
    p, k = alike(coefficients(p), flat(k))
    return np.concatenate([p / np.arange(p.size, 0, -1, dtype=p.real.dtype), k]) if p.size else empty()


@builtin
def polyreduce(p: Value) -> Value:
    """polyreduce(p): the polynomial without leading zeros.

    >> disp(polyreduce([0 0 1 2]))
       1   2
    """
    kept = trimmed(vector(floats(p), "C"))
    return kept if len(floats(p)) == 1 else column(kept)


@builtin
def polyaffine(p: Value, mu: Value) -> Value:
    """polyaffine(p, mu): the polynomial q for which q(x) is p((x - mu(1)) / mu(2)).

    >> disp(polyaffine([1 0 0], [1 1]))
       1  -2   1
    """
    if numel(mu) != 2:
        raise WrongArgument("MU must be a two-element vector")
    (centre, scale), terms = flat(mu), coefficients(p, "F")
    composed = terms[:1]
    for coefficient in terms[1:]:
        composed = np.polyadd(np.convolve(composed, [1 / scale, -centre / scale]), [coefficient])
    return single_if_any(composed, terms, flat(mu))


@builtin
def polyout(p: Value, variable: str = "s", *, nargout: int) -> Result:
    """polyout(p, name): print a polynomial in a variable of this name, or give that text as an output.

    >> polyout([1 -2 3], 'x')
    1*x^2 - 2*x^1 + 3
    """
    terms, text = coefficients(p, "C").tolist(), ""
    for k, term in enumerate(terms):
        if k:
            text += " - " if term.real < 0 else " + "
            term = -term if term.real < 0 else term
        text += call("num2str", term if term.imag else term.real, 5.0)
        if power := len(terms) - 1 - k:
            text += f"*{variable}^{power}"
    if nargout:
        return text
    current().console.out.write(f"{text}\n")
    return None


def _divided(y: Floats, a: Floats) -> tuple[Floats, Floats]:
    """The quotient, and the remainder at the length of y."""
    count = y.size - a.size + 1
    if count < 1:
        return np.zeros(1, y.dtype), y
    quotient = filtered(y, a, np.eye(1, count, dtype=y.dtype)[0])
    remainder = y - np.convolve(a, quotient)
    remainder[:count] = 0
    return quotient, remainder


@builtin
def deconv(y: Value, a: Value) -> Result:
    """[q, r] = deconv(y, a): the quotient and remainder of polynomial division, so that y is conv(a, q) + r.

    >> disp(deconv([1 5 6], [1 2]))
       1   3
    """
    y, a = alike(floats(y), floats(a))
    if not (is_vector(y) and is_vector(a)):
        raise WrongArgument("Y and A must be vectors")
    if not a.size or not a.flat[0]:
        raise WrongArgument("the first element of A must be nonzero")
    quotient, remainder = _divided(y.ravel(), a.ravel())
    return quotient if len(y) == 1 else column(quotient), remainder.reshape(y.shape)


def _common_divisor(a: Floats, b: Floats, tol: float) -> Floats:
    a, b = trimmed(a), trimmed(b)
    while b.any():
        b = b / b[0]
        remainder = _divided(a, b)[1]
        large = np.flatnonzero(abs(remainder) > tol)
        a, b = b, remainder[large[0] :] if large.size else remainder[:0]
    return a / a[0]


@builtin
def polygcd(a: Value, b: Value, tol: float | None = None) -> Value:
    """polygcd(a, b, tol): the greatest common divisor of two polynomials, where remainders below tol count as zero.

    >> disp(mat2str(polygcd(poly([1 2]), poly([2 3])), 4))
    [1 -2]
    """
    a, b = alike(coefficients(a, "B"), coefficients(b, "A"))
    return _common_divisor(a, b, epsilon(a) ** 0.5 if tol is None else tol)


@builtin
def polyeig(first: Value, *rest: Value, nargout: int) -> Result:
    """z = polyeig(C0, C1, ...), [V, z] = polyeig(...): the solutions of (C0 + z * C1 + z^2 * C2 + ...) * v = 0.

    >> disp(mat2str(sort(polyeig(2, -3, 1))', 4))
    [1 2]
    """
    terms = alike(*(square(term, "each coefficient") for term in (first, *rest)))
    if len({term.shape for term in terms}) > 1:
        raise WrongArgument("coefficients must have the same dimensions")
    n = len(terms[0])
    if not rest or not n:
        return empty(), empty()
    order = n * (len(terms) - 1)
    a, b = np.eye(order, k=n, dtype=terms[0].dtype), identity(terms[0], order)
    a[-n:], b[-n:, -n:] = -np.hstack(terms[:-1]), terms[-1]
    values, vectors, _ = pencil_eigensystem(a, b, right=nargout > 1)
    return (vectors[:n] / np.linalg.norm(vectors[:n], axis=0), column(values)) if nargout > 1 else column(values)


@builtin
def padecoef(delay: float, n: int = 1) -> Result:
    """[num, den] = padecoef(T, n): the Pade approximation of order n to the delay exp(-T * s).

    >> [num, den] = padecoef(1, 2); disp(den)
        1    6   12
    """
    if delay < 0 or n < 0:
        raise WrongArgument(f"{'T' if delay < 0 else 'N'} must be a non-negative scalar")
    powers = np.arange(n, -1, -1)
    weights = np.array([comb(n, k) * perm(n + k, k) for k in range(n + 1)], float)
    return weights * (-delay) ** powers, weights * delay**powers
