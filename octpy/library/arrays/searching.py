"""Finding elements."""

from __future__ import annotations

import numpy as np
from numpy import ndarray

from octpy.library.arguments import WrongArgument, to_float
from octpy.library.arrays.classes import kind_of
from octpy.library.registry import builtin
from octpy.values import BOOL, Array, Value, as_array, empty, type_name


def _nonzero_mask(x: Value) -> Array:
    if kind_of(x) in "-O":
        raise WrongArgument(f"wrong type argument '{type_name(x)}'")
    array = as_array(x)
    return array if array.dtype is BOOL else (array.view(np.uint8) if array.dtype.kind == "S" else array) != 0


@builtin
def find(x: Value, n: Value = None, direction: Value = "first", *, nargout: int) -> Value:
    """find(x), find(x, n, 'first' or 'last'), [i, j, v] = find(x): where x is not zero, or n such places at most.

    One output counts down the columns; more give the rows, the columns and the values.

    >> disp(find([0 5 0 7]))
       2   4
    """
    if n is None and nargout < 2 and (type(x) is bool or type(x) is float):
        return 1.0 if x else empty()
    mask = x if type(x) is ndarray and x.dtype is BOOL else _nonzero_mask(x)
    places = mask.ravel("F").nonzero()[0] if n is None else _some_places(mask.ravel("F"), n, direction)
    count, (height, *widths) = len(places), mask.shape
    if count == 1 and nargout < 2:
        return places.item() + 1.0
    if not count and (mask.size == 1 or height == 0 in widths):
        shape = (0, 0)
    else:
        shape = (1, count) if height == 1 == len(widths) else (count, 1)
    if nargout < 2:
        return (places + 1.0).reshape(shape)
    columns, rows = np.divmod(places, height or 1)
    values = as_array(x).ravel("F")[places].reshape(shape) if nargout > 2 else None
    return (rows + 1.0).reshape(shape), (columns + 1.0).reshape(shape), values


def _some_places(mask: Array, n: Value, direction: Value) -> Array:
    most = to_float(n)
    if most < 0 or not (most.is_integer() or most == np.inf):
        raise WrongArgument("N must be a non-negative integer")
    if not isinstance(direction, str) or direction not in ("first", "last"):
        raise WrongArgument('DIRECTION must be "first" or "last"')
    if most == 1 and direction == "first" and mask.size and mask[first := mask.argmax(keepdims=True)]:
        return first
    places = mask.nonzero()[0]
    count = int(min(most, len(places)))
    return places[:count] if direction == "first" else places[len(places) - count :]
