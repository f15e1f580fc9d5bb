"""The one reader of delimited text: it finds the delimiter and the header, and says which fields are not numbers."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from octpy.formats.numbers import parse_number
from octpy.values import Array

# Besides single characters: runs of white space, and runs of any usual separator.
BLANKS, MIXED = "[ \t]+", "[ \t,;]+"
DELIMITERS = (";", BLANKS, "\t", ",", MIXED)
SAMPLE, LONGEST_HEADER = 8, 200
MISSING = frozenset({"n/a", "#n/a", "na", "null", "none", "?", "-"})
DECIMAL_COMMA = r"[-+]?\d*,\d+(?:[eE][-+]?\d+)?"
THOUSANDS = r"[-+]?[1-9]\d{0,2},\d{3}"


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


def plain_text(text: str) -> str:
    """Without a byte order mark, and with LF ending every line."""
    if "\0" in text or text.startswith(("\xff\xfe", "\xfe\xff")):
        line = text.count("\n", 0, max(text.find("\0"), 0)) + 1
        raise BadTable(f"line {line} has NUL bytes, so this is UTF-16 or not text; save it as UTF-8")
    return text.removeprefix("\xef\xbb\xbf").replace("\r\n", "\n").replace("\r", "\n")


def without_comments(text: str) -> str:
    """A comment starts a line or follows a blank or a number; `50%` and `#N/A` are data."""
    if "%" not in text and "#" not in text:
        return text
    return re.sub(r"(?m)(?:^|(?<=[ \t])|(?<=\d)(?=#|% *[A-Za-z]))(?:%|#(?!N/A|DIV/|VALUE!|NUM!|REF!)).*", "", text)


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
            if reader.line_num > done + 1 and lines[reader.line_num - 1].count('"') % 2 == 0:
                raise BadTable(f"line {first_line + done} has a quote that is not closed")
            if len(fields) > 1 or (fields and fields[0].strip(" \t")):
                yield Row(first_line + done, [text.strip(" \t") for text in fields])
            done = reader.line_num
    except csv.Error:
        raise BadTable(f"line {first_line + done} has a quote that is not closed, or a huge field") from None


def _numeric(row: Row) -> list[bool]:
    """Which fields look like numbers."""
    return [
        parse_number(field) is not None or (row.width > 1 and re.fullmatch(DECIMAL_COMMA, field) is not None)
        for field in row.fields[: row.width]
    ]


def find_delimiter(lines: Sequence[str], candidates: Sequence[str]) -> str:
    """The one that makes most whole rows of numbers in the first and last lines; among equals, the earliest."""
    filled = [line for line in lines if line.strip(" \t,;")] if len(lines) < 500 else lines
    sample = filled if len(filled) <= 2 * SAMPLE else [*filled[:SAMPLE], *filled[-SAMPLE:]]

    def score(delimiter: str) -> tuple[int, bool, float]:
        widths, count = [], 0
        for row in chain.from_iterable(split_rows([line], delimiter) for line in sample):
            numeric = _numeric(row) if len(delimiter) == 1 else [parse_number(f) is not None for f in row.fields]
            count += sum(numeric)
            if any(numeric) and all(is_number or not field for is_number, field in zip(numeric, row.fields)):
                widths.append(len(row.fields))
        # Text has blanks in it, so where no row is all numbers they are the last resort.
        partly = 0 if widths else count if len(delimiter) == 1 else 0.5 * (count > 0 and delimiter == BLANKS)
        return len(widths), len(set(widths)) <= 1, partly

    text = "\n".join(sample)
    present = [delimiter for delimiter in candidates if re.search(delimiter, text)]
    if MIXED in present and len(present) == 2 and (present[0] == "," or present[0] == BLANKS):
        return present[0]
    return max(present, key=score) if len(present) > 1 else present[0] if present else ","


def _count_header(rows: Sequence[Row], last: Row | None) -> int:
    """How many rows are titles and column names. A row as wide as the data with a number in it is data."""
    if last is None:
        return len(rows)
    usual, count = _numeric(last), 0
    for k, row in enumerate(rows):
        numeric = _numeric(row)
        has_text = any(f and not is_number and f.lower() not in MISSING for is_number, f in zip(numeric, row.fields))
        if numeric == usual or (row.width and not has_text):
            break
        if not any(numeric) or not last.width <= len(row.fields) or row.width > len(last.fields):
            count = k + 1
    return count


class Table:
    """`numbers` has a row for each data row. Where `unread` is true there was no number, and `rows` has the text."""

    def __init__(self, lines: Sequence[str], delimiter: str, first_line: int = 1, header: int | None = None) -> None:
        self.delimiter = delimiter
        rows = split_rows(lines, delimiter, first_line)
        first = list(islice(rows, LONGEST_HEADER if len(lines) < 4 * SAMPLE else SAMPLE))
        if header is None:
            tail = [row for line in lines[: -SAMPLE - 1 : -1] for row in split_rows([line], delimiter)]
            last = next((row for row in tail + first[::-1] if any(_numeric(row))), None)
            header = _count_header(first, last)
            if header == len(first):
                first += islice(rows, LONGEST_HEADER)
                header = _count_header(first, last or next((row for row in first[::-1] if any(_numeric(row))), None))
        self.header, self.rows = first[:header], first[header:]
        if self.rows and (clean := self._read_clean(lines[self.rows[0].line - first_line :])) is not None:
            self.numbers, self.unread = clean, np.zeros(clean.shape, bool)
        else:
            self.rows += rows
            self.numbers, self.unread = to_numbers(self.rows, delimiter)

    def _read_clean(self, lines: Sequence[str]) -> Array | None:
        if len(self.delimiter) > 1 and self.delimiter != BLANKS:
            return None
        try:
            delimiter = None if self.delimiter == BLANKS else self.delimiter
            return np.loadtxt(lines, delimiter=delimiter, comments=None, ndmin=2)
        except (ValueError, TypeError):
            return None

    def drop_blank_rows(self) -> None:
        """Forget the rows of nothing but delimiters that spreadsheets write."""
        if self.unread.any():
            kept = [any(row.fields) for row in self.rows]
            self.rows = [row for row in self.rows if any(row.fields)]
            self.numbers, self.unread = self.numbers[kept], self.unread[kept]

    def check_widths(self, rows: slice = slice(None), columns: int | None = None) -> None:
        """Refuse rows that stop short of the columns wanted: nothing says which of their values is missing."""
        if self.unread.any():
            chosen = self.rows[rows]
            longest = max(chosen, key=lambda row: row.width, default=Row(0, []))
            for row in chosen:
                if any(row.fields) and len(row.fields) < min(longest.width, columns or longest.width):
                    raise BadTable(
                        f"the rows differ in length: line {row.line} has {len(row.fields)} "
                        f"and line {longest.line} has {longest.width} fields"
                    )


def to_numbers(rows: Sequence[Row], delimiter: str) -> tuple[Array, Array]:
    """The rows as a matrix with NaN where there is no number, and a mask of those places."""
    width = max((row.width for row in rows), default=0)
    padding = [""] * width
    fields = list(chain.from_iterable((row.fields + padding)[:width] for row in rows))
    meanings = {field: parse_number(field) for field in set(fields)}
    if commas := [field for field in meanings if "," in field and re.fullmatch(DECIMAL_COMMA, field)]:
        has_points = any("." in field and number is not None for field, number in meanings.items())
        if has_points or (delimiter != ";" and all(re.fullmatch(THOUSANDS, field) for field in commas)):
            place = next(k for k, field in enumerate(fields) if "," in field and re.fullmatch(DECIMAL_COMMA, field))
            raise BadTable(
                f"line {rows[place // width].line} has '{fields[place]}', where the comma may be a decimal comma "
                "or separate thousands; save the numbers with decimal points only"
            )
        meanings.update({field: float(field.replace(",", ".")) for field in commas})
    values = list(map(meanings.__getitem__, fields))
    unread = np.array([value is None for value in values], bool).reshape(len(rows), width)
    dtype = complex if any(type(number) is complex for number in meanings.values()) else float
    numbers = np.array(values, dtype).reshape(len(rows), width)
    numbers[unread] = np.nan
    return numbers, unread


def first_unread(rows: Sequence[Row], unread: Array) -> tuple[int, int, str] | None:
    """The line, column and text of the first field in a mask."""
    if not unread.any():
        return None
    row, column = divmod(int(unread.argmax()), unread.shape[1])
    line, fields = rows[row]
    return line, column + 1, fields[column] if column < len(fields) else ""


def describe(line: int, column: int, text: str) -> str:
    shown = text if len(text) <= 40 else text[:37] + "..."
    return f"line {line}, column {column} " + (f"is '{shown}', not a number" if text else "is empty")


def read_matrix(text: str) -> Array | None:
    """A table of nothing but numbers, under any comments, titles and header; None if it has no numbers."""
    lines = without_comments(plain_text(text)).split("\n")
    table = Table(lines, find_delimiter(lines, DELIMITERS))
    table.drop_blank_rows()
    table.check_widths()
    if place := first_unread(table.rows, table.unread):
        raise BadTable(describe(*place))
    return np.asfortranarray(table.numbers) if table.numbers.size else None
