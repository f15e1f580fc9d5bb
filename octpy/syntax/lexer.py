"""Text to tokens. Everything that depends on context is settled here, so that the grammar can be LALR(1)."""

from __future__ import annotations

import re

from octpy.syntax.keywords import CLOSERS, KEYWORDS
from octpy.syntax.tables import END_OF_INPUT
from octpy.syntax.tokens import Mistake, Token

MAX_NESTING = 2000
INVALID = "INVALID"

_NAME = r"[A-Za-z_][A-Za-z0-9_]*+"
_DIGITS = r"[0-9][0-9_]*+"
_OPERATOR = r"\+\+|--|&&|\|\||\.?(?:\*\*|[-+*/\\^])=?|[&|<>=!~]=?|:"
_CONTINUATION = r"\.\.\..*\n?"
_SINGLE_QUOTED = r"'(?:[^'\n]++|'')*+'"
_DOUBLE_QUOTED = r'"(?:[^"\\\n]++|""|\\[\s\S])*+"'

_TOKEN = re.compile(
    rf"""[ \t]*+(?:
      (?P<name>{_NAME})
    | (?P<opener>[(\[{{])
    | (?P<closer>[)\]}}])
    | (?P<separator>[,;\n]|\r\n?)
    | (?P<number>(?:0[xX][0-9a-fA-F][0-9a-fA-F_]*|0[bB][01][01_]*)(?:[su](?:8|16|32|64))?
        | (?:{_DIGITS}(?:\.(?![*/\\^']|\.\.)(?:{_DIGITS})?)?|\.{_DIGITS})(?:[eEdD][-+]?{_DIGITS})?[ijIJ]?)
    | (?P<continuation>{_CONTINUATION})
    | (?P<operator>{_OPERATOR}|\.'|[.@])
    | (?P<quote>['"])
    | (?P<comment>[%\#].*)
    | (?P<invalid>.)
    )""",
    re.VERBOSE,
)
_STRING = re.compile(f"{_SINGLE_QUOTED}|{_DOUBLE_QUOTED}")
# A name that starts a statement is a command if white space follows, and then nothing that continues an expression.
_GOES_ON = rf"[,;\r\n%#(\[{{\\]|=(?!=)|\.'|\Z|(?:{_OPERATOR})[ \t]|(?:\+\+|--)(?:[,;\n]|\Z)"
_COMMAND = re.compile(rf"(?:[ \t]|{_CONTINUATION})++(?!{_GOES_ON})")
_ALONE = re.compile(r"[ \t]*(?:[,;\r\n%#]|\Z)")

_NEVER_COMMANDS = frozenset(("e", "pi", "I", "i", "J", "j", "Inf", "inf", "NaN", "nan"))
_RESERVED = frozenset(KEYWORDS)
_BEFORE_STATEMENT = frozenset(
    (",", ";", "NEWLINE", "else", "otherwise", "do", "try", "catch", "unwind_protect", "unwind_protect_cleanup", "spmd")
)
_SPELLINGS = {"~=": "!=", "**": "^", ".**": ".^", ".+": "+", ".-": "-"}
_COMPARISONS = frozenset(("==", "!=", "~=", "<=", ">="))

# What a bracket opens. White space separates elements only in a literal.
_LITERAL, _GROUP, _INDEX, _PARAMETERS = range(4)


def standard_spelling(operator: str) -> str:
    return _SPELLINGS.get(operator, operator)


