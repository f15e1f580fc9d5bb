"""What compiled code calls to index and assign: the common cases in a few steps, then the general routine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.runtime.assignment import assign
from octpy.runtime.frames import Variables
from octpy.runtime.indexing import brace, index_any, only
from octpy.runtime.operations import LARGE
from octpy.runtime.ownership import appended, is_writable_array, writable
from octpy.runtime.subscripts import COLON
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
    empty,
)

ELEMENT_DTYPES = {float: DOUBLE, bool: BOOL}
MOST_LISTED = 24  # a short list of positions is checked faster by Python than by NumPy


def _span(index: Value, length: int) -> slice | None:
    """The slice for a colon, a single position or a rising range, if that is what it is and it lies inside."""
    if type(index) is float:
        return slice(k - 1, k) if 1 <= index <= length and (k := int(index)) == index else None
    if type(index) is Range and index.count and index.start >= 1 <= index.step:
        first, step = int(index.start), int(index.step)
        last = first + (index.count - 1) * step
        return slice(first - 1, last, step) if last <= length and first == index.start and step == index.step else None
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


def _block(i: Value, j: Value, rows: int, columns: int) -> tuple[Any, Any] | None:
    """NumPy's key for two subscripts, of which one at most is a list of positions."""
    down, across = _span(i, rows), _span(j, columns)
    if down and across:
        return down, across
    places = _places(j, columns) if down else _places(i, rows) if across else None
    return None if places is None else (down, places) if down else (places, across)


def _element_key(shape: Shape, subscripts: tuple[Value, ...]) -> tuple[int, ...] | None:
    key = [int(k) - 1 for k, length in zip(subscripts, shape) if type(k) is float and 1 <= k <= length and not k % 1]
    return tuple(key) if len(key) == len(subscripts) == len(shape) else None


def index1(x: Value, i: Value, name: str, view: bool = False) -> Value:
    """`x(i)`. With `view`, a slice may share memory with `x`, so it must not be kept."""
    kind = type(x)
    if type(i) is float:
        if kind is ndarray:
            if 1 <= i <= (size := x.size) and (k := int(i)) == i:
                if x.dtype is DOUBLE or x.dtype is BOOL:
                    return x.item(k - 1) if len(x) == size else x.T.item(k - 1)
                if x.dtype.kind in "iuO":
                    return x.T.flat[k - 1 : k][None]
        elif kind is StructArray:
            if 1 <= i <= x.elements.size and (k := int(i)) == i:
                return x.elements.T.item(k - 1)
        elif kind is str:
            if 1 <= i <= len(x) and (k := int(i)) == i:
                return x[k - 1]
        elif i == 1 and (kind is float or kind is dict):
            return x
    elif kind is ndarray and x.dtype is DOUBLE and x.ndim == 2:
        if i is COLON:
            return x.reshape((-1, 1), order="F") if x.size else index_any(x, (i,), name)
        size = x.size
        if size and (size == len(x) or len(x) == 1):
            if span := _span(i, size):
                part = x[span] if len(x) == size else x[:, span]
                return part if view else part.copy()
            if (places := _places(i, size)) is not None:
                part = x.take(places)
                return part.item() if part.size == 1 else part[:, None] if len(x) == size else part[None]
    elif isinstance(x, str) and type(i) is Range and (span := _span(i, len(x))):
        return x[span] if kind is str else kind(x[span])
    if isinstance(x, FunctionHandle):
        return x.call(1, i)
    return x.index(1, i) if isinstance(x, Object) else index_any(x, (i,), name, view)


def index2(x: Value, i: Value, j: Value, name: str, view: bool = False) -> Value:
    """`x(i, j)`."""
    if (
        type(x) is ndarray
        and x.ndim == 2
        and ((is_plain := x.dtype is DOUBLE or x.dtype is BOOL) or x.dtype.kind in "iuO")
    ):
        rows, columns = x.shape
        if is_plain and type(i) is float is type(j):
            if 1 <= i <= rows and 1 <= j <= columns and (row := int(i)) == i and (column := int(j)) == j:
                return x.item(row - 1, column - 1)
        elif (key := _block(i, j, rows, columns)) and (type(key[0]) is slice is type(key[1]) or x.size < LARGE):
            part = x[key]
            return part.item() if is_plain and part.size == 1 else part if view else part.copy("F")
    return x.call(1, i, j) if isinstance(x, FunctionHandle) else index_any(x, (i, j), name, view)


def index_many(x: Value, subscripts: tuple[Value, ...], name: str, view: bool = False) -> Value:
    if type(x) is ndarray and x.dtype is DOUBLE and (key := _element_key(x.shape, subscripts)):
        return x.item(key)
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

    def call(self, nargout: int, *subscripts: Value) -> Result:  # type: ignore[override]
        if isinstance(self.value, Object):
            result = self.value.index(nargout, *subscripts)
        elif len(subscripts) in (1, 2):
            result = (index1 if len(subscripts) == 1 else index2)(self.value, *subscripts, self.variable)
        else:
            result = index_any(self.value, subscripts, self.variable)
        return (result,) if nargout > 1 and type(result) is not tuple else result


def callee(value: Value, name: str) -> FunctionHandle:
    return value if isinstance(value, FunctionHandle) else Indexer(value, name)


def _put(holder: Any, key: Any, i: float, element: Value) -> bool:
    """One element of the array's own class, inside it or just past the end of a vector."""
    size = holder[key].size
    if not (1 <= i <= size + 1 and (k := int(i)) == i and holder[key].ndim == 2):
        return False
    if k > size:
        return appended(holder, key, element)
    x = holder[key] if is_writable_array(holder, key) else writable(holder, key)
    column, row = divmod(k - 1, len(x))
    x[row, column] = element
    return True


