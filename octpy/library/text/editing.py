"""Changing the case, the margins or the escapes of text, and cutting it short."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.library.text.operands import EMPTY_ROW, WHITESPACE, by_rows, first_row, map_cell
from octpy.runtime.warnings import warn
from octpy.syntax.escapes import escape, unescape
from octpy.values import (
    CHAR,
    Value,
    as_array,
    char_matrix,
    dtype_of,
    from_unicode,
    is_cell,
    is_cellstr,
    is_char,
    numel,
    rows_of,
    shape_of,
    simplify,
    to_unicode,
    type_name,
)

PADDING = WHITESPACE + "\0"


def _recased(value: Value, change: Callable[[str], str]) -> Value:
    if isinstance(value, str):
        if value.isascii():
            return change(value)
        # A letter whose other case has more or fewer bytes stays, so that the size does not change.
        pairs = ((from_unicode(letter), from_unicode(change(letter))) for letter in to_unicode(value))
        return "".join(new if len(new) == len(old) else old for old, new in pairs)
    if is_cell(value):
        return map_cell(lambda item: _recased(item, change), value)
    if dtype_of(value) is None:
        raise WrongArgument(f"not defined for {type_name(value)}")
    return by_rows(value, lambda text: as_array(_recased(text, change))) if is_char(value) else value


@builtin("lower", "tolower")
def lower(text: Value) -> Value:
    """lower(text), tolower(text): a string, or each string of a cell, in small letters.

    >> disp(lower('Hello'))
    hello
    """
    return _recased(text, str.lower)


@builtin("upper", "toupper")
def upper(text: Value) -> Value:
    """upper(text), toupper(text): a string, or each string of a cell, in capital letters.

    >> disp(upper('Hello'))
    HELLO
    """
    return _recased(text, str.upper)


def _without_margins(chars: Value, blank: str, left: bool = True) -> Value:
    """A char matrix less the outer columns that are blank in every row."""
    if not is_char(chars):
        raise WrongArgument("S argument must be a string or cellstring")
    used = np.nonzero(~np.isin(chars.view(np.uint8), list(blank.encode())))[1]
    if not used.size:
        return ""
    return simplify(chars[:, used.min() if left else 0 : used.max() + 1].copy(order="F"))


@builtin
def strtrim(text: Value) -> Value:
    """strtrim(text): a string, char matrix or cell of strings without leading and trailing white space.

    >> disp(['[' strtrim('  a b ') ']'])
    [a b]
    """
    if isinstance(text, str):
        return text.strip(WHITESPACE)
    return map_cell(strtrim, text) if is_cell(text) else _without_margins(text, WHITESPACE)


@builtin
def deblank(text: Value) -> Value:
    """deblank(text): a string, char matrix or cell of strings without trailing white space and nulls.

    >> disp(['[' deblank('  a b ') ']'])
    [  a b]
    """
    if isinstance(text, str):
        return text.rstrip(PADDING)
    if is_cell(text):
        return map_cell(deblank, text)
    return _without_margins(text, PADDING, left=False) if numel(text) else text


@builtin
def strjust(text: Value, side: str = "right") -> Value:
    """strjust(text, side): each row moved to the 'right' (the default), 'left' or 'center' of its blanks.

    >> disp(strjust(['a  '; 'bcd']))
      a
    bcd
    """
    if not is_char(text) or len(shape := shape_of(text)) > 2:
        raise WrongArgument("S must be a string or 2-D character matrix")
    alignment = {"left": "<", "right": ">", "center": "^"}.get(side.lower())
    if alignment is None:
        raise WrongArgument('POS must be "left", "right" or "center"')
    return char_matrix([format(row.strip(" \0"), f"{alignment}{shape[1]}") for row in rows_of(text)])


@builtin
def substr(text: Value, offset: int, length: int | None = None) -> Value:
    """substr(text, offset, length): part of a string. It runs to the end, or a negative length short of it.

    A negative offset counts from the end.

    >> disp(substr('hello', 2, 3))
    ell
    """
    if not is_char(text):
        raise WrongArgument("S must be a string or string array")
    width = shape_of(text)[1]
    if not 1 <= abs(offset) <= width:
        raise WrongArgument(f"OFFSET = {offset} out of range")
    if offset < 0:
        offset += width + 1
    end = width
    if length is not None:
        end = width + length if length < 0 else offset - 1 + length
    if end > width:
        raise WrongArgument(f"length LEN = {length} out of range")
    if end < offset and length:
        raise WrongArgument("No overlap with chosen values of OFFSET and LEN")
    return (text[offset - 1 : end] or EMPTY_ROW) if isinstance(text, str) else text[:, offset - 1 : end].copy()


@builtin
def strtrunc(text: Value, n: int) -> Value:
    """strtrunc(text, n): at most the first n characters of each row, or of each string of a cell.

    >> disp(strtrunc('abcdef', 4))
    abcd
    """
    if n < 0:
        raise WrongArgument("length N must be a positive integer (N >= 0)")
    if is_cellstr(text):
        return map_cell(lambda item: strtrunc(item, n), text)
    if not is_char(text):
        raise WrongArgument("S must be a character string or a cell array of strings")
    return simplify(as_array(text)[:, :n].astype(CHAR))


@builtin
def untabify(text: Value, width: int = 8) -> Value:
    """untabify(text, width): tabs replaced by blanks up to the next multiple of the width, 8 by default.

    >> disp(untabify("a\\tb", 4))
    a   b
    """
    if is_cellstr(text):
        return map_cell(lambda item: untabify(item, width), text)
    if not is_char(text):
        raise WrongArgument("T must be a string or cellstring")
    return simplify(char_matrix([row.expandtabs(width) for row in rows_of(text)]))


@builtin
def do_string_escapes(text: Value) -> str:
    """do_string_escapes(text): each backslash escape replaced by the character that it stands for.

    >> disp(double(do_string_escapes('a\\n')))
       97   10
    """
    if not is_char(text):
        raise WrongArgument("STRING argument must be of type string")
    return unescape(first_row(text), warn)


@builtin
def undo_string_escapes(text: Value) -> str:
    """undo_string_escapes(text): special characters written as they would be between double quotes.

    >> disp(undo_string_escapes("a\\tb"))
    a\\tb
    """
    if not is_char(text):
        raise WrongArgument("STRING argument must be a string")
    return escape(first_row(text))
