"""Inverses, determinants and condition numbers."""

from __future__ import annotations

import math
import operator

import numpy as np

from octpy.library.algebra.norms import matrix_norm, operator_matrix
from octpy.library.algebra.operands import matrix, real_scalar, square
from octpy.library.algebra.singular import default_tolerance, singular_triplets, singular_values
from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.runtime.lapack import SMALL_ORDER, adjoint, epsilon, is_finite, lapack
from octpy.runtime.solving import Factorisation, inverse, inverse_and_rcond, structure_of, warn_if_singular
from octpy.values import DOUBLE, Diagonal, Floats, OctaveError, Permutation, Result, Value


@builtin("inv", "inverse")
def inv(a: Value, *, nargout: int) -> Result:
    """[X, rcond] = inv(A): the inverse of a square matrix. To solve A*x = b, A \\ b is faster and more accurate.

    >> disp(inv([1 2; 3 4]))
      -2.0000   1.0000
       1.5000  -0.5000
    """
    if type(a) is float and 0 < abs(a) < math.inf:
        return 1 / a, 1.0
    if type(a) is Permutation:
        return a.inverse(), 1.0
    if type(a) is Diagonal and a.shape[0] == a.shape[1] > 0:
        result, reciprocal = _diagonal_inverse(a)
        a = a.diagonal
    elif (a := square(a)).size == 1:
        return _scalar_inverse(a)
    else:
        result, reciprocal = inverse_and_rcond(a)
    if nargout < 2:
        warn_if_singular(reciprocal, a)
    return result, real_scalar(reciprocal, a)


def _scalar_inverse(a: Floats) -> tuple[Floats, Value]:
    size = abs(a.item())
    if size in (0, math.inf):  # complex division would give NaN
        return 1 / (abs(a) if a.dtype.kind == "c" else a), real_scalar(0, a)
    return 1 / a, real_scalar(math.nan if math.isnan(size) else 1, a)


def _diagonal_inverse(a: Diagonal) -> tuple[Value, float]:
    sizes = abs(a.diagonal)
    if not sizes.any():
        raise OctaveError("inverse of the null matrix not defined")
    diagonal = 1 / a.diagonal if sizes.all() else np.full_like(a.diagonal, np.inf)
    return Diagonal(diagonal, a.shape), float(sizes.min() / sizes.max())


@builtin
def pinv(a: Value, tol: float = 0.0) -> Value:
    """pinv(A, tol): the pseudo-inverse of any matrix. Singular values below tol count as zero.

    >> disp(mat2str(pinv([1 2; 2 4]), 4))
    [0.04 0.08;0.08 0.16]
    """
    if tol < 0:
        raise WrongArgument("TOL must be greater than zero")
    if type(a) is Permutation:
        return a.inverse()
    if type(a) is Diagonal:
        return Diagonal(np.where((abs(a.diagonal) < tol) | (a.diagonal == 0), 0, 1 / a.diagonal), a.shape[::-1])
    a = matrix(a)
    return pseudo_inverse(a, tol) if a.size else np.zeros((0, 0), a.dtype)


def pseudo_inverse(a: Floats, tol: float = 0.0) -> Floats:
    if not is_finite(a):
        return np.full(a.shape[::-1], np.nan, a.dtype)
    if not tol and a.shape[0] == a.shape[1] > SMALL_ORDER:
        result = inverse_and_rcond(a)[0]
        # The Frobenius norms bound the ratio of the singular values, so none would have been dropped.
        if np.linalg.norm(a) * np.linalg.norm(result) * len(a) * epsilon(a) < 0.1:
            return result
    u, values, v = singular_triplets(a, economy=True)
    kept = np.count_nonzero(values >= (tol or default_tolerance(a, values) or np.finfo(a.dtype).tiny))
    scaled = v[:, :kept] * (1 / values[:kept])
    return (u[:, :kept].conj() @ scaled.T).T


