"""The grammar's LALR tables. Lark builds them once; afterwards they come from the cache, without importing it."""

from __future__ import annotations

import marshal
import os
from typing import TYPE_CHECKING, NamedTuple

from octpy.cache import cached, version_of

if TYPE_CHECKING:
    from lark import Lark

END_OF_INPUT = "$END"


class Tables(NamedTuple):
    """`states[state][symbol]` is the next state or, if negative, the complement of the rule to reduce by.

    A rule is its symbol, its length, its builder method, and the places of the optional symbols that it lacks.
    """

    states: list[dict[str, int]]
    rules: list[tuple[str, int, str | None, list[int]]]
    start: int
    accept: int


def load_tables() -> Tables:
    grammar = read_grammar()
    key = grammar.encode() + version_of("syntax")
    return Tables(*marshal.loads(cached("grammar", key, lambda: marshal.dumps(tuple(_build_tables(grammar))))))


def read_grammar() -> str:
    here = os.path.dirname(__file__)
    path = os.path.join(here, "octave.lark")
    if not os.path.exists(path):  # A checkout, not a wheel.
        path = os.path.join(here, os.pardir, os.pardir, "grammar", "octave.lark")
    with open(path, encoding="utf-8") as file:
        return file.read()


def analyse(grammar: str, debug: bool = False) -> Lark:
    from lark import Lark

    return Lark(grammar, parser="lalr", lexer="basic", keep_all_tokens=True, maybe_placeholders=True, debug=debug)


def _build_tables(grammar: str) -> Tables:
    from lark.parsers.lalr_analysis import Shift

    lark = analyse(grammar)
    table = lark.parse_interactive("").parser_state.parse_conf.parse_table
    numbers = {rule: number for number, rule in enumerate(lark.rules)}
    # A token's kind is its text in the grammar. Rules get a mark, since "case" is the name of one as well.
    symbols = {terminal.name: terminal.pattern.value for terminal in lark.terminals}
    symbols |= {rule.origin.name: f"<{rule.origin.name}>" for rule in lark.rules}
    states = [
        {
            str(symbols.get(symbol, symbol)): target if action is Shift else ~numbers[target]
            for symbol, (action, target) in table.states[state].items()
        }
        for state in range(len(table.states))
    ]
    rules = [
        (
            symbols[rule.origin.name],
            len(rule.expansion),
            rule.alias and str(rule.alias),
            [place for place, absent in enumerate(rule.options.empty_indices) if absent],
        )
        for rule in lark.rules
    ]
    return Tables(states, rules, table.start_states["start"], table.end_states["start"])
