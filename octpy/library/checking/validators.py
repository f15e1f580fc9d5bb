"""Functions that raise an error unless an argument has some property."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from octpy.library.arguments import InvalidCall, Strings, to_float, to_int, to_numeric
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import call, current
from octpy.values import (
    Array,
    Cell,
    Numeric,
    OctaveError,
    Value,
    as_array,
    as_numeric,
    class_name,
    dimensions_text,
    dtype_of,
    is_cell,
    is_char,
    is_numeric,
    numel,
    shape_of,
    simplify,
)

Test = Callable[[Value], object]


def _asks(name: str) -> Test:
    return lambda x: call(name, x)


def _every(test: Callable[[Numeric], Array]) -> Test:
    return lambda x: dtype_of(x) is not None and not is_cell(x) and test(as_numeric(x).ravel(order="F")).all()


ATTRIBUTES: dict[str, Test] = {
    "2d": lambda x: len(shape_of(x)) == 2,
    "3d": lambda x: len(shape_of(x)) <= 3,
    **{name: _asks(f"is{name}") for name in ("column", "row", "scalar", "vector", "square", "diag", "real")},
    "nonempty": numel,
    "nonsparse": lambda x: not call("issparse", x),
    "binary": _every(lambda x: (x == 0) | (x == 1)),
    "even": _every(lambda x: x % 2 == 0),
    "odd": _every(lambda x: x % 2 == 1),
    "integer": _every(lambda x: x == np.rint(x) if x.dtype.kind in "fc" else x == x),
    "finite": _every(np.isfinite),
    "nonnan": _every(lambda x: x == x),
    "nonnegative": _every(lambda x: ~(x < 0)),
    "nonzero": _every(lambda x: x != 0),
    "positive": _every(lambda x: ~(x <= 0)),
    "decreasing": _every(lambda x: x[1:] < x[:-1]),
    "increasing": _every(lambda x: x[1:] > x[:-1]),
    "nondecreasing": _every(lambda x: x[1:] >= x[:-1]),
    "nonincreasing": _every(lambda x: x[1:] <= x[:-1]),
}
COUNTS: dict[str, tuple[Callable[[Value], int], str, str]] = {
    "numel": (numel, "elements", "numel"),
    "ncols": (lambda x: shape_of(x)[1], "columns", "numcols"),
    "nrows": (lambda x: shape_of(x)[0], "rows", "numrows"),
    "ndims": (lambda x: len(shape_of(x)), "dimensions", "numdims"),
}
BOUNDS = {
    ">": (np.greater, "greater than", "greater"),
    ">=": (np.greater_equal, "greater than or equal to", "greater-equal"),
    "<": (np.less, "less than", "less"),
    "<=": (np.less_equal, "less than or equal to", "less-equal"),
}


def _subject(details: tuple[Value, ...]) -> str:
    if len(details) > 3:
        raise InvalidCall
    if details and not isinstance(details[0], str):
        return f"input {to_int(details[0])}"
    function, variable, position = (details + ("", "", None)[len(details) :])[:3]
    place = "" if position is None else f" (argument #{to_int(position)})"
    return f"{function}{': ' * bool(function)}{variable or 'input'}{place}"


def _unmet(a: Value, name: str, value: Value) -> tuple[str, str] | None:
    """What is wrong, and the error's identifier, for an attribute that takes a value."""
    if name in COUNTS:
        count, things, identifier = COUNTS[name]
        return (f"have {to_int(value)} {things}", f"incorrect-{identifier}") if count(a) != to_int(value) else None
    if name in BOUNDS:
        compare, words, identifier = BOUNDS[name]
        holds = compare(to_numeric(a), to_numeric(value)).all()
        return None if holds else (f"be {words} {to_float(value):f}", f"expected-{identifier}")
    wanted, shape = to_numeric(value).ravel().tolist(), shape_of(a)
    if len(wanted) >= len(shape) and all(m != m or m == n for m, n in zip(wanted, shape + (1,) * len(wanted))):
        return None
    size = "x".join(f"{length:.0f}" for length in wanted).replace("nan", "N")
    return f"be of size {size} but was {dimensions_text(shape)}", "incorrect-size"


@builtin
def validateattributes(a: Value, classes: Strings, attributes: Cell, *details: Value) -> None:
    """validateattributes(a, classes, attributes, function, name, position): an error unless `a` is as described.

    It must be of one of the classes, and have every attribute: '2d', '3d', 'row', 'column', 'scalar', 'vector',
    'square', 'diag', 'nonempty', 'real', 'finite', 'nonnan', 'integer', 'even', 'odd', 'binary', 'positive',
    'nonnegative', 'nonzero', 'increasing', 'decreasing', 'nondecreasing', 'nonincreasing'; and, each followed by a
    value, 'size' (NaN for any length), 'numel', 'nrows', 'ncols', 'ndims', '<', '<=', '>', '>='.

    >> validateattributes(-1, {'numeric'}, {'scalar', 'positive'}, 'area', 'RADIUS')
    error: area: RADIUS must be positive
    """
    subject = _subject(details)
    if classes and not any(call("isa", a, name) for name in classes):
        problem = f"must be of class:\n\n  {' '.join(sorted(classes))}\n\nbut was of class {class_name(a)}"
        raise OctaveError(f"{subject} {problem}", "Octave:invalid-type")
    remaining = iter(attributes.ravel(order="F").tolist())
    for attribute in remaining:
        name = attribute.lower() if isinstance(attribute, str) else ""
        if name in ATTRIBUTES:
            unmet = None if ATTRIBUTES[name](a) else (f"be {name}", f"expected-{name}")
        elif name in (*COUNTS, *BOUNDS, "size") and (value := next(remaining, None)) is not None:
            unmet = _unmet(a, name, value)
        else:
            raise OctaveError(f"validateattributes: unknown ATTRIBUTE {attribute}", "Octave:invalid-input-arg")
        if unmet:
            raise OctaveError(f"{subject} must {unmet[0]}", f"Octave:{unmet[1]}")


