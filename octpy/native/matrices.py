"""Products, concatenation and ranges."""

from __future__ import annotations

import sys
from dataclasses import replace
from functools import reduce

from octpy.native.arithmetic import apply, binary, is_finite, result_class
from octpy.native.builder import ZERO, Builder, Int, Unsupported, real
from octpy.native.kinds import SHORT
from octpy.native.operands import (
    Data,
    Lazy,
    Scalar,
    as_lazy,
    as_real,
    cheap,
    each,
    from_whole,
    imaginary_part,
    in_memory,
    oriented,
    settled,
    temporary,
    write,
)
from octpy.runtime.operations import BY_SYMBOL

MOST_PRODUCT_TERMS = 300_000  # larger products go to BLAS, by way of Python
LANES = 32
LARGEST_COUNT = real(2.0**62)


def accumulate(b: Builder, total: str, term: str) -> None:
    """The one place where the order of operations is LLVM's to choose, as it is BLAS's and NumPy's."""
    b.store("double", b.arithmetic("fadd reassoc nsz", b.load("double", total), term), total)


def product(b: Builder, x: Data, y: Data) -> Data:
    if isinstance(x, Scalar) or isinstance(y, Scalar):
        return apply(b, BY_SYMBOL[".*"], x, y)
    if (cls := result_class(x.cls, y.cls)) not in ("double", "complex"):
        raise Unsupported(f"multiplies {cls} matrices")
    x, y = oriented(b, x), oriented(b, y)
    b.guard(b.equal(x.columns, y.rows))
    rows, inner, columns = x.rows, x.columns if isinstance(x.columns, int) else y.rows, y.columns
    if inner == 1:
        return apply(b, BY_SYMBOL[".*"], replace(x, columns=1, loose=False), replace(y, rows=1, loose=False))
    if rows != 1 or columns != 1:
        b.guard(b.compare("ule", b.multiply(b.multiply(rows, inner), columns), MOST_PRODUCT_TERMS))
    left, right = x if columns == 1 else cheap(b, x), y if rows == 1 else cheap(b, y)
    if cls == "complex":
        return _complex_product(b, left, right, inner)
    address = temporary(b, "double", rows, columns)
    with b.counting(columns) as j:
        column = b.offset("double", address, b.multiply(j, rows))
        if (
            left.cls == "double"
            and left.memory
            and left.memory[1] == 1
            and not (isinstance(rows, int) and rows <= SHORT)
        ):
            _combine_columns(b, left, right, j, inner, column)
        else:
            with b.counting(rows) as i:
                total = b.local("double", ZERO)
                with b.counting(inner) as k:
                    accumulate(b, total, b.arithmetic("fmul", left.at(i, k).value, right.at(k, j).value))
                b.store("double", b.load("double", total), b.offset("double", column, i))
    return settled(in_memory(b, "double", address, rows, columns))


def _complex_product(b: Builder, left: Lazy, right: Lazy, inner: Int) -> Data:
    address = temporary(b, "complex", left.rows, right.columns)
    with b.counting(right.columns) as j, b.counting(left.rows) as i:
        real_total, imaginary_total = b.local("double", ZERO), b.local("double", ZERO)
        with b.counting(inner) as k:
            term = binary(b, BY_SYMBOL[".*"], left.at(i, k), right.at(k, j))
            accumulate(b, real_total, term.value)
            accumulate(b, imaginary_total, imaginary_part(term))
        total = Scalar("complex", b.load("double", real_total), extra=b.load("double", imaginary_total))
        write(b, "complex", address, b.add(i, b.multiply(j, left.rows)), total)
    return settled(in_memory(b, "complex", address, left.rows, right.columns))


def _combine_columns(b: Builder, left: Lazy, right: Lazy, j: Int, inner: Int, result: str) -> None:
    """One column of a product, with a block of its rows held in vector registers."""
    assert left.memory
    address, _, across = left.memory
    block, mask_type = f"<{LANES} x double>", f"<{LANES} x i1>"
    suffix = f"v{LANES}f64"
    b.declarations |= {
        f"declare {block} @llvm.masked.load.{suffix}.p0(ptr, i32, {mask_type}, {block})",
        f"declare void @llvm.masked.store.{suffix}.p0({block}, ptr, i32, {mask_type})",
        f"declare {block} @llvm.fmuladd.{suffix}({block}, {block}, {block})",
        f"declare {mask_type} @llvm.get.active.lane.mask.v{LANES}i1.i64(i64, i64)",
    }
    with b.counting(left.rows, LANES) as i:
        mask = b.emit(f"call {mask_type} @llvm.get.active.lane.mask.v{LANES}i1.i64(i64 {i}, i64 {left.rows})")
        totals = b.local(block, "zeroinitializer")
        with b.counting(inner) as k:
            start = b.offset("double", address, b.add(i, b.multiply(k, across)))
            loading = f"@llvm.masked.load.{suffix}.p0(ptr {start}, i32 8, {mask_type} {mask}, {block} zeroinitializer)"
            terms = b.emit(f"call {block} {loading}")
            factor = b.emit(f"insertelement {block} poison, double {right.at(k, j).value}, i64 0")
            factors = b.emit(f"shufflevector {block} {factor}, {block} poison, <{LANES} x i32> zeroinitializer")
            operands = f"{block} {terms}, {block} {factors}, {block} {b.load(block, totals)}"
            b.store(block, b.emit(f"call {block} @llvm.fmuladd.{suffix}({operands})"), totals)
        storing = f"{block} {b.load(block, totals)}, ptr {b.offset('double', result, i)}, i32 8, {mask_type} {mask}"
        b.do(f"call void @llvm.masked.store.{suffix}.p0({storing})")


