"""The exponential, logarithm and square root of a matrix."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.operands import real_scalar, square
from octpy.library.algebra.schur import triangular_form
from octpy.library.maths.mapping import as_complex
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint, is_finite
from octpy.runtime.warnings import warn
from octpy.values import Diagonal, Floats, Result, Value


def _is_diagonal(a: Floats) -> bool:
    return np.count_nonzero(a) == np.count_nonzero(a.diagonal())


def _has_negative_eigenvalue(triangle: Floats) -> bool:
    values = triangle.diagonal()
    return bool(((values.real < 0) & (values.imag == 0)).any())


@builtin
def expm(a: Value) -> Value:
    """expm(A): the matrix exponential, I + A + A^2 / 2 + ...

    >> disp(mat2str(expm([0 1; 0 0]), 4))
    [1 1;0 1]
    """
    x = square(a)
    if _is_diagonal(x):
        return Diagonal(np.exp(x.diagonal()), x.shape) if x.size else x
    from scipy import linalg

    return np.asfortranarray(linalg.expm(x)) if is_finite(x) else np.full_like(x, np.nan)


@builtin
def logm(a: Value) -> Value:
    """logm(A): the principal matrix logarithm, so that expm(logm(A)) is A.

    >> disp(mat2str(logm([1 1; 0 1]), 4))
    [0 1;0 0]
    """
    x = square(a)
    if _is_diagonal(x):
        return Diagonal(np.emath.log(x.diagonal()), x.shape) if x.size else x
    if not is_finite(x):
        return np.full_like(x, np.nan)
    import warnings

    from scipy import linalg

    negative = _has_negative_eigenvalue(triangular_form(x)[1])
    if negative:
        message = "principal matrix logarithm is not defined for matrices with negative eigenvalues"
        warn(f"logm: {message}; computing non-principal logarithm", "Octave:logm:non-principal")
    with warnings.catch_warnings(action="ignore"):
        result = linalg.logm(x)
    return result.astype(as_complex(x).dtype) if negative or x.dtype.kind == "c" else result.real.astype(x.dtype)


def _triangular_root(t: Floats) -> Floats:
    """Bjorck and Hammarling's recurrence, one superdiagonal at a time."""
    root = np.diag(np.emath.sqrt(t.diagonal()))
    if not root.diagonal().all():
        warn("sqrtm: matrix is singular, may not have a square root", "Octave:sqrtm:SingularMatrix")
    for offset in range(1, len(t)):
        i = np.arange(len(t) - offset)
        rest = t.diagonal(offset) - np.einsum("ik,ki->i", root[:-offset], root[:, offset:])
        root[i, i + offset] = np.where(rest == 0, 0, rest / (root[i, i] + root.diagonal()[offset:]))
    return root if np.isfinite(root).all() else np.full_like(root, np.nan)


@builtin
def sqrtm(a: Value, *, nargout: int) -> Result:
    """[S, err] = sqrtm(A): the principal matrix square root, so that S * S is A, and the relative error of that.

    >> disp(mat2str(sqrtm([4 5; 0 9]), 4))
    [2 1;0 3]
    """
    x = square(a)
    if _is_diagonal(x):
        roots = np.emath.sqrt(x.diagonal())
        return Diagonal(roots, x.shape) if type(a) is Diagonal else np.diag(roots), real_scalar(0, x)
    if not np.tril(x, -1).any():
        root = _triangular_root(x)
    elif not np.triu(x, 1).any():
        root = _triangular_root(x.T).T
    elif not is_finite(x):
        root = np.full_like(x, np.nan)
    else:
        u, t = triangular_form(x)
        root = u @ _triangular_root(t) @ adjoint(u)
        if x.dtype.kind != "c" and not _has_negative_eigenvalue(t):
            root = root.real
    return root, np.linalg.norm(root @ root - x) / np.linalg.norm(x) if nargout > 1 else None
