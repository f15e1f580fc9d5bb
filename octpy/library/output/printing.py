"""`disp`, the `printf` family and their neighbours."""

from __future__ import annotations

import numpy as np

from octpy.display.columns import in_columns
from octpy.display.printf import format_values
from octpy.display.settings import Format
from octpy.display.show import named_text, plain_text
from octpy.library.arguments import InvalidCall, Strings, WrongArgument
from octpy.library.registry import builtin
from octpy.library.text.operands import EMPTY_ROW, first_row
from octpy.runtime.console import Writer
from octpy.runtime.interpreter import current
from octpy.values import DoubleQuoted, Value, is_cell, is_char, items_of


def _writer(fid: Value, who: str) -> Writer:
    if type(fid) is float and fid == 1:
        return current().console.out  # without importing the files folder
    from octpy.library.files.handles import writer_for

    return writer_for(fid, who)


def _variable_passed() -> str:
    """The name of the variable that is the running call's first argument, if it is one."""
    interpreter = current()
    return next((text for text in interpreter.call_arguments(0)[:1] if text in interpreter.frame.variables), "")


def _template(value: Value) -> str:
    if not is_char(value):
        raise WrongArgument("format TEMPLATE must be a string")
    return first_row(value)


@builtin
def disp(x: Value, *, nargout: int) -> str | None:
    """disp(x), text = disp(x): show a value without its name, or return what would be shown.

    >> disp([1 2 3])
       1   2   3
    """
    interpreter = current()
    text = plain_text(x, interpreter.state(Format))
    if nargout:
        return text
    interpreter.console.out.write(text)
    return None


@builtin
def fdisp(fid: Value, x: Value) -> None:
    """fdisp(fid, x): write a value to an open file as disp shows it.

    >> fdisp(stdout, pi)
    3.1416
    """
    _writer(fid, "fdisp").write(plain_text(x, current().state(Format)))


@builtin
def display(x: Value, name: str = "") -> None:
    """display(x), display(x, name): show a value with its name, as leaving off the semicolon does.

    >> count = 5; display(count)
    count = 5
    """
    settings = current().state(Format)
    name = name or _variable_passed()
    current().console.out.write(named_text(name, x, settings) if name else plain_text(x, settings))


@builtin
def celldisp(c: Value, name: str = "") -> None:
    """celldisp(c), celldisp(c, name): show each element of a cell, and of the cells inside it.

    >> celldisp({7}, 'c')
    c{1} =
    7
    """
    if not is_cell(c):
        raise WrongArgument("C must be a cell array")
    settings, name = current().state(Format), name or _variable_passed()
    is_vector = sum(length != 1 for length in c.shape) <= 1
    for k, item in enumerate(items_of(c)):
        position = (k,) if is_vector else np.unravel_index(k, c.shape, order="F")
        label = f"{name}{{{','.join(str(index + 1) for index in position)}}}"
        if is_cell(item):
            celldisp(item, label)
        else:
            current().console.out.write(f"{label} = \n\n{plain_text(item, settings)}\n")


@builtin(verbatim=True)
def sprintf(template: Value, *values: Value, nargout: int) -> Value:
    """text = sprintf(template, ...): the values as text, repeating the template until they run out.

    %d is a whole number, %f, %e and %g are decimals, %s is a string, %c a character, %x hexadecimal and %% a
    percent sign. A width and a precision may follow the %, as in %8.3f.

    >> disp(sprintf('%d of %.1f; ', 1, 2, 3, 4))
    1 of 2.0; 3 of 4.0;
    """
    text = format_values(template if type(template) is str else _template(template), values)
    if type(template) is DoubleQuoted:
        text = DoubleQuoted(text)
    return (text or EMPTY_ROW, "") if nargout > 1 else text or EMPTY_ROW


@builtin
def printf(template: Value, *values: Value, nargout: int) -> int | None:
    """printf(template, ...): print the text that sprintf would give.

    >> printf('%s is %d\\n', 'x', 42)
    x is 42
    """
    text = format_values(_template(template), values, "printf")
    current().console.out.write(text)
    return len(text) if nargout else None


@builtin
def fprintf(first: Value, *rest: Value, nargout: int) -> int | None:
    """fprintf(template, ...), bytes = fprintf(fid, template, ...): print like printf, to the screen or a file.

    >> fprintf('%5.2f\\n', pi)
     3.14
    """
    if is_char(first):
        writer, template = current().console.out, first
    elif rest:
        writer, template, rest = _writer(first, "fprintf"), rest[0], rest[1:]
    else:
        raise InvalidCall
    text = format_values(_template(template), rest, "fprintf")
    writer.write(text)
    return len(text) if nargout else None


def _put(writer: Writer, text: Value) -> float:
    if not is_char(text):
        return -1.0
    writer.write(first_row(text))
    return 0.0


@builtin
def puts(text: Value) -> float:
    """status = puts(text): print a string as it is. The status is 0, or -1 if it is not a string.

    >> puts("100%\\n");
    100%
    """
    return _put(current().console.out, text)


@builtin
def fputs(fid: Value, text: Value) -> float:
    """status = fputs(fid, text): write a string to an open file. The status is 0, or -1 if it is not a string.

    >> fputs(stdout, "done\\n");
    done
    """
    return _put(_writer(fid, "fputs"), text)


@builtin
def list_in_columns(names: Strings, width: int | None = None, prefix: str = "") -> str:
    """list_in_columns(names, width, prefix): the names in columns that fit the width, each line after the prefix.

    >> puts(list_in_columns({'one', 'two', 'three'}, 14));
    one    three
    two
    """
    return in_columns(names, width or current().state(Format).width, prefix)
