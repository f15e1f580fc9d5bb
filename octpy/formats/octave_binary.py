"""Octave's own binary format: the types of its text format, with counts and numbers as raw bytes."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator, Mapping
from math import prod
from typing import Any

import numpy as np

from octpy.formats import saved
from octpy.formats.saved import ANONYMOUS, CELL_ELEMENT, Cursor, Variable, checked_shape, shaped
from octpy.values import (
    CHAR,
    DOUBLE,
    Array,
    Diagonal,
    FunctionHandle,
    Object,
    Permutation,
    Range,
    Shape,
    Struct,
    StructArray,
    Value,
    as_array,
    cell_of,
    class_name,
    is_cell,
    is_char,
    to_value,
    type_name,
)

MAGIC = b"Octave-1-"
HEADER = MAGIC + b"L\0"
# Floating-point numbers come after a byte that says how they are stored.
STORAGE = ("u1", "u2", "u4", "i1", "i2", "i4", "f4", "f8", "u8", "i8")
NAMED_TYPE = 255


def read(data: bytes) -> Iterator[Variable]:
    reader = Reader(data, "<" if data.startswith(MAGIC + b"L") else ">")
    reader.take(len(HEADER))
    while reader.has_more():
        yield reader.variable()


class Reader(Cursor):
    def _count(self) -> int:
        return self.integers(1)[0]

    def _string(self) -> str:
        return self.text(self._count())

    def _shape(self) -> Shape:
        """Minus the number of dimensions and then their lengths, or just rows and columns."""
        first = self._count()
        return checked_shape(self.integers(-first) if first < 0 else (first, self._count()))

    def _members(self, count: int) -> Struct:
        return dict(self.variable()[:2] for _ in range(count))

    def _numbers(self, dtype: np.dtype[Any], count: int) -> Array:
        if dtype.kind not in "fc":
            return self.array("u1" if dtype.kind == "b" else dtype.str[1:], count).astype(dtype)
        parts = self.array(STORAGE[self.take(1)[0]], count * (2 if dtype.kind == "c" else 1))
        return parts.astype(np.finfo(dtype).dtype).view(dtype)

    def variable(self) -> Variable:
        name, _documentation = self._string(), self._string()
        is_global, marker = self.take(2)
        if marker != NAMED_TYPE:
            raise ValueError(f"the type of '{name}' is unknown")
        return Variable(name, self._value(self._string()), bool(is_global))

    def _value(self, kind: str) -> Value:
        match kind:
            case "string" | "sq_string" | "null_string" | "null_sq_string":
                shape = self._shape()
                return saved.quoted_as(shaped(self._numbers(CHAR, prod(shape)), shape), kind)
            case "cell":
                shape = self._shape()
                return shaped(cell_of([self.variable().value for _ in range(prod(shape))]), shape)
            case "scalar struct":
                return self._members(self._count())
            case "struct":
                shape = self._shape()
                return saved.structs_of(self._members(self._count()), shape)
            case "class":
                return saved.object_of(self._string(), saved.structs_of(self._members(self._count()), (1, 1)))
            case "function handle":
                name = self._string()
                if not name.startswith(ANONYMOUS):
                    return saved.handle_of(name.partition("\n")[0].partition("@<")[0], {})
                return saved.handle_of(self._string(), self._members(int(name[len(ANONYMOUS) :] or 0)))
            case "lazy_index":
                return self.variable().value
            case "range" | "double_range":
                return saved.range_of(*self._numbers(DOUBLE, 3).tolist())
            case "matrix" if self.data[self.position] == STORAGE.index("f8"):
                # No size starts with this byte: it is an empty range, as octpy 0.1 wrote them.
                return saved.range_of(*self._numbers(DOUBLE, 3).tolist())
            case "permutation matrix":
                size, by_columns = self._count(), bool(self.take(1)[0])
                return saved.permutation_of(self._numbers(np.dtype("i8"), size), by_columns)
        return self._numeric(kind, saved.dtype_for(kind))

    def _numeric(self, kind: str, dtype: np.dtype[Any]) -> Value:
        shape = self._shape() if kind.endswith("matrix") else (1, 1)
        if "diagonal" in kind:
            return to_value(Diagonal(self._numbers(dtype, min(shape)), (shape[0], shape[1])))
        if kind.startswith("sparse"):
            count = self._count()
            starts, rows = self.array("i4", shape[1] + 1), self.array("i4", count)
            return saved.from_sparse_columns(shape, rows, starts, self._numbers(dtype, count))
        return shaped(self._numbers(dtype, prod(shape)), shape)


def write(variable: Variable) -> Iterator[bytes]:
    name, value, is_global = variable
    kind = "class" if isinstance(value, Object) else type_name(value)
    yield _string(name) + _string("") + bytes([is_global, NAMED_TYPE]) + _string(kind)
    yield from _value(saved.storable(value))


def _integers(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}i", *numbers)


def _string(text: str) -> bytes:
    return _integers(len(text)) + text.encode("latin-1")


def _shape(shape: Shape) -> bytes:
    return _integers(-len(shape), *shape)


def _members(members: Mapping[str, Value]) -> Iterator[bytes]:
    for name, value in members.items():
        yield from write(Variable(name, value))


def _numbers(array: Array) -> Iterator[bytes]:
    if array.dtype.kind in "fc":
        yield bytes([STORAGE.index(array.real.dtype.str[1:])])
    yield array.astype(array.dtype.newbyteorder("<"), copy=False).tobytes(order="F")


def _value(value: Value) -> Iterable[bytes]:
    if isinstance(value, dict):
        return [_integers(len(value)), *_members(value)]
    if isinstance(value, StructArray):
        return [_shape(value.shape), _integers(len(value.fields)), *_members(saved.cells_of(value))]
    if isinstance(value, Object):
        fields = {name: cell_of([field]) for name, field in saved.fields_of(value).items()}
        return [_string(class_name(value)), _integers(len(fields)), *_members(fields)]
    if isinstance(value, FunctionHandle):
        if value.name:
            return [_string(f"{value.name}@<simple>\n\n")]
        count = f" {len(value.captured)}" if value.captured else ""
        return [_string(ANONYMOUS + count), _string(value.text), *_members(value.captured)]
    if isinstance(value, Range):
        return _numbers(np.array([value.start, value.limit, value.step]))
    if isinstance(value, Permutation):
        return [_integers(len(value.columns)), b"\1", *_numbers(value.inverse().columns.astype("i8"))]
    if isinstance(value, Diagonal):
        return [_integers(*value.shape), *_numbers(value.diagonal)]
    if is_cell(value):
        elements = (Variable(CELL_ELEMENT, element) for element in value.ravel(order="F"))
        return [_shape(value.shape), *(part for element in elements for part in write(element))]
    array = as_array(value)
    return _numbers(array) if array.size == 1 and not is_char(value) else [_shape(array.shape), *_numbers(array)]
