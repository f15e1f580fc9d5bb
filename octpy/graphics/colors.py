"""Colours by name, and from data through a colormap."""

from __future__ import annotations

import re
from typing import TypeAlias

import numpy as np

from octpy.values import Array

Color: TypeAlias = tuple[float, ...]

BLACK: Color = (0.0, 0.0, 0.0)
WHITE: Color = (1.0, 1.0, 1.0)
NAMES: dict[str, Color] = {
    "red": (1.0, 0.0, 0.0),
    "green": (0.0, 1.0, 0.0),
    "blue": (0.0, 0.0, 1.0),
    "cyan": (0.0, 1.0, 1.0),
    "magenta": (1.0, 0.0, 1.0),
    "yellow": (1.0, 1.0, 0.0),
    "black": BLACK,
    "white": WHITE,
}
NAMES |= dict(zip("rgbcmykw", NAMES.values()))
COLOR_ORDER = np.array(
    [
        [0.000, 0.447, 0.741],
        [0.850, 0.325, 0.098],
        [0.929, 0.694, 0.125],
        [0.494, 0.184, 0.556],
        [0.466, 0.674, 0.188],
        [0.301, 0.745, 0.933],
        [0.635, 0.078, 0.184],
    ],
    order="F",
)


def named_color(text: str) -> Color | None:
    """A name, its letter or its beginning, `#rgb` or `#rrggbb`."""
    if re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        width = len(text) // 3
        return tuple(int(text[k : k + width], 16) / (16**width - 1) for k in range(1, len(text), width))
    name = text.lower()
    if not name or name in NAMES:
        return NAMES.get(name)
    return next((color for known, color in NAMES.items() if known.startswith(name)), None)


def resampled(name: str, count: int = 256) -> Array:
    """One of Matplotlib's tabulated colormaps."""
    from matplotlib import colormaps

    table = colormaps[name](np.arange(256))
    places = np.linspace(0, 255, count) if count != 1 else [255]
    return np.array([np.interp(places, np.arange(256), channel) for channel in table.T[:3]]).T


def intensities(image: Array) -> Array:
    """An image on the scale from 0 to 1, where an integer class uses its whole range."""
    if image.dtype.kind not in "iu":
        return image.astype(float)
    limits = np.iinfo(image.dtype)
    return (image.astype(float) - limits.min) / (limits.max - limits.min)


def colormap_rows(index: Array) -> Array:
    """The rows, from 0, that an indexed image names: doubles count from 1, and integers from 0."""
    return index - 1.0 if index.dtype.kind == "f" else index.astype(float)


def looked_up(data: Array, colormap: Array, limits: tuple[float, float] | None) -> Array:
    """Red, green, blue and opacity for each element: scaled between the limits, or else used as an index."""
    if limits:
        places = (data.astype(float) - limits[0]) / (limits[1] - limits[0]) * len(colormap)
    else:
        places = colormap_rows(data)
    rows = np.nan_to_num(places).clip(0, len(colormap) - 1).astype(int)
    return np.concatenate([colormap.clip(0, 1)[rows], ~np.isnan(data)[..., None]], axis=-1)
