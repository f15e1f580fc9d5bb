"""Polygons, hulls, triangulations and scattered data."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from octpy.library.algebra.operands import alike, column, flat, is_vector, matrix, numbers
from octpy.library.arguments import Dim, InvalidCall, WrongArgument, default_axis, require_real
from octpy.library.registry import builtin, define
from octpy.runtime.solving import left_divide
from octpy.values import Floats, Result, Value, is_cell, numel


def _points(*coordinates: Value) -> Floats:
    """A row for each point."""
    if len({numel(along) for along in coordinates}) > 1:
        raise WrongArgument("the coordinates must have the same size")
    return np.column_stack([flat(along) for along in coordinates])


@builtin
def polyarea(x: Floats, y: Floats, dim: Dim | None = None) -> Value:
    """polyarea(x, y, dim): the area of the polygon with these corners, or of one for each column.

    >> disp(polyarea([0 4 4], [0 0 3]))
    6
    """
    if x.shape != y.shape:
        raise WrongArgument("X and Y must have the same shape")
    (x, y), axis = alike(x, y), default_axis(x.shape, dim)
    return abs((x * (np.roll(y, -1, axis) - np.roll(y, 1, axis))).sum(axis, keepdims=True)) / 2


@builtin
def inpolygon(x: Floats, y: Floats, xv: Value, yv: Value) -> Result:
    """[in, on] = inpolygon(x, y, xv, yv): which points are in or on the polygon with corners xv, yv, and which on.

    >> disp(inpolygon([1 5], [1 1], [0 4 0], [0 0 4]))
      1  0
    """
    if x.shape != y.shape:
        raise WrongArgument("X and Y must be real arrays of the same size")
    winding, on = np.zeros(x.shape, int), np.zeros(x.shape, bool)
    corners = _points(xv, yv)
    for ring in np.split(corners, np.flatnonzero(np.isnan(corners[:, 0]))):
        ring = ring[~np.isnan(ring[:, 0])]
        for (x0, y0), (x1, y1) in zip(ring, np.roll(ring, -1, 0)):
            side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
            winding += (y0 <= y) & (y < y1) & (side > 0)
            winding -= (y1 <= y) & (y < y0) & (side < 0)
            on |= (side == 0) & ((x - x0) * (x - x1) <= 0) & ((y - y0) * (y - y1) <= 0)
    return (winding != 0) | on, on


@builtin
def rectint(a: Value, b: Value) -> Value:
    """rectint(A, B): the area that each rectangle of A shares with each of B; a rectangle is a row [x y width height].

    >> disp(rectint([0 0 2 2], [1 1 2 2]))
    1
    """
    a, b = matrix(a)[:, None], matrix(b, "B")[None]
    if a.shape[2] != b.shape[2] or a.shape[2] % 2:
        raise WrongArgument("A and B must have the same, even, number of columns")
    n = a.shape[2] // 2
    far = np.minimum(a[..., :n] + a[..., n:], b[..., :n] + b[..., n:])
    return np.maximum(far - np.maximum(a[..., :n], b[..., :n]), 0).prod(2)


def _qhull(kind: str, points: Floats) -> Any:
    from scipy import spatial

    if not np.isfinite(points).all() or points.dtype.kind == "c":
        raise WrongArgument("the points must be real and finite")
    try:
        return getattr(spatial, kind)(points)
    except (spatial.QhullError, ValueError):
        raise WrongArgument("the points are too few, or lie in a line or plane") from None


def _listed_points(arguments: Sequence[Value]) -> Floats:
    """The points of (P) or (x, y, ...), less any options for Qhull."""
    arrays = [value for value in arguments if not isinstance(value, str) and not is_cell(value) and numel(value)]
    if not arrays:
        raise InvalidCall
    return matrix(arrays[0], "P") if len(arrays) == 1 else _points(*arrays)


@builtin
def convhull(*arguments: Value) -> Result:
    """[k, area] = convhull(x, y), convhull(P): the points on the convex hull, anticlockwise and back to the first.

    >> disp(convhull([0 2 1 2 0], [0 0 1 2 2])')
       1   2   4   5   1
    """
    points = _listed_points(arguments)
    if points.shape[1] != 2:
        return convhulln(points)
    hull = _qhull("ConvexHull", points)
    on_first_facet = np.isin(hull.vertices, hull.simplices[0])  # where Octave starts
    ring = np.roll(hull.vertices, -(on_first_facet & np.roll(on_first_facet, -1)).argmax())
    return column(np.append(ring, ring[0]) + 1.0), hull.volume


@builtin
def convhulln(points: Value, options: Value = None) -> Result:
    """[facets, volume] = convhulln(P): the facets of the convex hull of the rows of P, as rows of their indices.

    >> [~, volume] = convhulln([0 0 0; 6 * eye(3)]); disp(mat2str(volume, 4))
    36
    """
    hull = _qhull("ConvexHull", matrix(points, "P"))
    return hull.simplices + 1.0, hull.volume


@builtin("delaunay", "delaunayn")
def delaunay(*arguments: Value) -> Value:
    """delaunay(x, y), delaunay(x, y, z), delaunayn(P): the Delaunay triangles or simplices, as rows of indices.

    >> disp(sort(delaunay([0 1 0], [0 0 1])))
       1   2   3
    """
    return _qhull("Delaunay", _listed_points(arguments)).simplices + 1.0


@builtin
def dsearchn(points: Value, *rest: Value) -> Result:
    """[k, d] = dsearchn(P, Q), dsearchn(P, T, Q): for each row of Q, the nearest row of P and the distance to it.

    >> disp(dsearchn([0 0; 5 5], [4 4]))
    2
    """
    if len(rest) not in (1, 2):
        raise InvalidCall
    distances, nearest = _qhull("KDTree", matrix(points, "X")).query(matrix(rest[-1], "XI"))
    return column(nearest + 1.0), column(distances)


def _biharmonic(targets: Floats, points: Floats) -> Floats:
    """Sandwell's Green function, with a row for each target and a column for each point."""
    distances = np.hypot(targets[:, :1] - points[:, 0], targets[:, 1:] - points[:, 1])
    return np.where(distances == 0, 0, distances**2 * (np.log(distances) - 1))


def _scattered(points: Floats, values: Value, targets: Floats, method: str) -> Floats:
    from scipy import interpolate

    kinds = {"linear": interpolate.LinearNDInterpolator, "cubic": interpolate.CloughTocher2DInterpolator}
    if numel(values) != len(points):
        raise WrongArgument("there must be one value for each point")
    if method.lower() == "nearest":
        return flat(values)[_qhull("KDTree", points).query(targets)[1]]
    if method.lower() == "v4" and points.shape[1] == 2:
        return _biharmonic(targets, points) @ left_divide(_biharmonic(points, points), column(flat(values)))
    if method.lower() not in kinds:
        raise WrongArgument(f'the method "{method}" is not supported; use "linear", "nearest", "cubic" or "v4"')
    return kinds[method.lower()](_qhull("Delaunay", points), flat(values))(targets)


@builtin("griddata", "griddata3")
def griddata(*arguments: Value, nargout: int) -> Result:
    """griddata(x, y, z, xi, yi, method), griddata3(x, y, z, v, xi, yi, zi, method): values between scattered points.

    The methods are 'linear' (the default), 'nearest', 'cubic' and 'v4', a smooth surface that also reaches outside the
    points. A row xi and a column yi make a grid, which [xi, yi, zi] = griddata(...) returns too.

    >> disp(mat2str(griddata([0 2 0], [0 0 2], [0 2 4], 0.5, 0.5), 4))
    1.5
    """
    method = arguments[-1] if arguments and isinstance(arguments[-1], str) else "linear"
    data = [numbers(value) for value in arguments if value is not method]
    if len(data) not in (5, 7):
        raise InvalidCall
    count = len(data) // 2
    sources, values, targets = data[:count], data[count], data[count + 1 :]
    if all(map(is_vector, sources)) and not is_vector(values):
        sources = list(np.meshgrid(*sources))
    if len({along.shape for along in targets}) > 1 and all(map(is_vector, targets)):
        targets = list(np.meshgrid(*targets))
    result = _scattered(_points(*sources), values, _points(*targets), method).reshape(targets[0].shape, order="F")
    return (*targets, result) if nargout > 1 else result


@builtin
def griddatan(points: Value, values: Value, targets: Value, method: str = "linear") -> Value:
    """griddatan(P, v, Q, method): the values v at the rows of P, interpolated at the rows of Q.

    >> disp(mat2str(griddatan([0 0; 2 0; 0 2], [0; 2; 4], [0.5 0.5]), 4))
    1.5
    """
    return column(_scattered(matrix(points, "X"), values, matrix(targets, "XI"), method))


@builtin
def tsearch(x: Value, y: Value, triangles: Value, xi: Floats, yi: Floats) -> Value:
    """tsearch(x, y, T, xi, yi): for each point, the row of the triangulation T whose triangle holds it, or NaN.

    >> disp(tsearch([0 1 0], [0 0 1], [1 2 3], [0.2 2], [0.2 2])')
         1   NaN
    """
    require_real(x, y, triangles, xi, yi)
    found = np.full(xi.shape, np.nan)
    for row, corners in enumerate(_points(x, y)[matrix(triangles, "T").astype(int) - 1], 1):
        found[np.isnan(found) & inpolygon(xi, yi, corners[:, :1], corners[:, 1:])[0]] = row
    return column(found)


def _rotation_about(name: str, first: int, second: int) -> tuple[Callable[[float], Floats], str]:
    def rotation(degrees: float) -> Floats:
        result, cosine, sine = np.eye(3), np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        result[np.ix_([first, second], [first, second])] = [[cosine, -sine], [sine, cosine]]
        return result

    help_text = f"""rot{name}(degrees): the 3x3 matrix that turns a column anticlockwise about the {name} axis.

    >> disp(trace(rot{name}(180)))
    -1
    """
    return rotation, help_text


define("rotx", *_rotation_about("x", 1, 2))
define("roty", *_rotation_about("y", 2, 0))
define("rotz", *_rotation_about("z", 0, 1))
