"""Plots of triangulations, such as `delaunay` gives."""

from __future__ import annotations

import numpy as np

from octpy.graphics.figures import figures
from octpy.library.arguments import WrongArgument
from octpy.library.plots.calls import COORDINATES, FLAT, SOLID, Call, Style, add, add_curve, as_row, handles, read_call
from octpy.library.plots.surfaces import MESH
from octpy.library.registry import builtin
from octpy.values import Array, Value


def _corners(call: Call) -> list[Array]:
    """Each coordinate, with a column for each triangle."""
    triangles, *coordinates = call.data
    if not np.isin(triangles, np.arange(1, min(values.size for values in coordinates) + 1)).all():
        raise WrongArgument("TRI must hold the numbers of points")
    return [values.ravel(order="F")[triangles.astype(int).T - 1] for values in coordinates]


def _edges(call: Call, nargout: int) -> Value:
    x, y = (as_row(np.vstack([values, values[:1], values[:1] * np.nan])) for values in _corners(call))
    axes = figures().prepare(call.axes, **FLAT)
    return handles(nargout, add_curve("line", axes, call.style, call.properties, xdata=x, ydata=y))


def _faces(call: Call, style: Style, nargout: int) -> Value:
    corners = _corners(call)
    values = dict(zip(COORDINATES, corners), cdata=corners[-1])
    return handles(nargout, add("patch", figures().prepare(call.axes, **SOLID), call.properties, **values | style))


@builtin
def triplot(*arguments: Value, nargout: int) -> Value:
    """h = triplot(tri, x, y, format): draw triangles; each row of tri has the numbers of three points.

    >> triplot([1 2 3], [0 2 1], [0 0 3]); disp(axis)
       0   2   0   3
    """
    return _edges(read_call(arguments, (3,)), nargout)


@builtin
def trisurf(*arguments: Value, nargout: int) -> Value:
    """h = trisurf(tri, x, y, z, c): draw a surface of triangles, coloured by c or by its height; see `triplot`.

    >> trisurf([1 2 3], [0 2 1], [0 0 3], [0 1 4]); disp(zlim)
       0   4
    """
    return _faces(read_call(arguments, (4, 5)), {}, nargout)


@builtin
def trimesh(*arguments: Value, nargout: int) -> Value:
    """h = trimesh(tri, x, y, z, c): like `trisurf`, as a wire frame. Without z it is `triplot`.

    >> h = trimesh([1 2 3], [0 2 1], [0 0 3], [0 1 4]); disp(get(h, 'edgecolor'))
    flat
    """
    call = read_call(arguments, (3, 4, 5))
    return _edges(call, nargout) if len(call.data) == 3 else _faces(call, MESH, nargout)
