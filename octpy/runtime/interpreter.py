"""The state of one interpreter, and what lower code asks of the session that implements it."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, TypeVar

from octpy.runtime.console import Console
from octpy.runtime.frames import Frame, SharedVariables
from octpy.values import FunctionHandle, OctaveError, Result, StackEntry, Value, to_unicode

if TYPE_CHECKING:
    from octpy.runtime.functions import Unit
    from octpy.runtime.search_path import SearchPath

T = TypeVar("T")


class Interpreter(ABC):
    path: SearchPath

    def __init__(self, console: Console) -> None:
        self.console = console
        self.folder = os.getcwd()
        self.frames = [Frame(None, {}, 0, 0)]
        self.globals = SharedVariables()
        self.max_recursion_depth = 256
        self.last_error = OctaveError("")
        self.at_exit: list[Callable[[], None]] = []
        self._states: dict[type, Any] = {}

    @property
    def frame(self) -> Frame:
        """The workspace of the code that is running."""
        return self.frames[-1]

    def state(self, kind: type[T]) -> T:
        """This interpreter's own instance of a class, made on first use: its open files, figures or settings."""
        if kind not in self._states:
            self._states[kind] = kind()
        return self._states[kind]

    def file_path(self, name: str) -> str:
        """The operating system's absolute name for a file that a program names."""
        return os.path.join(self.folder, os.path.expanduser(to_unicode(name)))

    @abstractmethod
    def find_function(self, name: str) -> FunctionHandle | None:
        """What the running code would call by this name."""

    @abstractmethod
    def builtin_function(self, name: str) -> FunctionHandle | None:
        """The built-in of this name, even if the user's code hides it."""

    @abstractmethod
    def evaluate(self, code: str, nargout: int = 0) -> Result:
        """Run code in the current workspace. With `nargout`, it must be one expression."""

    @abstractmethod
    def load_file(self, path: str) -> Unit:
        """Compile a script or function file."""

    @abstractmethod
    def call_stack(self) -> list[StackEntry]:
        """Where the user's code is now, innermost first."""

    @abstractmethod
    def hot_loop(self, unit: Unit, site: int, remaining: Any) -> Iterator[Value] | None:
        """Offer the rest of a loop to the native tier."""


running: ContextVar[Interpreter] = ContextVar("running")
current = running.get


def call(name: str, *arguments: Value, nargout: int = 1) -> Result:
    """Call a built-in from another one, without importing its module."""
    function = current().builtin_function(name)
    if function is None:
        raise OctaveError(f"'{name}' undefined", "Octave:undefined-function")
    return function.call(nargout, *arguments)
