"""Backslash escapes, as in double-quoted strings and `printf` templates."""

from __future__ import annotations

import re
from collections.abc import Callable

LETTERS = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_SPELLINGS = {ord(code): "\\" + letter for letter, code in {**LETTERS, "\\": "\\", '"': '"', "0": "\0"}.items()}


def unescape(text: str, warn: Callable[[str], object] = lambda message: None) -> str:
    """Replace each escape by its character. `warn` is told of those that mean nothing."""
    if "\\" not in text:
        return text

    def character(match: re.Match[str]) -> str:
        octal, hexadecimal, other = match.groups()
        if octal:
            return chr(int(octal, 8) % 256)
        if hexadecimal:
            return chr(int(hexadecimal, 16))
        if other == "x":
            warn(r"malformed hex escape sequence '\x' -- converting to '\0'")
            return "\0"
        if other not in LETTERS and other not in "\\'\"":
            warn(f"unrecognized escape sequence '\\{other}' -- converting to '{other}'")
        return LETTERS.get(other, other)

    return re.sub(r"(?s)\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.))", character, text)


def escape(text: str) -> str:
    """The text as it is written between double quotes."""
    return text.translate(_SPELLINGS)
