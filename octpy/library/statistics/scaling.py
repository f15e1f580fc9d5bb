"""Samples moved to a centre and divided by a scale."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, to_floats
from octpy.library.maths.extremes import extreme
from octpy.library.maths.mapping import single_if_any
from octpy.library.maths.slices import along, part, total
from octpy.library.registry import builtin
from octpy.library.statistics.moments import average, samples, variance, zero_or_one
from octpy.library.statistics.order import absolute_deviation, interquartile_range, middle
from octpy.runtime.broadcasting import aligned
from octpy.values import Floats, Value

Measures = dict[str, Callable[[Floats, int], Floats]]
CENTRES: Measures = {
    "mean": lambda x, axis: average(x, axis, omit_nan=True),
    "median": lambda x, axis: middle(x, axis, omit_nan=True),
}
SCALES: Measures = {
    "std": lambda x, axis: np.sqrt(variance(x, axis, omit_nan=True)[0]),
    "mad": lambda x, axis: absolute_deviation(x, axis, of_median=True),
    "first": lambda x, axis: part(x, axis, 0, 1).copy(),
    "iqr": interquartile_range,
}
METHODS = ("zscore", "norm", "scale", "range", "center", "medianiqr")


@builtin
def center(x: Floats, dim: Value = None) -> Floats:
    """center(X, DIM): each sample less its mean.

    >> disp(center([1 2 6]))
      -2  -1   3
    """
    array, axis = along(x, dim)
    return array - average(array, axis)


@builtin
def zscore(x: Floats, opt: Value = None, dim: Value = None) -> tuple[Floats, Floats, Floats]:
    """[Z, MU, SIGMA] = zscore(X, OPT, DIM): each sample less its mean, over its standard deviation. OPT is as for std.

    >> disp(zscore([2 4 6]))
      -1   0   1
    """
    array, axis = samples(x, dim)
    spread, mean = variance(array, axis, zero_or_one(opt, "OPT must be empty, 0, or 1"))
    spread = np.sqrt(spread)
    return (array - mean) / np.where(spread == 0, 1, spread) if x.size else x, mean, spread


def _measure(measures: Measures, option: Value, x: Floats, axis: int) -> Floats:
    """The numbers given, or the measure that is named; the first one by default."""
    if option is not None and not isinstance(option, str):
        return aligned("normalize", x, to_floats(option))[1]
    name = (option or next(iter(measures))).lower()
    if name not in measures:
        raise WrongArgument(f"'{name}' is not one of {', '.join(measures)}")
    return measures[name](x, axis)


def _norms(x: Floats, axis: int, p: Value) -> Floats:
    if isinstance(p, str) or to_floats(p).size != 1 or not (power := to_floats(p).item()) > 0:
        raise WrongArgument("'norm' option must be a positive scalar or Inf")
    sizes = abs(x) if power == 2 else np.where(np.isnan(x), 0, abs(x))  # in Octave only the 2-norm keeps NaN
    return extreme(np.fmax, sizes, axis) if power == np.inf else total(sizes**power, axis) ** (1 / power)


def _onto_range(x: Floats, axis: int, limits: Value) -> tuple[Floats, Floats]:
    if isinstance(limits, str) or to_floats(limits).size != 2:
        raise WrongArgument("'range' must be specified as a 2-element row vector [a, b]")
    lower, upper = to_floats(limits).ravel().tolist()
    smallest, largest = extreme(np.fmin, x, axis), extreme(np.fmax, x, axis)
    scale = np.where(largest == smallest, 1, (largest - smallest) / (upper - lower))
    return smallest - lower * scale, scale


def _centre_and_scale(x: Floats, axis: int, methods: dict[str, Value]) -> tuple[Value, Value]:
    if methods.keys() <= {"center", "scale"}:
        return (
            _measure(CENTRES, methods["center"], x, axis) if "center" in methods else 0.0,
            _measure(SCALES, methods["scale"], x, axis) if "scale" in methods else 1.0,
        )
    if len(methods) > 1:
        raise WrongArgument("only 'center' and 'scale' can be combined")
    ((method, option),) = methods.items()
    if method == "norm":
        return 0.0, _norms(x, axis, 2.0 if option is None else option)
    if method == "range":
        return _onto_range(x, axis, np.array([[0.0, 1.0]]) if option is None else option)
    if method == "medianiqr" and option is None:
        return _centre_and_scale(x, axis, {"center": "median", "scale": "iqr"})
    word = option.lower() if isinstance(option, str) else None
    if method == "zscore" and (option is None or word == "std"):
        return _centre_and_scale(x, axis, {"center": "mean", "scale": "std"})
    if method == "zscore" and word == "robust":
        return _centre_and_scale(x, axis, {"center": "median", "scale": "mad"})
    raise WrongArgument(f"unknown option for method '{method}'")


@builtin
def normalize(x: Floats, *options: Value) -> tuple[Value, Value, Value]:
    """[Z, C, S] = normalize(X, DIM, METHOD, OPTION): (X - C) ./ S for each sample.

    The methods, with their options: 'zscore' ('std' or 'robust'), 'norm' (P), 'range' ([A B]), 'medianiqr',
    'center' ('mean', 'median' or numbers) and 'scale' ('std', 'mad', 'first', 'iqr' or numbers). The last two combine.

    >> disp(normalize([1 2 5], 'range'))
            0   0.2500   1.0000
    """
    dim, options = (options[0], options[1:]) if options and not isinstance(options[0], str) else (None, options)
    methods: dict[str, Value] = {}
    method = ""
    for option in options:
        if isinstance(option, str) and option.lower() in METHODS:
            methods[method := option.lower()] = None
        elif method and methods[method] is None:
            methods[method] = option
        elif isinstance(option, str):
            raise WrongArgument(f"unknown method '{option}'")
        else:
            raise InvalidCall
    array, axis = samples(x, dim)
    centre, scale = _centre_and_scale(array, axis, methods or {"zscore": None})
    return single_if_any((array - centre) / scale, x) if x.size else x, centre, scale
