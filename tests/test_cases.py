"""Each case of tests/cases/ prints what GNU Octave printed, with the native tier off and with it forced on."""

import re
from pathlib import Path

import pytest

CASES = Path(__file__).parent / "cases"


def sections(path):
    _, *parts = re.split(r"^%% (.+)\n", path.read_bytes().decode("latin-1"), flags=re.M)
    return dict(zip(parts[::2], parts[1::2]))


def cases():
    for file in sorted(CASES.glob("*.m")):
        outputs = sections(file.with_suffix(".out"))
        for name, code in sections(file).items():
            for native in ["off"] + ["always"] * bool(re.search(r"\b(for|while|until|function)\b", code)):
                yield pytest.param(code, outputs[name].removesuffix("\n"), native, id=f"{file.stem}-{name}-{native}")


@pytest.mark.parametrize(("code", "expected", "native"), list(cases()))
def test_case(code, expected, native, run_script):
    assert run_script(code, native=native) == expected
