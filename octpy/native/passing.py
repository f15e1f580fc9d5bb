"""Arguments and results on their way through a call."""

from __future__ import annotations

from octpy.native.builder import Builder, Int
from octpy.native.kinds import ELEMENTS, Kind
from octpy.native.operands import Diagonal, Group, Lazy, Operand, Paged, Scalar, address_of, as_lazy, copy_to, dense
from octpy.native.scope import Scope
from octpy.native.variables import from_words, scalar_words


def words_for(b: Builder, kind: Kind, operand: Operand) -> list[tuple[str, Int]]:
    """An argument as LLVM values, each with its type."""
    if isinstance(operand, Group):
        return []
    if kind.is_scalar:
        return [("double", word) for word in scalar_words(b, kind, operand)]
    array = dense(b, operand.sheet if isinstance(operand, (Paged, Diagonal)) else as_lazy(operand))
    lengths = array.rows, array.columns, operand.page_columns if isinstance(operand, Paged) else 0
    return [("ptr", address_of(array)), *[("i64", length) for length in lengths]]


def bind(scope: Scope, path: str, kind: Kind) -> str:
    """Give a parameter its argument; returns its part of the signature."""
    b = scope.b
    names = [f"%{b.fresh()}" for _ in range(4)]
    if kind.cls == "other":
        return ""
    slot = scope.slot(path)
    if not kind.is_data:
        scope.mark_ready(slot)
        return ""
    if kind.is_scalar:
        scope.prepare(path, Scalar(kind.cls, names[0], extra=names[1]))()
        return f", double {names[0]}, double {names[1]}"
    if slot.kind.cls == kind.cls:
        slot.refer_to(*names)
        scope.mark_ready(slot)
    else:  # the function makes it complex
        scope.prepare(path, as_lazy(from_words(b, kind, *names)))()
    return f", ptr {names[0]}" + "".join(f", i64 {name}" for name in names[1:])


def give(b: Builder, kind: Kind, value: Scalar | Lazy, words: str) -> None:
    if kind.is_scalar:
        for word, number in enumerate(scalar_words(b, kind, value)):
            b.put(word, number, "double", words)
        return
    array = as_lazy(value)
    address = b.allocate(b.multiply(b.multiply(array.rows, array.columns), ELEMENTS[kind.cls].itemsize))
    copy_to(b, array, kind.cls, address)
    b.put(0, address, "ptr", words)
    b.put(1, array.rows, block=words)
    b.put(2, array.columns, block=words)


def received(b: Builder, kind: Kind, words: str) -> Operand:
    if kind.is_scalar:
        return Scalar(kind.cls, b.get(0, "double", words), extra=b.get(1, "double", words))
    return from_words(b, kind, b.get(0, "ptr", words), b.get(1, block=words), b.get(2, block=words), 0)
