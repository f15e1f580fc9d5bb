"""Putting elements or rows in order."""

from __future__ import annotations

import numpy as np
from numpy import ndarray

from octpy.library.arguments import WrongArgument, default_axis, to_float, with_axis
from octpy.library.arrays.ordering import is_cellstr, sort_keys, stable_order
from octpy.library.registry import builtin
from octpy.values import Array, Value, as_array, is_char, numel

# NumPy's fastest sort may swap 0 with -0 and NA with NaN. Below this size, the stable one costs no more.
SMALL = 256


def _is_descending(mode: Value) -> bool:
    if not is_char(mode):
        raise WrongArgument("MODE must be a string")
    if not isinstance(mode, str) or mode not in ("ascend", "descend"):
        raise WrongArgument('MODE must be either "ascend" or "descend"')
    return mode == "descend"


def _sortable(x: Value) -> Array:
    array = x if type(x) is ndarray else as_array(x)
    if array.dtype.kind == "O" and not is_cellstr(array):
        raise WrongArgument("only cell arrays of character strings may be sorted")
    return array


@builtin
def sort(x: Value, dim: Value = None, mode: Value = None, *, nargout: int) -> Value:
    """[s, i] = sort(x, dim, mode): each column, a vector, or each slice along dim in order; i is where each came from.

    The mode is 'ascend' or 'descend', and either option may be left out. Equal elements keep their order, NaN counts
    as the largest, and complex numbers go by modulus, then angle. A cell of strings is sorted by character codes.

    >> disp(sort([3 1 2], 'descend'))
       3   2   1
    """
    if isinstance(dim, str):
        dim, mode = mode, dim
    descending = mode is not None and _is_descending(mode)
    if dim is not None and is_char(dim):
        raise WrongArgument("DIM argument must precede MODE argument")
    if dim is not None and (numel(dim) != 1 or not 1 <= to_float(dim) < np.inf):
        raise WrongArgument("DIM must be a positive scalar integer")
    array = _sortable(x)
    axis = default_axis(array.shape) if dim is None else min(int(to_float(dim)) - 1, array.ndim)
    # Transposed, NumPy's row-major results are column-major.
    slices, axis = with_axis(array, axis).T, -1 - axis
    if nargout < 2 and (array.dtype.kind in "iub" or (array.dtype.kind == "f" and not descending)):
        result = slices.copy()
        result.sort(axis, "stable" if array.size < SMALL or array.itemsize < 4 else None)
        return (np.flip(result, axis).copy() if descending else result).T
    if nargout < 2 and array.dtype.kind == "f" and array.size >= SMALL:
        return np.flip(np.sort(slices, axis), axis).copy().T
    order = stable_order(sort_keys(slices), axis, descending)
    is_vector = array.size == slices.shape[axis]
    result = slices.take(order) if is_vector else np.take_along_axis(slices, order, axis)
    return np.asfortranarray(result.T), np.add(order.T, 1.0, order="F")
