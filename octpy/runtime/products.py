"""The matrix operators `*`, `/`, `\\` and `^` in general, with diagonal and permutation matrices kept as they are."""

from __future__ import annotations

from typing import Any

import numpy as np

from octpy.runtime.broadcasting import common_dtype, not_implemented
from octpy.runtime.elementwise import apply_binary
from octpy.runtime.operations import ON_SCALARS
from octpy.runtime.subscripts import folded
from octpy.values import (
    DOUBLE,
    Array,
    Diagonal,
    Floats,
    OctaveError,
    Permutation,
    Shape,
    Value,
    as_numeric,
    cast,
    class_name,
    dtype_of,
    has_numbers,
    nonconformant,
    numel,
    shape_of,
    simplify,
    to_value,
)

NOT_SQUARE = (
    "for x^y, only square matrix arguments are permitted and one argument must be scalar.  "
    "Use .^ for elementwise power."
)


def column_major_product(a: Floats, b: Floats) -> Floats:
    """NumPy's products are row-major, hence the transposes. `matmul` reads slices in place; `dot` starts faster."""
    if a.size < 4096 > b.size:
        return b.T.dot(a.T).T
    return np.multiply(a, b, order="F") if len(b) == 1 else np.matmul(b.T, a.T).T


def _scaled(symbol: str, a: Value, b: Value) -> Value:
    """One side is a scalar; a diagonal matrix of the same precision on the other stays diagonal."""
    operation = ON_SCALARS[symbol]
    matrix = a if type(a) is Diagonal else b if type(b) is Diagonal and symbol == "*" else None
    if matrix is None:
        return apply_binary(operation, a, b, symbol)
    left, right = (matrix.diagonal[None], b) if matrix is a else (a, matrix.diagonal[None])
    diagonal = as_numeric(apply_binary(operation, left, right, symbol))[0]
    result = Diagonal(diagonal, matrix.shape)
    same_precision = (class_name(a) == "single") == (class_name(b) == "single")
    return result if same_precision and diagonal.dtype.kind in "fc" else result.full()


def _operands(symbol: str, a: Value, b: Value) -> tuple[Array, Array, np.dtype[Any]]:
    """The numbers of each side, only the diagonal of a diagonal matrix, and the class of the result."""
    if not (has_numbers(a) and has_numbers(b)):
        raise not_implemented(symbol, a, b)
    x, y = (value.diagonal[None] if type(value) is Diagonal else as_numeric(value) for value in (a, b))
    return x, y, common_dtype(symbol, x, y)


def _matrices(symbol: str, a: Value, b: Value) -> tuple[Floats, Floats]:
    x, y, dtype = _operands(symbol, a, b)
    if dtype.kind in "iu":
        if symbol != "*":
            raise not_implemented(symbol, a, b)
        dtype = DOUBLE
    x, y = (array.reshape(folded(array.shape, 2), order="F") for array in (x, y))
    return cast(x, dtype), cast(y, dtype)


def _plane(value: Value) -> Shape:
    """The matrix operators take the pages of an array as further columns."""
    return folded(shape_of(value), 2)


def _padded(array: Array, length: int) -> Array:
    """Cut or extend along the first dimension."""
    if length <= len(array):
        return array[:length]
    return np.concatenate((array, np.zeros((length - len(array), *array.shape[1:]), array.dtype)))


def multiply(a: Value, b: Value) -> Value:
    if numel(a) == 1 or numel(b) == 1:
        return _scaled("*", a, b)
    if type(a) is Permutation is type(b) and a.shape == b.shape:
        return Permutation(b.columns[a.columns])
    x, y = _matrices("*", a, b)
    left, right = _plane(a), _plane(b)
    if left[1] != right[0]:
        raise nonconformant("operator *", left, right)
    if type(a) is Diagonal is type(b):
        length = min(left[0], right[1])
        return to_value(Diagonal(_padded(x[0], length) * _padded(y[0], length), (left[0], right[1])))
    if type(a) is Diagonal:
        return simplify(_padded(x.T * y[: x.size], left[0]))
    if type(b) is Diagonal:
        return simplify(_padded((x[:, : y.size] * y).T, right[1]).T)
    if type(a) is Permutation:
        return simplify(y[a.columns])
    if type(b) is Permutation:
        return simplify(x[:, b.inverse().columns])
    product = column_major_product(x, y)
    integers = [dtype for dtype in (dtype_of(a), dtype_of(b)) if dtype is not None and dtype.kind in "iu"]
    return simplify(cast(product, integers[0]) if integers else product)


def _inverse_of_special(matrix: Diagonal | Permutation) -> Value:
    if isinstance(matrix, Permutation):
        return matrix.inverse()
    return Diagonal(np.where(matrix.diagonal == 0, 0, 1 / matrix.diagonal), matrix.shape[::-1])


def solve(a: Floats, b: Floats) -> Floats:
    from octpy.runtime import solving

    return solving.left_divide(a, b)


def left_divide(a: Value, b: Value) -> Value:
    if numel(a) == 1:
        _operands("\\", a, b)  # so that an error names the operator as it was written
        return _scaled("/", b, a)
    x, y = _matrices("\\", a, b)
    if _plane(a)[0] != _plane(b)[0]:
        raise nonconformant("operator \\", _plane(a), _plane(b))
    if type(a) is Diagonal and type(b) is not Diagonal:
        return simplify(_padded(np.where(x.T == 0, 0, y[: x.size] / x.T), a.shape[1]))
    if isinstance(a, (Diagonal, Permutation)):
        return multiply(_inverse_of_special(a), b)
    return simplify(solve(x, cast(b.full(), y.real.dtype) if type(b) is Diagonal else y))


def right_divide(a: Value, b: Value) -> Value:
    if numel(b) == 1:
        return _scaled("/", a, b)
    x, y = _matrices("/", a, b)
    if _plane(a)[1] != _plane(b)[1]:
        raise nonconformant("operator /", _plane(a), _plane(b))
    if type(b) is Diagonal and type(a) is not Diagonal:
        return simplify(_padded(np.where(y == 0, 0, x[:, : y.size] / y).T, b.shape[0]).T)
    if isinstance(b, (Diagonal, Permutation)):
        return multiply(a, _inverse_of_special(b))
    return simplify(solve(y.T, (cast(a.full(), x.real.dtype) if type(a) is Diagonal else x).T).T)


def power(a: Value, b: Value) -> Value:
    if numel(a) == 1 == numel(b):
        return apply_binary(ON_SCALARS["^"], a, b, "^")
    if 1 not in (numel(a), numel(b)) and has_numbers(a) and has_numbers(b):
        raise OctaveError("can't do A ^ B for A and B both matrices", advice="To raise each element, use .^")
    x, y = _matrices("^", a, b)
    shape = _plane(b if numel(a) == 1 else a)
    if shape[0] != shape[1] and 0 not in shape:
        raise OctaveError(NOT_SQUARE)
    if 0 in shape:
        return np.zeros((0, 0), x.real.dtype)
    if type(a) is Diagonal:
        return _scaled("^", a, b)
    if type(b) is float and b == 0:
        return (
            Diagonal(np.ones(shape[0], x.real.dtype), shape)
            if type(a) is not Permutation
            else Permutation(np.arange(shape[0]))
        )
    from octpy.runtime import solving

    result = solving.matrix_power(x, cast(b.full(), y.real.dtype) if type(b) is Diagonal else y)
    if type(a) is Permutation and type(b) is float and b.is_integer():
        return Permutation(result.real.argmax(axis=1))
    return simplify(result)
