"""Making, copying, moving and removing files and folders.

Asked for no output, each of these raises an error when it fails. Otherwise it reports the failure in its outputs.
"""

from __future__ import annotations

import os
import shutil
import stat
from collections import Counter
from collections.abc import Callable
from functools import partial

from octpy.formats.replacing import replacing
from octpy.library.arguments import Strings, WrongArgument, is_whole, to_int, to_strings
from octpy.library.files.access import path_of
from octpy.library.files.handles import reason
from octpy.library.files.listing import named_by
from octpy.library.language.settings import setting, to_switch
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import OctaveError, Value, from_unicode, is_cell, is_char, is_numeric, to_unicode

Success = tuple[bool, str, str] | None
Status = tuple[int, str] | None


def _status(nargout: int, action: Callable[..., object], *arguments: object) -> Status:
    """The system's way to answer: 0, or -1 and a message."""
    try:
        action(*arguments)
    except OSError as fault:
        if not nargout:
            raise WrongArgument(f"operation failed: {reason(fault)}") from None
        return -1, reason(fault)
    return (0, "") if nargout else None


def _success(who: str, nargout: int, action: Callable[..., object], *arguments: object) -> Success:
    """MATLAB's way: true, or false with a message and an identifier."""
    if (status := _status(nargout, action, *arguments)) is None:
        return None
    failed, message = status
    return (False, message, who) if failed else (True, "", "")


@builtin
def mkdir(parent: str, name: str | None = None, *, nargout: int) -> Success:
    """[done, message, id] = mkdir(folder), mkdir(parent, folder): make a folder, and any missing ones above it.

    >> mkdir results/day1; isfolder('results')
    ans = 1
    """
    if not parent and not name:
        raise WrongArgument("invalid PARENT")
    path = path_of(parent if name is None else os.path.join(parent, name.lstrip("/")))
    if os.path.isdir(path):
        return (True, "directory exists", "mkdir") if nargout else None
    return _success("mkdir", nargout, os.makedirs, path)


class Removal:
    confirm_recursive_rmdir = True


define(
    "confirm_recursive_rmdir",
    setting("confirm_recursive_rmdir", to_switch, Removal),
    """old = confirm_recursive_rmdir(ask): whether rmdir(folder, 's') asks first when it is typed at the prompt.

    >> confirm_recursive_rmdir
    ans = 1
    """,
)


@builtin
def rmdir(folder: str, option: str | None = None, *, nargout: int) -> Success:
    """[done, message, id] = rmdir(folder): remove an empty folder; rmdir(folder, 's') removes all that is in it too.

    >> mkdir results; rmdir results; isfolder('results')
    ans = 0
    """
    if option not in (None, "s"):
        raise WrongArgument('second argument must be "s" for recursive removal')
    interpreter = current()
    was_typed = os.isatty(0) and not any(place.file for place in interpreter.call_stack())
    if option and interpreter.state(Removal).confirm_recursive_rmdir and was_typed:
        answer = interpreter.console.read_line(f"remove entire contents of {folder}? (yes or no) ")
        if (answer or "").strip() != "yes":
            return (False, "", "rmdir") if nargout else None
    return _success("rmdir", nargout, shutil.rmtree if option else os.rmdir, path_of(folder))


@builtin
def unlink(name: str, *, nargout: int) -> Status:
    """[status, message] = unlink(name): remove one file. The status is 0, or -1 if that fails.

    >> status = unlink('missing.txt')
    status = -1
    """
    return _status(nargout, os.unlink, path_of(name))


@builtin
def delete(what: Value, *more: Value) -> None:
    """delete(name, ...), delete(handle): remove the files that fit each name or pattern, or parts of a figure.

    >> csvwrite('x.csv', 7); delete *.csv; isfile('x.csv')
    ans = 0
    """
    if is_numeric(what) and not more:
        from octpy.library.plots.handles import delete_objects

        delete_objects(what)
        return
    if not all(is_char(names) or (is_cell(names) and names.size) for names in (what, *more)):
        message = "delete: first argument must be a filename or graphics handle"
        raise OctaveError(message, "Octave:delete:unsupported-object")
    for pattern in (pattern for names in (what, *more) for pattern in to_strings(names)):
        if not (found := named_by(pattern)):
            warn(f"delete: no such file: {pattern}", "Octave:delete:no-such-file")
        for name in found:
            try:
                os.unlink(path_of(name))
            except OSError as fault:
                warn(f"delete: {name}: {reason(fault)}", "Octave:delete:unlink-error")


@builtin
def rename(old: str, new: str, *, nargout: int) -> Status:
    """[status, message] = rename(old, new): give a file or folder another name.

    >> mkdir a; rename a b; isfolder('b')
    ans = 1
    """
    return _status(nargout, os.replace, path_of(old), path_of(new))


