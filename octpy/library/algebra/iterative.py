"""Iterative solvers of linear systems, on SciPy's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.linalg import norm

from octpy.library.algebra.operands import column, flat, square, with_defaults
from octpy.library.arguments import WrongArgument, require_real, to_float, to_function, to_int
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.runtime.solving import Factorisation
from octpy.values import Floats, FunctionHandle, Result, Value, numel, simplify

Map = Callable[[Floats, bool], Floats]  # applied to a vector; the flag asks for the adjoint
CONVERGED, TOO_MANY_ITERATIONS, BREAKDOWN = 0, 1, 4


def _map(given: Value, size: int, inverted: bool, extra: Sequence[Value], flagged: bool) -> Map:
    if given is None:
        return lambda x, _: x
    if isinstance(given, (str, FunctionHandle)):
        function = to_function(given)
        return lambda x, adjoint: flat(
            function.call(1, simplify(column(x.copy())), *["transp" if adjoint else "notransp"][:flagged], *extra)
        )
    if len(a := square(given)) != size:
        raise WrongArgument("dimensions of the matrices and B must match")
    if not inverted:
        return lambda x, adjoint: (x.conj() @ a).conj() if adjoint else a @ x
    factors = [Factorisation(side) for side in (a, a.conj().T)[: 1 + flagged]]
    return lambda x, adjoint: factors[adjoint].solve(column(x))[:, 0]


def _solve(name: str, method: str, a: Value, b: Floats, rest: Sequence[Value], nargout: int, **options: Any) -> Result:
    from scipy.sparse import linalg

    tol, limit, m1, m2, x0 = with_defaults(rest[:5], *[None] * 5)
    b, flagged = b.ravel(), method in ("bicg", "qmr")
    product, first, second = (_map(m, b.size, m is not a, rest[5:], flagged) for m in (a, m1, m2))
    tol, x = 1e-6 if tol is None else to_float(tol), 0 * b if x0 is None else flat(x0)
    if method == "minres":
        require_real(a, b)
    dtype = np.result_type(b, product(x, False))
    residuals = [norm(b - product(x, False))]

    def operator(apply: Map) -> Any:
        return linalg.LinearOperator((b.size,) * 2, lambda x: apply(x, False), lambda x: apply(x, True), dtype=dtype)

    def record(progress: Any) -> None:
        residuals.append(progress * norm(b) if method == "gmres" else norm(b - product(progress, False)))

    if method == "qmr":
        options |= {"M1": operator(first), "M2": operator(second)}
    else:
        options["M"] = operator(
            lambda x, back: first(second(x, True), True) if back else second(first(x, False), False)
        )
    options["maxiter"] = options.get("maxiter", min(20, b.size)) if limit is None else to_int(limit)
    options["maxiter"] *= 2 if method == "tfqmr" else 1  # SciPy counts half steps
    x, problem = getattr(linalg, method)(operator(product), b, x, rtol=tol, callback=record, **options)
    error = norm(b - product(x, False)) / (norm(b) or 1)
    if error <= tol < residuals[-1] / (norm(b) or 1) and method != "gmres":
        record(x)
    flag, count = CONVERGED if error <= tol else BREAKDOWN if problem < 0 else TOO_MANY_ITERATIONS, len(residuals) - 1
    if nargout < 2:
        ending = "stopped without converging" if flag else "converged"
        residual = (
            f"with relative residual {error:g}" if name == "pcg" else f"to a solution with relative residual {error:e}"
        )
        current().console.out.write(f"{name} {ending} at iteration {count} {residual}\n")
    return column(x), flag, error, count, column(np.array(residuals))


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
    if restart is None:  # then maxit counts the steps of a single cycle
        restart = min(b.size, to_int(rest[1]) if rest[1:] and numel(rest[1]) else 10)
        rest = (*(rest[:1] or [""]), 1.0, *rest[2:])
    options = {"restart": restart, "maxiter": min(10, -(-b.size // restart)), "callback_type": "pr_norm"}
    x, flag, error, count, residuals = _solve("gmres", "gmres", a, b, rest, nargout, **options)
    return x, flag, error, np.add(divmod(count - 1, restart), 1.0) * (count > 0), residuals
