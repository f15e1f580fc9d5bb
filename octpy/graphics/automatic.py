"""The properties that follow from the data until they are set: limits, ticks, the colormap, a subplot's place."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from octpy.graphics.colors import resampled
from octpy.graphics.nodes import GridCell, Node
from octpy.graphics.shapes import coordinates, points
from octpy.graphics.ticks import tick_labels, tick_spacing, ticks, widened
from octpy.values import Array

PLOT_AREA = (0.13, 0.11, 0.775, 0.815)
OPEN = (-math.inf, math.inf)
POLAR_MARGIN = 1.2  # room for the angles around the outer ring


def effective(node: Node, name: str) -> Any:
    """A property's value, whether it was set or is automatic."""
    value = node[name]
    if name in ("xlim", "ylim", "zlim", "clim"):
        return _limits(node, name[0], value or OPEN)
    return _automatic(node, name) if value is None else value


def _automatic(node: Node, name: str) -> Any:
    axis = name[0]
    match name:
        case "xtick" | "ytick" | "ztick":
            low, high = effective(node, axis + "lim")
            return ticks(low, high, node[axis + "scale"] == "log").reshape(1, -1)
        case "xticklabel" | "yticklabel" | "zticklabel":
            return tick_labels(effective(node, axis + "tick").ravel(), node[axis + "scale"] == "log")
        case "rtick":
            return _rings(node)
        case "colormap":
            return resampled("viridis") if node.kind == "figure" else effective(node.parent, name)
        case "fontsize":
            size = node.parent["fontsize"] if node.parent.has(name) else 12.0
            is_label = node in node.parent.attached.values()
            return size * 11 / 10 if is_label else size
        case "position":
            return cell_position(node.cell())
        case "dataaspectratio":
            spans = [high - low for low, high in (effective(node, each + "lim") for each in "xyz")]
            return tuple(span / min(spans) for span in spans)
        case "plotboxaspectratio":
            return 1.0, 1.0, 1.0
        case "paperposition":
            return 1.0, 3.0, 6.0, 4.5


def cell_position(cell: GridCell) -> tuple[float, ...]:
    """Left, bottom, width and height of a subplot. The gaps are fitted to Octave's."""
    x, y, width, height = PLOT_AREA
    gap_x = 0.2 / cell.columns + 0.0214 if cell.columns > 1 else 0
    gap_y = 0.2 / cell.rows + 0.0286 if cell.rows > 1 else 0
    step_x, step_y = (width + gap_x) / cell.columns, (height + gap_y) / cell.rows
    return (
        x + cell.left * step_x,
        y + (cell.rows - cell.bottom) * step_y,
        (cell.right - cell.left) * step_x - gap_x,
        (cell.bottom - cell.top) * step_y - gap_y,
    )


def _rings(axes: Node) -> Array:
    """The radii of a polar grid that takes in every line."""
    lines = (points(child) for child in axes.visible_children() if child.kind == "line")
    _, largest = _span(np.hypot(line[:, 0], line[:, 1]) for line in lines) or (0, 0)
    largest = largest or 1.0
    step = tick_spacing(0, largest)
    return step * np.arange(np.ceil(largest / step - 1e-9) + 1)[None]


def _span(arrays: Iterable[Array]) -> tuple[float, float] | None:
    """The least and the greatest finite number."""
    finite = (array[np.isfinite(array)] for array in arrays)
    usable = [array for array in finite if array.size]
    return (float(min(map(np.min, usable))), float(max(map(np.max, usable)))) if usable else None


def color_data(node: Node) -> Array:
    """The numbers that an object shows through the colormap, between the colour limits."""
    if node.kind == "contour":
        return node["levellist"]
    if not node.has("cdata") or node["cdatamapping"] == "direct":
        return np.empty(0)
    data = node["facevertexcdata"] if node.kind == "patch" and node["facevertexcdata"].size else node["cdata"]
    return np.empty(0) if is_true_color(node, data) else data


def is_true_color(node: Node, data: Array) -> bool:
    if node.kind == "scatter" or (node.kind == "patch" and data is node["facevertexcdata"]):
        return data.shape[-1] == 3
    return data.ndim == 3 and data.shape[2] == 3


def _limits(axes: Node, axis: str, given: tuple[float, float]) -> tuple[float, float]:
    """The limits given, where an infinite one follows the data."""
    low, high = given
    if math.isfinite(low) and math.isfinite(high):
        return given
    data_low, data_high = _data_limits(axes, axis)
    if math.isfinite(low):
        return low, data_high if data_high > low else low + 1
    if math.isfinite(high):
        return data_low if data_low < high else high - 1, high
    return data_low, data_high


def _data_limits(axes: Node, axis: str) -> tuple[float, float]:
    if axes.kind == "colorbar":
        return effective(axes.parent, "clim")
    if axis == "c":
        low, high = _span(map(color_data, axes.visible_children())) or (0.0, 1.0)
        return (low - 1, high + 1) if low == high else (low, high)
    if "polar" in axes.values and axis != "z":
        radius = POLAR_MARGIN * (float(effective(axes, "rtick").max(initial=0)) or 1.0)
        return -radius, radius
    sharing = axes.values.get("links", {}).get(axis + "lim", [axes])
    data = [coordinates(child, "xyz".index(axis)) for each in sharing for child in each.visible_children()]
    is_log = axes[axis + "scale"] == "log"
    if is_log:  # it shows negative numbers only if there are no others
        span = _span(array[array > 0] for array in data) or _span(array[array < 0] for array in data)
    else:
        span = _span(data)
    if not span:
        return (0.1, 1.0) if is_log else (0.0, 1.0)
    is_tight = axes[axis + "lim"] or any(each[axis + "limitmethod"] == "tight" for each in sharing)
    return widened(*span, "tight" if is_tight else sharing[0][axis + "limitmethod"], is_log)
