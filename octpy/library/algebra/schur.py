"""Unitary transformations to a simpler form: Hessenberg, Schur and QZ."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.eigen import eigensystem, pencil_eigensystem, schur_form
from octpy.library.algebra.elimination import givens_rotation
from octpy.library.algebra.factors import qr_factors
from octpy.library.algebra.operands import alike, column, flat, identity, matrix, square
from octpy.library.arguments import WrongArgument
from octpy.library.maths.mapping import as_complex
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint, lapack, routine, workspace
from octpy.runtime.warnings import warn
from octpy.values import Array, Floats, OctaveError, Result, Value


@builtin
def hess(a: Value, *, nargout: int) -> Result:
    """H = hess(A), [P, H] = hess(A): A = P * H * P', where P is orthogonal and H is zero below its subdiagonal.

    >> disp(mat2str(hess([1 2 3; 0 5 6; 2 8 9]), 4))
    [1 -3 -2;-2 9 8;0 6 5]
    """
    a = square(a)
    p, h = identity(a), a
    if len(a) > 1:
        packed, scales, _ = lapack("gehrd", a, lwork=workspace(a))
        p, h = lapack("orghr", packed, scales, lwork=workspace(a))[0], np.triu(packed, -1)
    return (p, h) if nargout > 1 else h


def triangular_form(a: Floats) -> tuple[Floats, Floats]:
    """U and T, where T is complex if it cannot otherwise be triangular."""
    u, t = schur_form(a)
    return _split_blocks(u, t) if t.diagonal(-1).any() else (u, t)


def _split_blocks(u: Floats, t: Floats) -> tuple[Floats, Floats]:
    """Make each 2x2 block triangular by a rotation that puts the eigenvalue with positive imaginary part first."""
    u, t = as_complex(u).copy(), as_complex(t).copy()
    for k in np.flatnonzero(t.diagonal(-1)):
        pair = slice(k, k + 2)
        (a, b), (c, d) = t[pair, pair]
        offset = (d - a) / 2 + np.sqrt(((d - a) / 2) ** 2 + b * c + 0j)
        rotation = givens_rotation(np.array([offset + a - d, c], t.dtype))
        t[pair] = rotation @ t[pair]
        t[:, pair], u[:, pair] = t[:, pair] @ adjoint(rotation), u[:, pair] @ adjoint(rotation)
    return u, np.triu(t)


def _reordered(u: Floats, t: Floats, first: Array) -> tuple[Floats, Floats]:
    t, u, *_, failed = routine("trsen", t.dtype)(first.astype(np.int32), t, u, job="N")
    if failed:
        raise WrongArgument("the eigenvalues are too close to be reordered")
    return u, t


@builtin
def schur(a: Value, option: str = "real", *, nargout: int) -> Result:
    """T = schur(A), [U, T] = schur(A, option): A = U * T * U', where U is orthogonal and T nearly upper triangular.

    'complex' makes T triangular. 'a' puts eigenvalues with negative real part first, and 'd' those inside the unit
    circle.

    >> disp(schur([1 2; 0 3]))
       1   2
       0   3
    """
    a, option = square(a), option.lower()
    u, t = schur_form(as_complex(a) if option in ("complex", "cplx") else a)
    if option in ("a", "d") and a.size:
        values = _block_eigenvalues(t)
        u, t = _reordered(u, t, values.real < 0 if option == "a" else abs(values) < 1)
    elif option not in ("real", "complex", "cplx", "u", "a", "d"):
        warn(f'schur: incorrect ordered schur argument "{option}"')
    return (u, t) if nargout > 1 else t


@builtin
def rsf2csf(u: Value, t: Value) -> Result:
    """[U, T] = rsf2csf(U, T): a real Schur form turned into the complex, triangular one.

    >> [U, T] = rsf2csf(eye(2), [0 1; -1 0]); disp(mat2str(imag(diag(T))', 4))
    [1 -1]
    """
    u, t = alike(square(u, "UR"), square(t, "TR"))
    if u.dtype.kind == "c" or u.shape != t.shape:
        raise WrongArgument("UR and TR must be real matrices of one size")
    return _split_blocks(u, t)


@builtin
def ordschur(u: Value, t: Value, select: Value) -> Result:
    """[U, T] = ordschur(U, T, select): a Schur form reordered so that the selected eigenvalues come first.

    >> [U, T] = ordschur(eye(2), [1 2; 0 3], [0 1]); disp(mat2str(diag(T)', 4))
    [3 1]
    """
    u, t = alike(square(u, "U"), square(t, "S"))
    if u.shape != t.shape or flat(select).size != len(t):
        raise WrongArgument("SELECT must have same length as the sides of U and S")
    return _reordered(u, t, flat(select) != 0)


def _block_eigenvalues(a: Floats, b: Floats | None = None) -> Floats:
    values = as_complex(a.diagonal() if b is None else a.diagonal() / b.diagonal()).copy()
    for k in np.flatnonzero(a.diagonal(-1)):
        block = np.s_[k : k + 2, k : k + 2]
        values[k : k + 2] = (eigensystem(a[block]) if b is None else pencil_eigensystem(a[block], b[block], False))[0]
    return values


@builtin
def ordeig(a: Value, b: Value = None) -> Value:
    """ordeig(T), ordeig(AA, BB): the eigenvalues of a Schur or QZ form, in the order of its diagonal.

    >> disp(mat2str(ordeig([3 1; 0 2])', 4))
    [3 2]
    """
    a, b = square(a), None if b is None else square(b, "B")
    if b is not None and b.shape != a.shape:
        raise WrongArgument("A and B must be the same size")
    blocks = a.diagonal(-1) != 0
    if np.tril(a, -2).any() or (blocks[1:] & blocks[:-1]).any():
        raise WrongArgument("A must be quasi upper-triangular")
    return column(_block_eigenvalues(a, b))


def _pencil(a: Value, b: Value) -> list[Floats]:
    pair = alike(square(a), square(b, "B"))
    if pair[0].shape != pair[1].shape:
        raise WrongArgument("A and B must be the same size")
    return pair


@builtin
def qz(a: Value, b: Value, option: str = "complex", *, nargout: int) -> Result:
    """[AA, BB, Q, Z, V, W] = qz(A, B, option): triangular AA = Q * A * Z and BB = Q * B * Z, with unitary Q and Z.

    V and W hold the right and left eigenvectors. With 'real', real matrices stay real, and AA may have 2x2 blocks.

    >> [AA, BB] = qz([1 2; 0 3], eye(2)); disp(AA)
       1   2
       0   3
    """
    from scipy import linalg

    if option not in ("real", "complex"):
        raise WrongArgument('OPT must be "real" or "complex"')
    a, b = _pencil(a, b)
    if not a.size:
        return (a,) * 6
    aa, bb, q, z = linalg.qz(a, b, option)
    if nargout < 5:
        return aa, bb, adjoint(q), z
    _, v, w = pencil_eigensystem(aa, bb, right=True, left=True, cholesky=False)
    v, w = (x / (abs(x.real) + abs(x.imag)).max(0) for x in (z @ v, q @ w))
    return aa, bb, adjoint(q), z, v, w


REGIONS = {
    "lhp": lambda values: values.real < 0,
    "rhp": lambda values: values.real > 0,
    "udi": lambda values: abs(values) < 1,
    "udo": lambda values: abs(values) > 1,
}
REGIONS |= {"-": REGIONS["lhp"], "+": REGIONS["rhp"], "S": REGIONS["udi"], "B": REGIONS["udo"]}


@builtin
def ordqz(aa: Value, bb: Value, q: Value, z: Value, select: Value) -> Result:
    """[AA, BB, Q, Z] = ordqz(AA, BB, Q, Z, select): a QZ form with the selected eigenvalues first.

    select is 'lhp', 'rhp', 'udi' or 'udo' for a half plane or the inside or outside of the unit circle, or a
    number for each eigenvalue, where larger numbers come first.

    >> AA = ordqz([1 2; 0 -3], eye(2), eye(2), eye(2), 'lhp'); disp(mat2str(abs(AA(1)), 4))
    3
    """
    aa, bb, q, z = alike(*_pencil(aa, bb), *_pencil(q, z))
    if isinstance(select, str) and select not in REGIONS:
        raise WrongArgument(f"unknown KEYWORD '{select}'")
    ranks = REGIONS[select](_block_eigenvalues(aa, bb)) if isinstance(select, str) else flat(select)
    if ranks.size != len(aa) or q.shape != aa.shape:
        raise WrongArgument("SELECT and the matrices must have the same length")
    q = adjoint(q)
    for level in np.unique(ranks)[1:]:
        first = ranks >= level
        aa, bb, *_, q, z, _, _, _, _, failed = routine("tgsen", aa.dtype)(first.astype(np.int32), aa, bb, q, z, ijob=0)
        if failed:
            raise WrongArgument("the eigenvalues are too close to be reordered")
        ranks = np.concatenate([ranks[first], ranks[~first]])
    return aa, bb, adjoint(q), z


@builtin
def qzhess(a: Value, b: Value) -> Result:
    """[AA, BB, Q, Z] = qzhess(A, B): Hessenberg AA = Q * A * Z and triangular BB = Q * B * Z.

    >> [AA, BB] = qzhess([1 2; 3 4], [3 0; 4 5]); disp(mat2str(BB, 4))
    [-5 -4;0 3]
    """
    a, b = _pencil(a, b)
    q, b, _ = qr_factors(b)
    q, z = adjoint(q).copy(), identity(a)
    a = q @ a
    for j in range(len(a) - 2):
        for i in range(len(a) - 1, j + 1, -1):
            pair = slice(i - 1, i + 1)
            rotation = givens_rotation(a[pair, j])
            a[pair], b[pair], q[pair] = rotation @ a[pair], rotation @ b[pair], rotation @ q[pair]
            rotation = givens_rotation(b[i, [i, i - 1]])
            a[:, pair], b[:, pair], z[:, pair] = (x[:, pair] @ rotation.conj() for x in (a, b, z))
    return np.triu(a, -1), np.triu(b), q, z


@builtin
def sylvester(a: Value, b: Value, c: Value) -> Value:
    """sylvester(A, B, C): the solution X of A * X + X * B = C.

    >> disp(mat2str(sylvester([1 2; 3 4], [5 6; 7 8], [9 10; 11 12]), 4))
    [0.5 0.6667;0.6667 0.5]
    """
    a, b, c = alike(square(a), square(b, "B"), matrix(c, "C"))
    if c.shape != (len(a), len(b)):
        raise OctaveError("nonconformant matrices")
    if not c.size:
        return c
    (u, s), (v, t) = schur_form(a), schur_form(b)
    solution, scale, _ = lapack("trsyl", s, t, adjoint(u) @ c @ v)
    return u @ (solution / scale) @ adjoint(v)
