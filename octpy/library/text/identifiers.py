"""Turning any text into a valid name, or a name not yet taken."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count

import numpy as np

from octpy.library.language.names import isvarname
from octpy.library.registry import builtin
from octpy.library.text.operands import strings_of
from octpy.syntax.keywords import KEYWORDS
from octpy.values import BOOL, OctaveError, Value, as_array, cell_of, is_cell, is_cellstr, is_char, is_struct

REPLACEMENTS: dict[str, Callable[[re.Match[str]], str]] = {
    "underscore": lambda match: "_",
    "delete": lambda match: "",
    "hex": lambda match: f"0x{ord(match[0]):02X}",
}


def name_mender(options: Sequence[Value]) -> Callable[[str], str]:
    """The function that makes a name valid in the way that these options of `makeValidName` ask."""
    if len(options) % 2:
        raise OctaveError("makeValidName: property/value options must occur in pairs")
    style, prefix = "underscore", "x"
    for name, value in zip(options[::2], options[1::2]):
        if not isinstance(name, str):
            raise OctaveError("makeValidName: option argument must be a string")
        label = {"replacementstyle": "ReplacementStyle", "prefix": "Prefix"}.get(name.lower())
        if label is None:
            raise OctaveError(f"makeValidName: unknown property '{name.lower()}'")
        if not isinstance(value, str):
            raise OctaveError(f"makeValidName: '{label}' value must be a string")
        if label == "Prefix" and isvarname(value):
            prefix = value
        elif label == "ReplacementStyle" and value.lower() in REPLACEMENTS:
            style = value.lower()
        else:
            raise OctaveError(f"makeValidName: invalid '{label}' value '{value.lower()}'")

    def mend(text: str) -> str:
        if isvarname(text):
            return text
        if text in KEYWORDS:
            return prefix + text.capitalize()
        text = re.sub(r"\s+(\S?)", lambda match: match[1].upper(), text.lstrip(), flags=re.ASCII)
        mended = re.sub(r"\W", REPLACEMENTS[style], text, flags=re.ASCII)
        return mended if re.match("[A-Za-z_]", text) and isvarname(mended) else prefix + mended

    return mend


def _like(original: Value, old: list[str], new: list[str]) -> tuple[Value, Value]:
    """The new names in the form of the original, and which of them changed."""
    if not is_cell(original):
        return new[0], new != old
    changed = np.array([a != b for a, b in zip(old, new)], BOOL)
    return cell_of(new, original.shape), changed.reshape(original.shape, order="F")


@builtin("matlab.lang.makeValidName", "__make_valid_name__")
def make_valid_name(text: Value, *options: Value) -> tuple[Value, Value]:
    """[name, changed] = matlab.lang.makeValidName(text, ...): a valid variable name like each string.

    The option 'ReplacementStyle' is 'underscore', 'delete' or 'hex'; 'Prefix' goes before a bad first character.

    >> disp(matlab.lang.makeValidName('2nd place'))
    x2ndPlace
    """
    if not (is_char(text) or is_cellstr(text)):
        raise OctaveError("makeValidName: STR must be a string or cellstr")
    old = strings_of(text)[0]
    return _like(text, old, list(map(name_mender(options), old)))


def _numbered(name: str, number: int, longest: int | None) -> str:
    suffix = f"_{number}"
    if longest is None:
        return name + suffix
    if longest < len(suffix):
        raise OctaveError("makeUniqueStrings: the strings cannot be made unique within that length")
    return name[: longest - len(suffix)] + suffix


@builtin("matlab.lang.makeUniqueStrings")
def make_unique_strings(text: Value, excluded: Value = None, longest: int | None = None) -> tuple[Value, Value]:
    """[names, changed] = matlab.lang.makeUniqueStrings(text, excluded): strings numbered so that none repeats.

    They also differ from the excluded strings. If indices are given instead, only those elements may change.
    A third argument limits their length.

    >> disp(strjoin(matlab.lang.makeUniqueStrings({'a', 'a', 'b'}, 'b')))
    a a_1 b_1
    """
    if not (is_char(text) or is_cellstr(text)):
        raise OctaveError("makeUniqueStrings: STR must be a string or cellstr")
    if is_struct(excluded):
        raise OctaveError("makeUniqueStrings: invalid input")
    old = strings_of(text)[0]
    free: Sequence[int] = range(len(old))
    if excluded is None or is_char(excluded) or is_cell(excluded):
        taken = set() if excluded is None else set(strings_of(excluded, "EX must be a string or cellstr")[0])
    else:
        indices = as_array(excluded).real.ravel("F")
        free = [int(k) for k in (np.flatnonzero(indices) if indices.dtype == bool else indices - 1.0)]
        if not set(free) <= set(range(len(old))):
            raise OctaveError("makeUniqueStrings: invalid indices in EX")
        taken = {old[k] for k in set(range(len(old))).difference(free)}
    new, originals = list(old), set(old)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))  # each name goes on from its last number
    for k in free:
        new[k] = old[k][:longest]
        if new[k] in taken:
            candidates = (_numbered(old[k], number, longest) for number in numbers[old[k]])
            new[k] = next(name for name in candidates if name not in taken and name not in originals)
        taken.add(new[k])
    return _like(text, old, new)
