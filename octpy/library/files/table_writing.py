"""Tables of numbers as delimited text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

import numpy as np

from octpy.display.printf import format_values
from octpy.formats.numbers import format_rows, row_blocks
from octpy.library.arguments import InvalidCall, WrongArgument, option_pairs, to_int, to_numeric, to_string
from octpy.library.files.access import writing
from octpy.library.files.handles import writer_for
from octpy.library.files.table_reading import SPREADSHEETS, to_delimiter
from octpy.library.registry import builtin
from octpy.syntax.escapes import unescape
from octpy.values import Array, DoubleQuoted, Numeric, Value, as_array, is_char, is_numeric, numel, simplify

NEWLINES = {"unix": "\n", "pc": "\r\n", "mac": "\r"}
POSITIONAL = ("delimiter", "roffset", "coffset")


def _write(who: str, file: Value, parts: Iterable[str], append: bool) -> None:
    if isinstance(file, str):
        with writing(file, who, append) as target:
            target.writelines(part.encode("latin-1") for part in parts)
    elif is_numeric(file) and numel(file) == 1:
        writer = writer_for(file, who)
        for part in parts:
            writer.write(part)
    else:
        raise WrongArgument("FILE must be a filename string or numeric FID")


def _options(arguments: tuple[Value, ...]) -> dict[str, Value]:
    """Options come by name, or in the order of POSITIONAL."""
    options: dict[str, Value] = {}
    positions, remaining = iter(POSITIONAL), iter(arguments)
    for argument in remaining:
        word = argument.lower() if isinstance(argument, str) else ""
        if word == "-append":
            options["append"] = "on"
            continue
        if word in (*POSITIONAL, "newline", "precision", "append"):
            name, value = word, next(remaining, None)
        else:
            name, value = next(positions, ""), argument
        if not name or value is None:
            raise InvalidCall
        options[name] = value
    if to_string(options.get("append", "off")).lower() not in ("on", "off"):
        raise WrongArgument('append must be "on" or "off"')
    return options


def _delimited(matrix: Array, options: dict[str, Value]) -> Iterator[str]:
    delimiter = unescape(to_string(options.get("delimiter", ",")))
    newline = to_string(options.get("newline", "unix"))
    newline = NEWLINES.get(newline.lower(), unescape(newline))
    above, left = (max(to_int(options.get(name, 0.0)), 0) for name in POSITIONAL[1:])
    precision = options.get("precision", "%c" if is_char(matrix) else 16.0)
    number = unescape(precision) if isinstance(precision, str) else f"%.{to_int(precision)}g"
    if matrix.dtype.kind == "c":
        number += number.replace("%", "%+", 1) + "i"
    literal = delimiter.replace("%", "%%")
    template = DoubleQuoted(literal * left + literal.join([number] * matrix.shape[1]) + newline.replace("%", "%%"))
    empty_row = delimiter * (left + matrix.shape[1] - 1) + newline
    yield empty_row * above
    if not matrix.size:
        yield empty_row
        return
    for block in row_blocks(matrix):
        flat = block.ravel(order="C")
        flat = flat.view(flat.real.dtype) if flat.dtype.kind == "c" else flat
        yield format_values(template, [simplify(to_numeric(flat[None, :]))], "dlmwrite")


def _write_delimited(who: str, file: Value, x: Value, arguments: tuple[Value, ...]) -> None:
    options = _options(arguments)
    try:
        matrix = as_array(x) if is_char(x) else to_numeric(x)
    except WrongArgument as problem:
        raise WrongArgument(f"M {problem}") from None
    if matrix.ndim > 2:
        raise WrongArgument("the matrix must have two dimensions")
    _write(who, file, _delimited(matrix, options), options.get("append", "off").lower() == "on")


@builtin
def dlmwrite(file: Value, x: Value, *options: Value) -> None:
    """dlmwrite(file, x, delimiter, rows, columns), dlmwrite(file, x, option, value, ...): write a table of numbers.

    The rows and columns are how many empty ones to put first. The options are 'delimiter', 'precision' (digits, or a
    template such as '%.2f'), 'newline' ('unix', 'pc'), 'roffset', 'coffset', and '-append' without a value. An old
    file is replaced only once the new one is complete.

    >> dlmwrite(stdout, [1 pi], 'delimiter', ';', 'precision', 3)
    1;3.14
    """
    _write_delimited("dlmwrite", file, x, options)


@builtin
def csvwrite(file: Value, x: Value, *options: Value) -> None:
    """csvwrite(file, x), csvwrite(file, x, option, ...): write comma-separated numbers, as dlmwrite does.

    >> csvwrite(stdout, [1 2; 3 4])
    1,2
    3,4
    """
    _write_delimited("csvwrite", file, x, (",", *options))


def _exact_rows(block: Array, delimiter: str) -> str:
    """Python's shortest exact digits, less its `.0`. The delimiter goes in last, so that it is not tidied too."""
    number = "%r" if block.dtype.kind in "fc" else "%d"
    if block.real.dtype == np.float32:
        number = "%.9g"
    if block.dtype.kind == "c":
        number = f"{number}+{number}i"
    text = format_rows(block, "\0".join([number] * block.shape[1]) + "\n")
    return re.sub(r"\.0(?!\d)", "", text).replace("+-", "-").replace("\0", delimiter)


@builtin
def writematrix(x: Numeric, file: str, *options: Value) -> None:
    """writematrix(x, file, option, value, ...): write a table of numbers with every digit needed to read them back.

    The options are 'Delimiter' (a character, or 'comma', 'tab', 'space', 'semi', 'bar') and 'WriteMode', 'append'.

    >> writematrix([0.1 2], 'x.csv'); fileread('x.csv')
    ans = 0.1,2
    """
    if file.lower().endswith(SPREADSHEETS):
        raise WrongArgument("spreadsheet files are not supported; name the file .csv")
    delimiter, append = ",", False
    for option, value in option_pairs(options):
        if option == "delimiter":
            delimiter = to_delimiter(value)
        elif option == "writemode" and to_string(value).lower() in ("append", "overwrite"):
            append = value.lower() == "append"
        elif option != "filetype" or to_string(value).lower() != "text":
            raise WrongArgument(f"the option '{option}', or this value for it, is not supported")
    blocks = row_blocks(x.reshape(len(x), -1, order="F")) if x.size else ()
    _write("writematrix", file, (_exact_rows(block, delimiter) for block in blocks), append)
