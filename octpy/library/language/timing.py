"""Measuring how long something took."""

from __future__ import annotations

import os
import time

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.values import Value


class Stopwatch:
    started: int | None = None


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
    current().state(Stopwatch).started = _microseconds()
    return None


@builtin
def toc(id: float | None = None, *, nargout: int) -> float | None:
    """toc, seconds = toc, toc(id): show or return the time since tic.

    >> tic; toc
    Elapsed time is ... seconds.
    """
    started = current().state(Stopwatch).started if id is None else id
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
