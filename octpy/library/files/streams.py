"""Opening and closing files, and moving about in them."""

from __future__ import annotations

import codecs
import io
import os
import re
from collections.abc import Callable
from typing import IO, cast

import numpy as np

from octpy.library.arguments import WrongArgument, is_whole, to_int
from octpy.library.files.access import find_file, path_of
from octpy.library.files.handles import (
    OpenFile,
    OpenFiles,
    Stream,
    invalid_stream,
    number_of,
    reason,
    stream_for,
)
from octpy.library.files.names import random_letters
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.values import OctaveError, Value, empty, from_unicode, is_char, is_numeric

BYTE_ORDERS = {"native": "<", "n": "<", "ieee-le": "<", "l": "<", "ieee-be": ">", "b": ">"}
MODE = re.compile(r"[rwaWA](?:[bt]?\+?|\+[bt])")
ORDER_NAMES = {"<": "ieee-le", ">": "ieee-be"}
ORIGINS = {"bof": os.SEEK_SET, "cof": os.SEEK_CUR, "eof": os.SEEK_END, -1: os.SEEK_SET, 0: os.SEEK_CUR, 1: os.SEEK_END}


def _constant(name: str, number: int, meaning: str) -> tuple[Callable[[], int], str]:
    return lambda: number, f"n = {name}: {meaning}.\n\n>> {name}\nans = {number}\n"


def byte_order_of(architecture: str) -> str:
    if architecture not in BYTE_ORDERS:
        raise OctaveError("invalid architecture type specified")
    return BYTE_ORDERS[architecture]


def codec_of(encoding: str) -> str:
    """Python's name for an encoding of text."""
    try:
        codec = codecs.lookup("utf-8" if encoding == "system" else encoding).name
        "".encode(codec)  # which refuses hex, zip and the others that are not for text
    except LookupError:
        raise WrongArgument(f"conversion from codepage '{encoding}' not supported") from None
    return codec


@builtin
def fopen(name: Value, mode: str | None = None, architecture: str = "native", encoding: str = "utf-8") -> Value:
    """[fid, message] = fopen(name, mode, architecture, encoding): open a file; the id is -1 if that fails.

    The mode is 'r' to read (the default), 'w' to write afresh or 'a' to append; add '+' to both read and write, or
    'z' for gzip. The architecture is 'ieee-le' or 'ieee-be'. fopen('all') lists the open files' ids, and
    [name, mode, architecture, encoding] = fopen(fid) describes one.

    >> [fid, message] = fopen('missing.txt')
    fid = -1
    message = No such file or directory
    """
    files = current().state(OpenFiles)
    if not is_char(name):
        if mode is not None:
            raise WrongArgument("filename must be a string")
        if not is_numeric(name):
            raise OctaveError("file id must be a file object or integer value")
        stream = files.get(number_of(name))
        return (stream.name, stream.mode, ORDER_NAMES[stream.byte_order], stream.encoding) if stream else ("",) * 4
    name = name if isinstance(name, str) else ""
    if name == "all" and mode is None:
        return np.array(sorted(files.files), float) if files.files else empty()
    mode = "r" if mode is None else mode
    if not MODE.fullmatch(mode.replace("z", "", 1)) or ("z" in mode and "+" in mode):
        raise OctaveError("invalid mode specified")
    access = mode[0].lower() + ("+" if "+" in mode else "")
    byte_order, encoding = byte_order_of(architecture), codec_of(encoding)
    try:
        try:
            file = _opened(path_of(name), access, "z" in mode, encoding)
        except OSError:  # a file to read may also be on the search path
            if access != "r" or not (found := find_file(name)):
                raise
            file = _opened(found, access, "z" in mode, encoding)
    except IsADirectoryError:
        return -1, "invalid stream object"
    except OSError as fault:
        return -1, reason(fault)
    return files.add(OpenFile(name, access if "t" in mode else access + "b", file, byte_order, encoding)), ""


def _opened(path: str, access: str, zipped: bool, encoding: str) -> IO[bytes]:
    if access != "r" and zipped:
        import gzip

        return cast("IO[bytes]", gzip.open(path, access + "b"))
    if access != "r" or (encoding == "utf-8" and not zipped):
        file = open(path, access + "b", io.DEFAULT_BUFFER_SIZE)  # noqa: SIM115 (fclose closes it)
        if access == "a+":
            file.seek(0)
        return file
    from octpy.formats.workspace import Damaged, unzipped

    with open(path, "rb") as source:
        data = source.read()
    try:
        data = unzipped(data) if zipped else data
    except Damaged as fault:
        raise OSError(str(fault)) from None
    return io.BytesIO(data if encoding == "utf-8" else data.decode(encoding, "replace").encode())


@builtin
def fclose(fid: Value) -> int:
    """status = fclose(fid), fclose('all'): close a file. It is an error if what was written could not be stored.

    >> fclose(fopen('new.txt', 'w'))
    ans = 0
    """
    files = current().state(OpenFiles)
    if isinstance(fid, str) and fid == "all":
        files.close_all()
    elif (number := number_of(fid)) in files.files:
        files.files.pop(number).close()
    else:
        raise invalid_stream(number, "fclose")
    return 0


@builtin
def fflush(fid: Value) -> int:
    """status = fflush(fid): send what has been written on to the file or the screen now.

    >> fflush(stdout);
    """
    console = current().console
    if type(fid) is float and fid == 1:
        console.out.flush()
    elif isinstance(stream := stream_for(fid, "fflush"), OpenFile):
        stream.flush()
    else:
        console.out.flush()
        console.err.flush()
    return 0


