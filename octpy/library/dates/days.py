"""Dates as serial day numbers, where 1 is the first of January of the year 0, and as vectors of six parts."""

from __future__ import annotations

import time

import numpy as np

from octpy.values import Array

UNIX_EPOCH = 719529  # the day number of 1 January 1970
SECONDS_PER_DAY = 86400
MONTHS = [
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
]  # fmt: skip
WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]


def month_start(year: Array, month: Array) -> Array:
    """The day number of the first of a month. Months past 12 run on into later years."""
    months = (year - 1970) * 12 + month - 1
    known = np.isfinite(months)
    days = np.where(known, months, 0).astype(np.int64).astype("datetime64[M]").astype("datetime64[D]")
    return np.where(known, days.astype(np.int64) + UNIX_EPOCH, months)


def month_length(year: Array, month: Array) -> Array:
    return month_start(year, month + 1) - month_start(year, month)


def whole_days(year: Array, month: Array, day: Array) -> Array:
    """A fraction of a year or month counts as that share of its days."""
    month = np.maximum(month, 1)
    (year, year_part), (month, month_part) = np.divmod(year, 1), np.divmod(month, 1)
    days = month_start(year, month) + day - 1
    if month_part.any() or year_part.any():
        year_length = month_start(year + 1, np.ones(1)) - month_start(year, np.ones(1))
        days = days + month_part * month_length(year, month) + year_part * year_length
    return days


def split_days(numbers: Array) -> list[Array]:
    """Year, month, day, hour, minute and second, each an array like the day numbers."""
    known = np.isfinite(numbers)
    numbers = np.where(known, numbers, 0)
    whole = np.floor(numbers)
    days = (whole - UNIX_EPOCH).astype(np.int64).astype("datetime64[D]")
    months = days.astype("datetime64[M]")
    year, month = np.divmod(months.astype(np.int64), 12)
    # Round away the digits that a day number of this size cannot hold, so that 12:00 is not 11:59:59.99999.
    resolution = 2.0 ** np.floor(-np.log2(np.maximum(np.abs(numbers), 1) * np.finfo(float).eps * SECONDS_PER_DAY))
    seconds = np.round(SECONDS_PER_DAY * (numbers - whole) * resolution) / resolution
    hour, seconds = np.divmod(seconds, 3600)
    parts = [year + 1970, month + 1, (days - months).astype(np.int64) + 1, hour, *np.divmod(seconds, 60)]
    return [np.where(known, part, np.nan) for part in parts]


def day_of_week(numbers: Array) -> Array:
    """0 for Sunday."""
    return (np.floor(numbers) + 5) % 7


def local_day_number(seconds: float) -> float:
    """For so many seconds since 1970."""
    return UNIX_EPOCH + (seconds + time.localtime(seconds).tm_gmtoff) / SECONDS_PER_DAY
