"""Permuting and scaling a matrix, or a pair of them, so that its eigenvalues can be found more accurately."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.operands import alike, column, identity, matrix, square
from octpy.library.arguments import InvalidCall, WrongArgument, to_string
from octpy.library.registry import builtin
from octpy.runtime.lapack import is_finite, lapack
from octpy.runtime.solving import require_finite_for_eig
from octpy.runtime.warnings import warn
from octpy.values import Array, Floats, OctaveError, Result, Value, round_half_away


@builtin
def balance(a: Value, *rest: Value, nargout: int) -> Result:
    """B = balance(A), [D, B] = balance(A), [s, p, B] = balance(A): B = D \\ A * D has rows and columns of like size.

    D is eye(n)(:, p) * diag(s). [C, D, AA, BB] = balance(A, B) balances a pair: AA = C * A * D and BB = C * B * D.
    The options 'noperm' and 'noscal' leave out the permutation or the scaling.

    >> disp(balance([1 100; 0.01 1]))
       1.0000   1.5625
       0.6400   1.0000
    """
    if len(rest) > 2:
        raise InvalidCall
    is_pair = bool(rest) and not isinstance(rest[0], str)
    words = {to_string(option).lower() for option in (rest[1:] if is_pair else rest)}
    permute, scale = not words & {"noperm", "s", "n"}, not words & {"noscal", "p", "n"}
    if not is_pair:
        return _balance_one(square(a), permute, scale, nargout)
    if nargout == 1:
        warn("balance: used GEP, should have two output arguments")
    a, b = alike(square(a), matrix(rest[0], "B"))
    return _balance_pair(a, b, permute, scale)


def _balance_one(a: Floats, permute: bool, scale: bool, nargout: int) -> Result:
    require_finite_for_eig(a)
    if not a.size:
        return a, a, a
    # Outside low:high, each of the details is the row that was exchanged with that one.
    balanced, low, high, details, _ = lapack("gebal", a, scale, permute)
    scales, order = np.ones_like(details), np.arange(len(a))
    scales[low : high + 1] = details[low : high + 1]
    for k in (*range(len(a) - 1, high, -1), *range(low)):
        _exchange(order, k, int(details[k]) - 1)
    if nargout > 2:
        return column(scales), column(order + 1).astype(scales.dtype), balanced
    return (identity(scales)[:, order] * scales, balanced) if nargout == 2 else balanced


def _exchange(order: Array, i: int, j: int) -> None:
    order[[i, j]] = order[[j, i]]


def _balance_pair(a: Floats, b: Floats, permute: bool, scale: bool) -> Result:
    """Ward's method. SciPy does not wrap LAPACK's routine for it."""
    if a.shape != b.shape:
        raise OctaveError("nonconformant matrices")
    if not (is_finite(a) and is_finite(b)):
        raise WrongArgument("A and B must not contain Inf or NaN values")
    rows, columns = np.arange(len(a)), np.arange(len(a))
    core = _isolate((a != 0) | (b != 0), rows, columns) if permute else slice(0, len(a))
    left, right = np.ones((2, len(a)), a.real.dtype)
    if scale and core.stop - core.start > 1:
        block = np.ix_(rows[core], columns[core])
        left[core], right[core] = _scales(a[block], b[block])
    c, d = column(left) * identity(left)[rows], identity(right)[:, columns] * right
    return c, d, c @ a @ d, c @ b @ d


def _isolate(in_use: Array, rows: Array, columns: Array) -> slice:
    """Reorder the rows and columns to bring eigenvalues that need no computing to the ends; give the part between."""
    low, high = 0, len(rows)
    while high - low > 1:
        core = in_use[np.ix_(rows[low:high], columns[low:high])]
        if (lone_rows := np.flatnonzero(core.sum(1) <= 1)).size:
            i = lone_rows[-1]
            _exchange(rows, low + i, high - 1)
            _exchange(columns, low + core[i].argmax() if core[i].any() else high - 1, high - 1)
            high -= 1
        elif (lone_columns := np.flatnonzero(core.sum(0) <= 1)).size:
            j = lone_columns[0]
            _exchange(rows, low + core[:, j].argmax() if core[:, j].any() else high - 1, low)
            _exchange(columns, low + j, low)
            low += 1
        else:
            break
    return slice(low, high)


def _scales(a: Floats, b: Floats) -> list[Floats]:
    """Powers of ten for the rows and the columns, fitted by least squares to bring each non-zero element near 1."""
    sizes = np.array([abs(x.real) + abs(x.imag) for x in (a, b)], float)
    counts, logarithms = np.count_nonzero(sizes, axis=0), np.log10(np.where(sizes, sizes, 1)).sum(0)
    normal_matrix = np.block([[np.diag(counts.sum(1)), counts], [counts.T, np.diag(counts.sum(0))]])
    exponents = np.linalg.lstsq(normal_matrix, -np.concatenate([logarithms.sum(1), logarithms.sum(0)]))[0]
    return np.split(10.0 ** round_half_away(exponents), 2)
