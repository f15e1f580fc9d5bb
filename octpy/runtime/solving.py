"""Linear systems, inverses and powers of matrices: the arithmetic behind `\\`, `/`, `^` and `inv`."""

from __future__ import annotations

import math
from typing import Literal, TypeAlias

import numpy as np

from octpy.runtime.lapack import SMALL_ORDER, adjoint, epsilon, is_finite, is_hermitian, lapack, routine, workspace
from octpy.runtime.warnings import warn
from octpy.values import DOUBLE, Floats, OctaveError

Structure: TypeAlias = Literal["upper", "lower", "positive definite", "full"]
# From this order, what Cholesky's method saves outweighs waking SciPy's threads.
CHOLESKY_ORDER = 1000
TINY_ORDER = 8  # up to this order, Python looks through a matrix faster than NumPy


def structure_of(a: Floats) -> Structure:
    """What a square matrix looks like. Only a factorisation can confirm "positive definite"."""
    below, above = (a.item(1, 0), a.item(0, 1)) if len(a) > 1 else (0, 0)
    if below and above and below != above.conjugate():
        return "full"
    if len(a) <= TINY_ORDER and a.dtype is DOUBLE:
        return _tiny_structure(a.tolist())
    diagonal = a.diagonal()
    if not (below and above):
        if not diagonal.all():
            return "full"
        if not (a[1:, :1].any() or np.tril(a, -1).any()):
            return "upper"
        if not (a[:1, 1:].any() or np.triu(a, 1).any()):
            return "lower"
    if not is_hermitian(a) or not diagonal.real.min() > 0:
        return "full"
    if len(a) <= SMALL_ORDER:  # every 2x2 principal minor must be positive
        minors_positive = abs(a) ** 2 < diagonal.real[:, None] * diagonal.real
        if np.count_nonzero(minors_positive) < a.size - len(a):
            return "full"
    return "positive definite"


def _tiny_structure(rows: list[list[float]]) -> Structure:
    upper = lower = positive = True
    for i, row in enumerate(rows):
        if not (pivot := row[i]):
            return "full"
        positive = positive and pivot > 0
        for j in range(i):
            below, above = row[j], rows[j][i]
            upper, lower = upper and not below, lower and not above
            positive = positive and below == above and below * below < pivot * rows[j][j]
    return "upper" if upper else "lower" if lower else "positive definite" if positive else "full"


def one_norm(a: Floats) -> float:
    return routine("lange", a.dtype)("1", a) if len(a) <= SMALL_ORDER else float(abs(a).sum(0).max())


class Factorisation:
    """A square matrix factorised in the cheapest way that its structure allows.

    `rcond` estimates the reciprocal of the condition number; `singular` means that there is nothing to solve with.
    """

    def __init__(self, a: Floats, structure: Structure | None = None, lower_cholesky: bool = True) -> None:
        self.structure = structure or structure_of(a)
        self.singular = False
        if self.structure in ("upper", "lower"):
            self.factor, self.lower = a, self.structure == "lower"
            self.rcond: float = lapack("trcon", a, "1", "L" if self.lower else "U")[0]
            self.singular = not a.diagonal().all()
            return
        size = one_norm(a)
        if self.structure == "positive definite" and math.isfinite(size):
            self.lower = lower_cholesky
            self.factor, failed = lapack("potrf", a, self.lower)
            if not failed:
                self.rcond = lapack("pocon", self.factor, size, "L" if self.lower else "U")[0]
                return
        self.structure = "full"
        self.factor, self.pivots, zero_pivot = lapack("getrf", a)
        if math.isnan(size):
            self.rcond = math.nan
        elif zero_pivot or math.isinf(size):
            self.rcond, self.singular = 0.0, True
        else:
            self.rcond = lapack("gecon", self.factor, size)[0]

    def solve(self, b: Floats) -> Floats:
        if b.dtype.kind == "c" and self.factor.dtype.kind != "c":
            return self.solve(b.real) + 1j * self.solve(b.imag)
        if self.structure == "full":
            return lapack("getrs", self.factor, self.pivots, b)[0]
        return lapack("potrs" if self.structure == "positive definite" else "trtrs", self.factor, b, self.lower)[0]

    def inverse(self) -> Floats:
        if self.singular:
            return np.full(self.factor.shape, np.inf, self.factor.dtype, order="F")
        if self.structure == "full":
            return lapack("getri", self.factor, self.pivots, workspace(self.factor))[0]
        if self.structure != "positive definite":
            return lapack("trtri", self.factor, self.lower)[0]
        half = lapack("potri", self.factor, self.lower)[0]
        whole = half + adjoint(half)
        whole.flat[:: len(half) + 1] = half.diagonal()
        return whole


def is_nearly_singular(rcond: float, a: Floats) -> bool:
    return not rcond > epsilon(a) / 2


def warn_if_singular(rcond: float, a: Floats) -> None:
    if rcond == 0:
        warn("matrix singular to machine precision", "Octave:singular-matrix")
    elif is_nearly_singular(rcond, a):
        warn(f"matrix singular to machine precision, rcond = {rcond:g}", "Octave:nearly-singular-matrix")


