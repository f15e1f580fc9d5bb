"""Matrices with names: magic squares, Hilbert, Pascal, Toeplitz and others."""

from __future__ import annotations

from math import comb

import numpy as np

from octpy.library.algebra.operands import column, floats, vector
from octpy.library.arguments import WrongArgument, is_vector
from octpy.library.registry import builtin
from octpy.runtime.concatenation import concatenate
from octpy.runtime.warnings import warn
from octpy.values import Array, Floats, Value, as_array, filled, is_numeric


def grid(n: int) -> tuple[Floats, Floats]:
    """Row numbers as a column and column numbers as a row, counted from 1."""
    counts = np.arange(1.0, n + 1)
    return column(counts), counts[None, :]


@builtin
def magic(n: float) -> Value:
    """magic(n): the numbers 1 to n^2 in a square whose rows, columns and diagonals have one sum.

    >> disp(magic(3))
       8   1   6
       3   5   7
       4   9   2
    """
    if not n > -1:
        raise WrongArgument("N must be non-negative")
    return np.asfortranarray(_magic(int(n)))


def _magic(n: int) -> Floats:
    i, j = grid(n)
    if n % 2:
        return n * ((i + j - (n + 3) // 2) % n) + (i + 2 * j - 2) % n + 1
    if n % 4 == 0:
        in_order = (i - 1) * n + j
        return np.where(i % 4 // 2 == j % 4 // 2, n * n + 1 - in_order, in_order)
    if n == 2:
        return np.array([[4.0, 3], [1, 2]])
    # Strachey's method: four odd squares, with some columns exchanged between the upper and lower halves.
    half, k = n // 2, n // 4
    quarter = _magic(half)
    top, bottom = np.hstack([quarter, quarter + 2 * half**2]), np.hstack([quarter + 3 * half**2, quarter + half**2])
    exchanged = np.repeat((j <= k) | (j > n - k + 1), half, 0)
    exchanged[k, 0], exchanged[k, k] = False, True
    return np.vstack([np.where(exchanged, bottom, top), np.where(exchanged, top, bottom)])


@builtin
def hilb(n: int) -> Value:
    """hilb(n): the Hilbert matrix, with elements 1 / (i + j - 1).

    >> disp(hilb(2))
       1.0000   0.5000
       0.5000   0.3333
    """
    i, j = grid(n)
    return (1 / (i + j - 1)).T


@builtin
def invhilb(n: int) -> Value:
    """invhilb(n): the exact inverse of hilb(n).

    >> disp(invhilb(2))
        4   -6
       -6   12
    """
    from decimal import Decimal

    weights = [(-1) ** k * k * comb(n + k - 1, k - 1) * comb(n, k) for k in range(1, n + 1)]
    # Through Decimal, an integer beyond the range of doubles becomes Inf.
    elements = [float(Decimal(p * q // (i + j + 1))) for i, p in enumerate(weights) for j, q in enumerate(weights)]
    return np.reshape(elements, (len(weights), len(weights)), order="F")


@builtin
def pascal(n: int, t: int = 0) -> Value:
    """pascal(n, t): Pascal's matrix. t = -1 gives its Cholesky factor, 1 a square root of I, and 2 a cube root of I.

    >> disp(pascal(3))
       1   1   1
       1   2   3
       1   3   6
    """
    if t not in (-1, 0, 1, 2):
        raise WrongArgument(f"expecting T to be -1, 0, 1, or 2, found {t}")
    n = max(n, 0)
    lower = np.zeros((n, n), order="F")
    lower[:, :1] = 1
    for k in range(1, n):
        lower[k:, k] = np.cumsum(lower[k - 1 : -1, k - 1])
    if t <= 0:
        return lower if t else lower @ lower.T
    signed = np.tril(lower * (-1.0) ** np.arange(n))
    return signed if t == 1 else np.rot90(signed, -1) * (-1) ** (n + 1)


def _windows(first: Array, second: Array, height: int) -> Array:
    """The matrix whose columns are the runs of this length in two vectors joined."""
    if (first.dtype.kind == "O") != (second.dtype.kind == "O"):
        raise WrongArgument("C and R must both be cells, or neither")
    joined = as_array(concatenate([first[None, :], second[None, :]], 1)) if second.size else first
    return np.lib.stride_tricks.sliding_window_view(joined.ravel(), height).T


@builtin
def toeplitz(c: Array, r: Array | None = None) -> Value:
    """toeplitz(c, r): the matrix with first column c, first row r and constant diagonals. toeplitz(r) is Hermitian.

    >> disp(toeplitz([1 2], [1 3 4]))
       1   3   4
       2   1   3
    """
    if r is None:
        r = c = vector(c, "C")
        if c.dtype.kind == "c":
            c = np.concatenate([c[:1], c[1:].conj()])
    elif not (is_vector(c) and is_vector(r)):
        raise WrongArgument("C and R must be vectors")
    c, r = c.ravel(), r.ravel()
    if not c.size or not r.size:
        return np.zeros((c.size, r.size), c.dtype)
    if c.dtype.kind != "O" and c[0] != r[0] and c is not r:
        warn("toeplitz: column wins diagonal conflict")
    return _windows(c[::-1], r[1:], len(c))[::-1].copy(order="F")


@builtin
def hankel(c: Array, r: Array | None = None) -> Value:
    """hankel(c, r): the matrix with first column c, last row r and constant anti-diagonals. r is zeros by default.

    >> disp(hankel([1 2], [2 3 4]))
       1   2   3
       2   3   4
    """
    if r is not None and not (is_vector(c) and is_vector(r)):
        raise WrongArgument("C and R must be vectors")
    c = vector(c, "C")
    if not c.size or (r is not None and not r.size):
        return np.zeros((c.size, 0 if r is None else r.size), c.dtype)
    if r is not None and c[-1] != r.flat[0]:
        warn("hankel: column wins anti-diagonal conflict")
    return _windows(c, (filled(c.shape, c.dtype) if r is None else r.ravel())[1:], len(c)).copy(order="F")


@builtin
def vander(c: Value, n: int | None = None) -> Value:
    """vander(c, n): the matrix whose columns are c.^(n-1), ..., c, 1. It is square by default.

    >> disp(vander([2 3], 3))
       4   2   1
       9   3   1
    """
    c = vector(floats(c), "polynomial C")
    return np.asfortranarray(np.vander(c, len(c) if n is None else max(n, 0)), c.dtype)


@builtin
def compan(c: Value) -> Floats:
    """compan(c): the companion matrix, whose eigenvalues are the roots of the polynomial c.

    >> disp(compan([1 -3 2]))
       3  -2
       1   0
    """
    if not is_numeric(c):
        raise WrongArgument("C must be a vector")
    c = vector(floats(c), "C")
    companion = np.eye(len(c) - 1, k=-1, dtype=c.dtype, order="F")
    companion[:1] = -c[1:] / c[0]
    return companion


@builtin
def hadamard(n: int) -> Value:
    """hadamard(n): a matrix of 1 and -1 with orthogonal columns. n is 1, 12, 20 or 28 times a power of two.

    >> disp(hadamard(2))
       1   1
       1  -1
    """
    if n == 1:
        return np.ones((1, 1))
    if n in (12, 20, 28):
        return _paley(n)
    if n < 1 or n % 2:
        raise WrongArgument("N must be 2^k*p, for p = 1, 12, 20 or 28")
    return np.kron([[1, 1], [1, -1]], hadamard(n // 2))


def _paley(n: int) -> Floats:
    """Paley's constructions from the squares modulo a prime, with ones in the first row and column."""
    prime = 13 if n == 28 else n - 1
    k = np.arange(prime)
    is_square = np.where(np.isin(k, k * k % prime), 1.0, -1.0)
    core = is_square[(k[:, None] - k) % prime]
    if n != 28:
        return np.pad(-core.T if n == 12 else -is_square[-(k[:, None] + k + 2) % prime], (1, 0), constant_values=1)
    conference = np.pad(core, (1, 0), constant_values=1) - np.eye(14)
    h = np.kron(conference, [[1, 1], [1, -1]]) + np.kron(np.eye(14), [[1, -1], [-1, -1]])
    return h * h[:1] * h[:, :1]


@builtin
def rosser() -> Value:
    """rosser(): an 8x8 symmetric matrix with repeated, close, zero and tiny eigenvalues, to test eigenvalue methods.

    >> disp(trace(rosser()))
    4040
    """
    upper = np.zeros((8, 8))
    upper[np.triu_indices(8)] = [
        611, 196, -192, 407, -8, -52, -49, 29, 899, 113, -192, -71, -43, -8, -44, 899, 196, 61, 49, 8, 52,
        611, 8, 44, 59, -23, 411, -599, 208, 208, 411, 208, 208, 99, -911, 99,
    ]  # fmt: skip
    return upper + np.triu(upper, 1).T


@builtin
def wilkinson(n: int) -> Value:
    """wilkinson(n): a symmetric tridiagonal matrix with pairs of nearly equal eigenvalues.

    >> disp(wilkinson(3))
       1   1   0
       1   0   1
       0   1   1
    """
    if n < 0:
        raise WrongArgument("N must be a non-negative integer")
    return np.diag(abs(np.arange(n) - (n - 1) / 2)) + np.eye(n, k=1) + np.eye(n, k=-1)


@builtin
def commutation_matrix(m: int, n: int | None = None) -> Value:
    """commutation_matrix(m, n): K such that K * A(:) is A'(:) for every m by n matrix A.

    >> disp(commutation_matrix(2, 2) * [1; 2; 3; 4])
       1
       3
       2
       4
    """
    n = m if n is None else n
    if m < 1 or n < 1:
        raise WrongArgument(f"{'M' if m < 1 else 'N'} must be a positive integer")
    return np.eye(m * n)[np.arange(m * n).reshape(m, n, order="F").ravel()]


@builtin
def duplication_matrix(n: int) -> Value:
    """duplication_matrix(n): D such that D * vech(A) is A(:) for every symmetric matrix A of order n.

    >> disp(duplication_matrix(2)')
       1   0   0   0
       0   1   1   0
       0   0   0   1
    """
    if n < 1:
        raise WrongArgument("N must be a positive integer")
    count = n * (n + 1) // 2
    places = np.zeros((n, n), int)
    places[np.triu_indices(n)] = np.arange(count)
    return np.eye(count)[np.maximum(places, places.T).ravel()]
