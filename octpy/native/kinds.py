"""The types that native code is compiled for, and how values at run time map to them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy import ndarray

from octpy.runtime.functions import AnonymousFunction, Callee, NamedHandle, NestedFunction
from octpy.values import (
    COMPLEX,
    DOUBLE,
    DTYPES,
    Array,
    Diagonal,
    FunctionHandle,
    Range,
    StructArray,
    Value,
    as_struct_array,
    class_name,
    dtype_of,
    is_cell,
    items_of,
    shape_of,
)

INTEGERS = ("int8", "uint8", "int16", "uint16", "int32", "uint32")  # those that doubles hold exactly
WIDE_INTEGERS, WIDE_LIMIT = ("int64", "uint64"), 2.0**51  # only scalars, and only below the limit
ELEMENTS = {name: DTYPES[name] for name in ("double", "single", "logical", "char", *INTEGERS)} | {"complex": COMPLEX}
CLASSES = {dtype: name for name, dtype in ELEMENTS.items()}
SHORT = 6  # lengths up to this are compiled in, so that loops over them unroll
MOST_FIELDS = 40
SAMPLES = 16
GLOBAL = "@global "
REST, ARGUMENT = "varargin", "#argument"  # its elements are members, each of its own kind, and are only ever read
ITEMS = "#items"  # a cell is treated as a struct array with this one field


def is_vector_shape(rows: int | str | None, columns: int | str | None) -> bool:
    """A row, a column or `[]`, as far as the lengths are known."""
    return rows == 1 or columns == 1 or rows == 0 == columns


class Kind(NamedTuple):
    """A length is None where it varies.

    Beside the classes of `ELEMENTS` there are scalars that are "mixed" (double or logical) or `WIDE_INTEGERS`,
    "struct", "handle", "structs", "cell" and "packed", whose members have kinds of their own, and "other".
    What is "complex" may have no imaginary part; Python then sees a real value.
    """

    cls: str
    rows: int | None = 1
    columns: int | None = 1
    vector: bool = False  # a row, a column or `[]`, though the lengths do not say so
    loose: bool = False  # often a scalar, so it must broadcast
    paged: bool = False  # three dimensions, of which the last two count as the columns
    diagonal: bool = False  # only ever read, since what is computed from it need not stay diagonal
    counts: bool = False  # a range of whole numbers in steps of 1
    code: str = ""  # which function a handle calls, or the fields of a struct
    element: Kind | None = None  # for "packed"

    @property
    def is_scalar(self) -> bool:
        return self.rows == 1 == self.columns

    @property
    def is_vector(self) -> bool:
        return self.vector or is_vector_shape(self.rows, self.columns)

    @property
    def is_data(self) -> bool:
        return self.cls in ELEMENTS or self.cls in ("mixed", *WIDE_INTEGERS)


REAL, OTHER = Kind("double"), Kind("other")


def joined(a: Kind, b: Kind) -> Kind | None:
    """The kind that holds both, if there is one."""
    if a == b:
        return a
    classes = {a.cls, b.cls}
    if a.is_scalar and b.is_scalar and len(classes) > 1 and classes <= {"double", "logical", "mixed"}:
        return Kind("mixed")
    cls = "complex" if classes == {"double", "complex"} else a.cls if len(classes) == 1 else None
    if not (cls and a.is_data) or a.paged != b.paged or a.diagonal != b.diagonal:
        return None
    if a.is_scalar and b.is_scalar:
        return Kind(cls)
    rows, columns = (m if m == n else None for m, n in ((a.rows, b.rows), (a.columns, b.columns)))
    vector = a.is_vector and b.is_vector and 1 not in (rows, columns) and None in (rows, columns)
    if vector:
        rows = columns = None
    return Kind(cls, rows, columns, vector, a.loose or b.loose or a.is_scalar or b.is_scalar, a.paged, a.diagonal)


def fits(kind: Kind, rows: int, columns: int) -> bool:
    if kind.vector and not is_vector_shape(rows, columns):
        return False
    return kind.rows in (None, rows) and kind.columns in (None, columns)


def widened(array: Array, kind: Kind) -> Array:
    """Real numbers as complex ones, where that is what the code takes."""
    return array.astype(COMPLEX, order="F") if kind.cls == "complex" and array.dtype == DOUBLE else array


def target_of(handle: FunctionHandle) -> FunctionHandle | None:
    return handle.target if isinstance(handle, NamedHandle) else handle


def code_of(function: FunctionHandle | None) -> str:
    """What tells one function from all others, in any run; empty if native code cannot call it."""
    if isinstance(function, Callee) and not isinstance(function, NestedFunction):
        return f"{function.unit.digest} {function.place} {list(function.captured)}"
    return function.name if function and function.is_builtin else ""


def shared_prefix(declaration: str, function: Callee) -> str:
    return GLOBAL if declaration == "global" else f"@persistent {function.unit.digest} {function.place} "


def is_counting(value: Value) -> bool:
    return (
        type(value) is Range
        and value.count > SHORT
        and value.step == 1
        and abs(value.start) < 2**40
        and not value.start % 1
    )


def kind_of(value: Value) -> Kind:
    if type(value) is complex:
        return Kind("complex")
    if type(value) is dict or type(value) is StructArray:
        fields = as_struct_array(value).fields
        is_plain = len(fields) <= MOST_FIELDS and all(map(str.isidentifier, fields)) and len(shape_of(value)) == 2
        return Kind("struct" if type(value) is dict else "structs", code=" ".join(fields)) if is_plain else OTHER
    if is_cell(value):
        return Kind("cell") if value.ndim == 2 else OTHER
    if isinstance(value, FunctionHandle):
        return Kind("handle", code=code) if (code := code_of(target_of(value))) else OTHER
    dtype, shape = dtype_of(value), shape_of(value)
    if dtype is not None and dtype.kind in "iu" and dtype.itemsize == 8 and shape == (1, 1):
        return Kind(class_name(value)) if abs(value.item()) < WIDE_LIMIT else OTHER
    if dtype is None or dtype not in CLASSES or not isinstance(value, (ndarray, float, bool, str, Range, Diagonal)):
        return OTHER
    if len(shape) > 2:
        return Kind(CLASSES[dtype], None, None, paged=True) if len(shape) == 3 else OTHER
    rows, columns = (length if length <= SHORT else None for length in shape)
    return Kind(CLASSES[dtype], rows, columns, diagonal=type(value) is Diagonal, counts=is_counting(value))


def members_of(value: Value, name: str) -> Mapping[str, Value]:
    if type(value) is StructArray or is_cell(value):
        members = {"#size": np.array([value.shape[:2]], float)}
        if name == REST and is_cell(value) and value.size <= SHORT:
            members |= {f"{ARGUMENT}{k}": item for k, item in enumerate(items_of(value))}
        return members
    return value if type(value) is dict else value.captured if type(value) is AnonymousFunction else {}


def observe(
    variables: Mapping[str, Value], names: Iterable[str], prefix: str = ""
) -> Iterator[tuple[str, Kind, Value]]:
    """Variables, and by paths such as `s.a` the members of structs, cells and anonymous functions."""
    for name in names:
        if name in variables:
            path, value = prefix + name, variables[name]
            kind = kind_of(value) if prefix.count(".") < 5 else OTHER
            yield path, kind, value
            if kind != OTHER:
                members = members_of(value, name)
                yield from observe(members, members, f"{path}.")
            if kind.cls in ("structs", "cell") and name != REST:
                yield from _observe_packed(path, value)


def _observe_packed(path: str, container: Value) -> Iterator[tuple[str, Kind, Value]]:
    elements = (container if is_cell(container) else container.elements).ravel("F")
    samples = elements[:: elements.size // SAMPLES + 1].tolist()
    for field in (ITEMS,) if is_cell(container) else container.fields:
        kinds = [kind_of(one if field == ITEMS else one[field]) for one in samples]
        kind = reduce(lambda a, b: joined(a, b) or OTHER, kinds) if kinds else OTHER
        if kind.cls in ELEMENTS and not (kind.cls == "complex" or kind.paged or kind.diagonal):
            if not kind.is_scalar and len(set(kinds)) > 1 or kind.cls == "char":  # the samples may have missed some
                kind = kind._replace(rows=None, columns=None, vector=kind.is_vector)
            yield f"{path}.{field}", Kind("packed", element=kind), None
            yield f"{path}.{field}.#data", Kind(kind.cls, None, 1), None
            yield f"{path}.{field}.#shapes", Kind("double", 3, None), None
