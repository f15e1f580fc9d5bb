"""Characters that look like code but are not: pasted from a document, or typed on a keyboard for another script."""

from __future__ import annotations

import unicodedata

_LOOKALIKES = {
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    "'": "\u00b4\u02b9\u02bc\u2018\u2019\u201a\u201b\u2032",
    '"': "\u201c\u201d\u201e\u201f\u2033",
    "*": "\u00b7\u00d7\u2217\u22c5",
    "/": "\u00f7\u2044\u2215",
    "^": "\u02c6",
    "~": "\u02dc\u223c",
    ",": "\u3001",
    ".": "\u3002",
    "[": "\u3010",
    "]": "\u3011",
    "<=": "\u2264",
    ">=": "\u2265",
    "!=": "\u2260",
    "^2": "\u00b2",
    "^3": "\u00b3",
}


def replacement(character: str) -> str | None:
    """What was meant: nothing at all for an invisible character, and None if it resembles no code."""
    for meant, lookalikes in _LOOKALIKES.items():
        if character in lookalikes:
            return meant
    if unicodedata.category(character) == "Cf":
        return ""
    plain = unicodedata.normalize("NFKC", character)
    return plain if plain.isascii() and plain != character else None


def character_at(text: str, start: int) -> tuple[str, int]:
    """The character that starts at a byte of the text, and its size."""
    character = text[start : start + 4].encode("latin-1", "replace").decode(errors="replace")[0]
    return character, 1 if character == "\ufffd" else len(character.encode())


def advice_on(character: str) -> str:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()
    match replacement(character):
        case None:
            return f"The character {name} can only be used in a string or a comment."
        case "":
            return f"There is an invisible character here, {name}. Delete it."
        case " ":
            return f"This is {name}. Type an ordinary space instead."
        case meant:
            return f"This is {name}. Type {meant} instead."
