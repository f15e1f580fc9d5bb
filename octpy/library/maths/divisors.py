"""Common divisors and prime numbers."""

from __future__ import annotations

import math
from collections import Counter
from functools import reduce
from typing import Any

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.maths.extremes import shared_class
from octpy.library.maths.mapping import all_whole, pair_by_pair, same_size
from octpy.library.maths.slices import numbers
from octpy.library.registry import builtin
from octpy.runtime import operators
from octpy.runtime.broadcasting import aligned
from octpy.runtime.warnings import warn
from octpy.values import (
    BOOL,
    DOUBLE,
    FLINTMAX,
    Array,
    Numeric,
    Value,
    as_array,
    cast,
    class_name,
    round_half_away,
    simplify,
)

# No composite number below 2^64 passes the strong test to all of these bases.
WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
WITNESS_PRODUCT = math.prod(WITNESSES)
LARGEST_SIEVE = 10**8
SIEVED_PER_TEST = 500  # so many numbers are sieved in the time that one is tested


def exact_limit(dtype: np.dtype[Any]) -> int:
    """Up to this number, the class holds every integer."""
    return np.iinfo(dtype).max if dtype.kind in "iu" else 2 ** (np.finfo(dtype).nmant + 1)


def _in_one_class(arguments: tuple[Numeric, ...]) -> list[Numeric]:
    dtype = arguments[0].real.dtype
    for array in arguments:
        if (shared := shared_class(dtype, array.dtype)) is None:
            classes = f"{class_name(arguments[0])} and {class_name(array)}"
            raise WrongArgument(f"invalid class combination for gcd: {classes}")
        if not all_whole(array):
            raise WrongArgument("all values must be integers")
        dtype = DOUBLE if shared is BOOL else shared
    return [cast(array, dtype) for array in arguments]


def _euclid(a: Numeric, b: Numeric) -> tuple[Numeric, Numeric, Numeric]:
    """The divisor `g`, and `x` and `y` with `g = a x + b y`, for real or Gaussian integers."""
    a, b = np.broadcast_arrays(*aligned("gcd", a, b))
    dtype = np.result_type(a, b)
    ones, zeros = np.ones(a.shape, dtype), np.zeros(a.shape, dtype)
    if dtype.kind == "c":
        last, following = np.array([a, ones, zeros]), np.array([b, zeros, ones])
        last, following = np.where(abs(a) < abs(b), [following, last], [last, following])
    else:
        last = np.array([abs(a), np.where(a < 0, -ones, ones), zeros])
        following = np.array([abs(b), zeros, np.where(b < 0, -ones, ones)])
    while (going := following[0] != 0).any():
        dividend, divisor = last[:, going], following[:, going]
        quotient = round_half_away(dividend[0] / divisor[0]) if dtype.kind == "c" else dividend[0] // divisor[0]
        last[:, going], following[:, going] = divisor, dividend - quotient * divisor
    return last[0], last[1], last[2]


def _scalar_gcd(a: float, b: float) -> float | None:
    return float(math.gcd(int(a), int(b))) if a.is_integer() and b.is_integer() else None


def _gcd(a: Numeric, b: Numeric) -> Numeric:
    a, b = aligned("gcd", a, b)
    if a.dtype.kind in "iu":
        divisor = np.gcd(a, b)
        return np.where(divisor < 0, np.iinfo(a.dtype).max, divisor)  # abs(intmin) saturates
    if a.dtype.kind == "c" or b.dtype.kind == "c":
        return _euclid(a, b)[0]
    if max(abs(a).max(initial=0), abs(b).max(initial=0)) >= 2.0**63:
        return np.frompyfunc(lambda m, n: math.gcd(int(m), int(n)), 2, 1)(a, b).astype(a.dtype)
    return np.gcd(a.astype(np.int64), b.astype(np.int64)).astype(a.dtype)


@builtin
def gcd(a: Value, b: Value, *others: Value, nargout: int = 1) -> Value:
    """[G, V1, V2, ...] = gcd(A1, A2, ...): the greatest common divisor, and weights with G = V1.*A1 + V2.*A2 + ...

    >> disp(gcd(12, [18 20]))
       6   4
    """
    if not others and nargout < 2 and (result := pair_by_pair(_scalar_gcd, a, b)) is not None:
        return result
    arrays = _in_one_class(tuple(map(numbers, (a, b, *others))))
    if nargout < 2:
        return reduce(_gcd, arrays)
    divisor, *weights = _euclid(*arrays[:2])
    for array in arrays[2:]:
        divisor, scale, weight = _euclid(divisor, array)
        weights = [earlier * scale for earlier in weights] + [weight]
    return divisor, *weights


