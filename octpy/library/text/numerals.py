"""Numbers as text, and back."""

from __future__ import annotations

import re
from math import floor, inf, isfinite, log10, nan

import numpy as np

from octpy.display.printf import format_values
from octpy.library.arguments import InvalidCall, WrongArgument, is_whole, to_int, to_integers
from octpy.library.registry import builtin
from octpy.library.text.operands import WHITESPACE, first_row
from octpy.runtime.interpreter import current
from octpy.syntax.escapes import unescape
from octpy.values import (
    DOUBLE,
    FLINTMAX,
    NA,
    Array,
    DoubleQuoted,
    Numeric,
    OctaveError,
    Value,
    as_array,
    char_matrix,
    class_name,
    empty,
    has_numbers,
    is_cell,
    is_char,
    is_numeric,
    items_of,
    round_half_away,
    rows_of,
)

DECIMALS, MOST_DIGITS = 4, 16  # what `num2str` keeps
# The repeats are possessive, or a long run of digits or blanks would be tried in every way before it failed.
UNSIGNED = r"(?:(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?|[iI][nN][fF]|NaN|NA)"
TERM = rf"([-+]?\s*+[-+]?)\s*+(?:({UNSIGNED})\s*+(\*?\s*+[ij])?|([ij])\s*+(?:\*\s*+([-+]?{UNSIGNED}))?)\s*+"
COMPLEX_NUMBER = rf"\s*+{TERM}(?:(?=[-+]){TERM})?"


def _numbers(x: Value, name: str) -> Numeric:
    if not has_numbers(x):
        raise WrongArgument(f"{name} must be a numeric, logical, or character array")
    array = as_array(x)
    return array.reshape(len(array), -1, order="F") if array.size else array


def _digits(x: Numeric) -> int:
    """How many come before the point in the largest finite number; at least one."""
    sizes = np.abs(_row_order(x).astype(DOUBLE))
    return floor(log10(sizes.max(initial=1, where=np.isfinite(sizes)))) + 1


def _whole_width(x: Numeric) -> int:
    """Two blanks more than the longest number, or than `Inf`."""
    return max(_digits(x), 1 if np.isfinite(x).all() else 3) + 2


def _row_order(x: Numeric) -> Array:
    """The numbers as `printf` should meet them: row by row, each real part before its imaginary part."""
    flat = x.ravel(order="C")
    return (flat.view(flat.real.dtype) if x.dtype.kind == "c" else flat).reshape(1, -1)


def _table(x: Numeric, template: str) -> Value:
    """A line for each row, less the margins that all lines share."""
    if len(x) > 1 or template.count("%") > 1:
        template = (template * x.shape[1]).rstrip(WHITESPACE) + "\n"
    text = format_values(DoubleQuoted(template), [_row_order(x)])
    if x.dtype.kind == "c":
        text = re.sub("( +)i", r"i\1", text)
    lines = [line.rstrip(WHITESPACE) for line in text.removesuffix("\n").split("\n")]
    margin = min((len(line) - len(line.lstrip(WHITESPACE)) for line in lines if line), default=None)
    return "" if margin is None else char_matrix([line[margin:] for line in lines])


def _default_template(x: Numeric) -> str:
    is_complex = x.dtype.kind == "c"
    digits = _digits(x)
    if x.dtype.kind in "biu" or (np.isnan(x) | (round_half_away(x) == x)).all():
        if is_complex:
            return f"%{digits + 2}.{digits}g"
        if digits < MOST_DIGITS or np.abs(x[np.isfinite(x)].astype(DOUBLE)).max() <= FLINTMAX:
            return f"%{_whole_width(x)}.0f" if x.dtype.kind == "f" else f"%{digits + 2}d"
    return _general_template(min(digits + DECIMALS, MOST_DIGITS))


def _general_template(precision: int) -> str:
    return f"%{precision + len(' -.e+00')}.{precision}g"


def _precise_template(x: Numeric, precision: int) -> str:
    if x.dtype.kind in "fc":
        return _general_template(precision)
    width = _whole_width(x)  # For integers the precision is the width, unless the columns would run together.
    return f"%{precision if precision >= width - 1 else width}d"


@builtin
def num2str(x: Value, form: Value = None) -> Value:
    """text = num2str(x), num2str(x, precision), num2str(x, template): a number or matrix as text.

    Without a precision it keeps at least four decimals. The template is as for sprintf.

    >> disp(num2str(pi, 8))
    3.1415927
    >> disp(['x = ' num2str([1 20 3])])
    x = 1  20   3
    """
    if type(x) is float and isfinite(x):
        if form is None:
            if x.is_integer():
                return f"{x:.16g}"
            digits = max(floor(log10(abs(x))), 0) + 1
            return f"{x:.{min(digits + DECIMALS, MOST_DIGITS)}g}"
        if type(form) is float and form.is_integer() and 0 <= form < 100:
            return f"{x:.{int(form)}g}"
    if is_char(x):
        return x
    array = _numbers(x, "X")
    if not array.size:
        return ""
    if form is None:
        template = _default_template(array)
    elif is_char(form):
        template = unescape(first_row(form))
    elif is_numeric(form) and is_whole(form) and to_int(form) >= 0:
        template = _precise_template(array, to_int(form))
    else:
        raise WrongArgument("PRECISION must be a scalar integer >= 0")
    if array.dtype.kind == "c":
        template = template.rstrip(WHITESPACE) + template.replace("%", "%-+", 1) + "i"
    return _table(array, template)


