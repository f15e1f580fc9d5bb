"""Whole numbers in other bases, and the bits of any number in hexadecimal."""

from __future__ import annotations

import string
from fractions import Fraction
from math import nan

import numpy as np

from octpy.library.arguments import WrongArgument, to_float
from octpy.library.registry import builtin
from octpy.library.text.operands import WHITESPACE, strings_of
from octpy.runtime.concatenation import concatenate
from octpy.values import (
    CHAR,
    DOUBLE,
    DTYPES,
    FLINTMAX,
    Array,
    Numeric,
    Value,
    as_array,
    cell_of,
    char_matrix,
    dtype_of,
    is_cell,
    is_cellstr,
    is_char,
    items_of,
    numel,
    rows_of,
    shape_of,
    type_name,
)

DIGITS = string.digits + string.ascii_uppercase
BLANK = -1  # the value of a character that is passed over


def _symbols(base: Value, bounds: str) -> str:
    if isinstance(base, str) and len(base) > 1:
        if len(set(base)) < len(base):
            raise WrongArgument("symbols representing digits must be unique")
        if set(base) & set(WHITESPACE):
            raise WrongArgument("whitespace characters are not valid symbols")
        return base
    if is_char(base) or numel(base) != 1 or to_float(base) not in range(2, 37):
        raise WrongArgument(f"BASE must be {bounds} 2 and 36, or a string of symbols")
    return DIGITS[: int(to_float(base))]


def _column(value: Value) -> Numeric:
    if is_cell(value):
        value = concatenate([as_array(item).reshape(-1, 1, order="F") for item in items_of(value)], 0)
    if (dtype := dtype_of(value)) is None or dtype.kind not in "fiub":
        raise WrongArgument("input must be real numbers")
    numbers = as_array(value).ravel(order="F")
    if not np.isfinite(numbers).all():
        raise WrongArgument("input must be finite")
    return numbers


def _width(lowest: int, highest: int, base: int) -> int:
    """The digits needed. Negative numbers are complements, which take the upper half of the range."""
    needed = highest
    if lowest < 0:
        needed = max(2 * highest, -2 * lowest - 1 if base == 2 else -2 * lowest)  # 8 bits hold -128, but not 128
    width = 1
    while base**width <= needed:
        width += 1
    return width


def _digit_rows(numbers: Array, symbols: str, width: int) -> Array:
    """Floor division gives the complement of a negative number by itself."""
    if not numbers.size:
        return np.empty((0, 0), CHAR)
    if numbers.dtype.kind in "fb":
        fits = np.abs(numbers.astype(DOUBLE)).max() < 2.0**63
        numbers = numbers.astype(np.int64) if fits else np.array(list(map(int, numbers.tolist())), object)
    elif numbers.itemsize < 8:
        numbers = numbers.astype(np.int64)
    table = np.frombuffer(symbols.encode("latin-1"), CHAR)
    rows = np.empty((numbers.size, width), CHAR, order="F")
    for k in reversed(range(width)):
        quotients = numbers // len(symbols)
        rows[:, k] = table[(numbers - quotients * len(symbols)).astype(np.intp)]
        numbers = quotients
    return rows


def _limits(numbers: Array) -> tuple[int, int]:
    return (int(numbers.min()), int(numbers.max())) if numbers.size else (0, 0)


@builtin
def dec2base(x: Value, base: Value, length: int = 0, decimals: int = 0) -> Array:
    """text = dec2base(x, base, length, decimals): a row of digits for each number, at least length long.

    The base is from 2 to 36, or a string of the symbols to use. A negative number is written as its complement.

    >> disp(dec2base(255, 7))
    513
    """
    numbers, symbols = _column(x), _symbols(base, "an integer between")
    if decimals <= 0:
        return _digit_rows(numbers, symbols, max(_width(*_limits(numbers), len(symbols)), length))
    numbers = np.array([int(Fraction(number) * len(symbols) ** decimals) for number in numbers.tolist()], object)
    before = max(_width(*_limits(numbers), len(symbols)) - decimals, length, 0)
    return np.insert(_digit_rows(numbers, symbols, before + decimals), before, b".", axis=1)


