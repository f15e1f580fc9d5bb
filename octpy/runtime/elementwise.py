"""An operation of the table, applied to values of any class and shape."""

from __future__ import annotations

import cmath
from contextlib import suppress
from typing import Any

import numpy as np

from octpy.runtime.broadcasting import aligned, common_dtype, not_implemented
from octpy.runtime.integers import integer_result, integer_scalar
from octpy.runtime.operations import Operation
from octpy.values import (
    BOOL,
    COMPLEX,
    DOUBLE,
    FLINTMAX,
    SINGLE,
    Array,
    Diagonal,
    FunctionHandle,
    Numeric,
    Object,
    OctaveError,
    Value,
    as_floats,
    as_numeric,
    cast,
    dtype_of,
    float_class,
    has_numbers,
    simplify,
    to_value,
    type_name,
)

KEEP_INTEGERS = ("abs", "sign", "floor", "ceil", "fix", "round")
ON_COMPLEX: dict[str, Any] = {"abs": abs, "exp": cmath.exp}  # where Python agrees with NumPy, and is quicker
FEW = 16  # so many elements are tested faster by Python than by NumPy


def apply_binary(operation: Operation, a: Value, b: Value, symbol: str = "") -> Value:
    """`symbol` is the operator as the user wrote it, where that is not the operation's own."""
    try:
        x, y = as_numeric(a), as_numeric(b)
        if operation.kind == "comparison":
            return simplify(_compare(operation, *aligned(operation.label, x, y)))
        if operation.kind == "logic":
            return simplify(operation.array(*aligned(operation.label, cast(x, BOOL), cast(y, BOOL))))
        if operation.kind == "function":
            x, y = _function_operands(operation.name, x, y)
        dtype = common_dtype(symbol or operation.symbol, x, y)
    except OctaveError:
        if not (has_numbers(a) and has_numbers(b)):
            return _apply_to_others(operation, a, b, symbol)
        raise
    if dtype.kind in "iu":
        if x.size == 1 == y.size and (result := integer_scalar(operation, x.item(), y.item(), dtype)) is not None:
            return result
        return simplify(integer_result(operation, *aligned(operation.label, x, y), dtype))
    x, y = aligned(operation.label, x, y)
    is_ufunc = operation.kind == "arithmetic" and operation.name != "power"
    if not (is_ufunc and x.dtype.char + y.dtype.char in ("d?", "?d")):  # NumPy converts these without a full copy
        x, y = cast(x, dtype), cast(y, dtype)
    if x.dtype.kind == "c" or y.dtype.kind == "c":
        return simplify(complex_result(operation, x, y))
    if operation.name == "power" and (y != np.floor(y)).any() and ((x < 0) & (y % 1 > 0)).any():
        x = x.astype(np.result_type(dtype, np.complex64))
    return simplify(operation.array(x, y, order="F") if is_ufunc else operation.array(x, y))


def _function_operands(name: str, x: Numeric, y: Numeric) -> tuple[Numeric, Numeric]:
    if x.dtype.kind == "c" or y.dtype.kind == "c":
        if name != "hypot":
            raise OctaveError(f"{name}: not defined for complex numbers")
        x, y = abs(as_floats(x)), abs(as_floats(y))
    if name not in ("mod", "rem"):
        return as_floats(x), as_floats(y)
    integers = [array.dtype for array in (x, y) if array.dtype.kind in "iu"]
    if len(set(integers)) > 1:
        raise OctaveError(f"{name}: cannot combine {x.dtype} and {y.dtype}")
    return (cast(x, integers[0]), cast(y, integers[0])) if integers else (x, y)


def _apply_to_others(operation: Operation, a: Value, b: Value, symbol: str) -> bool:
    if operation.name in ("eq", "ne"):
        if isinstance(a, FunctionHandle) and isinstance(b, FunctionHandle):
            return (a is b or (a.name != "" and a.name == b.name)) == (operation.name == "eq")
        if isinstance(a, Object) and isinstance(b, Object):
            return (a is b) == (operation.name == "eq")
    if not operation.symbol:
        culprit = b if has_numbers(a) else a
        raise OctaveError(f"{operation.name}: wrong type argument '{type_name(culprit)}'")
    raise not_implemented(symbol or operation.symbol, a, b)