class Lexer:
    """Reads all of `text` into `tokens`. Text that makes no token ends them with one of the kind INVALID."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[Token] = []
        self.blocks: list[Token] = []
        self.brackets: list[tuple[Token, int, bool]] = []  # Each with its role, and `_spaces_separate` outside it.
        self.unfinished: Token | None = None  # A block comment or continuation that the text ends in.
        self.closed_a_function = False
        self._position = 0
        self._line = 1
        self._line_start = 0
        self._previous = "NEWLINE"
        self._after_operand = False
        self._after_space = False
        self._spaces_separate = False
        self._open_indexes = 0

    def read(self) -> None:
        text, match_token = self.text, _TOKEN.match
        readers = {group: getattr(self, f"_read_{group}") for group in _TOKEN.groupindex}
        while match := match_token(text, self._position):
            group = match.lastgroup or ""
            start, end = match.span(group)
            if start > self._position:
                self._after_space = True
            self._position = end
            readers[group](match[group], start)
        self.tokens.append(self._token(END_OF_INPUT, "", len(text)))

    def _token(self, kind: str, text: str, start: int) -> Token:
        return Token(kind, text, self._line, start - self._line_start + 1)

    def _emit(self, kind: str, text: str, start: int, *, ends_operand: bool = False) -> Token:
        token = Token(kind, text, self._line, start - self._line_start + 1)
        self.tokens.append(token)
        self._previous = kind
        self._after_operand = ends_operand
        self._after_space = False
        return token

    def _skip_to(self, end: int, start: int) -> None:
        """Move over text that may hold newlines."""
        if newlines := self.text.count("\n", start, end):
            self._line += newlines
            self._line_start = self.text.rindex("\n", start, end) + 1
        self._position = end

    def _begin_operand(self, start: int) -> None:
        if self._spaces_separate and self._after_space and self._after_operand:
            self._emit(",", "", start)

    def _check_nesting(self, token: Token) -> None:
        if len(self.brackets) + len(self.blocks) > MAX_NESTING:
            raise Mistake(f"brackets and blocks are nested more than {MAX_NESTING} deep", token)

    def _read_name(self, name: str, start: int) -> None:
        if name in _RESERVED and self._previous != ".":
            self._read_keyword(name, start)
        elif self.brackets or self._previous not in _BEFORE_STATEMENT:
            self._begin_operand(start)
            self._emit("NAME", name, start, ends_operand=True)
        else:
            self._read_first_name(name, start)

    def _read_first_name(self, name: str, start: int) -> None:
        block = self.blocks[-1].kind if self.blocks else ""
        if self._previous == "catch" and _ALONE.match(self.text, self._position):
            self._emit("ERROR_NAME", name, start)
        elif name == "arguments" and block == "function" and self._opens_arguments_block():
            self.blocks.append(self._emit(name, name, start))
        else:
            self._emit("NAME", name, start, ends_operand=True)
            if _COMMAND.match(self.text, self._position) and name not in _NEVER_COMMANDS and block != "arguments":
                self._read_command_words()

    def _opens_arguments_block(self) -> bool:
        attribute = re.compile(r"(?:[ \t]*\([ \t]*(?:Input|Output|Repeating)[ \t]*\))?").match(
            self.text, self._position
        )
        return bool(attribute and _ALONE.match(self.text, attribute.end()))

    def _read_keyword(self, word: str, start: int) -> None:
        if word == "end" and self._open_indexes:
            self._begin_operand(start)
            self._emit("LAST_INDEX", word, start, ends_operand=True)
        elif word in ("__FILE__", "__LINE__"):
            self._begin_operand(start)
            self._emit("STRING" if word == "__FILE__" else "NUMBER", word, start, ends_operand=True)
        elif word.startswith("end") or word == "until":
            self._emit(word if word == "until" else "end", word, start)
            if self.blocks and self.blocks.pop().kind == "function":
                self.closed_a_function = True
        else:
            token = self._emit(word, word, start)
            if word == "classdef":
                raise Mistake("classdef is not supported", token)
            if word in CLOSERS:
                self.blocks.append(token)
                if word != "function":  # Functions without `end` only seem to nest.
                    self._check_nesting(token)

    def _read_command_words(self) -> None:
        """A word runs to the next blank outside quotes and brackets. Its token holds it as written."""
        piece_at = re.compile(rf"{_CONTINUATION}|[^\r\n;%#]").match
        text, depth = self.text, 0
        start = end = self._position
        while match := piece_at(text, end):
            piece = match[0]
            if piece == "," and not depth:
                break
            if piece.startswith("...") or (piece in " \t" and not depth):
                self._emit_word(start, end)
                start = end = match.end()
                if piece.startswith("..."):
                    self._read_continuation(piece, match.start())
            elif piece in "'\"" and not depth:
                if not (string := _STRING.match(text, end)):
                    self._read_invalid(text[end:].partition("\n")[0], end)
                    return
                end = string.end()
            elif piece > "\x7f":
                from octpy.syntax.pasted import character_at, replacement

                character, size = character_at(text, end)
                if replacement(character) is not None:
                    self._read_invalid(piece, end)
                    return
                end += size
            else:
                depth += (piece in "([{") - (piece in ")]}")
                end += 1
        self._emit_word(start, end)

    def _emit_word(self, start: int, end: int) -> None:
        if start < end:
            self._emit("WORD", self.text[start:end], start)
        self._skip_to(end, start)

    def _read_number(self, text: str, start: int) -> None:
        self._begin_operand(start)
        self._emit("NUMBER", text, start, ends_operand=True)

    def _read_quote(self, quote: str, start: int) -> None:
        self._begin_operand(start)
        if quote == "'" and self._after_operand:
            self._emit(quote, quote, start, ends_operand=True)
        elif string := _STRING.match(self.text, start):
            self._emit("STRING", string[0], start, ends_operand=True)
            self._skip_to(string.end(), start)
        else:
            self._read_invalid(self.text[start:].partition("\n")[0], start)

    def _read_operator(self, text: str, start: int) -> None:
        if self._spaces_separate:
            is_sign = text in ("+", "-", "++", "--") and not self.text.startswith((" ", "\t"), self._position)
            if is_sign or text in ("!", "~", "@"):
                self._begin_operand(start)
        if text[-1] == "=" and text != "=" and text not in _COMPARISONS:
            self._emit("UPDATE", text, start)
        else:
            is_postfix = text == ".'" or (self._after_operand and text in ("++", "--"))
            self._emit(_SPELLINGS.get(text, text), text, start, ends_operand=is_postfix)

    def _read_opener(self, bracket: str, start: int) -> None:
        self._begin_operand(start)
        if bracket != "[" and self._after_operand:
            role = _INDEX
            self._open_indexes += 1
        elif bracket == "(":
            role = _PARAMETERS if self._previous == "@" else _GROUP
        else:
            role = _LITERAL
        token = self._emit(bracket, bracket, start)
        self.brackets.append((token, role, self._spaces_separate))
        self._spaces_separate = role == _LITERAL
        self._check_nesting(token)

    def _read_closer(self, bracket: str, start: int) -> None:
        role = _GROUP
        if self.brackets:
            _, role, self._spaces_separate = self.brackets.pop()
        if role == _INDEX:
            self._open_indexes -= 1
        elif role == _PARAMETERS:  # An anonymous function's body runs to the next separator, spaces or not.
            self._spaces_separate = False
        self._emit(bracket, bracket, start, ends_operand=role != _PARAMETERS)

    def _read_separator(self, text: str, start: int) -> None:
        is_newline = text not in ",;"
        opener, role, _ = self.brackets[-1] if self.brackets else (None, _GROUP, False)
        self._spaces_separate = role == _LITERAL
        if not (is_newline and opener and opener.kind == "("):
            self._emit("NEWLINE" if is_newline else text, text, start)
        if is_newline:
            self._line += 1
            self._line_start = self._position

    def _read_continuation(self, text: str, start: int) -> None:
        end = start + len(text)
        if end == len(self.text):
            self.unfinished = self._token("...", "...", start)
        self._skip_to(end, start)
        self._after_space = True

    def _read_comment(self, comment: str, start: int) -> None:
        fills_line = not self.text[self._line_start : start].strip(" \t")
        end = self._position
        if comment[1:].rstrip() == "{":
            if (block_end := self._block_comment_end()) is not None:
                end = block_end
            elif fills_line:
                self.unfinished = self._token("%{", comment, start)
                end = len(self.text)
        # A line with only a comment is not there at all, so that a continuation reaches over it.
        self._skip_to(min(end + fills_line, len(self.text)), start)

    def _block_comment_end(self) -> int | None:
        depth = 1
        for marker in re.compile(r"(?m)^[ \t]*[%#]([{}])[ \t\r]*$").finditer(self.text, self._position):
            depth += 1 if marker[1] == "{" else -1
            if not depth:
                return marker.end()
        return None

    def _read_invalid(self, text: str, start: int) -> None:
        self._emit(INVALID, text if text.isascii() or text[0] in "'\"" else self.text[start : start + 4], start)
        self._position = len(self.text)