@builtin
def int2str(x: Value) -> Value:
    """text = int2str(x): a number or matrix rounded to whole numbers, as text.

    >> disp(int2str([2.5 10.2]))
    3  10
    """
    if is_char(x):
        return x
    array = _numbers(x, "N").real
    if not array.size:
        return ""
    if array.dtype.kind != "f":
        return _table(array, f"%{_whole_width(array)}{'u' if array.dtype.kind == 'u' else 'd'}")
    array = round_half_away(array)
    return _table(array, f"%{_whole_width(array)}.0f")


@builtin
def mat2str(x: Value, *options: Value) -> str:
    """text = mat2str(x, digits, 'class'): a matrix as the code that would make it, with 15 digits by default.

    >> disp(mat2str([1 2; 3 pi], 3))
    [1 2;3 3.14]
    """
    if not has_numbers(x) or len(options) > 2:
        raise InvalidCall
    array = as_array(x)
    if array.ndim > 2:
        raise WrongArgument("X must be two dimensional")
    if is_char(x):
        rows = ['"' + row.replace('"', '""') + '"' for row in rows_of(x) or [""]]
        return rows[0] if len(rows) == 1 else f"[{';'.join(rows)}]"
    digits = (to_integers(options[0]) if options and not is_char(options[0]) else None) or [15]
    if len(digits) > 2:
        raise WrongArgument("N must have only 1 or 2 elements")
    if array.dtype.kind == "b":
        text = ";".join(" ".join(["true" if item else "false" for item in row]) for row in array.tolist())
    else:
        one = f"%.{digits[0]}g%+.{digits[-1]}gi" if array.dtype.kind == "c" else f"%.{digits[0]}g"
        template = one + " " if len(array) == 1 else " ".join([one] * array.shape[1]) + ";"
        text = format_values(DoubleQuoted(template), [_row_order(array)])[:-1]
    if array.size != 1:
        text = f"[{text}]" if array.size else "[]"
    return f"{class_name(x)}({text})" if options and isinstance(options[-1], str) and options[-1] == "class" else text


def _term(signs: str, number: str | None, unit: str | None, lone_unit: str | None, factor: str | None) -> complex:
    digits = number or factor or "1"
    size = NA if digits.endswith("NA") else float(digits)
    if abs(size) == inf and digits[-1].isdigit():
        raise OverflowError
    if signs.count("-") == 1:
        size = -size
    return complex(0, size) if unit or lone_unit else size


def _parse_double(text: str) -> complex:
    """The real or complex number that is the whole of the text, or NaN."""
    try:
        if isfinite(number := float(text)) and "_" not in text:
            return number
    except ValueError:
        pass
    if not (match := re.fullmatch(COMPLEX_NUMBER, text.replace(",", ""), re.ASCII)):
        return nan
    try:
        terms = [_term(*parts) for parts in (match.groups()[:5], match.groups()[5:]) if parts[0] is not None]
    except OverflowError:
        return nan
    if len(terms) == 1:
        return terms[0]
    real, imaginary = sorted(terms, key=lambda term: type(term) is complex)
    return nan if type(real) is type(imaginary) else complex(real.real, imaginary.imag)


@builtin
def str2double(text: Value) -> Value:
    """x = str2double(text): the number that a string spells, or NaN. A cell of strings gives an array.

    >> disp(str2double('1,250.5'))
    1250.5
    >> disp(str2double({'2', 'two'}))
         2   NaN
    """
    if isinstance(text, str):
        return _parse_double(text)
    if is_cell(text):
        numbers = [_parse_double(first_row(item)) if is_char(item) else nan for item in items_of(text)]
        return np.array(numbers).reshape(text.shape, order="F")
    if is_char(text) and text.size:
        return np.array(list(map(_parse_double, rows_of(text)))).reshape(-1, 1)
    return nan


@builtin
def str2num(text: Value) -> tuple[Value, bool]:
    """[x, ok] = str2num(text): the value of text evaluated between brackets, or [] if that fails.

    It runs the text as code; str2double is safer for a single number.

    >> disp(str2num('1 2; 3 4'))
       1   2
       3   4
    """
    if not is_char(text):
        raise WrongArgument("S must be a string or string array")
    code = f"[{';'.join(rows_of(text))}]"
    # Outside the `try`: native code refuses these, and that must not pass for bad text.
    anonymous, evaluate = current().anonymous, current().evaluate
    try:
        if re.search(r"(?<![\w.])[A-Za-z_]", code):  # A name must not find the caller's variable.
            return anonymous(f"@() {code}", {}).call(1), True
        return evaluate(code, 1), True
    except OctaveError:
        return empty(), False
