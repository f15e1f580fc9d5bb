"""The files that a program has open, by their numbers."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import IO

from octpy.runtime.console import Writer
from octpy.runtime.interpreter import current
from octpy.values import OctaveError, Value, as_numeric, from_unicode, is_numeric, numel, readable

BLOCK = 1 << 16
NOT_OPEN = "fopen gives -1 when it fails; [fid, message] = fopen(...) says why."


class Stream:
    """Something to read from. What has been read ahead is `text`, and `position` is the place reached in it."""

    def __init__(self, name: str, mode: str, byte_order: str = "<", encoding: str = "utf-8") -> None:
        self.name, self.mode, self.byte_order, self.encoding = name, mode, byte_order, encoding
        self.text = ""
        self.position = 0
        self.at_end = False
        self.error = ""

    def _fetch(self, count: int) -> str:
        """Up to `count` more bytes, or all of them if it is negative; nothing only at the end."""
        raise OctaveError(f"'{self.name}' is not open for reading")

    def read_ahead(self, count: int = BLOCK) -> bool:
        if more := self._fetch(count):
            self.text, self.position = self.text[self.position :] + more, 0
        return bool(more)

    def read_rest(self) -> None:
        """Have everything up to the end in `text`."""
        self.read_ahead(-1)

    def read(self, count: int = -1) -> str:
        if count < 0:
            self.read_rest()
        while (missing := count - (len(self.text) - self.position)) > 0:
            if not self.read_ahead(min(max(missing, BLOCK), 1 << 30)):
                break
        text = self.text[self.position : self.position + count] if count >= 0 else self.text[self.position :]
        self.position += len(text)
        self.at_end = len(text) != count
        return text

    def read_line(self, limit: int = -1) -> str:
        """The next line with its LF, CRLF or CR, but no more than `limit` characters."""
        text, start = self.text, self.position
        end = text.find("\n", start) + 1
        if 0 < end < len(text) and limit < 0 and text.find("\r", start, max(end - 2, 0)) < 0:  # the usual case
            self.position, self.at_end = end, False
            return text[start:end]
        while not (end := self._end_of_line()):
            if not self.read_ahead(max(BLOCK, len(self.text) - self.position)):
                end = len(self.text)
                break
        start = self.position
        self.position = end if limit < 0 else min(end, start + limit)
        line = self.text[start : self.position]
        self.at_end = self.position == len(self.text) and self._ends_after(line)
        return line

    def _end_of_line(self) -> int:
        """Where the next line starts, or 0 if that has not been read yet."""
        text = self.text
        feed = text.find("\n", self.position)
        lone_return = text.find("\r", self.position, max((feed if feed >= 0 else len(text)) - 1, 0))
        return (feed if lone_return < 0 else lone_return) + 1

    def _ends_after(self, line: str) -> bool:
        return not self.read_ahead()

    def tell(self) -> int:
        return -1

    def seek(self, offset: int, origin: int = os.SEEK_SET) -> bool:
        return False


class StandardInput(Stream):
    def _fetch(self, count: int) -> str:
        lines = []
        while (line := current().console.read_line("")) is not None:
            lines.append(line + "\n")
            if count >= 0:
                break
        return "".join(lines)

    def _ends_after(self, line: str) -> bool:
        return not line  # looking further would wait for the user


class OpenFile(Stream):
    def __init__(self, name: str, mode: str, file: IO[bytes], byte_order: str = "<", encoding: str = "utf-8") -> None:
        super().__init__(name, mode, byte_order, encoding)
        self.file = file
        self.after_closing: Callable[[], object] | None = None

    def _fetch(self, count: int) -> str:
        if not self.file.readable():
            return super()._fetch(count)
        read = self.file.read if count < 0 else getattr(self.file, "read1", self.file.read)  # a pipe gives what it has
        return read(count).decode("latin-1")

    def write(self, text: str, /) -> None:
        if self.encoding == "utf-8":
            self.write_bytes(text.encode("latin-1"))
            return
        data = readable(text).encode(self.encoding, "replace")
        mark = "".encode(self.encoding)  # UTF-16 would start every piece with one
        self.write_bytes(data.removeprefix(mark) if self.tell() else data)

    def pass_over(self, count: int) -> None:
        """Move on without changing what is there; past the end, add zeros."""
        start = self.tell()
        if not self.seek(count, os.SEEK_CUR):
            self.write_bytes(bytes(start + count - self.tell() if self.seek(0, os.SEEK_END) else count))

    def write_bytes(self, data: bytes) -> None:
        if self.text:
            self.seek(self.tell())
        try:
            self.file.write(data)
        except OSError as fault:
            raise self._failure(fault) from None

    def flush(self) -> None:
        try:
            self.file.flush()
        except OSError as fault:
            raise self._failure(fault) from None

    def close(self) -> None:
        try:
            self.file.close()
        except OSError as fault:
            raise self._failure(fault) from None
        finally:
            if self.after_closing:
                self.after_closing()

    def _failure(self, fault: OSError) -> OctaveError:
        return OctaveError(f"writing to '{self.name}' failed: {reason(fault)}")

    def tell(self) -> int:
        return self.file.tell() - (len(self.text) - self.position) if self.file.seekable() else -1

    def seek(self, offset: int, origin: int = os.SEEK_SET) -> bool:
        """Go to a place inside the file; any other leaves the position as it is."""
        self.flush()
        here = self.tell()
        try:
            size = self.file.seek(0, os.SEEK_END)
        except (OSError, ValueError):  # a pipe, or gzip output
            return False
        target = offset + {os.SEEK_SET: 0, os.SEEK_CUR: here, os.SEEK_END: size}[origin]
        self.file.seek(target if 0 <= target <= size else here)
        self.text, self.position, self.at_end = "", 0, False
        return 0 <= target <= size


class OpenFiles:
    def __init__(self) -> None:
        self.files: dict[int, OpenFile] = {}
        self.standard = (StandardInput("stdin", "r"), Stream("stdout", "w"), Stream("stderr", "w"))
        current().at_exit.append(self.close_all)

    def add(self, file: OpenFile) -> int:
        number = next(k for k in range(3, len(self.files) + 4) if k not in self.files)
        self.files[number] = file
        return number

    def get(self, number: int) -> Stream | None:
        return self.standard[number] if 0 <= number <= 2 else self.files.get(number)

    def flush_all(self) -> None:
        for file in self.files.values():
            with suppress(OctaveError):  # the bytes stay in the buffer, so closing the file reports it
                file.flush()

    def close_all(self) -> None:
        with ExitStack() as closing:  # one failure must not leave the others unwritten
            while self.files:
                closing.callback(self.files.popitem()[1].close)


def reason(fault: OSError) -> str:
    return from_unicode(fault.strerror or str(fault))


def number_of(fid: Value) -> int:
    """The number that a file id stands for. The name of an open file will do; an unknown one gives -1."""
    if isinstance(fid, str):
        return next((k for k, file in current().state(OpenFiles).files.items() if file.name == fid), -1)
    if type(fid) is not float and (is_numeric(fid) or type(fid) is bool) and numel(fid) == 1:
        fid = float(as_numeric(fid).real.item())
    if type(fid) is not float or not fid.is_integer():
        raise OctaveError("file id must be a file object, std::string, or integer value")
    return int(fid)


def invalid_stream(number: int, who: str) -> OctaveError:
    return OctaveError(f"{who}: invalid stream number = {number}", advice=NOT_OPEN if number == -1 else "")


def stream_for(fid: Value, who: str) -> Stream:
    number = number_of(fid)
    if stream := current().state(OpenFiles).get(number):
        return stream
    raise invalid_stream(number, who)


def reader_for(fid: Value, who: str) -> Stream:
    stream = stream_for(fid, who)
    if stream.mode[0] != "r" and "+" not in stream.mode:
        raise OctaveError(f"{who}: stream not open for reading", advice=f"'{stream.name}' was opened for writing.")
    return stream


def writer_for(fid: Value, who: str) -> Writer:
    """Where text for this file id goes. `who` is the function to name in an error."""
    if type(fid) is float and fid == 1:
        return current().console.out
    stream = stream_for(fid, who)
    if stream.mode[0] == "r" and "+" not in stream.mode:
        advice = f"'{stream.name}' was opened for reading; use fopen(name, 'w') or fopen(name, 'a')."
        raise OctaveError(f"{who}: stream not open for writing", advice=advice)
    if isinstance(stream, OpenFile):
        return stream
    return current().console.out if stream.name == "stdout" else current().console.err
