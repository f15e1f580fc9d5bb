"""Inline functions, the forerunners of anonymous ones, which old course notes still use."""

from __future__ import annotations

import re

from octpy.library.arguments import WrongArgument, to_int, to_string
from octpy.library.collections.objects import ClassObject, not_a_method
from octpy.library.registry import builtin
from octpy.runtime.functions import anonymous_from_text
from octpy.values import Cell, FunctionHandle, Result, Value, cell_of, is_char

CONSTANTS = {"e", "eps", "i", "I", "j", "J", "Inf", "inf", "NaN", "nan", "NA", "pi"}


class Inline(ClassObject, FunctionHandle):  # type: ignore[override]
    class_name = "inline"
    method_names = ("argnames", "formula", "vectorize")

    def __init__(self, formula: str, parameters: list[str]) -> None:
        self.formula, self.parameters = formula, parameters
        self._function = anonymous_from_text(f"@({', '.join(parameters)}) {formula}", {})

    def call(self, nargout: int, *arguments: Value) -> Result:
        return self._function.call(nargout, *arguments)

    index = call

    @property
    def text(self) -> str:
        return self.formula

    def arity(self) -> tuple[int, int]:
        return len(self.parameters), 1

    def display(self) -> str:
        return f"inline function object:\n{self.formula}\n"


def _variables(formula: str) -> list[str]:
    """The names that are not called, not fields and not constants."""
    return sorted(set(re.findall(r"(?<![\w.])[A-Za-z_]\w*+(?!\s*\()", formula)) - CONSTANTS)


def _inline(value: Value, method: str) -> Inline:
    if not isinstance(value, Inline):
        raise not_a_method(method, Inline)
    return value


@builtin
def inline(formula: str, *parameters: Value) -> Inline:
    """inline(formula), inline(formula, 'x', ...): a function made from text. @(x) ... is the modern way.

    Without names, the arguments are the formula's variables in alphabetical order. inline(formula, n) names them
    x, P1, ..., Pn.

    >> f = inline('x^2 + y'); disp(f(3, 1))
    10
    """
    if len(parameters) == 1 and not is_char(parameters[0]):
        return Inline(formula, ["x", *(f"P{k + 1}" for k in range(to_int(parameters[0])))])
    return Inline(formula, list(map(to_string, parameters)) or _variables(formula) or ["x"])


@builtin
def formula(f: Value) -> str:
    """formula(f): the text of an inline function.

    >> disp(formula(inline('x + 1')))
    x + 1
    """
    return _inline(f, "formula").formula


@builtin
def argnames(f: Value) -> Cell:
    """argnames(f): the names of an inline function's arguments, as a column cell.

    >> names = argnames(inline('b * a')); disp(names{1})
    a
    """
    return cell_of(_inline(f, "argnames").parameters, (-1, 1))


@builtin
def vectorize(f: Value) -> Value:
    """vectorize(f): a formula, inline function or anonymous function with a dot before each *, / and ^.

    >> disp(vectorize('x^2 / y'))
    x.^2 ./ y
    """
    if not isinstance(f, (str, FunctionHandle)):
        raise WrongArgument("FCN must be a string or anonymous function handle")
    text = re.sub(r"\.?(\*\*|[*/\\^])", r".\1", f if isinstance(f, str) else f.text)
    if isinstance(f, str):
        return text
    if isinstance(f, Inline):
        return Inline(text, f.parameters)
    return f if f.name else anonymous_from_text(text, f.captured)


@builtin
def symvar(formula: Value) -> Cell:
    """symvar(formula): the variables in the text of a formula, as a sorted column cell.

    >> disp(strjoin(symvar('x * sin(t) + pi')', ' '))
    t x
    """
    if not isinstance(formula, (str, Inline)):
        raise WrongArgument("FORMULA must be a string or an inline function")
    names = _variables(formula if isinstance(formula, str) else formula.formula)
    return cell_of(names, (-1, 1) if names else (0, 0))
