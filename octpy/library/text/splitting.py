"""Cutting text into pieces."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from octpy.library.arguments import InvalidCall, WrongArgument, to_bool, to_string, to_strings
from octpy.library.registry import builtin
from octpy.library.text.operands import EMPTY_ROW, NOT_TEXT, WHITESPACE, first_row, flat_text
from octpy.library.text.patterns import NOTHING, compile_pattern
from octpy.syntax.escapes import unescape
from octpy.values import (
    CELL,
    Cell,
    Value,
    as_array,
    cell_of,
    filled,
    from_unicode,
    is_cell,
    is_cellstr,
    is_char,
    items_of,
    numel,
    rows_of,
    shape_of,
)

OPTIONS = ("collapsedelimiters", "delimitertype")


@lru_cache(maxsize=256)
def _token_finder(delimiters: str) -> re.Pattern[str]:
    return re.compile(f"[^{re.escape(delimiters)}]+")


def _token(text: str, delimiters: str) -> tuple[str, str]:
    if found := _token_finder(delimiters).search(text):
        return found[0], text[found.end() :]
    return "", ""


@builtin
def strtok(text: Value, delimiters: Value = WHITESPACE) -> tuple[Value, Value]:
    """[token, rest] = strtok(text, delimiters): the first word of a string, or of each string of a cell.

    Any one of the delimiters ends a word; they are white space by default. The rest starts with that delimiter.

    >> [word, rest] = strtok('  to be'); disp([word '|' rest])
    to| be
    """
    if not (isinstance(delimiters, str) and delimiters):
        delimiters = "".join(to_strings(delimiters)) if is_cell(delimiters) else flat_text(delimiters)
        delimiters = delimiters or WHITESPACE
    if isinstance(text, str):
        token, rest = _token(text, delimiters)
        return token or (EMPTY_ROW if text else ""), rest
    if is_cellstr(text):
        pairs = [_token(first_row(item), delimiters) for item in items_of(text)]
        return cell_of((pair[0] for pair in pairs), text.shape), cell_of((pair[1] for pair in pairs), text.shape)
    if not is_char(text):
        raise WrongArgument(NOT_TEXT)
    if min(text.shape) > 1:
        raise WrongArgument("STR cannot be a 2-D character array")
    token, rest = _token(flat_text(text), delimiters)  # a column, and so are its parts
    return as_array(token).T, as_array(rest).T


def _split_options(options: Sequence[Value]) -> tuple[bool, bool]:
    """Whether to collapse delimiters, and whether they are regular expressions."""
    collapse, kind = True, "simple"
    if options and not is_char(options[0]):
        collapse, options = to_bool(options[0]), options[1:]
    if len(options) % 2:
        raise InvalidCall
    for name, value in zip(map(to_string, options[::2]), options[1::2]):
        if name.lower() == "collapsedelimiters":
            collapse = to_bool(value)
        elif name.lower() == "delimitertype":
            kind = to_string(value).lower()
        else:
            raise WrongArgument(f"invalid parameter name, '{name}'")
    if not ("simple".startswith(kind) or "regularexpression".startswith(kind)):
        raise WrongArgument("Invalid DELIMITERTYPE")
    return collapse, not "simple".startswith(kind)


@builtin
def strsplit(text: Value, delimiter: Value = None, *options: Value, nargout: int) -> Value:
    """[pieces, matches] = strsplit(text, delimiter): a row cell of the pieces between delimiters.

    The delimiter is a string or a cell of them; white space by default. Neighbouring delimiters count as one unless
    'CollapseDelimiters', false follows. With 'DelimiterType', 'RegularExpression' they are patterns.

    >> disp(strjoin(strsplit('a,b,,c', ','), '|'))
    a|b|c
    """
    is_option = len(options) % 2 and isinstance(delimiter, str) and delimiter.lower() in OPTIONS
    if is_option or (type(delimiter) is bool):
        delimiter, options = None, (delimiter, *options)
    collapse, is_pattern = _split_options(options) if options else (True, False)
    if not is_char(text) or not (delimiter is None or is_char(delimiter) or is_cellstr(delimiter)):
        raise WrongArgument("S and DEL must be string values")
    if not isinstance(text, str):
        if len(text) > 1:
            raise WrongArgument("S must be a char row vector")
        if not text.size:
            return cell_of([text]), cell_of([])
        text = first_row(text)
    delimiters = list(WHITESPACE) if delimiter is None else to_strings(delimiter)
    if is_pattern:
        return _split_at_patterns(text, delimiters, collapse)
    delimiters = [unescape(delimiter) for delimiter in delimiters if delimiter]
    if len(delimiters) == 1 and nargout < 2:
        pieces = text.split(delimiters[0])
        if collapse and len(pieces) > 2:
            pieces[1:-1] = filter(None, pieces[1:-1])
        return cell_of(pieces)
    pieces = re.split(f"({_any_of(map(re.escape, delimiters), collapse)})", text)
    return cell_of(pieces[::2]), cell_of(pieces[1::2])


def _split_at_patterns(text: str, delimiters: list[str], collapse: bool) -> tuple[Cell, Cell]:
    pattern = compile_pattern(_any_of(delimiters, collapse))
    subject = pattern.subject(text)
    found = pattern.matches(subject)
    pieces = pattern.between(subject, found)
    return cell_of(map(from_unicode, pieces)), cell_of(from_unicode(match[0]) for match in found)


def _any_of(patterns: Iterable[str], repeated: bool) -> str:
    group = f"(?:{'|'.join(patterns) or NOTHING})"
    return group + "+" if repeated else group


@builtin
def ostrsplit(text: Value, separators: Value, drop_empty: bool = False) -> Cell:
    """pieces = ostrsplit(text, separators, drop_empty): a row cell of the pieces between single characters.

    >> disp(strjoin(ostrsplit('a:b;c', ':;'), '|'))
    a|b|c
    """
    if not (is_char(text) and is_char(separators)):
        raise WrongArgument("S and SEP must be string values")
    if not numel(text):
        return filled(shape_of(text), CELL)
    rows = rows_of(text)
    if separators := flat_text(separators):
        first = separators[0]
        rows = first.join(rows).translate(str.maketrans(dict.fromkeys(separators, first))).split(first)
    return cell_of(filter(None, rows) if drop_empty else [row or EMPTY_ROW for row in rows])
