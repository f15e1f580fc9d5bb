"""Integrals of functions.

SciPy's integrators call a function with one point at a time, so all but `quad` share an adaptive Gauss rule that
passes whole vectors, as Octave's do.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from octpy.library.algebra.operands import column, flat, in_precision_of, numbers, with_defaults
from octpy.library.arguments import InvalidCall, WrongArgument, option_pairs, to_bool, to_float, to_function
from octpy.library.numerics.options import named_setting
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import Floats, FunctionHandle, Result, Shape, Value, as_floats, numel, simplify, to_value

Integrand = Callable[[Floats], Floats]  # from points to a row of values for each
COARSE, FINE, MOST_PANELS, MOST_HALVINGS = 8, 15, 2000, 60
MARGIN = 50  # next to a singularity, the error is larger than it seems


class Tolerance(NamedTuple):
    absolute: float = 1e-10
    relative: float = 1e-6
    panels: int = 8  # how many to start with


class Estimate(NamedTuple):
    value: Floats
    error: float
    converged: bool


def _gauss(order: int) -> tuple[Floats, Floats]:
    """Nodes and weights in extended precision, so that an integral that is a whole number prints as one."""
    x: Floats = np.polynomial.legendre.leggauss(order)[0].astype(np.longdouble)
    for _ in range(2):  # Newton's method on Legendre's polynomial
        lower, value = np.ones_like(x), x
        for k in range(1, order):
            lower, value = value, ((2 * k + 1) * x * value - k * lower) / (k + 1)
        slope = order * (lower - x * value) / (1 - x * x)
        x = x - value / slope
    return x, 2 / ((1 - x * x) * slope**2)


@cache
def _rule() -> tuple[Floats, Floats]:
    """The nodes of two Gauss rules on (0, 1), with the weights of the finer and of their difference."""
    (x, w), (y, v) = _gauss(FINE), _gauss(COARSE)
    return (np.concatenate([x, y]) + 1) / 2, np.array([[*w, *0 * v], [*w, *-v]]) / 2


def _stretched(t: Floats, a: Value, b: Value) -> tuple[Floats, Floats]:
    """A map from (0, 1) to (a, b), and its slope. It is flat at both ends, which weakens singularities there."""
    u, rest, slope = t * t * (3 - 2 * t), (1 - t) ** 2 * (1 + 2 * t), 6 * t * (1 - t)
    endless_a, endless_b = np.isinf(a), np.isinf(b)
    if not (endless_a.any() or endless_b.any()):
        return np.where(t < 0.5, a + (b - a) * u, b - (b - a) * rest), slope * (b - a)
    start, end = np.where(endless_a, np.where(endless_b, 0, b), a), np.where(endless_b, np.where(endless_a, 0, a), b)
    down, up = endless_a * np.sign(a), endless_b * np.sign(b)
    x = start + (end - start) * u + down * rest / u + up * u / rest
    return x, slope * (end - start - down / u**2 + up / rest**2)


def _adaptive(f: Integrand, tolerance: Tolerance) -> Estimate:
    """The integral over (0, 1), halving the panels whose error is more than their share."""
    (nodes, weights), panels = _rule(), tolerance.panels
    starts, width, done, done_error = np.arange(panels) / panels, 1 / panels, 0.0, 0.0
    for _ in range(MOST_HALVINGS):
        values = f((starts[:, None] + width * nodes).ravel()).reshape(starts.size, nodes.size, -1)
        areas, errors = (weights @ values * width).swapaxes(0, 1)
        errors = abs(errors).max(1, initial=0)
        value, error = done + areas.sum(0), done_error + errors.sum()
        size = abs(value).max(initial=0)
        allowed = max(tolerance.absolute, max(tolerance.relative, 1e-14) * size)
        aim = max(allowed / MARGIN, 1e-15 * size)
        if not error > aim or starts.size > MOST_PANELS:
            break
        good = errors <= aim * width
        done, done_error = done + areas[good].sum(0), done_error + errors[good].sum()
        width /= 2
        starts = np.concatenate([starts[~good], starts[~good] + width])
        if not starts.size:
            break
    return Estimate(value, error, error <= allowed)


def _over_box(f: Callable[..., Floats], limits: Sequence[Value], tolerance: Tolerance, *outer: Floats) -> Estimate:
    """The integral over the remaining variables, for each of the points `outer` of the earlier ones."""
    a, b = (_limit(limit, outer) for limit in limits[:2])
    count, converged = outer[0].size if outer else 1, True

    def inner(t: Floats) -> Floats:
        nonlocal converged
        x, slope = (np.broadcast_to(part, (t.size, count)) for part in _stretched(column(t), a, b))
        points = (*(np.tile(earlier, t.size) for earlier in outer), _rounded(x).ravel())
        if limits[2:]:
            values, _, inner_converged = _over_box(f, limits[2:], tolerance, *points)
            converged &= inner_converged
        else:
            values = f(*points)
        return values.reshape(t.size, -1) * slope

    value, error, outer_converged = _adaptive(inner, tolerance._replace(panels=2) if outer or limits[2:] else tolerance)
    return Estimate(value, error, converged and outer_converged)


def _rounded(x: Floats) -> Floats:
    return x.astype(complex if x.dtype.kind == "c" else float)


def _limit(limit: Value, outer: Sequence[Floats]) -> Floats:
    if isinstance(limit, FunctionHandle) and outer:
        return flat(limit.call(1, *map(column, outer)))
    if isinstance(limit, FunctionHandle) or numel(limit) != 1:
        raise WrongArgument("the limits of integration must be scalars")
    return flat(limit) + np.zeros(1)


class Sampled:
    """A user's function as an integrand. It gets whole vectors for the first `vectorised` of its variables."""

    def __init__(self, function: Value, vectorised: int = 3, extra: Sequence[Value] = ()) -> None:
        if isinstance(function, str) and not function.isidentifier() and not function.startswith("@"):
            function = f"@(x) {function}"
        self.function, self.vectorised, self.extra = to_function(function), vectorised, extra
        self.count = 0
        self.shape: Shape = (1, 1)

    def __call__(self, *points: Floats) -> Floats:
        self.count += points[0].size
        if self.vectorised >= len(points):
            return self._on_vectors(points[0].size, *(column(along.copy()) for along in points))
        if self.vectorised:
            return self._by_groups(points[0], np.column_stack(points[1:]))
        results = [as_floats(self.function.call(1, *map(to_value, point), *self.extra)) for point in zip(*points)]
        self.shape = results[0].shape
        return np.array([result.ravel(order="F") for result in results])

    def _on_vectors(self, count: int, *arguments: Value) -> Floats:
        values = flat(self.function.call(1, *map(to_value, arguments), *self.extra))
        if values.size not in (1, count):
            raise WrongArgument("integrand function must return a value for each point; use .*, ./ and .^")
        return np.broadcast_to(values, count)

    def _by_groups(self, first: Floats, others: Floats) -> Floats:
        distinct, groups = np.unique(others, axis=0, return_inverse=True)
        order = np.argsort(groups.ravel(), kind="stable")
        runs = np.split(first[order], np.cumsum(np.bincount(groups.ravel()))[:-1])
        values = np.concatenate([self._on_vectors(run.size, column(run), *point) for run, point in zip(runs, distinct)])
        return values[np.argsort(order)]


