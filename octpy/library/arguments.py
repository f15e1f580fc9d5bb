"""Argument handling that built-ins share: conversions named by annotations, sizes, dimensions and options."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from octpy.runtime.interpreter import current
from octpy.values import (
    DOUBLE,
    DTYPES,
    Array,
    Cell,
    FunctionHandle,
    OctaveError,
    Shape,
    Struct,
    StructArray,
    Value,
    as_array,
    as_floats,
    as_numeric,
    as_struct_array,
    class_name,
    dtype_of,
    is_cell,
    is_char,
    is_struct,
    items_of,
    normal_shape,
    numel,
    rows_of,
    shape_of,
)

Converter: TypeAlias = Callable[[Value], Any]
Dim: TypeAlias = int  # a dimension argument; it arrives as an axis, counted from 0
Integers: TypeAlias = list[int]
Strings: TypeAlias = list[str]


class InvalidCall(Exception):
    """The arguments fit none of the function's forms; becomes "Invalid call to NAME"."""


class WrongArgument(Exception):
    """Becomes an error that starts with the name of the built-in that was called."""


def _numbers(convert: Callable[[Value], Array]) -> Converter:
    def checked(value: Value) -> Array:
        try:
            return convert(value)
        except OctaveError:
            raise WrongArgument("must be a numeric or logical array") from None

    return checked


to_numeric, to_floats = _numbers(as_numeric), _numbers(as_floats)


def require_real(*values: Value) -> None:
    if any((dtype := dtype_of(value)) is not None and dtype.kind == "c" for value in values):
        raise WrongArgument("not defined for complex numbers")


def to_array(value: Value) -> Array:
    if dtype_of(value) is None:
        raise WrongArgument("must be an array")
    return as_array(value)


def to_cell(value: Value) -> Cell:
    if not is_cell(value):
        raise WrongArgument("must be a cell array")
    return value


def to_struct(value: Value) -> Struct:
    if not isinstance(value, dict):
        raise WrongArgument("must be a scalar structure")
    return value


def to_struct_array(value: Value) -> StructArray:
    if not is_struct(value):
        raise WrongArgument("must be a struct")
    return as_struct_array(value)


def to_string(value: Value) -> str:
    """One row of text; any empty char array is `''`."""
    if isinstance(value, str):
        return value
    if is_char(value) and not value.size:
        return ""
    raise WrongArgument("must be a string")


def to_strings(value: Value) -> Strings:
    """A string, the rows of a char matrix, or a cell of strings in column order."""
    if is_char(value):
        return rows_of(value) or [""]
    if is_cell(value) and all(map(is_char, items := items_of(value))):
        return [item if isinstance(item, str) else (rows_of(item) or [""])[0] for item in items]
    raise WrongArgument("must be a string or cell array of strings")


def to_float(value: Value) -> float:
    if type(value) is float:
        return value
    array = to_numeric(value)
    if array.size != 1 or array.dtype.kind == "c":
        raise WrongArgument("must be a real scalar")
    return float(array.item())


def to_int(value: Value) -> int:
    number = value if type(value) is float else to_float(value)
    if not number.is_integer():
        raise WrongArgument("must be an integer")
    return int(number)


def is_whole(value: Value) -> bool:
    """Whether a value is one real whole number."""
    if type(value) is float:
        return value.is_integer()
    is_real = (dtype := dtype_of(value)) is not None and dtype.kind in "fiub"
    return is_real and numel(value) == 1 and to_float(value).is_integer()


def to_integers(value: Value) -> Integers:
    numbers = to_numeric(value).ravel(order="F")
    if numbers.dtype.kind == "c" or (numbers.dtype.kind == "f" and (numbers % 1 != 0).any()):
        raise WrongArgument("must hold integers")
    return list(map(int, numbers.tolist()))


def to_bool(value: Value) -> bool:
    return value if type(value) is bool else to_float(value) != 0


def to_axis(value: Value) -> Dim:
    if is_char(value) or numel(value) != 1 or not (number := to_float(value)).is_integer() or number < 1:
        raise WrongArgument("must be a valid dimension")
    return int(number) - 1


def to_function(value: Value) -> FunctionHandle:
    """A handle, or the name of a function."""
    if isinstance(value, FunctionHandle):
        return value
    if not isinstance(value, str):
        raise WrongArgument("must be a string or function handle")
    if value.lstrip().startswith("@"):
        return current().evaluate(value, 1)
    if function := current().find_function(value):
        return function
    raise WrongArgument(f"names the function '{value}', which is not defined")


CONVERTERS: dict[str, Converter | None] = {
    "Value": None,
    "Array": to_array,
    "Numeric": to_numeric,
    "Floats": to_floats,
    "Cell": to_cell,
    "Struct": to_struct,
    "StructArray": to_struct_array,
    "str": to_string,
    "Strings": to_strings,
    "float": to_float,
    "int": to_int,
    "Integers": to_integers,
    "bool": to_bool,
    "Dim": to_axis,
    "FunctionHandle": to_function,
}
SCALARS = ("float", "int", "bool", "Dim")


