"""What functions that work element by element share."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from octpy.library.arguments import WrongArgument, is_single
from octpy.values import (
    DOUBLE,
    SINGLE,
    Array,
    Floats,
    Numeric,
    Value,
    as_floats,
    as_numeric,
    cast,
    dtype_of,
    type_name,
)

SHORT = 1000
FEW = 16  # up to here, a loop is quicker than a dozen NumPy calls


def operand(x: Value, real_only: bool = False) -> Numeric:
    dtype = dtype_of(x)
    if dtype is None or dtype.kind == "O" or (real_only and dtype.kind == "c"):
        raise WrongArgument(f"not defined for {type_name(x)}")
    return as_numeric(x)


def mapper(
    on_array: Callable[[Floats], Array], on_float: Callable[[float], Value] | None = None, real_only: bool = False
) -> Callable[[Value], Value]:
    """A built-in of one argument. Where `on_float` raises, as `math` does at a domain's edge, `on_array` decides."""

    def function(x: Value) -> Value:
        if on_float and type(x) is float:
            try:
                return on_float(x)
            except (ValueError, ArithmeticError):
                pass
        return on_array(as_floats(operand(x, real_only)))

    return function


def pair_by_pair(on_floats: Callable[[float, float], float | None], x: Value, y: Value) -> Value:
    """The result for doubles, if they are few and `on_floats` answers for every pair; otherwise None."""
    if type(x) is float is type(y):
        return on_floats(x, y)
    if not (type(x) is np.ndarray and 0 < x.size <= FEW and x.dtype is DOUBLE):
        return None
    if type(y) is float:
        results = [on_floats(one, y) for one in x.ravel("F").tolist()]
    elif type(y) is np.ndarray and y.shape == x.shape and y.dtype is DOUBLE:
        results = list(map(on_floats, x.ravel("F").tolist(), y.ravel("F").tolist()))
    else:
        return None
    return None if None in results else np.array(results).reshape(x.shape, order="F")


def from_scipy(name: str, on_float: Callable[[float], float] | None = None) -> Callable[[Floats], Floats]:
    """A function of `scipy.special`. Short real arrays go through `on_float`, which spares the import."""

    def function(x: Floats) -> Floats:
        if on_float and x.size <= SHORT and x.dtype.kind == "f":
            with suppress(ValueError, ArithmeticError):
                return np.array(list(map(on_float, x.ravel().tolist())), x.dtype).reshape(x.shape)
        from scipy import special

        return getattr(special, name)(x)

    return function


def complex_if(outside: Array, x: Floats) -> Floats:
    """The array as complex numbers, if any element is outside a function's real domain."""
    return as_complex(x) if outside.any() else x


def check_sizes(problem: str, *arrays: Array) -> None:
    """The arrays that are not scalars must have one size."""
    if len({array.shape for array in arrays} - {(1, 1)}) > 1:
        raise WrongArgument(problem)


def same_size(problem: str, *arrays: Array) -> tuple[Array, ...]:
    """Expand the scalars to the size that the other arrays must share."""
    check_sizes(problem, *arrays)
    return np.broadcast_arrays(*arrays)


def real_doubles(names: str, *arrays: Numeric) -> tuple[Floats, ...]:
    """Real arguments as doubles of one size."""
    if any(array.dtype.kind == "c" for array in arrays):
        raise WrongArgument("all inputs must be real")
    return same_size(f"{names} must be of common size or scalars", *(cast(array, DOUBLE) for array in arrays))


def single_if_any(result: Array, *arguments: Array) -> Array:
    """A result is single if any argument was."""
    return cast(result, SINGLE) if is_single(*arguments) else result


def as_complex(x: Floats) -> Floats:
    return x.astype(np.result_type(x, np.complex64), copy=False)


def all_whole(x: Numeric) -> bool:
    """Whether every element is a finite integer, in both its parts."""
    return x.dtype.kind not in "fc" or bool((np.rint(x) - x == 0).all())
