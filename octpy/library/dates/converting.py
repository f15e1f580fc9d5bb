"""Between day numbers, date vectors and text, and arithmetic on dates."""

from __future__ import annotations

import time

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, require_real, to_floats, to_int, to_numeric
from octpy.library.dates.days import (
    MONTHS,
    SECONDS_PER_DAY,
    WEEKDAYS,
    day_of_week,
    month_length,
    month_start,
    split_days,
    whole_days,
)
from octpy.library.dates.forms import NUMBERED, read_date, write_date
from octpy.library.registry import builtin
from octpy.library.text.operands import strings_of
from octpy.runtime.interpreter import current
from octpy.values import DOUBLE, Array, Floats, Value, char_matrix, is_cell, is_char, nonconformant, numel

NOT_A_VECTOR = "expected date vector containing [YEAR, MONTH, DAY, HOUR, MINUTE, SECOND]"
UNITS_PER_DAY = {"day": 1, "hour": 24, "minute": 1440, "second": SECONDS_PER_DAY, "millisecond": 1000 * SECONDS_PER_DAY}


def _is_text(value: Value) -> bool:
    return is_char(value) or is_cell(value)


def _form(value: Value) -> str | None:
    """A form given as text or by number; None if it is left to us."""
    if value is None or not numel(value):
        return None
    if isinstance(value, str):
        return value
    if not -1 <= (number := to_int(value)) < len(NUMBERED):
        raise WrongArgument(f"the format number must be from 0 to {len(NUMBERED) - 1}")
    return NUMBERED[number] if number >= 0 else None


def _read(text: Value, form: Value = None, pivot: Value = None) -> Array:
    """A row of six parts for each string."""
    if pivot is None and type(form) is float and form >= len(NUMBERED):  # a year, as in datevec(text, 1950)
        form, pivot = None, form
    form, pivot = _form(form), to_int(pivot) if pivot is not None and numel(pivot) else None
    strings = strings_of(text, "DATE must be a string or cell array of strings")[0]
    parts = np.array([read_date(string, form, pivot) for string in strings], DOUBLE).reshape(-1, 6)
    overflowing = parts[:, 2] > month_length(parts[:, 0], parts[:, 1])
    parts[overflowing, :3] = np.column_stack(split_days(whole_days(*parts[overflowing, :3].T))[:3])
    return parts


def _day_numbers(*parts: Array) -> tuple[Array, Array]:
    """In days and in seconds, from three to six parts."""
    days = whole_days(*parts[:3])
    hour, minute, second = [*parts[3:], *np.zeros(3)][:3]
    return days + (hour + (minute + second / 60) / 60) / 24, days * SECONDS_PER_DAY + hour * 3600 + minute * 60 + second


@builtin
def datenum(first: Value, *rest: Value) -> tuple[Array, Array]:
    """[days, seconds] = datenum(year, month, day, hour, minute, second): the day number of a date.

    Day 1 is 1 January of the year 0. Also datenum(vectors), with a date in each row, and datenum(text, form, pivot).

    >> disp(datenum(2020, 3, 1) - datenum('2020-02-01'))
    29
    """
    require_real(first, *rest)
    if _is_text(first) and len(rest) <= 2:
        return _day_numbers(*_read(first, *rest).T[..., None])
    if len(rest) == 1 or len(rest) > 5:
        raise InvalidCall
    parts = [to_numeric(value).astype(DOUBLE) for value in (first, *rest)]
    if not rest:
        if parts[0].ndim > 2 or not 3 <= parts[0].shape[1] <= 6:
            raise WrongArgument(NOT_A_VECTOR)
        return _day_numbers(*parts[0].T[..., None])
    try:
        return _day_numbers(*parts)
    except ValueError:
        raise WrongArgument("incompatible sizes for YEAR, MONTH, DAY") from None


@builtin
def datevec(date: Value, form: Value = None, pivot: Value = None, *, nargout: int) -> Value:
    """v = datevec(date), [y, m, d, h, mi, s] = datevec(text, form, pivot): the six parts of a date.

    The date is a day number or text. The form is as for datestr; common ones are recognised without it.
    A two-digit year falls in the hundred years from the pivot, which is 50 years ago by default.

    >> disp(datevec('2020-03-01 14:30:00'))
       2020      3      1     14     30      0
    """
    require_real(date)
    if _is_text(date):
        parts = list(_read(date, form, pivot).T[..., None])
    else:
        parts = split_days(to_numeric(date).astype(DOUBLE))
    return tuple(parts) if nargout > 1 else np.array([part.ravel(order="F") for part in parts]).T


@builtin
def datestr(date: Value, form: Value = None, pivot: Value = None) -> Value:
    """text = datestr(date, form): day numbers, date vectors or dates in text, written a row each.

    The form is a number from 0 to 31, or is made of: yyyy yy (year); mmmm mmm mm m (month); dddd ddd dd d (day);
    HH MM SS FFF (hour to millisecond); PM (twelve-hour clock); QQ (quarter).

    >> disp(datestr(datenum(2020, 3, 1, 14, 30, 0)))
    01-Mar-2020 14:30:00
    >> disp(datestr([2020 3 1 0 0 0], 'dddd, dd mmmm'))
    Sunday, 01 March
    """
    require_real(date)
    if not numel(date):
        return ""
    numbers = _read(date, None, pivot) if _is_text(date) else to_numeric(date).astype(DOUBLE)
    if not np.isfinite(numbers).all():
        raise WrongArgument("DATE must be finite")
    days, milliseconds = _days_and_milliseconds(numbers)
    template = _form(form) or _shortest_form(days, milliseconds)
    minutes, milliseconds = np.divmod(milliseconds, 60_000)
    parts = [*split_days(days)[:3], *np.divmod(minutes, 60), milliseconds]
    rows = zip(np.array(parts, int).T.tolist(), day_of_week(days).astype(int).tolist())
    return char_matrix([write_date(template, row, weekday) for row, weekday in rows])


