"""Delimited text as lines and fields, and which delimiter a file uses."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from octpy.formats.numbers import parse_number
from octpy.values import from_unicode

# Besides single characters: runs of white space, and runs of any usual separator.
BLANKS, MIXED = "[ \t]+", "[ \t,;]+"
DELIMITERS: Sequence[str] = (";", "\t", BLANKS, ",", "|", MIXED)
NAMED = {"comma": ",", "semi": ";", "semicolon": ";", "tab": "\t", "space": " ", "bar": "|"}
SAMPLE = 8
DECIMAL_COMMA = r"[-+]?\d*,\d+(?:[eE][-+]?\d+)?"
BOM = "\xef\xbb\xbf"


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

    def numeric(self) -> list[bool]:
        """Which fields look like numbers."""
        fields = self.fields[: self.width]
        return [parse_number(f) is not None or bool(fields[1:] and re.fullmatch(DECIMAL_COMMA, f)) for f in fields]


def line_at(text: str, position: int) -> int:
    before = text[:position]
    return 1 + before.count("\n") + before.count("\r") - before.count("\r\n")


def check_is_text(text: str) -> None:
    if (position := text.find("\0")) >= 0:
        raise BadTable(f"line {line_at(text, position)} has NUL bytes, so this is UTF-16 or not text; save it as UTF-8")


def plain_text(text: str) -> str:
    """As UTF-8 without a byte order mark, and with LF ending every line."""
    if text.startswith(("\xff\xfe", "\xfe\xff")):
        text = from_unicode(text.encode("latin-1").decode("utf-16", "replace"))
    check_is_text(text)
    return text.removeprefix(BOM).removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def lines_of(text: str) -> list[str]:
    return plain_text(text).removesuffix("\n").split("\n") if text else []


def pattern_for(characters: str) -> str:
    """The delimiter for fields that any of these characters separates."""
    return characters if len(characters) == 1 and characters not in '"\r\n' else f"[{re.escape(characters)}]"


def split_rows(lines: Sequence[str], delimiter: str, first_line: int = 1) -> Iterator[Row]:
    """The fields of each line that is not blank. A delimiter of several characters is a regular expression."""
    if len(delimiter) > 1:
        field = re.compile(f'"([^"]*)"|([^{delimiter[1:-2]}]+)') if delimiter in (BLANKS, MIXED) else None
        for number, line in enumerate(lines, first_line):
            if line.strip(" \t"):
                fields = [a or b for a, b in field.findall(line)] if field else re.split(delimiter, line)
                yield Row(number, [text.strip(" \t") for text in fields])
        return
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


def find_delimiter(lines: Sequence[str], candidates: Sequence[str]) -> str:
    """The one that makes most whole rows of numbers in the first and last lines; among equals, the earliest."""
    ends = lines if len(lines) < 500 else [*lines[:250], *lines[-250:]]
    filled = [line for line in ends if line.strip(" \t,;")]
    sample = filled if len(filled) <= 2 * SAMPLE else [*filled[:SAMPLE], *filled[-SAMPLE:]]

    def score(delimiter: str) -> tuple[int, bool, float]:
        widths, count = [], 0
        for row in chain.from_iterable(split_rows([line], delimiter) for line in sample):
            numeric = row.numeric() if len(delimiter) == 1 else [parse_number(f) is not None for f in row.fields]
            count += sum(numeric)
            if any(numeric) and all(is_number or not field for is_number, field in zip(numeric, row.fields)):
                widths.append(len(row.fields))
        # Text has blanks in it, so where no row is all numbers they are the last resort.
        partly = 0 if widths else count if len(delimiter) == 1 else 0.5 * (count > 0 and delimiter == BLANKS)
        return len(widths), len(set(widths)) <= 1, partly

    text = "\n".join(sample)
    present = [c for c in candidates if (c in text if len(c) == 1 else re.search(c, text))]
    if len(present) == 2 and present[1] == MIXED:  # which could only hide an empty field
        return present[0]
    return max(present, key=score) if len(present) > 1 else present[0] if present else candidates[-1]
