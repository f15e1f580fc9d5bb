"""Writing a file so that a failure, at any point, leaves the old one whole."""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

# These can lead to an ordinary file, when the shell has redirected the stream.
OPEN_STREAMS = ("/dev/stdout", "/dev/stderr", "/dev/fd/")


@contextmanager
def replacing(path: str | os.PathLike[str], new_mode: int = 0o666) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` once the block has ended without an error.

    Permissions and symbolic links are kept; a new file gets `new_mode` less the umask. Devices and pipes cannot be
    replaced, so they are written directly.
    """
    try:
        old = os.stat(path)
    except FileNotFoundError:
        if not os.path.basename(path):  # no name, or that of a folder
            raise
        old = None
    if old and (not stat.S_ISREG(old.st_mode) or os.fspath(path).startswith(OPEN_STREAMS)):
        with open(path, "ab") as device:
            yield device
        return
    if old and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".octpy-{os.urandom(6).hex()}.part")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, new_mode)) as file:
            if old:
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            yield file
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


@contextmanager
def appending(path: str) -> Iterator[BinaryIO]:
    """A binary file open at the end of `path`. What the block added is cut off again if it fails."""
    length = os.path.getsize(path) if os.path.exists(path) else 0
    try:
        with open(path, "ab") as file:
            yield file
    except BaseException:
        with suppress(OSError):
            os.truncate(path, length)
        raise
