"""`fminunc` and `fsolve`: Powell's dogleg steps in a trust region.

SciPy's minimisers stop at other points, and the course prints where `fminunc` stops to six decimals.
"""

from __future__ import annotations

import numpy as np
from numpy.linalg import norm

from octpy.library.algebra.operands import column, numbers
from octpy.library.arguments import WrongArgument
from octpy.library.numerics.objective import Objective, shaped
from octpy.library.numerics.options import Settings
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint, epsilon
from octpy.runtime.solving import least_squares
from octpy.values import Floats, Result, Struct, Value

GROWTH = 1.4142
ACCEPTABLE_RATIO = 1e-4
SMALL_RESIDUAL, SMALL_STEP, SMALL_CHANGE, OUT_OF_BUDGET, INTERRUPTED, SINGULAR, COLLAPSED = 1, 2, 3, 0, -1, -2, -3


class Region:
    """How far a step may go, which follows the ratio of the actual gain to the one that the model predicted."""

    def __init__(self, radius: float, cautious: bool) -> None:
        """A cautious region also shrinks when the ratio falls off, and ever faster while steps stay poor."""
        self.radius, self._cautious = radius, cautious
        self._last_ratio, self._shrinkage, self._good_steps = 0.0, 0.5, 0

    def adjust(self, ratio: float, length: Value) -> None:
        if not ratio >= min(max(0.1, 0.8 * self._last_ratio), 0.9):
            self.radius *= self._shrinkage
            self._shrinkage **= GROWTH if self._cautious else 1
            self._good_steps = 0
            return
        self._last_ratio, self._shrinkage = ratio * self._cautious, 0.5
        self._good_steps += 1
        if abs(1 - ratio) <= 0.1:
            self.radius = GROWTH * length
        elif ratio >= 0.5 or self._good_steps > 1:
            self.radius = max(self.radius, GROWTH * length)

    def dogleg(self, newton: Floats, gradient: Floats, curvature: Value) -> Floats:
        """Where the path down the gradient to its lowest point, and on to Newton's step, leaves the region."""
        if norm(newton) <= self.radius:
            return newton
        slope = norm(gradient)
        if not slope:
            return newton * (self.radius / norm(newton))
        corner = -gradient * (slope**2 / curvature)
        if not (norm(corner) < self.radius and np.isfinite(newton).all()):
            return -gradient * (self.radius / slope)
        leg = newton - corner
        along, room = np.vdot(corner, leg).real, self.radius**2 - norm(corner) ** 2
        return corner + leg * (room / (along + np.sqrt(along**2 + norm(leg) ** 2 * room)))


def _start(solver: str, function: Value, x0: Value, options: Value) -> tuple[Objective, Floats, int, float, float]:
    start, settings = numbers(x0), Settings(solver, options)
    if not start.size:
        raise WrongArgument("X0 must not be empty")
    objective = Objective(solver, function, settings, start.shape)
    tol_x, tol_f = settings.number("TolX"), settings.number("TolFun")
    return objective, start.ravel(order="F"), settings.limit("MaxIter"), tol_x, tol_f


def _report(iterations: int, successes: int, evaluations: int) -> Struct:
    return {"iterations": float(iterations), "successful": float(successes), "funcCount": float(evaluations)}


def _relative_gain(before: Value, after: Value) -> float:
    return (before - after) / (abs(before) + abs(after)) if after < before else -1.0


def _damped_bfgs(hessian: Floats, step: Floats, change: Floats) -> Floats:
    """Powell's damping mixes the old model into the gradient's change, so that the Hessian stays positive definite."""
    expected = hessian @ step
    curvature = step @ expected
    weight = 0.8 / max(1 - step @ change / curvature, 0.8)
    change = weight * change + (1 - weight) * expected
    updated = hessian + np.outer(change, change / (step @ change)) - np.outer(expected, expected / curvature)
    return updated if curvature > 0 and np.isfinite(updated).all() else np.eye(len(step), dtype=hessian.dtype)


def _newton_step(matrix: Floats, residual: Floats) -> Floats:
    try:
        return -np.linalg.solve(matrix, residual)
    except np.linalg.LinAlgError:
        return -least_squares(matrix, column(residual))[:, 0]


def _gradient(objective: Objective, x: Floats, value: float) -> Floats:
    if objective.settings.word("GradObj") != "on":
        return objective.differences(x, np.array([value]))[0].real
    gradient = objective.derivative(x).ravel(order="F").real
    if gradient.size != x.size:
        raise WrongArgument(f"the gradient has {gradient.size} elements, but X0 has {x.size}")
    return gradient


