"""A figure as a Matplotlib figure: its layout, and the frame, ticks, labels, legend and colorbar of its axes."""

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
from matplotlib.ticker import AutoMinorLocator, FixedLocator, FuncFormatter, Locator, NullFormatter

from octpy.graphics.access import legend_entries
from octpy.graphics.artists import Painter, font_of, text_of, width_of
from octpy.graphics.automatic import effective, tick_label, ticks
from octpy.graphics.nodes import Node
from octpy.graphics.tex import translate
from octpy.values import OctaveError, from_unicode

SCREEN_DPI = 96
PER_INCH = {"pixels": SCREEN_DPI, "inches": 1, "centimeters": 2.54, "points": 72}
MOST_PIXELS = 1e8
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
    "northwest": ("upper right", (-0.12, 1)),
    "southeast": ("lower left", (1, 0)),
    "southwest": ("lower right", (-0.12, 0)),
    "north": ("lower center", (0.5, 1.07)),
    "south": ("upper center", (0.5, -0.12)),
    "east": ("center left", (1, 0.5)),
    "west": ("center right", (-0.12, 0.5)),
    "best": ("upper left", (1, 1)),
}


def screen_size(figure: Node) -> tuple[float, float]:
    """Width and height in inches."""
    width, height = figure["position"][2:]
    if figure["units"] == "normalized" and max(width, height) <= 1:
        screen = figure.parent["screensize"]
        return width * screen[2] / SCREEN_DPI, height * screen[3] / SCREEN_DPI
    # Changing the units does not convert the default position, which is in pixels.
    scale = PER_INCH.get(figure["units"], SCREEN_DPI) if "position" in figure.values else SCREEN_DPI
    return max(width / scale, 0.5), max(height / scale, 0.5)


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
    if not size and (paper := figure["paperposition"]):
        size = paper[2] / PER_INCH[figure["paperunits"]], paper[3] / PER_INCH[figure["paperunits"]]
    size = size or screen_size(figure)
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


def draw_figure(figure: Node, target: Figure) -> None:
    target.set_facecolor(figure["color"])
    cells = {axes: axes.values.get("cell", (1, 1, 0, 1, 0, 1)) for axes in figure.children if not axes["position"]}
    rows, columns = (math.lcm(*(cell[k] for cell in cells.values())) for k in (0, 1))
    # Subplots make room for their labels, unless the program has placed axes itself.
    is_free = len(cells) == len(figure.children) and rows * columns <= 64
    target.set_layout_engine(ConstrainedLayoutEngine(w_pad=0.11, h_pad=0.08, compress=True) if is_free else "none")
    grid = target.add_gridspec(rows, columns) if is_free else None
    painted = {}
    for axes in sorted(figure.children, key=lambda axes: axes["tag"] == "scribeoverlay"):  # annotations on top
        options: dict[str, Any] = {"projection": "3d", "computed_zorder": False} if _is_3d(axes) else {}
        if grid:
            own_rows, own_columns, top, bottom, left, right = cells[axes]
            tall, wide = rows // own_rows, columns // own_columns
            frame = target.add_subplot(grid[top * tall : bottom * tall, left * wide : right * wide], **options)
        else:
            frame = target.add_axes(effective(axes, "position"), **options)
        painted[axes] = Painter(axes, frame)
    samples: dict[Node, Any] = {}
    for axes, painter in painted.items():
        _scale_axes(axes, painter.target)
        samples |= {child: painter.draw(child) for child in axes.visible_children()}
        _dress_axes(axes, painter.target)
    for axes, painter in painted.items():
        if (legend := axes.attached.get("legend")) and legend.is_on("visible"):
            _draw_legend(legend, painted.get(axes.values.get("twin", axes), painter).target, samples)
        if (colorbar := axes.attached.get("colorbar")) and colorbar.is_on("visible"):
            _draw_colorbar(colorbar, painter)
    _write_label(figure, "title", target.suptitle)


def _is_3d(axes: Node) -> bool:
    return axes["view"] != (0, 90)


def _axis_names(frame: Any) -> str:
    return "xyz" if frame.name == "3d" else "xy"


class OctaveTicks(Locator):
    """Octave's choice of ticks, which follows a zoom and is thinned where labels would touch."""

    def __call__(self) -> Any:
        axis: Any = self.axis
        low, high = sorted(axis.get_view_interval())
        places = ticks(low, high, axis.get_scale() == "log")
        room = max(axis.get_tick_space(), 2) + 1
        step = max(math.ceil(len(places) / room), 1)
        zero = np.flatnonzero(places == 0)
        return places[(zero[0] % step if zero.size else 0) :: step]


def _scale_axes(axes: Node, frame: Any) -> None:
    for name in _axis_names(frame):
        low, high = effective(axes, name + "lim")
        if axes[name + "scale"] == "log":
            getattr(frame, f"set_{name}scale")("log", nonpositive="mask")
            low = low if low > 0 else min(high / 1000, 1)
        getattr(frame, f"set_{name}lim")((high, low) if axes[name + "dir"] == "reverse" else (low, high))


