"""The types that native code is compiled for, and how values at run time map to them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy import ndarray

from octpy.runtime.functions import AnonymousFunction, Callee, NamedHandle, NestedFunction
from octpy.values import DTYPES, Diagonal, FunctionHandle, Range, Value, dtype_of, shape_of

INTEGERS = ("int8", "uint8", "int16", "uint16", "int32", "uint32")  # those that doubles hold exactly
ELEMENTS = {name: DTYPES[name] for name in ("double", "logical", "char", *INTEGERS)}
CLASSES = {dtype: name for name, dtype in ELEMENTS.items()}
SHORT = 6  # lengths up to this are compiled in, so that loops over them unroll
MOST_FIELDS = 40


class Kind(NamedTuple):
    """A length is None where it varies.

    Beside the classes of `ELEMENTS` there are scalars that are "complex" or "mixed" (double or logical), "struct" and
    "handle", whose members have kinds of their own, and "other".
    """

    cls: str
    rows: int | None = 1
    columns: int | None = 1
    vector: bool = False  # a row, a column or `[]`, though the lengths do not say so
    loose: bool = False  # often a scalar, so it must broadcast
    paged: bool = False  # three dimensions, of which the last two count as the columns
    diagonal: bool = False  # only ever read, since what is computed from it need not stay diagonal
    code: str = ""  # which function a handle calls

    @property
    def is_scalar(self) -> bool:
        return self.rows == 1 == self.columns

    @property
    def is_vector(self) -> bool:
        return self.vector or self.rows == 1 or self.columns == 1 or self.rows == 0 == self.columns

    @property
    def is_data(self) -> bool:
        return self.cls not in ("struct", "handle", "other")


REAL, OTHER = Kind("double"), Kind("other")


def joined(a: Kind, b: Kind) -> Kind | None:
    """The kind that holds both, if there is one."""
    if a == b:
        return a
    if a.cls != b.cls and a.is_scalar and b.is_scalar:
        classes = {a.cls, b.cls}
        if classes <= {"double", "logical", "mixed"}:
            return Kind("mixed")
        return Kind("complex") if classes == {"double", "complex"} else None
    if a.cls != b.cls or not a.is_data or a.paged != b.paged or a.diagonal != b.diagonal:
        return None
    rows, columns = (m if m == n else None for m, n in ((a.rows, b.rows), (a.columns, b.columns)))
    vector = a.is_vector and b.is_vector and 1 not in (rows, columns)
    return Kind(a.cls, rows, columns, vector, a.loose or b.loose or a.is_scalar or b.is_scalar, a.paged, a.diagonal)


def fits(kind: Kind, rows: int, columns: int) -> bool:
    if kind.vector:
        return rows == 1 or columns == 1 or rows == 0 == columns
    return kind.rows in (None, rows) and kind.columns in (None, columns)


def target_of(handle: FunctionHandle) -> FunctionHandle | None:
    return handle.target if isinstance(handle, NamedHandle) else handle


def code_of(function: FunctionHandle | None) -> str:
    """What tells one function from all others, in any run; empty if native code cannot call it."""
    if isinstance(function, Callee) and not isinstance(function, NestedFunction):
        return f"{function.unit.digest} {function.place} {list(function.captured)}"
    return function.name if function and function.is_builtin else ""


def kind_of(value: Value) -> Kind:
    if type(value) is complex or type(value) is dict:
        return Kind("complex" if type(value) is complex else "struct")
    if isinstance(value, FunctionHandle):
        return Kind("handle", code=code) if (code := code_of(target_of(value))) else OTHER
    dtype, shape = dtype_of(value), shape_of(value)
    if dtype is None or dtype not in CLASSES or not isinstance(value, (ndarray, float, bool, str, Range, Diagonal)):
        return OTHER
    if len(shape) > 2:
        return Kind(CLASSES[dtype], None, None, paged=True) if len(shape) == 3 else OTHER
    rows, columns = (length if length <= SHORT else None for length in shape)
    return Kind(CLASSES[dtype], rows, columns, diagonal=type(value) is Diagonal)


def members_of(value: Value) -> Mapping[str, Value]:
    return value if type(value) is dict else value.captured if type(value) is AnonymousFunction else {}


def flattened(variables: Mapping[str, Value], names: Iterable[str], prefix: str = "") -> dict[str, Value]:
    """Variables, and by paths such as `s.a` the fields of structs and what anonymous functions have captured."""
    found = {}
    for name in names:
        if name in variables and "." not in name:
            found[prefix + name] = variables[name]
            if len(members := members_of(variables[name])) <= MOST_FIELDS and prefix.count(".") < 4:
                found |= flattened(members, members, f"{prefix}{name}.")
            elif members:
                found[prefix + name] = np.empty((0, 0), object)  # too much to follow
    return found
