"""The bytes and bits that store an array."""

from __future__ import annotations

from typing import Any

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.arrays.classes import kind_of
from octpy.library.arrays.dimensions import as_vector, isrow
from octpy.library.registry import builtin
from octpy.values import (
    CELL,
    COMPLEX,
    DOUBLE,
    DTYPES,
    Array,
    Diagonal,
    Permutation,
    Range,
    Value,
    as_array,
    class_name,
    dtype_of,
    elements_of,
    has_numbers,
    is_struct,
    numel,
)

RAW_CLASSES = {name: dtype for name, dtype in DTYPES.items() if dtype.kind not in "bO"}
RAW_CLASSES |= {"double complex": COMPLEX, "single complex": np.dtype("complex64")}


def _raw_class(name: str) -> np.dtype[Any]:
    if name not in RAW_CLASSES:
        raise WrongArgument(f"cannot convert to {name} class")
    return RAW_CLASSES[name]


def _oriented(flat: Array, source: Array) -> Array:
    """A row for a row, and a column for anything else but `[]`."""
    if source.shape == (0, 0):
        return flat.reshape(0, 0)
    return as_vector(flat, isrow(source))


@builtin
def typecast(x: Value, name: str) -> Array:
    """typecast(x, class): the bytes of x read as numbers of another class, with no conversion.

    >> disp(typecast(int8(-1), 'uint8'))
    255
    """
    if not has_numbers(x):
        raise WrongArgument(f"invalid input CLASS: {class_name(x)}")
    array, dtype = as_array(x), _raw_class(name)
    if array.nbytes % dtype.itemsize:
        raise WrongArgument("incorrect number of input values to make output value")
    return _oriented(array.flatten(order="F").view(dtype), array)


@builtin
def bitpack(x: Value, name: str) -> Array:
    """bitpack(bits, class): numbers made from a logical array of their bits, the least significant first.

    >> disp(bitpack(logical([1 0 1 0 0 0 0 0]), 'uint8'))
    5
    """
    if kind_of(x) != "b":
        raise WrongArgument("X must be a logical array")
    bits, dtype = as_array(x), _raw_class(name)
    if bits.size % (8 * dtype.itemsize):
        raise WrongArgument("incorrect number of bits to make up output value")
    return _oriented(np.packbits(bits.ravel(order="F"), bitorder="little").view(dtype), bits)


@builtin
def bitunpack(x: Value) -> Array:
    """bitunpack(x): the bits that store x as a logical vector, the least significant first.

    >> disp(bitunpack(uint8(5)))
      1  0  1  0  0  0  0  0
    """
    if not has_numbers(x) or kind_of(x) == "b":
        raise WrongArgument("argument must be a number or a string")
    array = as_array(x)
    return _oriented(np.unpackbits(array.ravel(order="F").view(np.uint8), bitorder="little").astype(bool), array)


@builtin
def sizeof(x: Value) -> int:
    """sizeof(x): the number of bytes that the data of x takes.

    >> disp(sizeof(single([1 2 3])))
    12
    """
    if is_struct(x):
        return sum(sizeof(value) for element in elements_of(x) for value in element.values())
    if type(x) is Range:
        return 3 * DOUBLE.itemsize  # its start, step and limit
    if isinstance(x, (Diagonal, Permutation)):
        return (x.diagonal if isinstance(x, Diagonal) else x.columns).nbytes
    if (dtype := dtype_of(x)) is None:
        return 0
    return sum(map(sizeof, x.flat)) if dtype is CELL else numel(x) * dtype.itemsize
