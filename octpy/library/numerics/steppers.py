"""Single steps of the methods for differential equations, and the rule that chooses their length.

The rule is worked out from the times that Octave returns, so that a solution has the same rows.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from octpy.library.algebra.operands import column
from octpy.library.numerics.options import EPS, ROOT_EPS
from octpy.runtime.solving import Factorisation
from octpy.values import Floats

SHORTEST_STEP = 1e-100  # at t = 0, any step would change t, and a failing one would shrink for ever
Slope = Callable[[float, Floats], Floats]
Residual = Callable[[float, Floats, Floats], Floats]  # of t, y and y'; zero along a solution
Curve = Callable[[Any], Floats]  # from a time, or a column of times, to a row of values for each


@dataclass
class Problem:
    slope: Slope
    jacobian: Slope | None
    start: float
    end: float
    y0: Floats
    absolute: Floats
    relative: float
    by_norm: bool
    first_step: float | None
    longest_step: float
    failures: int = 0

    def size(self, error: Floats, y: Floats) -> float:
        """The error in units of what is allowed where the solution has the size of y."""
        if self.by_norm:
            return np.linalg.norm(error) / max(self.absolute.max(), self.relative * np.linalg.norm(y))
        return (abs(error) / np.maximum(self.absolute, self.relative * abs(y))).max()


class Step(NamedTuple):
    t: float
    y: Floats
    curve: Curve


class Trial(NamedTuple):
    y: Floats
    slope: Floats
    error: Floats
    bulge: Any  # how far the middle of the step is from the cubic that its ends define


Method = Callable[[Problem, float, Floats, Floats, float], Trial]


def _explicit(rows: list[list[float]], error: list[float], middle: list[float] | None = None) -> Method:
    """An embedded Runge-Kutta pair whose last stage is the next step's first."""
    stages = [(sum(row), np.array(row)) for row in rows]
    error_weights, middle_weights = np.array(error), np.array(middle or [])

    def attempt(problem: Problem, t: float, y: Floats, slope: Floats, h: float) -> Trial:
        k = np.empty((len(rows) + 1, y.size), np.result_type(y, slope))
        k[0] = slope
        for i, (fraction, weights) in enumerate(stages, 1):
            ahead = y + h * weights.dot(k[:i])
            k[i] = problem.slope(t + fraction * h, ahead)
        bulge = (y - ahead + h * middle_weights.dot(k)) / 2 - h / 8 * (k[0] - k[-1]) if middle else 0
        return Trial(ahead, k[-1], h * error_weights.dot(k), bulge)

    return attempt


dormand_prince = _explicit(
    [
        [1 / 5],
        [3 / 40, 9 / 40],
        [44 / 45, -56 / 15, 32 / 9],
        [19372 / 6561, -25360 / 2187, 64448 / 6561, -212 / 729],
        [9017 / 3168, -355 / 33, 46732 / 5247, 49 / 176, -5103 / 18656],
        [35 / 384, 0, 500 / 1113, 125 / 192, -2187 / 6784, 11 / 84],
    ],
    [71 / 57600, 0, -71 / 16695, 71 / 1920, -17253 / 339200, 22 / 525, -1 / 40],
    [
        6025192743 / 30085553152, 0, 51252292925 / 65400821598, -2691868925 / 45128329728,
        187940372067 / 1594534317056, -1776094331 / 19743644256, 11237099 / 235043384,
    ],
)  # fmt: skip
bogacki_shampine = _explicit([[1 / 2], [0, 3 / 4], [2 / 9, 1 / 3, 4 / 9]], [-5 / 72, 1 / 12, 1 / 9, -1 / 8])


def differences(f: Callable[[Floats], Floats], x: Floats, value: Floats, smallest: float = 1e-4) -> Floats:
    """The Jacobian of f at x, where it has this value. No element of x counts as less than `smallest`."""
    nudges = ROOT_EPS * np.maximum(abs(x), smallest)
    return np.array([f(x + nudge) - value for nudge in np.diag(nudges)]).T / nudges


def rosenbrock(problem: Problem, t: float, y: Floats, slope: Floats, h: float) -> Trial:
    """Shampine and Reichelt's linearly implicit pair of orders 2 and 3."""
    f, d = problem.slope, 1 / (2 + np.sqrt(2))
    jacobian = problem.jacobian(t, y) if problem.jacobian else differences(partial(f, t), y, slope)
    factors = Factorisation(np.eye(y.size) - h * d * jacobian, "full")
    drift = d * (f(t + h / 100, y) - slope) * 100

    def solve(b: Floats) -> Floats:
        return factors.solve(column(b))[:, 0]

    k1 = solve(slope + drift)
    halfway = f(t + h / 2, y + h / 2 * k1)
    k2 = solve(halfway - k1) + k1
    last = f(t + h, y + h * k2)
    k3 = solve(last - (6 + np.sqrt(2)) * (k2 - halfway) - 2 * (k1 - slope) + drift)
    return Trial(y + h * k2, last, h / 6 * (k1 - 2 * k2 + k3), 0)


