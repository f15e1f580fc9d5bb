"""Text as bytes: code pages, UTF-8, base64 and hashes."""

from __future__ import annotations

import base64
import binascii
import codecs
import hashlib

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.arrays.dimensions import isvector
from octpy.library.registry import builtin
from octpy.library.text.operands import by_rows, character_sizes, flat_text, strings_of
from octpy.runtime.interpreter import call
from octpy.values import (
    CHAR,
    DOUBLE,
    Array,
    OctaveError,
    Value,
    as_array,
    cast,
    from_unicode,
    is_char,
    is_numeric,
    shape_of,
    simplify,
    to_unicode,
)

BYTE = np.dtype(np.uint8)
STRAY_BYTES = 0xDC00  # `to_unicode` adds this to each byte that is not UTF-8


def _codec(codepage: Value, direction: str) -> str:
    if not is_char(codepage):
        raise WrongArgument("CODEPAGE must be a string")
    try:
        return codecs.lookup(flat_text(codepage) or "utf-8").name
    except LookupError:
        raise WrongArgument(f"converting from {direction.format(codepage)}: Invalid argument") from None


def _vector_like(data: bytes, dtype: np.dtype, original: Value) -> Array:
    return np.frombuffer(data, dtype).reshape((-1, 1) if shape_of(original)[0] > 1 else (1, -1)).copy()


@builtin
def unicode2native(text: Value, codepage: Value = "") -> Array:
    """bytes = unicode2native(text, codepage): text as the uint8 bytes of another encoding; ? where it has none.

    >> disp(unicode2native('é', 'latin1'))
    233
    """
    if not is_char(text) or not (isvector(text) or 0 in shape_of(text)):
        raise WrongArgument("UTF8_STR must be a character vector")
    codec, characters = _codec(codepage, "UTF-8 to codepage '{}'"), to_unicode(flat_text(text))
    if not characters:
        return np.empty((0, 0), BYTE)
    if codec in ("utf-16", "utf-32"):  # Octave writes these big-endian on any machine
        codec, characters = codec + "-be", "\ufeff" + characters
    return _vector_like(characters.encode(codec, "replace"), BYTE, text)


@builtin
def native2unicode(data: Value, codepage: Value = "") -> Value:
    """text = native2unicode(bytes, codepage): the text that bytes in another encoding stand for.

    >> disp(native2unicode([99 97 102 233], 'latin1'))
    café
    """
    if is_char(data):
        return data
    if not is_numeric(data) or not isvector(data):
        raise WrongArgument("NATIVE_BYTES must be a numeric vector")
    text = cast(as_array(data), BYTE).tobytes().decode(_codec(codepage, "codepage '{}' to UTF-8"), "replace")
    return _vector_like(text.encode(), CHAR, data)


@builtin
def unicode_idx(text: Value) -> Array:
    """n = unicode_idx(text): for each byte, the number of the UTF-8 character that it is part of.

    >> disp(unicode_idx('aéb'))
       1   2   2   3
    """
    if not is_char(text):
        raise WrongArgument("argument must be a string")

    def numbers(row: str) -> Array:
        sizes = character_sizes(row)
        return np.arange(1.0, len(sizes) + 1).repeat(sizes)

    return by_rows(as_array(text), numbers)


@builtin("__unicode_length__")
def unicode_length(text: Value) -> Array:
    """n = __unicode_length__(text): how many UTF-8 characters a string, or each string of a cell, has.

    >> disp(__unicode_length__('aéb'))
    3
    """
    strings, shape = strings_of(text, "STR must be a character string")
    return np.array([len(to_unicode(s)) for s in strings], DOUBLE).reshape(shape, order="F")


@builtin("__u8_validate__")
def validate_utf8(text: str, mode: str = "replace") -> str:
    """__u8_validate__(text, mode): text with each byte that is not UTF-8 replaced, or read as Latin-1 ('unicode').

    >> disp(__u8_validate__(char([99 233]), 'unicode'))
    cé
    """
    if mode not in ("replace", "unicode"):
        raise WrongArgument('MODE must be either "replace" or "unicode"')
    repairs = {STRAY_BYTES + byte: "\ufffd" if mode == "replace" else chr(byte) for byte in range(128, 256)}
    return from_unicode(to_unicode(text).translate(repairs))


@builtin
def base64_encode(x: Value) -> str:
    """text = base64_encode(x): the bytes that store a numeric array, in base64.

    >> disp(base64_encode(uint8('Hi')))
    SGk=
    """
    if not is_numeric(x):
        raise WrongArgument("encoding is supported only for numeric arrays")
    if as_array(x).dtype.kind == "c":
        raise WrongArgument("encoding complex or sparse data is not supported")
    return base64.b64encode(as_array(x).tobytes(order="F")).decode()


def _decoded(text: Value, dtype: np.dtype, size: Value) -> Value:
    if not is_char(text):
        raise WrongArgument("first argument must be a character array")
    try:
        data = base64.b64decode(flat_text(text).encode("latin-1"), validate=True)
    except binascii.Error:
        raise WrongArgument("input was not valid base64") from None
    if len(data) % dtype.itemsize:
        raise WrongArgument("incorrect input size")
    row = np.frombuffer(data, dtype).reshape(1, -1).copy()
    return row if size is None else call("reshape", simplify(row), size)


@builtin
def base64_decode(text: Value, size: Value = None) -> Value:
    """x = base64_decode(text, size): the doubles that base64_encode wrote, as a row or with the size given.

    >> disp(base64_decode(base64_encode([1 2])))
       1   2
    """
    return _decoded(text, DOUBLE, size)


@builtin("matlab.net.base64encode")
def encode_bytes(data: Array) -> str:
    """text = matlab.net.base64encode(bytes): a string, or numbers from 0 to 255, in base64.

    >> disp(matlab.net.base64encode('Hi'))
    SGk=
    """
    return base64_encode(cast(data, BYTE))


@builtin("matlab.net.base64decode", "__base64_decode_bytes__")
def decode_bytes(text: Value, size: Value = None) -> Value:
    """bytes = matlab.net.base64decode(text): the uint8 bytes that base64 text stands for.

    >> disp(char(matlab.net.base64decode('SGk=')))
    Hi
    """
    return _decoded(text, BYTE, size)


@builtin
def hash_(algorithm: str, text: Value) -> str:
    """digest = hash(algorithm, text): the 'md5', 'sha1', 'sha224', 'sha256', 'sha384' or 'sha512' hash of text.

    >> disp(hash('md5', 'abc'))
    900150983cd24fb0d6963f7d28e17f72
    """
    if not is_char(text):
        raise WrongArgument("STR must be a string")
    if algorithm.lower() not in ("md5", "sha1", "sha224", "sha256", "sha384", "sha512"):
        raise OctaveError(f"hash function '{algorithm}' not supported")
    return hashlib.new(algorithm.lower(), flat_text(text).encode("latin-1"), usedforsecurity=False).hexdigest()
