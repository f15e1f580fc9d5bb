"""The debugger's commands."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, to_integers
from octpy.library.interactive.debugger import (
    Breakpoint,
    Debugger,
    Quit,
    Resume,
    Step,
    Stop,
    named_calls,
    place_of,
    statement_lines,
)
from octpy.library.language.settings import setting, to_switch
from octpy.library.registry import builtin, define
from octpy.runtime.functions import Script, UserFunction
from octpy.runtime.interpreter import current
from octpy.runtime.units import Unit
from octpy.values import Result, StackEntry, StructArray, Value, cell_of, from_unicode, to_value


def _debugger() -> Debugger:
    return current().state(Debugger)


def _write(text: str) -> None:
    current().console.out.write(text)


def _stop() -> Stop:
    if not _debugger().stops:
        raise WrongArgument("can only be called in debug mode")
    return _debugger().stops[-1]


def _calls() -> tuple[list[StackEntry], int]:
    """The calls of the stopped program or else the running one, and which of them is being looked at."""
    stops, running = _debugger().stops, named_calls(current().call_stack())
    if stops and (current().frame is stops[-1].frames[stops[-1].level]):
        return stops[-1].stack, stops[-1].level
    return running, 0


def _count(word: Value) -> int:
    text = f"{word:g}" if isinstance(word, float) else word
    if not (isinstance(text, str) and text.isdecimal()):
        raise WrongArgument("N must be a non-negative integer")
    return int(text)


def _table(fields: tuple[str, ...], rows: Iterable[tuple[Value, ...]]) -> StructArray:
    elements = [dict(zip(fields, map(to_value, row))) for row in rows]
    return StructArray(fields, cell_of(elements, (len(elements), 1)))


@builtin
def keyboard(prompt: str = "debug> ") -> None:
    """keyboard(prompt): stop here, and give a prompt where you can look at and change the variables.

    dbcont goes on, dbstep runs one line, and dbquit gives up. The end of input also goes on.

    >> keyboard
    debug>
    """
    _debugger().stop_here(prompt)


@builtin
def dbcont() -> None:
    """dbcont: let the stopped program go on.

    >> dbcont
    error: dbcont: can only be called in debug mode
    """
    _stop()
    raise Resume


@builtin
def dbquit(which: str = "all") -> None:
    """dbquit: leave the debugger and abandon the stopped program.

    >> dbquit
    error: dbquit: can only be called in debug mode
    """
    _stop()
    if which != "all":
        raise WrongArgument(f"unrecognized argument '{which}'")
    raise Quit


@builtin("dbstep", "dbnext")
def dbstep(how: Value = 1.0) -> None:
    """dbstep n: run n lines, or one, of the stopped program.

    `dbstep in` follows a call into its function, and `dbstep out` runs until the function returns.

    >> dbstep
    error: dbstep: can only be called in debug mode
    """
    _stop()
    if isinstance(how, str) and how in ("in", "out"):
        raise Resume(Step(1) if how == "in" else _debugger().step_over(1, levels_up=1))
    raise Resume(_debugger().step_over(_count(how)))


@builtin
def isdebugmode() -> bool:
    """isdebugmode(): whether a program is stopped in the debugger.

    >> isdebugmode()
    ans = 0
    """
    return bool(_debugger().stops)


define(
    "debug_on_error",
    setting("debug_on_error", to_switch, Debugger),
    """old = debug_on_error(true): after an error that nothing catches, give a prompt inside the function that failed.

    >> debug_on_error(true); debug_on_error()
    ans = 1
    """,
)


@builtin
def dbstack(*options: Value, nargout: int) -> Result:
    """dbstack n: list the calls that led here, without the innermost n.

    [calls, index] = dbstack() returns a struct array with the fields file, name, line and column.

    >> function who_am_i(), disp(dbstack()(1).name), end
    >> who_am_i
    who_am_i
    """
    skipped = sum(_count(word) for word in options if not (isinstance(word, str) and word == "-completenames"))
    stack, level = _calls()
    stack = stack[skipped:]
    marked = level - skipped if level else 0
    if nargout:
        rows = ((from_unicode(entry.file), entry.name, entry.line, entry.column) for entry in stack)
        return _table(("file", "name", "line", "column"), rows), level + 1
    _write("stopped in:\n\n" if stack else "at top level\n")
    width = max((len(entry.name) for entry in stack), default=0)
    for k, entry in enumerate(stack):
        place = place_of(entry._replace(name=entry.name.rjust(width))).removeprefix("stopped in ")
        _write(f"  --> {place}\n" if k == marked else f"      {place}\n")
    return None


@builtin
def dbwhere() -> None:
    """dbwhere: say where the program is.

    >> dbwhere
    at top level
    """
    stack, level = _calls()
    _write(f"{place_of(stack[level]) if level < len(stack) else 'at top level'}\n")


def _move(levels: int) -> None:
    if stops := _debugger().stops:
        stop = stops[-1]
        stop.level = min(max(stop.level + levels, 0), len(stop.frames) - 1)
    _write(f"{stops[-1].place if stops else 'at top level'}\n")


@builtin
def dbup(n: Value = 1.0) -> None:
    """dbup n: in the debugger, look at the variables of the caller, or of the call n levels up.

    >> dbup
    at top level
    """
    _move(_count(n))


@builtin
def dbdown(n: Value = 1.0) -> None:
    """dbdown n: in the debugger, come back down after dbup.

    >> dbdown
    at top level
    """
    _move(-_count(n))


def _code_of(name: str) -> tuple[Unit, int]:
    """The code of a function, `file>subfunction` or script, and its first line."""
    outer, _, inner = name.removesuffix(".m").partition(">")
    function = current().find_function(outer)
    if inner and isinstance(function, (UserFunction, Script)):
        function = function.unit.functions.own.get(inner)
    if isinstance(function, UserFunction):
        return function.unit, function.place[0]
    if isinstance(function, Script):
        return function.unit, 1
    raise WrongArgument(f"unable to find function '{name}'")


def _parse_place(words: tuple[Value, ...]) -> tuple[str, list[int], str]:
    """The name, lines and condition in `[in] NAME [at] LINES [if CONDITION]`. The stopped function needs no name."""
    name, lines, condition = "", [], ""
    for k, word in enumerate(words):
        if not isinstance(word, str):
            lines += to_integers(word)
        elif word == "if":
            condition = " ".join(map(str, words[k + 1 :]))
            break
        elif word.isdecimal():
            lines.append(int(word))
        elif word not in ("in", "at"):
            name = word
    if name or (condition and not lines):  # `if error` belongs to no function
        return name, lines, condition
    stack, level = _calls()
    if level >= len(stack):
        raise InvalidCall
    return stack[level].name, lines, condition


def _stop_on(event: str, wanted: bool) -> None:
    if event != "error":
        raise WrongArgument(f"'if {event}' is not supported; 'if error' is")
    _debugger().debug_on_error = wanted


@builtin
def dbstop(*words: Value) -> Value:
    """dbstop name line: set a breakpoint, where the program stops and gives a prompt. Returns the line that it is on.

    Without a line, it stops at the start. Also `dbstop in name at line if condition`, and `dbstop if error`.

    >> function y = twice(x)
    >   y = 2 * x;
    > end
    >> dbstop twice
    ans = 2
    """
    name, lines, condition = _parse_place(words)
    if not name:
        return _stop_on(condition, True)
    unit, first = _code_of(name)
    statements, chosen = statement_lines(unit.source, unit.file), []
    for line in lines or [first]:
        chosen.append(min((start for start in statements if start >= line), default=0))
        if not chosen[-1]:
            raise WrongArgument(f"'{name}' has no statement at or after line {line}")
    debugger = _debugger()
    debugger.breakpoints |= {(unit.file or unit.source, line): Breakpoint(name, condition) for line in chosen}
    debugger.update_tracing()
    return np.array([chosen], float)


@builtin
def dbclear(*words: Value) -> None:
    """dbclear name line: remove a breakpoint, or without a line all of that function's. Also `dbclear all`.

    `dbclear if error` undoes `dbstop if error`.

    >> dbclear all
    """
    name, lines, condition = _parse_place(words)
    debugger = _debugger()
    if name == "all":
        debugger.breakpoints.clear()
    elif name:
        unit, _ = _code_of(name)
        for file, line in list(debugger.breakpoints):
            if file == (unit.file or unit.source) and (line in lines or not lines):
                del debugger.breakpoints[file, line]
    else:
        _stop_on(condition, False)
    debugger.update_tracing()


@builtin
def dbstatus(name: str = "", *, nargout: int) -> StructArray | None:
    """dbstatus name: list the breakpoints of a function, or all.

    s = dbstatus() returns their name, file, line and cond.

    >> dbstop if error
    >> dbstatus
    stop if error
    """
    debugger = _debugger()
    points = sorted((point, line) for (_, line), point in debugger.breakpoints.items() if name in ("", point.name))
    if nargout:
        rows = (
            (point.name, from_unicode(_code_of(point.name)[0].file), line, point.condition) for point, line in points
        )
        return _table(("name", "file", "line", "cond"), rows)
    for point, group in groupby(points, key=lambda pair: pair[0]):
        lines = [str(line) for _, line in group]
        plural = "s" if len(lines) > 1 else ""
        condition = f"if {point.condition}" if point.condition else ""
        _write(f"breakpoint{plural} in {point.name} at line{plural} {' '.join(lines)} {condition}\n")
    if debugger.debug_on_error:
        _write("stop if error\n")
    return None


def _list_lines(name: str, first: int, last: int | None, marked: int = 0) -> None:
    lines = _code_of(name)[0].source.removesuffix("\n").split("\n")
    for number, line in enumerate(lines[first - 1 : last], first):
        _write(f"{number}-->\t{line}\n" if number == marked else f"{number}\t{line}\n")


@builtin
def dbtype(*words: str) -> None:
    """dbtype name first:last: show a function with its line numbers. The stopped function needs no name.

    >> function y = twice(x), y = 2 * x; end
    >> dbtype twice
    1...function y = twice(x), y = 2 * x; end
    """
    span = next((word for word in words if word[:1].isdecimal()), "1:end")
    name, _, _ = _parse_place(tuple(word for word in words if word != span))
    first, _, last = span.partition(":")
    _list_lines(name, max(_count(first), 1), None if last == "end" else _count(last or first))


@builtin
def dblist(n: Value = 10.0) -> None:
    """dblist n: show n lines, or 10, around the one where the program is stopped.

    >> dblist
    error: dblist: can only be called in debug mode
    """
    stop, half = _stop(), _count(n) // 2
    for entry in stop.stack[stop.level : stop.level + 1]:
        _list_lines(entry.name, max(entry.line - half, 1), entry.line + half, entry.line)
