#!/usr/bin/env python3
"""Record what GNU Octave prints for each case: record_cases.py OCTAVE tests/cases/TOPIC.m ...

A case starts at a line `%% name` and runs as a script of its own, with tests/cases/helpers on the path. The
outputs go to TOPIC.out.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

HELPERS = str(Path(__file__).resolve().parent.parent / "tests" / "cases" / "helpers")


def read_sections(path: Path) -> dict[str, str]:
    """The text under each `%% name` line, one character per byte."""
    _, *parts = re.split(r"^%% (.+)\n", path.read_bytes().decode("latin-1"), flags=re.M)
    if len(set(parts[::2])) != len(parts[::2]):
        raise SystemExit(f"{path}: two cases have the same name")
    return dict(zip(parts[::2], parts[1::2]))


def record(octave: str, name: str, code: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "example_case.m").write_bytes(code.encode("latin-1"))
        done = subprocess.run(
            [octave, "--path", HELPERS, "example_case.m"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
        )
    if done.returncode or not done.stdout:
        raise SystemExit(f"{name}: Octave fails or prints nothing\n{done.stderr.decode(errors='replace')}")
    return f"%% {name}\n".encode() + done.stdout + b"\n"


if __name__ == "__main__":
    octave = str(Path(sys.argv[1]).absolute()) if Path(sys.argv[1]).exists() else sys.argv[1]
    for file in map(Path, sys.argv[2:]):
        outputs = [record(octave, name, code) for name, code in read_sections(file).items()]
        file.with_suffix(".out").write_bytes(b"".join(outputs))