def _set_ticks(node: Node, name: str, axis: Any) -> None:
    is_log, labels = node[name + "scale"] == "log", node[name + "ticklabel"]
    interpreter = node["ticklabelinterpreter"]
    if node[name + "tick"] is None and labels is None:
        axis.set_major_locator(OctaveTicks())
    else:
        axis.set_major_locator(FixedLocator(effective(node, name + "tick").ravel()))
    if labels is None:
        axis.set_major_formatter(FuncFormatter(lambda tick, _: translate(tick_label(tick, is_log))))
    else:
        texts = [translate(label, interpreter) for label in labels] or [""]
        axis.set_major_formatter(FuncFormatter(lambda _, k: texts[(k or 0) % len(texts)]))
    if not is_log and (node.is_on(name + "minortick") or node.is_on(name + "minorgrid")):
        axis.set_minor_locator(AutoMinorLocator())
    axis.set_minor_formatter(NullFormatter())
    axis.set_tick_params(labelsize=node["fontsize"], labelrotation=node[name + "ticklabelrotation"])
    axis.set_tick_params(colors=node[name + "color"], labelfontfamily=font_of(node)["family"])


def _write_label(owner: Node, role: str, write: Any, **extra: Any) -> None:
    if (label := owner.attached.get(role)) and label.is_on("visible"):
        string, style = text_of(label)
        write(string, wrap=role == "title" and "$" not in string, **style | extra)


def _dress_axes(axes: Node, frame: Any) -> None:
    frame.set_facecolor(axes["color"])
    _write_label(axes, "title", frame.set_title)
    for name in _axis_names(frame):
        axis, label = getattr(frame, name + "axis"), axes.attached.get(name + "label")
        _set_ticks(axes, name, axis)
        turned = {"rotation": label["rotation"]} if label and frame.name != "3d" else {}
        _write_label(axes, name + "label", getattr(frame, f"set_{name}label"), **turned)
    (_dress_box if frame.name == "3d" else _dress_plane)(axes, frame)
    if not axes.is_on("visible"):
        frame.set_axis_off()


def _dress_plane(axes: Node, frame: Any) -> None:
    frame.set_axisbelow(axes["layer"] == "bottom")
    grid = {"color": axes["gridcolor"], "alpha": axes["gridalpha"], "linewidth": 0.75}
    for name, sides in (("x", ("bottom", "top")), ("y", ("left", "right"))):
        axis, location = getattr(frame, name + "axis"), axes[name + "axislocation"]
        own, other = sides[::-1] if location == sides[1] else sides
        has_box = axes.is_on("box") and location != "origin"
        axis.set_label_position(own)
        shown = {own: True, other: has_box, f"label{own}": True, f"label{other}": False}
        axis.set_tick_params("both", direction=axes["tickdir"].replace("both", "inout"), **shown)
        for side in sides:
            frame.spines[side].set(visible=shown[side], color=axes[name + "color"], linewidth=width_of(axes))
        if location == "origin":
            frame.spines[own].set_position("zero")
        if axes.is_on(name + "grid"):
            axis.grid(True, linestyle=axes["gridlinestyle"], **grid)
        if axes.is_on(name + "minorgrid") or (axes.is_on(name + "grid") and axes[name + "scale"] == "log"):
            axis.grid(True, "minor", linestyle=":", **grid | {"alpha": 0.25})
    if ratio := axes["dataaspectratio"]:
        frame.set_aspect(ratio[0] / ratio[1])
    elif ratio := axes["plotboxaspectratio"]:
        frame.set_box_aspect(ratio[1] / ratio[0])


def _dress_box(axes: Node, frame: Any) -> None:
    azimuth, elevation = axes["view"]
    frame.view_init(elevation, azimuth - 90)
    frame.set_proj_type("ortho" if axes["projection"] == "orthographic" else "persp")
    frame.grid(any(axes.is_on(name + "grid") for name in "xyz"))
    for name in "xyz":
        getattr(frame, name + "axis").set_pane_color((1, 1, 1, 0))
    shape = axes["plotboxaspectratio"] or (4, 4, 3)
    if ratio := axes["dataaspectratio"]:
        shape = [np.ptp(effective(axes, name + "lim")) / unit for name, unit in zip("xyz", ratio)]
    frame.set_box_aspect(shape, zoom=0.92)


def _draw_legend(legend: Node, frame: Any, samples: dict[Node, Any]) -> None:
    entries = {node: label for node, label in legend_entries(legend).items() if label and samples.get(node)}
    if not entries:
        return
    place = legend["location"].removesuffix("outside")
    corner, anchor = (INSIDE[place], None) if place == legend["location"] else OUTSIDE[place]
    drawn = frame.legend(
        [samples[node] for node in entries],
        [translate(label, legend["interpreter"]) for label in entries.values()],
        loc=corner,
        bbox_to_anchor=anchor,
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
    drawn.get_frame().set(linewidth=0.75, fill=legend["color"] != "none")
    drawn.set_in_layout(anchor is not None)
    _write_label(legend, "title", lambda string, **_: drawn.set_title(string, font_of(legend) | {"weight": "bold"}))


def _draw_colorbar(colorbar: Node, painter: Painter) -> None:
    side = SIDES[colorbar["location"].removesuffix("outside")]
    scale = ScalarMappable(Normalize(*painter.color_limits), ListedColormap(painter.colormap.clip(0, 1)))
    room = {"pad": 0.1} if painter.dimensions == 3 else {}
    frame = painter.target.figure.colorbar(scale, ax=painter.target, location=side, **room).ax
    name = "y" if side in ("left", "right") else "x"
    # Programs give `ytick` or `ticks` to a colorbar that lies on its side, too.
    _set_ticks(colorbar, "x" if colorbar["xtick"] is not None else "y", getattr(frame, name + "axis"))
    getattr(frame, f"set_{name}lim")(effective(colorbar, name + "lim"))
    for role in ("title", "xlabel", "ylabel"):
        _write_label(colorbar, role, getattr(frame, f"set_{role}"))
