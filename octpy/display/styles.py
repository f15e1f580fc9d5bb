"""How wide, and with how many decimals, the numbers of one value are shown."""

from __future__ import annotations

from array import array as typed_list
from collections.abc import Callable
from functools import lru_cache
from math import inf, isfinite
from typing import NamedTuple

import numpy as np

from octpy.display.settings import Format
from octpy.display.spelling import digits_before_point, engineering_text, non_finite_text, rational_text
from octpy.values import DOUBLE, Floats, Range

DOUBLE_DIGITS, SINGLE_DIGITS = 16, 8
RATIONAL_COLUMN, RATIONAL_SCALAR = 9, 11  # the room for a fraction
FEW = 100  # fewer numbers are gone through faster by Python than by NumPy


class Extent(NamedTuple):
    """All that the choice of a style needs to know about a value's numbers."""

    most: int  # digits before the point in the largest
    fewest: int  # and in the smallest
    whole: bool
    finite: bool = True
    significant: int = DOUBLE_DIGITS


class Style(NamedTuple):
    width: int
    ordinary: Callable[[float], str]  # for a finite number other than zero; it pads to the width
    special: Callable[[float], str] = non_finite_text
    scale: float = 1.0  # the common factor that `fixed_point_format` takes out

    def text(self, x: float) -> str:
        if x and isfinite(x):
            return self.ordinary(x)
        return (self.special(x) if x else "0").rjust(self.width)

    def texts(self, numbers: Floats) -> list[str]:
        """The text of each number of a one-dimensional array."""
        if numbers.size < FEW:
            return list(map(self.text, numbers.tolist()))
        texts = np.full(numbers.size, self.text(0.0), object)
        shown = numbers != 0
        values = numbers[shown]
        texts[shown] = list(map(self.ordinary if np.isfinite(values).all() else self.text, values.tolist()))
        return texts.tolist()


def scalar_extent(x: float, significant: int = DOUBLE_DIGITS) -> Extent:
    digits, finite = digits_before_point(x), isfinite(x)
    return Extent(digits, digits, x.is_integer() or not finite, finite, significant)


def complex_scalar_extent(z: complex, significant: int = DOUBLE_DIGITS) -> Extent:
    real, imaginary = scalar_extent(z.real), scalar_extent(z.imag)
    fewest, most = sorted((real.most, imaginary.most))
    return Extent(most, fewest, real.whole and imaginary.whole, real.finite and imaginary.finite, significant)


def significant_digits(array: Floats) -> int:
    return SINGLE_DIGITS if array.dtype.char in "fF" else DOUBLE_DIGITS


def matrix_extent(array: Floats) -> Extent:
    """Octave tests for whole numbers in single precision, and does not measure a real matrix with Inf or NaN."""
    if array.dtype is DOUBLE and 0 < array.size < FEW:
        sizes = sorted(map(abs, array.ravel().tolist()))
        if sum(sizes) < 1e38:  # so none is NaN, or infinite as a single
            whole = all(map(float.is_integer, typed_list("f", sizes)))
            return Extent(digits_before_point(sizes[-1]), digits_before_point(sizes[0]), whole)
    is_complex = array.dtype.kind == "c"
    narrowed = array.astype(np.complex64 if is_complex else np.float32).ravel().view(np.float32)
    whole = bool(((narrowed == np.trunc(narrowed)) | np.isnan(narrowed)).all())
    finite = bool(np.isfinite(array).all())
    if is_complex:
        most, fewest = map(max, _digit_range(array.real), _digit_range(array.imag))
    else:
        most, fewest = _digit_range(array) if finite else (0, 0)
    return Extent(most, fewest, whole, finite, significant_digits(array))


def _digit_range(array: Floats) -> tuple[int, int]:
    sizes = np.abs(array[np.isfinite(array)])
    return (digits_before_point(float(sizes.max())), digits_before_point(float(sizes.min()))) if sizes.size else (0, 0)


def range_extent(numbers: Range) -> Extent:
    smallest, largest = sorted((abs(numbers.start), abs(numbers.limit)))
    whole = numbers.start.is_integer() and numbers.step.is_integer() and largest < 2**63
    return Extent(digits_before_point(largest), digits_before_point(smallest), whole)


