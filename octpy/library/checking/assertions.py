"""assert and fail."""

from __future__ import annotations

from collections.abc import Sequence

from octpy.library.arguments import InvalidCall
from octpy.library.checking.attempts import error_and_warning_of, matches
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call, current
from octpy.values import OctaveError, Value, as_array, class_name, dtype_of, is_char, numel


@builtin
def assert_(*arguments: Value) -> None:
    """assert(cond), assert(cond, format, ...), assert(observed, expected, tol): raise an error unless all is well.

    Without `tol`, classes and sizes must be the same too. A positive `tol` is absolute and a negative one relative.

    >> assert(sqrt(2)^2, 2, 1e-12), assert(1 > 2, '%d is too small', 1)
    error: 1 is too small
    """
    if not arguments:
        raise InvalidCall
    observed = arguments[0]
    if len(arguments) == 1 or (is_char(arguments[1]) and class_name(observed) == "logical"):
        if observed is True or _holds(observed):
            return
        if len(arguments) > 1:
            call("error", *arguments[1:], nargout=0)
        raise OctaveError(f"assert ({_spelling(arguments)}) failed")
    if len(arguments) > 3:
        raise InvalidCall
    expected = arguments[1]
    if type(observed) is type(expected) and isinstance(observed, (float, bool, str)) and observed == expected:
        return
    from octpy.library.checking.comparison import compare

    if tables := list(compare(observed, expected, arguments[2] if len(arguments) == 3 else None)):
        spelling = _spelling(arguments)
        raise OctaveError("\n".join(table.text(spelling) for table in tables).removesuffix("\n"))


def _holds(condition: Value) -> bool:
    dtype = dtype_of(condition)
    return dtype is not None and dtype.kind not in "SO" and numel(condition) > 0 and bool(as_array(condition).all())


def _spelling(arguments: Sequence[Value]) -> str:
    return ",".join(current().call_arguments() or ("cond", "expected", "tol")[: len(arguments)])


@builtin
def fail(code: str, pattern: str = "", warning_pattern: str | None = None, *, nargout: int) -> bool | None:
    """fail(code, pattern), fail(code, 'warning', pattern): raise an error unless the code gives an error or a warning.

    The message must match the regular expression `pattern`, if there is one.

    >> fail('[1 2] + [1 2 3]', 'nonconformant'), fail('1 + 1')
    error: expected error <.> but got none
    """
    kind = "warning" if pattern == "warning" else "error"
    if kind == "error" and warning_pattern is not None:
        raise InvalidCall
    pattern = (warning_pattern if kind == "warning" else pattern) or "."
    error, warning = error_and_warning_of(lambda: current().evaluate(f"{code};"))
    problem = warning if kind == "warning" else error
    expected = f"expected {kind} <{pattern}>"
    if error and kind == "warning":
        raise OctaveError(f"{expected}\nbut got error <{error.message}>")
    if not problem:
        raise OctaveError(f"{expected} but got none")
    if not matches(problem.message, pattern):
        raise OctaveError(f"{expected}\nbut got <{problem.message}>")
    return True if nargout else None
