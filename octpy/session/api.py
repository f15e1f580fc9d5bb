"""Octave from Python."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Self

from numpy import ndarray

from octpy.runtime.console import Console
from octpy.runtime.faults import missing_output, undefined
from octpy.runtime.ownership import is_writable_array
from octpy.session.conversion import OctaveFunction, PythonError, to_octave, to_python
from octpy.session.engine import Engine
from octpy.syntax.keywords import KEYWORDS
from octpy.values import Exit, FunctionHandle, OctaveError, Value, from_unicode, to_unicode

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


class Session:
    """An interpreter with its own variables, current folder, path, random numbers and figures.

    >>> session = Session()
    >>> session["x"] = [1, 2, 3]
    >>> session.eval("total = sum(x);")
    >>> session["total"]
    6.0
    >>> session.max([4, 9, 2], nout=2)
    (9.0, 2.0)
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._engine = Engine(Console())
        self._variables = self._engine.frames[0].variables
        if folder is not None:
            if not os.path.isdir(folder):
                raise NotADirectoryError(f"there is no folder {os.fspath(folder)!r}")
            self._engine.folder = os.path.abspath(folder)

    def eval(self, code: str) -> None:
        """Run code as if it were typed at the prompt. What it prints goes to `sys.stdout`."""
        self._engine.refresh()
        self._perform(self._engine.run, from_unicode(code))

    def capture(self, code: str) -> str:
        """Run code, and return what it prints."""
        console, text = self._engine.console, io.StringIO(newline="")
        out, console.out = console.out, text
        try:
            self.eval(code)
        finally:
            console.out = out
        return to_unicode(text.getvalue())

    def call(self, function: str | OctaveFunction, /, *arguments: Any, nout: int | None = None) -> Any:
        """Call a function. Gives its first output, or None if it has none; with `nout` above 1, a tuple."""
        if nout is not None and nout < 0:
            raise ValueError("nout must not be negative")
        values = [to_octave(argument, self) for argument in arguments]
        return self._perform(self._call, function, values, nout)

    def _call(self, function: str | OctaveFunction, values: list[Value], nout: int | None) -> Any:
        handle = function.handle if isinstance(function, OctaveFunction) else self._find(function)
        if nout is None:  # a built-in gives what it would at the prompt
            nout = int(not handle.is_builtin and handle.arity()[1] > 0)
        result = handle.call(nout, *values)
        if nout < 2:
            if type(result) is float:
                return result
            results, result = [result], None
            return self._handed_over(results, 0)
        results, result = list(result), None
        for k in range(nout):
            if k >= len(results) or results[k] is None:
                raise missing_output(k + 1)
        return tuple(self._handed_over(results, k) for k in range(nout))

    def _handed_over(self, results: list[Value], k: int) -> Any:
        """An array that nothing else can see needs no copy."""
        is_numbers = type(results[k]) is ndarray and results[k].dtype.kind in "fciub" and results[k].size > 1
        return results[k] if is_numbers and is_writable_array(results, k) else to_python(results[k], self)

    def _find(self, name: str) -> FunctionHandle:
        found = self._variables.get(name)
        if not isinstance(found, FunctionHandle):
            found = self._engine.functions.get(name) or self._engine.find_function(from_unicode(name))
        if found is None:
            raise undefined(from_unicode(name))
        return found

    def _perform(self, action: Callable[..., Any], *arguments: Any) -> Any:
        engine = self._engine
        with engine.active():
            try:
                return engine.guarded(action, *arguments)
            except OctaveError as error:
                raise _for_python(error) from error.fault if isinstance(error, PythonError) else None
            except Exit as request:
                raise SystemExit(request.status) from None

    def __getattr__(self, name: str) -> Callable[..., Any]:
        """`session.name(...)` is `session.call("name", ...)`. A final `_` lets a Python keyword through."""
        if not name.startswith("_"):
            for candidate in (name, name.removesuffix("_")):
                if candidate in self._engine.functions or self._perform(self._is_callable, candidate):
                    return partial(self.call, candidate)
        raise AttributeError(f"there is no function called {name!r}")

    def _is_callable(self, name: str) -> bool:
        return isinstance(self._variables.get(name), FunctionHandle) or bool(self._engine.find_function(name))

    def __getitem__(self, name: str) -> Any:
        return self._perform(to_python, self._variables[name], self)

    def __setitem__(self, name: str, value: Any) -> None:
        if not NAME.fullmatch(name) or name in KEYWORDS:
            raise ValueError(f"{name!r} is not a valid variable name")
        self._perform(self._variables.__setitem__, name, to_octave(value, self))

    def __delitem__(self, name: str) -> None:
        if name not in self._variables:
            raise KeyError(name)
        self._perform(self._engine.frames[0].remove, name)

    def __contains__(self, name: object) -> bool:
        return name in self._variables

    def __iter__(self) -> Iterator[str]:
        """The names of the variables."""
        return iter(sorted(self._variables))

    def close(self) -> None:
        """Run the `atexit` functions, close open files and figures, and forget the variables."""
        self._perform(self._engine.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _for_python(error: OctaveError) -> OctaveError:
    """A copy in Unicode, with the places and advice as notes that a traceback shows."""
    from octpy.session.advice import advice_for

    result = OctaveError(to_unicode(error.message), error.identifier, advice=to_unicode(advice_for(error)))
    result.stack = [entry._replace(source=to_unicode(entry.source)) for entry in error.stack]
    for entry in result.stack[:10]:
        if entry.file or entry.name:
            result.add_note(f"  in {entry.file or entry.name}, line {entry.line}: {entry.source.strip()}")
    if result.advice:
        result.add_note(f"hint: {result.advice}")
    return result
