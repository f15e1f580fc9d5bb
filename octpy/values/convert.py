"""Between a value's own form and a plain array, and from one class to another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.values.classes import CELL, CHAR, DOUBLE, is_cell, is_char, type_name
from octpy.values.errors import OctaveError
from octpy.values.model import (
    Array,
    Cell,
    Diagonal,
    DoubleQuoted,
    Floats,
    Numeric,
    Permutation,
    Range,
    Shape,
    Struct,
    StructArray,
    Value,
)

_EMPTY = np.zeros((0, 0))
_EMPTY.flags.writeable = False
_JUST_UNDER_HALF = {"d": np.array(0.5 - 2.0**-54), "f": np.array(0.5 - 2.0**-25, np.float32)}


def empty() -> Array:
    """`[]`."""
    return _EMPTY


def as_array(value: Value) -> Array:
    """Any numbers, text or cell as an array of two dimensions or more. It may share the value's memory."""
    kind = type(value)
    if kind is ndarray:
        return value
    if kind is float or kind is bool or kind is complex:
        return np.array(value, ndmin=2)
    if kind is str or kind is DoubleQuoted:
        return ndarray((1, len(value)) if value else (0, 0), CHAR, value.encode("latin-1"))
    if kind is Range or kind is Diagonal or kind is Permutation:
        return value.full()
    raise OctaveError(f"wrong type argument '{type_name(value)}'")


def as_numeric(value: Value) -> Numeric:
    """As an array of numbers or logicals; characters become their codes."""
    array = value if type(value) is ndarray else as_array(value)
    kind = array.dtype.kind
    if kind == "O":
        raise OctaveError("wrong type argument 'cell'")
    return array.view(np.uint8).astype(DOUBLE) if kind == "S" else array


def as_floats(value: Value) -> Floats:
    """As an array of floating-point numbers: single stays single, and all else is double."""
    array = as_numeric(value)
    return array if array.dtype.kind in "fc" else array.astype(DOUBLE)


def as_struct_array(value: Struct | StructArray) -> StructArray:
    """A struct of any size in the form of an array; `to_value` turns it back."""
    return StructArray(tuple(value), cell_of([value])) if isinstance(value, dict) else value


def normal_shape(shape: Sequence[int]) -> Shape:
    """At least two dimensions, where a single one makes a row, and no trailing 1 after the second."""
    if len(shape) == 2:
        return tuple(shape)
    shape = (1,) * (2 - len(shape)) + tuple(shape)
    while len(shape) > 2 and shape[-1] == 1:
        shape = shape[:-1]
    return shape


def simplify(array: Array) -> Value:
    """The value that an array stands for: a Python scalar or `str` where it can be, and real where it can be."""
    if array.ndim != 2:
        array = array.reshape(normal_shape(array.shape))
    dtype = array.dtype
    if dtype is DOUBLE:
        return array.item() if array.size == 1 else array
    kind = dtype.kind
    if kind == "S":
        is_row = array.ndim == 2 and (array.shape == (0, 0) or array.shape[0] == 1 <= array.size)
        return array.tobytes().decode("latin-1") if is_row else array
    if kind == "c" and not (array.size and (array.item(-1).imag or np.count_nonzero(array.imag))):
        array = array.real.copy(order="F")
    return array.item() if array.size == 1 and array.dtype.char in "d?D" else array


def to_value(result: Any) -> Value:
    """The value for what Python or NumPy computed. A Python `int` is a double; a NumPy integer keeps its class."""
    kind = type(result)
    if kind is ndarray:
        return simplify(result)
    if kind is int:
        return float(result)
    if kind is complex:
        return result if result.imag else result.real
    if kind is StructArray:
        if (shape := normal_shape(result.shape)) == (1, 1):
            return result.elements.item()
        return result if shape == result.shape else StructArray(result.fields, result.elements.reshape(shape))
    if kind is Range and result.count == 1:
        return result.start
    if (kind is Diagonal or kind is Permutation) and result.shape == (1, 1):
        return simplify(result.full())
    if kind is Diagonal and result.diagonal.dtype.kind == "c" and not result.diagonal.imag.any():
        return Diagonal(result.diagonal.real.copy(), result.shape)
    if isinstance(result, np.generic):
        return simplify(np.array(result, CHAR if kind is np.bytes_ else None, ndmin=2))
    return result


def rearrange(value: Value, operation: Callable[[Array], Array]) -> Value:
    """Apply an operation that only moves elements to an array, cell or struct array, keeping its kind."""
    if isinstance(value, (dict, StructArray)):
        structs = as_struct_array(value)
        return to_value(StructArray(structs.fields, operation(structs.elements)))
    result = simplify(operation(as_array(value)))
    return DoubleQuoted(result) if type(value) is DoubleQuoted and type(result) is str else result


