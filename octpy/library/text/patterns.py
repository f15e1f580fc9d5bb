"""Octave's regular expressions, which are PCRE's, translated for Python's `re`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from octpy.library.arguments import WrongArgument
from octpy.values import DoubleQuoted, to_unicode

LONGEST_LOOKBEHIND = 10  # how often `*` and `+` may repeat inside a lookbehind, as in Octave
NOTHING = "(?!)"  # a pattern that never matches
POSIX_CLASSES = {
    "alnum": "a-zA-Z0-9",
    "alpha": "a-zA-Z",
    "ascii": r"\x00-\x7f",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\s",
    "upper": "A-Z",
    "word": r"\w",
    "xdigit": "0-9a-fA-F",
}
ESCAPES = {
    "<": r"(?<!\w)",
    ">": r"(?!\w)",
    "e": r"\x1b",
    "h": r"[ \t]",
    "H": r"[^ \t]",
    "N": r"[^\n]",
    "R": r"(?:\r\n|[\n-\r])",
    "v": r"[\n-\r]",
    "z": r"\Z",
    "Z": r"(?=\n?\Z)",
    "E": "",
}
SHARED_ESCAPES = "AbBdDsSwWafnrt"  # these mean the same to Python
UNSUPPORTED_ESCAPES = "cCgGKlLuUX"
ESCAPE = r"\\(?:[xopP]\{[^}]*\}|x[0-9a-fA-F]{1,2}|o[0-7]{1,3}|k<\w+>|[pP]\w|Q.*?(?:\\E|\Z)|\d+|.)"
TOKEN = re.compile(
    rf"{ESCAPE}|\[\^?+\]?+(?:\[:\w+:\]|\\.|[^]\\])*+\]|\(\?#[^)]*\)|\(\?P?<\w+>|\(\?P=\w+\)|\(\?<[=!]"
    r"|\(\?[imsx]*(?:-[imsx]+)?[:)]|\(\?\(\d+\)|\(\?.|\{,|.",
    re.DOTALL,
)
# Inside a class: `\w-.` is no range, and Python reserves some punctuation for operations on sets.
CLASS_ITEM = re.compile(rf"\\[dDsSwW]-|{ESCAPE}|\[:\w+:\]|[\[\]&~|]|(?<=-)-", re.DOTALL)
# Python's complaints in PCRE's words, and whether PCRE points to the end of the pattern.
PROBLEMS = {
    "missing ), unterminated subpattern": ("missing )", True),
    "unterminated character set": ("missing terminating ] for character class", True),
    "unbalanced parenthesis": ("unmatched parentheses", False),
    "multiple repeat": ("nothing to repeat", False),
    "bad escape (end of pattern)": ("\\ at end of pattern", True),
}


class Pattern(NamedTuple):
    regex: re.Pattern[str]
    names: dict[str, list[int]]  # the groups that bear each name

    @staticmethod
    def subject(text: str) -> str:
        """Patterns match characters, where Octave's text is bytes."""
        try:
            return text if text.isascii() else text.encode("latin-1").decode()
        except UnicodeError:
            raise WrongArgument("the input string is invalid UTF-8") from None

    def matches(self, subject: str, once: bool = False, keep_empty: bool = False) -> list[re.Match[str]]:
        """Not `finditer`, which tries the same place again after an empty match, and the end after a full one."""
        found, position, search = [], 0, self.regex.search
        while position <= len(subject) and (match := search(subject, position)):
            start, end = match.span()
            position = end + (start == end)
            if end > start or keep_empty:
                found.append(match)
                if once or end == len(subject):
                    break
        return found

    @staticmethod
    def between(subject: str, matches: list[re.Match[str]]) -> list[str]:
        ends, starts = [0, *map(re.Match.end, matches)], [*map(re.Match.start, matches), len(subject)]
        return [subject[end:start] for end, start in zip(ends, starts)]


@lru_cache(maxsize=512, typed=True)
def compile_pattern(text: str, flags: int = re.DOTALL) -> Pattern:
    source = to_unicode(text)
    translator = _Translator(source, is_double_quoted=type(text) is DoubleQuoted)
    # `\w` is ASCII in Octave, but letters beyond ASCII do have cases.
    alphabet = 0 if flags & re.IGNORECASE and not text.isascii() else re.ASCII
    try:
        return Pattern(re.compile(translator.whole(), flags | alphabet), translator.names)
    except re.error as error:
        problem, at_end = PROBLEMS.get(error.msg, (error.msg, False))
        position = len(text) if at_end else min(error.pos or 0, len(text))
        raise WrongArgument(f"{problem} at position {position} of expression") from None


@cache
def _category_ranges(category: str) -> str:
    """The inside of a class that holds a Unicode category, such as `L` or `Nd`, within the basic plane."""
    runs = groupby(range(0x10000), lambda code: unicodedata.category(chr(code)).startswith(category))
    spans = [list(codes) for inside, codes in runs if inside]
    if not spans:
        raise re.error("unknown property name after \\P or \\p")
    return "".join(f"\\u{span[0]:04x}-\\u{span[-1]:04x}" for span in spans)


