"""One interpreter: it finds and compiles code, and runs it."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from octpy.compiler.code_cache import Mode, as_error, compiled
from octpy.library.registry import find_builtin
from octpy.runtime.console import Console
from octpy.runtime.faults import as_octave_error
from octpy.runtime.frames import Variables
from octpy.runtime.functions import PackageName, Returned, Script, UserFunction
from octpy.runtime.helpers import HELPERS
from octpy.runtime.interpreter import Interpreter, running
from octpy.runtime.loops import Loop
from octpy.runtime.units import Functions, Unit
from octpy.syntax.errors import ParseError
from octpy.syntax.source import read_source
from octpy.values import Array, FunctionHandle, OctaveError, Result, Value, from_unicode

if TYPE_CHECKING:
    from octpy.native.tier import Tier

PYTHON_FRAMES = 50_000
UFUNC_BUFFER = 512  # NumPy copies slices with shorter columns than this to a buffer, which doubles their cost
STRINGS_ON_DISK = 20  # a program may evaluate any number of them, and each is a file
BUILTIN_PACKAGES = ("containers", "matlab", "matlab.lang", "matlab.net")


class Engine(Interpreter):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.explain = False
        self._files: dict[str, tuple[object, Unit]] = {}
        self._unit_of = lru_cache(500)(self._compile_string)
        self._strings_compiled = 0

    @contextmanager
    def active(self) -> Iterator[None]:
        """Surrounds any running of code, and puts back what it changes in the process."""
        token, limit = running.set(self), sys.getrecursionlimit()
        sys.setrecursionlimit(max(limit, PYTHON_FRAMES))
        try:
            with np.errstate(all="ignore"):
                np.setbufsize(UFUNC_BUFFER)
                yield
        finally:
            sys.setrecursionlimit(limit)
            running.reset(token)

    def guarded(self, action: Callable[..., Any], *arguments: Any) -> Any:
        """Whatever fails in it becomes an OctaveError with its stack and frame."""
        try:
            return action(*arguments)
        except Returned:
            return None
        except Exception as fault:
            error = as_octave_error(fault)
        error.frame = error.frame or self.failed_frame or self.frame
        self.failed_frame, self.last_error = None, error
        raise error

    def run(self, code: str) -> None:
        self.guarded(self._run_string, code, "program", False)

    def run_file(self, path: str) -> None:
        self.guarded(self._run_file, self.file_path(from_unicode(path)))

    def _run_file(self, path: str) -> None:
        unit = self.load_file(os.path.normpath(path))
        name = os.path.basename(path).removesuffix(".m")
        if unit.main:
            Script(name, unit).call(0)
            return
        self.defined.update(unit.functions.own)
        self.forget_functions()
        if unit.definitions[0].name == name:
            unit.definitions[0].call(0)

    def evaluate(self, code: str, nargout: int = 0) -> Result:
        if not nargout:
            if self._run_string(code, "program", True):
                raise Returned
            return None
        result = self._run_string(code, "expression", True, nargout)
        if type(result) is not tuple:
            return result if nargout == 1 else (result,)
        return result if nargout > 1 else result[0] if result else None

    def anonymous(self, text: str, captured: Variables) -> FunctionHandle:
        main = self._unit_of(text, "lambda", True, self.visible_functions).main
        assert main
        return main(captured, 1)

    def _run_string(self, code: str, mode: Mode, is_eval: bool, *nargout: int) -> Any:
        main = self._unit_of(code, mode, is_eval, self.visible_functions).main
        assert main
        return main(self.frames[-1].variables, *nargout)

    def _compile_string(self, code: str, mode: Mode, is_eval: bool, functions: Functions) -> Unit:
        self._strings_compiled += 1
        on_disk = self._strings_compiled <= STRINGS_ON_DISK
        return Unit(code, "", functions, is_eval).load(compiled(code, "", mode, on_disk), HELPERS)

    def load_file(self, path: str) -> Unit:
        try:
            status = os.stat(path)
            stamp = status.st_mtime_ns, status.st_size
            if path in self._files and self._files[path][0] == stamp:
                return self._files[path][1]
            source = read_source(path)
        except OSError as fault:
            raise OctaveError(f"could not open file {from_unicode(path)}", advice=fault.strerror or "") from None
        except ParseError as error:
            raise as_error(error, "") from None
        unit = Unit(source, path, Functions(self, path)).load(compiled(source, path, "program", True), HELPERS)
        unit.functions.own = {function.name: function for function in unit.definitions}
        unit.functions.is_script = unit.is_script
        self._files[path] = stamp, unit
        return unit

    def resolve(self, name: str, table: Functions) -> FunctionHandle | None:
        if name in table.own and not table.is_script:
            return table.own[name]
        file = self.path.find_private(name, table.file) if table.file else None
        if not file and name in self.defined:
            return self.defined[name]
        if file := file or self.path.find(name):
            unit = self.load_file(file)
            return Script(name, unit) if unit.is_script else unit.definitions[0]
        if name in table.own:  # as in MATLAB, a script may call a function that it defines further down
            return table.own[name]
        if function := find_builtin(name):
            return function
        return PackageName(name, table) if name in BUILTIN_PACKAGES or self.path.has_package(name) else None

    def builtin_function(self, name: str) -> FunctionHandle | None:
        return find_builtin(name)

    def refresh(self) -> None:
        """Pick up new and edited files."""
        self.path.refresh()

    def unload(self, name: str = "") -> None:
        self._files = {
            path: entry for path, entry in self._files.items() if name and os.path.basename(path) != f"{name}.m"
        }
        self.forget_functions()

    def call_arguments(self, level: int = 0) -> list[str]:
        from octpy.compiler.call_sites import argument_texts

        return argument_texts(level)

    def ignored_outputs(self) -> list[int]:
        from octpy.compiler.call_sites import ignored_outputs

        return ignored_outputs()

    def _tier(self) -> Tier:
        from octpy.native.tier import Tier

        return self.state(Tier)

    def hot_loop(self, loop: Loop, variables: Variables, source: Value, done: int) -> int | None:
        return self._tier().run_loop(loop, variables, source, done)

    def hot_function(self, function: UserFunction, arguments: tuple[Value, ...], nargout: int) -> None:
        self._tier().take_function(function, arguments, nargout)

    def hot_map(self, function: FunctionHandle, inputs: list[Array], results: Array) -> bool:
        return self.native != "off" and self._tier().map(function, inputs, results)

    def close(self) -> None:
        with self.active():
            while self.at_exit:
                self.guarded(self.at_exit.pop())
            self.frames[0].variables.clear()  # runs the actions of onCleanup objects
            if self.explain:
                self.console.out.flush()
                self.console.err.write(self._tier().report())
