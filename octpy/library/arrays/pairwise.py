"""Combining the elements of two arrays, or neighbours within one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import reduce
from math import prod

import numpy as np

from octpy.library.arguments import Dim, WrongArgument, default_axis, on_axis, to_function, to_lengths, with_axis
from octpy.library.arrays.classes import kind_of
from octpy.library.maths.slices import short_vector, unbuffered
from octpy.library.registry import builtin
from octpy.runtime import operators
from octpy.runtime.broadcasting import aligned
from octpy.runtime.concatenation import concatenate
from octpy.runtime.interpreter import current
from octpy.runtime.operations import OPERATIONS
from octpy.values import (
    BOOL,
    DOUBLE,
    Array,
    FunctionHandle,
    OctaveError,
    Value,
    as_array,
    as_numeric,
    cast,
    class_name,
    dimensions_text,
    dtype_of,
    empty,
    has_numbers,
    is_char,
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
    if any(m != n and 1 not in (m, n) for m, n in zip(first, second)):
        sizes = f"nonconformant dimensions: {dimensions_text(first)} and {dimensions_text(second)}"
        raise WrongArgument(sizes if broadcasts else "dimensions of A and B must match")
    if broadcasts or first == second or (1, 1) in (first, second):
        return function.call(1, a, b)
    last = max(len(first), len(second)) - 1
    return _by_columns(function.call, with_axis(as_array(a), last), with_axis(as_array(b), last))


def _by_columns(call: Callable[..., Value], x: Array, y: Array) -> Value:
    """A function that may not broadcast is given one column of each at a time."""
    shape = np.broadcast_shapes(x.shape, y.shape)
    if 0 in shape[1:]:  # no columns, but one call shows the class of the result
        nothing = call(1, np.empty((0, 0), x.dtype), np.empty((0, 0), y.dtype))
        return rearrange(nothing, lambda array: array.reshape(shape))

    def columns_of(array: Array) -> Iterator[Value]:
        matrix = np.broadcast_to(array, (len(array), *shape[1:])).reshape(len(array), prod(shape[1:]), order="F")
        return (simplify(column[:, None].copy()) for column in matrix.T)

    columns = [call(1, left, right) for left, right in zip(columns_of(x), columns_of(y))]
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
    (order,) = to_lengths(k) or [1]
    array = as_array(x)
    if order < 0:
        raise WrongArgument("order K must be non-negative")
    if dim is not None and dim >= array.ndim:
        raise WrongArgument("DIM must be a valid dimension")
    for _ in range(min(order, sum(array.shape))):  # by then nothing is left
        if dim is None and array.size == 1:
            return empty() if array.dtype.kind == "b" else np.empty((0, 0), array.dtype)
        axis = default_axis(array.shape, dim)
        later, earlier = array[on_axis(axis, slice(1, None))], array[on_axis(axis, slice(-1))]
        if array.dtype is DOUBLE:
            array = unbuffered(np.subtract, later, earlier)
        else:
            array = as_array(operators.subtract(later, earlier))
    return array


@builtin
def xor(x: Value, y: Value, *others: Value) -> Value:
    """xor(x, y, ...): true where exactly one of x and y is not zero; further arguments are folded in from the left.

    >> disp(xor([1 1 0], [1 0 0]))
      0  1  0
    """
    if type(x) is bool and type(y) is bool and not others:
        return x != y
    return reduce(_differing, [cast(as_numeric(value), BOOL) for value in (x, y, *others)])


def _differing(x: Array, y: Array) -> Array:
    try:
        return np.not_equal(*aligned("xor", x, y), order="F")
    except OctaveError:
        raise WrongArgument("X and Y must be of compatible size or scalars") from None


@builtin("merge", "ifelse")
def merge(mask: Value, if_true: Value, if_false: Value) -> Value:
    """merge(mask, a, b), ifelse(mask, a, b): a where the mask is true and b where it is false.

    A scalar mask chooses one whole value, of any kind.

    >> disp(merge([true false true], [1 2 3], 0))
       1   0   3
    """
    if not has_numbers(mask) or is_char(mask):
        raise WrongArgument("first argument must be logical or numeric")
    if numel(mask) == 1:
        return if_true if operators.truth(mask) else if_false
    if class_name(if_true) != class_name(if_false) or dtype_of(if_true) is None:
        raise WrongArgument(f"cannot merge {class_name(if_true)} with {class_name(if_false)} with array mask")
    if not {shape_of(if_true), shape_of(if_false)} <= {shape_of(mask), (1, 1)}:
        raise WrongArgument("MASK, TVAL, and FVAL dimensions must match")
    choices = as_array(if_true), as_array(if_false)
    return np.asfortranarray(np.where(cast(as_array(mask), BOOL), *choices))
