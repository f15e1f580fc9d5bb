"""Questions about any value: its class, its size, and Octave's name for its type."""

from __future__ import annotations

from math import prod
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.values.model import (
    Diagonal,
    DoubleQuoted,
    FunctionHandle,
    Object,
    Permutation,
    Range,
    Shape,
    StructArray,
    Value,
)

DOUBLE, SINGLE, COMPLEX = np.dtype("float64"), np.dtype("float32"), np.dtype("complex128")
BOOL, CHAR, CELL = np.dtype("bool"), np.dtype("S1"), np.dtype("object")
FLINTMAX = 2.0**53  # doubles hold every whole number up to this

DTYPES: dict[str, np.dtype[Any]] = {"double": DOUBLE, "single": SINGLE, "logical": BOOL, "char": CHAR, "cell": CELL}
DTYPES |= {name: np.dtype(name) for bits in (8, 16, 32, 64) for name in (f"int{bits}", f"uint{bits}")}

_CLASS_NAMES = {dtype: name for name, dtype in DTYPES.items()} | {COMPLEX: "double", np.dtype("complex64"): "single"}
_DTYPE_BY_TYPE: dict[type, np.dtype[Any]] = {
    float: DOUBLE,
    bool: BOOL,
    complex: COMPLEX,
    str: CHAR,
    DoubleQuoted: CHAR,
    Range: DOUBLE,
    Permutation: DOUBLE,
}


def dtype_of(value: Value) -> np.dtype[Any] | None:
    """The dtype that `as_array` would give; None for structs, handles and objects."""
    kind = type(value)
    if kind is ndarray:
        return value.dtype
    return value.diagonal.dtype if kind is Diagonal else _DTYPE_BY_TYPE.get(kind)


def class_name(value: Value) -> str:
    if (dtype := dtype_of(value)) is not None:
        return _CLASS_NAMES[dtype]
    if isinstance(value, Object):
        return value.class_name
    return "function_handle" if isinstance(value, FunctionHandle) else "struct"


def shape_of(value: Value) -> Shape:
    if type(value) is ndarray:
        return value.shape
    if isinstance(value, str):
        return (1, len(value)) if value else (0, 0)
    return (1, 1) if isinstance(value, (float, bool, complex, dict)) else value.shape


def numel(value: Value) -> int:
    return value.size if type(value) is ndarray else prod(shape_of(value))


def dimensions_text(shape: Shape) -> str:
    return "x".join(map(str, shape))


def is_char(value: Value) -> bool:
    return isinstance(value, str) or (type(value) is ndarray and value.dtype.kind == "S")


def is_cell(value: Value) -> bool:
    return type(value) is ndarray and value.dtype.kind == "O"


def is_struct(value: Value) -> bool:
    return isinstance(value, (dict, StructArray))


def is_numeric(value: Value) -> bool:
    """Floating-point or integer, like `isnumeric`."""
    return (dtype := dtype_of(value)) is not None and dtype.kind in "fciu"


def has_numbers(value: Value) -> bool:
    """Numeric, logical or char: what arithmetic takes."""
    return (dtype := dtype_of(value)) is not None and dtype.kind != "O"


def float_class(*dtypes: np.dtype[Any]) -> np.dtype[Any]:
    """Single if any of them is, and otherwise double."""
    for dtype in dtypes:
        if dtype.char in "fF":
            return SINGLE
    return DOUBLE


def type_name(value: Value) -> str:
    """The name that `typeinfo` and error messages give to the way a value is stored."""
    dtype = dtype_of(value)
    if dtype is None:
        if is_struct(value):
            return "scalar struct" if isinstance(value, dict) else "struct"
        return "function handle" if isinstance(value, FunctionHandle) else "object"
    if isinstance(value, (Range, Permutation)) and numel(value):
        return "double_range" if isinstance(value, Range) else "permutation matrix"
    if dtype.kind in "SO":
        return "cell" if dtype.kind == "O" else "string" if isinstance(value, DoubleQuoted) else "sq_string"
    form = "diagonal matrix" if isinstance(value, Diagonal) else "scalar" if numel(value) == 1 else "matrix"
    if dtype.kind == "b":
        return "bool" if form == "scalar" else "bool matrix"
    if dtype.kind in "iu":
        return f"{dtype.name} {form}"
    return "float " * (class_name(value) == "single") + "complex " * (dtype.kind == "c") + form
