"""A label's text as Matplotlib must be given it.

Octave reads a subset of TeX in which `$` is an ordinary character. Symbols become Unicode; only what is raised,
lowered, bold or italic goes between dollars, for Matplotlib's own TeX reader. A line that is not such TeX, a Windows
path for one, is shown as it was written.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from matplotlib.mathtext import MathTextParser, get_unicode_index

from octpy.values import to_unicode

TOKEN = re.compile(r"\\(?:color|fontsize|fontname)(?:\[\w*\])?\{[^}]*\}|\\[a-zA-Z]+|\\[\\{}_^]|.", re.S)
FONTS = {r"\bf": "mathbf", r"\it": "mathit", r"\sl": "mathit", r"\rm": ""}
SYMBOLS = {r"\deg": "°", r"\circ": "°", r"\sqrt": "√", r"\surd": "√", r"\epsilon": "ϵ"}
IN_MATH = {"\\": r"\backslash ", " ": r"\ ", "^": "ˆ", "~": r"\sim ", "'": "′", "-": "{-}"}
IN_MATH |= {character: "\\" + character for character in "$%#_{}"}
IN_MATH |= {character: f"{{{character}}}" for character in "+=<>*/,.:;"}  # braces keep TeX from adding space
# Common LaTeX that Matplotlib's reader lacks, and what does as well.
LATEX = {
    r"\$\$": "$",
    r"\\(?:displaystyle|textstyle|limits)(?![a-zA-Z])": " ",
    r"\\([lg]e)(?![a-zA-Z])": r"\\\1q",
    r"\\frac(\d)(\d)": r"\\frac{\1}{\2}",
}


class Piece(NamedTuple):
    text: str
    is_math: bool = False

    def math(self, font: str) -> str:
        if self.is_math:
            return self.text
        return rf"\{font or 'mathregular'}{{{''.join(IN_MATH.get(letter, letter) for letter in self.text)}}}"


def printable(text: str) -> str:
    """Octave's bytes as UTF-8, or else as Latin-1, with blanks for control characters."""
    decoded = to_unicode(text)
    return re.sub(r"[\x00-\x09\x0b-\x1f]", " ", text if re.search("[\udc80-\udcff]", decoded) else decoded)


def translate(text: str, interpreter: str = "tex") -> str:
    text = printable(text)
    if interpreter == "tex":
        text = text.replace(r"\newline", "\n")
    return "\n".join(_translate_line(line, interpreter) for line in text.split("\n"))


def _translate_line(line: str, interpreter: str) -> str:
    literal = line.replace("$", r"\$")
    if interpreter == "none" or not re.search(r"[\\_^{}$]", line):
        return literal
    try:
        marked_up = _from_tex(line) if interpreter == "tex" else _from_latex(line)
        if re.search(r"(?<!\\)\$", marked_up):
            MathTextParser("path").parse(marked_up)
    except (ValueError, RecursionError):
        return literal
    return marked_up


def _from_latex(line: str) -> str:
    for pattern, replacement in LATEX.items():
        line = re.sub(pattern, replacement, line)
    parts = re.split(r"(?<!\\)\$", line)
    for k in range(0, len(parts), 2):  # outside the formulas
        unstyled = re.sub(r"\\text(?:bf|it|rm)\{([^{}]*)\}", r"\1", parts[k])
        parts[k] = re.sub(r"\\([%&#_])", r"\1", unstyled)
    return "$".join(parts)


def _from_tex(line: str) -> str:
    pieces = _pieces(_tokens(line), "", inside=False)
    if not any(piece.is_math for piece in pieces):
        return "".join(piece.text for piece in pieces).replace("$", r"\$")
    return "".join(map(_among_math, pieces)).replace("$\0$", "").replace("\0", "")


def _among_math(piece: Piece) -> str:
    """A NUL ends each formula, so that neighbours can be joined and `x_1^2` has one above the other."""
    if piece.is_math or piece.text == "\\":
        return f"${piece.math('')}$\0"
    return piece.text.replace("$", r"\$")


def _tokens(line: str) -> Iterator[str]:
    """Commands and characters. A command needs no space after it, so the longest known beginning counts."""
    for token in TOKEN.findall(line):
        if not re.fullmatch(r"\\[a-zA-Z]+", token):
            yield token
            continue
        end = next((end for end in range(len(token), 2, -1) if token[:end] in FONTS or _symbol(token[:end])), None)
        if end is None:
            raise ValueError(f"unknown command {token}")
        yield token[:end]
        yield from token[end:]


def _symbol(command: str) -> str:
    """The character that a command stands for; none for an accent, which Octave's TeX lacks."""
    try:
        symbol = SYMBOLS.get(command) or chr(get_unicode_index(command))
    except ValueError:
        return ""
    return "" if unicodedata.combining(symbol) else symbol


def _pieces(tokens: Iterator[str], font: str, inside: bool) -> list[Piece]:
    """Read up to the end of the line, or of the braces that we are inside."""
    pieces: list[Piece] = []
    for token in tokens:
        if token == "}" and inside:
            break
        if token in FONTS:
            font = FONTS[token]
        elif token in ("_", "^") and (following := next(tokens, "")):
            script = "".join(piece.math(font) for piece in _item(following, tokens, font))
            pieces.append(Piece(f"{token}{{{script}}}", True))
        else:
            pieces += _item(token, tokens, font)
    return pieces


def _item(token: str, tokens: Iterator[str], font: str) -> list[Piece]:
    if token == "{":
        return _pieces(tokens, font, inside=True)
    if len(token) > 2 and token.endswith("}"):  # a change of colour, size or typeface
        return []
    piece = Piece(_symbol(token) if len(token) > 2 else token[-1])  # a command, or a character that may be escaped
    return [Piece(piece.math(font), True) if font else piece]
