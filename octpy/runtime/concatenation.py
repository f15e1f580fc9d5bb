"""Matrix and cell literals, and `cat`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.runtime.broadcasting import operand_name
from octpy.runtime.interpreter import current
from octpy.values import (
    BOOL,
    CHAR,
    DOUBLE,
    Array,
    DoubleQuoted,
    Object,
    OctaveError,
    Shape,
    StructArray,
    Value,
    as_array,
    as_struct_array,
    cast,
    cell_of,
    dimensions_text,
    dtype_of,
    empty,
    float_class,
    is_cell,
    is_char,
    is_struct,
    normal_shape,
    numel,
    shape_of,
    simplify,
    to_value,
)

FLOATS, SCALARS = {float}, {float, bool, complex}
TEXT, DOUBLE_QUOTED = {str, DoubleQuoted}, {DoubleQuoted}
EMPTY = empty()


class Padding:
    """What fills the short rows of a char matrix."""

    string_fill_char = " "


class Mismatch(OctaveError):
    def __init__(self, axis: int, first: Shape, second: Shape) -> None:
        direction = "horizontal" if axis else "vertical"
        super().__init__(f"{direction} dimensions mismatch ({dimensions_text(first)} vs {dimensions_text(second)})")


def row(*values: Value) -> Value:
    """`[a, b, c]`."""
    kinds = set(map(type, values))
    if kinds == FLOATS:
        return np.array(values, ndmin=2) if len(values) > 1 else values[0]
    if not kinds.isdisjoint(TEXT):
        texts = [_character(value) for value in values] if float in kinds else values
        if kinds <= TEXT or set(map(type, texts)) <= TEXT:
            return DoubleQuoted("".join(texts)) if kinds == DOUBLE_QUOTED else "".join(texts)
    return concatenate(values, 1)


def _character(value: Value) -> Value:
    """The character for a plain code; anything else stays as it is."""
    return chr(int(value)) if type(value) is float and 0 <= value < 256 else value


def matrix(*rows: Sequence[Value]) -> Value:
    """`[a, b; c, d]`. Rows of text are padded with blanks."""
    is_pair = len(rows) == 2 and len(rows[0]) == 1 == len(rows[1])
    if is_pair and (joined := _join_doubles((rows[0][0], rows[1][0]), 0)) is not None:
        return joined
    values = [value for one in rows for value in one]
    if len(lengths := set(map(len, rows))) == 1 and values and set(map(type, values)) <= SCALARS:
        return simplify(np.array(rows, order="F"))
    if lengths == {1} and not any(map(is_char, values)):
        return concatenate(values, 0)
    if any(map(is_cell, values)):
        return concatenate([concatenate([*one, cell_of([], (0, 0))], 1) for one in rows], 0)
    if (dtype := _common_class(values)) is not None and dtype.kind in "iuS":
        rows = tuple([v if is_char(v) else _converted(as_array(v), dtype) for v in one] for one in rows)
    blocks = [row(*one) for one in rows]
    if all(is_char(value) or shape_of(value) == (0, 0) for value in values):
        width = max(shape_of(block)[1] * (shape_of(block)[0] > 0) for block in blocks)
        blocks = [block for block in blocks if shape_of(block)[0]] or blocks
        blocks = [_padded(block, width) for block in blocks]
    return concatenate(blocks, 0)


def _padded(text: Value, width: int) -> Value:
    array = as_array(text)
    if array.ndim > 2 or not array.size or array.shape[1] == width:
        return text
    fill = current().state(Padding).string_fill_char.encode("latin-1")
    return np.hstack((array, np.full((len(array), width - array.shape[1]), fill, CHAR)))


def cell_literal(*rows: Sequence[Value]) -> Array:
    """`{a, b; c, d}`."""
    rows = tuple(one for one in rows if one)
    if any(len(one) != len(rows[0]) for one in rows):
        raise OctaveError("number of columns must match")
    if len(rows) == 1:
        return cell_of(rows[0])
    return cell_of((value for column in zip(*rows) for value in column), (len(rows), len(rows[0]) if rows else 0))


def concatenate(values: Sequence[Value], axis: int, strict: bool = False) -> Value:
    """Join along an axis. `[]` is always passed over; 1x0 and 0x1 too where they do not fit, unless `strict`."""
    if len(values) < 2:
        if values and dtype_of(values[0]) is not None:
            return values[0] if isinstance(values[0], str) else simplify(np.array(as_array(values[0]), order="F"))
        return values[0] if values else empty()
    kinds = set(map(type, values))
    if kinds <= SCALARS and axis < 2:
        return simplify(np.array(values).reshape((1, -1) if axis else (-1, 1)))
    if (joined := _join_doubles(values, axis)) is not None:
        return joined
    if any(map(is_cell, values)):
        cells = [value if is_cell(value) else cell_of([value]) for value in values if is_cell(value) or numel(value)]
        return simplify(_join([cell for cell in cells if cell.size] or cells, axis, strict))
    dtype = _common_class(values)
    if dtype is None:
        return _join_others(values, axis, strict)
    result = simplify(_join([_converted(as_array(value), dtype) for value in values], axis, strict))
    return DoubleQuoted(result) if type(result) is str and kinds == DOUBLE_QUOTED else result


def _join_doubles(values: Sequence[Value], axis: int) -> Value:
    """The usual case of scalars, matrices and `[]` that fit together; None for any other."""
    arrays = []
    for value in values:
        if type(value) is float:
            arrays.append(np.array(value, ndmin=2))
        elif type(value) is not ndarray or value.dtype is not DOUBLE:
            return None
        elif value is not EMPTY or axis > 1:
            arrays.append(value.T)
    try:
        return simplify(np.concatenate(arrays, -1 - axis).T)
    except ValueError:
        return None


def _converted(array: Array, dtype: np.dtype[Any]) -> Array:
    """Beside text, a number stands for the last byte of its whole part."""
    if array.dtype.kind == "c" and dtype.kind in "iuS":
        raise OctaveError(f"cannot concatenate complex numbers with {'text' if dtype.kind == 'S' else dtype.name}")
    if dtype.kind == "S" and array.dtype.kind in "fiu":
        array = np.nan_to_num(np.trunc(array) % 256) if array.dtype.kind == "f" else array.astype(np.uint8)
    return cast(array, dtype)


def _common_class(values: Sequence[Value]) -> np.dtype[Any] | None:
    """Char wins, then the first integer class, then single; None if some value is no array."""
    dtypes = [dtype for value in values if (dtype := dtype_of(value)) is not None]
    if len(dtypes) < len(values):
        return None
    kinds = {dtype.kind for dtype in dtypes}
    if "S" in kinds or kinds == {"b"}:
        return CHAR if "S" in kinds else BOOL
    integer = next((dtype for dtype in dtypes if dtype.kind in "iu"), None)
    if integer is not None:
        return integer
    return float_class(*dtypes)


def _join_others(values: Sequence[Value], axis: int, strict: bool) -> Value:
    present = [value for value in values if dtype_of(value) is None or numel(value)]
    if not all(map(is_struct, present)):
        present = [value for value in present if not is_struct(value) or numel(value)]
    if len(present) == 1:
        return present[0]
    if all(dtype_of(value) is not None for value in present):
        return concatenate(present, axis, strict)
    if all(isinstance(value, Object) for value in present):
        return present[0].concatenate(present[1:], axis)
    for left, right in zip(present, present[1:]):
        if not (is_struct(left) and is_struct(right)):
            first, second = (operand_name(value).replace("scalar struct", "struct") for value in (left, right))
            raise OctaveError(f"concatenation operator not implemented for '{first}' by '{second}' operations")
    parts = [as_struct_array(value) for value in present]
    parts = [part for part in parts if part.fields or part.elements.size] or parts
    fields = parts[0].fields
    arrays = []
    for part in parts:
        if set(part.fields) != set(fields):
            raise OctaveError("cat: field names mismatch in concatenating structs")
        reordered = ({name: one[name] for name in fields} for one in part.elements.ravel(order="F"))
        arrays.append(part.elements if part.fields == fields else cell_of(reordered, part.shape))
    return to_value(StructArray(fields, _join(arrays, axis, strict)))


def _join(arrays: list[Array], axis: int, strict: bool) -> Array:
    try:
        return np.concatenate([array.T for array in arrays], -1 - axis).T  # column-major
    except ValueError:
        pass
    ndim = max(axis + 1, *(array.ndim for array in arrays))
    shape: Shape = (0, 0)
    kept: list[Array] = []
    for array in arrays:
        own = array.shape + (1,) * (ndim - array.ndim)
        if array.shape == (0, 0) and (axis < 2 or (kept and shape[:2] != (0, 0))):
            continue
        if kept and own[:axis] + own[axis + 1 :] == shape[:axis] + shape[axis + 1 :]:
            shape = (*shape[:axis], shape[axis] + own[axis], *shape[axis + 1 :])
            kept.append(array.reshape(own))
        elif not kept or shape[:2] == (0, 0):
            shape, kept = own, [array.reshape(own)]
        else:
            so_far = normal_shape(shape)
            if strict or max(axis + 1, len(so_far), array.ndim) > 2 or 1 not in (sum(so_far), sum(array.shape)):
                raise Mismatch(axis, so_far, array.shape)
            if sum(so_far) == 1:
                shape, kept = ((0, 0), []) if sum(array.shape) == 1 else (own, [array.reshape(own)])
    dtype = np.result_type(*arrays)
    return np.concatenate([array.T for array in kept], -1 - axis, dtype=dtype).T if kept else np.empty((0, 0), dtype)
