"""Values while code is being generated. An array is a recipe for its elements, so chains of operations fuse."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from octpy.native.builder import ONE, ZERO, Bool, Builder, Int, Unsupported, real
from octpy.native.kinds import ELEMENTS, SHORT, Kind, is_vector_shape

MOST_ELEMENTS = 1 << 28
FLOAT_TYPES = {"double": "double", "single": "float", "complex": "[2 x double]"}


@dataclass
class Scalar:
    """Every class is held as a double. `whole` is the same number as an integer, where that is known."""

    cls: str
    value: str
    whole: Int | None = None
    extra: str = ZERO  # the imaginary part, or for "mixed" 1 if it is logical
    truth: Bool | None = None


@dataclass
class Lazy:
    """`memory` is an address with the strides of rows and columns; `flat` reads by position in column order."""

    cls: str
    rows: Int
    columns: Int
    at: Callable[[Int, Int], Scalar]
    flat: Callable[[Int], Scalar] | None = None
    vector: bool = False
    loose: bool = False
    memory: tuple[str, Int, Int] | None = None
    items: list[Scalar] | None = None
    span: tuple[Int, Int] | None = None  # the first element and the step, for a range of whole numbers
    is_range: bool = False
    text: str | None = None  # for a literal

    @property
    def is_vector(self) -> bool:
        return self.vector or is_vector_shape(self.rows, self.columns)


@dataclass
class Paged:
    """An array of three dimensions: its pages side by side."""

    sheet: Lazy
    page_columns: Int


@dataclass
class Diagonal:
    """A diagonal matrix, which only the operators whose results are plain may use."""

    sheet: Lazy


@dataclass
class Group:
    """A struct or a handle. Its members are read only when they are needed."""

    kind: Kind
    members: dict[str, Callable[[], Operand]]


Data = Scalar | Lazy
Operand = Scalar | Lazy | Paged | Diagonal | Group


def constant(number: float, cls: str = "double") -> Scalar:
    is_whole = float(number).is_integer() and abs(number) < 2**53
    return Scalar(
        cls, real(number), int(number) if is_whole else None, truth=bool(number) if cls == "logical" else None
    )


def from_whole(b: Builder, whole: Int) -> Scalar:
    return Scalar("double", b.to_real(whole), whole)


def from_truth(b: Builder, truth: Bool) -> Scalar:
    if isinstance(truth, bool):
        return constant(truth, "logical")
    return Scalar("logical", b.choose(truth, ONE, ZERO), truth=truth)


def as_data(operand: Operand) -> Data:
    if isinstance(operand, (Scalar, Lazy)):
        return operand
    name = (
        operand.kind.cls
        if isinstance(operand, Group)
        else "3-D array"
        if isinstance(operand, Paged)
        else "diagonal matrix"
    )
    raise Unsupported(f"uses a whole {name}")


def kind_of_operand(operand: Operand) -> Kind:
    if isinstance(operand, Lazy):
        rows, columns = (n if isinstance(n, int) and n <= SHORT else None for n in (operand.rows, operand.columns))
        return Kind(operand.cls, rows, columns, operand.vector and 1 not in (rows, columns), operand.loose)
    if isinstance(operand, Diagonal):
        return kind_of_operand(operand.sheet)._replace(diagonal=True)
    if isinstance(operand, Paged):
        return Kind(operand.sheet.cls, None, None, paged=True)
    return Kind(operand.cls) if isinstance(operand, Scalar) else operand.kind


def size_of(b: Builder, array: Lazy) -> Int:
    return b.multiply(array.rows, array.columns)


def as_lazy(operand: Operand) -> Lazy:
    data = as_data(operand)
    if isinstance(data, Lazy):
        return data
    if data.cls not in ELEMENTS:
        raise Unsupported(f"puts a {data.cls} value in an array")
    return Lazy(data.cls, 1, 1, lambda i, j: data, lambda k: data, items=[data])


def as_sheet(operand: Operand) -> Lazy:
    """Like `as_lazy`, but a 3-D array will do, with its pages side by side."""
    return operand.sheet if isinstance(operand, Paged) else as_lazy(operand)


def as_scalar(b: Builder, operand: Operand) -> Scalar:
    data = as_data(operand)
    if isinstance(data, Scalar):
        return data
    b.guard(b.equal(data.rows, 1), b.equal(data.columns, 1))
    return data.at(0, 0)


def as_real(b: Builder, operand: Operand) -> Scalar:
    scalar = as_scalar(b, operand)
    if scalar.cls == "complex":
        b.guard(b.test("oeq", scalar.extra))
        return Scalar("double", scalar.value)
    return scalar


def as_whole(b: Builder, operand: Operand) -> Int:
    scalar = as_real(b, operand)
    return b.to_whole(scalar.value) if scalar.whole is None else scalar.whole


def as_shape(b: Builder, sizes: tuple[Operand, ...]) -> tuple[Int, Int]:
    """The rows and columns that the arguments of `zeros` and its kin ask for."""
    if len(sizes) == 1 and isinstance(sizes[0], Lazy) and len(sizes[0].items or ()) == 2:
        sizes = tuple(sizes[0].items or ())
    if len(sizes) > 2 or any(as_data(size).cls == "char" for size in sizes):
        raise Unsupported("asks for a class or a third dimension")
    lengths = [b.largest(as_whole(b, size), 0) for size in sizes] or [1]
    b.guard(*[b.compare("slt", length, 1 << 31) for length in lengths])
    return lengths[0], lengths[-1]


def settled(array: Lazy) -> Data:
    return array.at(0, 0) if array.rows == 1 == array.columns else array


def oriented(b: Builder, array: Lazy) -> Lazy:
    """A vector that could lie either way is taken to be a row, as those grown from `[]` are."""
    if not array.vector or 1 in (array.rows, array.columns):
        return array
    b.guard(b.equal(array.rows, 1))
    return replace(array, rows=1, vector=False)


def element_type(cls: str) -> str:
    return FLOAT_TYPES.get(cls) or f"i{8 * ELEMENTS[cls].itemsize}"


def imaginary_part(x: Scalar) -> str:
    return x.extra if x.cls == "complex" else ZERO


def read(b: Builder, cls: str, address: str, position: Int) -> Scalar:
    type_ = element_type(cls)
    place = b.offset(type_, address, position)
    if cls == "complex":
        return Scalar(cls, b.get(0, "double", place), extra=b.get(1, "double", place))
    raw = b.load(type_, place)
    if cls == "logical":
        return from_truth(b, b.emit(f"icmp ne i8 {raw}, 0"))
    if cls in FLOAT_TYPES:
        return Scalar(cls, raw if cls == "double" else b.emit(f"fpext float {raw} to double"))
    whole = b.emit(f"{'sext' if cls.startswith('int') else 'zext'} {type_} {raw} to i64")
    return Scalar(cls, b.to_real(whole), whole)


def write(b: Builder, cls: str, address: str, position: Int, element: Scalar) -> None:
    type_ = element_type(cls)
    place = b.offset(type_, address, position)
    if cls == "complex":
        b.put(0, element.value, "double", place)
        b.put(1, imaginary_part(element), "double", place)
        return
    conversion = "fptrunc" if cls == "single" else "fptosi" if cls.startswith("int") else "fptoui"
    raw = element.value if cls == "double" else b.emit(f"{conversion} double {element.value} to {type_}")
    b.store(type_, raw, place)


def in_memory(
    b: Builder, cls: str, address: str, rows: Int, columns: Int, strides: tuple[Int, Int] | None = None
) -> Lazy:
    down, across = strides or (1, rows)

    def at(i: Int, j: Int) -> Scalar:
        return read(b, cls, address, b.add(b.multiply(i, down), b.multiply(j, across)))

    is_dense = (down == 1 or rows == 1) and (across == rows or columns == 1)
    flat = (lambda k: read(b, cls, address, k)) if is_dense else None
    return Lazy(cls, rows, columns, at, flat, memory=(address, down, across))


def linear(b: Builder, array: Lazy) -> Callable[[Int], Scalar]:
    """A reader by position in column order."""
    if array.columns == 1:
        return lambda k: array.at(k, 0)
    if array.rows == 1:
        return lambda k: array.at(0, k)
    return array.flat or linear(b, dense(b, array))


@contextmanager
def each(b: Builder, array: Lazy) -> Iterator[tuple[Int, Scalar]]:
    """A loop over the positions and elements in column order."""
    if array.flat and 1 not in (array.rows, array.columns):
        with b.counting(size_of(b, array)) as k:
            yield k, array.flat(k)
    else:
        with b.counting(array.columns) as j, b.counting(array.rows) as i:
            yield b.add(i, b.multiply(j, array.rows)), array.at(i, j)


def copy_to(b: Builder, array: Lazy, cls: str, address: str) -> None:
    with each(b, array) as (position, element):
        write(b, cls, address, position, element)


def checked_size(b: Builder, rows: Int, columns: Int) -> Int:
    size = b.multiply(rows, columns)
    b.guard(*[b.compare("sle", length, MOST_ELEMENTS) for length in {rows: 0, columns: 0, size: 0}])
    return size


def temporary(b: Builder, cls: str, rows: Int, columns: Int, in_arena: bool = False) -> str:
    """Memory that lasts until the statement ends."""
    size = checked_size(b, rows, columns)
    if isinstance(size, int) and size <= 2 * SHORT * SHORT and not in_arena:
        return b.local(f"[{size} x {element_type(cls)}]")
    return b.allocate(b.multiply(size, ELEMENTS[cls].itemsize))


def computed(b: Builder, array: Lazy, in_arena: bool = False) -> Lazy:
    """A copy in new memory."""
    address = temporary(b, array.cls, array.rows, array.columns, in_arena)
    copy_to(b, array, array.cls, address)
    return replace(in_memory(b, array.cls, address, array.rows, array.columns), vector=array.vector, loose=array.loose)


def dense(b: Builder, array: Lazy) -> Lazy:
    """In memory in column order, without a copy if it already is."""
    return array if array.memory and array.flat else computed(b, array)


def cheap(b: Builder, array: Lazy) -> Lazy:
    """Fit to be read many times."""
    return array if array.memory or array.span else computed(b, array)


def address_of(array: Lazy) -> str:
    assert array.memory
    return array.memory[0]


def reshaped(b: Builder, array: Lazy, rows: Int, columns: Int) -> Lazy:
    if array.memory and array.flat:
        return in_memory(b, array.cls, address_of(array), rows, columns)
    element = linear(b, array)
    return Lazy(array.cls, rows, columns, lambda i, j: element(b.add(i, b.multiply(j, rows))), element, span=array.span)


def transposed(b: Builder, array: Lazy) -> Lazy:
    if array.memory:
        address, down, across = array.memory
        result = in_memory(b, array.cls, address, array.columns, array.rows, (across, down))
    else:
        result = Lazy(array.cls, array.columns, array.rows, lambda i, j: array.at(j, i), span=array.span)
    return replace(result, vector=array.vector, loose=array.loose, flat=array.flat if array.is_vector else None)
