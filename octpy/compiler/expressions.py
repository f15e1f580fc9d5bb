"""Expressions to Python. `V` is the frame's variables, `F` the functions by name, and `U` the unit."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from octpy.compiler.kernels import Beside, Kernel, is_operation
from octpy.compiler.module import Module, at
from octpy.compiler.scopes import Scope, deletes, has_end, is_list, mentioned, root_name
from octpy.runtime.helpers import BINARY_NAMES
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped
from octpy.syntax.unparse import expression_text

DEEPEST = 12  # Python allows 200 nested brackets, and one level here may open several
NO_END = "fail(\"invalid use of 'end': may only be used to index existing value\")"


class Expressions:
    def __init__(self, module: Module, scope: Scope) -> None:
        self.module, self.scope = module, scope
        self._end = NO_END  # the code for `end` at this point
        self._locals: list[str] = []  # the Python names that it may use
        self._depth = 0

    def value(self, node: n.Expression, view: bool = False) -> str:
        """Exactly one value. With `view` it is used at once, so it may be a slice of an array."""
        return self._nested(lambda: self._value(unwrapped(node), view))

    def _nested(self, write: Callable[[], str]) -> str:
        """Code one level further in. Past the deepest, it becomes a function of its own."""
        outer = self._depth
        self._depth = outer + 1 if outer < DEEPEST else 1
        code = write()
        self._depth = outer
        if outer < DEEPEST:
            return code
        names = ", ".join(["V", *self._locals])
        return f"{self.module.function(names, [f'return ({code})'])}({names})"

    def _value(self, node: n.Expression, view: bool) -> str:
        match node:
            case n.Number(number, _, integer_class):
                if integer_class:
                    return self.module.constant(f"array({number}, {integer_class!r}, ndmin=2)")
                return f"complex(0.0, {number.imag!r})" if number.imag else repr(number.real)
            case n.String(text, double_quoted):
                return self.module.constant(f"DoubleQuoted({text!r})") if double_quoted else repr(text)
            case n.Name(name):
                if name in self.scope.certain:
                    return at(node, f"V[{name!r}]")
                return f"(V[{name!r}] if {name!r} in V else {at(node, f'F[{name!r}].call(1)')})"
            case n.Colon():
                return "':'"
            case n.End():
                return at(node, self._end)
            case n.Unary("-", n.Number(float(number))):
                return f"(-{number!r})"
            case _ if is_operation(node, self.scope.variables):
                return Kernel(self, node).code()
            case n.ShortCircuit():
                return self.condition(node)
            case n.Range():
                return self.range(node)
            case n.Matrix(rows):
                return self._matrix(node, rows)
            case n.CellLiteral(rows):
                code = f"cell_literal({', '.join([self.tuple(row) for row in rows])})"
                is_constant = all(
                    len(row) == len(rows[0]) and all(isinstance(one, (n.String, n.Number)) for one in row)
                    for row in rows
                )
                return self.module.constant(code) if is_constant else at(node, code)
            case n.Index():
                return self._index(node, view)
            case n.Field():
                return self._one_field(node, "''")
            case n.BraceIndex():
                return self._one_brace(node, "''")
            case n.Handle(name):
                return at(node, f"handle_to({name!r}, F)")
            case n.Lambda():
                return self._lambda(node)
            case n.Assign(target, source, ""):
                return at(
                    node, f"stored(V, {root_name(target)!r}, {self.source(target, source)}, {self.steps(target)})"
                )
            case n.Assign(target, source, symbol):
                arguments = f"{root_name(target)!r}, {self.value(source)}, {self.steps(target)}, {BINARY_NAMES[symbol]}"
                return at(node, f"updated(V, {arguments})")
            case n.Increment(target, symbol, prefix):
                arguments = f"{root_name(target)!r}, {self.steps(target)}, {BINARY_NAMES[symbol]}, {prefix}"
                return at(node, f"incremented(V, {arguments})")
            case n.MultiAssign():
                return self.multi_assign(node, echo=False)
        return at(node, "fail('invalid use of empty argument (~) in index expression')")

    def operand(self, node: n.Expression, beside: Beside | None) -> str:
        """A value next to an operator, which may not be a comma-separated list."""
        if not (beside and isinstance(node, n.BraceIndex) and any(isinstance(one, n.Colon) for one in node.arguments)):
            return self.value(node, view=True)
        symbol, other, is_left = beside
        other_code = f"lambda: {self.value(other)}" if isinstance(other, (n.Number, n.Name)) else "None"
        return at(node, f"operand({self.values(node)}, {symbol!r}, {other_code}, {is_left})")

    def values(self, node: n.Expression, nargout: str = "1") -> str:
        """A comma-separated list, as a Python sequence."""
        if isinstance(node, n.Field):
            return at(node, f"field({self._base(node.base)}, {self.field_name(node.name)}, {nargout})")
        assert isinstance(node, n.BraceIndex)
        label = root_name(node.base)
        if _is_single(node.arguments):
            return self._indexed(node, lambda base, listed: at(node, f"brace1({base}, {listed}{label!r})"))
        return self._indexed(node, lambda base, listed: at(node, f"brace({base}, ({listed}), {label!r})"))

    def _one_field(self, node: n.Field, problem: str) -> str:
        return at(node, f"one_field({self._base(node.base)}, {self.field_name(node.name)}, {problem})")

    def _one_brace(self, node: n.BraceIndex, problem: str) -> str:
        if not _is_single(node.arguments):
            return at(node, f"only({self.values(node)}, {problem})")
        options = f"{root_name(node.base)!r}, {problem}"
        return self._indexed(node, lambda base, listed: at(node, f"one_brace1({base}, {listed}{options})"))

    def result(self, node: n.Expression, nargout: str) -> str:
        """What a call with that many outputs gives; a comma-separated list is a tuple, whatever its length."""
        match node:
            case n.Name(name) if name not in self.scope.certain:
                return f"(V[{name!r}] if {name!r} in V else {at(node, f'F[{name!r}].call({nargout})')})"
            case n.Index(n.Name() as name):
                return self._call(name, node, nargout)
            case n.Index(base):
                return self._indexed(
                    node, lambda base_code, listed: f"callee({base_code}, ''){at(base, f'.call({nargout}, {listed})')}"
                )
            case n.Field() | n.BraceIndex():
                return f"tuple({self.values(node, nargout)})"
        return self.value(node)

    def condition(self, node: n.Expression, in_test: bool = False) -> str:
        """A Python bool. In the test of an `if` or a loop, `|` and `&` may skip their right side."""
        match node := unwrapped(node):
            case n.ShortCircuit(symbol):
                parts = []
                while isinstance(node, n.ShortCircuit) and node.operator == symbol:
                    parts.append(node.right)
                    node = node.left
                codes = [self._nested_condition(part) for part in (node, *reversed(parts))]
                return f"({(' and ' if symbol == '&&' else ' or ').join(codes)})"
            case n.Binary("|" | "&") if in_test:
                code = self._lazy_logic(node, 0)
            case _:
                code = self.value(node)
        return f"((t := {code}) is True or t is not False and {at(node, 'truth(t)')})"

    def _nested_condition(self, node: n.Expression) -> str:
        return self.value(node) if isinstance(unwrapped(node), n.ShortCircuit) else self.condition(node)

    def _lazy_logic(self, node: n.Expression, depth: int) -> str:
        node = unwrapped(node)
        if not (isinstance(node, n.Binary) and node.operator in "|&" and depth < 2 * DEEPEST):
            return self.value(node)
        outcome, left = node.operator == "|", self._lazy_logic(node.left, depth + 1)
        both = at(node, f"{BINARY_NAMES[node.operator]}(t, {self._lazy_logic(node.right, depth + 1)})")
        return f"({outcome} if (t := {at(node, f'decided_by({left}, {outcome})')}) is None else {both})"

    def range(self, node: n.Range, endless: bool = False) -> str:
        start = self.value(node.start)
        step = self.value(node.step) if node.step else "1.0"
        return at(node, f"make_range({start}, {step}, {self.value(node.stop)}, {endless})")

    def _matrix(self, node: n.Expression, rows: list[list[n.Expression]]) -> str:
        if not any(rows):
            return "EMPTY"
        if len(rows) == 1:
            is_pair = len(rows[0]) == 2 and not any(map(is_list, rows[0]))
            code = f"{'beside' if is_pair else 'row'}({self.listed(rows[0])})"
        else:
            code = f"matrix({', '.join([self.tuple(row) for row in rows])})"
        if all(len(row) == len(rows[0]) and all(map(_is_plain_number, row)) for row in rows):
            return self.module.constant(code)
        return at(node, code)

    def listed(self, nodes: list[n.Expression]) -> str:
        """Arguments, each followed by a comma."""
        return "".join([self._item(node) for node in nodes])

    def _item(self, node: n.Expression) -> str:
        return f"*{self._nested(lambda: self.values(node))}, " if is_list(node) else f"{self.value(node)}, "

    def tuple(self, nodes: list[n.Expression]) -> str:
        return f"({self.listed(nodes)})"

    def field_name(self, name: str | n.Expression) -> str:
        return repr(name) if isinstance(name, str) else at(name, f"field_name({self.value(name)})")

    def _lambda(self, node: n.Lambda) -> str:
        parameters = tuple(parameter.name for parameter in node.parameters)
        names = mentioned(node.body) - set(parameters)
        inner = Expressions(self.module, Scope({*parameters, *names & self.scope.variables}, repeats=True))
        inner.scope.certain = names & self.scope.certain
        body = self.module.function("V, nargout", [f"return ({inner.result(unwrapped(node.body), 'nargout')})"])
        self.module.add(f"U.entries[{body!r}] = '@<anonymous>'")
        description = f"{expression_text(node)!r}, U, {body}, {node.line, node.column}, {' '.join(sorted(names))!r}"
        return f"AnonymousFunction(V, {description}, {parameters})"

    # Indexing and calls

    def callee(self, node: n.Name) -> str:
        name = node.name
        if name in self.scope.certain:
            return at(node, f"callee(V[{name!r}], {name!r})")
        return f"({at(node, f'F[{name!r}]')} if {name!r} not in V else callee(V[{name!r}], {name!r}))"

    def _call(self, name: n.Name, node: n.Index, nargout: str) -> str:
        return self.callee(name) + at(name, f".call({nargout}, {self._subscripts(node.arguments, name=name.name)})")

    def _index(self, node: n.Index, view: bool) -> str:
        base, count = node.base, len(node.arguments)
        if isinstance(base, n.Name) and base.name not in self.scope.variables:
            return self._call(base, node, "1")
        options = f"{root_name(base)!r}, {view}"
        place = base if isinstance(base, n.Name) else node
        if count in (1, 2) and not any(map(is_list, node.arguments)):
            return self._indexed(node, lambda code, listed: at(place, f"index{count}({code}, {listed}{options})"))
        return self._indexed(node, lambda code, listed: at(place, f"index_many({code}, ({listed}), {options})"))

    def _indexed(self, node: n.Index | n.BraceIndex, combine: Callable[[str, str], str]) -> str:
        base = node.base
        if isinstance(base, n.Name) and (isinstance(node, n.Index) or base.name in self.scope.certain):
            name = base.name
            code = (
                at(base, f"V[{name!r}]")
                if name in self.scope.certain
                else f"(V[{name!r}] if {name!r} in V else {at(base, f'F[{name!r}]')})"
            )
            return combine(code, self._subscripts(node.arguments, name=name))
        if isinstance(base, n.Field) and isinstance(node, n.Index):
            code = at(base, f"member({self._base(base.base)}, {self.field_name(base.name)})")
        else:
            code = self._base(base)
        if not has_end(node.arguments):
            return combine(code, self.listed(node.arguments))
        # A local variable would keep the array alive, and make the next assignment to it copy it.
        self._locals.append(parameter := self.module.fresh("b"))
        inner = combine(parameter, self._subscripts(node.arguments, base=parameter))
        self._locals.pop()
        return f"(lambda {parameter}: {inner})({code})"

    def _base(self, node: n.Expression) -> str:
        if isinstance(node, n.BraceIndex):
            return self._nested(lambda: self._one_brace(node, "FURTHER_INDEXED"))
        if isinstance(node, n.Field):
            return self._nested(lambda: self._one_field(node, "FURTHER_INDEXED"))
        return self.value(node)

    def _subscripts(self, arguments: list[n.Expression], name: str = "", base: str = "") -> str:
        """Arguments in which `end` is that of the variable `name` if there is one, or else of `base`."""
        codes = []
        for axis, argument in enumerate(arguments):
            indexed = base or f"V[{name!r}]"
            end = f"end1({indexed})" if len(arguments) == 1 else f"end_of({indexed}, {axis}, {len(arguments)})"
            with self._end_as(
                end if base or name in self.scope.certain else f"({end} if {name!r} in V else {self._end})"
            ):
                codes.append(self._item(argument))
        return "".join(codes)

    @contextmanager
    def _end_as(self, code: str) -> Iterator[None]:
        outer, self._end = self._end, code if len(code) < 2000 else NO_END
        yield
        self._end = outer

    # Assignment

    def source(self, target: n.Expression, source: n.Expression) -> str:
        """The right side of an assignment, or a sign that it deletes."""
        if isinstance(target, n.Index) and deletes(source):
            return "NO_TEXT" if isinstance(unwrapped(source), n.String) else "None"
        return at(source, f"first_of({self.values(source)})") if is_list(source) else self.value(source)

    def target_subscripts(self, target: n.Index) -> str:
        return self._subscripts(target.arguments, base=f"V.get({root_name(target)!r})")

    def steps(self, target: n.Expression) -> str:
        """The chain of indexes in an assignment's target."""
        chain: list[n.Subscripted] = []
        while isinstance(target, n.Subscripted):
            chain.insert(0, target)
            target = target.base
        variable = f"V.get({root_name(target)!r})"
        remember = any(has_end(step.arguments) for step in chain[1:] if not isinstance(step, n.Field))
        codes: list[str] = []
        earlier: list[str] = []
        for step in chain:
            if isinstance(step, n.Field):
                code = f"('.', {self.field_name(step.name)})"
            else:
                base = f"reached({variable}, ({', '.join(earlier)},))" if earlier else variable
                bracket = "(" if isinstance(step, n.Index) else "{"
                code = f"({bracket!r}, ({self._subscripts(step.arguments, base=base)}))"
            if remember:  # a later `end` needs this step's subscripts, and they may be evaluated only once
                earlier.append(self.module.fresh("s"))
                self._locals.append(earlier[-1])
                code = f"({earlier[-1]} := {code})"
            codes.append(f"{code}, ")
        del self._locals[len(self._locals) - len(earlier) :]
        return f"({''.join(codes)})"

    def multi_assign(self, node: n.MultiAssign, echo: bool) -> str:
        source, targets = unwrapped(node.value), node.targets
        if not isinstance(source, (n.Name, n.Index, n.BraceIndex, n.Field)) and len(targets) > 1:
            problem = "invalid number of output arguments for constant expression"
            if isinstance(source, (n.Number, n.String)):
                return at(node, f"fail({problem!r})")
        listed = "".join(
            [f"({name!r}, {self.steps(one)}), " if (name := root_name(one)) else "None, " for one in targets]
        )
        if not echo and len(targets) > 1 and all(isinstance(one, (n.Name, n.Ignored, n.Index)) for one in targets):
            return at(node, f"assign_each(V, ({listed}), as_list({self.result(source, str(len(targets)))}))")
        compute = f"lambda nargout: {self.result(source, 'nargout')}"
        return at(node, f"assign_all(V, ({listed}), {compute}, {'show' if echo else None})")


def _is_single(arguments: list[n.Expression]) -> bool:
    return len(arguments) == 1 and not is_list(arguments[0])


def _is_plain_number(node: n.Expression) -> bool:
    node = node.operand if isinstance(node, n.Unary) and node.operator == "-" else node
    return isinstance(node, n.Number) and type(node.value) is float
