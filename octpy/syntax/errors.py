"""The error for text that is not a program."""

from __future__ import annotations


class ParseError(Exception):
    """`message` is Octave's own text. `incomplete` means that more lines could still make the program whole."""

    def __init__(
        self, message: str, file: str, line: int, column: int, *, incomplete: bool = False, advice: str = ""
    ) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.line = line
        self.column = column
        self.incomplete = incomplete
        self.advice = advice
