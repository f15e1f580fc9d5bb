"""From Python's frames to places in the user's code. Nothing is tracked while a program runs."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from types import FrameType, TracebackType
from typing import TYPE_CHECKING

from octpy.values import StackEntry

if TYPE_CHECKING:
    from octpy.runtime.units import Unit

UNIT = "U"
Place = tuple["Unit", int, int]
Call = tuple[str, Place]


def locate(frame: FrameType, python_line: int | None = None) -> Place | None:
    """The unit, line and column that a frame of compiled code has reached; None for any other frame."""
    if frame.f_code.co_filename != "<octave>":
        return None
    unit = frame.f_globals[UNIT]
    line, column = unit.positions[(python_line or frame.f_lineno or 1) - 1]
    return unit, line, column


def _line_at(frame: FrameType, offset: int) -> int | None:
    """Python finds a line by reading the code's table from its start, which is slow in a long script."""
    code, known = frame.f_code, frame.f_globals.setdefault("LINES", {})
    if (key := (id(code), offset)) not in known:
        known[key] = code, next((line for start, end, line in code.co_lines() if start <= offset < end), None)
    return known[key][1]


def calls(traceback: TracebackType | None = None) -> list[Call]:
    """The name and place of each running function, script and `eval`, outermost first; or of those that failed."""
    frames: list[tuple[FrameType, int]] = []
    frame = traceback.tb_frame.f_back if traceback else sys._getframe()
    while frame:
        frames.append((frame, frame.f_lasti))
        frame = frame.f_back
    frames.reverse()
    while traceback:
        frames.append((traceback.tb_frame, traceback.tb_lasti))
        traceback = traceback.tb_next
    found: list[Call] = []
    for frame, offset in frames:
        if frame.f_code.co_filename == "<octave>" and (place := locate(frame, _line_at(frame, offset))):
            name = place[0].entries.get(frame.f_code.co_name)
            if name is None and found:  # a part of the same body, which knows the place better
                name = found.pop()[0]
            found.append((name or "", place))
    return found


def stack_of(found: Iterable[Call]) -> list[StackEntry]:
    """Innermost first. The code of an `eval` counts as its caller's."""
    return [
        StackEntry(unit.file, name, line, column, unit.line(line))
        for name, (unit, line, column) in found
        if name or not unit.is_eval
    ][::-1]
