"""Random numbers in native code. Each function takes from its stream just what the library's takes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from octpy.native.builder import Builder, Int, Unsupported, real
from octpy.native.layout import STREAM_WORDS
from octpy.native.operands import (
    Data,
    Operand,
    Scalar,
    as_lazy,
    as_shape,
    as_whole,
    from_whole,
    in_memory,
    read,
    settled,
    temporary,
    write,
)
from octpy.runtime.random_stream import BLOCK
from octpy.values import FLINTMAX

DRAWS_FROM = {"rand": "rand", "randi": "rand", "randperm": "rand", "randn": "randn"}
LONGEST_PERMUTATION = 10_000  # the library takes a few of many without listing them all


def _drawn(b: Builder, stream: str, count: Int) -> str:
    word = STREAM_WORDS[stream]
    cursor = b.get(word + 1, "ptr")
    used = b.load("i64", cursor)
    b.guard(b.compare("ule", after := b.add(used, count), BLOCK))
    b.store("i64", after, cursor)
    return b.offset("double", b.get(word, "ptr"), used)


def _random(stream: str, b: Builder, *sizes: Operand) -> Data:
    rows, columns = as_shape(b, sizes)
    return settled(in_memory(b, "double", _drawn(b, stream, b.multiply(rows, columns)), rows, columns))


def _randi(b: Builder, bounds: Operand, *sizes: Operand) -> Data:
    """The library draws spare numbers, for those that it rejects. Here a rejection leaves the call to it."""
    limits = as_lazy(bounds).items
    if not limits or len(limits) > 2 or limits[0].cls != "double":
        raise Unsupported("gives randi bounds that are not plain numbers")
    low = as_whole(b, limits[0]) if len(limits) == 2 else 1
    span = b.add(b.subtract(as_whole(b, limits[-1]), low), 1)
    b.guard(b.compare("ult", b.subtract(span, 1), 1 << 30), b.compare("ult", b.add(low, 1 << 40), 1 << 41))
    rows, columns = as_shape(b, sizes)
    b.guard(b.compare("slt", 0, count := b.multiply(rows, columns)))
    width = b.to_real(b.emit(f"udiv i64 {int(FLINTMAX)}, {span}"))
    accepted = b.arithmetic("fdiv", b.arithmetic("fmul", width, b.to_real(span)), real(FLINTMAX))
    expected = b.arithmetic("fdiv", b.to_real(count), accepted)
    spares = b.arithmetic("fmul", real(10), b.call("llvm.sqrt", b.arithmetic("fsub", expected, b.to_real(count))))
    draws = _drawn(b, "rand", b.to_whole(b.call("llvm.ceil", b.arithmetic("fadd", expected, spares))))
    address = temporary(b, "double", rows, columns)
    with b.counting(count) as k:
        scaled = b.arithmetic("fmul", read(b, "double", draws, k).value, real(FLINTMAX))
        offset = b.call("llvm.floor", b.arithmetic("fdiv", scaled, width))
        b.guard(b.test("olt", offset, b.to_real(span)))
        write(b, "double", address, k, Scalar("double", b.arithmetic("fadd", offset, b.to_real(low))))
    return settled(in_memory(b, "double", address, rows, columns))


def _randperm(b: Builder, length: Operand, taken: Operand | None = None) -> Data:
    n = as_whole(b, length)
    count = n if taken is None else as_whole(b, taken)
    b.guard(b.compare("slt", 0, count), b.compare("sle", count, n), b.compare("sle", n, LONGEST_PERMUTATION))
    draws, address = _drawn(b, "rand", count), temporary(b, "double", 1, n)
    with b.counting(n) as k:
        write(b, "double", address, k, from_whole(b, b.add(k, 1)))
    with b.counting(count) as k:
        ahead = b.arithmetic("fmul", read(b, "double", draws, k).value, b.to_real(b.subtract(n, k)))
        other = b.add(k, b.emit(f"fptosi double {ahead} to i64"))
        here, there = read(b, "double", address, k), read(b, "double", address, other)
        write(b, "double", address, k, there)
        write(b, "double", address, other, here)
    return settled(in_memory(b, "double", address, 1, count))


DRAWING: dict[str, Callable[..., Data]] = {name: partial(_random, name) for name in STREAM_WORDS}
DRAWING |= {"randi": _randi, "randperm": _randperm}
