"""Sums, extremes and their kin."""

from __future__ import annotations

import math
from collections.abc import Callable

from octpy.native.arithmetic import in_one_precision, is_finite, mapped, of_class, result_class, truth_of
from octpy.native.builder import ONE, ZERO, Builder, Int, Unsupported, real
from octpy.native.matrices import accumulate
from octpy.native.operands import (
    Data,
    Lazy,
    Scalar,
    address_of,
    as_lazy,
    as_real,
    cheap,
    each,
    from_truth,
    from_whole,
    imaginary_part,
    in_memory,
    settled,
    size_of,
    temporary,
    transposed,
    write,
)
from octpy.runtime.operations import LARGE

Reduction = Callable[[Builder, Lazy], list[Scalar]]


def _total(b: Builder, array: Lazy, term: Callable[[Scalar], str]) -> str:
    total = b.local("double", ZERO)
    with each(b, array) as (_, element):
        accumulate(b, total, term(element))
    return b.load("double", total)


def _doubles(array: Lazy) -> Lazy:
    if result_class(array.cls) != "double":
        raise Unsupported("reduces an array that is not of real doubles")
    return array


def total(b: Builder, array: Lazy) -> list[Scalar]:
    if array.cls == "complex":
        array = cheap(b, array)
        return [Scalar("complex", _total(b, array, lambda z: z.value), extra=_total(b, array, imaginary_part))]
    return [Scalar("double", _total(b, _doubles(array), lambda x: x.value))]


def squares(b: Builder, array: Lazy) -> list[Scalar]:
    return [Scalar("double", _total(b, _doubles(array), lambda x: b.arithmetic("fmul", x.value, x.value)))]


def mean(b: Builder, array: Lazy) -> list[Scalar]:
    b.guard(b.compare("slt", 0, size := size_of(b, array)))
    return [Scalar("double", b.arithmetic("fdiv", total(b, _doubles(array))[0].value, b.to_real(size)))]


def length(b: Builder, array: Lazy) -> Scalar:
    """The 2-norm, where squaring neither overflows nor underflows."""
    sum_of_squares = squares(b, array)[0].value
    with b.when(b.test("olt", sum_of_squares, real(1e-280))):
        b.guard(b.test("oeq", nonzeros(b, array).value))
    b.guard(is_finite(b, sum_of_squares))
    return Scalar("double", b.call("llvm.sqrt", sum_of_squares))


def multiplied(b: Builder, array: Lazy) -> list[Scalar]:
    result = b.local("double", ONE)
    with each(b, _doubles(array)) as (_, element):
        b.store("double", b.arithmetic("fmul", b.load("double", result), element.value), result)
    return [Scalar("double", b.load("double", result))]


def nonzeros(b: Builder, array: Lazy) -> Scalar:
    return Scalar("double", _total(b, array, lambda x: b.choose(b.test("une", as_real(b, x).value), ONE, ZERO)))


def any_true(b: Builder, array: Lazy) -> list[Scalar]:
    return [from_truth(b, b.test("ogt", _total(b, array, lambda x: from_truth(b, truth_of(b, x)).value)))]


def all_true(b: Builder, array: Lazy) -> list[Scalar]:
    return [from_truth(b, b.test("oeq", nonzeros(b, array).value, b.to_real(size_of(b, array))))]


def extreme(predicate: str) -> Reduction:
    """The first best element and its position. Arrays with NaN or no elements are left to Python."""

    def reduce(b: Builder, array: Lazy) -> list[Scalar]:
        b.guard(b.compare("slt", 0, size_of(b, array)))
        best = b.local("double", real(-math.inf if predicate == "ogt" else math.inf))
        where = b.local("i64", 0)
        with each(b, array) as (position, element):
            b.guard(b.test("ord", as_real(b, element).value))
            is_better = b.test(predicate, element.value, so_far := b.load("double", best))
            b.store("double", b.choose(is_better, element.value, so_far), best)
            b.store("i64", b.select(is_better, position, b.load("i64", where)), where)
        cls = "double" if array.cls in ("char", "complex") else array.cls
        return [Scalar(cls, b.load("double", best)), from_whole(b, b.add(b.load("i64", where), 1))]

    return reduce


def better(b: Builder, predicate: str, x: Scalar, y: Scalar) -> Scalar:
    """`max` or `min` of two: NaN loses."""
    x, y = in_one_precision(b, x, y)
    if not {x.cls, y.cls} - {"logical", "mixed"}:
        raise Unsupported("takes the extreme of two logical values")
    keeps = b.any(b.test(predicate, x.value, y.value), b.test("uno", y.value))
    return of_class(b, result_class(x.cls, y.cls), b.choose(keeps, x.value, y.value))


def reduced(b: Builder, reduction: Reduction, data: Data, dimension: Int | None) -> list[Data]:
    array = as_lazy(data)
    if dimension is None and array.is_vector or (dimension, 1) in ((1, array.columns), (2, array.rows)):
        return list(reduction(b, array))
    if dimension not in (None, 1, 2):
        raise Unsupported("reduces along a dimension that is not 1 or 2")
    b.guard(b.compare("slt", 1 if dimension is None else 0, array.rows), b.compare("slt", 0, array.columns))
    if dimension == 2:  # across the rows of a large matrix, NumPy's order suits the cache better
        b.guard(b.any(b.compare("sle", array.columns, 16), b.compare("sle", size_of(b, array), LARGE)))
    source = transposed(b, array) if dimension == 2 else array
    addresses = [temporary(b, "complex" if array.cls == "complex" else "double", 1, source.columns) for _ in range(2)]
    with b.counting(source.columns) as j:
        results = reduction(b, Lazy(source.cls, source.rows, 1, lambda i, _: source.at(i, j)))
        for address, result in zip(addresses, results):
            write(b, result.cls, address, j, result)
    shape = (source.columns, 1) if dimension == 2 else (1, source.columns)
    return [settled(in_memory(b, result.cls, address, *shape)) for address, result in zip(addresses, results)]


def running_total(b: Builder, data: Data) -> Data:
    array = _doubles(as_lazy(data))
    if not array.is_vector:
        raise Unsupported("takes cumulative sums of a matrix")
    result = in_memory(b, "double", temporary(b, "double", array.rows, array.columns), array.rows, array.columns)
    so_far = b.local("double", real(-0.0))
    with each(b, array) as (position, element):
        b.store("double", value := b.arithmetic("fadd", b.load("double", so_far), element.value), so_far)
        write(b, "double", address_of(result), position, Scalar("double", value))
    result.vector = array.vector
    return settled(result)


def magnitudes(b: Builder, array: Lazy) -> Lazy:
    return as_lazy(mapped(array, "double", lambda x: Scalar("double", b.call("llvm.fabs", x.value))))
