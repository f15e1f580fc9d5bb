#!/usr/bin/env python3
"""Time single calls of built-in functions inside octpy and GNU Octave, and show the ratios, worst first."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmark import BENCHMARKS, located

LIMIT = 1.5
# Batches grow until one is long enough for the clock. The first call, which loads code, counts only if it is the best.
TIMING = """
best_ = Inf; count_ = 1; batches_ = 0;
while batches_ < 2
  start_ = cputime; for pass_ = 1:count_, {statement}; end; spent_ = cputime - start_;
  if spent_ < 0.002, count_ *= 4; else best_ = min(best_, spent_ / count_); batches_++; end
end
fprintf(times_, '%g\\n', best_); y = q = 0;
"""


def sections() -> dict[str, list[str]]:
    _, *parts = re.split(r"(?m)^\[(\w+)\]$", (BENCHMARKS / "functions.txt").read_text())
    return {name: re.findall(r"(?m)^[^#\n].*", text) for name, text in zip(parts[::2], parts[1::2])}


def seconds_per_call(command: list[str], script: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "timing.m").write_text(script)
        subprocess.run(
            [*command, "timing.m"],
            cwd=folder,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return list(map(float, Path(folder, "times.txt").read_text().split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("octave", help="the command that runs GNU Octave")
    parser.add_argument("names", nargs="*", help="functions of benchmarks/functions.txt, or tables: hundred, others")
    parser.add_argument("--octpy", default=str(Path(sys.executable).with_name("octpy")))
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program; a call's fastest counts")
    options = parser.parse_intermixed_args()
    tables, wanted = sections(), set(options.names or ["hundred"])
    setup = tables.pop("setup")
    rows = [(table, *line.split(" | ")) for table, lines in tables.items() for line in lines]
    if unknown := wanted.difference(*(row[:2] for row in rows)):
        parser.error(f"no calls are listed for {', '.join(sorted(unknown))}")
    calls = [
        (name, statement) for table, name, *statements in rows if wanted & {table, name} for statement in statements
    ]
    timings = [TIMING.format(statement=statement) for _, statement in calls]
    script = "\n".join(["times_ = fopen('times.txt', 'w');", *setup, *timings, "fclose(times_);\n"])

    commands = [[located(options.octpy), "--no-jit"], [located(options.octave)]] * options.rounds
    with ThreadPoolExecutor(2) as pool:  # side by side, so that both meet the same load
        runs = list(pool.map(lambda command: seconds_per_call(command, script), commands))
    ours, theirs = ([min(times) for times in zip(*runs[side::2])] for side in (0, 1))

    results = sorted(((a / b, a, b, *call) for a, b, call in zip(ours, theirs, calls, strict=True)), reverse=True)
    print("| Ratio | octpy, us | Octave, us | Call |\n|--:|--:|--:|---|")
    for ratio, a, b, _, statement in results:
        print(f"| {ratio:.2f} | {a * 1e6:.1f} | {b * 1e6:.1f} | `{statement}` |")
    slow = sorted({name for ratio, _, _, name, _ in results if ratio > LIMIT})
    print(f"\n{len(slow)} of {len(dict(calls))} functions take over {LIMIT} times as long as in Octave:", *slow)
    sys.exit(bool(slow))


if __name__ == "__main__":
    main()
