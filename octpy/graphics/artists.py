"""Each kind of object in axes, as Matplotlib artists. A drawing function returns what stands for it in a legend."""

from __future__ import annotations

from functools import cache, cached_property
from typing import Any

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba_array
from matplotlib.font_manager import fontManager
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.transforms import Bbox, TransformedBbox
from mpl_toolkits.mplot3d.art3d import Poly3DCollection

from octpy.graphics import shapes
from octpy.graphics.automatic import effective, is_true_color
from octpy.graphics.colors import intensities, looked_up
from octpy.graphics.contours import traceable
from octpy.graphics.nodes import Node
from octpy.graphics.properties import lines_of
from octpy.graphics.tex import translate
from octpy.values import Array

MARKERS = {"square": "s", "d": "D", "diamond": "D", "*": (8, 2, 0), "p": "*", "pentagram": "*"}
MARKERS |= {"h": (6, 1, 0), "hexagram": (6, 1, 0)}
STROKE_ONLY = ("+", "x", "*", "|", "_")
ALIGNMENTS = {"middle": "center_baseline", "cap": "top"}
MARKER_OVERHANG = 5 / 72  # inches
WIDE_FONTS = ("Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Micro Hei", "Microsoft YaHei", "Arial Unicode MS")


def width_of(node: Node) -> float:
    """Octave draws no line thinner than a pixel."""
    return max(node["linewidth"], 0.75)


@cache
def _families(name: str) -> list[str]:
    installed = {font.lower(): font for font in fontManager.get_font_names()}
    return [installed[font.lower()] for font in (name, "DejaVu Sans", *WIDE_FONTS) if font.lower() in installed]


def font_of(node: Node) -> dict[str, Any]:
    return {
        "size": effective(node, "fontsize"),
        "weight": "bold" if node["fontweight"] in ("bold", "demi") else "normal",
        "style": node["fontangle"],
        "family": _families(node["fontname"]),
    }


def text_of(node: Node) -> tuple[str, dict[str, Any]]:
    """A text object's string and style."""
    style = {"color": node["color"], **font_of(node)}
    if node["backgroundcolor"] != "none" or node["edgecolor"] != "none":
        style["bbox"] = {"facecolor": node["backgroundcolor"], "edgecolor": node["edgecolor"], "pad": node["margin"]}
        style["bbox"] |= _stroke(node)
    return translate("\n".join(lines_of(node["string"])), node["interpreter"]), style


def _stroke(node: Node) -> dict[str, Any]:
    return {"linestyle": node["linestyle"], "linewidth": width_of(node)}


def _marks(node: Node, color: Any) -> dict[str, Any]:
    edge, face = (
        color if node[name] in ("auto", "flat") else node[name] for name in ("markeredgecolor", "markerfacecolor")
    )
    is_dot = node["marker"] == "."
    return {
        "marker": MARKERS.get(node["marker"], node["marker"]),
        "markersize": node["markersize"] * (2 / 3 if is_dot else 1),
        "markeredgewidth": 0.5 if is_dot else width_of(node),
        "markeredgecolor": edge,
        "markerfacecolor": edge if is_dot else face,
    }


def _corners(grid: Array) -> Array:
    """The four corners of each cell of a grid, with the cells along the first axis."""
    corners = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
    return corners.reshape(-1, *corners.shape[2:])


