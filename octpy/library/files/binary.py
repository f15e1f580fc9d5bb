"""`fread` and `fwrite`: numbers as raw bytes."""

from __future__ import annotations

import re
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

import numpy as np

from octpy.library.arguments import WrongArgument, to_int, to_numeric, to_string
from octpy.library.files.handles import OpenFile, Stream, reader_for, stream_for, writer_for
from octpy.library.files.streams import byte_order_of
from octpy.library.registry import builtin
from octpy.values import BOOL, CHAR, DOUBLE, Array, Value, as_array, as_numeric, cast, is_char

SPELLINGS = {
    "S1": "char char*1",
    "?": "logical",
    "i1": "int8 schar signedchar integer*1",
    "u1": "uint8 uchar unsignedchar",
    "i2": "int16 short integer*2",
    "u2": "uint16 ushort unsignedshort",
    "i4": "int32 int integer*4",
    "u4": "uint32 uint unsignedint",
    "i8": "int64 long integer*8",
    "u8": "uint64 ulong unsignedlong",
    "f4": "single float float32 real*4",
    "f8": "double float64 real*8",
}
TYPES = {name: np.dtype(code) for code, names in SPELLINGS.items() for name in names.split()}


class Layout(NamedTuple):
    """Blocks of `block` numbers of type `stored`, with `skip` bytes between them."""

    stored: np.dtype[Any]
    result: np.dtype[Any]
    block: int
    skip: int
    byte_order: str


def _layout(stream: Stream, precision: Value, skip: Value, architecture: Value) -> Layout:
    if isinstance(skip, str):
        skip, architecture = 0.0, skip
    order = stream.byte_order if architecture is None else byte_order_of(to_string(architecture))
    precision = "uchar" if precision is None else to_string(precision)
    return _parsed_layout(precision, 0 if skip is None else to_int(skip), order)


@lru_cache(32)
def _parsed_layout(precision: str, skip: int, byte_order: str) -> Layout:
    """From a precision such as `3*int16=>double` or `*uint8`."""
    if not (parts := re.fullmatch(r"(?:([1-9]\d*)\*)?(\*?)(.+?)(?:=>(.+))?", precision.replace(" ", "").lower())):
        raise WrongArgument("invalid PRECISION specified")
    block, star, stored, result = parts.groups()
    result = result or (stored if star else "double")
    if stored not in TYPES or result not in TYPES:
        raise WrongArgument("invalid PRECISION specified")
    if skip < 0:
        raise WrongArgument("SKIP must not be negative")
    return Layout(TYPES[stored], TYPES[result], int(block or 1), skip, byte_order)


def _size(size: Value) -> tuple[float, float | None]:
    """Rows, and columns if they are given."""
    if type(size) is float and size >= 0:
        return size if size == inf else size // 1, None
    lengths = to_numeric(size).real.astype(float).ravel().tolist()
    if len(lengths) not in (1, 2) or not all(n >= 0 for n in lengths) or (len(lengths) == 2 and lengths[0] == inf):
        raise WrongArgument("invalid SIZE specification")
    rows, *columns = (n if n == inf else n // 1 for n in lengths)
    return rows, columns[0] if columns else None


def _read_numbers(stream: Stream, layout: Layout, count: float) -> Array:
    width = layout.stored.itemsize
    used = layout.block * width
    length = -1 if count == inf else int(count) * width + int(count) // layout.block * layout.skip
    raw = stream.read(length).encode("latin-1")
    if not layout.skip and layout.byte_order == "<" and layout.stored.kind in "fiu" and layout.result is DOUBLE:
        return np.frombuffer(raw, layout.stored, len(raw) // width).astype(DOUBLE)
    data = np.frombuffer(raw, np.uint8)
    if layout.skip:
        data = data[np.arange(data.size) % (used + layout.skip) < used]
    data = data[: data.size - data.size % width]
    if layout.stored.kind in "Sb":
        return data != 0 if layout.stored == BOOL else data.view(CHAR if layout.result == CHAR else np.int8).copy()
    return data.view(layout.byte_order + layout.stored.char).astype(layout.stored)


@builtin
def fread(
    fid: Value, size: Value = inf, precision: Value = None, skip: Value = None, architecture: Value = None
) -> tuple[Array, int]:
    """[x, count] = fread(fid, size, precision, skip, architecture): read numbers that are stored as raw bytes.

    The size is a count, Inf, or [rows columns], where the columns may be Inf. The precision names the stored type:
    'uint8' (the default), 'int32', 'double' and so on. The result is double; 'uint8=>char' names another class, and
    '*int16' keeps the stored one. `skip` bytes are passed over after each number, or each three for '3*int16'.

    >> fid = tmpfile; fwrite(fid, 1:4, 'int16'); frewind(fid); fread(fid, [2 Inf], 'int16')
    ans =
       1   3
       2   4
    """
    stream = reader_for(fid, "fread")
    if isinstance(size, str):
        size, precision, skip, architecture = inf, size, precision, skip
    layout, (rows, columns) = _layout(stream, precision, skip, architecture), _size(size)
    wanted = rows if columns is None or not rows else rows * columns
    numbers = _read_numbers(stream, layout, wanted)
    if numbers.dtype is not layout.result:
        is_text = layout.result == CHAR and numbers.dtype == np.int8
        numbers = numbers.view(CHAR) if is_text else cast(numbers, layout.result)
    count = numbers.size
    if not count:
        if wanted < inf:
            return numbers.reshape(0, 0), 0
        return numbers.reshape((0, 1) if columns is None else (int(rows), 0)), 0
    height = int(min(rows, count))
    if count % height:
        numbers = np.concatenate([numbers, np.zeros(-count % height, numbers.dtype)])
    return numbers.reshape(height, -1, order="F"), count


@builtin
def fwrite(fid: Value, x: Value, precision: Value = None, skip: Value = None, architecture: Value = None) -> int:
    """count = fwrite(fid, x, precision, skip, architecture): write the elements of x as raw bytes.

    The precision names the type to store, as for fread; `skip` bytes are passed over before each number.

    >> fid = tmpfile; fwrite(fid, [1 2 3], 'double'); ftell(fid)
    ans = 24
    """
    writer = writer_for(fid, "fwrite")
    layout = _layout(stream_for(fid, "fwrite"), precision, skip, architecture)
    stored = np.dtype(np.uint8) if layout.stored == CHAR else layout.stored
    numbers = cast((as_array(x) if is_char(x) else as_numeric(x).real).ravel(order="F"), stored)
    data = numbers.astype(layout.byte_order + stored.char, copy=False).tobytes()
    if not isinstance(writer, OpenFile):
        writer.write(data.decode("latin-1"))
    elif layout.skip:
        step = layout.block * stored.itemsize
        for start in range(0, len(data), step):
            writer.pass_over(layout.skip)
            writer.write_bytes(data[start : start + step])
    else:
        writer.write_bytes(data)
    return numbers.size
