"""Factorials, combinations and permutations."""

from __future__ import annotations

import math
import sys
from collections import Counter
from functools import cache
from itertools import chain, combinations

import numpy as np

from octpy.library.arguments import WrongArgument, to_numeric
from octpy.library.maths.divisors import exact_limit
from octpy.library.maths.extremes import shared_class
from octpy.library.maths.mapping import check_sizes, single_if_any
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.runtime.warnings import warn
from octpy.values import (
    BOOL,
    DOUBLE,
    Array,
    Floats,
    Numeric,
    Value,
    class_name,
    elements_of,
    is_numeric,
    numel,
    rearrange,
    shape_of,
)

FACTORIALS = np.array([*map(float, map(math.factorial, range(171))), math.inf])  # 171! overflows
LARGEST_EXACT_N = 56  # a double holds every nchoosek(56, k)
OVERFLOWING_K = 600  # nchoosek(n, 600) overflows for every n >= 1200


@builtin
def factorial(n: Value) -> Value:
    """factorial(N): 1 * 2 * ... * N, for each element.

    >> disp(factorial(5))
    120
    """
    if type(n) is float and 0 <= n < FACTORIALS.size and n.is_integer():
        return FACTORIALS.item(int(n))
    array = to_numeric(n)
    if array.dtype.kind == "c" or (array < 0).any() or (array != np.floor(array)).any():
        raise WrongArgument("all N must be real non-negative integers")
    return single_if_any(FACTORIALS[np.minimum(array, FACTORIALS.size - 1.0).astype(np.intp)], array)


def _ways(n: int, k: int) -> int:
    """Exact, unless it is too large for any class."""
    return math.comb(n, min(k, n - k, OVERFLOWING_K)) if k <= n else 0


def _as_float(whole: int) -> float:
    return float(whole) if whole <= sys.float_info.max else math.inf


def _binomial(n: Numeric, k: Numeric) -> Array:
    dtype = shared_class(n.dtype, k.dtype)
    if dtype is None or (n.dtype != k.dtype and n.dtype.kind in "iu" and k.dtype.kind in "iu"):
        raise WrongArgument(f"incompatible input types for N ({class_name(n)}), K ({class_name(k)})")
    if n.dtype.kind == "c" or n.item() % 1 != 0 or n.item() < k.item():
        raise WrongArgument("N must be a non-negative integer >= K")
    if dtype is BOOL:
        dtype = DOUBLE
    ways = _ways(int(n.item()), int(k.item()))
    if dtype.kind in "iu" and ways >= exact_limit(dtype):
        warn("nchoosek: result may have saturated at intmax", "Octave:nchoosek:large-output-integer")
        ways = exact_limit(dtype)
    elif ways > exact_limit(dtype):
        warn("nchoosek: possible loss of precision", "Octave:nchoosek:large-output-float")
    return np.array(ways if dtype.kind in "iu" else _as_float(ways), dtype)


@builtin
def nchoosek(n: Value, k: Value) -> Value:
    """nchoosek(N, K): the number of ways to choose K of N things. nchoosek(SET, K): each such choice, as a row.

    >> disp(nchoosek(5, 2)), disp(nchoosek('abc', 2))
    10
    ab
    ac
    bc
    """
    if type(n) is float and type(k) is float and 0 <= k <= n <= LARGEST_EXACT_N and n.is_integer() and k.is_integer():
        return float(math.comb(int(n), int(k)))
    if len(shape_of(n)) != 2 or 1 not in shape_of(n):
        raise WrongArgument("first argument must be a scalar or a vector")
    chosen = to_numeric(k)
    if chosen.size != 1 or chosen.dtype.kind == "c" or chosen.item() < 0 or chosen.item() % 1 != 0:
        raise WrongArgument("K must be an integer >= 0")
    if numel(n) == 1 and is_numeric(n):
        return _binomial(to_numeric(n), chosen)
    width, rows = int(chosen.item()), math.comb(numel(n), int(chosen.item()))
    choices = np.fromiter(chain.from_iterable(combinations(range(numel(n)), width)), np.intp, rows * width)
    return _picked(n, choices.reshape(rows, width))


@builtin
def bincoeff(n: Floats, k: Floats) -> Floats:
    """bincoeff(N, K): the binomial coefficient of each pair of elements. N may be negative or a fraction.

    >> disp(bincoeff(4, 0:4))
       1   4   6   4   1
    """
    if n.dtype.kind == "c" or k.dtype.kind == "c":
        raise WrongArgument("N and K must not be complex")
    check_sizes("N and K must be of common size or scalars", n, k)
    return single_if_any(np.vectorize(_coefficient, otypes=[DOUBLE])(n, k), n, k)


def _coefficient(n: float, k: float) -> float:
    if not (k >= 0 and k.is_integer() and math.isfinite(n)):
        return math.nan
    if not n.is_integer():
        from scipy import special

        return special.binom(n, k)
    if n < 0:
        return (-1) ** int(k) * _coefficient(k - n - 1, k)
    return _as_float(_ways(int(n), int(k)))


def _picked(items: Value, positions: Array) -> Value:
    return rearrange(items, lambda array: array.ravel(order="F")[positions.T].T)


def _orders(repeats: tuple[int, ...]) -> Array:
    """Each order of `repeats[k]` copies of every number k, in reverse lexicographic order."""

    @cache
    def table(left: tuple[int, ...]) -> Array:
        rows = math.factorial(sum(left)) // math.prod(map(math.factorial, left))
        result, start = np.empty((rows, sum(left)), np.min_scalar_type(len(left)), order="F"), 0
        for first in reversed(range(len(left))):
            if left[first]:
                rest = table((*left[:first], left[first] - 1, *left[first + 1 :]))
                result[start : start + len(rest), 0], result[start : start + len(rest), 1:] = first, rest
                start += len(rest)
        return result

    try:
        return table(repeats)
    finally:
        table.cache_clear()


@builtin
def perms(v: Value, option: str | None = None) -> Value:
    """perms(V), perms(V, 'unique'): every order of the elements, one in each row; 'unique' leaves out repeated rows.

    >> disp(perms('aab', 'unique'))
    baa
    aba
    aab
    """
    if option is None:
        return _picked(v, _orders((1,) * numel(v)))
    if option != "unique":
        raise WrongArgument('option must be the string "unique".')
    items = elements_of(v)

    def first_equal(k: int) -> int:
        return next((j for j in range(k) if call("isequal", items[j], items[k])), k)

    repeats = Counter(map(first_equal, range(len(items))))
    return _picked(v, np.array(list(repeats), np.intp)[_orders(tuple(repeats.values()))])
