"""Whether whole values are equal, and choosing between two by a condition."""

from __future__ import annotations

from functools import reduce

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.arrays.classes import kind_of
from octpy.library.registry import builtin
from octpy.runtime import operators
from octpy.runtime.broadcasting import aligned
from octpy.values import (
    BOOL,
    Array,
    FunctionHandle,
    Object,
    OctaveError,
    Value,
    as_array,
    as_numeric,
    cast,
    class_name,
    elements_of,
    is_char,
    is_struct,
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
    kinds = kind_of(a) + kind_of(b)
    if kinds == "OO":
        return _cells_equal(a, b, nan_matches)
    if "O" not in kinds and "-" not in kinds:
        return _numbers_equal(a, b, nan_matches)
    if is_struct(a) and is_struct(b):
        return set(a if type(a) is dict else a.fields) == set(b if type(b) is dict else b.fields) and all(
            are_equal(value, other[name], nan_matches)
            for one, other in zip(elements_of(a), elements_of(b))
            for name, value in one.items()
        )
    if isinstance(a, FunctionHandle) and isinstance(b, FunctionHandle):
        return a is b or a.name == b.name != ""
    return isinstance(a, Object) and type(a) is type(b) and (a is b or _states_equal(vars(a), vars(b), nan_matches))


def _cells_equal(a: Array, b: Array, nan_matches: bool) -> bool:
    left, right = a.ravel("F").tolist(), b.ravel("F").tolist()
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


@builtin
def xor(x: Value, y: Value, *others: Value) -> Value:
    """xor(x, y, ...): true where exactly one of x and y is not zero; further arguments are folded in from the left.

    >> disp(xor([1 1 0], [1 0 0]))
      0  1  0
    """
    if type(x) is bool and type(y) is bool and not others:
        return x != y
    return reduce(_differing, [cast(as_numeric(value), BOOL) for value in (x, y, *others)])


def _differing(x: Array, y: Array) -> Array:
    try:
        return np.not_equal(*aligned("xor", x, y), order="F")
    except OctaveError:
        raise WrongArgument("X and Y must be of compatible size or scalars") from None


@builtin("merge", "ifelse")
def merge(mask: Value, if_true: Value, if_false: Value) -> Value:
    """merge(mask, a, b), ifelse(mask, a, b): a where the mask is true and b where it is false.

    A scalar mask chooses one whole value, of any kind.

    >> disp(merge([true false true], [1 2 3], 0))
       1   0   3
    """
    if kind_of(mask) in "-OS":
        raise WrongArgument("first argument must be logical or numeric")
    if numel(mask) == 1:
        return if_true if operators.truth(mask) else if_false
    if class_name(if_true) != class_name(if_false) or kind_of(if_true) == "-":
        raise WrongArgument(f"cannot merge {class_name(if_true)} with {class_name(if_false)} with array mask")
    if not {shape_of(if_true), shape_of(if_false)} <= {shape_of(mask), (1, 1)}:
        raise WrongArgument("MASK, TVAL, and FVAL dimensions must match")
    choices = as_array(if_true), as_array(if_false)
    return np.asfortranarray(np.where(cast(as_array(mask), BOOL), *choices))
