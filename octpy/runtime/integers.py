"""Saturating integer arithmetic: done in doubles, and exactly where doubles are too coarse."""

from __future__ import annotations

import math
from functools import cache
from typing import Any

import numpy as np

from octpy.runtime.operations import Operation
from octpy.values import DOUBLE, FLINTMAX, Array, Numeric, cast


@cache
def limits_of(dtype: np.dtype[Any]) -> tuple[int, int]:
    return int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)


def integer_result(operation: Operation, a: Numeric, b: Numeric, dtype: np.dtype[Any]) -> Numeric:
    if a.dtype == b.dtype and dtype.itemsize < 8 and operation.name in ("plus", "minus", "times") and dtype.char != "I":
        wider = np.dtype(f"i{2 * dtype.itemsize if dtype.kind == 'i' else 4 * dtype.itemsize}")
        exact = operation.array(a, b, dtype=wider, order="F")
        return exact.clip(*limits_of(dtype), out=exact).astype(dtype)
    x, y = a.astype(DOUBLE), b.astype(DOUBLE)
    estimate = operation.array(x, y)
    result = cast(estimate, dtype)
    if dtype.itemsize == 8:
        coarse = (abs(x) >= FLINTMAX) | (abs(y) >= FLINTMAX) | (abs(estimate) >= FLINTMAX / 4)
        coarse &= np.isfinite(x) & np.isfinite(y) & (abs(estimate) < 2.0**65) & (y != 0)
        coarse |= (abs(x) >= FLINTMAX) & (y == 0) & np.isfinite(x) & (operation.name in ("plus", "minus", "mod"))
        if coarse.any():
            pairs = zip(*(operand[coarse].tolist() for operand in np.broadcast_arrays(a, b)))
            result[coarse] = np.array([_exact(operation, p, q, dtype) for p, q in pairs], dtype)
    return result


def integer_scalar(operation: Operation, a: float, b: float, dtype: np.dtype[Any]) -> Array | None:
    """The same for single elements, without NumPy's overhead; None where the general routine must decide."""
    try:
        estimate = operation.scalar(float(a), float(b))
        whole = math.trunc(estimate + math.copysign(0.49999999999999994, estimate))
    except (ArithmeticError, ValueError):
        return None
    if dtype.itemsize == 8 and max(abs(a), abs(b), abs(whole)) >= FLINTMAX / 4:
        return None
    low, high = limits_of(dtype)
    return np.array(low if whole < low else high if whole > high else whole, dtype, ndmin=2)


def _exact(operation: Operation, a: float, b: float, dtype: np.dtype[Any]) -> int:
    from fractions import Fraction

    x, y = Fraction(a), Fraction(b)
    if operation.name in ("mod", "rem"):
        value = x - y * (math.floor if operation.name == "mod" else math.trunc)(x / y) if y else x
    elif operation.name == "power":
        value = x**y.numerator if y.denominator == 1 and abs(y) <= 64 else Fraction(math.pow(a, b))
    else:
        value = operation.scalar(x, y)
    low, high = limits_of(dtype)
    return max(low, min(high, math.trunc(value + Fraction(1 if value > 0 else -1, 2))))
