"""`x(subscripts) = value` and `x(subscripts) = []` for the array, cell or struct array at `holder[key]`.

Every check comes before the first write, so a failed assignment changes nothing.
"""

from __future__ import annotations

from math import prod
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.runtime.broadcasting import operand_name
from octpy.runtime.ownership import grown, writable
from octpy.runtime.subscripts import Subscript, convert_all, folded, is_colon, is_vector
from octpy.values import (
    BOOL,
    COMPLEX,
    DOUBLE,
    Array,
    Diagonal,
    DoubleQuoted,
    OctaveError,
    Shape,
    StructArray,
    Value,
    as_array,
    as_numeric,
    as_struct_array,
    cast,
    cell_of,
    dtype_of,
    empty,
    filled,
    is_cell,
    is_struct,
    nonconformant,
    normal_shape,
    numel,
    rearrange,
    shape_of,
    simplify,
    to_value,
    type_name,
)


class Placement:
    """Where an assignment writes: its subscripts, the lengths that they index, and the shape afterwards."""

    def __init__(self, shape: Shape, values: tuple[Value, ...], source: Shape, name: str) -> None:
        if not values:
            raise OctaveError("invalid empty index list")
        lengths = folded(shape, len(values))
        self.subscripts = convert_all(values, lengths, name)
        if len(values) > 1 and not any(shape):
            self._fit_colons(values, source)
            lengths = (0,) * len(values)
        counts = tuple(one.count for one in self.subscripts)
        self.writes = all(counts)
        if prod(source) != 1 and not self._conforms(counts, source):
            if len(values) > 2:
                source = normal_shape([n for n in source if n != 1] + [1, 1])
            raise nonconformant("=", normal_shape((*counts, 1)), source)
        self.lengths = tuple(max(length, one.extent) for length, one in zip(lengths, self.subscripts))
        if self.lengths == lengths or not (
            self.writes or prod(source) == 1 or (len(values) > 1 and _same(counts, source))
        ):
            self.shape, self.lengths = shape, folded(shape, len(values))
        elif len(values) >= len(shape):
            self.shape = normal_shape(self.lengths)
        elif len(values) == 1 and len(shape) == 2 and (shape[0] <= 1 or shape[1] == 1):
            self.shape = (1, *self.lengths) if shape[0] <= 1 else (*self.lengths, 1)
        else:
            message = "Invalid resizing operation or ambiguous assignment to an out-of-bounds array element"
            raise OctaveError(message, "Octave:invalid-resize")

    def _fit_colons(self, values: tuple[Value, ...], source: Shape) -> None:
        """In `[]`, a colon takes its length from the right-hand side."""
        open_axes = [k for k, one in enumerate(values) if is_colon(one) or numel(one) != 1 or type(one) is bool]
        as_it_is = len(open_axes) == len(source) or (len(values) > len(source) and all(map(is_colon, values)))
        lengths = list(source) if as_it_is else [n for n in source if n != 1]
        for axis, length in zip(open_axes, lengths + [1] * len(values)):
            if is_colon(values[axis]):
                self.subscripts[axis] = Subscript(slice(0, length), length, length, (length, 1))

    def _conforms(self, counts: Shape, source: Shape) -> bool:
        if len(counts) == 1:
            return counts[0] == prod(source)
        return _same(counts, source) or (0 in counts and 0 in source)

    def write(self, array: Array, source: Array) -> Array:
        """Write into an array that nothing else can see, and return it or its larger successor."""
        if array.shape != self.shape:
            array = grown(array, self.shape)
        if self.writes:
            keys: Any = tuple(one.key for one in self.subscripts)
            if sum(not isinstance(key, slice) for key in keys) > 1:
                keys = np.ix_(*(one.positions() for one in self.subscripts))
            counts = [one.count if source.size != 1 else 1 for one in self.subscripts]
            array.reshape(self.lengths, order="F")[keys] = source.reshape(counts, order="F")
        return array


def _same(counts: Shape, source: Shape) -> bool:
    return [n for n in counts if n != 1] == [n for n in source if n != 1]


def store(holder: Any, key: Any, subscripts: tuple[Value, ...], value: Value, name: str) -> None:
    dtype, shape = dtype_of(holder[key]), shape_of(holder[key])
    if is_struct(holder[key]) or (is_struct(value) and shape == (0, 0) and not is_cell(holder[key])):
        _store_structs(holder, key, subscripts, value, name)
        return
    assert dtype is not None
    if dtype.kind == "O":
        source = value if is_cell(value) else cell_of([value])
    elif dtype_of(value) is not None and (not is_cell(value) or shape == (0, 0)):
        source = as_array(value)
    else:
        target = operand_name(holder[key])
        raise OctaveError(f"operator =: no conversion for assignment of '{type_name(value)}' to indexed '{target}'")
    placement = Placement(shape, subscripts, source.shape, name)
    if type(holder[key]) is Diagonal and (kept := _diagonal_with(holder[key], placement, source)):
        holder[key] = kept
        return
    if source.dtype != dtype:
        dtype = _class_after(dtype, source)
        source = cast(source, dtype)
    double_quoted = type(holder[key]) is DoubleQuoted
    if type(holder[key]) is ndarray and holder[key].dtype == dtype:
        array = writable(holder, key)
    elif dtype.kind == "O":
        array = filled(shape, dtype)
    else:
        array = np.array(cast(as_array(holder[key]), dtype), dtype, order="F")
    result = simplify(placement.write(array, source))
    holder[key] = DoubleQuoted(result) if double_quoted and type(result) is str else result


