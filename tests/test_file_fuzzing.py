"""Each reader, given spoilt files, reads them or refuses in its own words. OCTPY_FUZZ_ROUNDS makes a longer run."""

import os
import random
from pathlib import Path

import pytest

from octpy import OctaveError, Session

ROUNDS = int(os.environ.get("OCTPY_FUZZ_ROUNDS", "60"))
SAVED = Path(__file__).parent / "data" / "saved"
TABLES = [
    b'Run 7\nname,x,y\n"a, b",1.5,-2e3\nc,,4\n',
    b"1,5;2\r\n3;4,25\r\n",
    b"% note\n 1 2 3\n 4 NaN 6 # more\n",
    b"x\ty\n1\t\n3+4i\t5\n",
]
PIECES = [
    b"\0",
    b"\xff\xff\xff\xff",
    b"\xff\xff\xff\x7f",
    b"\xff\xfe",
    b"999999999",
    b"1e999",
    *map(str.encode, '\n\r\t ",;#%-.0'),
]
TEXT_READERS = [
    "load('f')",
    "csvread('f')",
    "csvread('f', 1, 1)",
    "dlmread('f')",
    "dlmread('f', ' ;', 'A2:B9', 'emptyvalue', NaN)",
    "readmatrix('f')",
    "importdata('f')",
    "importdata('f', ',', 1)",
    "textread('f', '')",
    "textscan(fopen('f'), '%q %f %d8', 'Delimiter', ',;', 'HeaderLines', 1)",
    "textscan(fopen('f'), '', 'CommentStyle', '%', 'CollectOutput', true)",
    "textscan(fopen('f'), '%3f%*c%[^\\n]')",
    "fscanf(fopen('f'), '%s %f,%d')",
    "fread(fopen('f'), [3 Inf], '2*int16', 1)",
]


def spoilt(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 5])):
        start, piece = chance.randrange(len(data) + 1), chance.choice(PIECES)
        match chance.randrange(8):
            case 0:
                del data[start:]
            case 1:
                del data[start : start + chance.randrange(1, 20)]
            case 2 | 3:
                data[start:start] = piece
            case 4 | 5:
                data[start : start + len(piece)] = piece
            case _:
                data[start : start + 1] = chance.randbytes(1)
    return bytes(data)


def fuzz(folder, samples, reading):
    chance = random.Random(1)
    with Session(folder) as session:
        session.eval("warning off")
        for _ in range(ROUNDS):
            (folder / "f").write_bytes(data := spoilt(chance.choice(samples), chance))
            try:
                session.eval(f"fclose all; x = {reading};")
            except OctaveError as error:
                # This identifier marks a Python exception that a built-in did not expect.
                assert error.identifier != "Octave:invalid-input-arg", (data, error.advice)
                assert "'f'" in error.message or reading.startswith("text"), (data, error.message)


@pytest.mark.parametrize("option", ["text", "binary", "v4", "v6", "v7", "zip"])
def test_saved_variables(tmp_path, option):
    fuzz(tmp_path, [file.read_bytes() for file in sorted(SAVED.glob(f"*-{option}.mat"))], "load('f')")


@pytest.mark.parametrize("reading", TEXT_READERS)
def test_delimited_text(tmp_path, reading):
    fuzz(tmp_path, TABLES, reading)


@pytest.mark.parametrize("reading", ["imread('f')", "imfinfo('f')"])
def test_images(tmp_path, reading):
    Session(tmp_path).eval("for e = {'png', 'jpg', 'gif', 'bmp', 'tif'}, imwrite(magic(4) / 16, ['a.' e{1}]); end")
    fuzz(tmp_path, [file.read_bytes() for file in sorted(tmp_path.iterdir())], reading)
