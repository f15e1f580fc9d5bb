"""The syntax tree. Nodes compare by identity, and each knows where in the source it starts (counted from 1)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False)
def node(cls: type[T]) -> type[T]:
    return dataclass(eq=False, repr=False)(cls)


class Node:
    line = 0
    column = 0

    def at(self: N, other: Node) -> N:
        """Take another node's position."""
        self.line, self.column = other.line, other.column
        return self

    def children(self) -> Iterator[Node]:
        pending = list(vars(self).values())[::-1]
        while pending:
            item = pending.pop()
            if isinstance(item, Node):
                yield item
            elif isinstance(item, list):
                pending += item[::-1]

    def walk(self) -> Iterator[Node]:
        """This node and all below it, in source order."""
        pending: list[Node] = [self]
        while pending:
            yield (item := pending.pop())
            pending += list(item.children())[::-1]


N = TypeVar("N", bound=Node)


class Expression(Node):
    pass


class Statement(Node):
    pass


@node
class Number(Expression):
    """A hexadecimal or binary literal has an `int` value and names its integer class."""

    value: float | complex | int
    text: str
    integer_class: str = ""


@node
class String(Expression):
    """`value` has one character per byte, with escapes already replaced."""

    value: str
    double_quoted: bool = False


@node
class Name(Expression):
    name: str


@node
class Colon(Expression):
    """A bare `:` among the arguments of an index."""


@node
class End(Expression):
    """`end` among the arguments of an index."""


@node
class Ignored(Expression):
    """`~` in a list of outputs."""


@node
class Parenthesized(Expression):
    inner: Expression


@node
class Unary(Expression):
    """`operator` is one of `-`, `+`, `!`, `'` and `.'`."""

    operator: str
    operand: Expression


@node
class Binary(Expression):
    """Each operator has one spelling here (`!=`, `^`, `.^`, `+` for `.+`). The position is the operator's."""

    operator: str
    left: Expression
    right: Expression


@node
class ShortCircuit(Expression):
    operator: Literal["&&", "||"]
    left: Expression
    right: Expression


@node
class Range(Expression):
    start: Expression
    step: Expression | None
    stop: Expression


@node
class Matrix(Expression):
    rows: list[list[Expression]]


@node
class CellLiteral(Expression):
    rows: list[list[Expression]]


@node
class Index(Expression):
    """`base(arguments)`: an index or a call. Command syntax arrives as a call with strings, marked `command`."""

    base: Expression
    arguments: list[Expression]
    command: bool = False


@node
class BraceIndex(Expression):
    base: Expression
    arguments: list[Expression]


@node
class Field(Expression):
    """`base.name`, or `base.(name)` when the name is an expression."""

    base: Expression
    name: str | Expression


Subscripted = Index | BraceIndex | Field


@node
class Handle(Expression):
    """`@name`; the name may have dots."""

    name: str


@node
class Parameter(Node):
    """The name is `~` for an ignored one."""

    name: str
    default: Expression | None = None


@node
class Lambda(Expression):
    parameters: list[Parameter]
    body: Expression


@node
class Assign(Expression):
    """`target = value`, or `target += value` when `operator` is `+`."""

    target: Expression
    value: Expression
    operator: str = ""


@node
class MultiAssign(Expression):
    targets: list[Expression]
    value: Expression


@node
class Increment(Expression):
    """`++target` or `target--`; `operator` is `+` or `-`."""

    target: Expression
    operator: str
    prefix: bool


@node
class Evaluate(Statement):
    """An expression as a statement; `echo` unless a semicolon follows."""

    expression: Expression
    echo: bool


@node
class Branch(Node):
    """One arm of an `if` or a `switch`."""

    test: Expression
    body: list[Statement]


@node
class If(Statement):
    branches: list[Branch]
    otherwise: list[Statement]


@node
class Switch(Statement):
    subject: Expression
    branches: list[Branch]
    otherwise: list[Statement]


@node
class While(Statement):
    test: Expression
    body: list[Statement]


@node
class DoUntil(Statement):
    body: list[Statement]
    test: Expression


@node
class For(Statement):
    """`for` or `parfor`. `key` is the second target of `for [value, key] = some_struct`."""

    target: Expression
    values: Expression
    body: list[Statement]
    key: Expression | None = None


@node
class Break(Statement):
    pass


@node
class Continue(Statement):
    pass


@node
class Return(Statement):
    pass


@node
class Try(Statement):
    body: list[Statement]
    error_name: str | None
    handler: list[Statement]


@node
class UnwindProtect(Statement):
    body: list[Statement]
    cleanup: list[Statement]


@node
class Declare(Statement):
    kind: Literal["global", "persistent"]
    variables: list[Parameter]


@node
class ArgumentRule(Statement):
    """One line of an `arguments` block: `name (shape) class_name {validators} = default`."""

    name: str
    shape: list[Expression] | None
    class_name: str | None
    validators: list[Expression]
    default: Expression | None


@node
class FunctionDefinition(Statement):
    """Argument rules come first in the body. A nested function is a definition inside the body."""

    name: str
    parameters: list[Parameter]
    outputs: list[str]
    body: list[Statement]


@node
class Program(Node):
    """A file or a string of code. It is a function file if it has only function definitions."""

    body: list[Statement]


def unwrapped(expression: Expression) -> Expression:
    while isinstance(expression, Parenthesized):
        expression = expression.inner
    return expression
