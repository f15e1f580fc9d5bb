"""Running text, files and functions that are only known by name at run time."""

from __future__ import annotations

import os
from io import StringIO

from octpy.library.arguments import WrongArgument, to_string
from octpy.library.language.names import isvarname
from octpy.library.registry import builtin
from octpy.runtime.control import catch
from octpy.runtime.frames import Frame
from octpy.runtime.interpreter import current
from octpy.syntax.keywords import KEYWORDS
from octpy.values import FunctionHandle, OctaveError, Result, Value, from_unicode


def _evaluate(who: str, code: Value, fallback: Value, nargout: int) -> Result:
    attempt = _code(code, f"{who}: TRY")
    if fallback is None:
        return current().evaluate(attempt, nargout)
    instead = _code(fallback, f"{who}: CATCH")
    try:
        return current().evaluate(attempt, nargout)
    except Exception as fault:
        catch({}, fault, None)
    return current().evaluate(instead, nargout)


def _code(value: Value, role: str) -> str:
    try:
        return to_string(value)
    except WrongArgument as problem:
        raise OctaveError(f"{role} {problem}") from None


def _frame_named(context: str) -> Frame:
    frames = current().frames
    if context not in ("caller", "base"):
        raise WrongArgument('CONTEXT must be "caller" or "base"')
    return frames[-2] if context == "caller" and len(frames) > 1 else frames[0]


@builtin("eval", verbatim=True)
def eval_(code: Value, fallback: Value = None, *, nargout: int) -> Result:
    """eval(code), x = eval(code): run text as code. eval(code, fallback) runs the fallback if the code fails.

    >> eval('total = 2 + 3')
    total = 5
    """
    return _evaluate("eval", code, fallback, nargout)


@builtin(verbatim=True)
def evalc(code: Value, fallback: Value = None, *, nargout: int) -> Result:
    """text = evalc(code): run text as eval does, and return what it prints, warnings included.

    [text, a, b, ...] = evalc(expression) also returns the outputs of the expression.

    >> disp(upper(evalc('disp("quiet")')))
    QUIET
    """
    console = current().console
    streams = console.out, console.err
    console.out = console.err = captured = StringIO(newline="")
    try:
        outputs = _evaluate("eval", code, fallback, max(nargout - 1, 0))
    finally:
        console.out, console.err = streams
    return (captured.getvalue(), *outputs) if type(outputs) is tuple else (captured.getvalue(), outputs)


@builtin(verbatim=True)
def evalin(context: str, code: Value, fallback: Value = None, *, nargout: int) -> Result:
    """evalin(context, code, fallback): eval among the variables of the 'caller' of this function, or of the 'base'.

    >> rate = 0.5; disp(evalin('base', 'rate * 4'))
    2
    """
    with current().workspace(_frame_named(context)):
        return _evaluate("evalin", code, fallback, nargout)


@builtin
def assignin(context: str, name: str, value: Value) -> None:
    """assignin(context, name, value): set a variable of the 'caller' of this function, or of the 'base' workspace.

    >> assignin('base', 'made', 3); made
    made = 3
    """
    frame = _frame_named(context)
    if name in KEYWORDS:
        raise WrongArgument(f"invalid assignment to keyword '{name}'")
    if not isvarname(name):
        raise WrongArgument(f"invalid variable name '{name}'")
    with current().workspace(frame):
        frame.variables[str(name)] = value


@builtin(verbatim=True)
def feval(function: Value, *arguments: Value, nargout: int) -> Result:
    """feval(f, ...): call a function, given as a handle or by its name.

    >> disp(feval('max', [3 8 5]))
    8
    """
    if isinstance(function, str):
        if not (found := current().find_function(function)):
            raise WrongArgument(f"function '{function}' not found")
        return found.call(nargout, *arguments)
    if not isinstance(function, FunctionHandle):
        raise WrongArgument("first argument must be a string, inline function, or a function handle")
    return function.call(nargout, *arguments)


@builtin("builtin", verbatim=True)
def builtin_(name: str, *arguments: Value, nargout: int) -> Result:
    """builtin(name, ...): call a built-in function even though one of your own has its name.

    >> disp(builtin('sum', [1 2 3]))
    6
    """
    if not (function := current().builtin_function(name) or current().find_function(name)):
        raise WrongArgument(f"lookup for symbol '{name}' failed")
    return function.call(nargout, *arguments)


def script_path(name: str) -> str | None:
    """The file of this name, with or without its .m, here or on the path."""
    path = os.path.normpath(current().file_path(name))
    candidates = (path, path + ".m", current().path.find(name.removesuffix(".m")))
    return next((file for file in candidates if file and os.path.isfile(file)), None)


@builtin
def source(file: str, context: str = "") -> None:
    """source(file), source(file, context): run a script file, here or in the 'base' or 'caller' workspace.

    >> fid = fopen('setup.txt', 'w'); fputs(fid, 'rate = 2'); fclose(fid);
    >> source('setup.txt')
    rate = 2
    """
    interpreter = current()
    if not (path := script_path(file)):
        raise OctaveError(f"no such file, '{from_unicode(interpreter.file_path(file))}'")
    with interpreter.workspace(_frame_named(context) if context else interpreter.frame):
        interpreter.run_file(path)


@builtin
def run(script: str) -> None:
    """run(script): run a script from its own folder, which need not be on the path, and come back.

    >> fid = fopen('setup.m', 'w'); fputs(fid, 'rate = 2'); fclose(fid);
    >> run setup
    rate = 2
    """
    interpreter = current()
    if not (path := script_path(script)):
        raise WrongArgument("file SCRIPT must exist and be a valid Octave scriptfile")
    before = interpreter.folder
    folder = os.path.dirname(path) if os.path.dirname(script) else before
    interpreter.folder = folder
    try:
        interpreter.run_file(path)
    finally:
        if interpreter.folder == folder:  # A script that moves elsewhere stays there.
            interpreter.folder = before
