"""A tree of operators and element-wise functions becomes one Python function of its operands.

That function has up to three ways to the same answer: plain arithmetic when all are real scalars, the fused evaluation
of large arrays, and one general call for each operator.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from octpy.compiler.module import at
from octpy.compiler.scopes import has_end, is_list
from octpy.runtime.helpers import BINARY_NAMES, UNARY_NAMES
from octpy.runtime.operations import FUNCTIONS, LARGE, ON_SCALARS
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped

if TYPE_CHECKING:
    from octpy.compiler.expressions import Expressions

MOST_OPERATIONS = 24


Beside = tuple[str, n.Expression, bool]  # an operator, its other operand, and whether this operand is the left


class Ways(NamedTuple):
    """The code for any operands, the code for real scalars if there is any, and the tree for `runtime.fusion`."""

    general: str
    scalar: str | None
    tree: Any


class Kernel:
    def __init__(self, expressions: Expressions, root: n.Expression) -> None:
        self.expressions = expressions
        self.leaves: dict[str, str] = {}  # the parameter for each operand's code
        self.functions: set[str] = set()
        self.operations = 0
        self._by_name: dict[str, str] = {}
        self.general, self.scalar, self.tree = self._visit(root, True)

    def code(self) -> str:
        scope, names = self.expressions.scope, list(self.leaves)
        if not names or (self.operations == 1 and not (scope.depth and self.scalar)):
            return self.general.format_map(self.leaves)
        general = self.general.format_map({name: name for name in names})
        unhidden = "".join(f" and {name!r} not in V and F[{name!r}].is_builtin" for name in sorted(self.functions))
        body = []
        if scope.depth and self.scalar:
            floats = " and ".join(f"type({name}) is float" for name in names)
            body += [f"if {floats}{unhidden}:", f" try: return {self.scalar}", " except NOT_PLAIN: pass"]
        large = " or ".join(f"type({name}) is ndarray and {name}.size >= {LARGE}" for name in names)
        body += [
            f"if ({large}){unhidden} and (result := fused({self.tree!r}, {', '.join(names)})) is not None:",
            " return result",
            f"return ({general})",
        ]
        lead = ["V"] if self.functions else []
        function = self.expressions.module.function(", ".join(lead + names), body)
        return f"{function}({', '.join([*lead, *self.leaves.values()])})"

    def _visit(self, node: n.Expression, is_root: bool = False, beside: Beside | None = None) -> Ways:
        node = unwrapped(node)
        if isinstance(node, n.Number) and type(node.value) is float:
            return Ways(repr(node.value), repr(node.value), node.value)
        if self.operations >= MOST_OPERATIONS or not is_operation(node, self.expressions.scope.variables):
            return self._leaf(node, beside)
        self.operations += 1
        match node:
            case n.Binary(symbol, left, right):
                a = self._visit(left, beside=(symbol, right, True))
                b = self._visit(right, beside=(symbol, left, False))
                general = at(node, f"{BINARY_NAMES[symbol]}({a.general}, {b.general})")
                return Ways(general, _on_scalars(symbol, a.scalar, b.scalar, left, right), (symbol, a.tree, b.tree))
            case n.Unary("'" | ".'" as symbol, operand):
                a = self._visit(operand)
                helper, conjugates = "transpose" if is_root else "transposed_view", symbol == "'"
                general = at(node, f"{helper}({a.general}, {conjugates})")
                return Ways(general, _number(a.scalar, operand), (symbol, a.tree))
            case n.Unary(symbol, operand):
                a = self._visit(operand)
                if symbol == "!":
                    scalar = f"(not {a.scalar})" if a.scalar and _is_logical(operand) else None
                else:
                    scalar = f"({symbol}{_number(a.scalar, operand)})" if a.scalar else None
                return Ways(at(node, f"{UNARY_NAMES[symbol]}({a.general})"), scalar, (symbol, a.tree))
        assert isinstance(node, n.Index) and isinstance(node.base, n.Name)
        name = node.base.name
        self.functions.add(name)
        generals, scalars, trees = zip(*[self._visit(argument) for argument in node.arguments])
        numbers = [_number(code, argument) or "" for code, argument in zip(scalars, node.arguments)]
        general = self.expressions.callee(node.base) + at(node.base, f".call(1, {', '.join(generals)})")
        return Ways(general, f"scalar_{name}({', '.join(numbers)})" if all(numbers) else None, (name, *trees))

    def _leaf(self, node: n.Expression, beside: Beside | None) -> Ways:
        # A variable is read once, unless it might be a function such as `rand`, or a call between might change it.
        key = node.name if isinstance(node, n.Name) and node.name in self.expressions.scope.variables else ""
        if not key:
            self._by_name.clear()
        name = self._by_name.get(key)
        if name is None:
            code = self.expressions.operand(node, beside)
            self._by_name[key] = name = f"a{len(self.leaves)}"
            self.leaves[name] = code
        return Ways(f"{{{name}}}", name, int(name[1:]))


def is_operation(node: n.Expression, variables: set[str]) -> bool:
    if isinstance(node, n.Index) and isinstance(node.base, n.Name):
        name, arguments = node.base.name, node.arguments
        return (
            name in FUNCTIONS
            and name not in variables
            and len(arguments) == FUNCTIONS[name].operands
            and not any(is_list(argument) or isinstance(argument, n.Colon) for argument in arguments)
            and not has_end(arguments)
        )
    return isinstance(node, (n.Binary, n.Unary))


def _is_logical(node: n.Expression) -> bool:
    """Whether the code for scalars gives a bool. That of a leaf is a float."""
    match unwrapped(node):
        case n.Binary(symbol):
            return symbol in ON_SCALARS and ON_SCALARS[symbol].kind != "arithmetic"
        case n.Index(n.Name(name)):
            return name in FUNCTIONS and FUNCTIONS[name].kind == "test"
        case n.Unary(symbol, operand):
            return symbol == "!" or (symbol in ".'" and _is_logical(operand))
    return False


def _number(code: str | None, node: n.Expression) -> str | None:
    return f"float({code})" if code and _is_logical(node) else code


def _on_scalars(symbol: str, a: str | None, b: str | None, left: n.Expression, right: n.Expression) -> str | None:
    operation = ON_SCALARS.get(symbol)
    if not (operation and a and b):
        return None
    if operation.kind == "logic":
        return f"({a} {symbol} {b})" if _is_logical(left) and _is_logical(right) else None
    a, b = _number(a, left), _number(b, right)
    return f"scalar_power({a}, {b})" if operation.name == "power" else f"({a} {symbol.removeprefix('.')} {b})"
