"""Compiled code by its source. On a hit, neither the parser nor the compiler is even imported."""

from __future__ import annotations

import marshal
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from octpy.cache import cached, version_of
from octpy.runtime.units import Compiled
from octpy.values import OctaveError, StackEntry

if TYPE_CHECKING:
    from octpy.syntax.errors import ParseError
    from octpy.syntax.nodes import Program

Mode = Literal["program", "expression", "lambda"]


def as_error(error: ParseError, source: str) -> OctaveError:
    result = OctaveError(error.message, "Octave:parse-error", advice=error.advice)
    line = [*source.split("\n")[error.line - 1 : error.line], ""][0]
    result.stack, result.parse_error = [StackEntry(error.file, "", error.line, error.column, line)], error
    return result


@lru_cache(64)
def tree_of(source: str, file: str) -> Program:
    from octpy.syntax.errors import ParseError
    from octpy.syntax.parser import parse

    try:
        return parse(source, file, final=True)
    except ParseError as error:
        raise as_error(error, source) from None


def stored(key: object, build: Callable[[], Compiled]) -> Compiled:
    version = version_of("syntax", "compiler", "runtime")
    return marshal.loads(cached("code", version + ascii(key).encode(), lambda: marshal.dumps(build())))


def compiled(source: str, file: str, mode: Mode, on_disk: bool) -> Compiled:
    def build() -> Compiled:
        from octpy.compiler.programs import compile_expression, compile_program

        tree = tree_of(source, file)
        return compile_program(tree, file) if mode == "program" else compile_expression(tree, mode == "lambda")

    return stored((source, file, mode), build) if on_disk else build()
