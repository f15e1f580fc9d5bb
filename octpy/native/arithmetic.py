"""The LLVM forms of the element-wise operations in `runtime.operations`, for scalars and for arrays."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable

from octpy.native.builder import ONE, ZERO, Bool, Builder, Int, Unsupported, real
from octpy.native.kinds import ELEMENTS, INTEGERS, WIDE_INTEGERS, WIDE_LIMIT
from octpy.native.operands import (
    Data,
    Lazy,
    Scalar,
    as_real,
    cheap,
    constant,
    each,
    from_truth,
    imaginary_part,
    settled,
    size_of,
)
from octpy.runtime.elementwise import KEEP_INTEGERS
from octpy.runtime.integers import limits_of
from octpy.runtime.operations import Operation
from octpy.values import DTYPES

PREDICATES = {"<": "olt", "<=": "ole", ">": "ogt", ">=": "oge", "==": "oeq", "!=": "une"}
WHOLE_FORMS = {"fadd": Builder.add, "fsub": Builder.subtract, "fmul": Builder.multiply}
# Where a real argument gives a complex result.
LOWEST = {"sqrt": 0.0, "log": 0.0, "log2": 0.0, "log10": 0.0, "log1p": -1.0, "asin": -1.0, "acos": -1.0}
INFINITY, LARGEST_EXPONENT = real(math.inf), real(700)
MOST_LIBRARY_CALLS = 8192  # on longer arrays, NumPy's vectorised `exp` and its kin repay the visit to Python


def result_class(*classes: str) -> str:
    integers = {cls for cls in classes if cls in INTEGERS or cls in WIDE_INTEGERS}
    if len(integers) > 1 or ((integers or "single" in classes) and "complex" in classes):
        raise Unsupported("mixes classes that do not combine")
    return integers.pop() if integers else next((cls for cls in ("complex", "single") if cls in classes), "double")


def of_class(b: Builder, cls: str, number: str) -> Scalar:
    """Singles round; integers round and saturate."""
    if cls == "single":
        number = b.emit(f"fpext float {b.emit(f'fptrunc double {number} to float')} to double")
    elif cls in INTEGERS or cls in WIDE_INTEGERS:
        low, high = map(real, limits_of(DTYPES[cls]))
        number = b.choose(b.test("uno", number), ZERO, b.arithmetic("fadd", b.call("llvm.round", number), ZERO))
        b.guard(cls in INTEGERS or _is_narrow(b, number))
        number = b.choose(b.test("olt", number, low), low, number)
        number = b.choose(b.test("ogt", number, high), high, number)
    return Scalar(cls, number)


def _is_narrow(b: Builder, number: str) -> str:
    return b.test("olt", b.call("llvm.fabs", number), real(WIDE_LIMIT))


def in_one_precision(b: Builder, x: Scalar, y: Scalar) -> tuple[Scalar, Scalar]:
    """Real operands. Beside a single, a double becomes one first."""
    x, y = as_real(b, x), as_real(b, y)
    if "single" in (x.cls, y.cls) and result_class(x.cls, y.cls) == "single":
        return of_class(b, "single", x.value), of_class(b, "single", y.value)
    if {x.cls, y.cls} & set(WIDE_INTEGERS):
        b.guard(_is_narrow(b, x.value), _is_narrow(b, y.value))
    return x, y


def truth_of(b: Builder, x: Scalar) -> Bool:
    if x.truth is not None:
        return x.truth
    x = as_real(b, x)
    if x.cls in ("double", "single", "mixed"):
        b.guard(b.test("ord", x.value))
    return b.test("une", x.value)


def holds(b: Builder, condition: Data) -> Bool:
    """Whether an `if` is taken."""
    if isinstance(condition, Scalar):
        return truth_of(b, condition)
    zeros = b.local("i64", 0)
    with each(b, condition) as (_, element):
        b.store("i64", b.select(truth_of(b, element), b.load("i64", zeros), 1), zeros)
    return b.all(b.compare("slt", 0, size_of(b, condition)), b.equal(b.load("i64", zeros), 0))


def is_finite(b: Builder, number: str) -> str:
    return b.test("olt", b.call("llvm.fabs", number), INFINITY)


def binary(b: Builder, operation: Operation, x: Scalar, y: Scalar) -> Scalar:
    form = operation.native
    if operation.kind == "logic":
        return from_truth(b, (b.all if form == "and_" else b.any)(truth_of(b, x), truth_of(b, y)))
    if "complex" in (x.cls, y.cls) and operation.kind == "arithmetic":
        result_class(x.cls, y.cls)
        return _complex_binary(b, form, x, y)
    is_square = form == "power" and y.whole == 2
    x, y = in_one_precision(b, x, y)
    if operation.kind == "comparison":
        if isinstance(x.whole, int) and isinstance(y.whole, int):
            return from_truth(b, operation.scalar(x.whole, y.whole))
        return from_truth(b, b.test(PREDICATES[form], x.value, y.value))
    cls = result_class(x.cls, y.cls)
    if is_square:
        number = b.arithmetic("fmul", x.value, x.value)
    elif cls == "single" and form not in ("fadd", "fsub", "fmul", "fdiv"):
        raise Unsupported(f"uses {operation.name} on singles")
    elif form == "power":
        number = _power(b, x, y)
    elif form in ("mod", "rem"):
        x, y = (one if cls in (one.cls, "double") else of_class(b, cls, one.value) for one in (x, y))
        number = _remainder(b, form == "mod", x, y)
    elif operation.kind == "arithmetic":
        number = b.arithmetic(form, x.value, y.value)
    elif cls != "double":
        raise Unsupported(f"calls {operation.name} on integers")
    else:
        number = b.call(form, x.value, y.value)
    result = of_class(b, cls, number)
    if form in WHOLE_FORMS and cls == "double" and x.whole is not None and y.whole is not None:
        whole = WHOLE_FORMS[form](b, x.whole, y.whole)
        result.whole = None if isinstance(whole, int) and abs(whole) >= 2**53 else whole
    return result


def _power(b: Builder, x: Scalar, y: Scalar) -> str:
    square = b.arithmetic("fmul", x.value, x.value)
    if y.whole is None:
        b.guard(b.any(b.test("uge", x.value), b.test("oeq", b.call("llvm.floor", y.value), y.value)))
    return b.choose(b.test("oeq", y.value, real(2.0)), square, b.call("pow", x.value, y.value))


def _remainder(b: Builder, is_mod: bool, x: Scalar, y: Scalar) -> str:
    b.guard(b.test("une", y.value))
    quotient = b.arithmetic("fdiv", x.value, y.value)
    whole = b.call("llvm.floor" if is_mod else "llvm.trunc", quotient)
    result = b.local("double", b.arithmetic("fsub", x.value, b.arithmetic("fmul", y.value, whole)))
    if y.whole is None:
        with b.when(b.test("une", b.call("llvm.floor", y.value), y.value)):
            nearest = b.call("llvm.rint", quotient)
            error = b.call("llvm.fabs", b.arithmetic("fdiv", b.arithmetic("fsub", quotient, nearest), nearest))
            is_near = b.test("olt", error, real(sys.float_info.epsilon))
            b.store("double", b.choose(is_near, ZERO, b.load("double", result)), result)
    number = b.load("double", result)
    return b.choose(
        b.test("oeq", x.value, y.value), number, b.call("llvm.copysign", number, (y if is_mod else x).value)
    )


def _complex_binary(b: Builder, form: str, x: Scalar, y: Scalar) -> Scalar:
    if form == "power" and y.whole == 2:
        form, y = "fmul", x
    p, q, r, s = x.value, imaginary_part(x), y.value, imaginary_part(y)
    if form == "fmul":
        parts = [b.arithmetic("fmul", u, v) for u, v in ((p, r), (q, s), (p, s), (q, r))]
        p, q = b.arithmetic("fsub", *parts[:2]), b.arithmetic("fadd", *parts[2:])
    elif form in ("fadd", "fsub"):
        p, q = b.arithmetic(form, p, r), b.arithmetic(form, q, s)
    elif form == "fdiv" and y.cls != "complex":
        p, q = b.arithmetic(form, p, r), b.arithmetic(form, q, r)
    elif form == "fdiv":
        p, q = _complex_quotient(b, p, q, r, s)
    else:
        raise Unsupported("takes a complex power")
    b.guard(is_finite(b, b.arithmetic("fadd", p, q)))  # infinite parts have rules of their own
    return Scalar("complex", p, extra=q)


def _complex_quotient(b: Builder, p: str, q: str, r: str, s: str) -> tuple[str, str]:
    """(p + qi) / (r + si) by Smith's method, as Python does it."""
    is_flat = b.test("oge", b.call("llvm.fabs", r), b.call("llvm.fabs", s))
    larger, smaller, first, second = (b.choose(is_flat, u, v) for u, v in ((r, s), (s, r), (p, q), (q, p)))
    ratio = b.arithmetic("fdiv", smaller, larger)
    scaled_smaller, scaled_first, scaled_second = (b.arithmetic("fmul", one, ratio) for one in (smaller, first, second))
    divisor = b.arithmetic("fadd", larger, scaled_smaller)
    real_part = b.arithmetic("fadd", first, scaled_second)
    imaginary = b.choose(is_flat, b.arithmetic("fsub", q, scaled_first), b.arithmetic("fsub", scaled_first, p))
    return b.arithmetic("fdiv", real_part, divisor), b.arithmetic("fdiv", imaginary, divisor)


