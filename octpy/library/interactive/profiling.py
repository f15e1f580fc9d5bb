"""Which functions a program spends its time in."""

from __future__ import annotations

import sys
from time import perf_counter
from types import FrameType
from typing import Any

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.runtime.functions import AnonymousFunction, UserFunction
from octpy.runtime.interpreter import current
from octpy.values import Struct, StructArray, Value, cell_of, elements_of, is_struct, to_value

CALLS = (UserFunction.interpret.__code__, AnonymousFunction.call.__code__)
FIELDS = ("FunctionName", "TotalTime", "NumCalls", "IsRecursive", "Parents", "Children")


class Record:
    def __init__(self) -> None:
        self.seconds, self.calls, self.is_recursive = 0.0, 0, False
        self.callers: set[str] = set()


class Profiler:
    """Python reports each call to `observe`. Native code would hide its calls, so it is off meanwhile."""

    def __init__(self) -> None:
        self.records: dict[str, Record] = {}
        self.native_before: str | None = None  # None while the profiler is off
        self._stack: list[tuple[FrameType, str]] = []
        self._since = 0.0

    def start(self) -> None:
        interpreter = current()
        if self.native_before is None:
            self.native_before, interpreter.native = interpreter.native, "off"
            interpreter.at_exit.append(self.stop)
        sys.setprofile(self.observe)

    def stop(self) -> None:
        if self.native_before is not None:
            sys.setprofile(None)
            current().native, self.native_before, self._stack = self.native_before, None, []

    def observe(self, frame: FrameType, event: str, _: Any) -> None:
        stack, code = self._stack, frame.f_code
        is_entry = event == "call" and (code in CALLS or code.co_qualname.startswith("Builtin._wrap.<locals>.call"))
        if not (is_entry or (event == "return" and stack and stack[-1][0] is frame)):
            return
        if stack and stack[-1][1] in self.records:
            self.records[stack[-1][1]].seconds += perf_counter() - self._since
        if is_entry:
            name = frame.f_locals["self"].name or "@<anonymous>"
            record = self.records.setdefault(name, Record())
            record.calls += 1
            record.is_recursive |= any(name == caller for _, caller in stack)
            record.callers.update(caller for _, caller in stack[-1:])
            stack.append((frame, name))
        else:
            stack.pop()
        self._since = perf_counter()

    def table(self) -> Value:
        names = list(self.records)
        rows = []
        for name, record in self.records.items():
            parents = [k for k, other in enumerate(names, 1) if other in record.callers]
            children = [k for k, other in enumerate(names, 1) if name in self.records[other].callers]
            links = [to_value(np.array(numbers, float, ndmin=2)) for numbers in (parents, children)]
            rows.append(dict(zip(FIELDS, (name, record.seconds, float(record.calls), record.is_recursive, *links))))
        return to_value(StructArray(FIELDS, cell_of(rows, (1, len(rows)))))


@builtin
def profile(action: str) -> Struct | None:
    """profile on, off, resume or clear: count the calls of each function and the time spent in its own code.

    profile('info') gives the FunctionTable that profshow prints, and profile('status') says whether it is on.

    >> profile on; for k = 1:3, fliplr(1:k); end; profile off
    >> p = profile('info'); disp(p.FunctionTable(1).NumCalls)
    3
    """
    profiler = current().state(Profiler)
    if action in ("on", "clear"):
        profiler.records.clear()
    if action in ("on", "resume"):
        profiler.start()
    elif action == "off":
        profiler.stop()
    elif action == "status":
        return {"ProfilerStatus": "off" if profiler.native_before is None else "on"}
    elif action == "info":
        return {"FunctionTable": profiler.table()}
    elif action != "clear":
        raise WrongArgument(f"Unrecognized option '{action}'")
    return None


@builtin
def profshow(data: Value = None, count: int = 20) -> None:
    """profshow, profshow(N), profshow(DATA, N): list the N functions in which the profiler saw the most time go.

    >> profile on; magic(4); profile off; profshow(1)
       #... Time (s)   Time (%)        Calls
    ...
    """
    if type(data) is float:
        data, count = None, int(data)
    if data is None:
        data = profile("info")
    if not (isinstance(data, dict) and is_struct(table := data.get("FunctionTable", ""))):
        raise WrongArgument("DATA must be what profile('info') returns")
    rows = list(enumerate(elements_of(table), 1))
    total = sum(row["TotalTime"] for _, row in rows) or 1
    rows = sorted(rows, key=lambda pair: -pair[1]["TotalTime"])[:count]
    width = max([len("Function"), *(len(row["FunctionName"]) for _, row in rows)])
    head = f"{'#':>4} {'Function':>{width}} Attr {'Time (s)':>12} {'Time (%)':>10} {'Calls':>12}"
    lines = [head, "-" * len(head)]
    for number, row in rows:
        attribute, seconds = "R" if row["IsRecursive"] else "", row["TotalTime"]
        lines.append(
            f"{number:4} {row['FunctionName']:>{width}} {attribute:>4} {seconds:12.3f} "
            f"{100 * seconds / total:10.2f} {row['NumCalls']:12.0f}"
        )
    current().console.out.write("\n".join(lines) + "\n")
