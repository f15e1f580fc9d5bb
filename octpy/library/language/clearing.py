"""Forgetting variables and functions."""

from __future__ import annotations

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
    fits = (lambda name, pattern: re.search(pattern, name)) if regexp else fnmatchcase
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
    for name in choose((interpreter.path.names() | interpreter.defined.keys()) - locked):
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
        return [name for name in names if name not in fitting] if "exclusive" in options and patterns else fitting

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
    """clearvars name ... -except name ...: forget variables. -regexp switches to regular expressions; -global, too.

    >> a = 1; b = 2; c = 3; clearvars -except b; who
    Variables visible from the current scope:
    b
    """
    interpreter = current()
    names = interpreter.globals.names() if "-global" in words else list(interpreter.frame.variables)
    split = words.index("-except") if "-except" in words else len(words)

    def named(part: Sequence[str]) -> set[str] | None:
        start = part.index("-regexp") if "-regexp" in part else len(part)
        groups = ([word for word in part[:start] if word != "-global"], part[start + 1 :])
        found = [matching(names, group, bool(regexp)) for regexp, group in enumerate(groups) if group]
        return set().union(*found) if found else None

    wanted, kept = named(words[:split]), named(words[split + 1 :]) or set()
    chosen = [name for name in names if (wanted is None or name in wanted) and name not in kept]
    (_clear_globals if "-global" in words else _clear_variables)(chosen)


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
