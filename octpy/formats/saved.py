"""What the formats for saved variables share. Their readers raise ValueError for a damaged file."""

from __future__ import annotations

import struct
from collections.abc import Mapping, Sequence
from math import prod
from typing import Any, NamedTuple

import numpy as np

from octpy.runtime.interpreter import call
from octpy.runtime.ranges import make_range
from octpy.runtime.warnings import warn
from octpy.values import (
    BOOL,
    DTYPES,
    Array,
    Cell,
    DoubleQuoted,
    FunctionHandle,
    Permutation,
    Range,
    Shape,
    Struct,
    StructArray,
    Value,
    cell_of,
    class_name,
    has_numbers,
    is_cell,
    shape_of,
    to_value,
)

ENDS_EARLY = "it ends too early"
MAP, HANDLE, INLINE = "containers.Map", "function_handle", "inline"
CELL_ELEMENT, ANONYMOUS = "<cell-element>", "@<anonymous>"
# Elements that take no room in the file, such as structs without fields, are believed only up to this number.
MOST_WITHOUT_DATA = 1 << 24


class Variable(NamedTuple):
    name: str
    value: Value
    is_global: bool = False


class Unsupported(Exception):
    """A value that a format cannot hold, or something in an undamaged file that we cannot load."""


class Cursor:
    """Takes numbers and text from the front of some bytes."""

    def __init__(self, data: bytes | memoryview, byte_order: str, position: int = 0) -> None:
        self.data, self.byte_order, self.position = memoryview(data), byte_order, position

    def has_more(self) -> bool:
        return self.position < len(self.data)

    def take(self, size: int) -> memoryview:
        if not 0 <= size <= len(self.data) - self.position:
            raise ValueError(ENDS_EARLY)
        self.position += size
        return self.data[self.position - size : self.position]

    def integers(self, count: int) -> tuple[int, ...]:
        return struct.unpack(f"{self.byte_order}{count}i", self.take(4 * count))

    def text(self, size: int) -> str:
        return str(self.take(size), "latin-1")

    def array(self, code: str, count: int) -> Array:
        dtype = np.dtype(self.byte_order + code)
        return np.frombuffer(self.take(count * dtype.itemsize), dtype)


def is_matrix(value: Value) -> bool:
    """Numbers or text in two dimensions, which is all that the simplest formats hold."""
    return has_numbers(value) and len(shape_of(value)) == 2


def checked_shape(lengths: Sequence[int]) -> Shape:
    if len(lengths) < 2 or min(lengths) < 0:
        raise ValueError("an array has an impossible size")
    return tuple(lengths)


def shaped(flat: Array, shape: Shape) -> Value:
    if flat.size != prod(shape):
        raise ValueError(f"an array has {flat.size} elements instead of {prod(shape)}")
    return to_value(flat.reshape(shape, order="F"))


def joined(real: Array, imaginary: Array) -> Array:
    """Complex numbers from their parts; arithmetic would spread a NaN or Inf to the other part."""
    numbers = real.astype(np.result_type(real, np.complex64))
    numbers.imag = imaginary
    return numbers


def dtype_for(type_name: str) -> np.dtype[Any]:
    """The class of a type of scalar or matrix, such as `float complex matrix`."""
    words = type_name.split()
    if not words or words[-1] not in ("scalar", "matrix", "null_matrix", "bool"):
        raise Unsupported(f"values of type '{type_name}' are not supported")
    if "bool" in words:
        return BOOL
    if "int" in words[0]:
        return DTYPES[words[0]]
    if "complex" in words:
        return np.dtype("c8" if "float" in words else "c16")
    return np.dtype("f4" if "float" in words else "f8")


def quoted_as(text: Value, type_name: str) -> Value:
    """Text of the type `string` was written in double quotes, unlike that of `sq_string`."""
    return DoubleQuoted(text) if type(text) is str and "sq_" not in type_name else text


