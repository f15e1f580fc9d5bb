"""Reciprocal and inverse hyperbolic functions, and angles in degrees or half turns."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from octpy.library.maths.mapping import complex_if, mapper, operand
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime.elementwise import apply_binary, apply_unary
from octpy.runtime.operations import FUNCTIONS
from octpy.runtime.operators import divide, times
from octpy.values import Floats, Value, as_array

DEGREES = 180 / math.pi
Function = Callable[[Value], Value]


def _from_table(name: str) -> Function:
    operation = FUNCTIONS[name]
    return mapper(lambda x: apply_unary(operation, x), operation.scalar)


def _reciprocal(function: Function) -> Function:
    return lambda x: divide(1.0, function(x))


def _of_reciprocal(function: Function) -> Function:
    return mapper(lambda x: function(divide(1.0, x)), lambda x: function(1 / x))


def _in_degrees(function: Function) -> Function:
    return lambda x: times(function(x), DEGREES)


def _times_180_over_pi(function: Function) -> Function:
    """`_in_degrees`, rounded as Octave rounds the inverse sines and cosines."""

    def in_degrees(x: Value) -> Value:
        angle = function(x)
        if type(angle) is float:
            return angle * 180 / math.pi
        return divide(times(angle, 180.0), math.pi)  # these keep a complex Inf from spreading NaN

    return in_degrees


def _sine(half_turn: float, ahead: float = 0.0) -> Function:
    """The sine of `x + ahead`. Whole turns are taken off first, so that its zeros are exact."""

    def on_float(x: float) -> float:
        x = (x + ahead - half_turn) % (2 * half_turn) - half_turn
        return 0.0 if x == -half_turn else math.sin(x / half_turn * math.pi)

    def on_array(x: Floats) -> Floats:
        x = _within_half_turn(x + ahead, half_turn)
        return np.where(x == -half_turn, 0, np.sin(x / half_turn * np.pi))

    return mapper(on_array, on_float)


def _within_half_turn(x: Floats, half_turn: float) -> Floats:
    x = x - half_turn
    x -= np.floor(x.real / (2 * half_turn)) * (2 * half_turn)
    x -= half_turn
    return x


def _cospi(x: Floats) -> Floats:
    x = _within_half_turn(x, 1.0)
    return np.where((x == 0.5) | (x == -0.5), 0, np.cos(x * np.pi))


def _tand(x: Floats) -> Floats:
    half_turns = x / 180
    tangent = np.tan(half_turns * np.pi)
    fraction = half_turns - np.floor(half_turns.real)
    return np.where(fraction == 0, 0, np.where(fraction == 0.5, np.inf, tangent))


def _scalar_tand(x: float) -> float:
    if x % 90:
        return math.tan(x / 180 * math.pi)
    return math.inf if x % 180 else 0.0


def _asinh(x: Floats) -> Floats:
    result = np.arcsinh(x)
    if x.dtype.kind == "c":  # on the cut below -i, Octave takes the left side
        result = np.where((x.real == 0) & (x.imag < -1), -np.arcsinh(0 - x), result)
    return result


sin, cos, tan, sinh, cosh, tanh, asin, acos, atan = map(
    _from_table, ("sin", "cos", "tan", "sinh", "cosh", "tanh", "asin", "acos", "atan")
)
asinh = mapper(_asinh, math.asinh)
acosh = mapper(lambda x: np.arccosh(complex_if(x.real < 1, x)), math.acosh)
atanh = mapper(lambda x: np.arctanh(complex_if(abs(x) > 1, x)), math.atanh)
asec, acsc, acot = _of_reciprocal(acos), _of_reciprocal(asin), _of_reciprocal(atan)
sind, cosd, tand = _sine(180.0), _sine(180.0, 90.0), mapper(_tand, _scalar_tand)

define("sec", _reciprocal(cos), brief("sec(X): the secant, 1 ./ cos(X).", "sec(0)", "1"))
define("csc", _reciprocal(sin), brief("csc(X): the cosecant, 1 ./ sin(X).", "csc(1)", "1.1884"))
define("cot", _reciprocal(tan), brief("cot(X): the cotangent, 1 ./ tan(X).", "cot(1)", "0.6421"))
define("sech", _reciprocal(cosh), brief("sech(X): the hyperbolic secant, 1 ./ cosh(X).", "sech(1)", "0.6481"))
define("csch", _reciprocal(sinh), brief("csch(X): the hyperbolic cosecant, 1 ./ sinh(X).", "csch(1)", "0.8509"))
define("coth", _reciprocal(tanh), brief("coth(X): the hyperbolic cotangent, 1 ./ tanh(X).", "coth(1)", "1.3130"))
define("asec", asec, brief("asec(X): the inverse secant, in radians.", "asec(2)", "1.0472"))
define("acsc", acsc, brief("acsc(X): the inverse cosecant, in radians.", "acsc(2)", "0.5236"))
define("acot", acot, brief("acot(X): the inverse cotangent, in radians.", "acot(1)", "0.7854"))
define("asinh", asinh, brief("asinh(X): the inverse hyperbolic sine.", "asinh(1)", "0.8814"))
define("acosh", acosh, brief("acosh(X): the inverse hyperbolic cosine.", "acosh(2)", "1.3170"))
define("atanh", atanh, brief("atanh(X): the inverse hyperbolic tangent.", "atanh(0.5)", "0.5493"))
define("asech", _of_reciprocal(acosh), brief("asech(X): the inverse hyperbolic secant.", "asech(0.5)", "1.3170"))
define("acsch", _of_reciprocal(asinh), brief("acsch(X): the inverse hyperbolic cosecant.", "acsch(1)", "0.8814"))
define("acoth", _of_reciprocal(atanh), brief("acoth(X): the inverse hyperbolic cotangent.", "acoth(2)", "0.5493"))
define("sind", sind, brief("sind(X): the sine of an angle in degrees.", "sind(180)", "0"))
define("cosd", cosd, brief("cosd(X): the cosine of an angle in degrees.", "cosd(180)", "-1"))
define("tand", tand, brief("tand(X): the tangent of an angle in degrees.", "tand(60)", "1.7321"))
define("secd", _reciprocal(cosd), brief("secd(X): the secant of an angle in degrees.", "secd(45)", "1.4142"))
define("cscd", _reciprocal(sind), brief("cscd(X): the cosecant of an angle in degrees.", "cscd(90)", "1"))
define("cotd", _reciprocal(tand), brief("cotd(X): the cotangent of an angle in degrees.", "cotd(90)", "0"))
define("asind", _times_180_over_pi(asin), brief("asind(X): the inverse sine, in degrees.", "asind(1)", "90"))
define("acosd", _times_180_over_pi(acos), brief("acosd(X): the inverse cosine, in degrees.", "acosd(0)", "90"))
define("atand", _in_degrees(atan), brief("atand(X): the inverse tangent, in degrees.", "atand(1)", "45"))
define("asecd", _times_180_over_pi(asec), brief("asecd(X): the inverse secant, in degrees.", "asecd(-1)", "180"))
define("acscd", _times_180_over_pi(acsc), brief("acscd(X): the inverse cosecant, in degrees.", "acscd(1)", "90"))
define("acotd", _in_degrees(acot), brief("acotd(X): the inverse cotangent, in degrees.", "acotd(1)", "45"))
define("sinpi", _sine(1.0), brief("sinpi(X): sin(pi * X), exactly 0 at whole numbers.", "sinpi(7)", "0"))
define("cospi", mapper(_cospi), brief("cospi(X): cos(pi * X), exactly 0 between whole numbers.", "cospi(0.5)", "0"))
define(
    "deg2rad",
    mapper(lambda x: x * (math.pi / 180), math.radians),
    brief("deg2rad(X): degrees as radians.", "deg2rad(180)", "3.1416"),
)
define(
    "rad2deg",
    mapper(lambda x: x * DEGREES, math.degrees),
    brief("rad2deg(X): radians as degrees.", "rad2deg(pi)", "180"),
)


@builtin
def atan2d(y: Value, x: Value) -> Value:
    """atan2d(Y, X): the angle of the point (X, Y), in degrees from -180 to 180.

    >> disp(atan2d(1, -1))
    135
    """
    if type(y) is float and type(x) is float:
        return DEGREES * math.atan2(y, x)
    return DEGREES * as_array(apply_binary(FUNCTIONS["atan2"], operand(y), operand(x)))
