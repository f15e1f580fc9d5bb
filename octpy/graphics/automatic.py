"""The properties that follow from the data until they are set: limits, ticks, the colormap, a subplot's place."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from octpy.graphics.colors import resampled
from octpy.graphics.nodes import Node
from octpy.graphics.shapes import coordinates
from octpy.values import Array

PLOT_AREA = (0.13, 0.11, 0.775, 0.815)
SLACK = 1e-10  # of a tick's spacing: 0.3 is a multiple of 0.1


def effective(node: Node, name: str) -> Any:
    """A property's value, whether it was set or is automatic."""
    if (value := node[name]) is not None and not (name.endswith("lim") and math.inf in map(abs, value)):
        return value
    if name.endswith("lim"):
        return _limits(node, name[0], value or (-math.inf, math.inf))
    if name.endswith("tick"):
        low, high = effective(node, name[0] + "lim")
        return ticks(low, high, node[name[0] + "scale"] == "log").reshape(1, -1)
    if name.endswith("ticklabel"):
        is_log = node[name[0] + "scale"] == "log"
        return [tick_label(tick, is_log) for tick in effective(node, name[:5]).ravel().tolist()]
    if name == "colormap":
        return resampled("viridis") if node.kind == "figure" else effective(node.parent, name)
    if name == "fontsize":
        is_label = node in node.parent.attached.values()
        return (node.parent["fontsize"] if node.parent.has(name) else 12.0) * (11 if is_label else 10) / 10
    if name == "position":
        return cell_position(*node.values.get("cell", (1, 1, 0, 1, 0, 1)))
    if name == "dataaspectratio":
        spans = [high - low for low, high in (effective(node, axis + "lim") for axis in "xyz")]
        return tuple(span / min(spans) for span in spans)
    return (1.0, 1.0, 1.0) if name == "plotboxaspectratio" else (1.0, 3.0, 6.0, 4.5)


def cell_position(rows: int, columns: int, top: int, bottom: int, left: int, right: int) -> tuple[float, ...]:
    """Left, bottom, width and height of the rows and columns that a subplot spans."""
    x, y, width, height = PLOT_AREA
    gap_x, gap_y = (0.2 / columns + 0.0214) * (columns > 1), (0.2 / rows + 0.0286) * (rows > 1)
    step_x, step_y = (width + gap_x) / columns, (height + gap_y) / rows
    return (
        x + left * step_x,
        y + (rows - bottom) * step_y,
        (right - left) * step_x - gap_x,
        (bottom - top) * step_y - gap_y,
    )


def tick_spacing(low: float, high: float) -> float:
    """1, 2 or 5 times a power of ten, whichever gives closest to five intervals."""
    wanted = max(high / 5 - low / 5, 1e-300)
    unit = 10.0 ** math.floor(math.log10(wanted))
    return unit * next(
        step for step, bound in ((1, 2), (2, 10), (5, 50), (10, math.inf)) if (wanted / unit) ** 2 < bound
    )


def ticks(low: float, high: float, is_log: bool = False) -> Array:
    if is_log and low > 0:
        first, last = math.ceil(math.log10(low) - SLACK), math.floor(math.log10(high) + SLACK)
        if last > first:
            return 10.0 ** np.arange(first, last + 1)
    step = tick_spacing(low, high)
    return (np.arange(math.floor(high / step + SLACK) - (first := math.ceil(low / step - SLACK)) + 1.0) + first) * step


def tick_label(tick: float, is_log: bool = False) -> str:
    if is_log and tick > 0 and abs((power := math.log10(tick)) - round(power)) < SLACK:
        return f"10^{{{round(power)}}}"
    return f"{tick + 0.0:.10g}" if 1e-4 <= abs(tick) < 1e6 else f"{tick + 0.0:g}"


def _span(arrays: Iterable[Array], only_positive: bool = False) -> tuple[float, float] | None:
    usable = [array[np.isfinite(array) & (array > 0 if only_positive else True)] for array in arrays]
    usable = [array for array in usable if array.size]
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
    """The limits where one or both are left open, as infinities."""
    if axes.kind == "colorbar":
        return effective(axes.parent, "clim")
    if axis == "c":
        low, high = _span(map(color_data, axes.visible_children())) or (0.0, 1.0)
        low, high = (low - 1, high + 1) if low == high else (low, high)
    else:
        is_log = axes[axis + "scale"] == "log"
        span = _span((coordinates(child, "xyz".index(axis)) for child in axes.visible_children()), is_log)
        method = "tight" if axes[axis + "lim"] else axes[axis + "limitmethod"]
        low, high = _widened(*span, method, is_log) if span else (0.1 if is_log else 0.0, 1.0)
    low, high = low if math.isinf(given[0]) else given[0], high if math.isinf(given[1]) else given[1]
    if low < high:
        return low, high
    return (high - 1, high) if math.isinf(given[0]) else (low, low + 1)


def _widened(low: float, high: float, method: str, is_log: bool) -> tuple[float, float]:
    if high - low <= 1e-12 * abs(high):
        low, high = (low - abs(low) / 10, high + abs(high) / 10) if high else (-1.0, 1.0)
    if method == "tight":
        return low, high
    if is_log:
        return 10.0 ** math.floor(math.log10(low) + SLACK), 10.0 ** min(math.ceil(math.log10(high) - SLACK), 308)
    if method == "padded":
        return low - 0.07 * (high - low), high + 0.07 * (high - low)
    for _ in range(2):  # widening may change the spacing
        step = tick_spacing(low, high)
        low, high = math.floor(low / step + SLACK) * step, math.ceil(high / step - SLACK) * step
    return low, high
