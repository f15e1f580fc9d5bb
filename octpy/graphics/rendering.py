"""A figure as a Matplotlib figure: the layout of its axes, their legends and their colorbars."""

from __future__ import annotations

import io
import logging
import math
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib.cm import ScalarMappable
from matplotlib.colors import ListedColormap, Normalize
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.transforms import offset_copy

from octpy.graphics.access import legend_entries
from octpy.graphics.artists import Painter, font_of
from octpy.graphics.automatic import effective
from octpy.graphics.frames import dress_axes, scale_axes, set_ticks, write_label
from octpy.graphics.nodes import Node
from octpy.graphics.properties import lines_of
from octpy.graphics.tex import translate
from octpy.graphics.units import screen_size
from octpy.values import OctaveError, from_unicode

MOST_PIXELS = 1e8
MOST_CELLS = 64  # beyond this, making room for labels takes too long
SIDES = {"east": "right", "west": "left", "north": "top", "south": "bottom"}
INSIDE = {
    "northeast": "upper right",
    "northwest": "upper left",
    "southeast": "lower right",
    "southwest": "lower left",
    "north": "upper center",
    "south": "lower center",
    "east": "center right",
    "west": "center left",
    "best": "best",
}
# The point of the legend, and the point of the axes that it is put at.
OUTSIDE = {
    "northeast": ("upper left", (1, 1)),
    "northwest": ("upper right", (0, 1)),
    "southeast": ("lower left", (1, 0)),
    "southwest": ("lower right", (0, 0)),
    "north": ("lower center", (0.5, 1)),
    "south": ("upper center", (0.5, 0)),
    "east": ("center left", (1, 0.5)),
    "west": ("center right", (0, 0.5)),
    "best": ("upper left", (1, 1)),
}


@contextmanager
def drawing(figure: Node) -> Iterator[None]:
    """Keep Matplotlib's remarks, which speak of its own interface, from the user; and word its failures."""
    logger = logging.getLogger("matplotlib")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            yield
    except Exception as fault:
        if os.environ.get("OCTPY_DEBUG"):
            raise
        raise OctaveError(from_unicode(f"figure {figure.handle:.0f} cannot be drawn: {fault}")) from fault
    finally:
        logger.setLevel(level)


def render(figure: Node, file_type: str, dpi: float, size: tuple[float, float] | None) -> bytes:
    paper = figure["paperposition"]
    size = size or (paper[2:] if paper else screen_size(figure))
    if not 1 <= size[0] * size[1] * dpi**2 <= MOST_PIXELS:
        raise OctaveError(
            f"figure {figure.handle:.0f} cannot be drawn with {size[0] * dpi:.0f}x{size[1] * dpi:.0f} pixels"
        )
    data = io.BytesIO()
    with drawing(figure):
        target = Figure(size, dpi)
        draw_figure(figure, target)
        target.savefig(data, format=file_type, dpi=dpi)
    return data.getvalue()


def _lay_out(figure: Node, target: Figure) -> dict[Node, Painter]:
    """Subplots make room for their labels, unless the program has placed axes itself."""
    cells = [axes.cell() for axes in figure.children]
    rows, columns = math.lcm(*(cell.rows for cell in cells)), math.lcm(*(cell.columns for cell in cells))
    is_free = rows * columns <= MOST_CELLS and not any(axes["position"] for axes in figure.children)
    target.set_layout_engine(ConstrainedLayoutEngine(w_pad=0.11, h_pad=0.08, compress=True) if is_free else "none")
    grid = target.add_gridspec(rows, columns) if is_free else None
    painted = {}
    for axes in sorted(figure.children, key=lambda axes: axes["tag"] == "scribeoverlay"):  # annotations on top
        options: dict[str, Any] = {} if axes["view"] == (0, 90) else {"projection": "3d", "computed_zorder": False}
        if grid:
            cell = axes.cell()
            tall, wide = rows // cell.rows, columns // cell.columns
            place = grid[cell.top * tall : cell.bottom * tall, cell.left * wide : cell.right * wide]
            frame = target.add_subplot(place, **options)
        else:
            frame = target.add_axes(effective(axes, "position"), **options)
        painted[axes] = Painter(axes, frame)
    return painted