def _integral(name: str, f: Sampled, limits: Sequence[Value], tolerance: Tolerance, stops: Value = None) -> Result:
    """The value, its error and the number of points. The path of the first variable leads through `stops`."""
    path = list(limits[:2])
    if stops is not None and numel(stops):
        ends, middle = np.concatenate([flat(end) for end in path]), flat(stops)
        if "c" not in (ends.dtype.kind, middle.dtype.kind):
            middle = np.sort(middle)[:: 1 if ends[0] < ends[1] else -1]
        path[1:1] = map(to_value, middle)
    parts = [_over_box(f, [*ends, *limits[2:]], tolerance) for ends in pairwise(path)]
    value, error = sum(part.value for part in parts), sum(part.error for part in parts)
    if not all(part.converged for part in parts):
        warn(
            f"{name}: Error tolerance not met.  Estimated error in the result is {error:.1e}",
            f"Octave:{name}:warning-termination",
        )
    numeric = [numbers(limit) for limit in limits if not isinstance(limit, FunctionHandle)]
    return in_precision_of(_rounded(np.reshape(value, f.shape, order="F")), *numeric), float(error), f.count


def _with_options(name: str, function: Value, limits: Sequence[Value], options: Sequence[Value]) -> Result:
    given = dict(option_pairs(options))
    known = {"abstol", "reltol", "waypoints", "arrayvalued", "vectorized", "method", "singular", "maxintervalcount"}
    if unknown := given.keys() - known - {"trace", "failureplot", "maxfunevals"}:
        raise WrongArgument(f"unknown property '{unknown.pop()}'")
    tolerance = Tolerance(to_float(given.get("abstol", 1e-10)), to_float(given.get("reltol", 1e-6)))
    pointwise = to_bool(given.get("arrayvalued", False)) or not to_bool(given.get("vectorized", True))
    return _integral(name, Sampled(function, 0 if pointwise else 3), limits, tolerance, given.get("waypoints"))


