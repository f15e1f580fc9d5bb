"""Linear and nonlinear programs, on SciPy."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.operands import column, flat, matrix
from octpy.library.arguments import WrongArgument, require_real, to_strings
from octpy.library.numerics.objective import Objective, shaped
from octpy.library.numerics.options import Settings, given
from octpy.library.registry import builtin
from octpy.values import NA, Array, Floats, Result, Struct, Value, is_cell

# By SciPy's status: GLPK's error number and status.
GLPK_OUTCOMES = {0: (0, 5), 1: (8, -1), 2: (10, -1), 3: (11, -1), 4: (5, -1)}
# By SciPy's status: the info of sqp. Any other failure counts as a step that became too small.
SQP_OUTCOMES, SQP_SMALL_STEP = {0: 101, 9: 103}, 104
BINDING = 1e-7  # a constraint with less slack than this holds the solution back


def _bound(bound: Value, default: float, count: int, name: str) -> Floats:
    values = flat(bound) if given(bound) else np.array([default])
    if values.size not in (1, count):
        raise WrongArgument(f"{name} must have one element for each variable")
    return values + np.zeros(count)


def _letters(word: Value, default: str, count: int, allowed: str, name: str) -> Array:
    letters = "".join(to_strings(word)).upper() if given(word) else default * count
    if len(letters) != count or not set(letters) <= set(allowed):
        raise WrongArgument(f"{name} must have {count} letters, each one of {', '.join(allowed)}")
    return np.array(list(letters))


@builtin
def glpk(
    c: Value, a: Value, b: Value, lower: Value = None, upper: Value = None, kinds: Value = None, types: Value = None,
    sense: float | None = None, parameters: Value = None,
) -> Result:  # fmt: skip
    """[x, f, errnum, extra] = glpk(c, A, b, lb, ub, ctype, vartype, sense): the least c' * x; with sense -1, the most.

    Each letter of ctype compares a row of A * x with b: 'S' equal, 'U' at most, 'L' at least, 'F' free. Each letter
    of vartype is 'C', or 'I' for an integer. lb is 0 by default. errnum is 0 if there is a solution; extra then holds
    the dual values lambda and the reduced costs. A struct of GLPK's parameters may follow, and has no effect.

    >> disp(mat2str(glpk([3; 2], [1 1; 1 0], [4; 3], [], [], 'UU', 'CC', -1)', 4))
    [3 1]
    """
    from scipy.optimize import linprog

    require_real(c, a, b, lower, upper)
    c, a, b, sign = flat(c), matrix(a), flat(b), -1 if sense == -1 else 1
    if a.shape != (b.size, c.size):
        raise WrongArgument(f"A must be a real valued {b.size} by {c.size} matrix")
    kinds, whole = _letters(kinds, "S", b.size, "FUSLD", "CTYPE"), _letters(types, "C", c.size, "CI", "VARTYPE") == "I"
    bounds = np.column_stack([_bound(lower, 0, c.size, "LB"), _bound(upper, np.inf, c.size, "UB")])
    equal, at_most, at_least = kinds == "S", np.isin(kinds, ["U", "D"]), np.isin(kinds, ["L", "D"])
    rows = np.vstack([a[at_most], -a[at_least]])  # SciPy knows only upper limits
    limits = np.concatenate([b[at_most], np.where(kinds == "D", b, -b)[at_least]])
    found = linprog(sign * c, rows, limits, a[equal], b[equal], bounds, integrality=whole)
    error, status = GLPK_OUTCOMES[found.status]
    x, duals = np.full(c.size, NA), np.full(b.size, NA)
    if not error:
        x, duals = np.where(whole, found.x.round(), found.x) + 0, np.zeros(b.size)  # adding 0 turns -0 into 0
        of_upper, of_lower = np.split(sign * found.ineqlin.marginals, [at_most.sum()])
        duals[equal], duals[at_most] = sign * found.eqlin.marginals, of_upper
        duals[at_least] -= of_lower
    extra: Struct = {}
    if not whole.any():
        costs = x if error else sign * (found.lower.marginals + found.upper.marginals)
        extra = {"lambda": shaped(duals + 0, (-1, 1)), "redcosts": shaped(costs + 0, (-1, 1))}
    return column(x), x[0] if error else c @ x, error, extra | {"time": 0.0, "status": float(status)}


class Smooth:
    """A function, or a cell of a function and its derivative, as `sqp` takes them."""

    def __init__(self, functions: Value) -> None:
        listed = functions.ravel()[:2] if is_cell(functions) else [functions]
        self.function, *self._derivative = (
            Objective("sqp", function, Settings("fminunc"), (-1, 1)) for function in listed
        )

    def jacobian(self, x: Floats) -> Floats:
        """Row-major, as SciPy needs it."""
        if self._derivative:
            return self._derivative[0].vector(x).reshape(-1, x.size, order="F").copy()
        return np.ascontiguousarray(self.function.differences(x, None))


def _multipliers(gradient: Floats, normals: Floats, slack: Floats) -> Floats:
    """How the normals of the binding constraints add up to the gradient."""
    binding, multipliers = slack < BINDING, np.zeros(slack.size)
    multipliers[binding] = gradient @ np.linalg.pinv(normals[binding])
    return multipliers


@builtin
def sqp(
    x0: Value, objective: Value, equal: Value = None, at_least: Value = None, lower: Value = None, upper: Value = None,
    most_iterations: int | None = None, tol: float | None = None,
) -> Result:  # fmt: skip
    """[x, value, info, iter, nf, lambda] = sqp(x0, f, g, h, lb, ub, maxiter, tol): the least f with g = 0 and h >= 0.

    f, g and h are functions of x, or cells that also hold their derivatives; g, h and the bounds may be []. info is
    101 on convergence, 103 after maxiter iterations, and 104 if the steps became too small.

    >> x = sqp([0; 0], @(x) sumsq(x - [1; 2]), @(x) sum(x) - 1); fprintf('%.3f\\n', x(2))
    1.000
    """
    from scipy.optimize import minimize

    require_real(x0, lower, upper)
    start, f = flat(x0), Smooth(objective)
    constraints = {kind: Smooth(c) for kind, c in (("eq", equal), ("ineq", at_least)) if given(c)}
    lows, highs = _bound(lower, -np.inf, start.size, "LB"), _bound(upper, np.inf, start.size, "UB")
    if (lows > highs).any():
        raise WrongArgument("upper bound smaller than lower bound")
    found = minimize(
        f.function.scalar, start.clip(lows, highs), method="SLSQP", jac=lambda x: f.jacobian(x)[0],
        bounds=[*zip(lows, highs)],
        constraints=[{"type": kind, "fun": c.function.vector, "jac": c.jacobian} for kind, c in constraints.items()],
        options={"maxiter": most_iterations or 100, "ftol": max((tol or 0) ** 2, 1e-15)},
    )  # fmt: skip
    x = found.x
    normals, slack = [np.zeros((0, x.size))], [np.zeros(0)]
    for kind, c in constraints.items():
        normals.append(c.jacobian(x))
        slack.append(c.function.vector(x) if kind == "ineq" else np.zeros(len(normals[-1])))
    if given(lower) or given(upper):
        normals += [np.eye(x.size), -np.eye(x.size)]
        slack += [x - lows, highs - x]
    multipliers = _multipliers(f.jacobian(x)[0], np.vstack(normals), np.concatenate(slack))
    info = SQP_OUTCOMES.get(found.status, SQP_SMALL_STEP)
    return column(x), found.fun, info, found.nit, found.nfev, column(multipliers)
