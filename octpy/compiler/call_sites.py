"""How the running call is written. The few functions that ask, such as `inputname`, read the source again."""

from __future__ import annotations

from functools import lru_cache

from octpy.compiler.code_cache import tree_of
from octpy.compiler.scopes import root_name
from octpy.runtime.positions import calls
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped
from octpy.syntax.unparse import expression_text

MAPPING = ("arrayfun", "cellfun", "structfun")  # what they pass on is not what was written
Place = tuple[int, int]


@lru_cache(64)
def _calls_in(source: str, file: str) -> tuple[dict[Place, n.Index], dict[Place, n.MultiAssign]]:
    """By the place of the function's name: each call with arguments, and each assignment of several outputs."""
    with_arguments, with_outputs = {}, {}
    for node in tree_of(source, file).walk():
        call = unwrapped(node.value) if isinstance(node, n.MultiAssign) else node
        if isinstance(name := call.base if isinstance(call, n.Index) else call, n.Name):
            if isinstance(node, n.MultiAssign):
                with_outputs[name.line, name.column] = node
            elif isinstance(node, n.Index):
                with_arguments[name.line, name.column] = node
    return with_arguments, with_outputs


def _call_at(level: int) -> tuple[n.Index | None, n.MultiAssign | None]:
    found = calls()
    if level:
        while found and found[-1][1][0].is_eval and not found[-1][0]:
            found.pop()
    if len(found) <= level:
        return None, None
    unit, line, column = found[-1 - level][1]
    with_arguments, with_outputs = _calls_in(unit.source, unit.file)
    return with_arguments.get((line, column)), with_outputs.get((line, column))


def argument_texts(level: int) -> list[str]:
    if not (call := _call_at(level)[0]):
        return []
    name, texts = root_name(call), [expression_text(argument) for argument in call.arguments]
    if name == "feval":
        return texts[1:]
    return [] if name in MAPPING else texts


def ignored_outputs() -> list[int]:
    assignment = _call_at(1)[1]
    targets = assignment.targets if assignment else []
    return [k for k, target in enumerate(targets, 1) if isinstance(target, n.Ignored)]
