"""Incomplete factorisations, which keep the zeros of a matrix and so make cheap preconditioners."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.factors import unpacked_lu
from octpy.library.algebra.operands import identity, square
from octpy.library.arguments import WrongArgument, to_float, to_string
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint
from octpy.values import Floats, Result, Struct, Value


def _require_defaults(options: Struct, **defaults: str) -> None:
    for name, default in defaults.items():
        if (given := to_string(options.get(name, default))).lower() != default:
            raise WrongArgument(f"the {name} '{given}' is not supported; only '{default}' is")


def _incomplete_lu(a: Floats) -> Floats:
    """L and U in one matrix, by an elimination that changes only the elements that are not zero in `a`."""
    packed, in_use = a.copy(order="F"), a != 0
    for k in range(len(a)):
        if not packed[k, k]:
            raise WrongArgument("encountered a pivot equal to 0")
        below, beside = k + 1 + np.flatnonzero(in_use[k + 1 :, k]), k + 1 + np.flatnonzero(in_use[k, k + 1 :])
        packed[below, k] /= packed[k, k]
        block = np.ix_(below, beside)
        packed[block] -= np.where(in_use[block], np.outer(packed[below, k], packed[k, beside]), 0)
    return packed


@builtin
def ilu(a: Value, options: Struct | None = None, *, nargout: int) -> Result:
    """[L, U] = ilu(A, options): triangular factors that are zero wherever A is, with L * U equal to A elsewhere.

    With one output, L and U come packed in one matrix. Only the type 'nofill' is supported, with milu 'off'.

    >> disp(ilu([4 2 2; 2 5 0; 2 0 5]))
       4.0000   2.0000   2.0000
       0.5000   4.0000        0
       0.5000        0   4.0000
    """
    _require_defaults(options or {}, type="nofill", milu="off")
    a = square(a)
    if not a.diagonal().all():
        raise WrongArgument("A has a zero on the diagonal")
    packed = _incomplete_lu(a)
    return packed if nargout < 2 else (*unpacked_lu(packed), identity(a))


@builtin
def ichol(a: Value, options: Struct | None = None) -> Floats:
    """L = ichol(A, options): a lower triangular factor that is zero wherever A is, with L * L' equal to A elsewhere.

    The option diagcomp adds that multiple of A's diagonal. Only the type 'nofill' is supported, with michol 'off'.

    >> disp(ichol([4 2 2; 2 5 0; 2 0 5]))
       2   0   0
       1   2   0
       1   0   2
    """
    options = options or {}
    _require_defaults(options, type="nofill", michol="off")
    a = square(a)
    below = np.tril(a, -1)
    diagonal = a.diagonal() * (1 + to_float(options.get("diagcomp", 0.0)))
    packed = _incomplete_lu(below + adjoint(below) + np.diag(diagonal))
    pivots = packed.diagonal().real
    if not (pivots > 0).all():
        raise WrongArgument("negative pivot encountered")
    return unpacked_lu(packed)[0] * np.sqrt(pivots)
