"""`save` and its settings."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase

from octpy import __version__
from octpy.formats import mat4, mat5, octave_binary, octave_text, workspace
from octpy.formats.numbers import format_rows
from octpy.formats.saved import Unsupported, Variable, is_matrix
from octpy.library.arguments import InvalidCall, WrongArgument, to_int
from octpy.library.files.access import path_of, read_bytes, writing
from octpy.library.language.settings import setting, to_text
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import OctaveError, Value, as_floats, is_char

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
    save_precision = 17
    save_default_options = "-text"
    save_header_format_string = f"# Created by octpy {__version__}, %a %b %d %H:%M:%S %Y %Z"


class Request:
    """What the words given to `save` ask for."""

    def __init__(self, words: Sequence[str]) -> None:
        self.format, self.flags = "text", set[str]()
        self.struct: str | None = None
        self.names: list[str] = []
        remaining = iter(words)
        for word in remaining:
            option = word.lower()
            if option == "-struct":
                self.struct = next(remaining, None)
                if self.struct is None:
                    raise WrongArgument("missing struct name")
            elif option in FORMATS:
                self.format = FORMATS[option]
            elif option in FLAGS:
                self.flags.add("-zip" if option == "-z" else option)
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
    request = Request([*current().state(SaveSettings).save_default_options.split(), *words])
    if not request.names:
        raise InvalidCall
    name, *patterns = request.names
    variables = _chosen(request.struct, patterns)
    if request.format == "ascii" and not patterns:  # the whole workspace is bound to hold other things too
        for skipped in (variable for variable in variables if not is_matrix(variable.value)):
            warn(f"save: unable to save {skipped.name} in ASCII format")
        variables = [variable for variable in variables if is_matrix(variable.value)]
    if name == "-":
        text = b"".join(_contents(variables, request, with_header=True)).decode("latin-1")
        if nargout:
            return text
        current().console.out.write(text)
        return None
    append = "-append" in request.flags and _can_append(name, request)
    with writing(name, "save", append) as file:
        parts = _contents(variables, request, with_header=not append)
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
    chosen, unmatched = [] if patterns else names, []
    for pattern in patterns:
        if matches := [name for name in names if fnmatchcase(name, pattern)]:
            chosen += matches
        else:
            unmatched.append(pattern)
    for pattern in unmatched:
        problem = f"no such field '{struct}.{pattern}'" if struct else f"no such variable '{pattern}'"
        if pattern.isidentifier() or not chosen:  # only a wildcard may match nothing
            raise OctaveError(f"save: {problem}", advice="Nothing was saved, and any old file is unchanged.")
        warn(f"save: {problem}")
    return [Variable(name, values[name], shared.get(name) is interpreter.globals) for name in chosen]


def _can_append(name: str, request: Request) -> bool:
    """Whether there is something to add to. Mixing two formats in a file would make it unreadable."""
    path = path_of(name)
    if not os.path.isfile(path) or not (head := read_bytes(path, "save", workspace.HEAD)):
        return False
    if is_zipped := workspace.is_zipped(head):
        try:
            head = workspace.unzipped(read_bytes(path, "save"))[: workspace.HEAD]
        except workspace.Damaged as fault:
            raise WrongArgument(f"'{name}' is damaged: {fault}") from None
    found, wanted = workspace.format_of(head), READERS[request.format]
    both_text = {found, wanted} <= {None, "octave_text"} and b"\0" not in head
    if (found != wanted and not both_text) or is_zipped != ("-zip" in request.flags):
        advice = "Give -append the same options that the file was first saved with."
        raise OctaveError(f"save: cannot append to '{name}', which is in another format", advice=advice)
    return True


def _contents(variables: Sequence[Variable], request: Request, with_header: bool) -> Iterator[bytes]:
    settings = current().state(SaveSettings)
    if with_header:
        yield _header(request.format, settings.save_header_format_string)
    for variable in variables:
        try:
            match request.format:
                case "text":
                    yield from octave_text.write(variable, settings.save_precision)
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


def _digits(value: Value) -> int:
    if is_char(value):
        raise WrongArgument("argument must be an integer value")
    if not 1 <= (digits := to_int(value)) <= 1000:
        raise WrongArgument("DIGITS must be from 1 to 1000")
    return digits


define(
    "save_precision",
    setting("save_precision", _digits, SaveSettings),
    """old = save_precision(digits): how many significant digits save writes in the text format.

    >> save_precision
    ans = 17
    """,
)
define(
    "save_default_options",
    setting("save_default_options", to_text, SaveSettings),
    """old = save_default_options(options): the options that every save starts with, such as '-v7'.

    >> save_default_options
    ans = -text
    """,
)
define(
    "save_header_format_string",
    setting("save_header_format_string", to_text, SaveSettings),
    """old = save_header_format_string(template): the first line of a text file, as a strftime template.

    >> save_header_format_string('# results'); x = 1; save('-', 'x')
    # results
    # name: x
    # type: scalar
    1
    """,
)