RADAU_NODES = np.array([0.4 - np.sqrt(6) / 10, 0.4 + np.sqrt(6) / 10, 1])
# From the slopes at the nodes to the coefficients of the parabola through them, and to its integral up to each node.
RADAU_PARABOLA = np.linalg.inv(np.vander(RADAU_NODES, increasing=True))
RADAU_WEIGHTS = np.array([RADAU_NODES**power / power for power in (1, 2, 3)]).T @ RADAU_PARABOLA
RADAU_DAMPING = 0.2749  # the real eigenvalue of the weights
MOST_CORRECTIONS = 7


def _radau(residual: Residual, problem: Problem, t: float, y: Floats, slope: Floats, h: float) -> Trial:
    """Collocation at Radau's three nodes, with the estimate of Hairer and Wanner. Equations may lack derivatives."""
    value = residual(t, y, slope)
    by_y = differences(lambda moved: residual(t, moved, slope), y, value)
    by_slope = differences(partial(residual, t, y), slope, value, smallest=1.0)
    failure = Trial(y, slope, np.full(y.size, np.inf), 0)
    try:
        corrector = np.linalg.inv(np.kron(h * RADAU_WEIGHTS, by_y) + np.kron(np.eye(3), by_slope))
        damper = np.linalg.inv(by_slope + h * RADAU_DAMPING * by_y)
    except np.linalg.LinAlgError:
        return failure
    slopes = np.tile(slope, (3, 1))
    for _ in range(MOST_CORRECTIONS):  # Newton's method on the slopes at the nodes
        defects = [*map(residual, t + h * RADAU_NODES, y + h * RADAU_WEIGHTS @ slopes, slopes)]
        correction = (corrector @ np.concatenate(defects)).reshape(3, -1)
        slopes = slopes - correction
        if problem.size(h * abs(correction).max(0), y) < 0.01:
            error = h * RADAU_DAMPING * damper @ residual(t, y, RADAU_PARABOLA[0] @ slopes)
            return Trial(y + h * RADAU_WEIGHTS[-1] @ slopes, slopes[-1], error, 0)
    return failure


def _first_step(problem: Problem, slope: Floats, order: int) -> float:
    """The estimate of Hairer, Norsett and Wanner."""
    y, size = problem.y0, problem.size
    d0, d1 = size(y, y), size(slope, slope)
    h = 1e-6 if min(d0, d1) < 1e-5 else 0.01 * d0 / d1
    change = problem.slope(problem.start + h, y + h * slope) - slope
    steepness = max(d1, size(change, change) / h)
    return min(100 * h, max(1e-6, h * 1e-3) if steepness <= 1e-15 else (0.01 / steepness) ** (1 / (order + 1)))


def _hermite(t: float, h: float, y: Floats, slope: Floats, trial: Trial) -> Curve:
    def curve(times: Any) -> Floats:
        s, rise = (times - t) / h, trial.y - y
        bend = (1 - s) * (h * slope - rise) + s * (rise - h * trial.slope) + 16 * s * (1 - s) * trial.bulge
        return y + s * (rise + (1 - s) * bend)

    return curve


def adaptive_steps(problem: Problem, method: Method, order: int) -> Iterator[Step]:
    slope = problem.slope(problem.start, problem.y0)
    return _steps(problem, method, order, slope, problem.first_step or _first_step(problem, slope, order))


def implicit_steps(problem: Problem, residual: Residual, slope: Floats) -> Iterator[Step]:
    """The first step is short, since the slope at the start may be only a guess."""
    length = problem.first_step or 1e-6 * min(problem.longest_step, 1)
    return _steps(problem, partial(_radau, residual), 3, slope, length)


def _steps(problem: Problem, method: Method, order: int, slope: Floats, length: float) -> Iterator[Step]:
    """The accepted steps. They end early if the step length dwindles to nothing."""
    t, y = problem.start, problem.y0
    while t != problem.end:
        length = min(length, problem.longest_step, abs(problem.end - t))
        if not length > max(np.spacing(abs(t)), SHORTEST_STEP) and length != abs(problem.end - t):
            return
        h = np.copysign(length, problem.end - t)
        trial = method(problem, t, y, slope, h)
        error = problem.size(trial.error, np.maximum(abs(y), abs(trial.y)))
        if error <= 1:
            curve = _hermite(t, h, y, slope, trial)
            arrived = abs(problem.end - (t + h)) <= 4 * np.spacing(abs(problem.end))
            t, y, slope = problem.end if arrived else t + h, trial.y, trial.slope
            yield Step(t, y, curve)
        else:
            problem.failures += 1
        length *= min(1.5, max(0.8, (0.38 / (error + EPS)) ** (1 / (order + 1))))


def backward_difference_steps(problem: Problem) -> Iterator[Step]:
    from scipy.integrate import BDF

    solver = BDF(
        problem.slope, problem.start, problem.y0, problem.end, problem.longest_step, problem.relative,
        np.broadcast_to(problem.absolute, problem.y0.shape), problem.jacobian, first_step=problem.first_step,
    )  # fmt: skip
    while solver.status == "running" and not solver.step():
        dense = solver.dense_output()
        yield Step(solver.t, solver.y, lambda times, dense=dense: dense(np.squeeze(times)).T)  # type: ignore[misc]
