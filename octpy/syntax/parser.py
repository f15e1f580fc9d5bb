"""Text to syntax tree: runs the grammar's tables over the lexer's tokens, without recursion."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from octpy.syntax.builder import Builder
from octpy.syntax.lexer import MAX_NESTING, Lexer
from octpy.syntax.nodes import Binary, Expression, Node, Program, ShortCircuit
from octpy.syntax.tables import Tables, load_tables
from octpy.syntax.tokens import Mistake, Token

Rule = tuple[str, int, Callable[..., Any] | None, list[int]]
MAX_OPERATORS = 20_000


def parse(text: str, file: str = "", *, final: bool = False) -> Program:
    """`text` has one character per byte. Raises ParseError.

    A file, or `final` text such as that of `eval`, may end inside a function, a block comment or a continuation.
    Other text is then incomplete, since the prompt has to wait for the rest.
    """
    lexer = Lexer(text)
    try:
        lexer.read()
        final = final or bool(file)
        tokens = _with_implied_ends(lexer) if final else lexer.tokens
        result = _run(tokens, Builder(file))
        if isinstance(result, Program) and (final or not lexer.unfinished):
            if len(tokens) > MAX_NESTING:
                _check_depth(result)
            return result
    except Mistake as mistake:
        from octpy.syntax.diagnosis import parse_error

        raise parse_error(mistake, text, file) from None
    from octpy.syntax.diagnosis import syntax_error

    raise syntax_error(lexer, result if isinstance(result, Token) else tokens[-1], file)


def _check_depth(program: Program) -> None:
    """Refuse what the compiler could not finish. The lexer sees only the depth that comes from brackets."""
    pending: list[tuple[Node, int, int]] = [(program, 0, 0)]
    while pending:
        node, operators, depth = pending.pop()
        if operators > MAX_OPERATORS:
            raise Mistake(f"an expression chains more than {MAX_OPERATORS} operators", node)
        if depth > MAX_NESTING + 1:  # one more for the assignment
            raise Mistake(f"an expression is nested more than {MAX_NESTING} deep", node)
        if isinstance(node, (Binary, ShortCircuit)):
            operators += 1
        elif isinstance(node, Expression):
            depth += 1
        pending += [(child, operators, depth) for child in node.children()]


def _with_implied_ends(lexer: Lexer) -> list[Token]:
    """If no function has an `end`, each one runs to the next or to the end of the text."""
    if not lexer.blocks or lexer.blocks[0].kind != "function" or lexer.closed_a_function:
        return lexer.tokens
    boundaries = {block for block in lexer.blocks[1:] if block.kind == "function"} | {lexer.tokens[-1]}
    tokens = []
    for token in lexer.tokens:
        if token in boundaries:
            tokens += [Token(kind, "", token.line, token.column) for kind in ("end", "NEWLINE")]
        tokens.append(token)
    return tokens


@cache
def _machine() -> tuple[Tables, list[Rule]]:
    tables = load_tables()
    return tables, [
        (symbol, size, getattr(Builder, name or "", None), gaps) for symbol, size, name, gaps in tables.rules
    ]


def _run(tokens: list[Token], builder: Builder) -> Program | Token:
    """The program, or the first token that cannot continue one."""
    tables, rules = _machine()
    states = tables.states
    state = states[tables.start]
    below: list[dict[str, int]] = []  # The state under each value.
    values: list[Any] = []
    for token in tokens:
        kind = token.kind
        while (action := state.get(kind)) is not None and action < 0:
            symbol, size, build, gaps = rules[~action]
            if build:
                first = len(values) - size
                symbols = values[first:]
                for gap in gaps:
                    symbols.insert(gap, None)
                values[first:] = (build(builder, *symbols),)
                if size:
                    del below[first + 1 :]
                else:
                    below.append(state)
            state = states[below[-1][symbol]]
        if action is None:
            break
        below.append(state)
        values.append(token)
        state = states[action]
    return values[0] if state is states[tables.accept] else token
