"""Finding the `>>` examples in a transcript, in Markdown, or in the comments of a `.m` file."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from octpy.library.interactive.prompt import is_unfinished

COMMAND = re.compile(r"([ \t]*)>>(?: |$)")
CONTINUATION = re.compile(r"^(?:>|\.\.)(?: |$)")
COMMENT = re.compile(r"[ \t]*[%#]+(?![%#!])")
FENCE = re.compile(r"[ \t]*(```|~~~)")
# After a blank line in a comment, anything else at the margin is prose again.
RESUMED_OUTPUT = re.compile(r"\s|\S+ =|[{}]|error: |warning: ")


class Example(NamedTuple):
    line: int  # of the command, counted from 1
    code: str
    expected: list[str]
    output_start: int  # index of the first line of `expected` in the file
    margin: str  # what comes before the text on each line


class Line(NamedTuple):
    """`marker` is the sign of a comment. `text` is None for a line that cannot be part of an example."""

    marker: str
    text: str | None


def find_examples(lines: list[str], file_name: str = "") -> list[Example]:
    kind = os.path.splitext(file_name)[1].lower()
    if kind == ".m":
        return list(_examples(list(_comments(lines)), among_prose=True))
    if kind in (".md", ".markdown"):
        return list(_examples(list(_code_blocks(lines))))
    return list(_examples([Line("", line) for line in lines]))


def _comments(lines: list[str]) -> Iterator[Line]:
    depth = 0
    for line in lines:
        if line.strip() in ("%{", "#{", "%}", "#}"):
            depth = depth + 1 if "{" in line else max(depth - 1, 0)
            yield Line("", None)
        elif depth:
            yield Line("", line)
        else:
            marker = COMMENT.match(line)
            yield Line(marker[0], line[marker.end() :]) if marker else Line("", None)


def _code_blocks(lines: list[str]) -> Iterator[Line]:
    fence = None
    for line in lines:
        if (found := FENCE.match(line)) and fence in (None, found[1]):
            fence = None if fence else found[1]
            yield Line("", None)
        else:
            yield Line("", line if fence or line.startswith(("    ", "\t")) or not line.strip() else None)


def _examples(lines: list[Line], among_prose: bool = False) -> Iterator[Example]:
    for k, (marker, text) in enumerate(lines):
        if text is None or not (command := COMMAND.match(text)):
            continue
        code, following = text[command.end() :], _following(lines, k, command[1])
        taken = 0
        while taken < len(following) and not following[taken].startswith("error: ") and is_unfinished(code):
            code += "\n" + CONTINUATION.sub("", following[taken])
            taken += 1
        expected = following[taken:]
        if among_prose:
            expected = _before_prose(expected)
        while expected and not expected[-1].strip():
            expected.pop()
        yield Example(k + 1, code, expected, k + 1 + taken, marker + command[1])


def _following(lines: list[Line], start: int, indent: str) -> list[str]:
    """The lines up to the next command, or to one that is indented less."""
    following = []
    for k in range(start + 1, len(lines)):
        text = lines[k].text
        if text is None or COMMAND.match(text) or (text.strip() and not text.startswith(indent)):
            break
        following.append(text[len(indent) :])
    return following


def _before_prose(lines: list[str]) -> list[str]:
    for k, line in enumerate(lines):
        after_blank = k > 0 and not lines[k - 1].strip()
        if line.lower().startswith("see also") or (after_blank and line and not RESUMED_OUTPUT.match(line)):
            return lines[:k]
    return lines
