"""Factorisations of a matrix that has changed a little. Each is found afresh from the product of the old factors."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.factors import pivoted_lu, qr_factors, unpacked_lu
from octpy.library.algebra.operands import alike, column, matrix, square
from octpy.library.arguments import Integers, InvalidCall, WrongArgument
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint, lapack
from octpy.values import Array, Floats, Permutation, Result, Value

# The error codes that are a second output.
NOT_POSITIVE, SINGULAR, NOT_REAL = 1, 2, 3
PROBLEMS = {
    NOT_POSITIVE: "{} violates positiveness",
    SINGULAR: "singular matrix",
    NOT_REAL: "diagonal element must be real",
}


def _gram(r: Floats) -> Floats:
    return adjoint(np.triu(r)) @ np.triu(r)


def _failure(problem: int, old: Floats, action: str, nargout: int) -> tuple[Floats, int]:
    if nargout < 2:
        raise WrongArgument(PROBLEMS[problem].format(action))
    return old, problem


def _cholesky(a: Floats, old: Floats, action: str, nargout: int) -> tuple[Floats, int]:
    factor, failed = lapack("potrf", a) if a.size else (a, 0)
    if failed:
        return _failure(NOT_POSITIVE if old.diagonal().all() else SINGULAR, old, action, nargout)
    return factor, 0


def _places(indices: list[int], count: int) -> Array:
    if not all(1 <= index <= count for index in indices):
        raise WrongArgument("index out of range")
    return np.array(indices, int) - 1


def _shifted(count: int, i: int, j: int) -> Array:
    """The order in which element i has moved to place j."""
    source, target = _places([i, j], count)
    return np.insert(np.delete(np.arange(count), source), target, source)


@builtin
def cholupdate(r: Value, u: Value, sign: str = "+", *, nargout: int) -> Result:
    """[R1, err] = cholupdate(R, u, sign): the Cholesky factor of R' * R + u * u', or with '-' of R' * R - u * u'.

    >> disp(mat2str(cholupdate([3 0; 0 1], [4; 0]), 4))
    [5 0;0 1]
    """
    r, u = alike(square(r, "R"), matrix(u, "X"))
    if u.shape != (len(r), 1):
        raise WrongArgument("dimension mismatch between R and X")
    if sign not in ("+", "-"):
        raise WrongArgument('OP must be "+" or "-"')
    if sign == "-":
        return _cholesky(_gram(r) - u @ adjoint(u), r, "downdate", nargout)
    factor = qr_factors(np.vstack([np.triu(r), adjoint(u)]), economy=True)[1]
    return np.triu(np.where(factor.diagonal().real[:, None] < 0, -factor, factor)) + 0, 0


@builtin
def cholinsert(r: Value, j: int, x: Value, *, nargout: int) -> Result:
    """[R1, err] = cholinsert(R, j, x): the Cholesky factor of R' * R with x inserted as column j and x' as row j.

    >> disp(mat2str(cholinsert(2, 2, [2; 5]), 4))
    [2 1;0 2]
    """
    r, x = alike(square(r, "R"), matrix(x, "X"))
    if x.shape != (len(r) + 1, 1):
        raise WrongArgument("dimension mismatch between R and X")
    (k,) = _places([j], len(x))
    if x[k, 0].imag:
        return _failure(NOT_REAL, r, "insertion", nargout)
    if not r.diagonal().all():
        return _failure(SINGULAR, r, "insertion", nargout)
    a = np.insert(np.insert(_gram(r), k, 0, 0), k, 0, 1)
    a[k], a[:, k] = x[:, 0].conj(), x[:, 0]
    return _cholesky(a, r, "insertion", nargout)


@builtin
def choldelete(r: Value, j: int) -> Result:
    """choldelete(R, j): the Cholesky factor of R' * R without row and column j.

    >> disp(mat2str(choldelete([2 3; 0 4], 1), 4))
    5
    """
    r = square(r, "R")
    kept = np.delete(np.arange(len(r)), _places([j], len(r)))
    return _cholesky(_gram(r)[np.ix_(kept, kept)], r, "deletion", 1)[0]


@builtin
def cholshift(r: Value, i: int, j: int) -> Result:
    """cholshift(R, i, j): the Cholesky factor of R' * R with row and column i moved to place j.

    >> disp(cholshift([2 3; 0 4], 1, 2))
       5.0000   1.2000
            0   1.6000
    """
    r = square(r, "R")
    order = _shifted(len(r), i, j)
    return _cholesky(_gram(r)[np.ix_(order, order)], r, "shift", 1)[0]


def _product(left: Value, right: Value, *others: Value) -> list[Floats]:
    """The product of two factors, then the other matrices, all in one class."""
    first, second, *rest = alike(*map(matrix, (left, right, *others)))
    if first.shape[1] != len(second):
        raise WrongArgument("dimension mismatch")
    return [first @ second, *rest]


def _plus_outer_product(a: Floats, u: Floats, v: Floats) -> Floats:
    u, v = (column(x) if x.size == length else x for x, length in zip((u, v), a.shape))
    if (len(u), len(v)) != a.shape or u.shape[1] != v.shape[1]:
        raise WrongArgument("dimension mismatch")
    return a + u @ v.T


def _qr_like(q: Value, a: Floats) -> Result:
    rows, columns = matrix(q).shape
    return qr_factors(a, economy=rows > columns)[:2]


def _axis(orientation: str) -> int:
    if orientation not in ("row", "col"):
        raise WrongArgument('ORIENT must be "col" or "row"')
    return 1 if orientation == "col" else 0


@builtin
def qrupdate(q: Value, r: Value, u: Value, v: Value) -> Result:
    """[Q1, R1] = qrupdate(Q, R, u, v): the QR factors of Q * R + u * v'.

    >> [Q, R] = qrupdate(eye(2), eye(2), [2; 4], [1; 1]); disp(mat2str(Q * R, 4))
    [3 2;4 5]
    """
    a, u, v = _product(q, r, u, v)
    return _qr_like(q, _plus_outer_product(a, u, v.conj()))


@builtin
def qrinsert(q: Value, r: Value, j: Integers, x: Value, orientation: str = "col") -> Result:
    """[Q1, R1] = qrinsert(Q, R, j, x, orientation): the QR factors of Q * R with x inserted as column, or 'row', j.

    >> [Q, R] = qrinsert(eye(2), [1; 0], 2, [3; 4]); disp(mat2str(R, 4))
    [1 3;0 4]
    """
    (a, x), axis = _product(q, r, x), _axis(orientation)
    if x.size != len(j) * a.shape[1 - axis]:
        raise WrongArgument("dimension mismatch")
    count = a.shape[axis] + len(j)
    places = _places(j, count)
    joined = np.concatenate([a, x.reshape((-1, len(j)) if axis else (len(j), -1))], axis)
    return _qr_like(q, joined.take(np.argsort([*np.delete(np.arange(count), places), *places]), axis))


@builtin
def qrdelete(q: Value, r: Value, j: Integers, orientation: str = "col") -> Result:
    """[Q1, R1] = qrdelete(Q, R, j, orientation): the QR factors of Q * R without column, or 'row', j.

    >> [Q, R] = qrdelete(eye(2), [1 3; 0 4], 1); disp(mat2str(R', 4))
    [-5 0]
    """
    (a,), axis = _product(q, r), _axis(orientation)
    return _qr_like(q, np.delete(a, _places(j, a.shape[axis]), axis))


@builtin
def qrshift(q: Value, r: Value, i: int, j: int) -> Result:
    """[Q1, R1] = qrshift(Q, R, i, j): the QR factors of Q * R with column i moved to place j.

    >> [Q, R] = qrshift(eye(2), [1 3; 0 4], 1, 2); disp(mat2str(R(1), 4))
    -5
    """
    (a,) = _product(q, r)
    return _qr_like(q, a[:, _shifted(a.shape[1], i, j)])


@builtin
def luupdate(lower: Value, upper: Value, *rest: Value) -> Result:
    """[L, U] = luupdate(L, U, x, y), [L, U, P] = luupdate(L, U, P, x, y): the LU factors after adding x * y.'.

    Without P, no rows are exchanged.

    >> [L, U] = luupdate(eye(2), eye(2), [1; 2], [1; 0]); disp(L)
       1   0
       1   1
    """
    if len(rest) not in (2, 3):
        raise InvalidCall
    a, *exchanges, x, y = _product(lower, upper, *rest)
    a = _plus_outer_product(exchanges[0].T @ a if exchanges else a, x, y)
    if exchanges:
        packed, rows = pivoted_lu(a)
        return *unpacked_lu(packed), Permutation(rows)
    for k in range(min(a.shape)):
        a[k + 1 :, k] /= a[k, k]
        a[k + 1 :, k + 1 :] -= np.outer(a[k + 1 :, k], a[k, k + 1 :])
    return unpacked_lu(a)
