"""What is in a folder, and facts about a file."""

from __future__ import annotations

import glob as wildcards
import os
import stat
import time
from collections.abc import Callable

from octpy.display.columns import in_columns
from octpy.display.settings import Format
from octpy.library.arguments import Strings, WrongArgument, to_strings
from octpy.library.dates.days import local_day_number
from octpy.library.files.access import path_of
from octpy.library.files.handles import OpenFile, number_of, reason, stream_for
from octpy.library.files.names import column_of
from octpy.library.files.system import run
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import Cell, Struct, StructArray, Value, cell_of, char_matrix, empty, from_unicode, to_unicode

ENTRY_FIELDS = ("name", "folder", "date", "bytes", "isdir", "datenum", "statinfo")
STATUS_NUMBERS = ("nlink", "uid", "gid", "rdev", "size", "atime", "mtime", "ctime", "blksize", "blocks")
# In the order of the bits of a mode.
RIGHTS = [who + what for who in ("User", "Group", "Other") for what in ("Read", "Write", "Execute")]
KINDS_OF_CODE = {end: (f"*.{end}", f"{end.upper()}-files") for end in ("m", "mat", "mex", "oct", "mdl", "slx", "p")}
KINDS_OF_CODE |= {"classes": ("@*/", "Classes"), "packages": ("+*/", "Packages")}


def matches(pattern: str) -> list[str]:
    """The names that fit a pattern with * ? and [], relative if it is."""
    expanded = os.path.expanduser(to_unicode(pattern))
    return sorted(map(from_unicode, wildcards.glob(expanded, root_dir=path_of("."))))


def named_by(pattern: str) -> list[str]:
    """A file whose own name has brackets in it is found too."""
    return [pattern] if os.path.lexists(path_of(pattern)) else matches(pattern)


@builtin
def glob(patterns: Strings) -> Cell:
    """names = glob(pattern): a sorted column of the names that fit a pattern, or a cell of patterns.

    * is any text, ? is any one character, and [abc] is one of those listed.

    >> mkdir data; glob('d*')
    ans =
    {
      [1,1] = data
    }
    """
    return column_of(map(to_unicode, sorted(name for pattern in patterns for name in matches(pattern))))


def _contents(folder: str) -> list[str]:
    return sorted([".", "..", *os.listdir(folder)])


@builtin
def readdir(folder: str) -> tuple[Cell, int, str]:
    """[names, status, message] = readdir(folder): everything in a folder, with . and ..

    >> mkdir data; numel(readdir('data'))
    ans = 2
    """
    try:
        return column_of(_contents(path_of(folder))), 0, ""
    except OSError as fault:
        return column_of([]), -1, reason(fault)


def _status(facts: os.stat_result) -> Struct:
    first = {"dev": float(facts.st_dev), "ino": float(facts.st_ino), "mode": float(facts.st_mode)}
    rest = {name: float(int(getattr(facts, f"st_{name}", 0))) for name in STATUS_NUMBERS}
    return {**first, "modestr": stat.filemode(facts.st_mode) + " ", **rest}


def _status_of(place: str | int, follow: bool) -> tuple[Value, int, str]:
    try:
        return _status(os.stat(place, follow_symlinks=follow)), 0, ""
    except OSError as fault:
        return empty(), -1, reason(fault)


@builtin
def stat_(file: Value) -> tuple[Value, int, str]:
    """[facts, status, message] = stat(file): the size, mode, owner and times of a file, by its name or its id.

    >> csvwrite('x.csv', 7); stat('x.csv').size
    ans = 2
    """
    if isinstance(file, str):
        return _status_of(path_of(file), True)
    stream = stream_for(file, "stat")
    if not isinstance(stream, OpenFile):
        return _status_of(number_of(file), True)
    stream.flush()
    return _status_of(stream.file.fileno(), True)


@builtin
def lstat(name: str) -> tuple[Value, int, str]:
    """[facts, status, message] = lstat(name): like stat, but about a symbolic link itself.

    >> symlink('elsewhere', 'link'); S_ISLNK(lstat('link').mode)
    ans = 1
    """
    return _status_of(path_of(name), False)


def _entry(path: str) -> Struct:
    facts = os.stat(path, follow_symlinks=os.path.exists(path))
    folder, name = os.path.split(path)
    moment = time.localtime(facts.st_mtime)
    values = (
        from_unicode(name),
        from_unicode(os.path.realpath(folder)),
        time.strftime("%d-%b-%Y %H:%M:%S", moment),
        float(facts.st_size),
        stat.S_ISDIR(facts.st_mode),
        local_day_number(int(facts.st_mtime)),
        _status(facts),
    )
    return dict(zip(ENTRY_FIELDS, values))


def _show(names: list[str]) -> None:
    if names:
        current().console.out.write(in_columns(names, current().state(Format).width, ""))


