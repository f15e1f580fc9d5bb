"""`format`, and the settings that change how values are shown."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy

import numpy as np

from octpy.display.settings import Format
from octpy.library.arguments import Integers, WrongArgument, to_float
from octpy.library.language.settings import help_for_setting, setting, to_switch
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import Array, Value, is_char

PRECISIONS = {"short": 5, "long": 16}
SUFFIXES = ("e", "g", "eng")
NOTATIONS = ("bank", "rat", "hex", "bit", "native-hex", "native-bit", "+", "free", "none")


def _apply(settings: Format, word: str, following: list[str]) -> None:
    """Follow one word of a `format` command, taking from the rest what belongs to it."""
    if word in PRECISIONS and following and following[0].lower() in SUFFIXES:
        word += following.pop(0).lower()
    length = next((name for name in PRECISIONS if word.startswith(name)), "")
    if length and word[len(length) :] in ("", *SUFFIXES):
        settings.name, settings.notation = word, word[len(length) :] or "automatic"
        settings.output_precision = PRECISIONS[length]
    elif word in NOTATIONS:
        settings.name = settings.notation = word
        if word == "+":
            settings.plus_characters = following.pop(0) if following else "+- "
            if len(settings.plus_characters) != 3:
                raise WrongArgument("invalid option for plus format")
            settings.name += settings.plus_characters
    elif word in ("compact", "loose"):
        settings.compact = word == "compact"
    elif word in ("uppercase", "lowercase"):
        settings.uppercase = word == "uppercase"
    elif word == "default":
        settings.reset()
    else:
        raise WrongArgument(f"unrecognized format state '{word}'")


@builtin
def format_(*words: str, nargout: int) -> tuple[str, str, str] | None:
    """format WORDS, [name, spacing, letters] = format: choose how numbers are shown, or ask.

    short (5 digits) and long (16) may be followed by e, g or eng. Others are bank, rat, hex, bit, +, free and none.
    compact leaves out blank lines and loose restores them; uppercase and lowercase set the case of exponents.
    With no words, everything goes back to the default.

    >> format long, pi
    ans = 3.141592653589793
    """
    settings = current().state(Format)
    old = settings.name, "compact" if settings.compact else "loose", "uppercase" if settings.uppercase else "lowercase"
    if nargout:
        if words:
            warn("format: cannot query and set format at the same time, ignoring set operation")
        return old
    changed, waiting = copy(settings), list(words or ["default"])  # a copy, so that a wrong word changes nothing
    while waiting:
        _apply(changed, waiting.pop(0).lower(), waiting)
    vars(settings).update(vars(changed))
    return None


@builtin
def terminal_size(size: Integers | None = None, *, nargout: int) -> Array | None:
    """size = terminal_size, terminal_size([rows columns]): the screen size that output is laid out for.

    >> terminal_size([24 100]); disp(terminal_size)
        24   100
    """
    settings = current().state(Format)
    old = np.array([[settings.height, settings.width]], float)
    if size is not None:
        if len(size) != 2:
            raise WrongArgument("argument must be a 2-element array")
        if min(size) <= 0:
            raise WrongArgument("rows and columns must be positive integers")
        settings.height, settings.width = size
    return old if nargout or size is None else None


def _between(lowest: int, highest: int) -> Callable[[Value], int]:
    def convert(value: Value) -> int:
        if is_char(value) or not (number := to_float(value)).is_integer():
            raise WrongArgument("argument must be an integer value")
        if number < lowest:
            raise WrongArgument(f"arg must be greater than {lowest}")
        if number > highest:
            raise WrongArgument(f"arg must be less than or equal to {highest}")
        return int(number)

    return convert


def _setting(
    name: str, meaning: str, convert: Callable[[Value], Value] = to_switch
) -> tuple[Callable[..., Value], str]:
    return setting(name, convert, Format), help_for_setting(name, meaning, f"{getattr(Format(), name):d}")


define("output_precision", *_setting("output_precision", "how many significant digits are shown", _between(0, 16)))
define("fixed_point_format", *_setting("fixed_point_format", "whether matrices are shown with a common scale factor"))
define("print_empty_dimensions", *_setting("print_empty_dimensions", "whether an empty array is shown with its size"))
define("split_long_rows", *_setting("split_long_rows", "whether wide matrices are shown in groups of columns"))
define(
    "print_struct_array_contents",
    *_setting("print_struct_array_contents", "whether a struct array is shown with its values"),
)
define(
    "struct_levels_to_print",
    *_setting("struct_levels_to_print", "how deeply nested structs are shown", _between(-1, 2**31 - 1)),
)
