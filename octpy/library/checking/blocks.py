"""The `%!` test blocks in users' files."""

from __future__ import annotations

import os
import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from octpy.library.arguments import InvalidCall
from octpy.library.checking.attempts import error_and_warning_of, error_of, matches
from octpy.library.registry import builtin
from octpy.runtime.frames import Frame, Variables
from octpy.runtime.functions import Returned
from octpy.runtime.interpreter import call, current
from octpy.syntax.source import read_source
from octpy.values import OctaveError, Value, empty, from_unicode

BLOCK = re.compile(r"^(\S[a-zA-Z]*)(.*(?:\n(?!\S).*)*)", re.MULTILINE)
LABEL = re.compile(r"\s*(?:<([^>]*)>|id=\s*(\S*))?(.*)", re.DOTALL)
TESTS = ("test", "xtest", "testif", "assert", "fail", "error", "warning")
# The outcomes of tests, in the order in which `test` returns their counts.
PASSED, KNOWN_FAILURE, KNOWN_BUG = "passed", "known failure", "known bug"
NO_FEATURE, NOT_NOW, REGRESSION = "missing feature", "runtime test", "regression"


class Block(NamedTuple):
    kind: str
    body: str

    @property
    def is_test(self) -> bool:
        return self.kind in TESTS


class Outcome(NamedTuple):
    status: str = PASSED
    report: str = ""


def read_blocks(source: str) -> list[Block]:
    text = "\n".join(line[2:] for line in source.split("\n") if line.startswith("%!"))
    return [Block(*parts) for parts in BLOCK.findall(text)]


def _failed(error: OctaveError | None) -> Outcome:
    return Outcome("failed", f"!!!!! test failed\n{error.message}") if error else Outcome()


class Runner:
    """Runs one file's blocks, one at a time and in order. Each has its own workspace, but for the shared variables."""

    def __init__(self) -> None:
        self.shared: Variables = {}
        self._defined_before = dict(current().defined)

    def close(self) -> None:
        """Forget the functions that blocks defined."""
        current().defined.clear()
        current().defined.update(self._defined_before)
        current().forget_functions()

    def run(self, block: Block) -> Outcome:
        kind, body = block
        if kind == "shared":
            names, _, code = body.partition("\n")
            self.shared = dict.fromkeys(re.findall(r"\w+", re.split("[%#]", names)[0]), empty())
            return _failed(error_of(lambda: self._execute(code)))
        if kind == "function":
            return _failed(error_of(lambda: self._execute(f"function{body}\nendfunction")))
        if kind in ("endfunction", "demo") or kind[0] in "#%":
            return Outcome()
        if kind not in TESTS:
            return Outcome("failed", "!!!!! unknown test type!\n")
        if kind == "testif":
            return self._conditional(body)
        label, identifier, code = LABEL.findall(body)[0]
        if kind in ("error", "warning"):
            return self._expecting(kind, label or ".", identifier, code)
        return self._plain(kind, label, f"{kind} {code}" if kind in ("assert", "fail") else code)

    def _execute(self, code: str) -> None:
        frames = current().frames
        frames.append(frame := Frame(None, dict(self.shared), 0, 0))
        try:
            with suppress(Returned):
                current().evaluate(code)
            self.shared = {name: frame.variables.get(name, empty()) for name in self.shared}
        finally:
            frames.pop().release()

    def _plain(self, kind: str, bug: str, code: str) -> Outcome:
        error = error_of(lambda: self._execute(code))
        if not error or not (bug or kind == "xtest"):
            return _failed(error)
        status = REGRESSION if bug.startswith("*") else KNOWN_BUG if bug else KNOWN_FAILURE
        return Outcome(status, f"!!!!! {status}{': ' * bool(bug)}{bug.lstrip('*')}\n{error.message}")

    def _conditional(self, body: str) -> Outcome:
        """Features are options of Octave's own build, so none of them is here."""
        heading, _, code = body.partition("\n")
        features, condition, bug = re.findall(r"([^;<]*);?(.*?)(?:<([^>]*)>)?\s*$", heading)[0]
        if any(not feature.startswith("!") for feature in features.replace(",", " ").split()):
            return Outcome(NO_FEATURE, f"----- skipped test ({NO_FEATURE})\n")
        if condition.strip() and error_of(lambda: self._execute(f"assert({condition});")):
            return Outcome(NOT_NOW, f"----- skipped test ({NOT_NOW})\n")
        return self._plain("test", bug, code)

    def _expecting(self, kind: str, pattern: str, identifier: str, code: str) -> Outcome:
        error, warning = error_and_warning_of(lambda: self._execute(code))
        wanted = (
            f"id={identifier}"
            if identifier
            else f"<{pattern}>"
            if pattern != "."
            else f"a{'n' * (kind == 'error')} {kind}"
        )
        if error and kind == "warning":
            found = f"error <{error.message}>"
        elif not (problem := warning if kind == "warning" else error):
            found = f"no {kind}"
        elif problem.identifier == identifier if identifier else matches(problem.message, pattern):
            return Outcome()
        else:
            found = f"<{problem.identifier if identifier else problem.message}>"
        return Outcome("failed", f"!!!!! {kind} failed.\nExpected {wanted}, but got {found}\n")