def choose_style(extent: Extent, settings: Format, kind: str, imaginary: bool = False) -> Style:
    """`kind` is scalar, complex (a complex scalar), matrix or range."""
    notation = settings.notation
    precision = min(settings.output_precision, extent.significant)
    if notation == "automatic":
        if settings.fixed_point_format and kind in ("matrix", "range") and not (kind == "range" and extent.whole):
            return _scaled_style(extent, precision, imaginary)
        fixed = _fixed_style(extent, precision, kind, imaginary, "G" if settings.uppercase else "g")
        return fixed or _exponent_style(extent, settings, kind, imaginary)
    if notation == "g":
        width = precision if kind == "scalar" else precision + 6
        return Style(width, f"%{width}.{precision}{'G' if settings.uppercase else 'g'}".__mod__)
    if notation == "bank":
        digits = 1 if extent.most < 0 or (extent.most == 0 and kind in ("matrix", "complex")) else extent.most
        width = digits + (3 if kind == "scalar" else 4)
        return Style(width, f"%{width}.2f".__mod__)
    if notation == "rat":
        return _rational_style(settings, kind)
    if kind == "scalar" and not extent.finite:
        return Style(3, non_finite_text)
    return _exponent_style(extent, settings, kind, imaginary)


def _places(digits: int, precision: int) -> tuple[int, int]:
    """The places before and after the point that a number of this size wants."""
    if digits > 0:
        return digits, precision - digits if precision > digits else precision
    return 1, precision - digits if digits < 0 else precision - 1


@lru_cache(1024)
def _fixed_style(extent: Extent, precision: int, kind: str, imaginary: bool, letter: str) -> Style | None:
    """Without an exponent, unless that takes too many digits."""
    limit = min(precision * 3 // 2, extent.significant)
    sign = kind != "scalar"
    if extent.whole:
        width = max(extent.most, 1 if extent.finite else 3) + sign
        return Style(width - imaginary, f"%{width - imaginary}.{width}{letter}".__mod__) if width <= limit else None
    before, after = map(max, _places(extent.most, precision), _places(extent.fewest, precision))
    width = before + 1 + after + sign + (kind == "range") - imaginary
    return Style(width, f"%{width}.{after}f".__mod__) if before + after <= limit else None


def _exponent_style(extent: Extent, settings: Format, kind: str, imaginary: bool) -> Style:
    decimals = max(min(settings.output_precision, extent.significant) - 1, 0)
    long_exponent = extent.most > 100 if extent.whole else extent.most >= 100 or min(extent.most, extent.fewest) <= -100
    width = decimals + 6 + (kind != "scalar") + (kind == "range") - imaginary
    if settings.notation != "eng":
        width += long_exponent and kind != "scalar"
        return Style(width, f"%{width}.{decimals}{'E' if settings.uppercase else 'e'}".__mod__)
    exponent_digits = 3 if long_exponent or kind == "scalar" else 2
    width += exponent_digits - 2 + 2 * (kind != "scalar")
    return Style(width, lambda x: engineering_text(x, decimals, exponent_digits).rjust(width))


def _scaled_style(extent: Extent, precision: int, imaginary: bool) -> Style:
    width = precision + 2 - 2 * imaginary
    if extent.whole:
        return Style(width, f"%{width}.{precision - 1}g".__mod__)
    scale = 10.0 ** (extent.most - 1) if extent.most else 1.0
    return Style(width, lambda x: f"{x / scale:{width}.{precision - 1}f}", scale=scale)


def _rational_style(settings: Format, kind: str) -> Style:
    """In a field of fixed width, a star stands for a number that is too large or too small."""
    width = settings.rational_width or RATIONAL_COLUMN * (kind in ("matrix", "range"))
    limit = 10.0 ** (width - 3) if width > 2 else inf

    def text(x: float) -> str:
        if not isfinite(x) and non_finite_text(x) == "NA":
            return "NA"
        fraction = rational_text(x, width or RATIONAL_SCALAR - (x < 0))
        fits = fraction != "0" and (1 / limit <= abs(x) < limit or not isfinite(x))
        return (fraction if fits else "*").rjust(width)

    return Style(RATIONAL_COLUMN * (kind in ("matrix", "range")), text, text)
