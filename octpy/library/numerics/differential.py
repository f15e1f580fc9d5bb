"""`ode45` and its kin: initial value problems for differential equations."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from octpy.library.algebra.operands import column, flat, vector
from octpy.library.arguments import WrongArgument, require_real, to_float, to_int
from octpy.library.numerics import steppers
from octpy.library.numerics.objective import say
from octpy.library.numerics.options import ROOT_EPS, merged_options, option_value, without_empty
from octpy.library.numerics.solutions import Events, Solution, System
from octpy.library.numerics.steppers import Problem, Slope, Step
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.runtime.solving import least_squares
from octpy.runtime.warnings import warn
from octpy.values import Array, Floats, Result, Struct, Value, empty, numel, simplify

NAMES = (  # noqa: SIM905
    "AbsTol BDF Events InitialSlope InitialStep JConstant JPattern Jacobian MStateDependence Mass MassSingular "
    "MaxOrder MaxStep MvPattern NonNegative NormControl OutputFcn OutputSel Refine RelTol Stats Vectorized"
).split()
MOST_CORRECTIONS = 50


@builtin
def odeset(*arguments: Value, nargout: int) -> Struct | None:
    """odeset(name, value, ...), odeset(old, name, value, ...), odeset(old, new): options for ode45 and its kin.

    They use RelTol, AbsTol, NormControl, InitialStep, MaxStep, Refine, Events, Mass, Jacobian, NonNegative,
    OutputFcn, OutputSel, InitialSlope and Stats. odeset alone lists the names.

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


def _check_span(span: Floats, may_be_endless: bool) -> None:
    require_real(span)
    if span.size < 2:
        raise WrongArgument("TRANGE must contain at least 2 elements")
    if span[0] == span[-1]:
        raise WrongArgument("invalid time span, TRANGE(1) == TRANGE(2)")
    if not np.isfinite(span[:-1] if may_be_endless else span).all():
        raise WrongArgument("TRANGE must be finite, unless Events or OutputFcn can end the solution")
    if not ((np.diff(span) >= 0).all() or (np.diff(span) <= 0).all()):
        raise WrongArgument("the times in TRANGE must all rise or all fall")


def _problem(system: System, span: Floats, y0: Floats) -> Problem:
    options = system.options
    _check_span(span, may_be_endless="Events" in options or "OutputFcn" in options)
    absolute, relative = flat(options.get("AbsTol", 1e-6)), to_float(options.get("RelTol", 1e-3))
    longest = to_float(options.get("MaxStep", float(abs(span[-1] - span[0]) / 10)))
    if absolute.size not in (1, y0.size) or not (absolute.min() > 0 and relative > 0 and longest > 0):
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
    if not count:
        raise WrongArgument(
            "no step from the initial values succeeds; they must give finite values that fit the equations"
        )
    if solution.reached != solution.span[-1]:
        message = f"{name}: solving was not successful: the step became too small at t = {solution.reached:f}"
        warn(message, "integrate_adaptive:unexpected_termination")
    return count


def _system(function: Value, rest: Sequence[Value]) -> System:
    """The options may be left out before the arguments that are passed on to the user's functions."""
    if rest and isinstance(rest[0], dict):
        return System(function, without_empty(rest[0]), rest[1:])
    return System(function, {}, rest[1:] if rest and not numel(rest[0]) else rest)


def _solve(
    name: str, stepper: Callable[[Problem], Iterator[Step]], system: System, span: Floats, y0: Floats, nargout: int,
    refine: int = 1,
) -> Result:  # fmt: skip
    options, span, y0 = system.options, vector(span, "TRANGE"), vector(y0, "INIT")
    problem = _problem(system, span, y0)
    points_per_step = 1 if nargout == 1 else max(1, to_int(options.get("Refine", float(refine))))
    solution = Solution(system, span, y0, points_per_step)
    events = Events(system, span[0], y0) if "Events" in options else None
    count = _integrate(name, stepper(problem), solution, events)
    t, y = solution.finish()
    found = events.columns() if events else [empty()] * 3
    result = {"x": simplify(t.T), "y": simplify(y.T), "solver": name}
    if events:
        result |= {key: simplify(part.T) for key, part in zip(("xe", "ye", "ie"), found)}
    if options.get("Stats") == "on":
        uncounted = 1 if problem.first_step is None else 0  # the call that chose the first step
        result["stats"] = _statistics(count, problem.failures, system.calls - uncounted)
    if nargout:
        return result if nargout == 1 else (t, y, *found)
    if "OutputFcn" not in options:
        call("plot", simplify(t), simplify(y), "-o", nargout=0)
    return None


def _statistics(steps: int, failures: int, calls: int) -> Struct:
    say(f"Number of successful steps: {steps}\nNumber of failed attempts:  {failures}\n")
    say(f"Number of function calls:   {calls}\n")
    counts = {"nsteps": float(steps), "nfailed": float(failures), "nfevals": float(calls)}
    return counts | dict.fromkeys(("npds", "ndecomps", "nlinsols"), 0.0)