def _run_all(blocks: list[Block], log: Value, verbose: bool, to_the_end: bool) -> Counter[str] | None:
    """How many tests had each outcome; None if a failure stopped the run."""
    runner, counts = Runner(), Counter[str]()
    try:
        for block in blocks:
            heading = f"***** {block.kind}{block.body}\n"
            _write(log, heading * verbose)
            status, report = runner.run(block)
            if block.is_test or status != PASSED:
                counts[status] += 1
            if report:
                _write(log, f"{heading * (not verbose)}{report}\n")
            if status in ("failed", REGRESSION):
                if runner.shared and block.kind != "error":
                    _write(log, f"shared variables \n{call('disp', runner.shared)}")
                if not to_the_end:
                    return None
    finally:
        runner.close()
    return counts


def _write(log: Value, text: str) -> None:
    if log is not None and text:
        call("fputs", log, text, nargout=0)


def _summary(counts: Counter[str], total: int) -> str:
    known = [
        f"{counts[status]} {status}{'s' * (counts[status] > 1)}"
        for status in (KNOWN_FAILURE, KNOWN_BUG)
        if counts[status]
    ]
    text = f"PASSES {counts[PASSED]} out of {total} test{'s' * (total != 1)}"
    text += f" ({'; '.join(known)})\n" if known else "\n"
    for status, reason in ((NO_FEATURE, "missing features"), (NOT_NOW, "run-time conditions")):
        if counts[status]:
            text += f"Skipped {counts[status]} test{'s' * (counts[status] > 1)} due to {reason}\n"
    return text


def _test(name: str, mode: str, log: Value, is_logged: bool, nargout: int) -> Value:
    interpreter = current()
    candidates = (interpreter.file_path(name), interpreter.file_path(f"{name}.m"), interpreter.path.find(name))
    path = next((path for path in candidates if path and os.path.isfile(path)), None)
    blocks = read_blocks(read_source(path)) if path else []
    _write(
        log,
        f">>>>> processing {name}\n" if is_logged else f">>>>> {from_unicode(path or name)}\n" * (mode == "verbose"),
    )
    counts = _run_all(blocks, log, mode == "verbose", is_logged or nargout > 1)
    if counts is None:
        return False if nargout else None
    total = counts.total() - counts[NO_FEATURE] - counts[NOT_NOW]
    if nargout > 1:
        return (
            counts[PASSED],
            total,
            *(counts[status] for status in (KNOWN_FAILURE, KNOWN_BUG, NO_FEATURE, NOT_NOW, REGRESSION)),
        )
    if nargout:
        return bool(path) and not counts["failed"] + counts[REGRESSION]
    if path:
        _write(1.0, _summary(counts, total) if counts else f"????? {from_unicode(path)} has no tests available\n")
    elif interpreter.builtin_function(name):
        _write(1.0, f"????? {name} is a built-in function\n")
    else:
        _write(1.0, f"????? {name} does not exist in path\n")
    return None


@builtin
def test(name: str, mode: str = "normal", log: Value = None, *, nargout: int) -> Value:
    """test NAME: run the blocks of a file whose lines start with %!, and stop at the first that fails.

    A block starts with test, assert, fail, error <PATTERN>, warning <PATTERN>, xtest (a known failure), shared
    (names of variables that later blocks share) or function. test(NAME, 'verbose') shows each block.
    [PASSED, TOTAL] = test(NAME, 'quiet', LOG) runs them all, and reports failures to the file LOG, by name or number.

    >> f = fopen('twice.m', 'w'); fputs(f, "%!assert (2 * 2, 4)\\n"); fclose(f); test twice
    PASSES 1 out of 1 test
    """
    if mode not in ("normal", "quiet", "verbose"):
        raise InvalidCall
    if not isinstance(log, str):
        is_silent = nargout > 0 and mode != "verbose"
        return _test(name, mode, 1.0 if log is None and not is_silent else log, log is not None, nargout)
    if (file := call("fopen", log, "w")) < 0:
        raise OctaveError(f"test: could not open log file {log}")
    try:
        return _test(name, mode, file, True, nargout)
    finally:
        call("fclose", file, nargout=0)
