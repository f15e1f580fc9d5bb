"""Chains of operations on large arrays.

Element-wise work is put off until the chain ends, then done a block at a time on every core, so that no intermediate
result leaves the cache. Each block goes through the ordinary operators. Scalar factors move outside of products.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from threading import Thread
from typing import Any

import numpy as np
from numpy import ndarray

from octpy.runtime.elementwise import apply_binary, apply_unary
from octpy.runtime.interpreter import current
from octpy.runtime.operations import BY_SYMBOL, FUNCTIONS, LARGE, ON_SCALARS
from octpy.runtime.operators import BINARY, UNARY, matrix_multiply, transposed_view
from octpy.values import BOOL, DOUBLE, Array, OctaveError, Shape, Value, as_array, dtype_of, simplify

BLOCK = 1 << 16  # elements; smaller blocks suit the cache better, but the threads then queue for Python's lock
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
WORK_PER_THREAD = 1 << 19  # in element operations
FUNCTION_COST = 10
ELEMENTS_PER_TICK = 128
CHEAP = ("abs", "isnan", "isinf", "isfinite")  # no dearer than an operator

# A constant, the number of an operand, or a symbol or function name followed by its trees.
Tree = float | int | tuple[Any, ...]


class Pending:
    """An element-wise operation not yet done."""

    def __init__(self, symbol: str, function: Callable[..., Value], operands: list[Any], shape: Shape) -> None:
        self.symbol, self.function, self.operands, self.shape = symbol, function, operands, shape
        is_square = symbol == ".^" and type(operands[1]) is float and operands[1] == 2
        self.cost: int = (
            FUNCTION_COST if (symbol in FUNCTIONS or symbol == ".^") and not (is_square or symbol in CHEAP) else 1
        )
        self.is_direct = len(operands) == 2 and symbol.lstrip(".") in ("+", "-", "*", "/")  # it can write in place
        self.is_cheap: bool = self.cost == 1 and all(one.is_cheap for one in operands if type(one) is Pending)
        self.cost += sum(one.cost for one in operands if type(one) is Pending)

    def _parts(self, axis: int, block: slice) -> list[Value]:
        parts = []
        for one in self.operands:
            if type(one) is Pending:
                one = one.part(axis, block)
            elif type(one) is ndarray and one.shape[axis] != 1:
                one = one[:, block] if axis else one[block]
                one = simplify(one) if one.size == 1 else one
            parts.append(one)
        return parts

    def part(self, axis: int, block: slice) -> Value:
        return self.function(*self._parts(axis, block))

    def write_part(self, axis: int, block: slice, result: Array) -> None:
        """Raises TypeError where the class differs from the first block's, as when only some results are complex."""
        parts, target = self._parts(axis, block), result[:, block] if axis else result[block]
        if self.is_direct and result.dtype is DOUBLE and all(dtype_of(one) in (DOUBLE, BOOL) for one in parts):
            ON_SCALARS[self.symbol].array(*parts, out=target, dtype=DOUBLE)
        elif (part := as_array(self.function(*parts))).dtype == result.dtype:
            target[...] = part
        else:
            raise TypeError

    def whole(self) -> Value:
        return self.function(*[one.whole() if type(one) is Pending else one for one in self.operands])


def evaluate(tree: Tree, *operands: Value) -> Value:
    """The value, or None after an error, which the caller then meets again in its right place."""
    try:
        result = _done(_visit(tree, operands))
    except OctaveError:
        return None
    is_view = isinstance(tree, tuple) and tree[0] in ("'", ".'") and type(result) is ndarray
    return np.asfortranarray(result) if is_view else result


