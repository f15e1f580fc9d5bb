"""`save` and its settings."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

from octpy import __version__
from octpy.formats import mat4, mat5, octave_binary, octave_text, workspace
from octpy.formats.numbers import format_rows
from octpy.formats.saved import Unsupported, Variable, is_matrix
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.files.access import path_of, read_bytes, writing
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import OctaveError, Value, as_floats

SPELLINGS = {
    "text": "-text -t",
    "ascii": "-ascii -a",
    "binary": "-binary -b -float-binary -f",
    "v4": "-v4 -4 -mat4-binary",
    "v6": "-v6 -6 -mat -mat-binary -m",
    "v7": "-v7 -7 -mat7-binary",
    "hdf5": "-hdf5 -h -float-hdf5 -v7.3 -7.3",
}
FORMATS = {option: name for name, options in SPELLINGS.items() for option in options.split()}
FLAGS = ("-append", "-zip", "-z", "-double", "-tabs", "-nocompression")
# What `workspace.format_of` calls each format.
READERS = {"text": "octave_text", "ascii": None, "binary": "octave_binary", "v4": "mat4", "v6": "mat5", "v7": "mat5"}


class SaveSettings:
    def __init__(self) -> None:
        self.precision = 17
        self.default_options = "-text"
        self.header_format_string = f"# Created by octpy {__version__}, %a %b %d %H:%M:%S %Y %Z"


class Request:
    """What the words given to `save` ask for."""

    def __init__(self, words: Sequence[str]) -> None:
        self.format, self.flags = "text", set[str]()
        self.struct: str | None = None
        self.names: list[str] = []
        remaining = iter(words)
        for word in remaining:
            if word == "-struct":
                self.struct = next(remaining, None)
                if self.struct is None:
                    raise WrongArgument("missing struct name")
            elif word.lower() in FORMATS:
                self.format = FORMATS[word.lower()]
            elif word in FLAGS:
                self.flags.add("-zip" if word == "-z" else word)
            elif word.startswith("-") and word != "-":
                raise WrongArgument(f"Unrecognized option '{word}'")
            else:
                self.names.append(word)
        if self.format == "hdf5":
            raise OctaveError("save: HDF5 files (-hdf5, -v7.3) are not supported", advice="Use -v7 or -binary.")


@builtin
def save(*words: Value, nargout: int) -> str | None:
    """save(file, name, ...), save(option, ..., file, name, ...): write variables to a file; all, if none is named.

    Names may have the wildcards * ? and []. The formats are -text (the default), -binary, MATLAB's -v7, -v6 and -v4,
    and -ascii for bare numbers (with -double for all their digits, and -tabs). -zip compresses, -append adds to
    the file, and `-struct s` saves the fields of s as variables. The file '-' is the screen. An old file is replaced
    only once the new one is complete.

    >> x = [1 2]; save -ascii - x
     1.00000000e+00 2.00000000e+00
    """
    if not all(isinstance(word, str) for word in words):
        raise WrongArgument("all arguments must be strings")
    request = Request([*current().state(SaveSettings).default_options.split(), *words])
    if not request.names:
        raise InvalidCall
    name, *patterns = request.names
    variables = _chosen(request.struct, patterns)
    if request.format == "ascii" and not patterns:  # the whole workspace is bound to hold other things too
        for skipped in (variable for variable in variables if not is_matrix(variable.value)):
            warn(f"save: unable to save {skipped.name} in ASCII format")
        variables = [variable for variable in variables if is_matrix(variable.value)]
    if name == "-":
        text = b"".join(_contents(variables, request, True)).decode("latin-1")
        if nargout:
            return text
        current().console.out.write(text)
        return None
    append = "-append" in request.flags and _can_append(name, request)
    with writing(name, "save", append) as file:
        parts = _contents(variables, request, not append)
        file.writelines(workspace.zipped(parts) if "-zip" in request.flags else parts)
    return None


def _chosen(struct: str | None, patterns: Sequence[str]) -> list[Variable]:
    interpreter = current()
    values: Mapping[str, Value] = interpreter.frame.variables
    names, shared = sorted(filter(str.isidentifier, values)), interpreter.frame.shared or {}
    if struct is not None:
        if not isinstance(values.get(struct), dict):
            raise WrongArgument(f"'{struct}' is not a scalar structure")
        values, names, shared = values[struct], sorted(values[struct]), {}
    chosen = [] if patterns else names
    problems = {}
    for pattern in patterns:
        chosen += (matches := [name for name in names if fnmatchcase(name, pattern)])
        if not matches:
            problems[pattern] = f"no such field '{struct}.{pattern}'" if struct else f"no such variable '{pattern}'"
    for pattern, problem in problems.items():
        if pattern.isidentifier() or not chosen:
            raise OctaveError(f"save: {problem}", advice="Nothing was saved, and any old file is unchanged.")
        warn(f"save: {problem}")
    return [Variable(name, values[name], shared.get(name) is interpreter.globals) for name in chosen]


def _can_append(name: str, request: Request) -> bool:
    """Whether there is something to add to. Mixing two formats in a file would make it unreadable."""
    path = path_of(name)
    if not os.path.isfile(path) or not (data := read_bytes(path, "save")):
        return False
    try:
        unpacked = workspace.unzipped(data)
    except workspace.Damaged as fault:
        raise WrongArgument(f"'{name}' is damaged: {fault}") from None
    found, wanted = workspace.format_of(unpacked), READERS[request.format]
    both_text = {found, wanted} <= {None, "octave_text"} and b"\0" not in unpacked[:4096]
    if (found != wanted and not both_text) or (unpacked is not data) != ("-zip" in request.flags):
        advice = "Give -append the same options that the file was first saved with."
        raise OctaveError(f"save: cannot append to '{name}', which is in another format", advice=advice)
    return True


def _contents(variables: Sequence[Variable], request: Request, with_header: bool) -> Iterator[bytes]:
    settings = current().state(SaveSettings)
    if with_header:
        yield _header(request.format, settings.header_format_string)
    for variable in variables:
        try:
            match request.format:
                case "text":
                    yield from octave_text.write(variable, settings.precision)
                case "binary":
                    yield from octave_binary.write(variable)
                case "ascii":
                    yield _bare_numbers(variable.value, request.flags)
                case "v4":
                    yield from mat4.write(variable)
                case _:
                    yield from mat5.write(variable, request.format == "v7" and "-nocompression" not in request.flags)
        except Unsupported as problem:
            raise WrongArgument(f"unable to save '{variable.name}': {problem}") from None


def _header(kind: str, template: str) -> bytes:
    if kind == "text" and template:
        return f"{'' if template[0] in '#%' else '# '}{time.strftime(template)}\n".encode("latin-1", "replace")
    if kind in ("v6", "v7"):
        return mat5.header(f"written by octpy {__version__}, {time.strftime('%Y-%m-%d %H:%M:%S UTC', time.gmtime())}")
    return octave_binary.HEADER if kind == "binary" else b""


def _bare_numbers(value: Value, flags: set[str]) -> bytes:
    if not is_matrix(value):
        raise Unsupported("-ascii holds only two-dimensional numbers and text")
    matrix = as_floats(value)
    if matrix.dtype.kind == "c":
        warn("save: omitting imaginary part for ASCII file")
    numbers = ["%.16e" if "-double" in flags else "%.8e"] * matrix.shape[1]
    row = "\t".join(numbers) if "-tabs" in flags else " ".join(["", *numbers])
    return format_rows(matrix.real, row + "\n").encode()


def _setting(name: str, new: Any, nargout: int) -> Value:
    settings = current().state(SaveSettings)
    old = getattr(settings, name)
    if new is not None:
        setattr(settings, name, new)
    return old if new is None or nargout else None


@builtin
def save_precision(digits: int | None = None, *, nargout: int) -> Value:
    """old = save_precision(digits): how many significant digits save writes in the text format.

    >> save_precision
    ans = 17
    """
    if digits is not None and not 1 <= digits <= 1000:
        raise WrongArgument("DIGITS must be from 1 to 1000")
    return _setting("precision", digits, nargout)


@builtin
def save_default_options(options: str | None = None, *, nargout: int) -> Value:
    """old = save_default_options(options): the options that every save starts with, such as '-v7'.

    >> save_default_options
    ans = -text
    """
    return _setting("default_options", options, nargout)


@builtin
def save_header_format_string(template: str | None = None, *, nargout: int) -> Value:
    """old = save_header_format_string(template): the first line of a text file, as a strftime template.

    >> save_header_format_string('# results'); x = 1; save('-', 'x')
    # results
    # name: x
    # type: scalar
    1
    """
    return _setting("header_format_string", template, nargout)
