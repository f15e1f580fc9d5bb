"""The frame of axes in Matplotlib: scales, ticks, grid, labels and the direction of view."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from matplotlib.ticker import AutoMinorLocator, FixedLocator, Formatter, FuncFormatter, Locator, NullFormatter

from octpy.graphics.artists import font_of, text_of, width_of
from octpy.graphics.automatic import effective
from octpy.graphics.nodes import Node
from octpy.graphics.tex import translate
from octpy.graphics.ticks import tick_labels, ticks

NEGATIVE_LOG = (lambda x: -np.log10(-x), lambda x: -(10.0**-x))
RING_LABEL_ANGLE = 1.35


class _Ticks(Locator):
    """Octave's choice of ticks, which follows a zoom and is thinned where labels would touch."""

    def __call__(self) -> Any:
        axis: Any = self.axis
        low, high = sorted(axis.get_view_interval())
        places = ticks(low, high, axis.get_scale() != "linear")
        room = max(axis.get_tick_space(), 2) + 1
        step = max(math.ceil(len(places) / room), 1)
        zero = np.flatnonzero(places == 0)
        return places[(zero[0] % step if zero.size else 0) :: step]


class _Numbers(Formatter):
    def __call__(self, x: float, pos: int | None = None) -> str:
        return f"{x:g}"  # for the place of the mouse

    def format_ticks(self, values: Any) -> list[str]:
        axis: Any = self.axis
        return [translate(label) for label in tick_labels(values, axis.get_scale() != "linear")]


def _axis_names(frame: Any) -> str:
    return "xyz" if frame.name == "3d" else "xy"


def scale_axes(axes: Node, frame: Any) -> None:
    for name in _axis_names(frame):
        low, high = effective(axes, name + "lim")
        if axes[name + "scale"] == "log" and high < 0:
            getattr(frame, f"set_{name}scale")("function", functions=NEGATIVE_LOG)
        elif axes[name + "scale"] == "log":
            getattr(frame, f"set_{name}scale")("log", nonpositive="mask")
            low = low if low > 0 else min(high / 1000, 1)
        getattr(frame, f"set_{name}lim")((high, low) if axes[name + "dir"] == "reverse" else (low, high))


def set_ticks(node: Node, name: str, axis: Any) -> None:
    is_log, labels = node[name + "scale"] == "log", node[name + "ticklabel"]
    interpreter = node["ticklabelinterpreter"]
    if node[name + "tick"] is None and labels is None:
        axis.set_major_locator(_Ticks())
    else:
        axis.set_major_locator(FixedLocator(effective(node, name + "tick").ravel()))
    if labels is None:
        axis.set_major_formatter(_Numbers())
    else:
        texts = [translate(label, interpreter) for label in labels] or [""]
        axis.set_major_formatter(FuncFormatter(lambda _, k: texts[(k or 0) % len(texts)]))
    if not is_log and (node.is_on(name + "minortick") or node.is_on(name + "minorgrid")):
        axis.set_minor_locator(AutoMinorLocator())
    axis.set_minor_formatter(NullFormatter())
    axis.set_tick_params(labelsize=node["fontsize"], labelrotation=node[name + "ticklabelrotation"])
    axis.set_tick_params(colors=node[name + "color"], labelfontfamily=font_of(node)["family"])


def write_label(owner: Node, role: str, write: Any, **extra: Any) -> None:
    if (label := owner.attached.get(role)) and label.is_on("visible"):
        string, style = text_of(label)
        write(string, wrap=role == "title" and "$" not in string, **style | extra)


def dress_axes(axes: Node, frame: Any) -> None:
    frame.set_facecolor(axes["color"])
    write_label(axes, "title", frame.set_title)
    for name in _axis_names(frame):
        axis, label = getattr(frame, name + "axis"), axes.attached.get(name + "label")
        set_ticks(axes, name, axis)
        turned = {"rotation": label["rotation"]} if label and frame.name != "3d" else {}
        write_label(axes, name + "label", getattr(frame, f"set_{name}label"), **turned)
    if frame.name == "3d":
        _dress_box(axes, frame)
    else:
        _dress_plane(axes, frame)
        if "polar" in axes.values:
            _draw_polar_grid(axes, frame)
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


def _draw_polar_grid(axes: Node, frame: Any) -> None:
    radii, degrees = effective(axes, "rtick").ravel(), axes["ttick"].ravel()
    radii = radii[radii > 0]
    rim, circle = radii.max(initial=0), np.exp(2j * np.pi * np.linspace(0, 1, 121))
    spokes = rim * np.exp(1j * np.radians(degrees))
    for line in (*np.outer(radii, circle), *np.outer(spokes, (0, 1))):
        frame.plot(line.real, line.imag, color="0.8", linewidth=0.75, zorder=0)
    for places, values in (1.1 * spokes, degrees), (radii * np.exp(1j * RING_LABEL_ANGLE), radii):
        for place, label in zip(places, tick_labels(values)):
            frame.text(place.real, place.imag, label, ha="center", va="center", in_layout=False, **font_of(axes))


def _dress_box(axes: Node, frame: Any) -> None:
    azimuth, elevation = axes["view"]
    frame.view_init(elevation, azimuth - 90)
    frame.set_proj_type("ortho" if axes["projection"] == "orthographic" else "persp")
    frame.grid(any(axes.is_on(name + "grid") for name in "xyz"))
    for name in "xyz":
        getattr(frame, name + "axis").set_pane_color((1, 1, 1, 0))
    if elevation == 0 and azimuth % 90 == 0:  # the labels of an axis that is seen end on would pile up
        (frame.xaxis if azimuth % 180 else frame.yaxis).set_ticks([])
    elif abs(elevation) == 90:
        frame.zaxis.set_ticks([])
    shape = axes["plotboxaspectratio"] or (4, 4, 3)
    if ratio := axes["dataaspectratio"]:
        shape = [np.ptp(effective(axes, name + "lim")) / unit for name, unit in zip("xyz", ratio)]
    frame.set_box_aspect(shape, zoom=0.92)
