"""Classes and cases of ASCII characters in native code. Other text is left to the library."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from octpy.native.arithmetic import mapped
from octpy.native.builder import Bool, Builder, Int, Unsupported
from octpy.native.operands import Data, Operand, Scalar, as_data, as_whole, from_truth, from_whole

# The first and last character of each run.
RUNS = {"isupper": ["AZ"], "islower": ["az"], "isdigit": ["09"], "isspace": ["\t\r", "  "]}
RUNS |= {"isletter": ["AZ", "az"], "isalpha": ["AZ", "az"], "isalnum": ["AZ", "az", "09"]}


def _on_codes(b: Builder, x: Operand, cls: str, function: Callable[[Int], Scalar]) -> Data:
    if (text := as_data(x)).cls != "char":
        raise Unsupported("treats numbers as text")

    def element(character: Scalar) -> Scalar:
        b.guard(b.compare("slt", code := as_whole(b, character), 128))
        return function(code)

    return mapped(text, cls, element)


def _is_in(b: Builder, code: Int, runs: list[str]) -> Bool:
    return b.any(*[b.all(b.compare("sle", ord(run[0]), code), b.compare("sle", code, ord(run[1]))) for run in runs])


def _classified(runs: list[str], b: Builder, x: Operand) -> Data:
    return _on_codes(b, x, "logical", lambda code: from_truth(b, _is_in(b, code, runs)))


def _recased(old: str, new: str, b: Builder, x: Operand) -> Data:
    def recase(code: Int) -> Scalar:
        shift = b.select(_is_in(b, code, [old]), ord(new[0]) - ord(old[0]), 0)
        return replace(from_whole(b, b.add(code, shift)), cls="char")

    return _on_codes(b, x, "char", recase)


ON_CHARACTERS: dict[str, Callable[..., Data]] = {
    **{name: partial(_classified, runs) for name, runs in RUNS.items()},
    **dict.fromkeys(("lower", "tolower"), partial(_recased, "AZ", "az")),
    **dict.fromkeys(("upper", "toupper"), partial(_recased, "az", "AZ")),
}
