"""Making strings, char matrices and cells of strings, and putting them end to end."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from octpy.library.arguments import InvalidCall, WrongArgument, is_whole, to_float, to_strings
from octpy.library.registry import builtin
from octpy.library.text.operands import EMPTY_ROW, as_chars, first_row, map_together, trimmed_rows
from octpy.runtime.concatenation import concatenate
from octpy.syntax.escapes import unescape
from octpy.values import (
    Cell,
    FunctionHandle,
    Object,
    OctaveError,
    Value,
    cell_of,
    char_matrix,
    dtype_of,
    has_numbers,
    is_cell,
    is_cellstr,
    is_char,
    items_of,
    rows_of,
    type_name,
)


def _all_rows(values: Sequence[Value]) -> Iterator[str]:
    """The rows of each value, with cells opened. An empty value has one empty row."""
    for value in values:
        if isinstance(value, str):
            yield value
        elif is_cell(value):
            yield from _all_rows(items_of(value) or [""])
        elif isinstance(value, FunctionHandle):
            yield f"@{value.text}" if value.name and not isinstance(value, Object) else value.text
        elif dtype_of(value) is None:
            raise WrongArgument("unable to convert some args to strings")
        else:
            yield from rows_of(as_chars(value)) or [""]


@builtin("char", "setstr")
def char(first: Value = "", *rest: Value) -> Value:
    """text = char(codes), char(s1, s2, ...), char(cell): characters from their codes, or strings as padded rows.

    >> disp(char([72 105]))
    Hi
    >> disp(size(char('one', 'three')))
       2   5
    """
    if not rest:
        if type(first) is float and 0 <= first <= 255:
            return chr(int(first + 0.5))
        if isinstance(first, str):
            return first
        if has_numbers(first):
            return as_chars(first)
        if is_cell(first):
            return char_matrix(list(_all_rows(items_of(first))))
        if not isinstance(first, FunctionHandle):
            raise OctaveError(f"char: wrong type argument '{type_name(first)}'")
    return char_matrix(list(_all_rows((first, *rest))))


@builtin
def strvcat(*strings: Value) -> Value:
    """text = strvcat(s1, s2, ...): strings as the padded rows of a matrix, leaving out the empty ones.

    >> disp(strvcat('one', '', 'three'))
    one
    three
    """
    return char_matrix([row for row in _all_rows(strings) if row])


@builtin
def cellstr(text: Value) -> Cell:
    """c = cellstr(text): a column cell of the rows of a char matrix, without their trailing blanks.

    >> c = cellstr(['ab '; 'cde']); disp(length(c{1}))
    2
    """
    if is_cellstr(text):
        return text
    try:
        rows = _all_rows(items_of(text) if is_cell(text) else [text])
        return cell_of([row.rstrip(" ") for row in rows], (-1, 1))
    except WrongArgument:
        raise WrongArgument("argument STRING must be a 2-D character array") from None


def _joined(*pieces: Value) -> Value:
    try:
        return "".join(pieces)
    except TypeError:  # not all are rows of text
        return concatenate(pieces, 1)


@builtin
def strcat(*pieces: Value) -> Value:
    """text = strcat(s1, s2, ...): strings end to end, row by row or element by element.

    Trailing blanks are dropped from strings, but kept in the elements of cells.

    >> disp(strcat('file ', '.txt'))
    file.txt
    """
    if all(isinstance(piece, str) for piece in pieces):
        return "".join([piece.rstrip(" ") for piece in pieces]) or (EMPTY_ROW if pieces else "")
    if any(dtype_of(piece) is None for piece in pieces):
        raise WrongArgument("inputs must be strings or cells of strings")
    cells = [piece if is_cell(piece) else cell_of(trimmed_rows(as_chars(piece)), (-1, 1)) for piece in pieces]
    joined = map_together(_joined, cells, "arguments must be the same size, or be scalars")
    return joined if any(map(is_cell, pieces)) else char_matrix(items_of(joined))


@builtin
def cstrcat(*pieces: Value) -> Value:
    """text = cstrcat(s1, s2, ...): strings end to end, keeping their blanks.

    >> disp(cstrcat('to ', 'be'))
    to be
    """
    if not all(map(is_char, pieces)):
        raise WrongArgument("arguments must be character strings")
    return _joined(*pieces)


@builtin
def strjoin(strings: Value, delimiter: Value = " ") -> str:
    """text = strjoin(cell, delimiter): the strings with a delimiter between them; a blank if none is given.

    The delimiter may be a cell with one string for each gap.

    >> disp(strjoin({'a', 'b', 'c'}, ', '))
    a, b, c
    """
    if not is_cellstr(strings) or not (is_char(delimiter) or is_cellstr(delimiter)):
        raise InvalidCall
    parts = items_of(strings)
    if not set(map(type, parts)) <= {str}:  # `to_strings` is slow on a long cell
        parts = to_strings(strings)
    gaps = [unescape(first_row(delimiter))] if is_char(delimiter) else to_strings(delimiter)
    if len(gaps) == 1 or len(parts) == 1:
        return "".join(gaps[:1]).join(parts)
    if len(gaps) != len(parts) - 1:
        raise WrongArgument("the number of delimiters does not match the number of strings")
    return "".join(part + gap for part, gap in zip(parts, [*gaps, ""]))


@builtin
def blanks(n: Value) -> str:
    """text = blanks(n): a string of n spaces.

    >> disp(['a' blanks(3) 'b'])
    a   b
    """
    if not is_whole(n) or (count := to_float(n)) < 0:
        raise WrongArgument("N must be a non-negative integer")
    return " " * int(count)


@builtin
def isstring(x: Value) -> bool:
    """isstring(x): whether x is one of MATLAB's string objects. Nothing here is; ischar tests for text.

    >> disp(isstring('text'))
    0
    """
    return False


@builtin
def newline() -> str:
    """c = newline: the character that ends a line.

    >> disp(['a' newline 'b'])
    a
    b
    """
    return "\n"
