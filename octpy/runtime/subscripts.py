"""From the values in an index to positions counted from 0."""

from __future__ import annotations

from math import prod

import numpy as np

from octpy.values import (
    Array,
    OctaveError,
    Range,
    Shape,
    Value,
    as_array,
    as_numeric,
    dimensions_text,
    dtype_of,
    shape_of,
    type_name,
)

COLON = ":"
LARGEST = 2.0**63
NOT_AN_INDEX = "subscripts must be either integers 1 to (2^63)-1 or logicals"


class BadSubscript(OctaveError):
    """Worded in full by `place`, once the variable's name and the subscript's place are known."""

    def __init__(self, text: str, problem: str = NOT_AN_INDEX, identifier: str = "Octave:invalid-index") -> None:
        super().__init__(f"index ({text}): {problem}", identifier)
        self.text, self.problem = text, problem

    def place(self, name: str, axis: int, count: int) -> BadSubscript:
        after = count - axis - 1
        where = ("_," * axis if axis < 4 else f"...[x{axis}]...") + self.text
        where += ",_" * after if after < 5 else f"...[x{after}]..."
        self.message = f"{name or 'index '}({where}): {self.problem}"
        return self


class Subscript:
    """`key` indexes NumPy along one axis, `extent` is the length that it needs, and `shape` is its own."""

    __slots__ = ("count", "extent", "key", "shape")

    def __init__(self, key: slice | Array, count: int, extent: int, shape: Shape) -> None:
        self.key, self.count, self.extent, self.shape = key, count, extent, shape

    def positions(self) -> Array:
        return np.arange(*self.key.indices(self.extent)) if isinstance(self.key, slice) else self.key


def is_colon(value: Value) -> bool:
    return isinstance(value, str) and value == COLON


def subscript(value: Value, length: int) -> Subscript:
    """`length` is what a colon stands for."""
    kind = type(value)
    if kind is float:
        if not (1 <= value < LARGEST and value.is_integer()):
            raise BadSubscript(_number_text(value))
        return Subscript(slice((k := int(value)) - 1, k), 1, k, (1, 1))
    if is_colon(value):
        return Subscript(slice(0, length), length, length, (length, 1))
    if kind is Range and value.count and value.start.is_integer() and value.step.is_integer():
        first, step, count = int(value.start), int(value.step), value.count
        last = first + (count - 1) * step
        if first > 0 < last:
            stop = last if step > 0 else last - 2 if last > 1 else None
            return Subscript(slice(first - 1, stop, step), count, max(first, last), (1, count))
    key = positions(value)
    shape = shape_of(value)
    if as_array(value).dtype.kind != "b":
        return Subscript(key, key.size, int(key.max()) + 1 if key.size else 0, shape)
    if shape == (1, 1) or shape == (0, 0):
        shape = (key.size, key.size)
    elif is_vector(shape):
        shape = tuple(key.size if n != 1 else 1 for n in shape)
    else:
        shape = (key.size, 1)
    return Subscript(key, key.size, key.item(-1) + 1 if key.size else 0, shape)


def positions(value: Value) -> Array:
    """The positions that numbers or a mask name, flat and in column order."""
    dtype = dtype_of(value)
    if dtype is None or dtype.kind == "O":
        raise BadSubscript(f"<{type_name(value)}>")
    numbers = as_numeric(value).ravel(order="F")
    if dtype.kind == "b":
        return numbers.nonzero()[0]
    if dtype.kind == "c":
        first = numbers.item(0)
        raise BadSubscript(f"{first.real:g}{first.imag:+g}i", "subscripts must be real (forgot to initialize i or j?)")
    whole = numbers.astype(np.intp)
    if numbers.size and (whole.min() < 1 or (whole != numbers).any()):
        raise BadSubscript(_number_text(float(numbers[(whole < 1) | (whole != numbers)][0])))
    whole -= 1
    return whole


def _number_text(number: float) -> str:
    if number.is_integer() and abs(number) < LARGEST:
        return str(int(number))
    text = f"{number:g}"
    # A near miss shows how far off it is, or it would look like a valid index.
    return f"{text}{number - round(number):+g}" if text.lstrip("-").isdigit() else text


def is_vector(shape: Shape) -> bool:
    return sum(n != 1 for n in shape) == 1


def folded(shape: Shape, count: int) -> Shape:
    """The shape as `count` subscripts see it: the last takes in the remaining dimensions."""
    if count >= len(shape):
        return shape + (1,) * (count - len(shape))
    return (*shape[: count - 1], prod(shape[count - 1 :]))


def convert_all(values: tuple[Value, ...], lengths: Shape, name: str) -> list[Subscript]:
    converted: list[Subscript] = []
    try:
        for value, length in zip(values, lengths):
            converted.append(subscript(value, length))
    except BadSubscript as error:
        raise error.place(name, len(converted), len(values)) from None
    return converted


def check_bounds(subscripts: list[Subscript], lengths: Shape, shape: Shape, name: str) -> None:
    for axis, (one, length) in enumerate(zip(subscripts, lengths)):
        if one.extent > length:
            problem = f"out of bound {length} (dimensions are {dimensions_text(shape)})"
            raise BadSubscript(str(one.extent), problem, "Octave:index-out-of-bounds").place(name, axis, len(lengths))


def end_of(value: Value, axis: int, count: int) -> float:
    """What `end` means as one of `count` subscripts; None stands for a variable that does not exist yet."""
    if count == 1 and type(value) is np.ndarray:
        return float(value.size)
    return 0.0 if value is None else float(folded(shape_of(value), count)[axis])
