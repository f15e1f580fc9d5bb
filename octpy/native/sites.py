"""A loop or function that has become hot: what it is compiled for, and when to try again."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from octpy.cache import cached, version_of
from octpy.compiler.code_cache import stored
from octpy.native import layout
from octpy.native.kinds import GLOBAL, OTHER, Kind, code_of, joined, kind_of, observe, shared_prefix, target_of
from octpy.runtime.frames import Variables
from octpy.runtime.functions import Callee, UserFunction
from octpy.runtime.helpers import HELPERS
from octpy.runtime.units import Functions, Unit
from octpy.values import FunctionHandle

if TYPE_CHECKING:
    from octpy.native.running import Meaning, Program

MOST_ATTEMPTS = 4


class GivenUp(Exception):
    """Native code has failed in a call, which Python must make again."""


class Site:
    def __init__(self, unit: Unit, place: tuple[int, int], title: str) -> None:
        self.unit, self.place, self.title = unit, place, title
        self.program: Program | None = None
        self.form: layout.Form | None = None
        self.kinds: dict[str, Kind] = {}
        self.attempts = 0
        self._declared: set[str] = set()
        self.notes: list[tuple[str, int, str]] = []
        self.verdict = "was not compiled"

    def program_for(
        self, form: layout.Form, variables: Variables, hidden: Variables, names: list[str]
    ) -> Program | None:
        """The code to run now: the same while it serves, then code for wider kinds, and in the end none."""
        program, is_forced = self.program, self.unit.interpreter.native == "always"
        declared = set(self.unit.interpreter.frame.shared or ()) if variables else set()
        if (
            program
            and form == self.form
            and program.holds(variables)
            and self._takes(hidden)
            and declared == self._declared
        ):
            if program.is_worthwhile or is_forced:
                return program
            if not program.misfits:
                self.verdict = "was compiled, but went to Python so often that it was left there"
                return None
        self.attempts, self._declared = self.attempts + 1, declared
        if self.attempts > MOST_ATTEMPTS:
            self.verdict = "was compiled, but its variables kept changing their class or shape"
            return None
        self.form, self.program = form, self._compile(form, variables, hidden, names)
        return self.program

    def _widen(self, kinds: dict[str, Kind]) -> None:
        """Add what the last code was compiled for, and what it could not take."""
        for path, kind in [*self.kinds.items(), *(self.program.misfits.items() if self.program else ())]:
            now = kinds.get(path, kind)
            if kind.is_data and now.is_data and ".#" not in path and (path in kinds or path.isidentifier()):
                kinds[path] = joined(now, kind) or now
        self.kinds = kinds

    def _takes(self, hidden: Variables) -> bool:
        """The outer loop cannot leave its source to Python."""
        kind = self.kinds.get(layout.SOURCE)
        return kind is None or layout.SOURCE not in hidden or joined(kind, kind_of(hidden[layout.SOURCE])) == kind

    def _compile(self, form: layout.Form, variables: Variables, hidden: Variables, names: list[str]) -> Program | None:
        unit, interpreter = self.unit, self.unit.interpreter
        is_forced = interpreter.native == "always"
        seen = [*observe(variables, names), *observe(hidden, hidden)]
        unknown = [name for name in names if name not in variables]
        targets = [target_of(value) for _, _, value in seen if isinstance(value, FunctionHandle)]
        handles = {code_of(target): target for target in targets if target}
        meanings = _meanings(unit.functions, unknown, handles.values())
        stores = {GLOBAL: interpreter.globals}
        for function in (interpreter.frame.function, *targets, *(function for _, _, function in meanings)):
            if isinstance(function, UserFunction) and function.persistent.names():
                stores[shared_prefix("persistent", function)] = function.persistent
        kinds = {path: kind for path, kind, _ in seen}
        for prefix, store in stores.items():
            for name in store.names():
                shared = observe(store.holder(name), [name], prefix)
                kinds |= {path: OTHER if kind.cls == "handle" else kind for path, kind, _ in shared}
                if name in variables and store.holder(name) is variables:
                    kinds[name] = Kind("shared", code=prefix + name)
        self._widen(kinds)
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
        statement = cache(partial(_statement, unit, frozenset(own))) if form.entry == "loop" else _give_up
        return Program(plan, [one for one in meanings if one[2]], free, statement, stores)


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
                function = table.find_readable(name)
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
