"""Sums, products and logical reductions."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy import count_nonzero, ndarray

from octpy.library.arguments import Dim, WrongArgument, default_axis, is_vector, with_axis
from octpy.library.maths.mapping import single_if_any
from octpy.library.maths.slices import (
    IN_ORDER,
    NAN_FLAGS,
    SHORT_RUN,
    along,
    numbers,
    part,
    reduce,
    require_one_dimension,
    short_slices,
    short_vector,
    split_options,
    total,
    total_of_products,
    total_of_squares,
    whole_if_empty,
)
from octpy.library.registry import builtin
from octpy.runtime import operators
from octpy.runtime.warnings import warn
from octpy.values import BOOL, DOUBLE, Array, Numeric, Value, as_array, as_floats, cast, simplify

FLAGS = frozenset({"native", "double", "extra", "default", *NAN_FLAGS})
CUMULATIVE_FLAGS = FLAGS | {"reverse", "forward"}
BAD_DIM, BAD_DIM_ARGUMENT = "invalid dimension DIM = {}", "invalid dimension argument = {}"  # Octave has both wordings
running_sum = np.add.accumulate


def _operand(
    operation: np.ufunc, value: Value, options: Sequence[Value], known: frozenset[str] = FLAGS, problem: str = BAD_DIM
) -> tuple[Numeric, int, list[str]]:
    """The numbers to combine, with the flags that change them applied; their axis; and the flags."""
    (dim,), flags = split_options(options, known)
    x = numbers(value)
    if "omitnan" in flags and x.dtype.kind in "fc":
        x = np.where(np.isnan(x), operation.identity, x)
    if "double" in flags or "extra" in flags:
        x = cast(x, DOUBLE)
    return *along(x, dim, problem), flags


def _column_if_empty(value: Value) -> Numeric:
    """Whatever the dimension, `[]` is reduced as one empty column."""
    return whole_if_empty(numbers(value), None)


def _running_native(operation: np.ufunc, x: Numeric, axis: int) -> Numeric:
    """Accumulate within the class of an integer or logical array, saturating at each step."""
    if x.dtype is BOOL:
        return operation.accumulate(x, axis, BOOL)
    limits = np.iinfo(x.dtype)
    estimate = operation.accumulate(x, axis, DOUBLE)
    if (np.abs(estimate) < 0.999 * limits.max).all():  # the margin covers the rounding of doubles
        return operation.accumulate(x, axis, x.dtype)
    step = np.frompyfunc(lambda a, b: max(limits.min, min(limits.max, operation(a, b, dtype=object))), 2, 1)
    return step.accumulate(x.astype(object), axis).astype(x.dtype)


def _native(operation: np.ufunc, x: Numeric, axis: int) -> Numeric:
    if not x.size:
        return operation.reduce(x, axis, x.dtype, keepdims=True)
    return part(_running_native(operation, x, axis), axis, -1)


def _compensated(x: Numeric, axis: int) -> Array:
    """The sum, plus the rounding error of each of its additions."""
    sums = running_sum(x, axis)
    before, after, term = part(sums, axis, 0, -1), part(sums, axis, 1), part(x, axis, 1)
    added = after - before
    error = total((before - (after - added)) + (term - added), axis)
    return part(sums, axis, -1) + np.where(np.isfinite(error), error, 0)


@builtin
def sum_(x: Value, *options: Value) -> Value:
    """sum(X), sum(X, DIM): the sum of each column, of a vector, or along dimension DIM.

    DIM may be several dimensions, or 'all'. Flags may follow: 'native' keeps an integer class, 'double' adds singles
    as doubles, 'extra' is more accurate, and 'omitnan' skips NaN.

    >> disp(sum([1 2; 3 4]))
       4   6
    """
    if type(x) is ndarray and x.size:
        if not options and x.size in x.shape:
            if x.dtype is DOUBLE and x.size <= IN_ORDER:
                return running_sum(x.ravel()).item(-1) + 0.0
            if x.dtype is BOOL:
                return float(count_nonzero(x))
        if (axis := short_slices(x, options)) is not None:
            return np.add.reduce(x, axis, keepdims=True)
    elif type(x) is float and len(options) < 2:
        dim = options[0] if options else 1.0
        if type(dim) is float and (dim == 1 or dim == 2):
            return x + 0.0
    array, axis, flags = _operand(np.add, _column_if_empty(x), options)
    if "native" in flags and array.dtype.kind in "iub":
        return _native(np.add, array, axis)
    return _compensated(array, axis) if "extra" in flags and array.size else total(array, axis)


@builtin
def prod(x: Value, *options: Value) -> Value:
    """prod(X), prod(X, DIM): the product of each column, of a vector, or along DIM. The flags are those of sum.

    >> disp(prod(1:5))
    120
    """
    if not options and short_vector(x):
        return np.multiply.accumulate(x.ravel()).item(-1)
    if (axis := short_slices(x, options)) is not None:
        return np.multiply.reduce(x, axis, keepdims=True)
    if type(x) is float and not options:
        return x
    array, axis, flags = _operand(np.multiply, _column_if_empty(x), options)
    if "native" in flags and array.dtype.kind in "iub":
        return _native(np.multiply, array, axis)
    return reduce(np.multiply, as_floats(array), axis)


@builtin
def sumsq(x: Value, dim: Value = None) -> Value:
    """sumsq(X), sumsq(X, DIM): the sum of squared magnitudes of each column, of a vector, or along DIM.

    >> disp(sumsq([3 4]))
    25
    """
    if dim is None and short_vector(x):
        return running_sum((x * x).ravel()).item(-1)
    if (axis := short_slices(x, () if dim is None else (dim,))) is not None:
        return np.add.reduce(x * x, axis, keepdims=True)
    if type(x) is float and dim is None:
        return x * x
    return total_of_squares(*along(as_floats(_column_if_empty(x)), dim, BAD_DIM_ARGUMENT))


def _cumulative(operation: np.ufunc, x: Value, options: Sequence[Value]) -> Value:
    if not options and type(x) is ndarray and x.dtype is DOUBLE:
        return operation.accumulate(x, default_axis(x.shape))
    if not options and type(x) is float:
        return x
    for option in options:
        require_one_dimension(option)
    array, axis, flags = _operand(operation, x, options, CUMULATIVE_FLAGS, BAD_DIM_ARGUMENT)
    if "reverse" in flags:
        array = np.flip(array, axis)
    if "native" in flags and array.dtype.kind in "iub":
        result = _running_native(operation, array, axis)
    else:
        result = operation.accumulate(as_floats(array), axis)
    return np.flip(result, axis) if "reverse" in flags else result


@builtin
def cumsum(x: Value, *options: Value) -> Value:
    """cumsum(X), cumsum(X, DIM): the running sum. 'reverse' starts at the end; the other flags are those of sum.

    >> disp(cumsum([1 2 3]))
       1   3   6
    """
    return _cumulative(np.add, x, options)


@builtin
def cumprod(x: Value, *options: Value) -> Value:
    """cumprod(X), cumprod(X, DIM): the running product. The flags are those of cumsum.

    >> disp(cumprod([1 2 3]))
       1   2   6
    """
    return _cumulative(np.multiply, x, options)


def _logical_slices(x: Value, dim: Value) -> tuple[Numeric, int]:
    if dim is None and type(x) is ndarray and x.dtype.kind in "bf" and len(x) > 1:
        return x, 0
    return along(_column_if_empty(x), dim, BAD_DIM_ARGUMENT)


def _long_columns(x: Array) -> Array | None:
    """Each long column of a mask as one byte string, since comparing those stops at the first difference."""
    if x.dtype is BOOL and x.ndim == 2 and len(x) > SHORT_RUN and x.strides[0] == 1:
        return x.T.view(f"S{len(x)}").T
    return None


@builtin
def any_(x: Value, dim: Value = None) -> Value:
    """any(X), any(X, DIM): whether some element is neither 0 nor NaN, in each column, in a vector, or along DIM.

    >> disp(any([0 0 1]))
    1
    """
    if dim is None:
        if type(x) is ndarray and x.dtype.kind in "bf" and x.size and x.size in x.shape:
            if x.dtype is BOOL:
                return x.item(x.argmax())
            return abs(x.item(0)) > 0 or count_nonzero(np.abs(x) > 0) > 0
        if type(x) is bool or type(x) is float:
            return abs(x) > 0
    array, axis = _logical_slices(x, dim)
    if array.size > IN_ORDER:
        if not axis and (columns := _long_columns(array)) is not None:
            return columns != np.zeros((), columns.dtype)
        first = part(array, axis, 0, 1)
        settled = first if first.dtype is BOOL else np.abs(first) > 0
        if count_nonzero(settled) == settled.size:
            return settled
    return reduce(np.logical_or, array if array.dtype is BOOL else (array != 0) & (array == array), axis)


@builtin
def all_(x: Value, dim: Value = None) -> Value:
    """all(X), all(X, DIM): whether no element is 0, in each column, in a vector, or along DIM.

    >> disp(all([1 1; 0 1]))
      0  1
    """
    if dim is None:
        if type(x) is ndarray and x.dtype.kind in "bf" and x.size and x.size in x.shape:
            if x.dtype is BOOL:
                return x.item(x.argmin())
            return x.item(0) != 0 and not count_nonzero(x == 0)
        if type(x) is bool or type(x) is float:
            return x != 0
    array, axis = _logical_slices(x, dim)
    if array.size > IN_ORDER:
        if not axis and (columns := _long_columns(array)) is not None:
            return columns == b"\1" * len(array)
        settled = part(array, axis, 0, 1) != 0
        if not count_nonzero(settled):
            return settled
    return reduce(np.logical_and, array if array.dtype is BOOL else array != 0, axis)


@builtin
def dot(x: Value, y: Value, dim: Dim | None = None) -> Value:
    """dot(X, Y), dot(X, Y, DIM): the scalar product of two vectors, or of matching columns. X is conjugated.

    >> disp(dot([1 2 3], [4 5 6]))
    32
    """
    if dim is None and short_vector(x) and short_vector(y) and x.size == y.size:
        return running_sum(x.ravel() * y.ravel()).item(-1) + 0.0
    if dim is None and type(x) is float and type(y) is float:
        return x * y
    a, b = numbers(x), numbers(y)
    if dim is None and is_vector(a) and is_vector(b):
        a, b = a.reshape(-1, 1), b.reshape(-1, 1)
    if a.shape != b.shape:
        raise WrongArgument("sizes of X and Y must match")
    axis = min(default_axis(a.shape, dim), a.ndim)
    if a.dtype.kind in "iu" or b.dtype.kind in "iu":
        return total(with_axis(as_array(operators.times(simplify(a), simplify(b))), axis), axis)
    result = total_of_products(with_axis(as_floats(a), axis), with_axis(as_floats(b), axis), axis)
    return single_if_any(result, a, b)


@builtin
def cross(x: Numeric, y: Numeric, dim: Dim | None = None) -> Value:
    """cross(X, Y), cross(X, Y, DIM): the vector product, along DIM or the first dimension of length 3.

    >> disp(cross([1 0 0], [0 1 0]))
       0   0   1
    """
    if dim is None and x.size == y.size == 3 and is_vector(x) and is_vector(y):
        if x.shape != y.shape:
            mixture = "row by column" if len(x) == 1 else "column by row"
            warn(f"cross: cross product of {mixture} produces row output")
            x, y = x.reshape(1, 3), y.reshape(1, 3)
        if x.dtype is y.dtype is DOUBLE:
            (a, b, c), (d, e, f) = x.ravel().tolist(), y.ravel().tolist()
            return np.array((b * f - c * e, c * d - a * f, a * e - b * d)).reshape(x.shape)
    if dim is None and 3 not in x.shape:
        raise WrongArgument("must have at least one dimension with 3 elements")
    axis = x.shape.index(3) if dim is None else dim
    if axis >= x.ndim or x.shape[axis] != 3:
        raise WrongArgument("X and Y must have three elements in dimension DIM")
    if x.shape != y.shape:
        raise WrongArgument("X and Y must have the same dimensions")
    following, preceding = [1, 2, 0], [2, 0, 1]
    return operators.subtract(
        operators.times(x.take(following, axis), y.take(preceding, axis)),
        operators.times(x.take(preceding, axis), y.take(following, axis)),
    )
