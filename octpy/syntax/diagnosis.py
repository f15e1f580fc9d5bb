"""Words a ParseError. The message is Octave's own; the place and the advice go to the likely cause."""

from __future__ import annotations

import re
import sys
from itertools import pairwise

from octpy.syntax.errors import ParseError
from octpy.syntax.habits import habit_in
from octpy.syntax.keywords import CLOSERS, KEYWORDS
from octpy.syntax.lexer import INVALID, Lexer
from octpy.syntax.pasted import advice_on, character_at, replacement
from octpy.syntax.tables import END_OF_INPUT
from octpy.syntax.tokens import Mistake, Token

Cause = tuple[Token, str]
PARTNERS = {"(": ")", "[": "]", "{": "}"}
OWNERS = {"else": "if", "elseif": "if", "case": "switch", "otherwise": "switch", "catch": "try", "until": "do"}
OWNERS["unwind_protect_cleanup"] = "unwind_protect"


def _message(problem: str, line: int, column: int, text: str, file: str) -> str:
    if file:
        return f"{problem} near line {line}, column {column} in file {file}"
    return f"{problem}\n\n>>> {text.removesuffix(chr(10))}\n{' ' * (column + 3)}^"


def parse_error(mistake: Mistake, text: str, file: str) -> ParseError:
    place = mistake.place
    message = _message(mistake.message, place.line, mistake.column, text, file)
    return ParseError(message, file, place.line, place.column, advice=mistake.advice)


def syntax_error(lexer: Lexer, token: Token, file: str) -> ParseError:
    """For the first token that cannot continue the program."""
    incomplete = token.kind == END_OF_INPUT and bool(lexer.blocks or lexer.brackets or lexer.unfinished)
    line, column = (token.line + 1, 0) if token.kind == "NEWLINE" and file else (token.line, token.last_column)
    if token.kind == INVALID and not token.text[0].isascii():
        column = token.column
    message = "syntax error" if incomplete and not file else _message("syntax error", line, column, lexer.text, file)
    place, advice = _cause(lexer, token)
    return ParseError(message, file, place.line, place.column, incomplete=incomplete, advice=advice)


def _cause(lexer: Lexer, token: Token) -> Cause:
    read = [one for one in lexer.tokens if (one.line, one.column) <= (token.line, token.column)]
    if token.kind == INVALID:
        return token, _advice_on_invalid(token.text)
    for word, following in pairwise(lexer.tokens[max(len(read) - 2, 0) : len(read) + 1]):
        if word.text in KEYWORDS and word.kind != "NAME" and following.kind == "=":
            return word, f"`{word.text}` is a reserved word and cannot name a variable."
    return (
        _bracket_cause(lexer, read, token)
        or habit_in(read)
        or _block_cause(lexer, read, token)
        or (token, "Something is missing at the end." if token.kind == END_OF_INPUT else "")
    )


def _advice_on_invalid(text: str) -> str:
    if text[0] in "'\"":
        pasted, _ = character_at(text, next((k for k, byte in enumerate(text) if not byte.isascii()), 0))
        if replacement(pasted) == text[0] != pasted:
            return advice_on(pasted).replace("This is", "This string ends with", 1)
        return f"This string needs a closing {text[0]} on the same line. Inside it, write a quote as {text[0] * 2}."
    return advice_on(character_at(text, 0)[0])


def _bracket_cause(lexer: Lexer, read: list[Token], token: Token) -> Cause | None:
    opened: list[Token] = []
    for one in read[:-1]:
        if one.kind in PARTNERS:
            opened.append(one)
        elif one.kind in PARTNERS.values() and opened:
            opened.pop()
    if token.kind in PARTNERS.values():
        if not opened:
            return token, f"This `{token.text}` closes nothing."
        if PARTNERS[(last := opened[-1]).kind] != token.kind:
            return (
                token,
                f"The `{last.text}` at line {last.line}, column {last.column} needs its `{PARTNERS[last.kind]}` first.",
            )
    elif never_closed := [bracket for bracket, *_ in lexer.brackets if bracket in opened]:
        last = never_closed[-1]
        if token.line > last.line or token.kind in (";", END_OF_INPUT, *KEYWORDS):
            advice = f"This `{last.text}` is never closed by a `{PARTNERS[last.kind]}`."
            if "%" in re.split("['\"]", re.split("\r\n?|\n", lexer.text)[last.line - 1])[0]:
                advice += " A % starts a comment; for a remainder, write mod(a, b)."
            return last, advice
    return None


def _block_cause(lexer: Lexer, read: list[Token], token: Token) -> Cause | None:
    opened, suspects = _open_blocks(read[:-1])
    if token.text and (token.kind == "end" or token.kind in OWNERS):
        owner = OWNERS.get(token.kind)
        if not opened or (owner and not any(block.kind == owner for block in opened)):
            return token, f"No {f'`{owner}`' if owner else 'block'} is open here. Is there an `end` too many above?"
        if opened[-1].kind == "unwind_protect" and not owner:
            return token, "An `unwind_protect` needs its `unwind_protect_cleanup` part before it ends."
        if opened[-1].kind == (owner or opened[-1].kind) and (owner or opened[-1].kind != "do"):
            return None
    elif token.text:
        return None
    if not (candidates := suspects or [block for block in opened if block.kind != "function"][::-1] or opened):
        return (lexer.unfinished, f"This `{lexer.unfinished.kind}` is never finished.") if lexer.unfinished else None
    block = candidates[0]
    advice = f"This `{block.text}` is never closed by {'an `until`' if block.kind == 'do' else 'an `end`'}."
    if _follows_else(read, read.index(block)):
        advice += " `else if` opens a second block: you may mean `elseif`."
    return block, advice


def _follows_else(tokens: list[Token], position: int) -> bool:
    return position > 0 and (tokens[position - 1].kind, tokens[position].kind) == ("else", "if")


def _open_blocks(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """Those still open, and those that took an `end` which, by its indentation, was meant for an outer block."""
    opened: list[tuple[Token, int]] = []
    suspects = []
    line = indentation = 0
    for position, token in enumerate(tokens):
        if token.line > line:
            line, indentation = token.line, token.column
        if token.kind in CLOSERS:
            opened.append((token, sys.maxsize if _follows_else(tokens, position) else indentation))
        elif token.kind in ("end", "until") and opened:
            block, depth = opened.pop()
            if indentation < depth and any(indentation == outer for _, outer in opened):
                suspects.append(block)
    return [block for block, _ in opened], suspects
