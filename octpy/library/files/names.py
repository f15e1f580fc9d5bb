"""The names of files: putting them together, taking them apart, and finding them on a path."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable

import numpy as np

from octpy.library.arguments import Strings, WrongArgument, to_strings
from octpy.library.files.access import path_of, places_on_path
from octpy.library.files.handles import reason
from octpy.library.files.system import getenv
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.values import Cell, Value, cell_of, from_unicode, is_cell, is_cellstr, is_char, numel, simplify, to_unicode

LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"


def random_letters() -> str:
    return "".join(LETTERS[byte % len(LETTERS)] for byte in os.urandom(6))


def column_of(names: Iterable[str]) -> Cell:
    """The operating system's names as a column of strings; 0x0 if there are none."""
    listed = list(map(from_unicode, names))
    return cell_of(listed, (-1, 1) if listed else (0, 0))


def _each(function: Callable[[str], Value], names: Value, dtype: type) -> Value:
    """Apply to a string, the rows of a char matrix, or each string in a cell."""
    if isinstance(names, str):
        return function(names)
    try:
        results = list(map(function, to_strings(names)))
    except WrongArgument as problem:
        raise WrongArgument(f"F {problem}") from None
    return simplify(np.array(results, dtype).reshape(names.shape if is_cell(names) else (-1, 1), order="F"))


@builtin
def filesep(which: str = "all") -> str:
    """separator = filesep: the character between the folders in a file's name.

    >> filesep
    ans = /
    """
    if which != "all":
        raise WrongArgument('argument must be "all"')
    return os.sep


@builtin
def pathsep() -> str:
    """separator = pathsep: the character between the folders of a search path.

    >> pathsep
    ans = :
    """
    return os.pathsep


def _joined(*parts: str) -> str:
    name = "/".join(parts)
    return re.sub("//+", "/", name) if "//" in name else name


@builtin
def fullfile(*parts: Value) -> Value:
    """name = fullfile(folder, ..., file): join the parts of a name with single separators. A cell gives a cell.

    >> fullfile('data', 'ex1', 'x.txt')
    ans = data/ex1/x.txt
    """
    if all(isinstance(part, str) for part in parts):
        return _joined(*filter(None, parts))
    columns = []
    for part in parts:
        if is_cellstr(part):
            columns.append(cell_of(to_strings(part), part.shape))
        elif isinstance(part, str) and part:
            columns.append(cell_of([part]))
        elif numel(part):
            raise WrongArgument("input must either be strings or cell strings")
    if not columns:
        return ""
    if len({column.shape for column in columns if column.size != 1}) > 1:
        raise WrongArgument("cell string input must be scalar or of the same size")
    names: Value = np.frompyfunc(_joined, len(columns), 1)(*columns)
    return names if any(map(is_cell, parts)) else names.item()


@builtin
def fileparts(filename: Value) -> tuple[str, str, str]:
    """[folder, name, extension] = fileparts(filename): take a file's name apart.

    >> [folder, name, extension] = fileparts('data/x.txt')
    folder = data
    name = x
    extension = .txt
    """
    if not is_char(filename) or (numel(filename) and not isinstance(filename, str)):
        raise WrongArgument("FILENAME must be a single string")
    folder, slash, file = to_strings(filename)[0].rpartition("/")
    name, dot, extension = file.rpartition(".")
    return (folder or slash, name, dot + extension) if dot else (folder or slash, file, "")


@builtin
def isfile(f: Value) -> Value:
    """yes = isfile(name): whether there is an ordinary file of this name, or of each name in a cell.

    >> isfile('missing.txt')
    ans = 0
    """
    return _each(lambda name: os.path.isfile(path_of(name)), f, bool)


@builtin("isfolder", "isdir")
def isfolder(f: Value) -> Value:
    """yes = isfolder(name): whether there is a folder of this name, or of each name in a cell.

    >> isfolder('.')
    ans = 1
    """
    return _each(lambda name: os.path.isdir(path_of(name)), f, bool)


@builtin
def is_same_file(first: Value, second: Value) -> Value:
    """yes = is_same_file(a, b): whether two names lead to one file or folder. Either may be a cell of names.

    >> is_same_file('.', pwd)
    ans = 1
    """

    def same(*names: str) -> bool:
        paths = list(map(path_of, names))
        return all(map(os.path.exists, paths)) and os.path.samefile(*paths)

    cells = (cell_of(to_strings(names), names.shape if is_cell(names) else (-1, 1)) for names in (first, second))
    return np.frompyfunc(same, 2, 1)(*cells).astype(bool)


