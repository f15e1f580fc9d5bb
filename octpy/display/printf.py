"""The templates of `printf` and its kin."""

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
    Array,
    DoubleQuoted,
    OctaveError,
    Value,
    as_array,
    dtype_of,
    from_unicode,
    is_cell,
    numel,
    type_name,
)

CONVERSION = r"%([-+ 0#]*)(\*|\d+)?(?:\.(\*|\d*))?(?:ll|[hlL])?(.?)"
LETTERS = frozenset("diuoxXfeEgGcs")
INT64_END, UINT64_END = 2.0**63, 2.0**64
FEW = 5  # elements, below which NumPy costs more than it saves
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
        if self.letter in "di":
            return "d" if self.precision is None else ""
        return self.letter if self.letter in "sc" else "f" if self.letter in "feEgG" else ""

    def padded(self, text: str) -> str:
        width = int(self.width or 0)
        return text.ljust(width) if "-" in self.flags else text.rjust(width)

    def text(self, x: Number) -> str:
        if not isfinite(x):
            return self.padded("+" * ("+" in self.flags and x != -inf) + non_finite_text(x))
        if self.letter in "feEgG":
            return self.template(self.letter) % x
        if self.letter == "s":
            return self.template("s") % chr(int(x)) if _is_byte(x) else ""
        if x % 1 == 0:
            if self.letter == "c":
                return self._character(int(x))
            if self.letter in "di":
                if x < INT64_END or (x == INT64_END and type(x) is float):
                    return self._integer(max(min(int(x), 2**63 - 1), -(2**63)))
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
        if letter in "di":
            prefix = "-" if n < 0 else "+" if "+" in flags else " " * (" " in flags)
        elif letter == "o":
            prefix = "0" * ("#" in flags and not digits.startswith("0"))
        else:
            prefix = f"0{letter}" * ("#" in flags and letter != "u" and n != 0)
        if "0" in flags and "-" not in flags and self.precision is None:
            digits = digits.zfill(int(self.width or 0) - len(prefix))
        return self.padded(prefix + digits)


class Template(NamedTuple):
    conversions: list[Conversion]
    after: str  # the text that follows the last conversion
    python: str  # the whole for Python's `%` operator
    takes: str  # a letter for each conversion; empty if Python's `%` will not do


def _is_byte(x: Number) -> bool:
    return 0 <= x <= 255 and x % 1 == 0


@lru_cache(maxsize=1024, typed=True)
def _parse(template: str) -> Template | None:
    text = template if type(template) is DoubleQuoted else unescape(template)
    literal, *pieces = re.split(CONVERSION, text)
    conversions = []
    for flags, width, precision, letter, following in zip(*[iter(pieces)] * 5):
        if letter == "%":
            literal += "%" + following
        elif letter in LETTERS:
            conversions.append(Conversion(literal, flags, width or "", precision, letter))
            literal = following
        else:
            return None
    python = "".join(item.before.replace("%", "%%") + item.template(item.letter) for item in conversions)
    takes = "".join(item.takes for item in conversions)
    return Template(conversions, literal, python + literal.replace("%", "%%"), takes * (len(takes) == len(conversions)))


def format_values(template: str, arguments: Sequence[Value], who: str = "sprintf") -> str:
    """The template, repeated until the arguments' elements run out. Escapes are replaced unless double-quoted."""
    parsed = _parse(template)
    if parsed is None:
        advice = "Write %% for a percent sign. The conversions are %d %i %u %o %x %f %e %g %c and %s."
        raise OctaveError(f"{who}: invalid format specified", advice=advice)
    takes = parsed.takes
    if len(arguments) == 1 and type(x := arguments[0]) is np.ndarray and _is_short_numbers(x, takes):
        arguments = x.ravel(order="F").tolist()
    if takes and arguments and not len(arguments) % len(takes):
        for kind, x in zip(takes if len(takes) == len(arguments) else cycle(takes), arguments):
            if kind == "s" or kind == "c":
                if not isinstance(x, str) or (kind == "c" and len(x) != 1):
                    break
            elif type(x) not in (float, bool) or not -INT64_END < x < INT64_END or (kind == "d" and x % 1):
                break
        else:
            return (parsed.python * (len(arguments) // len(takes))) % tuple(arguments)
    for argument in arguments:
        if dtype_of(argument) is None or is_cell(argument):
            raise OctaveError(f"{who}: wrong type argument '{type_name(argument)}'")
    if not parsed.conversions:
        return parsed.after
    if not arguments:
        return parsed.conversions[0].before
    in_bulk = _in_bulk(parsed, arguments) if sum(map(numel, arguments)) >= FEW else None
    return in_bulk or _one_by_one(parsed, arguments, who)


def _is_short_numbers(array: Array, takes: str) -> bool:
    """Whether its elements may stand in for it as arguments."""
    return array.dtype is DOUBLE and 0 < array.size < 100 and takes != "" and not takes.strip("df")


def _in_bulk(template: Template, arguments: Sequence[Value]) -> str | None:
    """Real numbers that fill a numeric template a whole number of times, formatted a conversion at a time."""
    conversions, takes = template.conversions, template.takes
    if not takes or takes.strip("df"):
        return None
    arrays = [as_array(argument).ravel(order="F") for argument in arguments]
    if not all(array.size and array.dtype.kind in "fbiu" for array in arrays):
        return None
    if any(array.dtype.kind in "iu" and array.itemsize == 8 for array in arrays) and len(arrays) > 1:
        return None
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
        python += conversion.before.replace("%", "%%")
        if unusual.any():
            items[k :: len(takes)] = _mixed_texts(conversion, items[k :: len(takes)], unusual.tolist())
            python += "%s"
        else:
            python += conversion.template(letter)
    return ((python + template.after.replace("%", "%%")) * (numbers.size // len(takes))) % tuple(items)


def _mixed_texts(conversion: Conversion, numbers: list[Number], unusual: list[bool]) -> list[str]:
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
        self._text_start: int | None = None
        self.is_complex = False

    def __bool__(self) -> bool:
        return self._position < len(self._numbers) or bool(self._waiting)

    def _advance(self) -> None:
        if self._position < len(self._numbers):
            return
        value = self._waiting.pop()
        self._position, self._text_start, self.is_complex = 0, None, False
        if type(value) is float:
            self._numbers = (value,)
        elif isinstance(value, str):
            self._numbers, self._text_start = value.encode("latin-1"), 0
        elif (array := as_array(value)).dtype.kind == "S":
            self._numbers, self._text_start = array.tobytes(order="F"), 0
        else:
            self._numbers, self.is_complex = array.real.ravel(order="F").tolist(), array.dtype.kind == "c"

    def number(self) -> Number | None:
        self._advance()
        if not self._numbers:
            return None
        self._position += 1
        return self._numbers[self._position - 1]

    def string(self) -> str | Number | None:
        """The rest of the current argument if it is all character codes, or else its next element."""
        self._advance()
        numbers = self._numbers
        if self._text_start is None:
            self._text_start = next((k for k in range(len(numbers), 0, -1) if not _is_byte(numbers[k - 1])), 0)
        if self._position < self._text_start:
            return self.number()
        rest, self._position = numbers[self._position :], len(numbers)
        return (rest if isinstance(rest, bytes) else bytes(map(int, rest))).decode("latin-1")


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
