"""Bringing an array to a size by cutting it off or padding it."""

from __future__ import annotations

from octpy.library.arguments import (
    WrongArgument,
    default_axis,
    is_whole,
    on_axis,
    parse_size,
    singletons,
    to_int,
    with_axis,
)
from octpy.library.arrays.diagonals import with_diagonal
from octpy.library.arrays.repeating import tiled
from octpy.library.registry import builtin
from octpy.runtime.concatenation import concatenate
from octpy.values import (
    Array,
    Diagonal,
    Value,
    as_struct_array,
    empty,
    filled,
    is_struct,
    numel,
    rearrange,
    shape_of,
)


@builtin
def resize(x: Value, length: Value, *lengths: Value) -> Value:
    """resize(A, m), resize(A, m, n, ...), resize(A, [m n ...]): A cut off or padded with zeros to this size.

    >> disp(resize([1 2; 3 4], 1, 3))
       1   2   0
    """
    shape = parse_size((length, *lengths))
    if type(x) is Diagonal and len(shape) == 2:
        return with_diagonal(x.diagonal, shape)

    def resized(array: Array) -> Array:
        ndim = max(array.ndim, len(shape))
        result = with_axis(filled(shape, array.dtype), ndim - 1)
        if is_struct(x):
            result.fill(dict.fromkeys(as_struct_array(x).fields, empty()))
        array = with_axis(array, ndim - 1)
        common = tuple(map(slice, map(min, array.shape, result.shape)))
        result[common] = array[common]
        return result

    return rearrange(x, resized)


def _padded(x: Value, length: Value, fill: Value, dim: Value, in_front: bool) -> Value:
    if not is_whole(length) or to_int(length) < 0:
        raise WrongArgument("second argument must be a positive scaler")  # Octave's spelling
    if numel(fill) > 1:
        raise WrongArgument("third argument must be empty or a scalar")
    if dim is not None and not (is_whole(dim) and to_int(dim) > 0):
        raise WrongArgument("DIM must be an integer and a valid dimension")
    axis = default_axis(shape_of(x)) if dim is None else to_int(dim) - 1
    shape = [*shape_of(x), *singletons(axis + 1 - len(shape_of(x)))]
    extra = to_int(length) - shape[axis]
    if extra <= 0:
        kept = on_axis(axis, slice(-extra, None) if in_front else slice(to_int(length)))
        return rearrange(x, lambda array: with_axis(array, axis)[kept].copy(order="F"))
    shape[axis] = extra
    padding = tiled(fill if numel(fill) else 0.0, shape)
    return concatenate([padding, x] if in_front else [x, padding], axis)


@builtin
def postpad(x: Value, length: Value, fill: Value = 0.0, dim: Value = None) -> Value:
    """postpad(x, length, fill, dim): x brought to this length by adding copies of fill (0) or cutting, at its end.

    >> disp(postpad([1 2], 4))
       1   2   0   0
    """
    return _padded(x, length, fill, dim, in_front=False)


@builtin
def prepad(x: Value, length: Value, fill: Value = 0.0, dim: Value = None) -> Value:
    """prepad(x, length, fill, dim): x brought to this length by adding copies of fill (0) or cutting, at its start.

    >> disp(prepad([1 2], 4))
       0   0   1   2
    """
    return _padded(x, length, fill, dim, in_front=True)
