"""Integrals of functions. All but `quad` share the one method of `panels.py`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from octpy.library.algebra.operands import column, flat, floats, with_defaults
from octpy.library.arguments import InvalidCall, WrongArgument, option_pairs, to_bool, to_float
from octpy.library.maths.mapping import single_if_any
from octpy.library.numerics.objective import function_or_formula
from octpy.library.numerics.options import ROOT_EPS, given, named_setting
from octpy.library.numerics.panels import Limit, Tolerance, over_box
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import Floats, FunctionHandle, Result, Shape, Value, as_floats, numel, to_value

OPTIONS = {"abstol", "reltol", "waypoints", "arrayvalued", "vectorized"}
# These tune or watch the methods of Octave, and mean nothing to ours.
IDLE_OPTIONS = {"method", "singular", "maxintervalcount", "maxfunevals", "trace", "failureplot"}


class Sampled:
    """A user's function as an integrand, which gets a column of points for each variable."""

    def __init__(self, function: Value, extra: Sequence[Value] = ()) -> None:
        self.function, self.extra = function_or_formula(function, "x"), extra
        self.count = 0
        self.shape: Shape = (1, 1)

    def __call__(self, *points: Floats) -> Floats:
        return self._values(points[0].size, *(column(along.copy()) for along in points))

    def _values(self, count: int, *arguments: Value) -> Floats:
        self.count += count
        values = flat(self.function.call(1, *map(to_value, arguments), *self.extra))
        if values.size not in (1, count):
            raise WrongArgument("integrand function must return a value for each point; use .*, ./ and .^")
        return values if values.size == count else values.repeat(count)


class SampledByRow(Sampled):
    def __call__(self, *points: Floats) -> Floats:
        return self._values(points[0].size, points[0][None].copy())


class SampledByPoint(Sampled):
    """The function gets one point at a time, and may give an array."""

    def __call__(self, *points: Floats) -> Floats:
        self.count += points[0].size
        results = [
            as_floats(self.function.call(1, *map(to_value, point), *self.extra))
            for point in zip(*(along.tolist() for along in points))
        ]
        self.shape = results[0].shape
        return np.array([result.ravel(order="F") for result in results])


class SampledByLine(Sampled):
    """The function gets a column for x and scalars for the rest. The variables arrive reversed, as x is innermost."""

    def __call__(self, *points: Floats) -> Floats:
        x, others = points[-1], np.column_stack(points[-2::-1])
        changes = np.flatnonzero((others[1:] != others[:-1]).any(1)) + 1
        lines = pairwise([0, *changes.tolist(), x.size])
        return np.concatenate([self._values(j - i, x[i:j, None].copy(), *others[i].tolist()) for i, j in lines])


def _limit(limit: Value, may_vary: bool) -> Limit:
    if isinstance(limit, FunctionHandle) and may_vary:
        return Sampled(limit)
    if isinstance(limit, FunctionHandle) or numel(limit) != 1:
        raise WrongArgument("the limits of integration must be scalars")
    return lambda *outer: flat(limit)


def _path(a: Value, b: Value, stops: Value) -> list[Value]:
    """From a to b through the stops: in the order given if any is complex, and otherwise straight."""
    if not given(stops):
        return [a, b]
    ends, middle = np.concatenate([flat(a), flat(b)]), flat(stops)
    if ends.dtype.kind != "c" and middle.dtype.kind != "c":
        middle = np.sort(middle) if ends[0] < ends[1] else np.sort(middle)[::-1]
    return [a, *map(to_value, middle), b]


