"""Statements to LLVM. Each has a fast way that changes nothing until it is sure to succeed, and a way out.

In a loop the way out is to have Python run that one statement, and carry on. In a function it is to give up the whole
call, which has had no effect, so that the statement that made the call takes its way out.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from octpy.compiler.scopes import assigned, case_labels, weight_of, weight_of_pass
from octpy.native import layout
from octpy.native.arithmetic import truth_of
from octpy.native.assignments import Assignments
from octpy.native.builder import UNLIKELY, Bool, Int, Unsupported
from octpy.native.builtins import call_builtin
from octpy.native.expressions import Expressions
from octpy.native.indexing import index
from octpy.native.kinds import Kind
from octpy.native.layout import STREAM_WORDS
from octpy.native.operands import Data, Lazy, Scalar, as_lazy, as_scalar, from_whole
from octpy.runtime.random_stream import BLOCK
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped

LOOPS = (n.For, n.While, n.DoUntil)
RANDOM_RESERVE = 1024  # the numbers that one statement may count on
DEEPEST = 40
DESCRIPTIONS = {n.Try: "has a try block", n.UnwindProtect: "has a cleanup block", n.Declare: "declares a variable"}


class Labels(NamedTuple):
    after: str
    again: str


class Statements:
    def __init__(self, expressions: Expressions) -> None:
        self.expressions, self.scope, self.b = expressions, expressions.scope, expressions.b
        self.module = expressions.module
        self.loops: list[Labels] = []
        self.effects: set[str] = set()
        self.uses_scratch = False
        self._nesting = 0

    def block(self, body: list[n.Statement]) -> list[Unsupported]:
        """Returns why each statement that is Python's alone is so."""
        b, problems = self.b, list[Unsupported]()
        together: list[n.Statement] = []
        self._nesting += 1
        try:
            for node in body:
                if not together:
                    b.label(b.fresh())
                    start = len(b.lines)
                heavy_parts = self.module.heavy_parts
                problem = self._statement(node)
                problems += [problem] if problem and not together else []
                if not (problem and self.scope.shared and heavy_parts == self.module.heavy_parts):
                    together = []
                    continue
                together.append(node)  # neighbours share one visit
                del b.lines[start:]
                self._in_python(together[0], "", False, len(together))
        finally:
            self._nesting -= 1
        return problems

    def _statement(self, node: n.Statement) -> Unsupported | None:
        b = self.b
        match node:
            case n.If(branches, otherwise) if self._nesting < DEEPEST:
                after, problem = b.fresh(), None
                for branch in branches:
                    truth, own = self.test(branch.test)
                    problem = own if branch is branches[0] else problem
                    if truth is not False:
                        with b.when(truth):
                            self.block(branch.body)
                            b.jump(after)
                self.block(otherwise)
                b.label(after)
                return problem
            case n.Break() | n.Continue() if self.loops:
                b.jump(self.loops[-1].after if isinstance(node, n.Break) else self.loops[-1].again)
                return None
            case n.Return():
                b.jump("returned")
                return None
        return self._attempt(node, lambda: self._fast(node))

    def test(self, node: n.Expression) -> tuple[Bool, Unsupported | None]:
        b = self.b
        result, known = b.local("i1"), list[Bool]()

        def compute() -> None:
            known.append(self.expressions.condition(node, in_test=True))
            b.store("i1", str(known[0]).lower(), result)

        problem = self._attempt(node, compute, result)
        is_constant = known and isinstance(known[0], bool) and not self.scope.shared
        return known[0] if is_constant else b.load("i1", result), problem

    def _attempt(
        self, node: n.Node, compute: Callable[[], Callable[[], None] | None], truth: str = ""
    ) -> Unsupported | None:
        """`compute` may fail at run time. What it returns is code that follows and may not."""
        b, expressions = self.b, self.expressions
        slow, after, problem = b.fresh(), b.fresh(), None
        b.label(b.fresh())
        start, loops, notes = len(b.lines), len(self.loops), len(self.module.notes)
        b.fail, b.uses_scratch = slow if self.scope.shared else "fail", False
        expressions.effects, expressions.is_self_contained = set(), True
        try:
            with self.scope.needing():
                rest = compute()
            effects, is_self_contained = expressions.effects, expressions.is_self_contained
            b.fail = slow if self.scope.shared else "fail"
            saved = self._prepare_statement(start, effects)
            if rest:
                rest()
            b.jump(after)
        except Unsupported as reason:
            del b.lines[start:], self.loops[loops:]
            if not isinstance(node, LOOPS):
                del self.module.notes[notes:]
            self.module.notes.append((expressions.unit.file, node.line, str(reason)))
            problem, saved, is_self_contained = reason, {}, False
        b.label(slow)
        if self.scope.shared:
            for address, word in saved.items():
                b.store("i64", word, address)
            self._in_python(node, truth, is_self_contained and not isinstance(node, (*LOOPS, n.Switch)))
        else:
            b.jump("fail")
        b.label(after)
        return problem

    def _prepare_statement(self, start: int, effects: set[str]) -> dict[str, str]:
        """Put before the statement what it turned out to need. Returns the words to put back if it fails."""
        b = self.b
        statement, b.lines = b.lines[start:], b.lines[:start]
        if b.uses_scratch:
            b.put(layout.SCRATCH, "%scratch")
            self.uses_scratch = True
        self.effects |= effects
        saved: dict[str, str] = {}
        for effect in sorted(effects) if self.scope.shared else ():
            if effect in STREAM_WORDS:
                cursor = b.get(STREAM_WORDS[effect] + 1, "ptr")
                with b.when(b.compare("slt", BLOCK - RANDOM_RESERVE, b.load("i64", cursor)), UNLIKELY):
                    b.leave_if(b.equal(b.ask(layout.REFILL, list(STREAM_WORDS).index(effect)), layout.STOP), "fail")
                addresses = [cursor]
            else:
                slot = self.scope.slot(effect)
                addresses = [b.offset("i64", slot.block, word) for word in range(len(slot.registers))]
            saved |= {address: b.load("i64", address) for address in addresses}
        if self.scope.shared:
            b.guard(*[self.scope.is_ready(self.scope.slot(effect)) for effect in sorted(effects - set(STREAM_WORDS))])
        b.lines += statement
        return saved

    def _in_python(self, node: n.Node, truth: str, only_its_targets: bool, count: int = 1) -> None:
        b, scope = self.b, self.scope
        self.save()
        answer = b.ask(layout.RUN, self.module.number_of(node), count)
        b.store("i64", b.get(layout.READY), scope.ready)
        targets = assigned(node) | {"ans"}
        for path in self.module.known_slots:
            if path[0] != "#" and (not only_its_targets or path.partition(".")[0] in targets):
                slot = scope.slot(path)
                slot.reload()
                if slot.whole is not None and (counter := slot.read()):  # `eval` could change a loop's counter
                    with b.when(b.test("une", as_scalar(b, counter).value, b.to_real(slot.whole))):
                        scope.mark_absent(slot)
        b.leave_if(b.equal(answer, layout.STOP), "fail")
        if truth:
            b.store("i1", b.equal(answer, layout.RETURN), truth)
        elif not only_its_targets:
            b.leave_if(b.equal(answer, layout.RETURN), "returned")
            for signal, label in zip((layout.BREAK, layout.CONTINUE), self.loops[-1] if self.loops else ()):
                b.leave_if(b.equal(answer, signal), label)

    def save(self) -> None:
        self.b.put(layout.READY, self.b.load("i64", self.scope.ready))
        self.b.put(layout.WORK, self.b.load("i64", self.b.work))

    def _fast(self, node: n.Statement) -> Callable[[], None] | None:
        if self._nesting >= DEEPEST:
            raise Unsupported("is nested too deeply")
        match node:
            case n.Evaluate(_, True):
                raise Unsupported("prints its result")
            case n.Evaluate(expression):
                Assignments(self.expressions, self._nesting == 1).change(unwrapped(expression))
                return None
            case n.Switch():
                return self._switch(node)
            case n.For() | n.While() | n.DoUntil():
                self.b.guard(not self.scope.shared or self.b.equal(self.b.get(layout.LEAVE), 0))
                source = self._source(node) if isinstance(node, n.For) else None
                return lambda: self.loop(node, source)
        raise Unsupported(DESCRIPTIONS.get(type(node), "has a statement that only Python runs"))

    def _switch(self, node: n.Switch) -> Callable[[], None]:
        b, expressions = self.b, self.expressions
        subject = as_lazy(expressions.data(node.subject))
        truths = []
        for branch in node.branches:
            labels = case_labels(branch)
            if not all(isinstance(one, (n.Number, n.String, n.Name, n.Unary)) for one in labels):
                raise Unsupported("has a case that is not a constant or a variable")
            truths.append(b.any(*[self._matches(subject, expressions.data(one)) for one in labels]))

        def branches() -> None:
            after = b.fresh()
            for truth, branch in zip(truths, node.branches):
                with b.when(truth):
                    self.block(branch.body)
                    b.jump(after)
            self.block(node.otherwise)
            b.label(after)

        return branches

    def _matches(self, subject: Lazy, label: Data) -> Bool:
        return truth_of(self.b, as_scalar(self.b, call_builtin(self.b, "isequal", [subject, label], 1)[0]))

    def _source(self, node: n.For) -> Lazy:
        source = unwrapped(node.values)
        if isinstance(source, n.Range):
            values = self.expressions.range(source)
        else:
            name = f"#{node.line}:{node.column}"
            self.scope.prepare(name, replace(as_lazy(self.expressions.value(source)), is_range=False))()
            values = as_lazy(self.scope.slot(name).read())
            self.b.guard(self.b.compare("slt", 0, values.columns))
            if values.vector:
                self.b.guard(self.b.equal(values.rows, 1))
                values = replace(values, rows=1)
        return values

    def loop(
        self, node: n.For | n.While | n.DoUntil, source: Lazy | None, first: Int = 0, is_outer: bool = False
    ) -> None:
        """The outer loop starts at pass `first`, and pauses between passes when Python asks."""
        b, scope = self.b, self.scope
        labels, head = Labels(b.fresh(), b.fresh()), b.fresh()
        counter, slot, heavy_parts = b.local("i64", first), None, self.module.heavy_parts
        if isinstance(node, n.For):
            if not isinstance(node.target, n.Name) or node.key:
                raise Unsupported("loops over fields, or into an element")
            assert source
            self._mark_empty(node.target.name, source)
        if isinstance(node, n.DoUntil) and is_outer:
            b.jump(labels.again)
        b.label(head)
        position = b.load("i64", counter)
        if source:
            b.leave_if(b.compare("sle", source.columns, position), labels.after)
        if is_outer and not isinstance(node, n.DoUntil):
            self._pause_if_asked(position)
        self.tick(weight_of_pass(node))
        self.loops.append(labels)
        problems = []
        if isinstance(node, n.For) and isinstance(node.target, n.Name) and source:
            b.fail = "fail"  # only a lack of memory can stop this
            element = (
                source.at(0, position)
                if source.rows == 1
                else index(b, source, [None, from_whole(b, b.add(position, 1))])
            )
            scope.trusted.discard(node.target.name)
            if isinstance(element, Lazy):
                element = replace(element, flat=None)  # however large, it is copied here
            scope.prepare(node.target.name, element)()
            slot = scope.slot(node.target.name)
            if (
                isinstance(element, Scalar)
                and slot.kind == Kind("double")
                and scope.is_private(node.target.name)
                and node.target.name not in assigned(*node.body)
            ):
                slot.whole = element.whole
        elif isinstance(node, n.While):
            truth, problem = self.test(node.test)
            b.leave_if(b.negate(truth), labels.after)
            problems += [problem] * bool(problem)
        try:
            problems += self.block(node.body)
        finally:
            if slot:
                slot.whole = None
        b.label(labels.again)
        if isinstance(node, n.DoUntil):
            if is_outer:
                self._pause_if_asked(b.load("i64", counter))
            truth, problem = self.test(node.test)
            b.leave_if(truth, labels.after)
            problems += [problem] * bool(problem)
        b.store("i64", b.add(b.load("i64", counter), 1), counter)
        b.jump(head)
        b.label(labels.after)
        self.loops.pop()
        self._weigh(node, problems, self.module.heavy_parts > heavy_parts)
        self.module.heavy_parts += 1

    def _mark_empty(self, name: str, source: Lazy) -> None:
        """A loop with no passes leaves its variable empty, which Python sees from this mark."""
        b, scope = self.b, self.scope
        if scope.kind(name) is not None:
            slot = scope.slot(name)
            with b.when(b.equal(source.columns, 0), UNLIKELY):
                scope.mark_absent(slot)
                if scope.shared:
                    b.put(layout.EMPTIED, b.emit(f"or i64 {b.get(layout.EMPTIED)}, {slot.bit}"))

    def _weigh(self, node: n.For | n.While | n.DoUntil, problems: list[Unsupported | None], has_loops: bool) -> None:
        """A loop that would visit Python on every pass, and does little else, is better off there."""
        does_more = (
            has_loops or self.module.is_forced or weight_of(*node.body) > 2 * layout.TICKS_PER_VISIT * len(problems)
        )
        if problems and not (does_more and self.scope.shared):
            raise Unsupported("would go to Python on every pass")

    def _pause_if_asked(self, position: Int) -> None:
        b = self.b
        with b.when(b.compare("ne", b.get(layout.LEAVE), 0), UNLIKELY):
            b.put(layout.DONE, position)
            b.jump("paused")

    def tick(self, weight: int) -> None:
        b = self.b
        total = b.add_work(weight)
        with b.when(b.compare("slt", b.get(layout.NEXT_POLL), total), UNLIKELY):
            b.put(layout.NEXT_POLL, b.add(total, layout.POLL_TICKS))
            b.leave_if(b.equal(b.ask(layout.POLL), layout.STOP), "fail")
