"""Notes, shapes and progress bars, which are placed on a figure and not in its axes."""

from __future__ import annotations

import numpy as np

from octpy.graphics.colors import BLACK
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.library.arguments import InvalidCall, WrongArgument, option_pairs
from octpy.library.plots.calls import (
    Style,
    add,
    flattened,
    handles,
    real_numbers,
    set_properties,
    split_data,
    split_figure,
)
from octpy.library.registry import builtin
from octpy.values import Value

HEADS = {"line": 0, "arrow": 1, "textarrow": 1, "doublearrow": 2}
BOXES = ("textbox", "rectangle", "ellipse")
FOR_TEXT = ("string", "font", "interpreter", "text", "horizontalalignment", "verticalalignment")
FIXED = ("head", "fitboxtotext", "facealpha", "units")  # heads have one form, and a box always fits its text


def _overlay(figure: Node) -> Node:
    """Unseen axes over the whole figure, in which coordinates are fractions of it."""
    if existing := [axes for axes in figure.children if axes["tag"] == "scribeoverlay"]:
        return existing[0]
    whole: Style = {"position": (0.0, 0.0, 1.0, 1.0), "xlim": (0.0, 1.0), "ylim": (0.0, 1.0)}
    return figures().create("axes", figure, tag="scribeoverlay", visible="off", handlevisibility="off", **whole)


def _flat(options: dict[str, Value]) -> list[Value]:
    return flattened(pair for pair in options.items() if not pair[0].startswith(FIXED))


def _arrow(axes: Node, kind: str, place: list[float], options: dict[str, Value]) -> Node:
    """Points are complex numbers here, in units of the figure's height so that the head is not skewed."""
    aspect = np.divide(*axes.figure["position"][2:])
    tail = complex(place[0] * aspect, place[1])
    tip = tail + complex(place[2] * aspect, place[3])
    barbs = 0.025 * np.exp(1j * (np.angle(tip - tail) + np.array([0.4, -0.4])))
    heads = [[np.nan, tip - barbs[0], tip, tip - barbs[1]], [np.nan, tail + barbs[0], tail, tail + barbs[1]]]
    path = np.concatenate([[tail, tip], *heads[: HEADS[kind]]])[None]
    words = {name.removeprefix("text"): options.pop(name) for name in list(options) if name.startswith(FOR_TEXT)}
    drawn = add("line", axes, _flat(options), xdata=path.real / aspect, ydata=path.imag)
    if kind == "textarrow":
        side = "right" if place[2] > 0 else "left" if place[2] else "center"
        look = {"horizontalalignment": side, "verticalalignment": "top" if place[3] > 0 else "bottom"}
        add("text", axes, _flat(words), position=(*place[:2], 0.0), color=drawn["color"], **look)
    return drawn


def _box(axes: Node, kind: str, place: list[float], options: dict[str, Value]) -> Node:
    if kind != "textbox":
        options["edgecolor"] = options.pop("color", "k")
        curvature = np.full((1, 2), float(kind == "ellipse"))
        return add("rectangle", axes, _flat(options), position=tuple(place), curvature=curvature)
    drawn = add("text", axes, _flat(options), verticalalignment="top", edgecolor=BLACK)
    across = {"center": 0.5, "right": 1}.get(drawn["horizontalalignment"], 0)
    up = {"top": 1, "cap": 1, "middle": 0.5}.get(drawn["verticalalignment"], 0)
    drawn.update(position=(place[0] + across * place[2], place[1] + up * place[3], 0.0))
    return drawn


@builtin
def annotation(*arguments: Value, nargout: int) -> Value:
    """h = annotation(kind, place, property, value, ...): add a note or a shape, placed in fractions of the figure.

    annotation('line', [x1 x2], [y1 y2])              also 'arrow', 'doublearrow', and 'textarrow' with a 'String'
    annotation('textbox', [x y w h], 'String', text)  also 'rectangle' and 'ellipse'

    >> h = annotation('textbox', [0.2 0.6 0.3 0.2], 'String', 'peak'); disp(get(h, 'string'))
    peak
    """
    figure, rest = split_figure(arguments)
    if not rest or not isinstance(rest[0], str):
        raise InvalidCall
    if (kind := rest[0].lower()) not in (*HEADS, *BOXES):
        raise WrongArgument(f"unknown annotation type {rest[0]}")
    data, pairs = split_data(rest[1:])
    options = dict(option_pairs(pairs))
    given = [*data, *(options.pop(name) for name in ("position", "x", "y") if name in options)]
    place = real_numbers(*given) or [0.3, 0.3, 0.1, 0.1]
    if len(place) != 4 or str(options.get("units", "normalized")).lower() != "normalized":
        raise WrongArgument("the place must be [x y width height], or [x1 x2], [y1 y2], in fractions of the figure")
    if len(given) == 2:
        x1, x2, y1, y2 = place
        place = [x1, y1, x2 - x1, y2 - y1]
    axes = _overlay(figure or figures().current_figure())
    return handles(nargout, (_box if kind in BOXES else _arrow)(axes, kind, place, options))


@builtin
def waitbar(fraction: float, *arguments: Value, nargout: int) -> Value:
    """h = waitbar(fraction, message): open a figure that shows progress from 0 to 1; close(h) removes it.

    waitbar(fraction, h, message) updates it, and waitbar(fraction) the newest one. Other plots do not go to it.

    >> h = waitbar(0, 'Working'); waitbar(0.5, h); close(h); disp(ishandle(h))
    0
    """
    if not 0 <= fraction <= 1:
        raise WrongArgument("FRAC must be between 0 and 1")
    state = figures()
    figure, rest = split_figure(arguments)
    if not arguments:
        figure = next((page for page in reversed(state.root.children) if page["tag"] == "waitbar"), None)
    if not figure:
        figure = state.figure()
        state.recent.insert(0, state.recent.pop())
        figure.update(tag="waitbar", handlevisibility="off", position=(300.0, 300.0, 400.0, 80.0))
        add("rectangle", _overlay(figure), position=(0.1, 0.2, 0.8, 0.25))
        add("rectangle", _overlay(figure), facecolor=(0.0, 0.35, 0.75))
        add("text", _overlay(figure), position=(0.5, 0.7, 0.0), horizontalalignment="center")
    if figure["tag"] != "waitbar":
        raise WrongArgument("H must be a handle to a waitbar object")
    _, bar, message = _overlay(figure).children[:3]
    bar.update(position=(0.1, 0.2, 0.8 * fraction, 0.25))
    if len(rest) % 2:
        set_properties(message, ("string", rest[0]))
        rest = rest[1:]
    set_properties(figure, rest)
    state.viewers.refresh()
    return handles(nargout, figure)
