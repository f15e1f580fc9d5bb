"""Elements of cells and struct arrays, in the form that `packing` gives them."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from octpy.native.builder import Builder, Int, Unsupported
from octpy.native.indexing import Argument, block_subscripts, subscript
from octpy.native.kinds import ARGUMENT, ITEMS, Kind
from octpy.native.matrices import concatenated
from octpy.native.operands import (
    Data,
    Group,
    Lazy,
    Operand,
    Scalar,
    address_of,
    as_lazy,
    constant,
    element_type,
    in_memory,
    settled,
    size_of,
)


def outline(b: Builder, container: Group) -> Lazy:
    """An array of the container's size, without elements."""
    rows, columns = (b.to_whole(as_lazy(container.members["#size"]()).at(0, k).value) for k in range(2))
    return in_memory(b, "double", "null", rows, columns)


def position_in(b: Builder, shape: Lazy, arguments: list[Argument]) -> Int:
    if len(arguments) not in (1, 2) or not all(isinstance(one, Scalar) for one in arguments):
        raise Unsupported("takes several elements of a cell or struct array")
    if len(arguments) == 1:
        return subscript(b, arguments[0], size_of(b, shape)).position(0)
    row, column = block_subscripts(b, shape, arguments)
    return b.add(row.position(0), b.multiply(column.position(0), shape.rows))


def locate(b: Builder, container: Group, field: str, position: Int) -> tuple[Int, Lazy]:
    """Where the element starts in the data, and the element."""
    packed = container.members[field]() if field in container.members else None
    if not isinstance(packed, Group) or not (kind := packed.kind.element):
        raise Unsupported("uses a cell or field whose elements are not all arrays of one class")
    start, lengths = position, [1, 1]
    if not kind.is_scalar:
        table = as_lazy(packed.members["#shapes"]())
        start, *lengths = (b.emit(f"fptosi double {table.at(k, position).value} to i64") for k in range(3))  # type: ignore[assignment]
        for axis, fixed in enumerate((kind.rows, kind.columns)):
            if fixed is not None:
                b.guard(b.equal(lengths[axis], fixed))
                lengths[axis] = fixed
        if kind.vector:
            b.guard(b.any(*[b.equal(length, 1) for length in lengths], b.equal(b.add(*lengths), 0)))
    address = b.offset(element_type(kind.cls), address_of(as_lazy(packed.members["#data"]())), start)
    return start, replace(in_memory(b, kind.cls, address, *lengths), vector=kind.vector, loose=kind.loose)  # type: ignore[arg-type]


def element(b: Builder, container: Group, field: str, position: Int) -> Data:
    return settled(locate(b, container, field, position)[1])


def struct_at(b: Builder, container: Group, position: Int) -> Group:
    fields = container.kind.code.split()
    return Group(
        Kind("struct", code=container.kind.code),
        {name: partial(element, b, container, name, position) for name in fields},
    )


def rest_of(b: Builder, arguments: list[Operand]) -> Group:
    """The `varargin` of a call."""
    size = concatenated(b, [constant(min(len(arguments), 1)), constant(len(arguments))], False)
    members = {"#size": size} | {f"{ARGUMENT}{k}": argument for k, argument in enumerate(arguments)}
    return Group(Kind("cell"), {name: partial(members.__getitem__, name) for name in members})


def arguments_in(b: Builder, rest: Group) -> list[Operand]:
    """`varargin{:}`."""
    arguments = [read() for name, read in rest.members.items() if name.startswith(ARGUMENT)]
    b.guard(b.equal(size_of(b, outline(b, rest)), len(arguments)))
    return arguments


def item_at(b: Builder, container: Group, position: Int) -> Operand:
    if read := container.members.get(f"{ARGUMENT}{position}"):
        return read()
    return element(b, container, ITEMS, position)
