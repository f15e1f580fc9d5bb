"""The values that numbers, strings and command words spell."""

from __future__ import annotations

import re

from octpy.syntax.escapes import unescape
from octpy.syntax.nodes import Number, String
from octpy.syntax.tokens import Mistake, Token


def number(token: Token) -> Number:
    text = token.text
    if text.isdigit():
        return Number(float(text), text)
    digits = text.replace("_", "").lower()
    if digits.startswith(("0x", "0b")):
        return _integer(token, digits)
    digits = digits.replace("d", "e")
    return Number(complex(0, float(digits[:-1])) if digits[-1] in "ij" else float(digits), text)


def _integer(token: Token, text: str) -> Number:
    """Without a suffix such as `s16`, the class is the smallest unsigned one that holds as many digits."""
    signed = "s" in text
    digits, _, suffix = text[2:].partition("s" if signed else "u")
    bits_per_digit = 4 if text[1] == "x" else 1
    needed = len(digits) * bits_per_digit
    bits = int(suffix) if suffix else next((size for size in (8, 16, 32) if size >= needed), 64)
    if needed > bits:
        raise Mistake("syntax error", token, advice=f"This number has too many digits for {bits} bits.")
    value = int(digits, 2**bits_per_digit)
    if signed and value >> (bits - 1):
        value -= 1 << bits
    return Number(value, token.text, f"int{bits}" if signed else f"uint{bits}")


def string(token: Token) -> String:
    return String(_unquoted(token.text, token), double_quoted=token.text[0] == '"')


def word(token: Token) -> String:
    """Quotes are taken off, except inside brackets."""
    depth = 0

    def piece(match: re.Match[str]) -> str:
        nonlocal depth
        text = match[0]
        if text[0] in "'\"" and not depth:
            return _unquoted(text, token)
        depth += (text in "([{") - (text in ")]}")
        return text

    return String(re.sub(r"""(?s)'(?:[^']|'')*'|"(?:[^"\\]|""|\\.)*"|[][(){}]""", piece, token.text))


def _unquoted(text: str, token: Token) -> str:
    if text[0] == "'":
        return text[1:-1].replace("''", "'")

    def character(match: re.Match[str]) -> str:
        escape = match[0]
        if escape == "\\\n":
            return ""
        if escape[1] == "x":  # Unlike printf, a literal takes every digit and keeps the last two.
            return chr(int(escape[2:][-2:], 16)) if escape[2:] else "x"
        if escape[1:].isdigit() and len(escape) == 4 and escape[1] > "3":
            raise Mistake("syntax error", token, token.last_column - 1, f"{escape} is more than one byte holds.")
        return '"' if escape == '""' else unescape(escape)

    return re.sub(r'(?s)""|\\(?:[0-7]{1,3}|x[0-9a-fA-F]*|.)', character, text[1:-1])
