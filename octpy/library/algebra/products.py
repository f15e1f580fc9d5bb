"""Products of matrices other than `*`."""

from __future__ import annotations

from functools import reduce

import numpy as np

from octpy.library.algebra.operands import alike, column, floats, square
from octpy.library.arguments import InvalidCall, WrongArgument, to_int, to_integers, with_axis
from octpy.library.registry import builtin
from octpy.values import Diagonal, Permutation, Value, as_array, as_floats, dimensions_text, empty


@builtin
def kron(a: Value, b: Value, *more: Value) -> Value:
    """kron(A, B, ...): the Kronecker product, a block A(i, j) * B for each element of A.

    >> disp(kron([1 2], [1; 10]))
        1    2
       10   20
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
        blocks = np.where(np.eye(len(x), x.shape[1])[None, :, None, :], blocks, 0)
    return blocks.reshape(len(x) * len(y), x.shape[1] * y.shape[1], order="F")


@builtin
def blkmm(a: Value, b: Value) -> Value:
    """blkmm(A, B): the matrix product of each page of A with the same page of B.

    >> disp(blkmm(ones(1, 2, 2), ones(2, 1, 2))(:)')
       2   2
    """
    x, y = alike(floats(a), floats(b))
    if x.shape[1] != len(y) or x.shape[2:] != y.shape[2:]:
        raise WrongArgument(
            f"A and B dimensions don't match: ({dimensions_text(x.shape)}) and ({dimensions_text(y.shape)})"
        )
    return (y.T @ x.T).T


@builtin
def vech(a: Value) -> Value:
    """vech(A): the lower triangle of a square matrix, column by column.

    >> disp(vech([1 2; 3 4])')
       1   3   4
    """
    n = len(square(a, "X"))
    return column(as_array(a).T[np.triu_indices(n)]) if n else empty()


@builtin
def tensorprod(a: Value, b: Value, *rest: Value) -> Value:
    """tensorprod(A, B, dimA, dimB): the sums of products over those dimensions of A and B; without any, all products.

    tensorprod(A, B, 'all') sums over every dimension. The pair 'NumDimensionsA', n counts trailing 1s in A's size.

    >> disp(tensorprod([1 2; 3 4], [1; 1], 2, 1)')
       3   7
    """
    x, y = alike(floats(a), floats(b))
    order = None
    if len(rest) > 1 and isinstance(rest[-2], str) and rest[-2].lower() == "numdimensionsa":
        rest, order = rest[:-2], to_int(rest[-1])
    if len(rest) > 2:
        raise InvalidCall
    if rest and isinstance(rest[0], str):
        if rest[0].lower() != "all" or x.shape != y.shape:
            raise WrongArgument('the only word allowed is "all", and then A and B must have the same size')
        return (x * y).sum()
    mine, theirs = ([dim - 1 for dim in to_integers(rest[k])] if rest else [] for k in (0, -1))
    if len(mine) != len(theirs) or min(mine + theirs, default=0) < 0:
        raise WrongArgument("DIMA and DIMB must be equally many valid dimensions")
    x, y = with_axis(x, max(mine, default=0)), with_axis(y, max(theirs, default=0))
    if order is not None and order < x.ndim:
        raise WrongArgument("NumDimensionsA cannot be smaller than the number of dimensions of A")
    if [x.shape[k] for k in mine] != [y.shape[k] for k in theirs]:
        raise WrongArgument("contracted dimensions must be of equal length for A and B")
    result = np.tensordot(with_axis(x, (order or 1) - 1), y, (mine, theirs))
    return np.asfortranarray(with_axis(result, 1))
