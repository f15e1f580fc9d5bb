"""Statistics of a window that slides along the data."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from octpy.library.arguments import WrongArgument, option_pairs, to_integers, to_numeric
from octpy.library.maths.extremes import extreme
from octpy.library.maths.mapping import manual
from octpy.library.maths.slices import NAN_FLAGS, along, is_vector, reduce, total
from octpy.library.registry import builtin, define
from octpy.library.statistics.moments import average, variance, zero_or_one
from octpy.library.statistics.order import absolute_deviation, middle
from octpy.values import DOUBLE, Array, Floats, FunctionHandle, Numeric, Value, as_floats, cast, numel, simplify

PADDINGS = {"periodic": "wrap", "same": "edge"}
ELEMENTS_AT_ONCE = 2**20
# Takes a matrix with a window in each column, and gives a row of results for each window.
Measure = Callable[[Numeric], Array]


class Options(NamedTuple):
    dim: Value = None
    endpoints: Value = "shrink"
    nancond: Value = "includenan"
    outdim: Value = None


def _options(arguments: Sequence[Value]) -> Options:
    """Name and value pairs, which a dimension and a NaN flag may precede."""
    rest, given = list(arguments), {}
    if rest and not isinstance(rest[0], str):
        given["dim"] = rest.pop(0)
    if rest and isinstance(rest[0], str) and rest[0].lower() in NAN_FLAGS:
        given["nancond"] = rest.pop(0)
    for name, value in option_pairs(rest):
        if name not in Options._fields:
            raise WrongArgument(f"argument '{name}' is not a declared parameter or switch")
        given[name] = value
    options = Options(**{name: value.lower() if isinstance(value, str) else value for name, value in given.items()})
    if not isinstance(options.nancond, str) or options.nancond not in NAN_FLAGS:
        raise WrongArgument('nancond must be "includenan" or "omitnan"')
    return options


def _reach(wlen: Value) -> tuple[int, int]:
    """How many elements a window has before its own, and after it."""
    lengths = to_integers(wlen)
    if len(lengths) == 1 and lengths[0] >= 1:
        return lengths[0] // 2, (lengths[0] - 1) // 2
    if len(lengths) != 2 or min(lengths) < 0:
        raise WrongArgument("WLEN must be a positive integer, or two integers that are not negative")
    return lengths[0], lengths[1]


def _padded(line: Numeric, reach: tuple[int, int], endpoints: Value) -> Numeric:
    if not isinstance(endpoints, str):
        return np.pad(line, reach, constant_values=cast(to_numeric(endpoints), line.dtype).item())
    if endpoints == "fill":
        return np.pad(as_floats(line), reach, constant_values=np.nan)
    if endpoints in PADDINGS:
        return np.pad(line, reach, PADDINGS[endpoints])  # type: ignore[call-overload]
    if endpoints not in ("shrink", "discard"):
        raise WrongArgument(f"unknown Endpoints '{endpoints}'")
    return line


def _slide_along(measure: Measure, line: Numeric, reach: tuple[int, int], endpoints: Value) -> Array:
    (before, after), n, width = reach, line.size, sum(reach) + 1
    line, results = _padded(line, reach, endpoints), []
    if width <= line.size:
        windows, step = sliding_window_view(line, width), max(ELEMENTS_AT_ONCE // width, 1)
        results = [measure(windows[k : k + step].T) for k in range(0, len(windows), step)]
    if isinstance(endpoints, str) and endpoints == "shrink":
        head, tail = range(min(before, n)), range(max(n - after, before), n)
        results[:0] = (measure(line[: k + after + 1, None]) for k in head)
        results += (measure(line[k - before :, None]) for k in tail)
    return np.concatenate(results) if results else np.zeros((0, 1))


def _slide(measure: Measure, x: Numeric, wlen: Value, options: Options) -> Array:
    """Several results for each window add a last dimension."""
    reach, (array, axis) = _reach(wlen), along(x, options.dim)
    if not x.size:
        return x
    result = np.apply_along_axis(lambda line: _slide_along(measure, line, reach, options.endpoints), axis, array)
    result = np.moveaxis(result, axis + 1, -1)
    if options.outdim is not None and numel(options.outdim):
        result = result[..., np.array(to_integers(options.outdim)) - 1]
    return result.squeeze() if result.shape[-1] > 1 else result


@builtin
def movfun(f: FunctionHandle, x: Numeric, wlen: Value, *arguments: Value) -> Array:
    """movfun(F, X, WLEN, NAME, VALUE, ...): F of the window around each element. F must work on each column.

    WLEN is the window's length, or [BEFORE AFTER]. The options are 'dim'; 'nancond', which 'omitnan' sets to skip NaN;
    'outdim', to pick among several results of F; and 'Endpoints', which is 'shrink', 'discard', 'fill' (with NaN),
    'periodic', 'same' or a number to pad with.

    >> disp(movfun(@max, [1 5 2 3 1], 3))
       5   5   5   3   3
    """
    options = _options(arguments)

    def of_one(window: Numeric) -> Array:
        return to_numeric(f.call(1, simplify(window.reshape(-1, 1).copy()))).reshape(1, -1, order="F")

    def measure(windows: Numeric) -> Array:
        if options.nancond == "omitnan" and np.isnan(windows).any():
            return np.concatenate([of_one(window[window == window]) for window in windows.T])
        if is_vector(windows):
            return np.concatenate([of_one(window) for window in windows.T])
        results = to_numeric(f.call(1, windows.copy(order="F")))
        if results.size % (count := windows.shape[1]):
            raise WrongArgument("F must give its results for each column of a matrix")
        return results.T if results.shape[1] == count != len(results) else results.reshape(count, -1, order="F")

    return _slide(measure, x, wlen, options)


@builtin
def movslice(n: int, wlen: Value) -> tuple[Array, ...]:
    """[SLICES, C, PRE, POST, WINDOW] = movslice(N, WLEN): the indices of each full window on N elements, as columns.

    C are the elements that have a full window, PRE and POST those before and after them, and WINDOW the offsets.

    >> disp(movslice(4, 3))
      1  2
      2  3
      3  4
    """
    if n < 1:
        raise WrongArgument("N must be a positive integer")
    before, after = _reach(wlen)
    offsets, centres = np.arange(-before, after + 1.0)[:, None], np.arange(before + 1.0, n - after + 1)
    dtype = np.min_scalar_type(n)
    edges = np.arange(1, min(before, n) + 1, dtype=DOUBLE), np.arange(max(n - after, 0) + 1, n + 1, dtype=DOUBLE)
    return (centres + offsets).astype(dtype), centres.astype(dtype), *edges, offsets


def _moving(statistic: Callable[[Numeric, bool], Array]) -> Callable[..., Array]:
    """`statistic(windows, omit_nan)` works on each column."""

    def function(x: Numeric, wlen: Value, *arguments: Value) -> Array:
        options = _options(arguments)
        return _slide(lambda windows: statistic(windows, options.nancond == "omitnan").T, x, wlen, options)

    return function


def _moving_spread(finish: Callable[[Floats], Floats]) -> Callable[..., Array]:
    def function(x: Floats, wlen: Value, *arguments: Value) -> Array:
        has_opt = bool(arguments) and not isinstance(arguments[0], str)
        biased = has_opt and zero_or_one(arguments[0], "OPT must be 0 or 1")
        return finish(
            _moving(lambda windows, omit: variance(windows, 0, biased, omit)[0])(x, wlen, *arguments[has_opt:])
        )

    return function


def _without_nan(x: Numeric, omit_nan: bool, neutral: int) -> Numeric:
    return np.where(np.isnan(x), neutral, x) if omit_nan else x


def _help(name: str, what: str, output: str, extra: str = "") -> str:
    summary = (
        f"{name}(X, WLEN, {extra}DIM): the {what} of the window around each element. The options are those of movfun."
    )
    return manual(summary, f"{name}([1 3 8 4], [1 0])", output)


define(
    "movmean",
    _moving(lambda x, omit: average(x, 0, omit)),
    _help("movmean", "mean", "   1.0000   2.0000   5.5000   6.0000"),
)
define(
    "movmedian",
    _moving(lambda x, omit: middle(x, 0, omit)),
    _help("movmedian", "median", "   1.0000   2.0000   5.5000   6.0000"),
)
define(
    "movsum",
    _moving(lambda x, omit: total(_without_nan(x, omit, 0), 0)),
    _help("movsum", "sum", "    1    4   11   12"),
)
define(
    "movprod",
    _moving(lambda x, omit: reduce(np.multiply, as_floats(_without_nan(x, omit, 1)), 0)),
    _help("movprod", "product", "    1    3   24   32"),
)
define("movmax", _moving(lambda x, _: extreme(np.fmax, x, 0)), _help("movmax", "maximum", "   1   3   8   8"))
define("movmin", _moving(lambda x, _: extreme(np.fmin, x, 0)), _help("movmin", "minimum", "   1   1   3   4"))
define(
    "movmad",
    _moving(lambda x, omit: absolute_deviation(as_floats(x), 0, True, omit)),
    _help("movmad", "median absolute deviation", "        0   1.0000   2.5000   2.0000"),
)
define(
    "movvar",
    _moving_spread(lambda spread: spread),
    _help("movvar", "variance", "         0    2.0000   12.5000    8.0000", "OPT, "),
)
define(
    "movstd",
    _moving_spread(np.sqrt),
    _help("movstd", "standard deviation", "        0   1.4142   3.5355   2.8284", "OPT, "),
)
