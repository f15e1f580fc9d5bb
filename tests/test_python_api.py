"""`octpy.Session`."""

import doctest
import os
import sys
from pathlib import Path

import numpy as np
import pytest

from octpy import OctaveError, Session


@pytest.fixture
def s(tmp_path):
    with Session(tmp_path) as session:
        yield session


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Path(__file__).parent.parent / "docs" / "python.md"
    text = page.read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "python.md", str(page), 0))
    assert results.attempted and not results.failed


@pytest.mark.parametrize(
    ("item", "kind", "size"),
    [
        (3, "double", [1, 1]),
        (True, "logical", [1, 1]),
        (1j, "double", [1, 1]),
        (np.int32(3), "int32", [1, 1]),
        ("é", "char", [1, 2]),
        (None, "double", [0, 0]),
        ([1, 2, 3], "double", [1, 3]),
        ([[1, 2], [3, 4], [5, 6]], "double", [3, 2]),
        ([[1, 2], [3]], "cell", [1, 2]),
        (["a", 1], "cell", [1, 2]),
        ({"a": 1}, "struct", [1, 1]),
        (np.zeros((2, 3, 1), "float32"), "single", [2, 3]),
        (np.zeros(3, ">f8"), "double", [1, 3]),
        (np.array(["ab", "c"]), "cell", [1, 2]),
        (abs, "function_handle", [1, 1]),
    ],
)
def test_what_arrives(s, item, kind, size):
    assert (s.class_(item), s.size(item).tolist()) == (kind, [size])


@pytest.mark.parametrize(
    "code",
    [
        "{1, 2}",
        "{1; 'a'}",
        "{1, 2; 3, {4}}",
        "{}",
        "struct('a', {1, 'é'})",
        "struct('a', struct('b', int8([1 2])))",
        "single(2)",
        "1:3",
        "eye(2)",
        "@sin",
        "zeros(0, 3)",
    ],
)
def test_round_trip(s, code):
    s.eval(f"x = {code};")
    s["y"] = s["x"]
    s.eval("same = isequal(x, y) && strcmp(class(x), class(y));")
    assert s["same"] is True


@pytest.mark.parametrize("rows", [2, 600])
def test_no_write_reaches_the_other_side(s, rows):
    mine = np.ones((rows, rows), order="F")
    s["x"] = mine
    s.eval("x(1) = 5; x += 1;")
    seen = s["x"]
    s.eval("x(1) = 9;")
    assert (mine == 1).all() and mine.flags.writeable and seen[0, 0] == 6


def test_large_arrays_are_shared_and_new_ones_are_writable(s):
    s["x"] = mine = np.ones((600, 600))
    assert np.shares_memory(s["x"], mine) and not s["x"].flags.writeable
    assert s.zeros(600).flags.writeable


def test_error_has_stack_and_advice(s, tmp_path):
    (tmp_path / "f.m").write_text("function y = f(A, b)\ny = A * b;\n")
    with pytest.raises(OctaveError) as caught:
        s.f(np.ones((3, 2)), [1, 2])
    error = caught.value
    assert (error.identifier, error.stack[0].name, error.stack[0].line) == ("Octave:nonconformant-args", "f", 2)
    assert "A * b'" in error.advice
    with pytest.raises(OctaveError, match="^é$"):
        s.error("é")


def test_exception_in_a_callback(s):
    s["f"] = lambda x: 1 / x
    assert s.capture("try, f(0); catch e, disp(e.message), end").startswith("ZeroDivisionError")
    with pytest.raises(OctaveError) as caught:
        s.eval("f(0)")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_misuse(s):
    assert not hasattr(s, "no_such_function") and "x" not in s
    for kind, action in [
        (KeyError, lambda: s["x"]),
        (ValueError, lambda: s.__setitem__("a b", 1)),
        (TypeError, lambda: s.numel({1, 2})),
        (TypeError, lambda: s.numel({1: 2})),
        (OctaveError, lambda: s.sin(1, nout=2)),
        (SystemExit, lambda: s.eval("exit")),
    ]:
        pytest.raises(kind, action)


def test_sessions_share_nothing(s, tmp_path):
    before = os.getcwd(), sys.getrecursionlimit(), np.geterr()
    s.eval("x = 1; cd ..; format long")
    with Session(tmp_path) as other:
        assert list(other) == [] and other.pwd() == str(tmp_path) and other.capture("pi") == "ans = 3.1416\n"
    assert (os.getcwd(), sys.getrecursionlimit(), np.geterr()) == before
