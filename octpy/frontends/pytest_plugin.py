"""Lets pytest collect transcripts. pytest loads this in every project, so the interpreter is imported only on use."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

HAS_EXAMPLE = re.compile(rb"(?m)^[ \t%#]*>> ")
HAS_BLOCK = re.compile(rb"(?m)^%!\w")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("octpy")
    group.addoption("--octpy-examples", action="store_true", help="run the >> examples in the comments of .m files")
    group.addoption("--octpy-blocks", action="store_true", help="run the %%!test and %%!assert blocks of .m files")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> OctaveFile | None:
    options = parent.config.option
    wanted = file_path.suffix == ".m" and (options.octpy_examples or options.octpy_blocks)
    return OctaveFile.from_parent(parent, path=file_path) if wanted or file_path.suffix == ".transcript" else None


class OctaveFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        if self.path.suffix == ".transcript":
            yield Examples.from_parent(self, name=self.path.stem)
            return
        source = self.path.read_bytes()
        if self.config.option.octpy_examples and HAS_EXAMPLE.search(source):
            yield Examples.from_parent(self, name="examples")
        if self.config.option.octpy_blocks and HAS_BLOCK.search(source):
            yield Blocks.from_parent(self, name="blocks")


class OctaveItem(pytest.Item):
    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name

    def fail(self, report: str) -> None:
        from octpy.values import readable

        pytest.fail(readable(report), pytrace=False)


class Examples(OctaveItem):
    """The examples of a file share a workspace, so together they are one test."""

    def runtest(self) -> None:
        from octpy.frontends.transcripts.checking import Transcript

        transcript = Transcript(str(self.path))
        if not transcript.examples:
            pytest.skip("no line starts with >>")
        if mismatches := transcript.run():
            self.fail("\n".join(mismatch.describe(self.nodeid.partition("::")[0]) for mismatch in mismatches))


class Blocks(OctaveItem):
    def runtest(self) -> None:
        from octpy import Session
        from octpy.values import from_unicode

        with Session(folder=self.path.parent) as session:
            session["file"] = str(self.path)
            log = session.capture("[passed, total] = test(file, 'quiet', stdout);")
            counts: list[Any] = [session["passed"], session["total"]]
        if counts[0] != counts[1]:
            self.fail(f"{from_unicode(log)}{counts[0]:.0f} of {counts[1]:.0f} blocks passed")
