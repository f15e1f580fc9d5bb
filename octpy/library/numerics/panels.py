"""Adaptive Gauss quadrature over intervals and boxes.

SciPy's integrators call a function with one point at a time. This one passes whole vectors, as Octave's do: the
integrals along the inner variable, one for each point of the outer ones, are all refined together.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.polynomial import legendre

from octpy.values import Array, Floats

COARSE, FINE = 8, 15  # the nodes of the two rules whose difference estimates the error
INSET = 1e-5  # how far inside each edge of a panel the integrand is probed
MARGIN = 50  # next to a singularity, the error is larger than it seems
MOST_HALVINGS = 200
MOST_PANELS, MOST_PANELS_EACH = 2000, 30  # open at once: in all, and more for each integral
INTEGRALS_AT_ONCE = 4000


class Tolerance(NamedTuple):
    absolute: float = 1e-10
    relative: float = 1e-6
    panels: int = 8  # how many to start with


class Estimate(NamedTuple):
    """A row of values for each of several integrals, or points, and how far off each row may be."""

    values: Floats
    errors: Floats
    converged: bool = True


Limit = Callable[..., Floats]  # of the points of the outer variables
# Takes the number of the integral that each panel belongs to, and a row of places in (0, 1) for each panel.
Integrand = Callable[[Array, Floats], Estimate]


class Rule(NamedTuple):
    """Nodes in (0, 1), and the weights that turn the values there into an area and into measures of its error."""

    nodes: Floats
    area: Floats
    difference: Floats
    edges: Floats


def _gauss(order: int) -> tuple[Floats, Floats]:
    """Nodes and weights in extended precision, so that an integral that is a whole number prints as one."""
    x: Floats = legendre.leggauss(order)[0].astype(np.longdouble)
    for _ in range(2):  # Newton's method on Legendre's polynomial
        lower, value = np.ones_like(x), x
        for k in range(1, order):
            lower, value = value, ((2 * k + 1) * x * value - k * lower) / (k + 1)
        slope = order * (lower - x * value) / (1 - x * x)
        x = x - value / slope
    return (x + 1) / 2, 1 / ((1 - x * x) * slope**2)


@cache
def _rule() -> Rule:
    """Neither Gauss rule sees a jump between its last node and the edge of a panel, so a probe is added there.

    What the polynomial through the fine nodes misses at a probe, times the unseen width, counts as error.
    """
    (fine, fine_weights), (coarse, coarse_weights) = _gauss(FINE), _gauss(COARSE)
    probes = np.array([INSET, 1 - INSET])
    at_nodes, at_probes = (legendre.legvander(2 * t.astype(float) - 1, FINE - 1) for t in (fine, probes))
    misses = np.hstack([at_probes @ np.linalg.inv(at_nodes), np.zeros((2, COARSE)), -np.eye(2)])
    difference = np.concatenate([fine_weights, -coarse_weights])
    return Rule(np.concatenate([fine, coarse, probes]), fine_weights, difference, misses * float(fine[0]))


def _on_panels(f: Integrand, owners: Array, starts: Floats, width: float, first: bool) -> tuple[Estimate, Floats]:
    """The integral over each panel, and the noise in it: the integrand's own error, which no halving would lessen."""
    rule = _rule()
    t = starts[:, None] + width * rule.nodes
    # The ends of the whole interval may be singular, so they are not probed.
    at_ends = np.array([starts == 0, starts + width == 1]).T
    t[:, -2:] = np.where(at_ends, t[:, FINE // 2, None], t[:, -2:])
    values, noise, converged = f(owners, t)
    values = values.reshape(*t.shape, -1)
    if not first:  # closing in on a singularity, rounding may put a point right on it
        values = np.where(np.isfinite(values), values, 0)
    misses = abs(rule.edges @ _rounded(values)).max(2, initial=0)
    errors = abs(rule.difference @ values[:, :-2]).max(1, initial=0).astype(float)
    errors += np.where(at_ends | ~np.isfinite(misses), 0, misses).sum(1)
    noise = noise.reshape(t.shape)[:, :-2] @ abs(rule.difference).astype(float)
    areas = Estimate(rule.area @ values[:, :FINE] * width, errors * width, converged)
    return areas, np.where(noise < np.inf, noise * width, 0)


def _totals(parts: Array, owners: Array, count: int) -> Array:
    """For each integral, the sum over its panels."""
    totals = np.zeros((count, *parts.shape[1:]), parts.dtype)
    np.add.at(totals, owners, parts)
    return totals


def _adaptive(f: Integrand, count: int, tolerance: Tolerance) -> Estimate:
    """So many integrals over (0, 1). Each halves those of its panels whose error is more than their share."""
    width = 1 / tolerance.panels
    owners, places = np.divmod(np.arange(count * tolerance.panels), tolerance.panels)
    starts = places * width
    settled, settled_doubts, converged = np.zeros((count, 1)), np.zeros((count, 2)), True
    for halvings in range(MOST_HALVINGS):
        (areas, errors, inner_converged), noises = _on_panels(f, owners, starts, width, first=not halvings)
        converged &= inner_converged
        doubts = np.array([errors, noises]).T
        values = settled + _totals(areas, owners, count)
        error, noise = (settled_doubts + _totals(doubts, owners, count)).T
        sizes = abs(values).max(1, initial=0).astype(float)
        allowed = np.maximum(tolerance.absolute, max(tolerance.relative, 1e-14) * sizes)
        aims = np.maximum(allowed / MARGIN, 1e-15 * sizes)
        split = (error > aims)[owners] & (errors > np.fmax(aims[owners] * width, noises))
        if not split.any() or starts.size > MOST_PANELS + MOST_PANELS_EACH * count:
            break
        settled = settled + _totals(areas[~split], owners[~split], count)
        settled_doubts += _totals(doubts[~split], owners[~split], count)
        width /= 2
        owners, starts = np.repeat(owners[split], 2), (starts[split, None] + [0, width]).ravel()
    return Estimate(values, error, converged and bool((error <= allowed + noise).all()))


def _stretched(t: Floats, a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """A map from (0, 1) to (a, b), and its slope. It is flat at both ends, which weakens singularities there."""
    u, rest, slope = t * t * (3 - 2 * t), (1 - t) * (1 - t) * (1 + 2 * t), 6 * t * (1 - t)
    endless_a, endless_b = np.isinf(a), np.isinf(b)
    if not (endless_a.any() or endless_b.any()):
        return np.where(t < 0.5, a + (b - a) * u, b - (b - a) * rest), slope * (b - a)
    # An endless side starts from the other limit, or from 0 if both are endless.
    start = np.where(endless_a, np.where(endless_b, 0, b), a)
    end = np.where(endless_b, start, b)
    down, up = np.where(endless_a, np.sign(a), 0), np.where(endless_b, np.sign(b), 0)
    x = start + (end - start) * u + down * rest / u + up * u / rest
    return x, slope * (end - start - down / u**2 + up / rest**2)


def _rounded(x: Floats) -> Floats:
    return x.astype(complex if x.dtype.kind == "c" else float)


def _inner_integrals(
    f: Callable[..., Floats], limits: Sequence[Limit], tolerance: Tolerance, *outer: Floats
) -> Estimate:
    """The integral over the remaining variables at each of the points `outer` of the earlier ones."""
    if not limits:
        values = f(*outer).reshape(outer[0].size, -1)
        return Estimate(values, np.finfo(values.dtype).eps * abs(values).max(1, initial=0))
    count = outer[0].size if outer else 1
    if count > INTEGRALS_AT_ONCE:
        halves = zip(*(np.array_split(points, 2) for points in outer))
        all_values, errors, converged = zip(*(_inner_integrals(f, limits, tolerance, *half) for half in halves))
        return Estimate(np.concatenate(all_values), np.concatenate(errors), all(converged))
    a, b = (limit(*outer) + np.zeros(count) for limit in limits[:2])
    endless = np.isinf(a).any() or np.isinf(b).any()

    def integrand(owners: Array, t: Floats) -> Estimate:
        x, slopes = _stretched(t, a[owners, None], b[owners, None])
        earlier = (np.repeat(points[owners], t.shape[1]) for points in outer)
        values, errors, converged = _inner_integrals(f, limits[2:], tolerance, *earlier, _rounded(x).ravel())
        if endless and not (undefined := np.isnan(values)).all():  # far out, a small ratio may overflow to Inf / Inf
            values = np.where(undefined, 0, values)
        return Estimate(values * slopes.reshape(-1, 1), errors * abs(_rounded(slopes)).ravel(), converged)

    return _adaptive(integrand, count, tolerance)


def over_box(f: Callable[..., Floats], limits: Sequence[Limit], tolerance: Tolerance) -> Estimate:
    """One integral. `limits` has two for each variable, outermost first; `f` takes a vector for each in that order."""
    return _inner_integrals(f, limits, tolerance._replace(panels=2) if len(limits) > 2 else tolerance)
