"""Bits and divisors in native code."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from octpy.native.arithmetic import combined, result_class
from octpy.native.builder import Builder, Int, Unsupported
from octpy.native.operands import Data, Lazy, Operand, Scalar, as_data, as_whole, from_truth, from_whole

WIDTHS = {"double": 53, "uint8": 8, "uint16": 16, "uint32": 32}


def _width(cls: str) -> int:
    if cls not in WIDTHS:
        raise Unsupported(f"works on the bits of {cls} values")
    return WIDTHS[cls]


def _bits_of(b: Builder, x: Scalar, width: int) -> Int:
    b.guard(b.compare("ult", bits := as_whole(b, x), 1 << width))
    return bits


def _pairwise(operate: Callable[[Builder, Int, Scalar, int], Int], b: Builder, x: Operand, y: Operand) -> Data:
    left, right = as_data(x), as_data(y)
    width = min(_width(left.cls), _width(right.cls))
    if (cls := result_class(left.cls, right.cls)) != left.cls and operate is _shifted:
        raise Unsupported("shifts by an integer class")
    if isinstance(left, Lazy) and isinstance(right, Lazy):
        b.guard(b.equal(left.rows, right.rows), b.equal(left.columns, right.columns))

    def element(p: Scalar, q: Scalar) -> Scalar:
        return replace(from_whole(b, operate(b, _bits_of(b, p, width), q, width)), cls=cls)

    return combined(b, left, right, cls, element)


def _logic(instruction: str, b: Builder, bits: Int, other: Scalar, width: int) -> Int:
    return b.emit(f"{instruction} i64 {bits}, {_bits_of(b, other, width)}")


def _shifted(b: Builder, bits: Int, places: Scalar, width: int) -> Int:
    n = as_whole(b, places)
    b.guard(b.compare("slt", -64, n), b.compare("slt", n, WIDTHS["double"]))
    down, up = b.emit(f"lshr i64 {bits}, {b.subtract(0, n)}"), b.emit(f"shl i64 {bits}, {n}")
    return b.emit(f"and i64 {b.select(b.compare('slt', n, 0), down, up)}, {(1 << width) - 1}")


def _bitget(b: Builder, x: Operand, place: Operand) -> Scalar:
    if not (isinstance(x, Scalar) and isinstance(place, Scalar) and place.cls == "double"):
        raise Unsupported("calls bitget on arrays")
    width, offset = _width(x.cls), b.subtract(as_whole(b, place), 1)
    b.guard(b.compare("ult", offset, width))
    return from_truth(b, b.emit(f"trunc i64 {b.emit(f'lshr i64 {_bits_of(b, x, width)}, {offset}')} to i1"))


def _gcd(b: Builder, x: Operand, y: Operand) -> Scalar:
    if as_data(x).cls != "double" or as_data(y).cls != "double":
        raise Unsupported("calls gcd on values that are not doubles")
    wholes = [as_whole(b, one) for one in (x, y)]
    larger, smaller = (b.local("i64", b.largest(whole, b.subtract(0, whole))) for whole in wholes)
    b.label(head := b.fresh())
    with b.when(b.compare("ne", divisor := b.load("i64", smaller), 0)):
        b.store("i64", b.emit(f"urem i64 {b.load('i64', larger)}, {divisor}"), smaller)
        b.store("i64", divisor, larger)
        b.jump(head)
    return from_whole(b, b.load("i64", larger))


ON_WHOLE_NUMBERS: dict[str, Callable[..., Data]] = {
    **{f"bit{name}": partial(_pairwise, partial(_logic, name)) for name in ("and", "or", "xor")},
    "bitshift": partial(_pairwise, _shifted),
    "bitget": _bitget,
    "gcd": _gcd,
}
