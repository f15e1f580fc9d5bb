"""Users' functions, scripts and handles, and what a call of each does."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from octpy.runtime.faults import NO_VALUE, too_deep, undefined
from octpy.runtime.frames import Frame, SharedVariables, Variables
from octpy.runtime.interpreter import current
from octpy.runtime.units import Functions, Unit
from octpy.values import FunctionHandle, Object, OctaveError, Result, Value, cell_of, is_cell, items_of

ANY_NUMBER = 1 << 30
HOT_FUNCTION = 300_000  # in ticks


class Returned(BaseException):
    """A `return` that ran in other code than the function's own body: in `eval`, or in a native loop."""


class Callee(FunctionHandle):
    """Compiled code with parameters. `names` are those that its body mentions, and `place` finds its source."""

    def __init__(
        self, unit: Unit, body: Callable[..., Any], place: tuple[int, int], names: str, parameters: tuple[str, ...]
    ) -> None:
        self.unit, self.body, self.place, self.names, self.parameters = unit, body, place, names, parameters
        self.interpreter = unit.interpreter
        self._takes_rest = parameters[-1:] == ("varargin",)
        self._most_inputs = ANY_NUMBER if self._takes_rest else len(parameters)

    def _collect_rest(self, variables: Variables, arguments: tuple[Value, ...]) -> None:
        rest = arguments[len(self.parameters) - 1 :]
        variables["varargin"] = cell_of(rest, (1, -1) if rest else (0, 0))

    def _too_many(self, what: str) -> OctaveError:
        message = f"{self.name or '@<anonymous>'}: function called with too many {what}"
        return OctaveError(message, "Octave:invalid-fun-call")

    def arity(self) -> tuple[int, int]:
        return -len(self.parameters) if self._takes_rest else len(self.parameters), -1


class UserFunction(Callee):
    def __init__(self, name: str, outputs: tuple[str, ...], weight: int, *rest: Any) -> None:
        super().__init__(*rest)
        self.name, self.outputs, self.weight = name, outputs, weight
        self.persistent = SharedVariables()
        self._gives_rest = outputs[-1:] == ("varargout",)
        self._most_outputs = ANY_NUMBER if self._gives_rest else len(outputs)
        self._first_output = outputs[0] if outputs and outputs[0] != "varargout" else ""
        self._calls_until_hot = 1 if self.interpreter.native == "always" else HOT_FUNCTION // weight + 1
        self.unit.entries[self.body.__name__] = name
        self.call = self.interpret

    def arity(self) -> tuple[int, int]:
        return super().arity()[0], -len(self.outputs) if self._gives_rest else len(self.outputs)

    def __reduce__(self) -> tuple[Any, ...]:
        return Unbound, (self.name, {})

    def interpret(self, nargout: int, *arguments: Value) -> Result:
        interpreter = self.interpreter
        frames = interpreter.frames
        if len(arguments) > self._most_inputs or nargout > self._most_outputs:
            raise self._too_many("inputs" if len(arguments) > self._most_inputs else "outputs")
        if len(frames) > interpreter.max_recursion_depth:
            raise too_deep()
        interpreter.ticks += self.weight
        self._calls_until_hot -= 1
        if not self._calls_until_hot and interpreter.native != "off":
            interpreter.hot_function(self, arguments, nargout)
            return self.call(nargout, *arguments)
        variables = dict(zip(self.parameters, arguments))
        if self._takes_rest:
            self._collect_rest(variables, arguments)
        frames.append(frame := Frame(self, variables, len(arguments), nargout))
        try:
            try:  # noqa: SIM105 (suppress() would cost every call)
                self.body(variables)
            except Returned:
                pass
            if nargout < 2 and self._first_output in variables:
                return variables[self._first_output]
            return self._results(variables, nargout)
        except BaseException as fault:
            if isinstance(fault, Exception):
                interpreter.failed_frame = interpreter.failed_frame or frame
            _drop_cleanups(variables)
            raise
        finally:
            frames.pop()
            if frame.shared:
                frame.release()

    def _results(self, variables: Variables, nargout: int) -> Result:
        values = [variables.get(name) for name in self.outputs]
        if self._gives_rest and (rest := values.pop()) is not None:
            if not is_cell(rest):
                raise OctaveError("varargout must be a cell array object")
            values += items_of(rest)
        if nargout > 1:
            return tuple(values[:nargout])
        if nargout and (not values or values[0] is None):
            advice = f"{self.name} ended without setting its output '{self.outputs[0]}'."
            raise OctaveError(NO_VALUE, advice=advice)
        return values[0] if values else None


def _drop_cleanups(variables: Variables) -> None:
    """A failed call's variables are kept for the report, but its onCleanup actions must run now."""
    for name in [name for name, value in variables.items() if getattr(value, "class_name", "") == "onCleanup"]:
        del variables[name]


