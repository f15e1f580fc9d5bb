"""What an adviser can see: the code that failed, and the variables that it had."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from octpy.compiler.code_cache import tree_of
from octpy.runtime.interpreter import current
from octpy.syntax import nodes as n
from octpy.syntax.unparse import expression_text
from octpy.values import OctaveError

N = TypeVar("N", bound=n.Node)
Advisers = list[tuple[str, Callable[..., str]]]


class Scene:
    def __init__(self, error: OctaveError) -> None:
        self.place = error.stack[0]
        self.frame = error.frame or current().frame
        self.variables = self.frame.variables

    @cached_property
    def _nodes(self) -> list[n.Node]:
        """Those that start on the line that failed."""
        place, function = self.place, self.frame.function
        line = "\n" * (place.line - 1) + place.source  # of a typed command, only this much is known
        with suppress(OctaveError):
            unit = current().load_file(place.file) if place.file else function.unit if function else None
            if unit and unit.line(place.line) == place.source:
                return [node for node in tree_of(unit.source, unit.file).walk() if node.line == place.line]
        for text in (line, f"{line}\nend"):
            with suppress(OctaveError):
                return list(tree_of(text, "").walk())
        return []

    def on_line(self, kind: type[N]) -> list[N]:
        return [node for node in self._nodes if isinstance(node, kind)]

    def at_caret(self, kind: type[N]) -> N | None:
        return next((node for node in self.on_line(kind) if node.column == self.place.column), None)


def text_of(node: n.Expression) -> str:
    """As people write it: Octave itself puts a blank before each parenthesis."""
    return re.sub(r"(?<=[\w)}]) (?=[({])", "", expression_text(node))


def listed(items: list[str], word: str = "and") -> str:
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else items[0]
