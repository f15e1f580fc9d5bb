"""Small linear systems, where calling LAPACK would cost a hundred times the arithmetic."""

from __future__ import annotations

from octpy.native.builder import ONE, ZERO, Builder, Int, Unsupported, real
from octpy.native.kinds import SHORT
from octpy.native.matrices import concatenated
from octpy.native.operands import Data, Lazy, Scalar, address_of, as_lazy, computed, in_memory, settled
from octpy.native.reductions import extreme, magnitudes

# A lower bound on the determinant of the scaled matrix keeps it far from the library's warning about singular ones.
LEAST_DETERMINANT = real(1e-13)


def is_small(array: Data) -> bool:
    """Whether it is known to be small and square; others go to the library, where the time is well spent."""
    return isinstance(array, Lazy) and array.rows == array.columns and array.rows in range(2, SHORT + 1)


def eliminate(b: Builder, square: Lazy, right: Lazy | None) -> tuple[Data | None, Scalar]:
    """The solution and the determinant, by Gaussian elimination with row exchanges."""
    if not is_small(square) or square.cls != "double" or (right and right.cls != "double"):
        raise Unsupported("solves a system that is not small and square")
    order = square.rows
    b.guard(not right or b.equal(right.rows, order))
    both = as_lazy(concatenated(b, [square, right], False)) if right else computed(b, square)
    address, width = address_of(both), both.columns
    scale = extreme("ogt")(b, magnitudes(b, in_memory(b, "double", address, order, order)))[0].value
    determinant, scaled = b.local("double", ONE), b.local("double", ONE)

    def get(i: Int, j: Int) -> str:
        return both.at(i, j).value

    def put(i: Int, j: Int, number: str) -> None:
        b.store("double", number, b.offset("double", address, b.add(i, b.multiply(j, order))))

    def multiply(product: str, factor: str) -> None:
        b.store("double", b.arithmetic("fmul", b.load("double", product), factor), product)

    def take_multiple(i: Int, k: Int, j: Int, factor: str) -> None:
        put(i, j, b.arithmetic("fsub", get(i, j), b.arithmetic("fmul", factor, get(k, j))))

    with b.counting(order) as k:
        below = Lazy("double", b.subtract(order, k), 1, lambda i, _: both.at(b.add(i, k), k))
        size, place = extreme("ogt")(b, magnitudes(b, below))
        pivot_row = b.add(k, b.subtract(place.whole or 1, 1))
        multiply(scaled, b.arithmetic("fdiv", size.value, scale))
        with b.when(b.compare("ne", pivot_row, k)):
            multiply(determinant, real(-1))
            with b.counting(width) as j:
                upper, lower = get(k, j), get(pivot_row, j)
                put(k, j, lower)
                put(pivot_row, j, upper)
        multiply(determinant, pivot := get(k, k))
        with b.counting(order) as i, b.when(b.compare("slt", k, i)):
            factor = b.arithmetic("fdiv", get(i, k), pivot)
            with b.counting(width) as j:
                take_multiple(i, k, j, factor)
    b.guard(b.test("ogt", b.load("double", scaled), LEAST_DETERMINANT))
    if not right:
        return None, Scalar("double", b.load("double", determinant))
    with b.counting(right.columns) as column, b.counting(order) as step:
        j, k = b.add(column, order), b.subtract(b.subtract(order, 1), step)
        put(k, j, b.arithmetic("fdiv", get(k, j), get(k, k)))
        with b.counting(k) as i:
            take_multiple(i, k, j, get(i, k))
    solution = in_memory(b, "double", b.offset("double", address, b.multiply(order, order)), order, right.columns)
    return settled(solution), Scalar("double", ZERO)


def solution(b: Builder, square: Data, right: Data) -> Data:
    solved = eliminate(b, as_lazy(square), as_lazy(right))[0]
    assert solved
    return solved
