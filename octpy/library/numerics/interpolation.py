"""Interpolation on a line and on grids."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import prod

import numpy as np

from octpy.library.algebra.operands import flat, floats, vector, with_defaults
from octpy.library.arguments import InvalidCall, WrongArgument, is_vector, require_real, to_int
from octpy.library.maths.mapping import single_if_any
from octpy.library.numerics.piecewise import Pieces, Side, cubic_pieces, points_first
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.runtime.warnings import warn
from octpy.values import Array, Floats, Shape, Value, numel

CUBICS = ("pchip", "cubic", "spline")
METHODS = ("nearest", "previous", "next", "linear", *CUBICS)


def _filler(value: Value, like: Floats) -> Value:
    """The value for points outside: the one given, or NA (in both parts, among complex numbers)."""
    if value is None:
        value = call("NA", "single" if like.dtype.char in "fF" else "double")
        if like.dtype.kind == "c":
            return np.repeat(flat(value), 2).view(like.dtype)[0]
    if numel(value) != 1:
        raise WrongArgument("EXTRAP must be a numeric scalar")
    return single_if_any(flat(value), like)[0]


def _line_pieces(method: str, x: Floats, y: Floats, dim: Shape) -> Pieces:
    if method == "nearest":
        return Pieces(np.concatenate([x[:1], (x[1:] + x[:-1]) / 2, x[-1:]]), y[None], dim)
    if method == "previous":
        return Pieces(np.append(x, 2 * x[-1] - x[-2]), y[None], dim)
    if method == "next":
        return Pieces(np.append(x[::-1], 2 * x[0] - x[1]), y[None, ::-1], dim)
    widths = np.diff(x)
    if method in CUBICS:
        if not widths.all():
            raise WrongArgument(f"discontinuities not supported for METHOD '{method}'")
        return Pieces(x, cubic_pieces(method, x, y), dim)
    coefs = np.array([np.diff(y, axis=0) / widths[:, None], y[:-1]])
    return Pieces(x, coefs, dim) if widths.all() else Pieces(np.unique(x), coefs[:, widths != 0], dim)


def _before_words(arguments: Sequence[Value]) -> int:
    return next((k for k, word in enumerate(arguments) if isinstance(word, str)), len(arguments))


def _in_order(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Sorted by x. Where x repeats, the two sides of the jump keep their places on the line."""
    order = np.argsort(x, kind="stable") if x[0] <= x[-1] else np.argsort(-x, kind="stable")[::-1]
    x, y = x[order], y[order]
    if (x[2:] == x[:-2]).any():
        warn("interp1: multiple discontinuities at the same X value")
    return x, y


def _line_samples(data: Sequence[Floats]) -> tuple[Floats, Floats, Shape]:
    """From (x, y) or (y): x, y with a row for each sample, and the size of one sample."""
    y = data[-1].reshape(-1, 1) if is_vector(data[-1]) else data[-1]
    x = vector(data[0], "X", or_empty=True) if len(data) == 2 else np.arange(1.0, len(y) + 1)
    if x.size < 2 or len(y) < 2:
        raise WrongArgument("minimum of 2 points required in each dimension")
    if x.size != len(y):
        raise WrongArgument("X and Y must have the same length")
    return x, y.reshape(len(y), prod(y.shape[1:]), order="F"), y.shape[1:]


