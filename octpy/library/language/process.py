"""The machine that the program runs on, and how it was started."""

from __future__ import annotations

import os
import sys

from octpy.library.arguments import WrongArgument, is_whole, to_int
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime.interpreter import call, current
from octpy.runtime.warnings import warn
from octpy.values import Cell, Result, Value, cell_of, from_unicode

define("isunix", lambda: os.name == "posix", brief("isunix: whether this is Linux or macOS.", "isunix != ispc", "1"))
define("ispc", lambda: os.name == "nt", brief("ispc: whether this is Windows.", "ispc && isunix", "0"))
define("ismac", lambda: sys.platform == "darwin", brief("ismac: whether this is macOS.", "ismac && ispc", "0"))
define("isieee", lambda: True, brief("isieee: whether arithmetic follows IEEE 754. It does.", "isieee", "1"))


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
        return f"gnu-linux-{machine}" if system == "linux" else f"{system}-{machine}"
    name = machine + {"linux": "-pc-linux-gnu", "darwin": "-apple-darwin"}.get(system, f"-pc-{system}")
    if nargout:
        return name, sys.maxsize, sys.byteorder[0].upper()
    current().console.out.write(name + "\n")
    return None


@builtin
def nproc(query: str = "overridable") -> int:
    """nproc: the number of processors that this program may use, or OMP_NUM_THREADS if that is set.

    nproc('current') ignores that variable, and nproc('all') counts all that the machine has.

    >> disp(nproc >= 1)
    1
    """
    if query not in ("all", "current", "overridable"):
        raise WrongArgument("invalid value for QUERY")
    if query == "overridable" and (threads := call("getenv", "OMP_NUM_THREADS")).isdecimal() and int(threads):
        return int(threads)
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