def conjugated(b: Builder, x: Data) -> Data:
    def conjugate(z: Scalar) -> Scalar:
        return Scalar("complex", z.value, extra=b.emit(f"fneg double {imaginary_part(z)}"))

    return mapped(x, "complex", conjugate) if x.cls == "complex" else x


def unary(b: Builder, operation: Operation, x: Scalar) -> Scalar:
    name, form = operation.name, operation.native
    if x.cls == "complex" and name == "abs":
        return Scalar("double", b.call("hypot", x.value, x.extra))
    if x.cls == "complex" and name == "exp":
        b.guard(b.test("olt", x.value, LARGEST_EXPONENT), is_finite(b, x.extra))
        size = b.call("exp", x.value)
        p, q = (b.arithmetic("fmul", size, b.call(function, x.extra)) for function in ("cos", "sin"))
        return Scalar("complex", p, extra=q)
    number = (x := as_real(b, x)).value
    if operation.kind == "test":
        predicate = {"isnan": "uno", "isinf": "oeq", "isfinite": "olt"}[name]
        return from_truth(b, b.test(predicate, b.call("llvm.fabs", number), INFINITY))
    if x.cls == "single" and name not in ("sqrt", *KEEP_INTEGERS):  # NumPy's own routines would round differently
        raise Unsupported(f"calls {name} on singles")
    if operation.complex_where:
        b.guard(b.test("uge", number, real(LOWEST[name])), name not in ("asin", "acos") or b.test("ule", number, ONE))
    if form == "sign":
        result = b.choose(b.test("one", number), b.call("llvm.copysign", ONE, number), b.call("llvm.fabs", number))
    else:
        result = b.call(form, number)
    return of_class(b, unary_class(operation, x.cls), result)


