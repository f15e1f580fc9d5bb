"""`regexp` and its kin."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.library.text.operands import character_sizes, first_row, map_cell, map_together
from octpy.library.text.patterns import Pattern, compile_pattern
from octpy.syntax.escapes import unescape
from octpy.values import (
    CELL,
    DOUBLE,
    Array,
    DoubleQuoted,
    Struct,
    StructArray,
    Value,
    cell_of,
    empty,
    filled,
    from_unicode,
    is_cell,
    items_of,
    to_unicode,
    to_value,
)

OUTPUTS = ("start", "end", "tokenextents", "match", "tokens", "names", "split")
# The words that switch each flag on and off.
FLAGS = {
    re.IGNORECASE: ("ignorecase", "matchcase"),
    re.DOTALL: ("dotall", "dotexceptnewline"),
    re.MULTILINE: ("lineanchors", "stringanchors"),
    re.VERBOSE: ("freespacing", "literalspacing"),
}
REPLACEMENT_ITEM = r"(?s)(\$[0-9]|\\(?:\$.|[0-7]{1,3}|x[0-9a-fA-F]{1,2}|.))"
OTHER_OPTIONS = ("once", "emptymatch", "noemptymatch", "warnings")


class Options(NamedTuple):
    flags: int
    once: bool
    keep_empty: bool
    outputs: list[str]


@lru_cache(maxsize=256)
def _parse_options(words: tuple[str, ...]) -> Options:
    known = [*(word for pair in FLAGS.values() for word in pair), *OTHER_OPTIONS, *OUTPUTS]
    words = tuple(next(filter(word.lower().startswith, known), "") for word in words)  # 'matches' is 'match'
    if not all(words):
        raise WrongArgument("unrecognized option")

    def is_on(on: str, off: str) -> bool:
        """The last of the two words decides. Only 'dotall' starts on."""
        return next((word == on for word in reversed(words) if word in (on, off)), on == "dotall")

    chosen = [word for word in words if word in OUTPUTS]
    outputs = chosen + [name for name in OUTPUTS if name not in chosen]
    flags = sum(flag for flag, pair in FLAGS.items() if is_on(*pair))
    return Options(flags, "once" in words, is_on("emptymatch", "noemptymatch"), outputs)


def _options(words: tuple[Value, ...]) -> Options:
    try:
        return _parse_options(words)
    except (TypeError, AttributeError):  # caught rather than tested for, since the words are cached
        raise WrongArgument("optional arguments must be strings") from None


def _token_spans(match: re.Match[str]) -> list[tuple[int, int]]:
    """Octave leaves out a group that took no part, repeats the token before it, or is empty at the very start."""
    spans = [(0, 0)]
    for span in match.regs[1:]:
        if span[0] >= 0 and span != spans[-1]:
            spans.append(span)
    return spans[1:]


class _Search:
    """The matches of a pattern in one string, with a method for each output of `regexp`."""

    def __init__(self, text: str, pattern: Pattern, options: Options) -> None:
        self.pattern, self.once = pattern, options.once
        self.subject = pattern.subject(text)
        self.found = pattern.matches(self.subject, options.once, options.keep_empty)
        self.is_ascii = len(self.subject) == len(text)
        self.offsets = None if self.is_ascii else np.cumsum([0, *character_sizes(text)])

    def _bytes_before(self, positions: Sequence[object]) -> Array:
        return np.array(positions if self.offsets is None else self.offsets[np.array(positions, int)], DOUBLE)

    def _texts(self, pieces: list[str]) -> list[str]:
        return pieces if self.is_ascii else list(map(from_unicode, pieces))

    def _each(self, values: list[Value], default: Value) -> Value:
        return cell_of(values) if not self.once else values[0] if values else default

    def _positions(self, positions: list[int], shift: int) -> Value:
        return empty() if self.once and not positions else self._bytes_before(positions).reshape(1, -1) + shift

    def start(self) -> Value:
        return self._positions([match.start() for match in self.found], 1)

    def end(self) -> Value:
        return self._positions([match.end() for match in self.found], 0)

    def tokenextents(self) -> Value:
        spans = (self._bytes_before(_token_spans(match)).reshape(-1, 2) for match in self.found)
        return self._each([np.asfortranarray(span + (1, 0)) for span in spans], empty())

    def match(self) -> Value:
        return self._each(self._texts([match[0] for match in self.found]), "")

    def tokens(self) -> Value:
        rows = [self._texts([self.subject[a:b] for a, b in _token_spans(match)]) for match in self.found]
        if not self.once:
            return cell_of(map(cell_of, rows))
        return cell_of(rows[0], (-1, 1)) if rows and rows[0] else filled((0, 0), CELL)

    def _named(self, match: re.Match[str]) -> Struct:
        texts = {name: next(filter(None, map(match.group, groups)), "") for name, groups in self.pattern.names.items()}
        return {name: from_unicode(text) for name, text in texts.items()}

    def names(self) -> Value:
        elements = cell_of(map(self._named, self.found)) if self.found else filled((0, 0), CELL)
        return StructArray(tuple(self.pattern.names), elements)

    def split(self) -> Value:
        pieces = self._texts(self.pattern.between(self.subject, self.found))
        return pieces[0] if self.once and not self.found else cell_of(pieces)


def _search(text: Value, pattern: Value, options: Options, nargout: int) -> tuple[Value, ...]:
    outputs = options.outputs[: nargout or 1]
    if is_cell(text) or is_cell(pattern):
        complaint = "cell array arguments must be scalar or equal size"
        results = map_together(lambda s, p: _search(s, p, options, nargout), (text, pattern), complaint)
        return tuple(cell_of((row[k] for row in items_of(results)), results.shape) for k in range(len(outputs)))
    search = _Search(first_row(text), compile_pattern(first_row(pattern), options.flags), options)
    return tuple([to_value(getattr(search, name)()) for name in outputs])


@builtin
def regexp(text: Value, pattern: Value, *options: Value, nargout: int) -> tuple[Value, ...]:
    """[start, end, extents, match, tokens, names, split] = regexp(text, pattern, ...): match a regular expression.

    Name outputs to choose their order: 'start', 'end', 'tokenExtents', 'match', 'tokens', 'names', 'split'.
    'once' gives the first match only, not in a cell. Other options are 'ignorecase', 'dotexceptnewline',
    'lineanchors', 'freespacing' and 'emptymatch'. The text and the pattern may be cells.

    >> disp(strjoin(regexp('3 cats, 12 dogs', '\\d+', 'match'), '|'))
    3|12
    >> found = regexp('x=5', '(?<name>\\w)=(?<value>\\d)', 'names'); disp(found.value)
    5
    """
    return _search(text, pattern, _options(options), nargout)


@builtin
def regexpi(text: Value, pattern: Value, *options: Value, nargout: int) -> tuple[Value, ...]:
    """regexpi(text, pattern, ...): like regexp, ignoring the case of letters.

    >> disp(regexpi('Hello', 'h.l', 'match', 'once'))
    Hel
    """
    return _search(text, pattern, _options(("ignorecase", *options)), nargout)


def _expansion(replacement: str) -> Callable[[re.Match[str]], str]:
    """The function that gives the text to put in place of a match."""
    parts: list[str | int] = []
    for part in re.split(REPLACEMENT_ITEM, replacement):
        if re.fullmatch(r"\$[0-9]", part):
            parts.append(int(part[1]))
        elif part.startswith("\\$"):  # Octave takes the character after an escaped dollar as it is
            parts.append(to_unicode(part[1:]))
        elif type(replacement) is not DoubleQuoted or part == "\\\\":
            parts.append(to_unicode(unescape(part)))
        else:
            parts.append(to_unicode(part))
    if all(isinstance(part, str) for part in parts):
        constant = "".join(map(str, parts))
        return lambda match: constant

    def expand(match: re.Match[str]) -> str:
        tokens = [match[0], *[match.string[a:b] for a, b in _token_spans(match)], *[""] * 9]  # to $9, used or not
        return "".join([part if isinstance(part, str) else tokens[part] for part in parts])

    return expand


@lru_cache(maxsize=512, typed=True)
def _replacer(source: str, replacement: str, *words: str) -> Callable[[str], str]:
    flags, once, keep_empty, _ = _parse_options(words)
    pattern, expand = compile_pattern(source, flags), _expansion(replacement)
    search = pattern.regex.search

    def replace(text: str) -> str:
        subject = text if text.isascii() else pattern.subject(text)
        if not search(subject):
            return text
        found = pattern.matches(subject, once, keep_empty)
        pieces = [""] * (2 * len(found) + 1)
        pieces[::2], pieces[1::2] = pattern.between(subject, found), map(expand, found)
        return from_unicode("".join(pieces))

    return replace


@builtin
def regexprep(text: Value, pattern: Value, replacement: Value, *options: Value) -> Value:
    """regexprep(text, pattern, replacement, ...): replace each match of a regular expression.

    $1 in the replacement is the first token. The options are regexp's, such as 'once' and 'ignorecase'. A cell of
    patterns is applied one after another, and the text may be a cell too.

    >> disp(regexprep('John Smith', '(\\w+) (\\w+)', '$2, $1'))
    Smith, John
    """
    if isinstance(text, str) and isinstance(pattern, str) and isinstance(replacement, str) and not options:
        return _replacer(pattern, replacement)(text)
    _options(options)
    patterns, replacements = (items_of(value) if is_cell(value) else [value] for value in (pattern, replacement))
    if len(replacements) == 1:
        replacements *= len(patterns)
    if len(replacements) != len(patterns):
        raise WrongArgument("inconsistent cell array dimensions")
    steps = [_replacer(first_row(old), first_row(new), *options) for old, new in zip(patterns, replacements)]

    def replace(value: Value) -> Value:
        result = first_row(value)
        for step in steps:
            result = step(result)
        return result

    return map_cell(replace, text) if is_cell(text) else replace(text)


@builtin
def regexptranslate(operation: Value, text: Value) -> Value:
    """regexptranslate('escape', text), regexptranslate('wildcard', text): the pattern for plain text, or for * and ?.

    >> disp(regexptranslate('wildcard', '*.m'))
    .*\\.m
    """
    if not isinstance(operation, str):
        raise WrongArgument("operation OP must be a string")
    if is_cell(text):
        return map_cell(lambda item: regexptranslate(operation, item), text)
    if operation.lower() == "escape":
        return re.sub(r"[][(){}.*+?^$|\\]", r"\\\g<0>", first_row(text))
    if operation.lower() == "wildcard":
        return first_row(text).replace(".", r"\.").replace("*", ".*").replace("?", ".")
    raise WrongArgument("invalid operation OP")
