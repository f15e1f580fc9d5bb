#!/usr/bin/env python3
"""Run random expressions, indexing and assignments in GNU Octave and in octpy, and show where they differ.

Class, size, values, display and error messages are compared. Differences that docs/differences.md lists are only
counted; any other is printed, and makes the exit status 1.
"""

import argparse
import shutil
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from comparing.generating import KINDS, programs
from comparing.rules import Difference, explain
from comparing.running import answers

BATCH = 500


def differences(octave: str, batch: list[tuple[str, str]]) -> list[Difference]:
    codes = [code for _, code in batch]
    results = zip(batch, answers([octave], codes), answers([sys.executable, "-m", "octpy"], codes))
    return [Difference(kind, code, theirs, ours) for (kind, code), theirs, ours in results if theirs != ours]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("octave", help="the command that starts GNU Octave 10.3")
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", choices=KINDS, default=list(KINDS), help="kinds of program")
    options = parser.parse_args()
    octave = str(Path(shutil.which(options.octave) or parser.error(f"cannot run {options.octave}")).absolute())

    cases = programs(options.count, options.seed, options.only)
    batches = [cases[start : start + BATCH] for start in range(0, len(cases), BATCH)]
    tally: Counter[str | None] = Counter()
    with ThreadPoolExecutor(2) as pool:
        for found in pool.map(lambda batch: differences(octave, batch), batches):
            for difference in found:
                tally[name := explain(difference)] += 1
                if name is None:
                    print(f"{difference.code}\nOctave: {difference.octave}\noctpy:  {difference.octpy}\n")
    print(f"{len(cases) - tally.total():6} the same")
    unlisted = tally.pop(None, 0)
    for name, count in tally.most_common():
        print(f"{count:6} listed: {name}")
    print(f"{unlisted:6} not listed")
    return int(unlisted > 0)


if __name__ == "__main__":
    sys.exit(main())