def _removed(holder: Any, key: Any, i: float) -> bool:
    """Either end of a vector comes off without a copy, as stacks and queues need."""
    x = holder[key]
    if x.ndim != 2 or x.size < 3 or x.size not in x.shape or i not in (1, x.size) or x.dtype.kind == "c":
        return False
    span = slice(1, None) if i == 1 else slice(-1)
    holder[key] = x[:, span] if len(x) == 1 else x[span]
    return True


def _store1(holder: Any, key: Any, value: Value, i: Value) -> bool:
    kind = type(holder[key])
    if type(i) is not float:
        if (
            kind is ndarray
            and holder[key].dtype is DOUBLE
            and holder[key].ndim == 2
            and 1 in (shape := holder[key].shape)
        ):
            return _store2(holder, key, value, *((1.0, i) if shape[0] == 1 else (i, 1.0)))
    elif kind is ndarray:
        if holder[key].dtype is ELEMENT_DTYPES.get(type(value)):
            return _put(holder, key, i, value)
        return value is None and _removed(holder, key, i)
    elif kind is StructArray:
        if (
            type(value) is dict
            and tuple(value) == holder[key].fields
            and 1 <= i <= holder[key].elements.size
            and not i % 1
        ):
            writable(holder, key).elements.ravel("F")[int(i) - 1] = value
            return True
        if type(value) is dict and i == holder[key].elements.size + 1 and tuple(value) == holder[key].fields:
            box = [writable(holder, key).elements]
            holder[key].elements = empty()
            done = box[0].size > 0 and appended(box, 0, value)
            holder[key].elements = box[0]
            return done
    elif kind is str and isinstance(value, str) and len(value) == 1 and 1 <= i <= len(holder[key]) + 1 and not i % 1:
        text, holder[key] = holder[key], ""
        if i > len(text):
            text += value  # with no other reference, Python extends it in place
        else:
            text = text[: int(i) - 1] + value + text[int(i) :]
        holder[key] = text
        return True
    return False


def _store2(holder: Any, key: Any, value: Value, i: Value, j: Value) -> bool:
    if type(holder[key]) is not ndarray or holder[key].ndim != 2:
        return False
    rows, columns = holder[key].shape
    dtype = holder[key].dtype
    is_small_whole = type(value) is float and dtype.kind in "iu" and 0 <= value < 128 and not value % 1
    if dtype is not (value.dtype if type(value) is ndarray else ELEMENT_DTYPES.get(type(value))) and not is_small_whole:
        return False
    if not (rows and columns and (block := _block(i, j, rows, columns))) or dtype.kind in "cS":
        return False
    if type(value) is ndarray:
        shape = holder[key][block].shape
        if value.shape != shape and not (1 in shape and value.shape == shape[::-1]):
            return False
        value = value if value.shape == shape else value.T
    writable(holder, key)[block] = value
    return True


def assign1(variables: Variables, name: str, value: Value, i: Value) -> None:
    """`x(i) = value`."""
    if not (name in variables and _store1(variables, name, value, i)):
        assign(variables, name, value, (("(", (i,)),))


def assign2(variables: Variables, name: str, value: Value, i: Value, j: Value) -> None:
    """`x(i, j) = value`."""
    if (
        type(value) is float is type(i) is type(j)
        and type(variables.get(name)) is ndarray
        and is_writable_array(variables, name)
    ):
        x = variables[name]
        if x.dtype is DOUBLE and x.ndim == 2 and 1 <= i <= len(x) and 1 <= j <= x.shape[1] and not i % 1 + j % 1:
            x[int(i) - 1, int(j) - 1] = value
            return
        del x
    if not (name in variables and _store2(variables, name, value, i, j)):
        assign(variables, name, value, (("(", (i, j)),))


def assign_chain(variables: Variables, name: str, value: Value, steps: tuple[tuple[str, Any], ...]) -> None:
    """Follow fields and single elements that exist, making each writable, and store at the end."""
    holder: Any = variables
    key: Any = name
    last = len(steps) - 1
    for position, (bracket, subscripts) in enumerate(steps if name in variables else ()):
        kind = type(holder[key])
        if bracket == ".":
            if kind is not dict or subscripts not in holder[key] and (position < last or type(holder) is ndarray):
                break
            holder, key = writable(holder, key), subscripts
        elif position == last and bracket == "(":
            if len(subscripts) in (1, 2) and (_store1 if len(subscripts) == 1 else _store2)(
                holder, key, value, *subscripts
            ):
                return
            is_real = kind is ndarray and type(value) is float and holder[key].dtype is DOUBLE
            if is_real and (place := _element_key(holder[key].shape, subscripts)):
                writable(holder, key)[place] = value
                return
            break
        elif len(subscripts) != 1 or type(i := subscripts[0]) is not float:
            break
        elif bracket == "{" and kind is ndarray and holder[key].dtype is CELL:
            if position == last and _put(holder, key, i, value):
                return
            if not (1 <= i <= holder[key].size and (k := int(i)) == i):
                break
            holder, key = writable(holder, key).ravel("F"), k - 1
        elif bracket == "(" and kind is StructArray and steps[position + 1][0] == ".":
            if not (1 <= i <= holder[key].elements.size and (k := int(i)) == i):
                break
            holder, key = writable(holder, key).elements.ravel("F"), k - 1
        else:
            break
        if position == last:
            holder[key] = value
            return
    del holder  # it may be a view, which would make its array look shared
    assign(variables, name, value, steps)
