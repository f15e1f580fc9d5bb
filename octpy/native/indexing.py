"""Subscripts, with their bounds checked, and reading through them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from octpy.native.builder import Builder, Int, Unsupported
from octpy.native.matrices import positions_of
from octpy.native.operands import (
    Data,
    Lazy,
    Operand,
    Paged,
    Scalar,
    as_data,
    as_lazy,
    as_sheet,
    as_whole,
    cheap,
    each,
    element_type,
    in_memory,
    linear,
    oriented,
    reshaped,
    settled,
    size_of,
)

Argument = Operand | None  # None is a colon


@dataclass
class Subscript:
    """Positions counted from 0. `stride` is the first and the step, where they are evenly spaced."""

    count: Int
    position: Callable[[Int], Int]
    stride: tuple[Int, Int] | None = None
    is_row: bool = False


def single_position(b: Builder, index: Scalar) -> Int:
    if index.cls == "logical":
        raise Unsupported("indexes with one logical value")
    if index.cls == "mixed":
        b.guard(b.test("oeq", index.extra))
    return b.subtract(as_whole(b, index), 1)


def _spaced(b: Builder, first: Int, step: Int, count: Int, is_row: bool) -> Subscript:
    return Subscript(count, lambda k: b.add(first, b.multiply(k, step)), (first, step), is_row)


def subscript(b: Builder, argument: Argument, length: Int) -> Subscript:
    if argument is None:
        return _spaced(b, 0, 1, length, False)
    index = as_data(argument)
    if index.cls == "char":  # it might be ':'
        with each(b, as_lazy(index)) as (_, element):
            b.guard(b.compare("ne", as_whole(b, element), ord(":")))
    if isinstance(index, Scalar):
        b.guard(b.compare("ult", only := single_position(b, index), length))
        return _spaced(b, only, 1, 1, True)
    index = positions_of(b, index) if index.cls == "logical" else oriented(b, index)
    if 1 not in (index.rows, index.columns):
        raise Unsupported("indexes with a matrix")
    count = size_of(b, index)
    if index.span:
        spaced = _spaced(b, b.subtract(index.span[0], 1), index.span[1], count, index.rows == 1)
        ends = [b.compare("ult", spaced.position(k), length) for k in (0, b.subtract(count, 1))]
        b.guard(b.any(b.equal(count, 0), b.all(*ends, b.compare("sle", count, length))))
        return spaced
    index = cheap(b, index)
    with each(b, index) as (_, element):
        b.guard(b.compare("ult", single_position(b, element), length))
    element_at = linear(b, index)

    def position(k: Int) -> Int:
        return b.subtract(b.emit(f"fptosi double {element_at(k).value} to i64"), 1)

    return Subscript(count, position, is_row=index.rows == 1)


def lengths_of(b: Builder, base: Operand, count: int) -> list[Int]:
    """The shape as this many subscripts see it."""
    array = as_sheet(base)
    if count == 1:
        return [size_of(b, array)]
    if isinstance(base, Paged) and count > 2:
        pages = b.emit(f"udiv i64 {array.columns}, {b.largest(base.page_columns, 1)}")
        return [array.rows, base.page_columns, pages] + [1] * (count - 3)
    return [array.rows, array.columns] + [1] * (count - 2)


def block_subscripts(b: Builder, base: Operand, arguments: list[Argument]) -> tuple[Subscript, Subscript]:
    """The rows and columns that two or more subscripts name; those after the second must be single."""
    lengths = lengths_of(b, base, len(arguments))
    rows, columns, *rest = (subscript(b, *pair) for pair in zip(arguments, lengths))
    if any(one.count != 1 for one in rest):
        raise Unsupported("takes a slice along the third dimension")
    if not (rest and isinstance(base, Paged)):
        return rows, columns
    shift = b.multiply(rest[0].position(0), base.page_columns)
    stride = columns.stride and (b.add(columns.stride[0], shift), columns.stride[1])
    return rows, Subscript(columns.count, lambda k: b.add(columns.position(k), shift), stride)


def index(b: Builder, base: Operand, arguments: list[Argument]) -> Data:
    if not arguments:
        return as_data(base)
    array = as_sheet(base)
    if len(arguments) > 1:
        return _block(b, array, *block_subscripts(b, base, arguments))
    size = size_of(b, array)
    if arguments[0] is None:
        return settled(reshaped(b, array, size, 1))
    only = subscript(b, arguments[0], size)
    if only.count == 1:
        whole = only.position(0)
        return (
            array.items[whole]
            if array.items and isinstance(whole, int) and 0 <= whole < len(array.items)
            else linear(b, array)(whole)
        )
    if isinstance(base, Paged):
        raise Unsupported("takes several elements of a 3-D array")
    array = oriented(b, array)
    is_row = only.is_row
    if 1 not in (array.rows, array.columns):
        b.guard(b.compare("ne", array.rows if not is_row else array.columns, 1))
    elif size != 1 and is_row != (array.rows == 1):  # a vector keeps its own direction, but a scalar has none
        b.guard(b.any(b.compare("ne", size, 1), b.equal(only.count, 1)))
        is_row = not is_row
    one = _spaced(b, 0, 1, 1, True)
    if is_row:
        return _block(b, array if array.rows == 1 else reshaped(b, array, 1, size), one, only)
    return _block(b, array if array.columns == 1 else reshaped(b, array, size, 1), only, one)


def _block(b: Builder, array: Lazy, rows: Subscript, columns: Subscript) -> Data:
    if array.memory and rows.stride and columns.stride:
        address, down, across = array.memory
        first = b.add(b.multiply(rows.stride[0], down), b.multiply(columns.stride[0], across))
        strides = b.multiply(down, rows.stride[1]), b.multiply(across, columns.stride[1])
        start = b.offset(element_type(array.cls), address, first)
        return settled(in_memory(b, array.cls, start, rows.count, columns.count, strides))
    picked = Lazy(array.cls, rows.count, columns.count, lambda i, j: array.at(rows.position(i), columns.position(j)))
    return settled(picked)
