"""The bits of whole numbers. Floating-point numbers count as unsigned, with as many bits as they hold exactly."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from octpy.library.arguments import WrongArgument, to_numeric
from octpy.library.maths.mapping import all_whole, check_sizes, pair_by_pair, same_size
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime.broadcasting import common_dtype
from octpy.values import BOOL, DTYPES, FLINTMAX, Array, Numeric, Value, cast, class_name, dtype_of

UINT64 = DTYPES["uint64"]


def _operand(x: Value) -> Numeric:
    if (dtype := dtype_of(x)) is None or dtype.kind not in "bfiu":
        raise WrongArgument("invalid operand type")
    return to_numeric(x)


def _width(dtype: np.dtype[Any]) -> int:
    if dtype.kind not in "fiu":
        raise WrongArgument(f"invalid class {class_name(np.empty((0, 0), dtype))}")
    return np.finfo(dtype).nmant + 1 if dtype.kind == "f" else 8 * dtype.itemsize


def _bits(x: Numeric) -> Numeric:
    if x.dtype.kind != "f":
        return x
    whole = x.astype(np.uint32).astype(UINT64)  # right in the usual case, and quicker than rounding and saturating
    return cast(x, UINT64) if np.count_nonzero(whole != x) else whole


def _lowest(bits: Numeric, count: int) -> Numeric:
    return bits & (2 ** max(count, 0) - 1) if count < 8 * bits.itemsize else bits


def _combined(combine: Callable[[Any, Any], Any], x: Value, y: Value) -> Value:
    same_arrays = type(x) is np.ndarray is type(y) and x.dtype is y.dtype and x.shape == y.shape
    if same_arrays and x.dtype.kind in "iu":
        return combine(x, y)
    a, b = _operand(x), _operand(y)
    if a.dtype != b.dtype and a.dtype.kind in "iu" and b.dtype.kind in "iu":
        raise WrongArgument("must have matching operand types")
    check_sizes("size of X and Y must match, or one operand must be a scalar", a, b)
    dtype = BOOL if a.dtype is b.dtype is BOOL else common_dtype("", a, b)
    return combine(_bits(cast(a, dtype)), _bits(cast(b, dtype))).astype(dtype, copy=False)


def _bitwise(combine: Callable[[Any, Any], Any]) -> Callable[..., Value]:
    def on_floats(x: float, y: float) -> float | None:
        if 0 <= x < FLINTMAX and 0 <= y < FLINTMAX:
            return float(combine(int(x + x % 1), int(y + y % 1)))  # doubling the fraction rounds a half up
        return None

    def function(x: Value, y: Value, *others: Value) -> Value:
        if others:
            return reduce(function, (y, *others), x)
        result = pair_by_pair(on_floats, x, y)
        return _combined(combine, x, y) if result is None else result

    return function


define("bitand", _bitwise(operator.and_), brief("bitand(X, Y): the bits that are set in both.", "bitand(12, 10)", "8"))
define("bitor", _bitwise(operator.or_), brief("bitor(X, Y): the bits that are set in either.", "bitor(12, 10)", "14"))
define("bitxor", _bitwise(operator.xor), brief("bitxor(X, Y): the bits that differ.", "bitxor(12, 10)", "6"))


def _shifted(a: float, n: float) -> float | None:
    if not (0.0 <= a < FLINTMAX and -64.0 < n < 64.0 and a.is_integer() and n.is_integer()):
        return None
    moved = abs(a) * 2.0**n
    return moved % FLINTMAX if n > 0.0 else moved // 1.0


@builtin
def bitshift(a: Value, n: Value, width: int = 64) -> Value:
    """bitshift(A, N): the bits moved N places left, or right if N is negative. Those that do not fit are lost.

    bitshift(A, N, WIDTH) keeps only the lowest WIDTH bits of the result.

    >> disp(bitshift(10, [-1 2]))
        5   40
    """
    if width == 64 and (result := pair_by_pair(_shifted, a, n)) is not None:
        return result
    x, shifts = _operand(a), to_numeric(n)
    if x.dtype is BOOL:
        raise WrongArgument("not defined for logical objects")
    if shifts.dtype.kind == "c" or not all_whole(shifts):
        raise WrongArgument("K must be a scalar or array of integers")
    check_sizes("size of A and N must match, or one operand must be a scalar", x, shifts)
    bits, shifts = _bits(np.floor(abs(x)) if x.dtype.kind == "f" else x), shifts.astype(float)
    left, right = (amount.clip(0, 64).astype(bits.dtype) for amount in (shifts, -shifts))
    moved = bits << left >> right
    if x.dtype.kind == "i":  # the sign bit stays only for a shift that leaves something of the number
        moved = np.where(left >= _width(x.dtype) - 1, 0, moved)
    moved = _lowest(moved, min(width, _width(x.dtype)))
    return np.copysign(moved.astype(x.dtype), x) + 0.0 if x.dtype.kind == "f" else moved


def _masks(a: Numeric, n: Numeric, highest: int) -> Numeric:
    if n.dtype.kind == "c" or not all_whole(n) or ((n < 1) | (n > highest)).any():
        raise WrongArgument(f"N must be in the range [1,{highest}]")
    dtype = UINT64 if a.dtype.kind == "f" else a.dtype
    return np.ones((), dtype) << (n - 1).astype(dtype)


@builtin
def bitget(a: Value, n: Value) -> Value:
    """bitget(A, N): whether bit N is set, where 1 is the lowest.

    >> disp(bitget(6, 1:4))
      0  1  1  0
    """
    if type(a) is float and type(n) is float and 0 <= a < FLINTMAX and 1 <= n <= 53 and a % 1 == 0 == n % 1:
        return bool(int(a) & (1 << (int(n) - 1)))
    x, places = same_size("A and N must be the same size or scalar", _operand(a), to_numeric(n))
    return (_bits(x) & _masks(x, places, _width(x.dtype))) != 0


@builtin
def bitset(a: Numeric, n: Numeric, value: Value = True) -> Array:
    """bitset(A, N, VALUE): A with bit N set, or cleared where VALUE is 0.

    >> disp(bitset(8, 1))
    9
    """
    if (a < 0).any():
        raise WrongArgument("A must be >= 0")
    a, n, on = same_size("A, N, and VAL must be the same size or scalar", a, n, to_numeric(value) != 0)
    sign_bits = 1 if a.dtype.kind == "i" else 0
    masks, bits = _masks(a, n, _width(a.dtype) - sign_bits), _bits(a)
    return np.where(on, bits | masks, bits & ~masks).astype(a.dtype)


@builtin
def bitcmp(a: Array, k: int | None = None) -> Array:
    """bitcmp(A), bitcmp(A, K): A with every bit flipped, or its lowest K bits flipped and the rest cleared.

    >> disp(bitcmp(uint8(1)))
    254
    """
    width = _width(a.dtype)
    return _lowest(~_bits(a), width if k is None else min(k, width)).astype(a.dtype)


@builtin
def swapbytes(x: Array) -> Array:
    """swapbytes(X): each element with its bytes in the opposite order.

    >> disp(swapbytes(uint16(1)))
    256
    """
    if x.dtype.kind not in "fiu":
        raise WrongArgument(f"invalid object of class '{class_name(x)}'")
    return x.byteswap()
