"""What compiled code calls to index: the common cases in a few steps, then the general routine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.runtime.assignment import peek
from octpy.runtime.concatenation import row
from octpy.runtime.indexing import brace, index_any, only
from octpy.runtime.operations import LARGE
from octpy.runtime.subscripts import COLON, end_of
from octpy.values import (
    BOOL,
    CELL,
    DOUBLE,
    Array,
    FunctionHandle,
    Object,
    Range,
    Result,
    Shape,
    StructArray,
    Value,
    simplify,
)

MOST_LISTED = 24  # a short list of positions is checked faster by Python than by NumPy


def _span(index: Value, length: int) -> slice | None:
    """The slice for a colon, a single position or a range, if that is what it is and it lies inside."""
    if type(index) is float:
        return slice(k - 1, k) if 1 <= index <= length and (k := int(index)) == index else None
    if type(index) is Range and index.count and index.start.is_integer() and index.step.is_integer():
        first, step = int(index.start), int(index.step)
        last = first + (index.count - 1) * step
        if step > 0:
            return slice(first - 1, last, step) if first >= 1 and last <= length else None
        return slice(first - 1, last - 2 if last > 1 else None, step) if last >= 1 and first <= length else None
    return slice(length) if index is COLON else None


def _places(index: Value, length: int) -> Array | None:
    """The positions in a vector of numbers or a mask, if that is what it is and they lie inside."""
    if type(index) is not ndarray or index.ndim != 2 or 1 not in index.shape:
        return None
    if index.dtype is BOOL:
        return index.ravel().nonzero()[0] if index.size == length else None
    if index.dtype is not DOUBLE or index.size > MOST_LISTED:
        return None
    places = [int(k) - 1 for k in index.ravel().tolist() if 1 <= k <= length and not k % 1]
    return np.array(places, np.intp) if len(places) == index.size else None


def _run(index: Value, length: int) -> slice | None:
    """The slice for a list of consecutive positions, such as `inner + 1`."""
    if type(index) is not ndarray or index.dtype is not DOUBLE or not 3 < index.size <= length:
        return None
    first, last = index.item(0), index.item(-1)
    if not (first >= 1 and last == first + index.size - 1 <= length and not first % 1 and index.size in index.shape):
        return None
    return None if np.count_nonzero(index.ravel() != np.arange(first, last + 1)) else slice(int(first) - 1, int(last))


def block_key(i: Value, j: Value, rows: int, columns: int) -> tuple[Any, Any] | None:
    """NumPy's key for two subscripts, of which one at most is a list of positions."""
    down, across = _span(i, rows) or _run(i, rows), _span(j, columns) or _run(j, columns)
    if down and across:
        return down, across
    places = _places(j, columns) if down else _places(i, rows) if across else None
    return None if places is None else (down, places) if down else (places, across)


def element_key(shape: Shape, subscripts: tuple[Value, ...]) -> tuple[int, ...] | None:
    key = []
    for k, length in zip(subscripts, shape):
        if type(k) is not float or not 1 <= k <= length or k % 1:
            return None
        key.append(int(k) - 1)
    return tuple(key) if len(subscripts) == len(shape) else None


def index1(x: Value, i: Value, name: str, view: bool = False) -> Value:
    """`x(i)`. With `view`, a slice may share memory with `x`, so it must not be kept."""
    kind = type(x)
    if type(i) is float:
        if kind is ndarray:
            if 1 <= i <= (size := x.size) and (k := int(i)) == i:
                if x.dtype is DOUBLE or x.dtype is BOOL:
                    return x.item(k - 1) if len(x) == size else x.T.item(k - 1)
                return simplify(x.T.flat[k - 1 : k][None])
        elif kind is StructArray:
            if 1 <= i <= x.elements.size and (k := int(i)) == i:
                return x.elements.T.item(k - 1)
        elif kind is str:
            if 1 <= i <= len(x) and (k := int(i)) == i:
                return x[k - 1]
        elif i == 1 and (kind is float or kind is dict):
            return x
    elif kind is ndarray and i is COLON and x.size > 1 and x.dtype.kind not in "Sc":
        return x.reshape((-1, 1), order="F")
    elif kind is ndarray and x.ndim == 2:
        size = x.size
        if size and (size == len(x) or len(x) == 1) and i is not COLON:
            if span := _span(i, size):
                part = x[span] if len(x) == size else x[:, span]
                return simplify(part if view else part.copy())
            if size > 1 and (places := _places(i, size)) is not None:
                part = x.take(places)
                return simplify(part[:, None] if len(x) == size else part[None])
    elif isinstance(x, str) and type(i) is Range and (span := _span(i, len(x))):
        return x[span] if kind is str else kind(x[span])
    if isinstance(x, FunctionHandle):
        return x.call(1, i)
    return x.index(1, i) if isinstance(x, Object) else index_any(x, (i,), name, view)


