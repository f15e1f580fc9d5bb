"""Partial fractions."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.operands import column, flat
from octpy.library.arguments import WrongArgument
from octpy.library.numerics.polynomials import coefficients, deconv, roots_of, trimmed
from octpy.library.registry import builtin
from octpy.runtime.solving import left_divide
from octpy.values import Array, Floats, Result, Value, empty, numel

SAME_POLE = 1e-3
NOISE = 1e-12


def _grouped(poles: Floats, tol: float, reorder: bool) -> tuple[Array, Array]:
    """The order that brings equal poles together, and the count of each within its group."""
    waiting = np.arange(poles.size)
    if reorder:
        waiting = np.lexsort((-np.angle(poles), -abs(poles)) if poles.imag.any() else (-abs(poles),))
    order: list[int] = []
    counts: list[int] = []
    while waiting.size:
        pole = poles[waiting[0]]
        near = abs(poles[waiting] - pole) < tol * (abs(pole) or 1)
        near[0] = True
        order += waiting[near].tolist()
        counts += range(1, near.sum() + 1)
        waiting = waiting[~near]
    return np.array(counts, int), np.array(order, int)


@builtin
def mpoles(poles: Value, tol: float | None = None, reorder: bool | None = None) -> Result:
    """[m, k] = mpoles(p, tol, reorder): the multiplicity m of each of the poles p(k), largest first unless not reorder.

    Poles are the same if they differ by less than tol, 0.001 by default, relative to their size.

    >> disp(mpoles([2 3 2])')
       1   1   2
    """
    if tol is not None and not tol > 0:
        raise WrongArgument("TOL must be a real scalar greater than 0")
    counts, order = _grouped(flat(poles), tol or SAME_POLE, reorder is not False)
    return column(counts + 0.0), column(order + 1.0)


def _numerators(poles: Floats, powers: Array) -> Floats:
    """Each column is what 1 / (s - pole)^power becomes over the common denominator."""
    table = np.zeros((poles.size, poles.size), poles.dtype)
    for k, power in enumerate(powers):
        table[power - 1 :, k] = np.poly(np.delete(poles, range(k - power + 1, k + 1)))
    return table


def _onto_axes(poles: Floats) -> Floats:
    """Without the real or imaginary parts that are only rounding error."""
    noise = NOISE * abs(poles).max()
    return np.select([abs(poles.imag) < noise, abs(poles.real) < noise], [poles.real, poles - poles.real], poles)


def _expanded(b: Floats, a: Floats) -> Result:
    if not a.any():
        raise WrongArgument("A must not be zero")
    b, a = trimmed(b) / trimmed(a)[0], trimmed(a) / trimmed(a)[0]
    direct = empty()
    if b.size >= a.size:
        direct, b = deconv(b[None], a[None])
        b = b[0, b.size - a.size + 1 :]
    if a.size == 1:
        return empty(), empty(), direct, empty()
    poles = roots_of(a)
    powers, order = _grouped(poles, SAME_POLE, reorder=True)
    groups = np.split(poles[order], np.flatnonzero(powers == 1)[1:])
    poles = _onto_axes(np.concatenate([np.full(len(group), group.mean()) for group in groups]))
    table, target = _numerators(poles, powers), column(np.pad(b, (poles.size - b.size, 0)))
    scales = abs(table).max(1, keepdims=True)
    residues = left_divide((table / scales).astype(np.result_type(table, target)), target / scales)
    return residues, column(poles), direct, column(powers + 0.0)


def _combined(residues: Floats, poles: Floats, direct: Floats, given_powers: Value) -> Result:
    if residues.size != poles.size:
        raise WrongArgument("R and P must have the same length")
    if given_powers is None or not numel(given_powers):
        powers, order = _grouped(poles, SAME_POLE, reorder=False)
        residues, poles = residues[order], poles[order]
    else:
        powers = flat(given_powers).astype(int)
    a = np.atleast_1d(np.poly(poles))
    b = np.polyadd(_numerators(poles, powers) @ residues, np.convolve(direct, a) if direct.size else [0.0])
    b, a = (x.real if abs(x.imag).max() <= NOISE * abs(x).max() else x for x in (b, a))
    return trimmed(b), a


@builtin
def residue(first: Value, second: Value, direct: Value = None, powers: Value = None) -> Result:
    """[r, p, k, e] = residue(b, a), [b, a] = residue(r, p, k, e): b(s) / a(s) = sum(r ./ (s - p) .^ e) + k(s).

    >> [r, p] = residue(1, [1 3 2]); disp(mat2str([r p], 4))
    [-1 -2;1 -1]
    """
    if direct is None:
        return _expanded(coefficients(first, "B"), coefficients(second, "A"))
    return _combined(flat(first), flat(second), flat(direct), powers)
