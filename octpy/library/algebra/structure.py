"""Questions about the pattern of a matrix: its diagonal, bands, symmetry and definiteness."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.operands import identity, matrix
from octpy.library.arguments import InvalidCall, WrongArgument, to_float
from octpy.library.maths.slices import total
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint, epsilon, is_hermitian, lapack
from octpy.runtime.solving import structure_of
from octpy.values import Diagonal, Floats, Result, Value, as_floats, dtype_of, empty, numel, shape_of


@builtin
def trace(a: Floats) -> Value:
    """trace(A): the sum of the elements on the diagonal.

    >> disp(trace([1 2; 3 4]))
    5
    """
    if a.ndim != 2:
        raise WrongArgument("only valid on 2-D objects")
    return total(a.diagonal(), 0) if a.size else 0.0


def _is_matrix(a: Value, kinds: str = "fciub") -> bool:
    return (dtype := dtype_of(a)) is not None and dtype.kind in kinds and len(shape_of(a)) == 2


def _bands(a: Value) -> tuple[int, int]:
    """How far below and above the diagonal the non-zero elements reach."""
    if type(a) is Diagonal:
        return 0, 0
    offsets = np.subtract(*np.nonzero(as_floats(a)))
    return int(offsets.max(initial=0)), -int(offsets.min(initial=0))


@builtin
def bandwidth(a: Value, side: str | None = None) -> Result:
    """[lower, upper] = bandwidth(A), bandwidth(A, 'lower' or 'upper'): how many diagonals beside the main are in use.

    >> disp(bandwidth([1 2 0; 0 1 1; 0 0 1], 'upper'))
    1
    """
    if not _is_matrix(a):
        raise WrongArgument("A must be a 2-D numeric matrix")
    if side not in (None, "lower", "upper"):
        raise WrongArgument('TYPE must be "lower" or "upper"')
    lower, upper = _bands(a)
    if side is None:
        return lower, upper
    return lower if side == "lower" else upper


@builtin
def isbanded(a: Value, lower: int, upper: int) -> Value:
    """isbanded(A, lower, upper): whether A is zero beyond that many diagonals below and above the main one.

    >> disp(isbanded([1 2; 0 1], 0, 1))
    1
    """
    if lower < 0 or upper < 0:
        raise WrongArgument("LOWER and UPPER must be non-negative integers")
    if not numel(a):
        return empty()
    return _is_matrix(a) and all(width <= limit for width, limit in zip(_bands(a), (lower, upper)))


@builtin
def isdiag(a: Value) -> bool:
    """isdiag(A): whether A is zero off its diagonal.

    >> disp(isdiag([1 0; 0 2]))
    1
    """
    return _is_matrix(a) and not any(_bands(a))


@builtin
def istril(a: Value) -> bool:
    """istril(A): whether A is zero above its diagonal.

    >> disp(istril([1 0; 3 2]))
    1
    """
    return _is_matrix(a) and not _bands(a)[1]


@builtin
def istriu(a: Value) -> bool:
    """istriu(A): whether A is zero below its diagonal.

    >> disp(istriu([1 0; 3 2]))
    0
    """
    return _is_matrix(a) and not _bands(a)[0]


def _equals_mirror_image(value: Value, options: tuple[Value, ...], conjugate: bool) -> bool:
    if len(options) > 2:
        raise InvalidCall
    kind = next((option for option in options if isinstance(option, str)), "nonskew")
    tol = next((to_float(option) for option in options if not isinstance(option, str)), 0.0)
    if kind not in ("skew", "nonskew"):
        raise WrongArgument('SKEWOPT must be "skew" or "nonskew"')
    if not tol >= 0:
        raise WrongArgument("TOL must be a scalar >= 0")
    if not _is_matrix(value, "fciub" if conjugate else "fciubS") or len(set(shape_of(value))) != 1:
        return False
    a = as_floats(value)
    mirrored = adjoint(a) if conjugate else a.T
    if kind == "skew":
        mirrored = -mirrored
    if not tol or not a.size:
        return bool((a == mirrored).all())
    return bool(np.linalg.norm(a - mirrored, np.inf) <= tol * np.linalg.norm(a, np.inf))


@builtin
def issymmetric(a: Value, *options: Value) -> bool:
    """issymmetric(A, tol), issymmetric(A, 'skew', tol): whether A equals A.', or -A.', within a relative tolerance.

    >> disp(issymmetric([1 2; 2 1]))
    1
    """
    return _equals_mirror_image(a, options, conjugate=False)


@builtin
def ishermitian(a: Value, *options: Value) -> bool:
    """ishermitian(A, tol), ishermitian(A, 'skew', tol): whether A equals A', or -A', within a relative tolerance.

    >> disp(ishermitian([1 2i; -2i 1]))
    1
    """
    return _equals_mirror_image(a, options, conjugate=True)


@builtin
def isdefinite(a: Value, tol: float | None = None) -> bool:
    """isdefinite(A, tol): whether A is symmetric and all its eigenvalues exceed tol, or rounding error.

    >> disp(isdefinite([2 1; 1 2]))
    1
    """
    if not _is_matrix(a):
        return False
    a = matrix(a)
    tol = 100 * epsilon(a) * float(np.linalg.norm(a)) if tol is None else tol
    if not a.size or not (is_hermitian(a) or ishermitian(a, tol)):
        return False
    return not lapack("potrf", a - tol * identity(a))[1]


@builtin
def matrix_type(a: Value, kind: Value = None, *details: Value) -> Value:
    """matrix_type(A): the structure that A \\ b would use, such as 'Upper', 'Positive Definite' or 'Full'.

    matrix_type(A, kind) gives A back unmarked: the structure is always found from the elements.

    >> disp(matrix_type([1 2; 0 4]))
    Upper
    """
    if kind is not None and not (isinstance(kind, str) and kind == "nodetect"):
        return a
    if type(a) is Diagonal or shape_of(a) == (1, 1):
        return "Diagonal"
    a = matrix(a)
    return structure_of(a).title() if a.shape[0] == a.shape[1] else "Rectangular"
