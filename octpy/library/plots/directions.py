"""Plots of angles and of vectors in the plane."""

from __future__ import annotations

import numpy as np

from octpy.graphics.nodes import Node
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.plots.calls import (
    FLAT,
    ROUND,
    Arguments,
    as_columns,
    counting,
    handles,
    numbers_in,
    read_call,
    split_axes,
    split_data,
)
from octpy.library.plots.lines import columns_of, draw_lines
from octpy.library.registry import builtin
from octpy.values import Array, Value, empty

ARROW = np.array([[0], [1], [0.8 + 0.07j], [1], [0.8 - 0.07j]])  # from 0 to 1; multiplying turns and stretches it


def draw_polar(axes: Node | None, theta: Array, rho: Array, words: Arguments = ()) -> list[Node]:
    data: list[Value] = []
    for angles, radii in columns_of([theta, rho]):
        data += [radii * np.cos(angles), radii * np.sin(angles), *words]
    return draw_lines(axes, data or [empty()], ROUND | {"polar": True})


@builtin
def polar(*arguments: Value, nargout: int) -> Value:
    """h = polar(theta, rho, format): draw a line through points given by angle and distance.

    polar(z) takes the angles from the real parts of complex numbers, and the distances from the imaginary parts.
    `rticks` and `thetaticks` set the rings and the spokes of the grid.

    >> h = polar([0 pi], [1 2]); disp(get(h, 'xdata'))
       1  -2
    """
    axes, rest = split_axes(arguments)
    given, words = split_data(rest)
    data = [numbers_in(value) for value in given]
    if len(data) not in (1, 2):
        raise InvalidCall
    if len(data) == 2:
        theta, rho = data
    elif data[0].dtype.kind == "c":
        theta, rho = data[0].real, data[0].imag
    else:
        theta, rho = counting(len(as_columns(data[0]))), data[0]
    return handles(nargout, *draw_polar(axes, theta, rho, words))


def _arrows(arguments: Arguments) -> tuple[Node | None, Array, Arguments]:
    """The axes if any are named, an arrow in each column, and the format."""
    axes, rest = split_axes(arguments)
    data, words = split_data(rest)
    parts = [numbers_in(value).ravel(order="F") for value in data]
    if len(parts) not in (1, 2):
        raise InvalidCall
    if parts[0].size != parts[-1].size:
        raise WrongArgument("U and V must have the same size")
    vectors = parts[0] + 1j * parts[1] if len(parts) == 2 else parts[0]
    return axes, ARROW * vectors, words or ["b"]


@builtin
def compass(*arguments: Value, nargout: int) -> Value:
    """h = compass(u, v, format): draw arrows from the centre of a polar grid; compass(z) takes complex numbers.

    >> h = compass([1i, -2]); disp(numel(h))
    2
    """
    axes, arrows, style = _arrows(arguments)
    return handles(nargout, *draw_polar(axes, np.angle(arrows), np.abs(arrows), style))


@builtin
def feather(*arguments: Value, nargout: int) -> Value:
    """h = feather(u, v, format): draw arrows from 1, 2, 3, ... on the x axis; feather(z) takes complex numbers.

    >> feather([1 2], [1 3]); disp(axis)
       1   4   0   3
    """
    axes, arrows, style = _arrows(arguments)
    arrows = arrows + np.arange(1, arrows.shape[1] + 1)
    return handles(nargout, *draw_lines(axes, [arrows.real, arrows.imag, *style], FLAT))


@builtin
def rose(*arguments: Value, nargout: int) -> Value:
    """h = rose(theta, n): a histogram of angles in n sectors (20 by default), or in sectors with these centres.

    [t, r] = rose(...) gives the outline for `polar` instead of drawing it.

    >> [t, r] = rose([0.1 0.2 4], 2); disp(r')
       0   2   2   0   0   1   1   0
    """
    call, turn = read_call(arguments, (1, 2)), 2 * np.pi
    bins = call.data[1].ravel() if len(call.data) == 2 else np.array([20.0])
    if not bins.size or (bins.size == 1 and not 1 <= bins[0] < np.inf):
        raise WrongArgument("there must be at least one sector")
    if bins.size == 1:
        edges = np.linspace(0, turn, int(bins[0]) + 1)
    else:
        centres = np.sort(bins % turn)
        edges = np.convolve([centres[-1] - turn, *centres, centres[0] + turn], [0.5, 0.5], "valid")
    counts = np.histogram((call.data[0] - edges[0]) % turn + edges[0], edges)[0]
    theta = np.column_stack([0 * counts, edges[:-1], edges[1:], 0 * counts]).reshape(-1, 1)
    rho = np.outer(counts, [0.0, 1.0, 1.0, 0.0]).reshape(-1, 1)
    if nargout > 1:
        return theta, rho
    return handles(nargout, *draw_polar(call.axes, theta, rho))
