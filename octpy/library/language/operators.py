"""Each operator as a function, so that it can be passed around, and indexing and concatenation likewise."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce

from octpy.library.arguments import Dim, WrongArgument
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime import operators
from octpy.runtime.assignment import NOTHING, Step, Steps, changed, follow
from octpy.runtime.concatenation import Mismatch, concatenate
from octpy.runtime.indexing import FURTHER_INDEXED, as_list, member, only
from octpy.runtime.ranges import make_range
from octpy.runtime.shortcuts import callee
from octpy.values import (
    DOUBLE,
    OctaveError,
    Result,
    Value,
    dtype_of,
    elements_of,
    is_cell,
    is_struct,
    items_of,
    shape_of,
)


def _binary(symbol: str) -> Callable[..., Value]:
    operate = operators.BINARY[symbol]
    return lambda a, b: operate(a, b)


def _chained(symbol: str) -> Callable[..., Value]:
    operate = operators.BINARY[symbol]
    return lambda a, b, *more: reduce(operate, more, operate(a, b)) if more else operate(a, b)


define("plus", _chained("+"), brief("plus(a, b, ...): the sum a + b + ...", "plus(1, 2, 3)", "6"))
define("minus", _binary("-"), brief("minus(a, b): the difference a - b.", "minus(5, 3)", "2"))
define("times", _chained(".*"), brief("times(a, b, ...): the product a .* b, element by element.", "times(2, 3)", "6"))
define("mtimes", _chained("*"), brief("mtimes(a, b, ...): the matrix product a * b.", "mtimes([1 2], [3; 4])", "11"))
define("rdivide", _binary("./"), brief("rdivide(a, b): a ./ b, element by element.", "rdivide(6, 3)", "2"))
define("ldivide", _binary(".\\"), brief("ldivide(a, b): a .\\ b, which is b ./ a.", "ldivide(3, 6)", "2"))
define("mrdivide", _binary("/"), brief("mrdivide(b, A): b / A, the x for which x * A = b.", "mrdivide(6, 3)", "2"))
define("mldivide", _binary("\\"), brief("mldivide(A, b): A \\ b, the x for which A * x = b.", "mldivide(3, 6)", "2"))
define("power", _binary(".^"), brief("power(a, b): a .^ b, element by element.", "power([2 3], 2)", "   4   9"))
define("mpower", _binary("^"), brief("mpower(A, n): the matrix power A ^ n.", "mpower(2, 10)", "1024"))
define("eq", _binary("=="), brief("eq(a, b): where a == b.", "eq([1 2], 2)", "  0  1"))
define("ne", _binary("!="), brief("ne(a, b): where a ~= b.", "ne([1 2], 2)", "  1  0"))
define("lt", _binary("<"), brief("lt(a, b): where a < b.", "lt([1 2], 2)", "  1  0"))
define("le", _binary("<="), brief("le(a, b): where a <= b.", "le([1 2], 2)", "  1  1"))
define("gt", _binary(">"), brief("gt(a, b): where a > b.", "gt([1 2], 1)", "  0  1"))
define("ge", _binary(">="), brief("ge(a, b): where a >= b.", "ge([1 2], 2)", "  0  1"))
define("and", _chained("&"), brief("and(a, b, ...): where all are true, as a & b.", "and([1 0], 1)", "  1  0"))
define("or", _chained("|"), brief("or(a, b, ...): where any is true, as a | b.", "or([1 0], 0)", "  1  0"))
define("not", operators.logical_not, brief("not(x): where x is zero, as ~x.", "not([1 0])", "  0  1"))
define("uminus", operators.negate, brief("uminus(x): -x.", "uminus(3)", "-3"))
define("uplus", operators.identity, brief("uplus(x): +x, which turns characters into numbers.", "uplus('a')", "97"))


@builtin
def transpose(x: Value) -> Value:
    """transpose(x): x.', with rows and columns swapped.

    >> disp(transpose([1; 2]))
       1   2
    """
    return operators.transpose(x, conjugate=False)


@builtin
def ctranspose(x: Value) -> Value:
    """ctranspose(x): x', with rows and columns swapped and complex numbers conjugated.

    >> disp(ctranspose(1 + 2i))
     1 - 2i
    """
    return operators.transpose(x)


@builtin
def colon(start: Value, second: Value, third: Value = None) -> Value:
    """colon(start, limit), colon(start, step, limit): the range start:step:limit.

    >> disp(colon(1, 2, 5))
       1   3   5
    """
    return make_range(start, 1.0, second) if third is None else make_range(start, second, third)


def _joined(values: Sequence[Value], axis: int, strict: bool = False) -> Value:
    try:
        return concatenate(values, axis, strict)
    except Mismatch as mismatch:
        raise OctaveError("cat: dimension mismatch", advice=f"The {mismatch.message}.") from None


@builtin
def cat(dim: Dim, *arrays: Value) -> Value:
    """cat(dim, a, b, ...): the arrays joined along a dimension: 1 stacks them, 2 puts them side by side.

    >> disp(size(cat(3, eye(2), ones(2))))
       2   2   2
    """
    return _joined(arrays, dim, strict=True)


@builtin
def horzcat(*arrays: Value) -> Value:
    """horzcat(a, b, ...): the arrays side by side, as [a, b].

    >> disp(horzcat(1, [2 3]))
       1   2   3
    """
    return _joined(arrays, 1)


@builtin
def vertcat(*arrays: Value) -> Value:
    """vertcat(a, b, ...): the arrays one above the other, as [a; b].

    >> disp(vertcat([1 2], [3 4]))
       1   2
       3   4
    """
    return _joined(arrays, 0)


def _steps(chain: Value) -> Steps:
    if not is_struct(chain) or {"type", "subs"} != set(chain if isinstance(chain, dict) else chain.fields):
        raise WrongArgument("second argument must be a structure with fields 'type' and 'subs'")
    return tuple(_step(k, link["type"], link["subs"]) for k, link in enumerate(elements_of(chain), 1))


def _step(place: int, kind: Value, subscripts: Value) -> Step:
    if not isinstance(kind, str):
        raise WrongArgument(f"type({place}) must be a string")
    if kind not in ("()", "{}", "."):
        raise WrongArgument(f"invalid indexing type '{kind}'")
    if not (isinstance(subscripts, str) or is_cell(subscripts)):
        raise WrongArgument(f"subs({place}) must be a string or cell array")
    values = tuple(items_of(subscripts)) if is_cell(subscripts) else (subscripts,)
    if kind != ".":
        return kind[0], values
    if len(values) != 1 or not isinstance(values[0], str):
        raise OctaveError("structure field names must be strings")
    return kind, str(values[0])


@builtin(verbatim=True)
def subsref(x: Value, chain: Value, *, nargout: int) -> Result:
    """subsref(x, chain): index x by a chain of (), {} and . that substruct has made.

    >> disp(subsref({5, [6 7]}, substruct('{}', {2}, '()', {1})))
    6
    """
    steps = _steps(chain)
    if not steps or steps[-1][0] != "(":
        return tuple(follow(x, steps))
    if len(steps) > 1 and steps[-2][0] == ".":
        x = member(only(follow(x, steps[:-2]), FURTHER_INDEXED), steps[-2][1])
    else:
        x = only(follow(x, steps[:-1]), FURTHER_INDEXED)
    return tuple(as_list(callee(x, "").call(nargout, *steps[-1][1])))


@builtin(verbatim=True)
def subsasgn(x: Value, chain: Value, value: Value) -> Value:
    """subsasgn(x, chain, value): a copy of x with the value assigned through a chain that substruct has made.

    If the chain ends in () and the value is [], the elements are deleted.

    >> disp(subsasgn([1 2 3], substruct('()', {2}), 9))
       1   9   3
    """
    steps = _steps(chain)
    deletes = steps and steps[-1][0] == "(" and shape_of(value) == (0, 0) and dtype_of(value) is DOUBLE
    return changed(x, steps, NOTHING if deletes else value)
