"""Where a program's text goes and its input comes from. Front ends subclass this."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import Protocol

from octpy.values import from_unicode, readable


class Writer(Protocol):
    """A stream of Octave text: one character per byte."""

    def write(self, text: str, /) -> object: ...

    def flush(self) -> None: ...


class PythonStream:
    """Passes Octave text to whatever `sys.stdout` or `sys.stderr` is at that moment."""

    def __init__(self, name: str) -> None:
        self.name = name

    def write(self, text: str, /) -> None:
        getattr(sys, self.name).write(readable(text))

    def flush(self) -> None:
        getattr(sys, self.name).flush()


class Console:
    """The streams of a Python program."""

    def __init__(self, out: Writer | None = None, err: Writer | None = None) -> None:
        self.out: Writer = out or PythonStream("stdout")
        self.err: Writer = err or PythonStream("stderr")
        # Called before a wait and now and then during it; figure windows use it to stay alive.
        self.while_waiting: list[Callable[[], None]] = []

    def read_line(self, prompt: str) -> str | None:
        """One line without its end, or None at the end of input."""
        self.out.write(prompt)
        self.out.flush()
        line = sys.stdin.readline() if sys.stdin else ""
        return from_unicode(line.rstrip("\r\n")) if line else None

    def wait_for_key(self) -> None:
        self.read_line("")

    def sleep(self, seconds: float) -> None:
        self.out.flush()
        deadline = time.monotonic() + seconds
        while True:
            for callback in self.while_waiting:
                callback()
            if (left := deadline - time.monotonic()) <= 0:
                return
            time.sleep(min(left, 0.02))

    def size(self) -> tuple[int, int]:
        """Rows and columns."""
        return 24, 80

    def clear_screen(self) -> None:
        """Only a terminal has one to clear."""
