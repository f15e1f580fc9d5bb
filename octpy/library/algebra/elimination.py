"""The steps that factorisations are made of: row reduction, rotations, reflections and orthogonalisation."""

from __future__ import annotations

import numpy as np
from numpy.linalg import norm

from octpy.library.algebra.operands import alike, column, flat, matrix, square, vector
from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint, epsilon, routine
from octpy.values import Floats, Result, Value


@builtin
def rref(a: Value, tol: float | None = None) -> Result:
    """[R, pivots] = rref(A, tol): the reduced row echelon form of A, and the columns that hold its leading ones.

    >> disp(rref([1 2 3; 4 5 6]))
       1   0  -1
       0   1   2
    """
    a = matrix(a).copy()
    tol = epsilon(a) * max(a.shape) * abs(a).sum(1).max(initial=0) if tol is None else tol
    pivots: list[float] = []
    for k in range(a.shape[1]):
        if (row := len(pivots)) == len(a):
            break
        largest = row + abs(a[row:, k]).argmax()
        if abs(a[largest, k]) <= tol:
            a[row:, k] = 0
            continue
        a[[row, largest], k:] = a[[largest, row], k:]
        a[row, k:] /= a[row, k]
        others = np.arange(len(a)) != row
        a[others, k:] -= np.outer(a[others, k], a[row, k:])
        pivots.append(k + 1.0)
    return np.asfortranarray(a), np.array(pivots)


def givens_rotation(x: Floats) -> Floats:
    """The rotation that zeroes the second of two numbers."""
    c, s, _ = routine("lartg", x.dtype)(*x)
    return np.array([[c, s], [-np.conj(s), c]], x.dtype)


@builtin
def givens(x: Value, y: Value, *, nargout: int) -> Result:
    """G = givens(x, y), [c, s] = givens(x, y): the rotation G = [c s; -s' c] that turns [x; y] into [r; 0].

    >> disp(givens(3, 4))
       0.6000   0.8000
      -0.8000   0.6000
    """
    pair = np.concatenate(alike(flat(x), flat(y)))
    if pair.size != 2:
        raise WrongArgument("X and Y must be scalars")
    return tuple(givens_rotation(pair)[0]) if nargout > 1 else givens_rotation(pair)


@builtin
def planerot(x: Value) -> Result:
    """[G, y] = planerot(x): the rotation G for which y = G * x has y(2) = 0.

    >> disp(planerot([3; 4]))
       0.6000   0.8000
      -0.8000   0.6000
    """
    if (x := flat(x)).size != 2:
        raise WrongArgument("X must be a 2 element vector")
    rotation = givens_rotation(x)
    return rotation, rotation @ column(x)


@builtin
def housh(x: Value, j: int, z: float) -> Result:
    """[v, beta, zero] = housh(x, j, z): the reflection I - beta * v * v' that leaves x only its element j.

    zero tells whether the norm of x was no more than z.

    >> [v, beta] = housh([3; 4], 1, 0); disp(v')
       2   1
    """
    v = vector(matrix(x), "first input")
    if not 1 <= j <= v.size:
        raise WrongArgument("J must be an index into X")
    if not (largest := abs(v).max()):
        return column(v), 0.0, True
    v = v / largest
    length = norm(v)
    if length <= z:
        return column(v), 0.0, True
    beta = 1 / (length * (length + abs(v[j - 1])))
    v[j - 1] += (np.sign(v[j - 1]) or 1) * length
    return column(v), beta, False


def _orthogonalised(x: Floats, basis: Floats) -> tuple[Floats, list[Value]]:
    parts = []
    for direction in basis.T:
        parts.append(np.vdot(direction, x))
        x = x - parts[-1] * direction
    return x, parts


@builtin
def mgorth(x: Value, v: Value) -> Result:
    """[y, h] = mgorth(x, V): the unit vector y orthogonal to the orthonormal columns of V, with x = [V y] * h'.

    >> disp(mat2str(mgorth([3; 4], [1; 0])', 4))
    [0 1]
    """
    x, v = alike(matrix(x), matrix(v, "V"))
    if x.shape != (len(v), 1):
        raise WrongArgument("V should be a matrix, and X a column vector with the same number of rows as V.")
    rest, parts = _orthogonalised(x[:, 0], v)
    return column(rest / (norm(rest) or 1)), np.array([*parts, norm(rest)])


@builtin
def krylov(a: Value, v: Value, k: int, tol: float | None = None, pivoting: Value = None) -> Result:
    """[U, H, n] = krylov(A, V, k, tol): n orthonormal columns U that span V, A * V, ..., A^(k-1) * V; H is U' * A * U.

    Vectors shorter than tol are dropped. A fifth argument, which asks for pivoting, has no effect.

    >> disp(mat2str(abs(krylov([0 1; 1 0], [1; 0], 2)), 4))
    [1 0;0 1]
    """
    a, block = alike(square(a), matrix(v, "V"))
    if len(block) != len(a):
        raise WrongArgument("A and V must have the same number of rows")
    basis = block[:, :0]
    for _ in range(min(k, len(a))):
        known = basis.shape[1]
        for x in block.T:
            rest = _orthogonalised(_orthogonalised(x, basis)[0], basis)[0]
            if norm(rest) > (1e-12 if tol is None else tol) and basis.shape[1] < len(a):
                basis = np.column_stack([basis, rest / norm(rest)])
        block = a @ basis[:, known:]
    return basis, adjoint(basis) @ a @ basis, basis.shape[1]
