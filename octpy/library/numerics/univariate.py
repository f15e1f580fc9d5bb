"""Zeros and minima of functions of one variable. They take Octave's steps, so they stop at the digits it prints."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from octpy.library.algebra.operands import flat
from octpy.library.arguments import InvalidCall, WrongArgument, to_float
from octpy.library.numerics.objective import Objective, say, unpack_problem
from octpy.library.numerics.options import Settings
from octpy.library.registry import builtin
from octpy.runtime.lapack import epsilon
from octpy.values import Floats, OctaveError, Result, Value

Point = tuple[Any, Any]  # x and f(x), as NumPy numbers
SEARCH_OFFSETS = (-0.01, 0.025, -0.05, 0.1, -0.25, 0.5, -1, 2.5, -5, 10, -50, 100, -500, 1000)
GOLDEN = (3 - math.sqrt(5)) / 2
CONVERGED, AT_LIMIT, INTERRUPTED, AT_POLE = 1, 0, -1, -5  # the values of `info`
FZERO_ENDINGS = {
    CONVERGED: "Algorithm converged.",
    AT_LIMIT: "Maximum number of iterations or function evaluations reached.",
    INTERRUPTED: "Algorithm has been terminated by user.",
    AT_POLE: "Algorithm seemingly converged to a singular point.",
}
FMINBND_ENDINGS = {
    CONVERGED: "Optimization terminated:\n"
    " the current x satisfies the termination criteria using OPTIONS.TolX of {tolerance:e}\n\n",
    AT_LIMIT: "Exiting: Maximum number of iterations has been exceeded\n"
    "         - increase MaxIter option.\n         Current function value: {value:.6f}\n\n",
    INTERRUPTED: "Exiting: Optimization was stopped by the output function\n\n",
}


class Bracket:
    """An interval over which f changes sign, narrowed by the method of Alefeld, Potra and Shi (1995)."""

    def __init__(self, f: Callable[[Any], Any], low: Point, high: Point, tolerance: float) -> None:
        self.f, self.low, self.high, self.tolerance = f, low, high, tolerance
        self.dropped: list[Point] = []
        self.precision = epsilon(np.asarray(low[0] + low[1]))

    @property
    def width(self) -> Any:
        return self.high[0] - self.low[0]

    @property
    def best(self) -> Point:
        return self.low if abs(self.low[1]) < abs(self.high[1]) else self.high

    def _resolution(self) -> Any:
        return 2 * abs(self.best[0]) * self.precision + self.tolerance

    def narrow(self) -> Iterator[Point]:
        """Evaluate f until the interval is small enough, yielding each new point."""
        for guess in self._guesses():
            if not self.width > 2 * self._resolution():
                return
            margin = 1.4 * self._resolution()
            if self.width <= 2 * margin or math.isnan(guess):
                guess = self._middle()
            else:
                guess = max(self.low[0] + margin, min(self.high[0] - margin, guess))
            point = (guess, self.f(guess))
            if math.isnan(point[1]):
                raise OctaveError("fzero: zero point is not bracketed", "Octave:fzero:bracket")
            if point[1] == 0:
                self.low = self.high = point
            elif np.sign(point[1]) == np.sign(self.low[1]):
                self.dropped, self.low = [self.low, *self.dropped[:1]], point
            else:
                self.dropped, self.high = [self.high, *self.dropped[:1]], point
            yield point

    def _guesses(self) -> Iterator[Any]:
        width = self.width
        balanced = 1e-3 <= abs(self.low[1] / self.high[1]) <= 1e3
        yield self._secant(1) if balanced else self._middle()
        while True:
            if self.width > width / 2:
                yield self._middle()
            width = self.width
            yield self._interpolated(2)
            yield self._interpolated(3)
            doubled = self._secant(2)
            yield doubled if abs(doubled - self.best[0]) <= self.width / 2 else self._middle()

    def _middle(self) -> Any:
        return (self.low[0] + self.high[0]) / 2

    def _secant(self, stretch: int) -> Any:
        return self.best[0] - stretch * self.width / (self.high[1] - self.low[1]) * self.best[1]

    def _interpolated(self, newton_steps: int) -> Any:
        """The zero of the inverse cubic through four points, or else of the parabola through three."""
        points = [self.low, self.high, *self.dropped]
        if len({y for _, y in points}) == 4:
            xs, ys = (list(part) for part in zip(*points))
            for gap in (1, 2, 3):  # Neville's scheme
                xs = [x + (x - after) * y / (far - y) for x, after, y, far in zip(xs, xs[1:], ys, ys[gap:])]
            if self.low[0] <= xs[0] <= self.high[0]:
                return xs[0]
        if len(points) < 3:
            return self._secant(1)
        (a, fa), (b, fb), (d, fd) = points[:3]
        slope = (fb - fa) / (b - a)
        bend = ((fd - fb) / (d - b) - slope) / (d - a)
        x = a - fa / slope
        for _ in range(newton_steps if bend else 0):
            x -= (fa + (slope + bend * (x - b)) * (x - a)) / (slope + bend * (2 * x - a - b))
        return x


def _first_bracket(objective: Objective, start: Floats, tracing: bool) -> list[Point]:
    """The interval given, or one from the point given to the first place tried where f has the other sign."""
    if not start.size:
        raise WrongArgument("X0 must be a point or an interval")
    a, fa = start[0], objective.scalar(start[0])
    base = a if abs(a) >= 1e-3 else start.dtype.type(-0.1 if a < 0 else 0.1)
    searching = start.size == 1
    candidates = [base + base * offset for offset in SEARCH_OFFSETS] if searching else [start[1]]

    def trace(b: Any, fb: Any, how: str) -> None:
        if tracing and searching:
            say(f"{objective.count:5d} {a:14.6g} {fa:13.6g} {b:13.6g} {fb:13.6g}   {how}\n")

    if tracing and searching:
        say(f"\nSearch for an interval around {a:g} containing a sign change:\n")
        say(" Fcn-count    a          f(a)             b          f(b)        Procedure\n")
    trace(a, fa, "initial interval")
    for b in candidates:
        fb = objective.scalar(b)
        trace(b, fb, "search")
        if np.sign(fa) * np.sign(fb) <= 0:
            return sorted([(a, fa), (b, fb)])
    raise OctaveError("fzero: not a valid initial bracketing", "Octave:fzero:bracket")


def _outcome(objective: Objective, point: Point, iterations: int) -> int:
    """Why the search must stop after this iteration; CONVERGED if it may run to its end."""
    progress = {"funccount": objective.count, "fval": point[1], "iteration": iterations}
    if iterations and objective.stopped_by_user(point[0], "iter", **progress):
        return INTERRUPTED
    return AT_LIMIT if objective.settings.is_spent(iterations, objective.count) else CONVERGED


@builtin
def fzero(function: Value, x0: Value = None, options: Value = None) -> Result:
    """[x, fval, info, output] = fzero(f, x0, options): where f changes sign, in the interval x0 or near the point x0.

    The options are TolX, MaxIter, MaxFunEvals, Display, FunValCheck and OutputFcn. info is 1 at a zero, 0 at a
    limit, -1 if OutputFcn stopped the search, and -5 at what seems to be a pole.

    >> disp(fzero(@cos, [0 3]))
    1.5708
    """
    if x0 is None:
        if not isinstance(function, dict):
            raise InvalidCall
        function, x0, options = unpack_problem("fzero", function)
    settings = Settings("fzero", options)
    objective, display = Objective("fzero", function, settings), settings.word("Display")
    low, high = _first_bracket(objective, flat(x0).real, tracing=display == "iter")
    bracket, last = Bracket(objective.scalar, low, high, settings.number("TolX")), high
    first_slope = (high[1] - low[1]) / (high[0] - low[0])
    if not low[1] or not high[1]:
        last = bracket.low = bracket.high = bracket.best
    if display == "iter":
        say(f"\nSearch for a zero in the interval [{low[0]:g}, {high[0]:g}]:\n")
        say(" Fcn-count    x          f(x)             Procedure\n")
        say(f"{objective.count:5d} {bracket.best[0]:14.6g} {bracket.best[1]:13.6g}        initial\n")
    iterations, info = 0, CONVERGED
    for iterations, last in enumerate(bracket.narrow(), 1):
        if display == "iter":
            say(f"{objective.count:5d} {last[0]:14.6g} {last[1]:13.6g}        interpolation\n")
        if (info := _outcome(objective, last, iterations)) != CONVERGED:
            break
    low, high = bracket.low, bracket.high
    steepest = max(1e6, 0.5 / (bracket.precision + bracket.tolerance))
    if info == CONVERGED and bracket.width and abs((high[1] - low[1]) / bracket.width / first_slope) > steepest:
        info = AT_POLE
    if display in ("iter", "final") or (display == "notify" and info != CONVERGED):
        say(f"\n{FZERO_ENDINGS[info]}\n\n")
    report: dict[str, Value] = {"iterations": float(iterations), "funcCount": float(objective.count)}
    report["algorithm"] = "bisection, interpolation"
    report["bracketx"], report["brackety"] = (np.array([ends]) for ends in zip(low, high))
    return *last, info, report


def _brent(f: Callable[[Any], Any], ends: list[Any], tol_x: float) -> Iterator[tuple[Point, Point, str]]:
    """Brent's minimisation. It narrows `ends` in place, and yields the best point, the newest and how it was chosen."""
    x = ends[0] + GOLDEN * (ends[1] - ends[0])
    best = second = third = (x, f(x))
    step = earlier_step = 0.0
    yield best, best, "initial"
    while True:
        (a, b), (x, fx) = ends, best
        middle, tol = (a + b) / 2, 2 * epsilon(np.asarray(x)) * abs(x) + tol_x / 3
        if not abs(x - middle) > 2 * tol - (b - a) / 2:
            return
        r, q = (x - second[0]) * (fx - third[1]), (x - third[0]) * (fx - second[1])
        vertex = ((x - third[0]) * q - (x - second[0]) * r) / (2 * (r - q))
        if abs(earlier_step) > tol and abs(vertex) < abs(earlier_step) / 2 and a < x + vertex < b:
            earlier_step, step, how = step, vertex, "parabolic"
            if min(x + step - a, b - x - step) < 2 * tol:
                step = math.copysign(tol, middle - x)
        else:
            earlier_step = (a if x >= middle else b) - x
            step, how = GOLDEN * earlier_step, "golden"
        u = x + math.copysign(max(abs(step), tol), step)
        new = (u, f(u))
        if new[1] < fx:
            ends[:] = (a, x) if u < x else (x, b)
            best, second, third = new, best, second
        else:
            ends[:] = (u, b) if u < x else (a, u)
            if new[1] <= second[1] or second[0] == x:
                second, third = new, second
            elif new[1] <= third[1] or third[0] in (x, second[0]):
                third = new
        yield best, new, how


