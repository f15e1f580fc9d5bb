"""Files of saved variables in any format: which one a file is in, and what it holds."""

from __future__ import annotations

import re
import struct
import zlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module

from octpy.formats import mat4
from octpy.formats.saved import Variable
from octpy.values import OctaveError

HEAD = 4096  # bytes that are enough to tell the format
# Comments, then a name and a type; or the first line alone, which is all that an empty workspace leaves.
TEXT_START = rb"(?:\s*[#%].*\n)*?\s*[#%] *name:.*\n[#%] *type:|# Created by .*\n\Z"
GZIP_WRAPPER = 16 + zlib.MAX_WBITS
# What NumPy, zlib and Python raise when the counts and codes in a file make no sense.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, struct.error, zlib.error)


class Damaged(Exception):
    """The file is in one of our formats but cannot be read to its end."""


def is_zipped(data: bytes) -> bool:
    return data.startswith(b"\x1f\x8b")


def unzipped(data: bytes) -> bytes:
    if not is_zipped(data):
        return data
    import gzip

    try:
        return gzip.decompress(data)
    except (OSError, EOFError, zlib.error) as fault:
        raise Damaged("its compressed data cannot be unpacked") from fault


def zipped(parts: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(level=3, wbits=GZIP_WRAPPER)
    yield from map(packer.compress, parts)
    yield packer.flush()


def format_of(data: bytes) -> str | None:
    """The name of the module for this format, or "hdf5"; None for a table of numbers or anything else."""
    if b"\x89HDF\r\n" in (data[:6], data[512:518]):
        return "hdf5"
    if data.startswith(b"Octave-1-"):
        return "octave_binary"
    if data.startswith(b"MATLAB 5.0 MAT") or data[124:128] in (b"\0\1IM", b"\1\0MI"):
        return "mat5"
    if re.match(TEXT_START, data[:HEAD].removeprefix(BOM_UTF8)):
        return "octave_text"
    return "mat4" if mat4.byte_order(data) else None


def read_variables(data: bytes, kind: str, wanted: Callable[[str], bool]) -> list[Variable]:
    """All that are wanted, or an exception: nothing comes out of a damaged file."""
    reader = import_module(f"octpy.formats.{kind}")
    try:
        if kind == "mat5":  # the one format in which a variable can be passed over unread
            return list(reader.read(data, wanted))
        return [variable for variable in reader.read(data.removeprefix(BOM_UTF8)) if wanted(variable.name)]
    except zlib.error as fault:
        raise Damaged("its compressed data cannot be unpacked") from fault
    except OctaveError as error:
        raise Damaged(error.message) from error
    except DAMAGE as fault:
        raise Damaged(str(fault) if type(fault) is ValueError else "it holds an impossible value") from fault
