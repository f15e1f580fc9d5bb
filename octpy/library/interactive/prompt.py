"""Reading commands and running them, for the main prompt and the debugger's."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress

from octpy.runtime.interpreter import current
from octpy.values import OctaveError


def is_unfinished(code: str) -> bool:
    """Whether the code needs more lines. Code with a mistake does not: running it reports the mistake."""
    from octpy.syntax.errors import ParseError
    from octpy.syntax.parser import parse

    try:
        parse(code)
    except ParseError as error:
        return error.incomplete
    return False


def open_blocks(code: str) -> int:
    """How many blocks still wait for their end."""
    from octpy.syntax.lexer import Lexer
    from octpy.syntax.tokens import Mistake

    lexer = Lexer(code)
    with suppress(Mistake):
        lexer.read()
    return len(lexer.blocks)


class Prompt:
    """A front end replaces `read` with its line editor, and `report` with one that gives advice."""

    def __init__(self) -> None:
        self.history: list[str] = []
        self.listeners: list[Callable[[str], None]] = []  # each is told every command, with its prompt
        self.read: Callable[[str, str], str | None] = self.read_lines
        self.report: Callable[[OctaveError], object] = _print_message

    def ask(self, prompt: str, continuation: str) -> str | None:
        """The next command that the user types."""
        code = self.read(prompt, continuation)
        if code and code.strip():
            self.history.append(code)
            for listener in self.listeners:
                listener(prompt + code.replace("\n", f"\n{continuation}") + "\n")
        current().path.refresh()
        return code

    def read_lines(self, prompt: str, continuation: str) -> str | None:
        """One whole command, or None at the end of input."""
        lines: list[str] = []
        ends_needed = 0  # spares a long block from being parsed again at every line
        while (line := current().console.read_line(continuation if lines else prompt)) is not None:
            lines.append(line.replace("\r", "\n"))
            ends_needed -= len(re.findall("end|until", line))
            if ends_needed <= 0:
                if not is_unfinished(code := "\n".join(lines)):
                    return code
                ends_needed = open_blocks(code)
        return "\n".join(lines) if lines else None


def _print_message(error: OctaveError) -> None:
    current().console.err.write(f"error: {error.message}\n")
