"""Reading and changing properties by name, as `get` and `set` do."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from octpy.graphics.automatic import effective
from octpy.graphics.contours import contour_matrix, levels_by_step
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.graphics.properties import LABELS, PROPERTIES, SYNONYMS, TYPES, WITHOUT_EFFECT, Property, choice, lines_of
from octpy.graphics.shapes import grid_of
from octpy.graphics.units import WITH_UNITS, unit_sizes
from octpy.runtime.warnings import warn
from octpy.values import Array, OctaveError, Value, cell_of, empty, to_value

MODE = choice("auto manual")
DEFAULT = re.compile(f"default({'|'.join(PROPERTIES)})(.+)")
# The properties that describe an object's place among the others, or are worked out from it.
DERIVED = {
    "root": ("currentfigure",),
    "figure": ("currentaxes", "number"),
    "legend": ("string",),
    "contour": ("contourmatrix",),
    "stem": ("baseline",),
    "bar": ("baseline",),
}


def _names(kind: str) -> list[str]:
    own = PROPERTIES[kind]
    modes = [name + "mode" for name, entry in own.items() if entry.default is None]
    return sorted([*own, *modes, *LABELS.get(kind, ()), *DERIVED.get(kind, ()), "type", "parent", "children"])


NAMES = {kind: _names(kind) for kind in PROPERTIES}


def full_name(kind: str, given: str, caller: str) -> str:
    """A property may be named in any letter case, and by any beginning that is its alone."""
    name = given.lower()
    if (default := DEFAULT.fullmatch(name)) and default[2] in WITHOUT_EFFECT:
        return default[2]
    name = SYNONYMS.get((kind, name), name)
    if name in PROPERTIES[kind] or name in NAMES[kind] or name in WITHOUT_EFFECT:
        return name
    if len(matches := [known for known in NAMES[kind] if known.startswith(name)]) == 1:
        return matches[0]
    from difflib import get_close_matches

    similar = matches[:4] or get_close_matches(name, NAMES[kind], 1)
    advice = f"Did you mean {' or '.join(map(repr, similar))}?" if similar else ""
    raise OctaveError(f"{caller}: unknown {TYPES.get(kind, kind)} property {given}", advice=advice)


def handles_of(nodes: Iterable[Node]) -> Array:
    return np.array([node.handle for node in nodes]).reshape(-1, 1)


def legend_entries(legend: Node) -> dict[Node, str]:
    """The objects that a legend explains, with their labels."""
    present = set(legend.parent.plots())
    entries = [node for node in legend.values["entries"] if node in present and node.is_listed()]
    return {node: node["displayname"] for node in entries if "displayname" in node.values}


def get_property(node: Node, given: str) -> Value:
    if default := _default_named(given):
        kind, name = default
        return _as_value(node.values.get(f"default {kind}", {}).get(name, PROPERTIES[kind][name].default))
    name = full_name(node.kind, given, "get")
    if (node.kind, name) in WITH_UNITS:
        return _as_value(effective(node, name)) / unit_sizes(node, name)
    if node.has(name):
        return _as_value(effective(node, name))
    if name in LABELS.get(node.kind, ()):
        return figures().label(node, name).handle
    if name in WITHOUT_EFFECT:
        return node.values.get(name, empty())
    if name.endswith("mode"):
        return "auto" if node[name.removesuffix("mode")] is None else "manual"
    return _as_value(_derived(node, name))


def _derived(node: Node, name: str) -> Any:
    match name:
        case "type":
            return TYPES.get(node.kind, node.kind)
        case "number":
            return node.handle
        case "parent":
            return None if node.kind == "root" else node.parent.handle
        case "children":
            return handles_of(child for child in reversed(node.children) if child.is_listed())
        case "currentfigure":
            return figures().recent[-1].handle if figures().recent else None
        case "currentaxes":
            return axes.handle if (axes := node.values.get("current axes")) else None
        case "baseline":
            return figures().baseline(node).handle
        case "string":
            return cell_of(legend_entries(node).values())
    return contour_matrix(*grid_of(node), node["levellist"])


def _as_value(stored: Any) -> Value:
    if isinstance(stored, tuple):
        return np.array([stored], float)
    if isinstance(stored, list):
        return cell_of(stored, (-1, 1))
    return empty() if stored is None else to_value(stored)


def _default_named(given: str) -> tuple[str, str] | None:
    """The kind and the property in a name like `DefaultAxesFontSize`."""
    default = DEFAULT.fullmatch(given.lower())
    return (default[1], default[2]) if default and default[2] in PROPERTIES[default[1]] else None


def _accepted(entry: Property, name: str, value: Value) -> Any:
    try:
        return entry.accept(value)
    except (ValueError, OctaveError) as problem:
        shown = f" (value = {value})" if isinstance(value, str) else ""
        expected = problem if isinstance(problem, ValueError) else "numbers or text"
        raise OctaveError(f'set: invalid value for property "{name}"{shown}', advice=f"It takes {expected}.") from None


def _stored(node: Node, name: str, value: Value) -> Any:
    accepted = _accepted(PROPERTIES[node.kind][name], name, value)
    if (node.kind, name) in WITH_UNITS:
        return tuple(length * unit for length, unit in zip(accepted, unit_sizes(node, name)))
    return accepted


def as_read_back(node: Node, name: str, value: Value) -> Value:
    """What `get` would give after `set` with this value: [1 0 0] for 'r'."""
    return _as_value(_accepted(PROPERTIES[node.kind][name], name, value)) if node.has(name) else value


def warn_without_effect(what: str) -> None:
    """Once for each thing, since plotting is often done in a loop."""
    if what not in (warned := figures().root.values.setdefault("warned", set())):
        warned.add(what)
        warn(f"{what} is not supported and has no effect", "octpy:unsupported-property")


def set_property(node: Node, given: str, value: Value) -> None:
    if default := _default_named(given):
        _set_default(node, *default, value)
        return
    name = full_name(node.kind, given, "set")
    if node.has(name):
        node.update(**{name: _stored(node, name, value)})
        if name == "levelstep" and node[name]:
            node.update(levellist=levels_by_step(node["zdata"], node[name]))
        elif name == "position" and node.kind == "text" and node in node.parent.attached.values():
            warn_without_effect("set: the position of a title or axis label")
    elif name in LABELS.get(node.kind, ()) and type(value) is not float:
        set_property(figures().label(node, name), "string", value)
    elif name in WITHOUT_EFFECT:
        warn_without_effect(f'set: the property "{name}"')
        node.values[name] = value
    elif name.endswith("mode"):
        name, is_manual = name.removesuffix("mode"), _accepted(MODE, name, value) == "manual"
        node.update(**{name: effective(node, name) if is_manual else None})
    else:
        _set_derived(node, name, value)


def _set_default(owner: Node, kind: str, name: str, value: Value) -> None:
    defaults = owner.values.setdefault(f"default {kind}", {})
    if isinstance(value, str) and value in ("remove", "factory"):
        defaults.pop(name, None)
    else:
        model = Node(kind, 0.0, owner, defaults)  # so that a position is in the default units
        defaults[name] = _stored(model, name, value)


def _set_derived(node: Node, name: str, value: Value) -> None:
    other = figures().nodes.get(value) if type(value) is float else None
    if name == "string":
        for entry, label in zip(legend_entries(node), lines_of(value)):
            entry.update(displayname=label)
    elif name == "currentfigure" and other and other.kind == "figure":
        figures().figure(other.handle)
    elif name == "currentaxes" and other in node.children:
        node.values["current axes"] = other
    elif name == "children" and sorted(np.ravel(value)) == sorted(child.handle for child in node.children):
        node.children = [figures().nodes[handle] for handle in np.ravel(value)[::-1]]
        node.update()
    elif name == "parent" and other and other.kind == node.parent.kind and node in node.parent.children:
        figures().move(node, other)
    elif name in ("currentfigure", "currentaxes", "children", "parent"):
        raise OctaveError(f'set: invalid value for property "{name}"')
    else:
        raise OctaveError(f'set: "{name}" is read-only')
