"""Function handles: to and from text, and what they are made of."""

from __future__ import annotations

import os

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.runtime.functions import NamedHandle, NestedFunction, UserFunction, anonymous_from_text, handle_to
from octpy.runtime.interpreter import current
from octpy.runtime.operations import BY_SYMBOL
from octpy.runtime.warnings import warn
from octpy.values import Cell, FunctionHandle, Object, Struct, Value, cell_of, from_unicode

OPERATOR_NAMES = {symbol: operation.name for symbol, operation in BY_SYMBOL.items()}
OPERATOR_NAMES |= {"*": "mtimes", "/": "mrdivide", "\\": "mldivide", ".\\": "ldivide", "^": "mpower", "**": "mpower"}
OPERATOR_NAMES |= {".**": "power", "~=": "ne", "!": "not", "~": "not", "'": "ctranspose", ".'": "transpose"}


def _handle(value: Value) -> FunctionHandle:
    if not is_function_handle(value):
        raise WrongArgument("FCN_HANDLE argument must be a function handle object")
    return value


def handle_text(f: FunctionHandle) -> str:
    """A handle as a program spells it, with its @."""
    return f"@{f.name}" if f.name else f.text


@builtin
def is_function_handle(x: Value) -> bool:
    """is_function_handle(x): whether x is a handle such as @sin or @(t) t + 1.

    >> disp([is_function_handle(@sin), is_function_handle('sin')])
      1  0
    """
    return isinstance(x, FunctionHandle) and not isinstance(x, Object)


@builtin
def func2str(f: Value) -> str:
    """func2str(f): the name behind a handle, or the text of an anonymous function.

    >> disp(func2str(@(x) x+1))
    @(x) x + 1
    """
    return _handle(f).text


@builtin
def str2func(fcn_name: str, scope: Value = None) -> FunctionHandle:
    """str2func(text): a handle to the function of this name or operator, or the anonymous function that it spells.

    >> f = str2func('@(x) x + 1'); disp(f(2))
    3
    """
    if not fcn_name:
        raise WrongArgument("invalid function name")
    if scope is not None:
        warn("str2func: second argument ignored")
    if fcn_name.lstrip().startswith("@") and "(" in fcn_name:
        return anonymous_from_text(fcn_name, current().frame.variables)
    return handle_to(OPERATOR_NAMES.get(fcn_name, fcn_name.removeprefix("@")))


@builtin
def functions(f: Value) -> Struct:
    """functions(f): a struct with a handle's function, type and file, and the variables that it has captured.

    >> a = 2; info = functions(@(x) a * x); disp(info.workspace{1}.a)
    2
    """
    handle = _handle(f)
    info: Struct = {"function": handle.text, "type": "simple", "file": ""}
    if not handle.name:
        workspace = cell_of([dict(sorted(handle.captured.items()))])
        return info | {"type": "anonymous", "workspace": workspace, "within_file_path": ""}
    target = handle.target if isinstance(handle, NamedHandle) else None
    if isinstance(target, NestedFunction):
        return info | {"type": "nested", "workspace": cell_of([dict(target.outer_variables())])}
    if isinstance(target, UserFunction) and not target.unit.main:
        info["file"] = file = from_unicode(target.unit.file)
        if target in target.unit.definitions[1:]:
            parentage = cell_of((target.name, os.path.basename(file).removesuffix(".m")), (-1, 1))
            info |= {"type": "scopedfunction", "parentage": parentage}
    return info


@builtin
def localfunctions() -> Cell:
    """localfunctions: a column cell of handles to the subfunctions of the running function's file.

    >> disp(numel(localfunctions))
    0
    """
    table = current().visible_functions
    names = [] if table.is_script else sorted(list(table.own)[1:])
    return cell_of(map(handle_to, names), (-1, 1) if names else (0, 0))
