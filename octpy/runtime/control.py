"""What statements need at run time: echoing, `switch`, `catch` and declarations."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence

from octpy.runtime.assignment import Steps, as_written, assign, follow, update
from octpy.runtime.faults import as_octave_error
from octpy.runtime.frames import Variables
from octpy.runtime.functions import UserFunction
from octpy.runtime.indexing import as_list, only
from octpy.runtime.interpreter import current
from octpy.runtime.operators import equal, truth
from octpy.runtime.warnings import warn
from octpy.values import (
    Exit,
    OctaveError,
    Result,
    Struct,
    StructArray,
    Value,
    cell_of,
    from_unicode,
    is_cell,
    items_of,
    numel,
    shape_of,
    to_value,
    type_name,
)


def show(name: str, value: Value) -> None:
    from octpy.display.settings import Format
    from octpy.display.show import named_text

    interpreter = current()
    interpreter.console.out.write(named_text(name, value, interpreter.state(Format)))


def answer(variables: Variables, result: Result, echo: bool) -> None:
    """What an expression gives as a statement goes to `ans`."""
    if result is not None:
        for value in as_list(result):
            variables["ans"] = value
            if echo:
                show("ans", value)


def stored(variables: Variables, name: str, value: Value, steps: Steps) -> Value:
    """An assignment inside an expression."""
    assign(variables, name, value, steps)
    return as_written(value)


def updated(variables: Variables, name: str, value: Value, steps: Steps, operate: Callable[..., Value]) -> Value:
    update(variables, name, value, steps, operate)
    return only(follow(variables[name], steps, name))


def incremented(variables: Variables, name: str, steps: Steps, operate: Callable[..., Value], prefix: bool) -> Value:
    if name not in variables:
        raise OctaveError("in x++ or ++x, x must be defined first")
    before = only(follow(variables[name], steps, name))
    after = updated(variables, name, 1.0, steps, operate)
    return after if prefix else before


def first_of(values: Sequence[Value]) -> Value:
    if not values:
        raise OctaveError("invalid number of elements on RHS of assignment")
    return values[0]


def operand(values: Sequence[Value], symbol: str, other: Callable[[], Value] | None, is_left: bool) -> Value:
    """A comma-separated list next to an operator."""
    if len(values) > 1 and other:
        names = ("cs-list", type_name(other()))[:: 1 if is_left else -1]
        raise OctaveError(f"binary operator '{symbol}' not implemented for '{names[0]}' by '{names[1]}' operations")
    return only(values)


def fail(message: str, identifier: str = "") -> Value:
    raise OctaveError(message, identifier)


def matches(subject: Value, label: Value) -> bool:
    """Whether a `case` is taken."""
    if type(subject) is float is type(label) or (isinstance(subject, str) and isinstance(label, str)):
        return subject == label
    if is_cell(label):
        return any(matches(subject, one) for one in items_of(label))
    return shape_of(subject) == shape_of(label) and (not numel(label) or truth(equal(subject, label)))


def error_value(error: OctaveError) -> Struct:
    """What `catch` puts in its variable."""
    fields = ("file", "name", "line", "column")
    entries = [
        dict(zip(fields, (from_unicode(entry.file), entry.name, float(entry.line), float(entry.column))))
        for entry in error.stack
        if entry.name
    ]
    stack = to_value(StructArray(fields, cell_of(entries, (len(entries), 1))))
    return {"message": error.message, "identifier": error.identifier, "stack": stack}


def catch(variables: Variables, fault: Exception, name: str | None) -> None:
    interpreter = current()
    interpreter.last_error = as_octave_error(fault)
    interpreter.failed_frame = None
    if name:
        variables[name] = error_value(interpreter.last_error)


def exiting() -> bool:
    """`exit` runs no cleanup blocks. For any other error, the cleanup can read `lasterr`."""
    fault = sys.exception()
    if isinstance(fault, OctaveError):
        current().last_error = fault
    return isinstance(fault, Exit)


def declare(kind: str, name: str) -> bool:
    """Declare a global or persistent variable, and say whether it still needs its first value."""
    interpreter = current()
    frame = interpreter.frame
    declared = (frame.shared or {}).get(name)
    if kind == "global":
        store = interpreter.globals
        if declared is not None and declared is not store:
            raise OctaveError(f"can't make persistent variable '{name}' global")
        if declared is None and name in frame.variables:
            warn(f"'{name}' is defined in the current scope.\n", "Octave:global-local-conflict")
    elif not isinstance(frame.function, UserFunction):
        raise OctaveError("invalid use of 'persistent' outside a function")
    elif name in frame.function.parameters:
        raise OctaveError(f"can't make function parameter {name} persistent")
    elif declared is interpreter.globals:
        raise OctaveError(f"can't make variable '{name}' both global and persistent")
    else:
        store = frame.function.persistent
    frame.share(name, store)
    return name not in frame.variables


def define(function: UserFunction) -> None:
    """A definition in a script or at the prompt."""
    function.interpreter.defined[function.name] = function
    function.interpreter.forget_functions()
