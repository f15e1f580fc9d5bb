"""`lsode`, on SciPy's LSODA."""

from __future__ import annotations

import warnings

import numpy as np

from octpy.library.algebra.operands import flat, matrix
from octpy.library.arguments import WrongArgument, require_real, to_float, to_strings
from octpy.library.numerics.objective import function_or_formula, shaped
from octpy.library.numerics.options import ROOT_EPS, named_setting
from octpy.library.numerics.solutions import one_for_each
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.values import Floats, Result, Value, empty, is_cell, is_char

SUCCESS, FAILURE = 2, -1
HIGHEST_ORDER = 12


class LsodeOptions(dict[str, Value]):
    def __init__(self) -> None:
        super().__init__({
            "absolute tolerance": ROOT_EPS, "relative tolerance": ROOT_EPS, "integration method": "stiff",
            "initial step size": -1.0, "maximum order": -1.0, "maximum step size": -1.0, "minimum step size": 0.0,
            "step limit": 1e5, "jacobian type": "full", "lower jacobian subdiagonals": 0.0,
            "upper jacobian subdiagonals": 0.0,
        })  # fmt: skip


@builtin
def lsode_options(name: str | None = None, value: Value = None) -> Result:
    """lsode_options(name), lsode_options(name, value): a tolerance or step size of lsode; alone, it lists them.

    lsode chooses between its stiff and non-stiff methods by itself, whatever the 'integration method', and always
    takes the Jacobian to be full.

    >> disp(lsode_options('relative tolerance'))
    1.4901e-08
    """
    return named_setting("LSODE", current().state(LsodeOptions), name, value)


def _odeint_options(count: int) -> dict[str, Value]:
    """The settings in SciPy's terms, where 0, and not a negative number, leaves the choice to the method."""
    settings = current().state(LsodeOptions)

    def number(name: str) -> float:
        return max(to_float(settings[name]), 0)

    return {
        "atol": flat(settings["absolute tolerance"]) + np.zeros(count),
        "rtol": number("relative tolerance"),
        "h0": number("initial step size"),
        "hmax": number("maximum step size"),
        "hmin": number("minimum step size"),
        "mxstep": int(number("step limit")),
        "mxordn": int(number("maximum order")) or HIGHEST_ORDER,
    }


@builtin
def lsode(function: Value, x0: Floats, t: Floats, critical: Floats | None = None, *, nargout: int) -> Result:
    """[x, state, message] = lsode(f, x0, t, critical): the solution of x' = f(x, t), with a row for each time in t.

    f may be a formula such as '-x * t', or a cell that holds the function and its Jacobian. Steps never pass over the
    critical times. state is 2 on success.

    >> disp(lsode(@(x, t) -x, 1, [0 1])')
       1.0000   0.3679
    """
    from scipy.integrate import odeint

    require_real(x0, t, critical)
    if is_cell(function):
        functions = function.ravel().tolist()
    else:
        functions = to_strings(function) if is_char(function) else [function]
    f, *jacobians = (function_or_formula(each, "x", "t") for each in functions)

    def slope(x: Floats, time: float) -> Floats:
        return one_for_each(f.call(1, shaped(x, (-1, 1)), float(time)), x.size).real

    def jacobian(x: Floats, time: float) -> Floats:
        return matrix(jacobians[0].call(1, shaped(x, (-1, 1)), float(time))).real

    with warnings.catch_warnings(record=True, action="always") as problems:
        x, details = odeint(
            slope, flat(x0), flat(t), Dfun=jacobian if jacobians else None, full_output=True,
            tcrit=None if critical is None else flat(critical), **_odeint_options(x0.size),
        )  # fmt: skip
    if problems and nargout < 2:
        raise WrongArgument(details["message"])
    return (empty(), FAILURE, details["message"]) if problems else (np.asfortranarray(x), SUCCESS, "successful exit")
