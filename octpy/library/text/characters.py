"""Tests on each character of a string."""

from __future__ import annotations

import string
import unicodedata
from collections.abc import Callable
from functools import cache

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin, define
from octpy.library.text.operands import WHITESPACE, as_chars, by_rows, character_sizes, map_cell
from octpy.values import BOOL, Array, Value, dtype_of, is_cell, simplify, to_unicode, type_name

NO_BREAK_SPACES = "\xa0\u2007\u202f"


def _is_space(c: str) -> bool:
    return c in WHITESPACE if c.isascii() else c.isspace() and c not in NO_BREAK_SPACES


def _is_printable(c: str) -> bool:
    return unicodedata.category(c) not in ("Cc", "Cs", "Cn", "Zl", "Zp")


def _is_graphic(c: str) -> bool:
    return _is_printable(c) and not _is_space(c)


TESTS: dict[str, Callable[[str], bool]] = {
    "alnum": str.isalnum,
    "alpha": str.isalpha,
    "ascii": str.isascii,
    "cntrl": lambda c: unicodedata.category(c) in ("Cc", "Zl", "Zp"),
    "digit": string.digits.__contains__,
    "graph": _is_graphic,
    "lower": str.islower,
    "print": _is_printable,
    "punct": lambda c: _is_graphic(c) and not c.isalnum(),
    "space": _is_space,
    "upper": str.isupper,
    "xdigit": string.hexdigits.__contains__,
}
SYNONYMS = {"alphanum": "alnum", "graphic": "graph", "wspace": "space"}


@cache
def _ascii_table(kind: str) -> Array:
    return np.array([TESTS[kind](chr(code)) for code in range(128)])


def _classify(value: Value, kind: str) -> Value:
    """Every byte of a UTF-8 character gets that character's answer."""
    if isinstance(value, str) and len(value) == 1 and value.isascii():
        return TESTS[kind](value)
    if is_cell(value):
        return map_cell(lambda item: _classify(item, kind), value)
    if dtype_of(value) is None:
        raise WrongArgument(f"not defined for {type_name(value)}")
    chars = as_chars(value)
    codes = chars.view(np.uint8)
    if codes.max(initial=0) < 128:
        return simplify(np.asfortranarray(_ascii_table(kind).take(codes)))
    return simplify(by_rows(chars, lambda text: _classify_bytes(text, kind)))


def _classify_bytes(text: str, kind: str) -> Array:
    return np.fromiter(map(TESTS[kind], to_unicode(text)), BOOL).repeat(character_sizes(text))


def _tester(name: str, kind: str, what: str) -> tuple[Callable[[Value], Value], str]:
    def test(text: Value) -> Value:
        return _classify(text, kind)

    answers = "".join(f"  {TESTS[kind](c):d}" for c in "aZ 7!")
    summary = f"{name}(text): which characters of a string, or of each string of a cell, are {what}."
    return test, f"{summary}\n\n>> disp({name}('aZ 7!'))\n{answers}\n"


define("isalnum", *_tester("isalnum", "alnum", "letters or digits"))
define("isalpha", *_tester("isalpha", "alpha", "letters"))
define("isletter", *_tester("isletter", "alpha", "letters"))
define("isascii", *_tester("isascii", "ascii", "ASCII"))
define("iscntrl", *_tester("iscntrl", "cntrl", "control characters"))
define("isdigit", *_tester("isdigit", "digit", "decimal digits"))
define("isgraph", *_tester("isgraph", "graph", "visible"))
define("islower", *_tester("islower", "lower", "small letters"))
define("isprint", *_tester("isprint", "print", "visible or blank"))
define("ispunct", *_tester("ispunct", "punct", "punctuation"))
define("isspace", *_tester("isspace", "space", "white space"))
define("isupper", *_tester("isupper", "upper", "capital letters"))
define("isxdigit", *_tester("isxdigit", "xdigit", "hexadecimal digits"))


@builtin
def isstrprop(text: Value, kind: str) -> Value:
    """isstrprop(text, kind): which characters are of a kind.

    The kinds are alpha, alnum, ascii, cntrl, digit, graph, lower, print, punct, space, upper and xdigit.

    >> disp(isstrprop('a1', 'digit'))
      0  1
    """
    if (kind := SYNONYMS.get(kind, kind)) not in TESTS:
        raise WrongArgument("invalid string property")
    return _classify(text, kind)
