"""What the string functions share: taking text out of values, and applying a function to each string of a cell."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from math import prod

import numpy as np

from octpy.library.arguments import WrongArgument, to_strings
from octpy.values import (
    CHAR,
    DOUBLE,
    Array,
    Cell,
    Shape,
    Value,
    as_array,
    cast,
    cell_of,
    from_unicode,
    is_cell,
    is_cellstr,
    is_char,
    items_of,
    rows_of,
    to_unicode,
)

WHITESPACE = " \t\n\v\f\r"
NOT_TEXT = "STR must be a string or cell array of strings"
EMPTY_ROW = np.empty((1, 0), CHAR)
FEW = 50  # codes, below which Python checks them faster than `cast` does


def as_chars(value: Value) -> Array:
    """Text, or numbers taken as character codes."""
    array = as_array(value)
    if array.dtype is DOUBLE and array.size < FEW and all(0 <= x <= 255 for x in array.ravel().tolist()):
        return (array + 0.5).astype(np.uint8).view(CHAR)
    return cast(array, CHAR)


def flat_text(value: Value) -> str:
    """All the characters in column order."""
    return value if isinstance(value, str) else as_chars(value).tobytes(order="F").decode("latin-1")


def first_row(value: Value) -> str:
    return value if isinstance(value, str) else (rows_of(as_chars(value)[:1]) or [""])[0]


def by_rows(chars: Array, function: Callable[[str], Array]) -> Array:
    """Give a function the text row after row, which keeps UTF-8 whole, and put its result for each byte in place."""
    turned = chars.swapaxes(0, 1)
    return np.asfortranarray(function(flat_text(turned)).reshape(turned.shape, order="F").swapaxes(0, 1))


def character_sizes(text: str) -> list[int]:
    """How many bytes each UTF-8 character takes."""
    return [len(from_unicode(character)) for character in to_unicode(text)]


def trimmed_rows(chars: Value) -> list[str]:
    """The rows without their padding. `''` has one."""
    return [row.rstrip(" ") for row in rows_of(chars)] or [""]


def strings_of(value: Value, complaint: str = NOT_TEXT) -> tuple[list[str], Shape]:
    """The strings in a string, char matrix or cell, with the shape of an array that has one result for each."""
    if isinstance(value, str):
        return [value], (1, 1)
    if is_char(value):
        return (rows := trimmed_rows(value)), (len(rows), 1)
    if not is_cellstr(value):
        raise WrongArgument(complaint)
    return to_strings(value), value.shape


def map_cell(function: Callable[[Value], Value], cell: Cell) -> Cell:
    return cell_of(map(function, items_of(cell)), cell.shape)


def map_strings(function: Callable[[str], Value], value: Value) -> Value:
    """A string gives the function's result, and several strings give a cell of results."""
    strings, shape = strings_of(value)
    return function(strings[0]) if shape == (1, 1) and not is_cell(value) else cell_of(map(function, strings), shape)


def measure_strings(function: Callable[[str], object], value: Value, dtype: np.dtype) -> Array:
    """An array with the function's number or answer for each string."""
    strings, shape = strings_of(value)
    return np.fromiter(map(function, strings), dtype, len(strings)).reshape(shape, order="F")


def map_together(function: Callable[..., Value], values: Sequence[Value], complaint: str) -> Cell:
    """Apply a function across cells of one size; any other value, or a cell of one, is used for every element."""
    shapes = {value.shape for value in values if is_cell(value) and value.size != 1} or {(1, 1)}
    if len(shapes) > 1:
        raise WrongArgument(complaint)
    (shape,) = shapes

    def column(value: Value) -> Iterable[Value]:
        if not is_cell(value):
            return repeat(value, prod(shape))
        return repeat(value.item(), prod(shape)) if value.size == 1 else items_of(value)

    return cell_of(map(function, *map(column, values)), shape)
