"""The geometry of what is drawn: every series comes down to a broken line or to polygons."""

from __future__ import annotations

import numpy as np

from octpy.graphics.nodes import Node
from octpy.values import Array

CURVES = ("line", "stair", "stem", "errorbar", "quiver")
POLYGONS = ("patch", "bar", "area", "rectangle")


def _columns(node: Node, *names: str) -> Array:
    """Data properties side by side, an empty one as zeros. They may differ in length between two calls of `set`."""
    rows = [node[name].ravel(order="F") if node.has(name) else np.empty(0) for name in names]
    length = min((len(row) for row in rows if len(row)), default=0)
    return np.stack([row[:length] if len(row) else np.zeros(length) for row in rows], axis=1)


def points(node: Node) -> Array:
    """The data points, as rows of x, y and z."""
    return _columns(node, "xdata", "ydata", "zdata")


def strokes(*ends: Array) -> Array:
    """One broken line that joins the k-th rows of all these arrays, for each k."""
    return np.stack([*ends, np.full_like(ends[0], np.nan)], axis=1).reshape(-1, 3)


def _extent(rows: Array) -> Array:
    return np.fmax.reduce(rows) - np.fmin.reduce(rows)


def steps(x: Array, y: Array) -> tuple[Array, Array]:
    return x.repeat(2, axis=0)[1:], y.repeat(2, axis=0)[:-1]


def outline(node: Node) -> Array:
    """The line of a curve, as rows of x, y and z with NaN where the pen is lifted."""
    tips = points(node)
    if node.kind == "stair":
        return np.hstack(steps(tips[:, :1], tips[:, 1:]))
    if node.kind == "stem":
        feet = tips.copy()
        feet[:, 2 if node["zdata"].size else 1] = node["basevalue"]
        return strokes(feet, tips)
    return _arrows(node) if node.kind == "quiver" else tips


def _arrows(node: Node) -> Array:
    data = _columns(node, "xdata", "ydata", "zdata", "udata", "vdata", "wdata")
    tails, arrows = data[:, :3], data[:, 3:]
    longest = np.nanmax(np.linalg.norm(arrows, axis=1), initial=0)
    if node.is_on("autoscale") and len(data) > 1 and longest:
        spacing = np.linalg.norm(_extent(tails)) / np.sqrt(2 * len(data))
        arrows = arrows * (node["autoscalefactor"] * spacing / longest if spacing else 1)
    heads = tails + arrows
    if not node.is_on("showarrowhead"):
        return strokes(tails, heads)
    back, aside = arrows * node["maxheadsize"], np.cross(arrows, [0, 0, node["maxheadsize"] / 3])
    return np.vstack([strokes(tails, heads), strokes(heads - back + aside, heads, heads - back - aside)])


def whiskers(node: Node) -> Array:
    """The bars of an `errorbar` series, each with a cap at both ends."""
    data = _columns(node, "xdata", "ydata", "zdata", "xldata", "xudata", "ldata", "udata")
    centres, parts = data[:, :3], [np.empty((0, 3))]
    for axis, name, errors in (0, "xldata", data[:, 3:5]), (1, "ldata", data[:, 5:7]):
        if node[name].size and len(data):
            along, across = np.eye(3)[axis], np.eye(3)[1 - axis]
            low, high = centres - errors[:, :1] * along, centres + errors[:, 1:] * along
            if node.parent["yx"[axis] + "scale"] == "log":
                cap = across * centres / 20
            else:
                cap = across * _extent(centres)[1 - axis] / 100
            parts += [strokes(low, high), strokes(low - cap, low + cap), strokes(high - cap, high + cap)]
    return np.vstack(parts)


def bar_corners(x: Array, low: Array, high: Array, width: float | Array) -> tuple[Array, Array]:
    """The x and y of four corners, with one column for each bar."""
    left, right = x - width / 2, x + width / 2
    return np.array([left, left, right, right]), np.array([low, high, high, low])


def polygons(node: Node) -> Array:
    """Coordinates indexed by polygon, corner and axis."""
    if node.kind == "patch":
        return _patch(node)
    if node.kind == "rectangle":
        x, y = _rounded_box(node)
    else:
        x, y, _ = points(node).T
        if "below" in node.values:  # a stacked series stands on those before it
            low = np.resize(node.values["below"], len(y))
            high = low + y
        else:
            low, high = np.full(len(y), node["basevalue"]), y
        if node.kind == "area":
            x, y = np.r_[x, x[::-1]], np.r_[high, low[::-1]]
        else:
            x, y = bar_corners(x + node.values["shift"], low, high, node.values["room"] * node["barwidth"])
            x, y = (y, x) if node.is_on("horizontal") else (x, y)
    return np.stack(np.atleast_2d(x.T, y.T, np.zeros_like(x.T)), axis=-1)


