"""The parts of complex numbers, and their phases."""

from __future__ import annotations

import math

import numpy as np

from octpy.library.arguments import Dim, WrongArgument, default_axis, with_axis
from octpy.library.maths.mapping import as_complex, operand, same_size, single_if_any
from octpy.library.registry import builtin
from octpy.values import BOOL, COMPLEX, DOUBLE, Array, Floats, Numeric, Value, as_floats, cast, round_half_away


def _number(x: Value) -> Numeric:
    array = operand(x)
    return array.astype(DOUBLE) if array.dtype is BOOL else array


@builtin("complex", verbatim=True)
def complex_(re: Value, im: Value = None) -> Value:
    """complex(RE, IM), complex(X): RE + IM * i, kept complex even where every imaginary part is 0.

    >> disp(iscomplex(complex(1, 0)))
    1
    """
    if type(re) is float and type(im) is float:
        return complex(re, im)
    if im is None:
        z = as_complex(as_floats(operand(re)))
    else:
        x, y = same_size("dimension mismatch", as_floats(operand(re)), as_floats(operand(im)))
        z = single_if_any(np.empty(x.shape, complex, order="F"), x, y)
        z.real, z.imag = x.real, y.real
    return z.item() if z.size == 1 and z.dtype == COMPLEX else z


@builtin
def real(x: Value) -> Value:
    """real(Z): the real part.

    >> disp(real(3 + 4i))
    3
    """
    return x.real if type(x) is float or type(x) is complex else _number(x).real


@builtin
def imag(x: Value) -> Value:
    """imag(Z): the imaginary part.

    >> disp(imag(3 + 4i))
    4
    """
    if type(x) is float or type(x) is complex:
        return x.imag
    array = _number(x)
    return array.imag if array.dtype.kind == "c" else np.zeros(array.shape, array.dtype, order="F")


@builtin
def conj(x: Value) -> Value:
    """conj(Z): the complex conjugate.

    >> disp(conj(3 + 4i))
     3 - 4i
    """
    return x.conjugate() if type(x) is float or type(x) is complex else _number(x).conj()


@builtin("arg", "angle")
def arg(x: Value) -> Value:
    """arg(Z), angle(Z): the angle from the positive real axis, in radians from -pi to pi.

    >> disp(arg(1i))
    1.5708
    """
    if type(x) is float or type(x) is complex:
        return math.atan2(x.imag, x.real)
    array = as_floats(operand(x))
    return np.arctan2(array.imag, array.real)


@builtin
def unwrap(x: Numeric, tol: float | None = None, dim: Dim | None = None) -> Array:
    """unwrap(X, TOL, DIM): add multiples of 2*pi to phases, to remove each jump larger than TOL (pi by default).

    >> disp(unwrap([0 3 6 9] - [0 0 2 2] * pi))
       0   3   6   9
    """
    if x.dtype.kind == "c":
        raise WrongArgument("X must be real")
    axis = default_axis(x.shape, dim)
    if axis >= x.ndim or not x.size:
        return x
    phases = np.moveaxis(as_floats(x), axis, -1)
    # Each phase is compared with the last finite one before it.
    last_finite = np.maximum.accumulate(np.where(np.isfinite(phases), np.arange(phases.shape[-1]), 0), -1)
    jumps = phases[..., 1:] - np.take_along_axis(phases, last_finite[..., :-1], -1)
    is_large = np.isfinite(jumps) & (np.abs(jumps) > abs(np.pi if tol is None else tol))
    unwrapped = phases.copy()
    unwrapped[..., 1:] -= np.where(is_large, round_half_away(jumps / (2 * np.pi)) * 2 * np.pi, 0).cumsum(-1)
    return cast(np.moveaxis(unwrapped, -1, axis), x.dtype if x.dtype is not BOOL else DOUBLE)


def _paired(z: Floats, tolerance: float) -> Floats:
    is_real = np.abs(z.imag) <= tolerance * np.abs(z)
    unpaired = sorted(z[~is_real].tolist(), key=lambda number: number.real)
    pairs = []
    while unpaired:
        first = unpaired.pop(0)
        distances = [abs(other - first.conjugate()) for other in unpaired]
        if not distances or not min(distances) <= tolerance * abs(first):
            raise WrongArgument("could not pair all complex numbers")
        pairs += sorted((first, unpaired.pop(distances.index(min(distances)))), key=lambda number: number.imag)
    return np.array([*pairs, *np.sort(z[is_real].real)], z.dtype)


@builtin
def cplxpair(z: Floats, tol: float | None = None, dim: Dim | None = None) -> Array:
    """cplxpair(Z, TOL, DIM): conjugate pairs in order of real part, then the real numbers. TOL is relative.

    >> disp(cplxpair([3, 1+2i, 1-2i]))
       1 - 2i   1 + 2i   3 + 0i
    """
    if tol is not None and not 0 <= tol < 1:
        raise WrongArgument("TOL must be a scalar number in the range 0 <= TOL < 1")
    if not z.size:
        return z
    axis = default_axis(z.shape, dim)
    return np.apply_along_axis(_paired, axis, with_axis(z, axis), 100 * np.finfo(z.dtype).eps if tol is None else tol)
