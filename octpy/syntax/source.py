"""Source files as people save them, turned into the text that the parser reads."""

from __future__ import annotations

import codecs

from octpy.syntax.errors import ParseError


def read_source(path: str) -> str:
    with open(path, "rb") as file:
        return clean_source(file.read(), path)


def clean_source(data: bytes, file: str) -> str:
    """One character per byte of UTF-8, without a byte order mark, and with every kind of line ending as a newline."""
    # Code starts with an ASCII character, and UTF-16 pairs each of those with a zero byte.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or 0 in data[:2]:
        advice = 'Save the file again with the encoding "UTF-8".'
        raise ParseError(
            f"{file or 'the input'} is encoded as UTF-16, which is not supported", file, 1, 1, advice=advice
        )
    data = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return (data if _decodes(data, "utf-8") else _as_utf8(data)).decode("latin-1")


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _as_utf8(data: bytes) -> bytes:
    """Convert the lines that are not UTF-8. An accented letter and its neighbour would make a rare character in GBK.

    chardet and charset-normalizer both misjudge a few such words among code.
    """
    lines = data.split(b"\n")
    others = {line for line in lines if not _decodes(line, "utf-8")}
    chinese = [character for character in b"\n".join(others).decode("gbk", "replace") if not character.isascii()]
    common = sum(bool(character.encode("gb2312", "ignore")) for character in chinese)
    encoding = "gbk" if common > len(chinese) * 2 / 3 else "cp1252"
    return b"\n".join(line.decode(encoding, "replace").encode() if line in others else line for line in lines)
