"""The state of one interpreter, and what lower code asks of the engine that implements it."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakSet

from octpy.runtime.console import Console
from octpy.runtime.faults import undefined
from octpy.runtime.frames import Frame, SharedVariables, Variables
from octpy.runtime.positions import calls, stack_of
from octpy.runtime.search_path import SearchPath
from octpy.runtime.units import Functions, Unit
from octpy.values import Array, FunctionHandle, OctaveError, Result, StackEntry, Value, to_unicode

if TYPE_CHECKING:
    from octpy.runtime.functions import UserFunction
    from octpy.runtime.loops import Loop

T = TypeVar("T")


class Interpreter(ABC):
    def __init__(self, console: Console) -> None:
        self.console = console
        self.function_tables: WeakSet[Functions] = WeakSet()
        self.functions = Functions(self, "")  # for code that is in no file
        self.defined: dict[str, UserFunction] = {}  # by scripts and at the prompt
        self.path = SearchPath(os.getcwd(), self.forget_functions)
        self.frames = [Frame(None, {}, 0, 0)]
        self.failed_frame: Frame | None = None  # the innermost one that the pending error has left
        self.globals = SharedVariables()
        self.max_recursion_depth = 256
        self.last_error = OctaveError("")
        self.at_exit: list[Callable[[], None]] = []
        self.arguments: list[str] = []
        self.program = "octpy"
        self.figure_folder: str | None = None
        self.native = "on"  # or "off", or "always" to compile whatever can be
        self.ticks = 0  # a count of the work done outside native code
        self._states: dict[type, Any] = {}

    @property
    def frame(self) -> Frame:
        """The workspace of the code that is running."""
        return self.frames[-1]

    @property
    def folder(self) -> str:
        return self.path.current

    @folder.setter
    def folder(self, folder: str) -> None:
        self.path.current = folder
        self.path.refresh()

    def state(self, kind: type[T]) -> T:
        """This interpreter's own instance of a class, made on first use: its open files, figures or settings."""
        if kind not in self._states:
            self._states[kind] = kind()
        return self._states[kind]

    def file_path(self, name: str) -> str:
        """The operating system's absolute name for a file that a program names."""
        return os.path.join(self.folder, os.path.expanduser(to_unicode(name)))

    @contextmanager
    def workspace(self, frame: Frame) -> Iterator[None]:
        """Make a caller's frame the current one, with the shared variables that its callees have borrowed."""
        above = self.frames[self.frames.index(frame) + 1 :]
        borrowed = [(one, dict(one.shared)) for one in above if one.shared]
        for one, _ in reversed(borrowed):
            one.release()
        del self.frames[len(self.frames) - len(above) :]
        try:
            yield
        finally:
            self.frames += above
            for one, shared in borrowed:
                for name, store in shared.items():
                    one.share(name, store)

    def forget_functions(self) -> None:
        """Look every name up again: the path has changed, or a function has been defined or cleared."""
        for table in self.function_tables:
            table.clear()

    def notice_new_files(self, name: str) -> None:
        """A program may write a file and then call it."""
        if not self.builtin_function(name):
            self.path.refresh_if_changed()

    @property
    def visible_functions(self) -> Functions:
        function = self.frames[-1].function
        return function.unit.functions if function else self.functions

    def find_function(self, name: str) -> FunctionHandle | None:
        """What the running code would call by this name."""
        if name not in self.visible_functions:
            self.notice_new_files(name)
        return self.visible_functions.find(name)

    def user_names(self) -> list[str]:
        """The functions and scripts on the path, and the functions defined by scripts and at the prompt."""
        return sorted({*self.path.names(), *self.defined})

    def call_stack(self) -> list[StackEntry]:
        """Where the user's code is now, innermost first."""
        return stack_of(calls())

    @abstractmethod
    def resolve(self, name: str, table: Functions) -> FunctionHandle | None:
        """Search for a function on behalf of one file's code."""

    @abstractmethod
    def builtin_function(self, name: str) -> FunctionHandle | None:
        """The built-in of this name, even if the user's code hides it."""

    @abstractmethod
    def run(self, code: str) -> None:
        """Run code as if typed at the prompt."""

    @abstractmethod
    def evaluate(self, code: str, nargout: int = 0) -> Result:
        """Run code in the current workspace. With `nargout`, it must be one expression."""

    @abstractmethod
    def anonymous(self, text: str, captured: Variables) -> FunctionHandle:
        """Make the anonymous function that the text spells, running nothing."""

    @abstractmethod
    def load_file(self, path: str) -> Unit:
        """Compile a script or function file."""

    @abstractmethod
    def unload(self, name: str = "") -> None:
        """Forget the function files that have been read, or one of them, with their persistent variables."""

    @abstractmethod
    def run_file(self, path: str) -> None:
        """Run a script in the current workspace."""

    @abstractmethod
    def call_arguments(self, level: int = 0) -> list[str]:
        """The source text of the arguments of the running built-in, or with level 1 of the running user function."""

    @abstractmethod
    def ignored_outputs(self) -> list[int]:
        """The outputs of the running user function that its caller marked `~`, counted from 1."""

    @abstractmethod
    def hot_loop(self, loop: Loop, variables: Variables, source: Value, done: int) -> int | None:
        """Offer a loop to the native tier. Returns the number of passes done by now, or None if the loop has ended."""

    @abstractmethod
    def hot_function(self, function: UserFunction, arguments: tuple[Value, ...], nargout: int) -> None:
        """Offer a function to the native tier, which may replace its `call`."""

    @abstractmethod
    def hot_map(self, function: FunctionHandle, inputs: list[Array], results: Array) -> bool:
        """Offer the native tier a function to apply to rows of numbers. If it declines, nothing has happened."""


running: ContextVar[Interpreter] = ContextVar("running")
current = running.get


def call(name: str, *arguments: Value, nargout: int = 1) -> Result:
    """Call a built-in from another one, without importing its module."""
    function = current().builtin_function(name)
    if function is None:
        raise undefined(name)
    return function.call(nargout, *arguments)
