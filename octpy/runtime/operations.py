"""Every element-wise operator and function that all tiers know, each declared once."""

from __future__ import annotations

import math
import operator
import sys
from collections.abc import Callable
from typing import Any, Literal

import numpy as np

from octpy.values import DOUBLE, Array, round_half_away

LARGE = 1 << 16  # from this many elements on, a chain of operations is fused
# NumPy's vectorised functions often differ from the C library's in the last bit: 10 .^ [-5 1] misses 1e-5. Arrays
# that are short enough to be printed take the C library's, as scalars and Octave do.
MOST_CALLS_FROM_PYTHON, MOST_EXACT_POWERS = 128, 4096


class Operation:
    """`array` is the NumPy form and `native` names the LLVM form.

    `scalar` takes floats and may raise where the answer is not a plain real number; the array form then decides.
    `complex_where` finds the real arguments whose result is complex. `label` starts the error for wrong sizes.
    """

    def __init__(
        self,
        name: str,
        kind: Literal["arithmetic", "comparison", "logic", "function", "test"],
        array: Callable[..., Any],
        scalar: Callable[..., Any],
        native: str,
        *,
        symbol: str = "",
        label: str = "",
        operands: int = 1,
        complex_where: Callable[[Array], Array] | None = None,
    ) -> None:
        self.name, self.kind, self.array, self.scalar, self.native = name, kind, array, scalar, native
        self.symbol, self.label, self.operands, self.complex_where = symbol, label or name, operands, complex_where


def _power(base: Array, exponent: Any) -> Array:
    if type(exponent) is float or exponent.size == 1:
        only = exponent if type(exponent) is float else exponent.item()
        if only == 2:
            return base * base
        if only == 3:
            return base * base * base
    if max(np.size(base), np.size(exponent)) <= MOST_EXACT_POWERS and np.result_type(base, exponent) == DOUBLE:
        return np.float_power(base, exponent)  # which is not vectorised
    return np.power(base, exponent)


def as_for_scalars(ufunc: Callable[..., Any], scalar: Callable[..., float], operands: int = 1) -> Callable[..., Any]:
    """An array form that agrees with the scalar form on short arrays of doubles."""
    on_each = np.frompyfunc(scalar, operands, 1)

    def array(*arrays: Array) -> Array:
        first, last = arrays[0], arrays[-1]
        if first.dtype is DOUBLE is last.dtype and first.size <= MOST_CALLS_FROM_PYTHON >= last.size:
            try:
                return on_each(*arrays).astype(DOUBLE)
            except (ArithmeticError, ValueError):
                pass
        return ufunc(*arrays)

    return array


def _scalar_power(base: float, exponent: float) -> float:
    return base * base if exponent == 2 else math.pow(base, exponent)


def _remainder(whole: Callable[[Array], Array], sign_of_divisor: bool) -> Callable[[Array, Array], Array]:
    def remainder(x: Array, y: Array) -> Array:
        quotient = x / y
        result = x - y * whole(quotient)
        if (fractional := y != np.rint(y)).any():
            # mod(0.3, 0.1) is 0: a quotient within rounding of a whole number counts as that number.
            nearest = np.rint(quotient)
            result = np.where(fractional & (abs((quotient - nearest) / nearest) < np.finfo(x.dtype).eps), 0, result)
        result = np.copysign(result, y if sign_of_divisor else x, out=result, where=x != y)
        return np.where(y == 0, x, result) if sign_of_divisor and not y.all() else result

    return remainder


def _scalar_remainder(whole: Callable[[float], int], sign_of_divisor: bool) -> Callable[[float, float], float]:
    def remainder(x: float, y: float) -> float:
        if 0 < x < 1e15 and y > 0 and x.is_integer() and y.is_integer():
            return x % y
        quotient = x / y
        result = x - y * whole(quotient)
        if y % 1 and (nearest := round(quotient)) and abs((quotient - nearest) / nearest) < sys.float_info.epsilon:
            result = 0.0
        return result if x == y else math.copysign(result, y if sign_of_divisor else x)

    return remainder


def _parts(real_form: Callable[[Array], Array]) -> Callable[[Array], Array]:
    return lambda x: real_form(x.real) + 1j * real_form(x.imag) if x.dtype.kind == "c" else real_form(x)


def _signed(whole: Callable[[float], int]) -> Callable[[float], float]:
    return lambda x: math.copysign(whole(x), x)


def _round(x: float) -> float:
    return math.copysign(math.trunc(abs(x) + 0.49999999999999994), x)


def _sign(x: float) -> float:
    return 1.0 if x > 0 else -1.0 if x < 0 else abs(x)


