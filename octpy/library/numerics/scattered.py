"""Scattered points: hulls, triangulations, Voronoi cells, and values between the points."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import Any

import numpy as np

from octpy.library.algebra.operands import column, flat, floats, matrix
from octpy.library.arguments import InvalidCall, WrongArgument, is_vector, require_real
from octpy.library.numerics.geometry import inpolygon, points_of
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.runtime.solving import left_divide
from octpy.values import Floats, Result, Value, cell_of, is_cell, numel, simplify


def _spatial(kind: str, points: Floats, **options: str) -> Any:
    """One of the classes of `scipy.spatial`, built on these points."""
    from scipy import spatial

    if not np.isfinite(points).all() or points.dtype.kind == "c":
        raise WrongArgument("the points must be real and finite")
    try:
        return getattr(spatial, kind)(points, **options)
    except (spatial.QhullError, ValueError):
        raise WrongArgument("the points are too few, or lie in a line or plane") from None


def _triangulation(points: Floats) -> Any:
    """The first options cut a grid's squares as Octave does, but fail when all the points lie on one circle."""
    with suppress(WrongArgument):
        return _spatial("Delaunay", points, qhull_options="Qt Qbb Qc")
    return _spatial("Delaunay", points)


def _nearest(points: Floats, targets: Floats) -> tuple[Floats, Any]:
    """For each target, the distance to the nearest point and its index."""
    if points.shape[1] != targets.shape[1] or not points.size:
        raise WrongArgument("dimensional mismatch between X and XI")
    if not np.isfinite(targets).all():
        raise WrongArgument("XI must be finite")
    return _spatial("KDTree", points).query(targets)


def _listed_points(arguments: Sequence[Value]) -> Floats:
    """The points of (P) or (x, y, ...), less any options for Qhull."""
    arrays = [value for value in arguments if not isinstance(value, str) and not is_cell(value) and numel(value)]
    if not arrays:
        raise InvalidCall
    return matrix(arrays[0], "P") if len(arrays) == 1 else points_of(*arrays)


@builtin
def convhull(*arguments: Value) -> Result:
    """[k, area] = convhull(x, y), convhull(P): the points on the convex hull, anticlockwise and back to the first.

    >> disp(convhull([0 2 1 2 0], [0 0 1 2 2])')
       1   2   4   5   1
    """
    points = _listed_points(arguments)
    if points.shape[1] != 2:
        return convhulln(points)
    hull = _spatial("ConvexHull", points)
    on_first_facet = np.isin(hull.vertices, hull.simplices[0])  # where Octave starts
    ring = np.roll(hull.vertices, -(on_first_facet & np.roll(on_first_facet, -1)).argmax())
    return column(np.append(ring, ring[0]) + 1.0), hull.volume


@builtin
def convhulln(points: Value, options: Value = None) -> Result:
    """[facets, volume] = convhulln(P): the facets of the convex hull of the rows of P, as rows of their indices.

    >> [~, volume] = convhulln([0 0 0; 6 * eye(3)]); disp(mat2str(volume, 4))
    36
    """
    hull = _spatial("ConvexHull", matrix(points, "P"))
    return hull.simplices + 1.0, hull.volume


@builtin("delaunay", "delaunayn")
def delaunay(*arguments: Value) -> Value:
    """delaunay(x, y), delaunay(x, y, z), delaunayn(P): the Delaunay triangles or simplices, as rows of indices.

    >> disp(sort(delaunay([0 1 0], [0 0 1])))
       1   2   3
    """
    return _triangulation(_listed_points(arguments)).simplices + 1.0


