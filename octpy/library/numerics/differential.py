"""Initial value problems for ordinary differential equations."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from octpy.library.algebra.operands import column, flat, matrix, vector
from octpy.library.arguments import WrongArgument, require_real, to_float, to_function, to_int
from octpy.library.numerics import steppers
from octpy.library.numerics.objective import outputs, say, shaped
from octpy.library.numerics.options import merged_options, named_setting, option_value
from octpy.library.numerics.steppers import Problem, Slope, Step
from octpy.library.numerics.univariate import Bracket
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.runtime.solving import left_divide
from octpy.runtime.warnings import warn
from octpy.values import (
    Floats,
    FunctionHandle,
    Result,
    Struct,
    Value,
    empty,
    is_cell,
    is_char,
    numel,
    rows_of,
    simplify,
)

NAMES = (  # noqa: SIM905
    "AbsTol BDF Events InitialSlope InitialStep JConstant JPattern Jacobian MStateDependence Mass MassSingular "
    "MaxOrder MaxStep MvPattern NonNegative NormControl OutputFcn OutputSel Refine RelTol Stats Vectorized"
).split()


@builtin
def odeset(*arguments: Value, nargout: int) -> Struct | None:
    """odeset(name, value, ...), odeset(old, name, value, ...), odeset(old, new): options for ode45 and its kin.

    They use RelTol, AbsTol, NormControl, InitialStep, MaxStep, Refine, Events, Mass, Jacobian, NonNegative,
    OutputFcn, OutputSel and Stats. odeset alone lists the names.

    >> disp(odeset('reltol', 0.5).RelTol)
    0.5000
    """
    if not arguments and not nargout:
        say("".join(f"  {name}\n" for name in NAMES))
        return None
    return merged_options("odeset", NAMES, dict.fromkeys(NAMES, empty()), arguments)


@builtin
def odeget(options: Struct, name: str, default: Value = None) -> Value:
    """odeget(options, name, default): one option from a struct that odeset made, or the default if it is not set.

    >> disp(odeget(odeset(), 'Refine', 4))
    4
    """
    return option_value("odeget", NAMES, options, name, default)


def _sized(values: Value, count: int) -> Floats:
    if (values := flat(values)).size != count:
        raise WrongArgument(f"the function gave {values.size} values, but there are {count} initial conditions")
    return values


class System:
    """The user's functions of (t, y, extra...), as functions of flat vectors."""

    def __init__(self, function: Value, options: Struct, extra: Sequence[Value]) -> None:
        self.function, self.options, self.extra = to_function(function), options, extra
        self.calls = 0
        self.non_negative = flat(options.get("NonNegative", empty())).astype(int) - 1

    def arguments(self, t: float, y: Floats) -> tuple[Value, ...]:
        return float(t), simplify(y[:, None].copy()), *self.extra

    def _matrix(self, name: str, t: float, y: Floats) -> Floats:
        given = self.options[name]
        if isinstance(given, FunctionHandle):
            only_time = name == "Mass" and (self.options.get("MStateDependence") == "none" or given.arity()[0] == 1)
            given = given.call(1, *((float(t), *self.extra) if only_time else self.arguments(t, y)))
        return matrix(given, name)

    def _without_mass(self, t: float, y: Floats, values: Floats) -> Floats:
        mass = self._matrix("Mass", t, y)
        if np.linalg.matrix_rank(mass) < y.size:
            raise WrongArgument("a singular mass matrix is not supported")
        return left_divide(mass, values)

    def slope(self, t: float, y: Floats) -> Floats:
        self.calls += 1
        values = _sized(self.function.call(1, *self.arguments(t, y)), y.size)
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
        self.t, self.values = t, self._ask(t, y)[0]

    def _ask(self, t: float, y: Floats) -> list[Floats]:
        return np.broadcast_arrays(*map(flat, outputs(self.function, 3, *self.system.arguments(t, y))))  # type: ignore[return-value]

    def _crossing(self, step: Step, k: int, after: Floats) -> float:
        ends = sorted([(np.float64(self.t), self.values[k]), (np.float64(step.t), after[k])])
        bracket = Bracket(lambda t: self._ask(t, step.curve(t))[0][k], ends[0], ends[1], 0.0)
        for _ in bracket.narrow():
            pass
        return bracket.best[0]

    def end_within(self, step: Step) -> float | None:
        """Note the events of this step, up to the first that ends the integration; its time is returned."""
        values, terminal, direction = self._ask(step.t, step.y)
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
        self.tell(column(span), y0, "init")

    def tell(self, t: Value, y: Floats, flag: Value) -> bool:
        options = self.system.options
        if "OutputFcn" not in options:
            return False
        chosen = y[flat(options["OutputSel"]).astype(int) - 1] if "OutputSel" in options and y.size else y
        shown = simplify(column(chosen.copy())) if y.size else empty()
        running = not isinstance(flag, str)
        stop = to_function(options["OutputFcn"]).call(int(running), t, shown, flag, *self.system.extra)
        return running and bool(flat(stop).any())

    def add(self, step: Step, last: bool) -> bool:
        """Whether the user asks to stop."""
        if self.span.size > 2:
            direction = np.sign(step.t - self.reached)
            times = self.span[((self.span - self.reached) * direction > 0) & ((self.span - step.t) * direction <= 0)]
            times = np.append(times, step.t) if last and step.t not in times else times
        else:
            times = step.t - (step.t - self.reached) * np.arange(self.refine - 1, -1, -1) / self.refine
        self.reached = step.t
        if not times.size:
            return False
        rows = np.where(column(times) == step.t, step.y, step.curve(column(times)).reshape(times.size, -1))
        if (held := self.system.non_negative).size:
            rows[:, held] = np.maximum(rows[:, held], 0)
        self.times.append(times)
        self.rows.append(rows)
        return "OutputFcn" in self.system.options and any(self.tell(float(t), y, empty()) for t, y in zip(times, rows))


