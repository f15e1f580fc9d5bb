"""Assignment through a chain of indexes, such as `s(2).list{3}(end + 1) = value`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from typing import Any

from octpy.runtime.faults import missing_output
from octpy.runtime.frames import Variables
from octpy.runtime.indexing import FURTHER_INDEXED, as_list, brace, cannot_index, field, index_any, only
from octpy.runtime.ownership import writable
from octpy.runtime.storing import add_field, store, without, writable_structs
from octpy.runtime.subscripts import convert_all, folded
from octpy.values import (
    CELL,
    FunctionHandle,
    Object,
    OctaveError,
    Permutation,
    Range,
    Result,
    Shape,
    StructArray,
    Value,
    cell_of,
    dtype_of,
    empty,
    filled,
    is_cell,
    is_char,
    is_struct,
    numel,
    shape_of,
    type_name,
)

# "(" or "{" with a tuple of subscripts, or "." with a name.
Step = tuple[str, Any]
Steps = tuple[Step, ...]
# What compiled code passes for the literals `[]` and `''`, which delete from an array but are values to a map.
NOTHING, NO_TEXT = None, object()
HANDLES_TAKE_NO_INDEX = "can't perform indexed assignment for function handle type"
NOT_ONE_TARGET = (
    "invalid dot name structure assignment because the structure array is empty.  "
    "Specify a subscript on the structure array to resolve."
)


def assign(variables: Variables, name: str, value: Value, steps: Steps) -> None:
    if not steps:
        variables[name] = value
    elif name in variables:
        _descend(variables, name, steps, value, name)
    else:
        variables[name] = _built(steps, value, name)


def as_written(value: Value) -> Value:
    return empty() if value is NOTHING else "" if value is NO_TEXT else value


def assigned(target: Value, subscripts: Sequence[Value], value: Value) -> Value:
    """A copy of `target` with `target(subscripts) = value`."""
    return changed(target, (("(", tuple(subscripts)),), value)


def changed(target: Value, steps: Steps, value: Value, name: str = "") -> Value:
    box = [target]
    _descend(box, 0, steps, value, name)
    return box[0]


def _built(steps: Steps, value: Value, name: str) -> Value:
    """What the assignment makes where there was nothing: an array of the value's own class."""
    if not steps:
        return value
    is_element = len(steps) == 1 and steps[0][0] == "(" and value is not NOTHING and value is not NO_TEXT
    if is_element and isinstance(value, FunctionHandle):
        raise OctaveError(HANDLES_TAKE_NO_INDEX)
    dtype = dtype_of(value) if is_element else None
    return changed(empty() if dtype is None else filled((0, 0), dtype), steps, value, name)


def _descend_into_part(holder: Any, key: Any, steps: Steps, value: Value, name: str) -> None:
    """Unlike a variable, a field or element of size 0x0 counts as not there yet, so its class is forgotten."""
    if steps and shape_of(holder[key]) == (0, 0):
        holder[key] = _built(steps, value, name)
    else:
        _descend(holder, key, steps, value, name)


def _descend(holder: Any, key: Any, steps: Steps, value: Value, name: str) -> None:
    if not steps:
        holder[key] = value
        return
    (bracket, subscripts), rest = steps[0], steps[1:]
    if isinstance(holder[key], Object):
        _into_object(holder[key], bracket, subscripts, rest, value, name)
    elif isinstance(holder[key], FunctionHandle):
        raise OctaveError(HANDLES_TAKE_NO_INDEX)
    elif bracket == ".":
        _into_field(holder, key, subscripts, rest, value, name)
    elif bracket == "{":
        _into_cell(holder, key, subscripts, rest, value, name)
    elif rest:
        _into_element(holder, key, subscripts, rest, value, name)
    elif value is NOTHING or value is NO_TEXT:
        holder[key] = without(holder[key], subscripts, name)
    else:
        store(holder, key, subscripts, value, name)


def _is_blank(value: Value) -> bool:
    """An empty array may turn into a cell or a struct."""
    return dtype_of(value) is not None and not numel(value)


