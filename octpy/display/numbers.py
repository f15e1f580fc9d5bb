"""Numeric scalars and matrices as lines of text."""

from __future__ import annotations

from collections.abc import Iterator
from math import copysign
from typing import NamedTuple

import numpy as np

from octpy.display.settings import Format
from octpy.display.styles import (
    Extent,
    Kind,
    Style,
    choose_style,
    complex_scalar_extent,
    matrix_extent,
    range_extent,
    scalar_extent,
    significant_digits,
)
from octpy.values import Diagonal, Numeric, Permutation, Range, Value, as_array

RAW = ("hex", "bit", "native-hex", "native-bit")
UNALIGNED = ("+", "free", "none")


class Table(NamedTuple):
    """The text of each element, row after row. `width` is what one counts for when long rows are split."""

    texts: list[str]
    width: int
    scale: float = 1.0


def scalar_text(value: Value, settings: Format) -> str:
    notation = settings.notation
    if notation in RAW:
        return _raw_table(as_array(value), settings).texts[0]
    if notation in UNALIGNED:
        array = as_array(value)
        if notation == "+" and array.imag.any():
            return "c" if array.real.any() else "i"
        return _unaligned_texts(array, settings)[0]
    if type(value) is float:
        return choose_style(scalar_extent(value), settings, "scalar").text(value)
    array = as_array(value)
    number = array.item()
    if isinstance(number, int):
        return f"{number:d}.00" if notation == "bank" else f"{number:d}"
    if isinstance(number, float):
        return choose_style(scalar_extent(number, significant_digits(array)), settings, "scalar").text(number)
    return _float_table(array, complex_scalar_extent(number, significant_digits(array)), settings, "complex").texts[0]


def matrix_text(value: Value, settings: Format, indent: int, integer_width: int = 0) -> str:
    """Two dimensions, and more than one element."""
    array = as_array(value)
    if settings.notation in UNALIGNED:
        return _unaligned_text(value, settings, indent)
    heading = ""
    if isinstance(value, Permutation):
        heading = "Permutation Matrix\n" + settings.gap
        table = Table([f"{x:2.0f}" for x in array.ravel().tolist()], 2)
    elif isinstance(value, Diagonal):
        heading = "Diagonal Matrix\n" + settings.gap
        table = _diagonal_table(value, settings)
    elif settings.notation in RAW:
        table = _raw_table(array, settings)
    elif array.dtype.kind in "biu":
        width = integer_width or widest_integer(array)
        template = f"%{width}d.00" if settings.notation == "bank" else f"%{width}d"
        table = Table(list(map(template.__mod__, array.ravel().tolist())), len(template % 0))
    elif isinstance(value, Range):
        table = _float_table(array, range_extent(value), settings, "range")
    else:
        table = _float_table(array, matrix_extent(array), settings, "matrix")
    if table.scale != 1:
        heading += f"  {table.scale:<8.1e}*\n" + settings.gap
    room = settings.width if isinstance(value, Range) else settings.width - indent
    return heading + _chunked_text(table, array.shape[1], settings, indent, room)


def widest_integer(array: Numeric) -> int:
    """Octave leaves the lowest number of a signed class out of the reckoning."""
    measured = array[array > np.iinfo(array.dtype).min] if array.dtype.kind == "i" else array
    lowest, highest = int(measured.min(initial=0)), int(measured.max(initial=0))
    digits = len(str(max(highest, -lowest)))
    return digits + 1 if lowest < 0 else digits


def _float_table(array: Numeric, extent: Extent, settings: Format, kind: Kind) -> Table:
    flat = array.ravel()
    if array.dtype.kind == "c" and settings.notation == "bank":
        flat = flat.real
        extent = matrix_extent(flat.astype(array.dtype))
    style = choose_style(extent, settings, kind)
    if flat.dtype.kind != "c":
        return Table(style.texts(flat), style.width, style.scale)
    imaginary = choose_style(extent, settings, kind, imaginary=True)
    texts = [real + _imaginary_text(y, imaginary) for real, y in zip(style.texts(flat.real), flat.imag.tolist())]
    return Table(texts, style.width + imaginary.width + 5, style.scale)