def concatenated(b: Builder, parts: list[Data], vertical: bool) -> Data:
    if len(parts) == 1:
        return replace(parts[0], is_range=False) if isinstance(parts[0], Lazy) else parts[0]
    classes = {part.cls for part in parts}
    if len(classes) > 1 and not classes <= {"double", "logical", "complex"}:
        raise Unsupported("concatenates values of different classes")
    cls = classes.pop() if len(classes) == 1 else result_class(*classes)
    arrays = [as_lazy(part) for part in parts]
    shapes = [(one.columns, one.rows) if vertical else (one.rows, one.columns) for one in arrays]
    known = [across for across, _ in shapes if isinstance(across, int) and across]
    breadth = known[0] if known else reduce(b.largest, [across for across, _ in shapes])
    for across, along in shapes:  # `[]` fits anywhere
        b.guard(b.any(b.equal(across, breadth), b.all(b.equal(across, 0), b.equal(along, 0))))
    length = reduce(b.add, [along for _, along in shapes])
    rows, columns = (length, breadth) if vertical else (breadth, length)
    address = temporary(b, cls, rows, columns)
    start: Int = 0
    for array, (_, along) in zip(arrays, shapes):
        with b.counting(array.columns) as j, b.counting(array.rows) as i:
            row, column = (b.add(i, start), j) if vertical else (i, b.add(j, start))
            write(b, cls, address, b.add(row, b.multiply(column, rows)), array.at(i, j))
        start = b.add(start, along)
    result = in_memory(b, cls, address, rows, columns)
    scalars = [replace(part, cls=cls) for part in parts if isinstance(part, Scalar)]
    result.items = scalars if len(scalars) == len(parts) else None
    return settled(result)


def make_range(b: Builder, start: Scalar, step: Scalar, limit: Scalar) -> Lazy:
    """With the count and the elements of `runtime.ranges`; a range of one element stays a row here."""
    if {start.cls, step.cls, limit.cls} - {"double", "logical", "mixed"}:
        raise Unsupported("makes a range that is not of doubles")
    if start.whole is not None and step.whole in (1, -1) and limit.whole is not None:
        count = b.largest(b.add(b.multiply(b.subtract(limit.whole, start.whole), step.whole), 1), 0)
    else:
        b.guard(is_finite(b, start.value), is_finite(b, step.value), b.test("one", step.value))
        steps = b.arithmetic("fdiv", b.arithmetic("fsub", limit.value, start.value), step.value)
        b.guard(b.test("olt", steps, LARGEST_COUNT))
        count = b.emit(f"freeze i64 {b.emit(f'fptosi double {steps} to i64')}")
        count = b.add(count, 1)
        is_exact = b.test("oeq", b.call("llvm.floor", steps), steps)
        count = b.add(
            count, b.select(b.all(b.negate(is_exact), _ends_within_rounding(b, start, step, limit, count)), 1, 0)
        )
        count = b.select(b.test("olt", steps), 0, count)
    if (first := start.whole) is not None and (stride := step.whole) is not None:
        return whole_range(b, first, stride, count)
    final = b.arithmetic("fadd", start.value, b.arithmetic("fmul", b.to_real(b.subtract(count, 1)), step.value))
    is_past = b.test("ogt", b.arithmetic("fmul", b.arithmetic("fsub", final, limit.value), step.value))
    return real_range(b, start.value, step.value, b.choose(is_past, limit.value, final), count)


def _ends_within_rounding(b: Builder, start: Scalar, step: Scalar, limit: Scalar, count: Int) -> bool | str:
    following = b.arithmetic("fadd", start.value, b.arithmetic("fmul", b.to_real(count), step.value))
    larger = b.call("llvm.maxnum", b.call("llvm.fabs", following), b.call("llvm.fabs", limit.value))
    tolerance = b.arithmetic("fmul", real(3 * sys.float_info.epsilon), larger)
    gap, earlier_gap = (
        b.call("llvm.fabs", b.arithmetic("fsub", one, limit.value))
        for one in (following, b.arithmetic("fsub", following, step.value))
    )
    is_near = b.all(b.test("olt", gap, tolerance), b.test("ole", tolerance, earlier_gap), b.compare("slt", 1, count))
    return b.any(is_near, b.all(b.equal(count, 1), b.test("oeq", gap)))


def whole_range(b: Builder, first: Int, step: Int, count: Int) -> Lazy:
    def element(k: Int) -> Scalar:
        return from_whole(b, b.add(first, b.multiply(k, step)))

    return Lazy("double", 1, count, lambda i, j: element(j), element, span=(first, step), is_range=True)


def real_range(b: Builder, start: str, step: str, last: str, count: Int) -> Lazy:
    def element(k: Int) -> Scalar:
        number = b.arithmetic("fadd", b.arithmetic("fadd", start, ZERO), b.arithmetic("fmul", b.to_real(k), step))
        return Scalar("double", b.choose(b.equal(b.add(k, 1), count), last, number))

    return Lazy("double", 1, count, lambda i, j: element(j), element, is_range=True)


def positions_of(b: Builder, mask: Lazy) -> Lazy:
    """What `find` gives."""
    mask = oriented(b, mask)
    size = b.multiply(mask.rows, mask.columns)
    b.guard(b.compare("slt", 1, size), mask.rows == 1 or mask.columns == 1 or b.compare("ne", mask.rows, 1))
    address, found = temporary(b, "double", size, 1), b.local("i64", 0)
    with each(b, mask) as (position, element):
        count = b.load("i64", found)
        write(b, "double", address, count, from_whole(b, b.add(position, 1)))
        b.store("i64", b.add(count, b.select(b.test("une", as_real(b, element).value), 1, 0)), found)
    count = b.load("i64", found)
    return in_memory(b, "double", address, *((1, count) if mask.rows == 1 else (count, 1)))
