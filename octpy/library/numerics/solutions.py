"""A user's differential equations as the steppers see them, and what is kept of the steps: rows and events."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.algebra.operands import column, flat, matrix
from octpy.library.arguments import WrongArgument, to_function
from octpy.library.numerics.objective import outputs
from octpy.library.numerics.steppers import Step
from octpy.library.numerics.univariate import Bracket
from octpy.runtime.solving import left_divide
from octpy.values import Floats, FunctionHandle, Struct, Value, empty, simplify


def one_for_each(values: Value, count: int) -> Floats:
    if (values := flat(values)).size != count:
        raise WrongArgument(f"the function gave {values.size} values, but there are {count} initial conditions")
    return values


class System:
    """The user's functions of (t, y, extra...), as functions of flat vectors."""

    def __init__(self, function: Value, options: Struct, extra: Sequence[Value]) -> None:
        self.function, self.options, self.extra = to_function(function), options, extra
        self.calls = 0
        self.first_slope: Floats | None = None  # only implicit equations have one
        self.non_negative = flat(options.get("NonNegative", empty())).astype(int) - 1

    def arguments(self, t: float, y: Floats, slope: Floats | None = None) -> tuple[Value, ...]:
        if slope is None:
            return float(t), simplify(y[:, None].copy()), *self.extra
        return float(t), simplify(y[:, None].copy()), simplify(slope[:, None].copy()), *self.extra

    def _matrix(self, name: str, t: float, y: Floats) -> Floats:
        given = self.options[name]
        if isinstance(given, FunctionHandle):
            only_time = name == "Mass" and (self.options.get("MStateDependence") == "none" or given.arity()[0] == 1)
            given = given.call(1, *((float(t), *self.extra) if only_time else self.arguments(t, y)))
        return matrix(given, name)

    def has_singular_mass(self, t: float, y: Floats) -> bool:
        return "Mass" in self.options and np.linalg.matrix_rank(self._matrix("Mass", t, y)) < y.size

    def _without_mass(self, t: float, y: Floats, values: Floats) -> Floats:
        mass = self._matrix("Mass", t, y)
        if np.linalg.matrix_rank(mass) < y.size:
            raise WrongArgument("a singular mass matrix is not supported, except by ode15s from the start")
        return left_divide(mass, values)

    def values(self, t: float, y: Floats, slope: Floats | None = None) -> Floats:
        self.calls += 1
        return one_for_each(self.function.call(1, *self.arguments(t, y, slope)), y.size)

    def mass_residual(self, t: float, y: Floats, slope: Floats) -> Floats:
        return self._matrix("Mass", t, y) @ slope - self.values(t, y)

    def slope(self, t: float, y: Floats) -> Floats:
        values = self.values(t, y)
        if "Mass" in self.options:
            values = self._without_mass(t, y, column(values))[:, 0]
        if self.non_negative.size:
            held = np.isin(np.arange(y.size), self.non_negative) & (y <= 0)
            values = np.where(held, np.maximum(values, 0), values)
        return values

    def jacobian(self, t: float, y: Floats) -> Floats:
        values = self._matrix("Jacobian", t, y)
        return self._without_mass(t, y, values) if "Mass" in self.options else values


class Events:
    """The places where the values of the user's event function cross zero."""

    def __init__(self, system: System, t: float, y: Floats) -> None:
        self.system, self.function = system, to_function(system.options["Events"])
        self.found: list[tuple[float, Floats, int]] = []
        self.t, self.values = t, self._ask(t, y, system.first_slope)[0]

    def _ask(self, t: float, y: Floats, slope: Floats | None) -> Sequence[Floats]:
        """The values, whether each ends the solution, and the direction in which each counts."""
        return np.broadcast_arrays(*map(flat, outputs(self.function, 3, *self.system.arguments(t, y, slope))))

    def _ask_within(self, step: Step, t: float) -> Sequence[Floats]:
        y = step.y if t == step.t else step.curve(t)
        if self.system.first_slope is None:
            return self._ask(t, y, None)
        nudge = 1e-4 * (step.t - self.t)
        return self._ask(t, y, (step.curve(t + nudge) - step.curve(t - nudge)) / (2 * nudge))

    def _crossing(self, step: Step, k: int, after: Floats) -> float:
        ends = sorted([(np.float64(self.t), self.values[k]), (np.float64(step.t), after[k])])
        bracket = Bracket(lambda t: self._ask_within(step, t)[0][k], ends[0], ends[1], 0.0)
        for _ in bracket.narrow():
            pass
        return bracket.best[0]

    def end_within(self, step: Step) -> float | None:
        """Note the events of this step, up to the first that ends the integration; its time is returned."""
        values, terminal, direction = self._ask_within(step, step.t)
        rising, falling = (self.values < 0) & (values >= 0), (self.values > 0) & (values <= 0)
        crossed = np.flatnonzero((rising & (direction >= 0)) | (falling & (direction <= 0))).tolist()
        for t, k in sorted(((self._crossing(step, k, values), k) for k in crossed), reverse=bool(step.t < self.t)):
            self.found.append((t, step.curve(t), k + 1))
            if terminal[k]:
                return t
        self.t, self.values = step.t, values
        return None

    def columns(self) -> list[Floats]:
        """Times, values and indices, with a row for each event."""
        return [np.vstack(part) + 0.0 for part in zip(*self.found)] or [empty()] * 3


class Solution:
    """The rows of the result, which the user's OutputFcn sees as they come."""

    def __init__(self, system: System, span: Floats, y0: Floats, refine: int) -> None:
        self.system, self.span, self.refine = system, span, refine
        self.times, self.rows, self.reached = [span[:1]], [y0[None]], span[0]
        self._direction = np.sign(span[-1] - span[0])
        self._rising_span = span * self._direction
        self._tell(column(span), y0, "init")

    def _tell(self, t: Value, y: Floats, flag: Value) -> bool:
        options = self.system.options
        if "OutputFcn" not in options:
            return False
        chosen = y[flat(options["OutputSel"]).astype(int) - 1] if "OutputSel" in options and y.size else y
        shown = simplify(column(chosen.copy())) if y.size else empty()
        running = not isinstance(flag, str)  # at "init" and "done" no answer is asked for
        stop = to_function(options["OutputFcn"]).call(int(running), t, shown, flag, *self.system.extra)
        return running and bool(flat(stop).any())

    def _times_within(self, step: Step, last: bool) -> Floats:
        if self.span.size == 2:
            return step.t - (step.t - self.reached) * np.arange(self.refine - 1, -1, -1) / self.refine
        start, stop = self._rising_span.searchsorted(
            [self.reached * self._direction, step.t * self._direction], "right"
        )
        times = self.span[start:stop]
        return np.append(times, step.t) if last and step.t not in times else times

    def add(self, step: Step, last: bool) -> bool:
        """Keep the rows that fall within a step. Whether the user asks to stop."""
        times = self._times_within(step, last)
        self.reached = step.t
        if not times.size:
            return False
        rows = np.where(column(times) == step.t, step.y, step.curve(column(times)).reshape(times.size, -1))
        if (held := self.system.non_negative).size:
            rows[:, held] = np.maximum(rows[:, held], 0)
        self.times.append(times)
        self.rows.append(rows)
        return "OutputFcn" in self.system.options and any(self._tell(float(t), y, empty()) for t, y in zip(times, rows))

    def finish(self) -> tuple[Floats, Floats]:
        self._tell(empty(), empty(), "done")
        return column(np.concatenate(self.times)), np.asfortranarray(np.vstack(self.rows))
