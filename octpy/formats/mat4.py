"""MAT files of level 4: plain matrices and text, each after five integers and its name."""

from __future__ import annotations

import struct
from collections.abc import Iterator

from octpy.formats import saved
from octpy.formats.saved import Cursor, Unsupported, Variable, checked_shape, shaped
from octpy.values import CHAR, as_floats, cast, is_char

STORAGE = ("f8", "f4", "i4", "i2", "u2", "u1")
# The decimal digits of a matrix's kind are its byte order, a zero, its storage, and 0, TEXT or SPARSE.
TEXT, SPARSE = 1, 2
LARGEST_KIND, HEADING_SIZE = 52, 20


def byte_order(data: bytes) -> str | None:
    """The format has no signature, so this is None unless the first integers make sense."""
    if len(data) <= HEADING_SIZE:
        return None
    for order, first_kind in (("<", 0), (">", 1000)):
        kind, rows, columns, is_complex, length = struct.unpack_from(order + "5i", data)
        if 0 <= kind - first_kind <= LARGEST_KIND and min(rows, columns) >= 0 and is_complex in (0, 1) and length > 0:
            return order
    return None


def read(data: bytes) -> Iterator[Variable]:
    file = Cursor(data, byte_order(data) or "<")
    while file.has_more():
        kind, rows, columns, is_complex, length = file.integers(5)
        name, shape = file.text(length).partition("\0")[0], checked_shape((rows, columns))
        storage = STORAGE[kind // 10 % 10]
        numbers = file.array(storage, rows * columns).astype(float)
        if is_complex:
            numbers = saved.joined(numbers, file.array(storage, rows * columns))
        if kind % 10 == SPARSE:  # a row for each entry, then one with the size
            table = numbers.reshape(shape, order="F")
            places = table[:, :2].astype(int)
            values = saved.joined(*table[:-1, 2:].T) if columns == 4 else table[:-1, 2]
            yield Variable(name, saved.from_sparse(tuple(places[-1]), places[:-1, 0] - 1, places[:-1, 1] - 1, values))
        else:
            yield Variable(name, shaped(cast(numbers, CHAR) if kind % 10 == TEXT else numbers, shape))


def write(variable: Variable) -> list[bytes]:
    name, value, _ = variable
    if not saved.is_matrix(value):
        raise Unsupported("-v4 holds only two-dimensional numbers and text")
    numbers = as_floats(value)
    parts = [numbers.real, numbers.imag] if numbers.dtype.kind == "c" else [numbers]
    heading = struct.pack("<5i", TEXT if is_char(value) else 0, *numbers.shape, len(parts) - 1, len(name) + 1)
    return [heading, name.encode("latin-1") + b"\0", *(part.astype("<f8").tobytes(order="F") for part in parts)]
