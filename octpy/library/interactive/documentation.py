"""Where a name is defined, and what its help text says. A file is only read, so one with a mistake still has help."""

from __future__ import annotations

import inspect
import os
import re
from typing import NamedTuple

from octpy.library.registry import find_builtin
from octpy.runtime.functions import UserFunction
from octpy.runtime.interpreter import current
from octpy.values import from_unicode, to_unicode

COMMENT_BLOCK = re.compile(r"(?m)^[ \t]*[%#]\{[ \t]*\n((?s:.*?))^[ \t]*[%#]\}|((?:^[ \t]*[%#](?![!{]).*\n?)+)")
NOT_HELP = re.compile(r"\s*(?:Copyright|Author|SPDX-)")
HEADER = re.compile(r"(?m)^[ \t]*function\b[ \t]*((?:(?:\[[^\]]*\]|\w+)[ \t]*=[ \t]*)?([\w.]+)[ \t]*(?:\([^)]*\))?)")
LEADING_COMMENTS = re.compile(r"(?:\s+|[%#]\{[ \t]*\n(?s:.*?)[%#]\}|[%#].*)*+")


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
    source = read_text(path)
    is_function = re.match(r"function\b", LEADING_COMMENTS.sub("", source, count=1))
    return Definition("function" if is_function else "script", path, source, comment_help(source))


def find_definition(name: str) -> Definition | None:
    if path := file_of(name):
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
    unit, name = function.unit, function.name
    headers = list(HEADER.finditer(unit.source))
    starts = [header.start() for header in headers] + [len(unit.source)]
    source = next((unit.source[starts[k] : starts[k + 1]] for k, found in enumerate(headers) if found[2] == name), "")
    return Definition("function" if unit.file else "command-line function", unit.file, source, comment_help(source))


def comment_help(source: str) -> str:
    """The first block of comments that is not a copyright notice."""
    for block, lines in COMMENT_BLOCK.findall(source):
        text = block or re.sub(r"(?m)^[ \t]*[%#]+", "", lines)
        if text.strip() and not NOT_HELP.match(text):
            return text if text.endswith("\n") else f"{text}\n"
    return ""
