"""The singular value decomposition, and the ranks and subspaces that come from it."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.operands import alike, column, identity, matrix
from octpy.library.arguments import WrongArgument, to_float
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.lapack import SMALL_ORDER, adjoint, epsilon, is_finite, lapack, routine
from octpy.values import Diagonal, Floats, OctaveError, Result, Value, numel


class Driver:
    """The LAPACK routine that `svd` uses for small matrices."""

    name = "gesvd"


def _require_finite(a: Floats) -> None:
    if not is_finite(a):
        raise OctaveError("svd: cannot take SVD of matrix containing Inf or NaN values")


def _is_large_and_hermitian(a: Floats) -> bool:
    """Hermitian to rounding, as `X' * X / m` is. Its eigenvalues then give the SVD several times faster."""
    if not a.shape[0] == a.shape[1] > SMALL_ORDER:
        return False
    return bool(abs(a - adjoint(a)).max() <= 8 * epsilon(a) * abs(a.diagonal()).max())


def singular_values(a: Floats) -> Floats:
    _require_finite(a)
    if _is_large_and_hermitian(a):
        return -np.sort(-abs(np.linalg.eigvalsh(a)))
    return np.linalg.svd(a, compute_uv=False)


def singular_triplets(a: Floats, economy: bool = False) -> tuple[Floats, Floats, Floats]:
    """U, the singular values and V."""
    _require_finite(a)
    if not a.size:
        u, v = (identity(a, length)[:, : 0 if economy else length] for length in a.shape)
        return u, np.zeros(0, a.real.dtype), v
    if _is_large_and_hermitian(a):
        values, vectors = np.linalg.eigh(a)
        order = np.argsort(-abs(values), kind="stable")
        u = vectors.T[order].T
        return u, abs(values[order]), u * np.copysign(1, values[order])
    if min(a.shape) > SMALL_ORDER or current().state(Driver).name == "gesdd":
        u, values, vt = np.linalg.svd(a, full_matrices=not economy)
        return np.asfortranarray(u), values, adjoint(vt)
    lwork = routine("gesvd_lwork", a.dtype)(*a.shape, True, not economy)[0]
    u, values, vt, failed = lapack("gesvd", a, True, not economy, int(lwork.real) + 1)
    if failed:
        raise OctaveError("svd: failed to converge")
    return u, values, adjoint(vt)


def default_tolerance(a: Floats, values: Floats) -> float:
    """The size below which a singular value is rounding error."""
    return max(a.shape) * float(values[0]) * epsilon(a) if values.size else 0.0


def _rank(a: Floats, values: Floats, tol: float | None) -> int:
    return int(np.count_nonzero(values > (default_tolerance(a, values) if tol is None else tol)))


@builtin
def svd(a: Value, economy: Value = None, *, nargout: int) -> Result:
    """s = svd(A), [U, S, V] = svd(A), svd(A, 'econ'), svd(A, 0): singular values and vectors, with A = U * S * V'.

    'econ' leaves out the vectors that S multiplies by zero; 0 does so only if A has more rows than columns.

    >> disp(mat2str(svd([3 0; 0 -4])', 4))
    [4 3]
    """
    a = matrix(a)
    if nargout < 2:
        return column(singular_values(a))
    u, values, v = singular_triplets(a, isinstance(economy, str) or (economy is not None and len(a) > a.shape[1]))
    return u, Diagonal(values, (u.shape[1], v.shape[1])), v


@builtin
def svd_driver(name: str | None = None, *, nargout: int) -> Result:
    """old = svd_driver(name): the LAPACK routine, 'gesvd' or 'gesdd', that svd uses up to order 100.

    >> disp(svd_driver())
    gesvd
    """
    driver = current().state(Driver)
    old = driver.name
    if name not in (None, "gesvd", "gesdd"):
        raise WrongArgument(f"the driver '{name}' is not supported; use 'gesvd' or 'gesdd'")
    driver.name = name or old
    return old if nargout or name is None else None


@builtin
def rank(a: Value, tol: float | None = None) -> int:
    """rank(A, tol): the number of singular values above tol, or above rounding error.

    >> disp(rank(magic(4)))
    3
    """
    a = matrix(a)
    return _rank(a, singular_values(a), tol)


@builtin
def null(a: Value, tol: Value = None) -> Value:
    """null(A, tol): orthonormal columns that span the solutions of A * x = 0.

    >> disp(null([1 0; 1 0])')
       0   1
    """
    if isinstance(tol, str):
        raise WrongArgument("option for rational not yet implemented")
    a = matrix(a)
    _, values, v = singular_triplets(a, economy=len(a) > a.shape[1])
    basis = v[:, _rank(a, values, None if tol is None or not numel(tol) else to_float(tol)) :]
    return np.where(abs(basis) < epsilon(a), 0, basis)


@builtin
def orth(a: Value, tol: float | None = None) -> Value:
    """orth(A, tol): orthonormal columns that span the columns of A.

    >> disp(orth([3 6; 4 8])')
       0.6000   0.8000
    """
    a = matrix(a)
    if not a.size:
        return np.zeros((0, 0))
    u, values, _ = singular_triplets(a, economy=True)
    return 0 - u[:, : _rank(a, values, tol)]  # Octave's signs


@builtin
def subspace(a: Value, b: Value) -> Value:
    """subspace(A, B): the largest angle between the spaces that the columns of A and of B span.

    >> disp(subspace([1; 0], [1; 1]))
    0.7854
    """
    from scipy.linalg import subspace_angles

    a, b = matrix(a), matrix(b, "B")
    if len(a) != len(b):
        raise WrongArgument("column dimensions of A and B must match")
    return subspace_angles(a, b).max()


@builtin
def gsvd(a: Value, b: Value, *, nargout: int) -> Result:
    """s = gsvd(A, B), [U, V, X, C, S] = gsvd(A, B): A = U * C * X' and B = V * S * X', with C' * C + S' * S = I.

    U and V are orthogonal, and s holds the generalised singular values sqrt(diag(C' * C) ./ diag(S' * S)), ascending.

    >> disp(mat2str(gsvd([3 0; 0 8], [1 0; 0 2])', 4))
    [3 4]
    """
    from scipy.linalg import cossin

    a, b = alike(matrix(a), matrix(b, "B"))
    if not a.size or not b.size:
        raise WrongArgument("A and B cannot be empty matrices")
    if a.shape[1] != b.shape[1]:
        raise WrongArgument("A and B must have the same number of columns")
    stacked, m = np.vstack([a, b]), len(a)
    basis, count = singular_triplets(stacked)[0], rank(stacked)
    if 0 < count < len(stacked):
        left, middle, _ = cossin(basis, m, count)
    else:
        left, middle = identity(basis), identity(basis)[:, :count]
    middle = middle[:, :count].real
    x = adjoint(middle.T @ adjoint(left) @ stacked)
    if nargout < 2:
        return column(np.sort(np.linalg.norm(middle[:m], axis=0) / np.linalg.norm(middle[m:], axis=0)))
    return left[:m, :m], left[m:, m:], x, middle[:m], middle[m:]
