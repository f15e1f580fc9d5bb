"""The text of one LLVM function. Integers and truths that are known now are Python's own, and fold."""

from __future__ import annotations

import operator
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from octpy.native import layout

Int = int | str
Bool = bool | str
FOLDS = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}
COMPARISONS = {"eq": operator.eq, "ne": operator.ne, "slt": operator.lt, "sle": operator.le}
UNLIKELY = ", !prof !0"
ELEMENTS_PER_TICK = 32


class Unsupported(Exception):
    """Native code cannot do this; the text completes "it ..." for `--explain`."""


def real(number: float) -> str:
    return f"0x{struct.pack('>d', number).hex().upper()}"


ZERO, ONE = real(0.0), real(1.0)


def _text(truth: Bool) -> str:
    return str(truth).lower() if isinstance(truth, bool) else truth


class Builder:
    def __init__(self, declarations: set[str]) -> None:
        self.declarations = declarations
        self.lines: list[str] = []
        self.entry: list[str] = []
        self.fail = "fail"  # where a guard goes
        self.uses_scratch = False
        self.work = ""  # the address of the count of ticks, in code that keeps one
        self._numbers = count()

    def fresh(self) -> str:
        return f"n{next(self._numbers)}"

    def _is_open(self) -> bool:
        return not (self.lines and self.lines[-1].startswith(("br ", "ret ")))

    def do(self, instruction: str) -> None:
        if not self._is_open():
            self.lines.append(f"{self.fresh()}:")
        self.lines.append(instruction)

    def emit(self, instruction: str) -> str:
        name = f"%{self.fresh()}"
        self.do(f"{name} = {instruction}")
        return name

    def text(self, signature: str) -> str:
        return "\n".join([f"define {signature} nounwind {{", *self.entry, *self.lines, "}"])

    # Control

    def label(self, name: str) -> None:
        if self._is_open():
            self.jump(name)
        self.lines.append(f"{name}:")

    def jump(self, name: str) -> None:
        self.do(f"br label %{name}")

    def leave_if(self, truth: Bool, target: str, odds: str = "") -> None:
        if truth is not False:
            self.do(f"br i1 {_text(truth)}, label %{target}, label %{(onward := self.fresh())}{odds}")
            self.label(onward)

    def guard(self, *truths: Bool) -> None:
        self.leave_if(self.negate(self.all(*truths)), self.fail, UNLIKELY)

    @contextmanager
    def when(self, truth: Bool, odds: str = "") -> Iterator[None]:
        inside, after = self.fresh(), self.fresh()
        self.do(f"br i1 {_text(truth)}, label %{inside}, label %{after}{odds}")
        self.label(inside)
        yield
        self.label(after)

    @contextmanager
    def counting(self, limit: Int, step: int = 1) -> Iterator[Int]:
        if limit == 1:
            yield 0
            return
        if self.work and not isinstance(limit, int):  # so that a loop over large arrays still answers Ctrl-C in time
            self.add_work(self.emit(f"udiv i64 {self.add(limit, ELEMENTS_PER_TICK - 1)}, {ELEMENTS_PER_TICK}"))
        counter, head, after = self.local("i64", 0), self.fresh(), self.fresh()
        self.label(head)
        position = self.load("i64", counter)
        self.leave_if(self.compare("sle", limit, position), after)
        yield position
        self.store("i64", self.add(position, step), counter)
        self.jump(head)
        self.label(after)

    def add_work(self, ticks: Int) -> Int:
        self.store("i64", total := self.add(self.load("i64", self.work), ticks), self.work)
        return total

    @contextmanager
    def prelude(self) -> Iterator[list[str]]:
        """Lines that the caller adds to the list go before those of the block, which decide what is needed."""
        self.label(self.fresh())
        start, lines = len(self.lines), list[str]()
        yield lines
        self.lines[start:start] = lines

    # Memory

    def local(self, type_: str, initial: Int | None = None) -> str:
        name = f"%{self.fresh()}"
        self.entry.append(f"{name} = alloca {type_}")
        if initial is not None:
            self.store(type_, initial, name)
        return name

    def load(self, type_: str, address: str) -> str:
        return self.emit(f"load {type_}, ptr {address}")

    def store(self, type_: str, value: Int, address: str) -> None:
        self.do(f"store {type_} {value}, ptr {address}")

    def offset(self, type_: str, address: str, position: Int) -> str:
        return self.emit(f"getelementptr {type_}, ptr {address}, i64 {position}") if position != 0 else address

    def get(self, word: int, type_: str = "i64", block: str = "%context") -> str:
        return self.load(type_, self.offset("i64", block, word))

    def put(self, word: int, value: Int, type_: str = "i64", block: str = "%context") -> None:
        self.store(type_, value, self.offset("i64", block, word))

    def allocate(self, size: Int, top: int = layout.SCRATCH) -> str:
        """Bytes from one of the two arenas, whose end is the word after its top."""
        self.uses_scratch = True
        start = self.get(top)
        end = self.add(start, self.emit(f"and i64 {self.add(size, 63)}, -64"))
        self.guard(self.compare("ule", end, self.get(top + 1)))
        self.put(top, end)
        return self.emit(f"inttoptr i64 {start} to ptr")

    def ask(self, request: int, first: Int = 0, second: Int = 0) -> str:
        return self.emit(f"call i64 @ask(ptr %context, i64 {request}, i64 {first}, i64 {second})")

    # Integers and truths

    def _integer(self, instruction: str, a: Int, b: Int) -> Int:
        if isinstance(a, int) and isinstance(b, int):
            return FOLDS[instruction](a, b)
        return self.emit(f"{instruction} i64 {a}, {b}")

    def add(self, a: Int, b: Int) -> Int:
        return a if b == 0 else b if a == 0 else self._integer("add", a, b)

    def subtract(self, a: Int, b: Int) -> Int:
        return a if b == 0 else self._integer("sub", a, b)

    def multiply(self, a: Int, b: Int) -> Int:
        return 0 if 0 in (a, b) else a if b == 1 else b if a == 1 else self._integer("mul", a, b)

    def largest(self, a: Int, b: Int) -> Int:
        return self.select(self.compare("slt", a, b), b, a)

    def compare(self, predicate: str, a: Int, b: Int) -> Bool:
        if predicate in COMPARISONS and (a == b or (isinstance(a, int) and isinstance(b, int))):
            return COMPARISONS[predicate](a, b)
        return self.emit(f"icmp {predicate} i64 {a}, {b}")

    def equal(self, a: Int, b: Int) -> Bool:
        return self.compare("eq", a, b)

    def negate(self, truth: Bool) -> Bool:
        return not truth if isinstance(truth, bool) else self.emit(f"xor i1 {truth}, true")

    def _combine(self, instruction: str, neutral: bool, truths: tuple[Bool, ...]) -> Bool:
        result: Bool = neutral
        for truth in truths:
            if truth is (not neutral):
                return truth
            if truth is not neutral:
                result = truth if result is neutral else self.emit(f"{instruction} i1 {result}, {truth}")
        return result

    def all(self, *truths: Bool) -> Bool:
        return self._combine("and", True, truths)

    def any(self, *truths: Bool) -> Bool:
        return self._combine("or", False, truths)

    def select(self, truth: Bool, a: Int, b: Int) -> Int:
        if isinstance(truth, bool) or a == b:
            return a if truth else b
        return self.emit(f"select i1 {truth}, i64 {a}, i64 {b}")

    # Doubles

    def choose(self, truth: Bool, a: str, b: str) -> str:
        return self.emit(f"select i1 {_text(truth)}, double {a}, double {b}")

    def arithmetic(self, instruction: str, a: str, b: str) -> str:
        return self.emit(f"{instruction} double {a}, {b}")

    def test(self, predicate: str, a: str, b: str = ZERO) -> str:
        return self.emit(f"fcmp {predicate} double {a}, {b}")

    def call(self, function: str, *arguments: str) -> str:
        """An intrinsic, or a function of the C library; LLVM may not swap that for another that rounds differently."""
        is_intrinsic = function.startswith("llvm.")
        name, attributes = (f"{function}.f64", "") if is_intrinsic else (function, "nobuiltin nounwind memory(none)")
        self.declarations.add(f"declare double @{name}({', '.join(['double'] * len(arguments))}) {attributes}")
        return self.emit(f"call double @{name}({', '.join(f'double {one}' for one in arguments)})")

    def to_real(self, whole: Int) -> str:
        return real(whole) if isinstance(whole, int) else self.emit(f"sitofp i64 {whole} to double")

    def to_whole(self, number: str) -> str:
        """Guarded to be a whole number."""
        whole = self.emit(f"freeze i64 {self.emit(f'fptosi double {number} to i64')}")
        self.guard(self.test("oeq", self.to_real(whole), number))
        return whole