def _lcm(a: Numeric, b: Numeric) -> Numeric:
    a, b = same_size("all args must be the same size or scalar", a, b)
    divisor = _gcd(a, b)
    divisor[divisor == 0] = 1
    return as_array(operators.times(simplify(a // divisor if a.dtype.kind in "iu" else a / divisor), simplify(b)))


@builtin
def lcm(a: Value, b: Value, *others: Value) -> Value:
    """lcm(A1, A2, ...): the least common multiple.

    >> disp(lcm(4, 6))
    12
    """
    if type(a) is float and type(b) is float and not others and 0 < a * b < FLINTMAX and a % 1 == 0 == b % 1:
        return float(math.lcm(int(a), int(b)))
    result = reduce(_lcm, _in_one_class(tuple(map(numbers, (a, b, *others)))))
    if result.dtype.kind in "iu" and (result == exact_limit(result.dtype)).any():
        warn("lcm: result may have saturated at intmax", "Octave:lcm:large-output-integer")
    elif result.dtype.kind == "f" and (result > exact_limit(result.dtype)).any():
        warn("lcm: possible loss of precision", "Octave:lcm:large-output-float")
    return result


def _odd_sieve(limit: int) -> Array:
    """Whether 1, 3, 5, ... up to the limit are prime."""
    sieve = np.ones((limit + 1) // 2, bool)
    sieve[:1] = False
    for odd in range(3, math.isqrt(limit) + 1, 2):
        if sieve[odd // 2]:
            sieve[odd * odd // 2 :: odd] = False
    return sieve


def _primes(limit: int) -> Array:
    return np.concatenate(([2], 2 * np.flatnonzero(_odd_sieve(limit)) + 1)) if limit >= 2 else np.zeros(0)


@builtin
def primes(n: Numeric) -> Array:
    """primes(N): the prime numbers up to N, as a row.

    >> disp(primes(12))
        2    3    5    7   11
    """
    if n.size != 1 or n.dtype.kind == "c":
        raise WrongArgument("N must be a real scalar")
    if not n.item() < math.inf:
        raise WrongArgument("N must be finite (not +Inf or NaN)")
    return _primes(int(max(n.item(), 0))).astype(DOUBLE if n.dtype is BOOL else n.dtype)


@builtin
def list_primes(n: int = 25) -> Array:
    """list_primes(N): the first N prime numbers, 25 by default.

    >> disp(list_primes(4))
       2   3   5   7
    """
    limit = 12 if n < 6 else int(n * math.log(n * math.log(n)))  # Rosser's bound
    return _primes(limit)[: max(n, 0)].astype(DOUBLE)


def _enough_witnesses(n: int) -> tuple[int, ...]:
    """The limits are the first composite numbers that pass with two and with four."""
    if n < 1_373_653:
        return WITNESSES[:2]
    return WITNESSES[:4] if n < 3_215_031_751 else WITNESSES


def _is_prime(n: int) -> bool:
    """The Miller-Rabin test."""
    if n < 2 or math.gcd(n, WITNESS_PRODUCT) > 1:
        return n in WITNESSES
    if n < 41 * 41:  # 41 is the first prime after the witnesses
        return True
    twos = ((n - 1) & (1 - n)).bit_length() - 1  # how often 2 divides n - 1
    for witness in _enough_witnesses(n):
        power = pow(witness, n >> twos, n)
        if power != 1 and all(pow(power, 1 << k, n) != n - 1 for k in range(twos)):
            return False
    return True


def _are_prime(x: Numeric) -> Array:
    x = abs(x).view(f"u{x.itemsize}") if x.dtype.kind == "i" else abs(x)  # abs(intmin) fits only when unsigned
    largest = int(x.max(initial=2))
    if largest <= min(LARGEST_SIEVE, SIEVED_PER_TEST * x.size):
        whole = x.astype(np.intp)
        return ((whole & 1).astype(bool) & _odd_sieve(largest + 1)[whole >> 1]) | (whole == 2)
    candidates = np.ones(x.shape, bool, order="F")
    if x.size > 50:  # then it pays to strike out the multiples of small primes first
        for prime in WITNESSES:
            candidates &= (x % prime != 0) | (x == prime)
    candidates[candidates] = [_is_prime(int(number)) for number in x[candidates].tolist()]
    return candidates


@builtin
def isprime(x: Value) -> Value:
    """isprime(X): whether each element is a prime number, or a Gaussian prime if X is complex.

    >> disp(isprime([1 2 9 11]))
      0  1  0  1
    """
    if type(x) is float and x.is_integer():
        return _is_prime(abs(int(x)))
    array = numbers(x)
    if not all_whole(array):
        raise WrongArgument("X contains non-integer entries")
    if array.dtype.kind != "c":
        return _are_prime(array)
    a, b = abs(array.real), abs(array.imag)
    return np.where(a * b == 0, _are_prime(a + b) & ((a + b) % 4 == 3), _are_prime(a * a + b * b))


def _some_divisor(n: int) -> int:
    """A proper divisor of a composite number, by Pollard's rho method."""
    for prime in WITNESSES:
        if n % prime == 0:
            return prime
    divisor, offset = n, 0
    while divisor == n:  # a walk that finds only n itself is tried again with another offset
        offset += 1
        slow, fast, divisor = 2, 2, 1
        while divisor == 1:
            slow, fast = (slow * slow + offset) % n, ((fast * fast + offset) ** 2 + offset) % n
            divisor = math.gcd(slow - fast, n)
    return divisor


def _factors(n: int) -> list[int]:
    if n < 2 or _is_prime(n):
        return [n]
    divisor = _some_divisor(n)
    return _factors(divisor) + _factors(n // divisor)


@builtin
def factor(q: Numeric, *, nargout: int = 1) -> Value:
    """factor(Q): the prime factors in ascending order. [P, N] = factor(Q) gives each once, with its power.

    >> disp(factor(60))
       2   2   3   5
    """
    if q.size != 1 or q.dtype.kind == "c" or q.item() < 0 or q.item() % 1 != 0:
        raise WrongArgument("Q must be a real non-negative integer")
    if q.dtype.kind == "f" and q.item() > exact_limit(q.dtype):
        raise WrongArgument("Q too large to factor (> flintmax)")
    factors = sorted(_factors(int(q.item())))
    if nargout < 2:
        return np.array(factors, q.dtype)
    powers = Counter(factors)
    return np.array(list(powers), q.dtype), np.array(list(powers.values()), DOUBLE)
