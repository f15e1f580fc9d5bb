"""One run of native code, and the requests that it makes of Python meanwhile."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from octpy.native import layout, machine
from octpy.native.kinds import Kind
from octpy.native.layout import TICKS_PER_VISIT, Plan
from octpy.native.serving import ARENA_BYTES, Arenas, Library
from octpy.native.workspace import Stores, VariableGroups, Workspace, data_address
from octpy.runtime.frames import Variables
from octpy.runtime.random_stream import STREAMS
from octpy.runtime.units import Functions, Unit
from octpy.values import FunctionHandle

MOST_DEPTH = 2000  # native calls use the process's own stack
SIGNALS = {None: layout.NEXT, "break": layout.BREAK, "continue": layout.CONTINUE, "return": layout.RETURN}
FREE_VISITS = 100
TICKS_PER_PACKED = 5

Meaning = tuple[Functions, str, FunctionHandle | None]


class Program:
    """Loaded machine code. It holds while each name in `meanings` means the same, and none in `free` is a variable."""

    def __init__(
        self,
        plan: Plan,
        meanings: list[Meaning],
        free: set[str],
        statement: Callable[[int, int], Callable[..., Any]],
        stores: Stores,
    ) -> None:
        self.plan, self.meanings, self.free, self.statement = plan, meanings, free, statement
        self.groups = VariableGroups(plan)
        self.visit_cost = TICKS_PER_VISIT + layout.TICKS_PER_VISITED_ARRAY * len(
            self.groups.others + self.groups.hidden
        )
        self.entry = machine.load(plan.text)
        self.misfits: dict[str, Kind] = {}
        self.stores = stores
        self.cost = self.work = 0  # in ticks

    def holds(self, variables: Variables) -> bool:
        return self.free.isdisjoint(variables) and all(
            table.get(name) is function or table.find_readable(name) is function
            for table, name, function in self.meanings
        )

    @property
    def is_worthwhile(self) -> bool:
        """Each entry and each visit to Python costs what some ticks would cost there."""
        return self.cost - FREE_VISITS * TICKS_PER_VISIT < self.work


class Run:
    def __init__(self, program: Program, unit: Unit, variables: Variables, hidden: Variables) -> None:
        self.program, self.interpreter, self.variables = program, unit.interpreter, variables
        self.workspace = Workspace(program.groups, variables, hidden, program.misfits, program.stores)
        self.words = self.workspace.words
        self._library = Library(self.interpreter)
        self._counted = 0
        self._python_has_variables = False

    def run(self) -> int:
        program, words, interpreter = self.program, self.words, self.interpreter
        callback = self._serve
        words[layout.CALLBACK], words[layout.NEXT_POLL] = id(callback), layout.POLL_TICKS
        words[layout.DEPTH_LEFT] = min(interpreter.max_recursion_depth + 1 - len(interpreter.frames), MOST_DEPTH)
        for name in program.plan.streams:
            stream = interpreter.state(STREAMS[name])
            word = layout.STREAM_WORDS[name]
            words[word], words[word + 1] = data_address(stream.block), data_address(stream.used)
        self._load(first_time=True)
        program.cost += 2 * program.visit_cost
        try:
            status = program.entry(self.workspace.address)
        finally:
            self._count_work()
            if not self._python_has_variables:
                try:
                    self.workspace.store(also_hidden=True)
                except KeyboardInterrupt:  # a second Ctrl-C must not lose them
                    self.workspace.store(also_hidden=True)
                    raise
        if status == layout.STOP:
            raise MemoryError
        return status

    def _load(self, first_time: bool = False) -> None:
        words, start = self.words, self.interpreter.state(Arenas).start
        words[layout.SCRATCH], words[layout.STACK_END] = start, start + 2 * ARENA_BYTES
        words[layout.SCRATCH_END] = words[layout.STACK] = start + ARENA_BYTES
        is_valid = first_time or self.program.holds(self.variables)
        words[layout.READY] = self.workspace.load(first_time) | layout.VALID * is_valid
        words[layout.LEAVE] |= not is_valid
        self.program.cost += TICKS_PER_PACKED * self.workspace.packed_elements

    def _count_work(self) -> None:
        work = self.words[layout.WORK]
        self.program.work += work - self._counted
        self._counted = work

    def _serve(self) -> None:
        words = self.words
        request, first, answer = words[layout.REQUEST], words[layout.FIRST_ARGUMENT], layout.NEXT
        if request == layout.RUN:
            answer = self._run_statement(first, words[layout.SECOND_ARGUMENT])
        elif request == layout.CALL:
            answer = self._call_library(first)
        elif request == layout.REFILL:
            self.interpreter.state(list(STREAMS.values())[first]).refill()
        elif request == layout.RESERVE:
            try:
                self.workspace.reserve(first, words[layout.SECOND_ARGUMENT])
            except MemoryError:
                answer = layout.STOP
        words[layout.ANSWER] = answer

    def _call_library(self, number: int) -> int:
        call = self.program.plan.calls[number]
        self._charge(layout.TICKS_PER_CALL + layout.TICKS_PER_PASSED_VALUE * (len(call.inputs) + len(call.outputs)))
        return layout.NEXT if self._library.serve(self.workspace, call) else layout.STOP

    def _charge(self, ticks: int) -> None:
        self._count_work()
        self.program.cost += ticks
        if not self.program.is_worthwhile and self.interpreter.native != "always":
            self.words[layout.LEAVE] = 1

    def _run_statement(self, number: int, count: int) -> int:
        program = self.program
        self.workspace.store()
        self._python_has_variables = True
        ticks = self.interpreter.ticks
        signal = program.statement(number, count)(self.variables)
        self._load()
        self._python_has_variables = False
        # A long stay in Python, such as for an inner loop, is a loss too if it came of a variable that did not fit.
        self._charge(program.visit_cost + (self.interpreter.ticks - ticks) * bool(program.misfits))
        return SIGNALS[signal]