def _tolerance(tol: Value, absolute: float, relative: float) -> Tolerance:
    given = [] if tol is None else flat(tol).tolist()
    if len(given) > 2 or min(given, default=0) < 0:
        raise WrongArgument("TOL must be one or two non-negative numbers")
    absolute, relative = with_defaults(given, absolute, relative)
    return Tolerance(absolute, relative, panels=2)


@builtin
def integral(function: Value, a: Value, b: Value, *options: Value) -> Result:
    """[q, err] = integral(f, a, b, name, value, ...): the integral of f from a to b, which may be infinite or complex.

    f takes a vector of points. The options are 'AbsTol' (1e-10), 'RelTol' (1e-6), 'Waypoints' to pass through, and
    'ArrayValued' for an f that takes one point and gives an array.

    >> disp(integral(@(x) exp(-x .^ 2), -Inf, Inf))
    1.7725
    """
    return _with_options("integral", function, (a, b), options)[:2]


@builtin
def quadgk(function: Value, a: Value, b: Value, *options: Value) -> Result:
    """[q, err] = quadgk(f, a, b, abstol), quadgk(f, a, b, name, value, ...): the same as integral.

    >> disp(mat2str(quadgk(@(x) 1 ./ sqrt(x), 0, 1), 4))
    2
    """
    if options and not isinstance(options[0], str):
        options = ("abstol", options[0]) if numel(options[0]) else ()
    return _with_options("quadgk", function, (a, b), options)[:2]


@builtin
def quadcc(function: Value, a: Value, b: Value, tol: Value = None, singular: Value = None) -> Result:
    """[q, err, n] = quadcc(f, a, b, [abstol reltol], singular): integral, with the points where f is singular.

    >> disp(mat2str(quadcc(@(x) abs(x), -1, 2, [], 0), 4))
    2.5
    """
    return _integral("quadcc", Sampled(function), (a, b), _tolerance(tol, 1e-10, 1e-6)._replace(panels=8), singular)


@builtin
def quadl(function: Value, a: Value, b: Value, tol: Value = None, trace: Value = None, *extra: Value) -> Result:
    """[q, n] = quadl(f, a, b, tol, trace, p1, ...): the integral of f(x, p1, ...), where f takes a vector of points.

    >> disp(quadl(@sin, 0, 1))
    0.4597
    """
    return _integral("quadl", Sampled(function, 1, extra), (a, b), _tolerance(tol, 1e-6, 0))[::2]


