"""Combining the elements of two arrays, or neighbours within one."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

import numpy as np

from octpy.library.arguments import Dim, WrongArgument, default_axis, on_axis, to_function, to_lengths, with_axis
from octpy.library.arrays.classes import kind_of
from octpy.library.maths.slices import short_vector, unbuffered
from octpy.library.registry import builtin
from octpy.runtime import operators
from octpy.runtime.concatenation import concatenate
from octpy.runtime.interpreter import current
from octpy.runtime.operations import OPERATIONS
from octpy.values import (
    DOUBLE,
    Array,
    FunctionHandle,
    Value,
    as_array,
    dimensions_text,
    empty,
    normal_shape,
    numel,
    rearrange,
    shape_of,
    simplify,
)

BROADCASTING = {*OPERATIONS, "ldivide", "max", "min"}


@builtin
def bsxfun(f: Value, a: Value, b: Value) -> Value:
    """bsxfun(f, A, B): f applied element by element, with each dimension of length 1 stretched to match the other.

    Operators do the same on their own, as in A - mean(A). f must take two columns, or a column and a scalar.

    >> disp(bsxfun(@plus, [10; 20], [1 2 3]))
       11   12   13
       21   22   23
    """
    if isinstance(f, str) and f.isidentifier() and not current().find_function(f):
        raise WrongArgument(f"invalid function name: {f}")
    if not isinstance(f, (str, FunctionHandle)):
        raise WrongArgument("F must be a string or function handle")
    function, first, second = to_function(f), shape_of(a), shape_of(b)
    broadcasts = function.name in BROADCASTING
    if any(m != n and m != 1 != n for m, n in zip(first, second)):
        sizes = f"nonconformant dimensions: {dimensions_text(first)} and {dimensions_text(second)}"
        raise WrongArgument(sizes if broadcasts else "dimensions of A and B must match")
    if broadcasts or first == second or (1, 1) in (first, second):
        return function.call(1, a, b)
    last = max(len(first), len(second)) - 1
    return _by_columns(function.call, with_axis(as_array(a), last), with_axis(as_array(b), last))


def _by_columns(call: Callable[..., Value], x: Array, y: Array) -> Value:
    shape = np.broadcast_shapes(x.shape, y.shape)
    x, y = (np.broadcast_to(array, (len(array), *shape[1:])) for array in (x, y))
    if 0 in shape[1:]:
        return rearrange(call(1, *(np.empty((0, 0), z.dtype) for z in (x, y))), lambda none: none.reshape(shape))
    keys = ((slice(None), *place[::-1], None) for place in product(*map(range, shape[:0:-1])))
    columns = [call(1, simplify(x[key].copy()), simplify(y[key].copy())) for key in keys]
    if any(numel(column) != shape[0] for column in columns):
        raise WrongArgument("inconsistent output dimensions")
    return rearrange(concatenate(columns, 1), lambda array: array.reshape(normal_shape(shape), order="F"))


@builtin
def diff(x: Value, k: Value = 1.0, dim: Dim | None = None) -> Value:
    """diff(x), diff(x, k, dim): the differences between neighbours in a vector, in each column or along dim, k times.

    >> disp(diff([1 4 9 16]))
       3   5   7
    """
    if dim is None and type(k) is float and k == 1 and short_vector(x) and x.ndim == 2 and x.size > 1:
        return x[1:] - x[:-1] if len(x) > 1 else x[:, 1:] - x[:, :-1]
    if kind_of(x) not in "fciub":
        raise WrongArgument("X must be numeric or logical")
    if numel(k) > 1:
        raise WrongArgument("order K must be a scalar or []")
    (order,), array = to_lengths(k) or [1], as_array(x)
    if order < 0:
        raise WrongArgument("order K must be non-negative")
    if dim is not None and dim >= array.ndim:
        raise WrongArgument("DIM must be a valid dimension")
    for _ in range(min(order, sum(array.shape))):
        if dim is None and array.size == 1:
            return empty() if array.dtype.kind == "b" else np.empty((0, 0), array.dtype)
        axis = default_axis(array.shape, dim)
        later, earlier = (with_axis(array, axis)[on_axis(axis, part)] for part in (slice(1, None), slice(-1)))
        if array.dtype is DOUBLE:
            array = unbuffered(np.subtract, later, earlier)
        else:
            array = as_array(operators.subtract(later, earlier))
    return array