class _Translator:
    def __init__(self, source: str, is_double_quoted: bool) -> None:
        self.tokens: Iterator[str] = iter(TOKEN.findall(source))
        self.is_double_quoted = is_double_quoted
        self.names: dict[str, list[int]] = {}
        self.groups = 0

    def whole(self) -> str:
        branches, closer = self.branches()
        return "|".join(branches) + closer

    def branches(self) -> tuple[list[str], str]:
        """The alternatives up to the parenthesis that closes the current group, and that parenthesis."""
        branches, branch, closer = [], "", ""
        switches: list[str] = []  # Python has `(?i:...)` but no `(?i)` in the middle of a pattern
        for token in self.tokens:
            if token == ")":
                closer = token
                break
            if token == "|":
                branches.append(branch + ")" * len(switches))
                branch = "".join(switches)
            elif re.fullmatch(r"\(\?[-imsx]+\)", token):
                switches.append(token[:-1] + ":")
                branch += switches[-1]
            else:
                branch += self.item(token)
        if switches and "x" in switches[-1].partition("-")[0]:
            branch += "\n"  # or a final comment would swallow the parentheses
        return [*branches, branch + ")" * len(switches)], closer

    def item(self, token: str) -> str:
        if token.startswith(("\\k<", "(?P=")):
            name = token[3:-1].lstrip("=")
            if name not in self.names:
                raise WrongArgument(f"no token before this is named '{name}'")
            return f"(?:\\{self.names[name][0]})"
        if token[0] == "\\":
            return self.escape(token, in_class=False)
        if re.fullmatch(r"\[:\w+:\]", token):
            raise re.error("POSIX named classes are supported only within a class")
        if token[0] == "[" and len(token) > 1:
            return f"[{CLASS_ITEM.sub(self.class_item, token[1:-1])}]"
        if token[0] == "(" and not token.startswith("(?#"):
            return self.group(token)
        return r"\{," if token == "{," else token

    def group(self, opener: str) -> str:
        if named := re.fullmatch(r"\(\?P?<(\w+)>", opener):
            self.names.setdefault(named[1], []).append(self.groups + 1)
            opener = "("
        if opener == "(":
            self.groups += 1
        branches, closer = self.branches()
        if opener in ("(?<=", "(?<!") and closer:
            fixed = [f"{opener}{form})" for branch in branches for form in _fixed_lengths(branch)]
            return f"(?:{('|' if opener == '(?<=' else '').join(fixed)})"
        return opener + "|".join(branches) + closer

    def class_item(self, match: re.Match[str]) -> str:
        token = match[0]
        if len(token) == 3 and token[1] in "dDsSwW" and token[2] == "-":
            return token[:2] + r"\-"
        if token.startswith("[:"):
            if token[2:-2] not in POSIX_CLASSES:
                raise re.error("unknown POSIX class name")
            return POSIX_CLASSES[token[2:-2]]
        return self.escape(token, in_class=True) if token[0] == "\\" else "\\" + token

    def escape(self, token: str, in_class: bool) -> str:
        letter, rest = token[1:2], token[2:].strip("{}")
        if letter in ("x", "o") and re.fullmatch("[0-9a-fA-F]+" if letter == "x" else "[0-7]+", rest):
            return f"\\U{int(rest, 16 if letter == 'x' else 8):08x}"
        if letter in ("p", "P") and rest and not (in_class and letter == "P"):
            ranges = _category_ranges(rest)
            return ranges if in_class else f"[{ranges}]" if letter == "p" else f"[^{ranges}]"
        if letter == "Q":
            return re.escape(token[2:].removesuffix("\\E"))
        if letter == "b" and not self.is_double_quoted:
            return r"\x08"  # Octave has read it as a backspace before PCRE sees it
        if letter in ESCAPES and (not in_class or letter in "ehv"):
            return ESCAPES[letter].strip("[]") if in_class else ESCAPES[letter]
        if letter and letter in UNSUPPORTED_ESCAPES:
            raise WrongArgument(f"\\{letter} is not supported in a pattern; a backslash itself is written \\\\")
        return token[1:] if letter.isalpha() and letter not in SHARED_ESCAPES else token


def _fixed_lengths(branch: str) -> list[str]:
    """A lookbehind needs one length, so its first repeat is written out for each count."""
    tokens = TOKEN.findall(branch)
    for k, token in enumerate(tokens):
        if token in ("*", "+", "?"):
            counts = range(1 if token == "+" else 0, 2 if token == "?" else LONGEST_LOOKBEHIND + 1)
            return ["".join([*tokens[:k], f"{{{count}}}", *tokens[k + 1 :]]) for count in counts]
    return [branch]
