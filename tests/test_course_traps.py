"""Habits of the course that cases/course.m cannot hold, most of them since Octave 10 rejects or hangs on them."""

import subprocess
import sys

import numpy as np
import pytest
from scipy.io import savemat

from octpy.values import OctaveError


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("y = [0 1]; disp(1 .- y), disp((y.+2))", "1 0 2 3"),
        ("X = [3 4]; X .-= 1; disp(X)", "2 3"),
        ("y = [1; 2]; disp(size(zeros(size(y), 3))), disp(size(ones(size(y), 1)))", "2 3 2 1"),
        ("[c, h] = contour(magic(3), [5 5], 'Color', 'b'); disp(get(h, 'LineColor'))", "0 0 1"),
        ("clear ; close all; clc\nhold on; axis([0 1 0 1]); axis square; axis image off; disp(ishold)", "1"),
        ("more off; graphics_toolkit('gnuplot'); pkg load statistics; disp(1)", "1"),
    ],
)
def test_what_older_octaves_ran(run_script, code, expected):
    assert run_script(code).split() == expected.split()


def test_doubles_stored_as_bytes_load_as_doubles(run_script, tmp_path):
    savemat(tmp_path / "labels.mat", {"y": np.array([[0, 1]], np.uint8)})
    data = bytearray((tmp_path / "labels.mat").read_bytes())
    data[144] = 6  # the array's class becomes double; its storage stays uint8
    (tmp_path / "labels.mat").write_bytes(data)
    assert run_script("load('labels.mat'); y(y == 0) = -1; disp(class(y)), disp(y)").split() == ["double", "-1", "1"]


def test_pasted_minus_sign_is_located(run_script):
    with pytest.raises(OctaveError) as failure:
        run_script("x = 1;\ny = x −1;\n".encode().decode("latin-1"))
    assert "line 2, column 7" in failure.value.message and "example_case.m" in failure.value.message


def octpy(code, given):
    done = subprocess.run([sys.executable, "-m", "octpy", "--eval", code], input=given, capture_output=True, timeout=60)
    return done.returncode, done.stdout, done.stderr


def test_pause_goes_on_at_the_end_of_input_and_input_fails():
    status, out, err = octpy("disp(isempty(input('? ', 's'))); pause, pause; pause(); disp(2); input('? ')", b"\n")
    assert (status, out) == (1, b"? 1\n2\n? ")
    assert b"input: reading user-input failed!" in err


def test_optimiser_loop_is_quiet_and_keeps_its_returns():
    code = "k = 0; while k < 2 & (k >= 0 | 1 / 0), k++; fprintf('%d\\r', k); z = [log(0) 0/0 sqrt(-1)]; end"
    assert octpy(code, b"") == (0, b"1\r2\r", b"")
