"""Forgetting variables and functions."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current

KINDS = ("all", "functions", "global", "variables", "classes")
OPTIONS = {f"-{spelling}": word for word in (*KINDS, "regexp") for spelling in (word, word[0])}
OPTIONS |= {"-x": "exclusive", "-exclusive": "exclusive"}
Chooser = Callable[[Iterable[str]], list[str]]


class Locks(set[str]):
    """The functions that `clear` leaves alone."""


def matching(names: Iterable[str], patterns: Sequence[str], regexp: bool = False) -> list[str]:
    """The names that fit any pattern, or all if there is no pattern."""

    def fits(name: str, pattern: str) -> bool:
        return bool(re.search(pattern, name)) if regexp else fnmatchcase(name, pattern)

    try:
        return [name for name in names if not patterns or any(fits(name, pattern) for pattern in patterns)]
    except re.error as problem:
        raise WrongArgument(f"invalid regular expression: {problem}") from None


def _clear_variables(names: Iterable[str]) -> None:
    frame = current().frame
    for name in names:
        frame.remove(name)


def _clear_globals(names: Iterable[str]) -> None:
    interpreter = current()
    for name in names:
        for frame in reversed(interpreter.frames):
            if (frame.shared or {}).get(name) is interpreter.globals:
                frame.remove(name)
        interpreter.globals.stored.pop(name, None)


def _clear_functions(choose: Chooser) -> None:
    interpreter = current()
    locked = interpreter.state(Locks) | {frame.function.name for frame in interpreter.frames if frame.function}
    loaded = {os.path.basename(table.file).removesuffix(".m") for table in interpreter.function_tables if table.file}
    for name in choose((loaded | interpreter.defined.keys()) - locked):
        interpreter.defined.pop(name, None)
        interpreter.unload(name)


@builtin
def clear(*words: str) -> None:
    """clear, clear name ...: forget all variables, or the variables and functions named; * and ? are wildcards.

    clear -x name ... keeps only those, and clear -regexp takes regular expressions. clear -global removes global
    variables everywhere, clear -functions forgets functions with their persistent variables, and clear all does all.

    >> a = 1; ab = 2; b = 3; clear a*; who
    Variables visible from the current scope:
    b
    """
    interpreter = current()
    variables = interpreter.frame.variables
    patterns = [word for word in words if word not in OPTIONS]
    options = {OPTIONS[word] for word in words if word in OPTIONS}
    if not options and patterns and patterns[0] in KINDS and patterns[0] not in variables:
        options.add(patterns.pop(0))

    def choose(names: Iterable[str]) -> list[str]:
        names = list(names)
        fitting = matching(names, patterns, "regexp" in options)
        if "exclusive" in options and patterns:
            return [name for name in names if name not in fitting]
        return fitting

    if options & {"all", "classes"}:
        options, patterns = {"variables", "global", "functions"}, []
    if not options and (unmatched := [pattern for pattern in patterns if not matching(variables, [pattern])]):
        _clear_functions(lambda names: matching(names, unmatched))
    if "variables" in options or not options & {"global", "functions"}:
        _clear_variables(choose(variables))
    if "global" in options:
        _clear_globals(choose(interpreter.globals.names()))
    if "functions" in options:
        _clear_functions(choose)


@builtin
def clearvars(*words: str) -> None:
    """clearvars name ... -except name ...: forget the variables named, or all, but for those after -except.

    The names after -regexp are regular expressions, and -global removes global variables everywhere.

    >> a = 1; b = 2; c = 3; clearvars -except b; who
    Variables visible from the current scope:
    b
    """
    is_global = "-global" in words
    names = current().globals.names() if is_global else list(current().frame.variables)
    wanted, kept = _split_at("-except", [word for word in words if word != "-global"])
    chosen = _named(names, wanted) if wanted else names
    spared = set(_named(names, kept))
    forget = _clear_globals if is_global else _clear_variables
    forget([name for name in chosen if name not in spared])


def _split_at(option: str, words: list[str]) -> tuple[list[str], list[str]]:
    place = words.index(option) if option in words else len(words)
    return words[:place], words[place + 1 :]


def _named(names: list[str], words: list[str]) -> list[str]:
    """Those that fit a wildcard before -regexp or a regular expression after it."""
    wildcards, expressions = _split_at("-regexp", words)
    found = matching(names, wildcards) if wildcards else []
    return found + matching(names, expressions, regexp=True) if expressions else found


def _running_name() -> str:
    if not (function := current().frame.function):
        raise WrongArgument("invalid use outside a function")
    return function.name


@builtin
def mlock() -> None:
    """mlock: protect the running function, and so its persistent variables, from clear.

    >> function n = next(), mlock; persistent count = 0; n = ++count; end
    >> next(); clear next; disp(next())
    2
    """
    current().state(Locks).add(_running_name())


@builtin
def munlock(name: str = "") -> None:
    """munlock, munlock(name): let clear forget the running function, or the one named, again.

    >> function keep(), mlock; end
    >> keep(); munlock('keep'); disp(mislocked('keep'))
    0
    """
    current().state(Locks).discard(name or _running_name())


@builtin
def mislocked(name: str = "") -> bool:
    """mislocked, mislocked(name): whether mlock protects the running function, or the one named.

    >> function keep(), mlock; end
    >> keep(); disp(mislocked('keep'))
    1
    """
    return (name or _running_name()) in current().state(Locks)
