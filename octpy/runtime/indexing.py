"""Reading with `()`, `{}` and `.`. `name` is the variable's, for error messages."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy import ndarray

from octpy.runtime.subscripts import Subscript, check_bounds, convert_all, folded, is_colon, is_vector
from octpy.runtime.warnings import warn
from octpy.values import (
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
    is_cell,
    is_struct,
    rearrange,
    simplify,
    to_value,
    type_name,
)

FURTHER_INDEXED = "a cs-list cannot be further indexed"


def index(x: Value, *subscripts: Value) -> Value:
    return index_any(x, subscripts, "")


def index_any(x: Value, subscripts: tuple[Value, ...], name: str, view: bool = False) -> Value:
    if type(x) is ndarray and subscripts:
        return simplify(select(x, subscripts, name, view))
    if isinstance(x, FunctionHandle):
        return x.call(1, *subscripts)
    if isinstance(x, Object):
        return x.index(1, *subscripts)
    if not subscripts:
        kind = "cell array" if is_cell(x) else "struct" if is_struct(x) else "matrix"
        warn(f"'{kind}' object indexed with empty index list", "Octave:empty-index")
        return x
    if isinstance(x, (Diagonal, Permutation)) and len(subscripts) == 2 and (result := _permuted(x, subscripts, name)):
        return result
    if isinstance(x, (Range, Diagonal)) and (result := _index_unexpanded(x, subscripts, name)) is not None:
        return result
    return rearrange(x, lambda array: select(array, subscripts, name, view))


def _index_unexpanded(x: Range | Diagonal, values: tuple[Value, ...], name: str) -> Value:
    lengths = folded(x.shape, len(values))
    subscripts = convert_all(values, lengths, name)
    check_bounds(subscripts, lengths, x.shape, name)
    if isinstance(x, Range):
        if len(values) == 1 and subscripts[0].count == 1:
            k = subscripts[0].extent - 1
            return x.last if k == x.count - 1 else x.start + k * x.step if k else x.start
    elif len(values) == 2 and all(isinstance(one.key, slice) for one in subscripts):
        rows, columns = subscripts
        if rows.count == 1 == columns.count:
            return to_value(x.diagonal[rows.extent - 1] if rows.extent == columns.extent else x.diagonal.dtype.type(0))
        if columns.count > x.shape[0]:  # Octave's rule for a wide matrix
            return None
        if all(one.count == one.extent and one.key.start == 0 for one in subscripts):  # type: ignore[union-attr]
            return Diagonal(x.diagonal[: min(rows.count, columns.count)], (rows.count, columns.count))
    return None


def _permuted(x: Diagonal | Permutation, values: tuple[Value, ...], name: str) -> Diagonal | Permutation | None:
    """Reordering the rows or columns of an identity or permutation matrix gives a permutation matrix."""
    if all(map(is_colon, values)):
        return x if x.shape[0] >= x.shape[1] else None
    size = x.shape[0]
    rows, columns = convert_all(values, x.shape, name)
    if not 1 < size == x.shape[1] == rows.count == columns.count == rows.extent == columns.extent:
        return None
    if isinstance(x, Diagonal) and (x.diagonal.dtype.char != "d" or (x.diagonal != 1).any()):
        return None
    if any(np.unique(one.positions()).size != size for one in (rows, columns)):
        return None
    ones = rows.positions() if isinstance(x, Diagonal) else x.columns[rows.positions()]
    return Permutation(np.argsort(columns.positions())[ones])


def select(array: Array, values: tuple[Value, ...], name: str, view: bool = False) -> Array:
    lengths = folded(array.shape, len(values))
    subscripts = convert_all(values, lengths, name)
    check_bounds(subscripts, lengths, array.shape, name)
    if len(values) > 1:
        result = _select_block(array if lengths == array.shape else array.reshape(lengths, order="F"), subscripts)
    else:
        (only,) = subscripts
        shape = only.shape
        if is_vector(array.shape) and is_vector(shape) and not is_colon(values[0]):
            shape = tuple(only.count if n != 1 else 1 for n in array.shape)
        flat = array.ravel(order="F")
        result = (flat[only.key] if isinstance(only.key, slice) else flat.take(only.key)).reshape(shape, order="F")
    if view or result.size == array.size or not all(isinstance(one.key, slice) for one in subscripts):
        return result
    return result.copy(order="F")


def _select_block(array: Array, subscripts: list[Subscript]) -> Array:
    # The transpose is row-major, where `take` is fastest; turned back, the result is column-major.
    block = array[tuple(one.key if isinstance(one.key, slice) else slice(None) for one in subscripts)].T
    for axis, one in enumerate(reversed(subscripts)):
        if not isinstance(one.key, slice):
            contiguous = block.flags.c_contiguous  # otherwise `take` would first copy it all
            block = block.take(one.key, axis) if contiguous else block[(slice(None),) * axis + (one.key,)]
    return block.T


def brace(x: Value, subscripts: tuple[Value, ...], name: str) -> Sequence[Value]:
    """`x{subscripts}`, a comma-separated list."""
    if not is_cell(x):
        raise cannot_index(x, "{")
    if not subscripts:
        raise OctaveError("invalid empty index expression {}, use {:} instead")
    return select(x, subscripts, name, view=True).ravel(order="F").tolist()


def field(x: Value, name: str, nargout: int = 1) -> Sequence[Value]:
    """`x.name`, a comma-separated list."""
    if type(x) is dict:
        if name in x:
            return (x[name],)
    elif type(x) is StructArray:
        if name in x.fields:
            return x.values_of(name)
    elif isinstance(x, Object):
        method = x.method(name)
        return as_list(method(nargout)) if method else (x.member(name),)
    else:
        raise cannot_index(x, ".")
    raise OctaveError(f"structure has no member '{name}'", "Octave:invalid-indexing")


def one_field(x: Value, name: str, problem: str = "") -> Value:
    return x[name] if type(x) is dict and name in x else only(field(x, name), problem)


def field_name(value: Value) -> str:
    if isinstance(value, str):
        return str(value)
    raise OctaveError("dynamic structure field names must be strings")


def member(x: Value, name: str) -> Value:
    """`x.name` where arguments follow, so that a method is not called without them."""
    if isinstance(x, Object) and (method := x.method(name)):
        bound = FunctionHandle()
        bound.call = method
        return bound
    return one_field(x, name, FURTHER_INDEXED)


def only(values: Sequence[Value], problem: str = "") -> Value:
    """A comma-separated list where one value is needed. Without a `problem` to report, the first will do."""
    if len(values) == 1 or (values and not problem):
        return values[0]
    raise OctaveError(problem if values or problem == FURTHER_INDEXED else "indexing produces no results")


def as_list(result: Result) -> Sequence[Value]:
    return result if type(result) is tuple else () if result is None else (result,)


def cannot_index(x: Value, bracket: str) -> OctaveError:
    return OctaveError(f"{type_name(x).replace('scalar struct', 'struct')} cannot be indexed with {bracket}")
