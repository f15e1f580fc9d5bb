"""Writing and reading dates in forms such as `dd-mmm-yyyy HH:MM`."""

from __future__ import annotations

import re
import time
from collections.abc import Sequence
from functools import lru_cache

from octpy.library.arguments import WrongArgument
from octpy.library.dates.days import MONTHS, WEEKDAYS

NUMBERED = (
    "dd-mmm-yyyy HH:MM:SS", "dd-mmm-yyyy", "mm/dd/yy", "mmm", "m", "mm", "mm/dd", "dd", "ddd", "d", "yyyy", "yy",
    "mmmyy", "HH:MM:SS", "HH:MM:SS PM", "HH:MM", "HH:MM PM", "QQ-YY", "QQ", "dd/mm", "dd/mm/yy", "mmm.dd,yyyy HH:MM:SS",
    "mmm.dd,yyyy", "mm/dd/yyyy", "dd/mm/yyyy", "yy/mm/dd", "yyyy/mm/dd", "QQ-YYYY", "mmmyyyy", "yyyy-mm-dd",
    "yyyymmddTHHMMSS", "yyyy-mm-dd HH:MM:SS",
)  # fmt: skip
_DATES = (
    "dd-mmm-yyyy", "mm/dd/yy", "mm/dd/yyyy", "mm/dd", "mmm.dd,yyyy", "mmm-dd-yyyy", "mmm.dd.yyyy", "dd mmm yyyy",
    "mmm dd yyyy", "mmm dd, yyyy", "dd.mmm.yyyy", "yyyy/mm/dd", "yyyy-mm-dd", "mm-dd-yyyy",
)  # fmt: skip
_TIMES = ("HH:MM:SS", "HH:MM:SS PM", "HH:MM", "HH:MM PM", "HH:MM:SS.FFF")
# What is tried, in order, on text that comes without a form.
GUESSES = (
    *_DATES,
    *_TIMES,
    *(f"{date} {clock}" for date in _DATES for clock in _TIMES),
    *(
        "mmmyy",
        "mmmyyyy",
        "yyyy-mm",
        "yyyy",
        "yyyymmddTHHMMSS",
    ),
    *(f"yyyy-mm-ddT{clock}{zone}" for clock in ("HH:MM:SS", "HH:MM:SS.FFF") for zone in ("", "Z")),
)
FIELD = re.compile(r"([yY]{4}|[yY]{2}|m{1,4}|[dD]{2,4}|(?<![a-z])d(?![a-z])|HH|MM|[sS]{2}|FFF|[AP]M|[qQ]{2})")
CAPITALS = {"HH": "HH", "MM": "MM", "FFF": "FFF", "AM": "PM", "PM": "PM"}  # the other fields may be in either case
_ANY_MONTH = "|".join(MONTHS + [name[:3] for name in MONTHS])
_ANY_WEEKDAY = "|".join(WEEKDAYS + [name[:3] for name in WEEKDAYS])
PARTS = {
    "year": ("yyyy", "yy"),
    "month": ("mmmm", "mmm", "mm"),
    "day": ("dd",),
    "hour": ("HH",),
    "minute": ("MM",),
    "second": ("ss",),
}
PATTERNS = {
    "yyyy": r"\d{1,4}",
    "yy": r"\d\d?",
    "mmmm": _ANY_MONTH,
    "mmm": _ANY_MONTH,
    "mm": r"1[0-2]|0?[1-9]",
    "dddd": _ANY_WEEKDAY,
    "ddd": _ANY_WEEKDAY,
    "dd": r"3[01]|[12]\d|0?[1-9]",
    "HH": r"2[0-3]|[01]?\d",
    "MM": r"[0-5]?\d",
    "ss": r"6[01]|[0-5]?\d",
    "FFF": r"\d+",
    "PM": "[AP]M",
    "qq": "Q[1-4]",
}


