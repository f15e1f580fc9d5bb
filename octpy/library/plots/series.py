"""Plots of separate points: scatter plots, stems, steps, error bars and arrows."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.graphics.shapes import full_grid, steps
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.plots.calls import (
    COORDINATES,
    FLAT,
    SOLID,
    Arguments,
    Call,
    Style,
    add,
    add_curve,
    as_columns,
    as_row,
    counting,
    handles,
    read_call,
    split_axes,
    split_data,
)
from octpy.library.plots.lines import columns_of
from octpy.library.registry import builtin
from octpy.values import Array, OctaveError, Value, empty, is_char

# For each kind of error bar, the properties that its data goes to, by how many arguments there are.
ERRORS = {
    "~": {1: ("ldata udata",), 2: ("ldata", "udata"), 4: ("ldata", "udata", "xldata", "xudata")},
    ">": {1: ("xldata xudata",), 2: ("xldata", "xudata")},
    "~>": {2: ("xldata xudata", "ldata udata"), 4: ("xldata", "xudata", "ldata", "udata")},
}


def _rows(names: tuple[str, ...], data: list[Array]) -> Style:
    if len({array.size for array in data}) > 1:
        raise WrongArgument(f"{', '.join(name[0].upper() for name in names[: len(data)])} must have the same length")
    return dict(zip(names, map(as_row, data)))


def _scatter(arguments: Arguments, dimensions: int) -> Node:
    call = read_call(arguments, range(dimensions, dimensions + 3), "filled", "fill")
    values = _rows(COORDINATES, call.data[:dimensions])
    sizes, colors, *_ = *call.data[dimensions:], empty(), empty()
    count = call.data[0].size
    if sizes.size not in (0, 1, count):
        raise WrongArgument("S must be a scalar or have one size for each point")
    is_one_color = colors.shape == (1, 3) and (count != 3 or ((colors >= 0) & (colors <= 1)).all())
    if colors.size == count and 1 in colors.shape and not is_one_color:
        colors = colors.reshape(-1, 1)
    elif colors.size and colors.shape not in ((1, 1), (1, 3), (count, 3)):
        raise WrongArgument("C must be a colour, or have one value or one row of red, green and blue for each point")
    axes = figures().prepare(call.axes, **SOLID if dimensions == 3 else {})
    values["cdata"] = colors if colors.size else np.array([call.style.get("color") or axes.next_color()])
    values["sizedata"] = as_row(sizes) if sizes.size else np.array([[36.0]])
    values |= {"markerfacecolor": "flat", "markeredgecolor": "none"} if call.flags else {"markeredgecolor": "flat"}
    return add("scatter", axes, call.properties, marker=call.style.get("marker", "o"), **values)


@builtin
def scatter(*arguments: Value, nargout: int) -> Value:
    """h = scatter(x, y, s, c): draw a marker at each point, with area s and colour c.

    c is a colour's name, a value for each point (shown through the colormap), or rows of red, green and blue.
    'filled', a marker such as 's', and properties may follow.

    >> scatter(1:4, [2 4 1 3], 50, [10 20 30 40], 'filled'); disp(caxis)
       10   40
    """
    return handles(nargout, _scatter(arguments, 2))


@builtin
def scatter3(*arguments: Value, nargout: int) -> Value:
    """h = scatter3(x, y, z, s, c): like `scatter`, in space.

    >> scatter3(1:3, 1:3, [5 7 9], 10, hsv(3)); disp(zlim)
       5   9
    """
    return handles(nargout, _scatter(arguments, 3))


def _stems(call: Call, series: list[list[Array]], look: Style) -> list[Node]:
    axes = figures().prepare(call.axes, **look)
    style = {"marker": "o", "markerfacecolor": "auto" if call.flags else "none"} | call.style
    if style.get("linestyle") == "none":  # a format with only a marker still has its stem
        del style["linestyle"]
    return [add_curve("stem", axes, style, call.properties, **_rows(COORDINATES, data)) for data in series]


@builtin
def stem(*arguments: Value, nargout: int) -> Value:
    """h = stem(x, y, format): draw each value as a marker on a stalk. x is optional; 'filled' fills the markers.

    >> stem([3 1 2], 'filled'); disp(axis)
       1   3   0   3
    """
    call = read_call(arguments, (1, 2), "filled", "fill")
    if len(call.data) == 2 and all(1 in data.shape for data in call.data) and call.data[0].size != call.data[1].size:
        sizes = f"X has {call.data[0].size} elements and Y has {call.data[1].size}."
        raise OctaveError("stem: inconsistent sizes for X and Y", advice=sizes)
    return handles(nargout, *_stems(call, list(columns_of(call.data)), FLAT))


@builtin
def stem3(*arguments: Value, nargout: int) -> Value:
    """h = stem3(x, y, z): like `stem`, in space. stem3(z) stands the elements of a matrix on a grid.

    >> stem3([1 2; 3 4]); disp(zlim)
       0   4
    """
    call = read_call(arguments, (1, 3), "filled", "fill")
    x, y, z = call.data if len(call.data) == 3 else (np.empty(0), np.empty(0), call.data[0])
    return handles(nargout, *_stems(call, [[x, y, z] if 1 in z.shape and x.size else [*full_grid(x, y, z)]], SOLID))


@builtin
def stairs(*arguments: Value, nargout: int) -> Value:
    """h = stairs(x, y, format): draw a line that keeps each value until the next. x is optional.

    [xs, ys] = stairs(x, y) gives the corners instead of drawing.

    >> [xs, ys] = stairs([1 2 4]); disp([xs ys]')
       1   2   2   3   3
       1   1   2   2   4
    """
    call = read_call(arguments, (1, 2))
    series = list(columns_of(call.data))
    if nargout > 1:
        return steps(*(np.vstack(rows).T for rows in zip(*series))) if series else (empty(), empty())
    axes = figures().prepare(call.axes, **FLAT)
    return handles(
        nargout, *(add_curve("stair", axes, call.style, call.properties, xdata=x, ydata=y) for x, y in series)
    )


def _error_groups(arguments: Arguments) -> Iterator[Arguments]:
    """The arguments of each series. Data comes two or more at a time, unlike the value of a property."""
    start = 0
    for k in range(1, len(arguments) - 1):
        if is_char(arguments[k - 1]) and not is_char(arguments[k]) and not is_char(arguments[k + 1]):
            yield arguments[start:k]
            start = k
    yield arguments[start:]


def _error_series(arguments: Arguments) -> Iterator[tuple[Call, Style]]:
    """The look and the data of each line."""
    numbers, words = split_data(arguments)
    text = words[0] if words and isinstance(words[0], str) else ""
    kind = next((kind for kind in ("~>", "~", ">") if text.startswith(kind)), "")
    if kind:
        words = (text.removeprefix(kind), *words[1:])
    call = read_call((*numbers, *words), range(2, 7))
    data = call.data if len(call.data) > 2 else [counting(len(as_columns(call.data[0]))), *call.data]
    if not (targets := ERRORS[kind or "~"].get(len(data) - 2)):
        raise InvalidCall
    data = [np.full(data[1].shape, array.item()) if array.size == 1 else array for array in data]
    if any(array.size != data[1].size for array in data[2:]):
        raise WrongArgument("the errors must have the same size as Y")
    for (x, y), *errors in zip(*(columns_of([data[0], array]) for array in data[1:])):
        bars = {name: error for names, (_, error) in zip(targets, errors) for name in names.split()}
        yield call, {"xdata": x, "ydata": y} | bars


def _error_bars(arguments: Arguments, nargout: int, **scales: str) -> Value:
    axes, rest = split_axes(arguments)
    series = [line for group in _error_groups(rest) for line in _error_series(group)]
    axes = figures().prepare(axes, **FLAT, **scales)
    drawn = [add_curve("errorbar", axes, call.style, call.properties, **values) for call, values in series]
    return handles(nargout, *drawn)


@builtin
def errorbar(*arguments: Value, nargout: int) -> Value:
    """h = errorbar(x, y, e, format): draw a line with a bar from y - e to y + e at each point.

    errorbar(y, e)                 x is 1, 2, 3, ...
    errorbar(x, y, below, above)   unequal bars
    errorbar(x, y, e, '>')         horizontal bars
    errorbar(x, y, ex, ey, '~>')   both

    >> errorbar([1 2 3], [4 5 6], [1 1 2]); disp(ylim)
       3   8
    """
    return _error_bars(arguments, nargout)


@builtin
def semilogxerr(*arguments: Value, nargout: int) -> Value:
    """h = semilogxerr(x, y, e): like `errorbar`, with a logarithmic x axis.

    >> semilogxerr([2 30], [4 5], [1 1]); disp(xlim)
         1   100
    """
    return _error_bars(arguments, nargout, xscale="log")


@builtin
def semilogyerr(*arguments: Value, nargout: int) -> Value:
    """h = semilogyerr(x, y, e): like `errorbar`, with a logarithmic y axis.

    >> semilogyerr([1 2], [4 50], [1 1]); disp(ylim)
         1   100
    """
    return _error_bars(arguments, nargout, yscale="log")


@builtin
def loglogerr(*arguments: Value, nargout: int) -> Value:
    """h = loglogerr(x, y, e): like `errorbar`, with both axes logarithmic.

    >> loglogerr([2 30], [4 50], [1 1]); disp(axis)
         1   100     1   100
    """
    return _error_bars(arguments, nargout, xscale="log", yscale="log")


def _quiver(call: Call, dimensions: int) -> Node:
    data, fewest = call.data, 2 * dimensions - 2
    scale = data.pop().item() if (len(data) - fewest) % 2 and data[-1].size == 1 else 0.9
    if len(data) == fewest:
        data = [np.empty(0), np.empty(0), *data]
    if len(data) != fewest + 2:
        raise InvalidCall
    if not data[0].size or data[0].size != data[-1].size:
        if data[0].size and (data[1].size, data[0].size) != data[-1].shape:
            raise WrongArgument("the positions and the arrows must have the same size")
        data[:2] = full_grid(data[0], data[1], data[-1])[:2]
    values = _rows(COORDINATES[:dimensions] + ("udata", "vdata", "wdata"), data)
    values |= {"autoscale": "on" if scale and "off" not in call.flags else "off", "autoscalefactor": scale}
    axes = figures().prepare(call.axes, **SOLID if dimensions == 3 else FLAT)
    style = {name: value for name, value in call.style.items() if value != "none"}
    return add_curve("quiver", axes, style, call.properties, **values)


@builtin
def quiver(*arguments: Value, nargout: int) -> Value:
    """h = quiver(x, y, u, v, s, format): draw an arrow (u, v) from each point (x, y).

    The arrows are scaled to fit between the points, and then by s; with s = 0 they have their true length.

    >> quiver(0, 0, 3, 4, 0); disp(axis)
       0   3   0   4
    """
    return handles(nargout, _quiver(read_call(arguments, range(2, 6), "filled", "off"), 2))


@builtin
def quiver3(*arguments: Value, nargout: int) -> Value:
    """h = quiver3(x, y, z, u, v, w, s): like `quiver`, in space.

    >> quiver3(0, 0, 0, 1, 1, 5, 0); disp(zlim)
       0   5
    """
    return handles(nargout, _quiver(read_call(arguments, range(4, 8), "filled", "off"), 3))