def _into_field(holder: Any, key: Any, field_name: str, rest: Steps, value: Value, name: str) -> None:
    if type(holder[key]) is dict:
        struct = writable(holder, key)
        if rest and field_name in struct:
            _descend_into_part(struct, field_name, rest, value, name)
        else:
            struct[field_name] = _built(rest, value, name)
    elif _is_blank(holder[key]):
        holder[key] = {field_name: _built(rest, value, name)}
    elif numel(holder[key]) == 1 or (rest and not is_struct(holder[key])):
        raise cannot_index(holder[key], ".")
    else:
        raise OctaveError(FURTHER_INDEXED if rest and rest[-1][0] == "(" else NOT_ONE_TARGET)


def _position(shape: Shape, subscripts: tuple[Value, ...], name: str, problem: str) -> int | None:
    """The place in column order of the one element named, or None if it is outside the array."""
    if len(subscripts) == 1 and type(i := subscripts[0]) is float and i >= 1 and i.is_integer():
        return int(i) - 1 if i <= prod(shape) else None
    lengths = folded(shape, len(subscripts) or 1)
    converted = convert_all(subscripts, lengths, name)
    if not converted or any(one.count != 1 for one in converted):
        raise OctaveError(problem)
    if any(one.extent > length for one, length in zip(converted, lengths)):
        return None
    return sum((one.extent - 1) * prod(lengths[:axis]) for axis, one in enumerate(converted))


def _into_cell(holder: Any, key: Any, subscripts: tuple[Value, ...], rest: Steps, value: Value, name: str) -> None:
    if not is_cell(holder[key]):
        if not _is_blank(holder[key]):
            raise cannot_index(holder[key], "{")
        holder[key] = changed(filled((0, 0), CELL), (("{", subscripts), *rest), value, name)
        return
    position = _position(holder[key].shape, subscripts, name, FURTHER_INDEXED if rest else NOT_ONE_TARGET)
    if position is None:
        store(holder, key, subscripts, cell_of([_built(rest, value, name)]), name)
    else:
        _descend_into_part(writable(holder, key).reshape(-1, order="F"), position, rest, value, name)


def _into_element(holder: Any, key: Any, subscripts: tuple[Value, ...], rest: Steps, value: Value, name: str) -> None:
    """`x(subscripts)` with more to follow: nearly always a field of one struct."""
    bracket, field_name = rest[0]
    if bracket != "." and is_cell(holder[key]):
        part = peek(holder[key], (("(", subscripts),))
        store(holder, key, subscripts, changed(empty() if part is None else part, rest, value, name), name)
        return
    if bracket != "." or not (is_struct(holder[key]) or _is_blank(holder[key])):
        raise _not_further(holder[key], bracket)
    position = _position(shape_of(holder[key]), subscripts, name, FURTHER_INDEXED if rest[1:] else NOT_ONE_TARGET)
    if position is None:
        box = [writable_structs(holder, key)]
        element = changed(dict.fromkeys(box[0].fields, empty()), rest, value, name)
        if field_name not in box[0].fields:
            add_field(writable(box, 0), field_name)
        elif type(holder[key]) is StructArray:  # grow it in place
            box = []
            store(holder, key, subscripts, element, name)
            return
        store(box, 0, subscripts, element, name)
        holder[key] = box[0]
    elif type(holder[key]) is dict:
        _descend(holder, key, rest, value, name)
    else:
        structs = writable(holder, key)
        _into_field(structs.elements.reshape(-1, order="F"), position, field_name, rest[1:], value, name)
        add_field(structs, field_name)


def _not_further(target: Value, bracket: str) -> OctaveError:
    """For `target(...)` followed by an index that its elements cannot take."""
    if is_struct(target):
        return OctaveError("invalid index for structure array assignment")
    if is_cell(target):
        return cannot_index(target, bracket)
    if _is_blank(target):
        return OctaveError("invalid assignment expression")
    side = "rhs" if isinstance(target, (Range, Permutation)) or (numel(target) == 1 and not is_char(target)) else "lhs"
    return OctaveError(f"in indexed assignment of {type_name(target)}, last {side} index must be ()")


