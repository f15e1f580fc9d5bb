"""Stopping a program and giving a prompt inside it. Python's tracing finds the stops, and is on only while needed."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import lru_cache
from traceback import walk_stack
from types import FrameType
from typing import Any, NamedTuple

from octpy.compiler.code_cache import tree_of
from octpy.library.interactive.prompt import Prompt
from octpy.runtime.frames import Frame
from octpy.runtime.functions import UserFunction
from octpy.runtime.interpreter import current
from octpy.runtime.operators import truth
from octpy.runtime.positions import calls, locate
from octpy.runtime.units import Unit
from octpy.syntax import nodes
from octpy.values import OctaveError, StackEntry, from_unicode

Tracer = Callable[[FrameType, str, Any], Any]


class Step(NamedTuple):
    """Run `lines` more lines, counting only those in these units and no more than `depth` calls down."""

    lines: int
    depth: int = sys.maxsize
    units: frozenset[Unit] | None = None


class Resume(BaseException):
    """Ends the debug prompt."""

    def __init__(self, step: Step | None = None) -> None:
        self.step = step


class Quit(KeyboardInterrupt):
    """Abandons the stopped program just as Ctrl-C would: cleanup blocks run, and `catch` does not."""


class Stop:
    """A stopped program: its calls, innermost first, and the workspace of each that is still there."""

    def __init__(self, stack: list[StackEntry], frames: list[Frame]) -> None:
        self.stack, self.frames, self.level = stack, frames, 0

    @property
    def place(self) -> str:
        return place_of(self.stack[self.level]) if self.level < len(self.stack) else "at top level"


def place_of(entry: StackEntry) -> str:
    file = f" [{from_unicode(entry.file)}]" if entry.file else ""
    return f"stopped in {entry.name} at line {entry.line}{file}"


def named_calls(stack: list[StackEntry]) -> list[StackEntry]:
    """Without the commands that were typed at a prompt."""
    return [entry for entry in stack if entry.name or entry.file]


@lru_cache(64)
def statement_lines(source: str, file: str) -> frozenset[int]:
    kinds = (nodes.Statement, nodes.Branch)
    found = (node for node in tree_of(source, file).walk() if isinstance(node, kinds))
    return frozenset(node.line for node in found if not isinstance(node, nodes.FunctionDefinition))


def _runs_statements(frame: FrameType) -> bool:
    """A compiled block takes only its workspace; the compiler's other functions work out expressions."""
    return frame.f_code.co_argcount == 1 and frame.f_code.co_varnames[0] == "V"


class Breakpoint(NamedTuple):
    name: str
    condition: str


class Debugger:
    def __init__(self) -> None:
        self.breakpoints: dict[tuple[str, int], Breakpoint] = {}  # by file (or else source text) and line
        self.stops: list[Stop] = []
        self.debug_on_error = False
        self._step: Step | None = None
        self._saved: tuple[str, Any] | None = None  # the settings that tracing has replaced
        self._interpreter = current()
        self._interpreter.at_exit.append(self._stop_tracing)

    def stop_here(self, prompt: str = "debug> ") -> None:
        stack, remaining = named_calls(self._interpreter.call_stack()), list(self._interpreter.frames)
        frames = []
        for entry in stack:  # a script shares the workspace of its caller
            frames.append(remaining[-1])
            if (function := remaining[-1].function) and entry.name == (function.name or "@<anonymous>"):
                remaining.pop()
        self._converse(Stop(stack, [*frames, remaining[0]]), prompt)

    def after_error(self, error: OctaveError) -> None:
        """The calls have ended by now, but the error has kept the workspace of the innermost."""
        if self.debug_on_error and error.frame and not error.parse_error and (stack := named_calls(error.stack)):
            frames = self._interpreter.frames
            frames.append(error.frame)
            try:
                self._converse(Stop(stack, [error.frame]), "debug> ")
            finally:
                frames.pop()

    def _converse(self, stop: Stop, prompt: str) -> None:
        interpreter, self._step = self._interpreter, None
        if stop.stack:
            interpreter.console.out.write(f"{stop.place}\n{stop.stack[0].line}: {stop.stack[0].source}\n")
        self.stops.append(stop)
        try:
            while self._obey(stop, prompt):
                pass
        except Resume as request:
            self._step = request.step
        finally:
            self.stops.pop()
        self.update_tracing()

    def _obey(self, stop: Stop, text: str) -> bool:
        """Read and run one command. The end of input lets the program go on."""
        interpreter = self._interpreter
        prompt = interpreter.state(Prompt)
        try:
            with interpreter.workspace(stop.frames[stop.level]):
                code = prompt.ask(text, "> ")
                if code is None:
                    interpreter.console.out.write("\n")
                    return False
                if code.strip("; ") == "return":
                    return False
                interpreter.run(code)
        except OctaveError as error:
            typed = max((k for k, entry in enumerate(error.stack) if entry in stop.stack[:1]), default=None)
            error.stack = error.stack[:typed]
            prompt.report(error)
        except Quit:
            raise
        except KeyboardInterrupt:
            interpreter.console.err.write("\n")
        return True

    def step_over(self, lines: int, levels_up: int = 0) -> Step:
        units = frozenset(place[0] for _, place in calls())
        stop = self.stops[-1]
        return Step(lines, self._interpreter.frames.index(stop.frames[stop.level]) + 1 - levels_up, units)

    def update_tracing(self) -> None:
        """Also needed before each command, since Python drops a tracer that `dbquit` has passed through."""
        if not self.breakpoints and not self._step:
            self._stop_tracing()
            return
        interpreter = self._interpreter
        if not self._saved:
            self._saved, interpreter.native = (interpreter.native, sys.gettrace()), "off"
            for table in interpreter.function_tables:
                for function in table.values():
                    if isinstance(function, UserFunction):
                        function.call = function.interpret  # machine code cannot be stopped
        frame: FrameType | None = sys._getframe()
        while frame:
            if _runs_statements(frame) and (place := locate(frame)):
                frame.f_trace = self._line_tracer(place[0], place[1])
            frame = frame.f_back
        sys.settrace(self._on_call)

    def _stop_tracing(self) -> None:
        if self._saved:
            (self._interpreter.native, tracer), self._saved = self._saved, None
            sys.settrace(tracer)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Tracer | None:
        place = locate(frame) if _runs_statements(frame) else None
        return self._line_tracer(place[0], 0) if place and place[0].interpreter is self._interpreter else None

    def _line_tracer(self, unit: Unit, last_line: int) -> Tracer:
        lines = frozenset() if unit.is_eval else statement_lines(unit.source, unit.file)

        def trace(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal last_line
            if event == "line" and (place := locate(frame)) and place[1] != last_line and place[1] in lines:
                last_line = place[1]
                if (unit.file or self._interpreter.frame.function) and self._should_stop(unit, last_line):
                    self.stop_here()
            elif event == "return" and self._step and not any(locate(outer) for outer, _ in walk_stack(frame.f_back)):
                self._step = None  # the whole command has ended
                self.update_tracing()
            return frame.f_trace

        return trace

    def _should_stop(self, unit: Unit, line: int) -> bool:
        if point := self.breakpoints.get((unit.file or unit.source, line)):
            try:
                if not point.condition or truth(self._interpreter.evaluate(point.condition, 1)):
                    return True
            except OctaveError as error:
                self._interpreter.console.err.write(f"error: in the breakpoint's condition: {error.message}\n")
                return True
        step = self._step
        if not step or len(self._interpreter.frames) > step.depth or (step.units and unit not in step.units):
            return False
        self._step = step._replace(lines=step.lines - 1)
        return step.lines <= 1
