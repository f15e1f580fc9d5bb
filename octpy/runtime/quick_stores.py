"""What compiled code calls to assign with an index: the common cases in a few steps, then the general routine."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.runtime.assignment import assign
from octpy.runtime.faults import missing_output
from octpy.runtime.frames import Variables
from octpy.runtime.ownership import appended, is_writable_array, writable
from octpy.runtime.shortcuts import block_key, element_key, is_inside, slab_key
from octpy.runtime.subscripts import COLON
from octpy.values import (
    BOOL,
    CELL,
    COMPLEX,
    DOUBLE,
    Array,
    StructArray,
    Value,
    empty,
    normal_shape,
)

ELEMENT_DTYPES = {float: DOUBLE, bool: BOOL, complex: COMPLEX}


def _put(holder: Any, key: Any, i: float, element: Value) -> bool:
    """One element of the array's own class, inside it or just past the end of a vector."""
    size = holder[key].size
    if not (1 <= i <= size + 1 and (k := int(i)) == i and holder[key].ndim == 2):
        return False
    if k > size:
        if holder[key].shape == (0, 0) and holder[key].dtype is not CELL:
            holder[key] = element
            return True
        return appended(holder, key, element)
    x = holder[key] if is_writable_array(holder, key) else writable(holder, key)
    across, down = divmod(k - 1, len(x))
    x[down, across] = element
    return True


def _stays_complex(array: Array, i: float) -> bool:
    """Whether a neighbour of element i has an imaginary part."""
    return 1 < i <= array.size + 1 and array.T.item(int(i) - 2).imag != 0


def _removed(holder: Any, key: Any, i: float) -> bool:
    """One element of a vector. Either end comes off without a copy, as stacks and queues need."""
    x = holder[key]
    stays_array = x.size >= (1 if x.dtype is CELL else 3) and x.dtype.kind != "c"
    if not (stays_array and x.ndim == 2 and x.size in x.shape and is_inside((i,), x.size)):
        return False
    flat, k = x[0] if len(x) == 1 else x[:, 0], int(i)
    kept = flat[1:] if k == 1 else flat[:-1] if k == x.size else np.concatenate((flat[: k - 1], flat[k:]))
    holder[key] = kept[None] if len(x) == 1 else kept[:, None]
    return True


def _store1(holder: Any, key: Any, value: Value, i: Value) -> bool:
    kind = type(holder[key])
    if type(i) is not float:
        if kind is ndarray and holder[key].ndim == 2 and 1 in (shape := holder[key].shape):
            return _store2(holder, key, value, *((1.0, i) if shape[0] == 1 else (i, 1.0)))
    elif kind is ndarray:
        if holder[key].dtype is ELEMENT_DTYPES.get(type(value)):
            return _put(holder, key, i, value)
        if type(value) is float and holder[key].dtype is COMPLEX and _stays_complex(holder[key], i):
            return _put(holder, key, i, value)
        return value is None and _removed(holder, key, i)
    elif kind is float:
        if type(value) is float and i in (1, 2):
            holder[key] = value if i == 1 else np.array((holder[key], value), ndmin=2)
            return True
    elif kind is StructArray and value is None and holder[key].elements.size > 2:
        box = [holder[key].elements]
        if _removed(box, 0, i):
            holder[key] = StructArray(holder[key].fields, box[0])
            return True
    elif kind is StructArray and type(value) is dict and tuple(value) == holder[key].fields:
        return _put_struct(writable(holder, key), i, value)
    elif kind is str and isinstance(value, str) and len(value) == 1 and is_inside((i,), len(holder[key]) + 1):
        text = holder[key]
        try:
            holder[key] = ""
            if i > len(text):
                text += value  # with no other reference, Python extends it in place
            else:
                text = text[: int(i) - 1] + value + text[int(i) :]
        finally:
            holder[key] = text
        return True
    return False


def _put_struct(structs: StructArray, i: float, element: Value) -> bool:
    box = [structs.elements]
    try:
        structs.elements = empty()
        return box[0].size > 0 and _put(box, 0, i, element)
    finally:
        structs.elements = box[0]


def _store2(holder: Any, key: Any, value: Value, i: Value, j: Value) -> bool:
    if type(holder[key]) is not ndarray or holder[key].ndim != 2:
        return False
    rows, columns = holder[key].shape
    dtype = holder[key].dtype
    is_small_whole = type(value) is float and dtype.kind in "iu" and 0 <= value < 128 and not value % 1
    if dtype is not (value.dtype if type(value) is ndarray else ELEMENT_DTYPES.get(type(value))) and not is_small_whole:
        return False
    if not (rows and columns) or dtype.kind == "S":
        return False
    if not (block := block_key(i, j, rows, columns)):
        return type(i) is float and i == rows + 1 and j is COLON and _stacked(holder, key, value)
    if type(value) is ndarray:
        shape = holder[key][block].shape
        if value.shape != shape and not (1 in shape and value.shape == shape[::-1]):
            return False
        value = value if value.shape == shape else value.T
    writable(holder, key)[block] = value
    return True


def _stacked(holder: Any, key: Any, value: Value) -> bool:
    """`x(end + 1, :) = value`, for a row of the same class."""
    if type(value) is not ndarray or value.shape != (1, holder[key].shape[1]):
        return False
    holder[key] = np.concatenate((holder[key].T, value.T), 1).T
    return True


def _store_many(holder: Any, key: Any, value: Value, *subscripts: Value) -> bool:
    """Doubles into part of an array of three dimensions or more."""
    if type(holder[key]) is not ndarray or holder[key].dtype is not DOUBLE:
        return False
    shape = holder[key].shape
    if type(value) is float:
        place = element_key(shape, subscripts) or slab_key(shape, subscripts)
    elif type(value) is ndarray and value.dtype is DOUBLE and (place := slab_key(shape, subscripts)):
        lengths = holder[key][place].shape
        if normal_shape(lengths) != value.shape:
            return False
        value = value.reshape(lengths)
    else:
        return False
    if place:
        writable(holder, key)[place] = value
    return bool(place)


STORES: dict[int, Callable[..., bool]] = {1: _store1, 2: _store2}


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
            if STORES.get(len(subscripts), _store_many)(holder, key, value, *subscripts):
                return
            break
        elif len(subscripts) != 1 or type(i := subscripts[0]) is not float:
            break
        elif bracket == "{" and kind is ndarray and holder[key].dtype is CELL:
            if position == last and _put(holder, key, i, value):
                return
            if not is_inside(subscripts, holder[key].size):
                break
            holder, key = writable(holder, key).ravel("F"), int(i) - 1
        elif bracket == "(" and kind is StructArray and steps[position + 1][0] == ".":
            if not is_inside(subscripts, holder[key].elements.size):
                break
            holder, key = writable(holder, key).elements.ravel("F"), int(i) - 1
        else:
            break
        if position == last:
            holder[key] = value
            return
    del holder  # it may be a view, which would make its array look shared
    assign(variables, name, value, steps)


def assign_each(variables: Variables, targets: tuple[tuple[str, Any] | None, ...], results: tuple[Value, ...]) -> Value:
    """`[a, ~, x(i)] = results`, where no target is a comma-separated list."""
    for position, target in enumerate(targets):
        if target:
            if position >= len(results) or results[position] is None:
                raise missing_output(position + 1)
            name, steps = target
            if steps:
                assign_chain(variables, name, results[position], steps)
            else:
                variables[name] = results[position]
    return results[0] if results else empty()
