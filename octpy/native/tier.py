"""Decides what is compiled and when to try again, and finds machine code in the cache."""

from __future__ import annotations

import os
import pickle
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from octpy.cache import cached, version_of
from octpy.compiler.code_cache import stored
from octpy.native import layout
from octpy.native.kinds import Kind, code_of, joined, kind_of, observe, target_of
from octpy.runtime.frames import Variables
from octpy.runtime.functions import Callee, Returned, UserFunction
from octpy.runtime.helpers import HELPERS
from octpy.runtime.loops import FLINTMAX, NEVER, Loop
from octpy.runtime.units import Functions, Unit
from octpy.values import FunctionHandle, OctaveError, Range, Result, Value

if TYPE_CHECKING:
    from octpy.native.running import Meaning, Program

MOST_ATTEMPTS = 4
ENTRY_TICKS = 2000  # what a run counts for in the Python loops around it, which should come to take it with them


class GivenUp(Exception):
    """Native code has failed in a call, which Python must make again."""


class Site:
    """A loop or function that has become hot."""

    def __init__(self, unit: Unit, place: tuple[int, int], title: str) -> None:
        self.unit, self.place, self.title = unit, place, title
        self.program: Program | None = None
        self.form = ""
        self.kinds: dict[str, Kind] = {}
        self.attempts = 0
        self.notes: list[tuple[str, int, str]] = []
        self.verdict = "was not compiled"

    def program_for(self, form: str, variables: Variables, hidden: Variables, names: list[str]) -> Program | None:
        """The code to run now: the same while it serves, then code for wider kinds, and in the end none."""
        program, is_forced = self.program, self.unit.interpreter.native == "always"
        if program and form == self.form and program.holds(variables) and self._takes(hidden):
            if program.is_worthwhile or is_forced:
                return program
            if not program.misfits:
                self.verdict = "was compiled, but went to Python so often that it was left there"
                return None
        self.attempts += 1
        if self.attempts > MOST_ATTEMPTS:
            self.verdict = "was compiled, but its variables kept changing their class or shape"
            return None
        seen = [*observe(variables, names), *observe(hidden, hidden)]
        values = {path: value for path, _, value in seen}
        earlier, self.kinds = self.kinds, {path: kind for path, kind, _ in seen}
        for path, kind in [*earlier.items(), *(program.misfits.items() if program else ())]:
            now = self.kinds.get(path, kind)
            if kind.is_data and now.is_data and ".#" not in path and (path in self.kinds or path.isidentifier()):
                self.kinds[path] = joined(now, kind) or now
        self.form, self.program = form, self._compile(form, values, [name for name in names if name not in self.kinds])
        return self.program

    def _takes(self, hidden: Variables) -> bool:
        """The outer loop cannot leave its source to Python."""
        kind = self.kinds.get(layout.SOURCE)
        return kind is None or layout.SOURCE not in hidden or joined(kind, kind_of(hidden[layout.SOURCE])) == kind

    def _compile(self, form: str, values: Variables, unknown: list[str]) -> Program | None:
        unit, is_forced = self.unit, self.unit.interpreter.native == "always"
        targets = [target_of(value) for value in values.values() if isinstance(value, FunctionHandle)]
        handles = {code_of(target): target for target in targets if target}
        meanings = _meanings(unit.functions, unknown, handles.values())
        key = unit.digest, self.place, form, self.kinds, [(name, code_of(one)) for _, name, one in meanings], is_forced

        def build() -> bytes:
            from octpy.native.planning import plan

            try:
                return pickle.dumps(plan(unit, self.place, form, self.kinds, handles, is_forced))
            except Exception as fault:  # the program can do without its optimisation
                if is_forced:
                    raise
                return pickle.dumps(layout.Plan("", [(unit.file, self.place[0], f"met a fault in octpy: {fault!r}")]))

        version = version_of("syntax", "runtime", "compiler", "native")
        plan = pickle.loads(cached("plans", version + ascii(key).encode(), build))
        self.notes = plan.notes
        if not plan.text:
            self.verdict = "was not compiled"
            return None
        from octpy.native.running import Program

        self.verdict = "was compiled"
        own = {variable.path for variable in plan.variables} | set(self.kinds)
        free = {name for table, name, function in meanings if function and table is unit.functions} & set(unknown) - own
        statement = cache(partial(_statement, unit, frozenset(own))) if not form.startswith("call") else _give_up
        return Program(plan, [one for one in meanings if one[2]], free, statement)