@builtin
def is_absolute_filename(name: Value) -> bool:
    """yes = is_absolute_filename(name): whether a name starts at the root of the file system.

    >> is_absolute_filename('data/x.txt')
    ans = 0
    """
    return isinstance(name, str) and os.path.isabs(name)


@builtin
def is_rooted_relative_filename(name: Value) -> bool:
    """yes = is_rooted_relative_filename(name): whether a name starts with the folder . or ..

    >> is_rooted_relative_filename('../x.txt')
    ans = 1
    """
    return isinstance(name, str) and name.partition("/")[0] in (".", "..")


@builtin
def make_absolute_filename(name: str) -> str:
    """full = make_absolute_filename(name): the name from the root of the file system. The file need not exist.

    >> strcmp(make_absolute_filename('x.txt'), fullfile(pwd, 'x.txt'))
    ans = 1
    """
    if not name or os.path.isabs(name):
        return name
    return os.path.normpath(os.path.join(from_unicode(current().folder), name))


@builtin
def canonicalize_file_name(name: str) -> tuple[str, int, str]:
    """[full, status, message] = canonicalize_file_name(name): the absolute name of a file, with links followed.

    >> [full, status] = canonicalize_file_name('missing.txt'); status
    status = -1
    """
    try:
        os.stat(path := path_of(name))
    except OSError as fault:
        return "", -1, reason(fault)
    return from_unicode(os.path.realpath(path)), 0, ""


@builtin
def tilde_expand(names: Value) -> Value:
    """full = tilde_expand(name): put the home folder in place of a leading ~, in a name or a cell of names.

    >> strcmp(tilde_expand('~'), get_home_directory)
    ans = 1
    """
    return _each(lambda name: from_unicode(os.path.expanduser(to_unicode(name))), names, object)


@builtin
def get_home_directory() -> str:
    """folder = get_home_directory: the user's home folder.

    >> ischar(get_home_directory)
    ans = 1
    """
    return tilde_expand("~")


@builtin("tempdir")
def temporary_folder() -> str:
    """folder = tempdir: the folder for temporary files, which the environment variable TMPDIR may name.

    >> isfolder(tempdir)
    ans = 1
    """
    return os.path.join(getenv("TMPDIR") or P_tmpdir(), "")


@builtin
def P_tmpdir() -> str:
    """folder = P_tmpdir: the system's default folder for temporary files.

    >> P_tmpdir
    ans = /tmp
    """
    return "/tmp" if os.name == "posix" else from_unicode(os.environ.get("TEMP", "."))


@builtin
def tempname(folder: str = "", prefix: str = "oct-") -> str:
    """name = tempname(folder, prefix): a name that no file has yet, in tempdir unless a folder is given.

    >> isfile(tempname)
    ans = 0
    """
    name = os.path.join(folder if isfolder(folder) else temporary_folder(), prefix + random_letters())
    return tempname(folder, prefix) if os.path.lexists(path_of(name)) else name


def _found(paths: Iterable[str], option: str | None) -> Value:
    if option not in (None, "all"):
        raise WrongArgument('"all" is only valid additional argument')
    found = column_of(dict.fromkeys(map(os.path.normpath, paths)))
    if option:
        return found
    return found.item(0) if found.size else ""


@builtin
def file_in_loadpath(names: Strings, option: str | None = None) -> Value:
    """full = file_in_loadpath(name), file_in_loadpath(name, 'all'): find a file here or on the search path.

    >> isempty(file_in_loadpath('missing.txt'))
    ans = 1
    """
    return _found((path for name in names for path in places_on_path(name) if os.path.isfile(path)), option)


@builtin
def file_in_path(folders: str, names: Strings, option: str | None = None) -> Value:
    """full = file_in_path(folders, name), file_in_path(folders, name, 'all'): find a file in folders such as 'a:b'.

    >> isempty(file_in_path('.:..', 'missing.txt'))
    ans = 1
    """
    paths = (path_of(os.path.join(folder, name)) for folder in folders.split(os.pathsep) for name in names)
    return _found(filter(os.path.isfile, paths), option)


@builtin
def dir_in_loadpath(name: str, option: str | None = None) -> Value:
    """full = dir_in_loadpath(name), dir_in_loadpath(name, 'all'): the folder on the search path that ends in name.

    >> mkdir lib; addpath lib; isfolder(dir_in_loadpath('lib'))
    ans = 1
    """
    if os.path.isabs(name) or is_rooted_relative_filename(name):
        return _found(filter(os.path.isdir, [path_of(name)]), option)
    return _found((folder for folder in current().path.folders if folder.endswith(os.sep + to_unicode(name))), option)