@builtin
def fminunc(function: Value, x0: Value, options: Value = None) -> Result:
    """[x, fval, info, output, grad, hess] = fminunc(f, x0, options): a local minimum of f, searched from x0.

    With optimset('GradObj', 'on'), f gives its gradient as a second output. Other options are MaxIter, MaxFunEvals,
    TolX, TolFun, TypicalX, FinDiffType, FunValCheck and OutputFcn. info is 1, 2 or 3 when the gradient, the step or
    the change in f became small; 0 at a limit; -1 if OutputFcn stopped the search; and -3 if no step helps.

    >> x = fminunc(@(x) (x(1) - 3)^2 + (x(2) + 1)^2, [0; 0]); fprintf('%.3f %.3f\\n', x)
    3.000 -1.000
    """
    objective, x, most_iterations, tol_x, tol_f = _start("fminunc", function, x0, options)
    most_evaluations = objective.settings.limit("MaxFunEvals", 100 * x.size)
    value, step = objective.scalar(x), np.zeros_like(x)
    objective.count = 0
    iterations, successes, info, moved = 1, 0, OUT_OF_BUDGET, True
    region, hessian, gradient = Region(0.1 * max(float(norm(x)), 1), cautious=True), np.eye(x.size, dtype=x.dtype), step

    def interrupted(state: str) -> bool:
        progress = {"iter": iterations, "funccount": objective.count, "fval": value, "searchdirection": column(step)}
        return objective.stopped_by_user(x, state, **progress)

    if interrupted("init"):
        info = INTERRUPTED
    while not info and iterations < most_iterations and objective.count < most_evaluations:
        if moved:
            previous, gradient = gradient, _gradient(objective, x, value)
            hessian = _damped_bfgs(hessian, step, gradient - previous) if successes else hessian
            if norm(gradient) <= tol_f * x.size * norm(x):
                info = SMALL_RESIDUAL
                break
            newton = _newton_step(hessian, gradient)
        step = region.dogleg(newton, gradient, gradient @ hessian @ gradient)
        trial = objective.scalar(x + step)
        gain = _relative_gain(value, trial)
        predicted = _relative_gain(value, value + step @ (gradient + hessian @ step / 2))
        ratio = gain / predicted if predicted > 0 else 0.0
        region.adjust(ratio, norm(step))
        if not region.radius > 10 * epsilon(x) * norm(x):
            info = COLLAPSED
            break
        if moved := ratio >= ACCEPTABLE_RATIO:
            x, value, successes = x + step, trial, successes + 1
        iterations += 1
        if interrupted("iter"):
            info = INTERRUPTED
        elif moved:
            info = SMALL_STEP if norm(step) <= tol_x * norm(x) else SMALL_CHANGE if gain < tol_f else OUT_OF_BUDGET
    report = _report(iterations, successes, objective.count)
    return shaped(x, objective.shape), value, info, report, column(gradient), hessian


def _jacobian(objective: Objective, x: Floats, values: Floats) -> Floats:
    if objective.settings.word("Jacobian") != "on":
        return objective.differences(x, values)
    jacobian = objective.derivative(x)
    if jacobian.shape != (values.size, x.size):
        raise WrongArgument(f"the Jacobian must be {values.size}x{x.size}")
    return jacobian


@builtin
def fsolve(function: Value, x0: Value, options: Value = None) -> Result:
    """[x, fval, info, output, J] = fsolve(f, x0, options): where all elements of f(x) are zero, searched from x0.

    With more equations than unknowns it gives a least-squares solution. With optimset('Jacobian', 'on'), f gives its
    Jacobian as a second output. The other options, and info, are those of fminunc; info is -2 if J vanishes.

    >> x = fsolve(@(x) [x(1)^2 - 4; x(1) + x(2)], [1; 0]); fprintf('%.3f %.3f\\n', x)
    2.000 -2.000
    """
    objective, x, most_iterations, tol_x, tol_f = _start("fsolve", function, x0, options)
    most_evaluations = objective.settings.limit("MaxFunEvals", 100 * x.size)
    values, step = objective.vector(x), np.zeros_like(x)
    iterations, successes, info = 1, 0, OUT_OF_BUDGET
    region, jacobian = Region(max(float(norm(x)), 1), cautious=False), np.zeros((values.size, x.size))

    def interrupted(state: str) -> bool:
        progress = {"iter": iterations, "funccount": objective.count, "fval": norm(values)}
        return objective.stopped_by_user(x, state, **progress, searchdirection=column(step))

    if interrupted("init"):
        info = INTERRUPTED
    while not info and iterations < most_iterations and objective.count < most_evaluations:
        jacobian, size = _jacobian(objective, x, values), norm(values)
        if not size:
            info = SMALL_RESIDUAL
            break
        if not jacobian.any():
            info = SINGULAR
            break
        gradient = adjoint(jacobian) @ values
        step = region.dogleg(_newton_step(jacobian, values), gradient, norm(jacobian @ gradient) ** 2)
        trial = objective.vector(x + step)
        gain, predicted = 1 - (norm(trial) / size) ** 2, 1 - (norm(values + jacobian @ step) / size) ** 2
        ratio = gain / predicted if predicted > 0 else 0.0
        region.adjust(ratio, norm(step))
        if not region.radius > 10 * epsilon(x) * norm(x):
            info = COLLAPSED
            break
        if moved := ratio >= ACCEPTABLE_RATIO:
            x, values, successes = x + step, trial, successes + 1
        iterations += 1
        if interrupted("iter"):
            info = INTERRUPTED
        elif norm(values) <= tol_f * x.size * norm(x):
            info = SMALL_RESIDUAL
        elif moved:
            info = SMALL_STEP if norm(step) <= tol_x * norm(x) else SMALL_CHANGE if gain < tol_f else OUT_OF_BUDGET
    report = _report(iterations, successes, objective.count)
    return shaped(x, objective.shape), shaped(values, objective.result_shape), info, report, jacobian
