"""Larger arrays made of copies of an array or of its elements."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

import numpy as np

from octpy.library.arguments import WrongArgument, to_lengths, to_numeric, with_axis
from octpy.library.arrays.dimensions import isvector
from octpy.library.registry import builtin
from octpy.runtime.indexing import index
from octpy.values import Array, Numeric, Value, numel, rearrange, shape_of


@builtin
def repmat(x: Value, m: Value, *others: Value) -> Value:
    """repmat(A, m), repmat(A, m, n, ...), repmat(A, [m n ...]): copies of A, m down and n across.

    >> disp(repmat([1 2], 2, 2))
       1   2   1   2
       1   2   1   2
    """
    counts = _tile_counts((m, *others), truncates=numel(x) == 1)
    if isinstance(x, str) and x and len(counts) == 2 and counts[0] == 1 and counts[1] > 0:
        return x * counts[1]
    return tiled(x, counts)


def _tile_counts(arguments: Sequence[Value], truncates: bool) -> list[int]:
    """A scalar may be repeated a fraction of times, as in `repmat(' ', 1, width / 2)`."""
    given = [truncated_lengths(count) if truncates else to_lengths(count) for count in arguments]
    if len(given) > 2 and any(len(numbers) != 1 for numbers in given):
        raise WrongArgument("all input arguments must be scalar")
    counts = [count if count > 0 else 0 for numbers in given for count in numbers]
    if len(counts) == 1:
        return counts * 2 if len(arguments) == 1 else [counts[0], 1]
    return counts or [1, 1]


def truncated_lengths(value: Value) -> list[int]:
    """Like `to_lengths`, but fractions are dropped."""
    if type(value) is float and value.is_integer():
        return [int(value)]
    try:
        return list(map(int, to_numeric(value).real.ravel("F").tolist()))
    except (ValueError, OverflowError):  # NaN or Inf, which this refuses in Octave's words
        return to_lengths(value)


def tiled(x: Value, counts: Sequence[int]) -> Value:
    """So many copies of x along each dimension."""

    def copies(array: Array) -> Array:
        array = with_axis(array, len(counts) - 1)
        pairs = list(zip_longest(array.shape, counts, fillvalue=1))
        # Each dimension becomes two, within a copy and between copies, so that one broadcast fills the result.
        result = np.empty([n for pair in pairs for n in pair], array.dtype, "F")
        result[...] = array[(slice(None), None) * array.ndim]
        return result.reshape([length * count for length, count in pairs], order="F")

    return rearrange(x, copies)


def _repetitions(counts: Value) -> Numeric:
    numbers = to_numeric(counts).ravel("F")
    if numbers.dtype.kind == "c" or (numbers % 1 != 0).any():
        raise WrongArgument("the numbers of repetitions must be integers")
    return np.maximum(numbers.astype(np.intp), 0)


@builtin
def repelem(x: Value, count: Value, *counts: Value) -> Value:
    """repelem(v, n), repelem(A, m, n, ...): each element of a vector n times, or of an array m down, n across, ...

    A vector in place of a number gives each element, row or column a count of its own.

    >> disp(repelem([7 8], [1 3]))
       7   8   8   8
    """
    shape = shape_of(x)
    if counts:
        _check_counts(shape, (count, *counts))
    elif not isvector(count):
        raise WrongArgument("when called with only two inputs they must be either scalars or vectors")
    elif not isvector(x):
        raise WrongArgument(f"{len(shape)}D Array requires {len(shape) + 1} or more input arguments, but only 2 given")
    elif numel(count) not in (1, numel(x)):
        raise WrongArgument(
            "R1 must either be scalar or have the same number of elements as the vector to be replicated"
        )

    first_axis = 1 if not counts and shape[0] == 1 else 0

    def repeated(array: Array) -> Array:
        array = with_axis(array, len(counts)).T  # so that NumPy's row-major result is column-major
        for axis, numbers in enumerate((count, *counts), first_axis):
            array = array.repeat(_repetitions(numbers), -1 - axis)
        return array.T

    return rearrange(x, repeated)


def _check_counts(shape: Sequence[int], counts: Sequence[Value]) -> None:
    if not all(map(isvector, counts)):
        raise WrongArgument(f"{'R1 and R2' if len(counts) == 2 else 'R_j'} must be scalars or vectors")
    if any(numel(count) != 1 for count in counts[len(shape) :]):
        raise WrongArgument("R_j for trailing singleton dimensions must be scalar")
    if any(numel(count) not in (1, length) for count, length in zip(counts, shape)):
        raise WrongArgument("R_j vectors must have the same number of elements as the size of dimension j of X")


@builtin
def repelems(x: Value, r: Numeric) -> Value:
    """repelems(x, r): a row in which element r(1, k) of x comes r(2, k) times, for each k.

    >> disp(repelems([7 8], [2 1; 1 2]))
       8   7   7
    """
    if r.ndim > 2 or len(r) != 2:
        raise WrongArgument("R must be a matrix with two rows")
    if (r[1] < 0).any():
        raise WrongArgument("second row must contain non-negative numbers")
    return rearrange(index(x, r[:1]), lambda chosen: chosen.ravel().repeat(_repetitions(r[1:])))


@builtin
def common_size(*values: Value) -> tuple[Value, ...]:
    """[failed, a, b, ...] = common_size(A, B, ...): the arguments, with each scalar expanded to the size of the rest.

    >> [failed, a, b] = common_size([1 2], 7); disp(b)
       7   7
    """
    if len(values) < 2:
        raise WrongArgument("only makes sense if nargin >= 2")
    shapes = set(map(shape_of, values)) - {(1, 1)}
    if len(shapes) > 1:
        return (1.0, *values)
    if not shapes:
        return (0.0, *values)
    shape = shapes.pop()
    return (0.0, *(tiled(value, shape) if numel(value) == 1 else value for value in values))
