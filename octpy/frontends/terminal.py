"""The console when a person is watching: single keys, a live screen, and a sign of life during long silences."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from octpy.frontends.streams import ProcessConsole
from octpy.runtime.console import Writer
from octpy.values import from_unicode

SILENCE = 2.0  # seconds without output before the progress line shows
POLL = 0.02
ERASE_LINE = "\r\x1b[K"


def wants_colour(descriptor: int) -> bool:
    return is_screen(descriptor) and not os.environ.get("NO_COLOR")


def is_screen(descriptor: int) -> bool:
    return os.isatty(descriptor) and os.environ.get("TERM") != "dumb"


class Screen:
    """What is on the terminal's last line: the start of a line of output, or our progress line."""

    def __init__(self, stream: Writer) -> None:
        self._stream = stream
        self.open_line = ""
        self.last_write = time.monotonic()
        self._shows_progress = False

    def before_writing(self, text: str) -> None:
        self.last_write = time.monotonic()
        if self._shows_progress:
            self._shows_progress = False
            self._stream.write(ERASE_LINE)
        start = max(text.rfind("\n"), text.rfind("\r")) + 1
        self.open_line = text[start:] if start else self.open_line[-1000:] + text

    def show_progress(self, text: str) -> None:
        self._shows_progress = True
        self._stream.write(f"\r\x1b[2m{text}\x1b[0m\x1b[K" if wants_colour(2) else f"\r{text}\x1b[K")


class ScreenStream:
    def __init__(self, screen: Screen, stream: Writer) -> None:
        self._screen, self._stream = screen, stream

    def write(self, text: str, /) -> None:
        self._screen.before_writing(text)
        self._stream.write(text)
        self._stream.flush()

    def flush(self) -> None:
        """Others may be about to write to the terminal."""
        self._screen.before_writing("")


class TerminalConsole(ProcessConsole):
    def __init__(self) -> None:
        self._started: float | None = None
        super().__init__()
        self.screen = Screen(self.err)
        self._can_show_progress = is_screen(1) and is_screen(2)
        if os.isatty(1):
            self.out = ScreenStream(self.screen, self.out)
        if os.isatty(2):
            self.err = ScreenStream(self.screen, self.err)
        self._started = time.monotonic()

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """The program stands still for the user, so its clock starts again afterwards."""
        self._started = None
        self.out.flush()
        try:
            yield
        finally:
            self._started = self.screen.last_write = time.monotonic()

    def heartbeat(self, frame: FrameType | None) -> None:
        super().heartbeat(frame)
        now = time.monotonic()
        if self._started is None or not self._can_show_progress:
            return
        if not self.screen.open_line and now - self.screen.last_write > SILENCE and (place := _place(frame)):
            text = f"{now - self._started:.0f} s, {place} (Ctrl-C stops)"
            self.screen.show_progress(from_unicode(text[: self.size()[1] - 1]))

    def finish(self) -> None:
        with self.waiting():
            super().finish()

    def read_line(self, prompt: str) -> str | None:
        with self.waiting():
            line = super().read_line(prompt)
        if line is not None and os.isatty(0):
            self.screen.open_line = ""
        return line

    def await_input(self) -> None:
        while self.while_waiting and os.isatty(0) and not _input_is_ready():
            self.sleep(POLL)

    def wait_for_key(self) -> None:
        if not os.isatty(0):
            super().wait_for_key()
            return
        from prompt_toolkit.input import create_input
        from prompt_toolkit.keys import Keys

        keyboard = create_input()
        with self.waiting(), keyboard.raw_mode():
            while not (keys := keyboard.read_keys() or keyboard.flush_keys()) and not keyboard.closed:
                self.sleep(POLL)
        if any(press.key == Keys.ControlC for press in keys):
            raise KeyboardInterrupt

    def clear_screen(self) -> None:
        if is_screen(1):
            self.out.write("\x1b[H\x1b[2J\r")


def _input_is_ready() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return bool(msvcrt.kbhit())
    import select

    return bool(select.select([0], [], [], 0)[0])


def _place(frame: FrameType | None) -> str:
    """Where the user's code is; nowhere while another program has the terminal."""
    from octpy.runtime.positions import locate

    while frame and frame.f_globals.get("__name__") != "subprocess":
        if found := locate(frame):
            unit, line, _ = found
            return f"line {line} of {os.path.basename(unit.file) or 'the command'}"
        frame = frame.f_back
    return ""
