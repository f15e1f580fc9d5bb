"""Tables of numbers from delimited text."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from math import inf
from typing import NamedTuple

import numpy as np

from octpy.formats import workspace
from octpy.formats.delimiters import (
    BLANKS,
    DELIMITERS,
    NAMED,
    BadTable,
    Row,
    ends_of,
    lines_of,
    pattern_for,
    split_rows,
)
from octpy.formats.numbers import number_before_unit
from octpy.formats.tables import Ragged, Table, read_table, shortened
from octpy.library.arguments import InvalidCall, WrongArgument, option_pairs, to_float, to_int, to_numeric, to_string
from octpy.library.files.access import NOT_NUMBERS, read_text
from octpy.library.files.handles import reader_for
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.runtime.warnings import warn
from octpy.syntax.escapes import unescape
from octpy.values import NA, Array, OctaveError, Struct, Value, cell_of, empty, is_char, is_numeric, numel, simplify

IMAGES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tif", ".tiff", ".ppm", ".pgm", ".pbm")
SPREADSHEETS = (".xls", ".xlsx", ".xlsm", ".ods")
TIME_OF_DAY = r"\s*[012]?\d(:[0-5]\d){1,2}\s*"


class Region(NamedTuple):
    """The first row and column, counted from 0, and those just past the last."""

    top: int = 0
    left: int = 0
    bottom: int | None = None
    right: int | None = None


def _region(corners: Sequence[Value]) -> Region:
    """From `row, column`, `[top left bottom right]` or a spreadsheet's 'A1:C9'."""
    if len(corners) == 1 and isinstance(corners[0], str):
        if not (parts := re.fullmatch(r"([A-Z]+)(\d+)(?:(?::|\.\.)(?:([A-Z]+)(\d+))?)?", corners[0].upper())):
            raise WrongArgument("error parsing RANGE")
        numbers = [int(parts[2]) - 1.0, _column(parts[1])]
        numbers += [int(parts[4]) - 1, _column(parts[3])] if parts[3] else []
    else:
        numbers = [number for corner in corners for number in to_numeric(corner).real.astype(float).ravel().tolist()]
    if len(numbers) not in (0, 2, 4) or not np.isfinite(numbers[:2]).all() or np.isnan(numbers).any():
        raise WrongArgument("error parsing RANGE")
    if min(numbers[:2], default=0) < 0:
        raise WrongArgument("left (R0) and top (C0) must be positive")
    top, left, *last = numbers or (0, 0)
    ends = (None if index == inf else int(max(index + 1, 0)) for index in last)
    return Region(int(top), int(left), *ends)


def _column(letters: str) -> int:
    """A is 0, and AA is 26."""
    return sum((ord(letter) - ord("A") + 1) * 26**k for k, letter in enumerate(reversed(letters))) - 1


def _lines_in(lines: list[str], region: Region) -> list[str]:
    """Blank lines count towards the top, but not towards the bottom."""
    lines = lines[region.top :]
    if region.bottom is None:
        return lines
    counts = accumulate(bool(line.strip()) for line in lines)
    return [line for line, count in zip(lines, counts) if count <= region.bottom - region.top]


def _source(file: Value, who: str) -> tuple[str, str]:
    """The name and the text of a file, given by name or by id."""
    if isinstance(file, str):
        if file.lower().endswith(SPREADSHEETS):
            raise OctaveError(f"{who}: spreadsheet files are not supported", advice=f"Save '{file}' as CSV.")
        return file, read_text(file, who)
    if not is_numeric(file):
        raise OctaveError(f"{who}: FILE argument must be a string or file id")
    stream = reader_for(file, who)
    return stream.name, stream.read()


@contextmanager
def _refusing(who: str, name: str, ragged_advice: str = "") -> Iterator[None]:
    try:
        yield
    except BadTable as problem:
        advice = ragged_advice if isinstance(problem, Ragged) else ""
        raise OctaveError(f"{who}: unable to read '{name}': {problem}", advice=advice) from None


def to_delimiter(value: Value) -> str:
    """Characters, or a name such as 'tab'."""
    return NAMED.get(to_string(value).lower(), unescape(value))


def _candidates(delimiter: str, lines: list[str]) -> Sequence[str]:
    """A comma is everybody's default, so it gives way to what the file really uses; as does a delimiter it lacks."""
    if not delimiter or not any(character in line for line in ends_of(lines, 100) for character in delimiter):
        return DELIMITERS
    return (";", "\t", ",") if delimiter == "," else (pattern_for(delimiter),)


