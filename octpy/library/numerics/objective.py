"""A user's function as the solvers see it: from a flat vector to numbers, counted, checked and watched."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.operands import flat
from octpy.library.arguments import WrongArgument, to_function
from octpy.library.numerics.options import Settings
from octpy.runtime.interpreter import current
from octpy.runtime.lapack import epsilon
from octpy.values import Array, Floats, FunctionHandle, OctaveError, Shape, Value, as_floats, numel, simplify, to_value


def say(text: str) -> None:
    current().console.out.write(text)


def function_or_formula(function: Value, *variables: str) -> FunctionHandle:
    """A handle, the name of a function, or the text of a formula in these variables."""
    if isinstance(function, str):
        function = function.strip()
        if function in variables or not (function.startswith("@") or function.isidentifier()):
            function = f"@({', '.join(variables)}) {function}"
    return to_function(function)


def outputs(function: FunctionHandle, count: int, *arguments: Value) -> tuple[Value, ...]:
    """Call a user's function for several outputs, all of which it must set."""
    results = function.call(count, *arguments)
    results = results if type(results) is tuple else (results,)
    for k in range(count):
        if k >= len(results) or results[k] is None:
            raise OctaveError(f"element number {k + 1} undefined in return list", "Octave:undefined-function")
    return results[:count]


def shaped(x: Array, shape: Shape) -> Value:
    """A flat vector as a value of its own, which a user's function is free to change."""
    return simplify(x.reshape(shape, order="F").copy(order="F"))


class Objective:
    def __init__(
        self, solver: str, function: Value, settings: Settings, shape: Shape = (1, 1), extra: tuple[Value, ...] = ()
    ) -> None:
        self.solver, self.function, self.settings = solver, to_function(function), settings
        self.shape, self.extra = shape, extra
        self.count = 0
        self.result_shape: Shape = (1, 1)
        self._checked = settings.word("FunValCheck") == "on"
        watcher = settings.get("OutputFcn")
        self._watcher = None if watcher is None else to_function(watcher)

    def _call(self, x: Array, count: int) -> tuple[Value, ...]:
        self.count += 1
        results = outputs(self.function, count, shaped(x, self.shape), *self.extra)
        if self._checked:
            self._check(as_floats(results[0]))
        return results

    def _check(self, values: Floats) -> None:
        problems = {
            "notreal": ("non-real", values.dtype.kind == "c" and self.settings.word("ComplexEqn") != "on"),
            "isnan": ("NaN", np.isnan(values).any()),
            "isinf": ("Inf", self.solver in ("fminunc", "fsolve") and np.isinf(values).any()),
        }
        for key, (kind, found) in problems.items():
            if found:
                raise OctaveError(f"{self.solver}: {kind} value encountered", f"Octave:{self.solver}:{key}")

    def scalar(self, x: Array | float) -> Value:
        """The value as a NumPy number, whose arithmetic gives Inf and NaN where Python's raises."""
        result = self._call(np.asarray(x), 1)[0]
        if type(result) is float:
            return np.float64(result)
        if numel(result) != 1:
            raise WrongArgument(f"FCN must return a scalar, not {numel(result)} values")
        return flat(result).real[0]

    def vector(self, x: Array) -> Floats:
        result = as_floats(self._call(x, 1)[0])
        self.result_shape = result.shape
        return result.ravel(order="F")

    def derivative(self, x: Array) -> Floats:
        """The function's second output."""
        return as_floats(self._call(x, 2)[1])

    def differences(self, x: Floats, values: Floats | None) -> Floats:
        """The Jacobian at x by finite differences: forward from the values there, or central without them."""
        typical = self.settings.get("TypicalX")
        sizes = np.maximum(abs(x), 1.0 if typical is None else abs(flat(typical)))
        central = values is None or self.settings.word("FinDiffType") == "central"
        steps = sizes * np.where(x.real < 0, -1, 1) * epsilon(x) ** (1 / 3 if central else 1 / 2)
        columns = []
        for k, step in enumerate(steps):
            ahead, behind = x.copy(), x.copy()
            ahead[k] += step
            if central:
                behind[k] -= step
            change = self.vector(ahead) - (self.vector(behind) if central else values)
            columns.append(change / (ahead[k] - behind[k]))
        return np.array(columns).T

    def stopped_by_user(self, x: Array | float, state: str, **progress: Value) -> bool:
        """Tell the OutputFcn how things stand."""
        if self._watcher is None:
            return False
        values = {name: to_value(value) for name, value in progress.items()}
        return bool(as_floats(self._watcher.call(1, shaped(np.asarray(x), self.shape), values, state)).any())


def unpack_problem(solver: str, problem: Value) -> tuple[Value, Value, Value]:
    """The function, the starting point and the options of the form `solver(problem)`."""
    if not isinstance(problem, dict):
        raise WrongArgument("PROBLEM must be a structure")
    if problem.get("solver") != solver:
        raise WrongArgument(f'problem.solver must be set to "{solver}"')
    if missing := [name for name in ("objective", "x0") if name not in problem]:
        raise WrongArgument(f"PROBLEM has no field '{missing[0]}'")
    return problem["objective"], problem["x0"], problem.get("options")
