"""The operators. Each has a short case for doubles, then one call of the general routine."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy import ndarray

from octpy.runtime import products
from octpy.runtime.broadcasting import not_implemented
from octpy.runtime.elementwise import apply_binary, complex_result
from octpy.runtime.operations import BY_SYMBOL, Operation
from octpy.values import (
    BOOL,
    DOUBLE,
    Diagonal,
    DoubleQuoted,
    OctaveError,
    Permutation,
    Range,
    Value,
    as_numeric,
    cast,
    has_numbers,
    is_cell,
    numel,
    rearrange,
    simplify,
    to_value,
    type_name,
)

Binary = Callable[[Value, Value], Value]
PYTHON_NUMBERS = frozenset({float, bool, complex})
DTYPE_CHARS: dict[type, str] = {float: "d", complex: "D"}


def _is_plain_complex(a: Value, b: Value) -> bool:
    """Whether they are doubles, not both real, that need no broadcasting but of a scalar."""
    first = a.dtype.char if type(a) is ndarray else DTYPE_CHARS.get(type(a), "")
    second = b.dtype.char if type(b) is ndarray else DTYPE_CHARS.get(type(b), "")
    return first + second in ("DD", "Dd", "dD") and (type(a) is not type(b) or a.shape == b.shape)


def _codes(text: str) -> Value:
    if len(text) == 1:
        return float(ord(text))
    return ndarray((1, len(text)), np.uint8, text.encode("latin-1")).astype(DOUBLE)


def _elementwise(operation: Operation) -> Binary:
    scalar, array, compares = operation.scalar, operation.array, operation.kind == "comparison"

    def operate(a: Value, b: Value) -> Value:
        left, right = type(a), type(b)
        if left is float:
            if right is float:
                try:
                    return scalar(a, b)
                except ZeroDivisionError:
                    pass
            elif right is ndarray and b.dtype is DOUBLE:
                return array(a, b)
        elif left is ndarray:
            if a.dtype is DOUBLE and (
                right is float or (right is ndarray and b.dtype is DOUBLE and a.shape == b.shape)
            ):
                return array(a, b)
            if right is ndarray and a.ndim == 2 == b.ndim and a.dtype.char + b.dtype.char in ("dd", "d?", "?d"):
                (m, n), (p, q) = a.shape, b.shape
                if (m == p or m == 1 or p == 1) and (n == q or n == 1 or q == 1):
                    return array(a, b, order="F")
            elif right is float and a.dtype is BOOL:
                return array(a, b)
        elif left is str and right is str and len(a) == 1 == len(b) and compares:
            return scalar(a, b)
        if left is Range or right is Range:
            if (a if left is Range else b).count > 1 and (left in PYTHON_NUMBERS or right in PYTHON_NUMBERS):
                return operate(a.full(), b) if left is Range else operate(a, b.full())
        elif left is ndarray or right is ndarray:
            if not compares and _is_plain_complex(a, b):
                return simplify(complex_result(operation, a, b))
        elif left in PYTHON_NUMBERS and right in PYTHON_NUMBERS:
            if left is not complex and right is not complex:
                if b or operation.symbol != "./":
                    return scalar(float(a), float(b))
            elif not compares and b and (result := scalar(a, b)) == result:
                return result if result.imag else result.real
        elif isinstance(a, str) and a and (right is float or (isinstance(b, str) and len(b) in (1, len(a)))):
            return operate(_codes(a), b if right is float else _codes(b))
        elif left is float and isinstance(b, str) and b:
            return operate(a, _codes(b))
        elif left is Diagonal and right is Diagonal and operation.symbol in "+-" and a.shape == b.shape:
            return to_value(Diagonal(as_numeric(operate(a.diagonal[None], b.diagonal[None]))[0], a.shape))
        return apply_binary(operation, a, b)

    return operate


def _logical(operation: Operation) -> Binary:
    scalar, array = operation.scalar, operation.array

    def operate(a: Value, b: Value) -> Value:
        if type(a) is bool is type(b):
            return scalar(a, b)
        if type(a) is ndarray is type(b) and a.dtype is BOOL is b.dtype and a.shape == b.shape:
            return array(a, b)
        return apply_binary(operation, a, b)

    return operate


add, subtract, times, divide = (_elementwise(BY_SYMBOL[symbol]) for symbol in ("+", "-", ".*", "./"))
less, less_equal, greater, greater_equal, equal, not_equal = (
    _elementwise(BY_SYMBOL[symbol]) for symbol in ("<", "<=", ">", ">=", "==", "!=")
)
logical_and, logical_or = _logical(BY_SYMBOL["&"]), _logical(BY_SYMBOL["|"])
_POWER = BY_SYMBOL[".^"]


def power(a: Value, b: Value) -> Value:
    if type(b) is float:
        if type(a) is float:
            try:
                return _POWER.scalar(a, b)
            except (ArithmeticError, ValueError):
                pass
        elif type(a) is ndarray and a.dtype is DOUBLE and (b.is_integer() or not np.count_nonzero(a < 0)):
            return _POWER.array(a, b)
        elif type(a) is complex and b == 2:
            return times(a, a)
    elif type(a) is float and a > 0 and type(b) is ndarray and b.dtype is DOUBLE:
        return _POWER.array(a, b)
    return apply_binary(_POWER, a, b)


def left_divide(a: Value, b: Value) -> Value:
    if not (has_numbers(a) and has_numbers(b)):
        raise not_implemented(".\\", a, b)
    return divide(b, a)


def _scales_plainly(value: Value) -> bool:
    """Whether `*` or `/` by a scalar is the element-wise operator, and cannot fail."""
    kind = type(value)
    return kind in PYTHON_NUMBERS or kind is Range or (kind is ndarray and value.dtype.kind in "fcb")


def matrix_multiply(a: Value, b: Value) -> Value:
    left, right = type(a), type(b)
    if left is float:
        if right is float or (right is ndarray and b.dtype is DOUBLE):
            return a * b
    elif left is ndarray and a.dtype is DOUBLE:
        if right is float:
            return a * b
        if right is ndarray and b.dtype is DOUBLE and a.ndim == 2 == b.ndim and a.shape[1] == len(b):
            product = products.column_major_product(a, b)
            return product.item() if product.size == 1 else product
    if left is ndarray is right and a.ndim == 2 == b.ndim and a.shape[1] == len(b) and a.size > 1 < b.size:
        if a.dtype.char + b.dtype.char in ("DD", "Dd", "dD", "ff"):
            return simplify(products.column_major_product(a, b))
    elif (left in PYTHON_NUMBERS and _scales_plainly(b)) or (right in PYTHON_NUMBERS and _scales_plainly(a)):
        return times(a, b)
    return products.multiply(a, b)


def matrix_divide(a: Value, b: Value) -> Value:
    if type(b) is float and b and (type(a) is float or (type(a) is ndarray and a.dtype is DOUBLE)):
        return a / b
    if type(b) in PYTHON_NUMBERS and _scales_plainly(a):
        return divide(a, b)
    if type(a) is ndarray is type(b) and a.dtype is DOUBLE is b.dtype and a.ndim == 2 and a.shape[1:] == b.shape[1:]:
        return simplify(products.solve(b.T, a.T).T)
    return products.right_divide(a, b)


def matrix_left_divide(a: Value, b: Value) -> Value:
    if type(a) is ndarray is type(b) and a.dtype is DOUBLE is b.dtype and a.ndim == 2 == b.ndim and len(a) == len(b):
        return simplify(products.solve(a, b))
    return products.left_divide(a, b)


def matrix_power(a: Value, b: Value) -> Value:
    return power(a, b) if type(a) in PYTHON_NUMBERS and type(b) in PYTHON_NUMBERS else products.power(a, b)


def _numbers(symbol: str, value: Value) -> ndarray:
    if not has_numbers(value):
        raise OctaveError(f"unary operator '{symbol}' not implemented for '{type_name(value)}' operands")
    return as_numeric(value)


def negate(value: Value) -> Value:
    kind = type(value)
    if kind is float or kind is complex or (kind is ndarray and value.dtype is DOUBLE):
        return -value
    if kind is Diagonal:
        return Diagonal(-value.diagonal, value.shape)
    array = _numbers("-", value)
    return (
        subtract(0.0, value) if array.dtype.kind in "iu" else simplify(-(array * 1.0 if array.dtype == BOOL else array))
    )


def identity(value: Value) -> Value:
    if isinstance(value, (Range, Diagonal)):
        return value
    array = _numbers("+", value)
    return simplify(array * 1.0 if array.dtype == BOOL else array)


def logical_not(value: Value) -> Value:
    if type(value) is bool or (type(value) is float and value == value):
        return not value
    if type(value) is ndarray and value.dtype is BOOL:
        return ~value
    return simplify(~cast(_numbers("!", value), BOOL))


def transposed_view(value: Value, conjugate: bool = True) -> Value:
    """For an operand: products and element-wise operations read a transpose in place."""
    kind = type(value)
    if kind is ndarray and value.ndim == 2 and value.dtype.kind in "fb":
        return value.T
    if kind is ndarray and value.ndim == 2 and value.dtype.kind == "c":
        return simplify(value.T.conj() if conjugate else value.T)
    if kind is float or kind is bool:
        return value
    if kind is complex:
        return value.conjugate() if conjugate else value
    if kind is Diagonal:
        return Diagonal(value.diagonal.conj() if conjugate else value.diagonal, value.shape[::-1])
    if kind is Permutation:
        return value.inverse()
    if type_name(value) in ("function handle", "object"):
        symbol = "'" if conjugate else ".'"
        raise OctaveError(f"unary operator '{symbol}' not implemented for '{type_name(value)}' operands")
    if kind is not str and kind is not DoubleQuoted and kind is not dict and len(value.shape) > 2:
        is_complex = conjugate and kind is ndarray and value.dtype.kind == "c"
        raise OctaveError("complex-conjugate " * is_complex + "transpose not defined for N-D objects")
    return rearrange(value, lambda array: array.T.conj() if conjugate and array.dtype.kind == "c" else array.T)


def transpose(value: Value, conjugate: bool = True) -> Value:
    result = transposed_view(value, conjugate)
    return np.asfortranarray(result) if type(result) is ndarray else result


def truth(value: Value) -> bool:
    """A condition holds when it has elements and none is zero."""
    if type(value) is bool:
        return value
    if type(value) is float and value == value:
        return value != 0
    if is_cell(value):
        raise OctaveError("invalid conversion from cell array to logical value")
    if not has_numbers(value):
        raise OctaveError(f"wrong type argument '{type_name(value)}'")
    array = as_numeric(value)
    return 0 < array.size == int(np.count_nonzero(cast(array, BOOL)))


def decided_by(left: Value, outcome: bool) -> Value:
    """In a condition, `|` and `&` skip their right side when a scalar on the left decides them; then this is None."""
    return None if (type(left) is bool or numel(left) == 1) and truth(left) == outcome else left


BINARY: dict[str, Binary] = {
    "+": add,
    "-": subtract,
    ".*": times,
    "./": divide,
    ".\\": left_divide,
    ".^": power,
    "*": matrix_multiply,
    "/": matrix_divide,
    "\\": matrix_left_divide,
    "^": matrix_power,
    "<": less,
    "<=": less_equal,
    ">": greater,
    ">=": greater_equal,
    "==": equal,
    "!=": not_equal,
    "&": logical_and,
    "|": logical_or,
}
UNARY: dict[str, Callable[[Value], Value]] = {"-": negate, "+": identity, "!": logical_not}
