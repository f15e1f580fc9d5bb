"""Statements to lines of Python."""

from __future__ import annotations

from octpy.compiler.expressions import Expressions
from octpy.compiler.module import Module, at, indented, mark
from octpy.compiler.scopes import (
    CLEARING,
    Scope,
    assigned,
    case_labels,
    is_list,
    mentioned,
    nodes_in,
    root_name,
    weight_of_pass,
)
from octpy.runtime.helpers import BINARY_NAMES
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped

DEEPEST = 6  # Python allows 20 nested blocks, and one level here may open three
MOST_BRANCHES = 100  # Python's compiler recurses on each `elif`


class Statements:
    """Where `break`, `continue` or `return` must leave the Python function, it returns that word."""

    def __init__(self, module: Module, scope: Scope, clears: bool) -> None:
        self.module, self.scope = module, scope
        self.expressions = Expressions(module, scope)
        self.definitions: dict[n.FunctionDefinition, str] = {}
        self._clears = clears
        self._declared: set[str] = set()  # a call may change these, so `x += f()` must read x afterwards
        self._nesting = 0
        self._in_loop = False  # of this Python function

    def block(self, body: list[n.Statement]) -> list[str]:
        if self._nesting >= DEEPEST and body:
            return self._outlined(body)
        self._nesting += 1
        lines = []
        for statement in body:
            if self._clears and mentioned(statement) & CLEARING:
                self.scope.certain.clear()
            first, *rest = self._statement(statement) or ["pass"]
            lines += [mark(statement) + first, *rest]
        self._nesting -= 1
        return lines

    def _outlined(self, body: list[n.Statement]) -> list[str]:
        outer = self._nesting, self._in_loop
        self._nesting, self._in_loop = 0, False
        function = self.module.function("V", self.block(body))
        self._nesting, self._in_loop = outer
        jumps = ["if t == 'break': break", "if t == 'continue': continue"] if self._in_loop else []
        return [f"t = {function}(V)", *jumps, "if t: return t"]

    def _maybe(self, body: list[n.Statement]) -> list[str]:
        """A block that may not run, or not to its end."""
        before = set(self.scope.certain)
        lines = indented(self.block(body))
        self.scope.certain &= before
        return lines

    def _statement(self, node: n.Statement) -> list[str]:
        value = self.expressions.value
        match node:
            case n.Evaluate(expression, echo):
                return self._evaluate(expression, echo)
            case n.If(branches, otherwise):
                if len(branches) > MOST_BRANCHES:
                    branches, otherwise = branches[:MOST_BRANCHES], [n.If(branches[MOST_BRANCHES:], otherwise).at(node)]
                return self._branches(branches, otherwise, "")
            case n.Switch(subject, branches, otherwise):
                name = self.module.fresh("s")
                return [f"{name} = ({value(subject)})", *self._branches(branches, otherwise, name)]
            case n.For() | n.While() | n.DoUntil():
                return self._loop(node)
            case n.Break() | n.Continue():
                word = "break" if isinstance(node, n.Break) else "continue"
                return [word if self._in_loop else f"return {word!r}"]
            case n.Return():
                return ["return 'return'"]
            case n.Try(body, name, handler):
                failed = self.module.fresh("s")
                lines = [f"{failed} = False", "try:", *self._maybe(body), "except Exception as fault:"]
                # The handler runs after `except`, whose traceback would keep the failed calls' values alive.
                return [*lines, f" {failed} = True; catch(V, fault, {name!r})", f"if {failed}:", *self._maybe(handler)]
            case n.UnwindProtect(body, cleanup):
                return ["try:", *self._maybe(body), "finally:", " if not exiting():", *indented(self._maybe(cleanup))]
            case n.Declare(kind, variables):
                self._declared.update(one.name for one in variables)
                firsts = [(one.name, value(one.default) if one.default else "EMPTY") for one in variables]
                return [f"if declare({kind!r}, {name!r}): V[{name!r}] = ({first})" for name, first in firsts]
            case n.ArgumentRule():
                return self._argument_rule(node)
        assert isinstance(node, n.FunctionDefinition)
        return [f"define({self.definitions[node]})"] if node in self.definitions else []

    def _evaluate(self, node: n.Expression, echo: bool) -> list[str]:
        expressions, inner = self.expressions, unwrapped(node)
        match inner:
            case n.Assign(target):
                name = root_name(target)
                lines = [self._assignment(inner)]
                self.scope.certain.add(name)
                return lines + [f"show({name!r}, V[{name!r}])"] * echo
            case n.MultiAssign(targets):
                lines = [f"({expressions.multi_assign(inner, echo)})"]
                self.scope.certain.update(target.name for target in targets if isinstance(target, n.Name))
                return lines
            case n.Index(n.Name(name), _, True) if name in self.scope.certain:
                problem = f'variable "{name}" used as function in command style expression\n'
                return [f"fail({problem + 'Check whitespace around potential binary operator.'!r})"]
            case n.Name(name):
                call = at(inner, f"answer(V, F[{name!r}].call(0), {echo})")
                return [f"if {name!r} not in V: ({call})"] + [f"else: show({name!r}, V[{name!r}])"] * echo
        return [f"answer(V, {expressions.result(inner, '0')}, {echo})"]

    def _assignment(self, node: n.Assign) -> str:
        expressions, target, symbol = self.expressions, node.target, node.operator
        name = root_name(target)
        if (
            symbol
            and name not in self._declared
            and mentioned(target) <= self.scope.certain
            and not assigned(target, node.value)
            and _is_plain(target)
        ):
            return self._assignment(n.Assign(target, n.Binary(symbol, target, node.value).at(node)).at(node))
        if symbol:
            arguments = f"{expressions.value(node.value)}, {expressions.steps(target)}, {BINARY_NAMES[symbol]}"
            return f"update(V, {name!r}, {arguments})"
        source = expressions.source(target, node.value)
        if isinstance(target, n.Name):
            return f"V[{name!r}] = ({source})"
        if isinstance(target, n.Index) and isinstance(target.base, n.Name):
            count = len(target.arguments)
            if count in (1, 2) and not any(map(is_list, target.arguments)):
                return f"assign{count}(V, {name!r}, {source}, {expressions.target_subscripts(target)})"
        return f"assign_chain(V, {name!r}, {source}, {expressions.steps(target)})"

    def _branches(self, branches: list[n.Branch], otherwise: list[n.Statement], subject: str) -> list[str]:
        lines: list[str] = []
        scope = self.scope
        before, afterwards = scope.certain, []
        for branch in branches:
            scope.certain = set(before)
            test = self._case(subject, branch) if subject else self.expressions.condition(branch.test, in_test=True)
            lines += [f"{mark(branch)}{'elif' if lines else 'if'} ({test}):", *indented(self.block(branch.body))]
            afterwards.append(scope.certain)
        scope.certain = before
        last = self._outlined(otherwise) if len(branches) == MOST_BRANCHES else self.block(otherwise)
        scope.certain = scope.certain.intersection(*afterwards)
        return [*lines, "else:", *indented(last)] if lines and last else lines or last

    def _case(self, subject: str, branch: n.Branch) -> str:
        general = at(branch, f"matches({subject}, {self.expressions.value(branch.test)})")
        labels = case_labels(branch)
        constants = [one.value for one in labels if isinstance(one, (n.String, n.Number))]
        if len(constants) == len(labels) and len(kinds := set(map(type, constants))) == 1 and kinds <= {str, float}:
            return f"({subject} in {tuple(constants)} if type({subject}) is {kinds.pop().__name__} else {general})"
        return general

    def _loop(self, node: n.For | n.While | n.DoUntil) -> list[str]:
        scope, expressions = self.scope, self.expressions
        weight = weight_of_pass(node)
        description = f"{node.line, node.column}, {weight}, {scope.depth}, {' '.join(sorted(mentioned(node)))!r}"
        loop = self.module.constant(f"Loop(U, {description})")
        before, was_in_loop = set(scope.certain), self._in_loop
        if isinstance(node, n.For):
            head = self._for_head(node, loop)
            scope.certain |= {root_name(node.target)}
        scope.depth += 1
        self._in_loop = True
        if isinstance(node, n.While):
            head = [f"for _ in {loop}.passes(V):", f" if not ({expressions.condition(node.test, True)}): break"]
        elif isinstance(node, n.DoUntil):
            # The first pass skips the test, so that `continue` reaches it and every pass starts at the same point.
            first = self.module.fresh("s")
            head = [f"{first} = True", f"for _ in {loop}.passes(V, skip=1):", f" if {first}: {first} = False"]
            head.append(f" elif ({expressions.condition(node.test, True)}): break")
        lines = head + self._maybe(node.body)
        scope.depth -= 1
        scope.certain &= before
        self._in_loop = was_in_loop
        return lines

    def _for_head(self, node: n.For, loop: str) -> list[str]:
        expressions, source, name = self.expressions, unwrapped(node.values), root_name(node.target)
        values = expressions.range(source, endless=True) if isinstance(source, n.Range) else expressions.value(source)
        if isinstance(node.target, n.Name) and not node.key:
            return [f"for V[{name!r}] in {loop}.passes(V, {values}, {name!r}):"]
        lines = [f"for p, q in fields_of({values}):" if node.key else f"for p in {loop}.passes(V, {values}):"]
        for local, target in (("p", node.target), ("q", node.key)):
            if target:
                lines.append(f" assign(V, {root_name(target)!r}, {local}, {expressions.steps(target)})")
        return lines

    def _argument_rule(self, node: n.ArgumentRule) -> list[str]:
        name, value = node.name, self.expressions.value
        if "." in name:
            return [f"fail({f'{self.scope.name}: name-value arguments such as {name} are not supported'!r})"]
        variable = n.Name(name).at(node)
        lines = [f"if {name!r} not in V: V[{name!r}] = ({value(node.default)})"] if node.default else []
        rule = f"{self.expressions.tuple(node.shape or [])}, {node.class_name!r}"
        lines.append(f"V[{name!r}] = checked_argument({self.scope.name!r}, {name!r}, {value(variable)}, {rule})")
        for validator in node.validators:
            call = n.Index(validator, [variable]).at(validator) if isinstance(validator, n.Name) else validator
            lines.append(f"({self.expressions.result(call, '0')})")
        return lines


def _is_plain(target: n.Expression) -> bool:
    """Whether evaluating it twice does no harm: its subscripts call nothing, not even a handle."""
    while isinstance(target, n.Subscripted):
        if any(
            isinstance(one, n.Index) for one in nodes_in(one for one in target.children() if one is not target.base)
        ):
            return False
        target = target.base
    return True


def statements_for(module: Module, body: list[n.Statement], given: set[str], name: str, repeats: bool) -> Statements:
    """`given` are the variables that the body has without assigning them."""
    return Statements(module, Scope(given | assigned(*body), name, repeats), bool(mentioned(*body) & CLEARING))
