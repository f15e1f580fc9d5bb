"""Running examples, comparing what they print with what the file says, and bringing the file up to date."""

from __future__ import annotations

import codecs
import difflib
import os
import re
import sys
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple

from octpy.formats.replacing import replacing
from octpy.frontends.transcripts.examples import Example, find_examples
from octpy.graphics.figures import Figures
from octpy.runtime.console import Console, PythonStream
from octpy.session.engine import Engine
from octpy.values import Exit, OctaveError, from_unicode

BOM = codecs.BOM_UTF8.decode("latin-1")
# What a terminal shows under an `error:` line: the place, the callers and advice.
ERROR_DETAILS = re.compile(r"(?m)(^error: .*)(?:\n(?:\s|hint: |>>> |error: called from).*)+\Z")


class Mismatch(NamedTuple):
    example: Example
    output: str

    def describe(self, file_name: str) -> str:
        changes = difflib.unified_diff(_significant(self.example.expected), _significant(self.output.split("\n")), n=3)
        command = self.example.code.replace("\n", "\n> ")
        heading = f"{from_unicode(file_name)}:{self.example.line}: the output differs (- expected, + actual)"
        return "\n".join([heading, f">> {command}", *list(changes)[3:]]).replace(" @@\n", " @@") + "\n"


class Recorder:
    """A stream that adds its text to each of some lists."""

    def __init__(self, *records: list[str]) -> None:
        self._records = records

    def write(self, text: str, /) -> None:
        for record in self._records:
            record.append(text)

    def flush(self) -> None:
        """Nothing is held back."""


class RecordingConsole(Console):
    """Nobody is there to type, so input is always at its end."""

    def __init__(self) -> None:
        self.output: list[str] = []
        self.both_streams: list[str] = []
        super().__init__(Recorder(self.output, self.both_streams), Recorder(self.both_streams))

    def read_line(self, prompt: str) -> None:
        self.out.write(prompt)


def run_examples(examples: Iterable[Example], folder: str) -> list[Mismatch]:
    """Run them in order in one new workspace."""
    console = RecordingConsole()
    engine = Engine(console)
    engine.folder = os.path.abspath(folder)
    with engine.active():
        engine.state(Figures).inline = True  # opens no windows
        try:
            return [mismatch for example in examples if (mismatch := _check(engine, console, example))]
        finally:
            engine.close()


def _check(engine: Engine, console: RecordingConsole, example: Example) -> Mismatch | None:
    console.output.clear()
    console.both_streams.clear()
    endings = [""]
    try:
        engine.refresh()
        engine.run(example.code)
    except OctaveError as error:
        endings = [f"error: {error.message}".partition("\n")[0], f"error: {error.message}"]
    except Exit as request:
        endings = [f"error: exit was called with status {request.status}" if request.status else ""]
    expected = "\n".join(_significant(example.expected))
    wanted = {expected, ERROR_DETAILS.sub(r"\1", expected)} if endings[0] else {expected}
    # Warnings may be left out of a transcript, and an error may follow a line that was not ended.
    printed = ["".join(console.both_streams), "".join(console.output)]
    outputs = [text + gap + ending for text in printed for ending in endings for gap in ("\n" * bool(text), "")]
    if any(matches(pattern, output) for pattern in wanted for output in outputs):
        return None
    return Mismatch(example, "\n".join(filter(None, [printed[0].removesuffix("\n"), endings[0]])))


def matches(expected: str, output: str) -> bool:
    """`...` matches anything; on a line of its own, that includes no lines at all."""
    actual = "".join(f"{line}\n" for line in _significant(output.split("\n")))
    pattern = "".join(
        "*" if line.strip() == "..." else f"{_wildcards(line)}\n" for line in expected.split("\n") if line
    )
    return actual == f"{expected}\n" or fnmatchcase(actual, pattern)


def _wildcards(line: str) -> str:
    return re.sub(r"[*?\[]", r"[\g<0>]", line).replace("...", "*")


def _significant(lines: list[str]) -> list[str]:
    return [stripped for line in lines if (stripped := line.rstrip(" \t\r"))]


class Transcript:
    """A file with examples in it."""

    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "rb") as file:
            data = file.read()
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise OSError(0, "it is encoded as UTF-16; save it as UTF-8", path)
        text = data.decode("latin-1")
        self._start = BOM if text.startswith(BOM) else ""
        self._newline = "\r\n" if "\r\n" in text else "\n" if "\n" in text or "\r" not in text else "\r"
        self._lines = re.split(r"\r\n|\n|\r", text.removeprefix(BOM))
        self.examples = find_examples(self._lines, path)

    def run(self) -> list[Mismatch]:
        return run_examples(self.examples, os.path.dirname(self.path)) if self.examples else []

    def update(self, mismatches: list[Mismatch]) -> None:
        """Examples that match stay as they are, with their `...`."""
        lines = list(self._lines)
        for example, output in reversed(mismatches):
            new = [(example.margin + line).rstrip(" \t") for line in output.rstrip("\n").split("\n")] if output else []
            lines[example.output_start : example.output_start + len(example.expected)] = new
        with replacing(self.path) as file:
            file.write((self._start + self._newline.join(lines)).encode("latin-1"))


def check_files(paths: list[str], update: bool) -> int:
    """What `--doctest` does. Gives the exit status."""
    out, status = PythonStream("stdout"), 0
    for path in paths:
        try:
            transcript = Transcript(path)
            mismatches = transcript.run()
            if update and mismatches:
                transcript.update(mismatches)
        except OSError as fault:
            print(f"error: {path}: {fault.strerror}", file=sys.stderr)
            status = 1
            continue
        total, wrong = len(transcript.examples), len(mismatches)
        if mismatches and not update:
            out.write("".join(f"{mismatch.describe(path)}\n" for mismatch in mismatches))
            status = 1
        outcome = f"{wrong} {'updated' if update else 'failed'}, " * bool(wrong) + f"{total - wrong} passed"
        out.write(f"{from_unicode(path)}: {outcome if total else 'no examples'}\n")
    return status
