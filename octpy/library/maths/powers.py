"""Roots, powers of two, integer division and rescaling."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, option_pairs, to_floats
from octpy.library.maths.mapping import mapper, operand, single_if_any
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime import operators
from octpy.runtime.broadcasting import aligned
from octpy.runtime.elementwise import apply_unary
from octpy.runtime.operations import FUNCTIONS
from octpy.values import DOUBLE, Array, Floats, Numeric, Value, as_array, as_floats, cast, class_name, simplify

ROUNDINGS: dict[str, Callable[[Array], Array]] = {"fix": np.trunc, "floor": np.floor, "ceil": np.ceil}


def _scalar_cbrt(x: float) -> float:
    root = math.cbrt(x)
    return (2 * root + x / (root * root)) / 3 if math.isfinite(x) else x


def _cbrt(x: Floats) -> Floats:
    """One Newton step makes the roots of perfect cubes exact."""
    root = np.cbrt(x)
    return np.where(np.isfinite(x) & (x != 0), (2 * root + x / (root * root)) / 3, root)


def _real(result: Value) -> Value:
    if as_array(result).dtype.kind == "c":
        raise WrongArgument("produced complex result")
    return result


def _staying_real(name: str) -> Callable[[Value], Value]:
    operation = FUNCTIONS[name]
    return mapper(lambda x: _real(apply_unary(operation, x)), operation.scalar)


cbrt = mapper(_cbrt, _scalar_cbrt, real_only=True)
define("cbrt", cbrt, brief("cbrt(X): the real cube root.", "cbrt(-27)", "-3"))
define("reallog", _staying_real("log"), brief("reallog(X): log(X), or an error if it is complex.", "reallog(1)", "0"))
define(
    "realsqrt",
    _staying_real("sqrt"),
    brief("realsqrt(X): sqrt(X), or an error if it is complex.", "realsqrt(9)", "3"),
)
define(
    "roundb",
    mapper(np.rint),
    brief("roundb(X): the nearest whole number; a half goes to the even one.", "roundb([1.5 2.5])", "   2   2"),
)
define(
    "signbit",
    mapper(np.signbit, lambda x: math.copysign(1, x) < 0, real_only=True),
    brief("signbit(X): whether X is negative, counting -0.", "signbit([-0 0])", "  1  0"),
)


@builtin
def realpow(x: Value, y: Value) -> Value:
    """realpow(X, Y): X .^ Y, or an error if it is complex.

    >> disp(realpow(-2, 3))
    -8
    """
    return _real(operators.power(x, y))


@builtin
def nthroot(x: Value, n: Value) -> Value:
    """nthroot(X, N): the real Nth root. N must be odd if X has negative elements.

    >> disp(nthroot(-32, 5))
    -2
    """
    array, degree = as_floats(operand(x)), to_floats(n)
    if array.dtype.kind == "c":
        raise WrongArgument("X must not contain complex values")
    if degree.size != 1 or degree.dtype.kind == "c" or not degree.item():
        raise WrongArgument("N must be a real nonzero scalar")
    array, order = single_if_any(array, degree), abs(degree.item())
    if order % 2 != 1 and (array < 0).any():
        raise WrongArgument("N must be an odd integer if X contains negative values")
    root = _cbrt(array) if order == 3 else np.copysign(np.abs(array) ** (1 / order), array)
    if order != 3 and order.is_integer():
        refined = ((order - 1) * root + array / root ** (order - 1)) / order
        root = np.where(np.isfinite(refined), refined, root)
    return root if degree.item() > 0 else 1 / root


@builtin
def nextpow2(x: Value) -> Value:
    """nextpow2(X): the smallest whole P for which 2^P >= abs(X).

    >> disp(nextpow2(1000))
    10
    """
    if type(x) is float and math.isfinite(x):
        fraction, exponent = math.frexp(x)
        return exponent - 1 if abs(fraction) == 0.5 else exponent
    array = operand(x)
    if array.dtype.kind == "c":
        raise WrongArgument("X must be real")
    fractions, exponents = np.frexp(np.abs(as_floats(array)))
    result = np.where(np.isfinite(fractions), exponents - (fractions == 0.5), fractions)
    return cast(result, array.dtype) if array.dtype.kind != "b" else result


@builtin
def pow2(x: Value, e: Value = None) -> Value:
    """pow2(X): 2 .^ X. pow2(X, E): X .* 2 .^ fix(E).

    >> disp(pow2(3, 4))
    48
    """
    array = as_floats(operand(x))
    if e is None:
        return np.exp2(array)
    array, exponents = aligned("pow2", array.real, as_floats(operand(e)).real)
    whole = np.nan_to_num(exponents).clip(-9999, 9999).astype(np.int32)  # beyond that, all is 0 or Inf anyway
    scaled = np.ldexp(array, whole)
    np.copyto(scaled, np.nan, where=np.isnan(exponents))
    return single_if_any(scaled, exponents)


@builtin
def idivide(a: Numeric, b: Numeric, op: str = "fix") -> Value:
    """idivide(A, B, OP): integer division, rounded by 'fix' (the default), 'floor', 'ceil' or 'round'.

    >> disp(idivide(int32(7), int32(2), 'ceil'))
    4
    """
    classes = {array.dtype for array in (a, b) if array.dtype.kind in "iu"}
    if not classes:
        raise WrongArgument("at least one input (A or B) must be an integer type")
    if len(classes) > 1:
        raise WrongArgument(f"integer type of A ({class_name(a)}) must match integer type of B ({class_name(b)})")
    if (op := op.lower()) == "round":
        return operators.divide(simplify(a), simplify(b))
    if op not in ROUNDINGS:
        raise WrongArgument(f'unrecognized rounding type "{op}"')
    (dtype,) = classes
    a, b = aligned("quotient", a, b)
    estimate = cast(ROUNDINGS[op](cast(a, DOUBLE) / cast(b, DOUBLE)), dtype)
    if dtype.itemsize < 8:
        return estimate
    # Doubles are too coarse for 64 bits, so divide exactly wherever both numbers and the result fit the class.
    top, bottom = cast(a, dtype), cast(b, dtype)
    overflows = (bottom == 0) | ((bottom == -1) & (top == np.iinfo(dtype).min))
    quotient, remainder = np.divmod(top, bottom)
    if op != "floor":
        quotient += (remainder != 0) & ((quotient < 0) | (op == "ceil"))
    return np.where((top == a) & (bottom == b) & ~overflows, quotient, estimate)


@builtin
def rescale(x: Floats, *options: Value) -> Floats:
    """rescale(X), rescale(X, L, U): stretch the elements to run from 0 to 1, or from L to U.

    'inputmin' and 'inputmax', each with a value, set the range that is stretched; elements outside it are clipped.

    >> disp(rescale([1 2 5], 0, 100))
         0    25   100
    """
    first_name = next((k for k, option in enumerate(options) if isinstance(option, str)), len(options))
    if first_name not in (0, 2):
        raise InvalidCall
    lower, upper = map(to_floats, options[:first_name] or (0.0, 1.0))
    if (lower > upper).any():
        raise WrongArgument("lower bound L must be smaller than upper bound U")
    given = {name: to_floats(value) for name, value in option_pairs(options[first_name:])}
    if unknown := given.keys() - {"inputmin", "inputmax"}:
        raise WrongArgument(f"invalid option '{unknown.pop()}'")
    if not x.size:
        return x
    low = given["inputmin"] if "inputmin" in given else np.fmin.reduce(x, None, keepdims=True)
    high = given["inputmax"] if "inputmax" in given else np.fmax.reduce(x, None, keepdims=True)
    low, high, lower, upper = (aligned("rescale", x, bound)[1] for bound in (low, high, lower, upper))
    span = np.where(high == low, 1, high - low)
    clipped = np.maximum(np.minimum(x, high), low) if given else x
    return single_if_any(lower + (clipped - low) / span * (upper - lower), x)
