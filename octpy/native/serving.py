"""Python's side of a call from native code to the library, whose arrays pass through the arenas."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.native import layout
from octpy.native.kinds import ELEMENTS, fits, widened
from octpy.native.layout import PASSED, PASSED_WORDS, LibraryCall
from octpy.native.workspace import Workspace, data_address
from octpy.runtime.indexing import as_list
from octpy.runtime.interpreter import Interpreter, running
from octpy.values import OctaveError, Value, as_array, simplify

ARENA_BYTES = 1 << 26  # only the pages that are used take up memory


class Arenas:
    """Nothing in them outlives a statement, so all native code of an interpreter shares them."""

    def __init__(self) -> None:
        self.memory = np.empty(2 * ARENA_BYTES + 64, np.uint8)
        self.address = data_address(self.memory)
        self.start = (self.address + 63) & -64


class HasEffect(BaseException):
    """No Exception, since a built-in that catches errors would then go on to a wrong result."""


class Library:
    """Stands in for the interpreter during a call that may have to be repeated: no warning, random number or output."""

    def __init__(self, interpreter: Interpreter) -> None:
        self.builtin_function: Any = interpreter.builtin_function
        self._arenas = interpreter.state(Arenas)

    def __getattr__(self, name: str) -> Any:
        raise HasEffect

    def results(self, name: str, nargout: int, arguments: list[Value]) -> Sequence[Value]:
        """None at all if the call fails."""
        token = running.set(self)  # type: ignore[arg-type]
        try:
            return as_list(self.builtin_function(name).call(nargout, *arguments))
        except (OctaveError, HasEffect):
            return ()
        finally:
            running.reset(token)

    def serve(self, workspace: Workspace, call: LibraryCall) -> bool:
        """Whether the call gave results of the expected kinds, which are then in the place of the arguments."""
        words, memory, origin = workspace.words, self._arenas.memory, self._arenas.address
        arguments, word = [], PASSED
        for kind in call.inputs:
            if kind.rows == 1 == kind.columns:
                arguments.append(workspace.scalar(kind, word))
            else:
                shape = words[word + 1], words[word + 2]
                arguments.append(simplify(ndarray(shape, ELEMENTS[kind.cls], memory, words[word] - origin, None, "F")))
            word += PASSED_WORDS
        results, word = self.results(call.name, len(call.outputs), arguments), PASSED
        for kind, value in zip(call.outputs, results):
            if kind.rows == 1 == kind.columns:
                if not workspace.put_scalar(kind, word, value):
                    return False
            elif isinstance(value, (ndarray, float, bool, complex, str)) and (array := as_array(value)).ndim == 2:
                array, start = widened(array, kind), words[layout.SCRATCH]
                end = start + (array.nbytes + 63 & -64)
                if array.dtype != ELEMENTS[kind.cls] or not fits(kind, *array.shape) or end > words[layout.SCRATCH_END]:
                    return False
                ndarray(array.shape, array.dtype, memory, start - origin, None, "F")[...] = array
                words[layout.SCRATCH], words[word], (words[word + 1], words[word + 2]) = end, start, array.shape
            else:
                return False
            word += PASSED_WORDS
        return len(results) >= len(call.outputs)
