"""A forgiving reading of code that is still being typed, where the real lexer would stop at the first mistake."""

from __future__ import annotations

import re
from collections.abc import Iterator

from octpy.syntax.keywords import KEYWORDS

PIECE = re.compile(
    r"""(?P<comment>(?m:^[ \t]*[%\#]\{[ \t]*$(?s:.*?)(?:^[ \t]*[%\#]\}[ \t]*$|\Z))|[%\#].*|\.\.\..*)
    | (?P<string>(?<![\w)\]}.'"])'(?:[^'\n]|'')*'?|"(?:[^"\\\n]|\\.?|"")*"?)
    | (?P<number>0[xX][0-9a-fA-F]+|(?:\d+(?:\.(?![.*/\\^'])\d*)?|\.\d+)(?:[eEdD][-+]?\d+)?[ij]?)
    | (?P<field>(?<=\.)[A-Za-z_]\w*)
    | (?P<name>[A-Za-z_]\w*)
    | (?P<opener>[(\[{])
    | (?P<closer>[)\]}])
    | (?P<other>\s+|.)""",
    re.VERBOSE,
)


def pieces(code: str) -> Iterator[tuple[str, str]]:
    """The kind and text of each piece; together they are the whole code."""
    depth = 0
    for match in PIECE.finditer(code):
        kind = match.lastgroup or "other"
        depth = max(depth + (kind == "opener") - (kind == "closer"), 0)
        yield "keyword" if kind == "name" and not depth and match[0] in KEYWORDS else kind, match[0]


def open_calls(code: str) -> list[str]:
    """For each bracket still open at the end, outermost first, the name before it or else ''."""
    names, name = [], ""
    for kind, text in pieces(code):
        if kind == "opener":
            names.append(name if text == "(" else "")
        elif kind == "closer" and names:
            names.pop()
        if not text.isspace():
            name = text if kind == "name" else f"{name}.{text}" if kind == "field" else name if text == "." else ""
    return names