def _imaginary_text(y: float, style: Style) -> str:
    return f" - {style.text(-y)}i" if y == y and copysign(1, y) < 0 else f" + {style.text(y)}i"


def _diagonal_table(matrix: Diagonal, settings: Format) -> Table:
    diagonal = matrix.diagonal
    if settings.notation in RAW:
        table = _raw_table(diagonal, settings)
    else:
        table = _float_table(diagonal, matrix_extent(diagonal), settings, "matrix")
    rows, columns = matrix.shape
    shows_complex = diagonal.dtype.kind == "c" and settings.notation != "bank"
    texts = ["0".rjust(table.width - 1 if shows_complex else table.width)] * (rows * columns)
    texts[: diagonal.size * (columns + 1) : columns + 1] = table.texts
    return table._replace(texts=texts)


def _raw_table(array: Numeric, settings: Format) -> Table:
    """The bytes in memory, as hexadecimal or binary digits."""
    flat = array.ravel()
    if flat.dtype.kind == "c":
        real, imaginary = _raw_table(flat.real, settings), _raw_table(flat.imag, settings)
        return Table([f"{x}  {y}i" for x, y in zip(real.texts, imaginary.texts)], 2 * real.width + 5)
    unsigned = flat.view(f"u{flat.itemsize}")
    if settings.notation.startswith("native"):
        unsigned = unsigned.view(f">u{flat.itemsize}")
    is_binary = settings.notation.endswith("bit")
    width = flat.itemsize * (8 if is_binary else 2)
    specification = f"0{width}{'b' if is_binary else 'X' if settings.uppercase else 'x'}"
    return Table([format(bits, specification) for bits in unsigned.tolist()], width)


def _unaligned_texts(array: Numeric, settings: Format) -> list[str]:
    numbers = array.ravel().tolist()
    if settings.notation == "+":
        positive, negative, zero = tuple(settings.plus_characters)
        return [positive if z.imag or z.real > 0 else negative if z.real < 0 else zero for z in numbers]
    if array.dtype.kind == "c":
        return [f"({z.real:g},{z.imag:g})" for z in numbers]
    return [format(x, "g" if array.dtype.kind == "f" else "d") for x in numbers]


def _unaligned_text(value: Value, settings: Format, indent: int) -> str:
    array = as_array(value)
    texts, columns = _unaligned_texts(array, settings), array.shape[1]
    if settings.notation == "+":
        return "".join(_lines(texts, columns, 0, columns, "", ""))
    if array.dtype.kind in "biu":
        return "".join(_lines(texts, columns, 0, columns, "  ", "  ")) + "\n"
    return "".join(_lines(texts, columns, 0, columns, "  " if isinstance(value, Range) else " ", " "))


def _lines(texts: list[str], columns: int, first: int, end: int, margin: str, separator: str) -> Iterator[str]:
    return (f"{margin}{separator.join(texts[row + first : row + end])}\n" for row in range(0, len(texts), columns))


def _chunked_text(table: Table, columns: int, settings: Format, indent: int, room: int) -> str:
    """The rows, cut into groups of columns under headings if they are too long."""
    margin = " " * (indent + 2)
    if columns * (table.width + 2) <= room or not settings.split_long_rows:
        if columns == len(table.texts):  # a vector needs no loop over its rows
            return margin + "  ".join(table.texts) + "\n"
        if columns == 1:
            return margin + f"\n{margin}".join(table.texts) + "\n"
        return "".join(_lines(table.texts, columns, 0, columns, margin, "  "))
    step = max(room // (table.width + 2), 1)
    chunks = []
    for first in range(0, columns, step):
        end = min(first + step, columns)
        rows = "".join(_lines(table.texts, columns, first, end, margin, "  "))
        chunks.append(f"{margin[1:]}{_columns_title(first + 1, end)}:\n{settings.gap}{rows}")
    return settings.gap.join(chunks)


def _columns_title(first: int, last: int) -> str:
    if first == last:
        return f"Column {first}"
    return f"Columns {first} {'and' if last == first + 1 else 'through'} {last}"