@builtin
def dir_(pattern: str = ".", *, nargout: int) -> StructArray | None:
    """dir(folder), entries = dir(pattern): list a folder, or the files that fit a pattern such as '*.csv'.

    The entries are a column of structs with name, folder, date, bytes, isdir, datenum and statinfo.

    >> csvwrite('x.csv', 7); dir('*.csv').name
    ans = x.csv
    """
    if os.path.isdir(folder := path_of("." if pattern == "*" else pattern)):
        paths = [os.path.join(folder, name) for name in _contents(folder)]
    else:
        paths = [path_of(name.rstrip("/")) for name in named_by(pattern)]
    entries = list(map(_entry, paths))
    if nargout:
        return StructArray(ENTRY_FIELDS, cell_of(entries, (-1, 1)))
    if not entries:
        warn(f"dir: nothing matches '{pattern}'")
    _show([entry["name"] for entry in entries])
    return None


@builtin
def what(folder: str = ".", *, nargout: int) -> Struct | None:
    """what(folder), found = what(folder): the code and MAT files, classes and packages in a folder.

    >> x = 1; save data.mat x; what().mat{1}
    ans = data.mat
    """
    if not os.path.isdir(path := os.path.realpath(path_of(folder))):
        raise WrongArgument(f"could not find the directory {folder}")
    found = {field: wildcards.glob(pattern, root_dir=path) for field, (pattern, _) in KINDS_OF_CODE.items()}
    found = {field: sorted(name.rstrip(os.sep) for name in names) for field, names in found.items()}
    if nargout:
        rows = {key: cell_of(map(from_unicode, names), (1, -1) if names else (0, 1)) for key, names in found.items()}
        return {"path": from_unicode(path), **rows}
    width = current().state(Format).width
    sections = (
        f"{KINDS_OF_CODE[field][1]} in directory {path}:\n\n{in_columns(names, width, '   ')}"
        for field, names in found.items()
        if names
    )
    current().console.out.write(from_unicode("\n".join(sections)))
    return None


@builtin
def ls(*words: str, nargout: int) -> Value:
    """ls, ls(option, ..., name, ...), names = ls(...): list files as the system's ls does.

    >> csvwrite('x.csv', 7); ls *.csv
    x.csv
    """
    arguments = [name for word in words for part in _parts(word) for name in named_by(part) or [part]]
    status, text = run(["ls", "-1" if nargout else "-C", *map(to_unicode, arguments)], capture=True)
    if status and nargout:
        raise WrongArgument(f"command exited abnormally with status {status}")
    if nargout:
        return char_matrix(text.splitlines())
    current().console.out.write(text)
    return None


def _parts(word: str) -> list[str]:
    """One string may hold several words, as in ls('-l data')."""
    return [os.path.expanduser(word)] if os.path.lexists(path_of(word)) else word.split()


@builtin
def fileattrib(pattern: Value = ".") -> tuple[int, Value, str]:
    """[status, facts] = fileattrib(name): who may read, write and run a file, or each that fits a pattern.

    >> [~, facts] = fileattrib('.'); facts.directory
    ans = 1
    """
    found = []
    for name in (name for text in to_strings(pattern) for name in named_by(text)):
        mode = os.stat(path := path_of(name)).st_mode
        facts: Struct = {"Name": from_unicode(os.path.realpath(path))}
        facts |= dict.fromkeys(("archive", "system", "hidden"), float("nan")) | {"directory": stat.S_ISDIR(mode)}
        found.append(facts | {right: bool(mode & stat.S_IRUSR >> k) for k, right in enumerate(RIGHTS)})
    if not found:
        return 0, "No such file or directory", "fileattrib"
    return 1, StructArray(tuple(found[0]), cell_of(found, (-1, 1))), ""


def _mode_test(name: str, kind: str) -> tuple[Callable[..., bool], str]:
    def test(mode: int) -> bool:
        return getattr(stat, name)(mode)

    example = f">> {name}(stat('.').mode)\nans = {int(name == 'S_ISDIR')}\n"
    return test, f"yes = {name}(mode): whether a mode that stat gave is that of {kind}.\n\n{example}"


define("S_ISREG", *_mode_test("S_ISREG", "an ordinary file"))
define("S_ISDIR", *_mode_test("S_ISDIR", "a folder"))
define("S_ISLNK", *_mode_test("S_ISLNK", "a symbolic link"))
define("S_ISCHR", *_mode_test("S_ISCHR", "a character device"))
define("S_ISBLK", *_mode_test("S_ISBLK", "a block device"))
define("S_ISFIFO", *_mode_test("S_ISFIFO", "a pipe"))
define("S_ISSOCK", *_mode_test("S_ISSOCK", "a socket"))
