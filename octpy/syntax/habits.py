"""Slips and habits from other languages that end in a syntax error, each with the way to say it in Octave."""

from __future__ import annotations

import re

from octpy.syntax.tokens import Token

# Python statements that Octave reads as commands, so that the error only comes further down.
COMMANDS = {
    "def": "A function is written `function y = name(x)`, with no colon, and closed by `end`.",
    "elif": "Write `elseif`, with no colon after the condition.",
    "except": "Write `catch err`, with no colon.",
}

# Each pattern is matched against the end of the line's tokens, up to the first wrong one. They are joined by blanks,
# with 0 for any number, "" for any string and a newline for the end of the line.
_NAME = r"[A-Za-z_]\w*"
HABITS = (
    (r"^>( >)?", "The `>>` is Octave's prompt, not part of the command. Leave it out."),
    (
        r"^(else|try|otherwise) :|^(if|elseif|while|for|switch|case|function) .*: \n",
        "Leave out the colon. The block runs to an `end`.",
    ),
    (rf"^for \(? ?{_NAME} in", "Write `for k = 1:n`, or `for item = values`."),
    (r"^for \( .* ;", "Write `for k = 1:n`, or `for k = first:step:last`."),
    (r"\b(and|or)( \S+)?", "Write `&&` for and, `||` for or, and `~` for not."),
    (r"\blambda \S+", "An anonymous function is written `@(x) x + 1`."),
    (r"\breturn \S+", "`return` takes no value. Assign to the output that the `function` line names, then return."),
    (r"[(,] : [^ ,)]+|: [,)]", "A range needs both its ends: write `1:n`, or `k:end`."),
    (r"[\w)}] \[", "Index with parentheses, counting from 1: `x(1)`, or `c{1}` for a cell."),
    (r"(^|[,;] )/", "A comment starts with %."),
    (r"/ /", "A comment starts with %. To divide and round down, write `floor(a / b)`."),
    (r"= [<>]|< >|[=!~]= =", "The comparisons are `==`, `~=`, `<`, `<=`, `>` and `>=`."),
    (r'\bf ""', "To put values into text, write `sprintf('x is %g', x)`."),
    (rf'"" {_NAME}', "To put a quote inside a string, write it twice. To join text, write `['text' name]`."),
    (rf"[0)] {_NAME}|\) 0", "An operator is missing here. Multiplication needs its `*`."),
    (r"([-+*/\\^&|<>=]) \n", "This line stops short. To go on to the next one, end it with `...`."),
)


def _spelling(token: Token) -> str:
    return {"NUMBER": "0", "STRING": '""', "NEWLINE": "\n", "$END": "\n"}.get(token.kind, token.text or token.kind)


def habit_in(tokens: list[Token]) -> tuple[Token, str] | None:
    """The place and the advice, given the tokens up to the first wrong one."""
    for name, following in zip(tokens, tokens[1:]):
        if name.text in COMMANDS and name.kind == "NAME" and (following.kind == "WORD" or name.line == tokens[-1].line):
            return name, COMMANDS[name.text]
    wrong = tokens[-1]
    line = " ".join([_spelling(token) for token in tokens if token.line == wrong.line][-200:])
    return next(((wrong, advice) for pattern, advice in HABITS if re.search(f"(?:{pattern})\\Z", line)), None)
