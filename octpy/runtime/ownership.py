"""Copy on write: the one place that decides whether a value may be changed where it is.

It may when its holder has the only reference to it and to its memory. A NumPy view refers to the array that owns
the memory, so the counts see views too. Callers pass the holder and the key, and keep no reference of their own.
"""

from __future__ import annotations

from math import prod
from sys import getrefcount
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.values import Array, Shape, StructArray, Value, empty, filled


def _calibrate() -> tuple[int, int]:
    """The counts of a sole owner, taken as they are below: they differ between versions of Python."""
    holder = [np.zeros(2)[:1]]
    return getrefcount(holder[0]), getrefcount(holder[0].base)


SOLE_ITEM, SOLE_ATTRIBUTE = _calibrate()


def _has_own_memory(array: Array) -> bool:
    if array.base is not None and (
        getrefcount(array.base) != SOLE_ATTRIBUTE or type(array.base) is not ndarray or not array.base.flags.owndata
    ):
        return False
    return (flags := array.flags).f_contiguous and flags.writeable


def is_writable_array(holder: Any, key: Any) -> bool:
    return getrefcount(holder[key]) == SOLE_ITEM and _has_own_memory(holder[key])


def writable(holder: Any, key: Any) -> Value:
    """The array (column-major), struct or struct array at `holder[key]`, copied first if anything else can see it."""
    shared = getrefcount(holder[key]) != SOLE_ITEM
    value = holder[key]
    if type(value) is ndarray:
        if shared or not _has_own_memory(value):
            holder[key] = value = value.copy(order="F")
    elif type(value) is dict:
        if shared:
            holder[key] = value = value.copy()
    elif shared or getrefcount(value.elements) != SOLE_ATTRIBUTE or not _has_own_memory(value.elements):
        holder[key] = value = StructArray(value.fields, value.elements.copy(order="F"))
    return value


def grown(array: Array, shape: Shape) -> Array:
    """A writable array, padded to a larger shape. Growth at the end of its memory leaves room to grow again."""
    old_size, size = array.size, prod(shape)
    last = len(shape) - 1
    while last and shape[last] == 1:
        last -= 1
    if not old_size or array.ndim > len(shape) or (array.shape + (1,) * last)[:last] != shape[:last]:
        result = filled(shape, array.dtype)
        if old_size:
            result[tuple(map(slice, array.shape)) + (0,) * (len(shape) - array.ndim)] = array
        return result
    if (reserve := _room_for(array, size)) is not None:
        reserve[old_size:size].fill(empty() if array.dtype.kind == "O" else array.dtype.type())
    else:
        reserve = filled((max(size, old_size * 3 // 2 + 8),), array.dtype)
        reserve[:old_size] = array.ravel(order="F")
    return reserve[:size].reshape(shape, order="F")


def _room_for(array: Array, size: int) -> Array | None:
    """The flat memory that the array starts, if that holds this many elements."""
    reserve = array.base
    if isinstance(reserve, ndarray) and reserve.ndim == 1 and reserve.size >= size and reserve.dtype == array.dtype:
        return reserve if np.may_share_memory(array, reserve[:1]) else None
    return None


def appended(holder: Any, key: Any, element: Value) -> bool:
    """Put one element after the end of a vector or `[]`, in amortised constant time; False for other shapes."""
    is_own = is_writable_array(holder, key)
    array = holder[key]
    size = array.size
    is_row = len(array) == 1 or array.shape == (0, 0)
    if array.ndim != 2 or not (is_row or len(array) == size > 1) or (not size and array.dtype.kind != "O"):
        return False
    if not is_own or (reserve := _room_for(array, size + 1)) is None:
        reserve = np.empty(size * 3 // 2 + 8, array.dtype)
        reserve[:size] = array.ravel()
    reserve[size] = element
    holder[key] = reserve[None, : size + 1] if is_row else reserve[: size + 1, None]
    return True