def complex_result(operation: Operation, x: Any, y: Any) -> Array:
    """One side is complex, and one at most is a Python scalar."""
    if operation.name == "times" and _is_real(x):
        x, y = y, x
    if operation.name in ("times", "rdivide") and _is_real(y):
        # Part by part, so that an infinite part does not turn the other into NaN, and zeros keep their signs.
        real = operation.array(x.real, y)
        result = real.astype(real.dtype.char.upper(), order="F")
        operation.array(x.imag, y, result.imag)
        return result
    return operation.array(x, y)


def _is_real(x: Any) -> bool:
    return x.dtype.kind != "c" if type(x) is np.ndarray else type(x) is float


def _compare(operation: Operation, x: Numeric, y: Numeric) -> Array:
    kinds = x.dtype.kind + y.dtype.kind
    if float_class(x.dtype, y.dtype) is SINGLE and "i" not in kinds and "u" not in kinds:
        x, y = cast(x, SINGLE), cast(y, SINGLE)
    if "c" in kinds and operation.name not in ("eq", "ne"):
        return np.where(abs(x) == abs(y), operation.array(_angle(x), _angle(y)), operation.array(abs(x), abs(y)))
    if kinds in ("if", "uf", "fi", "fu") and _beyond_doubles(x if kinds[1] == "f" else y):
        return operation.array(x.astype(object), y.astype(object))  # Python compares these exactly
    return operation.array(x, y, order="F")


def _beyond_doubles(whole: Numeric) -> bool:
    return whole.itemsize == 8 and whole.size > 0 and abs(whole.astype(DOUBLE)).max() >= FLINTMAX


def _angle(z: Array) -> Array:
    angle = np.angle(z) if z.dtype.kind == "c" else np.zeros(z.shape)  # even for a negative number
    return np.where(angle == -np.pi, np.pi, angle)


def apply_unary(operation: Operation, value: Value) -> Value:
    if type(value) is np.ndarray and value.size > 1:
        test = operation.complex_where
        if value.dtype is DOUBLE:
            if not test:
                return simplify(operation.array(value))
            if value.size <= FEW:
                try:
                    return np.array([*map(operation.scalar, value.ravel("F").tolist())]).reshape(value.shape, order="F")
                except ValueError:
                    pass
        elif value.dtype is COMPLEX and not test:
            return simplify(operation.array(value))
    elif type(value) is complex and operation.name in ON_COMPLEX:
        with suppress(ArithmeticError, ValueError):
            return to_value(ON_COMPLEX[operation.name](value))
    dtype = dtype_of(value)
    if dtype is None or dtype.kind == "O":
        raise OctaveError(f"{operation.name}: not defined for {type_name(value)}")
    if type(value) is Diagonal and operation.name in ("abs", "sqrt"):
        return to_value(Diagonal(as_numeric(apply_unary(operation, value.diagonal[None]))[0], value.shape))
    if operation.kind == "test":
        return simplify(operation.array(as_numeric(value)))
    if dtype.kind in "iu" and operation.name in KEEP_INTEGERS:
        if operation.name == "abs":
            return np.abs(np.maximum(value, -np.iinfo(dtype).max)) if dtype.kind == "i" else value
        return np.sign(value) if operation.name == "sign" else value
    x = as_floats(value)
    if operation.complex_where and x.dtype.kind == "f" and operation.complex_where(x).any():
        x = x.astype(np.result_type(x, np.complex64))
    if x.dtype.kind == "c":
        if operation.name in ("asin", "acos"):  # Octave takes the lower side of the cut above 1
            return simplify(operation.array(np.where((x.real > 1) & (x.imag == 0), x.conj(), x)) + 0j)
        if operation.name == "log1p":  # NumPy adds the 1 first, which loses a small argument
            near_zero = np.log1p(x.real * (2 + x.real) + x.imag**2) / 2 + 1j * np.arctan2(x.imag, 1 + x.real)
            return simplify(np.where(abs(x) < 0.5, near_zero, np.log1p(x)))
    return simplify(operation.array(x))
