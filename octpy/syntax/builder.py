"""Makes the node for each rule of the grammar as the parser reduces it, and rejects what the grammar lets through."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, TypeVar, cast

from octpy.syntax import literals
from octpy.syntax import nodes as n
from octpy.syntax.keywords import CLOSERS
from octpy.syntax.lexer import standard_spelling
from octpy.syntax.nodes import Expression, Node, Statement, unwrapped
from octpy.syntax.tokens import Mistake, Token

T = TypeVar("T")
Block = list[Statement]
Arguments = list[Expression]

_NO_BASE = Expression()  # Stands in while a subscript is not yet joined to what it indexes.


class Builder:
    def __init__(self, file: str) -> None:
        self._file = file
        self._loose_jumps: list[Token] = []  # Each `break` and `continue` that no loop has claimed yet.
        self._loose_tildes: dict[Expression, Mistake] = {}  # Each matrix with a `~` that no `=` has claimed yet.
        self._last_change: tuple[Expression, str] | None = None  # The latest assignment or increment, and its operator.

    # Lists

    def nothing(self) -> None:
        return None

    def empty(self, *_: Token | None) -> list[Any]:
        return []

    def first(self, item: T) -> list[T]:
        return [item]

    def append(self, items: list[T], *rest: T) -> list[T]:
        items.append(rest[-1])
        return items

    def unchanged(self, items: T, _: Token) -> T:
        return items

    def enclosed(self, _open: Token | None, items: list[T] | None, _close: Token | None) -> list[T]:
        return items or []

    # Statements

    def program(self, body: Block) -> n.Program:
        self._reject_jumps_after(Node())
        for mistake in self._loose_tildes.values():
            raise mistake
        return n.Program(body).at(Token("", "", 1, 1))

    def line(self, body: Block, statement: Statement, separator: Token) -> Block:
        if separator.kind == ";" and isinstance(statement, n.Evaluate):
            statement.echo = False
        return self.last_line(body, statement)

    def last_line(self, body: Block, statement: Statement | Block) -> Block:
        body += statement if isinstance(statement, list) else [statement]
        return body

    def evaluate(self, expression: Expression) -> Statement:
        return n.Evaluate(expression, echo=True).at(_start_of(expression))

    def command(self, name: Token, words: list[Token]) -> Statement:
        strings = [literals.word(word).at(word) for word in words]
        arguments: Arguments = [string for string in strings if string.value]
        return self.evaluate(n.Index(self.name(name), arguments, command=True).at(words[0]))

    def declare(self, keyword: Token, variables: list[n.Parameter]) -> Statement:
        return n.Declare(cast(Literal["global", "persistent"], keyword.kind), variables).at(keyword)

    def jump(self, keyword: Token) -> Statement:
        if keyword.kind == "return":
            return n.Return().at(keyword)
        self._loose_jumps.append(keyword)
        return (n.Break() if keyword.kind == "break" else n.Continue()).at(keyword)

    def branch(self, keyword: Token, test: Expression, body: Block) -> n.Branch:
        return n.Branch(test, body).at(keyword)

    def if_(self, branches: list[n.Branch], _else: Token | None, otherwise: Block | None, end: Token) -> Statement:
        _check_end(Token("if", "if", branches[0].line, branches[0].column), end)
        return n.If(branches, otherwise or []).at(branches[0])

    def switch(
        self,
        keyword: Token,
        subject: Expression,
        _separators: object,
        branches: list[n.Branch],
        _otherwise: Token | None,
        otherwise: Block | None,
        end: Token,
    ) -> Statement:
        _check_end(keyword, end)
        return n.Switch(subject, branches, otherwise or []).at(keyword)

    def while_(self, keyword: Token, test: Expression, body: Block, end: Token) -> Statement:
        _check_end(keyword, end)
        return self._loop(n.While(test, body).at(keyword))

    def do_until(self, keyword: Token, body: Block, _until: Token, test: Expression) -> Statement:
        return self._loop(n.DoUntil(body, test).at(keyword))

    def for_(
        self, keyword: Token, left: Expression, equals: Token, values: Expression, body: Block, end: Token
    ) -> Statement:
        _check_end(keyword, end)
        target, *keys = self._targets(left, equals)
        if len(keys) > 1 or any(isinstance(item, n.Ignored) for item in (target, *keys)):
            raise Mistake("invalid syntax for complex for loop", equals)
        return self._loop(n.For(target, values, body, *keys).at(keyword))

    def parenthesized_for(self, keyword: Token, *rest: Any) -> Statement:
        _open, left, equals, values, comma, _workers, _close, body, end = rest
        if comma and keyword.kind == "for":
            raise Mistake("syntax error", comma)
        return self.for_(keyword, left, equals, values, body, end)

    def try_(
        self, keyword: Token, body: Block, _catch: Token | None, name: Token | None, handler: Block | None, end: Token
    ) -> Statement:
        _check_end(keyword, end)
        return n.Try(body, name.text if name else None, handler or []).at(keyword)

    def unwind_protect(self, keyword: Token, body: Block, _cleanup: Token, cleanup: Block, end: Token) -> Statement:
        _check_end(keyword, end)
        return n.UnwindProtect(body, cleanup).at(keyword)

    def spmd(self, *symbols: Any) -> Block:
        """With one worker, the body simply runs."""
        keyword, *_, body, end = symbols
        _check_end(keyword, end)
        return body

    def _loop(self, loop: Statement) -> Statement:
        while self._loose_jumps and _follows(self._loose_jumps[-1], loop):
            self._loose_jumps.pop()
        return loop

    def _reject_jumps_after(self, start: Node) -> None:
        if self._loose_jumps and _follows(self._loose_jumps[-1], start):
            jump = next(jump for jump in self._loose_jumps if _follows(jump, start))
            raise Mistake(f"{jump.kind} must appear within a loop", jump, jump.last_column)

    # Functions

    def function(
        self,
        keyword: Token,
        outputs: list[Token] | None,
        equals: Token | None,
        name: Token,
        parameters: list[n.Parameter] | None,
        rules: Block,
        body: Block,
        end: Token,
    ) -> Statement:
        _check_end(keyword, end)
        self._reject_jumps_after(keyword)
        output_names = [output.text for output in outputs or []]
        _check_distinct(output_names, equals or name)
        return n.FunctionDefinition(name.text, parameters or [], output_names, rules + body).at(keyword)

    def dotted_name(self, name: Token, _dot: Token, part: Token) -> Token:
        name.text += "." + part.text
        return name

    def parameter(self, name: Token, _equals: Token | None = None, default: Expression | None = None) -> n.Parameter:
        return n.Parameter(name.text, default).at(name)

    def parameter_list(self, _open: Token, parameters: list[n.Parameter] | None, close: Token) -> list[n.Parameter]:
        _check_distinct([parameter.name for parameter in parameters or [] if parameter.name != "~"], close)
        return parameters or []

    def arguments_block(self, earlier: Block, *symbols: Any) -> Block:
        keyword, *_, rules, end, _separators = symbols
        _check_end(keyword, end)
        return earlier + rules

    def argument_rule(self, name: Token, *symbols: Any) -> Statement:
        _, shape, _, class_name, _, validators, _, _, default, *_ = symbols
        return n.ArgumentRule(name.text, shape, class_name and class_name.text, validators or [], default).at(name)

    def lambda_(self, at: Token, parameters: list[n.Parameter], body: Expression) -> Expression:
        if self._last_change and _follows(self._last_change[0], _start_of(body), or_is_at=True):
            change, operator = self._last_change
            message = f"invalid use of operator {operator} in anonymous function"
            raise Mistake(message, change, _start_of(change).column - 1)
        return n.Lambda(parameters, body).at(at)

    def handle(self, at: Token, name: Token) -> Expression:
        return n.Handle(name.text).at(at)

    # Assignments

    def assign(self, left: Expression, equals: Token, value: Expression) -> Expression:
        targets = self._targets(left, equals)
        operator = standard_spelling(equals.text[:-1])
        if len(targets) == 1 and not isinstance(left, n.Matrix):
            return self._change(n.Assign(targets[0], value, operator), equals)
        if operator:
            raise Mistake("computed multiple assignment not allowed", equals, equals.column - 1)
        return self._change(n.MultiAssign(targets, value), equals)

    def _change(self, change: Expression, operator: Token) -> Expression:
        self._last_change = (change.at(operator), operator.text)
        return change

    def _targets(self, left: Expression, equals: Token) -> Arguments:
        left = unwrapped(left)
        if isinstance(left, n.Number | n.String):
            raise Mistake("invalid constant left hand side of assignment", equals)
        if not isinstance(left, n.Matrix):
            return [_target(left, equals)]
        if not left.rows:
            raise Mistake("invalid empty left hand side of assignment", equals)
        if len(left.rows) > 1:
            raise Mistake("invalid left hand side of assignment", equals)
        self._loose_tildes.pop(left, None)
        return [item if isinstance(item, n.Ignored) else _target(item, equals) for item in left.rows[0]]

    def _increment(self, operand: Expression, operator: Token, prefix: bool) -> Expression:
        if not isinstance(unwrapped(operand), n.Name | n.Subscripted):
            raise Mistake("invalid lvalue function called in expression", operator)
        return self._change(n.Increment(_target(operand, operator), operator.kind[0], prefix), operator)

    # Operators

    def short_circuit(self, left: Expression, operator: Token, right: Expression) -> Expression:
        return n.ShortCircuit(cast(Literal["&&", "||"], operator.kind), left, right).at(operator)

    def binary(self, left: Expression, operator: Token, right: Expression) -> Expression:
        return n.Binary(operator.kind, left, right).at(operator)

    def range(
        self, start: Expression, colon: Token, second: Expression, _colon: Token | None, third: Expression | None
    ) -> Expression:
        return (n.Range(start, second, third) if third else n.Range(start, None, second)).at(colon)

    def prefixed(self, operator: Token, operand: Expression) -> Expression:
        if operator.kind in ("++", "--"):
            return self._increment(operand, operator, prefix=True)
        return n.Unary(operator.kind.replace("~", "!"), operand).at(operator)

    def postfixed(self, operand: Expression, operator: Token) -> Expression:
        if operator.kind not in ("++", "--"):
            return n.Unary(operator.kind, operand).at(operator)
        if isinstance(operand, n.Binary):  # In `2^k++` it is the exponent that changes.
            operand.right = self.postfixed(operand.right, operator)
            return operand
        if isinstance(operand, n.Unary) and operand.operator in "+-!":
            operand.operand = self.postfixed(operand.operand, operator)
            return operand
        return self._increment(operand, operator, prefix=False)

    # Indexing

    def subscripted(self, base: Expression, subscript: n.Subscripted) -> Expression:
        subscript.base = base
        if type(base) is n.Name and base.name in ("int64", "uint64") and type(subscript) is n.Index:
            for argument in subscript.arguments:
                _keep_every_digit(argument, base.name)
        return subscript

    def parenthesis_subscript(self, bracket: Token, arguments: Arguments | None, close: Token) -> n.Subscripted:
        return n.Index(_NO_BASE, _index_arguments(arguments, close)).at(bracket)

    def brace_subscript(self, bracket: Token, arguments: Arguments | None, close: Token) -> n.Subscripted:
        return n.BraceIndex(_NO_BASE, _index_arguments(arguments, close)).at(bracket)

    def field_subscript(self, dot: Token, name: Token) -> n.Subscripted:
        return n.Field(_NO_BASE, name.text).at(dot)

    def dynamic_subscript(self, dot: Token, _open: Token, name: Expression, _close: Token) -> n.Subscripted:
        return n.Field(_NO_BASE, name).at(dot)

    def colon(self, token: Token) -> Expression:
        return n.Colon().at(token)

    def ignored(self, token: Token) -> Expression:
        return n.Ignored().at(token)

    def last_index(self, token: Token) -> Expression:
        return n.End().at(token)

    # Operands

    def name(self, token: Token) -> Expression:
        return n.Name(token.text).at(token)

    def number(self, token: Token) -> Expression:
        if token.text == "__LINE__":
            return n.Number(float(token.line), str(token.line)).at(token)
        return literals.number(token).at(token)

    def string(self, token: Token) -> Expression:
        if token.text == "__FILE__":
            return n.String(self._file.encode(errors="surrogateescape").decode("latin-1") or "stdin", True).at(token)
        return literals.string(token).at(token)

    def parenthesized(self, bracket: Token, inner: Expression, _close: Token) -> Expression:
        return n.Parenthesized(inner).at(bracket)

    def matrix(self, bracket: Token, rows: list[Arguments], close: Token) -> Expression:
        matrix = n.Matrix([row for row in rows if row]).at(bracket)
        if tilde := _find_tilde(rows):
            self._loose_tildes[matrix] = Mistake("invalid use of tilde (~) in matrix expression", tilde, close.column)
        return matrix

    def cell(self, bracket: Token, rows: list[Arguments], close: Token) -> Expression:
        if tilde := _find_tilde(rows):
            raise Mistake("invalid use of tilde (~) in cell expression", tilde, close.column)
        return n.CellLiteral([row for row in rows if row]).at(bracket)


def _follows(node: Node, other: Node, or_is_at: bool = False) -> bool:
    return (node.line, node.column + or_is_at) > (other.line, other.column)


def _start_of(expression: Expression) -> Node:
    """The leftmost part, which is where the expression's text begins."""
    while True:
        match expression:
            case n.Assign(first) | n.Index(first) | n.BraceIndex(first) | n.Field(first) | n.Range(first):
                expression = first
            case n.Binary(_, first) | n.ShortCircuit(_, first) | n.MultiAssign([first, *_]):
                expression = first
            case n.Unary("'" | ".'", first) | n.Increment(first, prefix=False):
                expression = first
            case _:
                return expression


