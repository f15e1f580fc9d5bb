"""What a miss in the cache needs: the compiler proper, which a second run never imports."""

from __future__ import annotations

from octpy.compiler.code_cache import tree_of
from octpy.compiler.programs import compile_block
from octpy.native.builder import Unsupported
from octpy.native.calls import node_at
from octpy.native.kinds import Kind
from octpy.native.layout import Form, Plan
from octpy.native.module import Module
from octpy.native.statements import LOOPS
from octpy.runtime.units import Compiled, Unit
from octpy.syntax import nodes as n
from octpy.values import FunctionHandle


def plan(
    unit: Unit,
    place: tuple[int, int],
    form: Form,
    kinds: dict[str, Kind],
    handles: dict[str, FunctionHandle],
    is_forced: bool,
) -> Plan:
    def refusal(reason: str) -> Plan:
        return Plan("", [(unit.file, place[0], reason)])

    if form.entry == "loop":
        root = node_at(unit, place, LOOPS)
    else:
        root = _call(form.nargin, form.nargout) if form.entry == "call" else _map(form.nargin)
        for node in root.walk():
            node.line, node.column = place
    module = Module(unit, dict(kinds), handles, is_forced)
    try:
        text, variables, words, streams = module.compile(root, set(kinds), form.source)
    except Unsupported as reason:
        return Plan("", module.notes) if module.notes else refusal(str(reason))
    if form.entry == "call" and not (module.heavy_parts or is_forced):
        return refusal("does too little in one call to repay entering native code")
    if form.entry == "map" and (streams or any(one.path[0] == "@" for one in variables)):
        return refusal("uses random numbers, or global or persistent variables")
    return Plan(text, module.notes, variables, words, streams, module.calls)


def _call(nargin: int, nargout: int) -> n.Statement:
    call = n.Index(n.Name("#function"), [n.Name(f"#in{k}") for k in range(nargin)])
    return n.Evaluate(n.MultiAssign([n.Name(f"#out{k}") for k in range(nargout)], call), False)


def _map(nargin: int) -> n.Statement:
    call = n.Index(n.Name("#function"), [n.Index(n.Name(f"#in{k}"), [n.Name("#k")]) for k in range(nargin)])
    return n.For(
        n.Name("#k"), n.Colon(), [n.Evaluate(n.Assign(n.Index(n.Name("#results"), [n.Name("#k")]), call), False)]
    )


def statement_code(unit: Unit, number: int, count: int, variables: set[str]) -> Compiled:
    """Statements in a row for Python to run; a test becomes one that returns if it holds."""
    nodes = list(tree_of(unit.source, unit.file).walk())
    first = nodes[number]
    if isinstance(first, n.Expression):
        return compile_block([n.If([n.Branch(first, [n.Return().at(first)]).at(first)], []).at(first)], variables)
    siblings = next(children for node in reversed(nodes[:number]) if first in (children := list(node.children())))
    return compile_block(
        [one for one in siblings[siblings.index(first) :][:count] if isinstance(one, n.Statement)], variables
    )
