"""Matrices shown as pictures."""

from __future__ import annotations

import numpy as np

from octpy.graphics.access import set_property
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.library.arguments import InvalidCall, WrongArgument, option_pairs, to_float
from octpy.library.plots.calls import (
    FLAT,
    ROUND,
    TIGHT,
    Arguments,
    add,
    add_curve,
    as_row,
    flattened,
    handles,
    numbers_in,
    read_call,
    split_axes,
    split_data,
)
from octpy.library.plots.colormaps import gray
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.values import Array, Value, as_numeric, dtype_of, is_char, numel, shape_of

UPSIDE_DOWN = TIGHT | {"ydir": "reverse"}


def _pixels(value: Value) -> Array:
    if (dtype := dtype_of(value)) is None or dtype.kind in "OSc":
        raise WrongArgument("IMG must be a real matrix")
    if (pixels := as_numeric(value)).shape[2:] not in ((), (3,)):
        raise WrongArgument("IMG must be M by N, or M by N by 3 for red, green and blue")
    return pixels


def _image(arguments: Arguments, mapping: str) -> Node:
    axes, rest = split_axes(arguments)
    data, properties = split_data(rest)
    limits = None
    if mapping == "scaled" and len(data) in (2, 4):
        *data, limits = data
    if len(data) not in (0, 1, 3) or not rest:
        raise InvalidCall
    values = {name: as_row(numbers_in(value)) for name, value in zip(("xdata", "ydata"), data[:-1])}
    if data:
        values["cdata"] = _pixels(data[-1])
    axes = figures().prepare(axes, **UPSIDE_DOWN) if data else axes or figures().current_axes()
    if limits is not None and numel(limits):
        set_property(axes, "clim", limits)
    return add("image", axes, properties, cdatamapping=mapping, **values)


@builtin
def imagesc(*arguments: Value, nargout: int) -> Value:
    """h = imagesc(A, [low high]): show a matrix as coloured cells, with the colormap spread from low to high.

    Without limits, the least and greatest elements are used. An M by N by 3 array is red, green and blue.
    imagesc(x, y, A) gives the positions of the first and last column and row.

    >> imagesc(magic(4)); colorbar; colormap gray; disp(caxis)
        1   16
    """
    return handles(nargout, _image(arguments, "scaled"))


@builtin
def image(*arguments: Value, nargout: int) -> Value:
    """h = image(A): show a matrix whose elements are rows of the colormap, or an array of red, green and blue.

    >> image([1 100; 200 256]); disp(axis)
       0.5000   2.5000   0.5000   2.5000
    """
    return handles(nargout, _image(arguments, "direct"))


@builtin
def imshow(*arguments: Value, nargout: int) -> Value:
    """h = imshow(img): show a grey or colour image, or an image file, with square pixels and no axes.

    imshow(img, [low high]) sets the values for black and white, and imshow(img, []) takes them from the image.
    imshow(index, map) shows an indexed image.

    >> imshow(uint8([0 100; 200 250])); disp(caxis)
         0   255
    """
    axes, rest = split_axes(arguments)
    if not rest:
        raise InvalidCall
    source, *rest = rest
    options: dict[str, Value] = {}
    if isinstance(source, str):
        source, colormap = call("imread", source, nargout=2)[:2]
        options = {"colormap": colormap} if numel(colormap) else {}
    if rest and not is_char(rest[0]):
        options["colormap" if shape_of(rest[0])[1] == 3 else "displayrange"] = rest[0]
        rest = rest[1:]
    options |= dict(option_pairs(rest))
    pixels = _pixels(source)
    axes = figures().prepare(axes, **UPSIDE_DOWN, **ROUND)
    mapping = "direct" if "colormap" in options else "scaled"
    set_property(axes, "colormap", options.pop("colormap", gray(256)))
    whole = np.iinfo(pixels.dtype) if pixels.dtype.kind in "iu" else None
    limits = options.pop("displayrange", np.array([[whole.min, whole.max] if whole else [0, 1]], float))
    if numel(limits):
        set_property(axes, "clim", limits)
    # The size of the window is the user's to choose.
    properties = flattened(pair for pair in options.items() if pair[0] not in ("initialmagnification", "border"))
    return handles(nargout, add("image", axes, properties, cdata=pixels, cdatamapping=mapping))


@builtin
def spy(*arguments: Value) -> None:
    """spy(A, size, format): mark where a matrix is not zero.

    >> spy(eye(3)); disp(get(get(gca, 'xlabel'), 'string'))
    nnz = 3
    """
    given = read_call(arguments, (1, 2))
    matrix = numbers_in(split_axes(arguments)[1][0])  # with its imaginary parts
    if matrix.ndim > 2:
        raise WrongArgument("A must be a matrix")
    rows, columns = np.nonzero(matrix)
    limits = {"xlim": (0.0, matrix.shape[1] + 1.0), "ylim": (0.0, len(matrix) + 1.0)}
    axes = figures().prepare(given.axes, **FLAT, **limits, ydir="reverse")
    style = {"marker": "*", "linestyle": "none", "markersize": to_float(given.data[-1]) if given.data[1:] else 6.0}
    add_curve(
        "line", axes, style | given.style, given.properties, xdata=as_row(columns + 1.0), ydata=as_row(rows + 1.0)
    )
    set_property(axes, "xlabel", f"nnz = {len(rows)}")
