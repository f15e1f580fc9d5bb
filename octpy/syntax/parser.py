"""Text to syntax tree: runs the grammar's tables over the lexer's tokens, without recursion."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from octpy.syntax.builder import Builder
from octpy.syntax.lexer import Lexer
from octpy.syntax.nodes import Program
from octpy.syntax.tables import Tables, load_tables
from octpy.syntax.tokens import Mistake, Token

Rule = tuple[str, int, Callable[..., Any] | None, list[int]]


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
            return result
    except Mistake as mistake:
        from octpy.syntax.diagnosis import parse_error

        raise parse_error(mistake, text, file) from None
    from octpy.syntax.diagnosis import syntax_error

    raise syntax_error(lexer, result if isinstance(result, Token) else tokens[-1], file)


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
