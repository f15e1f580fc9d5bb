"""Lines of equal height, traced by the library that Matplotlib uses."""

from __future__ import annotations

from typing import Any

import numpy as np

from octpy.values import Array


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
