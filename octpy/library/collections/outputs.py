"""Handing out several outputs, and picking among those of a call."""

from __future__ import annotations

from octpy.library.arguments import (
    InvalidCall,
    WrongArgument,
    to_function,
)
from octpy.library.registry import builtin
from octpy.values import (
    FunctionHandle,
    Value,
    as_numeric,
    cell_of,
    is_numeric,
)


@builtin(verbatim=True)
def deal(*values: Value, nargout: int) -> tuple[Value, ...]:
    """[a, b, ...] = deal(x, y, ...), [a, b, ...] = deal(x): each input goes to its output, or one input to all.

    >> [a, b] = deal(1, 2); [a, b] = deal(b, a); disp([a b])
       2   1
    """
    if len(values) == 1:
        return values * nargout
    if not values:
        raise InvalidCall
    if len(values) != nargout:
        raise WrongArgument("nargin > 1 and nargin != nargout")
    return values


@builtin(verbatim=True)
def nthargout(n: Value, function: Value, *arguments: Value) -> Value:
    """nthargout(n, f, ...), nthargout(n, total, f, ...): output n of a call of f; a cell if n is several numbers.

    >> disp(nthargout(2, @max, [3 9 4]))
    2
    """
    total = n
    if is_numeric(function) and arguments:
        total, function, arguments = function, arguments[0], arguments[1:]
    if not isinstance(function, (str, FunctionHandle)):
        raise InvalidCall
    wanted, totals = (as_numeric(numbers).real.ravel(order="F").tolist() for numbers in (n, total))
    if not (wanted and totals) or any(k < 1 or k % 1 for k in wanted + totals):
        raise WrongArgument("N and NTOT must be positive integers")
    count = int(max(totals))
    if max(wanted) > count:
        raise WrongArgument("N must not be greater than NTOT")
    result = to_function(function).call(count, *arguments)
    outputs = result if count > 1 else (result,)
    if len(outputs) < count or any(outputs[int(k) - 1] is None for k in wanted):
        raise WrongArgument(f"too many output arguments: {count}")
    chosen = [outputs[int(k) - 1] for k in wanted]
    return chosen[0] if len(chosen) == 1 else cell_of(chosen)
