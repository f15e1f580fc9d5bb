"""Numbers as data files spell them."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from octpy.values import Array

NA_BITS = 0x7FF840F440000000
NA = float(np.array(NA_BITS, np.uint64).view(float))


def parse_number(field: str) -> float | complex | None:
    """The number that is the whole of a field, if it is one."""
    if "_" in field:  # Python's own digit separator
        return None
    try:
        return float(field)
    except ValueError:
        field = field.strip()
    if field == "NA":
        return NA
    try:
        if field.endswith(("i", "j")) and field[-2:-1].isdigit():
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
    """The 12 of `12 kg` or `12%`. With more digits after it, as in a date, the number alone would mislead."""
    match = re.fullmatch(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\D+", field) if field else None
    return float(match[1]) if match else None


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
