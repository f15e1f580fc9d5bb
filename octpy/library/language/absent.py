"""What octpy lacks, for scripts that ask first or that can do without it."""

from __future__ import annotations

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import Warnings, warn
from octpy.values import OctaveError, Result, Value, cell_of

define("isguirunning", lambda: False, brief("isguirunning: false, as there is no desktop.", "isguirunning", "0"))
define("isstudent", lambda: False, brief("isstudent: false, as this is not a student edition.", "isstudent", "0"))
define("isdeployed", lambda: False, brief("isdeployed: false, as programs run from source.", "isdeployed", "0"))
define("usejava", lambda feature: False, brief("usejava(feature): false, as there is no Java.", "usejava('jvm')", "0"))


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
def pkg(action: str, *names: str, nargout: int) -> Result:
    """pkg list: show the installed packages. There are none: Octave Forge packages are not supported.

    pkg load name only warns, since the functions that a script needs may be built in.

    >> pkg list
    no packages installed.
    """
    if action == "list":
        if nargout:
            return cell_of([], (0, 0)), cell_of([], (0, 0))
        current().console.out.write("no packages installed.\n")
    elif action == "load":
        for name in names:
            warn(f"pkg: package {name} is not installed; going on with octpy's built-in functions", "octpy:no-packages")
    elif action != "unload":
        raise WrongArgument(f"'{action}' is not supported, as octpy has no Octave Forge packages")
    return None


@builtin
def echo(*words: str) -> None:
    """echo off: do not print commands as they run. octpy never does, so echo on only warns.

    >> echo off; disp('quiet')
    quiet
    """
    if "off" not in words:
        warn("echo: printing commands as they run is not supported", "octpy:no-echo")
        current().state(Warnings).states["octpy:no-echo"] = "off"  # scripts turn it on again after every loop


@builtin("urlread", "urlwrite", "webread", "webwrite", "weboptions", "websave", "web", "ftp")
def networking(*_arguments: Value) -> None:
    """urlread, urlwrite, webread and their kin always fail: octpy does no networking.

    >> try, webread('page'); catch err, disp(err.identifier), end
    octpy:no-networking
    """
    advice = "Fetch the file with a browser and read it from disk. A course's `submit` cannot send your work from here."
    raise OctaveError("octpy does no networking", "octpy:no-networking", advice=advice)
