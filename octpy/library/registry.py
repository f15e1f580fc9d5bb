"""How a Python function becomes a built-in, and how one is found by name without importing the rest.

    @builtin
    def circshift(x: Array, n: int, dim: int | None = None) -> Array:
        '''y = circshift(x, n, dim): ...  and an example that starts with >> '''

A parameter's annotation picks its conversion from `arguments.CONVERTERS`. A keyword-only `nargout` receives the
number of outputs asked for. A returned tuple is several outputs, and each goes through `to_value`.
"""

from __future__ import annotations

import marshal
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar, overload

from octpy.cache import cached, version_of
from octpy.library.arguments import Converter, InvalidCall, WrongArgument, converter_for
from octpy.runtime.faults import NO_VALUE, out_of_memory
from octpy.values import FunctionHandle, OctaveError, Result, Value, from_unicode, to_value

F = TypeVar("F", bound=Callable[..., Any])
VARARGS_FLAG = 0x04
READY = frozenset({float, bool, str, dict})
PURE_MODULES = (
    "algebra",
    "arrays",
    "maths",
    "statistics",
    "numerics",
    "text",
    "language.operators",
    "language.elementary",
)
LOADED: dict[str, Builtin] = {}
# A decorator with its names or the function's own, or a row of a table.
DECLARATION = re.compile(r'\n(?:@builtin|define)(?:\(\s*((?:"[\w.]+",?\s*)+)|.*\n(?:@.*\n)*def (\w+?)_?\()')


class Builtin(FunctionHandle):
    is_builtin = True

    def __init__(self, name: str, function: Callable[..., Any], help_text: str, verbatim: bool) -> None:
        self.name, self.function, self.help_text = name, function, help_text
        self._verbatim = verbatim
        module = function.__module__.removeprefix(f"{__package__}.")
        self.is_pure = module.startswith(PURE_MODULES)
        self.call = self._first_call

    def __reduce__(self) -> tuple[Any, ...]:
        return find_builtin, (self.name,)

    def _first_call(self, nargout: int, *arguments: Value) -> Result:
        self.call = self._wrap()
        return self.call(nargout, *arguments)

    def _wrap(self) -> Callable[..., Result]:
        function, code = self.function, self.function.__code__
        named = code.co_argcount
        fewest = named - len(function.__defaults__ or ())
        most = sys.maxsize if code.co_flags & VARARGS_FLAG else named
        takes_nargout = "nargout" in code.co_varnames[named : named + code.co_kwonlyargcount]
        names = code.co_varnames[:named]
        if most > named:
            names += (code.co_varnames[named + code.co_kwonlyargcount],)
        converters = [converter_for(function.__annotations__.get(name, "Value")) for name in names]
        converts = any(converters)
        finish: Callable[[Any], Value] = (lambda value: value) if self._verbatim else to_value

        def call(nargout: int, *arguments: Value) -> Result:
            try:
                if not fewest <= len(arguments) <= most:
                    raise InvalidCall
                if converts:
                    arguments = _converted(arguments, converters, names)
                result = function(*arguments, nargout=nargout) if takes_nargout else function(*arguments)
            except OctaveError:
                raise
            except Exception as fault:
                raise self._explain(fault) from fault
            if nargout < 2:
                if type(result) in READY:
                    return result
                if type(result) is tuple:
                    result = result[0] if result else None
                if result is None and nargout:
                    raise OctaveError(NO_VALUE)
                return finish(result)
            return tuple(map(finish, result[:nargout])) if type(result) is tuple else (finish(result),)

        return call

    def _explain(self, fault: Exception) -> OctaveError:
        """Whatever went wrong inside a built-in, the program sees an Octave error."""
        if isinstance(fault, InvalidCall):
            usage = self.help_text.strip().partition("\n")[0]
            return OctaveError(f"Invalid call to {self.name}", "Octave:invalid-fun-call", advice=f"Usage: {usage}")
        if isinstance(fault, WrongArgument):
            subject = "argument " if str(fault).startswith(("must be ", "must hold ")) else ""  # from a conversion
            return OctaveError(f"{self.name}: {subject}{fault}")
        if isinstance(fault, (BrokenPipeError, RecursionError)):
            raise fault
        if error := out_of_memory(fault):
            return error
        if isinstance(fault, OSError):
            return OctaveError(f"{self.name}: {from_unicode(str(fault.strerror or fault))}")
        if os.environ.get("OCTPY_DEBUG"):
            sys.excepthook(type(fault), fault, fault.__traceback__)
        return OctaveError(f"{self.name}: invalid arguments", "Octave:invalid-input-arg", advice=str(fault))


def _converted(arguments: tuple[Value, ...], converters: list[Converter | None], names: tuple[str, ...]) -> Any:
    values = list(arguments)
    last = len(converters) - 1
    for k, value in enumerate(arguments):
        if convert := converters[k if k < last else last]:
            try:
                values[k] = convert(value)
            except WrongArgument as problem:
                raise WrongArgument(f"{names[min(k, last)].upper()} {problem}") from None
    return values


@overload
def builtin(function: F, /) -> F: ...
@overload
def builtin(*names: str, verbatim: bool = False) -> Callable[[F], F]: ...
def builtin(*names: Any, verbatim: bool = False) -> Any:
    """Register a function under the names given, or its own less a final `_`. `verbatim` skips `to_value`."""

    def register(function: F) -> F:
        for name in [name for name in names if isinstance(name, str)] or [function.__name__.removesuffix("_")]:
            LOADED[name] = Builtin(name, function, function.__doc__ or "", verbatim)
        return function

    return register(names[0]) if names and callable(names[0]) else register


def define(name: str, function: Callable[..., Any], help_text: str) -> None:
    """Register one of a family of functions that a factory makes. The call must start its line."""
    LOADED[name] = Builtin(name, function, help_text, verbatim=False)


@cache
def modules_by_name() -> dict[str, str]:
    """Each built-in's module, read from the source text: importing them all would triple the start-up time."""
    topics = [entry.path for entry in os.scandir(os.path.dirname(__file__)) if entry.is_dir() and entry.name[0] != "_"]
    return marshal.loads(cached("built-ins", version_of("library", *topics), lambda: marshal.dumps(_scan(topics))))


def _scan(topics: list[str]) -> dict[str, str]:
    index = {}
    for topic in topics:
        for file in (file for file in os.listdir(topic) if file.endswith(".py")):
            module = f"{__package__}.{os.path.basename(topic)}.{file[:-3]}"
            with open(os.path.join(topic, file), encoding="utf-8") as source:
                for names, own_name in DECLARATION.findall(source.read()):
                    index.update(dict.fromkeys(names.split('"')[1::2] or [own_name], module))
    return index


def find_builtin(name: str) -> Builtin | None:
    if name not in LOADED and (module := modules_by_name().get(name)):
        import_module(module)
    return LOADED.get(name)
