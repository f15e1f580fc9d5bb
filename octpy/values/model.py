"""What an Octave value is in Python.

    double, logical, complex scalar   float, bool, complex
    one row of text, or ''            str, one character per byte
    any other array                   ndarray with two dimensions or more and no trailing 1 after the second;
                                      the dtype is the class: `S1` for char, `object` for cell
    scalar struct                     dict
    the rest                          the classes below

Each value has exactly one of these forms; `simplify` and `to_value` find it. Values are shared freely, so nothing
may write to one, except through `runtime.ownership`. Arrays are usually column-major, but code must not rely on it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import repeat
from math import prod
from typing import Any, TypeAlias

import numpy as np

from octpy.values.errors import OctaveError

# Any of the forms above. A union would need a cast at nearly every use, since code dispatches on the dtype too.
Value: TypeAlias = Any
# What a call gives: nothing (None), one value, or a tuple when several outputs were asked for.
Result: TypeAlias = Any
Shape: TypeAlias = tuple[int, ...]
Struct: TypeAlias = dict[str, Value]
Array: TypeAlias = np.ndarray[Any, Any]
Numeric: TypeAlias = Array  # floating-point, integer or logical
Floats: TypeAlias = Array  # double or single, real or complex
Cell: TypeAlias = Array

# The NaN that stands for a missing value.
NA_BITS = 0x7FF840F440000000
NA = float(np.array(NA_BITS, np.uint64).view(float))


class DoubleQuoted(str):
    """Text that was written in double quotes, so `printf` and its kin leave its backslashes alone."""

    __slots__ = ()


class Range:
    """`start:step:limit` of doubles, stored without its elements."""

    __slots__ = ("_full", "count", "limit", "start", "step")

    def __init__(self, start: float, step: float, limit: float, count: int) -> None:
        self.start, self.step, self.limit, self.count = start, step, limit, count
        self._full: Array | None = None

    @property
    def shape(self) -> Shape:
        return (1, self.count)

    @property
    def last(self) -> float:
        """The last element, which rounding may not carry past the limit."""
        if self.count == 1:
            return self.start
        last = self.start + (self.count - 1) * self.step
        return min(last, self.limit) if self.step > 0 else max(last, self.limit)

    def full(self) -> Array:
        if self._full is None:
            row = np.arange(self.count, dtype=float)
            if self.step != 1:
                row *= self.step
            row += self.start
            if self.count:
                row[0], row[-1] = self.start, self.last
            self._full = row.reshape(1, self.count)
        return self._full


class Diagonal:
    """A diagonal matrix, stored as its diagonal (one dimension)."""

    __slots__ = ("diagonal", "shape")

    def __init__(self, diagonal: Array, shape: Shape) -> None:
        self.diagonal, self.shape = diagonal, shape

    def full(self) -> Array:
        matrix = np.zeros(self.shape, self.diagonal.dtype, order="F")
        np.fill_diagonal(matrix, self.diagonal)
        return matrix


class Permutation:
    """A permutation matrix: row `i` has its 1 in column `columns[i]`, counted from 0."""

    __slots__ = ("columns",)

    def __init__(self, columns: Array) -> None:
        self.columns = columns

    @property
    def shape(self) -> Shape:
        return (len(self.columns), len(self.columns))

    def inverse(self) -> Permutation:
        return Permutation(np.argsort(self.columns))

    def full(self) -> Array:
        matrix = np.zeros(self.shape, order="F")
        matrix[np.arange(len(self.columns)), self.columns] = 1
        return matrix


class StructArray:
    """Structs in any number but one. Each element is a dict with the same fields in the same order.

    One that is made from a cell for each field shares those cells, until something needs its `elements`.
    """

    _columns: Mapping[str, Cell] = {}

    def __init__(self, fields: tuple[str, ...], elements: Array) -> None:
        self.fields, self.elements = fields, elements

    @classmethod
    def of_columns(cls, columns: dict[str, Cell], shape: Shape) -> StructArray:
        """From the values of each field, as cells of this shape."""
        if not columns:
            return cls((), np.full(shape, {}, object, order="F"))
        structs = cls.__new__(cls)
        structs.fields, structs._columns = tuple(columns), columns
        return structs

    def __reduce__(self) -> tuple[Any, ...]:
        return StructArray, (self.fields, self.elements)

    @cached_property
    def elements(self) -> Array:
        shape = self.shape
        structs = list(map(dict.copy, repeat(dict.fromkeys(self.fields), prod(shape))))
        for field in self.fields:
            for struct, value in zip(structs, self.values_of(field)):
                struct[field] = value
        self._columns = {}
        return np.fromiter(structs, object).reshape(shape, order="F")

    @property
    def shape(self) -> Shape:
        return (self._columns[self.fields[0]] if self._columns else self.elements).shape

    def values_of(self, field: str) -> list[Value]:
        """One field of every element, in column order."""
        if self._columns:
            return self._columns[field].ravel(order="F").tolist()
        return [element[field] for element in self.elements.ravel(order="F").tolist()]


class FunctionHandle:
    """Anything that can be called, as `call(nargout, *arguments)`.

    With `nargout` 0 the result is a value or None; with 1 it is a value; with more it is a tuple, which may be
    short or have None for an output that was not set.
    """

    shape: Shape = (1, 1)
    name = ""  # empty for an anonymous function
    is_builtin = False
    is_pure = False  # whatever effect it has goes through the interpreter, which can refuse it
    captured: Mapping[str, Value] = {}
    call: Callable[..., Result]

    @property
    def text(self) -> str:
        """What `func2str` gives."""
        return self.name

    def arity(self) -> tuple[int, int]:
        """How many inputs and outputs are declared; negative where the last is `varargin` or `varargout`."""
        return -1, -1


class Object:
    """A value with reference semantics and its own indexing, such as a `containers.Map`."""

    class_name = "object"

    @property
    def shape(self) -> Shape:
        return (1, 1)

    def index(self, nargout: int, *subscripts: Value) -> Result:
        """`object(subscripts)`."""
        raise OctaveError(f"'()' undefined for arguments of type '{self.class_name}'")

    def assign(self, subscripts: tuple[Value, ...], value: Value) -> None:
        """`object(subscripts) = value`."""
        raise OctaveError(f"can't perform indexed assignment for {self.class_name} type")

    def member(self, name: str) -> Value:
        """`object.name`, for a property."""
        raise OctaveError(f"unknown method or property: {name}")

    def set_member(self, name: str, value: Value) -> None:
        """`object.name = value`."""
        raise OctaveError(f"invalid use of a {self.class_name} object: cannot set property '{name}'")

    def method(self, name: str) -> Callable[..., Result] | None:
        """The method behind `object.name(arguments)`, bound to this object and called like a handle's `call`."""
        return None

    def concatenate(self, others: list[Object], axis: int) -> Value:
        """`[object, others]` or `[object; others]`."""
        raise OctaveError(f"concatenation is not defined for {self.class_name} objects")

    def display(self) -> str:
        """What `disp` prints."""
        return f"  <object {self.class_name}>\n"
