"""Plots of values on a grid that must be interpolated: the streamlines of a flow, and slices of a volume."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.graphics.colors import NAMES
from octpy.graphics.figures import figures
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.plots.calls import COORDINATES, SOLID, add, as_row, handles, read_call
from octpy.library.registry import builtin
from octpy.values import Array, Value

STEP, MOST_POINTS = 0.1, 10_000  # of a streamline; the step is in cells of the grid


def _grid_lines(grids: list[Array], shape: tuple[int, ...]) -> list[Array]:
    """The x, y and perhaps z of a grid as vectors, from vectors, from `meshgrid`, or from nothing."""
    lengths = (shape[1], shape[0], *shape[2:])
    if not grids:
        return [np.arange(1.0, length + 1) for length in lengths]
    lines = []
    for axis, (grid, length) in enumerate(zip(grids, lengths)):
        if grid.shape == shape:
            grid = np.moveaxis(grid.swapaxes(0, 1), axis, -1).reshape(-1, length)[0]
        if grid.size != length:
            raise WrongArgument("matrix dimensions must match")
        lines.append(grid.ravel())
    return lines


def _interpolator(lines: list[Array], values: Array) -> Callable[[Array], Array]:
    """A function of rows of coordinates, which is NaN outside the grid."""
    from scipy.interpolate import RegularGridInterpolator

    return RegularGridInterpolator(lines, values.swapaxes(0, 1), bounds_error=False)


def _paths(lines: list[Array], flow: Array, starts: Array, step: float, most: int) -> list[Array]:
    """Follow the flow from all the starts at once by Heun's method, until each leaves the grid or comes to rest."""
    velocity = _interpolator(lines, flow)
    cell = np.array([np.ptp(line) / (len(line) - 1) for line in lines])

    def stride(points: Array) -> Array:
        direction = velocity(points)
        return step * direction / np.linalg.norm(direction / cell, axis=1, keepdims=True)

    trail = [starts]
    while len(trail) < most and np.isfinite(trail[-1]).any():
        first = stride(trail[-1])
        move = (first + stride(trail[-1] + first)) / 2
        move[np.linalg.norm(move / cell, axis=1) < step / 2] = np.nan  # the flow turns back, as at a sink
        trail.append(trail[-1] + move)
    return [path[np.isfinite(path).all(axis=1)] for path in np.stack(trail, axis=1)]


@builtin
def streamline(*arguments: Value, nargout: int) -> Value:
    """h = streamline(x, y, u, v, sx, sy): add the curves that follow the flow (u, v) from the points (sx, sy).

    x and y are optional. A last argument [step, count] gives the step, in cells of the grid, and the most points.

    >> h = streamline(ones(3), zeros(3), 1, 2, [0.5 4]); disp(get(h, 'xdata'))
       1.0000   1.5000   2.0000   2.5000
    """
    call = read_call(arguments, (4, 5, 6, 7))
    options = call.data.pop().ravel() if len(call.data) % 2 else np.array([STEP])
    *grids, u, v, start_x, start_y = call.data
    if u.shape != v.shape or u.ndim > 2 or min(u.shape) < 2 or start_x.size != start_y.size:
        raise WrongArgument("matrix dimensions must match")
    if options.size not in (1, 2) or not (options > 0).all():
        raise WrongArgument("OPTIONS must be a positive step, and perhaps a number of points")
    most = int(options[1]) if options.size == 2 else MOST_POINTS
    starts = np.vstack([as_row(start_x), as_row(start_y)]).T
    paths = _paths(_grid_lines(grids, u.shape), np.dstack([u, v]), starts, options[0], most)
    axes, style = call.axes or figures().current_axes(), {"color": NAMES["blue"]} | call.style
    drawn = [add("line", axes, call.properties, xdata=path.T[:1], ydata=path.T[1:], **style) for path in paths]
    return handles(nargout, *drawn)


@builtin
def slice_(*arguments: Value, nargout: int) -> Value:
    """h = slice(x, y, z, v, sx, sy, sz): show the values v of a volume on the planes x = sx, y = sy and z = sz.

    x, y and z are optional. If sx, sy and sz are matrices, they give the one surface to show the values on.

    >> h = slice(cat(3, zeros(2), ones(2)), [], [], 1.5); disp(get(h, 'cdata')(1))
    0.5000
    """
    call = read_call(arguments, (4, 7), "linear")
    grids, volume, cuts = call.data[:-4], call.data[-4], call.data[-3:]
    if volume.ndim != 3 or min(volume.shape) < 2:
        raise WrongArgument("V must be a 3-dimensional array of values")
    lines = _grid_lines(grids, volume.shape)
    if all(min(cut.shape) > 1 for cut in cuts):
        if len({cut.shape for cut in cuts}) > 1:
            raise InvalidCall
        sheets = [cuts]
    else:
        sheets = [_plane(lines, axis, place) for axis, cut in enumerate(cuts) for place in cut.ravel()]
    value_at, axes = _interpolator(lines, volume), figures().prepare(call.axes, **SOLID)
    drawn = [
        add("surface", axes, call.properties, cdata=value_at(np.dstack(sheet)), **dict(zip(COORDINATES, sheet)))
        for sheet in sheets
    ]
    return handles(nargout, *drawn)


def _plane(lines: list[Array], axis: int, place: float) -> list[Array]:
    """The x, y and z of the grid's points where one of them is held at a place."""
    coordinates = list(np.meshgrid(*lines[:axis], *lines[axis + 1 :]))
    coordinates.insert(axis, np.full_like(coordinates[0], place))
    return coordinates
