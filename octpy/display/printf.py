"""The templates of `printf` and its kin.

`_one_by_one` is the whole meaning. Two shortcuts hand the usual cases to Python's `%`: one for plain scalars and
strings, and `_in_bulk` for large arrays.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from math import inf, isfinite
from typing import NamedTuple

import numpy as np

from octpy.display.spelling import non_finite_text
from octpy.syntax.escapes import unescape
from octpy.values import (
    DOUBLE,
    DoubleQuoted,
    OctaveError,
    Value,
    as_array,
    as_numeric,
    from_unicode,
    has_numbers,
    numel,
    type_name,
)

CONVERSION = r"%([-+ 0#]*)(\*|\d+)?(?:\.(\*|\d*))?(?:ll|[hlL])?(.?)"
LETTERS = frozenset("diuoxXfeEgGcs")
INT64_END, UINT64_END = 2.0**63, 2.0**64
FEW = 5  # elements, below which `_in_bulk` costs more than it saves
SHORT = 100  # elements, below which an array is quicker taken as so many scalars
Number = float | int


class Conversion(NamedTuple):
    """One `%` item, with the text before it."""

    before: str
    flags: str
    width: str
    precision: str | None
    letter: str

    def template(self, letter: str) -> str:
        """For Python's `%` operator."""
        return f"%{self.flags}{self.width}{'' if self.precision is None else '.' + self.precision}{letter}"

    @property
    def takes(self) -> str:
        """What Python's `%` treats as we do: s a string, c a character, d a whole number, f a finite one."""
        if "*" in (self.width, self.precision):
            return ""
        if self.letter in "di" and self.precision is None:
            return "d"
        if self.letter in "feEgG":
            return "f"
        return self.letter if self.letter in "sc" else ""

    def padded(self, text: str) -> str:
        width = int(self.width or 0)
        return text.ljust(width) if "-" in self.flags else text.rjust(width)

    def text(self, x: Number) -> str:
        """A number that does not suit the conversion is written as by `%g`, except that `%s` drops it."""
        if not isfinite(x):
            sign = "+" if "+" in self.flags and x != -inf else ""
            return self.padded(sign + non_finite_text(x))
        if self.letter in "feEgG":
            return self.template(self.letter) % x
        if self.letter == "s":
            return ""
        if x % 1 == 0:
            if self.letter in "cdi":
                if x < INT64_END or (x == INT64_END and type(x) is float):
                    n = max(min(int(x), 2**63 - 1), -(2**63))
                    return self._character(n) if self.letter == "c" else self._integer(n)
            elif 0 <= x <= UINT64_END:
                return self._integer(min(int(x), 2**64 - 1))
        return self.template("g") % x

    def _character(self, code: int) -> str:
        if code < 0 or code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
            return ""
        return self.template("s") % (chr(code) if code < 256 else from_unicode(chr(code)))

    def _integer(self, n: int) -> str:
        letter, flags = self.letter, self.flags
        digits = format(abs(n), letter if letter in "oxX" else "d")
        if self.precision is not None:
            digits = digits.lstrip("0").zfill(int(self.precision or 0))
        prefix = ""
        if letter in "di":
            prefix = "-" if n < 0 else "+" if "+" in flags else " " if " " in flags else ""
        elif "#" in flags and letter == "o" and not digits.startswith("0"):
            prefix = "0"
        elif "#" in flags and letter in "xX" and n:
            prefix = "0" + letter
        if "0" in flags and "-" not in flags and self.precision is None:
            digits = digits.zfill(int(self.width or 0) - len(prefix))
        return self.padded(prefix + digits)


class Template(NamedTuple):
    conversions: list[Conversion]
    after: str  # the text that follows the last conversion
    python: str  # the whole for Python's `%` operator
    takes: str  # a letter for each conversion; empty if Python's `%` will not do
    is_numeric: bool  # `takes` asks for numbers, and nothing else


