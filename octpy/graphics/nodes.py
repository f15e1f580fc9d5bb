"""A graphics object: a figure, its axes, or something drawn in them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from octpy.graphics.colors import Color
from octpy.graphics.properties import PROPERTIES


class GridCell(NamedTuple):
    """The size of a grid of subplots, and the rows and columns that one of them spans, as ranges from 0."""

    rows: int = 1
    columns: int = 1
    top: int = 0
    bottom: int = 1
    left: int = 0
    right: int = 1


class Node:
    """`children` are in drawing order. `attached` holds the parts that have a role: labels, a legend, a colorbar.

    `values` has only the properties that were set, beside notes that no program can name:

        root      "warned", and as on figures and axes "default KIND", the defaults for objects of that kind
        figure    "current axes", "seen"
        axes      "cell" of a subplot, "twin" of `plotyy`, "links" of `linkaxes`, "polar"
        legend    "entries", the objects that it explains
        bar       "room" and "shift" within a group; "below", as on an area, for what it is stacked on
    """

    __slots__ = ("attached", "children", "figure", "handle", "kind", "parent", "values", "version")

    def __init__(self, kind: str, handle: float, parent: Node | None, values: dict[str, Any]) -> None:
        self.kind, self.handle, self.values = kind, handle, values
        self.parent: Node = parent or self
        self.figure: Node = self if kind in ("root", "figure") else self.parent.figure
        self.children: list[Node] = []
        self.attached: dict[str, Node] = {}
        self.version = 0  # of a figure: counts the changes to anything in it

    def __getitem__(self, name: str) -> Any:
        values = self.values
        return values[name] if name in values else PROPERTIES[self.kind][name].default

    def update(self, **values: Any) -> None:
        """Store values that are already in their stored form; None makes a property automatic again."""
        self.values.update(values)
        self.figure.version += 1
        if "links" in self.values:
            for name in self.values["links"].keys() & values.keys():
                for other in self.values["links"][name]:
                    other.values[name] = values[name]
                    other.figure.version += 1

    def has(self, name: str) -> bool:
        return name in PROPERTIES[self.kind]

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def is_listed(self) -> bool:
        return self["handlevisibility"] == "on"

    def cell(self) -> GridCell:
        return self.values.get("cell", GridCell())

    def plots(self) -> list[Node]:
        """What is drawn in these axes, and in their twin."""
        twin = self.values.get("twin")
        return self.children + twin.children if twin else self.children

    def unlink(self) -> None:
        for sharing in self.values.pop("links", {}).values():
            sharing.remove(self)

    def visible_children(self) -> list[Node]:
        return [child for child in self.children if child.is_on("visible")]

    def family(self) -> Iterator[Node]:
        """This object and all below it, the newest child first."""
        yield self
        for child in (*reversed(self.children), *self.attached.values()):
            yield from child.family()

    def next_color(self) -> Color:
        """Take the next colour of the axes' order."""
        order, index = self["colororder"], int(self["colororderindex"])
        self.values["colororderindex"] = float(index % len(order) + 1)
        return tuple(order[(index - 1) % len(order)].tolist())
