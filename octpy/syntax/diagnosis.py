"""Words a ParseError: Octave's own message, and our advice on the likely cause."""

from __future__ import annotations

from octpy.syntax.errors import ParseError
from octpy.syntax.lexer import INVALID, Lexer
from octpy.syntax.pasted import advice_on, character_at
from octpy.syntax.tables import END_OF_INPUT
from octpy.syntax.tokens import Mistake, Token


def parse_error(mistake: Mistake, text: str, file: str) -> ParseError:
    place = mistake.place
    if file:
        message = f"{mistake.message} near line {place.line}, column {mistake.column} in file {file}"
    else:
        message = f"{mistake.message}\n\n>>> {text.rstrip()}\n{' ' * (mistake.column + 3)}^"
    return ParseError(message, file, place.line, place.column, advice=mistake.advice)


def syntax_error(lexer: Lexer, token: Token, file: str) -> ParseError:
    advice = advice_on(character_at(token.text, 0)[0]) if token.kind == INVALID else ""
    error = parse_error(Mistake("syntax error", token, token.last_column, advice), lexer.text, file)
    error.incomplete = token.kind == END_OF_INPUT and bool(lexer.blocks or lexer.brackets or lexer.unfinished)
    return error
