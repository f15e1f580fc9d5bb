"""The errors that programs can catch, and the request to leave."""

from __future__ import annotations

from typing import Any, NamedTuple


class StackEntry(NamedTuple):
    """A place in the user's code. `name` is the function's, or empty at the top level; `source` is the line's text."""

    file: str
    name: str
    line: int
    column: int
    source: str = ""


class OctaveError(Exception):
    """An error as Octave words it. `advice` is ours and never part of the message; `stack` is innermost first."""

    frame: Any = None  # the workspace where it arose, once it has reached the top level
    parse_error: Any = None  # the ParseError behind it, if the code could not be read
    rethrown = False  # the variables that caused it may have changed or gone

    def __init__(self, message: str, identifier: str = "", *, advice: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.identifier = identifier
        self.advice = advice
        self.stack: list[StackEntry] = []

    def __str__(self) -> str:
        return self.message


class Exit(BaseException):
    """Raised by `exit`; it passes `catch` and cleanup blocks."""

    def __init__(self, status: int) -> None:
        self.status = status


def nonconformant(operation: str, left: tuple[int, ...], right: tuple[int, ...]) -> OctaveError:
    op1, op2 = ("x".join(map(str, shape)) for shape in (left, right))
    return OctaveError(
        f"{operation}: nonconformant arguments (op1 is {op1}, op2 is {op2})", "Octave:nonconformant-args"
    )
