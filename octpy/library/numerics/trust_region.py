"""`fminunc` and `fsolve`: Powell's dogleg steps in a trust region.

SciPy's minimisers stop at other points, and the course prints where `fminunc` stops to six decimals.
"""

from __future__ import annotations

import numpy as np
from numpy.linalg import norm

from octpy.library.algebra.operands import column, floats
from octpy.library.arguments import WrongArgument
from octpy.library.numerics.objective import Objective, shaped
from octpy.library.numerics.options import Settings
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint, epsilon
from octpy.runtime.solving import least_squares
from octpy.values import Floats, Result, Value

GROWTH = 1.4142  # not the exact root of 2, which would take other steps
ACCEPTABLE_RATIO = 1e-4
# The values of `info`.
UNFINISHED, SMALL_RESIDUAL, SMALL_STEP, SMALL_CHANGE = 0, 1, 2, 3
INTERRUPTED, SINGULAR, COLLAPSED = -1, -2, -3


class Region:
    """How far a step may go, which follows the ratio of the actual gain to the one that the model predicted."""

    def __init__(self, radius: float, cautious: bool) -> None:
        """A cautious region also shrinks when the ratio falls off, and ever faster while steps stay poor."""
        self.radius, self._cautious = radius, cautious
        self._last_ratio, self._shrinkage, self._good_steps = 0.0, 0.5, 0

    def adjust(self, ratio: float, length: Value) -> None:
        if not ratio >= min(max(0.1, 0.8 * self._last_ratio), 0.9):
            self.radius *= self._shrinkage
            if self._cautious:
                self._shrinkage **= GROWTH
            self._good_steps = 0
            return
        if self._cautious:
            self._last_ratio, self._shrinkage = ratio, 0.5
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


class Search:
    """What the two solvers share: the point, its region, the counts, and the reasons to stop."""

    def __init__(self, solver: str, function: Value, x0: Value, options: Value, reach: float, cautious: bool) -> None:
        """The first region is `reach` times the size of x0."""
        start, settings = floats(x0), Settings(solver, options)
        if not start.size:
            raise WrongArgument("X0 must not be empty")
        self.objective = Objective(solver, function, settings, start.shape)
        self.x = start.ravel(order="F")
        self.step = np.zeros_like(self.x)
        self.region = Region(reach * max(float(norm(self.x)), 1), cautious)
        self.iterations, self.successes, self.info = 1, 0, UNFINISHED
        self._tol_x, self._tol_f = settings.number("TolX"), settings.number("TolFun")
        self._most_iterations = settings.limit("MaxIter")
        self._most_evaluations = settings.limit("MaxFunEvals", 100 * start.size)

    def goes_on(self) -> bool:
        within_limits = self.iterations < self._most_iterations and self.objective.count < self._most_evaluations
        return self.info == UNFINISHED and within_limits

    def is_negligible(self, residual: Floats) -> bool:
        return bool(norm(residual) <= self._tol_f * self.x.size * norm(self.x))

    def judge_step(self, gain: float, predicted: float) -> bool:
        """Resize the region, and take the step if it gained enough. Whether it was taken."""
        ratio = gain / predicted if predicted > 0 else 0.0
        self.region.adjust(ratio, norm(self.step))
        if not self.region.radius > 10 * epsilon(self.x) * norm(self.x):
            self.info = COLLAPSED
            return False
        self.iterations += 1
        if not ratio >= ACCEPTABLE_RATIO:
            return False
        self.x, self.successes = self.x + self.step, self.successes + 1
        if norm(self.step) <= self._tol_x * norm(self.x):
            self.info = SMALL_STEP
        elif gain < self._tol_f:
            self.info = SMALL_CHANGE
        return True

    def tell_user(self, state: str, value: Value) -> None:
        progress = {"iter": self.iterations, "funccount": self.objective.count, "fval": value}
        if self.objective.stopped_by_user(self.x, state, **progress, searchdirection=column(self.step)):
            self.info = INTERRUPTED

    def outputs(self, value: Value, *derivatives: Floats) -> Result:
        counts = {"iterations": self.iterations, "successful": self.successes, "funcCount": self.objective.count}
        report = {name: float(count) for name, count in counts.items()}
        return shaped(self.x, self.objective.shape), value, self.info, report, *derivatives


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
    search = Search("fminunc", function, x0, options, reach=0.1, cautious=True)
    objective = search.objective
    value = objective.scalar(search.x)
    objective.count = 0  # Octave leaves the first call out
    gradient, hessian = np.zeros_like(search.x), np.eye(search.x.size, dtype=search.x.dtype)
    moved = True
    search.tell_user("init", value)
    while search.goes_on():
        if moved:
            previous, gradient = gradient, _gradient(objective, search.x, value)
            if search.successes:
                hessian = _damped_bfgs(hessian, search.step, gradient - previous)
            if search.is_negligible(gradient):
                search.info = SMALL_RESIDUAL
            if not search.goes_on():
                break
            newton = _newton_step(hessian, gradient)
        step = search.step = search.region.dogleg(newton, gradient, gradient @ hessian @ gradient)
        trial, modelled = objective.scalar(search.x + step), value + step @ (gradient + hessian @ step / 2)
        if moved := search.judge_step(_relative_gain(value, trial), _relative_gain(value, modelled)):
            value = trial
        if search.info != COLLAPSED:
            search.tell_user("iter", value)
    return search.outputs(value, column(gradient), hessian)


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
    search = Search("fsolve", function, x0, options, reach=1.0, cautious=False)
    objective = search.objective
    values = objective.vector(search.x)
    jacobian = np.zeros((values.size, search.x.size))
    search.tell_user("init", norm(values))
    while search.goes_on():
        jacobian, size = _jacobian(objective, search.x, values), norm(values)
        if not size:
            search.info = SMALL_RESIDUAL
        elif not jacobian.any():
            search.info = SINGULAR
        if not search.goes_on():
            break
        gradient = adjoint(jacobian) @ values
        search.step = search.region.dogleg(_newton_step(jacobian, values), gradient, norm(jacobian @ gradient) ** 2)
        trial, modelled = objective.vector(search.x + search.step), values + jacobian @ search.step
        if search.judge_step(1 - (norm(trial) / size) ** 2, 1 - (norm(modelled) / size) ** 2):
            values = trial
        if search.info != COLLAPSED:
            if search.is_negligible(values):
                search.info = SMALL_RESIDUAL
            search.tell_user("iter", norm(values))
    return search.outputs(shaped(values, objective.result_shape), jacobian)