def unary_class(operation: Operation, cls: str) -> str:
    if operation.kind == "test":
        return "logical"
    if cls == "single" or (cls, operation.name) == ("complex", "exp"):
        return cls
    return cls if (cls in INTEGERS or cls in WIDE_INTEGERS) and operation.name in KEEP_INTEGERS else "double"


def negated(b: Builder, x: Scalar) -> Scalar:
    if isinstance(x.whole, int) and x.whole and x.cls == "double":
        return constant(-x.whole)
    result = of_class(b, result_class(x.cls), b.emit(f"fneg double {x.value}"))
    if x.cls == "complex":
        result.extra = b.emit(f"fneg double {x.extra}")
    return result


def mapped(x: Data, cls: str, function: Callable[[Scalar], Scalar]) -> Data:
    if isinstance(x, Scalar):
        return function(x)
    if cls not in ELEMENTS:
        raise Unsupported(f"makes a {cls} array")
    flat = x.flat
    return Lazy(
        cls,
        x.rows,
        x.columns,
        lambda i, j: function(x.at(i, j)),
        flat and (lambda k: function(flat(k))),
        x.vector,
        x.loose,
    )


def combined(b: Builder, x: Data, y: Data, cls: str, function: Callable[[Scalar, Scalar], Scalar]) -> Data:
    """Element by element, with broadcasting along lengths known to be 1, and for arrays that are often scalars."""
    if isinstance(x, Scalar):
        return mapped(y, cls, lambda element: function(x, element))
    if isinstance(y, Scalar):
        return mapped(x, cls, lambda element: function(element, y))
    rows, *row_maps = _broadcast(b, x.rows, y.rows, x.loose, y.loose)
    columns, *column_maps = _broadcast(b, x.columns, y.columns, x.loose, y.loose)
    left, right = (cheap(b, one) if (one.rows == 1 != rows or one.columns == 1 != columns) else one for one in (x, y))

    def at(i: Int, j: Int) -> Scalar:
        return function(left.at(row_maps[0](i), column_maps[0](j)), right.at(row_maps[1](i), column_maps[1](j)))

    result = Lazy(cls, rows, columns, at, loose=x.loose and y.loose)
    if all(one is _same for one in row_maps + column_maps):
        result.vector = x.vector or y.vector
        if (first := left.flat) and (second := right.flat):
            result.flat = lambda k: function(first(k), second(k))
    return settled(result)