def _with_zeros(who: str, file: Value, arguments: Sequence[Value]) -> Array:
    filler = None
    if len(arguments) >= 2 and isinstance(arguments[-2], str) and arguments[-2].lower() == "emptyvalue":
        arguments, filler = arguments[:-2], to_float(arguments[-1])
    if len(arguments) > 3:
        raise InvalidCall
    delimiter = unescape(to_string(arguments[0])) if arguments and is_char(arguments[0]) else ""
    region = _region(arguments[1:])
    name, text = _source(file, "dlmread")
    with _refusing(who, name, "To fill the short rows with zeros, add the arguments 'emptyvalue', 0."):
        lines = _lines_in(lines_of(text), region)
        table = read_table(lines, _candidates(delimiter, lines) if delimiter else (*DELIMITERS, ":"), region.top + 1)
        if filler is None and not table.has_gaps():
            table.check_widths(region.right, text_rows_too=False)
    if not delimiter and (column := table.drop_empty_tab_columns()):
        warn(f"{who}: '{name}': column {column} is empty and has been left out", NOT_NUMBERS)
    if not delimiter and table.delimiter == ":" and table.rows:
        first = lines[table.rows[0].line - region.top - 1]
        if re.fullmatch(TIME_OF_DAY, first):
            warn(f"{who}: '{name}': '{first}' may be a time, but was read as numbers separated by ':'", NOT_NUMBERS)
    columns = slice(region.left, region.right)
    heading = np.full((len(table.header), table.numbers.shape[1]), filler or 0.0)[:, columns]
    if heading.size:
        line = table.header[0].line
        advice = f"{who}(file, {'' if who == 'csvread' else 'delimiter, '}{table.header[-1].line}, 0) skips the header"
        text = shortened(lines[line - region.top - 1])
        warn(f"{who}: '{name}': line {line} is text, '{text}', and was read as {filler or 0:g}; {advice}", NOT_NUMBERS)
    numbers = _filled(table, columns, filler, f"{who}: '{name}'")
    return np.asfortranarray(np.vstack([heading, numbers])) if heading.size + numbers.size else empty()


def _filled(table: Table, columns: slice, filler: float | None, where: str) -> Array:
    """The numbers, with the filler in place of each field that is none. One warning tells of the first."""
    numbers, unread = table.numbers[:, columns], table.unread[:, columns]
    texts = table.texts[:, columns][unread]
    meanings = {text: number for text in set(texts) if (number := number_before_unit(text)) is not None}
    numbers[unread] = [meanings.get(text, filler or 0.0) for text in texts] if meanings else filler or 0.0
    places = np.argwhere(unread) if filler is None else np.argwhere(unread)[texts != ""]
    if len(places):
        row, column = places[0]
        place = table.describe(row, column + columns.start)
        others = f" ({len(places)} such fields in all)" if len(places) > 1 else ""
        warn(f"{where}: {place}, and was read as {numbers[row, column].real:g}{others}", NOT_NUMBERS)
    return numbers


@builtin
def dlmread(file: Value, *arguments: Value) -> Array:
    """x = dlmread(file, delimiter, row, column), dlmread(file, delimiter, range): read a table of numbers.

    Without a delimiter, or with '', it is found. The row and column to start at count from 0; a range is
    [top left bottom right] or 'A2:C9'. A header, text and empty fields become 0, with a warning that says where;
    a final 'emptyvalue', v gives v instead, and pads short rows with it.

    >> dlmwrite('x.txt', [1 2; 3 4], ';'); dlmread('x.txt', ';', 1, 0)
    ans =
       3   4
    """
    return _with_zeros("dlmread", file, arguments)


@builtin
def csvread(file: Value, *arguments: Value) -> Array:
    """x = csvread(file), csvread(file, row, column): read comma-separated numbers, as dlmread does.

    csvread(file, 1, 0) skips a header row, which is otherwise read as zeros.

    >> csvwrite('x.csv', [1 2; 3 4]); csvread('x.csv', 1, 0)
    ans =
       3   4
    """
    if len(arguments) == 3 and not any(map(is_char, arguments[:2])):  # MATLAB's row, column, range
        arguments = arguments[2:]
    return _with_zeros("csvread", file, (",", *arguments))


