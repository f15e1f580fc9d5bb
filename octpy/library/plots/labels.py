"""Text in a figure: titles, labels, dates at the ticks, legends and colorbars."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.graphics.access import get_property, set_property
from octpy.graphics.automatic import effective
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.graphics.properties import PROPERTIES, SIDES, lines_of, with_outside
from octpy.library.arguments import InvalidCall, WrongArgument, split_flags
from octpy.library.plots.calls import (
    Arguments,
    add,
    handles,
    nodes_of,
    numbers_in,
    set_properties,
    split_axes,
    split_figure,
    target_axes,
)
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import call
from octpy.runtime.warnings import warn
from octpy.values import Value, empty, has_numbers, is_cell, is_char, is_numeric, to_value

LEGEND_WORDS = {
    "show": {"visible": "on"},
    "on": {"visible": "on"},
    "hide": {"visible": "off"},
    "boxon": {"box": "on"},
    "boxoff": {"box": "off"},
    "left": {"textposition": "left"},
    "right": {"textposition": "right"},
}
DATE_FORMATS = (2, "HH:MM"), (5, "mm/dd HH:MM"), (365, "mm/dd"), (3650, "mmm yyyy"), (np.inf, "yyyy")  # by days
CORNERS = {-1: "northeastoutside", 0: "best", 1: "northeast", 2: "northwest", 3: "southwest", 4: "southeast"}
INITIALS = {"ne": "northeast", "nw": "northwest", "se": "southeast", "sw": "southwest"}


def _write(owner: Node, role: str, arguments: Arguments, nargout: int) -> Value:
    if len(arguments) % 2 == 0:
        raise InvalidCall
    label = figures().label(owner, role)
    set_properties(label, ("string", *arguments))
    return handles(nargout, label)


def _labeller(role: str, where: str) -> tuple[Callable[..., Value], str]:
    def label(*arguments: Value, nargout: int) -> Value:
        owner, rest = split_axes(arguments, "colorbar", "legend")
        return _write(owner or figures().current_axes(), role, rest, nargout)

    return label, (
        f"h = {role}(text, property, value, ...): write text {where}.\n\n"
        "TeX such as \\theta_0 and x^2 is understood, unless 'Interpreter' is 'none'. A cell gives several lines.\n\n"
        f">> h = {role}('Cost J(\\theta)', 'FontSize', 14); disp(get(h, 'string'))\nCost J(\\theta)\n"
    )


define("title", *_labeller("title", "above the axes"))
define("xlabel", *_labeller("xlabel", "along the x axis"))
define("ylabel", *_labeller("ylabel", "along the y axis"))
define("zlabel", *_labeller("zlabel", "along the z axis"))


@builtin("sgtitle", "suptitle")
def sgtitle(*arguments: Value, nargout: int) -> Value:
    """h = sgtitle(text): write a title above all the subplots of a figure.

    >> subplot(1, 2, 1); h = sgtitle('Results'); disp(get(h, 'string'))
    Results
    """
    figure, rest = split_figure(arguments) if len(arguments) > 1 else (None, arguments)
    return _write(figure or figures().current_figure(), "title", rest, nargout)


@builtin
def text(*arguments: Value, nargout: int) -> Value:
    """h = text(x, y, z, string, property, value, ...): write at a point of the axes. z is optional.

    With several points, a cell or the rows of a char matrix give a text for each.

    >> h = text([1 2], [3 4], {'a', 'b'}, 'Color', 'r'); disp(get(h(2), 'position'))
       2   4   0
    """
    axes, rest = target_axes(arguments)
    count = next((k for k, value in enumerate(rest) if is_char(value) or is_cell(value)), len(rest))
    if not count:
        return handles(nargout, add("text", axes, rest))
    if count not in (2, 3) or count == len(rest):
        raise InvalidCall
    coordinates = [numbers_in(value).real.ravel(order="F") for value in rest[:count]]
    if len({len(values) for values in coordinates} - {1}) > 1:
        raise WrongArgument("X, Y, and Z must have the same length")
    places = np.transpose(np.broadcast_arrays(*coordinates, 0.0)[:3]).tolist()
    strings = lines_of(rest[count])
    if len(strings) != len(places) or len(places) == 1:
        strings = [rest[count]] * len(places)
    written = [add("text", axes, ("string", s, *rest[count + 1 :]), position=tuple(p)) for p, s in zip(places, strings)]
    return handles(nargout, *written)


@builtin
def datetick(*arguments: Value) -> None:
    """datetick(axis, format): label the ticks of the axis 'x', 'y' or 'z' as dates, in a format of `datestr`.

    Both are optional. The ticks and the limits stay where they are, as with 'keepticks' and 'keeplimits'.

    >> plot(datenum(2020, 3, 1:9), 1:9); xticks(datenum(2020, 3, 2)); datetick('x', 'dd mmm'); disp(xticklabels(){1})
    02 Mar
    """
    axes, rest = target_axes(arguments)
    formats, words = split_flags(rest, "x", "y", "z", "keepticks", "keeplimits")
    if len(formats) > 1:
        raise InvalidCall
    axis = next((name for name in "xyz" if name in words), "x")
    days = np.ptp(effective(axes, axis + "lim"))
    fitting = next(text for longest, text in DATE_FORMATS if days <= longest)
    places = effective(axes, axis + "tick")
    axes.update(**{axis + "tick": places})
    if places.size:
        set_property(axes, axis + "ticklabel", call("datestr", to_value(places.T), formats[0] if formats else fitting))


def _split_labels(arguments: Arguments) -> tuple[list[str], list[Value]]:
    """The labels, and the properties that follow them."""
    starts = range(len(arguments) % 2, len(arguments), 2)
    start = next((k for k in starts if _is_property(arguments[k], arguments[k + 1])), len(arguments))
    labels, properties = list(arguments[:start]), list(arguments[start:])
    if labels and type(labels[-1]) is float:  # an old way to give the corner
        if (corner := labels.pop()) not in CORNERS:
            raise WrongArgument("invalid position specified")
        properties += ["location", CORNERS[corner]]
    for k in range(0, len(properties) - 1, 2):
        if str(properties[k]).lower() == "location":
            properties[k + 1] = INITIALS.get(str(properties[k + 1]).lower(), properties[k + 1])
    if not all(has_numbers(label) or is_cell(label) for label in labels):
        raise WrongArgument("expecting label to be a string")
    return [label for value in labels for label in lines_of(value) or [""]], properties


def _is_property(name: Value, value: Value) -> bool:
    """In legend('position', 'velocity') or legend('box', 'triangle'), both are labels."""
    name = name.lower() if isinstance(name, str) else ""
    if name == "position":
        return is_numeric(value)
    if name not in PROPERTIES["legend"]:
        return False
    if name == "location" or not isinstance(value, str):  # a misspelt place must not become a label
        return True
    try:
        PROPERTIES["legend"][name].accept(value)
    except ValueError:
        return False
    return True


def _explainable(axes: Node) -> list[Node]:
    return [node for node in axes.plots() if node.has("displayname") and node.is_listed()]


def _entries(axes: Node, chosen: list[Node], labels: list[str]) -> list[Node]:
    """The plots that a legend is to explain, which get the labels as their names."""
    entries = chosen or _explainable(axes)
    if len(labels) > len(entries):
        warn("legend: ignoring extra labels", "Octave:legend:object-count")
    for node, label in zip(entries, labels):
        node.update(displayname=label)
    if labels:
        return entries[: len(labels)]
    if chosen:
        return entries
    if key := axes.attached.get("legend"):
        return key.values["entries"]
    entries = [node for node in entries if node["displayname"]] or entries
    for k, node in enumerate(entries, 1):
        node.values.setdefault("displayname", f"data{k}")
    return entries


@builtin
def legend(*arguments: Value, nargout: int) -> Value:
    """h = legend(label1, label2, ...): name the plots in the axes, in the order they were drawn.

    legend(handles, labels)           name only these
    legend(..., 'Location', where)    such as 'northwest', 'south', 'eastoutside' or 'best'
    legend show|hide|off|boxon|boxoff without labels, each plot's 'DisplayName' is used
    [h, ~, plots, labels] = legend(...)  the second output is [], since a legend has no parts here

    >> plot(1:3, 1:3, 1:3, 2:4); h = legend('Train', 'Test'); disp(get(h, 'string'){2})
    Test
    """
    axes, rest = target_axes(arguments)
    key = axes.attached.get("legend")
    word = rest[0].lower() if len(rest) == 1 and isinstance(rest[0], str) else ""
    if word == "off":
        if key:
            figures().delete(key)
        return None
    if word == "toggle":
        word = "hide" if key and key.is_on("visible") else "show"
    chosen = []
    if word in LEGEND_WORDS:
        rest = ()
    elif rest and is_numeric(rest[0]):
        chosen, rest = [node for node in nodes_of(rest[0]) if node.has("displayname")], rest[1:]
    if chosen and chosen[0] not in axes.plots():
        axes = chosen[0].parent
    labels, properties = _split_labels(rest)
    entries = _entries(axes, chosen, labels)
    key = axes.attached.get("legend") or figures().create("legend", axes, "legend", tag="legend")
    key.update(entries=entries, **LEGEND_WORDS.get(word, {}))
    set_properties(key, properties)
    if nargout > 1:
        return key.handle, empty(), handles(1, *entries), get_property(key, "string")
    return handles(nargout, key)


@builtin
def colorbar(*arguments: Value, nargout: int) -> Value:
    """h = colorbar(where): show which value each colour stands for; `where` is a side, such as 'southoutside'.

    `colorbar off` removes it; ylabel(h, text) labels it.

    >> imagesc([1 2; 3 8]); h = colorbar; disp(get(h, 'ylim'))
       1   8
    """
    axes, rest = target_axes(arguments, "colorbar")
    if len(rest) > 1 and str(rest[0]).lower() == "peer":
        axes, rest = target_axes(rest[1:])
    axes = axes.parent if axes.kind == "colorbar" else axes
    word = rest[0].lower() if len(rest) % 2 and isinstance(rest[0], str) else ""
    if old := axes.attached.get("colorbar"):
        figures().delete(old)
    if word in ("off", "delete", "hide", "none"):
        return None
    if word and word not in (*with_outside(SIDES).split(), "on", "vert", "horiz"):
        raise WrongArgument(f"unrecognized colorbar location '{rest[0]}'")
    scale = figures().create("colorbar", axes, "colorbar", tag="colorbar")
    if word not in ("", "on", "vert"):
        set_property(scale, "location", word.replace("horiz", "southoutside"))
    set_properties(scale, rest[1:] if word else rest)
    return handles(nargout, scale)
