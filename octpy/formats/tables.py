"""The one reader of tables: it finds the header, and says which fields are not numbers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain, islice

import numpy as np

from octpy.formats.delimiters import (
    BLANKS,
    DECIMAL_COMMA,
    DELIMITERS,
    MIXED,
    SAMPLE,
    BadTable,
    Row,
    find_delimiter,
    plain_text,
    split_rows,
)
from octpy.formats.numbers import parse_number
from octpy.values import Array

LONGEST_HEADER = 200
MISSING = frozenset({"n/a", "#n/a", "na", "null", "none", "?", "-"})
THOUSANDS = r"[-+]?[1-9]\d{0,2},\d{3}"
# What a title or a column's name has, and a mistyped number, a date or a sum of money has not.
WORD = r"[A-Za-z]{2}|^[^-+.$\d\x80-\xff]|^\D+$"


class Ragged(BadTable):
    """Some rows are shorter than others, and nothing says which of their values is missing."""


def _count_header(rows: Sequence[Row], last: Row | None) -> int:
    """How many rows are titles and column names. A row as wide as the data with a number in it is data."""
    if last is None:
        return 0
    usual, count = last.numeric(), 0
    for k, row in enumerate(rows):
        numeric = row.numeric()
        texts = (field for is_number, field in zip(numeric, row.fields) if not is_number)
        if numeric == usual or not any(re.search(WORD, text) and text.lower() not in MISSING for text in texts):
            break
        if not any(numeric) or not last.width <= len(row.fields) or row.width > len(last.fields):
            count = k + 1
    return count


class Table:
    """`numbers` has a row for each data row. Where `unread` is true there was no number, and `rows` has the text."""

    def __init__(self, lines: Sequence[str], delimiter: str, first_line: int, header: int | None) -> None:
        self.delimiter = delimiter
        rows = split_rows(lines, delimiter, first_line)
        first = list(islice(rows, SAMPLE))
        if header is None:
            tail = [row for line in lines[: -SAMPLE - 1 : -1] for row in split_rows([line], delimiter)]
            last = next((row for row in tail + first[::-1] if any(row.numeric())), None)
            if last and _count_header(first, last) == len(first):
                first += islice(rows, LONGEST_HEADER)
            header = _count_header(first, last)
        self.header, self.rows = first[:header], first[header:]
        if self.rows and (clean := self._read_clean(lines[self.rows[0].line - first_line :])) is not None:
            self.numbers, self.unread = clean, np.zeros(clean.shape, bool)
        else:
            self.rows += rows
            self.numbers, self.unread = to_numbers(self.rows, delimiter, self._width())

    def _read_clean(self, lines: Sequence[str]) -> Array | None:
        if len(self.delimiter) > 1 and self.delimiter != BLANKS:
            return None
        try:
            delimiter = None if self.delimiter == BLANKS else self.delimiter
            return np.loadtxt(lines, delimiter=delimiter, comments=None, ndmin=2)
        except (ValueError, TypeError):
            return None

    def _width(self) -> int:
        """A last column that is all empty counts only if it has a name; otherwise it is a trailing separator."""
        named = min(self.header[-1].width, len(self.rows[0].fields)) if self.header and self.rows else 0
        return max([named, *(row.width for row in self.rows)])

    def check_widths(self, columns: int | None = None, text_rows_too: bool = True) -> None:
        """Refuse rows that stop short of the columns wanted."""
        if self.unread.any():
            rows = [row for row, is_text in zip(self.rows, self.unread.all(axis=1)) if text_rows_too or not is_text]
            longest = max(rows, key=lambda row: row.width, default=Row(0, []))
            wanted = min(longest.width, columns or longest.width)
            if short := next((row for row in rows if len(row.fields) < wanted), None):
                raise Ragged(
                    f"the rows differ in length: line {short.line} has {len(short.fields)} "
                    f"and line {longest.line} has {longest.width} fields"
                )

    def drop_empty_tab_columns(self) -> int:
        """Take tabs that only ever follow each other for layout. Gives the first column dropped, or 0."""
        if self.delimiter != "\t" or not self.unread.any():
            return 0
        kept = [k for k in range(self.numbers.shape[1]) if any(row.field(k) for row in self.rows)]
        dropped = set(range(self.numbers.shape[1])).difference(kept)
        self.rows = [Row(row.line, [row.fields[k] for k in kept if k < len(row.fields)]) for row in self.rows]
        self.numbers, self.unread = self.numbers[:, kept], self.unread[:, kept]
        return min(dropped, default=-1) + 1


def read_table(
    lines: Sequence[str], candidates: Sequence[str], first_line: int = 1, header: int | None = None
) -> Table:
    """The table under the best of these delimiters. `header` is how many rows that has, if it is known."""
    table = Table(lines, find_delimiter(lines, candidates), first_line, header)
    if table.delimiter == MIXED and table.rows:
        line = table.rows[0].line
        words = lines[line - first_line].split()
        if any("," in word for word in words) and all(re.fullmatch(rf"{DECIMAL_COMMA}|[-+]?\d+", w) for w in words):
            raise _unclear_comma(line, next(word for word in words if "," in word), "separate two numbers")
    is_uneven = table.unread.any() and len({len(row.fields) for row in table.rows}) > 1
    if is_uneven and table.delimiter == "\t" and BLANKS in candidates:  # the tabs may only line the columns up
        aligned = Table(lines, BLANKS, first_line, header)
        return table if aligned.unread.any() else aligned
    return table


def _unclear_comma(line: int, field: str, otherwise: str) -> BadTable:
    return BadTable(
        f"line {line} has '{field}', where the comma may be a decimal comma or {otherwise}; "
        "save the numbers with decimal points only"
    )


def to_numbers(rows: Sequence[Row], delimiter: str, width: int) -> tuple[Array, Array]:
    """The rows as a matrix with NaN where there is no number, and a mask of those places."""
    padding = [""] * width
    fields = list(chain.from_iterable((row.fields + padding)[:width] for row in rows))
    meanings = {field: parse_number(field) for field in dict.fromkeys(fields)}
    if commas := [field for field in meanings if "," in field and re.fullmatch(DECIMAL_COMMA, field)]:
        has_points = any("." in field and number is not None for field, number in meanings.items())
        if has_points or (delimiter != ";" and all(re.fullmatch(THOUSANDS, field) for field in commas)):
            raise _unclear_comma(rows[fields.index(commas[0]) // width].line, commas[0], "separate thousands")
        meanings.update({field: float(field.replace(",", ".")) for field in commas})
    values = list(map(meanings.__getitem__, fields))
    unread = np.array([value is None for value in values], bool).reshape(len(rows), width)
    dtype = complex if any(type(number) is complex for number in meanings.values()) else float
    numbers = np.array(values, dtype).reshape(len(rows), width)
    numbers[unread] = np.nan
    return numbers, unread


def shortened(text: str) -> str:
    return text if len(text) <= 40 else text[:37] + "..."


def describe(line: int, column: int, text: str) -> str:
    return f"line {line}, column {column} " + (f"is '{shortened(text)}', not a number" if text else "is empty")


def _without_comments(text: str) -> str:
    """A comment starts a line or follows a blank or a number; `50%` and `#N/A` are data."""
    if "%" not in text and "#" not in text:
        return text
    return re.sub(r"(?m)(?:^|(?<=[ \t])|(?<=\d)(?=#|% *[A-Za-z]))(?:%|#(?!N/A|DIV/|VALUE!|NUM!|REF!)).*", "", text)


def read_matrix(text: str) -> tuple[Array | None, int]:
    """A table of nothing but numbers, under any comments, titles and header; None if it has no numbers.

    Also gives the number of the first empty column that was left out, or 0.
    """
    table = read_table(_without_comments(plain_text(text)).split("\n"), DELIMITERS)
    if table.unread.all():
        return None, 0
    table.check_widths()
    dropped = table.drop_empty_tab_columns()
    if table.unread.any():
        row, column = divmod(int(table.unread.argmax()), table.unread.shape[1])
        raise BadTable(describe(table.rows[row].line, column + 1, table.rows[row].field(column)))
    return np.asfortranarray(table.numbers), dropped
