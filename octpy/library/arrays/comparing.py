"""Whether whole values are equal."""

from __future__ import annotations

import numpy as np

from octpy.library.registry import builtin
from octpy.runtime import operators
from octpy.values import (
    Array,
    FunctionHandle,
    Object,
    Value,
    as_array,
    as_numeric,
    elements_of,
    has_numbers,
    is_cell,
    is_char,
    is_struct,
    items_of,
    numel,
    shape_of,
)


def are_equal(a: Value, b: Value, nan_matches: bool = False) -> bool:
    if type(a) is float and type(b) is float:
        return a == b or (nan_matches and a != a and b != b)
    if isinstance(a, str) and isinstance(b, str):
        return a == b
    if shape_of(a) != shape_of(b):
        return False
    if has_numbers(a) and has_numbers(b):
        return _numbers_equal(a, b, nan_matches)
    if is_cell(a) and is_cell(b):
        return _cells_equal(a, b, nan_matches)
    if is_struct(a) and is_struct(b):
        return _structs_equal(a, b, nan_matches)
    if isinstance(a, FunctionHandle) and isinstance(b, FunctionHandle):
        return a is b or (a.name != "" and a.name == b.name)
    return isinstance(a, Object) and type(a) is type(b) and (a is b or _states_equal(vars(a), vars(b), nan_matches))


def _structs_equal(a: Value, b: Value, nan_matches: bool) -> bool:
    if type(a) is dict:
        return a.keys() == b.keys() and all(are_equal(value, b[name], nan_matches) for name, value in a.items())
    if set(a.fields) != set(b.fields):
        return False
    return all(_structs_equal(one, other, nan_matches) for one, other in zip(elements_of(a), elements_of(b)))


def _cells_equal(a: Array, b: Array, nan_matches: bool) -> bool:
    left, right = items_of(a), items_of(b)
    if all(map(is_char, left)) and all(map(is_char, right)):  # in a cell of strings, every empty one is the same
        return all(are_equal(x, y) or not (numel(x) or numel(y)) for x, y in zip(left, right))
    return all(are_equal(x, y, nan_matches) for x, y in zip(left, right))


def _numbers_equal(a: Value, b: Value, nan_matches: bool) -> bool:
    x, y = as_array(a), as_array(b)
    if x.dtype == y.dtype and x.dtype.kind != "S":
        same = x == y
    else:
        x, y = as_numeric(x), as_numeric(y)
        same = as_array(operators.equal(x, y))
    if nan_matches:
        same = same | ((x != x) & (y != y))
    return np.count_nonzero(same) == same.size


def _states_equal(a: object, b: object, nan_matches: bool) -> bool:
    """Compare the attributes of two objects, which are values or plain Python containers of them."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_states_equal(a[key], b[key], nan_matches) for key in a)
    if isinstance(a, (list, tuple)) and isinstance(b, (list, tuple)):
        return len(a) == len(b) and all(_states_equal(x, y, nan_matches) for x, y in zip(a, b))
    if all(hasattr(x, "shape") or isinstance(x, (float, bool, complex, str, dict)) for x in (a, b)):
        return are_equal(a, b, nan_matches)
    return a == b


@builtin
def isequal(a: Value, b: Value, *others: Value) -> bool:
    """isequal(a, b, ...): whether all have the same size and contents. Class and the order of fields do not count.

    >> disp(isequal([1 2], [1 2]))
    1
    """
    return are_equal(a, b) and (not others or all(are_equal(a, other) for other in others))


@builtin("isequaln", "isequalwithequalnans")
def isequaln(a: Value, b: Value, *others: Value) -> bool:
    """isequaln(a, b, ...): like isequal, but NaN is equal to NaN.

    >> disp(isequaln([1 NaN], [1 NaN]))
    1
    """
    return all(are_equal(a, other, True) for other in (b, *others))
