"""How wide, and with how many decimals, the numbers of one value are shown."""

from __future__ import annotations

from array import array as typed_list
from collections.abc import Callable
from functools import lru_cache
from math import inf, isfinite
from typing import Literal, NamedTuple

import numpy as np

from octpy.display.settings import Format
from octpy.display.spelling import digits_before_point, engineering_text, non_finite_text, rational_text
from octpy.values import DOUBLE, Floats, Range

DOUBLE_DIGITS, SINGLE_DIGITS = 16, 8
RATIONAL_COLUMN, RATIONAL_SCALAR = 9, 11  # the room for a fraction
FEW = 100  # fewer numbers are gone through faster by Python than by NumPy
LARGEST_SINGLE = 1e38
Kind = Literal["scalar", "complex", "matrix", "range"]  # "complex" is a complex scalar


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
        if sum(sizes) < LARGEST_SINGLE:  # so none is NaN either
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


def choose_style(extent: Extent, settings: Format, kind: Kind, imaginary: bool = False) -> Style:
    notation = settings.notation
    precision = min(settings.output_precision, extent.significant)
    if notation == "automatic":
        if settings.fixed_point_format and (kind == "matrix" or (kind == "range" and not extent.whole)):
            return _scaled_style(extent, precision, imaginary)
        fixed = _fixed_style(extent, precision, kind, imaginary, "G" if settings.uppercase else "g")
        return fixed or _exponent_style(extent, settings, kind, imaginary)
    if notation == "g":
        width = precision if kind == "scalar" else precision + len("-.e+00")
        return _printf_style(width, precision, "G" if settings.uppercase else "g")
    if notation == "bank":
        digits = 1 if extent.most < 0 or (extent.most == 0 and kind in ("matrix", "complex")) else extent.most
        return _printf_style(digits + len(".00" if kind == "scalar" else "-.00"), 2, "f")
    if notation == "rat":
        return _rational_style(settings, kind)
    if kind == "scalar" and not extent.finite:
        return Style(len("Inf"), non_finite_text)
    return _exponent_style(extent, settings, kind, imaginary)


def _printf_style(width: int, precision: int, letter: str) -> Style:
    return Style(width, f"%{width}.{precision}{letter}".__mod__)


def _sign_room(kind: Kind, imaginary: bool) -> int:
    """The columns kept before a number with a point. The sign of an imaginary part stands apart, in its ` + `."""
    if kind == "scalar" or imaginary:
        return 0
    return 2 if kind == "range" else 1


def _places(digits: int, precision: int) -> tuple[int, int]:
    """The places before and after the point that a number of this size wants."""
    if digits > 0:
        return digits, precision - digits if precision > digits else precision
    return 1, precision - digits if digits < 0 else precision - 1


@lru_cache(1024)
def _fixed_style(extent: Extent, precision: int, kind: Kind, imaginary: bool, letter: str) -> Style | None:
    """Without an exponent, unless that takes too many digits."""
    limit = min(precision * 3 // 2, extent.significant)
    if extent.whole:
        digits = max(extent.most, 1 if extent.finite else len("Inf"))
        signed = digits if kind == "scalar" else digits + 1
        return _printf_style(digits if imaginary else signed, signed, letter) if signed <= limit else None
    before, after = map(max, _places(extent.most, precision), _places(extent.fewest, precision))
    if before + after > limit:
        return None
    return _printf_style(_sign_room(kind, imaginary) + before + 1 + after, after, "f")


def _exponent_style(extent: Extent, settings: Format, kind: Kind, imaginary: bool) -> Style:
    decimals = max(min(settings.output_precision, extent.significant) - 1, 0)
    long_exponent = extent.most > 100 if extent.whole else extent.most >= 100 or min(extent.most, extent.fewest) <= -100
    width = _sign_room(kind, imaginary) + len("1.e+00") + decimals
    if long_exponent and kind != "scalar":
        width += 1
    if settings.notation != "eng":
        return _printf_style(width, decimals, "E" if settings.uppercase else "e")
    width += 1 if kind == "scalar" else 2
    exponent_digits = 3 if long_exponent or kind == "scalar" else 2
    return Style(width, lambda x: engineering_text(x, decimals, exponent_digits).rjust(width))


def _scaled_style(extent: Extent, precision: int, imaginary: bool) -> Style:
    width = precision if imaginary else precision + 2
    if extent.whole:
        return _printf_style(width, precision - 1, "g")
    scale = 10.0 ** (extent.most - 1) if extent.most else 1.0
    return Style(width, lambda x: f"{x / scale:{width}.{precision - 1}f}", scale=scale)


def _rational_style(settings: Format, kind: Kind) -> Style:
    """In a field of fixed width, a star stands for a number that is too large or too small."""
    column = RATIONAL_COLUMN if kind in ("matrix", "range") else 0
    width = settings.rational_width or column
    limit = 10.0 ** (width - 3) if width > 2 else inf

    def text(x: float) -> str:
        if not isfinite(x) and non_finite_text(x) == "NA":
            return "NA"
        fraction = rational_text(x, width or (RATIONAL_SCALAR - 1 if x < 0 else RATIONAL_SCALAR))
        fits = fraction != "0" and (1 / limit <= abs(x) < limit or not isfinite(x))
        return (fraction if fits else "*").rjust(width)

    return Style(column, text, text)