def _class_after(dtype: np.dtype[Any], source: Array) -> np.dtype[Any]:
    """An array keeps its class where that loses nothing that the user asked for."""
    kind = source.dtype.kind
    if kind == "O":
        return source.dtype
    if dtype.kind in "bS":
        numbers = as_numeric(source)
        largest = 1 if dtype == BOOL else 255
        may_fit = source.dtype in (DOUBLE, BOOL) or (kind in "iu" and dtype == BOOL)
        if may_fit and ((numbers >= 0) & (numbers <= largest) & (numbers == np.floor(numbers * 1.0))).all():
            return dtype
        return COMPLEX if kind == "c" else DOUBLE
    if kind == "c" and dtype.kind != "O":
        return source.dtype if dtype.kind in "iu" else np.result_type(dtype, np.complex64)
    return dtype


def _diagonal_with(matrix: Diagonal, placement: Placement, source: Array) -> Diagonal | None:
    """A diagonal matrix stays one when a number is put on its diagonal."""
    subscripts = placement.subscripts
    if placement.shape != matrix.shape or source.dtype != matrix.diagonal.dtype or source.size != 1:
        return None
    if len(subscripts) > 2 or any(one.count != 1 for one in subscripts):
        return None
    row, column = subscripts[0].extent - 1, subscripts[-1].extent - 1
    if len(subscripts) == 1:
        column, row = divmod(row, matrix.shape[0])
    if row != column:
        return None
    diagonal = matrix.diagonal.copy()
    diagonal[row] = source.item()
    return Diagonal(diagonal, matrix.shape)


def _store_structs(holder: Any, key: Any, subscripts: tuple[Value, ...], value: Value, name: str) -> None:
    if not is_struct(value):
        raise OctaveError("invalid structure assignment")
    source = as_struct_array(value)
    if type(value) is dict and not is_struct(holder[key]) and len(subscripts) == 1 and is_colon(subscripts[0]):
        subscripts = (1.0,)  # a new variable becomes the struct
    placement = Placement(shape_of(holder[key]), subscripts, source.shape, name)
    fields = as_struct_array(holder[key]).fields if is_struct(holder[key]) else ()
    elements = source.elements
    if fields and fields != source.fields:
        if set(fields) != set(source.fields):
            raise OctaveError("incompatible fields in struct assignment")
        elements = cell_of(({f: one[f] for f in fields} for one in elements.ravel(order="F")), elements.shape)
    structs = writable_structs(holder, key)
    for field in () if fields else source.fields:
        add_field(structs, field)
    old_size = structs.elements.size
    structs.elements = placement.write(structs.elements, elements)
    if structs.elements.size > old_size and (elements.size > 1 or structs.elements.size > old_size + placement.writes):
        blank = dict.fromkeys(structs.fields, empty())
        flat = structs.elements.reshape(-1, order="F")
        flat[[type(one) is not dict for one in flat.tolist()]] = blank
    holder[key] = to_value(structs)


def writable_structs(holder: Any, key: Any) -> StructArray:
    """A struct of any size, or `[]`, as an array that may be changed; the caller stores it back."""
    if type(holder[key]) is StructArray:
        return writable(holder, key)
    return as_struct_array(holder[key]) if type(holder[key]) is dict else StructArray((), cell_of([], (0, 0)))


def add_field(structs: StructArray, field: str) -> None:
    if field not in structs.fields:
        flat = structs.elements.reshape(-1, order="F")
        flat[:] = cell_of(one if field in one else one | {field: empty()} for one in flat.tolist())[0]
        structs.fields += (field,)


def without(value: Value, subscripts: tuple[Value, ...], name: str) -> Value:
    """What `x(subscripts) = []` leaves."""
    return rearrange(value, lambda array: _delete(array, subscripts, name))


def _delete(array: Array, values: tuple[Value, ...], name: str) -> Array:
    if not values:
        raise OctaveError("invalid empty index list")
    lengths = folded(array.shape, len(values)) if len(values) == 1 else (array.shape + (1,) * len(values))
    subscripts = convert_all(values, lengths, name)
    if len(values) == 1:
        (only,) = subscripts
        if is_colon(values[0]):
            return filled((0, 0), array.dtype)
        if not only.count:
            return array
        _check_deleted("A(I)", only, array.size)
        kept = np.delete(array.ravel(order="F"), only.key)
        if _is_run(values[0], only):
            return kept.reshape((-1, 1) if array.shape[1:] == (1,) and len(array) > 1 else (1, -1))
        return kept.reshape([1 if n == 1 else -1 for n in array.shape] if is_vector(array.shape) else (-1, 1))
    named = [axis for axis, value in enumerate(values) if not is_colon(value)] or [0]
    if len(named) > 1:
        partial = [
            one
            for value, one, length in zip(values, subscripts, lengths)
            if not (0 < one.count == length == one.extent and _is_run(value, one))
        ]
        if not all(one.count for one in partial[:2]):
            return array
        raise OctaveError("a null assignment can only have one non-colon index")
    (axis,) = named
    _check_deleted("A(..,I,..)", subscripts[axis], lengths[axis])
    padded = array.reshape(array.shape + (1,) * (axis + 1 - array.ndim))
    return np.asfortranarray(np.delete(padded, subscripts[axis].key, axis))


def _is_run(value: Value, subscript: Subscript) -> bool:
    """A scalar, a range with step 1, or a leading mask without gaps. Deleting one from a matrix leaves a row."""
    if isinstance(subscript.key, slice):
        return subscript.key.step in (None, 1)
    return subscript.count == (subscript.extent if dtype_of(value) == BOOL else 1)


def _check_deleted(form: str, subscript: Subscript, length: int) -> None:
    if subscript.extent > length:
        message = f"{form} = []: index out of bounds: value {subscript.extent} out of bound {length}"
        raise OctaveError(message, "Octave:index-out-of-bounds")
