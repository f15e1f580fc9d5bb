"""The native tier's three ways in: a hot loop, a hot function, and a function applied to many numbers."""

from __future__ import annotations

import os

import numpy as np

from octpy.native import layout
from octpy.native.kinds import code_of, target_of
from octpy.native.sites import MOST_ATTEMPTS, GivenUp, Site
from octpy.runtime.frames import Variables
from octpy.runtime.functions import Callee, Returned, UserFunction
from octpy.runtime.loops import HOT, NEVER, Loop
from octpy.values import FLINTMAX, Array, FunctionHandle, Range, Result, Value

RETRY_FACTOR = 8
ENTRY_TICKS = 2000  # what a run counts for in the Python loops around it, which should come to take it with them


def _kind_of_source(source: Value) -> str:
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
        self._maps: dict[str, Site] = {}

    def run_loop(self, loop: Loop, variables: Variables, source: Value, done: int) -> int | None:
        if loop.native is None:
            loop.native = Site(loop.unit, loop.place, "the loop")
            self._sites.append(loop.native)
        form = layout.Form("loop", _kind_of_source(source))
        hidden = {layout.SOURCE: source} if form.source == "array" else {}
        program = loop.native.program_for(form, variables, hidden, loop.names.split())
        if program is None:
            # On its first pass a loop may lack variables, whose kinds it would know on the next.
            is_early = not done and loop.native.attempts == 1 and not variables.keys() >= set(loop.names.split())
            # A later call of its function may bring other kinds of value.
            later = RETRY_FACTOR * (loop.spent + HOT) if loop.native.attempts < MOST_ATTEMPTS else NEVER
            loop.due = 0 if is_early else later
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
            form = layout.Form("call", nargin=len(arguments), nargout=nargout)
            program = site.program_for(form, {}, hidden, []) if nargout else None
            if program is None or function.interpreter.native == "off":
                function.call = function.interpret
                return function.interpret(nargout, *arguments)
            from octpy.native.running import Run

            try:
                Run(program, function.unit, {}, hidden).run()
            except GivenUp:
                # Its work so far may have been for nothing.
                program.cost += 10 * layout.TICKS_PER_VISIT + program.work // 4
            else:
                return hidden["#out0"] if nargout == 1 else tuple(hidden[f"#out{k}"] for k in range(nargout))
            return function.interpret(nargout, *arguments)

        function.call = call

    def map(self, handle: FunctionHandle, inputs: list[Array], results: Array) -> bool:
        function = target_of(handle)
        if not (isinstance(function, Callee) and (code := code_of(function))):
            return False
        if code not in self._maps:
            self._maps[code] = Site(function.unit, function.place, "the function given to arrayfun or cellfun")
            self._sites.append(self._maps[code])
        hidden = {"#function": handle, "#results": np.empty_like(results)} | {
            f"#in{k}": one for k, one in enumerate(inputs)
        }
        program = self._maps[code].program_for(layout.Form("map", "counting", len(inputs)), {}, hidden, [])
        if program is None:
            return False
        from octpy.native.running import Run

        run = Run(program, function.unit, {}, hidden)
        run.words[layout.COUNT], run.workspace.reals[layout.START] = results.size, 1.0
        try:
            if run.run() != layout.NEXT:
                return False
        except GivenUp:
            return False
        results[...] = hidden["#results"]
        return True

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
