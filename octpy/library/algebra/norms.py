"""Norms of vectors and matrices."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from numpy import ndarray

from octpy.library.algebra.operands import column, floats, matrix, real_scalar
from octpy.library.algebra.singular import singular_triplets, singular_values
from octpy.library.arguments import Dim, WrongArgument, default_axis, is_vector, to_float, to_int, with_axis
from octpy.library.maths.slices import total
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint, epsilon, is_finite
from octpy.values import DOUBLE, Floats, FunctionHandle, OctaveError, Result, Value, empty, numel, type_name

SHORT = 128  # elements, which Python goes through in a few microseconds
NAMED_ORDERS = {"inf": math.inf, "-inf": -math.inf, "fro": 2.0}
DIRECTIONS = {"columns": 0, "cols": 0, "rows": 1}


def _order(p: Value) -> float:
    if type(p) is float:
        return p
    if not isinstance(p, str):
        if numel(p) > 1:
            raise WrongArgument(f"wrong type argument '{type_name(p)}'")
        return to_float(p) if numel(p) else 2.0
    if p.lower() not in NAMED_ORDERS:
        raise WrongArgument(f"unrecognized option: {p}")
    return NAMED_ORDERS[p.lower()]


def norms_along(a: Floats, p: float, axis: int) -> Floats:
    """The p-norms of the vectors along an axis, which is kept."""
    sizes = abs(a)
    if p in (0, 1) or not a.size:
        return (sizes if p else sizes != 0).sum(axis, sizes.dtype, keepdims=True)
    if p == 2:
        squares = (sizes * sizes).sum(axis, keepdims=True)
        if np.isfinite(squares).all() and squares.min() > np.finfo(a.dtype).tiny / epsilon(a):
            return np.sqrt(squares)
    scale = sizes.max(axis, keepdims=True) if p > 0 else sizes.min(axis, keepdims=True)
    if math.isinf(p):
        return scale
    scaled = scale * ((sizes / scale) ** p).sum(axis, keepdims=True) ** (1 / p)
    return np.where((scale == 0) | np.isinf(scale), scale, scaled)


def _largest(x: Floats) -> float:
    return x.item(x.argmax())  # `max` takes longer to start


def _scaled_length(numbers: list[float]) -> float:
    """The 2-norm by Hammarling's running scale. It has Octave's last digit, on which printed residuals depend."""
    scale, squares = 0.0, 1.0
    for size in map(abs, numbers):
        if size > scale:
            ratio, scale = scale / size, size
            squares = squares * (ratio * ratio) + 1
        elif size:
            ratio = size / scale if scale else math.nan
            squares += ratio * ratio
    return scale * math.sqrt(squares)


def _vector_norm(x: Floats, p: float) -> float:
    if p == 2 and x.dtype is DOUBLE and x.size <= SHORT and (length := _scaled_length(x.tolist())) < math.inf:
        return length
    if p == 2 and x.dtype.char in "dD" and 1e-290 < (squares := np.vdot(x, x).real) < math.inf:  # within range
        return math.sqrt(squares)
    if p == math.inf and x.size:
        return _largest(abs(x))
    if p == 1:
        return total(abs(x), 0).item()
    return norms_along(x, p, 0).item()


def matrix_norm(a: Floats, p: Value) -> float:
    order = _order(p)
    if is_vector(a) or not a.size or (isinstance(p, str) and p.lower() == "fro"):
        return _vector_norm(a.ravel(order="F" if a.size <= SHORT else "K"), order)
    if order in (1, math.inf):
        return _largest(total(abs(a), 0 if order == 1 else 1))
    if not order > 1:
        raise WrongArgument("p must be >= 1")
    if order != 2:
        return _induced_norm(a, order) if is_finite(a) else math.nan
    try:
        return singular_values(a).item(0)
    except OctaveError:  # Inf or NaN
        return math.nan


def _induced_norm(a: Floats, p: float) -> float:
    """Boyd's power method, started from the longest column and from the 2-norm's best vector."""

    def dual(x: Floats, order: float) -> Floats:
        return np.sign(x) * (abs(x) / (_vector_norm(x, order) or 1)) ** (order - 1)

    best = 0.0
    for y in (a[:, norms_along(a, p, 0).argmax()], singular_triplets(a, economy=True)[0][:, 0]):
        estimate = 0.0
        for _ in range(500):
            y = a @ dual(adjoint(a) @ dual(y, p), p / (p - 1))
            previous, estimate = estimate, _vector_norm(y, p)
            if estimate <= previous * (1 + epsilon(a)):
                break
        best = max(best, estimate)
    return best


@builtin
def norm(a: Value, p: Value = 2.0, direction: Value = None) -> Value:
    """norm(A, p), norm(A, p, 'rows'), norm(A, p, 'columns'): the length of a vector, or the size of a matrix.

    p is 2 by default, any other number, Inf, or 'fro' for the root of the sum of all squares.

    >> disp(norm([3 4]))
    5
    """
    if type(a) is ndarray and a.dtype is DOUBLE and a.ndim == 2 and type(p) is float and direction is None:
        if p == 2 and a.size <= SHORT and 1 in a.shape and (length := _scaled_length(a.ravel().tolist())) < math.inf:
            return length
    elif type(a) is float and type(p) is float and p == 2:
        return abs(a)
    a = floats(a)
    if a.ndim != 2:
        raise WrongArgument("only valid for 2-D objects")
    if isinstance(p, str) and p.lower() in DIRECTIONS:
        p, direction = 2.0 if direction is None else direction, p
    if direction is None:
        return real_scalar(matrix_norm(a, p), a)
    if not isinstance(direction, str) or direction.lower() not in DIRECTIONS:
        raise WrongArgument(f"unrecognized option: {direction}")
    return norms_along(a, _order(p), DIRECTIONS[direction.lower()])


@builtin
def vecnorm(a: Value, p: float = 2.0, dim: Dim | None = None) -> Value:
    """vecnorm(A, p, dim): the p-norm of each column of A, or of each vector along dim.

    >> disp(vecnorm([3 5; 4 12]))
        5   13
    """
    if not p > 0:
        raise WrongArgument("P must be positive real scalar or Inf")
    a = floats(a)
    if a.shape == (0, 0) and dim is None:
        return real_scalar(0, a)
    axis = default_axis(a.shape, dim)
    return norms_along(with_axis(a, axis), p, axis)


@builtin
def normest(a: Value, tol: float = 1e-6) -> Result:
    """[n, iterations] = normest(A, tol): the 2-norm of A. It is computed directly, so within any tol in 0 iterations.

    >> disp(mat2str(normest([3 0; 0 4]), 4))
    4
    """
    return norm(matrix(a)), 0


def operator_matrix(a: Value, extra: Sequence[Value]) -> Floats:
    """A matrix, or the one that a function multiplies by."""
    if not isinstance(a, FunctionHandle):
        return matrix(a)
    return matrix(a.call(1, "notransp", np.eye(to_int(a.call(1, "dim", empty(), *extra))), *extra))


@builtin
def normest1(a: Value, t: int | None = None, x0: Value = None, *extra: Value) -> Result:
    """[n, v, w, counts] = normest1(A, t, x0): norm(A, 1), with a unit vector v where w = A * v has that norm.

    A may be a function, where A('dim', [], ...) is its order and A('notransp', X, ...) its product with X. The norm
    is exact, so t and x0 have no effect, and counts is one iteration and one product.

    >> disp(normest1([1 2; 3 4]))
    6
    """
    a = operator_matrix(a, extra)
    sums = abs(a).sum(0)
    longest = sums.argmax()
    return sums[longest], column(np.arange(len(sums)) == longest).astype(float), column(a[:, longest]), np.ones((2, 1))
