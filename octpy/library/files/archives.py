"""Compressed files and archives."""

from __future__ import annotations

import gzip as gzip_format
import os
import re
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from octpy.library.arguments import Strings, WrongArgument
from octpy.library.files.access import not_found, path_of, writing
from octpy.library.files.listing import named_by
from octpy.library.files.names import column_of
from octpy.library.registry import builtin
from octpy.values import Cell, from_unicode, to_unicode

# RuntimeError is how zipfile refuses a password or a rare compression.
DAMAGE = (EOFError, RuntimeError, zlib.error, gzip_format.BadGzipFile, zipfile.BadZipFile, tarfile.TarError)


def _existing(patterns: Strings, who: str, root: str = "") -> Iterator[str]:
    for pattern in (os.path.join(root, pattern) for pattern in patterns):
        if not (names := named_by(pattern)):
            raise not_found(f"{who}: unable to find file '{pattern}'", pattern)
        yield from names


def _tree(name: str) -> list[str]:
    """A file's name; or a folder's, ending in a slash, and the names of all that is in it."""
    if not os.path.isdir(path_of(name)):
        return [name]
    names = [os.path.join(name, "")]
    for entry in sorted(os.listdir(path_of(name))):
        inner = os.path.join(name, from_unicode(entry))
        names += [inner] if os.path.islink(path_of(inner)) else _tree(inner)
    return names


def _placed(name: str, folder: str | None) -> str:
    if not folder:
        return name
    os.makedirs(path_of(folder), exist_ok=True)
    return os.path.join(folder, os.path.basename(name))


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE as fault:
        raise WrongArgument(f"unable to unpack '{name}': {from_unicode(str(fault)).splitlines()[0]}") from None


@builtin
def gzip(files: Strings, folder: str | None = None, *, nargout: int) -> Cell | None:
    """made = gzip(files, folder): write a compressed copy of each file, named with .gz, beside it or in a folder.

    A folder stands for all the files in it.

    >> csvwrite('x.csv', 7); gzip x.csv; x = load('x.csv.gz')
    x = 7
    """
    made = []
    names = [name for top in _existing(files, "gzip") for name in _tree(top)]
    for name in names:
        if os.path.isdir(path_of(name)):
            continue
        made.append(target := _placed(name + ".gz", folder))
        with (
            open(path_of(name), "rb") as source,
            writing(target, "gzip") as file,
            gzip_format.GzipFile("", "wb", 6, file) as packer,
        ):
            shutil.copyfileobj(source, packer)
    return column_of(map(to_unicode, made)) if nargout else None


@builtin
def gunzip(files: Strings, folder: str | None = None, *, nargout: int) -> Cell | None:
    """made = gunzip(files, folder): unpack each .gz file beside it or in a folder. The .gz file is kept.

    >> x = 7; save -zip x.gz x; gunzip x.gz; isfile('x')
    ans = 1
    """
    made = []
    for name in list(_existing(files, "gunzip")):
        if not name.lower().endswith(".gz"):
            raise WrongArgument(f"the name '{name}' does not end in .gz")
        made.append(target := _placed(name[:-3], folder))
        with _unpacking(name), gzip_format.open(path_of(name)) as source, writing(target, "gunzip") as file:
            shutil.copyfileobj(source, file)
    return column_of(map(path_of, made)) if nargout else None


def _members(files: Strings, root: str, archive: str, who: str) -> dict[str, str]:
    """Each path to pack, by its name in the archive. No name leads out of the folder that it is unpacked in."""
    members: dict[str, str] = {}
    base, own_path = path_of(root or "."), os.path.normpath(path_of(archive))
    for top in _existing(files, who, root):
        for name in _tree(top):
            path = os.path.normpath(path_of(name))
            member = re.sub(r"^(\.\.?(/|$))+", "", os.path.relpath(path, base))
            if not member or path == own_path:
                continue
            if name.endswith("/"):
                members[member + "/"] = os.path.realpath(path)
            elif members.setdefault(member, path) != path:
                raise WrongArgument(f"two files would both be named '{from_unicode(member)}' in the archive")
    return members


def _copy_others(name: str, archive: zipfile.ZipFile) -> None:
    """Carry over what the old zip file of this name has and the new one has not."""
    new = set(archive.namelist())
    with _unpacking(name), zipfile.ZipFile(path_of(name)) as old:
        for member in old.infolist():
            if member.filename not in new:
                archive.writestr(member, old.read(member))


@builtin
def zip_(name: str, files: Strings, root: str = "", *, nargout: int) -> Cell | None:
    """names = zip(archive, files, root): put files and folders, named from the folder root, in a zip archive.

    If the archive exists, its other files stay in it.

    >> csvwrite('x.csv', 7); zip all.zip x.csv; unzip all.zip copy; csvread('copy/x.csv')
    ans = 7
    """
    if not os.path.splitext(name)[1]:
        name += ".zip"
    members = _members(files, root, name, "zip")
    with (
        writing(name, "zip") as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        for member, path in members.items():
            archive.write(path, member)
        if os.path.isfile(path_of(name)) and os.path.getsize(path_of(name)):
            _copy_others(name, archive)
    return column_of(members) if nargout else None


@builtin
def unzip(name: str, folder: str = ".", *, nargout: int) -> Cell | None:
    """names = unzip(archive, folder): unpack a zip archive here, or in a folder.

    >> csvwrite('x.csv', 7); zip all.zip x.csv; unzip all.zip copy; csvread('copy/x.csv')
    ans = 7
    """
    with _unpacking(name), zipfile.ZipFile(_archive(name, "unzip")) as archive:
        if damaged := archive.testzip():  # before it can replace a good file
            raise zipfile.BadZipFile(f"'{damaged}' in it is damaged")
        archive.extractall(path_of(folder))
        return _unpacked(archive.namelist(), folder) if nargout else None


@builtin
def tar(name: str, files: Strings, root: str = "", *, nargout: int) -> Cell | None:
    """names = tar(archive, files, root): put files and folders, named from the folder root, in a new tar archive.

    >> csvwrite('x.csv', 7); tar all.tar x.csv; untar all.tar copy; csvread('copy/x.csv')
    ans = 7
    """
    members = _members(files, root, name, "tar")
    with writing(name, "tar") as file, tarfile.open(fileobj=file, mode="w") as archive:
        for member, path in members.items():
            archive.add(path, member, recursive=False)
    return column_of(members) if nargout else None


@builtin
def untar(name: str, folder: str = ".", *, nargout: int) -> Cell | None:
    """names = untar(archive, folder): unpack a tar archive, compressed or not, here or in a folder.

    >> csvwrite('x.csv', 7); tar all.tar x.csv; untar all.tar copy; csvread('copy/x.csv')
    ans = 7
    """
    if not hasattr(tarfile, "data_filter"):  # which keeps an archive from writing outside the folder
        raise WrongArgument("this needs Python 3.11.4 or later")
    with _unpacking(name), tarfile.open(_archive(name, "untar")) as archive:
        members = archive.getnames()  # which finds a cut-off archive before it can replace a good file
        archive.extractall(path_of(folder), filter="data")
        return _unpacked(members, folder) if nargout else None


def _archive(name: str, who: str) -> str:
    return path_of(next(_existing([name], who)))


def _unpacked(members: list[str], folder: str) -> Cell:
    return column_of(os.path.normpath(os.path.join(to_unicode(folder), member)) for member in members)
