"""What the calls of plotting functions have in common: axes first, then data, a format, and properties."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from octpy.graphics.access import handles_of, set_property
from octpy.graphics.colors import NAMES
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.values import Array, OctaveError, Value, as_numeric, has_numbers, is_char, is_numeric

Arguments: TypeAlias = Sequence[Value]
Style: TypeAlias = dict[str, Any]

FLAT: Style = {"box": "on"}
TIGHT: Style = {"box": "on", "layer": "top", "xlimitmethod": "tight", "ylimitmethod": "tight"}
SLANT = (-37.5, 30.0)
ROUND: Style = {"visible": "off", "dataaspectratio": (1.0, 1.0, 1.0)}
COORDINATES = ("xdata", "ydata", "zdata")
SOLID: Style = {"view": SLANT, "xgrid": "on", "ygrid": "on", "zgrid": "on"}
FORMAT_PART = re.compile(
    rf"(?P<color>{'|'.join(NAMES)})|(?P<linestyle>--|-\.|-|:)|;(?P<displayname>[^;]*);"
    r"|(?P<marker>square|diamond|pentagram|hexagram|[+o*.xsd^v><ph|_])|\s"
)


def node_of(value: Value, *kinds: str) -> Node | None:
    """The object that a value is the handle of, if it is of one of these kinds."""
    node = figures().nodes.get(value) if type(value) is float else None
    return node if node and (not kinds or node.kind in kinds) else None


def nodes_of(handles: Value) -> list[Node]:
    if not is_numeric(handles):
        raise WrongArgument("H must be a graphics handle")
    known, numbers = figures().nodes, as_numeric(handles).ravel(order="F").tolist()
    for number in numbers:
        if number not in known:
            raise WrongArgument(f"invalid handle (= {number:g})")
    return [known[number] for number in numbers]


def split_axes(arguments: Arguments, *others: str) -> tuple[Node | None, Arguments]:
    """The axes named by the first argument or by 'Parent', and the other arguments."""
    if arguments and (axes := node_of(arguments[0], "axes", *others)):
        return axes, arguments[1:]
    for k, name in enumerate(arguments[:-1]):
        if isinstance(name, str) and name.lower() == "parent" and (axes := node_of(arguments[k + 1], "axes")):
            return axes, (*arguments[:k], *arguments[k + 2 :])
    return None, arguments


def split_figure(arguments: Arguments) -> tuple[Node | None, Arguments]:
    """The figure named by the first argument, and the other arguments."""
    if arguments and (figure := node_of(arguments[0], "figure")):
        return figure, arguments[1:]
    return None, arguments


def split_data(arguments: Arguments) -> tuple[Arguments, Arguments]:
    """The arguments before the first text, and the others."""
    count = next((k for k, value in enumerate(arguments) if is_char(value)), len(arguments))
    return arguments[:count], arguments[count:]


def flattened(pairs: Iterable[tuple[str, Value]]) -> list[Value]:
    """Names and values in turn, as a call has them."""
    return [item for pair in pairs for item in pair]


def target_axes(arguments: Arguments, *others: str) -> tuple[Node, Arguments]:
    """Like `split_axes`, with the current axes where none are named."""
    axes, arguments = split_axes(arguments, *others)
    return axes or figures().current_axes(), arguments


def numbers_in(value: Value) -> Array:
    """Data to plot, as doubles; complex numbers stay complex."""
    if not has_numbers(value):
        raise WrongArgument("data must be numeric")
    array = as_numeric(value)
    return array.astype(complex if array.dtype.kind == "c" else float, copy=False)


def real_numbers(*values: Value) -> list[float]:
    """The elements of all these values, in column order."""
    return [number for value in values for number in numbers_in(value).real.ravel(order="F").tolist()]


def as_row(array: Array) -> Array:
    return array.real.reshape(1, -1, order="F")


def as_columns(array: Array) -> Array:
    """A matrix with one series in each column; a vector is one series."""
    if array.ndim > 2:
        array = np.atleast_2d(array.squeeze())
    if array.ndim > 2:
        raise WrongArgument("N-D arrays cannot be plotted")
    return array.T if len(array) == 1 else array


def counting(length: int) -> Array:
    return np.arange(1.0, length + 1).reshape(1, -1)


def read_format(text: Value) -> Style | None:
    """What a format such as 'r--o' or 'b;label;' asks for; None if the text is not one."""
    if not isinstance(text, str):
        return None
    style: Style = {}
    start = 0
    while start < len(text):
        if not (part := FORMAT_PART.match(text, start)):
            return None
        if name := part.lastgroup:
            style[name] = NAMES[part[name]] if name == "color" else part[name]
        start = part.end()
    return {"linestyle": "none"} | style if "marker" in style else style


class Call(NamedTuple):
    axes: Node | None
    data: list[Array]
    flags: set[str]
    style: Style
    properties: Arguments


def read_call(arguments: Arguments, counts: Sequence[int], *known_flags: str) -> Call:
    """The parts of a call that takes one of these numbers of data arguments."""
    axes, rest = split_axes(arguments)
    data, rest = split_data(rest)
    if len(data) not in counts:
        raise InvalidCall
    properties: list[Value] = []
    call = Call(axes, [numbers_in(value).real for value in data], set(), {}, properties)
    words = list(rest)
    while words:
        word = words.pop(0)
        if isinstance(word, str) and word.lower() in known_flags:
            call.flags.add(word.lower())
        elif (style := read_format(word)) is not None:
            call.style.update(style)
        else:
            properties += [word, *words[:1]]
            del words[:1]
    return call


def set_properties(node: Node, pairs: Arguments) -> None:
    if len(pairs) % 2 or not all(isinstance(name, str) for name in pairs[::2]):
        raise WrongArgument("properties must appear followed by a value")
    for name, value in zip(pairs[::2], pairs[1::2]):
        set_property(node, name, value)


def add(kind: str, axes: Node, properties: Arguments = (), /, **values: Any) -> Node:
    """Draw one object. If a property is wrong, nothing is left behind."""
    node = figures().create(kind, axes, **values)
    try:
        set_properties(node, properties)
    except (OctaveError, WrongArgument):
        figures().delete(node)
        raise
    return node


def add_curve(kind: str, axes: Node, style: Style, properties: Arguments, /, **values: Any) -> Node:
    """Draw a curve, in the next colour unless its format has one."""
    return add(kind, axes, properties, **values | style | {"color": style.get("color") or axes.next_color()})


def handles(nargout: int, *nodes: Node) -> Value:
    """A plotting function gives its handles only when asked for them."""
    return handles_of(nodes) if nargout else None
