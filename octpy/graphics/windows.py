"""Figures on the screen, through whichever of Matplotlib's toolkits is installed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from matplotlib import pyplot
from matplotlib.backends import backend_registry
from matplotlib.figure import Figure

from octpy.graphics.nodes import Node
from octpy.graphics.rendering import draw_figure, drawing
from octpy.graphics.tex import printable
from octpy.graphics.units import SCREEN_DPI, screen_size
from octpy.values import OctaveError

if TYPE_CHECKING:
    from octpy.graphics.figures import Figures


class Windows:
    def __init__(self, figures: Figures, canvas_class: Any, report: Callable[[str], None]) -> None:
        self.figures, self.canvas_class, self.report = figures, canvas_class, report
        self.managers: dict[Node, Any] = {}
        self._shown: dict[Node, tuple[int, tuple[float, float]]] = {}  # the version and size on the screen
        self._dismissed: list[Node] = []

    def refresh(self) -> None:
        for figure in self.figures.root.children:
            if not figure.is_on("visible"):
                self.close(figure)
            elif figure not in self._shown or self._shown[figure][0] != figure.version:
                self._redraw(figure)
        for figure, manager in list(self.managers.items()):
            if figure not in self._dismissed:
                with self._reporting(figure):
                    manager.canvas.flush_events()
        while self._dismissed:
            self.figures.delete(self._dismissed[0])

    def _redraw(self, figure: Node) -> None:
        size = screen_size(figure)
        manager = self.managers.get(figure) or self._open(figure, size)
        canvas = manager.canvas
        if figure in self._shown and self._shown[figure][1] != size:
            canvas.figure.set_size_inches(size)
        self._shown[figure] = figure.version, size
        figure.values["seen"] = True
        number = f"Figure {figure.handle:.0f}" if figure.is_on("numbertitle") else ""
        manager.set_window_title(": ".join(filter(None, (number, printable(figure["name"])))))
        canvas.figure.clear()
        with self._reporting(figure):
            draw_figure(figure, canvas.figure)
            canvas.draw()

    @contextmanager
    def _reporting(self, figure: Node) -> Iterator[None]:
        """A figure that cannot be drawn stays blank, and the program goes on."""
        try:
            with drawing(figure):
                yield
        except OctaveError as error:
            self.managers[figure].canvas.figure.clear()
            self.report(error.message)

    def _open(self, figure: Node, size: tuple[float, float]) -> Any:
        manager = self.managers[figure] = self.canvas_class.new_manager(Figure(size, SCREEN_DPI), int(figure.handle))
        manager.canvas.mpl_connect("close_event", lambda _: self._note_dismissed(figure, manager))
        manager.show()
        return manager

    def _note_dismissed(self, figure: Node, manager: Any) -> None:
        if self.managers.get(figure) is manager and figure not in self._dismissed:
            self._dismissed.append(figure)

    def close(self, figure: Node) -> None:
        manager = self.managers.pop(figure, None)
        self._shown.pop(figure, None)
        if figure in self._dismissed:
            self._dismissed.remove(figure)
        elif manager:
            manager.destroy()


def open_windows(figures: Figures, report: Callable[[str], None]) -> Windows | None:
    """None where no toolkit can reach a screen."""
    try:
        # Only pyplot finds a toolkit that works and checks the display; its list of figures is not used.
        pyplot.switch_backend(pyplot.get_backend())
        canvas_class = backend_registry.load_backend_module(pyplot.get_backend()).FigureCanvas
    except ImportError:
        return None
    return Windows(figures, canvas_class, report) if canvas_class.required_interactive_framework else None