def _problem(system: System, span: Floats, y0: Floats) -> Problem:
    options = system.options
    if span.size < 2 or span[0] == span[-1] or not np.isfinite(span).all():
        raise WrongArgument("invalid time span")
    absolute, relative = flat(options.get("AbsTol", 1e-6)), to_float(options.get("RelTol", 1e-3))
    longest = to_float(options.get("MaxStep", float(abs(span[-1] - span[0]) / 10)))
    if not (absolute.min() > 0 < relative and longest > 0) or absolute.size not in (1, y0.size):
        raise WrongArgument("RelTol, MaxStep and AbsTol (one, or one for each equation) must be positive")
    first = abs(to_float(options["InitialStep"])) if "InitialStep" in options else None
    jacobian: Slope | None = system.jacobian if "Jacobian" in options else None
    by_norm = options.get("NormControl") == "on"
    return Problem(system.slope, jacobian, span[0], span[-1], y0, absolute, relative, by_norm, first, longest)


def _integrate(name: str, steps: Iterator[Step], solution: Solution, events: Events | None) -> int:
    """The number of steps taken."""
    count = 0
    for count, step in enumerate(steps, 1):
        end = events.end_within(step) if events else None
        if end is not None:
            step = Step(end, step.curve(end), step.curve)
        if solution.add(step, end is not None) or end is not None:
            return count
    if solution.reached != solution.span[-1]:
        message = f"{name}: solving was not successful: the step became too small at t = {solution.reached:f}"
        warn(message, "integrate_adaptive:unexpected_termination")
    return count


def _solver(name: str, stepper: Callable[[Problem], Iterator[Step]], refine: int = 1) -> Callable[..., Result]:
    def solve(function: Value, span: Floats, y0: Floats, *extra: Value, nargout: int) -> Result:
        require_real(span)
        options: Struct = {}
        if extra and (isinstance(extra[0], dict) or not numel(extra[0])):
            options = {key: value for key, value in extra[0].items() if numel(value)} if numel(extra[0]) else {}
            extra = extra[1:]
        system, span, y0 = System(function, options, extra), vector(span, "TRANGE"), vector(y0, "INIT")
        problem = _problem(system, span, y0)
        points_per_step = 1 if nargout == 1 else max(1, to_int(options.get("Refine", float(refine))))
        solution = Solution(system, span, y0, points_per_step)
        events = Events(system, span[0], y0) if "Events" in options else None
        count = _integrate(name, stepper(problem), solution, events)
        solution.tell(empty(), empty(), "done")
        t, y = column(np.concatenate(solution.times)), np.asfortranarray(np.vstack(solution.rows))
        found = events.columns() if events else [empty()] * 3
        result = {"x": simplify(t.T), "y": simplify(y.T), "solver": name}
        if events:
            result |= {key: simplify(part.T) for key, part in zip(("xe", "ye", "ie"), found)}
        if options.get("Stats") == "on":
            result["stats"] = _statistics(count, problem.failures, system.calls - (problem.first_step is None))
        return (t, y, *found) if nargout > 1 else result if nargout else _plot(t, y, options)

    return solve


def _statistics(steps: int, failures: int, calls: int) -> Struct:
    say(f"Number of successful steps: {steps}\nNumber of failed attempts:  {failures}\n")
    say(f"Number of function calls:   {calls}\n")
    counts = {"nsteps": float(steps), "nfailed": float(failures), "nfevals": float(calls)}
    return counts | dict.fromkeys(("npds", "ndecomps", "nlinsols"), 0.0)


def _plot(t: Floats, y: Floats, options: Struct) -> None:
    if "OutputFcn" not in options:
        to_function("plot").call(0, t, y, "-o")