@builtin
def interp1(*arguments: Value) -> Value:
    """interp1(x, y, xi, method, extrap), interp1(y, xi), pp = interp1(x, y, method, 'pp'): y between the points x.

    The methods are 'linear' (the default), 'nearest', 'previous', 'next', 'pchip', 'cubic' and 'spline'. Outside x
    the result is NA, or the number extrap, or with 'extrap' the curve continued. Where x repeats, y jumps, and
    'left' or 'right' says which value to take there. Each column of y is interpolated.

    >> disp(interp1([1 2 3], [10 20 40], [1.5 2.5]))
       15   30
    """
    words = [word.lower().lstrip("*-") for word in arguments if isinstance(word, str)]
    if unknown := [word for word in words if word not in (*METHODS, "extrap", "pp", "left", "right")]:
        raise WrongArgument(f"invalid METHOD '{unknown[0]}'")
    method = next((word for word in words if word in METHODS), "linear")
    data = [floats(value) for value in arguments[: min(_before_words(arguments), 3)]]
    fill = next((value for value in arguments[len(data) :] if not isinstance(value, str) and numel(value)), None)
    if len(data) < (1 if "pp" in words else 2):
        raise InvalidCall
    x, y, dim = _line_samples(data[:2] if "pp" in words else data[:-1])
    falling, increasing = x[-1] < x[0], (x[1:] > x[:-1]).all()
    side: Side = "left" if "left" in words or (falling and "right" not in words) else "right"
    if falling:
        method = {"previous": "next", "next": "previous"}.get(method, method)
    if not increasing:
        x, y = _in_order(x, y)
    if "pp" in words:
        return _line_pieces(method, x, y, dim).struct() | {"orient": "first"}
    xi = data[-1]
    require_real(x, xi)
    points = xi.ravel(order="F")
    if method == "linear" and increasing and "extrap" not in words and y.shape[1] == 1:
        values = np.interp(points, x, y[:, 0])[:, None]
    else:
        values = _line_pieces(method, x, y, dim).at(points, side if method in ("linear", "nearest") else "right")
        if not increasing:  # a jump at either end has no piece of its own
            end = 0 if side == "left" else -1
            values[points == x[end]] = y[end]
    values = single_if_any(values, x, y, xi)
    if "extrap" not in words and (outside := ~((points >= x[0]) & (points <= x[-1]))).any():
        values = np.where(outside[:, None], _filler(fill, values), values)
    if xi.size == 1 and len(dim) > 1:
        return values.reshape(dim, order="F")
    return points_first(values, xi.shape, dim)


def _slopes(method: str, x: Floats, values: Floats, axis: int) -> Floats:
    if method == "cubic":
        return np.gradient(values, x, axis=axis, edge_order=2 if x.size > 2 else 1)
    lines = np.moveaxis(values, axis, 0)
    slopes = Pieces(x, cubic_pieces(method, x, lines.reshape(x.size, -1))).derivative().at(x)
    return np.moveaxis(slopes.reshape(lines.shape), 0, axis)


def _with_slopes(method: str, values: Floats, axes: list[tuple[int, Floats]]) -> Floats:
    for axis, x in axes:
        values = np.concatenate([values, _slopes(method, x, values, axis)], axis)
    return values


def _stencil(method: str, x: Floats, points: Floats) -> list[tuple[Array, Value]]:
    """Which samples along one axis make up each point, with their weights. Slopes are stored after the samples."""
    cell = np.searchsorted(x[1:-1], points, "right")
    width = np.diff(x)[cell]
    t = (points - x[cell]) / width
    if method == "nearest":
        return [(cell + (t >= 0.5), 1.0)]
    if method == "linear":
        return [(cell, 1 - t), (cell + 1, t)]
    rise, bulge = t * t * (3 - 2 * t), width * t * (1 - t)
    return [(cell, 1 - rise), (cell + 1, rise), (x.size + cell, bulge * (1 - t)), (x.size + cell + 1, -bulge * t)]


def _rising(axes: Sequence[Floats], values: Floats) -> tuple[list[Floats], Floats]:
    """The grid with each axis that falls turned round."""
    for k, x in enumerate(axes):
        if x.size != values.shape[k]:
            raise WrongArgument("the grid's size must match the dimensions of the values")
        if x.size < 2:
            raise WrongArgument("minimum of 2 points required in each dimension")
        if not ((np.diff(x) > 0).all() or (np.diff(x) < 0).all()):
            raise WrongArgument("the grid must be strictly monotonic")
    falling = tuple(k for k, x in enumerate(axes) if x[0] > x[-1])
    return [np.sort(x) for x in axes], np.flip(values, falling)


def _on_grid(axes: list[Floats], values: Floats, points: Sequence[Floats], method: str, fill: Value) -> Floats:
    require_real(*axes, *points)
    if values.dtype.kind == "c" and fill is None:
        both = _on_grid(axes, values.real, points, method, None).astype(values.dtype)
        both.imag = _on_grid(axes, values.imag, points, method, None)
        return both
    axes, values = _rising(axes, values)
    if method in CUBICS:
        order = list(enumerate(axes))
        extended = _with_slopes(method, values, order)
        # The mixed derivatives of pchip depend on which is taken first.
        values = (extended + _with_slopes(method, values, order[::-1])) / 2 if method == "pchip" else extended
    result: Value = 0.0
    for corner in product(*(_stencil(method, x, along) for x, along in zip(axes, points))):
        indices, weights = zip(*corner)
        weight = prod(weights)
        result = result + np.where(weight == 0, 0, weight * values[indices])
    inside = prod((along >= x[0]) & (along <= x[-1]) for x, along in zip(axes, points))
    result = single_if_any(result, values, *axes, *points)
    if method == "spline" and fill is None:
        return np.asfortranarray(result)
    return np.asfortranarray(np.where(inside, result, _filler(fill, result)))


