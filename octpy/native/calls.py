"""Calls of user functions and handles. Each is compiled in a version for the kinds of its arguments."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from octpy.compiler.code_cache import tree_of
from octpy.compiler.scopes import assigned, weight_of
from octpy.native import layout
from octpy.native.builder import Builder, Unsupported
from octpy.native.containers import rest_of
from octpy.native.expressions import Expressions
from octpy.native.kinds import OTHER, REAL, REST, Kind, code_of, shared_prefix
from octpy.native.layout import PASSED_WORDS
from octpy.native.operands import (
    Group,
    Operand,
    as_data,
    kind_of_operand,
)
from octpy.native.passing import bind, give, received, words_for
from octpy.native.scope import Scope
from octpy.native.statements import Statements
from octpy.runtime.functions import Callee, UserFunction
from octpy.runtime.units import Unit
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped
from octpy.values import FunctionHandle

if TYPE_CHECKING:
    from octpy.native.module import Module

MOST_VERSIONS = 60


@dataclass
class Version:
    """What is known of a function for one list of argument kinds; it carries over from round to round."""

    name: str
    kinds: dict[str, Kind]
    outputs: dict[str, Kind]  # by position, and by paths such as "0.a" for the fields of structs
    effects: set[str] = field(default_factory=set)
    is_recursive: bool = False


def node_at(unit: Unit, place: tuple[int, int], classes: Any) -> Any:
    nodes = tree_of(unit.source, unit.file).walk()
    return next(node for node in nodes if isinstance(node, classes) and (node.line, node.column) == place)


def _leaves(path: str, operand: Operand) -> Iterator[tuple[str, Operand]]:
    yield path, operand
    for name, read in operand.members.items() if isinstance(operand, Group) else ():
        try:
            member = read()
        except Unsupported:
            member = Group(OTHER, {})
        yield from _leaves(f"{path}.{name}", member)


def _assembled(path: str, kinds: dict[str, Kind], values: dict[str, Operand]) -> Operand:
    if path in values:
        return values[path]
    return Group(
        kinds[path], {name: partial(_assembled, f"{path}.{name}", kinds, values) for name in kinds[path].code.split()}
    )


def _label(function: Callee) -> str:
    return function.name or "an anonymous function"


class Calls:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.versions: dict[Any, Version] = {}
        self.texts: dict[str, str | Unsupported | None] = {}  # of this round; None while it is being written

    def call(
        self,
        caller: Expressions,
        function: FunctionHandle,
        captured: dict[str, Operand],
        arguments: list[Operand],
        nargout: int,
    ) -> list[Operand]:
        assert isinstance(function, Callee)
        b = caller.b
        outputs = function.outputs if isinstance(function, UserFunction) else ("",)
        if "varargout" in outputs:
            raise Unsupported(f"calls {_label(function)}, which has varargout")
        inputs = captured | dict(zip(function.parameters, arguments))
        if function.parameters[-1:] == (REST,):
            inputs[REST] = rest_of(b, arguments[len(function.parameters) - 1 :])
        if (len(arguments) > len(function.parameters) and REST not in function.parameters) or nargout > len(outputs):
            raise Unsupported(f"calls {_label(function)} wrongly")
        leaves = dict(leaf for name, operand in inputs.items() for leaf in _leaves(name, operand))
        kinds = {path: kind_of_operand(operand) for path, operand in leaves.items()}
        version = self._version(function, kinds, len(arguments), nargout)
        caller.effects |= version.effects
        words = [f"{type_} {word}" for path, one in leaves.items() for type_, word in words_for(b, kinds[path], one)]
        results = b.local(f"[{PASSED_WORDS * len(version.outputs)} x i64]")
        passed = ", ".join(["ptr %context", f"ptr {results}", f"i64 {b.subtract('%depth', 1)}", *words])
        b.put(layout.WORK, b.load("i64", b.work))
        succeeded = b.emit(f"call i1 @{version.name}({passed})")
        b.store("i64", b.get(layout.WORK), b.work)
        b.guard(succeeded)
        b.uses_scratch |= not all(kind.is_scalar for kind in version.outputs.values())
        values = {
            path: received(b, kind, b.offset("i64", results, PASSED_WORDS * k))
            for k, (path, kind) in enumerate(version.outputs.items())
            if kind.is_data
        }
        return [_assembled(str(k), version.outputs, values) for k in range(nargout)]

    def _version(self, function: Callee, kinds: dict[str, Kind], nargin: int, nargout: int) -> Version:
        key = code_of(function), tuple(kinds.items()), nargin, nargout
        if key not in self.versions:
            if len(self.versions) == MOST_VERSIONS:
                raise Unsupported("calls too many functions")
            self.versions[key] = Version(
                f"function{len(self.versions)}", dict(kinds), {str(k): REAL for k in range(nargout)}
            )
        version = self.versions[key]
        if version.name not in self.texts:
            self.texts[version.name] = None
            try:
                self.texts[version.name] = self._function(function, version, kinds, nargin, nargout)
            except Unsupported as reason:
                self.texts[version.name] = Unsupported(f"calls {_label(function)}, which {reason}")
        text = self.texts[version.name]
        if isinstance(text, Unsupported):
            raise text
        version.is_recursive |= text is None
        self.module.heavy_parts += version.is_recursive
        return version

    def _function(self, function: Callee, version: Version, inputs: dict[str, Kind], nargin: int, nargout: int) -> str:
        b = Builder(self.module.declarations)
        if isinstance(function, UserFunction):
            node = node_at(function.unit, function.place, n.FunctionDefinition)
            body, outputs = node.body, node.outputs[:nargout]
        else:
            node = node_at(function.unit, function.place, n.Lambda)
            body, outputs = [n.Evaluate(n.Assign(n.Name("#result"), unwrapped(node.body)), False).at(node)], ["#result"]
        if any(parameter.default for parameter in node.parameters):
            raise Unsupported("has a default for a parameter")
        scope = Scope(b, version.kinds, {*inputs, *function.parameters, *outputs, *assigned(*body)}, self.module.scope)
        scope.keeps_names = any(isinstance(one, n.Return) for one in node.walk())
        while body and isinstance(declaration := body[0], n.Declare):
            for variable in declaration.variables:
                if variable.name in inputs:
                    raise Unsupported("declares one of its parameters")
                scope.share(variable.name, shared_prefix(declaration.kind, function) + variable.name)
            body = body[1:]
        statements = Statements(Expressions(self.module, scope, function.unit))
        statements.expressions.counts = {"nargin": nargin, "nargout": nargout}
        b.do(f"%scratch = add i64 {b.get(layout.SCRATCH)}, 0")
        stack = b.get(layout.STACK)
        b.guard(b.compare("sle", 0, "%depth"))
        parameters = "".join(bind(scope, path, kind) for path, kind in inputs.items())
        if version.is_recursive:
            statements.tick(weight_of(*body))
        else:
            b.add_work(weight_of(*body))
        if problems := statements.block(body):
            raise problems[0]
        b.label("returned")
        self._give_outputs(statements, version, outputs)
        if any(slot.assigned and not slot.registers for slot in scope.slots.values()):
            b.put(layout.STACK, stack)
        b.put(layout.WORK, b.load("i64", b.work))
        b.do("ret i1 true")
        b.label("fail")
        b.do("ret i1 false")
        return b.text(
            f"internal i1 @{version.name}(ptr noalias %context, ptr noalias %results, i64 %depth{parameters})"
        )

    def _give_outputs(self, statements: Statements, version: Version, outputs: list[str]) -> None:
        b, scope = statements.b, statements.scope
        b.fail = "fail"
        with scope.needing():
            values = dict(leaf for k, name in enumerate(outputs) for leaf in _leaves(str(k), scope.read(name)))
        version.outputs = {path: kind_of_operand(value) for path, value in values.items()}
        version.effects = statements.effects | scope.borrowed
        if statements.uses_scratch:
            b.put(layout.SCRATCH, "%scratch")
        # An output may still be an argument, which lies below the scratch memory of this call.
        for k, (path, kind) in enumerate(version.outputs.items()):
            if kind.cls != "struct":
                give(b, kind, as_data(values[path]), b.offset("i64", "%results", PASSED_WORDS * k))