def _integral(name: str, f: Sampled, limits: Sequence[Value], tolerance: Tolerance, stops: Value = None) -> Result:
    """The value, its error and the number of points. The path of the first variable leads through `stops`."""
    path = [_limit(place, may_vary=False) for place in _path(limits[0], limits[1], stops)]
    inner = [_limit(limit, may_vary=True) for limit in limits[2:]]
    parts = [over_box(f, [*ends, *inner], tolerance) for ends in pairwise(path)]
    value, error = np.sum([part.values for part in parts], 0), sum(part.errors.item() for part in parts)
    if not all(part.converged for part in parts):
        message = f"{name}: Error tolerance not met.  Estimated error in the result is {error:.1e}"
        warn(message, f"Octave:{name}:warning-termination")
    value = value.astype(complex if value.dtype.kind == "c" else float).reshape(f.shape, order="F")
    numeric = [floats(limit) for limit in limits if not isinstance(limit, FunctionHandle)]
    return single_if_any(value, *numeric), error, f.count


def _with_options(name: str, function: Value, limits: Sequence[Value], options: Sequence[Value]) -> Result:
    chosen = dict(option_pairs(options))
    if unknown := chosen.keys() - OPTIONS - IDLE_OPTIONS:
        raise WrongArgument(f"unknown property '{unknown.pop()}'")
    tolerance = Tolerance(to_float(chosen.get("abstol", 1e-10)), to_float(chosen.get("reltol", 1e-6)))
    pointwise = to_bool(chosen.get("arrayvalued", False)) or not to_bool(chosen.get("vectorized", True))
    f = SampledByPoint(function) if pointwise else Sampled(function)
    return _integral(name, f, limits, tolerance, chosen.get("waypoints"))


def _tolerance(tol: Value, absolute: float = 1e-6, relative: float = 0.0, panels: int = 2) -> Tolerance:
    chosen = [] if tol is None else flat(tol).tolist()
    if len(chosen) > 2 or min(chosen, default=0) < 0:
        raise WrongArgument("TOL must be one or two non-negative numbers")
    absolute, relative = with_defaults(chosen, absolute, relative)
    return Tolerance(absolute, relative, panels)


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
    return _integral("quadcc", Sampled(function), (a, b), _tolerance(tol, *Tolerance()), singular)


@builtin
def quadl(function: Value, a: Value, b: Value, tol: Value = None, trace: Value = None, *extra: Value) -> Result:
    """[q, n] = quadl(f, a, b, tol, [], p1, ...): the integral of f(x, p1, ...), where f takes a vector of points.

    >> disp(quadl(@sin, 0, 1))
    0.4597
    """
    value, _, count = _integral("quadl", SampledByRow(function, extra), (a, b), _tolerance(tol))
    return value, count


@builtin
def quadv(function: Value, a: Value, b: Value, tol: Value = None, trace: Value = None, *extra: Value) -> Result:
    """[q, n] = quadv(f, a, b, tol, [], p1, ...): the integral of f(x, p1, ...), where f may give an array.

    >> disp(quadv(@(x) [x, x^2], 0, 1))
       0.5000   0.3333
    """
    value, _, count = _integral("quadv", SampledByPoint(function, extra), (a, b), _tolerance(tol))
    return value, count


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
    tol, extra = rest[count] if len(rest) > count else None, rest[count + 2 :]
    outermost_first = [limit for k in range(count - 2, -1, -2) for limit in rest[k : k + 2]]
    if any(isinstance(limit, FunctionHandle) for limit in outermost_first):
        raise WrongArgument("the limits of integration must be scalars; integral2 and integral3 take functions")
    return _integral(name, SampledByLine(function, extra), outermost_first, _tolerance(tol))[0]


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
        super().__init__({"absolute tolerance": ROOT_EPS, "relative tolerance": ROOT_EPS})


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

    f, defaults = function_or_formula(function, "x"), current().state(QuadOptions)
    absolute, relative, _ = _tolerance(tol, defaults["absolute tolerance"], defaults["relative tolerance"])
    stops = flat(singular) if given(singular) else None

    def integrand(x: float) -> float:
        y = f.call(1, x)
        if type(y) is float:
            return y
        if numel(y) != 1:
            raise WrongArgument(f"F must return a scalar, not {numel(y)} values")
        return flat(y).real.item()

    value, error, details, *failure = integrate.quad(
        integrand, a, b, full_output=1, epsabs=absolute, epsrel=relative, limit=200, points=stops
    )
    return value, float(bool(failure)), details["neval"], error
