"""A per-user disk cache. It is only ever a short cut: a damaged, read-only or shared one changes no result."""

from __future__ import annotations

import contextlib
import os
import sys
import zlib
from collections.abc import Callable
from functools import cache
from hashlib import blake2b

PACKAGE = os.path.dirname(__file__)
CHECKSUM_SIZE = 4
MOST_ENTRIES = 3000  # of each kind


@cache
def folder() -> str:
    if chosen := os.environ.get("OCTPY_CACHE"):
        return chosen
    import platformdirs

    return platformdirs.user_cache_dir("octpy", appauthor=False)


@cache
def version_of(*subpackages: str) -> bytes:
    """A stamp that changes with Python's version and with any file of these parts of octpy."""
    files = (entry for name in subpackages for entry in os.scandir(os.path.join(PACKAGE, name)) if entry.is_file())
    return repr((sys.version, sorted((f.name, f.stat().st_mtime_ns, f.stat().st_size) for f in files))).encode()


def cached(kind: str, key: bytes, build: Callable[[], bytes]) -> bytes:
    """Return what was stored under the key, or build and store it."""
    path = os.path.join(folder(), kind, blake2b(key, digest_size=20).hexdigest())
    with contextlib.suppress(OSError), open(path, "rb") as file:
        checksum, content = file.read(CHECKSUM_SIZE), file.read()
        if content and checksum == _checksum(content):
            return content
    content = build()
    with contextlib.suppress(OSError):
        os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
        with open(partial := f"{path}.{os.getpid()}", "wb") as file:
            file.write(_checksum(content) + content)
        os.replace(partial, path)
        if path.endswith("00"):  # one write in 256
            _drop_oldest(os.path.dirname(path))
    return content


def _drop_oldest(kind_folder: str) -> None:
    for entry in sorted(os.scandir(kind_folder), key=lambda entry: entry.stat().st_mtime)[:-MOST_ENTRIES]:
        os.remove(entry.path)


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(CHECKSUM_SIZE)
