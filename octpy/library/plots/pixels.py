"""Images from one form to another: grey, indexed, RGB and HSV."""

from __future__ import annotations

import numpy as np

from octpy.graphics.colors import colormap_rows, intensities
from octpy.library.arguments import WrongArgument, require_real
from octpy.library.registry import builtin
from octpy.runtime.warnings import warn
from octpy.values import SINGLE, Array, Floats, Numeric, Value, as_array, cast, class_name, dtype_of

IMAGE_CLASSES = ("double", "single", "logical", "uint8", "uint16", "int16")
LUMINANCE = np.array([0.298936, 0.587043, 0.114021])


def _channels_last(value: Value, name: str) -> Array:
    """A colormap or a stack of colour images, with the three channels along the last axis."""
    if (dtype := dtype_of(value)) is None or dtype.kind not in "fiu":
        raise WrongArgument(f"{name} of invalid data type '{class_name(value)}'")
    array = as_array(value)
    is_map = array.ndim == 2 and array.shape[1] == 3 and dtype.kind == "f"
    if not is_map and (array.ndim < 3 or array.shape[2] != 3):
        raise WrongArgument(f"{name} must be a colormap or {name} image")
    return array if is_map else np.moveaxis(array, 2, -1)


def _like(colors: Array, source: Array) -> Array:
    colors = colors if colors.ndim == 2 else np.moveaxis(colors, -1, 2)
    return np.asfortranarray(colors, SINGLE if source.dtype == SINGLE else float)


def hsv_to_rgb(hsv: Array) -> Array:
    hue, saturation, value = (hsv[..., k : k + 1] for k in range(3))
    sector = (hue * 6 + (5, 3, 1)) % 6
    return value - value * saturation * np.minimum(sector, 4 - sector).clip(0, 1)


@builtin
def hsv2rgb(hsv: Value) -> Array:
    """rgb = hsv2rgb(hsv): a colormap or image from hue, saturation and value to red, green and blue.

    >> disp(hsv2rgb([0.5 1 1]))
       0   1   1
    """
    source = _channels_last(hsv, "HSV")
    return _like(hsv_to_rgb(intensities(source)), source)


@builtin
def rgb2hsv(rgb: Value) -> Array:
    """hsv = rgb2hsv(rgb): a colormap or image from red, green and blue to hue, saturation and value.

    >> disp(rgb2hsv([0 1 1]))
       0.5000   1.0000   1.0000
    """
    source = _channels_last(rgb, "RGB")
    colors = intensities(source)
    red, green, blue = np.moveaxis(colors, -1, 0)
    value, spread = colors.max(axis=-1), np.ptp(colors, axis=-1)
    turn = np.choose(colors.argmax(axis=-1), [green - blue, 2 * spread + blue - red, 4 * spread + red - green])
    hue, saturation = (
        np.divide(a, b, out=0 * spread, where=spread != 0) for a, b in ((turn, 6 * spread), (spread, value))
    )
    return _like(np.stack([hue % 1, saturation, value], axis=-1), source)


@builtin
def rgb2gray(rgb: Value) -> Array:
    """gray = rgb2gray(rgb): the brightness of each colour in an image or colormap, in the same class.

    >> disp(rgb2gray(uint8(cat(3, 200, 10, 30))))
    69
    """
    source = _channels_last(rgb, "RGB")
    gray = cast(source @ LUMINANCE, source.dtype)
    return gray[:, None] if source.ndim == 2 else np.expand_dims(gray, 2)


@builtin
def im2double(img: Value, kind: str = "") -> Value:
    """y = im2double(img): an image as doubles from 0 to 1. im2double(img, 'indexed') gives indices from 1.

    >> disp(im2double(uint8([0 51 255])))
            0   0.2000   1.0000
    """
    require_real(img)
    if class_name(img) not in IMAGE_CLASSES:
        raise WrongArgument(f'IMG is of unsupported class "{class_name(img)}"')
    if kind not in ("", "indexed"):
        raise WrongArgument('second input argument must be the string "indexed"')
    array = as_array(img)
    return array + 1.0 if kind and array.dtype.kind == "u" else intensities(array)


def _rows_named(index: Numeric, colormap: Floats, caller: str) -> Array:
    if colormap.ndim != 2 or colormap.shape[1] != 3 or not colormap.size:
        raise WrongArgument("MAP must be a valid colormap")
    if index.dtype.kind in "ic" or (index % 1 != 0).any():
        raise WrongArgument("X must be an indexed image")
    rows = colormap_rows(index).astype(int)
    if ((rows < 0) | (rows >= len(colormap))).any():
        warn(f"{caller}: indexed image contains colors outside of colormap", f"Octave:{caller}:invalid-idx-img")
    return colormap[rows.clip(0, len(colormap) - 1)]


@builtin
def ind2rgb(x: Numeric, map: Floats, *, nargout: int) -> Value:
    """rgb = ind2rgb(x, map): the colour image of an indexed one. [r, g, b] = ind2rgb(...) gives the three planes.

    Doubles count the colormap's rows from 1, and integers from 0.

    >> [r, g, b] = ind2rgb([1 2], [1 0 0; 0 0 1]); disp([r; b])
       1   0
       0   1
    """
    colors = _rows_named(x, map, "ind2rgb")
    return tuple(np.moveaxis(colors, -1, 0)) if nargout > 1 else _like(colors, map)


@builtin
def ind2gray(x: Numeric, map: Floats) -> Array:
    """gray = ind2gray(x, map): the grey image of an indexed one.

    >> disp(ind2gray([1 2], [1 0 0; 0 1 0]))
       0.2989   0.5870
    """
    gray = _rows_named(x, map, "ind2gray") @ LUMINANCE
    return cast(gray * np.iinfo(x.dtype).max, x.dtype) if x.dtype.kind == "u" else gray


def _as_index(rows: Array, count: int) -> Array:
    return cast(rows, np.dtype("uint8" if count <= 256 else "uint16")) if count <= 65536 else rows + 1.0


@builtin
def rgb2ind(rgb: Value) -> tuple[Array, Array]:
    """[x, map] = rgb2ind(rgb): the different colours of an image, and which of them each pixel has, from 0.

    >> [x, map] = rgb2ind(cat(3, [1 0 1], [0 1 0], [0 0 0])); disp(x)
      1  0  1
    """
    colors = intensities(_channels_last(rgb, "RGB"))
    table, rows = np.unique(colors.reshape(-1, 3), axis=0, return_inverse=True)
    return _as_index(rows.reshape(colors.shape[:-1]), len(table)), table


@builtin
def gray2ind(gray: Numeric, n: int | None = None) -> tuple[Array, Array]:
    """[x, map] = gray2ind(gray, n): a grey image as an indexed one with n levels, 64 by default.

    >> disp(gray2ind([0 0.5 1], 4))
      0  2  3
    """
    require_real(gray)
    count = (2 if gray.dtype.kind == "b" else 64) if n is None else n
    if not 1 <= count <= 65536:
        raise WrongArgument("N must be a positive integer in the range [1, 65536]")
    return _as_index(intensities(gray).clip(0, 1) * (count - 1), count), np.linspace([0, 0, 0], 1, count)


@builtin
def iscolormap(map: Value) -> bool:
    """tf = iscolormap(map): whether a value is a real floating-point matrix with three columns.

    >> iscolormap(jet(4))
    ans = 1
    """
    return (dtype := dtype_of(map)) is not None and dtype.kind == "f" and as_array(map).shape[1:] == (3,)
