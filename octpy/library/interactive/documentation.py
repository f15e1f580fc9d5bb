"""Where a name is defined, and what its help text says. A file is only read, so one with a mistake still has help."""

from __future__ import annotations

import inspect
import os
import re
from typing import NamedTuple

from octpy.library.registry import find_builtin
from octpy.runtime.functions import UserFunction
from octpy.runtime.interpreter import current
from octpy.syntax.errors import ParseError
from octpy.syntax.source import read_source
from octpy.values import from_unicode, to_unicode

COMMENT_BLOCK = re.compile(
    r"(?m)^[ \t]*[%#]\{[ \t]*\n((?s:.*?))^[ \t]*[%#]\}"  # the inside of %{ ... %}
    r"|((?:^[ \t]*[%#](?![!{]).*\n?)+)"  # or a run of comment lines that are not tests
)
NOT_HELP = re.compile(r"\s*(?:Copyright|Author|SPDX-)")
# Its groups are the signature and the name.
HEADER = re.compile(r"(?m)^[ \t]*function\b[ \t]*((?:(?:\[[^\]]*\]|\w+)[ \t]*=[ \t]*)?([\w.]+)[ \t]*(?:\([^)]*\))?)")
COMMENTS = r"(?:\s+|[%#]\{[ \t]*\n(?s:.*?)[%#]\}|[%#].*)*+"
# A header ends with its line, a comment or a separator, but not inside brackets or after "...".
WHOLE_HEADER = r"function\b(?:\.\.\..*\n|\([^)]*\)|\[[^\]]*\]|[^\n%#,;])*[,;]?"
# All that comes before the first statement.
OPENING = re.compile(f"(?P<above>{COMMENTS})(?P<header>{WHOLE_HEADER})?(?P<below>{COMMENTS})")


class Definition(NamedTuple):
    kind: str  # "function", "script", "command-line function" or "built-in function"
    file: str
    source: str
    help_text: str

    @property
    def signature(self) -> str:
        """One line that shows how to call it."""
        if header := self.kind != "script" and HEADER.search(self.source):
            return " ".join(header[1].replace("...", "").split())
        return self.help_text.strip().partition("\n")[0]


def searched_folders() -> list[str]:
    interpreter = current()
    return [interpreter.folder, *interpreter.path.folders]


def file_of(name: str) -> str | None:
    """The `.m` file that a name, or a file name, stands for."""
    if name.endswith(".m"):
        return plain_file(name) or None
    (path := current().path).refresh_if_changed()
    return path.find(name)


def plain_file(name: str) -> str:
    return next(filter(os.path.isfile, (os.path.join(folder, to_unicode(name)) for folder in searched_folders())), "")


def read_text(path: str) -> str:
    with open(path, encoding="latin-1") as file:
        return file.read().removeprefix("\xef\xbb\xbf")


def definition_in(path: str) -> Definition:
    try:
        source = read_source(path)
    except ParseError:  # in an encoding that cannot be read
        source = ""
    return Definition("function" if _opening(source)["header"] else "script", path, source, comment_help(source))


def find_definition(name: str) -> Definition | None:
    if name not in current().defined and (path := file_of(name)):
        return definition_in(path)
    function = current().find_function(name)
    if isinstance(function, UserFunction):
        return _defined_inside(function)
    if function := find_builtin(name):
        text = from_unicode(inspect.cleandoc(function.help_text))
        return Definition("built-in function", "", "", f"{text}\n")
    return None


def _defined_inside(function: UserFunction) -> Definition:
    """A function that has no file to itself: it is in a script, or was typed at the prompt."""
    unit, (line, column) = function.unit, function.place
    source = unit.source.split("\n", line - 1)[-1][column - 1 :]
    if following := HEADER.search(source, 1):
        source = source[: following.start()]
    return Definition("function" if unit.file else "command-line function", unit.file, source, comment_help(source))


def _opening(source: str) -> re.Match[str]:
    opening = OPENING.match(source)
    assert opening  # every part of it may be empty
    return opening


def comment_help(source: str) -> str:
    """The first block of comments that is not a copyright notice, if it comes before the first statement."""
    opening = _opening(source)
    for block, lines in COMMENT_BLOCK.findall(f"{opening['above']}\n{opening['below']}"):
        text = block or re.sub(r"(?m)^[ \t]*[%#]+", "", lines)
        if text.strip() and not NOT_HELP.match(text):
            return text if text.endswith("\n") else f"{text}\n"
    return ""