def storable(value: Value) -> Value:
    """An empty range has the type of a matrix, so it must be written as one."""
    return value.full() if isinstance(value, Range) and not value.count else value


def range_of(start: float, limit: float, step: float) -> Value:
    if step == 0:  # older Octaves kept `ones(1, n)` so, with n as the limit
        if limit > MOST_WITHOUT_DATA:
            raise ValueError("a range has an impossible size")
        return to_value(np.full((1, int(limit)), start))
    return make_range(start, step, limit)


def permutation_of(order: Array, by_columns: bool) -> Value:
    if not np.array_equal(np.sort(order), np.arange(order.size)):
        raise ValueError("a permutation matrix is not one")
    return to_value(Permutation(np.argsort(order) if by_columns else order))


def from_sparse(shape: Shape, rows: Array, columns: Array, values: Array) -> Value:
    """There is no sparse storage, so the matrix arrives full."""
    matrix = np.zeros(shape, values.dtype, order="F")
    matrix.reshape(-1, order="F")[np.ravel_multi_index((rows, columns), shape, order="F")] = values
    return to_value(matrix)


def from_sparse_columns(shape: Shape, rows: Array, starts: Array, values: Array) -> Value:
    counts: Array = np.diff(starts.astype(np.int64))
    used = counts.sum()
    if counts.size != shape[1] or used > rows.size or (counts < 0).any():
        raise ValueError("a sparse matrix has impossible indices")
    return from_sparse(shape, rows[:used], np.repeat(np.arange(shape[1]), counts), values[:used])


def structs_of(fields: Mapping[str, Value], shape: Shape) -> Value:
    """A struct array from a cell of values for each field."""
    if not all(is_cell(cell) and cell.size == prod(shape) for cell in fields.values()):
        raise ValueError("a field does not fit its struct array")
    if not fields and prod(shape) > MOST_WITHOUT_DATA:
        raise ValueError("a struct array has an impossible size")
    columns = {field: cell.reshape(shape, order="F") for field, cell in fields.items()}
    return to_value(StructArray.of_columns(columns, shape))


def cells_of(structs: StructArray) -> dict[str, Cell]:
    """The reverse of `structs_of`."""
    return {field: cell_of(structs.values_of(field), structs.shape) for field in structs.fields}


def handle_of(text: str, captured: Struct) -> FunctionHandle:
    from octpy.runtime.functions import anonymous_from_text, handle_to

    return anonymous_from_text(text, captured) if text.startswith("@") else handle_to(text)


def fields_of(value: Value) -> Struct:
    """A map or a handle as the fields of an object, for formats that have no type for it."""
    if class_name(value) == INLINE:
        return {"args": call("argnames", value), "expr": value.text}
    if isinstance(value, FunctionHandle):
        return {"function": value.text, "workspace": dict(value.captured)}
    if class_name(value) != MAP:
        raise Unsupported(f"objects of class '{class_name(value)}' cannot be saved")
    types = {name: value.member(name) for name in ("KeyType", "ValueType")}
    return types | {"keys": call("keys", value), "values": call("values", value)}


def object_of(name: str, fields: Value) -> Value:
    """The reverse of `fields_of`. Any other object stays a struct."""
    names = set(fields) if isinstance(fields, dict) else set()
    if name == HANDLE and names == {"function", "workspace"}:
        return handle_of(fields["function"], dict(fields["workspace"]))
    if name == INLINE and names >= {"args", "expr"}:
        return call(INLINE, fields["expr"], *fields["args"].flat)
    if name == MAP and names == {"KeyType", "ValueType", "keys", "values"}:
        container = call(MAP, "KeyType", fields["KeyType"], "ValueType", fields["ValueType"])
        for key, value in zip(fields["keys"].flat, fields["values"].flat, strict=True):
            container.assign((key,), value)
        return container
    warn(f"load: an object of class '{name}' has been converted to a struct", "Octave:load:classdef-not-supported")
    return fields
