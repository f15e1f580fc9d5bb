"""How the running call is written. The few functions that ask, such as `inputname`, read the source again."""

from __future__ import annotations

from octpy.compiler.code_cache import tree_of
from octpy.runtime.positions import calls
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped
from octpy.syntax.unparse import expression_text


def _caller(level: int) -> tuple[list[n.Node], tuple[int, int]]:
    """All nodes of the calling code, and the call's place in it."""
    found = calls()
    if level:
        while found and found[-1][1][0].is_eval and not found[-1][0]:
            found.pop()
    if len(found) <= level:
        return [], (0, 0)
    unit, line, column = found[-1 - level][1]
    return list(tree_of(unit.source, unit.file).walk()), (line, column)


def _is_call_at(node: n.Node, place: tuple[int, int]) -> bool:
    name = node.base if isinstance(node, n.Index) else node
    return isinstance(name, n.Name) and (name.line, name.column) == place


def argument_texts(level: int) -> list[str]:
    nodes, place = _caller(level)
    call = next((node for node in nodes if isinstance(node, n.Index) and _is_call_at(node, place)), None)
    return [expression_text(argument) for argument in call.arguments] if call else []


def ignored_outputs() -> list[int]:
    nodes, place = _caller(1)
    for node in nodes:
        if isinstance(node, n.MultiAssign) and _is_call_at(unwrapped(node.value), place):
            return [k for k, target in enumerate(node.targets, 1) if isinstance(target, n.Ignored)]
    return []
