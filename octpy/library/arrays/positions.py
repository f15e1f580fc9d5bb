"""Between subscripts and the single index that counts down the columns."""

from __future__ import annotations

import numpy as np
from numpy import ndarray

from octpy.library.arguments import WrongArgument, to_numeric
from octpy.library.maths.mapping import FEW
from octpy.library.registry import builtin
from octpy.runtime.subscripts import BadSubscript, Subscript, check_bounds, convert_all, folded, positions, subscript
from octpy.values import DOUBLE, Array, Shape, Value, is_numeric, shape_of


def checked_positions(value: Value) -> Array:
    try:
        return positions(value)
    except BadSubscript as error:  # Octave too says "index" twice
        raise WrongArgument(f"invalid index index {error.text}: {error.problem}") from None


def _dimensions(dims: Value) -> Shape:
    lengths = to_numeric(dims).real.ravel("F").tolist()
    if not lengths:
        raise WrongArgument("dimension vector DIMS must not be empty")
    if any(length < 0 or length % 1 != 0 for length in lengths):
        raise WrongArgument("dimension vector DIMS must contain integers")
    return tuple(map(int, lengths))


def linear_positions(shape: Shape, subscripts: list[Subscript]) -> Array:
    """Flat positions from 0, for equally many subscripts along each dimension."""
    lengths = folded(shape, len(subscripts))
    check_bounds(subscripts, lengths, shape, "")
    total = subscripts[-1].positions()
    for axis in reversed(range(len(subscripts) - 1)):
        total = total * lengths[axis] + subscripts[axis].positions()
    return total


def _are_within(numbers: Value, length: int) -> bool:
    """Whether these are doubles that are valid subscripts along a dimension of this length."""
    if type(numbers) is float:
        return 1 <= numbers <= length and numbers.is_integer()
    if type(numbers) is not ndarray or numbers.dtype is not DOUBLE or not numbers.size:
        return False
    if numbers.size <= FEW:
        return all(1 <= k <= length and k.is_integer() for k in numbers.ravel().tolist())
    return numbers.min() >= 1 and numbers.max() <= length and not np.count_nonzero(np.floor(numbers) != numbers)


@builtin
def sub2ind(dims: Value, first: Value, *others: Value) -> Value:
    """sub2ind(dims, i, j, ...): the single index of element (i, j, ...) in an array of size dims.

    >> disp(sub2ind([3 4], 2, 3))
    8
    """
    shape = _dimensions(dims)
    if len(shape) == 2 and len(others) == 1:
        (height, width), rows, columns = shape, first, others[0]
        if _are_within(rows, height) and _are_within(columns, width) and shape_of(rows) == shape_of(columns):
            return (columns - 1) * height + rows
    given = (first, *others)
    if not all(map(is_numeric, given)):
        raise WrongArgument("subscripts must be numeric")
    if any(shape_of(other) != shape_of(first) for other in others):
        raise WrongArgument("all subscripts must be of the same size")
    subscripts = convert_all(given, folded(shape, len(given)), "")
    return (linear_positions(shape, subscripts) + 1.0).reshape(shape_of(first), order="F")


@builtin
def ind2sub(dims: Value, index: Value, *, nargout: int) -> tuple[Value, ...]:
    """[i, j, ...] = ind2sub(dims, index): the subscripts of the element with this index in an array of size dims.

    >> [i, j] = ind2sub([3 4], 8); disp([i j])
       2   3
    """
    lengths = folded(_dimensions(dims), max(nargout, 1))
    rest: Array | int
    if type(index) is float and index >= 1 and index.is_integer():
        rest = int(index) - 1
    else:
        rest = checked_positions(index)
        rest = rest.reshape(shape_of(index) if is_numeric(index) else subscript(index, 0).shape, order="F")
    if 0 in lengths and np.size(rest):
        raise WrongArgument("index out of range")
    subscripts = []
    for length in lengths[:-1]:
        rest, place = divmod(rest, length)
        subscripts.append(place + 1.0)
    return (*subscripts, rest + 1.0)


@builtin
def isindex(x: Value, n: float = np.inf) -> bool:
    """isindex(x), isindex(x, n): whether x is a mask or holds only whole numbers from 1, and none above n.

    >> disp(isindex([1 2.5]))
    0
    """
    try:
        return bool((positions(x) < n).all())
    except BadSubscript:
        return False
