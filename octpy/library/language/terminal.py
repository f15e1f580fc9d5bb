"""Asking the user, waiting, and the terminal's screen and bell."""

from __future__ import annotations

import math

from octpy.library.arguments import WrongArgument, to_float
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import Result, Value, empty, numel


class Pauses:
    state = "on"


def _answer(prompt: str) -> str:
    line = current().console.read_line(prompt)
    if line is None:
        raise WrongArgument("reading user-input failed!")
    return line


@builtin("input", verbatim=True)
def input_(prompt: str, as_text: Value = None, *, nargout: int) -> Result:
    """x = input(prompt): ask for a value, which may be any expression. input(prompt, 's') takes the line as text.

    >> ask = @() input('How many? ');
    >> disp(class(ask))
    function_handle
    """
    line = _answer(prompt)
    if as_text is not None:
        return line
    return current().evaluate(line, max(nargout, 1)) if line.strip() else empty()


@builtin
def yes_or_no(prompt: str = "") -> bool:
    """yes_or_no(prompt): ask until the answer is yes or no, and return true for yes.

    >> confirm = @() yes_or_no('Overwrite? ');
    >> disp(class(confirm))
    function_handle
    """
    while (line := _answer(prompt + "(yes or no) ").strip()) not in ("yes", "no"):
        current().console.out.write("Please answer yes or no.\n")
    return line == "yes"


@builtin
def kbhit(no_wait: Value = None) -> str:
    """key = kbhit(): wait for a line to be typed and return its first character. kbhit(1) is '' and does not wait.

    >> disp(isempty(kbhit(1)))
    1
    """
    if no_wait is not None or (line := current().console.read_line("")) is None:
        return ""
    return line[:1] or "\n"


@builtin
def pause(seconds: Value = math.inf, *, nargout: int) -> str | None:
    """pause: wait for a key. pause(seconds) waits that long; pause off skips all pauses until pause on.

    >> tic; pause(0.01); disp(toc >= 0.01)
    1
    """
    pauses, console = current().state(Pauses), current().console
    before = pauses.state
    if isinstance(seconds, str):
        if seconds == "query":
            return before
        if seconds not in ("on", "off"):
            raise WrongArgument('first argument must be "on", "off", or "query"')
        pauses.state = seconds
        return before if nargout else None
    if numel(seconds) != 1:
        raise WrongArgument("N must be a scalar real value")
    duration = to_float(seconds)
    if math.isnan(duration):
        warn("pause: NaN is an invalid delay")
    elif before == "on" and duration == math.inf:
        console.wait_for_key()
    elif before == "on":
        console.sleep(duration)
    return None


@builtin("clc", "home")
def clc(_keep_history: Value = None) -> None:
    """clc: clear the terminal. It does nothing when the output goes to a file or a pipe.

    >> clc; disp('fresh')
    fresh
    """
    current().console.clear_screen()


@builtin
def beep() -> None:
    """beep: ring the terminal's bell.

    >> disp(double(evalc('beep')))
    7
    """
    current().console.out.write("\a")
