"""Making structs, asking about their fields, and converting them to and from cells."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy import ndarray

from octpy.library.arguments import InvalidCall, WrongArgument, to_float, to_strings, with_axis
from octpy.library.collections.objects import ClassObject
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.values import (
    CELL,
    Cell,
    OctaveError,
    Shape,
    StructArray,
    Value,
    as_numeric,
    cell_of,
    class_name,
    is_cell,
    is_cellstr,
    is_char,
    is_numeric,
    is_struct,
    items_of,
    normal_shape,
    numel,
    rows_of,
    shape_of,
    to_value,
)


def _field_names(s: Value) -> tuple[str, ...]:
    return tuple(s) if type(s) is dict else s.fields


def _listed_names(names: Value) -> list[str]:
    """One name, a cell of names, or the rows of a char matrix without their padding."""
    if isinstance(names, str):
        return [str(names)]
    if is_cell(names):
        return list(map(str, to_strings(names)))
    return [row.rstrip(" ") for row in rows_of(names)]


def _with_fields(s: Value, names: Sequence[str]) -> Value:
    """The same structs with only these fields, in this order."""
    if type(s) is dict:
        return {name: s[name] for name in names}
    return StructArray.of_columns({name: cell_of(s.values_of(name), s.shape) for name in names}, s.shape)


@builtin
def struct(*arguments: Value) -> Value:
    """struct('field', value, ...): a struct with these fields. Cell values of the same size make a struct array.

    To store a cell in a field, wrap it in another: struct('names', {{'a', 'b'}}).

    >> s = struct('x', {10, 20}, 'unit', 'cm'); disp(s(2).x)
    20
    """
    if len(arguments) == 1:
        return _converted(arguments[0])
    if len(arguments) % 2:
        raise _unpaired()
    fields = {}
    for k in range(0, len(arguments), 2):
        name, value = arguments[k], arguments[k + 1]
        if type(value) is ndarray and value.dtype is CELL:
            return _from_cells(arguments)
        fields[name if type(name) is str else _field_name(name)] = value
    return fields


def _unpaired() -> Exception:
    return WrongArgument('additional arguments must occur as "field", VALUE pairs')


def _field_name(name: Value) -> str:
    if isinstance(name, str):
        return str(name)
    if not is_char(name) or name.shape[0] > 1:
        raise _unpaired()
    return ""


def _converted(value: Value) -> Value:
    if is_struct(value):
        return value
    if isinstance(value, ClassObject):
        return {name: value.member(name) for name in value.property_names}
    if class_name(value) == "double" and not numel(value):
        return StructArray((), cell_of((), shape_of(value)))
    raise _unpaired()


def _common_shape(arguments: Sequence[Value]) -> Shape:
    """The shape of those cells among the arguments that are not scalars."""
    cells = [(k, value.shape) for k, value in enumerate(arguments, 1) if is_cell(value) and value.shape != (1, 1)]
    first, shape = cells[0] if cells else (0, (1, 1))
    for position, other in cells:
        if other != shape:
            raise WrongArgument(f"dimensions of parameter {first} do not match those of parameter {position}")
    return shape


def _from_cells(arguments: Sequence[Value]) -> StructArray:
    shape = _common_shape(arguments)
    columns = {}
    for name, value in zip(arguments[::2], arguments[1::2]):
        cell = value if is_cell(value) else cell_of([value])
        columns[_field_name(name)] = cell if cell.shape == shape else np.full(shape, cell.ravel(), order="F")
    return StructArray.of_columns(columns, shape)


@builtin
def isstruct(x: Value) -> bool:
    """isstruct(x): whether x is a struct or a struct array.

    >> disp(isstruct(struct('a', 1)))
    1
    """
    return isinstance(x, (dict, StructArray))


@builtin
def fieldnames(s: Value) -> Cell:
    """fieldnames(s): the names of a struct's fields or an object's properties, as a column cell.

    >> names = fieldnames(struct('a', 1, 'b', 2)); disp(names{2})
    b
    """
    if is_struct(s):
        return cell_of(_field_names(s), (-1, 1))
    if isinstance(s, ClassObject):
        return cell_of(s.property_names, (-1, 1))
    raise WrongArgument("Invalid input argument")


@builtin
def numfields(s: Value) -> int:
    """numfields(s): how many fields a struct has.

    >> disp(numfields(struct('a', 1, 'b', 2)))
    2
    """
    if not is_struct(s):
        raise WrongArgument("argument must be a struct")
    return len(_field_names(s))


@builtin
def isfield(s: Value, name: Value) -> Value:
    """isfield(s, name): whether s is a struct with this field. A cell of names gives an answer for each.

    >> disp(isfield(struct('a', 1), {'a', 'b'}))
      1  0
    """
    if type(s) is dict:
        fields = s
    elif type(s) is StructArray:
        fields = dict.fromkeys(s.fields)
    else:
        return False
    if isinstance(name, str):
        return name in fields
    if not is_cell(name):
        return False
    found = [isinstance(item, str) and item in fields for item in items_of(name)]
    return np.array(found, bool).reshape(name.shape, order="F")


@builtin
def rmfield(s: Value, names: Value) -> Value:
    """rmfield(s, name): s without a field, or without each of a cell of fields.

    >> disp(isfield(rmfield(struct('a', 1, 'b', 2), 'a'), 'a'))
    0
    """
    if not is_struct(s):
        raise WrongArgument("first argument must be a struct")
    kept = s.copy() if type(s) is dict else dict.fromkeys(s.fields)
    if not (is_char(names) or is_cellstr(names)):
        raise WrongArgument("second argument must be a cellstr or character string")
    for name in _listed_names(names):
        if name not in kept:
            raise WrongArgument(f"structure does not contain field {name}")
        del kept[name]
    return kept if type(s) is dict else _with_fields(s, list(kept))


def _path(steps: Sequence[Value]) -> Value:
    """What `substruct` would give for these field names and cells of subscripts."""
    if not all(is_char(step) or is_cell(step) for step in steps):
        raise WrongArgument("invalid index")
    kinds = cell_of("." if is_char(step) else "()" for step in steps)
    return to_value(StructArray.of_columns({"type": kinds, "subs": cell_of(steps)}, kinds.shape))


@builtin(verbatim=True)
def getfield(s: Value, step: Value, *steps: Value) -> Value:
    """getfield(s, 'field', {i, j}, ...): s.field(i, j)..., where each name is a field and each cell holds subscripts.

    >> disp(getfield(struct('v', [10 20]), 'v', {2}))
    20
    """
    if not steps and type(s) is dict and isinstance(step, str) and step in s:
        return s[step]
    return call("subsref", s, _path((step, *steps)))


@builtin
def setfield(s: Value, step: Value, *rest: Value) -> Value:
    """setfield(s, 'field', {i, j}, ..., value): a copy of s in which s.field(i, j)... is the value.

    >> s = setfield(struct(), 'size', 'width', 3); disp(s.size.width)
    3
    """
    if not rest:
        raise InvalidCall
    if len(rest) == 1 and type(s) is dict and isinstance(step, str):
        return {**s, str(step): rest[0]}
    return call("subsasgn", s, _path((step, *rest[:-1])), rest[-1])


@builtin
def substruct(kind: Value, subscripts: Value, *more: Value) -> StructArray:
    """substruct(type, subs, ...): the description of an indexing expression that subsref and subsasgn take.

    Each type is '()' or '{}' with a cell of subscripts, or '.' with a field name.

    >> disp(subsref({5, 6}, substruct('{}', {2})))
    6
    """
    if len(more) % 2:
        raise InvalidCall
    steps = [(kind, subscripts), *zip(more[::2], more[1::2])]
    for kind, subscripts in steps:
        if not isinstance(kind, str) or kind not in ("()", "{}", "."):
            raise WrongArgument('TYPE must be one of "()", "{}", or ""')  # Octave's wording
        if kind == "." and not is_char(subscripts):
            raise WrongArgument("for TYPE == ., SUBS must be a character string")
        if kind != "." and not is_cell(subscripts):
            raise WrongArgument("for TYPE == () or {}, SUBS must be a cell array")
    kinds, all_subscripts = map(cell_of, zip(*steps))
    return StructArray.of_columns({"type": kinds, "subs": all_subscripts}, kinds.shape)


@builtin
def orderfields(s: Value, order: Value = None) -> tuple[Value, Value]:
    """[t, p] = orderfields(s, order): s with its fields sorted, or in the order of a struct, names or a permutation.

    >> disp(strjoin(fieldnames(orderfields(struct('b', 1, 'a', 2)))'))
    a b
    """
    if not is_struct(s):
        raise WrongArgument("S1 must be a struct")
    fields = _field_names(s)
    names: Sequence[str]
    if order is None:
        names = sorted(fields)
    elif is_struct(order):
        if sorted(names := _field_names(order)) != sorted(fields):
            raise WrongArgument("structures S1 and S2 do not have the same fields")
    elif is_cellstr(order):
        if sorted(names := to_strings(order)) != sorted(fields):
            raise WrongArgument("CELLSTR list does not match structure fields")
    elif is_numeric(order):
        positions = as_numeric(order).real.ravel(order="F").tolist()
        if sorted(positions) != list(range(1, len(fields) + 1)):
            raise WrongArgument("invalid permutation vector P")
        names = [fields[int(k) - 1] for k in positions]
    else:
        raise WrongArgument("second argument must be structure, cellstr, or permutation vector")
    position_of = {name: k for k, name in enumerate(fields, 1)}
    return _with_fields(s, names), np.array([position_of[name] for name in names], float).reshape(-1, 1)


@builtin
def struct2cell(s: Value) -> Cell:
    """struct2cell(s): the values of a struct as a column cell; a struct array adds its own dimensions after the first.

    >> c = struct2cell(struct('a', 1, 'b', 'two')); disp(c{2})
    two
    """
    if not is_struct(s):
        raise OctaveError("struct2cell: argument S must be a structure")
    if type(s) is dict:
        return cell_of(s.values(), (-1, 1))
    values = chain.from_iterable(zip(*map(s.values_of, s.fields)))
    return cell_of(values, normal_shape((len(s.fields), *s.shape)))


@builtin
def cell2struct(cell: Value, fields: Value, dim: Value = 1.0) -> StructArray:
    """cell2struct(c, fields, dim): structs whose fields take their values from along dimension dim (1 by default).

    >> s = cell2struct({'Ada'; 36}, {'name', 'age'}); disp(s.age)
    36
    """
    if not is_cell(cell):
        raise WrongArgument("argument CELL must be of type cell")
    if not (is_char(fields) or is_cellstr(fields)):
        raise WrongArgument("FIELDS must be a cell array of strings or a scalar string")
    if not is_numeric(dim) or numel(dim) != 1 or as_numeric(dim).dtype.kind == "c":
        raise WrongArgument("DIM must be a real scalar")
    if not 1 <= to_float(dim) < np.inf:
        raise WrongArgument("DIM must be a valid dimension")
    names = _listed_names(fields)
    axis = min(int(to_float(dim)) - 1, cell.ndim)
    by_field = np.moveaxis(with_axis(cell, axis), axis, -1)
    if by_field.shape[-1] != len(names):
        raise WrongArgument("number of FIELDS does not match dimension")
    shape = normal_shape((*by_field.shape[:-1], 1))
    return StructArray.of_columns({name: by_field[..., k].reshape(shape) for k, name in enumerate(names)}, shape)
