"""Delimited text as lines and fields, and which delimiter a file uses."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from octpy.formats.numbers import COMMA_GROUPS, DECIMAL_COMMA, parse_number
from octpy.values import from_unicode

# Besides single characters: runs of white space, and runs of any usual separator.
BLANKS, MIXED = "[ \t]+", "[ \t,;]+"
DELIMITERS: Sequence[str] = (";", "\t", BLANKS, ",", "|", MIXED)
NAMED = {"comma": ",", "semi": ";", "semicolon": ";", "tab": "\t", "space": " ", "bar": "|"}
SAMPLE = 8  # how many lines at each end of a file decide its layout
BOM = "\xef\xbb\xbf"
DOS_END_OF_FILE = "\x1a"
# Between runs of separators, a field is either quoted or has none of them.
FIELD_BETWEEN = {BLANKS: r'"([^"]*)"|([^ \t]+)', MIXED: r'"([^"]*)"|([^ \t,;]+)'}


class BadTable(Exception):
    """The text cannot be read without guessing; the message gives the line and the cause."""


class Row(NamedTuple):
    line: int
    fields: list[str]

    @property
    def width(self) -> int:
        """How many fields there are up to the last that is not empty."""
        width = len(self.fields)
        while width and not self.fields[width - 1]:
            width -= 1
        return width

    def numeric(self, with_commas: bool = True) -> list[bool]:
        """Which fields look like numbers. A field alone with a comma in it is more likely two."""
        fields = self.fields[: self.width]
        with_commas = with_commas and len(fields) > 1
        return [parse_number(field) is not None or (with_commas and _has_number_commas(field)) for field in fields]


def _has_number_commas(field: str) -> bool:
    return bool(DECIMAL_COMMA.fullmatch(field) or COMMA_GROUPS.fullmatch(field))


def line_at(text: str, position: int) -> int:
    before = text[:position]
    return 1 + before.count("\n") + before.count("\r") - before.count("\r\n")


def check_is_text(text: str) -> None:
    if (position := text.find("\0")) >= 0:
        raise BadTable(f"line {line_at(text, position)} has NUL bytes, so this is UTF-16 or not text; save it as UTF-8")


def plain_text(text: str) -> str:
    """Without a byte order mark, and with LF ending every line. Bytes stay as they are unless marked as UTF-16."""
    if text.startswith(("\xff\xfe", "\xfe\xff")):
        text = from_unicode(text.encode("latin-1").decode("utf-16", "replace"))
    check_is_text(text)
    return text.removeprefix(BOM).removesuffix(DOS_END_OF_FILE).replace("\r\n", "\n").replace("\r", "\n")


def lines_of(text: str) -> list[str]:
    return plain_text(text).removesuffix("\n").split("\n") if text else []


def pattern_for(characters: str) -> str:
    """The delimiter for fields that any of these characters separates."""
    return characters if len(characters) == 1 and characters not in '"\r\n' else f"[{re.escape(characters)}]"


def split_rows(lines: Sequence[str], delimiter: str, first_line: int = 1) -> Iterator[Row]:
    """The fields of each line that is not blank. A delimiter of several characters is a regular expression."""
    split = _split_at_pattern if len(delimiter) > 1 else _split_at_character
    return split(lines, delimiter, first_line)


def _split_at_pattern(lines: Sequence[str], delimiter: str, first_line: int) -> Iterator[Row]:
    field = re.compile(FIELD_BETWEEN[delimiter]) if delimiter in FIELD_BETWEEN else None
    for number, line in enumerate(lines, first_line):
        if line.strip(" \t"):
            fields = [quoted or bare for quoted, bare in field.findall(line)] if field else re.split(delimiter, line)
            yield Row(number, [text.strip(" \t") for text in fields])


def _split_at_character(lines: Sequence[str], delimiter: str, first_line: int) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    done = 0
    try:
        for fields in reader:
            if reader.line_num > done + 1 and not _is_wrapped_text(lines[done : reader.line_num], delimiter):
                raise BadTable(f"line {first_line + done} has a quote that is not closed")
            if " " in (line := lines[done]) or "\t" in line:
                fields = [text.strip(" \t") for text in fields]
            if any(fields):
                yield Row(first_line + done, fields)
            done = reader.line_num
    except csv.Error:
        raise BadTable(f"line {first_line + done} has a quote that is not closed, or a huge field") from None


def _is_wrapped_text(lines: Sequence[str], delimiter: str) -> bool:
    """A quoted field may hold line ends, but then a quote closes it; a stray quote would swallow whole rows."""
    return re.match(f'(?:[^"]|"")*+"[ \t]*(?:{re.escape(delimiter)}|$)', lines[-1]) is not None


def ends_of(lines: Sequence[str], count: int) -> Sequence[str]:
    """So many of the first lines and of the last."""
    return lines if len(lines) <= 2 * count else [*lines[:count], *lines[-count:]]


def find_delimiter(lines: Sequence[str], candidates: Sequence[str]) -> str:
    """The one that makes most whole rows of numbers in the first and last lines; among equals, the earliest."""
    sample = ends_of([line for line in ends_of(lines, 250) if line.strip(" \t,;")], SAMPLE)
    text = "\n".join(sample)
    present = [delimiter for delimiter in candidates if _occurs(delimiter, text)]
    if not present:
        return candidates[-1]
    if present[1:] in ([], [MIXED]):  # beside a single rival, MIXED could only hide an empty field
        return present[0]
    return max(present, key=lambda delimiter: _fit(sample, delimiter))


def _occurs(delimiter: str, text: str) -> bool:
    return delimiter in text if len(delimiter) == 1 else bool(re.search(delimiter, text))


def _fit(sample: Sequence[str], delimiter: str) -> tuple[int, bool, float]:
    """How many rows are all numbers, whether those are alike in width, and failing any, how many numbers there are."""
    is_character = len(delimiter) == 1
    widths, count = [], 0
    for line in sample:
        for row in split_rows([line], delimiter):
            numeric = row.numeric(with_commas=is_character)
            count += sum(numeric)
            if any(numeric) and all(is_number or not field for is_number, field in zip(numeric, row.fields)):
                widths.append(len(row.fields))
    if widths:
        return len(widths), len(set(widths)) == 1, 0
    if is_character:
        return 0, True, count
    # Text has blanks in it, so they beat only a character that finds no number at all.
    return 0, True, 0.5 if count and delimiter == BLANKS else 0
