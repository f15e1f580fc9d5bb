"""A compiled file or string of code, bound to one interpreter."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cached_property
from hashlib import blake2b
from types import CodeType
from typing import TYPE_CHECKING, Any

from octpy.runtime.faults import undefined
from octpy.runtime.positions import UNIT, locate
from octpy.values import FunctionHandle, OctaveError

if TYPE_CHECKING:
    from octpy.runtime.functions import UserFunction
    from octpy.runtime.interpreter import Interpreter

# Python code, and the line and column in the user's source of each of its lines.
Compiled = tuple[CodeType, tuple[tuple[int, int], ...]]


class Functions(dict[str, FunctionHandle]):
    """What each name means as a function for the code of one file. It is emptied when the path changes."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, interpreter: Interpreter, file: str) -> None:
        self.interpreter, self.file = interpreter, file
        self.own: dict[str, UserFunction] = {}
        self.is_script = False
        interpreter.function_tables.add(self)

    def find(self, name: str) -> FunctionHandle | None:
        if name not in self and (function := self.interpreter.resolve(name, self)):
            self[name] = function
        return self.get(name)

    def find_readable(self, name: str) -> FunctionHandle | None:
        """For looking ahead: a file that cannot be read is an error only when the program calls it."""
        try:
            return self.find(name)
        except OctaveError:
            return None

    def __missing__(self, name: str) -> FunctionHandle:
        self.interpreter.notice_new_files(name)
        if function := self.find(name):
            return function
        raise undefined(name, locate(sys._getframe(1)))


class Unit:
    """`functions` is the file's own table, or for a string of code that of the code that evaluates it."""

    def __init__(self, source: str, file: str, functions: Functions, is_eval: bool = False) -> None:
        self.source, self.file, self.functions, self.is_eval = source, file, functions, is_eval
        self.interpreter = functions.interpreter
        # The names of .m functions, by those of the Python functions that are their bodies.
        self.entries: dict[str, str] = {}
        self.definitions: list[UserFunction] = []
        self.is_script = False  # a file that starts with a function is that function, whatever follows
        self.main: Callable[..., Any] | None = None

    def load(self, compiled: Compiled, helpers: dict[str, Any]) -> Unit:
        code, self.positions = compiled
        namespace = {"__builtins__": helpers, UNIT: self, "F": self.functions}
        exec(code, namespace)
        self.main = namespace.get("main")  # type: ignore[assignment]
        return self

    @cached_property
    def digest(self) -> str:
        return blake2b(ascii((self.source, self.file)).encode(), digest_size=16).hexdigest()

    @cached_property
    def _lines(self) -> list[str]:
        return self.source.split("\n")

    def line(self, number: int) -> str:
        return self._lines[number - 1] if 0 < number <= len(self._lines) else ""