def _visit(tree: Tree, leaves: tuple[Value, ...]) -> Any:
    if not isinstance(tree, tuple):
        return leaves[tree] if isinstance(tree, int) else tree
    symbol, operands = tree[0], [_visit(one, leaves) for one in tree[1:]]
    if symbol in ("'", ".'"):
        return transposed_view(_done(operands[0]), symbol == "'")
    is_scalar = [type(one) in (float, bool) for one in operands]
    function: Callable[..., Value]
    if symbol in FUNCTIONS:
        function = partial(apply_unary if len(operands) == 1 else apply_binary, FUNCTIONS[symbol])
    elif len(operands) == 1:
        function = UNARY[symbol]
    elif symbol in BY_SYMBOL or (symbol == "*" and any(is_scalar)) or (symbol == "/" and is_scalar[1]):
        function = BINARY[symbol]
    else:
        return _product(*operands) if symbol == "*" else BINARY[symbol](*map(_done, operands))
    if shape := _large_shape(operands):
        return Pending(symbol, function, operands, shape)
    return function(*map(_done, operands))


def _large_shape(operands: list[Any]) -> Shape | None:
    """The shape of the result, if it is large and the operands are plain matrices that fit it."""
    shapes = []
    for one in operands:
        if type(one) is Pending or (type(one) is ndarray and one.ndim == 2 and one.dtype.kind in "fcb"):
            shapes.append(one.shape)
        elif type(one) not in (float, bool, complex):
            return None
    if not shapes:
        return None
    rows, columns = map(max, zip(*shapes))
    fit = all(m in (1, rows) and n in (1, columns) for m, n in shapes)
    return (rows, columns) if fit and rows * columns >= LARGE else None


def _factored(operand: Any) -> tuple[float, Any]:
    """A scalar and the matrix of doubles that it scales."""
    if type(operand) is Pending:
        matrix, *factors = sorted(operand.operands, key=lambda one: type(one) is float)
        symbol = operand.symbol.lstrip(".")
        if type(matrix) is ndarray and matrix.dtype is DOUBLE and all(type(one) is float for one in factors):
            if symbol == "-" and not factors:
                return -1.0, matrix
            if (
                factors
                and 1e-100 < abs(factors[0]) < 1e100
                and (symbol == "*" or (symbol == "/" and matrix is operand.operands[0]))
            ):
                return factors[0] if symbol == "*" else 1 / factors[0], matrix
    return 1.0, operand


def _product(left: Any, right: Any) -> Any:
    (p, a), (q, b) = _factored(left), _factored(right)
    if p * q == 1 or not all(type(one) in (ndarray, Pending) for one in (a, b)):
        return matrix_multiply(_done(left), _done(right))
    a, b = _done(a), _done(b)
    if a.dtype is not DOUBLE or b.dtype is not DOUBLE or len(a) * b.shape[1] > max(a.size, b.size):
        return matrix_multiply(_done(left) if p != 1 else a, _done(right) if q != 1 else b)
    return matrix_multiply(p * q, matrix_multiply(a, b))


def _done(operand: Any) -> Value:
    if type(operand) is not Pending:
        return operand
    rows, columns = shape = operand.shape
    if operand.is_cheap:  # native code would do it in one pass, so this counts towards making the loop hot
        current().ticks += rows * columns * operand.cost // ELEMENTS_PER_TICK
    threads = min(CORES, rows * columns * operand.cost // WORK_PER_THREAD)
    if operand.is_cheap and (threads < 2 or (operand.cost == 1 and not operand.is_direct)):
        return operand.whole()
    axis = int(rows <= BLOCK and columns > 1)
    step = max(BLOCK * (4 if operand.cost == 1 else 1) // shape[1 - axis], 1)
    result = np.empty(shape, as_array(operand.part(axis, slice(2))).dtype, order="F")
    try:
        _share(
            lambda start: operand.write_part(axis, slice(start, start + step), result),
            range(0, shape[axis], step),
            threads,
        )
    except TypeError:
        return operand.whole()
    return result


def _share(action: Callable[[int], None], items: range, threads: int) -> None:
    """Each thread, this one too, takes the next item that is left. The first fault stops them all."""
    remaining = iter(items)
    faults: list[BaseException] = []

    def work() -> None:
        try:
            while not faults and (item := next(remaining, None)) is not None:
                action(item)
        except BaseException as fault:
            faults.append(fault)

    others = [Thread(target=copy_context().run, args=(work,)) for _ in range(threads - 1)]
    for thread in others:
        thread.start()
    work()
    for thread in others:
        thread.join()
    if faults:
        raise faults[0]
