"""What a function can ask about the way it was called."""

from __future__ import annotations

import os
import re
import sys
from functools import lru_cache
from types import FrameType

import numpy as np

from octpy.library.arguments import WrongArgument, to_int
from octpy.library.language.names import isvarname
from octpy.library.registry import builtin
from octpy.runtime.frames import Frame
from octpy.runtime.functions import NamedHandle, Script
from octpy.runtime.interpreter import current
from octpy.runtime.positions import UNIT
from octpy.runtime.units import Unit
from octpy.values import FunctionHandle, Numeric, StructArray, Value, cell_of, from_unicode


def _function_frame() -> Frame:
    frame = current().frame
    if not frame.function:
        raise WrongArgument("invalid call at top level")
    return frame


def _arity(function: Value, what: str) -> tuple[int, int]:
    if not isinstance(function, (str, FunctionHandle)):
        raise WrongArgument("FCN must be a string or function handle")
    found = current().find_function(function) if isinstance(function, str) else function
    if isinstance(found, NamedHandle):
        found = found.target
    if not found:
        raise WrongArgument(f"invalid function name: {function if isinstance(function, str) else function.name}")
    if found.is_builtin or isinstance(found, Script):
        kind = "built-in function" if found.is_builtin else "user-defined script"
        raise WrongArgument(f"number of {what} arguments unavailable for {kind} objects")
    return found.arity()


@builtin
def nargin(f: Value = None) -> int:
    """nargin: how many arguments this function was given. nargin(f): how many f declares, negative with varargin.

    >> disp(nargin(@(a, b) a + b))
    2
    """
    if f is not None:
        return _arity(f, "input")[0]
    frame = current().frame
    return frame.nargin if frame.function else len(current().arguments)


@builtin("nargout")
def nargout_(f: Value = None) -> int:
    """nargout: how many outputs the caller wants. nargout(f): how many f declares, negative with varargout.

    >> function [a, b] = pair(), a = nargout; b = 0; end
    >> [first, second] = pair(); disp([first, nargout('pair')])
       2   2
    """
    if f is not None:
        return _arity(f, "output")[1]
    if not current().frame.function and mfilename():  # nobody asks a script for outputs
        return 0
    return _function_frame().nargout


def _miscount(minargs: float, maxargs: float, count: float) -> str:
    if minargs > maxargs:
        raise WrongArgument("MINARGS cannot be larger than MAXARGS")
    if count < minargs:
        return "not enough"
    return "too many" if count > maxargs else ""


@builtin
def narginchk(minargs: float, maxargs: float) -> None:
    """narginchk(fewest, most): fail unless this function was given that many arguments.

    >> function area(w, h), narginchk(2, 2); end
    >> try, area(3); catch err, disp(err.message), end
    narginchk: not enough input arguments
    """
    if problem := _miscount(minargs, maxargs, nargin()):
        raise WrongArgument(f"{problem} input arguments")


def _verdict(who: str, side: str, problem: str, form: str) -> Value:
    if form not in ("string", "struct"):
        raise WrongArgument("output type must be either string or struct")
    message = f"{problem} {side} arguments" if problem else ""
    if form == "string":
        return message
    if not problem:
        return StructArray(("message", "identifier"), cell_of([], (0, 1)))
    return {"message": message, "identifier": f"Octave:{who}:{problem.replace(' ', '-')}-{side}s"}


@builtin
def nargchk(minargs: float, maxargs: float, nargs: float, form: str = "string") -> Value:
    """nargchk(fewest, most, n): a message for error() if n is out of range, or else ''; a struct with 'struct'.

    >> disp(nargchk(1, 2, 3))
    too many input arguments
    """
    return _verdict("nargchk", "input", _miscount(minargs, maxargs, nargs), form)


@builtin
def nargoutchk(minargs: float, maxargs: float, nargs: float | None = None, form: str = "string") -> Value:
    """nargoutchk(fewest, most): fail unless the caller wants that many outputs. With a count n, it is like nargchk.

    >> function y = one(), nargoutchk(1, 1); y = 1; end
    >> try, one(); catch err, disp(err.message), end
    nargoutchk: Not enough output arguments
    """
    if nargs is not None:
        return _verdict("nargoutchk", "output", _miscount(minargs, maxargs, nargs), form)
    if problem := _miscount(minargs, maxargs, _function_frame().nargout):
        raise WrongArgument(f"{problem.capitalize()} output arguments")
    return None


@builtin
def inputname(n: Value, names_only: bool = True) -> str:
    """inputname(n): the variable that the caller passed as argument n, or ''. inputname(n, false) gives any text.

    >> function whose(x), disp(inputname(1)); end
    >> theta = 1; whose(theta)
    theta
    """
    _function_frame()
    if (place := to_int(n)) < 1:
        raise WrongArgument("N must be a scalar index")
    interpreter = current()
    texts = interpreter.call_arguments(1)[:place]
    if len(texts) < place or any(re.search(r"\{.*:.*\}$", text) for text in texts[:-1]):  # A list shifts the rest.
        return ""
    caller = interpreter.frames[-2]
    is_variable = isvarname(texts[-1]) and (texts[-1] in caller.variables or texts[-1] in (caller.shared or ()))
    return texts[-1] if is_variable or not names_only else ""


@builtin
def isargout(k: Numeric) -> Value:
    """isargout(k): whether the caller wants output k, rather than leaving it off or marking it with ~.

    >> function [a, b] = pair(), a = 0; b = isargout([1 2]); end
    >> [~, wanted] = pair(); disp(wanted)
      0  1
    """
    wanted = max(_function_frame().nargout, 1)
    if ((k < 1) | (k % 1 != 0)).any():
        raise WrongArgument("K must be a positive integer")
    return (k <= wanted) & ~np.isin(k, current().ignored_outputs())


@builtin
def mfilename(option: str = "") -> str:
    """mfilename: the name of the running file. 'fullpath' adds its folder, and 'fullpathext' its .m as well.

    >> fid = fopen('setup.m', 'w'); fputs(fid, 'disp(mfilename)'); fclose(fid); setup
    setup
    """
    frame: FrameType | None = sys._getframe(1)
    while frame and not (isinstance(unit := frame.f_globals.get(UNIT), Unit) and unit.file):
        frame = frame.f_back
    return _file_name(frame.f_globals[UNIT].file if frame else "", option)


@lru_cache
def _file_name(file: str, option: str) -> str:
    path = from_unicode(file)
    if option == "fullpathext":
        return path
    return os.path.splitext(path if option == "fullpath" else os.path.basename(path))[0]
