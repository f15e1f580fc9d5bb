"""Expressions back to text, as Octave prints anonymous functions."""

from __future__ import annotations

from collections.abc import Iterable

from octpy.syntax import nodes as n
from octpy.syntax.escapes import escape

# Text, or a node still to be spelled and whether it stands directly inside a matrix or cell literal.
Part = str | tuple[n.Node, bool]


def expression_text(node: n.Expression) -> str:
    pieces: list[str] = []
    pending: list[Part] = [(node, False)]
    while pending:
        part = pending.pop()
        if isinstance(part, str):
            pieces.append(part)
        elif isinstance(node, n.Lambda) and _is_constant_literal(part[0]):
            pending += reversed(["(", *_parts(*part, outermost=False), ")"])
        else:
            pending += reversed(_parts(*part, outermost=part[0] is node))
    return "".join(pieces)


def _is_constant_literal(node: n.Node) -> bool:
    """Octave works these out as it reads them, and prints them in parentheses."""
    if not isinstance(node, n.Matrix | n.CellLiteral) or not node.rows:
        return False
    return all(isinstance(part, n.Number | n.String | n.Range | n.Matrix | n.CellLiteral) for part in node.walk())


def _listed(items: Iterable[n.Node], in_literal: bool = False) -> list[Part]:
    return [part for item in items for part in (", ", (item, in_literal))][1:]


def _parts(node: n.Node, in_literal: bool, outermost: bool) -> list[Part]:
    gap = "" if in_literal else " "
    match node:
        case n.Name(text) | n.Parameter(text, None) | n.Number(_, text):
            return [text]
        case n.Parameter(name, n.Expression() as default):
            return [name, " = ", (default, False)]
        case n.String(value, double_quoted):
            return [f'"{escape(value)}"' if double_quoted else "'" + value.replace("'", "''") + "'"]
        case n.Colon():
            return [":"]
        case n.End():
            return ["end"]
        case n.Ignored():
            return ["~"]
        case n.Parenthesized(inner):
            return ["(", (inner, False), ")"]
        case n.Unary("'" | ".'" as operator, operand):
            return [(operand, in_literal), operator]
        case n.Unary(operator, operand):
            return [operator, (operand, in_literal)]
        case n.Binary(operator, left, right) | n.ShortCircuit(operator, left, right):
            return [(left, in_literal), f" {operator} ", (right, in_literal)]
        case n.Range(start, step, stop):
            middle: list[Part] = [(step, in_literal), ":"] if step else []
            return [(start, in_literal), ":", *middle, (stop, in_literal)]
        case n.Matrix(rows) | n.CellLiteral(rows):
            opener, closer = "[]" if isinstance(node, n.Matrix) else "{}"
            return [opener, *[part for row in rows for part in ("; ", *_listed(row, True))][1:], closer]
        case n.Index(base, arguments):
            return [(base, in_literal), gap, "(", *_listed(arguments), ")"]
        case n.BraceIndex(base, arguments):
            return [(base, in_literal), gap, "{", *_listed(arguments), "}"]
        case n.Field(base, str(name)):
            return [(base, in_literal), ".", name]
        case n.Field(base, n.Expression() as name):
            return [(base, in_literal), ".((", (name, False), "))"]
        case n.Handle(name):
            return ["@", name]
        case n.Lambda(parameters, body):
            return ["@(", *_listed(parameters), ") " if outermost else ")", (body, in_literal)]
        case n.Assign(target, value, operator):
            return [(target, in_literal), f" {operator}= ", (value, in_literal)]
        case n.MultiAssign(targets, value):
            return ["[", *_listed(targets, True), "] = ", (value, in_literal)]
        case n.Increment(target, operator, prefix):
            return [operator * 2, (target, in_literal)] if prefix else [(target, in_literal), operator * 2]
    raise TypeError(f"{type(node).__name__} is not an expression")
