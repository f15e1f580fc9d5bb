"""Bar charts and histograms."""

from __future__ import annotations

import numpy as np

from octpy.graphics.figures import figures
from octpy.graphics.shapes import bar_corners
from octpy.library.arguments import InvalidCall, WrongArgument, option_pairs, to_float
from octpy.library.plots.calls import (
    FLAT,
    Call,
    Style,
    add,
    as_columns,
    as_row,
    counting,
    flattened,
    handles,
    numbers_in,
    read_call,
    split_axes,
)
from octpy.library.registry import builtin
from octpy.values import Array, Value, dtype_of, is_char, round_half_away

LAYOUTS = ("grouped", "stacked", "hist", "histc")
MOST_TICKS = 20


def _table(call: Call) -> tuple[Array, Array, float | None]:
    """The places of the bars, their heights with a row for each place, and their width if it is given."""
    data = list(call.data)
    has_width = len(data) == 3 or (len(data) == 2 and data[1].size == 1 and data[0].size != 1)
    width = to_float(data.pop()) if has_width else None
    y = as_columns(data[-1])
    x = (as_row(data[0]) if len(data) == 2 else counting(len(y)))[0]
    y = y if len(y) == len(x) else y.T
    if len(x) != len(y):
        raise WrongArgument("length of X and Y must be equal")
    return x, y, width


def _stack_bases(y: Array) -> Array:
    """Where each bar of a stack starts: positive ones pile upwards from 0, and negative ones downwards."""
    up, down = np.fmax(y, 0), np.fmin(y, 0)
    return np.where(y < 0, down.cumsum(axis=1) - down, up.cumsum(axis=1) - up)


def _bars(call: Call, nargout: int, horizontal: bool = False) -> Value:
    x, y, width = _table(call)
    is_stacked, is_histogram = "stacked" in call.flags, bool(call.flags & {"hist", "histc"})
    if width is None:
        width = 1.0 if is_histogram else 0.8
    gaps = np.diff(np.unique(x))
    spacing, count = gaps.min() if gaps.size else 1.0, y.shape[1]
    room, shifts = spacing, np.zeros(count)
    if count > 1 and not is_stacked:
        room = 0.8 * spacing / count
        shifts = (np.arange(count) - (count - 1) / 2) * room
    if "histc" in call.flags:  # x has the left edges
        shifts += spacing / 2
    below = _stack_bases(y) if is_stacked else np.zeros_like(y)
    if nargout > 1:
        return bar_corners(x[:, None] + shifts, below, below + y, room * width)
    axes = figures().prepare(call.axes, **FLAT)
    if not (axes.children or is_histogram) and len(x) <= MOST_TICKS and (x % 1 == 0).all():
        axes.values["ytick" if horizontal else "xtick"] = np.sort(x).reshape(1, -1)
    shared: Style = {"xdata": as_row(x), "barwidth": width, "room": room, "horizontal": "on" if horizontal else "off"}
    drawn = []
    for k in range(count):
        values = shared | {"ydata": as_row(y[:, k]), "shift": shifts[k]}
        if is_stacked:
            values |= {"below": below[:, k], "barlayout": "stacked"}
        if is_histogram:
            values |= {"cdata": np.array([[k + 1.0]]), "facecolor": call.style.get("color", "flat")}
        else:
            values["facecolor"] = call.style.get("color") or axes.next_color()
        drawn.append(add("bar", axes, call.properties, **values))
    return handles(nargout, *drawn)


@builtin
def bar(*arguments: Value, nargout: int) -> Value:
    """h = bar(x, y, width): draw a bar for each value, or a group of bars for each row of a matrix.

    x and width are optional. 'stacked', 'hist' (touching bars), a colour and properties may follow.
    [xb, yb] = bar(...) gives the corners instead of drawing.

    >> bar([1 2; 3 4], 'stacked'); disp(ylim)
       0   7
    """
    return _bars(read_call(arguments, (1, 2, 3), *LAYOUTS), nargout)


@builtin
def barh(*arguments: Value, nargout: int) -> Value:
    """h = barh(x, y, width): like `bar`, with horizontal bars.

    >> barh([4 5 2]); disp(xlim)
       0   5
    """
    return _bars(read_call(arguments, (1, 2, 3), *LAYOUTS), nargout, horizontal=True)


