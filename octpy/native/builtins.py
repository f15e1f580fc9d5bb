"""The built-ins that native code knows, in their plain calling forms. Any other form is left to the library."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from functools import partial
from inspect import signature
from typing import Any

from octpy.native import reductions
from octpy.native.arithmetic import apply, combined, conjugated, holds, mapped, of_class, result_class, truth_of
from octpy.native.builder import ONE, ZERO, Builder, Int, Unsupported, real
from octpy.native.characters import ON_CHARACTERS
from octpy.native.containers import outline, position_in
from octpy.native.drawing import DRAWING
from octpy.native.elimination import eliminate, solution
from octpy.native.indexing import lengths_of
from octpy.native.kinds import INTEGERS, WIDE_INTEGERS
from octpy.native.matrices import concatenated, positions_of
from octpy.native.operands import (
    Data,
    Diagonal,
    Group,
    Lazy,
    Operand,
    Scalar,
    as_data,
    as_lazy,
    as_real,
    as_shape,
    as_sheet,
    as_whole,
    cheap,
    computed,
    constant,
    from_truth,
    from_whole,
    imaginary_part,
    in_memory,
    oriented,
    reshaped,
    settled,
    size_of,
)
from octpy.native.whole_numbers import ON_WHOLE_NUMBERS
from octpy.runtime.operations import BY_SYMBOL, OPERATIONS


def _filled(element: Scalar, b: Builder, *sizes: Operand) -> Data:
    return settled(Lazy(element.cls, *as_shape(b, sizes), lambda i, j: element, lambda k: element))


def _eye(b: Builder, *sizes: Operand) -> Diagonal:
    rows, columns = as_shape(b, sizes)
    b.guard(b.compare("slt", 1, rows), b.compare("slt", 1, columns))
    return Diagonal(Lazy("double", rows, columns, lambda i, j: Scalar("double", b.choose(b.equal(i, j), ONE, ZERO))))


def _inverse(b: Builder, x: Operand) -> Data:
    square = as_lazy(x)
    identity = _eye(b, from_whole(b, square.rows))
    return solution(b, square, identity.sheet)


def _trace(b: Builder, x: Operand) -> Data:
    square = as_lazy(x)
    b.guard(b.equal(square.rows, square.columns))
    return reductions.total(b, Lazy(square.cls, square.rows, 1, lambda i, _: square.at(i, i)))[0]


def _lengths(b: Builder, x: Operand, count: int = 3) -> list[Int]:
    if isinstance(x, Group) and x.kind.cls in ("cell", "structs"):
        x = outline(b, x)
    return [1] * count if isinstance(x, Scalar) else lengths_of(b, x, count)


def _size(b: Builder, x: Operand, dimension: Operand | None = None, *, nargout: int) -> list[Data]:
    if dimension is not None:
        which = as_whole(b, dimension)
        b.guard(b.compare("slt", 0, which), b.compare("sle", which, 3))
        rows, columns, pages = _lengths(b, x)
        return [from_whole(b, b.select(b.equal(which, 1), rows, b.select(b.equal(which, 2), columns, pages)))]
    if nargout > 1:
        return [from_whole(b, length) for length in _lengths(b, x, nargout)]
    return [concatenated(b, [from_whole(b, length) for length in _lengths(b, as_data(x), 2)], False)]


def _length(b: Builder, x: Operand) -> Scalar:
    rows, columns, pages = _lengths(b, x)
    longest = b.largest(b.largest(rows, columns), pages)
    return from_whole(b, b.select(b.equal(_lengths(b, x, 1)[0], 0), 0, longest))


def _converted(cls: str, b: Builder, x: Operand) -> Data:
    def convert(element: Scalar) -> Scalar:
        if cls == "logical":
            return from_truth(b, truth_of(b, element))
        if cls == "char":
            b.guard(b.compare("ult", as_whole(b, element), 256))
        return of_class(b, cls, as_real(b, element).value)

    data = as_data(x)
    if (data.cls, cls) in (("char", "logical"), ("complex", "single")):
        raise Unsupported(f"makes {cls} values of {data.cls} ones")
    return data if data.cls == cls or (data.cls, cls) == ("complex", "double") else mapped(data, cls, convert)


def _reduce(reduction: reductions.Reduction, b: Builder, x: Operand, dimension: Operand | None = None) -> Data:
    if dimension is not None and as_data(dimension).cls != "double":
        raise Unsupported("gives a reduction an option")
    return reductions.reduced(b, reduction, as_data(x), as_whole(b, dimension) if dimension else None)[0]


def _extreme(
    predicate: str, b: Builder, x: Operand, y: Operand | None = None, dimension: Operand | None = None
) -> list[Data]:
    if y is None or (dimension and isinstance(y, Lazy) and y.rows == 0 == y.columns):
        axis = as_whole(b, dimension) if dimension else None
        return reductions.reduced(b, reductions.extreme(predicate), as_data(x), axis)
    if dimension:
        raise Unsupported("gives max or min three arrays")
    left, right = as_data(x), as_data(y)
    return [combined(b, left, right, result_class(left.cls, right.cls), partial(reductions.better, b, predicate))]


def _vector(b: Builder, x: Operand) -> Lazy:
    array = as_lazy(x)
    if array.cls != "double":
        raise Unsupported("treats as a vector what is not of doubles")
    b.guard(b.any(b.equal(array.rows, 1), b.equal(array.columns, 1)), b.compare("slt", 0, size := size_of(b, array)))
    return reshaped(b, array, size, 1)


def _norm(b: Builder, x: Operand, order: Operand | None = None) -> Data:
    data = as_data(x)
    vector = _vector(b, apply(b, OPERATIONS["abs"], data) if data.cls == "complex" else data)
    which = order.value if isinstance(order, Scalar) and order.cls == "double" else order
    if which in (None, real(2)):
        return reductions.length(b, vector)
    if which not in (real(1), real(math.inf)):
        raise Unsupported("takes a norm other than 1, 2 or Inf")
    return (reductions.total if which == real(1) else reductions.extreme("ogt"))(b, reductions.magnitudes(b, vector))[0]


def _dot(b: Builder, x: Operand, y: Operand) -> Data:
    left, right = _vector(b, x), _vector(b, y)
    b.guard(b.equal(left.rows, right.rows))
    return reductions.total(b, as_lazy(apply(b, BY_SYMBOL[".*"], left, right)))[0]


def _isequal(b: Builder, x: Operand, y: Operand) -> Scalar:
    left, right = as_lazy(x), as_lazy(y)
    result = b.local("i1", "false")
    with b.when(b.all(b.equal(left.rows, right.rows), b.equal(left.columns, right.columns))):
        same = reductions.all_true(b, as_lazy(apply(b, BY_SYMBOL["=="], left, right)))[0]
        b.store("i1", b.test("une", same.value), result)
    return from_truth(b, b.load("i1", result))


def _strcmp(b: Builder, x: Operand, y: Operand) -> Scalar:
    return _isequal(b, x, y) if as_data(x).cls == "char" == as_data(y).cls else constant(False, "logical")


def _find(b: Builder, x: Operand, most: Operand | None = None, *, nargout: int) -> list[Data]:
    array = as_lazy(x)
    found: Data = positions_of(b, array)
    if most is not None:
        assert isinstance(found, Lazy)
        b.guard(b.compare("slt", 0, limit := as_whole(b, most)), b.compare("sle", limit, size_of(b, found)))
        found = settled(reshaped(b, found, *((1, limit) if found.rows == 1 else (limit, 1))))
    if nargout < 2:
        return [found]

    def subscript(instruction: str, position: Scalar) -> Scalar:
        offset = b.subtract(as_whole(b, position), 1)
        return from_whole(b, b.add(b.emit(f"{instruction} i64 {offset}, {array.rows}"), 1))

    return [mapped(found, "double", partial(subscript, instruction)) for instruction in ("urem", "udiv")]


def _sub2ind(b: Builder, size: Operand, rows: Operand, columns: Operand) -> Data:
    lengths, down, across = _vector(b, size), as_lazy(rows), as_lazy(columns)
    b.guard(b.equal(lengths.rows, 2), b.equal(down.rows, across.rows), b.equal(down.columns, across.columns))
    if not down.cls == across.cls == "double":
        raise Unsupported("gives sub2ind subscripts that are not doubles")
    height, width = (as_whole(b, lengths.at(k, 0)) for k in range(2))
    b.guard(b.compare("ult", height, 1 << 26), b.compare("ult", width, 1 << 26))
    shape = in_memory(b, "double", "null", height, width)

    def position(row: Scalar, column: Scalar) -> Scalar:
        return from_whole(b, b.add(position_in(b, shape, [row, column]), 1))

    return combined(b, as_data(rows), as_data(columns), "double", position)


def _reshape(b: Builder, x: Operand, *sizes: Operand) -> Data:
    array = as_lazy(x)
    if len(sizes) != 2 or not all(isinstance(size, Scalar) for size in sizes):
        raise Unsupported("calls reshape without two lengths")
    rows, columns = as_shape(b, sizes)
    b.guard(b.equal(b.multiply(rows, columns), size := size_of(b, array)), b.compare("slt", 0, size))
    return settled(reshaped(b, array, rows, columns))


def _repmat(b: Builder, x: Operand, *sizes: Operand) -> Data:
    if not sizes:
        raise Unsupported("calls repmat without a size")
    array, (down, across) = cheap(b, as_lazy(x)), as_shape(b, sizes)

    def wrapped(position: Int, length: Int, times: Int) -> Int:
        return 0 if length == 1 else position if times == 1 else b.emit(f"urem i64 {position}, {length}")

    def at(i: Int, j: Int) -> Scalar:
        return array.at(wrapped(i, array.rows, down), wrapped(j, array.columns, across))

    return settled(Lazy(array.cls, b.multiply(array.rows, down), b.multiply(array.columns, across), at))


def _flipped(vertical: bool, b: Builder, x: Operand) -> Data:
    array = as_lazy(x)
    last = b.subtract(array.rows if vertical else array.columns, 1)

    def at(i: Int, j: Int) -> Scalar:
        return array.at(b.subtract(last, i), j) if vertical else array.at(i, b.subtract(last, j))

    return settled(Lazy(array.cls, array.rows, array.columns, at, vector=array.vector))


def _cross(b: Builder, x: Operand, y: Operand) -> Data:
    left, right = (computed(b, oriented(b, as_lazy(one))) for one in (x, y))
    if (left.rows, left.columns) != (right.rows, right.columns) or {left.rows, left.columns} != {1, 3}:
        raise Unsupported("calls cross on other than two vectors of 3")
    u, v = _vector(b, left), _vector(b, right)
    products = [[b.arithmetic("fmul", u.at(i, 0).value, v.at(j, 0).value) for j in range(3)] for i in range(3)]
    parts = [b.arithmetic("fsub", products[i][j], products[j][i]) for i, j in ((1, 2), (2, 0), (0, 1))]
    return concatenated(b, [Scalar("double", part) for part in parts], left.columns == 1)


def _doubles(x: Operand) -> Data:
    if (data := as_data(x)).cls not in ("double", "complex"):
        raise Unsupported("takes a part of what is not a double")
    return data


def _part(imaginary: bool, b: Builder, x: Operand) -> Data:
    return mapped(_doubles(x), "double", lambda z: Scalar("double", imaginary_part(z) if imaginary else z.value))


def _xor(b: Builder, x: Operand, y: Operand) -> Data:
    return apply(
        b, BY_SYMBOL["!="], *[mapped(as_data(one), "logical", lambda e: from_truth(b, holds(b, e))) for one in (x, y)]
    )


def _elementwise(name: str, b: Builder, *operands: Operand) -> Data:
    if len(operands) != OPERATIONS[name].operands:
        raise Unsupported(f"calls {name} with {len(operands)} arguments")
    return apply(b, OPERATIONS[name], *map(as_data, operands))


CONSTANTS = {"pi": math.pi, "e": math.e, "Inf": math.inf, "inf": math.inf, "NaN": math.nan, "nan": math.nan}
CONSTANTS |= {"realmax": sys.float_info.max, "realmin": sys.float_info.min, "zeros": 0.0, "ones": 1.0}
REDUCTIONS = {"sum": reductions.total, "sumsq": reductions.squares, "mean": reductions.mean}
REDUCTIONS |= {"prod": reductions.multiplied, "any": reductions.any_true, "all": reductions.all_true}

BUILTINS: dict[str, Callable[..., Any]] = {
    **{name: partial(_elementwise, name) for name in OPERATIONS},
    **{name: partial(_filled, constant(number)) for name, number in CONSTANTS.items()},
    **{name: partial(_filled, constant(name == "true", "logical")) for name in ("true", "false")},
    **{name: partial(_reduce, reduction) for name, reduction in REDUCTIONS.items()},
    **{name: partial(_converted, name) for name in ("double", "single", "logical", "char", *INTEGERS, *WIDE_INTEGERS)},
    **ON_WHOLE_NUMBERS,
    **ON_CHARACTERS,
    **DRAWING,
    **dict.fromkeys("ijIJ", lambda b: Scalar("complex", ZERO, extra=real(1))),
    "eps": lambda b: constant(sys.float_info.epsilon),
    "eye": _eye,
    "inv": _inverse,
    "det": lambda b, x: eliminate(b, as_lazy(x), None)[1],
    "trace": _trace,
    "size": _size,
    "numel": lambda b, x: from_whole(b, _lengths(b, x, 1)[0]),
    "rows": lambda b, x: from_whole(b, _lengths(b, x)[0]),
    "columns": lambda b, x: from_whole(b, _lengths(b, x)[1]),
    "isempty": lambda b, x: from_truth(b, b.equal(_lengths(b, x, 1)[0], 0)),
    "isscalar": lambda b, x: from_truth(b, b.equal(_lengths(b, x, 1)[0], 1)),
    "length": _length,
    "max": partial(_extreme, "ogt"),
    "min": partial(_extreme, "olt"),
    "nnz": lambda b, x: reductions.nonzeros(b, as_sheet(x)),
    "cumsum": lambda b, x: reductions.running_total(b, as_data(x)),
    "norm": _norm,
    "dot": _dot,
    "cross": _cross,
    "find": _find,
    "isequal": _isequal,
    "strcmp": _strcmp,
    "xor": _xor,
    "sub2ind": _sub2ind,
    "reshape": _reshape,
    "repmat": _repmat,
    "fliplr": partial(_flipped, False),
    "flipud": partial(_flipped, True),
    "conj": lambda b, x: conjugated(b, _doubles(x)),
    "real": partial(_part, False),
    "imag": partial(_part, True),
    "deal": lambda b, *values, nargout: (
        list(map(as_data, values)) * (nargout if len(values) == 1 else len(values) == nargout)
    ),
}


def call_builtin(b: Builder, name: str, arguments: list[Operand], nargout: int) -> list[Operand]:
    if name not in BUILTINS:
        raise Unsupported(f"calls {name}")
    form = signature(BUILTINS[name])
    options = {"nargout": nargout} if "nargout" in form.parameters else {}
    try:
        form.bind(b, *arguments, **options)
    except TypeError:
        raise Unsupported(f"calls {name} with {len(arguments)} arguments") from None
    result = BUILTINS[name](b, *arguments, **options)
    return result if isinstance(result, list) else [result]
