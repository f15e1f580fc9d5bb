"""How an observed value differs from the expected one, worded as `assert` reports it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from octpy.library.arguments import WrongArgument, with_axis
from octpy.library.text.operands import flat_text
from octpy.runtime import operators
from octpy.runtime.interpreter import call
from octpy.values import (
    DOUBLE,
    Array,
    FunctionHandle,
    Numeric,
    Object,
    Shape,
    Value,
    as_array,
    as_numeric,
    as_struct_array,
    cast,
    class_name,
    dimensions_text,
    dtype_of,
    elements_of,
    is_cell,
    is_char,
    is_numeric,
    is_struct,
    items_of,
    shape_of,
    simplify,
)

# What the table's heading says for a difference inside a cell or struct.
INNER_CALL = "cond {i},expected {i},tol"


class Difference(NamedTuple):
    reason: str
    location: str = "."
    observed: str = "O"
    expected: str = "E"


class Table(NamedTuple):
    """The differences between two values that hold no others."""

    rows: list[Difference]
    is_inner: bool

    def text(self, arguments: str) -> str:
        lines = [
            f"ASSERT errors for:  assert ({INNER_CALL if self.is_inner else arguments})\n\n",
            "  Location  |  Observed  |  Expected  |  Reason\n",
        ]
        lines += [f"{' '.join(map(_centred, row[1:]))}   {row.reason}\n" for row in self.rows]
        return "".join(lines)


def _centred(text: str) -> str:
    half = len(text) // 2
    return text.rjust(6 + half) + " " * (6 - half)


def compare(observed: Value, expected: Value, tolerance: Value | None, is_inner: bool = False) -> Iterator[Table]:
    """Classes must agree only when there is no tolerance, and never inside a cell or struct."""
    rows = _outer_differences(observed, expected, tolerance)
    if rows:
        yield Table(rows, is_inner)
        return
    for pair in _contents(observed, expected):
        yield from compare(*pair, 0.0 if tolerance is None else tolerance, is_inner=True)


def _contents(observed: Value, expected: Value) -> Iterator[tuple[Value, Value]]:
    if is_cell(expected):
        yield from zip(items_of(observed), items_of(expected))
    elif is_struct(expected):
        pairs = list(zip(elements_of(observed), elements_of(expected)))
        for field in as_struct_array(observed).fields:
            yield from ((left[field], right[field]) for left, right in pairs)


def _outer_differences(observed: Value, expected: Value, tolerance: Value | None) -> list[Difference]:
    if is_char(expected):
        return _text_differences(observed, expected)
    if isinstance(expected, Object):
        return [] if call("isequal", observed, expected) else [Difference("Objects don't match")]
    if isinstance(expected, FunctionHandle):
        if not isinstance(observed, FunctionHandle):
            return [Difference(f"Expected function handle, but observed {class_name(observed)}", "@")]
        return [] if call("isequal", observed, expected) else [Difference("Function handles don't match", "@")]
    if (is_cell(expected) and not is_cell(observed)) or (is_struct(expected) and not is_struct(observed)):
        return [Difference(f"Expected {class_name(expected)}, but observed {class_name(observed)}")]
    if is_struct(expected):
        fields, expected_fields = as_struct_array(observed).fields, as_struct_array(expected).fields
        if shape_of(observed) != shape_of(expected) or len(fields) != len(expected_fields):
            return [_size_difference("Structure sizes don't match", observed, expected)]
        return [] if set(fields) == set(expected_fields) else [Difference("Structure fieldname mismatch")]
    if shape_of(observed) != shape_of(expected):
        return [_size_difference("Dimensions don't match", observed, expected)]
    return [] if is_cell(expected) else _number_differences(observed, expected, tolerance)


def _size_difference(reason: str, observed: Value, expected: Value) -> Difference:
    return Difference(
        reason, ".", f"O({dimensions_text(shape_of(observed))})", f"E({dimensions_text(shape_of(expected))})"
    )


def _text_differences(observed: Value, expected: Value) -> list[Difference]:
    wanted = f"'{flat_text(expected)}'"
    if is_char(observed):
        found = f"'{flat_text(observed)}'"
        same = found == wanted and shape_of(observed) == shape_of(expected)
        return [] if same else [Difference("Strings don't match", "[]", found, wanted)]
    if is_numeric(observed):
        return [Difference("Expected string, but observed number", ".", flat_text(call("num2str", observed)), wanted)]
    return [Difference(f"Expected string, but observed {class_name(observed)}", ".", "O", wanted)]


def _number_differences(observed: Value, expected: Value, tolerance: Value | None) -> list[Difference]:
    dtype = dtype_of(observed)
    if dtype is None or dtype.kind in "SO" or (tolerance is None and class_name(observed) != class_name(expected)):
        return [Difference(f"Class {class_name(observed)} != {class_name(expected)}", "()")]
    found, wanted = as_array(observed), as_array(expected)
    if tolerance is None and (found.dtype.kind == "c") != (wanted.dtype.kind == "c"):
        return [Difference("complex != real" if found.dtype.kind == "c" else "real != complex", "()")]
    if found.dtype == wanted.dtype and (found == wanted).all():
        return []
    shape = found.shape
    found, wanted = found.ravel(order="F"), wanted.ravel(order="F")
    problems = dict(_special_mismatches(found, wanted))
    for k, reason in _excesses(*_finite_parts(found, wanted), _limits(tolerance, shape)):
        problems.setdefault(k, reason)
    return [
        Difference(reason, _location(k, shape), _element_text(found, k), _element_text(wanted, k))
        for k, reason in problems.items()
    ]


def _element_text(numbers: Numeric, position: int) -> str:
    return call("num2str", simplify(numbers[position : position + 1]))


def _limits(tolerance: Value | None, shape: Shape) -> Numeric:
    """The tolerance of each element."""
    if tolerance is not None and not is_numeric(tolerance) and class_name(tolerance) != "logical":
        raise WrongArgument(f"the values differ, and TOL must be a number, not a {class_name(tolerance)}")
    limits = as_numeric(0.0 if tolerance is None else tolerance).real
    try:
        return np.broadcast_to(with_axis(limits, len(shape) - 1), shape).ravel(order="F")
    except ValueError:
        raise WrongArgument("TOL must be a scalar or have the size of EXPECTED") from None


def _location(position: int, shape: Shape) -> str:
    if shape == (1, 1):
        return "()"
    is_vector = len(shape) == 2 and 1 in shape
    subscripts = [position] if is_vector else np.unravel_index(position, shape, order="F")
    return f"({','.join(str(k + 1) for k in subscripts)})"


def _special_mismatches(found: Numeric, wanted: Numeric) -> Iterator[tuple[int, str]]:
    """NA, NaN and Inf must be in the same places, in the real and in the imaginary part, whatever the tolerance."""
    if np.isfinite(found).all() and np.isfinite(wanted).all():
        return
    left, right = (np.array([side.real, side.imag]) for side in (found, wanted))
    reported = np.zeros(found.size, bool)
    for name, differs in (
        ("NA", _is_na(left) != _is_na(right)),
        ("NaN", np.isnan(left) != np.isnan(right)),
        ("Inf", (np.isinf(left) | np.isinf(right)) & (left != right)),
    ):
        fresh = differs.any(axis=0) & ~reported
        reported |= fresh
        yield from ((k, f"'{name}' mismatch") for k in np.flatnonzero(fresh).tolist())


def _is_na(parts: Numeric) -> Array:
    return as_array(call("isna", parts)) if np.isnan(parts).any() else np.zeros(parts.shape, bool)


def _finite_parts(found: Numeric, wanted: Numeric) -> tuple[Numeric, Numeric]:
    """Copies with 0 for each real or imaginary part that is not finite on both sides."""
    found, wanted = found.copy(), wanted.copy()
    for part in (np.real, np.imag):
        special = ~(np.isfinite(part(found)) & np.isfinite(part(wanted)))
        for side in (found, wanted):
            if part is np.real or side.dtype.kind == "c":
                part(side)[special] = 0
    return found, wanted


def _excesses(found: Numeric, wanted: Numeric, limits: Numeric) -> Iterator[tuple[int, str]]:
    """Errors are computed in the values' own classes, so singles and integers round as they would in a program."""
    left, right = simplify(found), simplify(wanted)
    difference = operators.subtract(left, right)
    absolute, relative = _magnitudes(difference), _magnitudes(operators.divide(difference, right))
    limits, is_zero = cast(limits, DOUBLE), wanted == 0
    for label, errors, exceeds in (
        ("Abs", absolute, (limits == 0) & ~as_array(operators.equal(left, right)).ravel()),
        ("Abs", absolute, (limits > 0) & (absolute > limits.astype(absolute.dtype))),
        ("Abs", absolute, (limits < 0) & is_zero & (absolute > -limits.astype(absolute.dtype))),
        ("Rel", relative, (limits < 0) & ~is_zero & (relative > -limits.astype(relative.dtype))),
    ):
        for k in np.flatnonzero(exceeds).tolist():
            error, limit = float(errors[k]), abs(float(limits[k]))
            yield k, f"{label} err {error:.5g} exceeds tol {limit:.5g} by {error - limit:.1g}".replace("inf", "Inf")


def _magnitudes(value: Value) -> Numeric:
    numbers = as_array(value).ravel()
    return np.abs(numbers if numbers.dtype.kind in "fc" else numbers.astype(DOUBLE))
