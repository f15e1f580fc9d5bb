"""Named numbers, and arrays filled with one of them."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from octpy.library.arguments import WrongArgument, parse_size, split_class
from octpy.library.arrays.classes import kind_of
from octpy.library.registry import builtin, define
from octpy.values import (
    BOOL,
    DOUBLE,
    DTYPES,
    NA,
    SINGLE,
    Array,
    Value,
    as_array,
    cast,
    class_name,
    has_numbers,
    is_char,
    shape_of,
    type_name,
)

LIMITS = {dtype: np.finfo(dtype) for dtype in (DOUBLE, SINGLE)}
SIZES = "Sizes give an array of it, as for zeros, and a final 'single' changes its class."


@builtin
def zeros(*arguments: Value) -> Array:
    """zeros(n), zeros(m, n, ...), zeros([m n ...]): an array of zeros; a single size gives a square.

    A class name, or 'like', x, may follow.

    >> disp(zeros(1, 3))
       0   0   0
    """
    size, dtype = split_class(arguments)
    return np.zeros(parse_size(size), dtype, "F")


@builtin
def ones(*arguments: Value) -> Array:
    """ones(n), ones(m, n, ...), ones([m n ...]): an array of ones; a single size gives a square.

    A class name, or 'like', x, may follow.

    >> disp(ones(1, 3))
       1   1   1
    """
    size, dtype = split_class(arguments)
    return _full(size, 1, dtype)


def _full(size: Sequence[Value], number: Any, dtype: np.dtype[Any]) -> Array:
    array = np.empty(parse_size(size), dtype, "F")
    array.fill(number)
    return array


def _truth(name: str, value: bool) -> tuple[Callable[..., Value], str]:
    def constant(*arguments: Value) -> Value:
        if not arguments:
            return value
        size, dtype = split_class(arguments, BOOL)
        if dtype != BOOL:
            if len(size) == len(arguments) - 1:
                raise WrongArgument(f"invalid data type '{arguments[-1]}'")
            raise WrongArgument('input followed by "like" must be logical')
        return _full(size, value, BOOL)

    meaning = f"the logical {value:d}, or an array of it with sizes as for zeros"
    return constant, f"{name}, {name}(m, n, ...): {meaning}.\n\n>> disp({name}(1, 2))\n  {value:d}  {value:d}\n"


define("true", *_truth("true", True))
define("false", *_truth("false", False))


def _floats(arguments: Sequence[Value], as_double: complex, as_single: complex) -> Array:
    size, dtype = split_class(arguments)
    if dtype.kind != "f":
        if len(size) == len(arguments) - 1:
            raise WrongArgument("invalid class name")
        raise WrongArgument("input followed by 'like' must be floating point")
    number = as_double if dtype is DOUBLE else as_single
    return _full(size, number, np.result_type(dtype, number))


def _constant(name: str, number: complex, meaning: str, shown: str, as_single: float | None = None) -> tuple[Any, str]:
    """`shown` is what `disp` prints, and `as_single` the value in class single, if it is another."""

    def constant(*arguments: Value) -> Value:
        if not arguments:
            return number
        return _floats(arguments, number, number if as_single is None else as_single)

    return constant, f"{name}, {name}(m, n, ...): {meaning}.\n\n{SIZES}\n\n>> disp({name})\n{shown}\n"


def _limit(name: str, attribute: str, meaning: str, shown: str) -> tuple[Any, str]:
    as_double, as_single = float(getattr(LIMITS[DOUBLE], attribute)), float(getattr(LIMITS[SINGLE], attribute))
    return _constant(name, as_double, meaning, shown, as_single)


define("pi", *_constant("pi", math.pi, "the circumference of a circle divided by its diameter", "3.1416"))
define("e", *_constant("e", math.e, "the base of natural logarithms", "2.7183"))
define("Inf", *_constant("Inf", math.inf, "infinity, as from 1/0", "Inf"))
define("inf", *_constant("inf", math.inf, "infinity, as from 1/0", "Inf"))
define("NaN", *_constant("NaN", math.nan, "not a number, as from 0/0; test for it with isnan", "NaN"))
define("nan", *_constant("nan", math.nan, "not a number, as from 0/0; test for it with isnan", "NaN"))
define("NA", *_constant("NA", NA, "the kind of NaN that marks a missing value; test for it with isna", " NA"))
define("i", *_constant("i", 1j, "the imaginary unit", " 0 + 1i"))
define("j", *_constant("j", 1j, "the imaginary unit", " 0 + 1i"))
define("I", *_constant("I", 1j, "the imaginary unit", " 0 + 1i"))
define("J", *_constant("J", 1j, "the imaginary unit", " 0 + 1i"))
define("realmax", *_limit("realmax", "max", "the largest finite floating-point number", "1.7977e+308"))
define("realmin", *_limit("realmin", "tiny", "the smallest positive number with full precision", "2.2251e-308"))


@builtin
def eps(*arguments: Value) -> Value:
    """eps, eps(x), eps(m, n, ...), eps('single'): the gap between 1, or abs(x), and the next floating-point number.

    >> disp(eps)
    2.2204e-16
    """
    if not arguments:
        return math.ulp(1.0)
    if len(arguments) > 1 or isinstance(x := arguments[0], str):
        return _floats(arguments, math.ulp(1.0), float(LIMITS[SINGLE].eps))
    if type(x) is float:
        return math.ulp(x) if math.isfinite(x) else math.nan
    if kind_of(x) not in "fc":
        raise WrongArgument("X must be of a floating point type")
    sizes = np.abs(as_array(x).real)
    largest = LIMITS[sizes.dtype].max  # has no next number, so it takes the gap before it
    return np.spacing(np.where(sizes == largest, np.nextafter(largest, 0), sizes))


@builtin
def isna(x: Value) -> Array:
    """isna(x): true where x is NA, the mark of a missing value.

    >> disp(isna([NA NaN 1]))
      1  0  0
    """
    if is_char(x):
        raise WrongArgument("argument must be numeric")
    if not has_numbers(x):
        raise WrongArgument(f"not defined for {type_name(x)}")
    if kind_of(x) not in "fc":
        return np.zeros(shape_of(x), bool, "F")
    array = cast(as_array(x), DOUBLE)
    bits = np.array(NA).view(np.uint64)
    return (array.real.view(np.uint64) == bits) | (array.imag.view(np.uint64) == bits)


def _class_asked(x: Value, kinds: str, description: str) -> str:
    if isinstance(x, str):
        return x
    if kind_of(x) not in kinds:
        raise WrongArgument(f"argument must be a string or {description} variable")
    return class_name(x)


@cache
def _integer_limit(name: str, end: str) -> Array:
    if name not in DTYPES or DTYPES[name].kind not in "iu":
        raise WrongArgument(f"not defined for '{name}' objects")
    return np.array(getattr(np.iinfo(name), end), name, ndmin=2)


@builtin
def intmax(x: Value = "int32") -> Array:
    """intmax(class), intmax(x): the largest number of an integer class, by default int32.

    >> disp(intmax('uint8'))
    255
    """
    return _integer_limit(_class_asked(x, "iu", "integer"), "max")


@builtin
def intmin(x: Value = "int32") -> Array:
    """intmin(class), intmin(x): the smallest number of an integer class, by default int32.

    >> disp(intmin('int8'))
    -128
    """
    return _integer_limit(_class_asked(x, "iu", "integer"), "min")


@builtin
def flintmax(x: Value = "double") -> Array:
    """flintmax(class), flintmax(x): the number up to which a double, or a single, holds every integer exactly.

    >> disp(flintmax('single') == 2^24)
    1
    """
    name = _class_asked(x, "fc", "floating point")
    if name not in ("double", "single"):
        raise WrongArgument(f"not defined for class '{name}'")
    return np.array(2.0 ** (LIMITS[DTYPES[name]].nmant + 1), DTYPES[name], ndmin=2)


@builtin
def sizemax() -> Array:
    """sizemax: the largest number of elements that the size of an array can describe.

    >> disp(sizemax > 2^32)
    1
    """
    return np.array(np.iinfo(np.intp).max - 1, np.int64, ndmin=2)
