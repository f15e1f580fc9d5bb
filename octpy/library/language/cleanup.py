"""Work that waits for the end of a function or of the program."""

from __future__ import annotations

import weakref

from octpy.library.arguments import InvalidCall, WrongArgument, is_whole, to_int
from octpy.library.language.handles import handle_text
from octpy.library.registry import builtin
from octpy.runtime.faults import as_octave_error
from octpy.runtime.interpreter import Interpreter, call, current, running
from octpy.runtime.warnings import warn
from octpy.values import Exit, FunctionHandle, Object, OctaveError, Value, is_char


class Cleanup(Object):
    class_name = "onCleanup"

    def __init__(self, action: FunctionHandle) -> None:
        self._text = handle_text(action)
        self.finish = weakref.finalize(self, _clean_up, current(), action)
        self.finish.atexit = False

    def display(self) -> str:
        return f"onCleanup ({self._text})\n"


def _clean_up(interpreter: Interpreter, action: FunctionHandle) -> None:
    token = running.set(interpreter)
    try:
        action.call(0)
    except Exit:
        warn("onCleanup: exit disabled while executing cleanup function")
    except Exception as fault:
        warn(f"onCleanup: error caught while executing cleanup function:\n{as_octave_error(fault).message}\n")
    finally:
        running.reset(token)


class _Pending:
    """What has to run when the program ends."""

    def __init__(self) -> None:
        self.functions: list[str] = []
        self.cleanups: weakref.WeakKeyDictionary[Cleanup, None] = weakref.WeakKeyDictionary()  # oldest first
        current().at_exit.append(self._run)

    def _run(self) -> None:
        interpreter = current()
        while self.functions:
            try:
                call("feval", self.functions.pop(), nargout=0)
            except OctaveError as error:
                interpreter.console.err.write(f"error: {error.message}\n")
        variables = interpreter.frames[0].variables
        by_name = [variables[name] for name in sorted(variables) if isinstance(variables[name], Cleanup)]
        for cleanup in [*by_name, *self.cleanups]:  # none finishes twice
            cleanup.finish()


@builtin("onCleanup")
def on_cleanup(action: Value) -> Cleanup:
    """guard = onCleanup(f): call f when the variable goes away, as it does when its function ends or fails.

    >> guard = onCleanup(@() disp('tidied')); clear guard
    tidied
    """
    if not isinstance(action, FunctionHandle):
        raise WrongArgument("argument must be a function handle")
    cleanup = Cleanup(action)
    current().state(_Pending).cleanups[cleanup] = None
    return cleanup


@builtin
def atexit(name: Value, add: bool = True, *, nargout: int) -> bool | None:
    """atexit(name): call the function of this name when the program ends. atexit(name, false) takes that back.

    >> atexit('goodbye'); was_there = atexit('goodbye', false)
    was_there = 1
    """
    if not isinstance(name, str):
        raise WrongArgument("FCN argument must be a string")
    functions = current().state(_Pending).functions
    if add:
        functions.append(name)
        return None
    places = [k for k, function in enumerate(functions) if function == name]
    if places:
        del functions[places[-1]]
    return bool(places) if nargout else None


@builtin("exit", "quit")
def exit_(*arguments: Value) -> None:
    """exit, exit(status): end the program, with the status 0 unless another is given. 'cancel' does nothing.

    >> exit('cancel'); disp('still here')
    still here
    """
    options = [value for value in arguments if is_char(value)]
    numbers = [value for value in arguments if not is_char(value)]
    if len(options) > 1 or len(numbers) > 1:
        raise InvalidCall
    if not all(map(is_whole, numbers)):
        raise WrongArgument("STATUS must be an integer")
    if options and not (isinstance(options[0], str) and options[0] in ("cancel", "force")):
        raise WrongArgument('option must be string "cancel" or "force"')
    if options != ["cancel"]:
        raise Exit(to_int(numbers[0]) if numbers else 0)