def _in_machine_words(x: Value, bits_per_digit: int, length: int) -> Value:
    if type(x) is float and 0 <= x < FLINTMAX:
        return format(int(x), "b" if bits_per_digit == 1 else "X").zfill(length)
    numbers = _column(x)
    lowest, highest = _limits(numbers)
    bits = _width(lowest, highest, 2)
    if lowest < 0:
        bits = next((word for word in (8, 16, 32, 64) if word >= bits), bits)
    return _digit_rows(numbers, DIGITS[: 2**bits_per_digit], max(-(-bits // bits_per_digit), length))


@builtin
def dec2bin(x: Value, length: int = 0) -> Value:
    """text = dec2bin(x, length): a row of binary digits for each number; two's complement if it is negative.

    >> disp(dec2bin(5, 4))
    0101
    """
    return _in_machine_words(x, 1, length)


@builtin
def dec2hex(x: Value, length: int = 0) -> Value:
    """text = dec2hex(x, length): a row of hexadecimal digits for each number; two's complement if it is negative.

    >> disp(dec2hex(255))
    FF
    """
    return _in_machine_words(x, 4, length)


@builtin
def base2dec(text: Value, base: Value) -> Array:
    """x = base2dec(text, base): the number in each row or cell element, or NaN if a digit is wrong.

    The base is from 2 to 36, or a string of the symbols in use. Blanks are ignored.

    >> disp(base2dec('513', 7))
    255
    """
    if not (is_char(text) or is_cellstr(text)):
        raise WrongArgument("STR must be a string or cellstring")
    if not is_char(base) and numel(base) != 1:
        raise WrongArgument("cannot convert from several bases at once")
    symbols = _symbols(base, "between")
    codes = as_array(text if is_char(text) else char_matrix(strings_of(text)[0])).view(np.uint8)
    values = np.full(256, nan)
    for spelling in (symbols,) if is_char(base) else (symbols, symbols.lower()):
        values[list(spelling.encode("latin-1"))] = range(len(symbols))
    values[list(WHITESPACE.encode())] = BLANK
    numbers = np.zeros(len(codes))
    for digits in values[codes].T:
        numbers = np.where(digits == BLANK, numbers, numbers * len(symbols) + digits)
    return numbers.reshape(-1, 1)


@builtin
def bin2dec(text: Value) -> Array:
    """x = bin2dec(text): the binary number in each row or cell element, or NaN if a digit is wrong.

    >> disp(bin2dec('1010'))
    10
    """
    return base2dec(text, 2.0)


@builtin
def hex2dec(text: Value) -> Array:
    """x = hex2dec(text): the hexadecimal number in each row or cell element, or NaN if a digit is wrong.

    >> disp(hex2dec('ff'))
    255
    """
    return base2dec(text, 16.0)


@builtin
def num2hex(x: Value, form: str = "") -> Array:
    """text = num2hex(x), num2hex(x, 'cell'): the bits that store each number, as a row of hexadecimal digits.

    >> disp(num2hex(single(1)))
    3f800000
    """
    if form not in ("", "cell"):
        raise WrongArgument("invalid second argument")
    if (dtype := dtype_of(x)) is None or dtype.kind in "bO":
        raise WrongArgument(f"wrong type argument '{type_name(x)}'")
    if dtype.kind == "c":
        raise WrongArgument("N must be real")
    rows = as_array(x).astype(dtype.newbyteorder(">")).tobytes(order="F").hex(" ", dtype.itemsize).split()
    return cell_of(rows, (1, -1) if shape_of(x)[0] == 1 else (-1, 1)) if form else char_matrix(rows)


@builtin
def hex2num(text: Value, name: str = "double") -> Array:
    """x = hex2num(text, class): the numbers stored by the bits in each row of hexadecimal digits.

    Short rows are filled with zeros on the right. The class is 'double' by default.

    >> disp(hex2num('4008'))
    3
    """
    if name not in DTYPES or DTYPES[name].kind in "bO":
        raise WrongArgument(f"unrecognized CLASS '{name}'")
    dtype = DTYPES[name]
    rows = rows_of(text) if is_char(text) else strings_of(text, "S must be a string or cellstring")[0]
    if any(len(row) > 2 * dtype.itemsize for row in rows):
        raise WrongArgument(f"S must be no more than {2 * dtype.itemsize} characters")
    digits = "".join(row.ljust(2 * dtype.itemsize, "0") for row in rows)
    if wrong := digits.lstrip(string.hexdigits):
        raise WrongArgument(f"invalid character '{wrong[0]}' found in string S")
    numbers = np.frombuffer(bytes.fromhex(digits), dtype.newbyteorder(">")).astype(dtype)
    return numbers.reshape(text.shape if is_cell(text) else (-1, 1), order="F")
