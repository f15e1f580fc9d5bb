"""Quadratic programs, by active-set methods."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from octpy.library.algebra.operands import alike, column, flat, matrix, square, with_defaults
from octpy.library.algebra.singular import null
from octpy.library.arguments import InvalidCall, WrongArgument, require_real
from octpy.library.numerics.options import ROOT_EPS, Settings, given
from octpy.library.registry import builtin
from octpy.runtime.solving import least_squares
from octpy.values import Array, Floats, Result, Value

SOLVED, LOCAL, UNBOUNDED, TOO_MANY_ITERATIONS, INFEASIBLE = 0, 1, 2, 3, 6
LEVEL = 1e-13  # a curvature this small beside the Hessian's elements is rounding error


def _lawson_hanson(
    solve: Callable[[Array], Floats], descent: Callable[[Floats], Floats], x: Floats, tol: float, limit: int
) -> tuple[Floats, int]:
    """The minimum over x >= 0, and the iterations. `solve` minimises over the chosen elements, with the rest zero."""
    free = x > 0
    for iterations in range(1, limit + 1):
        target = np.zeros_like(x)
        target[free] = solve(free)[:, 0] if free.any() else 0
        if (blocked := np.flatnonzero(free & (target < 0))).size:
            fractions = x[blocked] / (x[blocked] - target[blocked])
            x = x + fractions.min() * (target - x)
            x[blocked[fractions.argmin()]], free[blocked[fractions.argmin()]] = 0, False
            continue
        x, pull = target, np.where(free, 0, descent(target))
        if not pull.max(initial=0) > tol:
            return x, iterations + 1
        free[pull.argmax()] = True
    return x, 0


def _non_negative_problem(solver: str, c: Value, d: Value, x0: Value, options: Value) -> tuple[Value, ...]:
    require_real(c, d, x0)
    c, d = alike(matrix(c, "C"), matrix(d, "D"))
    if d.size != len(c):
        raise WrongArgument("D must have an element for each row of C")
    x = np.maximum(flat(x0), 0) if given(x0) else np.zeros(c.shape[1], c.dtype)
    if x.size != c.shape[1]:
        raise WrongArgument("X0 must have an element for each column of C")
    tol = 10 * np.finfo(c.dtype).eps * abs(c).sum(0).max(initial=0) * max(c.shape)
    return c, column(d), x, tol, Settings(solver, options).limit("MaxIter")


@builtin
def lsqnonneg(c: Value, d: Value, x0: Value = None, options: Value = None) -> Result:
    """[x, resnorm, residual, info, output, lambda] = lsqnonneg(C, d, x0, options): the x >= 0 with least norm(C*x - d).

    info is the number of iterations, or 0 if MaxIter were not enough.

    >> disp(mat2str(lsqnonneg([1 0; 0 1], [2; -3])', 4))
    [2 0]
    """
    c, d, x, *stop = _non_negative_problem("lsqnonneg", c, d, x0, options)
    x, count = _lawson_hanson(lambda free: least_squares(c[:, free], d), lambda x: (d[:, 0] - c @ x) @ c, x, *stop)
    residual = d - c @ column(x)
    report = {"algorithm": "nnls", "iterations": float(count)}
    return column(x), (residual**2).sum(), residual, count, report, np.where(column(x) > 0, 0, c.T @ residual)


@builtin
def pqpnonneg(c: Value, d: Value, x0: Value = None, options: Value = None) -> Result:
    """[x, value, info, output, lambda] = pqpnonneg(C, d, x0, options): the x >= 0 with least x' * C * x / 2 + d' * x.

    >> disp(mat2str(pqpnonneg([3 2; 2 2], [-6; 5])', 4))
    [2 0]
    """
    c, d, x, *stop = _non_negative_problem("pqpnonneg", square(c, "C"), d, x0, options)
    x, count = _lawson_hanson(
        lambda free: least_squares(c[np.ix_(free, free)], -d[free]), lambda x: -(c @ x + d[:, 0]), x, *stop
    )
    report = {"algorithm": "nnls-pqp", "iterations": float(count)}
    return column(x), x @ (c @ x / 2 + d[:, 0]), count, report, column(np.where(x > 0, 0, -(c @ x + d[:, 0])))


class Constraints(NamedTuple):
    """rows * x equals limits in the first `equalities` rows, and is at least limits in the others."""

    rows: Floats
    limits: Floats
    equalities: int

    def _allow(self, x: Floats, tol: float) -> bool:
        slack = (self.rows @ x - self.limits) / (1 + abs(self.limits))
        return bool((abs(slack[: self.equalities]) <= tol).all() and (slack[self.equalities :] >= -tol).all())

    def feasible_point(self, x: Floats, tol: float) -> Floats | None:
        """x if it will do, else the least solution of the equalities, and only then what SciPy finds."""
        if self._allow(x, tol):
            return x
        n = self.equalities
        x = np.linalg.pinv(self.rows[:n]) @ self.limits[:n]
        if self._allow(x, tol):
            return x
        from scipy.optimize import linprog

        return linprog(0 * x, -self.rows[n:], -self.limits[n:], self.rows[:n], self.limits[:n], (None, None)).x


def _direction(hessian: Floats, gradient: Floats, basis: Floats, tol: float) -> tuple[Floats, float]:
    """A way down within the basis, and how far to follow it: 1 for Newton's step, else without end."""
    curvatures, axes = np.linalg.eigh(basis.T @ hessian @ basis)
    axes = basis @ axes
    slopes, level = gradient @ axes, curvatures <= LEVEL * abs(hessian).max()
    if curvatures.min(initial=0) < -LEVEL * abs(hessian).max():
        return axes[:, 0] * (-1 if slopes[0] > 0 else 1), np.inf
    if abs(slopes[level]).max(initial=0) > tol:
        return -axes[:, level] @ slopes[level], np.inf
    return -axes[:, ~level] @ (slopes[~level] / curvatures[~level]), 1.0


def _active_set(
    hessian: Floats, linear: Floats, constraints: Constraints, x0: Floats, tol: float, limit: int
) -> tuple[Floats, Floats, int, int]:
    """The minimum of x' * hessian * x / 2 + linear' * x, the multipliers, the outcome and the iterations."""
    rows, limits, equalities = constraints
    multipliers, x = np.zeros(len(rows)), constraints.feasible_point(x0, tol)
    if x is None:
        return x0, multipliers[:0], INFEASIBLE, 0
    active = np.arange(len(rows)) < equalities
    settled = False  # whether x is the minimum along the active constraints
    for iterations in range(1, limit + 1):
        gradient = hessian @ x + linear
        if not settled:
            step, reach = _direction(hessian, gradient, null(rows[active]), tol)
            approach = rows @ step
            closing = ~active & (approach < -1e-12 * abs(rows) @ abs(step))
            distances = np.where(closing, np.maximum(rows @ x - limits, 0) / -approach, np.inf)
            if (nearest := distances.min(initial=np.inf)) < reach:
                active[distances.argmin()] = True
            elif reach == 1:
                settled = True
            else:
                return x, multipliers, UNBOUNDED, iterations
            x = x + min(nearest, reach) * step
            continue
        multipliers[:] = 0
        multipliers[active] = np.linalg.pinv(rows[active].T) @ gradient
        if multipliers[equalities:].min(initial=0) >= -1e-12 * (1 + abs(gradient).max()):
            convex = np.linalg.eigvalsh(hessian)[0] >= -LEVEL * abs(hessian).max()
            return x, multipliers, SOLVED if convex else LOCAL, iterations
        active[equalities + multipliers[equalities:].argmin()] = False  # let go of the one that pulls hardest
        settled = False
    return x, multipliers, TOO_MANY_ITERATIONS, limit


def _constraints(n: int, a: Value, b: Value, *ranges: tuple[Value, Value, Value]) -> Constraints:
    """From equalities and (lower, rows, upper) ranges. A range that is a single point becomes an equality."""
    equal, unequal = [], []
    if given(a) and given(b):
        if len(matrix(a)) != flat(b).size:
            raise WrongArgument("equality constraint matrix and vector have inconsistent dimensions")
        equal = list(zip(matrix(a), flat(b)))
    for lower, rows, upper in ranges:
        rows = matrix(rows) if given(rows) else np.zeros((0, n))
        lows = flat(lower) if given(lower) else np.full(len(rows), -np.inf)
        highs = flat(upper) if given(upper) else np.full(len(rows), np.inf)
        if not lows.size == highs.size == len(rows):
            raise WrongArgument("a bound has incorrect length")
        for row, low, high in zip(rows, lows, highs):
            if abs(high - low) < ROOT_EPS * (1 + abs(high + low)):
                equal.append((row, (low + high) / 2))
            else:
                unequal += [(side, end) for side, end in ((row, low), (-row, -high)) if end > -np.inf]
    if any(row.size != n for row, _ in equal + unequal):
        raise WrongArgument("a constraint matrix has incorrect column dimension")
    table = np.reshape([[*row, end] for row, end in equal + unequal], (-1, n + 1))
    return Constraints(table[:, :n], table[:, n], len(equal))


@builtin
def qp(x0: Value, hessian: Value, *rest: Value) -> Result:
    """[x, value, info, lambda] = qp(x0, H, q, A, b, lb, ub, Alb, Ain, Aub, options): the least x' * H * x / 2 + q' * x.

    The constraints are A * x = b, lb <= x <= ub and Alb <= Ain * x <= Aub; any may be [], or left off the end.
    info.info is 0 at the minimum, 1 at a local one, 2 if there is none, 3 after MaxIter, and 6 if no x is allowed.

    >> disp(mat2str(qp([0; 0], eye(2), [1; 1], [1 1], 1)', 4))
    [0.5 0.5]
    """
    options = rest[-1] if rest and isinstance(rest[-1], dict) else None
    rest = rest if options is None else rest[:-1]
    if len(rest) not in (0, 1, 3, 5, 8):
        raise InvalidCall
    q, a, b, lower, upper, row_lower, rows, row_upper = with_defaults(rest, *[None] * 8)
    h, settings = square(hessian, "H"), Settings("qp", options)
    x, linear = (flat(vector) if given(vector) else np.zeros(len(h)) for vector in (x0, q))
    if x.size != len(h):
        raise WrongArgument("the initial guess X0 has incorrect length")
    if linear.size != len(h):
        raise WrongArgument("Q has incorrect length")
    if not h.size or not np.isfinite(h).all():
        raise WrongArgument("H must be finite and not empty")
    constraints = _constraints(len(h), a, b, (lower, np.eye(len(h)), upper), (row_lower, rows, row_upper))
    stop = settings.number("TolX"), settings.limit("MaxIter")
    x, multipliers, outcome, iterations = _active_set((h + h.T) / 2, linear, constraints, x, *stop)
    report = {"solveiter": float(iterations), "info": float(outcome)}
    return column(x), x @ (h @ x / 2 + linear), report, column(multipliers)
