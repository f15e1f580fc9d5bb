"""The Python module being written, with the place in the user's source of each of its lines.

Python knows the line of whatever fails, so each operation that can fail starts a line of its own, inside brackets.
"""

from __future__ import annotations

import re
import warnings
from itertools import count

from octpy.runtime.units import Compiled
from octpy.syntax.nodes import Node

MARK = re.compile("\0(\\d+),(\\d+)\0")  # repr() escapes the NUL of any text from the user


def mark(node: Node) -> str:
    return f"\0{node.line},{node.column}\0"


def at(node: Node, code: str) -> str:
    """An expression, or its rest, as the work of this node."""
    return f"\n{mark(node)}{code}"


def indented(lines: list[str]) -> list[str]:
    return [f" {line}" for line in lines] or [" pass"]


class Module:
    def __init__(self) -> None:
        self._lines: list[str] = []
        self._numbers = count()
        self._constants: dict[str, str] = {}

    def fresh(self, prefix: str) -> str:
        return f"{prefix}{next(self._numbers)}"

    def add(self, line: str) -> None:
        self._lines.append(line)

    def constant(self, code: str) -> str:
        if code not in self._constants:
            self._constants[code] = self.fresh("c")
            self.add(f"{self._constants[code]} = ({code})")
        return self._constants[code]

    def function(self, parameters: str, body: list[str], name: str = "") -> str:
        name = name or self.fresh("f")
        self._lines += [f"def {name}({parameters}):", *indented(body)]
        return name

    def compile(self) -> Compiled:
        text = "\n".join(self._lines)
        positions, place = [], (1, 1)
        for line in text.split("\n"):
            if found := MARK.search(line):
                place = int(found[1]), int(found[2])
            positions.append(place)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", SyntaxWarning)  # such as for `return` in a cleanup block
            return compile(MARK.sub("", text), "<octave>", "exec"), tuple(positions)
