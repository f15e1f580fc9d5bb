"""Raising errors, and the record of the last one."""

from __future__ import annotations

import re
from collections.abc import Sequence

from octpy.display.printf import format_values
from octpy.library.arguments import WrongArgument, to_int, to_string
from octpy.library.collections.objects import ClassObject
from octpy.library.registry import builtin
from octpy.runtime.control import error_value
from octpy.runtime.interpreter import current
from octpy.values import (
    OctaveError,
    Result,
    StackEntry,
    Struct,
    Value,
    as_struct_array,
    elements_of,
    is_char,
    is_struct,
    numel,
    rows_of,
    to_unicode,
)

# One word with a colon inside it, as in model:badRate.
IDENTIFIER = re.compile(r"[^\s%:][^\s%]*:[^\s%]*[^\s%:]", re.ASCII)


class MException(ClassObject):
    """MATLAB's error object. It has the fields of the struct that `catch` gives."""

    class_name = "MException"
    method_names = ("getReport", "rethrow", "throw")
    property_names = ("message", "identifier", "stack")

    def __init__(self, fields: Struct) -> None:
        self.fields = fields

    def member(self, name: str) -> Value:
        return self.fields[name] if name in self.fields else super().member(name)

    def display(self) -> str:
        lines = "".join(f"    {name:>10}: {self.fields[name]}\n" for name in ("identifier", "message"))
        return f"  MException object with properties:\n\n{lines}"


def _text(value: Value) -> str:
    if not is_char(value):
        raise WrongArgument("format TEMPLATE must be a string")
    return value if isinstance(value, str) else (rows_of(value) or [""])[0]


def message_and_identifier(who: str, first: Value, rest: Sequence[Value]) -> tuple[str, str]:
    """From the arguments of `error` or `warning`. A message on its own is not a template."""
    text = _text(first)
    if not IDENTIFIER.fullmatch(text):
        return format_values(text, tuple(rest), who) if rest else text, ""
    if not rest:
        return f"call to {who} with message identifier '{text}' requires message", ""
    return format_values(_text(rest[0]), tuple(rest[1:]), who), str(text)


def _described(fields: Struct) -> OctaveError:
    error = OctaveError(to_string(fields.get("message", "")), to_string(fields.get("identifier", "")))
    if is_struct(stack := fields.get("stack", "")):
        if not {"file", "name", "line"} <= set(as_struct_array(stack).fields):
            raise WrongArgument("STACK struct must contain the fields 'file', 'name', and 'line'")
        error.stack = [_stack_entry(place) for place in elements_of(stack)]
    return error


def _stack_entry(place: Struct) -> StackEntry:
    line, column = (to_int(number) if numel(number) else -1 for number in (place["line"], place.get("column", "")))
    return StackEntry(to_unicode(to_string(place["file"])), to_string(place["name"]), line, column)


def _fields(error: Value) -> Struct:
    fields = error.fields if isinstance(error, MException) else error
    if not isinstance(fields, dict):
        raise WrongArgument("ERR must be a struct")
    if not {"message", "identifier"} <= fields.keys():
        raise WrongArgument("ERR struct must contain the fields 'message' and 'identifier'")
    return fields


@builtin
def error(first: Value, *rest: Value) -> None:
    """error(message), error(template, ...), error(id, template, ...): stop with an error that try can catch.

    The template is as for sprintf, and an id looks like 'model:badRate'. error(s) takes them from the fields message
    and identifier of a struct. An empty message is no error.

    >> try, error('model:badRate', 'rate %g is too high', 1.5); catch err, disp(err.message), end
    rate 1.5 is too high
    """
    if isinstance(first, MException):
        raise _described(first.fields)
    if is_struct(first):
        if numel(first) and (described := _described(elements_of(first)[0])).message:
            raise described
    elif numel(first):
        message, identifier = message_and_identifier("error", first, rest)
        if message:
            raise OctaveError(message.removesuffix("\n"), identifier)


@builtin("rethrow", "throw", "throwAsCaller")
def rethrow(err: Value) -> None:
    """rethrow(err), throw(err): raise an error that was caught, or that MException has made.

    >> try, throw(MException('app:io', 'no data')); catch err, disp(err.identifier), end
    app:io
    """
    again, last = _described(_fields(err)), current().last_error
    named = [entry._replace(source="") for entry in last.stack if entry.name]
    if isinstance(err, dict) and "stack" in err and (again.message, again.stack) == (last.message, named):
        again.stack, again.advice, again.rethrown = last.stack, last.advice, True  # which the struct has no room for
    raise again


@builtin("MException")
def new_exception(id: str, template: str, *values: Value) -> MException:
    """err = MException(id, template, ...): an error to throw later, with a message made as by sprintf.

    >> err = MException('app:io', 'cannot read %s', 'x.txt'); disp(err.message)
    cannot read x.txt
    """
    return MException(error_value(OctaveError(format_values(template, values, "MException"), id)))


@builtin("getReport")
def get_report(err: Value, *_options: str) -> str:
    """getReport(err): the line that an error prints when nothing catches it. MATLAB's options change nothing.

    >> disp(getReport(MException('app:io', 'no data')))
    error: no data
    """
    return f"error: {_described(_fields(err)).message}"


def all_strings(values: Sequence[Value]) -> list[str]:
    if not all(map(is_char, values)):
        raise WrongArgument("all arguments must be strings")
    return [_text(value) for value in values]


@builtin
def lasterr(message: Value = None, identifier: Value = "", *, nargout: int) -> Result:
    """[message, id] = lasterr: the last error that was raised. lasterr(message, id) sets it.

    >> try, error('too big'); end; disp(lasterr)
    too big
    """
    interpreter = current()
    last = interpreter.last_error
    if message is not None:
        text, name = all_strings((message, identifier))
        interpreter.last_error = OctaveError(text, name)
    return (last.message, last.identifier) if nargout or message is None else None


@builtin
def lasterror(err: Value = None, *, nargout: int) -> Struct | None:
    """err = lasterror: the last error, as a struct. lasterror(err) sets it, and lasterror('reset') forgets it.

    >> try, error('app:size', 'too big'); end; err = lasterror; disp(err.identifier)
    app:size
    """
    interpreter = current()
    last = error_value(interpreter.last_error)
    if isinstance(err, str) and err != "reset":
        raise WrongArgument("unrecognized string argument")
    if isinstance(err, (str, dict)):
        interpreter.last_error = _described(err if isinstance(err, dict) else {})
    elif err is not None:
        raise WrongArgument("argument must be a structure or a string")
    return last if nargout or err is None else None
