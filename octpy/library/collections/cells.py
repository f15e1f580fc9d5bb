"""Making cells, and cutting arrays into cells and joining them again."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise, product

import numpy as np
from numpy import ndarray

from octpy.library.arguments import (
    Dim,
    Integers,
    WrongArgument,
    default_axis,
    parse_size,
    with_axis,
)
from octpy.library.registry import builtin
from octpy.runtime.concatenation import concatenate
from octpy.runtime.indexing import index
from octpy.runtime.ranges import make_range
from octpy.runtime.subscripts import folded
from octpy.values import (
    CELL,
    Cell,
    OctaveError,
    Value,
    as_array,
    cell_of,
    dtype_of,
    elements_of,
    filled,
    has_numbers,
    is_cell,
    is_cellstr,
    is_char,
    is_numeric,
    is_struct,
    items_of,
    normal_shape,
    numel,
    rearrange,
    shape_of,
    type_name,
)


@builtin
def cell(*size: Value) -> Cell:
    """cell(n), cell(m, n, ...), cell([m n ...]): a cell array of empty matrices.

    >> disp(size(cell(2, 3)))
       2   3
    """
    if len(size) == 1 and is_cell(size[0]):
        return size[0]
    if any(type(length) is not float and (is_cell(length) or is_char(length)) for length in size):
        raise WrongArgument("dimension must be a scalar integer")
    return filled(parse_size(size) if size else (0, 0), CELL)


@builtin
def iscell(x: Value) -> bool:
    """iscell(x): whether x is a cell array.

    >> disp(iscell({}))
    1
    """
    return type(x) is ndarray and x.dtype is CELL


@builtin
def iscellstr(x: Value) -> bool:
    """iscellstr(x): whether x is a cell array that holds only character arrays.

    >> disp(iscellstr({'a', 1}))
    0
    """
    return is_cellstr(x)


def _check_divisible(x: Value) -> None:
    if dtype_of(x) is None and not is_struct(x):
        raise WrongArgument(f"wrong type argument '{type_name(x)}'")


def _blocks(x: Value, cuts: Sequence[Sequence[slice]]) -> Cell:
    """A cell with a block of x for each choice of one slice per dimension."""
    source = x if is_struct(x) else as_array(x)

    def block(key: tuple[slice, ...]) -> Value:
        return rearrange(source, lambda array: with_axis(array, len(cuts) - 1)[key].copy(order="F"))

    keys = (backwards[::-1] for backwards in product(*reversed(cuts)))  # the first dimension varies fastest
    return cell_of(map(block, keys), normal_shape([len(slices) for slices in cuts]))


def _slices(lengths: Sequence[int]) -> list[slice]:
    return [slice(*ends) for ends in pairwise(accumulate(lengths, initial=0))]


@builtin
def num2cell(x: Value, dims: Integers | None = None) -> Cell:
    """num2cell(A, dims): a cell with each element of A, or with each part of A that spans the dimensions dims.

    >> c = num2cell([1 2; 3 4], 2); disp(c{2})
       3   4
    """
    _check_divisible(x)
    if not dims:
        if dtype_of(x) in (float, bool):
            return as_array(x).astype(CELL)
        return cell_of(elements_of(x), shape_of(x))
    if min(dims) < 1:
        raise WrongArgument("dimension indices must be positive")
    if dims != sorted(dims):
        raise WrongArgument("dimension indices must be strictly increasing")
    return _blocks(x, [_slices([n] if dim in dims else [1] * n) for dim, n in enumerate(shape_of(x), 1)])


@builtin
def mat2cell(x: Value, heights: Integers, *widths: Integers) -> Cell:
    """mat2cell(A, heights, widths, ...): A cut into blocks of these sizes along each dimension.

    >> c = mat2cell(1:5, 1, [2 3]); disp(c{2})
       3   4   5
    """
    _check_divisible(x)
    lengths = [heights, *widths]
    shape = folded(shape_of(x), max(len(lengths), len(shape_of(x))))
    lengths += [[n] for n in shape[len(lengths) :]]  # the other dimensions stay whole
    for dim, (n, parts) in enumerate(zip(shape, lengths), 1):
        if sum(parts) != n:
            raise WrongArgument(f"mismatch on dimension {dim} ({n} != {sum(parts)})")
        if min(parts, default=0) < 0:
            raise WrongArgument("block sizes must not be negative")
    return _blocks(x, list(map(_slices, lengths)))


@builtin
def cell2mat(c: Value) -> Value:
    """cell2mat(c): the contents of a cell joined into one array, each block where it stood in the cell.

    >> disp(cell2mat({1, [2 3]}))
       1   2   3
    """
    if not is_cell(c):
        if not numel(c):
            return np.zeros(shape_of(c))
        raise WrongArgument("C must be a cell array")
    items = items_of(c)
    types = set(map(type, items))
    if types <= {float} or types == {bool}:
        return c.astype(bool if bool in types else float)
    if not _are_joinable(items):
        raise WrongArgument("wrong type elements or mixed cells, structs, and matrices")
    if all(numel(item) == 1 for item in items):
        return rearrange(_joined(items, 1), lambda row: row.reshape(c.shape, order="F"))
    # The longest dimension goes first, which takes the fewest joins.
    for axis in sorted(range(c.ndim), key=lambda axis: -c.shape[axis]):
        if (length := c.shape[axis]) > 1:
            lines = np.moveaxis(c, axis, -1).reshape((-1, length), order="F").tolist()
            c = cell_of((_joined(line, axis) for line in lines), (*c.shape[:axis], 1, *c.shape[axis + 1 :]))
    return c.item()


def _are_joinable(items: list[Value]) -> bool:
    """All cells, all structs or all arrays, among which text may not follow numbers at the start."""
    if not all(map(has_numbers, items)):
        return all(map(is_cell, items)) or all(map(is_struct, items))
    if is_char(items[0]) or not any(map(is_char, items)):
        return True
    return not is_numeric(next(filter(numel, items), ""))  # the [] of a cell that was not filled does not count


def _joined(blocks: list[Value], axis: int) -> Value:
    shapes = {shape_of(block) for block in blocks} - {(0, 0)}
    if len({normal_shape((*shape[:axis], 1, *shape[axis + 1 :])) for shape in shapes}) > 1:
        raise OctaveError("cat: dimension mismatch")
    return concatenate(blocks, axis)


@builtin
def cellslices(x: Value, lower: Integers, upper: Integers, dim: Dim | None = None) -> Cell:
    """cellslices(x, lower, upper, dim): a row cell with x(lower(k):upper(k)) for each k, taken along dim.

    >> c = cellslices(1:5, [1 3], [2 5]); disp(c{2})
       3   4   5
    """
    if len(lower) != len(upper):
        raise WrongArgument("the lengths of LB and UB must match")
    axis = default_axis(shape_of(x), dim)
    before, after = [":"] * axis, [":"] * (len(shape_of(x)) - axis - 1)
    ranges = (make_range(float(first), 1.0, float(last)) for first, last in zip(lower, upper))
    return cell_of([index(x, *before, part, *after) for part in ranges])


@builtin
def cellindexmat(x: Value, *subscripts: Value) -> Cell:
    """cellindexmat(c, i, j, ...): a cell with c{k}(i, j, ...) for each k.

    >> c = cellindexmat({[1 2], [3 4]}, 2); disp([c{:}])
       2   4
    """
    if not is_cell(x):
        raise WrongArgument("X must be a cell")
    return cell_of([index(item, *subscripts) for item in items_of(x)], x.shape)