def _keep_every_digit(argument: Expression, integer_class: str) -> None:
    """`int64(9007199254740993)` is exact, although no double is that number."""
    literal = unwrapped(argument.operand if isinstance(argument, n.Unary) and argument.operator in "+-" else argument)
    if not (isinstance(literal, n.Number) and literal.text.isdigit() and len(literal.text) <= 20):
        return
    if 2**53 < int(literal.text) < 2 ** (63 if integer_class == "int64" else 64):
        literal.value, literal.integer_class = int(literal.text), integer_class


def _target(expression: Expression, operator: Token) -> Expression:
    """A name with any subscripts, rid of parentheses."""
    target = part = unwrapped(expression)
    while isinstance(part, n.Subscripted):
        part.base = unwrapped(part.base)
        part = part.base
    if isinstance(part, n.Name):
        return target
    if isinstance(part, n.End):
        raise Mistake('invalid assignment to keyword "end"', operator, operator.column - 1)
    if part is not target:
        raise Mistake("invalid lvalue function called in expression", operator)
    raise Mistake("invalid left hand side of assignment", operator, advice="To compare two values, write `==`.")


def _find_tilde(rows: Sequence[Arguments]) -> Expression | None:
    for row in rows:
        for item in row:
            if type(item) is n.Ignored:
                return item
    return None


def _index_arguments(arguments: Arguments | None, close: Token) -> Arguments:
    if arguments and (tilde := _find_tilde([arguments])):
        raise Mistake("invalid use of empty argument (~) in index expression", tilde, close.column)
    return arguments or []


def _check_end(keyword: Token, end: Token) -> None:
    if end.text not in ("end", "", closer := CLOSERS[keyword.kind]):
        advice = f"The `{keyword.text}` at line {keyword.line} is still open here."
        raise Mistake(f"'{closer}' command matched by '{end.text}'", end, end.column - 1, advice)


def _check_distinct(names: list[str], place: Token) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise Mistake(f"'{name}' appears more than once in parameter list", place)
        seen.add(name)
