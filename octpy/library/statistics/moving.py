"""Statistics of a window that slides along the data."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil, floor
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from octpy.library.arguments import WrongArgument, is_vector, to_floats, to_integers, to_numeric
from octpy.library.maths.extremes import extreme
from octpy.library.maths.slices import along, reduce, total
from octpy.library.registry import builtin, define
from octpy.library.statistics.moments import average, variance, zero_or_one
from octpy.library.statistics.order import absolute_deviation, middle
from octpy.library.wording import brief
from octpy.values import Array, Floats, FunctionHandle, Numeric, Value, as_floats, cast, numel, simplify

PADDINGS: dict[str, Any] = {"periodic": "wrap", "same": "edge"}
OMITS_NAN = {"omitnan": True, "omitmissing": True, "includenan": False, "includemissing": False}
ELEMENTS_AT_ONCE = 2**20
# Takes a matrix with a window in each column, and gives a row of results for each window.
Measure = Callable[[Numeric], Array]


class Options(NamedTuple):
    dim: Value = None
    endpoints: Value = "shrink"
    nancond: Value = "includenan"
    nanval: Value = np.nan
    outdim: Value = None
    samplepoints: Value = None
    method: Value = "median"

    @property
    def omit_nan(self) -> bool:
        return OMITS_NAN[self.nancond]

    def ends_are(self, word: str) -> bool:
        return isinstance(self.endpoints, str) and self.endpoints == word


def _options(arguments: Sequence[Value], nancond: str = "includenan") -> Options:
    """Name and value pairs, among which a dimension and a NaN flag may stand alone."""
    given: dict[str, Value] = {"nancond": nancond}
    remaining = (value.lower() if isinstance(value, str) else value for value in arguments)
    for name in remaining:
        if not isinstance(name, str):
            given["dim"] = name
        elif name in OMITS_NAN:
            given["nancond"] = name
        elif name not in Options._fields:
            raise WrongArgument(f"unknown PROPERTY '{name}'")
        elif (value := next(remaining, None)) is None:
            raise WrongArgument(f"'{name}' must be followed by its value")
        else:
            given[name] = value
    if not isinstance(given["nancond"], str) or given["nancond"] not in OMITS_NAN:
        raise WrongArgument('nancond must be "includenan" or "omitnan"')
    return Options(**given)


class Window:
    """A length gives a window that is open at its far end, and a pair of distances gives a closed one."""

    def __init__(self, wlen: Value, n: int, points: Value) -> None:
        lengths = to_floats(wlen).ravel().tolist()
        self.is_closed = len(lengths) == 2
        if not (0 < len(lengths) <= 2 and all(0 <= length < np.inf for length in lengths)) or lengths == [0]:
            raise WrongArgument("WLEN must be a positive length, or two distances that are not negative")
        self.back, self.ahead = lengths if self.is_closed else (lengths[0] / 2,) * 2
        self.points, self.spacing = None, 1.0
        if points is not None and numel(points):
            self.points = to_floats(points).ravel()
            if self.points.size != n:
                raise WrongArgument("SamplePoints must be the same size as x in operating dimension")
            if not ((steps := np.diff(self.points)) > 0).all():
                raise WrongArgument("SAMPLEPOINTS must be a sorted, non-repeating, numeric vector")
            self.spacing = steps.max(initial=0) if np.allclose(steps, steps[:1], 1e-12, 0) else 0.0

    def reach(self) -> tuple[int, int]:
        """Among evenly spaced elements, how many a window has before its own, and after it."""
        ahead = self.ahead / self.spacing
        return floor(self.back / self.spacing), floor(ahead) if self.is_closed else ceil(ahead) - 1

    def bounds(self) -> tuple[Array, Array]:
        """Where the window of each sample point starts, and where it stops."""
        assert self.points is not None
        stops = self.points.searchsorted(self.points + self.ahead, "right" if self.is_closed else "left")
        return self.points.searchsorted(self.points - self.back), stops


def _padded(line: Numeric, reach: tuple[int, int], endpoints: Value) -> Numeric:
    if not isinstance(endpoints, str):
        return np.pad(line, reach, constant_values=cast(to_numeric(endpoints), line.dtype).item())
    if endpoints == "fill":
        return np.pad(as_floats(line), reach, constant_values=np.nan)
    if endpoints in PADDINGS:
        return np.pad(line, reach, PADDINGS[endpoints])
    if endpoints not in ("shrink", "discard"):
        raise WrongArgument(f"unknown Endpoints '{endpoints}'")
    return line


def _slide_along(line: Numeric, measure: Measure, window: Window, options: Options) -> Array:
    if not window.spacing:
        if not options.ends_are("shrink"):
            raise WrongArgument(
                "when SamplePoints are not uniformly spaced the only valid EndPoints option is 'shrink'"
            )
        return np.concatenate([measure(line[start:stop, None]) for start, stop in zip(*window.bounds())])
    (before, after), n = window.reach(), line.size
    line, width, results = _padded(line, (before, after), options.endpoints), before + after + 1, []
    if width <= line.size:
        windows, step = sliding_window_view(line, width), max(ELEMENTS_AT_ONCE // width, 1)
        results = [measure(windows[k : k + step].T) for k in range(0, len(windows), step)]
    if options.ends_are("shrink"):
        results[:0] = (measure(line[: k + after + 1, None]) for k in range(min(before, n)))
        results += (measure(line[k - before :, None]) for k in range(max(n - after, before), n))
    result = np.concatenate(results) if results else np.zeros((0, 1))
    if options.omit_nan and options.ends_are("fill"):
        result[:before] = result[max(n - after, 0) :] = np.nan
    return result


def _slide(measure: Measure, x: Numeric, wlen: Value, options: Options) -> Array:
    """Several results for each window add a last dimension."""
    if not x.size:
        return x
    array, axis = along(x, options.dim)
    window = Window(wlen, array.shape[axis], options.samplepoints)
    result = np.moveaxis(np.apply_along_axis(_slide_along, axis, array, measure, window, options), axis + 1, -1)
    if options.outdim is not None and numel(options.outdim):
        result = result[..., np.array(to_integers(options.outdim)) - 1]
    return result.squeeze() if result.shape[-1] > 1 else result


@builtin
def movfun(f: FunctionHandle, x: Numeric, wlen: Value, *arguments: Value) -> Array:
    """movfun(F, X, WLEN, NAME, VALUE, ...): F of the window around each element. F must work on each column.

    WLEN is the window's length, or [BEFORE AFTER]. 'Endpoints' is 'shrink', 'discard', 'fill' (with NaN), 'periodic',
    'same' or a number to pad with. 'nancond' is 'includenan' or 'omitnan', and then 'nanval' stands for an empty
    window. 'SamplePoints' places the elements, 'dim' is the dimension, and 'outdim' picks among several results of F.

    >> disp(movfun(@max, [1 5 2 3 1], 3))
       5   5   5   3   3
    """
    options = _options(arguments)

    def of_one(window: Numeric) -> Array:
        result = f.call(1, simplify(window.reshape(-1, 1).copy())) if window.size else options.nanval
        return to_numeric(result).reshape(1, -1, order="F")

    def of_all(windows: Numeric) -> Array:
        if is_vector(windows):
            return np.concatenate([of_one(window) for window in windows.T])
        results, count = to_numeric(f.call(1, windows.copy(order="F"))), windows.shape[1]
        if results.size % count:
            raise WrongArgument("F must give its results for each column of a matrix")
        return results.T if results.shape[1] == count != len(results) else results.reshape(count, -1, order="F")

    def measure(windows: Numeric) -> Array:
        if not (incomplete := np.isnan(windows).any(0, keepdims=True)).any():
            return of_all(windows)
        if options.omit_nan:
            return np.concatenate(np.broadcast_arrays(*(of_one(window[~np.isnan(window)]) for window in windows.T)))
        return np.where(incomplete.T, np.nan, of_all(windows))

    return _slide(measure, x, wlen, options)


@builtin
def movslice(n: int, wlen: Value, points: Value = None) -> tuple[Array, ...]:
    """[SLICES, C, PRE, POST, WINDOW] = movslice(N, WLEN): the indices of each full window on N elements, as columns.

    C are the elements that have a full window, PRE and POST those before and after them, and WINDOW the offsets.
    With sample points as a third argument, SLICES has each window's first and last index, and WINDOW its limits.

    >> disp(movslice(4, 3))
      1  2
      2  3
      3  4
    """
    if n < 1:
        raise WrongArgument("N must be a positive integer")
    window, dtype, places = Window(wlen, n, points), np.min_scalar_type(n), np.arange(1.0, n + 1)
    if (t := window.points) is not None and (t != places).any():
        (starts, stops), limits = window.bounds(), np.array([t - window.back, t + window.ahead])
        early = limits[0] <= t[0] - 1
        late = limits[1] >= t[-1] + 1 if window.is_closed else limits[1] > t[-1] + 1
        return np.array([starts + 1, stops], dtype), places[~(early | late)], places[early], places[late], limits
    before, after = window.reach()
    offsets, centres = np.arange(-before, after + 1.0)[:, None], places[before : max(n - after, 0)]
    early, late = places[:before], places[max(n - after, 0) :]
    return (centres + offsets).astype(dtype), centres.astype(dtype), early, late, offsets


def _moving(
    statistic: Callable[[Numeric, Options], Array], nancond: str = "includenan", fill: str = "fill"
) -> Callable[..., Array]:
    """The statistic works on each column. `fill` is what the Endpoints 'fill' stands for."""

    def function(x: Numeric, wlen: Value, *arguments: Value) -> Array:
        options = _options(arguments, nancond)
        if options.ends_are("fill"):
            options = options._replace(endpoints=fill)
        return _slide(lambda windows: statistic(windows, options).T, x, wlen, options)

    return function


def _moving_variance(x: Floats, wlen: Value, *arguments: Value) -> Array:
    biased = False
    if arguments and not isinstance(arguments[0], str):
        biased, arguments = zero_or_one(arguments[0], "OPT must be 0 or 1"), arguments[1:]
    return _moving(lambda windows, options: variance(windows, 0, biased, options.omit_nan)[0])(x, wlen, *arguments)


def _moving_deviation(x: Floats, wlen: Value, *arguments: Value) -> Array:
    return np.sqrt(_moving_variance(x, wlen, *arguments))


def _sum(x: Numeric, options: Options) -> Floats:
    return total(np.where(np.isnan(x), 0, x) if options.omit_nan else x, 0)


def _product(x: Numeric, options: Options) -> Floats:
    return reduce(np.multiply, as_floats(np.where(np.isnan(x), 1, x) if options.omit_nan else x), 0)


def _absolute_deviation(x: Numeric, options: Options) -> Floats:
    if not isinstance(options.method, str) or options.method not in ("mean", "median"):
        raise WrongArgument('METHOD must be "mean" or "median"')
    return absolute_deviation(as_floats(x), 0, options.method == "median", options.omit_nan)


def _extreme(skipping: np.ufunc, keeping: np.ufunc) -> Callable[..., Array]:
    return _moving(lambda x, options: extreme(skipping if options.omit_nan else keeping, x, 0), "omitnan", "shrink")


def _help(name: str, what: str, output: str, extra: str = "") -> str:
    summary = (
        f"{name}(X, WLEN, {extra}DIM): the {what} of the window around each element. The options are those of movfun."
    )
    return brief(summary, f"{name}([1 3 8 4], [1 0])", output)


define(
    "movmean",
    _moving(lambda x, options: average(x, 0, options.omit_nan)),
    _help("movmean", "mean", "   1.0000   2.0000   5.5000   6.0000"),
)
define(
    "movmedian",
    _moving(lambda x, options: middle(x, 0, options.omit_nan)),
    _help("movmedian", "median", "   1.0000   2.0000   5.5000   6.0000"),
)
define("movsum", _moving(_sum), _help("movsum", "sum", "    1    4   11   12"))
define("movprod", _moving(_product), _help("movprod", "product", "    1    3   24   32"))
define("movmax", _extreme(np.fmax, np.maximum), _help("movmax", "maximum", "   1   3   8   8"))
define("movmin", _extreme(np.fmin, np.minimum), _help("movmin", "minimum", "   1   1   3   4"))
define(
    "movmad",
    _moving(_absolute_deviation, fill="shrink"),
    _help("movmad", "median (or, with 'method', 'mean') absolute deviation", "        0   1.0000   2.5000   2.0000"),
)
define(
    "movvar",
    _moving_variance,
    _help("movvar", "variance", "         0    2.0000   12.5000    8.0000", "OPT, "),
)
define(
    "movstd",
    _moving_deviation,
    _help("movstd", "standard deviation", "        0   1.4142   3.5355   2.8284", "OPT, "),
)