def _refusal(problem: str) -> OctaveError:
    text = next(iter(current().call_arguments()), "")
    return OctaveError(f"{text if text in current().frame.variables else 'input'} must {problem}")


def _require(problem: str, test: Test) -> Callable[[Value], None]:
    def validator(x: Value) -> None:
        if not test(x):
            raise _refusal(problem.format(class_name(x)))

    return validator


def _require_of_all(quality: str, test: Callable[..., Array], found: str) -> Callable[..., None]:
    """`found` goes on with the `values` or the `indexes` of the elements that fail."""

    def validator(x: Numeric, *bounds: float) -> None:
        if len(bounds) != quality.count("{"):
            raise InvalidCall
        if (failing := ~test(x, *bounds).ravel(order="F")).any():
            listed = x.ravel(order="F")[failing] if found.endswith("values") else np.flatnonzero(failing)[:, None] + 1.0
            text = call("mat2str", simplify(listed))
            raise _refusal(f"be {quality.format(*bounds)}; found {failing.sum()} {found} {text}")

    return validator


def _compared(quality: str, test: Callable[..., Array]) -> Callable[..., None]:
    return _require_of_all(quality, test, "elements that were not: values")


def _bounded(symbol: str) -> Callable[..., None]:
    return _compared(f"{BOUNDS[symbol][1]} {{:f}}", BOUNDS[symbol][0])


def _help(name: str, what: str, arguments: str, message: str) -> str:
    parameters = "x, bound" if "," in arguments else "x"
    return (
        f"{name}({parameters}): raise an error unless {what}.\n\n>> {name}({arguments})\nerror: input must {message}\n"
    )


def _is_text(x: Value) -> bool:
    return is_char(x) or call("iscellstr", x)


define(
    "mustBeFinite",
    _require_of_all("finite", np.isfinite, "non-finite elements: indexes"),
    _help("mustBeFinite", "every element is finite", "Inf", "be finite; ..."),
)
define(
    "mustBeNonNan",
    _require_of_all("non-NaN", lambda x: x == x, "elements that were not: indexes"),
    _help("mustBeNonNan", "no element is NaN", "NaN", "be non-NaN; ..."),
)
define(
    "mustBeNonzero",
    _require_of_all("nonzero", lambda x: x != 0, "elements that were zero: indexes"),
    _help("mustBeNonzero", "no element is 0", "0", "be nonzero; ..."),
)
define(
    "mustBePositive", _compared("positive", lambda x: x > 0), _help("mustBePositive", "x > 0", "0", "be positive; ...")
)
define(
    "mustBeNegative", _compared("negative", lambda x: x < 0), _help("mustBeNegative", "x < 0", "0", "be negative; ...")
)
define(
    "mustBeNonnegative",
    _compared("non-negative", lambda x: x >= 0),
    _help("mustBeNonnegative", "x >= 0", "-1", "be non-negative; ..."),
)
define(
    "mustBeNonpositive",
    _compared("non-positive", lambda x: x <= 0),
    _help("mustBeNonpositive", "x <= 0", "1", "be non-positive; ..."),
)
define("mustBeGreaterThan", _bounded(">"), _help("mustBeGreaterThan", "x > bound", "1, 2", "be greater than 2..."))
define("mustBeLessThan", _bounded("<"), _help("mustBeLessThan", "x < bound", "3, 2", "be less than 2..."))
define(
    "mustBeGreaterThanOrEqual",
    _bounded(">="),
    _help("mustBeGreaterThanOrEqual", "x >= bound", "1, 2", "be greater than or equal to 2..."),
)
define(
    "mustBeLessThanOrEqual",
    _bounded("<="),
    _help("mustBeLessThanOrEqual", "x <= bound", "3, 2", "be less than or equal to 2..."),
)
define(
    "mustBeNonempty", _require("not be empty", numel), _help("mustBeNonempty", "x has elements", "[]", "not be empty")
)
define("mustBeReal", _require("be real", ATTRIBUTES["real"]), _help("mustBeReal", "x is real", "1i", "be real"))
define(
    "mustBeVector",
    _require("be a vector", ATTRIBUTES["vector"]),
    _help("mustBeVector", "x is a vector", "eye(2)", "be a vector"),
)
define(
    "mustBeText",
    _require("be text; found a {}", _is_text),
    _help("mustBeText", "x is text or a cell of it", "1", "be text; ..."),
)
define(
    "mustBeNumeric",
    _require("be numeric; found a {}", is_numeric),
    _help("mustBeNumeric", "x is numeric", "'a'", "be numeric; found a char"),
)
define(
    "mustBeNumericOrLogical",
    _require("be numeric or logical; found a {}", lambda x: is_numeric(x) or class_name(x) == "logical"),
    _help("mustBeNumericOrLogical", "x is numeric or logical", "'a'", "be numeric or logical; found a char"),
)


@builtin("mustBeNonsparse")
def must_be_nonsparse(x: Value) -> None:
    """mustBeNonsparse(x): raise an error if x is stored as a sparse matrix.

    >> mustBeNonsparse(eye(2)); disp('full')
    full
    """
    _require("be nonsparse", ATTRIBUTES["nonsparse"])(x)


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