def _grid_options(arguments: Sequence[Value]) -> tuple[list[Floats], str, Value]:
    """The arrays, the method, and the value for points outside."""
    count = _before_words(arguments)
    if not count:
        raise InvalidCall
    method, fill = with_defaults(arguments[count:], "linear", None)
    if (method := method.lower().lstrip("*")) not in ("nearest", "linear", *CUBICS):
        raise WrongArgument(f"invalid METHOD '{method}'")
    return [floats(value) for value in arguments[:count]], method, fill


def _interpolated(arguments: Sequence[Value], ndim: int | None) -> Floats:
    """The forms (V, n), (V, points...) and (grid..., V, points...). With `ndim`, x runs along rows as in meshgrid."""
    data, method, fill = _grid_options(arguments)
    meshed = ndim is not None
    refining = len(data) == 1 or (len(data) == 2 and (meshed or not is_vector(data[0])))
    if ndim is None:
        ndim = 1 if is_vector(data[0]) else data[0].ndim
        if not refining and len(data) != ndim + 1:  # the grid comes first, and not V
            ndim = len(data) // 2
    if not refining and len(data) not in (ndim + 1, 2 * ndim + 1):
        raise InvalidCall
    order = [1, 0, *range(2, ndim)] if meshed else list(range(ndim))
    values = data[0 if refining else -ndim - 1]
    values = values.ravel() if ndim == 1 else values
    if values.ndim != ndim or not values.size:
        raise WrongArgument(f"the values must have {ndim} dimensions, and not be empty")
    axes = [np.arange(1.0, length + 1) for length in values.shape]
    if refining:
        parts = 2 ** (max(to_int(data[1]), 0) if data[1:] else 1)
        fine = [np.linspace(1, length, (length - 1) * parts + 1) for length in values.shape]
        return _on_grid(axes, values, np.ix_(*fine), method, fill)
    if len(data) > ndim + 1:
        axes = [grid_line(data[k], axis) for axis, k in enumerate(order)]
    points: Sequence[Floats] = [data[k - ndim] for k in order]
    if len({along.shape for along in points}) > 1:
        if not all(along.size == max(along.shape) for along in points):
            raise WrongArgument("the coordinates of the points must have the same size")
        points = np.ix_(*(along.ravel() for along in points))
    return _on_grid(axes, values, points, method, fill)


def grid_line(grid: Floats, axis: int) -> Floats:
    """The coordinates along one axis, from a vector of them or a whole grid."""
    if is_vector(grid):
        return grid.ravel()
    return grid[tuple(slice(None) if k == axis else 0 for k in range(grid.ndim))].ravel()


@builtin
def interp2(*arguments: Value) -> Value:
    """interp2(x, y, Z, xi, yi, method, extrap), interp2(Z, xi, yi), interp2(Z, n): Z between the points of a meshgrid.

    The methods are 'linear' (the default), 'nearest', 'cubic', 'pchip' and 'spline'. A row xi and a column yi make a
    grid. Outside, the result is extrap or NA, though a spline goes on. interp2(Z, n) halves the spacing n times.

    >> disp(interp2([1 2; 3 4], 1.5, 1.5))
    2.5000
    """
    return _interpolated(arguments, 2)


@builtin
def interp3(*arguments: Value) -> Value:
    """interp3(x, y, z, V, xi, yi, zi, method, extrap), interp3(V, xi, yi, zi), interp3(V, n): interp2 in a volume.

    >> disp(interp3(reshape(1:8, 2, 2, 2), 1.5, 1.5, 2))
    6.5000
    """
    return _interpolated(arguments, 3)


@builtin
def interpn(*arguments: Value) -> Value:
    """interpn(x1, x2, ..., V, y1, y2, ..., method, extrap), interpn(V, y1, ...), interpn(V, n): interp2 on an ndgrid.

    >> disp(interpn([1 2; 3 4], 1.5, 1))
    2
    """
    return _interpolated(arguments, None)
