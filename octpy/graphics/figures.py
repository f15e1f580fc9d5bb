"""The graphics objects of one interpreter. Plotting only records into them; pictures are made when one is wanted."""

from __future__ import annotations

from itertools import count
from typing import Any

from octpy.graphics.automatic import effective
from octpy.graphics.nodes import Node
from octpy.graphics.viewers import Viewers
from octpy.runtime.interpreter import current

NOT_IN_LEGEND = ("text", "image")
KEPT_BY_NEW_PLOT = ("position", "units", "cell", "links", "tag")
KEPT_BY_HOLD = ("view", "ydir", "box", "xgrid", "ygrid", "zgrid")
FRACTION = 0.3183098861837907  # of every handle but a figure's, so that plot(-1.5, 2) cannot name axes


class Figures:
    def __init__(self) -> None:
        self.root = Node("root", 0.0, None, {})
        self.nodes = {0.0: self.root}
        self.recent: list[Node] = []  # the figures, with the current one last
        self.inline = False  # set by a front end that shows pictures itself, through `take_pictures`
        self.viewers = Viewers(self)
        self._serial = count(1)

    def take_pictures(self) -> list[bytes]:
        """A PNG of each figure that has changed since the last call."""
        return self.viewers.take_pictures()

    def create(self, kind: str, parent: Node, /, role: str = "", **values: Any) -> Node:
        """A new child of `parent`, or the part of it that has this role."""
        handle = values.pop("number") if kind == "figure" else -next(self._serial) - FRACTION
        node = self.nodes[handle] = Node(kind, handle, parent, self._defaults(kind, parent) | values)
        if role:
            parent.attached[role] = node
        else:
            parent.children.append(node)
            if (legend := parent.attached.get("legend")) and legend.is_on("autoupdate") and kind not in NOT_IN_LEGEND:
                legend.values["entries"].append(node)
        node.update()
        return node

    def _defaults(self, kind: str, parent: Node) -> dict[str, Any]:
        """What `set(0, 'DefaultLineLineWidth', 2)` and the like have asked for."""
        inherited = {} if parent is self.root else self._defaults(kind, parent.parent)
        return inherited | parent.values.get(f"default {kind}", {})

    def figure(self, number: float | None = None) -> Node:
        """Make this figure the current one, creating it if need be. Without a number, it is a new one."""
        number = number or next(float(k) for k in count(1) if k not in self.nodes)
        if figure := self.nodes.get(number):
            self.recent.remove(figure)
        else:
            figure = self.create("figure", self.root, number=number)
            self.viewers.watch(current())
        self.recent.append(figure)
        return figure

    def current_figure(self) -> Node:
        if self.recent and self.recent[-1]["tag"] != "waitbar":
            return self.recent[-1]
        return self.figure()

    def new_axes(self, figure: Node, **values: Any) -> Node:
        axes = figure.values["current axes"] = self.create("axes", figure, **values)
        return axes

    def existing_axes(self) -> Node | None:
        return self.recent[-1].values.get("current axes") if self.recent else None

    def current_axes(self) -> Node:
        return self.existing_axes() or self.new_axes(self.current_figure())

    def select(self, axes: Node) -> None:
        self.figure(axes.figure.handle).values["current axes"] = axes

    def label(self, owner: Node, role: str) -> Node:
        """A title or axis label, which exists from when it is first asked for."""
        return owner.attached.get(role) or self.create(
            "text",
            owner,
            role,
            horizontalalignment="center",
            rotation=90.0 if role in ("ylabel", "zlabel") else 0.0,
            fontweight="bold" if role == "title" else "normal",
        )

    def baseline(self, series: Node) -> Node:
        """The line that stems or bars stand on, which exists from when it is first asked for."""
        return series.attached.get("baseline") or self.create("line", series, "baseline")

    def prepare(self, axes: Node | None, **style: Any) -> Node:
        """Axes for a new plot. Unless they are held, they are emptied and given this style."""
        axes = axes or self.current_axes()
        if axes["nextplot"] == "replace":
            self.reset(axes)
        elif axes["nextplot"] == "replacechildren":
            self.clear(axes)
        else:
            # Held axes keep their look, but take a logarithmic scale.
            style = {name: value for name, value in style.items() if name not in KEPT_BY_HOLD}
            axes.values |= {name: value for name, value in style.items() if name.endswith("scale")}
        if not axes.children:
            axes.values = style | axes.values
        return axes

    def clear(self, node: Node) -> None:
        for child in node.children:
            self._forget(child)
        node.children = []
        for name in ("current axes", "colororderindex"):
            node.values.pop(name, None)
        node.update()

    def reset(self, node: Node) -> None:
        """Empty a figure or axes, and return its properties to their defaults."""
        if twin := node.values.get("twin"):
            self.delete(twin)
        self.clear(node)
        for part in list(node.attached.values()):
            self.delete(part)
        kept = {name: node.values[name] for name in KEPT_BY_NEW_PLOT if name in node.values}
        node.values = self._defaults(node.kind, node.parent) | kept

    def delete(self, node: Node) -> None:
        if not self.exists(node):
            return
        self._forget(node)
        self._detach(node)
        if node.kind == "figure":
            self.recent.remove(node)
            self.viewers.closed(node)

    def move(self, node: Node, parent: Node) -> None:
        self._detach(node)
        node.parent = parent
        parent.children.append(node)
        if node.kind != "figure":
            for member in node.family():
                member.figure = parent.figure
        node.update()

    def _detach(self, node: Node) -> None:
        parent = node.parent
        parent.children = [child for child in parent.children if child is not node]
        parent.attached = {role: part for role, part in parent.attached.items() if part is not node}
        if parent.values.get("current axes") is node:
            listed = (axes for axes in reversed(parent.children) if axes.is_listed())
            parent.values["current axes"] = next(listed, None)
        parent.update()

    def link(self, group: list[Node], names: list[str]) -> None:
        """Let these axes share these limits, in place of any that they shared before."""
        for axes in group:
            axes.unlink()
        for name in names:
            sharing = list(group)
            for axes in group:
                axes.values.setdefault("links", {})[name] = sharing
            if any(axes[name] for axes in group):
                lows, highs = zip(*(effective(axes, name) for axes in group))
                group[0].update(**{name: (min(lows), max(highs))})
        for axes in group:
            axes.update()

    def exists(self, node: Node) -> bool:
        return self.nodes.get(node.handle) is node

    def _forget(self, node: Node) -> None:
        for member in node.family():
            del self.nodes[member.handle]
            member.unlink()


def figures() -> Figures:
    return current().state(Figures)
