"""Source files as people save them, turned into the text that the parser reads."""

from __future__ import annotations

import codecs

from octpy.syntax.errors import ParseError


def read_source(path: str) -> str:
    with open(path, "rb") as file:
        return clean_source(file.read(), path)


def clean_source(data: bytes, file: str) -> str:
    """One character per byte, without a byte order mark, and with every kind of line ending as a newline."""
    # Code starts with an ASCII character, and UTF-16 pairs each of those with a zero byte.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or 0 in data[:2]:
        advice = 'Save the file again with the encoding "UTF-8".'
        raise ParseError(
            f"{file or 'the input'} is encoded as UTF-16, which is not supported", file, 1, 1, advice=advice
        )
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n").decode("latin-1")
