"""The one reader of tables: it finds the header, and says which fields are not numbers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain, compress, islice

import numpy as np

from octpy.formats.delimiters import (
    BLANKS,
    DELIMITERS,
    MIXED,
    SAMPLE,
    BadTable,
    Row,
    find_delimiter,
    plain_text,
    split_rows,
)
from octpy.formats.numbers import COMMA_GROUPS, DECIMAL_COMMA, parse_number, strict_floats
from octpy.values import Array

LONGEST_HEADER = 200
MISSING = frozenset({"n/a", "#n/a", "na", "null", "none", "?", "-"})
TO_DECIMAL_POINT = str.maketrans(",", ".", ". ")
THOUSANDS = r"[-+]?[1-9]\d{0,2},\d{3}"
# What a title or a column's name has, and a mistyped number, a date or a sum of money has not.
WORD = r"[A-Za-z]{2}|^[^-+.$\d\x80-\xff]|^\D+$"
# A comment starts a line or follows a blank or a number; `50%` and a spreadsheet's `#N/A` are data.
COMMENT = r"(?m)(?:^|(?<=[ \t])|(?<=\d)(?=#|% *[A-Za-z]))(?:%|#(?!N/A|DIV/|VALUE!|NUM!|REF!)).*"


class Ragged(BadTable):
    """Some rows are shorter than others, and nothing says which of their values is missing."""


class NoNumbers(BadTable):
    """Not one field is a number."""


def _has_words(row: Row) -> bool:
    texts = (field for is_number, field in zip(row.numeric(), row.fields) if not is_number)
    return any(re.search(WORD, text) and text.lower() not in MISSING for text in texts)


def _count_header(rows: Sequence[Row], last: Row | None) -> int:
    """How many rows are titles and column names. A row as wide as the data with a number in it is data."""
    if last is None:
        return 0
    usual, count = last.numeric(), 0
    for k, row in enumerate(rows):
        numeric = row.numeric()
        if numeric == usual:
            break
        if _has_words(row):
            is_as_wide = last.width <= len(row.fields) and row.width <= len(last.fields)
            if not (is_as_wide and any(numeric)):
                count = k + 1
        elif not len(row.fields) == 1 < last.width:  # a date or a year alone is a title, if names come after it
            break
    return count


def _read_clean(lines: Sequence[str], delimiter: str) -> Array | None:
    """The numbers, if the lines hold nothing else and their rows are alike."""
    if len(delimiter) > 1 and delimiter != BLANKS:
        return None
    try:
        return np.loadtxt(lines, delimiter=None if delimiter == BLANKS else delimiter, comments=None, ndmin=2)
    except (ValueError, TypeError):
        return None


class Table:
    """`numbers` has a row for each data row. Where `unread` is true there was no number, and `texts` has the field."""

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
        if self.rows and (clean := _read_clean(lines[self.rows[0].line - first_line :], delimiter)) is not None:
            self.numbers, self.unread = clean, np.zeros(clean.shape, bool)
            self.texts = np.broadcast_to(np.array("", object), clean.shape)
        else:
            self.rows += rows
            self.texts = self._texts()
            self.numbers, self.unread = _read_fields(self.texts, self.rows, delimiter)

    def _texts(self) -> Array:
        """A last column that is all empty counts only if it has a name; otherwise it is a trailing separator."""
        rows = [row.fields for row in self.rows]
        width = max(map(len, rows), default=0)
        fields = chain.from_iterable(row if len(row) == width else row + [""] * (width - len(row)) for row in rows)
        texts = np.fromiter(fields, object, len(rows) * width).reshape(len(rows), width)
        while width > (self.header[-1].width if self.header else 0) and not any(texts[:, width - 1]):
            width -= 1
        return texts[:, :width]

    def is_uneven(self) -> bool:
        return bool(self.unread.any()) and len({len(row.fields) for row in self.rows}) > 1

    def has_gaps(self) -> bool:
        """Whether a row has an empty field inside it. Then a short row is one whose last fields are empty."""
        return self.is_uneven() and any(not field.strip() for row in self.rows for field in row.fields[1 : row.width])

    def check_widths(self, columns: int | None = None, text_rows_too: bool = True) -> None:
        """Refuse rows that stop short of the columns wanted."""
        if self.is_uneven():
            rows = self.rows if text_rows_too else list(compress(self.rows, np.ravel(~self.unread.all(axis=1))))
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
        kept = (self.texts != "").any(axis=0)
        self.numbers, self.unread, self.texts = self.numbers[:, kept], self.unread[:, kept], self.texts[:, kept]
        return 0 if kept.all() else int(kept.argmin()) + 1

    def describe(self, row: int, column: int) -> str:
        text = self.texts[row, column]
        problem = f"is '{shortened(text)}', not a number" if text else "is empty"
        return f"line {self.rows[row].line}, column {column + 1} {problem}"


def read_table(
    lines: Sequence[str], candidates: Sequence[str], first_line: int = 1, header: int | None = None
) -> Table:
    """The table under the best of these delimiters. `header` is how many rows that has, if it is known."""
    table = Table(lines, find_delimiter(lines, candidates), first_line, header)
    if table.delimiter in (MIXED, ",") and table.rows:
        line = table.rows[0].line
        _check_spaced_commas(lines[line - first_line], line, table.delimiter)
    if table.delimiter == "\t" and BLANKS in candidates and table.is_uneven():  # tabs may only line the columns up
        aligned = Table(lines, BLANKS, first_line, header)
        return table if aligned.unread.any() else aligned
    return table


def _check_spaced_commas(text: str, line: int, delimiter: str) -> None:
    """Refuse `1,5 2,5`, which could be two numbers or four."""
    words = text.split()
    commas = [word for word in words if "," in word]
    is_spaced = len(commas) > 1 or (commas and len(words) > 1 and delimiter == MIXED)
    if is_spaced and all(re.fullmatch(r"[-+]?\d+(,\d+)?", word) for word in words):
        raise _unclear_comma(line, commas[0], "separate two numbers")


def _unclear_comma(line: int, field: str, otherwise: str) -> BadTable:
    return BadTable(
        f"line {line} has '{field}', where the comma may be a decimal comma or {otherwise}; "
        "save the numbers with decimal points only"
    )


def _read_fields(texts: Array, rows: Sequence[Row], delimiter: str) -> tuple[Array, Array]:
    """The fields as a matrix with NaN where there is no number, and a mask of those places."""
    numbers, unread = np.empty(texts.shape, order="F"), np.zeros(texts.shape, bool, order="F")
    awkward = []
    for k, column in enumerate(texts.T):
        try:
            numbers[:, k] = strict_floats(column.tolist())
        except ValueError:
            awkward.append(k)
    fields = texts[:, awkward].ravel().tolist()
    meanings = {field: parse_number(field) for field in dict.fromkeys(fields)}
    with_commas = [field for field in meanings if "," in field]
    grouped = {field: float(field.replace(",", "")) for field in filter(COMMA_GROUPS.fullmatch, with_commas)}
    meanings.update(grouped)
    if commas := list(filter(DECIMAL_COMMA.fullmatch, with_commas)):
        has_points = any("." in field and parse_number(field) is not None for field in texts.flat)
        may_be_thousands = delimiter != ";" and all(re.fullmatch(THOUSANDS, field) for field in commas)
        if grouped or has_points or may_be_thousands:
            raise _unclear_comma(rows[fields.index(commas[0]) // len(awkward)].line, commas[0], "separate thousands")
        meanings.update({field: float(field.translate(TO_DECIMAL_POINT)) for field in commas})
    if any(type(number) is complex for number in meanings.values()):
        numbers = numbers.astype(complex)
    values = np.fromiter(map(meanings.__getitem__, fields), object, len(fields)).reshape(len(rows), len(awkward))
    unread[:, awkward] = is_none = np.equal(values, np.array(None))
    numbers[:, awkward] = np.where(is_none, np.nan, values)
    return numbers, unread


def shortened(text: str) -> str:
    return text if len(text) <= 40 else text[:37] + "..."


def read_matrix(text: str) -> tuple[Array, int]:
    """A table of nothing but numbers, under any comments, titles and header.

    Also gives the number of the first empty column that was left out, or 0.
    """
    text = plain_text(text)
    if "%" in text or "#" in text:
        text = re.sub(COMMENT, "", text)
    lines = text.split("\n")
    is_plain = "\t" not in text and not ("," in text and " " in text) and text.strip()  # no delimiter to choose
    if is_plain and (numbers := _read_clean(lines, "," if "," in text else BLANKS)) is not None:
        return np.asfortranarray(numbers), 0
    table = read_table(lines, DELIMITERS)
    if table.unread.all():
        raise NoNumbers(table.describe(0, 0) if table.unread.size else "it is empty")
    table.check_widths()
    dropped = table.drop_empty_tab_columns()
    if table.unread.any():
        raise BadTable(table.describe(*np.argwhere(table.unread)[0]))
    return np.asfortranarray(table.numbers), dropped
