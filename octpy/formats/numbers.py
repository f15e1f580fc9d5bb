"""Numbers as data files spell them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

import numpy as np

from octpy.values import NA, NA_BITS, Array

# 1,5 or 1.234,5 or 1 234,5
DECIMAL_COMMA = re.compile(r"[-+]?(?:\d*|[1-9]\d{0,2}(?:[. ]\d{3})+),\d+(?:[eE][-+]?\d+)?")
# 1,234.5 or 1,234,567, where the commas cannot be decimal ones
COMMA_GROUPS = re.compile(r"[-+]?[1-9]\d{0,2}(?:(?:,\d{3})+\.\d+|(?:,\d{3}){2,})")
WITH_UNIT = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)(\D+)")
MONTHS = "january february march april may june july august september october november december"
NO_BREAK_SPACE = "\xc2\xa0"
NUMBERS_IN_A_BLOCK = 100_000


def parse_number(field: str) -> float | complex | None:
    """The number that is the whole of a field, if it is one."""
    if "_" in field:  # Python's own digit separator
        return None
    try:
        return float(field)
    except ValueError:
        field = field.replace(NO_BREAK_SPACE, " ").strip()
    if field == "NA":
        return NA
    try:
        if field.endswith(("i", "j", "I", "J")) and field[-2:-1].isdigit():
            return complex(field[:-1].replace(" + ", "+").replace(" - ", "-") + "j")
        return float(field.lower().replace("d", "e"))  # Fortran's exponent
    except ValueError:
        return None


def strict_floats(fields: Sequence[str]) -> Array:
    """The quick way, when every field is a plain number; otherwise ValueError."""
    if "_" in "".join(fields):
        raise ValueError
    return np.fromiter(map(float, fields), float, len(fields))


def number_before_unit(field: str) -> float | None:
    """The 12 of `12 kg` or `12%`. In a date, or with more digits after it, the number alone would mislead."""
    if not (match := WITH_UNIT.fullmatch(field)):
        return None
    unit = match[2].strip("-./ ").lower()
    is_month = len(unit) >= 3 and any(month.startswith(unit) for month in MONTHS.split())
    return None if is_month else float(match[1])


def row_blocks(matrix: Array) -> Iterator[Array]:
    """Making the text for a few rows at a time keeps memory small."""
    step = 1 + NUMBERS_IN_A_BLOCK // (matrix.shape[1] + 1)
    return (matrix[start : start + step] for start in range(0, len(matrix), step))


def format_rows(matrix: Array, template: str) -> str:
    """Each row through a `%` template that has one conversion for each real or imaginary part."""
    flat = matrix.ravel(order="C")
    if flat.dtype.kind in "fc":
        flat = flat.astype(np.result_type(flat, float)).view(float)
    text = (template * len(matrix)) % tuple(flat.tolist())
    if flat.dtype.kind != "f" or np.isfinite(flat).all():
        return text
    first, *rest = text.replace("inf", "Inf").split("nan")
    missing = flat[np.isnan(flat)].view(np.uint64) == NA_BITS
    return first + "".join(("NA" if is_na else "NaN") + part for is_na, part in zip(missing.tolist(), rest))
