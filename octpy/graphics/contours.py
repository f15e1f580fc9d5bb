"""Lines of equal height, traced by the library that Matplotlib uses."""

from __future__ import annotations

from typing import Any

import numpy as np

from octpy.values import Array, OctaveError

MOST_LEVELS = 10_000


def levels_by_step(z: Array, step: float) -> Array:
    """The multiples of a step that lie among the heights."""
    finite = z[np.isfinite(z)]
    if not finite.size:
        return np.empty((1, 0))
    if np.ptp(finite) > step * MOST_LEVELS:
        raise OctaveError(f"set: a level step of {step:g} gives too many contour lines")
    return step * np.arange(np.ceil(finite.min() / step), np.floor(finite.max() / step) + 1)[None]


def traceable(levels: Array, z: Array) -> Array:
    """The tracer looks for heights above a level, so the greatest height needs one just below it."""
    finite = z[np.isfinite(z)]
    if not finite.size:
        return levels
    return np.where(levels == finite.max(), levels - 1e-12 * np.ptp(finite), levels)


def contour_matrix(x: Array, y: Array, z: Array, levels: Array) -> Array:
    """Two rows: for each line a column with its level and number of points, and then the points."""
    from contourpy import contour_generator

    tracer: Any = contour_generator(x, y, np.ma.masked_invalid(z), line_type="Separate")
    parts = [np.empty((0, 2))]
    for level, traced in zip(levels.ravel(), traceable(levels.ravel(), z)):
        for line in tracer.lines(traced):
            parts += [np.array([[level, len(line)]]), line]
    return np.vstack(parts).T
