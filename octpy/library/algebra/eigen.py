"""Eigenvalues and eigenvectors, all of them or a few."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from octpy.library.algebra.operands import alike, column, identity, matrix, square, with_defaults
from octpy.library.algebra.singular import singular_triplets
from octpy.library.arguments import WrongArgument, to_function, to_int
from octpy.library.registry import builtin
from octpy.runtime.lapack import SMALL_ORDER, adjoint, is_hermitian, lapack, routine, workspace
from octpy.runtime.solving import inverse, require_finite_for_eig
from octpy.values import Array, Diagonal, Floats, FunctionHandle, OctaveError, Result, Value, numel, type_name

Eigensystem = tuple[Floats, Floats, Floats]  # values, right vectors, left vectors; vectors only if asked for
PLAIN_OPTIONS, PENCIL_OPTIONS = ("balance", "nobalance"), ("chol", "qz")


def eigensystem(a: Floats, right: bool = False, left: bool = False) -> Eigensystem:
    require_finite_for_eig(a)
    if a.size <= 1:
        return a.diagonal(), np.ones_like(a), np.ones_like(a)
    large = len(a) > SMALL_ORDER
    if is_hermitian(a):
        if large:
            values, vectors = np.linalg.eigh(a) if right else (np.linalg.eigvalsh(a), a)
        else:
            values, vectors, failed = lapack("syev", a, right, False, workspace(a))
            _require_converged(failed)
        return values, vectors, vectors
    if large and not left:
        values, vectors = np.linalg.eig(a) if right else (np.linalg.eigvals(a), a)
        return values, vectors, a
    scale = _extreme_scale(a)
    *parts, w, v, failed = lapack("geev", a / scale if scale else a, left, right, workspace(a))
    _require_converged(failed)
    return _with_conjugate_pairs([part * scale for part in parts] if scale else parts, v, w)


def _extreme_scale(a: Floats) -> float | None:
    """A power of 2 to divide a huge or tiny matrix by: SciPy's `geev` would scale it and not scale its values back."""
    sizes = abs(a.ravel(order="K"))
    largest, limit = sizes.item(sizes.argmax()), 1e11 if a.dtype.char in "fF" else 1e137
    return None if 1 / limit < largest < limit else 2.0 ** (math.frexp(largest)[1] - 1)


def schur_form(a: Floats) -> tuple[Floats, Floats]:
    """U and T, where real T keeps complex pairs in 2x2 blocks."""
    if not a.size:
        return a, a
    require_finite_for_eig(a)
    t, *_, u, _, failed = routine("gees", a.dtype)(lambda *_: 0, a, lwork=workspace(a))
    _require_converged(failed)
    return u, t


def _require_converged(failed: int) -> None:
    if failed:
        raise OctaveError("failed to converge")


def _with_conjugate_pairs(parts: list[Floats], v: Floats, w: Floats) -> Eigensystem:
    """For real matrices, LAPACK gives real and imaginary parts, and keeps a pair's vectors in two real columns."""
    if len(parts) == 1 or not np.count_nonzero(parts[1]):
        return parts[0], v, w
    firsts = np.flatnonzero(parts[1] > 0)

    def unpacked(packed: Floats) -> Floats:
        vectors = packed + 0j
        if len(packed) == len(parts[1]):
            vectors[:, firsts] += 1j * packed[:, firsts + 1]
            vectors[:, firsts + 1] = vectors[:, firsts].conj()
        return vectors

    return parts[0] + 1j * parts[1], unpacked(v), unpacked(w)


def pencil_eigensystem(a: Floats, b: Floats, right: bool, left: bool = False, cholesky: bool = True) -> Eigensystem:
    if a.shape != b.shape:
        raise OctaveError("EIG requires same size matrices")
    a, b = alike(a, b)
    require_finite_for_eig(a)
    require_finite_for_eig(b)
    if cholesky and is_hermitian(a) and is_hermitian(b):
        values, vectors, failed = lapack("sygv", a, b, 1, "V" if right else "N", "U", workspace(a))
        if not failed:
            return values, vectors, vectors
    *parts, beta, w, v, _, failed = lapack("ggev", a, b, left, right, workspace(a))
    _require_converged(failed)
    alpha, v, w = _with_conjugate_pairs(parts, v, w)
    return np.where((beta == 0) & (alpha.imag == 0), alpha.real / beta.real, alpha / beta), v, w


@builtin
def eig(a: Value, *rest: Value, nargout: int) -> Result:
    """lambda = eig(A), [V, D, W] = eig(A), eig(A, B): eigenvalues and vectors, with A * V = V * D or B * V * D.

    W holds the left eigenvectors. 'vector' and 'matrix' choose the form of the eigenvalues; 'qz' keeps a symmetric
    problem with B from using Cholesky's method. 'nobalance' keeps the rows and columns of A from being scaled.

    >> disp(mat2str(eig([2 1; 1 2])', 4))
    [1 3]
    """
    a = square(a)
    b = square(rest[0], "B") if rest and not isinstance(rest[0], str) else None
    options = rest if b is None else rest[1:]
    _check_options(options, generalized=b is not None)
    if not a.size or (b is not None and not b.size):
        return (np.zeros((0, 0)),) * 3
    if b is None and "nobalance" in options and not is_hermitian(a):
        basis, triangle = schur_form(a)  # which balancing leaves alone
        values, v, w = eigensystem(triangle, right=True, left=True)
        v, w = basis @ v, basis @ w
    elif b is None:
        values, v, w = eigensystem(a, nargout > 1, nargout > 2)
    else:
        values, v, w = pencil_eigensystem(a, b, nargout > 1, nargout > 2, cholesky="qz" not in options)
    as_matrix = "matrix" in options or (nargout > 1 and "vector" not in options)
    shown = Diagonal(values, a.shape) if as_matrix else column(values)
    return (v, shown, w) if nargout > 1 else shown


