"""What functions that work along a dimension share: choosing the slices, and reducing them quickly."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from math import prod

import numpy as np
from numpy import ndarray

from octpy.library.arguments import InvalidCall, WrongArgument, default_axis, to_integers, with_axis
from octpy.values import DOUBLE, Array, Floats, Numeric, Value, as_numeric, has_numbers, numel, type_name

# Up to this many elements are added first to last, so that sums round exactly as Octave's do.
IN_ORDER = 4096
# NumPy pays for each run of neighbouring elements, which dominates when the runs are no longer than this.
SHORT_RUN = 12
# NumPy itself adds fewer elements than this first to last.
PAIRWISE = 8
LONG_COLUMN = 256  # from this length, `unbuffered` pays
NAN_FLAGS = ("omitnan", "includenan")


def numbers(value: Value) -> Numeric:
    """As an array in its own class; text counts as its codes."""
    if not has_numbers(value):
        raise WrongArgument(f"wrong type argument '{type_name(value)}'")
    return as_numeric(value)


def along(x: Array, dim: Value = None, problem: str = "DIM must be a valid dimension") -> tuple[Array, int]:
    """The array and the axis of its slices. Several dimensions, or 'all', are merged into the first of them."""
    if type(dim) is float and (dim == 1 or dim == 2):
        return x, int(dim) - 1
    if dim is None or not numel(dim):
        return x, default_axis(x.shape)
    if isinstance(dim, str):
        if dim.lower() != "all":
            raise WrongArgument(problem.format(dim))
        return x.reshape(-1, 1, order="F"), 0
    try:
        axes = sorted(number - 1 for number in to_integers(dim))
    except WrongArgument:
        raise WrongArgument(problem.format("not a whole number")) from None
    if axes[0] < 0 or len(set(axes)) < len(axes):
        raise WrongArgument(problem.format(axes[0] + 1))
    axes = [axis for axis in axes if axis < x.ndim] or [x.ndim]
    x, first = with_axis(x, axes[0]), axes[0]
    if len(axes) > 1:
        shape = [1 if axis in axes else length for axis, length in enumerate(x.shape)]
        shape[first] = prod(x.shape[axis] for axis in axes)
        x = np.moveaxis(x, axes, range(first, first + len(axes))).reshape(shape, order="F")
    return x, first


def require_one_dimension(dim: Value) -> None:
    """A running result has a place for each element, which merged dimensions would lose."""
    if dim is not None and not isinstance(dim, str) and numel(dim) > 1:
        raise WrongArgument("DIM must be a single dimension")


def split_options(options: Sequence[Value], known: Collection[str], most: int = 1) -> tuple[list[Value], list[str]]:
    """The `most` positional options, None where left out, and the flags. 'all' takes the last place, as a dimension."""
    positional, flags = [], []
    for option in options:
        if not isinstance(option, str):
            positional.append(option)
        elif option.lower() in known:
            flags.append(option.lower())
        elif option.lower() == "all":
            positional += [None] * (most - 1 - len(positional)) + [option]
        else:
            raise WrongArgument(f"unrecognized type argument '{option}'")
    if len(positional) > most:
        raise InvalidCall
    return positional + [None] * (most - len(positional)), flags


def whole_if_empty(x: Array, dim: Value) -> Array:
    """With no dimension given, `[]` counts as one empty column."""
    return x.reshape(0, 1) if dim is None and x.shape == (0, 0) else x


def part(x: Array, axis: int, start: int | None, stop: int | None = None) -> Array:
    """`x[start:stop]` along an axis."""
    return x[(slice(None),) * axis + (slice(start, stop),)]


def laid_along(vector: Array, axis: int, ndim: int) -> Array:
    """The elements of a vector, shaped to broadcast along one axis."""
    return vector.reshape([vector.size if k == axis else 1 for k in range(ndim)], order="F")


def unbuffered(operation: np.ufunc, x: Array, y: Array) -> Array:
    """NumPy copies columns that are shorter than its buffer, which for long ones takes longer than the operation."""
    if x.size <= IN_ORDER or len(x) < LONG_COLUMN:
        return operation(x, y)
    with np.errstate():  # which restores the size of the buffer
        np.setbufsize(LONG_COLUMN)
        return operation(x, y)


def reduce(operation: np.ufunc, x: Array, axis: int) -> Array:
    """`operation.reduce`, keeping the axis, and quick for a few long rows or columns as well."""
    length = x.shape[axis]
    if x.size > IN_ORDER:
        if 1 < length <= SHORT_RUN:
            result = operation(part(x, axis, 0, 1), part(x, axis, 1, 2))
            for k in range(2, length):
                operation(result, part(x, axis, k, k + 1), out=result)
            return result
        if x.ndim == 2 and 1 < x.shape[1 - axis] <= SHORT_RUN:
            return np.expand_dims([operation.reduce(line) for line in (x if axis else x.T)], axis)
    return operation.reduce(x, axis, keepdims=True)


def total(x: Numeric, axis: int) -> Floats:
    """The sum along an axis, which is kept. Integers and logicals give doubles. Adding 0.0 turns -0 into 0."""
    kind = x.dtype.kind
    if kind == "b" and x.size == x.shape[axis]:
        return np.array(np.count_nonzero(x), float, ndmin=x.ndim)
    if kind not in "fc":
        return np.add.reduce(x, axis, float, keepdims=True)
    if x.shape[axis] == 1:
        return x + 0.0
    if x.size <= IN_ORDER and x.shape[axis] >= PAIRWISE:
        return part(np.add.accumulate(x, axis), axis, -1) + 0.0
    return reduce(np.add, x, axis)


def total_of_products(x: Floats, y: Floats, axis: int) -> Floats:
    """The sum of `conj(x) .* y`, without a large temporary array."""
    if x.size <= IN_ORDER:
        return total(x.conj() * y, axis)
    if x.shape[axis] > SHORT_RUN and x.strides[axis] == x.itemsize:
        return np.expand_dims(np.vecdot(np.moveaxis(x, axis, -1), np.moveaxis(y, axis, -1)), axis)
    axes = list(range(x.ndim))
    return np.expand_dims(np.einsum(x.conj(), axes, y, axes, axes[:axis] + axes[axis + 1 :]), axis)


def total_of_squares(x: Floats, axis: int) -> Floats:
    return total_of_products(x, x, axis).real


def short_slices(x: Value, options: Sequence[Value]) -> int | None:
    """The axis, if this is a small matrix of doubles with short slices, and the only option is a dimension."""
    if type(x) is ndarray and x.dtype is DOUBLE and x.ndim == 2 and 0 < x.size <= IN_ORDER:
        if not options:
            axis = 0 if len(x) > 1 else 1
        elif len(options) == 1 and type(dim := options[0]) is float and (dim == 1 or dim == 2):
            axis = 0 if dim == 1 else 1
        else:
            return None
        if x.shape[axis] < PAIRWISE:
            return axis
    return None


def short_vector(x: Value) -> bool:
    """Whether this is a vector of doubles that is added in order."""
    return type(x) is ndarray and x.dtype.char == "d" and 0 < x.size <= IN_ORDER and x.size in x.shape
