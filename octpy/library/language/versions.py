"""Which Octave this behaves like, on what machine, and how it was started."""

from __future__ import annotations

import operator
import os
import re
import sys

from octpy.library.arguments import WrongArgument, is_whole, to_int
from octpy.library.language.help_text import brief
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import Cell, OctaveError, Result, StructArray, Value, cell_of, empty, from_unicode

VERSION, DATE = "10.3.0", "2025-09-23"
COMPARISONS = {"==": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
COMPARISONS |= {"!=": operator.ne, "~=": operator.ne}

define("OCTAVE_VERSION", lambda: VERSION, brief("OCTAVE_VERSION: the Octave matched.", "OCTAVE_VERSION", VERSION))
define("isunix", lambda: os.name == "posix", brief("isunix: whether this is Linux or macOS.", "isunix != ispc", "1"))
define("ispc", lambda: os.name == "nt", brief("ispc: whether this is Windows.", "ispc && isunix", "0"))
define("ismac", lambda: sys.platform == "darwin", brief("ismac: whether this is macOS.", "ismac && ispc", "0"))
define("isieee", lambda: True, brief("isieee: whether arithmetic follows IEEE 754. It does.", "isieee", "1"))
define("isguirunning", lambda: False, brief("isguirunning: false, as there is no desktop.", "isguirunning", "0"))
define("isstudent", lambda: False, brief("isstudent: false, as this is not a student edition.", "isstudent", "0"))
define("isdeployed", lambda: False, brief("isdeployed: false, as programs run from source.", "isdeployed", "0"))
define("usejava", lambda feature: False, brief("usejava(feature): false, as there is no Java.", "usejava('jvm')", "0"))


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


@builtin
def computer(what: str = "", *, nargout: int) -> Result:
    """[name, largest, endian] = computer: the kind of machine, the most elements of an array, and 'L' or 'B'.

    computer('arch') is the system and the processor.

    >> [~, largest] = computer; disp(largest > 2^30)
    1
    """
    import platform

    machine, system = platform.machine().lower(), platform.system().lower()
    if what:
        if what != "arch":
            raise WrongArgument('"arch" is only valid argument')
        return f"{system}-{machine}"
    name = machine + {"linux": "-pc-linux-gnu", "darwin": "-apple-darwin"}.get(system, f"-pc-{system}")
    if nargout:
        return name, sys.maxsize, sys.byteorder[0].upper()
    current().console.out.write(name + "\n")
    return None


@builtin
def nproc(query: str = "overridable") -> int:
    """nproc: the number of processors that this program may use. nproc('all') counts all that the machine has.

    >> disp(nproc >= 1)
    1
    """
    if query not in ("all", "current", "overridable"):
        raise WrongArgument("invalid value for QUERY")
    if query != "all" and hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@builtin("maxNumCompThreads")
def most_threads(limit: Value = None) -> int:
    """maxNumCompThreads: how many processors a computation may use. Giving a new limit only warns.

    >> disp(maxNumCompThreads == nproc)
    1
    """
    if limit is not None and not (isinstance(limit, str) and limit.lower() == "automatic"):
        if not is_whole(limit) or to_int(limit) < 1:
            raise WrongArgument("the limit must be a positive integer or 'automatic'")
        warn("maxNumCompThreads: setting number of threads has no effect", "Octave:maxNumCompThreads:no-effect")
    return nproc()


@builtin("OCTAVE_HOME", "matlabroot")
def home_folder() -> str:
    """OCTAVE_HOME, matlabroot: the folder of the Python environment that octpy runs in.

    >> disp(isfolder(matlabroot))
    1
    """
    return from_unicode(sys.prefix)


@builtin
def license(action: str = "inuse", feature: str = "") -> Value:
    """license('test', feature): whether a feature is there. Only 'octave' is; license('inuse') says so in a struct.

    >> disp(license('test', 'statistics_toolbox'))
    0
    """
    if action in ("test", "checkout"):
        return feature.lower() == "octave"
    if action != "inuse":
        raise WrongArgument("ACTION must be 'test', 'checkout' or 'inuse'")
    import getpass

    return {"feature": "octave", "user": getpass.getuser()}


@builtin
def pkg(action: str, *names: str, nargout: int) -> Cell | None:
    """pkg list: show the installed packages. There are none: Octave Forge packages are not supported.

    pkg load name only warns, since the functions that a script needs may be built in.

    >> pkg list
    no packages installed.
    """
    if action == "list":
        if nargout:
            return cell_of([])
        current().console.out.write("no packages installed.\n")
        return None
    if action in ("load", "unload"):
        for name in names if action == "load" else ():
            warn(f"pkg: package {name} is not installed; going on with octpy's built-in functions", "octpy:no-packages")
        return None
    raise WrongArgument(f"'{action}' is not supported, as octpy has no Octave Forge packages")


@builtin
def argv() -> Cell:
    """argv: the words that follow the script's name on the command line, as a column cell.

    >> disp(iscellstr(argv))
    1
    """
    words = current().arguments
    return cell_of(words, (-1, 1) if words else (0, 0))


@builtin
def program_invocation_name() -> str:
    """program_invocation_name: the running script, as it was typed on the command line.

    >> disp(ischar(program_invocation_name))
    1
    """
    return current().program


@builtin
def program_name() -> str:
    """program_name: the file name of the running script, without its folder.

    >> disp(ischar(program_name))
    1
    """
    return os.path.basename(current().program)


@builtin("urlread", "urlwrite", "webread", "webwrite", "weboptions", "websave", "web", "ftp")
def networking(*_arguments: Value) -> None:
    """urlread, urlwrite, webread and their kin always fail: octpy does no networking.

    >> try, webread('page'); catch err, disp(err.identifier), end
    octpy:no-networking
    """
    advice = "Fetch the file with a browser and read it from disk. A course's `submit` cannot send your work from here."
    raise OctaveError("octpy does no networking", "octpy:no-networking", advice=advice)