def _negative(x: Array) -> Array:
    return x < 0


def _beyond_one(x: Array) -> Array:
    return abs(x) > 1


def _binary(name: str, kind: Any, array: Any, scalar: Any, native: str, symbol: str, label: str) -> Operation:
    return Operation(name, kind, array, scalar, native, symbol=symbol, label=label, operands=2)


def _from_c(name: str, ufunc: np.ufunc, complex_where: Callable[[Array], Array] | None = None) -> Operation:
    """A function that the C library has under the same name."""
    scalar = getattr(math, name)
    array = as_for_scalars(ufunc, scalar, ufunc.nin)
    return Operation(name, "function", array, scalar, name, operands=ufunc.nin, complex_where=complex_where)


_TABLE = [
    _binary("plus", "arithmetic", np.add, operator.add, "fadd", "+", "operator +"),
    _binary("minus", "arithmetic", np.subtract, operator.sub, "fsub", "-", "operator -"),
    _binary("times", "arithmetic", np.multiply, operator.mul, "fmul", ".*", "product"),
    _binary("rdivide", "arithmetic", np.divide, operator.truediv, "fdiv", "./", "quotient"),
    _binary("power", "arithmetic", _power, _scalar_power, "power", ".^", "operator .^"),
    _binary("lt", "comparison", np.less, operator.lt, "<", "<", "mx_el_lt"),
    _binary("le", "comparison", np.less_equal, operator.le, "<=", "<=", "mx_el_le"),
    _binary("gt", "comparison", np.greater, operator.gt, ">", ">", "mx_el_gt"),
    _binary("ge", "comparison", np.greater_equal, operator.ge, ">=", ">=", "mx_el_ge"),
    _binary("eq", "comparison", np.equal, operator.eq, "==", "==", "mx_el_eq"),
    _binary("ne", "comparison", np.not_equal, operator.ne, "!=", "!=", "mx_el_ne"),
    _binary("and", "logic", np.logical_and, operator.and_, "and_", "&", "mx_el_and"),
    _binary("or", "logic", np.logical_or, operator.or_, "or_", "|", "mx_el_or"),
    _binary("mod", "function", _remainder(np.floor, True), _scalar_remainder(math.floor, True), "mod", "", ""),
    _binary("rem", "function", _remainder(np.trunc, False), _scalar_remainder(math.trunc, False), "rem", "", ""),
    _from_c("atan2", np.arctan2),
    _binary("hypot", "function", np.hypot, lambda x, y: abs(complex(x, y)), "hypot", "", ""),
    Operation("sqrt", "function", np.sqrt, math.sqrt, "llvm.sqrt", complex_where=_negative),
    _from_c("exp", np.exp),
    _from_c("expm1", np.expm1),
    _from_c("log", np.log, _negative),
    _from_c("log2", np.log2, _negative),
    _from_c("log10", np.log10, _negative),
    _from_c("log1p", np.log1p, lambda x: x < -1),
    _from_c("sin", np.sin),
    _from_c("cos", np.cos),
    _from_c("tan", np.tan),
    _from_c("asin", np.arcsin, _beyond_one),
    _from_c("acos", np.arccos, _beyond_one),
    _from_c("atan", np.arctan),
    _from_c("sinh", np.sinh),
    _from_c("cosh", np.cosh),
    _from_c("tanh", np.tanh),
    Operation("abs", "function", np.abs, abs, "llvm.fabs"),
    Operation("sign", "function", np.sign, _sign, "sign"),
    Operation("floor", "function", _parts(np.floor), _signed(math.floor), "llvm.floor"),
    Operation("ceil", "function", _parts(np.ceil), _signed(math.ceil), "llvm.ceil"),
    Operation("fix", "function", _parts(np.trunc), _signed(math.trunc), "llvm.trunc"),
    Operation("round", "function", round_half_away, _round, "llvm.round"),
    Operation("isnan", "test", np.isnan, math.isnan, "isnan"),
    Operation("isinf", "test", np.isinf, math.isinf, "isinf"),
    Operation("isfinite", "test", np.isfinite, math.isfinite, "isfinite"),
]
OPERATIONS = {operation.name: operation for operation in _TABLE}
FUNCTIONS = {operation.name: operation for operation in _TABLE if not operation.symbol}
BY_SYMBOL = {operation.symbol: operation for operation in _TABLE if operation.symbol}
# With a scalar in the right place, a matrix operator is the element-wise one.
ON_SCALARS = BY_SYMBOL | {"*": BY_SYMBOL[".*"], "/": BY_SYMBOL["./"], "^": BY_SYMBOL[".^"]}
