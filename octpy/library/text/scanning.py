"""The templates of `sscanf` and `fscanf`."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import cycle
from math import inf
from typing import NamedTuple

import numpy as np

from octpy.library.arguments import WrongArgument, to_numeric
from octpy.library.registry import builtin
from octpy.library.text.operands import first_row, flat_text
from octpy.syntax.escapes import unescape
from octpy.values import CHAR, DOUBLE, NA, Array, DoubleQuoted, Value, empty, is_char, numel, simplify

ITEM = r"(?s)%(\*?)(\d*)(ll|[hlL]?)(\[\^?+\]?+[^]]*\]|.?)|(\s+)|([^%\s]+)"
REAL = r"[-+]{0,2}(?:(?>\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+|(?![eE]))|(?i:inf|nan)|NA)"
INTEGERS = {
    "d": (r"[-+]?\d+", 10),
    "u": (r"[-+]?\d+", 10),
    "o": (r"[-+]?[0-7]+", 8),
    "x": (r"[-+]?(?:0[xX])?[0-9a-fA-F]+", 16),
    "i": (r"[-+]?(?:0[xX][0-9a-fA-F]+|0[0-7]*|\d+)", 0),
}
SPACE = re.compile(r"\s*", re.ASCII)
LONG_TEXT = 200  # characters, from which reading in bulk pays
ANY_WIDTH = 2**62
PUNCTUATION = ",;:|/()[]"
SEPARATORS = str.maketrans(dict.fromkeys(PUNCTUATION, " "))
PLAIN_NUMBERS = {"f": r"(?:\d++\.?+\d*+|\.\d++)(?:[eE][-+]?+\d++)?+", "d": r"\d{1,9}+"}


class Step(NamedTuple):
    """One item of a template: a conversion, or text to pass over."""

    match: Callable[[str, int, int], re.Match[str] | None]
    convert: Callable[[str], float | str] | None = None
    letter: str = ""
    skips_space: bool = False
    width: int = ANY_WIDTH
    in_bulk: str = ""  # a pattern for the simple cases, if it has any


class Scanned(NamedTuple):
    """The outputs of `sscanf`; `position` counts the characters that were used."""

    values: Value
    conversions: int
    message: str
    position: int


def _real(text: str) -> float:
    try:
        return float(text)
    except ValueError:  # NA, or two signs
        digits = text.lstrip("+-")
        if digits == "NA":
            return NA
        return -float(digits) if text[:2].count("-") == 1 else float(digits)


def _base_of(text: str) -> int:
    """What `%i` makes of the way a number starts."""
    if "x" in text.lower():
        return 16
    return 8 if text.lstrip("+-").startswith("0") else 10


def _integer_reader(letter: str, size: str) -> Callable[[str], float]:
    base, bits = INTEGERS[letter][1], {"": 32, "h": 16}.get(size, 64)
    lowest, highest = (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) if letter in "di" else (0, 2**bits - 1)

    def read(text: str) -> float:
        n = int(text, base or _base_of(text))
        if lowest <= n <= highest:
            return float(n)
        if lowest == 0:  # as in C, a negative number wraps around
            return float(n % 2**bits if -highest <= n < 0 else highest)
        return float(lowest if n < lowest else highest)

    return read


def _conversion(discard: str, width: str, size: str, letter: str) -> Step:
    convert: Callable[[str], float | str] = str
    letter = letter.lower() if letter in "XEG" else letter
    if letter in INTEGERS:
        pattern, convert = INTEGERS[letter][0], _integer_reader(letter, size)
    elif letter in ("f", "e", "g"):
        pattern, convert, letter = REAL, _real, "f"
    elif letter in ("s", "c"):
        pattern = r"\S+" if letter == "s" else f".{{1,{int(width or 1)}}}"
    elif len(letter) > 1:
        pattern, letter = "[" + re.sub(r"[][\\&~|]", r"\\\g<0>", letter[1:-1]) + "]+", "["
    else:
        raise WrongArgument("invalid format specified")
    try:
        match = re.compile(pattern, re.ASCII | re.DOTALL).match
    except re.error:
        raise WrongArgument("invalid range of characters in the format") from None
    is_plain = letter in PLAIN_NUMBERS and not (discard or width or size == "h")
    in_bulk = rf"\s*+[-+]?+{PLAIN_NUMBERS[letter]}(?=[\s{re.escape(PUNCTUATION)}])" if is_plain else ""
    return Step(match, None if discard else convert, letter, letter not in "c[", int(width or 0) or ANY_WIDTH, in_bulk)


@lru_cache(maxsize=256, typed=True)
def _parse(template: str) -> list[Step]:
    steps = []
    for item in re.finditer(ITEM, template if type(template) is DoubleQuoted else unescape(template)):
        discard, width, size, letter, space, literal = item.groups()
        if space:
            steps.append(Step(SPACE.match, in_bulk=r"\s*+"))
        elif literal or letter == "%":
            pattern = re.escape(literal or "%")
            in_bulk = pattern if literal and not literal.strip(PUNCTUATION) else ""
            steps.append(Step(re.compile(pattern).match, skips_space=not literal, in_bulk=in_bulk))
        else:
            steps.append(_conversion(discard, width, size, letter))
    return steps


def _read(text: str, steps: list[Step], limit: float, start: int) -> tuple[list[float | str], bool, int]:
    """Up to `limit` converted fields, whether the template failed to match, and where it stopped."""
    fields: list[float | str] = []
    position, end, skip_space = start, len(text), SPACE.match
    last_round = -1  # where the previous round started: one that reads nothing would repeat for ever
    for k, (match, convert, letter, skips_space, width, _) in cycle(enumerate(steps)):
        if k == 0:
            if position == last_round or len(fields) >= limit:
                break
            last_round = position
        if convert and len(fields) >= limit:
            break
        if skips_space and position < end and text[position] <= " ":
            position = skip_space(text, position).end()  # type: ignore[union-attr]
        if not (found := match(text, position, position + width)):
            return fields, True, position
        position = found.end()
        if convert:
            fields.append(convert(found[0]))
        if position == end and (letter not in ("", "c") or match == skip_space):
            break  # text that ends after a field is no failure
    return fields, False, position


def _read_in_bulk(text: str, steps: list[Step], start: int) -> tuple[Array, int]:
    """The usual long input at once: whole rounds of plain numbers, with white space or punctuation between them."""
    if not all(step.in_bulk for step in steps):
        return np.empty(0), start
    one_round = "".join(step.in_bulk for step in steps)
    end = re.compile(f"(?:{one_round})*+", re.ASCII).match(text, start).end()  # type: ignore[union-attr]
    return np.array(text[start:end].translate(SEPARATORS).split(), DOUBLE), end


def _size(size: Value) -> tuple[int | None, float]:
    """The rows of the result, if they are fixed, and the most conversions to make."""
    if type(size) is float and 0 <= size < inf:
        return int(size), int(size)
    lengths = [inf] if size is None else to_numeric(size).ravel().tolist()
    if len(lengths) not in (1, 2):
        raise WrongArgument("invalid size specification (must be 2-D)")
    if any(length != length for length in lengths):
        raise WrongArgument("NaN invalid as size specification")
    if min(lengths) < 0:
        raise WrongArgument("negative value invalid as size specification")
    if lengths[0] == inf and len(lengths) == 2:
        raise WrongArgument("infinite value invalid as size specification")
    if lengths[0] == inf:
        return None, inf
    return int(lengths[0]), int(lengths[0]) * (lengths[1] if len(lengths) == 2 and lengths[0] else 1)


def _flattened(fields: list[float | str], steps: list[Step]) -> Array:
    if not any(step.convert is str for step in steps):
        return np.array(fields, DOUBLE)
    return np.array([x for f in fields for x in (f.encode("latin-1") if isinstance(f, str) else (f,))], DOUBLE)


def scan(text: str, template: str, size: Value = None, start: int = 0, who: str = "sscanf") -> Scanned:
    """Apply a template over and over from `start`. `size` is the argument of `sscanf`, if there was one."""
    steps, (rows, limit) = _parse(template), _size(size)
    if not steps or not limit:
        shape = [0 if n == inf else int(n) for n in to_numeric(size).flat] if steps and np.size(size) == 2 else (0, 0)
        return Scanned(np.zeros(shape), 0, "", start)
    if limit == 1 == len(steps) and steps[0].in_bulk and steps[0].convert:  # a loop that reads number by number
        fields, _, position = _read(text, steps, limit, start)
        if fields:
            return Scanned(fields[0], 1, "", position)
    is_text = all(step.letter in "sc[" for step in steps)
    first = np.empty(0)
    if limit == inf and len(text) - start > LONG_TEXT:
        first, start = _read_in_bulk(text, steps, start)
    fields, failed, position = _read(text, steps, limit, start)
    if is_text:
        data = np.frombuffer("".join(map(str, fields)).encode("latin-1"), CHAR)
        failed &= position < len(text) or not fields
    else:
        data = np.concatenate([first, _flattened(fields, steps)]) if first.size else _flattened(fields, steps)
    values = data.reshape(1, -1).copy() if is_text and (size is None or numel(size) == 1) else _in_columns(data, rows)
    message = f"{who}: format failed to match" if failed else ""
    return Scanned(simplify(values), first.size + len(fields), message, position)


def _in_columns(data: Array, rows: int | None) -> Array:
    """The last of several columns is filled out with zeros."""
    if rows is None or data.size <= rows:
        return data.reshape(-1, 1).copy()
    return np.concatenate([data, np.zeros(-data.size % rows, data.dtype)]).reshape(rows, -1, order="F")


def scan_once(text: str, template: str, start: int = 0, who: str = "sscanf") -> tuple[tuple[Value, ...], int]:
    """The outputs of the 'C' form (a value for each conversion, the count, a message), and where it stopped."""
    steps = _parse(template)
    wanted = sum(step.convert is not None for step in steps)
    fields, _, position = _read(text, steps, wanted, start)
    unfilled = sum(bool(step.letter) for step in steps) - len(fields)  # A discarded field has an output too.
    message = f"{who}: read error" if len(fields) < wanted else ""
    return (*fields, *[empty()] * unfilled, float(len(fields)), message), position


@builtin
def sscanf(text: Value, template: Value, size: Value = None) -> tuple[Value, ...]:
    """[values, count, message, next] = sscanf(text, template, size): read numbers or words out of a string.

    The template is used again until the text ends or stops matching. %d reads an integer, %f a number, %s a word,
    %c a character and %[abc] a run of those; %*d reads and discards. The size is a count or [rows columns], where
    the last may be Inf. [a, b, ...] = sscanf(text, template, 'C') gives each conversion as its own output.

    >> disp(sscanf('3 cats, 4 dogs', '%d cats, %d')')
       3   4
    """
    if not is_char(text):
        raise WrongArgument("argument STRING must be a string")
    if not is_char(template):
        raise WrongArgument("format TEMPLATE must be a string")
    if isinstance(size, str):
        return scan_once(flat_text(text), first_row(template))[0]
    values, count, message, position = scan(flat_text(text), first_row(template), size)
    return values, count, message, position + 1