def _meanings(functions: Functions, names: Iterable[str], handles: Iterable[FunctionHandle]) -> list[Meaning]:
    """What every name means that the code, or any function that it calls, might call."""
    found: dict[tuple[int, str], Meaning] = {}
    pending = [(functions, name) for name in names]
    callees = list(handles)
    while pending or callees:
        for callee in callees:
            if isinstance(callee, Callee):
                pending += [
                    (callee.unit.functions, name) for name in callee.names.split() if name not in callee.captured
                ]
        callees = []
        while pending:
            table, name = pending.pop()
            if (id(table), name) not in found:
                try:
                    function = table.find(name)
                except OctaveError:
                    function = None
                found[id(table), name] = table, name, function
                callees += [function] if function else []
    return list(found.values())


def _statement(unit: Unit, variables: frozenset[str], number: int, count: int) -> Any:
    def build() -> Any:
        from octpy.native.planning import statement_code

        return statement_code(unit, number, count, set(variables))

    code = stored((unit.digest, number, count, sorted(variables)), build)
    return Unit(unit.source, unit.file, unit.functions, unit.is_eval).load(code, HELPERS).main


def _give_up(number: int, count: int) -> Callable[..., Any]:
    raise GivenUp


def _form_of(source: Value) -> str:
    if type(source) is not Range:
        return "" if source is None else "array"
    if (
        source.start.is_integer()
        and source.step.is_integer()
        and abs(source.start) + abs(source.step) < FLINTMAX / 2**20
    ):
        return "counting" if source.step == 1 else "stepping"
    return "fractions"


class Tier:
    def __init__(self) -> None:
        self._sites: list[Site] = []

    def run_loop(self, loop: Loop, variables: Variables, source: Value, done: int) -> int | None:
        if loop.native is None:
            loop.native = Site(loop.unit, loop.place, "the loop")
            self._sites.append(loop.native)
        form = _form_of(source)
        hidden = {layout.SOURCE: source} if form == "array" else {}
        program = loop.native.program_for(form, variables, hidden, loop.names.split())
        if program is None:
            # On its first pass a loop may lack variables, whose kinds it would know on the next.
            is_early = not done and loop.native.attempts == 1 and not variables.keys() >= set(loop.names.split())
            loop.due = 0 if is_early else NEVER
            return done
        from octpy.native.running import Run

        run = Run(program, loop.unit, variables, hidden)
        run.words[layout.DONE] = done
        if type(source) is Range:
            run.words[layout.COUNT] = source.count
            reals = run.workspace.reals
            reals[layout.START], reals[layout.STEP], reals[layout.LAST] = source.start, source.step, source.last
        status = run.run()
        loop.unit.interpreter.ticks += ENTRY_TICKS
        if status == layout.RETURN:
            raise Returned
        return run.words[layout.DONE] if status == layout.PAUSED else None

    def take_function(self, function: UserFunction, arguments: tuple[Value, ...], nargout: int) -> None:
        site = Site(function.unit, function.place, f"the function {function.name}")
        self._sites.append(site)

        def call(nargout: int, *arguments: Value) -> Result:
            hidden = {"#function": function} | {f"#in{k}": value for k, value in enumerate(arguments)}
            program = site.program_for(f"call {len(arguments)} {nargout}", {}, hidden, []) if nargout else None
            if program is None or function.interpreter.native == "off":
                function.call = function.interpret
                return function.interpret(nargout, *arguments)
            from octpy.native.running import Run

            try:
                Run(program, function.unit, {}, hidden).run()
            except GivenUp:
                program.cost += (
                    10 * layout.TICKS_PER_VISIT + program.work // 4
                )  # its work so far may have been for nothing
            else:
                return hidden["#out0"] if nargout == 1 else tuple(hidden[f"#out{k}"] for k in range(nargout))
            return function.interpret(nargout, *arguments)

        function.call = call

    def report(self) -> str:
        """For `--explain`."""
        lines = []
        for site in self._sites:
            lines.append(f"{_where(site.unit.file, site.place[0])}: {site.title} {site.verdict}")
            lines += [
                f"    {_where(file, line)} stays in Python: it {why}" for file, line, why in dict.fromkeys(site.notes)
            ]
        return "".join(f"{line}\n" for line in lines or ["No loop or function ran long enough to be compiled."])


def _where(file: str, line: int) -> str:
    return f"{os.path.basename(file)}, line {line}" if file else f"line {line}"