class Painter:
    """Draws the children of one axes object, each above those before it."""

    def __init__(self, axes: Node, target: Any) -> None:
        self.axes, self.target = axes, target
        self.dimensions = 3 if target.name == "3d" else 2
        self.layer = 1.0  # rises by steps too small to pass the frame, the text or the legend
        self._surfaces: dict[Any, tuple[dict[str, Any], list[tuple[Array, ...]]]] = {}

    @cached_property
    def colormap(self) -> Array:
        return effective(self.axes, "colormap")

    @cached_property
    def color_limits(self) -> tuple[float, float]:
        return effective(self.axes, "clim")

    @cached_property
    def limits(self) -> Array:
        """A row of lower and a row of upper limits, with a column for each axis."""
        return np.transpose([effective(self.axes, name + "lim") for name in "xyz"])

    def draw_children(self) -> dict[Node, Any]:
        samples = {child: self._draw(child) for child in self.axes.visible_children()}
        for style, parts in self._surfaces.values():
            corners, face, edge = map(np.concatenate, zip(*parts))
            collection = Poly3DCollection(corners, facecolors=face, edgecolors=edge, **style)
            self.target.add_collection(collection, autolim=False)
        return samples

    def _draw(self, node: Node) -> Any:
        self.layer += 1e-6
        if node.kind in shapes.CURVES:
            return self.curve(node)
        if node.kind in shapes.POLYGONS:
            return self.faces(node)
        return getattr(self, node.kind)(node)

    def colors(self, node: Node, data: Array) -> Array:
        """Colour data with a last axis of red, green, blue and opacity."""
        if is_true_color(node, data):
            rgb = np.nan_to_num(intensities(data)).clip(0, 1)
            return np.concatenate([rgb, np.ones_like(rgb[..., :1])], axis=-1)
        return looked_up(data, self.colormap, self.color_limits if node["cdatamapping"] == "scaled" else None)

    def _line(self, points: Array, **style: Any) -> Any:
        if self.dimensions == 3:
            return self.target.plot(*points.T, zorder=self.layer, **style)[0]
        return self.target.add_artist(Line2D(points[:, 0], points[:, 1], zorder=self.layer, **style))

    def _over_frame(self, markers: Any) -> Any:
        """A marker on the edge of the axes is drawn whole."""
        across, up = MARKER_OVERHANG * self.target.figure.dpi / self.target.bbox.size
        markers.set(clip_box=TransformedBbox(Bbox.unit().padded(across, up), self.target.transAxes), in_layout=False)
        return markers

    def _baseline(self, series: Node) -> None:
        line = series.attached.get("baseline")
        if self.dimensions == 3 or not series.is_on("showbaseline") or (line and not line.is_on("visible")):
            return
        style = _stroke(line) | {"color": line["color"]} if line else {"linewidth": 0.75, "color": "black"}
        is_upright = series.kind == "bar" and series.is_on("horizontal")
        (self.target.axvline if is_upright else self.target.axhline)(series["basevalue"], zorder=self.layer, **style)

    def curve(self, node: Node) -> Any:
        color = node["color"]
        stroke, marks = _stroke(node) | {"color": color}, _marks(node, color)
        if node["linestyle"] != "none":
            self._line(shapes.outline(node), **stroke)
        if node.kind == "errorbar":
            self._line(shapes.whiskers(node), **stroke | {"linestyle": "-"})
        if node.kind == "stem":
            self._baseline(node)
        if node["marker"] != "none":
            self._over_frame(self._line(shapes.points(node), linestyle="none", **marks))
        return Line2D([], [], **stroke, **marks)

    def constantline(self, node: Node) -> Any:
        is_upright, value = node["interceptaxis"] == "x", node["value"]
        target, style = self.target, {"color": node["color"], "zorder": self.layer}
        if node["label"] and self.dimensions == 2:
            label = translate(node["label"])
            if is_upright:
                frame = target.get_xaxis_transform()
                target.text(value, 0.98, label, transform=frame, ha="right", va="top", rotation=90, **style)
            else:
                frame = target.get_yaxis_transform()
                target.text(0.98, value, label, transform=frame, ha="right", va="bottom", **style)
        return (target.axvline if is_upright else target.axhline)(value, **style, **_stroke(node))

    def scatter(self, node: Node) -> Any:
        points = shapes.points(node)
        own = self.colors(node, node["cdata"]).reshape(-1, 4) if node["cdata"].size else to_rgba_array(node["color"])
        own, sizes = np.resize(own, (len(points), 4)), np.resize(node["sizedata"], len(points))
        shown = np.isfinite(points).all(axis=1) & (sizes > 0)
        points, sizes, marker = points[shown], sizes[shown], node["marker"]
        edge, face = self._paint(node, "markeredge", own[shown]), self._paint(node, "markerface", own[shown])
        if marker in STROKE_ONLY:
            style = {"c": face if node["markeredgecolor"] == "none" else edge}
        else:
            style = {
                "facecolors": edge if marker == "." and node["markerfacecolor"] == "none" else face,
                "edgecolors": edge,
            }
        extra = {"depthshade": False} if self.dimensions == 3 else {}
        markers = self.target.scatter(
            *points.T[: self.dimensions],
            s=sizes * (0.3 if marker == "." else 1),
            marker=MARKERS.get(marker, marker),
            linewidths=width_of(node),
            zorder=self.layer,
            **style | extra,
        )
        return self._over_frame(markers)

    def _paint(self, node: Node, part: str, mapped: Array) -> Array:
        """The colours of the faces or edges of several shapes, given those that their data asks for."""
        color = node[part + "color"]
        is_mapped = color in ("flat", "interp", "auto")
        colors = mapped.copy() if is_mapped else np.resize(to_rgba_array([color]), mapped.shape)
        colors[:, 3] *= node[part + "alpha"]
        return colors

    def _polygons(self, node: Node, corners: Array, mapped: Array) -> Any:
        face, edge = self._paint(node, "face", mapped), self._paint(node, "edge", mapped)
        if node["linestyle"] == "none":
            edge[:, 3] = 0
        # Without edges, smoothing would leave a hairline between neighbours.
        style = {"linewidth": node["linewidth"], "antialiased": bool(edge[:, 3].any()) or len(corners) == 1}
        style["linestyle"] = node["linestyle"].replace("none", "-")
        whole = np.isfinite(corners).all(axis=(1, 2))
        if self.dimensions == 3:  # Matplotlib cuts nothing off there, so leave out what is wholly beyond the limits
            low, high = self.limits
            whole &= ~((corners < low).all(axis=1) | (corners > high).all(axis=1)).any(axis=1)
        if not whole.any():
            return None
        if self.dimensions == 3:
            # Matplotlib sorts by depth only within a collection, so surfaces that may cross must share one.
            key = tuple(style.values()) if node.kind == "surface" else node
            _, parts = self._surfaces.setdefault(key, (style | {"zorder": self.layer}, []))
            parts.append((corners[whole], face[whole], edge[whole]))
        else:
            colors: dict[str, Any] = {"facecolors": face[whole], "edgecolors": edge[whole], "zorder": self.layer}
            self.target.add_collection(PolyCollection([*corners[whole, :, :2]], **colors, **style), autolim=False)
        if node.has("marker") and node["marker"] != "none":
            self._line(corners[whole].reshape(-1, 3), linestyle="none", **_marks(node, "black"))
        return Patch(facecolor=face[0], edgecolor=edge[0], **style)

    def faces(self, node: Node) -> Any:
        corners = shapes.polygons(node)
        for axis, name in enumerate("xy"):  # a bar that starts at 0 starts at the foot of a logarithmic axis
            if self.axes[name + "scale"] == "log" and (foot := self.limits[0, axis]) > 0:
                corners[..., axis] = corners[..., axis].clip(foot / 10)
        sample = self._polygons(node, corners, self._face_colors(node, *corners.shape[:2]))
        if node.kind == "bar":
            self._baseline(node)
        return sample

    def _face_colors(self, node: Node, count: int, corners: int) -> Array:
        """One colour for each polygon; colours given at the corners are averaged."""
        by_vertex = node.kind == "patch" and node["facevertexcdata"].size
        data = node["facevertexcdata"] if by_vertex else node["cdata"]
        if not data.size:
            return np.resize([0.0, 0.0, 0.0, 1.0], (count, 4))
        colors = self.colors(node, data).reshape(-1, 4, order="F")
        if by_vertex and len(colors) == len(node["vertices"]) != count:
            return colors[shapes.face_corners(node).clip(0, len(colors) - 1)].mean(axis=1)
        if len(colors) == count * corners:
            return colors.reshape(count, corners, 4).mean(axis=1)
        return np.resize(colors, (count, 4))

    def surface(self, node: Node) -> Any:
        x, y, z = shapes.grid_of(node)
        colors = self.colors(node, node["cdata"] if node["cdata"].shape[:2] == z.shape else z)
        is_smooth = node["facecolor"] == "interp"
        if self.dimensions == 2 and node["edgecolor"] == "none" and node["facecolor"] in ("flat", "interp"):
            colors[..., 3] *= node["facealpha"]
            shading = "gouraud" if is_smooth else "flat"
            cells = colors if is_smooth else colors[:-1, :-1]
            self.target.pcolormesh(x, y, cells, shading=shading, zorder=self.layer, rasterized=True)
            return Patch(color=colors[0, 0])
        mapped = _corners(colors).mean(axis=1) if is_smooth else colors[:-1, :-1].reshape(-1, 4)
        return self._polygons(node, _corners(np.stack([x, y, z], axis=-1)), mapped)

    def contour(self, node: Node) -> Any:
        x, y, z = shapes.grid_of(node)
        levels, finite = np.unique(node["levellist"]), z[np.isfinite(z)]
        if not levels.size or not finite.size:
            return None
        mapped = looked_up(levels, self.colormap, self.color_limits)
        colors = mapped if node["linecolor"] in ("auto", "flat") else to_rgba_array([node["linecolor"]])
        style = {"zorder": self.layer}
        if self.dimensions == 3 and node["zlevelmode"] != "auto":
            style["offset"] = node["zlevel"] if node["zlevelmode"] == "none" else self.limits[0, 2]
        traced, z = traceable(levels, z), np.ma.masked_invalid(z)
        if node.is_on("fill"):
            bounds = np.append(traced, max(finite.max(), traced[-1]) + np.ptp(finite) + 1)
            self.target.contourf(x, y, z, bounds, colors=mapped, **style)
        if node["linestyle"] != "none":
            lines = self.target.contour(
                x, y, z, traced, colors=colors, linewidths=width_of(node), linestyles=node["linestyle"], **style
            )
            if node.is_on("showtext") and self.dimensions == 2:
                chosen = traced[np.isin(levels, node["textlist"])] if node["textlist"].size else traced
                label = node.attached.get("label")
                size, color = (label["fontsize"], label["color"]) if label else (8, "black")
                lines.clabel(chosen, fmt="%.4g", fontsize=size, colors=[color])
        return Line2D([], [], color=colors[len(colors) // 2], **_stroke(node))

    def image(self, node: Node) -> None:
        if not node["cdata"].size or self.dimensions == 3:
            return
        pixels = self.colors(node, node["cdata"])
        if node["alphadata"].shape in ((1, 1), pixels.shape[:2]):
            pixels[..., 3] *= node["alphadata"].clip(0, 1)
        self.target.imshow(
            (pixels * 255 + 0.5).astype(np.uint8),
            extent=shapes.image_edges(node),
            origin="lower",
            aspect="auto",
            interpolation="nearest" if max(pixels.shape) < 300 else "antialiased",
            zorder=self.layer,
        )

    def text(self, node: Node) -> None:
        string, style = text_of(node)
        vertical = node["verticalalignment"]
        style |= {"ha": node["horizontalalignment"], "va": ALIGNMENTS.get(vertical, vertical), "zorder": 4}
        style |= {"rotation": node["rotation"], "rotation_mode": "anchor", "in_layout": False}
        if node["units"] == "data":
            self.target.text(*node["position"][: self.dimensions], string, **style)
        else:
            write = self.target.text2D if self.dimensions == 3 else self.target.text
            write(*node["position"][:2], string, transform=self.target.transAxes, **style)
