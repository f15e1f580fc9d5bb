"""Each case of tests/cases/ prints what GNU Octave printed, with the native tier off and with it forced on."""

import re
import runpy
from pathlib import Path

import pytest

CASES = Path(__file__).parent / "cases"
RECORDER = runpy.run_path(str(CASES.parent.parent / "scripts" / "record_cases.py"))
sections = RECORDER["read_sections"]


def cases():
    for file in sorted(CASES.glob("*.m")):
        outputs = sections(file.with_suffix(".out"))
        for name, code in sections(file).items():
            for native in ["off"] + ["always"] * bool(re.search(r"\b(for|while|until|function)\b", code)):
                yield pytest.param(code, outputs[name].removesuffix("\n"), native, id=f"{file.stem}-{name}-{native}")


@pytest.mark.parametrize(("code", "expected", "native"), list(cases()))
def test_case(code, expected, native, run_script):
    assert run_script(code, native=native, path=[RECORDER["HELPERS"]]) == expected
