"""Whole files by the names that programs give them: finding, reading and safely writing."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from octpy.formats.replacing import appending, replacing
from octpy.library.files.handles import OpenFiles, reason
from octpy.runtime.interpreter import current
from octpy.values import OctaveError, from_unicode, to_unicode

# The identifier of the warnings about fields that could not be read.
NOT_NUMBERS = "Octave:text-in-numbers"


def path_of(name: str) -> str:
    """The absolute path, once what the program has written to its open files is on the disk."""
    interpreter = current()
    interpreter.state(OpenFiles).flush_all()
    return interpreter.file_path(name) if name else ""


def is_file(path: str) -> bool:
    """Devices and pipes count, since they can be read."""
    return os.path.exists(path) and not os.path.isdir(path)


def places_on_path(name: str) -> Iterator[str]:
    """Where a relative name could be: in the current folder, then in each folder of the search path."""
    yield path_of(name)
    if name and not os.path.isabs(name) and not name.startswith(("./", "../", "~")):
        yield from (os.path.join(folder, to_unicode(name)) for folder in current().path.folders)


def find_file(*names: str) -> str | None:
    return next((path for name in names for path in places_on_path(name) if is_file(path)), None)


def not_found(message: str, name: str) -> OctaveError:
    """An error that says where we looked, and names a file there that is spelt nearly alike."""
    from difflib import get_close_matches

    folder, wanted = os.path.split(current().file_path(name))
    if not os.path.isdir(folder):
        return OctaveError(message, advice=f"There is no folder {from_unicode(folder)}.")
    names = {other.lower(): other for other in os.listdir(folder) if other != wanted}
    guess = "".join(f" Did you mean '{names[other]}'?" for other in get_close_matches(wanted.lower(), names, 1, 0.8))
    return OctaveError(message, advice=from_unicode(f"There is no such file in {folder}.{guess}"))


def read_bytes(path: str, who: str, count: int = -1) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(count)
    except OSError as fault:
        raise OctaveError(f"{who}: unable to read '{from_unicode(path)}': {reason(fault)}") from None


def read_text(name: str, who: str, missing: str = "") -> str:
    """A file's bytes as Octave text. `missing` is the message for a file that is not there."""
    if not (path := find_file(name)):
        raise not_found(f"{who}: {missing}" if missing else f"{who}: unable to open file '{name}'", name)
    return read_bytes(path, who).decode("latin-1")


@contextmanager
def writing(name: str, who: str, append: bool = False) -> Iterator[BinaryIO]:
    """A file to write. If anything goes wrong, the old one stays as it was."""
    if name.startswith("/dev/"):
        current().console.out.flush()
    try:
        with (appending if append else replacing)(path_of(name)) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as fault:
        raise OctaveError(f"{who}: unable to write '{name}': {reason(fault)}") from None