def _patch(node: Node) -> Array:
    if node["vertices"].size and node["faces"].size:
        vertices = np.pad(node["vertices"], ((0, 0), (0, 1)))[:, :3]
        return vertices[face_corners(node).clip(0, len(vertices) - 1)]
    x, y, z = (data.reshape(-1, 1) if len(data) == 1 else data for data in (node[f"{axis}data"] for axis in "xyz"))
    if x.shape != y.shape or not x.size:
        return np.empty((0, 1, 3))
    return np.stack([x.T, y.T, z.T if z.shape == x.shape else np.zeros_like(x.T)], axis=-1)


def face_corners(node: Node) -> Array:
    """Each face's vertices, counted from 0. A face with fewer corners ends in NaN, which becomes its first again."""
    faces = node["faces"]
    return np.nan_to_num(np.where(np.isnan(faces), faces[:, :1], faces)).astype(int) - 1


def _rounded_box(node: Node) -> tuple[Array, Array]:
    left, bottom, width, height = node["position"]
    curvature = node["curvature"].ravel().clip(0, 1)
    if len(curvature) == 2:
        radius_x, radius_y = curvature * (width, height) / 2
    else:
        radius_x = radius_y = curvature[0] * min(width, height) / 2 if curvature.size else 0
    # A quarter of an ellipse at each corner, from the upper right one round to the lower right.
    angles = (np.arange(4)[:, None] + np.linspace(0, 1, 16)) * np.pi / 2
    x = left + radius_x + np.array([[1], [0], [0], [1]]) * (width - 2 * radius_x) + radius_x * np.cos(angles)
    y = bottom + radius_y + np.array([[1], [1], [0], [0]]) * (height - 2 * radius_y) + radius_y * np.sin(angles)
    return x.ravel(), y.ravel()


def full_grid(x: Array, y: Array, z: Array) -> tuple[Array, Array, Array]:
    """The coordinates of a surface or contour plot as three matrices, where x and y may be vectors."""
    if x.shape != z.shape:
        x = np.broadcast_to(x.ravel() if x.size == z.shape[1] else np.arange(1.0, z.shape[1] + 1), z.shape)
    if y.shape != z.shape:
        y = np.broadcast_to(y.ravel() if y.size == z.shape[0] else np.arange(1.0, z.shape[0] + 1), z.shape[::-1]).T
    return x, y, z


def grid_of(node: Node) -> tuple[Array, Array, Array]:
    return full_grid(node["xdata"], node["ydata"], node["zdata"])


def image_edges(node: Node) -> tuple[float, ...]:
    """Where the first and last column begin and end, then the rows. The data gives the centres of pixels."""
    edges: list[float] = []
    for centres, length in zip((node["xdata"], node["ydata"]), node["cdata"].shape[1::-1]):
        first = centres.item(0) if centres.size else 1.0
        last = centres.item(-1) if centres.size > 1 else first + length - 1
        half = (last - first) / (length - 1) / 2 if length > 1 and last != first else 0.5
        edges += first - half, last + half
    return tuple(edges)


def coordinates(node: Node, axis: int) -> Array:
    """What the limits of an axis must take in."""
    if node.kind == "line" and node["xdata"].size == node["ydata"].size and axis < 2:
        return node["xy"[axis] + "data"]
    if node.kind == "errorbar":
        return np.vstack([outline(node), whiskers(node)])[:, axis]
    if node.kind in CURVES:
        return outline(node)[:, axis]
    if node.kind in POLYGONS:
        return polygons(node)[..., axis]
    if node.kind == "scatter":
        return points(node)[:, axis]
    if node.kind == "contour" and axis == 2 and node["zlevelmode"] != "auto":
        return np.array([node["zlevel"]])
    if node.kind in ("surface", "contour"):
        return grid_of(node)[axis]
    if node.kind == "image" and node["cdata"].size:
        return np.array(image_edges(node)[2 * axis : 2 * axis + 2])
    if node.kind == "constantline" and node["interceptaxis"] == "xyz"[axis]:
        return np.array([node["value"]])
    return np.empty(0)
