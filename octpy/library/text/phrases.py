"""MATLAB's verbs for text. Each takes a string or a cell of them, and most take several patterns in a cell."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import cycle

import numpy as np

from octpy.library.arguments import InvalidCall, Strings, WrongArgument, default_axis, option_pairs, to_bool, to_int
from octpy.library.registry import builtin
from octpy.library.text.operands import WHITESPACE, map_strings, measure_strings, strings_of
from octpy.library.text.patterns import NOTHING
from octpy.values import (
    CELL,
    DOUBLE,
    Array,
    Cell,
    Value,
    cell_of,
    char_matrix,
    from_unicode,
    is_cell,
    is_char,
    numel,
    rows_of,
    to_unicode,
)

SIDES = ("left", "right", "both")
Span = tuple[int, int]


def _any_of(patterns: Strings, flags: int = 0) -> re.Pattern[str]:
    return re.compile("|".join(re.escape(pattern) for pattern in patterns if pattern) or NOTHING, flags)


@builtin
def erase(text: Value, pattern: Value) -> Value:
    """erase(text, pattern): text without any occurrence of the pattern, or of each pattern in a cell.

    >> disp(erase('Hello World', ' World'))
    Hello
    """
    finder = _any_of(strings_of(pattern, "PTN must be a string or cell array of strings")[0])
    if is_char(text) and not isinstance(text, str):
        return char_matrix([finder.sub("", row) for row in rows_of(text)]) if numel(text) else text
    return map_strings(lambda s: finder.sub("", s), text)


@builtin
def replace(text: Value, old: Strings, new: Strings) -> Value:
    """replace(text, old, new): text with every old replaced by new. Both may be cells of the same size.

    >> disp(replace('cats and dogs', {'cats', 'dogs'}, {'dogs', 'cats'}))
    dogs and cats
    """
    if len(new) not in (1, len(old)):
        raise WrongArgument("NEW must be one string, or one for each in OLD")
    finder, table = _any_of(old), dict(zip(old, cycle(new)))
    return map_strings(lambda s: finder.sub(lambda match: table[match[0]], s), text)


@builtin
def count(text: Value, patterns: Strings, *options: Value) -> Array:
    """n = count(text, pattern, 'IgnoreCase', true): how often a pattern occurs, without overlaps.

    >> disp(count('banana', 'an'))
    2
    """
    settings = dict(option_pairs(options))
    finder = _any_of(patterns, re.IGNORECASE | re.ASCII if to_bool(settings.pop("ignorecase", False)) else 0)
    if settings:
        raise WrongArgument('the only option is "IgnoreCase"')
    return measure_strings(lambda s: len(finder.findall(s)), text, DOUBLE)


@builtin
def split(text: Value, delimiters: Strings | None = None) -> Cell:
    """pieces = split(text, delimiter): a column cell of the pieces between delimiters, or between white space.

    A cell of strings gives a row for each; they must all have the same number of pieces.

    >> disp(size(split('a,b,c', ',')))
       3   1
    """
    finder = re.compile(r"\s+", re.ASCII) if delimiters is None else _any_of(delimiters)
    rows = list(map(finder.split, strings_of(text)[0]))
    if len(set(map(len, rows))) > 1:
        raise WrongArgument("every string must have the same number of pieces")
    pieces = cell_of((piece for row in rows for piece in row), (-1, len(rows) or 1))
    return pieces if len(rows) == 1 else np.asfortranarray(pieces.T)


@builtin
def splitlines(text: Value) -> Cell:
    """lines = splitlines(text): a column cell of the lines of a string.

    >> lines = splitlines("one\\ntwo"); disp(lines{2})
    two
    """
    return split(text, ["\r\n", "\n", "\r"])


@builtin
def join(strings: Cell, *options: Value) -> Cell:
    """join(cell, delimiter, dim): a cell of the strings joined along a dimension, by default the last long one.

    >> joined = join({'a', 'b'}, '-'); disp(joined{1})
    a-b
    """
    delimiter, axis = " ", strings.ndim - 1 - default_axis(strings.shape[::-1])
    for option in options:
        if is_char(option) or is_cell(option):
            delimiters = strings_of(option, "DELIMITER must be a string")[0]
            if len(delimiters) != 1:
                raise WrongArgument("more than one delimiter is not supported; strjoin takes one for each gap")
            delimiter = delimiters[0]
        elif not 0 <= (axis := to_int(option) - 1) < strings.ndim:
            raise WrongArgument("DIM must be a valid dimension")
    lines = np.moveaxis(cell_of(*strings_of(strings)), axis, -1)
    joined = np.empty(lines.shape[:-1], CELL)
    for position in np.ndindex(joined.shape):
        joined[position] = delimiter.join(lines[position])
    return np.expand_dims(joined, axis)


def _side_and_character(options: tuple[Value, ...], side: str) -> tuple[str, str | None]:
    words = list(options)
    if words and isinstance(words[0], str) and words[0].lower() in SIDES:
        side = words.pop(0).lower()
    if len(words) > 1 or not all(isinstance(word, str) and len(word) == 1 for word in words):
        raise WrongArgument("expected a side ('left', 'right' or 'both') and then a single character")
    return side, words[0] if words else None


@builtin
def strip(text: Value, *options: Value) -> Value:
    """strip(text, side, character): text without white space, or a character, at the 'left', 'right' or 'both' ends.

    >> disp(strip('007', 'left', '0'))
    7
    """
    side, character = _side_and_character(options, "both")
    trim = {"left": str.lstrip, "right": str.rstrip, "both": str.strip}[side]
    return map_strings(lambda s: trim(s, character or WHITESPACE), text)


@builtin
def pad(text: Value, *options: Value) -> Value:
    """pad(text, width, side, character): text filled out to a width, by default that of the longest string.

    The side to fill is 'right' (the default), 'left' or 'both'.

    >> disp(pad('7', 3, 'left', '0'))
    007
    """
    width = max(map(len, strings_of(text)[0]), default=0)
    if options and not is_char(options[0]):
        width, options = max(to_int(options[0]), 0), options[1:]
    side, character = _side_and_character(options, "right")
    alignment = {"left": ">", "right": "<", "both": "^"}[side]
    return map_strings(lambda s: format(s, f"{character or ' '}{alignment}{width or ''}"), text)


@builtin
def reverse(text: Value) -> Value:
    """reverse(text): the characters in the opposite order.

    >> disp(reverse('stop'))
    pots
    """
    return map_strings(lambda s: from_unicode(to_unicode(s)[::-1]), text)


def _span(text: str, place: Value) -> Span | None:
    """Where a place is: the first occurrence of a string, or the character at a position."""
    if is_cell(place) and place.size == 1:
        place = place.item()
    if isinstance(place, str):
        return (found, found + len(place)) if (found := text.find(place)) >= 0 else None
    if not 0 <= (position := to_int(place)) <= len(text) + 1:
        raise WrongArgument(f"position {position} is outside the text")
    return max(position - 1, 0), position


def _at_place(text: Value, place: Value, action: Callable[[str, int, int], str], keep: bool = False) -> Value:
    """A string that lacks the place gives nothing, unless it is to be kept."""

    def act(string: str) -> str:
        if span := _span(string, place):
            return action(string, *span)
        return string if keep else ""

    return map_strings(act, text)


@builtin("extractBefore")
def extract_before(text: Value, place: Value) -> Value:
    """extractBefore(text, place): what comes before a position, or before the first occurrence of a string.

    >> disp(extractBefore('data.txt', '.'))
    data
    """
    return _at_place(text, place, lambda s, start, end: s[:start])


@builtin("extractAfter")
def extract_after(text: Value, place: Value) -> Value:
    """extractAfter(text, place): what comes after a position, or after the first occurrence of a string.

    >> disp(extractAfter('data.txt', '.'))
    txt
    """
    return _at_place(text, place, lambda s, start, end: s[end:])


@builtin("insertBefore")
def insert_before(text: Value, place: Value, new: str) -> Value:
    """insertBefore(text, place, new): text with more put in before a position, or before each occurrence of a string.

    >> disp(insertBefore('data.txt', '.', '2'))
    data2.txt
    """
    if isinstance(place, str):
        return replace(text, [place], [new + place])
    return _at_place(text, place, lambda s, start, end: s[:start] + new + s[start:], keep=True)


@builtin("insertAfter")
def insert_after(text: Value, place: Value, new: str) -> Value:
    """insertAfter(text, place, new): text with more put in after a position, or after each occurrence of a string.

    >> disp(insertAfter('a,b', ',', ' '))
    a, b
    """
    if isinstance(place, str):
        return replace(text, [place], [place + new])
    return _at_place(text, place, lambda s, start, end: s[:end] + new + s[end:], keep=True)


@builtin("extractBetween")
def extract_between(text: Value, first: Value, last: Value) -> Cell:
    """extractBetween(text, first, last): a cell of what lies between two strings, or from one position to another.

    >> found = extractBetween('f(x) + g(y)', '(', ')'); disp([found{:}])
    xy
    """
    strings = strings_of(text)[0]
    if isinstance(first, str) != isinstance(last, str):
        raise InvalidCall
    if isinstance(first, str):
        finder = re.compile(f"{re.escape(first)}(.*?){re.escape(last)}", re.DOTALL)
        return cell_of((piece for s in strings for piece in finder.findall(s)), (-1, 1))
    start, end = to_int(first), to_int(last)
    if start < 1 or any(end > len(s) for s in strings):
        raise WrongArgument("the positions must be inside the text")
    return cell_of((s[start - 1 : end] for s in strings), (-1, 1))
