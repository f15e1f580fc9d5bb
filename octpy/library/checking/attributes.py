"""validateattributes: the classes and properties that an argument must have."""

from __future__ import annotations

from collections.abc import Callable
from itertools import zip_longest
from math import isnan
from typing import NamedTuple

import numpy as np

from octpy.library.arguments import Strings, is_whole, to_int, to_numeric
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.values import (
    DTYPES,
    Array,
    Cell,
    Numeric,
    OctaveError,
    Value,
    as_numeric,
    class_name,
    dimensions_text,
    has_numbers,
    items_of,
    numel,
    shape_of,
    simplify,
)

Test = Callable[[Value], object]


class Count(NamedTuple):
    count: Callable[[Value], int]
    things: str
    identifier: str


class Bound(NamedTuple):
    compare: Callable[[Numeric, Numeric | int], Array]
    words: str
    identifier: str


def _asks(name: str) -> Test:
    return lambda x: call(name, x)


def _every(test: Callable[[Numeric], Array]) -> Test:
    return lambda x: has_numbers(x) and test(as_numeric(x).ravel(order="F")).all()


def _ordered(compare: Callable[[Numeric, Numeric], Array]) -> Test:
    return _every(lambda x: np.append(compare(x[1:], x[:-1]), ~np.isnan(x)))


ATTRIBUTES: dict[str, Test] = {
    "2d": lambda x: len(shape_of(x)) == 2,
    "3d": lambda x: len(shape_of(x)) <= 3,
    **{name: _asks(f"is{name}") for name in ("column", "row", "scalar", "vector", "square", "diag", "real")},
    "nonempty": numel,
    "nonsparse": lambda x: not call("issparse", x),
    "binary": _every(lambda x: (x == 0) | (x == 1)),
    "even": _every(lambda x: (x.real % 2 == 0) & (x.imag == 0)),
    "odd": _every(lambda x: (x.real % 2 == 1) & (x.imag == 0)),
    "integer": _every(lambda x: x == np.rint(x) if x.dtype.kind in "fc" else np.isfinite(x)),
    "finite": _every(np.isfinite),
    "nonnan": _every(lambda x: ~np.isnan(x)),
    # As in Octave, NaN passes the tests of sign.
    "nonnegative": _every(lambda x: ~(x < 0)),
    "nonzero": _every(lambda x: x != 0),
    "positive": _every(lambda x: ~(x <= 0)),
    "decreasing": _ordered(np.less),
    "increasing": _ordered(np.greater),
    "nondecreasing": _ordered(np.greater_equal),
    "nonincreasing": _ordered(np.less_equal),
}
COUNTS = {
    "numel": Count(numel, "elements", "numel"),
    "ncols": Count(lambda x: shape_of(x)[1], "columns", "numcols"),
    "nrows": Count(lambda x: shape_of(x)[0], "rows", "numrows"),
    "ndims": Count(lambda x: len(shape_of(x)), "dimensions", "numdims"),
}
BOUNDS = {
    ">": Bound(np.greater, "greater than", "greater"),
    ">=": Bound(np.greater_equal, "greater than or equal to", "greater-equal"),
    "<": Bound(np.less, "less than", "less"),
    "<=": Bound(np.less_equal, "less than or equal to", "less-equal"),
}
INTEGERS = [name for name, dtype in DTYPES.items() if dtype.kind in "iu"]
CATEGORIES = {"float": ["double", "single"], "integer": INTEGERS, "numeric": ["double", "single", *INTEGERS]}


def bound_text(bound: Numeric) -> str:
    return call("sprintf", "%f", simplify(bound)) if bound.size == 1 else call("mat2str", simplify(bound))


def _subject(function: Value, variable: str, position: Value) -> str:
    """What the message calls the argument. A position may also come alone."""
    if not isinstance(function, str):
        return f"input {_position(function)}"
    subject = variable or "input"
    if position is not None:
        subject += f" (argument #{_position(position)})"
    return f"{function}: {subject}" if function else subject


def _position(value: Value) -> int:
    if not is_whole(value) or to_int(value) < 1:
        raise OctaveError("validateattributes: ARG_IDX must be a positive integer", "Octave:invalid-input-arg")
    return to_int(value)


def _unmet(a: Value, name: str, value: Value) -> tuple[str, str] | None:
    """What is wrong, and the error's identifier, for an attribute that takes a value."""
    if name in COUNTS:
        count, things, identifier = COUNTS[name]
        return (f"have {to_int(value)} {things}", f"incorrect-{identifier}") if count(a) != to_int(value) else None
    if name in BOUNDS:
        compare, words, identifier = BOUNDS[name]
        bound = to_numeric(value)
        holds = compare(to_numeric(a), bound).all()
        return None if holds else (f"be {words} {bound_text(bound)}", f"expected-{identifier}")
    wanted, shape = to_numeric(value).ravel().tolist(), shape_of(a)
    if len(wanted) >= len(shape) and all(isnan(m) or m == n for m, n in zip_longest(wanted, shape, fillvalue=1)):
        return None
    size = "x".join(f"{length:.0f}" for length in wanted).replace("nan", "N")
    return f"be of size {size} but was {dimensions_text(shape)}", "incorrect-size"


@builtin
def validateattributes(
    a: Value, classes: Strings, attributes: Cell, function: Value = "", variable: str = "", position: Value = None
) -> None:
    """validateattributes(a, classes, attributes, function, variable, position): an error unless `a` is as described.

    It must be of one of the classes, and have every attribute: '2d', '3d', 'row', 'column', 'scalar', 'vector',
    'square', 'diag', 'nonempty', 'real', 'finite', 'nonnan', 'integer', 'even', 'odd', 'binary', 'positive',
    'nonnegative', 'nonzero', 'increasing', 'decreasing', 'nondecreasing', 'nonincreasing'; and, each followed by a
    value, 'size' (NaN for any length), 'numel', 'nrows', 'ncols', 'ndims', '<', '<=', '>', '>='.

    >> validateattributes(-1, {'numeric'}, {'scalar', 'positive'}, 'area', 'RADIUS')
    error: area: RADIUS must be positive
    """
    subject = _subject(function, variable, position)
    if classes and not any(call("isa", a, name) for name in classes):
        allowed = sorted({member for name in classes for member in CATEGORIES.get(name, [name])})
        problem = f"must be of class:\n\n  {' '.join(allowed)}\n\nbut was of class {class_name(a)}"
        raise OctaveError(f"{subject} {problem}", "Octave:invalid-type")
    remaining = iter(items_of(attributes))
    for attribute in remaining:
        name = attribute.lower() if isinstance(attribute, str) else ""
        if name in ATTRIBUTES:
            unmet = None if ATTRIBUTES[name](a) else (f"be {attribute}", f"expected-{name}")
        elif name in (*COUNTS, *BOUNDS, "size") and (value := next(remaining, None)) is not None:
            unmet = _unmet(a, name, value)
        else:
            spelling = attribute if name else f"of class {class_name(attribute)}"
            raise OctaveError(f"validateattributes: unknown ATTRIBUTE {spelling}", "Octave:invalid-input-arg")
        if unmet:
            raise OctaveError(f"{subject} must {unmet[0]}", f"Octave:{unmet[1]}")
