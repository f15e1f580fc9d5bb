"""Finding and replacing plain text."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, to_bool
from octpy.library.registry import builtin
from octpy.library.text.operands import flat_text, map_together, strings_of
from octpy.runtime.interpreter import call
from octpy.values import (
    DOUBLE,
    Array,
    Value,
    as_array,
    cell_of,
    char_matrix,
    empty,
    is_cell,
    is_char,
    rows_of,
    simplify,
)

LONG_TEXT = 2000  # characters, from which NumPy finds many occurrences faster than `str.find`
SIZES_DIFFER = "cell arguments must have matching sizes"


def _occurrences(text: str, pattern: str, overlaps: bool = True) -> Sequence[int] | Array:
    """Where the pattern starts, counted from 0."""
    if not pattern or len(pattern) > len(text):
        return []
    if len(text) > LONG_TEXT and (overlaps or not _can_overlap(pattern)):
        codes, wanted = np.frombuffer(text.encode("latin-1"), np.uint8), pattern.encode("latin-1")
        starts = np.flatnonzero(codes[: len(text) - len(pattern) + 1] == wanted[0])
        for offset in range(1, len(wanted)):
            starts = starts[codes[starts + offset] == wanted[offset]]
        return starts
    found, step = [], 1 if overlaps else len(pattern)
    start = text.find(pattern)
    while start >= 0:
        found.append(start)
        start = text.find(pattern, start + step)
    return found


def _can_overlap(pattern: str) -> bool:
    return pattern[:1] in pattern[1:] and any(pattern.startswith(pattern[k:]) for k in range(1, len(pattern)))


def _positions(text: str, pattern: str, overlaps: bool) -> Value:
    starts = _occurrences(text, pattern, overlaps)
    if len(starts) < 2:
        return float(starts[0] + 1) if len(starts) else empty()
    return np.array(starts, DOUBLE, ndmin=2) + 1


def _switches(options: Sequence[Value], **defaults: bool) -> list[bool]:
    if len(options) % 2:
        raise InvalidCall
    for name, value in zip(options[::2], options[1::2]):
        if not isinstance(name, str):
            raise WrongArgument("optional argument must be a string")
        if name.lower() not in defaults:
            raise WrongArgument(f"unknown option: {name}")
        defaults[name.lower()] = to_bool(value)
    return list(defaults.values())


def _element_text(value: Value, name: str) -> str:
    if not is_char(value):
        raise WrongArgument(f"each element of {name} must be a string")
    return flat_text(value)


@builtin
def strfind(text: Value, pattern: Value, *options: Value) -> Value:
    """starts = strfind(text, pattern): where each occurrence of a pattern starts; a cell of them for a cell.

    The options 'overlaps', false and 'forcecelloutput', true may follow.

    >> disp(strfind('banana', 'an'))
       2   4
    """
    if isinstance(text, str) and isinstance(pattern, str) and not options:
        return _positions(text, pattern, True)
    overlaps, as_cell = _switches(options, overlaps=True, forcecelloutput=False)
    if not (is_char(pattern) or is_cell(pattern)):
        raise WrongArgument("PATTERN must be a string or cell array of strings")
    if not (is_char(text) or is_cell(text)):
        raise WrongArgument("first argument must be a string or cell array of strings")

    def search(text: Value, pattern: Value) -> Value:
        return _positions(_element_text(text, "CELLSTR"), _element_text(pattern, "PATTERN"), overlaps)

    if as_cell or is_cell(text) or is_cell(pattern):
        return map_together(search, (text, pattern), SIZES_DIFFER)
    return search(text, pattern)


def _replaced(text: str, old: str, new: str, overlaps: bool) -> str:
    if not old:
        return text
    if not (overlaps and _can_overlap(old)):
        return text.replace(old, new)
    starts = list(_occurrences(text, old))
    ends = [0, *(start + len(old) for start in starts)]
    return new.join(text[end:start] for end, start in zip(ends, [*starts, len(text)]))


@builtin
def strrep(text: Value, old: Value, new: Value, *options: Value) -> Value:
    """strrep(text, old, new), strrep(..., 'overlaps', false): a string or cell with every occurrence replaced.

    >> disp(strrep('a cat', 'cat', 'dog'))
    a dog
    """
    if isinstance(text, str) and isinstance(old, str) and isinstance(new, str) and not options:
        return _replaced(text, old, new, True)
    (overlaps,) = _switches(options, overlaps=True)
    if not all(is_char(value) or is_cell(value) for value in (old, new)):
        raise WrongArgument("PTN and REP arguments must be strings or cell arrays of strings")
    if not (is_char(text) or is_cell(text)):
        raise WrongArgument("S must be a string or cell array of strings")

    def replace(text: Value, old: Value, new: Value) -> Value:
        old, new = _element_text(old, "PTN"), _element_text(new, "REP")
        if isinstance(text, str):
            return _replaced(text, old, new, overlaps)
        if not _element_text(text, "S"):
            return text
        return simplify(char_matrix([_replaced(row, old, new, overlaps) for row in rows_of(text)]))

    if any(map(is_cell, (text, old, new))):
        return map_together(replace, (text, old, new), SIZES_DIFFER)
    return replace(text, old, new)


@builtin
def index(text: Value, pattern: Value, direction: str = "first") -> Array:
    """n = index(text, pattern, direction): where the 'first' (the default) or 'last' occurrence starts, or 0.

    >> disp(index('banana', 'an'))
    2
    """
    strings, shape = strings_of(text, "S must be a string, string array, or cellstr")
    if direction.lower() not in ("first", "last"):
        raise WrongArgument('DIRECTION must be either "first" or "last"')
    find = str.find if direction.lower() == "first" else str.rfind

    def position(text: str, pattern: Value) -> float:
        return find(text, wanted) + 1.0 if (wanted := _element_text(pattern, "PATTERN")) else 0.0

    return map_together(position, (cell_of(strings, shape), pattern), SIZES_DIFFER).astype(DOUBLE)


@builtin
def rindex(text: Value, pattern: Value) -> Array:
    """n = rindex(text, pattern): where the last occurrence starts, or 0.

    >> disp(rindex('banana', 'an'))
    4
    """
    return index(text, pattern, "last")


@builtin
def findstr(a: str, b: str, overlaps: bool = True) -> Value:
    """starts = findstr(a, b, overlaps): where the shorter string occurs in the longer. Prefer strfind.

    >> disp(findstr('an', 'banana'))
       2   4
    """
    return _positions(a, b, overlaps) if len(a) >= len(b) else _positions(b, a, overlaps)


@builtin
def strchr(text: Value, characters: Value, *options: Value, nargout: int) -> Value:
    """strchr(text, characters, ...): where any of the characters occur. Further arguments and outputs are find's.

    >> disp(strchr('banana', 'bn'))
       1   3   5
    """
    if not is_char(text):
        raise WrongArgument("STR argument must be a string or string array")
    if not is_char(characters):
        raise WrongArgument("CHARS argument must be a string")
    found = np.isin(as_array(text).view(np.uint8), as_array(characters).view(np.uint8))
    return call("find", simplify(found), *options, nargout=max(nargout, 1))
