"""Work that waits for the end of a function or of the program."""

from __future__ import annotations

import weakref

from octpy.library.arguments import InvalidCall, WrongArgument, to_int
from octpy.library.registry import builtin
from octpy.runtime.interpreter import Interpreter, current, running
from octpy.runtime.warnings import warn
from octpy.values import Exit, FunctionHandle, Object, OctaveError, Value, is_char


class Cleanup(Object):
    class_name = "onCleanup"

    def __init__(self, action: FunctionHandle) -> None:
        self._text = action.text if not action.name else f"@{action.name}"
        self.finish = weakref.finalize(self, _clean_up, current(), action)
        self.finish.atexit = False

    def display(self) -> str:
        return f"onCleanup ({self._text})\n"


def _clean_up(interpreter: Interpreter, action: FunctionHandle) -> None:
    token = running.set(interpreter)
    try:
        action.call(0)
    except OctaveError as error:
        warn(f"onCleanup: error caught while executing cleanup function:\n{error.message}\n")
    finally:
        running.reset(token)


class _Pending:
    """What has to run when the program ends."""

    def __init__(self) -> None:
        self.functions: list[str] = []
        self.cleanups: weakref.WeakSet[Cleanup] = weakref.WeakSet()
        current().at_exit.append(self._run)

    def _run(self) -> None:
        interpreter = current()
        while self.functions:
            try:
                interpreter.evaluate(f"{self.functions.pop()};")
            except OctaveError as error:
                interpreter.console.err.write(f"error: {error.message}\n")
        for cleanup in list(self.cleanups):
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
    current().state(_Pending).cleanups.add(cleanup)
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
    numbers = [to_int(value) for value in arguments if not is_char(value)]
    if len(options) > 1 or len(numbers) > 1:
        raise InvalidCall
    if options and not (isinstance(options[0], str) and options[0] in ("cancel", "force")):
        raise WrongArgument('option must be string "cancel" or "force"')
    if options != ["cancel"]:
        raise Exit(numbers[0] if numbers else 0)
