"""Integrals and derivatives of sampled values."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.algebra.operands import flat, floats
from octpy.library.arguments import (
    Dim,
    InvalidCall,
    WrongArgument,
    default_axis,
    is_vector,
    to_axis,
    to_function,
    with_axis,
)
from octpy.library.maths.mapping import single_if_any
from octpy.library.maths.slices import laid_along, part, total
from octpy.library.numerics.interpolation import grid_line
from octpy.library.registry import builtin
from octpy.values import Floats, FunctionHandle, Result, Value, numel, simplify


def _trapezoids(x: Value, y: Value, dim: Dim | None) -> tuple[Floats, int]:
    """Twice the area of each, and the axis along which they lie."""
    if y is not None and dim is None and numel(y) == 1 and numel(x) != 1:
        y, dim = None, to_axis(y)
    x, y = (np.ones((1, 1)), floats(x)) if y is None else (floats(x), floats(y))
    axis = default_axis(y.shape, dim)
    y = with_axis(y.reshape(0, 1) if y.shape == (0, 0) and dim is None else y, axis)
    heights = part(y, axis, 1) + part(y, axis, 0, -1)
    if x.size == 1:
        return heights if x.item() == 1 else single_if_any(heights * x.item(), x), axis
    if is_vector(x):
        if x.size != y.shape[axis]:
            raise WrongArgument("length of X and length of Y along DIM must match")
        x = laid_along(x, axis, y.ndim)
    elif x.shape != y.shape:
        raise WrongArgument("X and Y must have same shape")
    return single_if_any(np.diff(x, axis=axis) * heights, x, y), axis


@builtin
def trapz(x: Value, y: Value = None, dim: Dim | None = None) -> Value:
    """trapz(y, dim), trapz(x, y, dim): the integral of samples by the trapezoid rule; x holds places or a spacing.

    >> disp(trapz([0 1 3], [1 2 4]))
    7.5000
    """
    return total(*_trapezoids(x, y, dim)) / 2


@builtin
def cumtrapz(x: Value, y: Value = None, dim: Dim | None = None) -> Value:
    """cumtrapz(y, dim), cumtrapz(x, y, dim): the running integral by the trapezoid rule, starting from 0.

    >> disp(cumtrapz([1 3 5]))
       0   2   6
    """
    areas, axis = _trapezoids(x, y, dim)
    return np.insert(areas.cumsum(axis) / 2, 0, 0, axis)


def _mesh_axes(values: Floats) -> list[int]:
    """The axes of x, y, z and so on: as in meshgrid, x runs along the rows."""
    if is_vector(values):
        return [1 if len(values) == 1 else 0]
    return [1, 0, *range(2, values.ndim)]


def _places(values: Floats, axes: list[int], spacings: Sequence[Value]) -> list[Floats]:
    """The coordinates along each axis, from spacings, vectors or whole grids."""
    if len(spacings) not in (0, 1, len(axes)):
        raise WrongArgument("dimensions and number of spacing values do not match")
    places = []
    for k, axis in enumerate(axes):
        given, count = floats(spacings[k % len(spacings)] if spacings else 1.0), values.shape[axis]
        if given.shape == values.shape:
            given = grid_line(given, axis)
        if given.size not in (1, count):
            raise WrongArgument("the coordinates must match the size of the values")
        places.append(given.ravel())
    return places


def _slope(values: Floats, places: Floats, axis: int) -> Floats:
    """Central differences, and one-sided ones at the ends."""
    if values.shape[axis] < 2:
        return np.zeros_like(values)
    spans = places.item() if places.size == 1 else laid_along(np.gradient(places), axis, values.ndim)
    return np.gradient(values, axis=axis) / spans


def _gradient_of_function(function: FunctionHandle, points: Value = None, *steps: Value) -> tuple[Value, ...]:
    if points is None:
        raise InvalidCall
    at = floats(points)
    coordinates = [at] if is_vector(at) and function.arity()[0] in (1, -1) else list(at.T[:, :, None])
    sizes = np.resize(np.concatenate([flat(step) for step in steps or (1.0,)]), len(coordinates))

    def moved(k: int, step: float) -> Floats:
        return floats(function.call(1, *(simplify(x + step if j == k else x) for j, x in enumerate(coordinates))))

    return tuple((moved(k, step) - moved(k, -step)) / (2 * step) for k, step in enumerate(sizes))


@builtin
def gradient(values: Value, *spacings: Value, nargout: int) -> Result:
    """[dx, dy, ...] = gradient(M, sx, sy, ...), gradient(f, x0, s): the slopes of sampled values, or of a function.

    dx is taken along the rows and dy down the columns. Each s is a spacing or a vector of coordinates.

    >> disp(gradient([1 4 9 16]))
       3   4   6   7
    """
    if isinstance(values, (str, FunctionHandle)):
        return _gradient_of_function(to_function(values), *spacings)
    values = floats(values)
    axes = _mesh_axes(values)
    wanted = zip(_places(values, axes, spacings), axes[: max(nargout, 1)])
    slopes = tuple(_slope(values, places, axis) for places, axis in wanted)
    return (*slopes, np.zeros_like(slopes[0])) if nargout > 1 and is_vector(values) else slopes


@builtin
def del2(values: Floats, *spacings: Value) -> Value:
    """del2(M, sx, sy, ...): the discrete Laplacian of M, divided by twice the number of dimensions.

    >> disp(del2([1 4 9; 4 7 12; 9 12 17]))
       1   1   1
       1   1   1
       1   1   1
    """
    axes = _mesh_axes(values) if len(spacings) < 2 else [1, 0, *range(2, values.ndim)]
    result = np.zeros_like(values)
    for places, axis in zip(_places(values, axes, spacings), axes):
        if (count := values.shape[axis]) < 3:
            continue
        widths = np.diff(places) if places.size > 1 else np.full(count - 1, places.item())
        lines = np.moveaxis(values, axis, -1)
        inner = 2 * np.diff(np.diff(lines) / widths) / (widths[1:] + widths[:-1])
        first, last = inner[..., :1], inner[..., -1:]
        if count > 3:
            first = first + (first - inner[..., 1:2]) * widths[0] / widths[1]
            last = last + (last - inner[..., -2:-1]) * widths[-1] / widths[-2]
        result += np.moveaxis(np.concatenate([first, inner, last], -1), -1, axis)
    return result / (2 * values.ndim)


class Field:
    """A vector field from the arguments (U, V), (U, V, W), (x, y, U, V) or (x, y, z, U, V, W)."""

    def __init__(self, arguments: Sequence[Value]) -> None:
        if len(arguments) not in (2, 3, 4, 6):
            raise InvalidCall
        count = 2 if len(arguments) in (2, 4) else 3
        self.components = [floats(value) for value in arguments[-count:]]
        if any(part.shape != self.components[0].shape or part.ndim != count for part in self.components):
            raise WrongArgument(f"the components must be {count}-D arrays of one size")
        self._axes = [1, 0, 2][:count]
        self._places = _places(self.components[0], self._axes, arguments[:-count])

    def slope(self, component: int, direction: int) -> Floats:
        return _slope(self.components[component], self._places[direction], self._axes[direction])


@builtin
def divergence(*arguments: Value) -> Value:
    """divergence(x, y, U, V), divergence(x, y, z, U, V, W): the divergence of a field; x, y and z may be left out.

    >> [x, y] = meshgrid(1:2); disp(divergence(x, y))
       2   2
       2   2
    """
    field = Field(arguments)
    return sum(field.slope(k, k) for k in range(len(field.components)))


@builtin
def curl(*arguments: Value, nargout: int) -> Result:
    """[cz, w] = curl(x, y, U, V), [cx, cy, cz, w] = curl(x, y, z, U, V, W): a field's curl and angular velocity.

    x, y and z may be left out. A single output is the angular velocity.

    >> [x, y] = meshgrid(1:2); disp(curl(-y, x))
       1   1
       1   1
    """
    field = Field(arguments)
    if len(field.components) == 2:
        turning = field.slope(1, 0) - field.slope(0, 1)
        return (turning, turning / 2) if nargout > 1 else turning / 2
    parts = [field.slope(j, i) - field.slope(i, j) for i, j in ((1, 2), (2, 0), (0, 1))]
    along_flow = sum(turning * flow for turning, flow in zip(parts, field.components))
    velocity = along_flow / (2 * np.linalg.norm(field.components, axis=0))
    return (*parts, velocity) if nargout > 1 else velocity