def _into_object(target: Object, bracket: str, subscripts: Any, rest: Steps, value: Value, name: str) -> None:
    if bracket == "{":
        raise cannot_index(target, "{")
    if rest:
        part = peek(target, ((bracket, subscripts),))
        value = _built(rest, value, name) if part is None else changed(part, rest, value, name)
    if bracket == ".":
        target.set_member(subscripts, value)
    else:
        target.assign(subscripts, as_written(value))


def follow(value: Value, steps: Steps, name: str = "") -> Sequence[Value]:
    """Read through a chain of indexes; the last may give a comma-separated list."""
    values: Sequence[Value] = (value,)
    for bracket, subscripts in steps:
        value = only(values, FURTHER_INDEXED)
        if bracket == "(":
            values = (index_any(value, subscripts, name),)
        else:
            values = brace(value, subscripts, name) if bracket == "{" else field(value, subscripts)
    return values


def peek(value: Value, steps: Steps) -> Value:
    """What is at the end of the chain now, or None if the assignment has yet to make it."""
    try:
        return None if value is None else only(follow(value, steps))
    except OctaveError:
        return None


def update(variables: Variables, name: str, value: Value, steps: Steps, operate: Callable[..., Value]) -> None:
    """`x(steps) += value` and its kin."""
    if name not in variables:
        raise OctaveError(f"in computed assignment A{'(index)' * bool(steps)} OP= X, A must be defined first")
    assign(variables, name, operate(only(follow(variables[name], steps, name), NOT_ONE_TARGET), value), steps)


def assign_all(
    variables: Variables,
    targets: Sequence[tuple[str, Steps] | None],
    compute: Callable[[int], Result],
    echo: Callable[[str, Value], None] | None,
) -> Value:
    """`[a, ~, c{1:2}] = ...`: a target that is a comma-separated list takes one output for each element."""
    singles = [_expand(variables, *target) if target and target[1] else [target] for target in targets]
    results = as_list(compute(sum(map(len, singles))))
    taken = 0
    for target, group in zip(targets, singles):
        for single in group:
            taken += 1
            if single is None:
                continue
            if taken > len(results) or results[taken - 1] is None:
                raise missing_output(taken)
            assign(variables, single[0], results[taken - 1], single[1])
        if target and not group and results and not taken and target[1][-1][0] == "{":
            # `[c{1:0}] = f()` asks for no output, and keeps one if it comes.
            assign(variables, target[0], results[0], (*target[1][:-1], ("{", (1.0,))))
        if echo and target and target[0] in variables:
            echo(target[0], variables[target[0]])
    return results[0] if results else empty()


def _expand(variables: Variables, name: str, steps: Steps) -> list[Any]:
    """The single targets that a target stands for."""
    tail: Steps
    if steps[-1][0] == "{":
        head, (bracket, subscripts), tail = steps[:-1], steps[-1], ()
    elif steps[-1][0] == "." and len(steps) > 1 and steps[-2][0] == "(":
        head, (bracket, subscripts), tail = steps[:-2], steps[-2], steps[-1:]
    elif steps[-1][0] == "." and type(peek(variables.get(name), steps[:-1])) is StructArray:
        head, (bracket, subscripts), tail = steps[:-1], ("(", (":",)), steps[-1:]
    else:
        return [(name, steps)]
    container = peek(variables.get(name), head)
    if isinstance(container, Object):
        return [(name, steps)]
    lengths = folded((0, 0) if container is None else shape_of(container), len(subscripts))
    places: list[tuple[float, ...]] = [()]
    for one in convert_all(subscripts, lengths, name):
        places = [(*place, position + 1.0) for position in one.positions().tolist() for place in places]
    return [(name, (*head, (bracket, place), *tail)) for place in places]