@builtin
def ode45(function: Value, span: Floats, y0: Floats, *rest: Value, nargout: int) -> Result:
    """[t, y, te, ye, ie] = ode45(f, tspan, y0, options): the solution of y' = f(t, y) by Dormand and Prince's method.

    y has a row for each time in t. tspan holds the first and last times, or all the times wanted. te, ye and ie
    describe the events that the options, from odeset, ask for. One output is a struct with the fields x and y; with
    none, the solution is plotted.

    >> [t, y] = ode45(@(t, y) -y, [0 1], 1); disp(y(end))
    0.3679
    """
    stepper = partial(steppers.adaptive_steps, method=steppers.dormand_prince, order=5)
    return _solve("ode45", stepper, _system(function, rest), span, y0, nargout, refine=4)


@builtin
def ode23(function: Value, span: Floats, y0: Floats, *rest: Value, nargout: int) -> Result:
    """[t, y] = ode23(f, tspan, y0, options): like ode45, by Bogacki and Shampine's method of lower order.

    >> [t, y] = ode23(@(t, y) -y, [0 1], 1); disp(y(end))
    0.3679
    """
    stepper = partial(steppers.adaptive_steps, method=steppers.bogacki_shampine, order=3)
    return _solve("ode23", stepper, _system(function, rest), span, y0, nargout)


@builtin
def ode23s(function: Value, span: Floats, y0: Floats, *rest: Value, nargout: int) -> Result:
    """[t, y] = ode23s(f, tspan, y0, options): like ode45, by a Rosenbrock method for stiff equations.

    >> [t, y] = ode23s(@(t, y) 1000 * (2 - y), [0 1], 1); fprintf('%.2f\\n', y(end))
    2.00
    """
    stepper = partial(steppers.adaptive_steps, method=steppers.rosenbrock, order=2)
    return _solve("ode23s", stepper, _system(function, rest), span, y0, nargout)


@builtin
def ode15s(function: Value, span: Floats, y0: Floats, *rest: Value, nargout: int) -> Result:
    """[t, y] = ode15s(f, tspan, y0, options): like ode45, by an implicit method for stiff equations.

    The option Mass may be singular, for equations without derivatives.

    >> [t, y] = ode15s(@(t, y) 1000 * (2 - y), [0 1], 1); fprintf('%.2f\\n', y(end))
    2.00
    """
    system = _system(function, rest)

    def stepper(problem: Problem) -> Iterator[Step]:
        if not system.has_singular_mass(problem.start, problem.y0):
            return steppers.backward_difference_steps(problem)
        slope = _first_slope(system.options.get("InitialSlope", np.zeros(y0.shape)), y0)
        return steppers.implicit_steps(problem, system.mass_residual, slope)

    return _solve("ode15s", stepper, system, span, y0, nargout)


def _first_slope(yp0: Value, y0: Floats) -> Floats:
    if numel(yp0) != y0.size:
        raise WrongArgument(f"yp0 must have {y0.size} elements")
    return flat(yp0)


@builtin
def ode15i(function: Value, span: Floats, y0: Floats, yp0: Floats, *rest: Value, nargout: int) -> Result:
    """[t, y] = ode15i(f, tspan, y0, yp0, options): like ode45, for the implicit equations f(t, y, y') = 0.

    yp0 is y' at the start; decic finds it. An event function takes t, y and y' as well.

    >> [t, y] = ode15i(@(t, y, yp) yp + y, [0 1], 1, -1); fprintf('%.3f\\n', y(end))
    0.368
    """
    system = _system(function, rest)
    system.first_slope = _first_slope(yp0, y0)
    stepper = partial(steppers.implicit_steps, residual=system.values, slope=system.first_slope)
    return _solve("ode15i", stepper, system, span, y0, nargout)


def _free(fixed: Floats, count: int) -> Array:
    if fixed.size not in (0, count):
        raise WrongArgument("FIXED_Y0 and FIXED_YP0 must be empty, or have an element for each equation")
    return flat(fixed) == 0 if fixed.size else np.ones(count, bool)


@builtin
def decic(
    function: Value, t0: float, y0: Floats, fixed_y0: Floats, yp0: Floats, fixed_yp0: Floats, options: Value = None
) -> Result:
    """[y0, yp0, residual] = decic(f, t0, y0, fixed_y0, yp0, fixed_yp0): a start for ode15i, where f(t0, y0, yp0) = 0.

    The guesses y0 and yp0 are changed, except where fixed_y0 and fixed_yp0 are true. The options have no effect.

    >> [~, yp0] = decic(@(t, y, yp) yp + 2 * y, 0, 3, 1, 0, 0); fprintf('%.3f\\n', yp0)
    -6.000
    """
    system, both = System(function, {}, ()), np.concatenate([flat(y0), _first_slope(yp0, y0)])
    free = np.concatenate([_free(fixed_y0, y0.size), _free(fixed_yp0, y0.size)])
    if free.sum() < y0.size:
        raise WrongArgument("cannot fix more than length (Y0) components")

    def residual(both: Floats) -> Floats:
        return system.values(t0, *np.split(both, 2))

    for _ in range(MOST_CORRECTIONS):  # Newton's method, with the least change that solves each linear model
        value = residual(both)
        jacobian = steppers.differences(residual, both, value, smallest=1.0)
        change = least_squares(jacobian[:, free], column(value))[:, 0]
        both[free] -= change
        if not np.linalg.norm(change) > ROOT_EPS * np.linalg.norm(both):
            break
    y, slope = np.split(both, 2)
    return column(y), column(slope), column(residual(both))
