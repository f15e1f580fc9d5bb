"""Advice under errors: what is said, and when nothing is."""

import pytest

from octpy import OctaveError, Session
from octpy.frontends.reports import _excerpt
from octpy.values import StackEntry, from_unicode

FILES = {
    "lib/far.m": "function far(), end",
    "misnamed.m": "function y = proper(x)\ny = x;\nend\nfunction helper()\nend",
    "cost.m": "function [J, g] = cost(X, y)\nJ = X * ...\n  y;\nend",
    "peek.m": "function peek()\ndisp(theta)\nend",
}
SETUP = "X = ones(5, 2); y = ones(5, 1); theta = [1 2]; c = {1}; s.alpha = 1;"


@pytest.fixture
def advice(tmp_path):
    for name, text in FILES.items():
        (tmp_path / "work" / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / "work" / name).write_text(text)

    def on(code):
        with Session(tmp_path / "work") as session, pytest.raises(OctaveError) as caught:
            session.eval(SETUP)
            session.eval(code)
        return caught.value.advice

    return on


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("X * theta", "X is 5x2 and theta is 1x2"),
        ("X * theta", "X * theta' (giving 5x1)"),
        ("for k = 1:2\n  z = X * (y - 1);\nend", "X' * (y - 1) (giving 2x1)"),
        ("y * y", "y .* y (giving 5x1)"),
        ("X' * theta'", "X' is 2x5"),
        ("X * [1; 2; 3]", "column of ones"),
        ("theta -= [1 2 3]", "theta is 1x2"),
        ("X - X'", "X - X (giving 5x2)"),
        ("1 / (1 + X)", "1 ./ (1 + X)"),
        ("y ^ 2", "y .^ 2"),
        ("[y' X]", "[y, X]"),
        ("[X; y]", "[X, y]"),
        ("X(1, :) = y", "X(1, :) is 1x2, but y is 5x1"),
        ("'bob' == 'alice'", "strcmp("),
        ("c(1) + 1", "c{1}"),
        ("cost(X, theta)", "X * y'"),
        ("lenght(y)", "Did you mean length?"),
        ("ylable('a')", "Did you mean ylabel?"),
        ("addpaht('a')", "Did you mean addpath?"),
        ("one(3)", "Did you mean ones?"),
        ("sise(X)", "Did you mean size?"),
        ("thetaa", "Did you mean theta?"),
        ("x", "Did you mean X?"),
        ("far", "addpath('lib')"),
        ("proper(1)", "Rename it proper.m"),
        ("helper", "inside misnamed.m"),
        ("javachk()", "octpy does not have"),
        ("ok = True", "write true"),
        ("y.shape", "size(y)"),
        ("y{1}", "y(1)"),
        ("y(0)", "start at 1"),
        ("y(-1)", "y(end)"),
        ("X(6, 1)", "5 rows"),
        ("sum = 0; sum(theta)", "hides the function sum"),
        ("s.alpah", "s.alpha?"),
        ("cost", "run without its arguments. Call it as cost(X, y)"),
        ("peek", "variable outside peek"),
        ("[J, g] = cost(1, 2)", "output 'g'"),
        ("cost(1, 2, 3)", "[J, g] = cost(X, y)"),
        ("total += 1", "total = 0"),
    ],
)
def test_advice(advice, code, words):
    assert words in advice(code)


@pytest.mark.parametrize("code", ["qqzzy", "k", "X_norm", "data", "error('mine')"])
def test_no_guessing(advice, code):
    assert advice(code) == ""


@pytest.mark.parametrize(("before", "cells"), [("\tx = '中é' ", 10), ("x = " + "1 + " * 50, None)])
def test_caret_is_under_its_column(before, cells):
    line = from_unicode(before)
    source, padding = _excerpt(StackEntry("", "", 1, len(line) + 1, line + "* y" + " + 1" * 5), 60)
    assert len(padding) == (cells or source.index("*")) and len(source) < 60
