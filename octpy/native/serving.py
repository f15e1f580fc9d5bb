"""Python's side of a call from native code to the library."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any

from numpy import ndarray

from octpy.native import layout
from octpy.native.kinds import ELEMENTS, Kind, fits
from octpy.native.layout import PASSED, PASSED_WORDS, LibraryCall
from octpy.native.workspace import Workspace
from octpy.runtime.indexing import as_list
from octpy.runtime.interpreter import Interpreter, running
from octpy.values import FunctionHandle, OctaveError, Value, as_array, simplify


class Sealed:
    """Stands in for the interpreter during a call that may have to be repeated: no warning, random number or output."""

    def __init__(self, interpreter: Interpreter) -> None:
        self.builtin_function = interpreter.builtin_function

    def __getattr__(self, name: str) -> Any:
        raise OctaveError("the call has an effect")


def call_sealed(function: FunctionHandle, nargout: int, arguments: list[Value]) -> Sequence[Value]:
    token = running.set(Sealed(running.get()))  # type: ignore[arg-type]
    try:
        return as_list(function.call(nargout, *arguments))
    finally:
        running.reset(token)


def serve_call(workspace: Workspace, call: LibraryCall, function: FunctionHandle) -> bool:
    """Whether the call gave results of the expected kinds, which are then in the place of the arguments."""
    arguments = [_argument(workspace, kind, PASSED + PASSED_WORDS * k) for k, kind in enumerate(call.inputs)]
    try:
        results = call_sealed(function, len(call.outputs), arguments)
    except OctaveError:
        return False
    return len(results) >= len(call.outputs) and all(
        _give(workspace, kind, PASSED + PASSED_WORDS * k, results[k]) for k, kind in enumerate(call.outputs)
    )


def _argument(workspace: Workspace, kind: Kind, word: int) -> Value:
    if kind.is_scalar:
        return workspace.scalar(kind, word)
    address, rows, columns = workspace.words[word : word + PASSED_WORDS]
    dtype = ELEMENTS[kind.cls]
    return simplify(ndarray((rows, columns), dtype, ctypes.string_at(address, rows * columns * dtype.itemsize), order="F"))


def _give(workspace: Workspace, kind: Kind, word: int, value: Any) -> bool:
    if kind.is_scalar:
        return workspace.put_scalar(kind, word, value)
    if not isinstance(value, (ndarray, float, bool, str)):
        return False
    array, words = as_array(value), workspace.words
    start = words[layout.SCRATCH]
    end = start + (array.nbytes + 63 & -64)
    if array.dtype != ELEMENTS[kind.cls] or array.ndim > 2 or not fits(kind, *array.shape) or end > words[layout.SCRATCH_END]:
        return False
    ctypes.memmove(start, array.tobytes("F"), array.nbytes)
    words[layout.SCRATCH], words[word], (words[word + 1], words[word + 2]) = end, start, array.shape
    return True
