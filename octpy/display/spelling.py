"""Single numbers as text, where Python's `%` has no way to write them."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from math import copysign, floor, isfinite, log10

from octpy.values import NA_BITS

LARGEST_TERM = 2**31 - 1
SMALLEST_DOUBLE = 5e-324


def non_finite_text(x: float) -> str:
    if x == x:
        return "Inf" if x > 0 else "-Inf"
    return "NA" if int.from_bytes(struct.pack(">d", x)) == NA_BITS else "NaN"


def digits_before_point(x: float) -> int:
    """3 for 123, 0 for 0.5 and -1 for 0.05; also 0 for zero and for what is not finite."""
    return floor(log10(abs(x))) + 1 if x and isfinite(x) else 0


def engineering_text(x: float, decimals: int, exponent_digits: int) -> str:
    """With an exponent that is a multiple of three."""
    exponent = (digits_before_point(x) - 1) // 3 * 3
    return f"{x / max(10.0**exponent, SMALLEST_DOUBLE):.{decimals}f}e{exponent:+0{exponent_digits + 1}d}"


def nearest_integer(x: float) -> int:
    return int(x + copysign(0.5, x)) if x % 1 else int(x)


def convergents(x: float) -> Iterator[tuple[int, int, int]]:
    """Each term of the nearest-integer continued fraction of `x`, with the numerator and denominator so far."""
    numerator, denominator, last_numerator, last_denominator = 1, 0, 0, 1
    while isfinite(x):
        term = nearest_integer(x)
        numerator, last_numerator = term * numerator + last_numerator, numerator
        denominator, last_denominator = term * denominator + last_denominator, denominator
        yield (term, numerator, denominator) if denominator > 0 else (term, -numerator, -denominator)
        if x == term:
            return
        x = 1 / (x - term)


def rational_text(x: float, length: int) -> str:
    """The closest fraction with fewer than `length` characters after its sign."""
    if not isfinite(x):
        return "0/0" if x != x else "1/0" if x > 0 else "-1/0"
    best = str(nearest_integer(x))
    for _, numerator, denominator in convergents(x):
        text = f"{numerator}/{denominator}"
        if max(abs(numerator), denominator) >= LARGEST_TERM or len(text.lstrip("-")) >= length:
            break
        if denominator > 1:
            best = text
    return best