def draw_figure(figure: Node, target: Figure) -> None:
    target.set_facecolor(figure["color"])
    painted = _lay_out(figure, target)
    samples: dict[Node, Any] = {}
    for axes, painter in painted.items():
        scale_axes(axes, painter.target)
        samples |= painter.draw_children()
        dress_axes(axes, painter.target)
    for axes, painter in painted.items():
        if (legend := axes.attached.get("legend")) and legend.is_on("visible"):
            _draw_legend(legend, painted.get(axes.values.get("twin", axes), painter).target, samples)
        if (colorbar := axes.attached.get("colorbar")) and colorbar.is_on("visible"):
            _draw_colorbar(colorbar, painter)
    write_label(figure, "title", target.suptitle)


def _clearance(axes: Node, place: str) -> tuple[float, float]:
    """How far a legend outside the axes moves, in points, to pass the numbers and the label on that side."""

    def height(role: str) -> float:
        if not (label := axes.attached.get(role)):
            return 0
        return 1.4 * effective(label, "fontsize") * len("\n".join(lines_of(label["string"])).splitlines())

    if place.endswith("west"):
        return -3.5 * axes["fontsize"] - height("ylabel"), 0
    if place == "south":
        return 0, -1.5 * axes["fontsize"] - height("xlabel")
    return 0, height("title") if place == "north" else 0


def _draw_legend(legend: Node, frame: Any, samples: dict[Node, Any]) -> None:
    entries = {node: label for node, label in legend_entries(legend).items() if label and samples.get(node)}
    if not entries:
        return
    place = legend["location"].removesuffix("outside")
    corner, anchor = (INSIDE[place], None) if place == legend["location"] else OUTSIDE[place]
    across, up = _clearance(legend.parent, place)
    beside = offset_copy(frame.transAxes, frame.figure, across / 72, up / 72)  # in inches, which suit any resolution
    drawn = frame.legend(
        [samples[node] for node in entries],
        [""] * len(entries),
        loc=corner,
        bbox_to_anchor=anchor,
        bbox_transform=beside if anchor else None,
        ncols=len(entries) if legend["orientation"] == "horizontal" else int(legend["numcolumns"]),
        prop=font_of(legend),
        markerfirst=legend["textposition"] == "right",
        frameon=legend.is_on("box"),
        fancybox=False,
        framealpha=None if legend["color"] == "none" else 1,
        facecolor=legend["color"],
        edgecolor=legend["edgecolor"],
        labelcolor=legend["textcolor"],
    )
    # Some versions of Matplotlib drop an entry whose label starts with an underscore, so the labels come afterwards.
    for text, label in zip(drawn.get_texts(), entries.values()):
        text.set_text(translate(label, legend["interpreter"]))
    drawn.get_frame().set(linewidth=0.75, fill=legend["color"] != "none")
    drawn.set_in_layout(anchor is not None)
    write_label(legend, "title", lambda string, **_: drawn.set_title(string, font_of(legend) | {"weight": "bold"}))


def _draw_colorbar(colorbar: Node, painter: Painter) -> None:
    side = SIDES[colorbar["location"].removesuffix("outside")]
    scale = ScalarMappable(Normalize(*painter.color_limits), ListedColormap(painter.colormap.clip(0, 1)))
    room = {"pad": 0.1} if painter.dimensions == 3 else {}
    frame = painter.target.figure.colorbar(scale, ax=painter.target, location=side, **room).ax
    name = "y" if side in ("left", "right") else "x"
    # Programs give `ytick` or `ticks` to a colorbar that lies on its side, too.
    set_ticks(colorbar, "x" if colorbar["xtick"] is not None else "y", getattr(frame, name + "axis"))
    getattr(frame, f"set_{name}lim")(effective(colorbar, name + "lim"))
    for role in ("title", "xlabel", "ylabel"):
        write_label(colorbar, role, getattr(frame, f"set_{role}"))
