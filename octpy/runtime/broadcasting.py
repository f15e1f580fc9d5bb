"""How two operands come to one shape and one class."""

from __future__ import annotations

from typing import Any

import numpy as np

from octpy.values import (
    Array,
    OctaveError,
    Value,
    float_class,
    nonconformant,
    numel,
    simplify,
    type_name,
)


def aligned(name: str, a: Array, b: Array) -> tuple[Array, Array]:
    """Check that two arrays broadcast. NumPy would pad the shorter shape in front, and Octave pads it behind."""
    if a.shape != b.shape:
        for m, n in zip(a.shape, b.shape):
            if m != n and m != 1 and n != 1:
                raise nonconformant(name, a.shape, b.shape)
        if a.ndim < b.ndim:
            a = a.reshape(a.shape + (1,) * (b.ndim - a.ndim))
        elif b.ndim < a.ndim:
            b = b.reshape(b.shape + (1,) * (a.ndim - b.ndim))
    return a, b


def common_dtype(name: str, a: Array, b: Array) -> np.dtype[Any]:
    """The real class of an arithmetic result: an integer class wins, then single. `cast` keeps complex parts."""
    first, second = a.dtype, b.dtype
    if first.kind in "iu" or second.kind in "iu":
        integer, other = (first, second) if first.kind in "iu" else (second, first)
        if other.kind == "c" or (other.kind in "iu" and other != integer):
            raise not_implemented(name, simplify(a), simplify(b))
        return integer
    return float_class(first, second)


def operand_name(value: Value) -> str:
    """Octave tries text, logicals and special matrices as plain numbers before it gives up, and names them so."""
    name = type_name(value)
    if name in ("string", "sq_string", "bool", "bool matrix", "double_range", "permutation matrix"):
        return "scalar" if numel(value) == 1 else "matrix"
    return name.replace("diagonal ", "")


def not_implemented(symbol: str, a: Value, b: Value) -> OctaveError:
    first, second = operand_name(a), operand_name(b)
    return OctaveError(f"binary operator '{symbol}' not implemented for '{first}' by '{second}' operations")
