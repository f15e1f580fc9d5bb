"""The present time, and times as the C library has them: seconds since 1970, or a struct of parts."""

from __future__ import annotations

import re
import time
from collections.abc import Callable

import numpy as np

from octpy.library.arguments import WrongArgument, to_float
from octpy.library.dates.days import local_day_number
from octpy.library.registry import builtin
from octpy.values import DOUBLE, Array, Struct, Value, from_unicode, is_char, to_unicode

FIELDS = ("usec", "sec", "min", "hour", "mday", "mon", "year", "wday", "yday", "isdst", "gmtoff")
# The conversions that stand for others, or that some systems lack.
SHORTHANDS = {
    "D": "%m/%d/%y",
    "F": "%Y-%m-%d",
    "T": "%H:%M:%S",
    "R": "%H:%M",
    "r": "%I:%M:%S %p",
    "h": "%b",
    "n": "\n",
    "t": "\t",
    "e": "%_d",
    "k": "%_H",
    "l": "%_I",
}


def _as_struct(parts: time.struct_time, microseconds: float = 0) -> Struct:
    year, month, day, hour, minute, second, weekday, day_of_year, summer = parts
    clock = [microseconds, second, minute, hour]
    calendar = [day, month - 1, year - 1900, (weekday + 1) % 7, day_of_year - 1]
    numbers = [*clock, *calendar, max(summer, 0), parts.tm_gmtoff or 0]
    return dict(zip(FIELDS, map(float, numbers))) | {"zone": parts.tm_zone or ""}


def _split_time(split: Callable[[float], time.struct_time], seconds: float) -> Struct:
    try:
        return _as_struct(split(seconds), round(seconds % 1 * 1e6))
    except (ValueError, OverflowError, OSError):
        raise WrongArgument("the time is out of range") from None


def _fields(struct: Value, complaint: str) -> dict[str, int]:
    if not isinstance(struct, dict):
        raise WrongArgument(complaint)
    return {name: int(to_float(struct.get(name, 0.0))) for name in FIELDS}


def _as_tuple(fields: dict[str, int]) -> tuple[int, ...]:
    _, second, minute, hour, day, month, year, weekday, day_of_year, summer, _ = fields.values()
    return year + 1900, month + 1, day, hour, minute, second, (weekday - 1) % 7, day_of_year + 1, summer


def _expanded(template: str) -> str:
    return re.sub("%[EO]?(.)", lambda match: SHORTHANDS.get(match[1], "%" + match[1]), template)


@builtin
def time_() -> float:
    """t = time: the seconds since the start of 1970, in UTC.

    >> disp(time > 1e9)
    1
    """
    return time.time()


@builtin
def now() -> float:
    """t = now: the local date and time as a day number; see datenum.

    >> disp(now > datenum(2020, 1, 1))
    1
    """
    return local_day_number(time.time())


@builtin
def clock() -> tuple[Array, float]:
    """[v, is_summer] = clock: the local date and time as [year month day hour minute second].

    >> disp(size(clock))
       1   6
    """
    seconds = time.time()
    parts = time.localtime(seconds)
    return np.array([[*parts[:5], parts.tm_sec + round(seconds % 1, 6)]], DOUBLE), float(parts.tm_isdst > 0)


@builtin
def date() -> str:
    """text = date: today's date, in the form 01-Mar-2020.

    >> disp(length(date))
    11
    """
    return time.strftime("%d-%b-%Y")


@builtin
def gmtime(seconds: float) -> Struct:
    """parts = gmtime(t): seconds since 1970 as a struct of the time in UTC.

    Its fields are usec, sec, min, hour, mday, mon (from 0), year (from 1900), wday, yday, isdst, gmtoff and zone.

    >> parts = gmtime(86400); disp(parts.mday)
    2
    """
    return _split_time(time.gmtime, seconds) | {"zone": "GMT"}


@builtin
def localtime(seconds: float) -> Struct:
    """parts = localtime(t): seconds since 1970 as a struct of the local time, with the fields that gmtime gives.

    >> parts = localtime(1e9); disp(parts.year + 1900)
    2001
    """
    return _split_time(time.localtime, seconds)


@builtin
def mktime(parts: Value) -> float:
    """t = mktime(parts): the seconds since 1970 for a struct of the local time.

    >> disp(mktime(localtime(1000)))
    1000
    """
    fields = _fields(parts, "TM_STRUCT argument must be a structure")
    return time.mktime(time.struct_time(_as_tuple(fields))) + fields["usec"] / 1e6


@builtin
def strftime(template: Value, parts: Value) -> str:
    """text = strftime(template, parts): a time struct as text, with C's conversions such as %Y, %m, %d, %H and %M.

    >> disp(strftime('%Y-%m-%d %H:%M', gmtime(1e9)))
    2001-09-09 01:46
    """
    if not is_char(template):
        raise WrongArgument("FMT must be a string")
    fields = _fields(parts, "TM_STRUCT must be a structure")
    moment = time.struct_time((*_as_tuple(fields), parts.get("zone", ""), fields["gmtoff"]))

    def convert(match: re.Match[str]) -> str:
        flag, letter = match.groups()
        text = time.strftime("%" + letter, moment)
        if flag in ("-", "_"):
            bare = text.lstrip("0 ") or "0"
            return bare if flag == "-" else bare.rjust(len(text))
        return text.upper() if flag == "^" else text

    # A flag of the user's takes the place of the one in the shorthand.
    expanded = re.sub(r"%[-_^]([ekl])", lambda match: match[0][:2] + SHORTHANDS[match[1]][-1], template)
    return re.sub("%([-_^0]?)([a-zA-Z%])", convert, _expanded(expanded))


@builtin
def strptime(text: str, template: str) -> tuple[Struct, int]:
    """[parts, next] = strptime(text, template): read a time struct as strftime would write it.

    next is the position of the first character that was not used, or 0 if the text does not match.

    >> parts = strptime('09/01/2001', '%d/%m/%Y'); disp(parts.mday)
    9
    """
    template, text = _expanded(to_unicode(template)).replace("%_", "%"), to_unicode(text)
    try:
        found, used = _read_start(text, template)
    except (ValueError, re.error):
        return dict.fromkeys(FIELDS, 0.0) | {"zone": ""}, 0
    parts = _as_struct(found)
    if not re.search("%[dj]", template):
        parts |= {"mday": 0.0, "wday": 0.0, "yday": 0.0}
    elif not parts["zone"]:
        parts["zone"] = time.tzname[0]
    return parts, len(from_unicode(used)) + 1


def _read_start(text: str, template: str) -> tuple[time.struct_time, str]:
    """The time at the start of the text, and that start. Python tells what is left over only in its complaint."""
    try:
        return time.strptime(text, template), text
    except ValueError as error:
        used = text.removesuffix(str(error).partition("unconverted data remains: ")[2])
        return time.strptime(used, template), used


@builtin
def asctime(parts: Value) -> str:
    """text = asctime(parts): a time struct as one line of text.

    >> puts(asctime(gmtime(0)));
    Thu Jan 01 00:00:00 1970
    """
    return strftime("%a %b %d %H:%M:%S %Y\n", parts)


@builtin
def ctime(seconds: float) -> str:
    """text = ctime(t): seconds since 1970 as one line of text, in local time.

    >> puts(ctime(1e9));
    ... 2001
    """
    return asctime(localtime(seconds))
