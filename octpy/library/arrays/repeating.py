"""Larger arrays made of copies of an array or of its elements."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.arguments import WrongArgument, to_lengths, with_axis
from octpy.library.registry import builtin
from octpy.values import Array, Value, rearrange


@builtin
def repmat(x: Value, m: Value, *others: Value) -> Value:
    """repmat(A, m), repmat(A, m, n, ...), repmat(A, [m n ...]): copies of A, m down and n across.

    >> disp(repmat([1 2], 2, 2))
       1   2   1   2
       1   2   1   2
    """
    counts = _tile_counts(m, others)
    if type(x) is str and x and len(counts) == 2 and counts[0] == 1 <= counts[1]:
        return x * counts[1]
    return rearrange(x, lambda array: _tiled(array, counts))


def _tile_counts(m: Value, others: Sequence[Value]) -> list[int]:
    given = [to_lengths(count) for count in (m, *others)]
    if len(given) > 2 and any(len(numbers) != 1 for numbers in given):
        raise WrongArgument("all input arguments must be scalar")
    counts = [count if count > 0 else 0 for numbers in given for count in numbers]
    if len(counts) == 1:
        return counts + ([1] if others else counts)
    return counts or [1, 1]


def _tiled(array: Array, counts: list[int]) -> Array:
    array = with_axis(array, len(counts) - 1)
    counts = counts + [1] * (array.ndim - len(counts))
    # Each dimension becomes two, within a copy and between copies, so that one broadcast fills the result.
    result = np.empty([n for pair in zip(array.shape, counts) for n in pair], array.dtype, "F")
    result[...] = array[(slice(None), None) * array.ndim]
    return result.reshape([n * count for n, count in zip(array.shape, counts)], order="F")