def elements_of(value: Value) -> list[Value]:
    """`value(1)`, `value(2)` and so on, each as a value of its own."""
    if isinstance(value, (dict, StructArray)):
        return as_struct_array(value).elements.ravel(order="F").tolist()
    flat = as_array(value).ravel(order="F")
    if flat.dtype.char in "d?":
        return flat.tolist()
    return [simplify(flat[k : k + 1].copy()) for k in range(flat.size)]


def round_half_away(array: Floats) -> Floats:
    """Round as Octave does, where NumPy takes a half to the even neighbour."""
    if array.dtype.kind == "c":
        rounded = np.empty_like(array)
        rounded.real, rounded.imag = round_half_away(array.real), round_half_away(array.imag)
        return rounded
    return np.trunc(array + np.copysign(_JUST_UNDER_HALF[array.dtype.char], array))


def cast(array: Array, dtype: np.dtype[Any]) -> Array:
    """Convert to another class: integers round and saturate, and complex numbers stay complex."""
    if array.dtype == dtype:
        return array
    source = array.view(np.uint8) if array.dtype.kind == "S" else array
    if source.dtype.kind == "O":
        raise OctaveError("wrong type argument 'cell'")
    if dtype.kind in "fc":
        return source.astype(np.result_type(dtype, np.complex64) if source.dtype.kind == "c" else dtype, copy=False)
    if dtype.kind in "bS" and source.dtype.kind in "fc" and np.isnan(source).any():
        raise OctaveError(f"invalid conversion from NaN to {'logical' if dtype.kind == 'b' else 'character'}")
    if dtype.kind == "b":
        return source != 0
    if dtype.kind == "S":
        codes = cast(source, np.dtype(np.int16))
        return np.where((codes < 0) | (codes > 255), 0, codes).astype(np.uint8).view(CHAR)
    return _saturate(source.real, dtype)


def _saturate(array: Numeric, dtype: np.dtype[Any]) -> Numeric:
    limits = np.iinfo(dtype)
    if array.dtype.kind == "b":
        return array.astype(dtype)
    if array.dtype.kind in "iu":
        own = np.iinfo(array.dtype)
        return np.clip(array, max(limits.min, own.min), min(limits.max, own.max)).astype(dtype)
    rounded = round_half_away(array.astype(DOUBLE, copy=False))
    rounded[np.isnan(rounded)] = 0
    result = rounded.clip(limits.min, limits.max).astype(dtype)
    if dtype.itemsize == 8:  # the largest 64-bit integers round up as doubles
        result[rounded >= float(limits.max)] = limits.max
    return result


def filled(shape: Sequence[int], dtype: np.dtype[Any]) -> Array:
    """A new array of what growth pads with: zeros, or `[]` in a cell."""
    if dtype.kind != "O":
        return np.zeros(shape, dtype, order="F")
    cell = np.empty(shape, CELL, order="F")
    cell.fill(_EMPTY)
    return cell


def cell_of(values: Iterable[Value], shape: Sequence[int] = (1, -1)) -> Cell:
    """A cell of these values in column order; a row by default, and a column with shape `(-1, 1)`."""
    return np.fromiter(values, CELL).reshape(shape, order="F")


def items_of(cell: Cell) -> list[Value]:
    """What a cell holds, in column order."""
    return cell.ravel(order="F").tolist()


def is_cellstr(value: Value) -> bool:
    if not is_cell(value):
        return False
    items = items_of(value)
    return set(map(type, items)) <= {str, DoubleQuoted} or all(map(is_char, items))


def char_matrix(rows: Sequence[str]) -> Array:
    """Rows of text padded with blanks."""
    width = max(map(len, rows), default=0)
    text = "".join(row.ljust(width) for row in rows)
    return ndarray((len(rows), width), CHAR, text.encode("latin-1")).copy(order="F")


def rows_of(text: Value) -> list[str]:
    """The rows of a char array, with their padding. `''` has none."""
    if isinstance(text, str):
        return [text] if text else []
    return [row.tobytes(order="F").decode("latin-1") for row in text]


def to_unicode(text: str) -> str:
    """Octave's bytes as Python text; `from_unicode` gives the same bytes back even where they are not UTF-8."""
    return text if text.isascii() else text.encode("latin-1").decode("utf-8", "surrogateescape")


def readable(text: str) -> str:
    """Octave's bytes as Python text that can always be shown: what is not UTF-8 is replaced."""
    return text if text.isascii() else text.encode("latin-1", "replace").decode(errors="replace")


def from_unicode(text: str) -> str:
    return text if text.isascii() else text.encode("utf-8", "surrogateescape").decode("latin-1")