@builtin
def det(a: Value, *, nargout: int) -> Result:
    """[d, rcond] = det(A): the determinant of a square matrix.

    >> disp(mat2str(det([1 2; 3 4]), 4))
    -2
    """
    if type(a) is float and a and nargout < 2:
        return a
    a = square(a)
    if not a.size:
        return real_scalar(1, a), real_scalar(math.inf, a)
    return _determinant(a), rcond(a) if nargout > 1 else None


def _determinant(a: Floats) -> Value:
    structure = structure_of(a)
    if structure in ("upper", "lower"):
        return _product(a.diagonal())
    if len(a) > SMALL_ORDER:
        return np.linalg.det(a)
    if structure == "positive definite":
        factor, failed = lapack("potrf", a, True)
        if not failed:
            return _product(factor.diagonal()) ** 2
    factor, pivots, _ = lapack("getrf", a)
    swaps = sum(map(operator.ne, pivots.tolist(), range(len(a))))
    return _product(factor.diagonal()) * (-1) ** swaps + 0  # never -0


def _product(factors: Floats) -> Value:
    """The product, where only the final result may overflow or underflow."""
    product = np.float64(math.prod(factors.tolist())) if factors.dtype is DOUBLE else factors.prod()
    if 0 < abs(product) < math.inf or not factors.all() or not np.isfinite(factors).all():
        return product
    return (factors / abs(factors)).prod() * np.exp(np.log(abs(factors)).sum())


@builtin
def rcond(a: Value) -> Value:
    """rcond(A): an estimate of 1 / cond(A, 1); near 0 for a nearly singular matrix.

    >> disp(rcond([1 2; 0 3]))
    0.2000
    """
    a = square(a)
    if not is_finite(a):
        return real_scalar(0, a)
    return real_scalar(Factorisation(a).rcond if a.size else math.inf, a)


@builtin
def cond(a: Value, p: Value = 2.0) -> Value:
    """cond(A, p): the condition number, norm(A, p) * norm(inv(A), p); p is 2 by default.

    >> disp(cond([1 2; 3 4]))
    14.933
    """
    a = matrix(a)
    if not a.size:
        return 0.0
    if type(p) is float and p == 2:
        if not is_finite(a):
            raise WrongArgument("A must not contain Inf or NaN values")
        values = singular_values(a)
        return values[0] / values[-1] if values[-1] else real_scalar(math.inf, a)
    return real_scalar(matrix_norm(a, p) * matrix_norm(inverse(square(a)), p), a)


@builtin
def condest(a: Value, *rest: Value) -> Result:
    """[c, v] = condest(A, t): cond(A, 1), and a vector v that A shrinks most. It is exact, so t has no effect.

    In condest(A, solve, t, ...), A may be a function as for normest1; solve is not needed.

    >> disp(mat2str(condest([1 2; 3 4]), 4))
    21
    """
    a = square(operator_matrix(a, rest[2:]))
    if not a.size:
        return 0.0, a
    result, reciprocal = inverse_and_rcond(a)
    if reciprocal == 0:
        return math.inf, np.zeros((0, 0))
    sums = abs(result).sum(0)
    v = Factorisation(a, "full").solve(np.eye(len(a), 1, -sums.argmax()))
    return matrix_norm(a, 1.0) * sums.max(), v / abs(v).sum()


def _inverse_from_cholesky(r: Floats) -> Floats:
    upper = np.triu(lapack("potri", r)[0]) if r.size else r
    return upper + adjoint(np.triu(upper, 1))


@builtin
def chol2inv(r: Value) -> Value:
    """chol2inv(R): the inverse of R' * R, from the Cholesky factor R.

    >> disp(chol2inv([2 1; 0 2]))
       0.3125  -0.1250
      -0.1250   0.2500
    """
    return _inverse_from_cholesky(square(r, "R"))


@builtin
def cholinv(a: Value) -> Value:
    """cholinv(A): the inverse of a symmetric positive definite matrix.

    >> disp(cholinv([2 1; 1 2]))
       0.6667  -0.3333
      -0.3333   0.6667
    """
    r, failed = lapack("potrf", square(a))
    if failed:
        raise WrongArgument("A must be positive definite")
    return _inverse_from_cholesky(r)
