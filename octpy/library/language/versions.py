"""Which Octave this behaves like, and comparing version numbers."""

from __future__ import annotations

import operator
import re

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime.interpreter import current
from octpy.values import Result, StructArray, Value, cell_of, empty

VERSION, DATE = "10.3.0", "2025-09-23"
COMPARISONS = {"==": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
COMPARISONS |= {"!=": operator.ne, "~=": operator.ne}

define("OCTAVE_VERSION", lambda: VERSION, brief("OCTAVE_VERSION: the Octave matched.", "OCTAVE_VERSION", VERSION))


@builtin
def version(feature: str | None = None) -> Result:
    """[v, date] = version: the version of GNU Octave that octpy matches. version('-date') is its date.

    >> disp(version)
    10.3.0
    """
    if feature is None:
        return VERSION, DATE
    answers = {"-date": DATE, "-description": "", "-release": "", "-hgid": "", "-java": "Java is not supported"}
    answers |= dict.fromkeys(("-blas", "-lapack", "-fftw", "-fftwf"), "the one in NumPy")
    if feature.lower() not in answers:
        raise WrongArgument("invalid FEATURE")
    return answers[feature.lower()]


@builtin
def ver(package: str = "octave", *, nargout: int) -> Value:
    """ver: show the versions of octpy and the system. info = ver gives a struct for the Octave that octpy matches.

    >> info = ver; disp(info.Version)
    10.3.0
    """
    info = {"Name": "Octave", "Version": VERSION, "Release": empty(), "Date": DATE}
    if nargout:
        return info if package.lower() == "octave" else StructArray(tuple(info), cell_of([], (0, 0)))
    import platform
    from importlib import metadata

    current().console.out.write(
        f"octpy {metadata.version('octpy')}, compatible with GNU Octave {VERSION}\n"
        f"Python {platform.python_version()} on {platform.platform()}\n"
    )
    return None


def _parts(text: str) -> tuple[list[int], str]:
    """The numbers, less any final zeros, and the letters after them."""
    if not (match := re.fullmatch(r"(\d+(?:\.\d+)*)(\D.*)?", text)):
        raise WrongArgument(f"'{text}' is not a version number")
    numbers = [int(number) for number in match[1].split(".")]
    while numbers and not numbers[-1]:
        numbers.pop()
    return numbers, match[2] or ""


@builtin
def compare_versions(v1: str, v2: str, operator: str) -> bool:
    """compare_versions(v1, v2, operator): compare version numbers part by part with '<', '>=', '==' and the like.

    >> disp(compare_versions('1.10', '1.9', '>'))
    1
    """
    if operator not in COMPARISONS:
        raise WrongArgument("no valid OPERATOR specified")
    return COMPARISONS[operator](_parts(v1), _parts(v2))


@builtin("verLessThan")
def version_less_than(package: str, version: str) -> bool:
    """verLessThan('Octave', version): whether the Octave that octpy matches is older than this version.

    >> disp(verLessThan('Octave', '6.1'))
    0
    """
    if package.lower() != "octave":
        raise WrongArgument(f'package "{package}" is not installed')
    return compare_versions(VERSION, version, "<")