@lru_cache(maxsize=1024, typed=True)
def _parse(template: str) -> Template | None:
    text = template if type(template) is DoubleQuoted else unescape(template)
    conversions, literal, position = [], "", 0
    for match in re.finditer(CONVERSION, text):
        flags, width, precision, letter = match.groups()
        literal += text[position : match.start()]
        position = match.end()
        if letter == "%":
            literal += "%"
        elif letter in LETTERS:
            conversions.append(Conversion(literal, flags, width or "", precision, letter))
            literal = ""
        else:
            return None
    after = literal + text[position:]
    python = "".join(_literal(item.before) + item.template(item.letter) for item in conversions) + _literal(after)
    letters = [item.takes for item in conversions]
    takes = "".join(letters) if all(letters) else ""
    return Template(conversions, after, python, takes, is_numeric=bool(takes) and not takes.strip("df"))


def _literal(text: str) -> str:
    return text.replace("%", "%%")


def format_values(template: str, arguments: Sequence[Value], who: str = "sprintf") -> str:
    """The template, repeated until the arguments' elements run out. Escapes are replaced unless double-quoted."""
    parsed = _parse(template)
    if parsed is None:
        advice = "Write %% for a percent sign. The conversions are %d %i %u %o %x %f %e %g %c and %s."
        raise OctaveError(f"{who}: invalid format specified", advice=advice)
    x = arguments[0] if len(arguments) == 1 else None
    if type(x) is np.ndarray and parsed.is_numeric and x.dtype is DOUBLE and 0 < x.size < SHORT:
        arguments = x.ravel(order="F").tolist()
    if _are_plain(arguments, parsed.takes):
        return (parsed.python * (len(arguments) // len(parsed.takes))) % tuple(arguments)
    for argument in arguments:
        if not has_numbers(argument):
            raise OctaveError(f"{who}: wrong type argument '{type_name(argument)}'")
    if not parsed.conversions:
        return parsed.after
    if not arguments:
        return parsed.conversions[0].before
    if parsed.is_numeric and sum(map(numel, arguments)) >= FEW and (text := _in_bulk(parsed, arguments)):
        return text
    return _one_by_one(parsed, arguments, who)


def _are_plain(arguments: Sequence[Value], takes: str) -> bool:
    """Whether they fill the template a whole number of times, each with just what its conversion takes."""
    if not takes or not arguments or len(arguments) % len(takes):
        return False
    for kind, x in zip(takes if len(takes) == len(arguments) else cycle(takes), arguments):
        if kind == "s" or kind == "c":
            if not isinstance(x, str) or (kind == "c" and len(x) != 1):
                return False
        elif type(x) not in (float, bool) or not -INT64_END < x < INT64_END or (kind == "d" and x % 1):
            return False
    return True


def _in_bulk(template: Template, arguments: Sequence[Value]) -> str | None:
    """Real numbers that fill a numeric template a whole number of times, formatted a conversion at a time."""
    conversions, takes = template.conversions, template.takes
    arrays = [as_numeric(argument).ravel(order="F") for argument in arguments]
    if not all(array.size and array.dtype.kind in "fbiu" for array in arrays):
        return None
    if any(array.dtype.kind in "iu" and array.itemsize == 8 for array in arrays) and len(arrays) > 1:
        return None  # joined as doubles, they would lose digits
    numbers = arrays[0] if len(arrays) == 1 else np.concatenate(arrays, dtype=DOUBLE)
    if numbers.size % len(takes):
        return None
    items, python = numbers.tolist(), ""
    for k, conversion in enumerate(conversions):
        column = numbers[k :: len(takes)].astype(DOUBLE)
        letter = conversion.letter
        unusual = ~np.isfinite(column)
        if takes[k] == "d":
            unusual |= (column != np.trunc(column)) | (abs(column) >= INT64_END)
        python += _literal(conversion.before)
        if unusual.any():
            items[k :: len(takes)] = _mixed_texts(conversion, items[k :: len(takes)], unusual.tolist())
            python += "%s"
        else:
            python += conversion.template(letter)
    return ((python + _literal(template.after)) * (numbers.size // len(takes))) % tuple(items)


def _mixed_texts(conversion: Conversion, numbers: list[Number], unusual: list[bool]) -> list[str]:
    """What `conversion.text` gives, without a call to it for each ordinary number or fraction."""
    usual, general = conversion.template(conversion.letter), conversion.template("g")
    return [
        usual % x if not odd else general % x if x % 1 > 0 else conversion.text(x) for x, odd in zip(numbers, unusual)
    ]


class _Elements:
    """The elements of the arguments, one after another. An empty argument counts as one, and gives None."""

    def __init__(self, arguments: Sequence[Value]) -> None:
        self._waiting = list(reversed(arguments))
        self._numbers: Sequence[Number] = ()
        self._position = 0
        self.is_complex = False

    def __bool__(self) -> bool:
        return self._position < len(self._numbers) or bool(self._waiting)

    def _advance(self) -> None:
        if self._position < len(self._numbers):
            return
        value = self._waiting.pop()
        self._position, self.is_complex = 0, False
        if type(value) is float:
            self._numbers = (value,)
        elif isinstance(value, str):
            self._numbers = value.encode("latin-1")
        elif (array := as_array(value)).dtype.kind == "S":
            self._numbers = array.tobytes(order="F")
        else:
            self._numbers, self.is_complex = array.real.ravel(order="F").tolist(), array.dtype.kind == "c"

    def number(self) -> Number | None:
        self._advance()
        if not self._numbers:
            return None
        self._position += 1
        return self._numbers[self._position - 1]

    def string(self) -> str | Number | None:
        """The character codes that come next in the current argument, as text; or else its next element."""
        self._advance()
        numbers, start = self._numbers, self._position
        if isinstance(numbers, bytes):
            self._position = len(numbers)
            return numbers[start:].decode("latin-1")
        end = start
        while end < len(numbers) and 0 <= numbers[end] <= 255 and numbers[end] % 1 == 0:
            end += 1
        if numbers and end == start:
            return self.number()
        self._position = end
        return bytes(map(int, numbers[start:end])).decode("latin-1")


def _one_by_one(template: Template, arguments: Sequence[Value], who: str) -> str:
    elements, pieces = _Elements(arguments), []
    while elements:
        for conversion in template.conversions:
            pieces.append(conversion.before)
            if conversion.width == "*" or conversion.precision == "*":
                conversion = _with_stars_filled(conversion, elements, who)
            if not elements:
                return "".join(pieces)
            item = elements.string() if conversion.letter == "s" else elements.number()
            if item is None:
                pieces.append(conversion.padded("") if conversion.letter == "c" else "")
            elif isinstance(item, str):
                pieces.append(conversion.template("s") % item)
            elif elements.is_complex and conversion.letter in "diuoxX":
                raise OctaveError(f"{who}: wrong type argument 'complex scalar'", advice="Print real(z) and imag(z).")
            else:
                pieces.append(conversion.text(item))
        pieces.append(template.after)
    return "".join(pieces)


def _with_stars_filled(conversion: Conversion, elements: _Elements, who: str) -> Conversion:
    def size() -> str:
        n = elements.number() if elements else 0
        if n is None or n % 1 != 0 or not 0 <= n < 2**31:
            raise OctaveError(f"{who}: invalid field width, must be integer >= 0 and <= INT_MAX")
        return str(int(n))

    if conversion.width == "*":
        conversion = conversion._replace(width=size().lstrip("0"))
    elif conversion.letter in "sc":  # Octave takes a lone star as the width of text, wherever it stands
        return conversion._replace(width=size().lstrip("0"), precision=None)
    return conversion._replace(precision=size()) if conversion.precision == "*" else conversion
