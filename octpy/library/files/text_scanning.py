"""`textscan`, and the older `strread` and `textread`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from math import inf, nan

import numpy as np

from octpy.formats.delimiters import BadTable, check_is_text, line_at, plain_text
from octpy.formats.records import (
    NEVER,
    BadTemplate,
    Item,
    Layout,
    Records,
    Scanner,
    column_of,
    parse_template,
    plain_columns,
)
from octpy.formats.tables import shortened
from octpy.library.arguments import WrongArgument, to_bool, to_float, to_int, to_string, to_strings
from octpy.library.files.access import NOT_NUMBERS, read_text
from octpy.library.files.handles import reader_for
from octpy.library.registry import builtin
from octpy.runtime.warnings import warn
from octpy.syntax.escapes import unescape
from octpy.values import Array, Cell, DoubleQuoted, Value, cell_of, empty, is_cell, is_char, numel, simplify

COMMENT_STYLES = {"matlab": ["%"], "octave": ["#"], "shell": ["#"], "c": ["/*", "*/"], "c++": ["//"]}


def _unescaped(value: Value) -> str:
    return value if type(value) is DoubleQuoted else unescape(to_string(value))


class Request:
    """The arguments after the source: a template, how often to use it, and options; each may be left out."""

    def __init__(self, who: str, arguments: Sequence[Value]) -> None:
        self.who, self.layout = who, Layout(is_lenient=who != "textscan")
        self.template: str | None = None
        self.limit, self.filler, self.header_lines = inf, nan, 0
        self.collects = False
        self.returns_on_error: bool | None = None
        if arguments and not _is_option(arguments[0]):
            self.template, arguments = _unescaped(arguments[0]) if numel(arguments[0]) else "", arguments[1:]
        if arguments and not is_char(arguments[0]):
            count, arguments = to_float(arguments[0]) if numel(arguments[0]) else inf, arguments[1:]
            self.limit = count if count >= 0 else inf
        if len(arguments) % 2:
            raise WrongArgument(f"{len(arguments) // 2 + 1} parameters given, but only {len(arguments) // 2} values")
        for name, value in zip(arguments[::2], arguments[1::2]):
            self._set(to_string(name).lower(), value)

    def _set(self, option: str, value: Value) -> None:
        layout = self.layout
        match option:
            case "delimiter":
                layout.delimiters = list(map(_unescaped, value.flat) if is_cell(value) else _unescaped(value))
            case "whitespace":
                layout.whitespace = _unescaped(value)
            case "endofline":
                ending = _unescaped(value)
                layout.line_end = layout.line_end if ending in ("\n", "\r\n") else re.escape(ending) or NEVER
            case "commentstyle":
                marks = to_strings(value)
                layout.comment = COMMENT_STYLES.get(marks[0].lower(), marks) if layout.is_lenient and marks else marks
            case "treatasempty":
                layout.as_empty = to_strings(value)
            case "multipledelimsasone":
                layout.merges_delimiters = to_bool(value)
            case "emptyvalue":
                self.filler = to_float(value)
            case "headerlines":
                self.header_lines = to_int(value)
            case "collectoutput":
                self.collects = to_bool(value)
            case "returnonerror":
                self.returns_on_error = to_bool(value)
            case "bufsize":  # nothing is read in pieces
                pass
            case _:
                raise WrongArgument(f"unrecognized option '{option}'")

    def after_header(self, text: str, position: int) -> int:
        line_end = re.compile(self.layout.line_end)
        for _ in range(min(self.header_lines, len(text))):
            position = found.end() if (found := line_end.search(text, position)) else len(text)
        return position

    def items(self, text: str, position: int) -> list[Item]:
        """An empty template stands for as many numbers as the first line has fields."""
        if self.template is None or self.template.strip():
            try:
                template = self.template or "%f"
                return parse_template(re.sub(r"%u(?!\d)", "%d", template) if self.layout.is_lenient else template)
            except BadTemplate as problem:
                raise WrongArgument(str(problem)) from None
        line = re.compile(rf"\s*(.*?)(?:{self.layout.line_end}|\Z)", re.DOTALL).match(text, position)
        fields = Scanner([Item("s")], self.layout).scan(line[1] if line else "", 0, inf).rows
        return [Item("f", True)] * max(len(fields), 1)

    def read(self, text: str, position: int, is_table: bool) -> tuple[list[Array], int]:
        """A column for each conversion that is kept, and where reading ended."""
        position = self.after_header(text, position)
        items = self.items(text, position)
        if self.limit == inf and (plain := plain_columns(text[position:], items, self.layout)) is not None:
            return plain, len(text)
        records = Scanner(items, self.layout).scan(text, position, self.limit)
        if is_table and records.uneven_line:
            self._report_uneven(records.uneven_line)
        if records.failed_item is not None:
            self._report_failure(text, records)
        # A last record that stops short is filled up only if its line or field was ended.
        endings = ("\r", "\n", *(self.layout.delimiters or ()))
        is_padded = self.collects or (records.failed_item is None and text.endswith(endings, 0, records.end))
        columns = []
        for item, fields in zip(items, zip(*records.rows) if records.rows else [()] * len(items)):
            if item.is_kept:
                if fields and fields[-1] is None:
                    fields = (*fields[:-1], "") if is_padded else fields[:-1]
                if self.layout.is_lenient and item.letter == "s":
                    fields = tuple(field.rstrip(self.layout.whitespace) for field in fields)
                columns.append(column_of(item, fields, self.filler, self.layout.as_empty))
        return columns, records.end

    def _report_uneven(self, line: int) -> None:
        problem = f"the rows differ in length: the record that starts on line {line} runs past its end"
        if self.layout.delimiters and self.layout.delimiters != ["\n"]:
            raise WrongArgument(problem)
        warn(f"{self.who}: {problem}", NOT_NUMBERS)

    def _report_failure(self, text: str, records: Records) -> None:
        item = records.failed_item or 0
        if self.returns_on_error is False:
            row = len(records.rows) if item else len(records.rows) + 1
            raise WrongArgument(f"Read error in field {item + 1} of row {row}")
        if self.returns_on_error is None:
            rest = shortened(re.split("[\r\n]", text[records.end : records.end + 99].lstrip())[0])
            advice = "" if records.rows[1:] or self.header_lines else "; 'HeaderLines' skips a header"
            problem = f"stopped on line {line_at(text, records.end)} at '{rest}', which does not fit the template"
            warn(f"{self.who}: {problem}{advice}", NOT_NUMBERS)


def _is_option(value: Value) -> bool:
    return isinstance(value, str) and value.isalpha()


@builtin
def textscan(source: Value, *arguments: Value, nargout: int) -> tuple[Cell, int, str]:
    """[columns, position] = textscan(fid, template, count, option, value, ...): read columns of numbers and text.

    The source may be a string instead of a file id. Each conversion gives one column: %f doubles, %d int32 (or %u8,
    %d64, %f32 ...), %s strings, %q strings that may be quoted, %c characters, %[a-z] and %[^,] runs; %*s skips a
    field. The options are 'Delimiter', 'HeaderLines', 'CommentStyle', 'EmptyValue', 'TreatAsEmpty', 'Whitespace',
    'EndOfLine', 'MultipleDelimsAsOne', 'CollectOutput' and 'ReturnOnError'. Reading stops, with a warning, at a field
    that does not fit.

    >> c = textscan("ann,31\\nbo,45\\n", '%s %f', 'Delimiter', ','); c{2}'
    ans =
       31   45
    """
    request = Request("textscan", arguments)
    if nargout > 1 and request.returns_on_error is None:  # the program is asking where it stopped
        request.returns_on_error = True
    if is_char(source):
        columns, position = request.read(to_string(source), 0, is_table=True)
    else:
        stream = reader_for(source, "textscan")
        stream.read_rest()
        try:
            check_is_text(stream.text[:100])
        except BadTable as problem:
            raise WrongArgument(f"unable to read '{stream.name}': {problem}") from None
        columns, stream.position = request.read(stream.text, stream.position, is_table=True)
        stream.at_end, position = stream.position == len(stream.text), stream.tell()
    if request.collects:
        runs = groupby(columns, lambda column: np.empty(0, column.dtype).real.dtype)
        columns = [np.asfortranarray(np.hstack(list(run))) for _, run in runs]
    return cell_of(map(simplify, columns)), position, ""


def _outputs(request: Request, text: str, nargout: int) -> tuple[Array, ...]:
    if not text:
        return (empty(),) * max(nargout, 1)
    as_matrix = request.template == "" and nargout <= 1
    if request.template in (None, "%f"):
        request.template = "%f" * max(nargout, 1)
    if request.layout.delimiters is None:
        request.layout.merges_delimiters = True
    columns, _ = request.read(text, 0, is_table=request.who == "textread")
    if as_matrix:
        height = len(columns[0])
        return (np.hstack([np.vstack([c, np.full((height - len(c), 1), request.filler)]) for c in columns]),)
    if len(columns) != max(nargout, 1):
        raise WrongArgument("the number of output variables must match that specified by FORMAT")
    return tuple(columns)


@builtin
def strread(text: str, *arguments: Value, nargout: int) -> tuple[Array, ...]:
    """[a, b, ...] = strread(text, template, count, option, value, ...): like textscan, with an output for each column.

    A word where a number should be gives NaN.

    >> [name, age] = strread('ann 31 bo 45', '%s %f'); age'
    ans =
       31   45
    """
    return _outputs(Request("strread", arguments), text, nargout)


@builtin
def textread(file: str, *arguments: Value, nargout: int) -> tuple[Array, ...]:
    """[a, b, ...] = textread(file, template, count, option, value, ...): strread on the contents of a file.

    With the template '' and one output, the result is a matrix.

    >> csvwrite('x.csv', [1 2; 3 4]); [a, b] = textread('x.csv', '%f %f', 'delimiter', ','); b'
    ans =
       2   4
    """
    try:
        text = plain_text(read_text(file, "textread", f"could not open '{file}' for reading"))
    except BadTable as problem:
        raise WrongArgument(f"unable to read '{file}': {problem}") from None
    return _outputs(Request("textread", arguments), text, nargout)