def _same(position: Int) -> Int:
    return position


def _broadcast(
    b: Builder, m: Int, n: Int, m_loose: bool, n_loose: bool
) -> tuple[Int, Callable[[Int], Int], Callable[[Int], Int]]:
    """The common length, and for each side the way from a position in it to its own."""
    if m != n and 1 in (m, n):
        return (n, lambda _: 0, _same) if m == 1 else (m, _same, lambda _: 0)
    if m == n or not (m_loose or n_loose):
        b.guard(b.equal(m, n))
        return m if isinstance(m, int) else n, _same, _same
    m_is_one, n_is_one = m_loose and b.equal(m, 1), n_loose and b.equal(n, 1)
    b.guard(b.any(b.equal(m, n), m_is_one, n_is_one))
    return b.select(m_is_one, n, m), lambda k: b.select(m_is_one, 0, k), lambda k: b.select(n_is_one, 0, k)


def _shifted_span(b: Builder, adds: bool, left: Data, right: Data) -> tuple[Int, Int] | None:
    """A range plus a whole number indexes as a range does."""
    array, shift = (right, left) if adds and isinstance(left, Scalar) else (left, right)
    if isinstance(array, Lazy) and array.span and isinstance(shift, Scalar) and shift.whole is not None:
        return (b.add if adds else b.subtract)(array.span[0], shift.whole), array.span[1]
    return None


def apply(b: Builder, operation: Operation, *operands: Data) -> Data:
    if operation.operands == 1:
        result = mapped(operands[0], unary_class(operation, operands[0].cls), lambda x: unary(b, operation, x))
    else:
        left, right = operands
        cls = "logical" if operation.kind in ("comparison", "logic") else result_class(left.cls, right.cls)
        result = combined(b, left, right, cls, lambda x, y: binary(b, operation, x, y))
    if operation.name in ("plus", "minus") and isinstance(result, Lazy) and result.cls == "double":
        result.span = _shifted_span(b, operation.name == "plus", *operands)
    is_square = isinstance(operands[-1], Scalar) and operands[-1].whole == 2
    calls_library = operation.native == "power" and not is_square
    calls_library |= operation.kind == "function" and operation.native == operation.name not in ("mod", "rem", "sign")
    if calls_library and isinstance(result, Lazy):
        b.guard(b.compare("sle", size_of(b, result), MOST_LIBRARY_CALLS))
    return result