def left_divide(a: Floats, b: Floats) -> Floats:
    """The solution of `a * x = b`; the shortest least-squares one where `a` is singular or not square."""
    order = len(a)
    if not a.size or not b.size:
        return np.zeros((a.shape[1], b.shape[1]), np.result_type(a, b), order="F")
    if order != a.shape[1]:
        return least_squares(a, b)
    structure = structure_of(a)
    if order > SMALL_ORDER and (structure == "full" or (structure == "positive definite" and order < CHOLESKY_ORDER)):
        solution = _solve_well_conditioned(a, b)
        if solution is not None:
            return solution
    factors = Factorisation(a, structure)
    warn_if_singular(factors.rcond, a)
    return least_squares(a, b) if factors.singular else factors.solve(b)


def _solve_well_conditioned(a: Floats, b: Floats) -> Floats | None:
    """NumPy's solver gives no condition number, so one more, patternless, right-hand side shows how much it grows."""
    if a.dtype.char in "fF":  # NumPy would work in double
        return None
    probe = np.sin(np.arange(1.0, len(a) + 1) ** 2)[:, None]
    try:
        both = np.linalg.solve(a, np.hstack([b, probe]))
    except np.linalg.LinAlgError:
        return None
    growth = np.linalg.norm(a) * np.linalg.norm(both[:, -1])
    return np.asfortranarray(both[:, :-1]) if growth < 1e11 else None


def least_squares(a: Floats, b: Floats) -> Floats:
    dtype = np.result_type(a, b)
    if not is_finite(a):
        return np.full((a.shape[1], b.shape[1]), np.nan if np.isnan(a).any() else 0, dtype, order="F")
    usable = np.isfinite(b).all(0)
    solution = np.linalg.lstsq(a, b if usable.all() else np.where(usable, b, 0), epsilon(a) / 2)[0]
    solution[:, ~usable] = np.nan
    return np.asfortranarray(solution, dtype)


def inverse_and_rcond(a: Floats) -> tuple[Floats, float]:
    """The inverse of a square matrix, all Inf if there is none, and the reciprocal of its condition number."""
    if not a.size:
        return a, math.inf
    structure = structure_of(a)
    if len(a) > SMALL_ORDER and structure in ("full", "positive definite") and a.dtype.char in "dD":
        try:
            result = np.linalg.inv(a.T).T
        except np.linalg.LinAlgError:
            return np.full_like(a, np.inf), 0.0
        if structure == "positive definite":
            result = (result + adjoint(result)) / 2
        return result, float(np.reciprocal(one_norm(a) * one_norm(result)))
    factors = Factorisation(a, structure, lower_cholesky=False)
    return factors.inverse(), factors.rcond


def inverse(a: Floats) -> Floats:
    result, rcond = inverse_and_rcond(a)
    warn_if_singular(rcond, a)
    return result


def require_finite_for_eig(a: Floats) -> None:
    if not is_finite(a):
        raise OctaveError("EIG: matrix contains Inf or NaN values")


def matrix_power(a: Floats, b: Floats) -> Floats:
    """`a ^ b`, where one is 1x1 and the other square."""
    if not a.size or not b.size:
        return np.zeros((0, 0), np.result_type(a, b))
    if b.size == 1 and not b.item().imag and float(b.item().real).is_integer():
        return _whole_power(a, int(b.item().real))
    matrix = a if b.size == 1 else b
    require_finite_for_eig(matrix)
    hermitian = is_hermitian(matrix)
    values, vectors = np.linalg.eigh(matrix) if hermitian else np.linalg.eig(matrix)
    powers = np.emath.power(values, b[0]) if matrix is a else np.emath.power(a[0], values)
    back, rcond = (adjoint(vectors), 1.0) if hermitian else inverse_and_rcond(vectors)
    result = (vectors * powers) @ back if rcond > math.sqrt(epsilon(matrix)) else _defective_power(a, b)
    if matrix is b and "c" not in (a.dtype.kind, b.dtype.kind) and a.item() > 0:
        result = result.real
    return np.asfortranarray(result, np.result_type(a, b, np.complex64 if result.dtype.kind == "c" else np.float32))


def _whole_power(a: Floats, exponent: int) -> Floats:
    if exponent < 0:
        a, rcond = inverse_and_rcond(a)
        if is_nearly_singular(rcond, a):
            warn(f"inverse: matrix singular to machine precision, rcond = {rcond:g}")
    if abs(exponent) == 3:  # NumPy's short cut multiplies in the other order
        return (a.T @ (a.T @ a.T)).T
    return np.linalg.matrix_power(a.T, abs(exponent)).T


def _defective_power(a: Floats, b: Floats) -> Floats:
    """The power where the matrix has too few eigenvectors to be diagonalised."""
    from scipy.linalg import expm, fractional_matrix_power, logm

    if b.size > 1:
        return expm(np.emath.log(a) * b)
    return expm(logm(a) * b) if b.dtype.kind == "c" else fractional_matrix_power(a, b.item())
