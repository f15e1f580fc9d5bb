"""The colon operator."""

from __future__ import annotations

import math
import sys

import numpy as np

from octpy.runtime.integers import limits_of
from octpy.runtime.warnings import warn
from octpy.values import (
    CHAR,
    SINGLE,
    OctaveError,
    Range,
    Value,
    as_numeric,
    cast,
    dtype_of,
    float_class,
    is_char,
    simplify,
)

ENDLESS = sys.maxsize - 1


def range_count(start: float, step: float, limit: float, epsilon: float = sys.float_info.epsilon) -> int:
    """The number of elements, counting a last one that passes the limit only by rounding."""
    if (limit - start) * step < 0 or (step == 0 and not math.isnan(start + limit)):
        return 0
    steps = (limit - start) / (step or math.nan)
    if steps >= ENDLESS:
        return ENDLESS
    count = math.floor(steps) + 1
    if count - 1 == steps:
        return count
    following = start + count * step
    if count == 1:
        return 1 + (following == limit)
    tolerance = 3 * epsilon * max(abs(following), abs(limit))
    return count + (abs(following - limit) < tolerance <= abs(following - step - limit))


def make_range(start: Value, step: Value, limit: Value, endless: bool = False) -> Value:
    """`endless` allows an infinite range, as in the header of a loop."""
    if not (type(start) is float and type(limit) is float and type(step) is float):
        return _range_of_other_classes(start, step, limit, endless)
    try:
        count = range_count(start, step, limit)
    except ValueError:  # NaN among the three, or Inf:Inf
        return math.nan
    if count == ENDLESS:
        if not endless and math.isinf(limit - start):
            raise OctaveError("range with infinite number of elements cannot be stored")
        if not endless:
            raise MemoryError
        warn(f"FOR loop limit is infinite, will stop after {sys.maxsize} steps", "Octave:infinite-loop")
    elif limit % 1 and not (start % 1 or step % 1) and count:
        limit = start + (count - 1) * step  # whole numbers stay whole
    return start if count == 1 else Range(start, step, limit, count)


def _range_of_other_classes(start: Value, step: Value, limit: Value, endless: bool) -> Value:
    operands = (start, step, limit)
    dtypes = [dtype for operand in operands if (dtype := dtype_of(operand)) is not None and dtype.kind != "O"]
    if len(dtypes) < 3:
        raise OctaveError("invalid types found in range expression")
    integers = {dtype for dtype in dtypes if dtype.kind in "iu"}
    if len(integers) > 1:
        raise OctaveError("incompatible types found in range expression")
    dtype = integers.pop() if integers else float_class(*dtypes)
    arrays = [as_numeric(operand) for operand in operands]
    if not all(array.size for array in arrays):
        return "" if is_char(start) or is_char(limit) else np.zeros((1, 0), dtype)
    if any(array.size > 1 for array in arrays):
        warn("colon arguments should be scalars", "Octave:colon-nonscalar-argument")
    if any(array.dtype.kind == "c" for array in arrays):
        warn("imaginary part of complex colon arguments is ignored", "Octave:colon-complex-argument")
    first, stride, last = (array.real.item(0) for array in arrays)
    if dtype.kind in "iu":
        return _integer_range(first, stride, last, dtype)
    result = make_range(float(first), float(stride), float(last), endless)
    if dtype == SINGLE:
        if type(result) is Range:
            result.count = range_count(result.start, result.step, result.limit, float(np.finfo(SINGLE).eps))
        return cast(as_numeric(result), SINGLE)
    return simplify(cast(as_numeric(result), CHAR)) if is_char(start) or is_char(limit) else result


def _integer_range(start: float, step: float, limit: float, dtype: np.dtype) -> Value:
    low, high = limits_of(dtype)
    for which, bound in (("lower", start), ("upper", limit)):
        if bound % 1 or not low <= bound <= high:
            raise OctaveError(
                f"colon operator {which} bound invalid (not an integer or out of range for given integer type)"
            )
    if step % 1:
        raise OctaveError("colon operator increment invalid (not an integer)")
    numbers = range(int(start), int(limit) + (1 if step > 0 else -1), int(step)) if step else range(0)
    # Wrapping arithmetic in the unsigned class of the same size gives every element exactly.
    unsigned, modulus = np.dtype(f"u{dtype.itemsize}"), 1 << 8 * dtype.itemsize
    row = np.arange(len(numbers), dtype=unsigned) * (numbers.step % modulus) + numbers.start % modulus
    return row.view(dtype).reshape(1, len(numbers))