@builtin
def fminbnd(function: Value, a: Value, b: Value, options: Value = None) -> Result:
    """[x, fval, info, output] = fminbnd(f, a, b, options): a local minimum of f between a and b.

    The options are those of fzero. info is 1 if the search converged, 0 at a limit, and -1 if OutputFcn stopped it.

    >> disp(fminbnd(@cos, 0, 5))
    3.1416
    """
    if to_float(a) > to_float(b):
        raise OctaveError("fminbnd: the lower bound cannot be greater than the upper one", "Octave:invalid-input-arg")
    settings, ends = Settings("fminbnd", options), [flat(a)[0], flat(b)[0]]
    objective, display, rows = Objective("fminbnd", function, settings), settings.word("Display"), []
    for iterations, (best, new, how) in enumerate(_brent(objective.scalar, ends, settings.number("TolX"))):
        if iterations:
            x, value = f"{new[0]:.5f}"[:7], f"{new[1]:.6f}"[:8]
            rows.append(f"{iterations:5d}        {x:>7}    {value:>8}\t{how if iterations > 1 else 'initial'}\n")
        if (info := _outcome(objective, best, iterations)) != CONVERGED:
            break
    if display == "iter":
        say("\n Fcn-count     x          f(x)         Procedure\n" + "".join(rows) + "\n")
    if display in ("iter", "final") or (display == "notify" and info == AT_LIMIT):
        say(FMINBND_ENDINGS[info].format(tolerance=settings.number("TolX"), value=best[1]))
    report: dict[str, Value] = {"iterations": float(iterations), "funcCount": float(objective.count)}
    report |= {"algorithm": "golden section search, parabolic interpolation", "bracket": np.array([ends])}
    return *best, info, report


@builtin
def humps(x: Floats | None = None, *, nargout: int) -> Result:
    """y = humps(x), [x, y] = humps(x): a function with two peaks and a zero, for trying out solvers.

    >> disp(humps(0.3))
    96.500
    """
    x = np.arange(21.0)[None] * 0.05 if x is None else x
    y = 1 / ((x - 0.3) ** 2 + 0.01) + 1 / ((x - 0.9) ** 2 + 0.04) - 6
    return (x, y) if nargout > 1 else y
