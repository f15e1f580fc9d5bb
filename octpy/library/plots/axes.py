"""The limits, ticks, grid and view of axes."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.graphics.access import get_property, set_property
from octpy.graphics.automatic import effective
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.library.arguments import InvalidCall, WrongArgument, to_float
from octpy.library.plots.calls import SLANT, Arguments, Style, node_of, nodes_of, real_numbers, target_axes
from octpy.library.registry import builtin, define
from octpy.values import OctaveError, Value, is_numeric, numel

SAME = (1.0, 1.0, 1.0)
NO_TICKS = np.empty((1, 0))


def _each(name: str, value: Value, axes: str = "xyz") -> Style:
    return {axis + name: value for axis in axes}


def _fitted(method: str) -> Style:
    return _each("lim", None) | _each("limitmethod", method)


MODES: dict[str, Style] = {
    "on": {"visible": "on"},
    "off": {"visible": "off"},
    "ij": {"ydir": "reverse"},
    "xy": {"ydir": "normal"},
    "equal": {"dataaspectratio": SAME},
    "square": {"dataaspectratio": None, "plotboxaspectratio": SAME},
    "normal": {"dataaspectratio": None, "plotboxaspectratio": None},
    "fill": {"plotboxaspectratio": None},
    "vis3d": {"plotboxaspectratio": SAME},
    "image": _fitted("tight") | {"dataaspectratio": SAME},
    "tight": _fitted("tight"),
    "padded": _fitted("padded"),
    "tickaligned": _fitted("tickaligned"),
    "auto": _each("lim", None),
    "tic": _each("tick", None),
    "label": _each("ticklabel", None),
    "nolabel": _each("ticklabel", []),
}


def _mode(axes: Node, word: str) -> Style:
    if word in MODES:
        return MODES[word]
    if word == "manual":
        return {f"{axis}lim": effective(axes, f"{axis}lim") for axis in "xyz"}
    stem = word.rstrip("xyz ")
    chosen = word[len(stem) :].strip()
    if stem == "auto":
        return _mode(axes, "manual") | _each("lim", None, chosen)
    if stem in ("tic", "label"):
        name, nothing = ("tick", NO_TICKS) if stem == "tic" else ("ticklabel", [])
        return _each(name, nothing) | _each(name, None, chosen)
    raise WrongArgument(f"unknown option '{word}'")


def _all_limits(value: Value) -> Style:
    limits = real_numbers(value)
    if len(limits) not in (2, 4, 6, 8):
        raise WrongArgument("LIMITS vector must have 2, 4, 6, or 8 elements")
    for k in range(0, len(limits), 2):
        if not limits[k] < limits[k + 1]:
            raise WrongArgument(f"LIMITS({k + 1}) must be less than LIMITS({k + 2})")
    return {f"{name}lim": pair for name, pair in zip("xyzc", zip(limits[::2], limits[1::2]))}


def _several_axes(arguments: Arguments) -> tuple[list[Node], Arguments]:
    """The axes that the first argument lists, or else the current ones, and the other arguments."""
    if arguments and is_numeric(arguments[0]):
        listed = [node_of(number, "axes") for number in real_numbers(arguments[0])]
        if listed and all(listed):
            return nodes_of(arguments[0]), arguments[1:]
    return [figures().current_axes()], arguments


@builtin
def axis(*arguments: Value, nargout: int) -> Value:
    """axis([x0 x1 y0 y1]): set the limits of the axes; z and colour limits may follow. v = axis gives them.

    axis tight|auto|manual        fit the data exactly, let the limits follow the data, or keep the present limits
    axis equal|square|normal      equal units, a square box, or neither; `axis image` is equal and tight
    axis on|off                   show or hide the frame and ticks
    axis ij|xy                    y grows downwards or upwards

    >> plot([0.3 9.7], [12 87]); disp(axis)
         0    10     0   100
    """
    targets, rest = _several_axes(arguments)
    for axes in targets:
        for value in rest:
            axes.update(**_mode(axes, value.lower()) if isinstance(value, str) else _all_limits(value))
    if rest and not nargout:
        return None
    return np.ravel([effective(axes, f"{name}lim") for name in ("xy" if axes["view"][1] == 90 else "xyz")])


def _accessor(name: str) -> Callable[..., Value]:
    """A function that gives or sets one property of axes."""

    def access(*arguments: Value) -> Value:
        axes, rest = target_axes(arguments, "colorbar")
        if len(rest) > 1:
            raise WrongArgument("LIMITS must be a 2-element vector") if name.endswith("lim") else InvalidCall
        word = rest[0].lower() if rest and isinstance(rest[0], str) else ""
        if not rest or word == "mode":
            return get_property(axes, name + word)
        if word in ("auto", "manual"):
            set_property(axes, f"{name}mode", word)
        elif name.endswith("lim"):
            _set_limits(axes, name, rest[0])
        elif name.endswith("label"):
            _set_tick_labels(axes, name[0], rest[0])
        else:
            set_property(axes, name, rest[0])
        return None

    return access


def _automatic(name: str, usage: str, example: str) -> tuple[Callable[..., Value], str]:
    forms = "Without an argument it gives them; 'auto' lets them follow the data, and 'mode' tells whether they do."
    return _accessor(name), f"{usage}.\n\n{forms}\n\n>> {example}\n"


def _set_tick_labels(axes: Node, axis: str, texts: Value) -> None:
    """The ticks stay where they are, and those beyond the last text get none."""
    set_property(axes, f"{axis}ticklabel", texts)
    set_property(axes, f"{axis}tickmode", "manual")
    labels = axes[f"{axis}ticklabel"]
    axes.update(**{f"{axis}ticklabel": labels + [""] * (axes[f"{axis}tick"].size - len(labels))})


def _set_limits(axes: Node, name: str, value: Value) -> None:
    if isinstance(value, str):
        if value not in ("tight", "padded", "tickaligned") or name == "clim":
            raise WrongArgument(f'unrecognized argument "{value}"')
        axes.update(**{name: None, f"{name}itmethod": value})
    elif not is_numeric(value) or numel(value) != 2:
        raise WrongArgument("LIMITS must be a 2-element vector")
    elif not np.diff(real_numbers(value))[0] > 0:
        raise WrongArgument("axis limits must be increasing")
    else:
        set_property(axes, name, value)


def _limits(name: str, function: str = "") -> tuple[Callable[..., Value], str]:
    what = "the values at the two ends of the colormap" if function else f"the limits of the {name} axis"
    function = function or f"{name}lim"
    example = f"{function}([2 5]); disp({function})\n   2   5"
    return _automatic(f"{name}lim", f"{function}([low high]): set {what}", example)


def _ticks(name: str) -> tuple[Callable[..., Value], str]:
    example = f"{name}ticks(0:2:4); disp({name}ticks)\n   0   2   4"
    return _automatic(f"{name}tick", f"{name}ticks(values): set where the {name} axis has ticks", example)


def _tick_labels(name: str) -> tuple[Callable[..., Value], str]:
    example = f"{name}ticklabels({{'low', 'high'}}); disp({name}ticklabels(){{2}})\nhigh"
    return _automatic(
        f"{name}ticklabel", f"{name}ticklabels(texts): set the labels of the {name} axis's ticks", example
    )


def _ratio(name: str, function: str, what: str) -> tuple[Callable[..., Value], str]:
    example = f"{function}([2 1 1]); disp({function})\n   2   1   1"
    return _automatic(name, f"{function}([x y z]): set the {what}", example)


def _tick_angle(name: str) -> tuple[Callable[..., Value], str]:
    function = f"{name}tickangle"
    usage = f"{function}(degrees): turn the labels of the {name} axis's ticks."
    return _accessor(f"{name}ticklabelrotation"), f"{usage}\n\n>> {function}(45); disp({function})\n45\n"


define("xlim", *_limits("x"))
define("ylim", *_limits("y"))
define("zlim", *_limits("z"))
define("clim", *_limits("c", "clim"))
define("caxis", *_limits("c", "caxis"))
define("xticks", *_ticks("x"))
define("yticks", *_ticks("y"))
define("zticks", *_ticks("z"))
define("rticks", *_ticks("r"))
define(
    "thetaticks",
    _accessor("ttick"),
    "thetaticks(degrees): set where a polar grid has spokes.\n\n>> thetaticks([0 90]); disp(thetaticks)\n    0   90\n",
)
define("xticklabels", *_tick_labels("x"))
define("yticklabels", *_tick_labels("y"))
define("zticklabels", *_tick_labels("z"))
define("xtickangle", *_tick_angle("x"))
define("ytickangle", *_tick_angle("y"))
define("ztickangle", *_tick_angle("z"))
define("daspect", *_ratio("dataaspectratio", "daspect", "amounts along the axes that look equally long"))
define("pbaspect", *_ratio("plotboxaspectratio", "pbaspect", "proportions of the axes' box"))


def _switched(words: Arguments, is_on: bool) -> str:
    """'on' or 'off' as the words say; without any, the other state."""
    if not words:
        return "off" if is_on else "on"
    if len(words) > 1 or not isinstance(words[0], str) or words[0].lower() not in ("on", "off"):
        raise InvalidCall
    return words[0].lower()


@builtin
def hold(*arguments: Value) -> None:
    """hold on|off: let the next plots add to the axes, or replace what is in them. `hold` alone switches.

    >> plot(1:3); hold on; plot(3:-1:1); disp(numel(get(gca, 'children')))
    2
    """
    if arguments and is_numeric(arguments[0]):
        targets, words = nodes_of(arguments[0]), arguments[1:]
    else:
        targets, words = [figures().current_axes()], arguments
    for axes in targets:
        if axes.kind != "axes":
            raise WrongArgument("HAX must be an axes handle")
        try:
            state = _switched(["on" if word == "all" else word for word in map(str, words)], axes["nextplot"] == "add")
        except InvalidCall:
            raise OctaveError("hold: invalid hold STATE", advice="Write hold on or hold off.") from None
        axes.values["nextplot"] = "add" if state == "on" else "replace"


@builtin
def ishold(h: Value = None) -> bool:
    """tf = ishold: whether the next plot will add to the current axes, or to the axes h.

    >> hold on; ishold
    ans = 1
    """
    node = figures().current_axes() if h is None else node_of(h, "axes", "figure")
    if not node:
        raise WrongArgument("H must be an axes or figure graphics handle")
    axes = node if node.kind == "axes" else node.values.get("current axes")
    return bool(axes and axes["nextplot"] == "add")


@builtin
def grid(*arguments: Value) -> None:
    """grid on|off: show or hide grid lines at the ticks. `grid` alone switches; `grid minor` is for finer ones.

    >> grid on; disp(get(gca, 'xgrid'))
    on
    """
    targets, words = _several_axes(arguments)
    for axes in targets:  # there are no fine lines without the coarse ones
        if words and str(words[0]).lower() == "minor":
            state = _switched(words[1:], axes.is_on("xminorgrid"))
            names = ("minorgrid", "grid") if state == "on" else ("minorgrid",)
        else:
            state = _switched(words, axes.is_on("xgrid"))
            names = ("grid",) if state == "on" else ("grid", "minorgrid")
        for name in names:
            axes.update(**_each(name, state))


@builtin
def box(*arguments: Value) -> None:
    """box on|off: draw all four sides of the axes, or only two. `box` alone switches.

    >> plot(1:3); box off; disp(get(gca, 'box'))
    off
    """
    axes, words = target_axes(arguments, "legend")
    axes.update(box=_switched(words, axes.is_on("box")))


@builtin
def view(*arguments: Value, nargout: int) -> Value:
    """view(azimuth, elevation): look at the axes from this direction, in degrees.

    view(2) is from above, view(3) the usual slant, view([x y z]) from that point. [az, el] = view gives the angles.

    >> view(3); [az, el] = view
    az = -37.500
    el = 30
    """
    axes, rest = target_axes(arguments)
    if not rest:
        return axes["view"] if nargout > 1 else np.array(axes["view"])
    numbers = real_numbers(*rest)
    if numbers in ([2], [3]):
        numbers = [0.0, 90.0] if numbers == [2] else list(SLANT)
    elif len(numbers) == 3 and len(rest) == 1:
        x, y, z = numbers
        numbers = np.degrees([np.arctan2(x, -y) if x or y else 0, np.arctan2(z, np.hypot(x, y))]).tolist()
    if len(numbers) != 2:
        raise InvalidCall
    set_property(axes, "view", np.array([numbers]))
    return None


@builtin
def linkaxes(h: Value, which: str = "xy") -> None:
    """linkaxes(h, 'xy'): give several axes the same limits, wide enough for all, along x, y or both.

    Limits that are set on one of them later are set on all, until linkaxes(h, 'off').

    >> a = subplot(2, 1, 1); plot(1:2); b = subplot(2, 1, 2); plot(1:5); linkaxes([a b], 'x'); disp(xlim(a))
       1   5
    """
    linked = nodes_of(h)
    if which.strip("xyz") not in ("", "off") or any(node.kind != "axes" for node in linked):
        raise InvalidCall
    figures().link(linked, [f"{axis}lim" for axis in "xyz" if axis in which])


@builtin
def alpha(*arguments: Value) -> None:
    """alpha(a): make the surfaces and filled shapes in the axes see-through, from 0 (clear) to 1 (solid).

    >> h = fill([0 1 1], [0 0 1], 'r'); alpha(0.25); disp(get(h, 'facealpha'))
    0.2500
    """
    if len(arguments) not in (1, 2):
        raise InvalidCall
    for owner in nodes_of(arguments[0]) if len(arguments) == 2 else [figures().current_axes()]:
        for node in owner.family():
            for name in filter(node.has, ("facealpha", "markerfacealpha", "alphadata")):
                set_property(node, name, to_float(arguments[-1]))