def _days_and_milliseconds(numbers: Array) -> tuple[Array, Array]:
    """Rows that look like date vectors are taken as such, and anything else as day numbers."""
    if numbers.shape[1:] == (6,) and (numbers[:, :5] % 1 == 0).all() and (numbers[:, 1] <= 12).all():
        days, seconds = whole_days(*numbers.T[:3]), numbers[:, 3:] @ (3600, 60, 1)
    else:
        days, fractions = np.divmod(numbers.ravel(order="F"), 1)
        seconds = fractions * SECONDS_PER_DAY
    carry, milliseconds = np.divmod(np.round(seconds * 1000), 1000 * SECONDS_PER_DAY)
    return days + carry, milliseconds


def _shortest_form(days: Array, milliseconds: Array) -> str:
    if not days.any():
        return "HH:MM PM"
    return "dd-mmm-yyyy HH:MM:SS" if milliseconds.any() else "dd-mmm-yyyy"


@builtin
def weekday(date: Value, form: str = "short", *, nargout: int) -> Value:
    """[n, name] = weekday(date, form): the day of the week, where Sunday is 1, and its 'short' or 'long' name.

    >> [n, name] = weekday('2020-03-02'); printf('%d %s\\n', n, name)
    2 Mon
    """
    days = day_of_week(datenum(date)[0] if _is_text(date) else to_floats(date))
    if nargout < 2:
        return days + 1
    if not np.isfinite(days).all():
        raise WrongArgument("DATE must be finite")
    length = None if form.lower() == "long" else 3
    return days + 1, char_matrix([WEEKDAYS[int(day)][:length] for day in days.ravel(order="F")])


@builtin
def addtodate(date: Floats, amount: Floats, unit: Value) -> Array:
    """addtodate(date, amount, unit): a day number moved by years, months, days, hours, minutes or (milli)seconds.

    >> disp(datestr(addtodate(datenum(2020, 1, 31), 1, 'month')))
    29-Feb-2020
    """
    require_real(date, amount)
    if not isinstance(unit, str):
        raise WrongArgument("F must be a single character string")
    name = unit.lower().removesuffix("s")
    if date.size > 1 and amount.size == date.size:
        amount = amount.reshape(date.shape, order="F")
    try:
        date, amount = np.broadcast_arrays(date, amount)
    except ValueError:
        raise nonconformant("operator +", date.shape, amount.shape) from None
    if name in UNITS_PER_DAY:
        return date + amount / UNITS_PER_DAY[name]
    if name not in ("year", "month"):
        raise WrongArgument(f"Invalid time unit: {unit}")
    year, month, day = split_days(date)[:3]
    if name == "year":
        return whole_days(year + amount, month, day) + date % 1
    return month_start(year, month + amount) + np.minimum(day, month_length(year, month + amount)) - 1 + date % 1


@builtin
def eomday(year: Floats, month: Floats) -> Array:
    """n = eomday(year, month): how many days a month has.

    >> disp(eomday([2023 2024], 2))
       28   29
    """
    require_real(year, month)
    if not np.isin(month, range(1, 13)).all():
        raise WrongArgument("MONTH must be a whole number from 1 to 12")
    return month_length(year, month)


@builtin
def is_leap_year(year: Floats | None = None) -> Value:
    """is_leap_year(year): whether a year, by default this one, has 366 days.

    >> disp(is_leap_year([1900 2000 2024]))
      0  1  1
    """
    year = np.array(time.localtime().tm_year, DOUBLE) if year is None else year
    return (year % 4 == 0) & ((year % 100 != 0) | (year % 400 == 0))


@builtin
def etime(later: Floats, earlier: Floats) -> Array:
    """seconds = etime(later, earlier): the time between two date vectors, such as clock gives.

    >> disp(etime([2020 1 1 0 1 30], [2020 1 1 0 0 0]))
    90
    """
    if later.shape[1:] != (6,) or earlier.shape[1:] != (6,):
        raise WrongArgument(NOT_A_VECTOR)
    days = whole_days(*later.T[:3]) - whole_days(*earlier.T[:3])
    return (days * SECONDS_PER_DAY + (later - earlier)[:, 3:] @ (3600, 60, 1)).reshape(-1, 1)


@builtin
def calendar(first: Value = None, month: int | None = None, *, nargout: int) -> Array | None:
    """calendar, calendar(date), weeks = calendar(year, month): print a month, or return it with a row for each week.

    >> weeks = calendar(2020, 2); disp(weeks(2, :))
       2   3   4   5   6   7   8
    """
    if month is not None:
        year, today = to_int(first), 0
    else:
        year, month, today = time.localtime()[:3] if first is None else map(int, datevec(first, nargout=1)[0, :3])
    when = np.array(year, DOUBLE), np.array(month, DOUBLE)
    days = np.arange(1.0, 43) - day_of_week(month_start(*when))
    weeks = np.where((days >= 1) & (days <= eomday(*when)), days, 0).reshape(6, 7)
    if nargout:
        return np.asfortranarray(weeks)
    lines = [f"{'':20}{MONTHS[month - 1][:3]} {year}", "     S     M    Tu     W    Th     F     S"]
    for week in weeks.astype(int).tolist():
        lines.append("".join(f"{f'*{day}' if 0 < day == today else day:>6}" for day in week))
    current().console.out.write("\n".join(lines) + "\n")
    return None
