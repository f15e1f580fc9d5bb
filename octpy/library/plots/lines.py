"""Line plots."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.library.arguments import InvalidCall, WrongArgument, to_function
from octpy.library.plots.calls import (
    COORDINATES,
    FLAT,
    SLANT,
    SOLID,
    Arguments,
    Style,
    add,
    add_curve,
    as_columns,
    as_row,
    counting,
    handles,
    numbers_in,
    read_call,
    read_format,
    real_numbers,
    split_axes,
)
from octpy.library.registry import builtin
from octpy.values import Array, OctaveError, Value, dimensions_text, is_cell, is_char

Series = tuple[list[Array], Style, list[Value]]  # the coordinates of one line, its format and its properties


def columns_of(data: list[Array]) -> Iterator[list[Array]]:
    """The coordinates of each line. A vector goes with every column of a matrix, or else with every row."""
    if not all(array.size for array in data):
        lengths = [set(array.shape) - {1} for array in data if array.size != 1]
        if any(array.size > 1 for array in data) and not set.intersection(*lengths):
            raise _mismatch(data)
        return
    if len(data) == 1:
        y = as_columns(data[0])
        data = [y.real, y.imag] if y.dtype.kind == "c" else [counting(len(y)), y]
    tables = [as_columns(array) for array in data]
    if any(table.size == 1 for table in tables) and all(table.shape[1] == 1 for table in tables):
        tables = [table.T for table in tables]  # a scalar against a vector gives separate points
    elif length := next((len(table) for table in tables if table.shape[1] == 1), 0):
        tables = [table if len(table) == length else table.T for table in tables]
    elif len(tables[0]) != len(tables[1]) == tables[0].shape[1]:
        tables[0] = tables[0].T
    widths = {table.shape[1] for table in tables} - {1}
    if len({len(table) for table in tables}) > 1 or len(widths) > 1:
        raise _mismatch(data)
    for k in range(max(widths, default=1)):
        yield [as_row(table[:, k % table.shape[1]]) for table in tables]


def _mismatch(data: list[Array]) -> OctaveError:
    forms = "".join("v" if 1 in array.shape else "m" for array in data)
    problem = "vector lengths must match" if "m" not in forms else "matrix dimensions must match"
    sizes = " and ".join(f"{name} is {dimensions_text(array.shape)}" for name, array in zip("xyz", data))
    advice = f"A line needs as many of each coordinate, but {sizes}."
    name = f"__plt2{forms}__" if len(data) == 2 else "plot3"  # as Octave has it
    return OctaveError(f"{name}: {problem}", advice=advice)


def _read_series(arguments: Arguments, dimensions: int) -> list[Series]:
    """Groups of data, each followed by its own format and properties."""
    if not arguments:
        raise InvalidCall
    if is_char(arguments[0]):
        raise WrongArgument("no data to plot")
    series: list[Series] = []
    rest = list(arguments)
    while rest:
        data: list[Array] = []
        while rest and len(data) < dimensions and not is_char(rest[0]):
            data.append(numbers_in(rest.pop(0)))
        if dimensions == 3 and len(data) < 3:  # the last is complex, and gives both y and z
            data = [*(data[:-1] or [counting(len(as_columns(data[0])))]), data[-1].real, data[-1].imag]
        styles: list[Style] = []
        properties: list[Value] = []
        while rest and (is_char(rest[0]) or is_cell(rest[0])):
            word = rest.pop(0)
            formats = [read_format(text) for text in (word.ravel() if is_cell(word) else [word])]
            if None not in formats:
                styles = [style or {} for style in formats]
            elif rest:
                properties += [word, rest.pop(0)]
            else:
                raise WrongArgument("properties must appear followed by a value")
        series += [
            (line, styles[k % len(styles)] if styles else {}, properties) for k, line in enumerate(columns_of(data))
        ]
    return series


def _draw(axes: Node, series: list[Series]) -> list[Node]:
    lines = [
        add_curve("line", axes, style, properties, **dict(zip(COORDINATES, data))) for data, style, properties in series
    ]
    if any("displayname" in style for _, style, _ in series) and "legend" not in axes.attached:
        named = [child for child in axes.children if "displayname" in child.values]
        figures().create("legend", axes, "legend", entries=named)
    return lines


def draw_lines(axes: Node | None, arguments: Arguments, look: Style, dimensions: int = 2) -> list[Node]:
    """A new plot from arguments like those of `plot`."""
    series = _read_series(arguments, dimensions)
    return _draw(figures().prepare(axes, **look), series)


@builtin
def plot(*arguments: Value, nargout: int) -> Value:
    """h = plot(x, y): draw a line through the points, or one for each column of a matrix.

    plot(y)                          x is 1, 2, 3, ...
    plot(x, y, format)               a colour (r g b c m y k w), a marker (+ o * . x s d ^ v > < p h),
                                     a line style (- -- : -.) and ;a label; in any order
    plot(x1, y1, x2, y2, ...)        several lines
    plot(..., property, value, ...)  such as 'LineWidth', 'MarkerSize', 'MarkerFaceColor', 'Color'

    A new plot replaces the old one unless `hold on` was given.

    >> h = plot([1 2 3], [1 4 9], 'rx', 'MarkerSize', 10);
    >> disp(get(h, 'ydata'))
       1   4   9
    """
    return handles(nargout, *draw_lines(*split_axes(arguments), FLAT))


@builtin
def plot3(*arguments: Value, nargout: int) -> Value:
    """h = plot3(x, y, z): draw a line in space, with the formats and properties of `plot`.

    >> t = 0:0.1:10; plot3(cos(t), sin(t), t); disp(zlim)
        0   10
    """
    return handles(nargout, *draw_lines(*split_axes(arguments), {"view": SLANT}, 3))


@builtin
def comet(*arguments: Value) -> None:
    """comet(x, y): draw the path of a moving point. The whole path appears at once; x is optional.

    >> comet(1:3, [1 4 2]); disp(axis)
       1   3   1   4
    """
    axes, rest = split_axes(arguments)
    draw_lines(axes, rest[:2], FLAT)


@builtin
def comet3(*arguments: Value) -> None:
    """comet3(x, y, z): like `comet`, in space.

    >> comet3(1:3, 1:3, [0 5 2]); disp(zlim)
       0   5
    """
    axes, rest = split_axes(arguments)
    draw_lines(axes, rest[:3], SOLID, 3)


@builtin
def semilogx(*arguments: Value, nargout: int) -> Value:
    """h = semilogx(x, y): like `plot`, with a logarithmic x axis.

    >> semilogx([2 30 400], 1:3); disp(xlim)
          1   1000
    """
    return handles(nargout, *draw_lines(*split_axes(arguments), FLAT | {"xscale": "log"}))


@builtin
def semilogy(*arguments: Value, nargout: int) -> Value:
    """h = semilogy(x, y): like `plot`, with a logarithmic y axis.

    >> semilogy([2 30 400]); disp(ylim)
          1   1000
    """
    return handles(nargout, *draw_lines(*split_axes(arguments), FLAT | {"yscale": "log"}))


@builtin
def loglog(*arguments: Value, nargout: int) -> Value:
    """h = loglog(x, y): like `plot`, with both axes logarithmic.

    >> loglog([2 30], [4 900]); disp(axis)
          1    100      1   1000
    """
    return handles(nargout, *draw_lines(*split_axes(arguments), FLAT | {"xscale": "log", "yscale": "log"}))


@builtin
def line(*arguments: Value, nargout: int) -> Value:
    """h = line(x, y, z, property, value, ...): add a line to the axes, without clearing them. z is optional.

    >> h = line([0 1], [0 2], 'Color', 'r'); disp(get(h, 'color'))
       1   0   0
    """
    call = read_call(arguments, (0, 2, 3))
    data = call.data or [np.array([[0.0, 1.0]])] * 2
    series = [(points, call.style, list(call.properties)) for points in list(columns_of(data)) or [data]]
    return handles(nargout, *_draw(call.axes or figures().current_axes(), series))


def _constant_lines(axis: str, arguments: Arguments) -> list[Node]:
    axes, rest = split_axes(arguments)
    if not rest or is_char(rest[0]):
        raise InvalidCall
    places, rest = real_numbers(rest[0]), rest[1:]
    style = read_format(rest[0]) if rest else None
    if style is None or "marker" in style:  # these lines have no markers, so 'rms' is a label
        style = {}
    else:
        rest = rest[1:]
    properties = ("label", *rest) if len(rest) % 2 else rest
    axes = axes or figures().current_axes()
    return [add("constantline", axes, properties, interceptaxis=axis, value=place, **style) for place in places]


@builtin
def xline(*arguments: Value, nargout: int) -> Value:
    """h = xline(x, format, label): add a vertical line across the axes.

    >> plot(1:3); xline(5, 'r--'); disp(xlim)
       1   5
    """
    return handles(nargout, *_constant_lines("x", arguments))


@builtin
def yline(*arguments: Value, nargout: int) -> Value:
    """h = yline(y, format, label): add a horizontal line across the axes.

    >> plot(1:3); yline(0, ':', 'zero'); disp(ylim)
       0   3
    """
    return handles(nargout, *_constant_lines("y", arguments))


@builtin
def plotyy(*arguments: Value, nargout: int) -> Value:
    """[ax, h1, h2] = plotyy(x1, y1, x2, y2): two plots, with y axes on the left and the right.

    plotyy(x1, y1, x2, y2, f1, f2) draws with other functions than `plot`, such as @semilogy.

    >> ax = plotyy(1:3, 1:3, 1:3, [10 20 40]); disp(ylim(ax(2)))
       10   40
    """
    axes, rest = split_axes(arguments)
    if not 4 <= len(rest) <= 6:
        raise InvalidCall
    functions = [to_function(function) for function in rest[4:] or ["plot"]]
    state = figures()
    left = axes or state.current_axes()
    drawn = [functions[0].call(1, left.handle, *rest[:2])]
    shared = {
        name: left.values[name] for name in ("position", "cell", "colororderindex", "xscale") if name in left.values
    }
    right = state.create("axes", left.figure, nextplot="add", color="none", yaxislocation="right", **shared)
    right.update(xtick=np.empty((1, 0)))
    left.update(twin=right, box="off")
    drawn.append(functions[-1].call(1, right.handle, *rest[2:4]))
    state.link([left, right], ["xlim"])
    for side in (left, right):
        if side.children and side.children[-1].has("color"):
            side.update(ycolor=side.children[-1]["color"])
    right.update(nextplot="replacechildren", box="off")
    return (handles(1, left, right), *drawn) if nargout else None


@builtin
def gplot(*arguments: Value, nargout: int) -> Value:
    """gplot(A, xy, format): draw a graph, with a line from the point xy(i, :) to xy(j, :) wherever A(i, j) is not 0.

    [x, y] = gplot(A, xy) gives the coordinates for `plot` instead.

    >> [x, y] = gplot([0 1; 0 0], [1 2; 3 4]); disp([x y]')
         1     3   NaN
         2     4   NaN
    """
    if len(arguments) < 2:
        raise InvalidCall
    adjacency, points = (numbers_in(value) for value in arguments[:2])
    if adjacency.ndim > 2 or len(points) < max(adjacency.shape) or points.shape[1] < 2:
        raise WrongArgument("XY must have a row of coordinates for each row of A")
    ends, starts = np.nonzero(adjacency.T)
    x, y = (np.column_stack([axis[starts], axis[ends], starts * np.nan]).reshape(-1, 1) for axis in points.T[:2])
    if nargout:
        return x, y
    draw_lines(None, [x, y, *arguments[2:]], FLAT)
    return None
