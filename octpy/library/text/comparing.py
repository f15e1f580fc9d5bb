"""Whether strings are equal, and whether they start or end alike."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import repeat
from math import nan

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, to_bool, to_strings
from octpy.library.registry import builtin
from octpy.library.text.operands import first_row, flat_text, measure_strings, strings_of
from octpy.values import (
    BOOL,
    Array,
    Cell,
    DoubleQuoted,
    OctaveError,
    Shape,
    Value,
    empty,
    is_cell,
    is_cellstr,
    is_char,
    items_of,
    rows_of,
    shape_of,
)

STRINGS = frozenset({str, DoubleQuoted})
LOWER_BIT = 32  # all that tells a small ASCII letter from its capital
ASCII_LOWER = {code: code | LOWER_BIT for code in range(ord("A"), ord("Z") + 1)}
MANY = 100  # strings for each character sought, from which NumPy searches faster than Python
Key = Callable[[str], str]


def _folded(text: str) -> str:
    return text.lower() if text.isascii() else text.translate(ASCII_LOWER)


def _compare(a: Value, b: Value, key: Key | None, same_size: bool = True) -> Value:
    """Any two values, by the key of each string. Whatever is not text equals nothing."""
    if not is_cell(a) or (is_cell(b) and a.size == 1):
        a, b = b, a
    if is_cell(b):
        return _compare_cells(a, b, key, same_size)
    if is_cell(a):
        return is_char(b) and _compare_with_rows(a, rows_of(b) or [""], key)
    return _same_text(a, b, key, same_size)


def _same_text(a: Value, b: Value, key: Key | None, same_size: bool) -> bool:
    if not (is_char(a) and is_char(b)) or (same_size and shape_of(a) != shape_of(b)):
        return False
    return key(flat_text(a)) == key(flat_text(b)) if key else flat_text(a) == flat_text(b)


def _compare_cells(a: Cell, b: Cell, key: Key | None, same_size: bool) -> Array:
    if b.size != 1 and a.shape != b.shape:
        raise WrongArgument("nonconformant cell arrays")
    left, right = items_of(a), items_of(b)
    if set(map(type, left + right)) <= STRINGS:
        return _compare_lists(left, right, key, a.shape)
    pairs = zip(left, repeat(right[0]) if b.size == 1 else right)
    return np.array([_same_text(x, y, key, same_size) for x, y in pairs], BOOL).reshape(a.shape, order="F")


def _compare_with_rows(cell: Cell, rows: list[str], key: Key | None) -> Value:
    if cell.size == 1:
        return _compare_lists(rows, items_of(cell), key, (len(rows), 1))
    return len(rows) in (1, cell.size) and _compare_lists(items_of(cell), rows, key, cell.shape)


def _compare_lists(left: list[Value], right: list[Value], key: Key | None, shape: Shape) -> Array:
    """`right` has one element, or as many as `left`."""
    wanted = _keys(right, key)
    same = map(operator.eq, _keys(left, key), repeat(wanted[0]) if len(wanted) == 1 else wanted)
    return np.fromiter(same, BOOL, len(left)).reshape(shape, order="F")


def _keys(items: list[Value], key: Key | None) -> list[object]:
    if set(map(type, items)) <= STRINGS:
        return list(map(key, items)) if key else items
    return [(key or str)(first_row(item)) if is_char(item) else nan for item in items]  # NaN equals nothing


def _find_in_cell(cell: Value, text: Value, whole: bool, fold: bool) -> Array | None:
    """The usual case with no Python code per element: a cell of nothing but rows of text, and one string."""
    if isinstance(cell, str):
        cell, text = text, cell
    if not (is_cell(cell) and isinstance(text, str) and text.isascii()):
        return None
    strings, text = items_of(cell), text.lower() if fold else text
    try:
        if cell.size < MANY * (len(text) + 1) or (same := _find_in_bulk(strings, text, whole, fold)) is None:
            test = operator.eq if whole else str.startswith
            same = np.fromiter(map(test, map(str.lower, strings) if fold else strings, repeat(text)), BOOL)
    except TypeError:  # an element is not a string
        return None
    return same.reshape(cell.shape, order="F")


def _find_in_bulk(strings: list[str], text: str, whole: bool, fold: bool) -> Array | None:
    """Which strings are, or start with, the text, by one search with NULs between them; None if they have any."""
    codes = np.frombuffer("\0".join(strings).encode("latin-1"), np.uint8)
    ends = np.concatenate(([-1], (codes == 0).nonzero()[0], [codes.size]))
    if ends.size != len(strings) + 1:
        return None
    lengths = np.diff(ends) - 1
    left = (lengths == len(text) if whole else lengths >= len(text)).nonzero()[0]
    starts = ends.take(left) + 1
    for k in reversed(range(len(text))):  # names in a list tend to start alike
        found = codes[k:].take(starts)
        agree = (found | LOWER_BIT if fold and text[k].isalpha() else found) == ord(text[k])
        left, starts = left.compress(agree), starts.compress(agree)
    same = np.zeros(len(strings), BOOL)
    same[left] = True
    return same


def _prefix_length(n: int) -> int:
    if n < 0:
        raise WrongArgument("N must be greater than or equal to 0")
    return n


@builtin
def strcmp(a: Value, b: Value) -> Value:
    """same = strcmp(a, b): whether two strings are equal. Either may be a cell, giving an answer for each element.

    >> disp(strcmp('cat', {'cat', 'dog'}))
      1  0
    """
    if isinstance(a, str):
        if isinstance(b, str):
            return a == b
        a, b = b, a
    if isinstance(b, str) and b and is_cell(a):
        with suppress(ValueError, TypeError):  # an array among the elements
            same = np.equal(a, np.array(b, object))
            if not any(map(is_cell, a[same].tolist())):  # NumPy would look inside a cell of one
                return same
    return _compare(a, b, None)


@builtin
def strcmpi(a: Value, b: Value) -> Value:
    """same = strcmpi(a, b): like strcmp, ignoring the case of letters.

    >> disp(strcmpi('Yes', 'YES'))
    1
    """
    if isinstance(a, str) and isinstance(b, str):
        return _folded(a) == _folded(b)
    same = _find_in_cell(a, b, whole=True, fold=True)
    return _compare(a, b, _folded) if same is None else same


@builtin
def strncmp(a: Value, b: Value, n: int) -> Value:
    """same = strncmp(a, b, n): like strcmp, for the first n characters.

    >> disp(strncmp('apple', 'apply', 4))
    1
    """
    if isinstance(a, str) and isinstance(b, str) and n >= 0:
        return a[:n] == b[:n]
    if isinstance(a, str):
        a, b = b, a
    is_long_enough = isinstance(b, str) and 0 <= n <= len(b)
    if is_long_enough and (same := _find_in_cell(a, b[:n], whole=False, fold=False)) is not None:
        return same
    return _compare(a, b, operator.itemgetter(slice(_prefix_length(n))), same_size=False)


@builtin
def strncmpi(a: Value, b: Value, n: int) -> Value:
    """same = strncmpi(a, b, n): like strncmp, ignoring the case of letters.

    >> disp(strncmpi('Apple', 'APPLY', 4))
    1
    """
    n = _prefix_length(n)
    return _compare(a, b, lambda text: _folded(text[:n]), same_size=False)


def _has_pattern(
    test: Callable[[str, tuple[str, ...]], bool], text: Value, pattern: Value, options: Sequence[Value]
) -> Array:
    if len(options) not in (0, 2):
        raise InvalidCall
    if options and not (isinstance(options[0], str) and options[0].lower() == "ignorecase"):
        raise WrongArgument('third input must be "IgnoreCase"')
    if options and (is_char(options[1]) or is_cell(options[1]) or shape_of(options[1]) != (1, 1)):
        raise WrongArgument('"IgnoreCase" value must be a logical scalar')
    key = _folded if options and to_bool(options[1]) else str
    patterns = tuple(map(key, strings_of(pattern, "PATTERN must be a string or cell array of strings")[0]))
    return measure_strings(lambda s: test(key(s), patterns), text, BOOL)


@builtin("startsWith")
def starts_with(text: Value, pattern: Value, *options: Value) -> Array:
    """startsWith(text, pattern, 'IgnoreCase', true): whether text, or each string of a cell, starts with a pattern.

    >> disp(startsWith({'data.txt', 'notes.txt'}, 'data'))
      1  0
    """
    return _has_pattern(str.startswith, text, pattern, options)


@builtin("endsWith")
def ends_with(text: Value, pattern: Value, *options: Value) -> Array:
    """endsWith(text, pattern, 'IgnoreCase', true): whether text, or each string of a cell, ends with a pattern.

    >> disp(endsWith('data.txt', {'.txt', '.csv'}))
    1
    """
    return _has_pattern(str.endswith, text, pattern, options)


@builtin
def contains(text: Value, pattern: Value, *options: Value) -> Array:
    """contains(text, pattern, 'IgnoreCase', true): whether text, or each string of a cell, has a pattern in it.

    >> disp(contains({'spam', 'ham', 'eggs'}, 'am'))
      1  1  0
    """
    return _has_pattern(lambda s, patterns: any(part in s for part in patterns), text, pattern, options)


@builtin
def strmatch(start: Value, strings: Value, exact: Value = None) -> Array:
    """rows = strmatch(start, strings), strmatch(s, strings, 'exact'): which strings start with, or are, the first.

    >> disp(strmatch('ap', {'apple', 'pear', 'apricot'})')
       1   3
    """
    if is_cellstr(start):
        if start.size != 1:
            raise WrongArgument("a cell array S must contain only one string")
        start = start.item()
    if not is_char(start) or shape_of(start)[0] > 1:
        raise WrongArgument("S must be a string")
    wanted = first_row(start).rstrip(" \0")
    candidates = strings_of(strings, "A must be a string or cell array of strings")[0]
    found = [s.startswith(wanted) if exact is None and wanted else s.rstrip(" \0") == wanted for s in candidates]
    return np.flatnonzero(found).reshape(-1, 1) + 1.0 if any(found) else empty()


@builtin
def validatestring(text: Value, choices: Value, *details: Value) -> str:
    """choice = validatestring(text, choices, function, variable, position): the choice that text abbreviates.

    It is an error if there is none, or several. The last three arguments are optional and go into the message.

    >> disp(validatestring('GR', {'red', 'green'}))
    green
    """
    if not isinstance(text, str) or not text:
        raise WrongArgument("STR must be a single character string")
    if not is_cellstr(choices):
        raise WrongArgument("STRARRAY must be a cellstr")
    subject = _subject(text, details)
    options = to_strings(choices)
    matches = [option for option in options if _folded(option).startswith(_folded(text))]
    shortest = min(matches, key=len, default="")
    if matches and all(_folded(option).startswith(_folded(shortest)) for option in matches):
        return shortest
    problem = "matches multiple possible values:" if matches else "does not match any of"
    listed = ", ".join(f"'{option}'" for option in matches or options)
    raise OctaveError(f"{subject} {problem}\n{listed}".strip())


def _subject(text: str, details: Sequence[Value]) -> str:
    """How the message of `validatestring` starts, from its optional function, variable and position."""
    if len(details) > 3:
        raise InvalidCall
    names = [detail for detail in details if is_char(detail)]
    position = details[-1] if details and not is_char(details[-1]) else 0.0
    if len(names) > 2:
        raise WrongArgument("invalid number of character inputs (> 3)")
    for label, name in zip(("FUNCNAME", "VARNAME"), names):
        if shape_of(name)[0] > 1:
            raise WrongArgument(f"{label} must be a single character string")
    if type(position) is not float or position < 0:
        raise WrongArgument("POSITION must be >= 1")
    function, variable = [*map(first_row, names), "", ""][:2]
    where = [f"variable {variable}"] if variable else []
    if position:
        where.append(f"argument #{position:g}")
    subject = f"{function or 'validatestring'}: '{text}'"
    return f"{subject} ({', '.join(where)})" if where else subject
