"""Filled shapes."""

from __future__ import annotations

import numpy as np

from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.graphics.properties import lines_of
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.plots.calls import (
    COORDINATES,
    FLAT,
    ROUND,
    SOLID,
    Arguments,
    Style,
    add,
    as_columns,
    flattened,
    handles,
    numbers_in,
    read_call,
    read_format,
    split_axes,
    split_data,
    target_axes,
)
from octpy.library.plots.lines import columns_of
from octpy.library.registry import builtin
from octpy.values import Array, Value, is_cell, is_char


def _patch_values(coordinates: Arguments, color: Value) -> Style:
    """The stored form of polygons, one to a column, and of their colour."""
    try:
        columns = np.broadcast_arrays(*(as_columns(numbers_in(value).real) for value in coordinates))
    except ValueError:
        raise WrongArgument("X, Y and Z must have the same size") from None
    values: Style = dict(zip(COORDINATES, columns))
    if is_char(color):
        if not (style := read_format(color)) or "color" not in style:
            raise WrongArgument(f"unknown colour '{color}'")
        return values | {"facecolor": style["color"]}
    data = numbers_in(color).real
    if data.shape == (1, 3) and columns[0].shape[1] != 3 and ((data >= 0) & (data <= 1)).all():
        return values | {"facecolor": tuple(data[0].tolist())}
    return values | {"cdata": data}


@builtin
def patch(*arguments: Value, nargout: int) -> Value:
    """h = patch(x, y, c): add a filled polygon to the axes, or one for each column.

    c is a colour, or values that are shown through the colormap.
    patch(x, y, z, c) draws in space; patch('Faces', f, 'Vertices', v) joins the rows of v that each row of f lists.

    >> h = patch([0 1 1], [0 0 1], 'g', 'FaceAlpha', 0.5); disp(get(h, 'facecolor'))
       0   1   0
    """
    axes, rest = target_axes(arguments)
    if rest and isinstance(rest[0], dict):
        rest = (*flattened(rest[0].items()), *rest[1:])
    data, properties = split_data(rest)
    if len(properties) % 2:  # a colour's name
        data, properties = (*data, properties[0]), properties[1:]
    if len(data) == 2:
        data = (*data, "k")
    if len(data) not in (0, 3, 4):
        raise InvalidCall
    values = _patch_values(data[:-1], data[-1]) if data else {}
    return handles(nargout, add("patch", axes, properties, **values))


def _fill(arguments: Arguments, dimensions: int) -> list[Node]:
    axes, rest = split_axes(arguments)
    shapes = []
    while len(rest) > dimensions and not is_char(rest[0]):
        shapes.append(_patch_values(rest[:dimensions], rest[dimensions]))
        rest = rest[dimensions + 1 :]
    if not shapes:
        raise InvalidCall
    axes = figures().prepare(axes, **SOLID if dimensions == 3 else FLAT)
    return [add("patch", axes, rest, **values) for values in shapes]


@builtin
def fill(*arguments: Value, nargout: int) -> Value:
    """h = fill(x, y, c): a new plot of filled polygons; see `patch`. More triples and properties may follow.

    >> fill([0 2 1], [0 0 3], 'r'); disp(axis)
       0   2   0   3
    """
    return handles(nargout, *_fill(arguments, 2))


@builtin
def fill3(*arguments: Value, nargout: int) -> Value:
    """h = fill3(x, y, z, c): like `fill`, in space.

    >> fill3([0 2 1], [0 0 3], [0 1 4], 'b'); disp(zlim)
       0   4
    """
    return handles(nargout, *_fill(arguments, 3))


@builtin
def area(*arguments: Value, nargout: int) -> Value:
    """h = area(x, y, base): fill the space under a line; the columns of a matrix are stacked. x and base are optional.

    >> area([1 2; 3 4]); disp(ylim)
       0   7
    """
    call = read_call(arguments, (1, 2, 3))
    base = call.data.pop().item() if len(call.data) > 1 and call.data[-1].size == 1 else 0.0
    series = list(columns_of(call.data[:2]))
    axes = figures().prepare(call.axes, **FLAT)
    drawn: list[Node] = []
    below: Array = np.zeros(1)
    for x, y in series:
        values = {"below": below} if drawn else {}
        color = call.style.get("color") or axes.next_color()
        drawn.append(add("area", axes, call.properties, xdata=x, ydata=y, basevalue=base, facecolor=color, **values))
        below = below + y[0]
    return handles(nargout, *drawn)


@builtin
def rectangle(*arguments: Value, nargout: int) -> Value:
    """h = rectangle('Position', [x y width height]): add a rectangle; 'Curvature', [1 1] makes it an ellipse.

    >> rectangle('Position', [1 2 3 4], 'FaceColor', 'y'); disp(axis)
       1   4   2   6
    """
    return handles(nargout, add("rectangle", *target_axes(arguments)))


@builtin
def pie(*arguments: Value, nargout: int) -> Value:
    """h = pie(x, explode, labels): a pie chart. The slices where `explode` is true are pulled out; both are optional.

    >> h = pie([1 3]); disp(get(h(4), 'string'))
    75%
    """
    axes, rest = split_axes(arguments)
    if not 1 <= len(rest) <= 3:
        raise InvalidCall
    x = numbers_in(rest[0]).real.ravel()
    if not (np.isfinite(x) & (x >= 0)).all():
        raise WrongArgument("all data in X must be finite and not negative")
    shares = x / max(x.sum(), 1)
    labels, pulled = [f"{100 * share:.0f}%" for share in shares], np.zeros(len(x))
    for option in rest[1:]:
        if is_cell(option):
            labels = lines_of(option)
        else:
            pulled = numbers_in(option).ravel()
    if not len(labels) == len(pulled) == len(x):
        raise WrongArgument("LABELS and EXPLODE must have one element for each slice")
    limits = dict.fromkeys(("xlim", "ylim"), (-1.5, 1.5))
    axes = figures().prepare(axes, **ROUND, **limits)
    drawn = []
    for k, (share, end) in enumerate(zip(shares, shares.cumsum())):
        rim = 1j * np.exp(2j * np.pi * np.linspace(end - share, end, 61))
        middle = rim[len(rim) // 2]
        centre = 0.1 * middle if pulled[k] else 0
        corners, place = (centre + np.append(0, rim))[:, None], centre + 1.1 * middle
        side = "center" if abs(place.real) < 0.2 else "left" if place.real > 0 else "right"
        drawn.append(add("patch", axes, xdata=corners.real, ydata=corners.imag, cdata=np.array([[k + 1.0]])))
        drawn.append(
            add("text", axes, position=(place.real, place.imag, 0), string=labels[k], horizontalalignment=side)
        )
    return handles(nargout, *drawn)
