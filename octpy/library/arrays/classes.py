"""Asking for the class of a value, and converting between classes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.library.arguments import InvalidCall, WrongArgument, to_strings
from octpy.library.registry import builtin, define
from octpy.values import (
    BOOL,
    DOUBLE,
    DTYPES,
    Diagonal,
    OctaveError,
    Permutation,
    Range,
    Value,
    as_array,
    cast,
    class_name,
    dtype_of,
    has_numbers,
    is_cell,
    is_char,
    simplify,
    type_name,
)

HANDLE_CLASSES = ("containers.Map", "inputParser", "matlab.lang.MemoizedFunction")
CATEGORIES = {"numeric": "fciu", "float": "fc", "integer": "iu"}


def kind_of(value: Value) -> str:
    """NumPy's letter for the elements of a value, or '-' if it is no array."""
    return "-" if (dtype := dtype_of(value)) is None else dtype.kind


@builtin
def class_(x: Value) -> str:
    """class(x): the name of the class of x.

    >> disp(class(1 > 0))
    logical
    """
    return class_name(x)


@builtin
def isa(x: Value, names: Value) -> Value:
    """isa(x, name): whether x is of this class, or is 'numeric', 'float' or 'integer'. A cell asks several at once.

    >> disp(isa(single(1), 'float'))
    1
    """
    if isinstance(names, str):
        if names == "handle":
            return class_name(x) in HANDLE_CLASSES
        return kind_of(x) in CATEGORIES[names] if names in CATEGORIES else class_name(x) == names
    if not (is_cell(names) and all(map(is_char, names.flat))):
        raise WrongArgument("CLASSNAME must be a string or cell array of strings")
    return np.array([isa(x, name) for name in to_strings(names)], bool).reshape(names.shape, order="F")


def _question(name: str, kinds: str, meaning: str, example: str) -> tuple[Callable[..., bool], str]:
    answer_by_type = {type(sample): kind_of(sample) in kinds for sample in (0.0, False, "")}  # the commonest

    def question(x: Value) -> bool:
        if type(x) is ndarray:
            return x.dtype.kind in kinds
        return answer_by_type[type(x)] if type(x) in answer_by_type else kind_of(x) in kinds

    return question, f"{name}(x): whether x {meaning}.\n\n>> disp({name}({example}))\n1\n"


define("isnumeric", *_question("isnumeric", "fciu", "holds numbers, which logicals and characters are not", "[1 2]"))
define("ischar", *_question("ischar", "S", "is a character array", "'abc'"))
define("isstr", *_question("isstr", "S", "is a character array; ischar is the modern name", "'abc'"))
define("islogical", *_question("islogical", "b", "is a logical array", "1 > 2"))
define("isbool", *_question("isbool", "b", "is a logical array", "1 > 2"))
define("isreal", *_question("isreal", "fiubS", "holds numbers, logicals or characters, and is not complex", "pi"))
define("isfloat", *_question("isfloat", "fc", "is of class double or single", "1"))
define("isinteger", *_question("isinteger", "iu", "is of an integer class, whatever its value", "int8(1)"))
define("iscomplex", *_question("iscomplex", "c", "is stored as complex numbers", "2i"))


def _converted(x: Value, dtype: np.dtype[Any]) -> Value:
    if not has_numbers(x) or (kind_of(x) == "c" and dtype.kind in "iu"):
        raise OctaveError(f"invalid conversion from {type_name(x)} to {class_name(np.empty(0, dtype))}")
    if type(x) is Diagonal and dtype.kind == "f":
        return Diagonal(cast(x.diagonal, dtype), x.shape)
    return simplify(cast(as_array(x), dtype))


@builtin
def double(x: Value) -> Value:
    """double(x): x as double-precision numbers; characters give their codes.

    >> disp(double('A'))
    65
    """
    if type(x) is float or type(x) is bool:
        return float(x)
    if isinstance(x, str) and len(x) == 1:
        return float(ord(x))
    return _converted(x, DOUBLE)


@builtin
def single(x: Value) -> Value:
    """single(x): x as single-precision numbers, which keep about 7 digits in 4 bytes.

    >> disp(class(single(1) + 1))
    single
    """
    return np.array(x, np.float32, ndmin=2) if type(x) is float else _converted(x, DTYPES["single"])


@builtin
def logical(x: Value) -> Value:
    """logical(x): true where x is not zero.

    >> disp(logical([2 0]))
      1  0
    """
    if type(x) is bool or (type(x) is float and x == x):
        return x != 0
    if type(x) is ndarray and x.dtype is DOUBLE and not np.count_nonzero(x != x):
        return x.astype(BOOL)
    if not has_numbers(x) or is_char(x):
        raise WrongArgument(f"wrong type argument '{type_name(x)}'")
    return cast(as_array(x), BOOL)


def _integer_class(name: str) -> tuple[Callable[..., Value], str]:
    dtype = DTYPES[name]
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max

    def convert(x: Value) -> Value:
        if type(x) is float and low <= x <= high:
            whole = int(x)
            return np.array(whole + int(2 * (x - whole)), dtype, ndmin=2)  # a half or more goes away from zero
        # Doubles that are already whole and in range, as pixels are, need no rounding or saturating.
        if type(x) is ndarray and x.dtype is DOUBLE and x.size > 1 and x.item(0).is_integer():
            exact = x.astype(dtype)
            if not np.count_nonzero(exact != x):
                return exact
        return _converted(x, dtype)

    meaning = f"x rounded to whole numbers from {low} to {high}; those beyond stop at the limit"
    return convert, f"{name}(x): {meaning}.\n\n>> disp({name}(2.5))\n3\n"


define("int8", *_integer_class("int8"))
define("int16", *_integer_class("int16"))
define("int32", *_integer_class("int32"))
define("int64", *_integer_class("int64"))
define("uint8", *_integer_class("uint8"))
define("uint16", *_integer_class("uint16"))
define("uint32", *_integer_class("uint32"))
define("uint64", *_integer_class("uint64"))


@builtin("cast", verbatim=True)
def cast_(x: Value, name: Value, model: Value = None) -> Value:
    """cast(x, class), cast(x, 'like', y): x converted to the class with this name, or to that of y.

    >> disp(cast(300, 'uint8'))
    255
    """
    if model is not None:
        if not isinstance(name, str) or name != "like":
            raise InvalidCall
        name = class_name(model)
    if not isinstance(name, str):
        raise WrongArgument("TYPE must be a string")
    if not has_numbers(x):
        raise WrongArgument(f"type conversion from '{class_name(x)}' is not supported")
    if name not in DTYPES or name == "cell":
        raise WrongArgument(f"type conversion to '{name}' is not supported")
    result = _converted(x, DTYPES[name])
    if model is not None and kind_of(model) == "c":
        array = as_array(result).astype(as_array(model).dtype)
        return array.item() if array.size == 1 and name == "double" else array
    return result


@builtin
def full(x: Value) -> Value:
    """full(A): A with every element stored, where it was a range, a diagonal matrix or a permutation matrix.

    >> disp(full(eye(2)))
       1   0
       0   1
    """
    return x.full() if isinstance(x, (Range, Diagonal, Permutation)) else x