def _check_options(options: tuple[Value, ...], generalized: bool) -> None:
    for option in options:
        if not isinstance(option, str):
            raise WrongArgument(f"wrong type argument '{type_name(option)}'")
        if option in (PLAIN_OPTIONS if generalized else PENCIL_OPTIONS):
            problem = "generalized" if generalized else "algebraic"
            raise WrongArgument(f'invalid "{option}" option for {problem} eigenvalue problem')
        if option not in ("vector", "matrix", *PLAIN_OPTIONS, *PENCIL_OPTIONS):
            raise WrongArgument(f'invalid option "{option}"')


@builtin
def condeig(a: Value, *, nargout: int) -> Result:
    """c = condeig(A), [V, D, c] = condeig(A): how sensitive each eigenvalue is to changes in A.

    >> disp(mat2str(condeig([2 1; 1 2])', 4))
    [1 1]
    """
    a = square(a)
    values, v, w = eigensystem(a, right=True, left=True)
    conditions = column(1 / abs((w.conj() * v).sum(0))) if a.size else a
    return (v, Diagonal(values, a.shape), conditions) if nargout > 1 else conditions


# For each choice of `eigs`, a key that is smallest for the eigenvalue wanted most.
PREFERENCES: dict[str, Callable[[Floats], Floats]] = {
    "lm": lambda values: -abs(values),
    "la": lambda values: -values.real,
    "sa": np.real,
    "lr": lambda values: -values.real,
    "sr": np.real,
    "li": lambda values: -abs(values.imag),
    "si": lambda values: abs(values.imag),
}


def _chosen(values: Floats, count: int, sigma: Value, symmetric: bool) -> Array:
    """The places of the wanted values, in the order that Octave gives them."""
    if count < 0:
        raise WrongArgument("K must be a non-negative integer")
    count = min(count, len(values))
    if _is_shift(sigma):
        nearest = np.argsort(abs(values - _shift(sigma)), kind="stable")[:count]
        if symmetric and 2 * count < len(values):  # where Octave would use Lanczos's method, which sorts them
            return nearest[np.argsort(-values[nearest].real, kind="stable")]
        return nearest
    if sigma.lower() == "be":
        return np.delete(np.argsort(values.real), slice(count // 2, len(values) - (count + 1) // 2))
    if sigma.lower() not in PREFERENCES:
        raise WrongArgument("unrecognized sigma value")
    return np.argsort(PREFERENCES[sigma.lower()](values), kind="stable")[:count]


def _is_shift(sigma: Value) -> bool:
    """Whether sigma asks for the eigenvalues near a number, as 'sm' does for 0."""
    return not isinstance(sigma, str) or sigma.lower() == "sm"


def _shift(sigma: Value) -> complex:
    return 0.0 if isinstance(sigma, str) else matrix(sigma).item()


@builtin
def eigs(a: Value, *rest: Value, nargout: int) -> Result:
    """d = eigs(A, k, sigma), [V, D, flag] = eigs(A, B, k, sigma, opts), eigs(f, n, ...): k eigenvalues, 6 by default.

    sigma is a number to be near, or 'lm' (largest magnitude, the default), 'sm', 'la', 'sa', 'be', 'lr', 'sr', 'li'
    or 'si'. They are picked from a full decomposition, so of opts only cholB, permB and issym matter.

    >> disp(mat2str(eigs(diag(1:9), 2)', 4))
    [9 8]
    """
    function = to_function(a) if isinstance(a, (str, FunctionHandle)) else None
    if function:
        units = np.eye(to_int(rest[0]))
        a, rest = np.hstack([matrix(function.call(1, column(unit))) for unit in units]), rest[1:]
    a, b = square(a), None
    if rest and numel(rest[0]) != 1:
        b = square(rest[0], "B") if numel(rest[0]) else None
        rest = rest[1:]
    count, sigma, options = with_defaults(rest, 6.0, "lm", {})
    if not isinstance(options, dict):
        raise WrongArgument("OPTS argument must be a structure")
    if b is not None and options.get("cholB"):
        order = np.argsort(matrix(options["permB"]).ravel()) if "permB" in options else np.arange(len(b))
        b = (adjoint(b) @ b)[np.ix_(order, order)]
    if function and _is_shift(sigma):  # then the function solves (A - sigma * B) \ x
        a = inverse(a) + _shift(sigma) * (identity(a) if b is None else b)
    values, vectors, _ = eigensystem(a, nargout > 1) if b is None else pencil_eigensystem(a, b, nargout > 1)
    symmetric = bool(options.get("issym")) if function else a.dtype.kind != "c" and is_hermitian(a)
    chosen = _chosen(values, to_int(count), sigma, symmetric)
    if nargout < 2:
        return column(values[chosen])
    return vectors[:, chosen], Diagonal(values[chosen], (len(chosen),) * 2), 0


@builtin
def svds(a: Value, k: int = 6, sigma: Value = "L", options: Value = None, *, nargout: int) -> Result:
    """s = svds(A, k, sigma), [U, S, V, flag] = svds(...): the k largest singular values, or those nearest sigma.

    They are picked from a full decomposition, so a fourth argument of options has no effect.

    >> disp(mat2str(svds(diag(1:9), 2)', 4))
    [9 8]
    """
    u, values, v = singular_triplets(matrix(a), economy=True)
    chosen = np.sort(_chosen(values, k, "lm" if isinstance(sigma, str) and sigma == "L" else sigma, symmetric=True))
    if nargout < 2:
        return column(values[chosen])
    return u[:, chosen], Diagonal(values[chosen], (len(chosen),) * 2), v[:, chosen], 0
