"""One LLVM module: a hot loop or call, with the user functions that it calls."""

from __future__ import annotations

from octpy.compiler.code_cache import tree_of
from octpy.compiler.scopes import assigned
from octpy.native import layout
from octpy.native.builder import Builder, Unsupported
from octpy.native.calls import Calls
from octpy.native.expressions import Expressions
from octpy.native.kinds import Kind, code_of
from octpy.native.layout import SOURCE, LibraryCall, Variable
from octpy.native.matrices import real_range, whole_range
from octpy.native.operands import (
    Lazy,
    as_lazy,
)
from octpy.native.scope import Scope
from octpy.native.statements import LOOPS, Statements
from octpy.native.support import DECLARATIONS, support_functions
from octpy.runtime.random_stream import STREAMS
from octpy.runtime.units import Functions, Unit
from octpy.syntax import nodes as n
from octpy.values import FunctionHandle

MOST_ROUNDS = 12


class Module:
    def __init__(self, unit: Unit, kinds: dict[str, Kind], handles: dict[str, FunctionHandle], is_forced: bool) -> None:
        self.unit, self.kinds, self.handles, self.is_forced = unit, kinds, handles, is_forced
        self.known_slots: list[str] = []
        self.user_calls = Calls(self)
        self._numbers: dict[n.Node, int] = {}
        self._begin_round()

    def _begin_round(self) -> None:
        self.notes: list[tuple[str, int, str]] = []
        self.calls: list[LibraryCall] = []
        self.heavy_parts = 0  # loops and recursions so far
        self.declarations = set(DECLARATIONS)
        self._texts: dict[str, str] = {}
        self.user_calls.texts.clear()

    def number_of(self, node: n.Node) -> int:
        """How Python is told which statement to run."""
        self._numbers = self._numbers or {
            one: k for k, one in enumerate(tree_of(self.unit.source, self.unit.file).walk())
        }
        return self._numbers.get(node, -1)

    def text(self, characters: str) -> str:
        name = self._texts.setdefault(characters, f"@text{len(self._texts)}")
        escaped = "".join(f"\\{ord(character):02X}" for character in characters)
        self.declarations.add(f'{name} = private constant [{len(characters)} x i8] c"{escaped}"')
        return name

    def find(self, functions: Functions, name: str) -> FunctionHandle:
        function = functions.find_readable(name)
        if function is None or not code_of(function):
            raise Unsupported(f"calls {name}")
        return function

    def compile(self, root: n.Statement, seen: set[str], source: str) -> tuple[str, list[Variable], int, list[str]]:
        """The LLVM text, the variables, the size of the context and the random streams. Raises Unsupported."""
        for _ in range(MOST_ROUNDS):
            before = self._state()
            self._begin_round()
            b = Builder(self.declarations)
            self.scope = scope = Scope(b, self.kinds, {*self.kinds, *assigned(root)}, None)
            scope.trusted = set(seen)
            statements = Statements(Expressions(self, scope, self.unit))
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
        functions = [text for text in self.user_calls.texts.values() if isinstance(text, str)]
        parts = [
            *sorted(self.declarations),
            *support_functions(),
            *functions,
            b.text("i64 @entry(ptr noalias %context)"),
        ]
        variables = [
            Variable(path, slot.kind, scope.words[path], slot.bit, slot.assigned) for path, slot in scope.slots.items()
        ]
        return "\n".join(parts), variables, scope.size, sorted(statements.effects & set(STREAMS))

    def _state(self) -> str:
        return repr(
            (self.kinds, self.known_slots, [(one, sorted(one.effects)) for one in self.user_calls.versions.values()])
        )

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
