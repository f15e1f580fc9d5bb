"""The standard streams of the process. Octave's text is bytes, so they pass in and out unchanged."""

from __future__ import annotations

import codecs
import io
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

from octpy.runtime.console import Console, Writer

HEARTBEAT = 0.25  # seconds


def start_heartbeat(action: Callable[[FrameType | None], None]) -> None:
    """A signal, unlike a thread, also gets its turn while machine code runs. Windows has no such timer."""

    def beat(number: int, frame: FrameType | None) -> None:
        with suppress(OSError, RuntimeError):  # RuntimeError: the signal arrived in the middle of a write
            action(frame)

    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, beat)
        signal.setitimer(signal.ITIMER_REAL, HEARTBEAT, HEARTBEAT)


def stop_heartbeat() -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, 0)


def repeat_lost_interrupt(unraisable: sys.UnraisableHookArgs) -> None:
    """Python drops a Ctrl-C that arrives in a destructor or a weak reference's callback."""
    if not isinstance(unraisable.exc_value, KeyboardInterrupt):
        sys.__unraisablehook__(unraisable)
        return
    from _thread import interrupt_main
    from threading import Timer

    Timer(0.05, interrupt_main).start()


def byte_stream(descriptor: int, buffered: bool) -> io.TextIOWrapper:
    file = open(descriptor, "wb", buffering=1 << 16, closefd=False)  # noqa: SIM115
    return io.TextIOWrapper(file, "latin-1", "replace", newline="", line_buffering=not buffered, write_through=True)


class ErrorStream:
    """Keeps the two streams in order where they meet, as with `2>&1`."""

    def __init__(self, out: Writer) -> None:
        self._out, self._stream = out, byte_stream(2, buffered=False)

    def write(self, text: str, /) -> None:
        with suppress(OSError):  # the text stays in the buffer, so the failure shows again at the end
            self._out.flush()
        self._stream.write(text)
        self._stream.flush()

    def flush(self) -> None:
        self._stream.flush()


class ProcessConsole(Console):
    """Output is buffered for speed, and a timer flushes it so that `octpy train.m | tee log` keeps up."""

    def __init__(self) -> None:
        self._stdout = byte_stream(1, buffered=True)
        super().__init__(self._stdout, ErrorStream(self._stdout))
        self._has_read = False
        sys.unraisablehook = repeat_lost_interrupt
        start_heartbeat(self.heartbeat)

    def heartbeat(self, frame: FrameType | None) -> None:
        self._stdout.buffer.flush()

    def finish(self) -> None:
        """Raises OSError if any output could not be written."""
        stop_heartbeat()
        self._stdout.flush()

    def read_line(self, prompt: str) -> str | None:
        self.out.write(prompt)
        self.out.flush()
        self.await_input()
        line = sys.stdin.buffer.readline() if sys.stdin else b""
        if not self._has_read:
            line, self._has_read = line.removeprefix(codecs.BOM_UTF8), True
        return line.decode("latin-1").rstrip("\r\n") if line else None

    def await_input(self) -> None:
        for callback in self.while_waiting:
            callback()

    def size(self) -> tuple[int, int]:
        with suppress(OSError):
            columns, rows = os.get_terminal_size(1)
            if rows and columns:
                return rows, columns
        return super().size()
