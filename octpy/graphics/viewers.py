"""Where figures end up: in windows, in the folder of `--figures`, in a notebook, or nowhere but for a hint."""

from __future__ import annotations

import os
import sys
from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING

from octpy.formats.replacing import replacing
from octpy.graphics.nodes import Node
from octpy.runtime.interpreter import Interpreter
from octpy.values import OctaveError, from_unicode

if TYPE_CHECKING:
    from octpy.graphics.figures import Figures
    from octpy.graphics.windows import Windows

HOW_TO_SAVE = "run with --figures DIR to save figures as pictures, or use print -dpng FILE"
NO_DISPLAY = f"note: there is no display to show figures on; {HOW_TO_SAVE}\n"
NOT_SHOWN = f"note: the program ended before its figures were shown; end it with pause, {HOW_TO_SAVE}\n"


def has_display() -> bool:
    if os.environ.get("MPLBACKEND", "").lower() == "agg":
        return False
    return sys.platform in ("darwin", "win32") or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def picture(figure: Node, file_type: str = "png", dpi: float = 150, size: tuple[float, float] | None = None) -> bytes:
    """The figure as the contents of a file. `size` is in inches."""
    from octpy.graphics.rendering import render

    data = render(figure, file_type, dpi, size)
    figure.values["seen"] = True
    return data


class Viewers:
    interpreter: Interpreter

    def __init__(self, figures: Figures) -> None:
        self.figures = figures
        self.windows: Windows | None = None
        self._use_windows = has_display()
        self._missed = self._hinted = False
        self._times_saved: Counter[float] = Counter()
        self._taken: dict[Node, int] = {}

    def watch(self, interpreter: Interpreter) -> None:
        """Called for each new figure: from the first on, waits and the end of the program concern us."""
        self.interpreter = interpreter
        if self.finish not in interpreter.at_exit:
            interpreter.at_exit.append(self.finish)
        if not (self.figures.inline or self.folder or self._hinted):
            waiting = interpreter.console.while_waiting
            if self.while_waiting not in waiting:
                waiting.append(self.while_waiting)

    @property
    def folder(self) -> str | None:
        return self.interpreter.figure_folder

    def refresh(self) -> None:
        """Bring the windows up to date and let them answer the mouse."""
        if not self._use_windows or self.figures.inline or not self.figures.recent or self.folder:
            return
        if not self.windows and any(figure.is_on("visible") for figure in self.figures.recent):
            from octpy.graphics.windows import open_windows

            self.windows = open_windows(self.figures, self._report)
            self._use_windows = self.windows is not None
        if self.windows:
            self.windows.refresh()

    def while_waiting(self) -> None:
        self.refresh()
        if not self._use_windows:
            self._hint()

    def closed(self, figure: Node) -> None:
        if self.windows:
            self.windows.close(figure)
        self._taken.pop(figure, None)
        if self.folder and figure.children:
            self._save(figure, self.folder)
        self._missed |= _is_unseen(figure)

    def finish(self) -> None:
        for figure in list(self.figures.root.children):
            self.figures.delete(figure)
        self._hint()

    def take_pictures(self) -> list[bytes]:
        pictures = []
        for figure in self.figures.root.visible_children():
            if figure.children and self._taken.get(figure) != figure.version:
                self._taken[figure] = figure.version
                try:
                    pictures.append(picture(figure, dpi=96))
                except OctaveError as error:
                    self._report(error.message)
        return pictures

    def _save(self, figure: Node, folder: str) -> None:
        """Figure 1 becomes figure-1.png; if it is closed and drawn again, figure-1-2.png."""
        self._times_saved[figure.handle] += 1
        times = self._times_saved[figure.handle]
        suffix = f"-{times}" if times > 1 else ""
        path = os.path.join(folder, f"figure-{figure.handle:.0f}{suffix}.png")
        try:
            data = picture(figure)
            os.makedirs(folder, exist_ok=True)
            with replacing(path) as file:
                file.write(data)
        except OctaveError as error:
            self._report(error.message)
        except OSError as error:
            self._report(from_unicode(f"cannot save {path}: {error.strerror}"))

    def _hint(self) -> None:
        if self._hinted or self.figures.inline or self.folder:
            return
        if self._missed or any(map(_is_unseen, self.figures.recent)):
            self._hinted = True
            self._write(NOT_SHOWN if self._use_windows else NO_DISPLAY)

    def _report(self, problem: str) -> None:
        self._write(f"warning: {problem}\n")

    def _write(self, line: str) -> None:
        console = self.interpreter.console
        with suppress(BrokenPipeError):
            console.out.flush()
        console.err.write(line)
        console.err.flush()


def _is_unseen(figure: Node) -> bool:
    return bool(figure.children) and figure.is_on("visible") and "seen" not in figure.values