@builtin
def voronoi(x: Floats, y: Floats, style: str = "b", *, nargout: int) -> Result:
    """voronoi(x, y, style), [vx, vy] = voronoi(x, y): plot the borders of the regions nearest to each point.

    With two outputs, each column of vx and vy holds the ends of one border. Endless ones are cut off well outside.

    >> [vx, vy] = voronoi([0 2], [0 0]); disp(vx')
       1   1
    """
    if x.size != y.size or not (is_vector(x) and is_vector(y)):
        raise WrongArgument("X and Y must be vectors of the same length")
    if x.size < 2:
        raise WrongArgument("minimum of 2 points required")
    points = points_of(x, y)
    low, high = points.min(0), points.max(0)
    margin = 2 * np.where(high > low, high - low, (high - low).max())
    corners = list(product(*zip(low - margin, high + margin)))  # four far neighbours give each border an end
    diagram = _spatial("Voronoi", np.vstack([points, corners]))
    borders = np.array(diagram.ridge_vertices)[diagram.ridge_points.max(1) < len(points)]
    vx, vy = diagram.vertices[borders].T
    if nargout > 1:
        return vx, vy
    lines = call("plot", vx, vy, style, column(x), column(y), "+")
    slack = (high - low) / 10
    if slack.all():
        call("axis", np.column_stack([low - slack, high + slack]).reshape(1, 4), nargout=0)
    return lines if nargout else None


@builtin
def voronoin(points: Value) -> Result:
    """[V, C] = voronoin(P): the corners V of the regions nearest to each row of P; C{k} lists those of region k.

    The first row of V is Inf, which belongs to each endless region.

    >> [V, C] = voronoin([0 0; 2 0; 0 2; 2 2; 1 1]); disp(numel(C{5}))
    4
    """
    diagram = _spatial("Voronoi", matrix(points, "P"))
    regions = (simplify(np.array(diagram.regions[k]) + 2.0) for k in diagram.point_region)
    return np.insert(diagram.vertices, 0, np.inf, 0), cell_of(regions, (-1, 1))


@builtin
def dsearchn(points: Value, *rest: Value) -> Result:
    """[k, d] = dsearchn(P, Q), dsearchn(P, T, Q): for each row of Q, the nearest row of P and the distance to it.

    >> disp(dsearchn([0 0; 5 5], [4 4]))
    2
    """
    if len(rest) not in (1, 2):
        raise InvalidCall
    distances, nearest = _nearest(matrix(points, "X"), matrix(rest[-1], "XI"))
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
        return flat(values)[_nearest(points, targets)[1]]
    if method.lower() == "v4" and points.shape[1] == 2:
        return _biharmonic(targets, points) @ left_divide(_biharmonic(points, points), column(flat(values)))
    if method.lower() not in kinds:
        raise WrongArgument(f'the method "{method}" is not supported; use "linear", "nearest", "cubic" or "v4"')
    return kinds[method.lower()](_triangulation(points), flat(values))(targets)


@builtin("griddata", "griddata3")
def griddata(*arguments: Value, nargout: int) -> Result:
    """griddata(x, y, z, xi, yi, method), griddata3(x, y, z, v, xi, yi, zi, method): values between scattered points.

    The methods are 'linear' (the default), 'nearest', 'cubic' and 'v4', a smooth surface that also reaches outside the
    points. A row xi and a column yi make a grid, which [xi, yi, zi] = griddata(...) returns too.

    >> disp(mat2str(griddata([0 2 0], [0 0 2], [0 2 4], 0.5, 0.5), 4))
    1.5
    """
    method = arguments[-1] if arguments and isinstance(arguments[-1], str) else "linear"
    data = [floats(value) for value in arguments if value is not method]
    if len(data) not in (5, 7):
        raise InvalidCall
    count = len(data) // 2
    sources, values, targets = data[:count], data[count], data[count + 1 :]
    if all(map(is_vector, sources)) and not is_vector(values):
        sources = list(np.meshgrid(*sources))
    if len({along.shape for along in targets}) > 1 and all(map(is_vector, targets)):
        targets = list(np.meshgrid(*targets))
    result = _scattered(points_of(*sources), values, points_of(*targets), method).reshape(targets[0].shape, order="F")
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
    for row, corners in enumerate(points_of(x, y)[matrix(triangles, "T").astype(int) - 1], 1):
        found[np.isnan(found) & inpolygon(xi, yi, corners[:, :1], corners[:, 1:])[0]] = row
    return column(found)