def _copy_file(source: str, target: str, force: bool) -> None:
    if force and os.path.isfile(target) and not os.access(target, os.W_OK):
        os.chmod(target, os.stat(target).st_mode | stat.S_IWUSR)
    with open(source, "rb") as original, replacing(target, os.stat(source).st_mode & 0o777) as copy:
        shutil.copyfileobj(original, copy)


def _copy(source: str, target: str, force: bool) -> None:
    if not os.path.isdir(source):
        _copy_file(source, target, force)
    elif os.path.join(os.path.realpath(target), "").startswith(os.path.join(os.path.realpath(source), "")):
        raise OSError("cannot copy a folder into itself")
    else:
        copy_file = partial(_copy_file, force=force)
        shutil.copytree(source, target, symlinks=True, copy_function=copy_file, dirs_exist_ok=True)


def _move(source: str, target: str) -> None:
    if os.path.isdir(target):  # shutil would put the source inside it
        os.replace(source, target)
    else:
        shutil.move(source, target)


def _transfer_all(action: Callable[[str, str], None], sources: list[str], to: str) -> None:
    """Nothing is touched if one file would take the place of another of those given."""
    target = path_of(to)
    if os.path.isdir(target):
        targets = [os.path.join(target, os.path.basename(source.rstrip("/"))) for source in sources]
    elif len(sources) == 1:
        targets = [target]
    else:
        raise OSError(f"'{to_unicode(to)}' is not a folder")
    place, count = Counter(targets).most_common(1)[0]
    if count > 1 and not place.endswith("/."):  # `folder/.` stands for what is in the folder
        raise OSError(f"{count} of the files are named '{os.path.basename(place)}'")
    for source, place in zip(sources, targets):
        action(source, place)


def _transfer(who: str, nargout: int, action: Callable[[str, str], None], patterns: Strings, to: str) -> Success:
    sources = list(dict.fromkeys(path_of(name) for pattern in patterns for name in named_by(pattern)))
    if not sources:
        if nargout:
            return False, "no files to move", who
        raise WrongArgument("no files to move")
    return _success(who, nargout, _transfer_all, action, sources, to)


@builtin
def copyfile(sources: Strings, target: str, force: str = "", *, nargout: int) -> Success:
    """[done, message, id] = copyfile(source, target): copy a file or folder, or all that fit a pattern into a folder.

    copyfile(source, target, 'f') also replaces a file that is read-only.

    >> csvwrite('a.csv', 7); copyfile a.csv b.csv; csvread('b.csv')
    ans = 7
    """
    return _transfer("copyfile", nargout, partial(_copy, force=force == "f"), sources, target)


@builtin
def movefile(sources: Strings, target: str = ".", force: str = "", *, nargout: int) -> Success:
    """[done, message, id] = movefile(source, target): move a file or folder, or all that fit a pattern into a folder.

    A file of the target's name is replaced, with or without a final 'f'.

    >> csvwrite('a.csv', 7); movefile a.csv b.csv; isfile('a.csv')
    ans = 0
    """
    return _transfer("movefile", nargout, _move, sources, target)


@builtin
def umask(mask: Value) -> int:
    """old = umask(mask): set the permissions that new files and folders do not get. The digits are read as octal.

    >> old = umask(77); csvwrite('a.csv', 7); umask(old); stat('a.csv').modestr
    ans = -rw-------
    """
    if not is_whole(mask):
        raise WrongArgument("MASK must be an integer")
    if (digits := to_int(mask)) < 0:
        raise WrongArgument("MASK must be a positive integer value")
    try:
        bits = int(str(digits), 8)
    except ValueError:
        raise WrongArgument("invalid digit") from None
    return int(f"{os.umask(bits & 0o777):o}")


@builtin
def link(old: str, new: str, *, nargout: int) -> Status:
    """[status, message] = link(old, new): give a file a second name (a hard link).

    >> csvwrite('a.csv', 7); link a.csv b.csv; is_same_file('a.csv', 'b.csv')
    ans = 1
    """
    return _status(nargout, os.link, path_of(old), path_of(new))


@builtin
def symlink(target: str, name: str, *, nargout: int) -> Status:
    """[status, message] = symlink(target, name): make a symbolic link that leads to the target.

    >> symlink a.csv b.csv; readlink('b.csv')
    ans = a.csv
    """
    return _status(nargout, os.symlink, os.path.expanduser(to_unicode(target)), path_of(name))


@builtin
def readlink(name: str) -> tuple[str, int, str]:
    """[target, status, message] = readlink(name): where a symbolic link leads.

    >> symlink a.csv b.csv; readlink('b.csv')
    ans = a.csv
    """
    try:
        return from_unicode(os.readlink(path_of(name))), 0, ""
    except OSError as fault:
        return "", -1, reason(fault)
