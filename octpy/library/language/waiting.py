"""Waiting for the user or the clock, and measuring how long something took."""

from __future__ import annotations

import math
import os
import time

import numpy as np

from octpy.library.arguments import WrongArgument, to_float
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.syntax.escapes import unescape
from octpy.values import DoubleQuoted, Result, Value, empty


class Timing:
    def __init__(self) -> None:
        self.started: int | None = None
        self.pauses = "on"


def _answer(prompt: str) -> str:
    line = current().console.read_line(prompt if type(prompt) is DoubleQuoted else unescape(prompt))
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
    line = None if no_wait is not None else current().console.read_line("")
    return "" if line is None else line[:1] or "\n"


@builtin
def pause(seconds: Value = math.inf, *, nargout: int) -> str | None:
    """pause: wait for a key. pause(seconds) waits that long; pause off skips all pauses until pause on.

    >> tic; pause(0.01); disp(toc >= 0.01)
    1
    """
    timing, console = current().state(Timing), current().console
    before = timing.pauses
    if isinstance(seconds, str):
        if seconds not in ("on", "off", "query"):
            raise WrongArgument('first argument must be "on", "off", or "query"')
        timing.pauses = before if seconds == "query" else seconds
        return before if nargout or seconds == "query" else None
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


def _microseconds() -> int:
    return time.time_ns() // 1000


@builtin
def tic(*, nargout: int) -> Value:
    """tic: start the stopwatch that toc reads. id = tic starts a separate one, for toc(id).

    >> id = tic; disp(toc(id) < 60)
    1
    """
    if nargout:
        return np.uint64(_microseconds())
    current().state(Timing).started = _microseconds()
    return None


@builtin
def toc(id: float | None = None, *, nargout: int) -> float | None:
    """toc, seconds = toc, toc(id): show or return the time since tic.

    >> tic; toc
    Elapsed time is ... seconds.
    """
    started = current().state(Timing).started if id is None else id
    if started is None:
        raise WrongArgument("function called before timer initialization with tic()")
    seconds = (_microseconds() - started) / 1e6
    if nargout:
        return seconds
    current().console.out.write(f"Elapsed time is {seconds:g} seconds.\n")
    return None


@builtin
def cputime() -> tuple[float, float, float]:
    """[total, user, system] = cputime: the seconds of processor time that this program has used.

    >> disp(cputime > 0)
    1
    """
    total, system = time.process_time(), os.times().system
    return total, total - system, system