@builtin
def readmatrix(file: str, *options: Value) -> Array:
    """x = readmatrix(file, option, value, ...): read a table of numbers under any title and header.

    Text and empty fields become NaN. The options are 'Delimiter', 'NumHeaderLines' and 'Range' ('B2:D9').

    >> fid = fopen('x.csv', 'w'); fputs(fid, "age,weight\\n31,\\n45,80\\n"); fclose(fid); readmatrix('x.csv')
    ans =
        31   NaN
        45    80
    """
    candidates, region, header = DELIMITERS, Region(), None
    for option, value in option_pairs(options):
        if option == "delimiter":
            delimiter = to_delimiter(value)
            candidates = (pattern_for(delimiter),) if delimiter.strip(" ") else (BLANKS,)
        elif option in ("numheaderlines", "headerlines"):
            region, header = _region([float(to_int(value)), 0.0]), 0
        elif option == "range":
            region, header = _region([value if is_char(value) else simplify(to_numeric(value) - 1.0)]), 0
        elif option != "filetype" or to_string(value).lower() not in ("text", "delimitedtext"):
            raise WrongArgument(f"the option '{option}' is not supported")
    name, text = _source(file, "readmatrix")
    with _refusing("readmatrix", name, "To fill the short rows with NaN, use dlmread(file, 'emptyvalue', NaN)."):
        lines = _lines_in(lines_of(text), region)
        if "#" in text or "%" in text:
            lines = ["" if re.match(r"\s*[#%](?:\s|$)", line) else line for line in lines]
        table = read_table(lines, candidates, region.top + 1, header)
        table.check_widths(region.right)
    if table.unread.size and table.unread.all():
        warn(f"readmatrix: '{name}' has no numbers: {table.describe(0, 0)}", NOT_NUMBERS)
    return np.asfortranarray(table.numbers[:, region.left : region.right])


@builtin
def importdata(file: str, delimiter: str = "", header_lines: int | None = None) -> tuple[Value, Value, Value]:
    """[x, delimiter, header_lines] = importdata(file, delimiter, header_lines): read whatever a file holds.

    A table of numbers gives a matrix, with NA where one is missing. With a header or text as well, it gives a struct
    with data, textdata, and colheaders or rowheaders. Text alone gives a cell of lines. Images, sound and saved
    variables are read as imread, audioread and load do.

    >> fid = fopen('x.csv', 'w'); fputs(fid, "age,weight\\n45,80\\n"); fclose(fid); importdata('x.csv').data
    ans =
       45   80
    """
    extension = os.path.splitext(file)[1].lower()
    if extension in IMAGES:
        image, colour_map, alpha = call("imread", file, nargout=3)
        is_plain = not numel(colour_map) and not numel(alpha)
        return image if is_plain else {"cdata": image, "colormap": colour_map, "alpha": alpha}, np.nan, 0
    if extension == ".wav":
        return dict(zip(("data", "fs"), call("audioread", file, nargout=2))), np.nan, 0
    name, text = _source(file, "importdata")
    head = text[: workspace.HEAD].encode("latin-1")
    if workspace.is_zipped(head) or workspace.format_of(head):
        loaded = call("load", file)
        return next(iter(loaded.values())) if isinstance(loaded, dict) and len(loaded) == 1 else loaded, np.nan, 0
    with _refusing("importdata", name):
        lines = lines_of(text)
        skipped = max(header_lines or 0, 0)
        candidates = (BLANKS,) if delimiter == " " else _candidates(unescape(delimiter), lines)
        table = read_table(lines[skipped:], candidates, skipped + 1, None if header_lines is None else 0)
        if _is_prose(table):
            return cell_of(lines, (-1, 1) if lines else (1, 0)), "", len(lines)
        table.check_widths()
        header = lines[: table.rows[0].line - 1 if table.header else skipped]
        result = _imported(table, [line for line in header if line.strip()])
    found = table.delimiter if len(table.delimiter) == 1 else " "
    return result, found if table.numbers.shape[1] > 1 or delimiter else "", len(header)


def _is_prose(table: Table) -> bool:
    """Text with a number here and there is not a table."""
    unread = table.unread
    return bool(unread.all() or (unread.mean() > 0.5 and (table.is_uneven() or unread.all(axis=1).any())))


def _imported(table: Table, header: list[str]) -> Value:
    numbers = np.asfortranarray(np.where(table.unread, NA, table.numbers))
    texts = list(filter(None, table.texts[table.unread]))
    if not texts and not header:
        return numbers
    names = table.texts[:, 0]
    has_row_names = bool(table.unread[:, 0].all()) and any(names)
    data = numbers[:, 1:] if has_row_names else numbers
    result: Struct = {"data": simplify(data), "textdata": cell_of(header + texts, (-1, 1))}
    if has_row_names:
        result["rowheaders"] = cell_of(names, (-1, 1))
    elif header:
        row = next(split_rows(header[-1:], table.delimiter), Row(0, []))
        if row.width == numbers.shape[1]:
            result["colheaders"] = cell_of(row.fields[: row.width])
    return result
