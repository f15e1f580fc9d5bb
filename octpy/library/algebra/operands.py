"""Checks and conversions of the matrices and vectors that numerical functions take."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, is_single, is_vector
from octpy.values import DOUBLE, Array, Floats, Value, as_floats, dtype_of, numel, type_name


def floats(value: Value) -> Floats:
    """Any numeric or logical array, in floating point. Text is refused."""
    if type(value) is np.ndarray and value.dtype is DOUBLE:
        return value
    dtype = dtype_of(value)
    if dtype is None or dtype.kind in "SO":
        raise WrongArgument(f"wrong type argument '{type_name(value)}'")
    return as_floats(value)


def matrix(value: Value, name: str = "A") -> Floats:
    a = floats(value)
    if a.ndim != 2:
        raise WrongArgument(f"{name} must be a 2-D matrix")
    return a


def square(value: Value, name: str = "A") -> Floats:
    """A square matrix; anything empty counts as 0x0."""
    a = floats(value)
    if not a.size:
        return a.reshape(0, 0)
    if a.ndim != 2 or a.shape[0] != a.shape[1]:
        raise WrongArgument(f"{name} must be a square matrix")
    return a


def vector(a: Array, name: str, *, or_empty: bool = False) -> Array:
    """The elements of a row or column, in one dimension."""
    if not is_vector(a) and not (or_empty and not a.size):
        raise WrongArgument(f"{name} must be a vector")
    return a.ravel(order="F")


def flat(value: Value) -> Floats:
    return floats(value).ravel(order="F")


def column(elements: Array) -> Array:
    return elements.reshape(-1, 1, order="F")


def alike(*arrays: Floats) -> list[Floats]:
    """The arrays in one dtype: single if any is, and complex if any is."""
    if len({a.dtype for a in arrays}) == 1:
        return list(arrays)
    real_dtype, complex_dtype = ("f", "F") if is_single(*arrays) else ("d", "D")
    dtype = complex_dtype if any(a.dtype.kind == "c" for a in arrays) else real_dtype
    return [a.astype(dtype, copy=False) for a in arrays]


def real_scalar(number: float, like: Floats) -> Value:
    """A real number in the precision of an array."""
    return np.float32(number) if is_single(like) else float(number)


def identity(like: Floats, order: int | None = None) -> Floats:
    return np.eye(len(like) if order is None else order, dtype=like.dtype, order="F")


def with_defaults(given: Sequence[Value], *defaults: Value) -> tuple[Value, ...]:
    """Optional arguments in order, with the default for each that is empty or left off."""
    if len(given) > len(defaults):
        raise InvalidCall
    return *(value if numel(value) else default for value, default in zip(given, defaults)), *defaults[len(given) :]
