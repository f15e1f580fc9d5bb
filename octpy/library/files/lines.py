"""Reading text from files."""

from __future__ import annotations

from math import inf

import numpy as np

from octpy.library.arguments import WrongArgument, option_pairs, to_string
from octpy.library.files.access import read_text
from octpy.library.files.handles import StandardInput, reader_for
from octpy.library.files.streams import codec_of
from octpy.library.registry import builtin
from octpy.library.text.scanning import scan, scan_once
from octpy.values import CHAR, Value, from_unicode, is_char


def _line(fid: Value, limit: float, who: str) -> str | None:
    """None at the end of the file."""
    stream = reader_for(fid, who)
    if not limit >= 0:
        raise WrongArgument("invalid maximum length specified")
    line = stream.read_line(-1 if limit == inf else int(limit))
    return None if limit and not line else line


@builtin
def fgetl(fid: Value, limit: float = inf) -> tuple[Value, int]:
    """[line, length] = fgetl(fid, limit): the next line of a file without its ending, or -1 at the end of the file.

    >> fid = tmpfile; fputs(fid, "one\\ntwo\\n"); frewind(fid); fgetl(fid)
    ans = one
    """
    if (line := _line(fid, limit, "fgetl")) is None:
        return -1.0, 0
    line = line.rstrip("\r\n")
    return line, len(line)


@builtin
def fgets(fid: Value, limit: float = inf) -> tuple[Value, int]:
    """[line, length] = fgets(fid, limit): the next line of a file with its ending, or -1 at the end of the file.

    >> fid = tmpfile; fputs(fid, "one\\ntwo\\n"); frewind(fid); numel(fgets(fid))
    ans = 4
    """
    line = _line(fid, limit, "fgets")
    return (-1.0, 0) if line is None else (line, len(line))


@builtin
def fskipl(fid: Value, count: float = 1) -> int:
    """skipped = fskipl(fid, count): pass over lines; with Inf, count those that are left.

    >> fid = tmpfile; fputs(fid, "one\\ntwo\\n"); frewind(fid); fskipl(fid, Inf)
    ans = 2
    """
    stream, skipped = reader_for(fid, "fskipl"), 0
    if not count >= 0:
        raise WrongArgument("invalid number of lines specified")
    while skipped < count and stream.read_line().endswith(("\n", "\r")):
        skipped += 1
    return skipped


def _scan(fid: Value, template: Value, size: Value, who: str) -> tuple[Value, ...]:
    stream = reader_for(fid, who)
    if not is_char(template):
        raise WrongArgument("format TEMPLATE must be a string")
    template = to_string(template)
    # Someone may be typing, so standard input is taken a line at a time, and only until the template is satisfied.
    by_lines = isinstance(stream, StandardInput) and size is not None
    if not by_lines:
        stream.read_rest()
    while True:
        if isinstance(size, str):
            outputs, position = scan_once(stream.text, template, stream.position, who)
        else:
            values, count, message, position = scan(stream.text, template, size, stream.position, who)
            outputs = values, count, message
        if not (by_lines and outputs[-1] and position == len(stream.text) and stream.read_ahead()):
            break
    stream.position, stream.at_end = position, position == len(stream.text)
    stream.error = "" if stream.at_end else outputs[-1]
    return outputs


@builtin
def fscanf(fid: Value, template: Value, size: Value = None) -> tuple[Value, ...]:
    """[values, count, message] = fscanf(fid, template, size): read numbers or words from a file, as sscanf does.

    [a, b, ...] = fscanf(fid, template, 'C') gives each conversion as its own output.

    >> fid = tmpfile; fputs(fid, "1 2\\n3 4\\n"); frewind(fid); fscanf(fid, '%f', [2 Inf])'
    ans =
       1   2
       3   4
    """
    return _scan(fid, template, size, "fscanf")


@builtin
def scanf(template: Value, size: Value = None) -> tuple[Value, ...]:
    """[values, count, message] = scanf(template, size): fscanf from standard input.

    >> scanf('%d', 0)
    ans = [](0x0)
    """
    return _scan(0.0, template, size, "scanf")


@builtin
def fileread(filename: Value, *options: Value) -> Value:
    """text = fileread(name), fileread(name, 'Encoding', encoding): a whole file as one string.

    >> csvwrite('x.csv', [1 2]); fileread('x.csv')
    ans = 1,2
    """
    if not isinstance(filename, str):
        raise WrongArgument("FILENAME argument must be a string")
    text = read_text(filename, "fileread", "cannot open file")
    for option, value in option_pairs(options):
        if option != "encoding":
            raise WrongArgument(f"unknown option '{option}'")
        text = from_unicode(text.encode("latin-1").decode(codec_of(to_string(value)), "replace"))
    return text or np.empty((1, 0), CHAR)
