#!/usr/bin/env python3
"""Time .m programs as whole processes in octpy and its peers, check that they print the same, and show the ratios."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

BENCHMARKS = Path(__file__).parent.parent / "benchmarks"
# Where possible, octpy finds its cache as it does for a user, which takes longer than being told.
CACHE_VARIABLE = "XDG_CACHE_HOME" if sys.platform == "linux" else "OCTPY_CACHE"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def run(command: list[str], program: Path, cache: str) -> Run:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [*command, program.name],
            cwd=program.parent,
            env=os.environ | ({CACHE_VARIABLE: cache} if cache else {}),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.DEVNULL,
        )
        peak = os.wait4(process.pid, 0)[2].ru_maxrss if hasattr(os, "wait4") else process.wait() * 0
        seconds = time.perf_counter() - start
        output.seek(0)
        return Run(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), output.read())


def located(command: str) -> str:
    return os.path.abspath(shutil.which(command) or sys.exit(f"cannot find {command}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="*", type=Path, default=sorted(BENCHMARKS.glob("*.m")))
    parser.add_argument("--octpy", default=str(Path(sys.executable).with_name("octpy")))
    parser.add_argument("--octave", help="the command that runs GNU Octave, whose answers count as right")
    parser.add_argument("--numbl", help="the command that runs numbl")
    parser.add_argument("--repeat", type=int, default=3, help="runs of each program; the fastest counts")
    options = parser.parse_args()
    peers = {"Octave": [located(options.octave)]} if options.octave else {}
    peers |= {"numbl": [located(options.numbl), "run"]} if options.numbl else {}
    octpy = [located(options.octpy)]

    heads = [
        "Program",
        "octpy",
        "Empty cache",
        *peers,
        "Ratio",
        "Ratio, empty cache",
        "Peak MB: " + ", ".join(["octpy", *peers]),
    ]
    print("| " + " | ".join(heads) + " |\n|---" + "|--:" * (len(heads) - 1) + "|")
    ratios, all_right = [], True
    for program in options.programs:
        with tempfile.TemporaryDirectory() as cache:
            cold = run(octpy, program, cache)
            ours, *theirs = (
                min(run(command, program, cache * (command is octpy)) for _ in range(options.repeat))
                for command in (octpy, *peers.values())
            )
        expected = theirs[0].output if theirs else cold.output
        all_right &= ours.output == cold.output == expected
        cells = [f"{one.seconds:.2f}" + " (wrong)" * (one.output != expected) for one in (ours, cold, *theirs)]
        best = min((one.seconds for one in theirs if one.output == expected), default=float("nan"))
        cells += [f"{best / ours.seconds:.1f}x", f"{best / cold.seconds:.1f}x"]
        cells.append(", ".join(f"{one.megabytes:.0f}" for one in (ours, *theirs)))
        print(f"| {program.stem} | " + " | ".join(cells) + " |", flush=True)
        if theirs and program.stem != "start_up":
            ratios.append((best / ours.seconds, best / cold.seconds))
    if ratios:
        warm, empty = zip(*ratios)
        print(f"\nAgainst the faster peer, start-up apart: geometric mean {geometric_mean(warm):.1f}x, ", end="")
        print(f"lowest {min(warm):.1f}x; with an empty cache {geometric_mean(empty):.1f}x and {min(empty):.1f}x.")
    sys.exit(0 if all_right else "octpy printed a wrong answer")


if __name__ == "__main__":
    main()
