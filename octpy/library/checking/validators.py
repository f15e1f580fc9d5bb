"""The mustBe functions, which raise an error unless an argument has some property."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.library.checking.attributes import ATTRIBUTES, BOUNDS, bound_text
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import call, current
from octpy.values import (
    Array,
    Numeric,
    OctaveError,
    Value,
    as_array,
    class_name,
    is_cellstr,
    is_char,
    is_numeric,
    numel,
    simplify,
)


def _refusal(problem: str) -> OctaveError:
    text = next(iter(current().call_arguments()), "")
    return OctaveError(f"{text if text in current().frame.variables else 'input'} must {problem}")


def _check_indexes(passing: Array, quality: str, others: str) -> None:
    if not passing.all():
        failing = np.flatnonzero(~passing.ravel(order="F"))
        text = call("mat2str", simplify(failing[:, None] + 1.0))
        raise _refusal(f"be {quality}; found {failing.size} {others}: indexes {text}")


def _check_values(x: Numeric, passing: Array, quality: str) -> None:
    if not passing.all():
        values = np.broadcast_to(x, passing.shape).ravel(order="F")[~passing.ravel(order="F")]
        is_row = x.ndim == 2 and x.shape[0] == 1
        text = call("mat2str", simplify(values if is_row else values[:, None]))
        raise _refusal(f"be {quality}; found {values.size} elements that were not: values {text}")


def _signed(name: str, symbol: str, quality: str, bad: str) -> tuple[Callable[..., None], str]:
    def validator(x: Numeric) -> None:
        _check_values(x, BOUNDS[symbol].compare(x, 0), quality)

    return validator, _help(f"{name}(x)", f"x {symbol} 0", f"{name}({bad})", f"be {quality}; ...")


def _bounded(name: str, symbol: str, bad: str) -> tuple[Callable[..., None], str]:
    compare, words, _ = BOUNDS[symbol]

    def validator(x: Numeric, bound: Numeric) -> None:
        _check_values(x, compare(x, bound), f"{words} {bound_text(bound)}")

    return validator, _help(f"{name}(x, bound)", f"x {symbol} bound", f"{name}({bad}, 2)", f"be {words} 2...")


def _help(usage: str, what: str, example: str, message: str) -> str:
    return f"{usage}: raise an error unless {what}.\n\n>> {example}\nerror: input must {message}\n"


define("mustBePositive", *_signed("mustBePositive", ">", "positive", "0"))
define("mustBeNegative", *_signed("mustBeNegative", "<", "negative", "0"))
define("mustBeNonnegative", *_signed("mustBeNonnegative", ">=", "non-negative", "-1"))
define("mustBeNonpositive", *_signed("mustBeNonpositive", "<=", "non-positive", "1"))
define("mustBeGreaterThan", *_bounded("mustBeGreaterThan", ">", "1"))
define("mustBeLessThan", *_bounded("mustBeLessThan", "<", "3"))
define("mustBeGreaterThanOrEqual", *_bounded("mustBeGreaterThanOrEqual", ">=", "1"))
define("mustBeLessThanOrEqual", *_bounded("mustBeLessThanOrEqual", "<=", "3"))


@builtin("mustBeFinite")
def must_be_finite(x: Numeric) -> None:
    """mustBeFinite(x): raise an error unless every element is finite.

    >> mustBeFinite([1 Inf])
    error: input must be finite; found 1 non-finite elements: indexes 2
    """
    _check_indexes(np.isfinite(x), "finite", "non-finite elements")


@builtin("mustBeNonNan")
def must_be_non_nan(x: Numeric) -> None:
    """mustBeNonNan(x): raise an error unless no element is NaN.

    >> mustBeNonNan(NaN)
    error: input must be non-NaN; ...
    """
    _check_indexes(~np.isnan(x), "non-NaN", "elements that were not")


@builtin("mustBeNonzero")
def must_be_nonzero(x: Numeric) -> None:
    """mustBeNonzero(x): raise an error unless no element is 0.

    >> mustBeNonzero(0)
    error: input must be nonzero; ...
    """
    _check_indexes(x != 0, "nonzero", "elements that were zero")


@builtin("mustBeNonempty")
def must_be_nonempty(x: Value) -> None:
    """mustBeNonempty(x): raise an error unless x has elements.

    >> mustBeNonempty([])
    error: input must not be empty
    """
    if not numel(x):
        raise _refusal("not be empty")


@builtin("mustBeReal")
def must_be_real(x: Value) -> None:
    """mustBeReal(x): raise an error unless x is real.

    >> mustBeReal(1i)
    error: input must be real
    """
    if not call("isreal", x):
        raise _refusal("be real")


@builtin("mustBeVector")
def must_be_vector(x: Value) -> None:
    """mustBeVector(x): raise an error unless x is a vector.

    >> mustBeVector(eye(2))
    error: input must be a vector
    """
    if not call("isvector", x):
        raise _refusal("be a vector")


@builtin("mustBeText")
def must_be_text(x: Value) -> None:
    """mustBeText(x): raise an error unless x is text or a cell of it.

    >> mustBeText(1)
    error: input must be text; found a double
    """
    if not (is_char(x) or is_cellstr(x)):
        raise _refusal(f"be text; found a {class_name(x)}")


@builtin("mustBeNumeric")
def must_be_numeric(x: Value) -> None:
    """mustBeNumeric(x): raise an error unless x is numeric.

    >> mustBeNumeric('a')
    error: input must be numeric; found a char
    """
    if not is_numeric(x):
        raise _refusal(f"be numeric; found a {class_name(x)}")


@builtin("mustBeNumericOrLogical")
def must_be_numeric_or_logical(x: Value) -> None:
    """mustBeNumericOrLogical(x): raise an error unless x is numeric or logical.

    >> mustBeNumericOrLogical('a')
    error: input must be numeric or logical; found a char
    """
    if not is_numeric(x) and class_name(x) != "logical":
        raise _refusal(f"be numeric or logical; found a {class_name(x)}")


@builtin("mustBeNonsparse")
def must_be_nonsparse(x: Value) -> None:
    """mustBeNonsparse(x): raise an error if x is stored as a sparse matrix.

    >> mustBeNonsparse(eye(2)); disp('full')
    full
    """
    if not ATTRIBUTES["nonsparse"](x):
        raise _refusal("be nonsparse")


@builtin("mustBeInteger")
def must_be_integer(x: Value) -> None:
    """mustBeInteger(x): raise an error unless every element is a whole number.

    >> n = 1.5; mustBeInteger(n)
    error: n must be integer-valued; but it had fractional values in some elements
    """
    if not is_numeric(x) and class_name(x) != "logical":
        reason = f"it was non-numeric (found a {class_name(x)})"
    elif as_array(x).dtype.kind == "c":
        reason = "it was complex"
    elif not ATTRIBUTES["finite"](x):
        reason = "there were non-finite values"
    elif not ATTRIBUTES["integer"](x):
        reason = "it had fractional values in some elements"
    else:
        return
    raise _refusal(f"be integer-valued; but {reason}")


@builtin("mustBeMember")
def must_be_member(x: Value, valid: Value) -> None:
    """mustBeMember(x, valid): raise an error unless every element is among the valid ones.

    >> side = 'up'; mustBeMember(side, {'left', 'right'})
    error: side must be one of the specified valid values; found 1 elements that were not
    """
    if strangers := np.count_nonzero(~as_array(call("ismember", x, valid))):
        raise _refusal(f"be one of the specified valid values; found {strangers} elements that were not")
