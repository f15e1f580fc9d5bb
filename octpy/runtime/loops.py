"""Every loop draws its passes from here, which counts its work and offers it to the native tier once it is hot."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Iterable, Iterator
from math import prod
from typing import Any

from numpy import ndarray

from octpy.runtime.frames import Variables
from octpy.runtime.positions import locate
from octpy.runtime.shortcuts import index2
from octpy.runtime.subscripts import COLON
from octpy.runtime.units import Unit
from octpy.values import (
    DOUBLE,
    FLINTMAX,
    FunctionHandle,
    Object,
    OctaveError,
    Range,
    Value,
    as_struct_array,
    cell_of,
    is_struct,
    shape_of,
)

# In ticks. A loop is hot when it has done HOT, or has done WARM and has LONG to go.
WARM, HOT, LONG = 20_000, 300_000, 1_000_000
NEVER = sys.maxsize
SHORT = 32
STEPS = tuple(map(float, range(SHORT)))


class Loop:
    """`depth` counts the loops and functions around it: those get the first chance, since they take it with them."""

    def __init__(self, unit: Unit, place: tuple[int, int], weight: int, depth: int, names: str) -> None:
        self.unit, self.place, self.weight, self.names = unit, place, weight, names
        self.spent = 0
        self.native: Any = None  # the native tier's own notes
        self._patience = 1 + depth
        mode = unit.interpreter.native
        self.due = NEVER if mode == "off" else 0 if mode == "always" else WARM * self._patience

    def passes(self, variables: Variables, source: Value = None, name: str = "", skip: int = 0) -> Iterator[Value]:
        """The columns of `source` for the variable `name`; without one, passes without end.

        The first `skip` passes stay in Python.
        """
        if source is not None and not (source.count if type(source) is Range else pass_count(source)):
            if name:
                variables[name] = source.full() if type(source) is Range else source
            return iter(())
        return iter(columns(source)) if self.due == NEVER else self._counted(variables, source, skip)

    def _counted(self, variables: Variables, source: Value, skip: int) -> Iterator[Value]:
        yield from range(skip)
        interpreter, weight = self.unit.interpreter, self.weight
        entered = interpreter.ticks
        done: int | None = 0
        due = entered + self.due - self.spent
        try:
            while done is not None:
                for value in columns(source, done):
                    interpreter.ticks += weight
                    if interpreter.ticks > due:
                        break
                    done += 1
                    yield value
                else:
                    return
                interpreter.ticks -= weight
                ahead = (
                    (interpreter.ticks - entered) * (pass_count(source) - done) // done
                    if done and source is not None
                    else 0
                )
                spent = self.spent + interpreter.ticks - entered
                if interpreter.native == "off":
                    due = NEVER
                elif self.due and ahead < LONG and spent < HOT * self._patience:
                    self.due = min(2 * spent, HOT * self._patience) + weight
                    due = entered + self.due - self.spent
                else:
                    self.due = 0
                    before, done = done, interpreter.hot_loop(self, variables, source, done)
                    # After a refusal, one pass here may give the variables the types that it needs.
                    due = NEVER if self.due else interpreter.ticks + (weight if done == before else 0)
        finally:
            self.spent += interpreter.ticks - entered


def pass_count(source: Value) -> int:
    if type(source) is Range:
        return source.count
    if type(source) is ndarray and source.ndim == 2:
        return source.shape[1]
    if isinstance(source, (FunctionHandle, Object)):
        _, line, column = locate(sys._getframe(2)) or (None, 0, 0)
        raise OctaveError(f"invalid type in for loop expression near line {line}, column {column}")
    return prod(shape_of(source)[1:])


def columns(source: Value, first: int = 0) -> Iterable[Value]:
    """The values of a loop's variable, from pass `first` on."""
    if source is None:
        return itertools.repeat(None)
    if type(source) is Range:
        start, step, count = source.start, source.step, source.count
        if count < SHORT and step == 1 and start.is_integer() and abs(start) < FLINTMAX / 2:
            return map(start.__add__, STEPS[first:count])
        if start.is_integer() and step.is_integer() and abs(start) + abs(step) * count < FLINTMAX:
            return map(float, range(int(start), int(start) + count * int(step), int(step))[first:])
        return (start + k * step if k < count - 1 else source.last for k in range(first, count))
    if type(source) is ndarray and source.dtype is DOUBLE and len(source) == 1:
        return map(source.T.item, range(first, source.size))
    if type(source) in (float, str):
        return source[first:] if type(source) is str else [source][first:]
    return (index2(source, COLON, k + 1.0, "") for k in range(first, pass_count(source)))


def fields_of(struct: Value) -> Iterator[tuple[Value, str]]:
    """For `for [value, key] = struct`."""
    if not is_struct(struct):
        raise OctaveError("in statement 'for [X, Y] = VAL', VAL must be a structure")
    for name in as_struct_array(struct).fields:
        yield struct[name] if type(struct) is dict else cell_of(struct.values_of(name), struct.shape), name