def converter_for(annotation: str) -> Converter | None:
    """For an optional scalar (`int | None`), `[]` stands for the argument left out."""
    name = annotation.removesuffix(" | None")
    convert = CONVERTERS[name]
    if convert and name != annotation and name in SCALARS:
        return lambda value: convert(value) if type(value) is float or numel(value) else None
    return convert


def is_vector(x: Array) -> bool:
    return x.ndim == 2 and 1 in x.shape


def is_single(*arrays: Array) -> bool:
    return any(a.dtype.char in "fF" for a in arrays)


def default_axis(shape: Shape, axis: Dim | None = None) -> int:
    """The axis given, or else the first that is not of length 1."""
    if axis is not None:
        return axis
    for k, length in enumerate(shape):
        if length != 1:
            return k
    return 0


def singletons(count: int) -> Shape:
    """So many dimensions of length 1."""
    if count > 62:
        raise OctaveError("arrays with more than 64 dimensions are not supported")
    return (1,) * count


def with_axis(array: Array, axis: int) -> Array:
    """Add trailing dimensions until the array has this axis."""
    return array if axis < array.ndim else array.reshape(array.shape + singletons(axis + 1 - array.ndim))


def on_axis(axis: int, key: Any) -> tuple[Any, ...]:
    """A NumPy index that applies the key along one axis, and takes all of the others."""
    return (slice(None),) * axis + (key,)


def to_lengths(value: Value) -> Integers:
    """The whole numbers of a size or count, in column order."""
    if type(value) is float and value.is_integer():
        return [int(value)]
    return list(map(_whole, to_numeric(value).real.ravel(order="F").tolist()))


def _whole(length: float, target: str = "octave_idx_type") -> int:
    if length % 1 != 0:
        raise OctaveError(f"conversion of {length:g} to {target} value failed")
    return int(length)


def parse_size(arguments: Sequence[Value]) -> Shape:
    """The size that `()`, `(n)`, `(m, n, ...)` or `([m n ...])` asks for, as in `zeros`."""
    if len(arguments) == 2:
        m, n = arguments
        if type(m) is float and type(n) is float and m >= 0 <= n and m.is_integer() and n.is_integer():
            return int(m), int(n)
    if len(arguments) == 1:
        if numel(arguments[0]) not in (0, *shape_of(arguments[0])):
            raise WrongArgument("dimensions must be a scalar or a vector; use size (A) for the size of a matrix")
        lengths = to_lengths(arguments[0]) or [0]
    else:
        lengths = [_whole(_one_length(value), "int64_t") for value in arguments] or [1]
    shape = tuple([length if length > 0 else 0 for length in lengths])
    return shape * 2 if len(shape) == 1 else shape if len(shape) == 2 else normal_shape(shape)


def _one_length(value: Value) -> float:
    """Older Octaves took the first element of `zeros(size(y), k)`, and course solutions rely on it."""
    if type(value) is float:
        return value
    numbers = to_numeric(value).real
    if numbers.size > 1:
        if is_char(value):
            raise WrongArgument("dimensions must be a scalar or array of integers")
        from octpy.runtime.warnings import warn

        warn("a dimension should be a scalar; using its first element", "Octave:array-as-dimension")
    return float(numbers.flat[0]) if numbers.size else 0.0


def split_class(arguments: Sequence[Value], default: np.dtype[Any] = DOUBLE) -> tuple[Sequence[Value], np.dtype[Any]]:
    """Take a final class name, or `'like', x`, off the arguments."""
    if len(arguments) >= 2 and isinstance(arguments[-2], str) and arguments[-2] == "like":
        size, name = arguments[:-2], class_name(arguments[-1])
    elif arguments and isinstance(arguments[-1], str):
        size, name = arguments[:-1], arguments[-1]
    else:
        return arguments, default
    if name not in DTYPES or DTYPES[name].kind in "SO":
        raise OctaveError("invalid data type specified", advice=f"'{name}' is not a numeric class.")
    return size, DTYPES[name]


def split_flags(arguments: Sequence[Value], *known: str) -> tuple[list[Value], set[str]]:
    """Separate the words that are known options, in any letter case, from the other arguments."""
    flags = {value.lower() for value in arguments if isinstance(value, str)}.intersection(known)
    return [value for value in arguments if not (isinstance(value, str) and value.lower() in flags)], flags


def option_pairs(arguments: Sequence[Value]) -> Iterator[tuple[str, Value]]:
    """Name and value pairs, with the names in lower case."""
    if len(arguments) % 2 or not all(isinstance(name, str) for name in arguments[::2]):
        raise WrongArgument("options must come in name and value pairs")
    return ((name.lower(), value) for name, value in zip(arguments[::2], arguments[1::2]))
