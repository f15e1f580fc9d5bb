"""Giving the elements of an array another shape or order."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from numpy import ndarray

from octpy.library.arguments import WrongArgument, to_lengths
from octpy.library.registry import builtin
from octpy.values import Shape, Value, dimensions_text, numel, rearrange, shape_of


@builtin
def reshape(x: Value, first: Value, *others: Value) -> Value:
    """reshape(A, m, n, ...), reshape(A, [m n ...]): the elements of A, column by column, in an array of this size.

    One size may be [], to be worked out from the rest.

    >> disp(reshape(1:6, 2, []))
       1   3   5
       2   4   6
    """
    shape = _requested_shape(x, first, others)
    if type(x) is ndarray and x.size == prod(shape):
        return x.reshape(shape, order="F")
    if numel(x) != prod(shape):
        raise WrongArgument(f"can't reshape {dimensions_text(shape_of(x))} array to {dimensions_text(shape)} array")
    return rearrange(x, lambda array: array.reshape(shape, order="F"))


def _requested_shape(x: Value, first: Value, others: Sequence[Value]) -> Shape:
    if len(others) == 1 and type(first) is float and type(others[0]) is float and first >= 0 <= others[0]:
        return int(first), int(others[0])
    given = [to_lengths(length) for length in (first, *others)]
    lengths = [numbers[0] if numbers else 1 for numbers in given] if others else given[0]
    if len(lengths) < 2:
        raise WrongArgument("SIZE must have 2 or more dimensions")
    if min(lengths) < 0:
        raise WrongArgument("SIZE must be non-negative")
    if given.count([]) > 1:
        raise WrongArgument("only a single dimension can be unknown")
    if [] in given:
        known = prod(lengths)
        if known and numel(x) % known:
            raise WrongArgument(f"SIZE is not divisible by the product of known dimensions (= {known})")
        lengths[given.index([])] = known and numel(x) // known
    return tuple(lengths)
