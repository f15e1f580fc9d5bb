"""Python's values as Octave's, and back."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np

from octpy.runtime.interpreter import call
from octpy.values import (
    CELL,
    CHAR,
    DTYPES,
    Array,
    Diagonal,
    FunctionHandle,
    Object,
    OctaveError,
    Permutation,
    Range,
    Result,
    StructArray,
    Value,
    cell_of,
    empty,
    from_unicode,
    items_of,
    rows_of,
    simplify,
    to_unicode,
    to_value,
)

if TYPE_CHECKING:
    from octpy.session.api import Session

LARGE = 1 << 20  # bytes; a larger array is shared, not copied
NUMBER_TYPES = {dtype.name: dtype for dtype in DTYPES.values() if dtype.kind in "fiub"}
NUMBER_TYPES |= {name: np.dtype(name) for name in ("complex64", "complex128")} | {"float16": DTYPES["single"]}


class Items(list[Any]):
    """A row or column of a cell or struct array: a list that remembers what it was, for the way back."""

    is_column = False
    fields: tuple[str, ...] | None = None


class OctaveFunction:
    """A function or handle of a session, callable from Python."""

    def __init__(self, session: Session, handle: FunctionHandle) -> None:
        self.session, self.handle = session, handle

    def __call__(self, *arguments: Any, nout: int | None = None) -> Any:
        return self.session.call(self, *arguments, nout=nout)

    def __repr__(self) -> str:
        return f"<Octave function {to_unicode(self.handle.text)}>"


class PythonError(OctaveError):
    """An exception of a Python callable, as an error that Octave code can catch."""

    def __init__(self, fault: Exception) -> None:
        super().__init__(from_unicode(f"{type(fault).__name__}: {fault}"), "octpy:python-error")
        self.fault = fault


class PythonFunction(FunctionHandle):
    """A Python callable as a handle. A tuple that it returns is several outputs."""

    def __init__(self, session: Session, function: Callable[..., Any]) -> None:
        self.session, self.function = session, function
        self.call = self._call

    @property
    def text(self) -> str:
        return from_unicode(f"@<Python {getattr(self.function, '__name__', type(self.function).__name__)}>")

    def _call(self, nargout: int, *arguments: Value) -> Result:
        try:
            result = self.function(*[to_python(argument, self.session) for argument in arguments])
            outputs = result if isinstance(result, tuple) else () if result is None else (result,)
            values = tuple(to_octave(output, self.session) for output in outputs[: nargout or 1])
        except OctaveError as error:
            raise OctaveError(from_unicode(error.message), error.identifier) from None
        except Exception as fault:
            raise PythonError(fault) from None
        if nargout and not values:
            raise OctaveError(f"{self.text} returned no value")
        return values if nargout > 1 else values[0] if values else None


def to_octave(item: Any, session: Session) -> Value:
    if type(item) is float or type(item) is bool:
        return item
    if isinstance(item, str):
        return from_unicode(str(item))
    if isinstance(item, bytes):
        return item.decode("latin-1")
    if isinstance(item, (np.ndarray, np.generic)):
        return _from_array(item, session)
    if isinstance(item, (int, Real)):
        return float(item)
    if isinstance(item, complex):
        return to_value(complex(item))
    if isinstance(item, (list, tuple, range)):
        return _from_sequence(item, session)
    if isinstance(item, Mapping):
        if not all(isinstance(key, str) for key in item):
            raise TypeError("only a dict with string keys can become a struct")
        return {from_unicode(key): to_octave(value, session) for key, value in item.items()}
    if item is None:
        return empty()
    if isinstance(item, os.PathLike):
        return from_unicode(os.fsdecode(item))
    if isinstance(item, Object):
        return item
    if isinstance(item, OctaveFunction) and item.session is session:
        return item.handle
    if callable(item):
        return PythonFunction(session, item)
    if hasattr(item, "__array__"):
        return _from_array(item, session)
    raise TypeError(f"a {type(item).__name__} has no Octave equivalent")


def _from_array(item: Any, session: Session) -> Value:
    if type(item) is not np.ndarray and hasattr(item, "filled"):  # what is masked must not come back as data
        item = item.astype(float).filled(np.nan)
    array = np.asarray(item)
    if array.dtype.kind in "OUST" and array.dtype != CHAR:
        items = [to_octave(element, session) for element in array.ravel(order="F").tolist()]
        return simplify(cell_of(items, array.shape)) if array.ndim else items[0]
    if (dtype := CHAR if array.dtype == CHAR else NUMBER_TYPES.get(_name_of(array.dtype))) is None:
        raise TypeError(f"an array of {array.dtype} has no Octave equivalent")
    is_shared = array.nbytes > LARGE and array.dtype == dtype
    array = _read_only(array) if is_shared else array.astype(dtype, order="F")
    return simplify(array if array.dtype is dtype else array.view(dtype))


def _name_of(dtype: np.dtype[Any]) -> str:
    return "float64" if dtype.char == "d" else dtype.name  # NumPy works the name out anew each time


def _read_only(array: Array) -> Array:
    view = array.view()
    view.flags.writeable = False
    return view


def _from_sequence(items: list[Any] | tuple[Any, ...] | range, session: Session) -> Value:
    """Numbers, or equally long lists of them, make a matrix. Anything else makes a cell."""
    if not isinstance(items, Items) and (shape := _numeric_shape(items)) is not None:
        numbers = np.array(items)
        numbers = numbers if numbers.dtype.kind in "bc" else numbers.astype(float)
        return _from_array(numbers, session) if shape != (0,) else empty()
    values = [to_octave(item, session) for item in items]
    if not isinstance(items, Items):
        return cell_of(values)
    cell = cell_of(values, (len(values), 1) if items.is_column else (min(len(values), 1), len(values)))
    if items.fields is not None and all(type(value) is dict and tuple(value) == items.fields for value in values):
        return to_value(StructArray(items.fields, cell))
    return cell


def _numeric_shape(items: Any) -> tuple[int, ...] | None:
    if isinstance(items, (int, float, complex, np.number, np.bool_)):
        return ()
    if type(items) not in (list, tuple, range):
        return None
    shapes = set(map(_numeric_shape, items)) or {()}
    return None if len(shapes) > 1 or (inner := shapes.pop()) is None else (len(items), *inner)


def to_python(value: Value, session: Session) -> Any:
    kind = type(value)
    if kind is float or kind is bool or kind is complex or value is None:
        return value
    if kind is np.ndarray:
        if value.dtype == CELL:
            return _from_cell(value, session)
        if value.dtype == CHAR:
            return [to_unicode(row) for row in rows_of(value)] if len(value) > 1 else ""
        if value.size == 1:
            return value.flat[0]
        return value.copy(order="K") if value.nbytes <= LARGE else _read_only(value)
    if isinstance(value, str):
        return to_unicode(str(value))
    if kind is dict:
        return {to_unicode(name): to_python(field, session) for name, field in value.items()}
    if kind is Range or kind is Diagonal or kind is Permutation:
        return np.array(value.full())
    if kind is StructArray:
        return _from_cell(value.elements, session, value.fields)
    if isinstance(value, PythonFunction):
        return value.function
    if isinstance(value, FunctionHandle):
        return OctaveFunction(session, value)
    if value.class_name == "containers.Map":
        keys, values = (_from_cell(call(name, value), session) for name in ("keys", "values"))
        return dict(zip(keys, values))
    return value


def _from_cell(cell: Array, session: Session, fields: tuple[str, ...] | None = None) -> Items | Array:
    items = Items(to_python(element, session) for element in items_of(cell))
    if items and (cell.ndim > 2 or min(cell.shape) > 1):
        return cell_of(items, cell.shape)
    items.is_column, items.fields = cell.shape[0] != 1 == cell.shape[1], fields
    return items
