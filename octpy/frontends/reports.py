"""An error as the user reads it: Octave's own line, then the place, the calls that led there, and advice."""

from __future__ import annotations

import os
import textwrap
import unicodedata
from itertools import groupby

from octpy.frontends.terminal import wants_colour
from octpy.runtime.interpreter import current
from octpy.session.advice import advice_for
from octpy.values import OctaveError, StackEntry, from_unicode, to_unicode

RED, GREEN, FAINT = "1;31", "1;32", "2"
MOST_CALLERS = 12


def print_report(error: OctaveError) -> None:
    console = current().console
    console.err.write(report_of(error, console.size()[1] if os.isatty(2) else 0, wants_colour(2)))


def report_of(error: OctaveError, width: int = 0, colour: bool = False) -> str:
    """Advice is wrapped to `width`, if there is one."""

    def painted(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    lines = [f"{painted('error:', RED)} {error.message.rstrip(chr(10))}"]
    if error.stack:
        here, *callers = error.stack
        if here.file or here.name:
            lines.append(painted(f"  in {_place(here)}", FAINT))
        if here.source.strip() and "\n>>> " not in error.message:  # a syntax error may bring its own caret
            source, padding = _excerpt(here, width or 120)
            lines += [f"    {source}", f"    {padding}{painted('^', RED)}"]
        lines += [painted(f"  {line}", FAINT) for line in _calls(callers)]
    for advice in advice_for(error).splitlines():
        wrapped = textwrap.wrap(to_unicode(advice), max(width - 7, 20), break_long_words=False, break_on_hyphens=False)
        text = from_unicode("\n      ".join(wrapped)) if width else advice
        lines.append(f"{painted('hint:', GREEN)} {text}")
    return "\n".join(lines) + "\n"


def _place(entry: StackEntry) -> str:
    if not entry.file:
        return f"{entry.name}, line {entry.line}"
    file = entry.file.removeprefix(os.path.join(current().folder, ""))
    position = f"{from_unicode(file)}:{entry.line}:{entry.column}"
    is_named_by_file = entry.name in ("", os.path.basename(file).removesuffix(".m"))
    return position if is_named_by_file else f"{entry.name} at {position}"


def _calls(callers: list[StackEntry]) -> list[str]:
    lines = []
    for entry, repeats in groupby(entry for entry in callers if entry.file or entry.name):
        count = len(list(repeats))
        lines.append(f"called from {_place(entry)}" + f" ({count} times)" * (count > 1))
    if len(lines) > MOST_CALLERS:
        lines[MOST_CALLERS - 3 : -2] = [f"... {len(lines) - MOST_CALLERS + 1} more"]
    return lines


def _excerpt(entry: StackEntry, width: int) -> tuple[str, str]:
    """The line, cut to fit around the column, and the blanks that put a caret under that column."""
    split = max(entry.column - 1, 0)
    before, after = (to_unicode(part).replace("\t", " ") for part in (entry.source[:split], entry.source[split:]))
    before, after, room = before.lstrip(), after.rstrip(), max(width - 5, 20)
    if len(before + after) > room and len(before) > room // 2:
        before = "..." + before[3 - max(room // 2, room - len(after)) :]
    if len(before + after) > room:
        after = after[: room - len(before) - 3] + "..."
    cells = sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in before)
    return from_unicode(before + after), " " * cells
