"""The current folder, and the folders that are searched for functions."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Sequence

from octpy.library.arguments import InvalidCall, WrongArgument, to_float, to_string
from octpy.library.language.errors import all_strings
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import OctaveError, Value, from_unicode, is_char, to_unicode


def _absolute(name: str) -> str:
    return os.path.normpath(current().file_path(name))


def _why_not_a_folder(path: str) -> str:
    if not os.path.isdir(path):
        return os.strerror(errno.ENOTDIR if os.path.exists(path) else errno.ENOENT)
    return "" if os.access(path, os.X_OK) else os.strerror(errno.EACCES)


@builtin
def pwd() -> str:
    """pwd: the name of the current folder.

    >> disp(isfolder(pwd))
    1
    """
    return from_unicode(current().folder)


@builtin("cd", "chdir")
def cd(dir: str | None = None, *, nargout: int) -> str | None:
    """cd folder, old = cd(folder): change the current folder; with no folder and no output, go home.

    >> mkdir data; cd data; [~, name] = fileparts(pwd); cd ..
    >> disp(name)
    data
    """
    before = pwd()
    if dir or (dir is None and not nargout):
        path = _absolute(dir or "~")
        if problem := _why_not_a_folder(path):
            raise OctaveError(f"{dir}: {problem}", advice=f"The current folder is {before}.")
        current().folder = os.path.realpath(path)
    return before if nargout else None


def _path_text() -> str:
    return from_unicode(os.pathsep.join([".", *current().path.folders]))


def _set_path(folders: Sequence[str]) -> None:
    search_path = current().path
    search_path.folders[:] = dict.fromkeys(folders)
    search_path.refresh()


def _names(lists: Sequence[Value]) -> list[str]:
    return [name for text in all_strings(lists) for name in text.split(os.pathsep) if name]


def _existing(names: list[str], who: str) -> Iterator[str]:
    for name in names:
        if problem := _why_not_a_folder(path := _absolute(name)):
            warn(f"{who}: {name}: {problem}")
        elif name != ".":
            yield path


@builtin
def addpath(*folders: Value, nargout: int) -> str | None:
    """addpath(folder, ...), old = addpath(..., '-end'): look for functions in these folders too, first or last.

    >> mkdir lib; addpath lib; disp(numel(strfind(path, 'lib')) > 0)
    1
    """
    if not folders:
        raise InvalidCall
    before, last = _path_text(), folders[-1]
    at_end = False
    if len(folders) > 1 and (not is_char(last) or to_string(last) in ("-begin", "-end")):
        option = last if isinstance(last, str) else to_float(last)
        if option not in ("-begin", "-end", 0, 1):
            raise WrongArgument("OPTION must be '-begin'/0 or '-end'/1")
        folders, at_end = folders[:-1], option in ("-end", 1)
    added = list(_existing(_names(folders), "addpath"))
    kept = [folder for folder in current().path.folders if folder not in added]
    _set_path(kept + added if at_end else added + kept)
    return before if nargout else None


@builtin
def rmpath(folder: Value, *more: Value, nargout: int) -> str | None:
    """rmpath(folder, ...): stop looking for functions in these folders.

    >> mkdir lib; before = path; addpath lib; rmpath lib; disp(strcmp(path, before))
    1
    """
    before, folders = _path_text(), list(current().path.folders)
    for name in _names((folder, *more)):
        if _absolute(name) in folders:
            folders.remove(_absolute(name))
        elif name == ".":
            warn('rmpath: can\'t remove "." from path')
        else:
            warn(f"rmpath: {name}: not found")
    _set_path(folders)
    return before if nargout else None


@builtin
def path(*lists: Value, nargout: int) -> str | None:
    """path, text = path: the folders that are searched for functions. path(text, ...) replaces them.

    >> text = path; disp(text(1))
    .
    """
    if lists:
        _set_path(list(_existing(_names(lists), "path")))
    elif not nargout:
        lines = _path_text().replace(os.pathsep, "\n")
        current().console.out.write(f"\nOctave's search path contains the following directories:\n\n{lines}\n\n")
    return _path_text() if nargout else None


@builtin
def restoredefaultpath() -> str:
    """restoredefaultpath: forget every folder that was added to the path.

    >> disp(restoredefaultpath)
    .
    """
    _set_path([])
    return _path_text()


@builtin
def genpath(dir: str, *skipped: str) -> str:
    """genpath(folder), genpath(folder, skip, ...): a folder and all below it, as text for addpath.

    Folders named private, or starting with @ or +, are left out.

    >> mkdir lib; mkdir lib/maths; disp(numel(strsplit(genpath('lib'), pathsep)))
    2
    """
    skip = set(map(to_unicode, skipped)) or {"private"}
    root = _absolute(dir)
    found, seen = [], set()
    for folder, subfolders, _ in os.walk(root, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:  # a link may lead back up
            subfolders.clear()
            continue
        seen.add(real)
        subfolders[:] = sorted(name for name in subfolders if name not in skip and name[0] not in "@+")
        found.append(dir if folder == root else os.path.join(dir, from_unicode(os.path.relpath(folder, root))))
    return os.pathsep.join(found)


@builtin
def rehash(*_what: str) -> None:
    """rehash: look at once for new and edited function files, as happens at each prompt.

    >> fid = fopen('two.m', 'w'); fputs(fid, 'function y = two(), y = 2; end'); fclose(fid); rehash; two
    ans = 2
    """
    current().path.refresh()
