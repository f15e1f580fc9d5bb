"""`load`."""

from __future__ import annotations

import os
import re
from fnmatch import fnmatchcase

from octpy.formats import workspace
from octpy.formats.saved import Unsupported, Variable
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.files.access import NOT_NUMBERS, find_file, not_found, read_bytes
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.syntax.keywords import KEYWORDS
from octpy.values import OctaveError, Value, to_value

# The file's contents decide its format, so these change nothing.
OPTIONS = (
    "-force -f -ascii -a -binary -b -mat-binary -mat -m -text -t -hdf5 -h -import -i -mat4-binary -mat7-binary "
    "-4 -v4 -6 -v6 -7 -v7 -7.3 -v7.3 -zip -z"
)
SAVE_AGAIN = "Open it in the program that made it, and save it again with: save -v7 FILE"


@builtin(verbatim=True)
def load(*words: Value, nargout: int) -> Value:
    """load(file), load(file, name, ...), s = load(file): read saved variables, or a table of numbers.

    Without an output the variables are defined; a table is named after its file. With one, you get a struct of the
    variables, or the table. Names may have the wildcards * ? and []. The format is found from the contents: Octave's
    text or binary, MAT up to -v7, or delimited text, each gzipped or not. A damaged file defines nothing.

    >> a = 3; save numbers.mat a; clear; load numbers.mat; a
    a = 3
    """
    if not all(isinstance(word, str) for word in words):
        raise WrongArgument("all arguments must be strings")
    names = [word for word in words if word.lower() not in OPTIONS.split()]
    if not names:
        raise InvalidCall
    name, *patterns = names
    path = find_file(name) if os.path.splitext(name)[1] else find_file(name, name + ".mat")
    if not path:
        raise not_found(f"load: unable to find file {name}", name)
    try:
        data = workspace.unzipped(read_bytes(path, "load"))
        if kind := workspace.format_of(data):
            variables = _variables(data, kind, name, patterns)
        else:
            variables = [Variable(_name_for(name), _table(data, name, patterns))]
    except workspace.Damaged as fault:
        raise OctaveError(f"load: '{name}' is damaged: {fault}", advice="Nothing was loaded from it.") from None
    except MemoryError:
        raise OctaveError(f"load: '{name}' needs more memory than there is", "Octave:bad-alloc") from None
    if nargout:
        return {variable.name: variable.value for variable in variables} if kind else variables[0].value
    interpreter = current()
    for variable in variables:
        if variable.is_global:
            interpreter.frame.share(variable.name, interpreter.globals)
        interpreter.frame.variables[variable.name] = variable.value
    return None


def _variables(data: bytes, kind: str, name: str, patterns: list[str]) -> list[Variable]:
    if kind == "hdf5":
        raise OctaveError(f"load: '{name}' is an HDF5 (-hdf5 or -v7.3) file, which is not supported", advice=SAVE_AGAIN)

    def wanted(variable: str) -> bool:
        return not patterns or any(fnmatchcase(variable, pattern) for pattern in patterns)

    try:
        variables = workspace.read_variables(data, kind, wanted)
    except Unsupported as problem:
        advice = "You can load the other variables by naming them: load FILE a b"
        raise OctaveError(f"load: '{name}': {problem}", advice=advice) from None
    missing = [pattern for pattern in patterns if not any(fnmatchcase(found.name, pattern) for found in variables)]
    if missing and not variables and kind == "octave_text":
        advice = f"The file has no variable '{missing[0]}'."
        raise OctaveError(f"load: empty name keyword or no data found in file '{name}'", advice=advice)
    for pattern in missing:
        warn(f"load: '{name}' has no variable '{pattern}'")
    return variables


def _table(data: bytes, name: str, patterns: list[str]) -> Value:
    from octpy.formats.delimiters import BadTable
    from octpy.formats.tables import NoNumbers, read_matrix

    try:
        matrix, dropped = read_matrix(data.decode("latin-1"))
    except NoNumbers as problem:
        advice = f"No numbers were found: {problem}."
        raise OctaveError(f"load: unable to determine file format of '{name}'", advice=advice) from None
    except BadTable as problem:
        advice = "load reads tables of numbers only; readmatrix also takes empty fields and text."
        raise OctaveError(f"load: unable to read '{name}': {problem}", advice=advice) from None
    if dropped:
        warn(f"load: '{name}': column {dropped} is empty and has been left out", NOT_NUMBERS)
    if patterns:
        warn(f"load: loaded ASCII file '{name}' -- ignoring extra args")
    return to_value(matrix)


def _name_for(file: str) -> str:
    stem = os.path.splitext(os.path.basename(file))[0]
    prefix = "" if re.match("[A-Za-z]", stem) and stem not in KEYWORDS else "X"
    return prefix + re.sub("[^A-Za-z0-9_]", "_", stem)