def _centres(y: Array, bins: Array) -> Array:
    if bins.size != 1:
        if min(bins.shape) != 1:
            raise WrongArgument("bin specification must be a numeric scalar or vector")
        return np.sort(bins.ravel())
    if not 1 <= bins.item() < np.inf:
        raise WrongArgument("number of bins NBINS must be positive")
    count, finite = int(bins.item()), y[np.isfinite(y)]
    low, high = (finite.min(), finite.max()) if finite.size else (0.0, 0.0)
    if low == high:
        return low + np.arange(count) - (count - 1) // 2
    return (np.arange(count) + 0.5) / count * (high - low) + low


@builtin
def hist(*arguments: Value, nargout: int) -> Value:
    """hist(y, n): draw how many values fall in each of n bins, 10 by default; for a matrix, column by column.

    hist(y, centres)       bins around these centres
    hist(y, n, total)      scale the counts to this sum
    [counts, centres] = hist(...)  count without drawing

    >> [counts, centres] = hist([1 2 2 3 7], 3)
    counts =
       4   0   1
    centres =
       2   4   6
    """
    given = split_axes(arguments)[1]
    if given and ((dtype := dtype_of(given[0])) is None or dtype.kind in "cOS"):
        raise WrongArgument("Y must be real-valued")
    call = read_call(arguments, (1, 2, 3), *LAYOUTS)
    y, bins, *total = call.data if len(call.data) > 1 else (call.data[0], np.array([10.0]))
    y = as_columns(y) if y.size else np.empty((0, 1))
    centres = _centres(y, bins)
    edges = np.append((centres[:-1] + centres[1:]) / 2, np.inf)
    counts = np.array([np.diff(np.sort(column).searchsorted(edges, "right"), prepend=0) for column in y.T], float).T
    if total:
        if total[0].size not in (1, y.shape[1]) or not (total[0] > 0).all():
            raise WrongArgument("NORM must be a numeric constant > 0")
        counts = counts * as_row(total[0]) / counts.sum(axis=0)
    if nargout:
        return (counts.T, centres) if y.shape[1] == 1 else (counts, centres[:, None])
    return _bars(call._replace(data=[as_row(centres), counts], flags=call.flags | {"hist"}), 0)


def _bins(y: Array, options: dict[str, Value]) -> Value:
    """Take the options that choose the bins, and give their edges, their number or NumPy's name for a rule."""
    width, edges, count = (options.pop(name, None) for name in ("binwidth", "binedges", "numbins"))
    if width is not None and y.size:
        if not (width := to_float(width)) > 0:
            raise WrongArgument("BinWidth must be positive")
        return width * np.arange(y.min() // width, y.max() // width + 2)
    if edges is None and count is None:
        return "sturges" if y.size < 200 else min(int(np.sqrt(y.size)), 50)
    given = numbers_in(count if edges is None else edges).real.ravel()
    if given.size > 1 and (np.diff(given) > 0).all():
        return given
    if given.size != 1 or not 1 <= given.item() < np.inf:
        raise WrongArgument("the bins must be a positive number, or increasing edges")
    return int(round_half_away(given).item())


@builtin
def histogram(*arguments: Value, nargout: int) -> Value:
    """h = histogram(y, n): draw a histogram with n bins, or with a vector of edges, as MATLAB does.

    The options are 'NumBins', 'BinEdges', 'BinWidth' and 'Normalization' (count, probability, pdf, cumcount, cdf).

    >> histogram([1 2 2 3], [0 2 4], 'Normalization', 'probability'); disp(ylim)
            0   0.8000
    """
    axes, rest = split_axes(arguments)
    if not rest:
        raise InvalidCall
    y = numbers_in(rest[0]).real.ravel()
    y = y[np.isfinite(y)]
    rest = ("numbins", *rest[1:]) if len(rest) > 1 and not is_char(rest[1]) else rest[1:]
    options = dict(option_pairs(rest))
    counts, edges = np.histogram(y, _bins(y, options))
    share = counts / max(y.size, 1)
    scales = {"count": counts, "probability": share, "pdf": share / np.diff(edges)}
    scales |= {"cumcount": counts.cumsum(), "cdf": share.cumsum()}
    if (scale := str(options.pop("normalization", "count")).lower()) not in scales:
        raise WrongArgument(f"Normalization must be one of: {', '.join(scales)}")
    x, y = bar_corners((edges[:-1] + edges[1:]) / 2, np.zeros(len(counts)), scales[scale], np.diff(edges))
    axes = figures().prepare(axes, **FLAT)
    look = {"facecolor": axes.next_color(), "facealpha": 0.6}
    return handles(nargout, add("patch", axes, flattened(options.items()), xdata=x, ydata=y, **look))
