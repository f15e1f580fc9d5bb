"""MAT files of level 5: `-v6`, and `-v7`, in which each variable is compressed.

A file is a run of elements, each a type, a size and data padded to 8 bytes. A value is one element holding others.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import prod
from typing import Any

import numpy as np

from octpy.formats import saved
from octpy.formats.saved import Cursor, Unsupported, Variable, checked_shape, shaped
from octpy.values import (
    BOOL,
    CHAR,
    DOUBLE,
    Array,
    FunctionHandle,
    Object,
    Shape,
    Value,
    as_array,
    as_struct_array,
    cell_of,
    char_matrix,
    class_name,
    empty,
    from_unicode,
    is_cell,
    is_char,
    is_struct,
    shape_of,
    to_value,
)

HEADER_SIZE = 128
# The types of elements, and the classes of values.
MATRIX, COMPRESSED, UTF8, UTF16 = 14, 15, 16, 17
STORAGE = {1: "i1", 2: "u1", 3: "i2", 4: "u2", 5: "i4", 6: "u4", 7: "f4", 9: "f8", 12: "i8", 13: "u8"}
TEXT_STORAGE = {UTF8: "u1", UTF16: "u2", 18: "u4"}
CELL, STRUCT, OBJECT, TEXT, SPARSE, OPAQUE = 1, 2, 3, 4, 5, 17
NUMERIC = dict(enumerate(("f8", "f4", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"), start=6))
STORAGE_OF = {code: kind for kind, code in STORAGE.items()}
CLASS_OF = {code: kind for kind, code in NUMERIC.items()}
LOGICAL, GLOBAL, COMPLEX = 0x200, 0x400, 0x800
CLASS_BITS = 0xFF
WORTH_SHARING = 1 << 20  # bytes of numbers, from which on they are used where they lie and not copied


def read(data: bytes, wanted: Callable[[str], bool]) -> Iterator[Variable]:
    """The variables that are wanted; the others are not even unpacked."""
    file = Reader(data, "<" if data[126:HEADER_SIZE] == b"IM" else ">")
    file.take(HEADER_SIZE)
    while file.has_more():
        kind, size = file.tag()
        end = file.position + size
        if kind == COMPRESSED:
            packed = file.take(size)
            start = Reader(zlib.decompressobj().decompress(packed[:4096], 1024), file.byte_order)
            _, size = start.tag()
            if wanted(start.heading()[2]):
                # Knowing the size saves a copy. Deflate cannot pack more than about 1000 to 1.
                unpacked = zlib.decompress(packed, bufsize=min(size + 8, 1100 * len(packed)))
                yield from Reader(unpacked, file.byte_order, 8).variable(wanted)
        elif kind == MATRIX:
            found = list(file.variable(wanted))
            yield from found
            # Octave counts the padding of short text twice, so its size can be too large.
            if not found or (file.has_more() and not file.is_at_variable()):
                file.take(end - file.position)
        else:
            raise ValueError("it holds something that is not a variable")


class Reader(Cursor):
    def tag(self) -> tuple[int, int]:
        return struct.unpack(self.byte_order + "II", self.take(8))

    def is_at_variable(self) -> bool:
        return Reader(self.data, self.byte_order, self.position).tag()[0] in (MATRIX, COMPRESSED)

    def variable(self, wanted: Callable[[str], bool]) -> Iterator[Variable]:
        flags, shape, name = self.heading()
        if name and wanted(name):  # MATLAB keeps its objects' data in a last variable without a name
            try:
                yield Variable(name, self.value(flags, shape), bool(flags & GLOBAL))
            except Unsupported as problem:
                raise Unsupported(f"variable '{name}': {problem}") from None

    def element(self) -> tuple[int, memoryview]:
        kind, size = self.tag()
        if kind >> 16:  # up to four bytes of data fit in the tag
            return kind & 0xFFFF, self.data[self.position - 4 : self.position][: kind >> 16]
        body = self.take(size)
        self.position += -size % 8
        return kind, body

    def _stored(self) -> Array:
        kind, body = self.element()
        return np.frombuffer(body, self.byte_order + (STORAGE.get(kind) or TEXT_STORAGE[kind]))

    def _name(self) -> str:
        return str(self.element()[1], "latin-1")

    def heading(self) -> tuple[int, Shape, str]:
        flags = int(self._stored()[0])
        shape = (1, 1) if flags & CLASS_BITS == OPAQUE else checked_shape(self._stored().tolist())
        return flags, shape, self._name()

    def _nested(self) -> Value:
        # The parts say where they end. The size in the tag is not needed, and Octave's can be wrong.
        kind, size = self.tag()
        if kind != MATRIX:
            raise ValueError("a cell or field holds no value")
        return self.value(*self.heading()[:2]) if size else empty()

    def value(self, flags: int, shape: Shape) -> Value:
        kind = flags & CLASS_BITS
        if kind in NUMERIC:
            return shaped(self._numbers(flags, np.dtype(NUMERIC[kind])), shape)
        if kind == TEXT:
            return self._text(shape)
        if kind == CELL:
            return shaped(cell_of([self._nested() for _ in range(prod(shape))]), shape)
        if kind == STRUCT:
            return self._structs(shape)
        if kind == OBJECT:
            return saved.object_of(self._name(), self._structs(shape))
        if kind == SPARSE:
            return saved.from_sparse_columns(shape, self._stored(), self._stored(), self._numbers(flags, DOUBLE))
        raise Unsupported("MATLAB's own strings, tables, function handles and objects are not supported")

    def _numbers(self, flags: int, dtype: np.dtype[Any]) -> Array:
        """The class may differ from the storage: whole doubles are often kept as bytes."""
        stored = self._stored()
        shares = stored.nbytes > WORTH_SHARING and stored.flags.aligned
        dtype = BOOL if flags & LOGICAL else dtype
        numbers = stored.astype(dtype, copy=not shares).view(dtype)
        return saved.joined(numbers, self._stored()) if flags & COMPLEX else numbers

    def _text(self, shape: Shape) -> Value:
        units = self._stored()
        if units.itemsize == 1 and units.size > prod(shape):  # the size counts characters, not bytes
            units = np.frombuffer(units.tobytes().decode().encode("utf-32-le"), "<u4")
        elif units.itemsize == 1 or units.max(initial=0) < 128:
            return shaped(units.astype(np.uint8).view(CHAR), shape)
        encoding = f"utf-{8 * units.itemsize}-le"
        rows = units.astype(f"<u{units.itemsize}").reshape(shape[0], -1, order="F")
        return to_value(char_matrix([from_unicode(row.tobytes().decode(encoding, "replace")) for row in rows]))

    def _structs(self, shape: Shape) -> Value:
        width, packed = int(self._stored()[0]), self._name()
        names = [packed[k : k + width].partition("\0")[0] for k in range(0, len(packed), width or 1)]
        values = [self._nested() for _ in range(prod(shape) * len(names))]
        return saved.structs_of({name: cell_of(values[k :: len(names)]) for k, name in enumerate(names)}, shape)


def header(description: str) -> bytes:
    return f"MATLAB 5.0 MAT-file, {description}".encode().ljust(124)[:124] + b"\0\1IM"


def write(variable: Variable, compress: bool) -> list[bytes]:
    parts = _matrix(variable.value, variable.name, GLOBAL if variable.is_global else 0)
    if not compress:
        return parts
    packer = zlib.compressobj(level=1)  # higher levels take several times as long and gain little on numbers
    packed = [*map(packer.compress, parts), packer.flush()]
    return [_tag(COMPRESSED, sum(map(len, packed))), *packed]


def _tag(kind: int, size: int) -> bytes:
    if size >= 1 << 31:
        raise Unsupported("a MAT file holds at most 2 GB in a variable; use -binary")
    return struct.pack("<II", kind, size)


def _element(kind: int, data: bytes) -> list[bytes]:
    if 0 < len(data) <= 4:
        return [struct.pack("<HH4s", kind, len(data), data)]
    return [_tag(kind, len(data)), data, bytes(-len(data) % 8)]


def _numbers(numbers: Any, code: str) -> list[bytes]:
    return _element(STORAGE_OF[code], np.asarray(numbers, "<" + code).tobytes(order="F"))


def _name(text: str) -> list[bytes]:
    return _element(STORAGE_OF["i1"], text.encode("latin-1"))


def _matrix(value: Value, name: str = "", flags: int = 0) -> list[bytes]:
    kind, shape, contents = _contents(value)
    parts = [*_numbers([flags | kind, 1], "u4"), *_numbers(shape, "i4"), *_name(name), *contents]
    return [_tag(MATRIX, sum(map(len, parts))), *parts]


def _contents(value: Value) -> tuple[int, Shape, list[bytes]]:
    """The class with its flags, the size, and the elements after the name."""
    if isinstance(value, (FunctionHandle, Object)):
        return OBJECT, (1, 1), _name(class_name(value)) + _fields(saved.fields_of(value))
    if is_struct(value):
        return STRUCT, shape_of(value), _fields(value)
    if is_cell(value):
        return CELL, value.shape, [part for element in value.ravel(order="F") for part in _matrix(element)]
    if isinstance(value, str) and not value.isascii():
        with suppress(UnicodeDecodeError):  # MATLAB wants characters, but bytes that spell none must come back too
            units = value.encode("latin-1").decode().encode("utf-16-le")
            return TEXT, (1, len(units) // 2), _element(UTF16, units)
    array = as_array(value)
    if is_char(array):
        return TEXT, array.shape, _element(UTF8, array.tobytes(order="F"))
    if array.dtype.kind == "b":
        return CLASS_OF["u1"] | LOGICAL, array.shape, _numbers(array, "u1")
    code = array.real.dtype.str[1:]
    if array.dtype.kind == "c":
        return CLASS_OF[code] | COMPLEX, array.shape, _numbers(array.real, code) + _numbers(array.imag, code)
    return CLASS_OF[code], array.shape, _numbers(array, code)


def _fields(value: Value) -> list[bytes]:
    structs = as_struct_array(value)
    width = max([63, *map(len, structs.fields)]) + 1
    parts = _numbers(width, "i4") + _name("".join(field.ljust(width, "\0") for field in structs.fields))
    for element in structs.elements.ravel(order="F"):
        for field in structs.fields:
            parts += _matrix(element[field])
    return parts
