"""The element-wise functions of `runtime.operations`, which compiled code may also apply without a call."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

import numpy as np

from octpy.library.maths.mapping import pair_by_pair
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime.elementwise import apply_binary, apply_unary
from octpy.runtime.operations import FUNCTIONS
from octpy.values import Result, Value, as_floats


def _unary(name: str) -> Callable[[Value], Value]:
    operation = FUNCTIONS[name]
    scalar = operation.scalar

    def function(x: Value) -> Value:
        if type(x) is float:
            try:
                return scalar(x)
            except (ArithmeticError, ValueError):
                pass
        return apply_unary(operation, x)

    return function


def _binary(name: str) -> Callable[[Value, Value], Value]:
    operation = FUNCTIONS[name]
    scalar = operation.scalar

    def function(x: Value, y: Value) -> Value:
        try:
            if type(x) is float is type(y):
                return scalar(x, y)
            if name in ("mod", "rem") and (result := pair_by_pair(scalar, x, y)) is not None:
                return result
        except (ArithmeticError, ValueError):
            pass
        return apply_binary(operation, x, y)

    return function


define("sqrt", _unary("sqrt"), brief("sqrt(x): the square root of each element.", "sqrt([4 9])", "   2   3"))
define("exp", _unary("exp"), brief("exp(x): e to the power of each element.", "exp(1)", "2.7183"))
define("expm1", _unary("expm1"), brief("expm1(x): exp(x) - 1, accurate near 0.", "expm1(1e-20)", "1.0000e-20"))
define("log", _unary("log"), brief("log(x): the natural logarithm of each element.", "log(10)", "2.3026"))
define("log10", _unary("log10"), brief("log10(x): the logarithm to base 10 of each element.", "log10(1000)", "3"))
define("log1p", _unary("log1p"), brief("log1p(x): log(1 + x), accurate near 0.", "log1p(1e-20)", "1.0000e-20"))
define("sin", _unary("sin"), brief("sin(x): the sine of each element, in radians.", "sin(pi / 2)", "1"))
define("cos", _unary("cos"), brief("cos(x): the cosine of each element, in radians.", "cos(pi)", "-1"))
define("tan", _unary("tan"), brief("tan(x): the tangent of each element, in radians.", "tan(1)", "1.5574"))
define("asin", _unary("asin"), brief("asin(x): the angle in radians whose sine is x.", "asin(1)", "1.5708"))
define("acos", _unary("acos"), brief("acos(x): the angle in radians whose cosine is x.", "acos(-1)", "3.1416"))
define("atan", _unary("atan"), brief("atan(x): the angle in radians whose tangent is x.", "atan(1)", "0.7854"))
define("sinh", _unary("sinh"), brief("sinh(x): the hyperbolic sine of each element.", "sinh(1)", "1.1752"))
define("cosh", _unary("cosh"), brief("cosh(x): the hyperbolic cosine of each element.", "cosh(1)", "1.5431"))
define("tanh", _unary("tanh"), brief("tanh(x): the hyperbolic tangent of each element.", "tanh(1)", "0.7616"))
define("abs", _unary("abs"), brief("abs(x): the magnitude of each element.", "abs([-2, 3 + 4i])", "   2   5"))
define("sign", _unary("sign"), brief("sign(x): -1, 0 or 1, by the sign of each element.", "sign(-7)", "-1"))
define("floor", _unary("floor"), brief("floor(x): each element rounded down.", "floor(-2.5)", "-3"))
define("ceil", _unary("ceil"), brief("ceil(x): each element rounded up.", "ceil(2.1)", "3"))
define("fix", _unary("fix"), brief("fix(x): each element rounded towards zero.", "fix(-2.7)", "-2"))
define("round", _unary("round"), brief("round(x): the nearest whole number; halves go away from 0.", "round(2.5)", "3"))
define("isnan", _unary("isnan"), brief("isnan(x): which elements are NaN.", "isnan([1 NaN])", "  0  1"))
define("isinf", _unary("isinf"), brief("isinf(x): which elements are Inf or -Inf.", "isinf([1 -Inf])", "  0  1"))
define("isfinite", _unary("isfinite"), brief("isfinite(x): which elements are not Inf or NaN.", "isfinite(NaN)", "0"))
define("mod", _binary("mod"), brief("mod(x, y): the remainder of x ./ y, with the sign of y.", "mod(-1, 3)", "2"))
define("rem", _binary("rem"), brief("rem(x, y): the remainder of x ./ y, with the sign of x.", "rem(-1, 3)", "-1"))
define("atan2", _binary("atan2"), brief("atan2(y, x): the angle of the point (x, y).", "atan2(1, -1)", "2.3562"))

_hypot, _log2 = _binary("hypot"), _unary("log2")


@builtin
def hypot(x: Value, y: Value, *more: Value) -> Value:
    """hypot(x, y, ...): sqrt(x.^2 + y.^2 + ...), without overflow on the way.

    >> disp(hypot(3, 4))
    5
    """
    return reduce(_hypot, more, _hypot(x, y))


@builtin
def log2(x: Value, *, nargout: int) -> Result:
    """log2(x): the logarithm to base 2 of each element.

    [f, e] = log2(x) splits x into f .* 2.^e, with 0.5 <= abs(f) < 1.

    >> disp(log2(1024))
    10
    """
    if nargout < 2:
        return _log2(x)
    numbers = as_floats(x)
    fraction, exponent = np.frexp(abs(numbers) if numbers.dtype.kind == "c" else numbers)
    powers = exponent.astype(fraction.dtype)
    if numbers.dtype.kind == "c":
        fraction = numbers.copy()
        fraction.real, fraction.imag = np.ldexp(numbers.real, -exponent), np.ldexp(numbers.imag, -exponent)
    return fraction, powers
