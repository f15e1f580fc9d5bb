"""Polygons, rectangles and rotations."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.library.algebra.operands import alike, flat, matrix
from octpy.library.arguments import Dim, WrongArgument, default_axis
from octpy.library.maths.slices import whole_if_empty
from octpy.library.registry import builtin, define
from octpy.values import Floats, Result, Value, numel


def points_of(*coordinates: Value) -> Floats:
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
    x, y = alike(whole_if_empty(x, dim), whole_if_empty(y, dim))
    axis = default_axis(x.shape, dim)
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
    corners = points_of(xv, yv)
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
