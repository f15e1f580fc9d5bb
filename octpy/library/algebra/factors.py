"""The LU, Cholesky and QR factorisations."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.inverses import rcond
from octpy.library.algebra.operands import alike, column, identity, matrix
from octpy.library.algebra.singular import rank
from octpy.library.arguments import InvalidCall, WrongArgument, is_whole, to_float, to_string
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint, lapack, workspace
from octpy.runtime.operators import matrix_left_divide
from octpy.values import Array, Floats, Permutation, Result, Value, simplify


def pivoted_lu(a: Floats) -> tuple[Floats, Array]:
    """L and U in one matrix, and the order of the rows."""
    rows = list(range(len(a)))
    packed, swaps, _ = lapack("getrf", a) if a.size else (a, np.zeros(0, int), 0)
    for row, other in enumerate(swaps.tolist()):
        rows[row], rows[other] = rows[other], rows[row]
    return packed, np.array(rows, int)


def upper_part(a: Floats) -> Floats:
    """`np.triu`, but column-major."""
    return np.tril(a.T).T


def unpacked_lu(packed: Floats) -> tuple[Floats, Floats]:
    order = min(packed.shape)
    lower = np.triu(packed[:, :order].T).T
    np.fill_diagonal(lower, 1)
    return lower, upper_part(packed[:order])


@builtin
def lu(a: Value, form: str = "matrix", *, nargout: int) -> Result:
    """[L, U, P] = lu(A): triangular L and U with P * A = L * U. With two outputs, L has P's exchanges undone.

    lu(A, 'vector') gives P as a column of indices. With one output, L and U come packed in one matrix.

    >> [L, U, P] = lu([1 2; 4 4]); disp(U)
       4   4
       0   1
    """
    if form.lower() not in ("vector", "matrix"):
        raise WrongArgument("unrecognized string argument")
    a = matrix(a)
    if not a.size:
        return (np.zeros((0, 0)),) * 3
    packed, rows = pivoted_lu(a)
    if nargout < 2:
        return packed
    lower, upper = unpacked_lu(packed)
    if nargout == 2:
        return lower[np.argsort(rows)], upper
    return lower, upper, column(rows + 1.0) if form.lower() == "vector" else Permutation(rows)


@builtin
def chol(a: Value, *options: str, nargout: int) -> Result:
    """R = chol(A), L = chol(A, 'lower'): the triangular factor of a positive definite matrix, A = R' * R = L * L'.

    [R, p] = chol(A) gives no error: p is 0, or the first row at which A proves not to be positive definite.

    >> disp(chol([4 2; 2 5]))
       2   1
       0   2
    """
    for option in options:
        if option.lower() == "vector":
            raise WrongArgument('A must be sparse for the "vector" option')
        if option.lower() not in ("upper", "lower"):
            raise WrongArgument('optional argument must be one of "vector", "lower", or "upper"')
    if nargout > 2:
        raise WrongArgument("using three output arguments, matrix A must be sparse")
    a = matrix(a)
    if not a.size:
        return np.zeros((0, 0)), 0
    if len(a) != a.shape[1]:
        raise WrongArgument("requires square matrix")
    factor, failed = lapack("potrf", a, bool(options) and options[-1].lower() == "lower")
    if failed and nargout < 2:
        raise WrongArgument("input matrix must be positive definite")
    return factor[: failed - 1, : failed - 1] if failed else factor, failed


def qr_factors(a: Floats, economy: bool = False, pivoting: bool = False) -> tuple[Floats, Floats, Array]:
    """Q, R and the order of the columns."""
    rows, order = len(a), np.arange(a.shape[1])
    kept = min(a.shape) if economy else rows
    if not a.size:
        return identity(a)[:, :kept], a[:kept], order
    if pivoting:
        packed, columns, scales, *_ = lapack("geqp3", a, workspace(a))
        order = columns - 1
    else:
        packed, scales, *_ = lapack("geqrf", a, workspace(a))
    reflectors = np.zeros((rows, kept), a.dtype, order="F")
    reflectors[:, : len(scales)] = packed[:, : len(scales)]
    return lapack("orgqr", reflectors, scales, workspace(a), True)[0], upper_part(packed[:kept]), order


def _is_zero(option: Value) -> bool:
    return is_whole(option) and to_float(option) == 0


@builtin
def qr(a: Value, *rest: Value, nargout: int) -> Result:
    """[Q, R] = qr(A), [Q, R, P] = qr(A): orthogonal Q and upper triangular R, with A = Q * R or A * P = Q * R.

    'econ' leaves out the columns of Q that R multiplies by zero; 'vector' gives P as a row of indices; 0 does both.
    [C, R] = qr(A, B) gives C = Q' * B. With one output the result is R.

    >> [Q, R] = qr([3 1; 4 2]); disp(R)
      -5.0000  -2.2000
            0   0.4000
    """
    a, b = matrix(a), None
    if rest and not isinstance(rest[0], str) and (len(rest) > 1 or not _is_zero(rest[0])):
        b, rest = matrix(rest[0], "B"), rest[1:]
    if len(rest) > 2:
        raise InvalidCall
    words = {"0" if _is_zero(option) else to_string(option).lower() for option in rest}
    if unknown := words - {"0", "econ", "vector", "matrix"}:
        raise WrongArgument(f"option string must be 'econ' or 'matrix' or 'vector', not \"{unknown.pop()}\"")
    if b is not None and nargout > 2:
        raise WrongArgument("too many output arguments for dense A with B")
    if b is not None and len(b) != len(a):
        raise WrongArgument("A and B must have the same number of rows")
    economy = bool(words & {"0", "econ"})
    if nargout < 2:
        packed = lapack("geqrf", a, workspace(a))[0] if a.size else a
        return upper_part(packed[: min(a.shape)] if economy else packed)
    q, r, order = qr_factors(a, economy, nargout > 2)
    if b is not None:
        return np.matmul(*alike(adjoint(q), b)), r
    as_vector = words & {"0", "vector"}
    return q, r, (order + 1).astype(a.real.dtype) if as_vector else Permutation(np.argsort(order))


@builtin
def linsolve(a: Value, b: Value, options: Value = None, *, nargout: int) -> Result:
    """[x, r] = linsolve(A, b, options): A \\ b, and the reciprocal condition number of A, or its rank if not square.

    The fields UT and LT of options say to use only that triangle of A, and TRANSA to solve A' * x = b.

    >> disp(mat2str(linsolve([2 1; 0 4], [4; 8], struct('UT', true))', 4))
    [1 2]
    """
    a, b = alike(matrix(a), matrix(b, "B"))
    if options is not None and not isinstance(options, dict):
        raise WrongArgument("OPTS must be a structure")
    chosen = {name for name, value in (options or {}).items() if matrix(value).any()}
    if "UT" in chosen:
        a = np.triu(a)
    elif "LT" in chosen:
        a = np.tril(a)
    if "TRANSA" in chosen:
        a = adjoint(a)
    x = matrix_left_divide(simplify(a), simplify(b))
    if nargout < 2:
        return x
    return x, rcond(a) if len(a) == a.shape[1] else rank(a)
