"""Compressed files and archives."""

from __future__ import annotations

import gzip as gzip_format
import os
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

DAMAGE = (EOFError, zlib.error, gzip_format.BadGzipFile, zipfile.BadZipFile, tarfile.TarError)


def _existing(patterns: Strings, who: str, root: str = "") -> Iterator[str]:
    for pattern in (os.path.join(root, pattern) for pattern in patterns):
        if not (names := named_by(pattern)):
            raise not_found(f"{who}: unable to find file '{pattern}'", pattern)
        yield from names


def _files_under(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    return sorted(os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names)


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

    >> csvwrite('x.csv', 7); gzip x.csv; x = load('x.csv.gz')
    x = 7
    """
    made = []
    for name in list(_existing(files, "gzip")):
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


def _members(files: Strings, root: str, who: str) -> dict[str, str]:
    """Each file's path, by its name in the archive."""
    paths = (path for name in _existing(files, who, root) for path in _files_under(path_of(name)))
    return {os.path.relpath(path, path_of(root or ".")): path for path in paths}


@builtin
def zip_(name: str, files: Strings, root: str = "", *, nargout: int) -> Cell | None:
    """names = zip(archive, files, root): put files and folders, named from the folder root, in a new zip archive.

    >> csvwrite('x.csv', 7); zip all.zip x.csv; unzip all.zip copy; csvread('copy/x.csv')
    ans = 7
    """
    members = _members(files, root, "zip")
    name += "" if os.path.splitext(name)[1] else ".zip"
    with writing(name, "zip") as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, path in members.items():
            archive.write(path, member)
    return column_of(members) if nargout else None


@builtin
def unzip(name: str, folder: str = ".", *, nargout: int) -> Cell | None:
    """names = unzip(archive, folder): unpack a zip archive here, or in a folder.

    >> csvwrite('x.csv', 7); zip all.zip x.csv; unzip all.zip copy; csvread('copy/x.csv')
    ans = 7
    """
    with _unpacking(name), zipfile.ZipFile(path_of(next(_existing([name], "unzip")))) as archive:
        archive.extractall(path_of(folder))
        return _unpacked(archive.namelist(), folder) if nargout else None


@builtin
def tar(name: str, files: Strings, root: str = "", *, nargout: int) -> Cell | None:
    """names = tar(archive, files, root): put files and folders, named from the folder root, in a new tar archive.

    >> csvwrite('x.csv', 7); tar all.tar x.csv; untar all.tar copy; csvread('copy/x.csv')
    ans = 7
    """
    members = _members(files, root, "tar")
    with writing(name, "tar") as file, tarfile.open(fileobj=file, mode="w") as archive:
        for member, path in members.items():
            archive.add(path, member)
    return column_of(members) if nargout else None


@builtin
def untar(name: str, folder: str = ".", *, nargout: int) -> Cell | None:
    """names = untar(archive, folder): unpack a tar archive, compressed or not, here or in a folder.

    >> csvwrite('x.csv', 7); tar all.tar x.csv; untar all.tar copy; csvread('copy/x.csv')
    ans = 7
    """
    if not hasattr(tarfile, "data_filter"):  # which keeps an archive from writing outside the folder
        raise WrongArgument("this needs Python 3.11.4 or later")
    with _unpacking(name), tarfile.open(path_of(next(_existing([name], "untar")))) as archive:
        archive.extractall(path_of(folder), filter="data")
        return _unpacked(archive.getnames(), folder) if nargout else None


def _unpacked(members: list[str], folder: str) -> Cell:
    return column_of(os.path.normpath(os.path.join(to_unicode(folder), member)) for member in members)