define(
    "ode45",
    _solver("ode45", partial(steppers.adaptive_steps, method=steppers.dormand_prince, order=5), refine=4),
    """[t, y, te, ye, ie] = ode45(f, tspan, y0, options): the solution of y' = f(t, y) by Dormand and Prince's method.

    y has a row for each time in t. tspan holds the first and last times, or all the times wanted. te, ye and ie
    describe the events that the options, from odeset, ask for. One output is a struct with the fields x and y; with
    none, the solution is plotted.

    >> [t, y] = ode45(@(t, y) -y, [0 1], 1); disp(y(end))
    0.3679
    """,
)
define(
    "ode23",
    _solver("ode23", partial(steppers.adaptive_steps, method=steppers.bogacki_shampine, order=3)),
    """[t, y] = ode23(f, tspan, y0, options): like ode45, by Bogacki and Shampine's method of lower order.

    >> [t, y] = ode23(@(t, y) -y, [0 1], 1); disp(y(end))
    0.3679
    """,
)
define(
    "ode23s",
    _solver("ode23s", partial(steppers.adaptive_steps, method=steppers.rosenbrock, order=2)),
    """[t, y] = ode23s(f, tspan, y0, options): like ode45, by a Rosenbrock method for stiff equations.

    >> [t, y] = ode23s(@(t, y) 1000 * (2 - y), [0 1], 1); fprintf('%.2f\\n', y(end))
    2.00
    """,
)
define(
    "ode15s",
    _solver("ode15s", steppers.backward_difference_steps),
    """[t, y] = ode15s(f, tspan, y0, options): like ode45, by backward differences of varying order for stiff equations.

    >> [t, y] = ode15s(@(t, y) 1000 * (2 - y), [0 1], 1); fprintf('%.2f\\n', y(end))
    2.00
    """,
)


class LsodeOptions(dict[str, Value]):
    def __init__(self) -> None:
        super().__init__({
            "absolute tolerance": 2.0**-26, "relative tolerance": 2.0**-26, "integration method": "stiff",
            "initial step size": -1.0, "maximum order": -1.0, "maximum step size": -1.0, "minimum step size": 0.0,
            "step limit": 1e5,
        })  # fmt: skip


@builtin
def lsode_options(name: str | None = None, value: Value = None) -> Result:
    """lsode_options(name), lsode_options(name, value): a tolerance or step size of lsode; alone, it lists them.

    lsode chooses between its stiff and non-stiff methods by itself, whatever the 'integration method'.

    >> disp(lsode_options('relative tolerance'))
    1.4901e-08
    """
    return named_setting("LSODE", current().state(LsodeOptions), name, value)


def _of_x_and_t(function: Value) -> FunctionHandle:
    """A handle, the name of a function, or the text of a formula in x and t."""
    if isinstance(function, str):
        text = function.strip()
        is_formula = text in ("x", "t") or not (text.startswith("@") or text.isidentifier())
        function = f"@(x, t) {text}" if is_formula else text
    return to_function(function)


@builtin
def lsode(function: Value, x0: Floats, t: Floats, critical: Floats | None = None, *, nargout: int) -> Result:
    """[x, state, message] = lsode(f, x0, t, critical): the solution of x' = f(x, t), with a row for each time in t.

    f may be a formula such as '-x * t', or a cell that holds the function and its Jacobian. Steps never pass over the
    critical times. state is 2 on success.

    >> disp(lsode(@(x, t) -x, 1, [0 1])')
       1.0000   0.3679
    """
    import warnings

    from scipy.integrate import odeint

    given = function.ravel() if is_cell(function) else rows_of(function) if is_char(function) else [function]
    f, *jacobians = map(_of_x_and_t, given)
    absolute, relative, _, first, order, longest, shortest, limit = current().state(LsodeOptions).values()

    def slope(x: Floats, time: float) -> Floats:
        return _sized(f.call(1, shaped(x, (-1, 1)), float(time)), x.size).real

    def jacobian(x: Floats, time: float) -> Floats:
        return matrix(jacobians[0].call(1, shaped(x, (-1, 1)), float(time)))

    with warnings.catch_warnings(record=True, action="always") as problems:
        x, details = odeint(
            slope, flat(x0), flat(t), Dfun=jacobian if jacobians else None, full_output=True,
            atol=flat(absolute) + np.zeros(x0.size), rtol=relative, tcrit=None if critical is None else flat(critical),
            h0=max(first, 0), hmax=max(longest, 0), hmin=shortest, mxstep=int(limit),
            mxordn=int(order) if order > 0 else 12,
        )  # fmt: skip
    if problems and nargout < 2:
        raise WrongArgument(details["message"])
    return (empty(), -1, details["message"]) if problems else (np.asfortranarray(x), 2, "successful exit")