def index2(x: Value, i: Value, j: Value, name: str, view: bool = False) -> Value:
    """`x(i, j)`."""
    if type(x) is ndarray and x.ndim == 2:
        rows, columns = x.shape
        if type(i) is float is type(j) and (x.dtype is DOUBLE or x.dtype is BOOL):
            if 1 <= i <= rows and 1 <= j <= columns and (down := int(i)) == i and (column := int(j)) == j:
                return x.item(down - 1, column - 1)
        elif (key := block_key(i, j, rows, columns)) and (type(key[0]) is slice is type(key[1]) or x.size < LARGE):
            return simplify(x[key] if view else x[key].copy("F"))
    return x.call(1, i, j) if isinstance(x, FunctionHandle) else index_any(x, (i, j), name, view)


def slab_key(shape: Shape, subscripts: tuple[Value, ...]) -> tuple[slice, ...] | None:
    """NumPy's key for a colon, a position or a range along each dimension."""
    spans = tuple(map(_span, subscripts, shape))
    return spans if len(subscripts) == len(shape) and None not in spans else None  # type: ignore[return-value]


def index_many(x: Value, subscripts: tuple[Value, ...], name: str, view: bool = False) -> Value:
    if type(x) is ndarray:
        if x.dtype is DOUBLE and (place := element_key(x.shape, subscripts)):
            return x.item(place)
        if key := slab_key(x.shape, subscripts):
            return simplify(x[key] if view else x[key].copy("F"))
    return index_any(x, subscripts, name, view)


def brace1(x: Value, i: Value, name: str) -> Sequence[Value]:
    """`x{i}`, a comma-separated list."""
    if type(i) is float and type(x) is ndarray and x.dtype is CELL and 1 <= i <= x.size and (k := int(i)) == i:
        return (x.T.item(k - 1),)
    return brace(x, (i,), name)


def one_brace1(x: Value, i: Value, name: str, problem: str = "") -> Value:
    """`x{i}` where one value is needed."""
    if type(i) is float and type(x) is ndarray and x.dtype is CELL and 1 <= i <= x.size and (k := int(i)) == i:
        return x.T.item(k - 1)
    return only(brace(x, (i,), name), problem)


class Indexer(FunctionHandle):
    """A variable that stands where a function might have."""

    def __init__(self, value: Value, name: str) -> None:
        self.value, self.variable = value, name

    def call(self, nargout: int, *subscripts: Value) -> Result:
        if isinstance(self.value, Object):
            result = self.value.index(nargout, *subscripts)
        elif len(subscripts) == 1:
            result = index1(self.value, subscripts[0], self.variable)
        elif len(subscripts) == 2:
            result = index2(self.value, subscripts[0], subscripts[1], self.variable)
        else:
            result = index_any(self.value, subscripts, self.variable)
        return (result,) if nargout > 1 and type(result) is not tuple else result


def callee(value: Value, name: str) -> FunctionHandle:
    return value if isinstance(value, FunctionHandle) else Indexer(value, name)


def beside(a: Value, b: Value) -> Value:
    """`[a, b]`."""
    if type(a) is ndarray and a.dtype is DOUBLE and a.shape == (1, a.size):
        if type(b) is float and a.size:
            both = np.empty((1, a.size + 1))
            both[0, :-1], both[0, -1] = a, b
            return both
    elif type(a) is str is type(b):
        return a + b
    return row(a, b)


def reached(value: Value, steps: tuple[tuple[str, Any], ...]) -> Value:
    """What an `end` in the next subscripts of an assignment's target refers to."""
    for position, (bracket, subscripts) in enumerate(steps):
        if bracket == "." and type(value) is dict and subscripts in value:
            value = value[subscripts]
        elif bracket == "{" and type(value) is ndarray and value.dtype is CELL and is_inside(subscripts, value.size):
            value = value.T.item(int(subscripts[0]) - 1)
        elif bracket == "(" and type(value) is StructArray and is_inside(subscripts, value.elements.size):
            value = value.elements.T.item(int(subscripts[0]) - 1)
        else:
            return peek(value, steps[position:])
    return value


def is_inside(subscripts: tuple[Value, ...], size: int) -> bool:
    return len(subscripts) == 1 and type(i := subscripts[0]) is float and 1 <= i <= size and not i % 1


def end1(x: Value) -> float:
    """`end` as the only subscript."""
    return float(x.size) if type(x) is ndarray else float(len(x)) if type(x) is str else end_of(x, 0, 1)
