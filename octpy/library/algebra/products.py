"""Products of matrices other than `*`."""

from __future__ import annotations

from functools import reduce

import numpy as np

from octpy.library.algebra.operands import alike, column, numbers, square
from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.values import Diagonal, Permutation, Value, as_floats


@builtin
def kron(a: Value, b: Value, *more: Value) -> Value:
    """kron(A, B, ...): the Kronecker product, a block A(i, j) * B for each element of A.

    >> disp(kron([1 2], [1; 10]))
    """
    return reduce(_kronecker, more, _kronecker(a, b))


def _kronecker(a: Value, b: Value) -> Value:
    if type(a) is Permutation is type(b):
        return Permutation((a.columns[:, None] * len(b.columns) + b.columns).ravel())
    if type(a) is Diagonal is type(b) and b.shape[0] == b.shape[1]:
        shape = (a.shape[0] * b.shape[0], a.shape[1] * b.shape[1])
        return Diagonal(np.outer(*alike(a.diagonal, b.diagonal)).ravel(), shape)
    x, y = alike(as_floats(a), as_floats(b))
    if x.ndim > 2 or y.ndim > 2:
        raise WrongArgument("A and B must both be two-dimensional")
    blocks = np.multiply(x[None, :, None, :], y[:, None, :, None], order="F")
    if type(a) is Diagonal:  # the blocks off its diagonal are zero, whatever B holds
        blocks = np.where(np.eye(*a.shape, dtype=bool)[None, :, None, :], blocks, 0)
    return blocks.reshape(len(x) * len(y), x.shape[1] * y.shape[1], order="F")


@builtin
def blkmm(a: Value, b: Value) -> Value:
    """blkmm(A, B): the matrix product of each page of A with the same page of B.

    >> disp(blkmm(ones(1, 2, 2), ones(2, 1, 2))(:)')
    """
    x, y = alike(numbers(a), numbers(b))
    if x.shape[1] != len(y) or x.shape[2:] != y.shape[2:]:
        sizes = ("x".join(map(str, array.shape)) for array in (x, y))
        raise WrongArgument("A and B dimensions don't match: ({}) and ({})".format(*sizes))
    return (y.T @ x.T).T


@builtin
def vech(a: Value) -> Value:
    """vech(A): the lower triangle of a square matrix, column by column.

    >> disp(vech([1 2; 3 4])')
    """
    a = square(a, "X")
    return column(a.T[np.triu_indices(len(a))])
