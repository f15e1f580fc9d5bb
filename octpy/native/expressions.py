"""Expressions to LLVM. None changes a variable, so a statement that fails can be left to Python whole."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from octpy.compiler.scopes import mentioned
from octpy.native.arithmetic import apply, conjugated, holds, is_finite, mapped, negated, result_class, truth_of
from octpy.native.builder import ZERO, Bool, Int, Unsupported, real
from octpy.native.builtins import call_builtin
from octpy.native.containers import arguments_in, item_at, outline, position_in, struct_at
from octpy.native.drawing import DRAWS_FROM
from octpy.native.elimination import is_small, solution
from octpy.native.indexing import Argument, index, lengths_of
from octpy.native.kinds import REST, Kind, code_of
from octpy.native.library_calls import call_library
from octpy.native.matrices import concatenated, make_range, product
from octpy.native.operands import (
    Data,
    Diagonal,
    Group,
    Lazy,
    Operand,
    Scalar,
    as_data,
    as_lazy,
    as_real,
    as_scalar,
    constant,
    each,
    from_truth,
    from_whole,
    in_memory,
    settled,
    size_of,
    temporary,
    transposed,
    write,
)
from octpy.native.scope import Scope
from octpy.runtime.functions import Callee
from octpy.runtime.operations import BY_SYMBOL, ON_SCALARS, OPERATIONS
from octpy.runtime.units import Unit
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped
from octpy.values import FunctionHandle

if TYPE_CHECKING:
    from octpy.native.module import Module

DEEPEST = 60
OPERATOR_FUNCTIONS = {"\\": "mldivide", ".\\": "ldivide", "/": "mrdivide", "^": "mpower", ".^": "power"}


class Expressions:
    def __init__(self, module: Module, scope: Scope, unit: Unit) -> None:
        self.module, self.scope, self.b, self.unit = module, scope, scope.b, unit
        self.counts: dict[str, int] = {}  # `nargin` and `nargout`, in a function
        # What the current statement does, beside computing.
        self.effects: set[str] = set()  # the random streams and shared variables that a failure must put back
        self.is_self_contained = True  # if Python ran it instead, that would change no other variables
        self._end: Callable[[], Int] | None = None
        self._depth = 0

    def value(self, node: n.Expression) -> Operand:
        if self._depth > DEEPEST:
            raise Unsupported("is nested too deeply")
        self._depth += 1
        try:
            return self._value(unwrapped(node))
        finally:
            self._depth -= 1

    def data(self, node: n.Expression) -> Data:
        return as_data(self.value(node))

    def _value(self, node: n.Expression) -> Operand:
        b = self.b
        match node:
            case n.Number(float(number)):
                return constant(number)
            case n.Number(complex() as imaginary) if imaginary:
                return Scalar("complex", ZERO, extra=real(imaginary.imag))
            case n.String(text):
                if len(text) == 1:
                    return constant(ord(text), "char")
                return replace(in_memory(b, "char", self.module.text(text), int(bool(text)), len(text)), text=text)
            case n.End() if self._end:
                return from_whole(b, self._end())
            case n.Unary(symbol, operand):
                return self._unary(symbol, self.data(operand))
            case n.Binary(symbol, left, right):
                return self._binary(symbol, self.value(left), self.value(right))
            case n.ShortCircuit():
                return from_truth(b, self.condition(node))
            case n.Range():
                return self.range(node)
            case n.Matrix(rows):
                if not any(rows):
                    return in_memory(b, "double", "null", 0, 0)
                return concatenated(
                    b, [concatenated(b, [self.data(one) for one in row], False) for row in rows if row], True
                )
            case n.Field(base, str(name)):
                struct = self.value(base)
                if isinstance(struct, Group) and struct.kind.cls == "struct" and name in struct.members:
                    return struct.members[name]()
                raise Unsupported(f"reads the field '{name}'")
            case n.BraceIndex(base, arguments) if (
                isinstance(cell := self.value(base), Group) and cell.kind.cls == "cell"
            ):
                return item_at(b, cell, self.position(cell, arguments))
            case n.Handle(name):
                return self._handle(self.module.find(self.unit.functions, name), [])
            case n.Lambda(parameters, body):
                captured = sorted(mentioned(body) & self.scope.variables - {one.name for one in parameters})
                function = Callee(
                    self.unit, lambda: None, (node.line, node.column), "", tuple(one.name for one in parameters)
                )
                function.captured = dict.fromkeys(captured)
                return self._handle(function, captured)
            case n.Name() | n.Index():
                return self.results(node, 1)[0]
            case n.CellLiteral():
                raise Unsupported("makes a cell")
        raise Unsupported("has an expression that only Python evaluates")

    def _handle(self, function: FunctionHandle, captured: list[str]) -> Group:
        self.module.handles[code_of(function)] = function
        return Group(
            Kind("handle", code=code_of(function)), {name: partial(self.scope.read, name) for name in captured}
        )

    def _unary(self, symbol: str, x: Data) -> Data:
        b = self.b
        if symbol in ("'", ".'"):
            turned = transposed(b, x) if isinstance(x, Lazy) else x
            return conjugated(b, turned) if symbol == "'" else turned
        if symbol == "!":
            return mapped(x, "logical", lambda element: from_truth(b, b.negate(truth_of(b, element))))
        if symbol == "-":
            return mapped(x, result_class(x.cls), lambda element: negated(b, element))
        return x if x.cls == result_class(x.cls) else apply(b, BY_SYMBOL[".*"], x, constant(1))

    def _binary(self, symbol: str, x: Operand, y: Operand) -> Operand:
        b = self.b
        if isinstance(x, Diagonal) or isinstance(y, Diagonal):
            return self._with_diagonal(symbol, x, y)
        x, y = as_data(x), as_data(y)
        if symbol == "*":
            return product(b, x, y)
        if symbol == "\\" and is_small(x) and x.cls == "double" == y.cls:
            return solution(b, x, y)
        if symbol == "/" and is_small(y) and x.cls == "double" == y.cls:
            return self._unary("'", solution(b, self._unary("'", y), self._unary("'", x)))
        is_matrix = [isinstance(one, Lazy) and not one.loose for one in (x, y)]
        is_square = isinstance(y, Scalar) and y.whole == 2
        if (
            symbol in ("\\", ".\\")
            or (symbol == "/" and is_matrix[1])
            or (symbol == "^" and any(is_matrix))
            or (symbol in ("^", ".^") and "complex" in (x.cls, y.cls) and not is_square)
        ):
            function = self.unit.functions.interpreter.builtin_function(OPERATOR_FUNCTIONS[symbol])
            assert function
            return call_library(b, self.module.calls, function, [x, y], 1)[0]
        if symbol in ("/", "^"):
            x, y = as_scalar(b, x) if symbol == "^" else x, as_scalar(b, y)
        return apply(b, ON_SCALARS[symbol], x, y)

    def _with_diagonal(self, symbol: str, x: Operand, y: Operand) -> Operand:
        """Off the diagonal are zeros that no factor changes, so any factor that would is left to Python."""
        b = self.b
        left, right = (one.sheet if isinstance(one, Diagonal) else as_data(one) for one in (x, y))
        if symbol not in ("+", "-", "*") or {left.cls, right.cls} != {"double"}:
            raise Unsupported(f"uses {symbol} on a diagonal matrix")
        other = right if isinstance(x, Diagonal) else left
        if symbol == "*":
            with each(b, as_lazy(other)) as (_, element):
                b.guard(is_finite(b, element.value))
        elif isinstance(other, Lazy):
            b.guard(*[b.equal(*pair) for pair in zip(lengths_of(b, left, 2), lengths_of(b, right, 2))])
        result = as_data(self._binary(symbol, left, right))
        if not (type(x) is type(y) or (symbol == "*" and isinstance(other, Scalar))):
            return result
        return Diagonal(
            as_lazy(mapped(result, "double", lambda one: Scalar("double", b.arithmetic("fadd", one.value, ZERO))))
        )

    def range(self, node: n.Range) -> Lazy:
        start, step, limit = (
            as_real(self.b, self.value(one)) if one else constant(1) for one in (node.start, node.step, node.stop)
        )
        return make_range(self.b, start, step, limit)

    def condition(self, node: n.Expression, in_test: bool = False) -> Bool:
        b = self.b
        match node := unwrapped(node):
            case n.ShortCircuit(symbol, left, right):
                return self._lazily(symbol == "||", self.condition(left), lambda: self.condition(right))
            case n.Binary("|" | "&" as symbol, left, right) if in_test:
                first = from_truth(b, self._scalar_condition(left))
                return self._lazily(symbol == "|", truth_of(b, first), lambda: self._scalar_condition(right))
        return holds(b, self.data(node))

    def _scalar_condition(self, node: n.Expression) -> Bool:
        if isinstance(inner := unwrapped(node), n.Binary) and inner.operator in ("|", "&"):
            return self.condition(inner, in_test=True)
        return truth_of(self.b, as_scalar(self.b, self.value(node)))

    def _lazily(self, decisive: bool, left: Bool, right: Callable[[], Bool]) -> Bool:
        b = self.b
        if isinstance(left, bool):
            return left if left == decisive else right()
        result = b.local("i1", str(decisive).lower())
        with b.when(b.negate(left) if decisive else left):
            start = len(b.lines)
            try:
                with self.scope.needing():
                    b.store("i1", str(right()).lower(), result)
            except Unsupported:
                del b.lines[start:]
                self.is_self_contained = False
                b.jump(b.fail)
        return b.load("i1", result)

    def subscripts(self, base: Operand, nodes: list[n.Expression]) -> list[Argument]:
        outer, arguments = self._end, list[Argument]()
        try:
            for axis, node in enumerate(nodes):
                self._end = lambda axis=axis: lengths_of(self.b, base, len(nodes))[axis]
                arguments.append(None if isinstance(node, n.Colon) else self.value(node))
        finally:
            self._end = outer
        return arguments

    def position(self, container: Group, nodes: list[n.Expression]) -> Int:
        shape = outline(self.b, container)
        return position_in(self.b, shape, self.subscripts(shape, nodes))

    def results(self, node: n.Expression, nargout: int) -> list[Operand]:
        """At least `nargout` values of a name, an index or a call."""
        base, nodes = (node.base, node.arguments) if isinstance(node, n.Index) else (node, [])
        if isinstance(base, n.Name) and base.name not in self.scope.variables:
            function = self.module.find(self.unit.functions, base.name)
            values = self._call(function, {}, self._arguments(nodes), nargout)
        elif not isinstance(node, n.Index):
            values = [self.scope.read(node.name) if isinstance(node, n.Name) else self.value(node)]
        elif isinstance(indexed := self.value(base), Group) and indexed.kind.cls == "handle":
            values = self._call_handle(indexed, self._arguments(nodes), nargout)
        elif isinstance(indexed, Group) and indexed.kind.cls == "structs":
            values = [struct_at(self.b, indexed, self.position(indexed, nodes))]
        else:
            values = [index(self.b, indexed, self.subscripts(indexed, nodes))]
        if len(values) < nargout:
            raise Unsupported("asks for outputs that only Python gives")
        return values

    def _arguments(self, nodes: list[n.Expression]) -> list[Operand]:
        arguments: list[Operand] = []
        for node in nodes:
            match node:
                case n.BraceIndex(n.Name(name), [n.Colon()]) if name == REST:
                    rest = self.scope.read(name)
                    if not (isinstance(rest, Group) and rest.kind.cls == "cell"):
                        raise Unsupported(f"has a {REST} that is no cell")
                    arguments += arguments_in(self.b, rest)
                case _:
                    arguments.append(self.value(node))
        return arguments

    def _call_handle(self, handle: Group, arguments: list[Operand], nargout: int) -> list[Operand]:
        captured = {name: read() for name, read in handle.members.items()}
        return self._call(self.module.handles[handle.kind.code], captured, arguments, nargout)

    def _apply(self, name: str, handle: Operand, *operands: Operand) -> Operand:
        """`arrayfun` with results that are doubles or logicals, and `bsxfun` with an operator."""
        b = self.b
        if not (isinstance(handle, Group) and handle.kind.cls == "handle") or any(
            as_data(one).cls == "char" for one in operands
        ):
            raise Unsupported(f"calls {name} with text")
        function = self.module.handles[handle.kind.code]
        if name == "bsxfun":
            if not (function.is_builtin and function.name in OPERATIONS and len(operands) == 2):
                raise Unsupported("calls bsxfun with a function of its own")
            return self._call(function, {}, list(operands), 1)[0]
        first, *others = arrays = list(map(as_lazy, operands))
        b.guard(*[b.equal(*pair) for one in others for pair in ((one.rows, first.rows), (one.columns, first.columns))])
        b.guard(b.compare("slt", 0, size_of(b, first)))
        address = temporary(b, "double", first.rows, first.columns)
        with b.counting(first.columns) as j, b.counting(first.rows) as i:
            result = as_scalar(b, self._call_handle(handle, [one.at(i, j) for one in arrays], 1)[0])
            if result.cls not in ("double", "logical"):
                raise Unsupported("calls arrayfun for results that are not plain numbers")
            write(b, result.cls, address, b.add(i, b.multiply(j, first.rows)), result)
        return settled(replace(in_memory(b, result.cls, address, first.rows, first.columns), vector=first.vector))

    def _call(
        self, function: FunctionHandle, captured: dict[str, Operand], arguments: list[Operand], nargout: int
    ) -> list[Operand]:
        if not function.is_builtin:
            self.is_self_contained = False
            return self.module.user_calls.call(self, function, captured, arguments, nargout)
        match function.name, arguments:
            case "feval", [Group(Kind("handle")) as handle, *rest]:
                return self._call_handle(handle, rest, nargout)
        if function.name in ("arrayfun", "bsxfun") and len(arguments) > 1 and nargout == 1:
            return [self._apply(function.name, *arguments)]
        if function.name in self.counts and not arguments:
            return [constant(self.counts[function.name])]
        if function.name in DRAWS_FROM:
            self.effects.add(DRAWS_FROM[function.name])
        start = len(self.b.lines)
        try:
            results = call_builtin(self.b, function.name, arguments, nargout)
        except Unsupported:
            if not function.is_pure:
                raise
            results = []
        if len(results) >= nargout:
            return results
        del self.b.lines[start:]
        return call_library(self.b, self.module.calls, function, arguments, nargout)
