"""Text as records whose fields a `textscan` template describes. One regular expression matches a whole record."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from octpy.formats.delimiters import BOM, line_at
from octpy.formats.numbers import parse_number, strict_floats
from octpy.values import DOUBLE, SINGLE, Array, cast, cell_of

# The * that skips the field, the width, the decimals, and a letter with its size or a set such as [^,].
CONVERSION = r"%(\*?)(\d*)(?:\.(\d+))?([du](?:8|16|32|64)?|f(?:32|64)?|\[\^?+\]?+[^]]*\]|.?)"
REAL = r"(?:(?:\d+\.?\d{decimals}|\.\d+)(?:[eEdD][-+]?\d+)?|(?i:inf(?:inity)?|nan)|NA)"
LINE_END = r"\r\n|\n|\r"
NEVER = "(?!)"
FLOAT_CLASSES: dict[str, np.dtype[Any]] = {"f": DOUBLE, "f64": DOUBLE, "n": DOUBLE, "f32": SINGLE}


class BadTemplate(Exception):
    """The message names the conversion that is not understood."""


class Item(NamedTuple):
    """A conversion such as `%5d`, or with `letter` empty, the literal text to pass over."""

    letter: str
    is_kept: bool = False
    width: int = 0
    decimals: str | None = None
    literal: str = ""

    @property
    def dtype(self) -> np.dtype[Any] | None:
        """None for text."""
        if self.letter.startswith(("d", "u")):
            kind = "uint" if self.letter[0] == "u" else "int"
            return np.dtype(kind + (self.letter[1:] or "32"))
        return FLOAT_CLASSES.get(self.letter)


@dataclass
class Layout:
    """`delimiters` is None where white space separates the fields. A comment has a start and perhaps an end."""

    delimiters: Sequence[str] | None = None
    whitespace: str = " \b\t"
    line_end: str = LINE_END
    comment: Sequence[str] = ()
    as_empty: Sequence[str] = ()
    merges_delimiters: bool = False
    # As in `strread`: text ends where a literal starts, and a word in place of a number is taken whole.
    is_lenient: bool = False


class Records(NamedTuple):
    """Each record's fields, with None for those never reached, and where reading ended.

    `failed_item` is the one that did not fit. `uneven_line` starts a record that runs over a line's end, unlike others.
    """

    rows: list[tuple[str | None, ...]]
    end: int
    failed_item: int | None
    uneven_line: int | None


def parse_template(template: str) -> list[Item]:
    items = []
    for match in re.finditer(r"((?:[^%\s]|%%)+)|" + CONVERSION, template):
        literal, skip, width, decimals, letter = match.groups()
        if literal:
            items.append(Item("", literal=literal.replace("%%", "%")))
        elif letter and letter[0] in "dufnsqc[" and letter != "[":
            items.append(Item(letter, not skip, int(width or 0), decimals))
        else:
            raise BadTemplate(f"'{match[0]}' is not a valid format specifier")
    return items


def _any_of(texts: Sequence[str]) -> str:
    return "|".join(map(re.escape, sorted(filter(None, texts), key=len, reverse=True))) or NEVER


def _comment(layout: Layout) -> str:
    start, end, *_ = (*map(re.escape, layout.comment), "", "")
    if end:
        return f"{start}.*?(?:{end}|\\Z)"
    return f"{start}(?:(?!{layout.line_end}).)*+" if start else NEVER


class Scanner:
    """Builds `record` from the patterns of the parts. Nearly every repeat is possessive, so nothing is read twice."""

    def __init__(self, items: Sequence[Item], layout: Layout) -> None:
        self.items, self.layout = items, layout
        delimiters = [delimiter for delimiter in layout.delimiters or () if delimiter != " "]
        blank = _any_of([c for c in layout.whitespace if c not in delimiters and not re.match(layout.line_end, c)])
        comment = _comment(layout)
        self.space = f"(?:{blank}|{comment})*+"
        self.line_end = f"(?:{layout.line_end})"
        self.delimiter = f"(?:{_any_of([d for d in layout.delimiters or () if not re.fullmatch(LINE_END, d)])})"
        self.word_end = f"{self.line_end}|{blank if layout.delimiters is None else self.delimiter}"
        # A lone %s gives every field, so for it an empty line is an empty string.
        self.keeps_blanks = len(items) == 1 and items[0].dtype is None and not layout.merges_delimiters
        if self.keeps_blanks:
            skipped_line = f"(?:{blank})*+{comment}"
        elif len(items) == 1:
            skipped_line = self.space
        else:
            skipped_line = f"(?:{blank}|{comment}|{self.delimiter})*+"
        self.gap = re.compile(f"(?:{skipped_line}(?:{self.line_end}|\\Z))*+{self.space}", re.DOTALL)
        self.record = re.compile(self._record(), re.DOTALL)

    def _record(self) -> str:
        """Each item is tried only if the one before matched. Each has one group."""
        parts = []
        for k, item in enumerate(self.items):
            following = self.items[k + 1] if k + 1 < len(self.items) else None
            body = f"{self.space}(?!\\Z)({self._field(item, following)}){self._separator(following)}"
            parts.append(f"(?({k})(?>{body})?+)" if k else f"(?>{body})?+")
        return "".join(parts)

    def _separator(self, following: Item | None) -> str:
        one = f"(?:{self.line_end}|{self.delimiter})"
        if self.layout.merges_delimiters:
            return f"(?:{self.space}{one})*+"
        if following is None and not self.keeps_blanks:  # a trailing delimiter belongs to the line's end
            return f"{self.space}(?:{self.delimiter}?{self.space}{self.line_end}|{self.delimiter})?+"
        unless = f"(?!{re.escape(following.literal)})" if following and following.literal else ""
        return f"{self.space}(?:{unless}{one})?+"

    def _field(self, item: Item, following: Item | None) -> str:
        repeat = f"{{0,{item.width}}}+" if item.width else "*+"
        ends = self.word_end
        if self.layout.is_lenient and following and following.literal:
            ends += f"|{re.escape(following.literal)}"
        word = f"(?:(?!{ends}).){repeat}"
        if item.literal:
            return re.escape(item.literal)
        if item.letter == "s":
            return word
        if item.letter == "q":
            return f'"(?:[^"]|"")*+"|{word}'
        if item.letter == "c":
            return f".{{1,{item.width or 1}}}+"
        if item.letter[0] == "[":
            members = re.sub(r"[][\\&~|]", r"\\\g<0>", item.letter[1:-1])
            return f"(?:[{members}]){repeat}" if members.startswith("^") else f"(?=[{members}])[{members}]{repeat}"
        return self._number(item, following or self.items[0], word)

    def _number(self, item: Item, following: Item, word: str) -> str:
        empty = f"(?:{_any_of(self.layout.as_empty)})?(?={self.space}(?:{self.delimiter}|{self.line_end}|\\Z))"
        if item.width:
            return f"{empty}|(?=[-+]?\\.?\\d)[-+.\\deE]{{1,{item.width}}}+"
        real = REAL.format(decimals=f"{{0,{item.decimals}}}" if item.decimals else "*")
        number = f"(?>[-+]?{real}(?:[-+]{real}[ij]|[ij](?![A-Za-z]))?)"
        if following.dtype is not None and not item.decimals:
            number += f"(?:(?={self.delimiter})|(?![-+.A-Za-z]))"  # a date is not three numbers
        return f'{number}|"{number}"|{empty}' + (f"|{word}" if self.layout.is_lenient else "")

    def scan(self, text: str, position: int, limit: float) -> Records:
        """Up to `limit` records. It stops at the first field that does not fit."""
        if position == 0 and text.startswith(BOM):
            position = len(BOM)
        rows: list[tuple[str | None, ...]] = []
        match, skip, end = self.record.match, self.gap.match, len(text)
        find_line_end = re.compile(self.line_end).search
        failed, wrapped = None, []
        while len(rows) < limit and (position := skip(text, position).end()) < end:  # type: ignore[union-attr]
            found: Any = match(text, position)
            last, start, position = found.lastindex or 0, position, found.end()
            if position > start:
                rows.append(found.groups())
                if last > 1 and find_line_end(text, start, found.start(last)):
                    wrapped.append(start)
            if last < len(self.items) or position == start:
                failed = last if skip(text, position).end() < end else None  # type: ignore[union-attr]
                break
        whole = len(rows) if failed is None else len(rows) - 1
        is_uneven = 0 < len(wrapped) < whole
        return Records(rows, position, failed, line_at(text, wrapped[0]) if is_uneven else None)


def plain_columns(text: str, items: Sequence[Item], layout: Layout) -> list[Array] | None:
    """The quick way, for the usual table: a record on each line, and a plain number in each numeric field."""
    delimiter = layout.delimiters[0] if layout.delimiters else None
    if layout != Layout([delimiter] if delimiter else None) or any(item.width or item.decimals for item in items):
        return None
    others = [item.letter for item in items if item.dtype is None]
    if len(others) == len(items) or any(letter != "s" for letter in others):
        return None
    text = text.replace("\r\n", "\n").removesuffix("\n")
    if not text.isascii() or "\r" in text or (delimiter and re.search("[ \n]", delimiter)):
        return None
    lines = text.split("\n")
    counts = {line.count(delimiter) + 1 for line in lines} if delimiter else {len(line.split()) for line in lines}
    if counts != {len(items)}:
        return None
    fields = text.replace("\n", delimiter).split(delimiter) if delimiter else text.split()
    columns = []
    for k, item in enumerate(items):
        column = fields[k :: len(items)]
        if item.letter == "s":
            columns.append(cell_of([field.lstrip(" \t") for field in column], (-1, 1)))
            continue
        try:
            numbers = strict_floats(column)[:, None]
        except ValueError:
            return None
        columns.append(numbers if item.dtype is DOUBLE else column_of(item, column, 0))
    return [column for column, item in zip(columns, items) if item.is_kept]


def _unquoted(field: str) -> str:
    is_quoted = len(field) > 1 and field[0] == field[-1] == '"'
    return field[1:-1].replace('""', '"') if is_quoted else field


def column_of(item: Item, fields: Sequence[str], filler: float, as_empty: Sequence[str] = ()) -> Array:
    """One conversion's fields as a column of its class."""
    dtype = item.dtype
    if dtype is None:
        if item.letter == "q":
            fields = list(map(_unquoted, fields))
        return cell_of(fields, (-1, 1))
    if dtype.kind in "iu" and dtype.itemsize == 8:  # a double would lose the last digits
        try:
            return np.array(list(map(int, fields)), dtype).reshape(-1, 1)
        except (ValueError, OverflowError):
            pass
    try:
        numbers = strict_floats(fields)
    except ValueError:
        parsed = (None if field in as_empty else parse_number(field.strip('"')) for field in fields)
        numbers = np.array([filler if number is None else number for number in parsed])
    if item.width and item.decimals:
        numbers = numbers.round(int(item.decimals))
    return cast(numbers.reshape(-1, 1), dtype)
