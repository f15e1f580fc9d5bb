"""Between subscripts and the single index that counts down the columns."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.arguments import WrongArgument, to_numeric
from octpy.library.registry import builtin
from octpy.runtime.subscripts import BadSubscript, check_bounds, convert_all, folded, positions, subscript
from octpy.values import Array, Shape, Value, is_numeric, shape_of


def checked_positions(value: Value) -> Array:
    try:
        return positions(value)
    except BadSubscript as error:
        raise WrongArgument(f"invalid index index {error.text}: {error.problem}") from None


def _dimensions(dims: Value) -> Shape:
    lengths = to_numeric(dims).real.ravel("F").tolist()
    if not lengths:
        raise WrongArgument("dimension vector DIMS must not be empty")
    if any(length < 0 or length % 1 != 0 for length in lengths):
        raise WrongArgument("dimension vector DIMS must contain integers")
    return tuple(map(int, lengths))


def linear_positions(shape: Shape, subscripts: Sequence[Value]) -> Array:
    """Flat positions from 0, for equally many subscripts along each dimension."""
    lengths = folded(shape, len(subscripts))
    converted = convert_all(tuple(subscripts), lengths, "")
    check_bounds(converted, lengths, shape, "")
    total = converted[-1].positions()
    for one, length in zip(converted[-2::-1], lengths[-2::-1]):
        total = total * length + one.positions()
    return total


@builtin
def sub2ind(dims: Value, first: Value, *others: Value) -> Value:
    """sub2ind(dims, i, j, ...): the single index of element (i, j, ...) in an array of size dims.

    >> disp(sub2ind([3 4], 2, 3))
    8
    """
    shape = _dimensions(dims)
    if len(shape) == 2 and len(others) == 1:
        (height, width), i, j = shape, first, others[0]
        if type(i) is type(j) is float and 1 <= i <= height and 1 <= j <= width and i % 1 == 0 == j % 1:
            return i + (j - 1) * height
    if not all(map(is_numeric, (first, *others))):
        raise WrongArgument("subscripts must be numeric")
    if any(shape_of(other) != shape_of(first) for other in others):
        raise WrongArgument("all subscripts must be of the same size")
    return (linear_positions(shape, (first, *others)) + 1.0).reshape(shape_of(first), order="F")


@builtin
def ind2sub(dims: Value, index: Value, *, nargout: int) -> tuple[Value, ...]:
    """[i, j, ...] = ind2sub(dims, index): the subscripts of the element with this index in an array of size dims.

    >> [i, j] = ind2sub([3 4], 8); disp([i j])
       2   3
    """
    lengths = folded(_dimensions(dims), max(nargout, 1))
    is_plain = type(index) is float and index >= 1 and index.is_integer()
    rest = int(index) - 1 if is_plain else checked_positions(index)
    if 0 in lengths and np.size(rest):
        raise WrongArgument("index out of range")
    if not is_plain:
        rest = np.reshape(rest, shape_of(index) if is_numeric(index) else subscript(index, 0).shape, order="F")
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
