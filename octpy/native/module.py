"""One LLVM module: a hot loop or call, and a version of each user function it calls for the kinds it passes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from octpy.compiler.code_cache import tree_of
from octpy.compiler.scopes import assigned, unwrapped, weight_of
from octpy.native import layout
from octpy.native.builder import Builder, Unsupported
from octpy.native.expressions import Expressions
from octpy.native.kinds import REAL, Kind, code_of
from octpy.native.layout import PASSED_WORDS, SOURCE, LibraryCall, Variable
from octpy.native.matrices import real_range, whole_range
from octpy.native.operands import (
    Group,
    Lazy,
    Operand,
    as_data,
    as_lazy,
    kind_of_operand,
)
from octpy.native.passing import bind, give, received, words_for
from octpy.native.scope import Scope
from octpy.native.statements import LOOPS, Statements
from octpy.native.support import DECLARATIONS, support_functions
from octpy.runtime.functions import Callee, UserFunction
from octpy.runtime.units import Functions, Unit
from octpy.syntax import nodes as n
from octpy.values import FunctionHandle, OctaveError

MOST_ROUNDS, MOST_VERSIONS = 12, 60


@dataclass
class Version:
    """What is known of a function for one list of argument kinds; it carries over from round to round."""

    name: str
    kinds: dict[str, Kind]
    outputs: list[Kind]
    streams: set[str] = field(default_factory=set)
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
            member = Group(Kind("other"), {})
        yield from _leaves(f"{path}.{name}", member)


class Module:
    def __init__(self, unit: Unit, kinds: dict[str, Kind], handles: dict[str, FunctionHandle], is_forced: bool) -> None:
        self.unit, self.kinds, self.handles, self.is_forced = unit, kinds, handles, is_forced
        self.known_slots: list[str] = []
        self._versions: dict[Any, Version] = {}
        self._numbers: dict[n.Node, int] = {}
        self._begin_round()

    def _begin_round(self) -> None:
        self.notes: list[tuple[str, int, str]] = []
        self.calls: list[LibraryCall] = []
        self.heavy_parts = 0  # loops and recursions so far
        self._declarations = set(DECLARATIONS)
        self._texts: dict[str, str] = {}
        self._functions: dict[str, str | Unsupported | None] = {}  # None while it is being written

    def number_of(self, node: n.Node) -> int:
        """How Python is told which statement to run."""
        self._numbers = self._numbers or {
            one: k for k, one in enumerate(tree_of(self.unit.source, self.unit.file).walk())
        }
        return self._numbers.get(node, -1)

    def text(self, characters: str) -> str:
        name = self._texts.setdefault(characters, f"@text{len(self._texts)}")
        escaped = "".join(f"\\{ord(character):02X}" for character in characters)
        self._declarations.add(f'{name} = private constant [{len(characters)} x i8] c"{escaped}"')
        return name

    def find(self, functions: Functions, name: str) -> FunctionHandle:
        try:
            function = functions.find(name)
        except OctaveError:
            function = None
        if function is None or not code_of(function):
            raise Unsupported(f"calls {name}")
        return function

    # The entry

    def compile(self, root: n.Statement, seen: set[str], source: str) -> tuple[str, list[Variable], int, list[str]]:
        """The LLVM text, the variables, the size of the context and the random streams. Raises Unsupported."""
        for _ in range(MOST_ROUNDS):
            before = self._state()
            self._begin_round()
            b = Builder(self._declarations)
            scope = Scope(b, self.kinds, {*self.kinds, *assigned(root)}, shared=True)
            scope.trusted = set(seen)
            statements = Statements(Expressions(self, scope, self.unit.functions, self.unit.file))
            problem = None
            try:
                self._entry(statements, root, source)
            except Unsupported as reason:
                problem = reason
            self.known_slots = list(scope.slots)
            if before == self._state():
                break
        else:
            problem = Unsupported("has variables whose kinds do not settle")
        if problem:
            raise problem
        functions = [text for text in self._functions.values() if isinstance(text, str)]
        parts = [
            *sorted(self._declarations),
            *support_functions(),
            *functions,
            b.text("i64 @entry(ptr noalias %context)"),
        ]
        variables = [
            Variable(path, slot.kind, scope.words[path], slot.bit, slot.assigned) for path, slot in scope.slots.items()
        ]
        return "\n".join(parts), variables, scope.size, sorted(statements.streams)

    def _state(self) -> str:
        return repr((self.kinds, self.known_slots, [(one, sorted(one.streams)) for one in self._versions.values()]))

    def _entry(self, statements: Statements, root: n.Statement, source: str) -> None:
        b, scope = statements.b, statements.scope
        b.do(f"%scratch = add i64 {b.get(layout.SCRATCH)}, 0")
        b.do(f"%depth = add i64 {b.get(layout.DEPTH_LEFT)}, 0")
        for path in self.known_slots:
            scope.slot(path).reload()
        if isinstance(root, LOOPS):
            statements.loop(root, self._outer_source(scope, source), b.get(layout.DONE), is_outer=True)
        elif problems := statements.block([root]):
            raise problems[0]
        for label, status in (
            ("ended", layout.NEXT),
            ("returned", layout.RETURN),
            ("paused", layout.PAUSED),
            ("fail", layout.STOP),
        ):
            b.label(label)
            statements.save()
            b.do(f"ret i64 {status}")

    def _outer_source(self, scope: Scope, source: str) -> Lazy | None:
        b = scope.b
        if source == "array":
            return as_lazy(scope.read(SOURCE))
        if not source:
            return None
        start, step, last = (b.get(word, "double") for word in (layout.START, layout.STEP, layout.LAST))
        if source == "fractions":
            return real_range(b, start, step, last, b.get(layout.COUNT))
        return whole_range(b, b.to_whole(start), 1 if source == "counting" else b.to_whole(step), b.get(layout.COUNT))

    # Calls

    def call(
        self,
        caller: Expressions,
        function: FunctionHandle,
        captured: dict[str, Operand],
        arguments: list[Operand],
        nargout: int,
    ) -> list[Operand]:
        assert isinstance(function, Callee)
        b, label = caller.b, function.name or "an anonymous function"
        outputs = function.outputs if isinstance(function, UserFunction) else ("",)
        if "varargin" in function.parameters or "varargout" in outputs:
            raise Unsupported(f"calls {label}, which has varargin or varargout")
        if len(arguments) > len(function.parameters) or nargout > len(outputs):
            raise Unsupported(f"calls {label} wrongly")
        inputs = captured | dict(zip(function.parameters, arguments))
        leaves = dict(leaf for name, operand in inputs.items() for leaf in _leaves(name, operand))
        kinds = {path: kind_of_operand(operand) for path, operand in leaves.items()}
        version = self._version(function, kinds, len(arguments), nargout)
        caller.streams |= version.streams
        passed = "".join(
            f", {type_} {word}" for path, one in leaves.items() for type_, word in words_for(b, kinds[path], one)
        )
        results = b.local(f"[{PASSED_WORDS * nargout} x i64]")
        b.put(layout.WORK, b.load("i64", caller.work))
        succeeded = b.emit(
            f"call i1 @{version.name}(ptr %context, ptr {results}, i64 {b.subtract('%depth', 1)}{passed})"
        )
        b.store("i64", b.get(layout.WORK), caller.work)
        b.guard(succeeded)
        b.uses_scratch |= not all(kind.is_scalar for kind in version.outputs)
        return [received(b, kind, b.offset("i64", results, PASSED_WORDS * k)) for k, kind in enumerate(version.outputs)]

    def _version(self, function: Callee, kinds: dict[str, Kind], nargin: int, nargout: int) -> Version:
        key = code_of(function), tuple(kinds.items()), nargin, nargout
        if key not in self._versions:
            if len(self._versions) == MOST_VERSIONS:
                raise Unsupported("calls too many functions")
            self._versions[key] = Version(f"function{len(self._versions)}", dict(kinds), [REAL] * nargout)
        version = self._versions[key]
        if version.name not in self._functions:
            self._functions[version.name] = None
            try:
                self._functions[version.name] = self._function(function, version, kinds, nargin)
            except Unsupported as reason:
                self._functions[version.name] = Unsupported(
                    f"calls {function.name or 'an anonymous function'}, which {reason}"
                )
        text = self._functions[version.name]
        if isinstance(text, Unsupported):
            raise text
        version.is_recursive |= text is None
        self.heavy_parts += version.is_recursive
        return version

    def _function(self, function: Callee, version: Version, inputs: dict[str, Kind], nargin: int) -> str:
        b, nargout = Builder(self._declarations), len(version.outputs)
        if isinstance(function, UserFunction):
            node = node_at(function.unit, function.place, n.FunctionDefinition)
            body, outputs = node.body, node.outputs[:nargout]
        else:
            node = node_at(function.unit, function.place, n.Lambda)
            body, outputs = [n.Evaluate(n.Assign(n.Name("#result"), unwrapped(node.body)), False).at(node)], ["#result"]
        if any(parameter.default for parameter in node.parameters):
            raise Unsupported("has a default for a parameter")
        scope = Scope(b, version.kinds, {*inputs, *function.parameters, *outputs, *assigned(*body)}, shared=False)
        statements = Statements(Expressions(self, scope, function.unit.functions, function.unit.file))
        statements.expressions.counts = {"nargin": nargin, "nargout": nargout}
        b.do(f"%scratch = add i64 {b.get(layout.SCRATCH)}, 0")
        stack = b.get(layout.STACK)
        b.guard(b.compare("sle", 0, "%depth"))
        parameters = "".join(bind(scope, path, kind) for path, kind in inputs.items())
        if version.is_recursive:
            statements.tick(weight_of(*body))
        else:
            b.store(
                "i64", b.add(b.load("i64", statements.expressions.work), weight_of(*body)), statements.expressions.work
            )
        scope.keeps_names = any(isinstance(one, n.Return) for one in node.walk())
        if problems := statements.block(body):
            raise problems[0]
        b.label("returned")
        b.fail = "fail"
        with scope.needing():
            values = [as_data(scope.read(name)) for name in outputs]
        version.outputs, version.streams = [kind_of_operand(value) for value in values], statements.streams
        if statements.uses_scratch:
            b.put(layout.SCRATCH, "%scratch")
        # An output may still be an argument, which lies below the scratch memory of this call.
        for k, (kind, value) in enumerate(zip(version.outputs, values)):
            give(b, kind, value, b.offset("i64", "%results", PASSED_WORDS * k))
        if any(slot.assigned and not slot.registers for slot in scope.slots.values()):
            b.put(layout.STACK, stack)
        b.put(layout.WORK, b.load("i64", statements.expressions.work))
        b.do("ret i1 true")
        b.label("fail")
        b.do("ret i1 false")
        return b.text(
            f"internal i1 @{version.name}(ptr noalias %context, ptr noalias %results, i64 %depth{parameters})"
        )
