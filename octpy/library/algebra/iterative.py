"""Iterative solvers of linear systems, on SciPy's."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.linalg import norm

from octpy.library.algebra.operands import column, flat, square, with_defaults
from octpy.library.arguments import WrongArgument, require_real, to_float, to_function, to_int
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.runtime.lapack import adjoint
from octpy.runtime.solving import Factorisation
from octpy.values import Floats, FunctionHandle, Result, Value, simplify

CONVERGED, TOO_MANY_ITERATIONS, BREAKDOWN = 0, 1, 4
TWO_SIDED = ("bicg", "qmr")  # these multiply by A' too, so a function is told which product they want


def _operator(given: Value, b: Floats, two_sided: bool, extra: Sequence[Value], *, inverted: bool = False) -> Any:
    """A matrix or function as SciPy's `LinearOperator`; None is the identity. An `inverted` matrix is solved with."""
    from scipy.sparse.linalg import LinearOperator

    forward: Callable[[Floats], Floats]
    backward: Callable[[Floats], Floats] | None
    if given is None:
        forward = backward = np.asarray
    elif isinstance(given, (str, FunctionHandle)):
        function = to_function(given)

        def apply(words: Sequence[str], x: Floats) -> Floats:
            return flat(function.call(1, simplify(column(x.copy())), *words, *extra))

        forward, backward = partial(apply, ["notransp"] if two_sided else []), partial(apply, ["transp"])
    elif len(a := square(given)) != b.size:
        raise WrongArgument("dimensions of the matrices and B must match")
    elif inverted:
        forward = _solver(a)
        backward = _solver(adjoint(a)) if two_sided else None
    else:
        forward, backward = a.dot, adjoint(a).dot
    return LinearOperator((b.size, b.size), forward, backward, dtype=np.result_type(b, forward(b)))


def _solver(a: Floats) -> Callable[[Floats], Floats]:
    factors = Factorisation(a)
    return lambda x: factors.solve(column(x))


def _solve(name: str, method: str, a: Value, b: Floats, rest: Sequence[Value], nargout: int, **options: Any) -> Result:
    """Run SciPy's `method`. `rest` is tol, maxit, M1, M2, x0 and then further arguments for the functions."""
    from scipy.sparse import linalg

    tol, limit, m1, m2, x0 = with_defaults(rest[:5], 1e-6, None, None, None, None)
    b, tol, two_sided = b.ravel(), to_float(tol), method in TWO_SIDED
    x = np.zeros_like(b) if x0 is None else flat(x0)
    if method == "minres":
        require_real(a, b)
    product = _operator(a, b, two_sided, rest[5:])
    first, second = (_operator(m, b, two_sided, rest[5:], inverted=True) for m in (m1, m2))
    options |= {"M1": first, "M2": second} if method == "qmr" else {"M": second @ first}
    steps_per_iteration = 2 if method == "tfqmr" else 1  # SciPy counts its half steps
    limit = min(20, b.size) if limit is None else to_int(limit)
    options["maxiter"] = limit * steps_per_iteration
    residuals, scale = [norm(b - product @ x)], norm(b) or 1

    def record(progress: Any) -> None:
        """gmres reports its relative residual, and the others their x."""
        residuals.append(progress * scale if method == "gmres" else norm(b - product @ progress))

    x, problem = getattr(linalg, method)(product, b, x, rtol=tol, callback=record, **options)
    error = float(norm(b - product @ x) / scale)
    if error <= tol < residuals[-1] / scale and method != "gmres":  # a last half step is not reported
        record(x)
    flag = CONVERGED
    if not error <= tol:
        flag = BREAKDOWN if problem < 0 else TOO_MANY_ITERATIONS
    count = math.ceil((len(residuals) - 1) / steps_per_iteration)
    if nargout < 2:
        current().console.out.write(_report(name, flag, count, error))
    return column(x), flag, error, count, column(np.array(residuals))


def _report(name: str, flag: int, count: int, error: float) -> str:
    if flag != CONVERGED:
        return f"{name} stopped without converging at iteration {count} with relative residual {error:g}\n"
    if name == "pcg":
        return f"pcg converged at iteration {count} with relative residual {error:g}\n"
    return f"{name} converged at iteration {count} to a solution with relative residual {error:e}\n"


def _define(name: str, method: str, title: str) -> tuple[Callable[..., Result], str]:
    def solve(a: Value, b: Floats, *rest: Value, nargout: int) -> Result:
        return _solve(name, method, a, b, rest, nargout)

    help_text = f"""[x, flag, relres, iter, resvec] = {name}(A, b, tol, maxit, M1, M2, x0): A \\ b by {title}.

    A is a matrix or a function that multiplies by one. M1 * M2 is a preconditioner, as matrices or functions that
    solve with them. tol is 1e-6 and maxit 20 by default. flag is 0 on convergence, and resvec holds each residual.

    >> [x, flag] = {name}([4 1; 1 3], [6; 7]); fprintf('%.3f %.3f\\n', x)
    1.000 2.000
    """
    return solve, help_text


define("pcg", *_define("pcg", "cg", "conjugate gradients"))
define("pcr", *_define("pcr", "minres", "conjugate residuals"))
define("bicg", *_define("bicg", "bicg", "biconjugate gradients"))
define("bicgstab", *_define("bicgstab", "bicgstab", "stabilised biconjugate gradients"))
define("cgs", *_define("cgs", "cgs", "conjugate gradients squared"))
define("qmr", *_define("qmr", "qmr", "quasi-minimal residuals"))
define("tfqmr", *_define("tfqmr", "tfqmr", "transpose-free quasi-minimal residuals"))


@builtin
def gmres(a: Value, b: Floats, restart: int | None = None, *rest: Value, nargout: int) -> Result:
    """[x, flag, relres, iter, resvec] = gmres(A, b, restart, tol, maxit, M1, M2, x0): A \\ b by minimal residuals.

    It starts afresh after restart steps, at most maxit times; iter gives both counts. The rest is as for pcg.

    >> [x, flag] = gmres([4 1; 1 3], [6; 7]); fprintf('%.3f %.3f\\n', x)
    1.000 2.000
    """
    tol, limit = with_defaults(rest[:2], 1e-6, None)
    if restart is None:  # then maxit counts the steps of a single cycle
        restart, limit = min(b.size, 10 if limit is None else to_int(limit)), 1.0
    if restart < 1:
        raise WrongArgument("MAXIT and RESTART must be positive integers")
    if limit is None:
        limit = float(min(10, math.ceil(b.size / restart)))
    rest = (tol, limit, *rest[2:])
    x, flag, error, count, residuals = _solve(
        "gmres", "gmres", a, b, rest, nargout, restart=restart, callback_type="pr_norm"
    )
    cycles, steps = divmod(count - 1, restart)
    return x, flag, error, np.array([cycles + 1.0, steps + 1.0]) if count else np.zeros(2), residuals
