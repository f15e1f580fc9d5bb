"""Variables in native code. Whatever can fail happens before the first change that Python could see."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from octpy.native import layout
from octpy.native.arithmetic import mapped, of_class
from octpy.native.builder import ONE, UNLIKELY, ZERO, Builder, Int, Unsupported
from octpy.native.containers import position_in
from octpy.native.indexing import Argument, block_subscripts, single_position, subscript
from octpy.native.kinds import ELEMENTS, INTEGERS, Kind
from octpy.native.layout import CAPACITY, COLUMNS, DATA, PAGE_COLUMNS, ROWS, SPARE, SPARE_CAPACITY
from octpy.native.operands import (
    Data,
    Diagonal,
    Lazy,
    Operand,
    Paged,
    Scalar,
    as_lazy,
    as_real,
    as_scalar,
    as_sheet,
    checked_size,
    computed,
    copy_to,
    in_memory,
    linear,
    read,
    size_of,
    write,
)

Commit = Callable[[], None]
MOST_COPIED = 1 << 16  # Python shares a larger array, where native code would copy it


def scalar_words(b: Builder, kind: Kind, operand: Operand) -> tuple[str, str]:
    scalar = as_scalar(b, operand) if kind.cls == "complex" else as_real(b, operand)
    if kind.cls == "mixed" and scalar.cls != "mixed":
        return scalar.value, ONE if scalar.cls == "logical" else ZERO
    return scalar.value, scalar.extra if scalar.cls == kind.cls else ZERO


def from_words(b: Builder, kind: Kind, address: str, rows: Int, columns: Int, page_columns: Int) -> Operand:
    """An array, with the lengths that its kind fixes as constants."""
    rows, columns = rows if kind.rows is None else kind.rows, columns if kind.columns is None else kind.columns
    array = replace(in_memory(b, kind.cls, address, rows, columns), vector=kind.vector, loose=kind.loose)
    if kind.counts:
        array.span = b.emit(f"fptosi double {array.at(0, 0).value} to i64"), 1
    return Paged(array, page_columns) if kind.paged else Diagonal(array) if kind.diagonal else array


class Slot:
    """`block` is its words. A scalar lives in registers, and if it is `shared` with Python each store goes to both."""

    def __init__(self, b: Builder, kind: Kind, bit: int, block: str, shared: bool) -> None:
        self.b, self.kind, self.bit, self.block, self.shared = b, kind, bit, block, shared
        self.assigned = False
        self.whole: Int | None = None  # while it counts a loop
        has_extra = kind.cls in ("complex", "mixed")
        self.registers = [b.local("double") for _ in range(1 + has_extra)] if kind.is_data and kind.is_scalar else []

    def _get(self, word: int, type_: str = "i64") -> str:
        return self.b.get(word, type_, self.block)

    def _put(self, word: int, value: Int, type_: str = "i64") -> None:
        self.b.put(word, value, type_, self.block)

    def reload(self) -> None:
        for word, register in enumerate(self.registers):
            self.b.store("double", self._get(word, "double"), register)

    def read(self) -> Operand:
        b = self.b
        if self.registers:
            value, *extra = (b.load("double", register) for register in self.registers)
            return Scalar(self.kind.cls, value, self.whole, *extra)
        words = self._get(ROWS), self._get(COLUMNS), self._get(PAGE_COLUMNS) if self.kind.paged else 0
        return from_words(b, self.kind, self._get(DATA, "ptr"), *words)

    def refer_to(self, address: str, rows: Int, columns: Int, page_columns: Int = 0) -> None:
        """Share memory that outlives this variable; the first write will copy it."""
        self._put(DATA, address, "ptr")
        for word, value in ((ROWS, rows), (COLUMNS, columns), (CAPACITY, 0), (PAGE_COLUMNS, page_columns)):
            self._put(word, value)

    def _support(self, function: str, *arguments: Int) -> None:
        numbers = "".join(f", i64 {one}" for one in (ELEMENTS[self.kind.cls].itemsize, int(self.shared), *arguments))
        self.b.guard(self.b.emit(f"call i1 @{function}(ptr %context, ptr {self.block}{numbers})"))

    def prepare(self, value: Data) -> Commit:
        """`x = value`."""
        b, kind = self.b, self.kind
        self.assigned = True
        if self.registers:
            words = scalar_words(b, kind, value)

            def commit_scalar() -> None:
                for word, register in enumerate(self.registers):
                    b.store("double", words[word], register)
                    if self.shared:
                        self._put(word, words[word], "double")

            return commit_scalar
        array = as_lazy(value)
        b.guard(
            *[
                b.equal(own, fixed)
                for own, fixed in ((array.rows, kind.rows), (array.columns, kind.columns))
                if fixed is not None
            ]
        )
        if kind.vector and not array.is_vector:
            b.guard(b.any(b.equal(array.rows, 1), b.equal(array.columns, 1)))
        size = checked_size(b, array.rows, array.columns)
        if array.memory and array.flat and self.shared:
            b.guard(b.compare("sle", size, MOST_COPIED))
        with b.when(b.compare("slt", self._get(SPARE_CAPACITY), size), UNLIKELY):
            self._support("reserve", size)
        copy_to(b, array, kind.cls, self._get(SPARE, "ptr"))

        def commit() -> None:
            b.do(f"call void @swap(ptr {self.block})")
            self._put(ROWS, array.rows)
            self._put(COLUMNS, array.columns)
            if array.is_range:
                self._put(CAPACITY, b.subtract(0, self._get(CAPACITY)))

        return commit

    def _stored_form(self, value: Data) -> Data:
        """An array keeps its class; where Python would change it, this fails."""
        b, cls = self.b, self.kind.cls
        if cls == "complex" and value.cls in ("complex", "double", "logical"):
            # A real scalar has no negative zero for an imaginary part.
            return replace(value, extra=b.arithmetic("fadd", value.extra, ZERO)) if isinstance(value, Scalar) else value
        if isinstance(value, Scalar):
            value = as_real(b, value)
        if cls == value.cls or (cls == "double" and value.cls in ("logical", "mixed")):
            return value
        if cls in ("single", *INTEGERS) and value.cls == "double":
            return mapped(value, cls, lambda x: of_class(b, cls, x.value))
        if cls == "logical" and isinstance(value, Scalar) and value.cls in ("double", "mixed"):
            b.guard(b.any(b.test("oeq", value.value), b.test("oeq", value.value, ONE)))
            return value
        raise Unsupported(f"puts {value.cls} values in a {cls} array")

    def _own(self) -> str:
        with self.b.when(self.b.compare("sle", self._get(CAPACITY), 0), UNLIKELY):
            self._support("own", 0)
        return self._get(DATA, "ptr")

    def assign_part(self, arguments: list[Argument], value: Data) -> None:
        """`x(arguments) = value`. Only single subscripts make it grow here."""
        b, cls = self.b, self.kind.cls
        self.assigned = True
        value, base = self._stored_form(value), self.read()
        array = as_sheet(base)
        if len(arguments) == 1 and isinstance(index := arguments[0], Scalar) and index.cls != "char":
            element, position = as_scalar(b, value), single_position(b, index)
            is_outside = b.compare("uge", position, size_of(b, array))
            with b.when(b.any(is_outside, b.compare("sle", self._get(CAPACITY), 0)), UNLIKELY):
                self._support(
                    "reach",
                    position,
                    int(self.kind.columns is None and not self.kind.paged),
                    int(self.kind.rows is None and not self.kind.paged),
                )
            write(b, cls, self._get(DATA, "ptr"), position, element)
            return
        if len(arguments) == 1:
            rows = subscript(b, arguments[0], size_of(b, array))
            columns = subscript(b, None, 1)
        elif len(arguments) == 2 and isinstance(base, Lazy):
            array = self._grown(base, arguments, value)
            rows, columns = block_subscripts(b, array, arguments)
        else:
            rows, columns = block_subscripts(b, base, arguments)
        if isinstance(value, Lazy):
            if len(arguments) == 1:
                fits = b.equal(size_of(b, value), rows.count)
            else:
                straight = b.all(b.equal(value.rows, rows.count), b.equal(value.columns, columns.count))
                turned = b.all(b.equal(value.rows, columns.count), b.equal(value.columns, rows.count))
                fits = b.any(straight, b.all(turned, b.any(b.equal(value.rows, 1), b.equal(value.columns, 1))))
            b.guard(fits)
            value = computed(b, value)  # it may read what is about to be written
        source = linear(b, value) if isinstance(value, Lazy) else lambda _: value
        if isinstance(base, Lazy) and array is not base:
            with b.when(
                b.negate(b.all(b.equal(array.rows, base.rows), b.equal(array.columns, base.columns))), UNLIKELY
            ):
                self._support("resize", array.rows, array.columns)
        address = self._own()
        with b.counting(columns.count) as j, b.counting(rows.count) as i:
            position = b.add(rows.position(i), b.multiply(columns.position(j), array.rows))
            write(b, cls, address, position, source(b.add(i, b.multiply(j, rows.count))))

    def prepare_element(self, arguments: list[Argument], value: Data) -> Commit:
        """`x(arguments) = value` for one element inside the array, as one of several targets."""
        b, base = self.b, self.read()
        self.assigned = True
        array = as_sheet(base)
        position, element = position_in(b, array, arguments), as_scalar(b, self._stored_form(value))
        address = self._own()
        return lambda: write(b, array.cls, address, position, element)

    def _grown(self, array: Lazy, arguments: list[Argument], value: Data) -> Lazy:
        """The shape that the assignment needs. In `[]`, a colon beside a single subscript takes the value's length."""
        b, lengths = self.b, [array.rows, array.columns]
        for axis, (argument, fixed) in enumerate(zip(arguments, (self.kind.rows, self.kind.columns))):
            if fixed is None and isinstance(argument, Scalar) and argument.cls != "char":
                lengths[axis] = b.largest(lengths[axis], b.add(single_position(b, argument), 1))
            elif argument is None:
                is_blank = b.all(b.equal(array.rows, 0), b.equal(array.columns, 0))
                b.guard(b.any(b.negate(is_blank), fixed is None and isinstance(arguments[1 - axis], Scalar)))
                lengths[axis] = b.select(is_blank, size_of(b, as_lazy(value)), lengths[axis])
        return array if lengths == [array.rows, array.columns] else replace(array, rows=lengths[0], columns=lengths[1])

    def delete(self, index: Scalar) -> None:
        """`x(index) = []`, for a vector."""
        b, array = self.b, as_lazy(self.read())
        self.assigned = True
        size, position = size_of(b, array), single_position(b, index)
        is_row = b.equal(array.rows, 1)
        b.guard(b.compare("ult", position, size), b.any(is_row, b.equal(array.columns, 1)))
        b.guard(self.kind.columns is None or b.negate(is_row))
        address, left = self._own(), b.subtract(size, 1)
        with b.counting(b.subtract(left, position)) as k:
            write(b, array.cls, address, b.add(position, k), read(b, array.cls, address, b.add(b.add(position, k), 1)))
        self._put(ROWS, b.select(is_row, 1, left))
        self._put(COLUMNS, b.select(is_row, left, 1))


def words_of(kind: Kind) -> int:
    return 2 if kind.is_scalar else layout.ARRAY_WORDS
