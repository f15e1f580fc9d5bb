"""Evenly spaced points, along a line or over a grid."""

from __future__ import annotations

import math

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, to_float, to_floats
from octpy.library.arrays.dimensions import isvector
from octpy.library.maths.slices import laid_along
from octpy.library.registry import builtin
from octpy.runtime import operators
from octpy.runtime.broadcasting import common_dtype
from octpy.values import Array, Floats, Value, as_array, cast, has_numbers, is_char, numel, simplify

FEW_POINTS = 64  # up to this many, plain Python is quicker than NumPy


def _count(n: Value) -> int:
    if type(n) is not float and (numel(n) > 1 or not has_numbers(n) or is_char(n)):
        raise WrongArgument("N must be a scalar")
    count = to_float(n) if type(n) is float or numel(n) else 1
    if count == math.inf:
        raise MemoryError
    return int(count) if count >= 1 else 0


@builtin
def linspace(start: Value, end: Value, n: Value = 100.0) -> Array:
    """linspace(start, end, n): a row of n evenly spaced points, 100 by default. Vectors of limits give a row each.

    >> disp(linspace(0, 6, 4))
       0   2   4   6
    """
    count = _count(n)
    if type(start) is float and type(end) is float:
        if 1 < count <= FEW_POINTS and start != end and math.isfinite(end - start):
            return np.array(_few_spaced(start, end, count))[None]
        return _spaced(start, end, count, np.empty((1, count)))
    if not (isvector(start) and isvector(end)):
        raise WrongArgument("START, END must be scalars or vectors")
    first, last = (to_floats(limit).reshape(-1, 1) for limit in (start, end))
    if first.size != last.size and 1 not in (first.size, last.size):
        raise WrongArgument("vectors must be of equal length")
    dtype = common_dtype("linspace", first, last)
    first, last = np.broadcast_arrays(cast(first, dtype), cast(last, dtype))
    return _spaced(first, last, count, np.empty((len(first), count), np.result_type(first, last), "F"))


def _few_spaced(first: float, last: float, count: int) -> list[float]:
    """The same numbers as `_spaced` gives."""
    step = (last - first) / (count - 1)
    points = [(first + last) / 2] * count  # the middle one stays if the count is odd
    for k in range(count // 2):
        points[k], points[-1 - k] = first + k * step, last - k * step
    return points


def _spaced(first: Floats | float, last: Floats | float, count: int, points: Floats) -> Floats:
    """Each half is measured from its own end, so that a symmetric interval has symmetric points."""
    if (half := count // 2) == 0 or np.all(first == last):
        points[:] = last
        return points
    for part in ("real", "imag") if points.dtype.kind == "c" else ("real",):
        start, end, line = getattr(first, part), getattr(last, part), getattr(points, part)
        step = np.where(first == last, 0, (end - start) / (count - 1))
        step = np.where(np.isinf(step), np.nan, step)  # nothing lies evenly between a number and Inf
        offsets = np.multiply(np.arange(half, dtype=line.dtype), step, out=line[:, :half])
        offsets[:, 0] = 0
        np.subtract(end, offsets[:, ::-1], out=line[:, -half:])
        offsets += start
        if count % 2:
            middle = np.where(np.isnan(step), np.nan, (start + end) / 2)
            line[:, half : half + 1] = np.where(first == -last, 0, middle)
    return points


@builtin
def logspace(start: Value, end: Value, n: Value = 50.0) -> Value:
    """logspace(a, b, n): a row of n points from 10^a to 10^b in equal ratios, 50 by default. A b of pi ends at pi.

    >> disp(logspace(0, 2, 3))
         1    10   100
    """
    if any(numel(value) != 1 for value in (start, end, n)):
        raise WrongArgument("arguments A, B, and N must be scalars")
    if type(end) is float and end == math.pi:
        end = math.log10(math.pi)
    return operators.power(10.0, simplify(linspace(start, end, n)))


def _grids(vectors: tuple[Value, ...], axes: list[int]) -> tuple[Array, ...]:
    """Each vector laid along its axis and repeated along the others."""
    if not vectors:
        raise InvalidCall
    if not all(isvector(vector) or not numel(vector) for vector in vectors):
        raise WrongArgument("arguments must be vectors")
    shape = [numel(vectors[axis]) for axis in axes]
    if len(shape) == 1:
        shape.append(1)
    grids = []
    for vector, axis in zip(map(as_array, vectors), axes):
        grid = np.empty(shape, vector.dtype, "F")
        grid[...] = laid_along(vector, axis, len(shape))
        grids.append(grid)
    return tuple(grids)


@builtin
def meshgrid(x: Value, y: Value = None, z: Value = None, *, nargout: int) -> tuple[Array, ...]:
    """[X, Y] = meshgrid(x, y), [X, Y, Z] = meshgrid(x, y, z): the coordinates of a grid; x runs along the rows.

    A vector that is left out repeats the one before.

    >> [X, Y] = meshgrid(1:3, [10 20]); disp(X + Y)
       11   12   13
       21   22   23
    """
    y = x if y is None else y
    if z is None and nargout < 3:
        if not (isvector(x) and isvector(y)):
            raise WrongArgument("X and Y must be vectors")
        return _grids((x, y), [1, 0])
    z = y if z is None else z
    if not all(map(isvector, (x, y, z))):
        raise WrongArgument("X, Y, and Z must be vectors")
    return _grids((x, y, z), [1, 0, 2])


@builtin
def ndgrid(*vectors: Value, nargout: int) -> tuple[Array, ...]:
    """[A, B, ...] = ndgrid(a, b, ...): the coordinates of a grid, with vector k running along dimension k.

    >> [A, B] = ndgrid(1:2, [10 20 30]); disp(A + B)
       11   21   31
       12   22   32
    """
    if len(vectors) == 1:
        vectors *= max(nargout, 1)
    if vectors and nargout > len(vectors):
        raise WrongArgument("wrong number of input arguments")
    return _grids(vectors, list(range(len(vectors))))
