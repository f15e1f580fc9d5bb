"""`nanmean` and its kin, as in the statistics package."""

from __future__ import annotations

from collections.abc import Callable

from octpy.library.registry import define
from octpy.library.wording import brief
from octpy.runtime.interpreter import call
from octpy.values import Result, Value


def _skipping_nan(name: str) -> Callable[..., Result]:
    flags = [] if name in ("max", "min") else ["omitnan"]  # these two skip NaN as they are

    def function(x: Value, *options: Value, nargout: int) -> Result:
        return call(name, x, *options, *flags, nargout=max(nargout, 1))

    return function


def _nan_help(name: str, output: str) -> str:
    return brief(f"nan{name}(X, ...): {name}(X, ...), skipping NaN.", f"nan{name}([1 NaN 3 5])", output)


define("nanmean", _skipping_nan("mean"), _nan_help("mean", "3"))
define("nanmedian", _skipping_nan("median"), _nan_help("median", "3"))
define("nansum", _skipping_nan("sum"), _nan_help("sum", "9"))
define("nanstd", _skipping_nan("std"), _nan_help("std", "2"))
define("nanvar", _skipping_nan("var"), _nan_help("var", "4"))
define("nanmax", _skipping_nan("max"), _nan_help("max", "5"))
define("nanmin", _skipping_nan("min"), _nan_help("min", "1"))