@builtin
def feof(fid: Value) -> float:
    """yes = feof(fid): whether reading has reached the end of the file.

    >> fid = tmpfile; fgetl(fid); feof(fid)
    ans = 1
    """
    return float(stream_for(fid, "feof").at_end)


@builtin
def ferror(fid: Value, option: str = "") -> tuple[str, int]:
    """[message, number] = ferror(fid), ferror(fid, 'clear'): what last went wrong with a file; '' and 0 if nothing.

    >> fid = tmpfile; fseek(fid, 9); ferror(fid)
    ans = fseek: failed to seek to requested position
    """
    stream = stream_for(fid, "ferror")
    message = stream.error
    if option == "clear":
        stream.error = ""
    return message, -1 if message else 0


@builtin
def fclear(fid: Value) -> None:
    """fclear(fid): forget a file's last error, and that its end was reached.

    >> fid = tmpfile; fgetl(fid); fclear(fid); feof(fid)
    ans = 0
    """
    stream = stream_for(fid, "fclear")
    stream.error, stream.at_end = "", False


def _seekable(fid: Value, who: str) -> Stream:
    stream = stream_for(fid, who)
    if not isinstance(stream, OpenFile):
        raise OctaveError(f"{'istream' if stream.mode == 'r' else 'ostream'}: invalid operation")
    return stream


@builtin
def ftell(fid: Value) -> int:
    """position = ftell(fid): how many bytes of the file lie before the next one to be read or written.

    >> fid = tmpfile; fputs(fid, 'abc'); ftell(fid)
    ans = 3
    """
    return _seekable(fid, "ftell").tell()


@builtin
def fseek(fid: Value, offset: int, origin: Value = "bof") -> int:
    """status = fseek(fid, offset, origin): move within a file. The status is 0, or -1 if that place is outside it.

    The offset counts bytes from the start ('bof' or SEEK_SET), from here ('cof', SEEK_CUR) or from the end ('eof',
    SEEK_END).

    >> fid = tmpfile; fputs(fid, 'abc'); fseek(fid, -1, 'eof'); fgetl(fid)
    ans = c
    """
    stream = _seekable(fid, "fseek")
    start = ORIGINS.get(origin if isinstance(origin, str) else to_int(origin))
    if start is None:
        raise WrongArgument("invalid value for origin")
    stream.error = "" if stream.seek(offset, start) else "fseek: failed to seek to requested position"
    return -1 if stream.error else 0


@builtin
def frewind(fid: Value, *, nargout: int) -> int | None:
    """frewind(fid): go back to the start of a file.

    >> fid = tmpfile; fputs(fid, 'abc'); frewind(fid); fgetl(fid)
    ans = abc
    """
    stream = _seekable(fid, "frewind")
    stream.error = ""
    status = 0 if stream.seek(0) else -1
    return status if nargout else None


@builtin
def freport() -> None:
    """freport: list the open files.

    >> freport
      number  mode  arch       name
      ------  ----  ----       ----
         0     r    ieee-le    stdin
    ...
    """
    files = current().state(OpenFiles)
    lines = ["", "  number  mode  arch       name", "  ------  ----  ----       ----"]
    for number, stream in [*enumerate(files.standard), *sorted(files.files.items())]:
        lines.append(f"  {number:4}     {stream.mode:3}  {ORDER_NAMES[stream.byte_order]:9}  {stream.name}")
    current().console.out.write("\n".join(lines) + "\n\n")


@builtin
def tmpfile() -> tuple[int, str]:
    """[fid, message] = tmpfile: open a new file, to write and read, that vanishes when it is closed.

    >> fid = tmpfile; fputs(fid, 'abc'); frewind(fid); fgetl(fid)
    ans = abc
    """
    import tempfile

    file = tempfile.NamedTemporaryFile(prefix="oct-")  # noqa: SIM115 (fclose closes it)
    return current().state(OpenFiles).add(OpenFile(from_unicode(file.name), "w+b", file)), ""


@builtin
def mkstemp(template: str, delete: bool = False) -> tuple[int, str, str]:
    """[fid, name, message] = mkstemp(template, delete): make and open a file named by filling in a final XXXXXX.

    With `delete` true, the file is removed when it is closed.

    >> [fid, name] = mkstemp('logXXXXXX'); numel(name)
    ans = 9
    """
    if not template.endswith("XXXXXX"):
        return -1, "", "Invalid argument"
    name = template.removesuffix("XXXXXX") + random_letters()
    path = path_of(name)
    try:
        file = OpenFile(name, "w+b", open(os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600), "w+b"))  # noqa: SIM115
    except OSError as fault:
        return -1, "", reason(fault)
    if delete:
        file.after_closing = lambda: os.unlink(path)
    return current().state(OpenFiles).add(file), name, ""


define("stdin", *_constant("stdin", 0, "the file id of the keyboard, or of what is piped in"))
define("stdout", *_constant("stdout", 1, "the file id of the screen"))
define("stderr", *_constant("stderr", 2, "the file id of the stream for errors and warnings"))
define("SEEK_SET", *_constant("SEEK_SET", -1, "tells fseek to count from the start of the file"))
define("SEEK_CUR", *_constant("SEEK_CUR", 0, "tells fseek to count from the present position"))
define("SEEK_END", *_constant("SEEK_END", 1, "tells fseek to count from the end of the file"))


@builtin
def is_valid_file_id(fid: Value) -> bool:
    """yes = is_valid_file_id(fid): whether a value is the id of an open file or a standard stream.

    >> is_valid_file_id(fopen('missing.txt'))
    ans = 0
    """
    return is_whole(fid) and current().state(OpenFiles).get(to_int(fid)) is not None
