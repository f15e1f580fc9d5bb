"""What a name stands for, which names are allowed, and the names of the ways in which values are stored."""

from __future__ import annotations

import os
import re
from functools import cache
from pathlib import Path

from octpy.library.arguments import Strings, WrongArgument, to_strings
from octpy.library.registry import builtin, modules_by_name
from octpy.runtime.interpreter import current
from octpy.syntax.keywords import KEYWORDS
from octpy.values import DoubleQuoted, Range, Value, cell_of, is_cell, numel, to_unicode, type_name

NOTHING, VARIABLE, FILE, BUILT_IN, FOLDER, COMMAND_LINE_FUNCTION = 0, 1, 2, 5, 7, 103


def _may_be_on_disk(name: str) -> bool:
    """Programs ask about built-ins such as OCTAVE_VERSION in their inner loops; the listings answer quickly."""
    path = current().path
    path.refresh_if_changed()
    return any(not path.listing(folder).isdisjoint((name, f"{name}.m")) for folder in (path.current, *path.folders))


@cache
def _compiled_names() -> frozenset[str]:
    """The functions that Octave counts as built in. To programs that ask, the rest of the library is files."""
    return frozenset(Path(__file__).with_name("compiled_names.txt").read_text().split())


def _on_disk(name: str, folders_only: bool) -> int:
    interpreter = current()
    if name in modules_by_name() and not _may_be_on_disk(name):
        return NOTHING
    here = interpreter.file_path(name)
    places = [here, *(os.path.join(folder, to_unicode(name)) for folder in interpreter.path.folders)]
    if not folders_only and name.isidentifier() and any(os.path.isfile(f"{place}.m") for place in places):
        return FILE
    if os.path.isdir(here):  # the path is searched for files only
        return FOLDER
    return FILE if not folders_only and (os.path.exists(here) or any(map(os.path.isfile, places))) else NOTHING


@builtin
def exist(name: Value, kind: str = "any") -> int:
    """exist(name), exist(name, kind): what a name is, or 0 if it is nothing.

    1 is a variable, 2 a file, 5 a built-in function, 7 a folder and 103 a function defined at the prompt or in a
    script. As in Octave, many library functions count as files. The kind 'var', 'builtin', 'file' or 'dir' looks only
    for those.

    >> x = 1; disp([exist('x'), exist('y'), exist('sin')])
       1   0   5
    """
    interpreter = current()
    if not isinstance(name, str):
        if numel(name):
            raise WrongArgument("NAME must be a string")
        return NOTHING
    if kind not in ("any", "var", "builtin", "dir", "file", "class"):
        raise WrongArgument(f'unrecognized type argument "{kind}"')
    if kind in ("any", "var") and name in interpreter.frame.variables:
        return VARIABLE
    if not name or kind in ("var", "class"):
        return NOTHING
    if kind == "any" and name in interpreter.defined:
        return COMMAND_LINE_FUNCTION
    if kind != "builtin" and (found := _on_disk(name, kind == "dir")):
        return found
    if name in modules_by_name():
        found = BUILT_IN if name in _compiled_names() else FILE
        return found if kind in ("any", "builtin" if found == BUILT_IN else "file") else NOTHING
    return FILE if kind == "any" and isvarname(name) and interpreter.find_function(name) else NOTHING


@builtin
def isvarname(name: Value) -> bool:
    """isvarname(name): whether the text could name a variable.

    >> disp([isvarname('x2'), isvarname('2x'), isvarname('for')])
      1  0  0
    """
    return isinstance(name, str) and name.isascii() and name.isidentifier() and name not in KEYWORDS


@builtin
def iskeyword(name: str | None = None) -> Value:
    """iskeyword(name): whether the name is a reserved word. With no name, a cell of them all.

    >> disp(iskeyword('while'))
    1
    """
    return cell_of(KEYWORDS, (-1, 1)) if name is None else name in KEYWORDS


@builtin
def isglobal(name: str) -> bool:
    """isglobal(name): whether the variable of this name is declared global here.

    >> global rate; disp(isglobal('rate'))
    1
    """
    interpreter = current()
    return (interpreter.frame.shared or {}).get(name) is interpreter.globals


@builtin
def isvariable(name: Value) -> bool:
    """isvariable(name): whether a variable has this name.

    >> x = 1; disp(isvariable('x'))
    1
    """
    return isinstance(name, str) and name in current().frame.variables


@builtin
def namelengthmax() -> int:
    """namelengthmax: the length of the longest name that MATLAB accepts. There is no such limit here.

    >> disp(namelengthmax)
    63
    """
    return 63


@builtin
def genvarname(text: Value, exclusions: Strings | None = None) -> Value:
    """genvarname(text, exclusions): a valid variable name like the text, numbered to differ from the exclusions.

    A cell of strings gives a cell of different names.

    >> disp(genvarname('my total', {'my_total'}))
    my_total1
    """
    taken, names = set(exclusions or ()), []
    for wish in to_strings(text):
        stem = re.sub(r"[^A-Za-z0-9_]+", "_", wish)
        if not isvarname(stem):
            stem = "x" + stem[:1].upper() + stem[1:]
        name, number = stem, 0
        while name in taken:
            number += 1
            name = f"{stem}{number}"
        taken.add(name)
        names.append(name)
    return cell_of(names, text.shape) if is_cell(text) else names[0]


@builtin
def typeinfo(x: Value) -> str:
    """typeinfo(x): the name of the way a value is stored, which is finer than its class.

    >> disp(typeinfo(eye(2)))
    diagonal matrix
    """
    return "matrix" if type(x) is Range and not x.count else type_name(x)


@builtin
def is_dq_string(x: Value) -> bool:
    """is_dq_string(x): whether x is text that was written in double quotes.

    >> disp(is_dq_string("text"))
    1
    """
    return type(x) is DoubleQuoted


@builtin
def is_sq_string(x: Value) -> bool:
    """is_sq_string(x): whether x is text that was written in single quotes.

    >> disp(is_sq_string('text'))
    1
    """
    return type_name(x) == "sq_string"