class NestedFunction(UserFunction):
    """Defined inside another function, whose variables of the same names it shares."""

    def __init__(self, parent: str, shared: tuple[str, ...], *rest: Any) -> None:
        super().__init__(*rest)
        self.parent, self.shared, self._own_body = parent, shared, self.body
        self.body = self._share_and_run
        self._bound: list[Variables] = []

    def outer_variables(self) -> Variables:
        """Those of the parent's latest call, or of a sibling, which holds the newest values."""
        for frame in reversed(self.interpreter.frames):
            function = frame.function
            if function and self.parent in (function.name, getattr(function, "parent", None)):
                return frame.variables
        return {}

    def call_with(self, outer: Variables, nargout: int, *arguments: Value) -> Result:
        self._bound.append(outer)
        return self.interpret(nargout, *arguments)

    def _share_and_run(self, variables: Variables) -> None:
        frame = self.interpreter.frames.pop()
        outer = self._bound.pop() if self._bound else self.outer_variables()
        self.interpreter.frames.append(frame)
        variables.update({name: outer.pop(name) for name in self.shared if name in outer})
        try:
            self._own_body(variables)
        finally:
            outer.update({name: variables[name] for name in self.shared if name in variables})


class AnonymousFunction(Callee):
    def __init__(self, variables: Variables, text: str, *rest: Any) -> None:
        super().__init__(*rest)
        self._text = text
        self.captured: Variables = {name: variables[name] for name in self.names.split() if name in variables}

    @property
    def text(self) -> str:
        return self._text

    def __reduce__(self) -> tuple[Any, ...]:
        return Unbound, (self._text, self.captured)

    def call(self, nargout: int, *arguments: Value) -> Result:
        frames = self.interpreter.frames
        if len(arguments) > self._most_inputs:
            raise self._too_many("inputs")
        if len(frames) > self.interpreter.max_recursion_depth:
            raise too_deep()
        variables = self.captured.copy()
        variables.update(zip(self.parameters, arguments))
        if self._takes_rest:
            self._collect_rest(variables, arguments)
        frames.append(Frame(self, variables, len(arguments), nargout))
        try:
            result = self.body(variables, nargout)
        except Exception:
            self.interpreter.failed_frame = self.interpreter.failed_frame or frames[-1]
            raise
        finally:
            frames.pop()
        if type(result) is not tuple:
            return result if nargout < 2 else (result,)
        if nargout == 1 and not result:
            raise OctaveError(NO_VALUE)
        return result if nargout > 1 else result[0] if result else None


class NamedHandle(FunctionHandle):
    """`@name`. It follows edits of the file, and keeps working when the file leaves the path."""

    def __init__(self, name: str, functions: Functions) -> None:
        self.name, self._functions, self._found = name, functions, functions.find(name)
        self._outer = self._found.outer_variables() if isinstance(self._found, NestedFunction) else None

    def __reduce__(self) -> tuple[Any, ...]:
        return Unbound, (self.name, {})

    @property
    def target(self) -> FunctionHandle | None:
        if self._found is None:
            self._functions.interpreter.notice_new_files(self.name)
        return self._functions.get(self.name) or self._functions.find(self.name) or self._found

    def arity(self) -> tuple[int, int]:
        return target.arity() if (target := self.target) else (-1, -1)

    def call(self, nargout: int, *arguments: Value) -> Result:
        target = self.target
        if target is None:
            raise OctaveError(f"invalid function handle, unable to find function for @{self.name}")
        if self._outer is not None and isinstance(target, NestedFunction):
            return target.call_with(self._outer, nargout, *arguments)
        return target.call(nargout, *arguments)


class Unbound(FunctionHandle):
    """A handle that was pickled: it means what its text means in the interpreter that calls it."""

    def __init__(self, text: str, captured: Variables) -> None:
        self._text, self.captured = text, captured
        self.name = "" if text.startswith("@") else text

    @property
    def text(self) -> str:
        return self._text

    def call(self, nargout: int, *arguments: Value) -> Result:
        function = handle_to(self.name) if self.name else anonymous_from_text(self._text, self.captured)
        return function.call(nargout, *arguments)


class Script(FunctionHandle):
    def __init__(self, name: str, unit: Unit) -> None:
        self.name, self.unit = name, unit
        self._depth = 0

    def call(self, nargout: int, *arguments: Value) -> None:
        if nargout or arguments:
            raise OctaveError(f"invalid call to script {self.unit.file}")
        interpreter = self.unit.interpreter
        if self._depth > interpreter.max_recursion_depth:
            raise too_deep()
        self._depth += 1
        try:
            if self.unit.main:
                self.unit.main(interpreter.frame.variables)
        except Returned:
            pass
        finally:
            self._depth -= 1


class Package(Object):
    """What the `a` of `a.f(x)` stands for, where `+a` is a folder."""

    class_name = "meta.package"

    def __init__(self, name: str, functions: Functions) -> None:
        self.name, self._functions = name, functions

    def method(self, name: str) -> Callable[..., Result] | None:
        function = self._functions.find(f"{self.name}.{name}")
        return None if function is None or isinstance(function, PackageName) else function.call

    def member(self, name: str) -> Value:
        if function := self._functions.find(f"{self.name}.{name}"):
            return function.call(1)
        raise OctaveError(f"member '{name}' in package '{self.name}' does not exist")


class PackageName(FunctionHandle):
    def __init__(self, name: str, functions: Functions) -> None:
        self.name, self._package = name, Package(name, functions)

    def call(self, nargout: int, *arguments: Value) -> Result:
        if arguments or nargout != 1:
            raise undefined(self.name)
        return self._package


def handle_to(name: str, functions: Functions | None = None) -> FunctionHandle:
    functions = current().visible_functions if functions is None else functions
    function = functions.find(name)
    return function if function and function.is_builtin else NamedHandle(name, functions)


def anonymous_from_text(text: str, captured: Mapping[str, Value]) -> FunctionHandle:
    return current().anonymous(text, dict(captured))