@lru_cache(maxsize=256)
def _pieces(form: str) -> list[str]:
    """Plain text at the even places, and fields in one spelling at the odd ones."""
    pieces = FIELD.split(form)
    pieces[1::2] = [CAPITALS.get(field, field.lower()) for field in pieces[1::2]]
    return pieces


def write_date(form: str, parts: Sequence[int], weekday: int) -> str:
    """`parts` are the year, month, day, hour, minute and millisecond within the minute."""
    year, month, day, hour, minute, milliseconds = parts
    pieces = _pieces(form).copy()
    month_name, day_name = MONTHS[month - 1], WEEKDAYS[weekday]
    fields = {
        "yyyy": f"{year:04d}",
        "yy": f"{year % 100:02d}",
        "mmmm": month_name,
        "mmm": month_name[:3],
        "mm": f"{month:02d}",
        "m": month_name[0],
        "dddd": day_name,
        "ddd": day_name[:3],
        "dd": f"{day:02d}",
        "d": day_name[0],
        "HH": f"{(hour - 1) % 12 + 1:2d}" if "PM" in pieces[1::2] else f"{hour:02d}",
        "MM": f"{minute:02d}",
        "ss": f"{milliseconds // 1000:02d}",
        "FFF": f"{milliseconds % 1000:03d}",
        "PM": "AM" if hour < 12 else "PM",
        "qq": f"Q{(month + 2) // 3}",
    }
    pieces[1::2] = map(fields.__getitem__, pieces[1::2])
    return "".join(pieces)


@lru_cache(maxsize=256)
def _reader(form: str) -> re.Pattern[str]:
    pieces = _pieces(form).copy()
    for part, fields in PARTS.items():
        if sum(field in fields for field in pieces[1::2]) > 1:  # such as HH:mm, written for HH:MM
            raise WrongArgument(f"multiple {part} specifiers in {form}")
    pieces[::2] = [r"\s*".join(map(re.escape, text.split(" "))) for text in pieces[::2]]
    pieces[1::2] = [rf"\s*({PATTERNS.get(field, '[a-z]')})" for field in pieces[1::2]]
    return re.compile("".join(pieces) + r"(?!\d)\s*", re.IGNORECASE)  # or a day 32 would pass for 3


def read_date(text: str, form: str | None, pivot: int | None) -> list[float]:
    """The six parts of a date. A two-digit year falls in the hundred years that start at the pivot."""
    if form is not None:
        if match := _reader(form).match(text):  # it may leave out the end of the text, such as the time
            return _parts(form, match, pivot)
        raise WrongArgument("DATE not parsed correctly with given format")
    for guess in GUESSES:
        if match := _reader(guess).fullmatch(text):
            return _parts(guess, match, pivot)
    raise WrongArgument("none of the standard formats match the DATE string")


def _parts(form: str, match: re.Match[str], pivot: int | None) -> list[float]:
    fields = dict(zip(_pieces(form)[1::2], match.groups()))
    this_year = time.localtime().tm_year
    year, month = int(fields.get("yyyy", this_year)), int(fields.get("mm", 1))
    if "yy" in fields:
        pivot = this_year - 50 if pivot is None else pivot
        year = pivot + (int(fields["yy"]) - pivot) % 100
    if name := fields.get("mmmm", fields.get("mmm")):
        month = [known[:3] for known in MONTHS].index(name[:3].capitalize()) + 1
    elif "qq" in fields:
        month = 3 * int(fields["qq"][1]) - 2
    hour = int(fields.get("HH", 0))
    if "PM" in fields:
        hour = hour % 12 + (12 if fields["PM"].upper() == "PM" else 0)
    day = 0 if fields.keys() == {"yyyy"} else int(fields.get("dd", 1))  # Octave puts a bare year on day 0
    return [year, month, day, hour, int(fields.get("MM", 0)), float(f"{fields.get('ss', 0)}.{fields.get('FFF', 0)}")]
