"""`fminsearch`: the method of Nelder and Mead, from a regular simplex as Higham describes it."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.operands import floats
from octpy.library.arguments import WrongArgument
from octpy.library.numerics.objective import Objective, say, shaped, unpack_problem
from octpy.library.numerics.options import EPS, Settings
from octpy.library.registry import builtin
from octpy.values import Floats, Result, Value


class Simplex:
    """n + 1 points as rows, with the function's values; after `sort`, the best comes first."""

    def __init__(self, objective: Objective, x: Floats) -> None:
        n, self.f = x.size, objective.scalar
        unit = max(abs(x).max(), 1) / (n * np.sqrt(2))
        offsets = np.where(np.eye(n), np.sqrt(n + 1) - 1 + n, np.sqrt(n + 1) - 1) * unit
        self.points = np.vstack([x, x + offsets.astype(x.dtype)])
        self.values = np.array([self.f(point) for point in self.points])
        self.first_value = self.values[0]
        self.sort()

    def sort(self) -> None:
        """Of equal values the later comes first, as in Octave; NaN comes last."""
        order = len(self.values) - 1 - np.argsort(self.values[::-1], kind="stable")
        self.points, self.values = self.points[order], self.values[order]

    def size(self) -> float:
        return abs(self.points[1:] - self.points[0]).sum(1).max() / max(1, abs(self.points[0]).sum())

    def spread(self) -> float:
        return abs(self.values[1:] - self.values[0]).max()

    def improve(self) -> str:
        """Replace the worst point, or else draw all towards the best; the name of the move is returned."""
        points, values = self.points, self.values
        centre = points[:-1].sum(0) / (len(points) - 1)
        point = 2 * centre - points[-1]
        value, move = self.f(point), "reflect"
        if value < values[0]:
            further = 2 * point - centre
            if (further_value := self.f(further)) < values[0]:
                point, value, move = further, further_value, "expand"
        elif not value < values[-2]:
            point = ((point if value < values[-1] else points[-1]) + centre) / 2
            value, move = self.f(point), "contract"
            if not value < values[-2]:
                points[1:] = (points[0] + points[1:]) / 2
                values[1:] = [self.f(moved) for moved in points[1:]]
                point, value, move = points[-1], values[-1], "shrink"
        points[-1], values[-1] = point, value
        self.sort()
        return move


@builtin
def fminsearch(function: Value, x0: Value = None, options: Value = None, *extra: Value, nargout: int) -> Result:
    """[x, fval, info, output] = fminsearch(f, x0, options): a local minimum of f near x0, without derivatives.

    The options are TolX, TolFun, MaxIter, MaxFunEvals, Display, FunValCheck and OutputFcn. info is 1 if the search
    converged, 0 at a limit, and -1 if OutputFcn stopped it. fminsearch(problem) takes the fields objective, x0,
    solver and options.

    >> x = fminsearch(@(x) (x(1) - 3)^2 + (x(2) + 1)^2, [0; 0]); fprintf('%.2f %.2f\\n', x)
    3.00 -1.00
    """
    if x0 is None:
        function, x0, options = unpack_problem("fminsearch", function)
    start, settings = floats(x0), Settings("fminsearch", options)
    if not start.size:
        raise WrongArgument("X0 must not be empty")
    objective = Objective("fminsearch", function, settings, start.shape, extra)
    simplex = Simplex(objective, start.ravel(order="F"))
    iterations, info, message = _search(simplex, objective)
    if settings.word("Display") in ("iter", "final") or (settings.word("Display") == "notify" and info != 1):
        say(message)
    best, count = simplex.points[0], objective.count
    progress = {"iteration": iterations, "funccount": count, "fval": simplex.values[0], "procedure": ""}
    objective.stopped_by_user(best, "done", **progress)
    report: dict[str, Value] = {"iterations": float(iterations), "funcCount": float(count)}
    report |= {"algorithm": "Nelder-Mead simplex direct search", "message": message}
    return shaped(best, start.shape), objective.scalar(best) if nargout > 1 else None, info, report


def _search(simplex: Simplex, objective: Objective) -> tuple[int, int, str]:
    """The iterations, info and the closing message."""
    settings, budget = objective.settings, 200 * simplex.points.shape[1]
    tol_x, tol_f = settings.number("TolX"), settings.number("TolFun")
    most_iterations, most_evaluations = settings.limit("MaxIter", budget), settings.limit("MaxFunEvals", budget)
    tracing, previous, move, iteration = settings.word("Display") == "iter", simplex.first_value, "initial", 1

    def stopped_by_user(state: str, iteration: int) -> bool:
        progress = {"iteration": iteration, "funccount": objective.count, "fval": simplex.values[0], "procedure": move}
        return objective.stopped_by_user(simplex.points[0], state, **progress)

    if tracing:
        say(f"f(x0) = {previous:9.4e}\n")
    if stopped_by_user("init", 0):
        return 0, -1, "Stopped by OutputFcn\n"
    while iteration <= most_iterations:
        best = simplex.values[0]
        if stopped_by_user("iter", iteration):
            return iteration, -1, "Stopped by OutputFcn\n"
        if tracing:
            gain = 100 * (previous - best) / (abs(previous) + EPS)
            how = "initial  , " if move == "initial" else f"{move},".ljust(11)
            say(f"Iter. {iteration:2d},  how = {how}nf = {objective.count:3d},  f = {best:9.4e}  ({gain:2.1f}%)\n")
        if objective.count >= most_evaluations:
            return iteration, 0, "Exceeded maximum number of function evaluations\n"
        if (size := simplex.size()) <= tol_x and (spread := simplex.spread()) <= tol_f:
            sizes = f"Simplex size {size:9.4e} <= {tol_x:9.4e} and step in function value {spread:9.4e} <= {tol_f:9.4e}"
            return iteration, 1, f"Algorithm converged.  {sizes}\n"
        previous, move, iteration = best, simplex.improve(), iteration + 1
    return iteration, 0, "Exceeded maximum iterations\n"