@builtin
def quadv(function: Value, a: Value, b: Value, tol: Value = None, trace: Value = None, *extra: Value) -> Result:
    """[q, n] = quadv(f, a, b, tol, trace, p1, ...): the integral of f(x, p1, ...), where f may give an array.

    >> disp(quadv(@(x) [x, x^2], 0, 1))
       0.5000   0.3333
    """
    return _integral("quadv", Sampled(function, 0, extra), (a, b), _tolerance(tol, 1e-6, 0))[::2]


@builtin("integral2", "quad2d")
def integral2(function: Value, xa: Value, xb: Value, ya: Value, yb: Value, *options: Value) -> Result:
    """[q, err] = integral2(f, xa, xb, ya, yb, name, value, ...): the integral of f(x, y); quad2d is the same.

    ya and yb may be functions of x. The options are 'AbsTol', 'RelTol' and 'Vectorized'.

    >> disp(mat2str(integral2(@(x, y) x .* y, 0, 1, 0, @(x) x), 4))
    0.125
    """
    return _with_options("integral2", function, (xa, xb, ya, yb), options)


@builtin
def integral3(function: Value, *rest: Value) -> Value:
    """integral3(f, xa, xb, ya, yb, za, zb, name, value, ...): integral2 for f(x, y, z); za and zb may take x and y.

    >> disp(mat2str(integral3(@(x, y, z) x .* y .* z, 0, 1, 0, 1, 0, 1), 4))
    0.125
    """
    if len(rest) < 6:
        raise InvalidCall
    return _with_options("integral3", function, rest[:6], rest[6:])[0]


def _iterated(name: str, function: Value, rest: Sequence[Value], count: int) -> Value:
    if len(rest) < count:
        raise InvalidCall
    tolerance = _tolerance(rest[count] if rest[count:] else None, 1e-6, 0)
    f = Sampled(function, 1, rest[count + 2 :])
    return _integral(name, f, rest[:count], tolerance)[0]


@builtin
def dblquad(function: Value, *rest: Value) -> Value:
    """dblquad(f, xa, xb, ya, yb, tol, [], p1, ...): the integral of f(x, y, p1, ...), for a vector x and a scalar y.

    >> disp(mat2str(dblquad(@(x, y) x * y, 0, 1, 0, 1), 4))
    0.25
    """
    return _iterated("dblquad", function, rest, 4)


@builtin
def triplequad(function: Value, *rest: Value) -> Value:
    """triplequad(f, xa, xb, ya, yb, za, zb, tol, [], p1, ...): dblquad for f(x, y, z, p1, ...).

    >> disp(mat2str(triplequad(@(x, y, z) x + y * z, 0, 1, 0, 1, 0, 1), 4))
    0.75
    """
    return _iterated("triplequad", function, rest, 6)


class QuadOptions(dict[str, Value]):
    def __init__(self) -> None:
        super().__init__({"absolute tolerance": 2.0**-26, "relative tolerance": 2.0**-26})


@builtin
def quad_options(name: str | None = None, value: Value = None) -> Result:
    """quad_options(name), quad_options(name, value): the 'absolute tolerance' or 'relative tolerance' of quad.

    >> disp(quad_options('relative tolerance'))
    1.4901e-08
    """
    return named_setting("Quad", current().state(QuadOptions), name, value)


@builtin
def quad(function: Value, a: float, b: float, tol: Value = None, singular: Value = None) -> Result:
    """[q, ier, n, err] = quad(f, a, b, [abstol reltol], singular): the integral of f, which takes one real point.

    ier is 0 if the tolerance was met, and n counts the calls of f.

    >> disp(quad(@(x) x^2, 0, 1))
    0.3333
    """
    from scipy import integrate

    f, (absolute, relative, _) = Sampled(function).function, _tolerance(tol, *current().state(QuadOptions).values())
    stops = flat(singular) if singular is not None and numel(singular) else None

    def integrand(x: float) -> float:
        y = f.call(1, x)
        return y if type(y) is float else to_float(simplify(as_floats(y).real))

    value, error, details, *failure = integrate.quad(
        integrand, a, b, full_output=1, epsabs=absolute, epsrel=relative, limit=200, points=stops
    )
    return value, float(bool(failure)), details["neval"], error
