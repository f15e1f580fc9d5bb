"""The `%!` test blocks in users' files."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from octpy.library.arguments import InvalidCall
from octpy.library.checking.attempts import error_and_warning_of, error_of, matches
from octpy.library.language.evaluation import script_path
from octpy.library.registry import builtin
from octpy.library.wording import counted
from octpy.runtime.frames import Frame, Variables
from octpy.runtime.functions import Returned
from octpy.runtime.interpreter import call, current
from octpy.syntax.source import read_source
from octpy.values import OctaveError, Result, Value, empty, from_unicode

# A block starts at a line with no indent. What follows its kind may open with a label: <pattern> or id=identifier.
BLOCK = re.compile(r"^(\S[a-zA-Z]*)(.*(?:\n(?!\S).*)*)", re.MULTILINE)
LABEL = re.compile(r"\s*(?:<([^>]*)>|id=\s*(\S*))?(.*)", re.DOTALL)
TESTS = ("test", "xtest", "testif", "assert", "fail", "error", "warning")
PASSED, FAILED, KNOWN_FAILURE, KNOWN_BUG = "passed", "failed", "known failure", "known bug"
NO_FEATURE, NOT_NOW, REGRESSION = "missing feature", "runtime test", "regression"
STDOUT = 1.0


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
    return Outcome(FAILED, f"!!!!! test failed\n{error.message}") if error else Outcome()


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
            return Outcome(FAILED, "!!!!! unknown test type!\n")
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
        if error and bug:
            status = REGRESSION if bug.startswith("*") else KNOWN_BUG  # a star marks one that has been fixed
            return Outcome(status, f"!!!!! {status}: {bug.lstrip('*')}\n{error.message}")
        if error and kind == "xtest":
            return Outcome(KNOWN_FAILURE, f"!!!!! {KNOWN_FAILURE}\n{error.message}")
        return _failed(error)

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
        problem = warning if kind == "warning" else error
        if error and kind == "warning":
            found = f"error <{error.message}>"
        elif not problem:
            found = f"no {kind}"
        elif identifier and problem.identifier != identifier:
            found = f"<{problem.identifier}>"
        elif not identifier and not matches(problem.message, pattern):
            found = f"<{problem.message}>"
        else:
            return Outcome()
        if identifier:
            wanted = f"id={identifier}"
        elif pattern != ".":
            wanted = f"<{pattern}>"
        else:
            wanted = "an error" if kind == "error" else "a warning"
        return Outcome(FAILED, f"!!!!! {kind} failed.\nExpected {wanted}, but got {found}\n")


def _run_all(blocks: list[Block], log: Value, verbose: bool, to_the_end: bool) -> Counter[str] | None:
    """How many tests had each outcome; None if a failure stopped the run."""
    runner, counts = Runner(), Counter[str]()
    try:
        for block in blocks:
            heading = f"***** {block.kind}{block.body}\n"
            if verbose:
                _write(log, heading)
            status, report = runner.run(block)
            if block.is_test or status != PASSED:
                counts[status] += 1
            if report:
                _write(log, f"{report}\n" if verbose else f"{heading}{report}\n")
            if status in (FAILED, REGRESSION):
                if runner.shared and block.kind != "error":
                    _write(log, f"shared variables \n{call('disp', runner.shared)}")
                if not to_the_end:
                    return None
    finally:
        runner.close()
    return counts


def _write(log: Value, text: str) -> None:
    if log is not None:
        call("fputs", log, text, nargout=0)


def _total(counts: Counter[str]) -> int:
    return counts.total() - counts[NO_FEATURE] - counts[NOT_NOW]


def _summary(counts: Counter[str]) -> str:
    known = [counted(counts[status], status) for status in (KNOWN_FAILURE, KNOWN_BUG) if counts[status]]
    text = f"PASSES {counts[PASSED]} out of {counted(_total(counts), 'test')}"
    text += f" ({'; '.join(known)})\n" if known else "\n"
    for status, reason in ((NO_FEATURE, "missing features"), (NOT_NOW, "run-time conditions")):
        if counts[status]:
            text += f"Skipped {counted(counts[status], 'test')} due to {reason}\n"
    return text


def _why_no_tests(name: str, path: str | None) -> str:
    if path:
        return f"{from_unicode(path)} has no tests available"
    return f"{name} is a built-in function" if current().builtin_function(name) else f"{name} does not exist in path"


def _test(name: str, mode: str, log: Value, nargout: int) -> Result:
    """With a log, or when counts are wanted, a failure does not stop the run."""
    path = script_path(name)
    blocks = read_blocks(read_source(path)) if path else []
    to_the_end = log is not None or nargout > 1
    if log is not None:
        _write(log, f">>>>> processing {name}\n")
    elif mode == "verbose" and path:
        log = STDOUT
        _write(log, f">>>>> {from_unicode(path)}\n")
    elif mode == "normal" and not nargout:
        log = STDOUT
    if not blocks:
        _write(STDOUT, f"????? {_why_no_tests(name, path)}\n")
    counts = _run_all(blocks, log, mode == "verbose", to_the_end)
    if counts is None:
        return False if nargout else None
    if nargout > 1:
        others = (KNOWN_FAILURE, KNOWN_BUG, NO_FEATURE, NOT_NOW, REGRESSION)
        return counts[PASSED], _total(counts), *(counts[status] for status in others)
    if nargout:
        return bool(blocks) and not counts[FAILED] and not counts[REGRESSION]
    if blocks:
        _write(STDOUT, _summary(counts))
    return None


@builtin
def test(name: str, mode: str = "normal", log: Value = None, *, nargout: int) -> Value:
    """test NAME: run the blocks of a file whose lines start with %!, and stop at the first that fails.

    A block starts with test, assert, fail, error <PATTERN>, warning <PATTERN>, xtest (a known failure), shared
    (names of variables that later blocks share) or function.

    test(NAME, 'verbose') shows each block, and 'quiet' none.
    [PASSED, TOTAL] = test(NAME, 'quiet', LOG) runs them all, and reports failures to the file LOG, by name or number.

    >> f = fopen('twice.m', 'w'); fputs(f, "%!assert (2 * 2, 4)\\n"); fclose(f); test twice
    PASSES 1 out of 1 test
    """
    if mode not in ("normal", "quiet", "verbose"):
        raise InvalidCall
    if not isinstance(log, str):
        return _test(name, mode, log, nargout)
    if (file := call("fopen", log, "w")) < 0:
        raise OctaveError(f"test: could not open log file {log}")
    try:
        return _test(name, mode, file, nargout)
    finally:
        call("fclose", file, nargout=0)
