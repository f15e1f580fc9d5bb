"""What the lexer hands to the parser, and how either of them reports a fault."""

from __future__ import annotations

from octpy.syntax.nodes import Node


class Token(Node):
    """`kind` is a terminal of the grammar; `text` is the source as written, empty for a token that is only implied."""

    def __init__(self, kind: str, text: str, line: int, column: int) -> None:
        self.kind = kind
        self.text = text
        self.line = line
        self.column = column

    @property
    def last_column(self) -> int:
        return self.column + len(self.text) - 1


class Mistake(Exception):
    """A fault at a place. Octave's message names `column`, which is seldom where the place starts."""

    def __init__(self, message: str, place: Node, column: int | None = None, advice: str = "") -> None:
        self.message = message
        self.place = place
        self.column = place.column if column is None else column
        self.advice = advice
