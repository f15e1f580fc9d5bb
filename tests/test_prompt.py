"""The prompt: completion and pasting on their own, then the whole of it over a pseudo-terminal."""

import os
import sys

import pytest

from octpy.frontends.completion import completions, signature_at
from octpy.frontends.editor.keys import without_prompts
from octpy.frontends.scanning import pieces
from octpy.runtime.console import Console
from octpy.session.engine import Engine

COST = "function J = cost(X, theta)\n% The cost.\nJ = X * theta;\nend\n"


@pytest.fixture
def engine(tmp_path):
    (tmp_path / "cost.m").write_text(COST)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "ex1.txt").touch()
    engine = Engine(Console())
    engine.folder = str(tmp_path)
    with engine.active():
        engine.run("theta_one = [1; 2]; s(2).inner.depth = 1; s(1) = s(2);")
        yield engine


@pytest.mark.parametrize(
    ("code", "typed", "choices"),
    [
        ("x = theta_", "theta_", ["theta_one"]),
        ("y' * cost", "cost", ["cost"]),
        ("linsp", "linsp", ["linspace"]),
        ("s(2).inner.d", "d", ["depth"]),
        ("load('data/e", "e", ["ex1.txt"]),
        ("cd da", "da", ["data/"]),
        ("x % lin", "", []),
    ],
)
def test_completion(engine, code, typed, choices):
    found = completions(engine, code)
    assert (found[0], list(found[1])) == (typed, choices)


def test_signature(engine):
    assert signature_at(engine, "cost([1 ')'], numel(2), ") == "J = cost(X, theta)"
    assert signature_at(engine, "cost(theta_one(") == "theta_one: 2x1 double"
    assert "linspace(" in signature_at(engine, "linspace(")
    assert signature_at(engine, "cost(1)") == ""


def test_highlighting_tells_transposes_from_strings():
    found = [piece for piece in pieces("if x(end)' == 'a%' % note") if piece[0] in ("keyword", "string", "comment")]
    assert found == [("keyword", "if"), ("string", "'a%'"), ("comment", "% note")]


def test_pasted_transcript_loses_prompts_and_output():
    assert without_prompts("octave:1> A = [1\n> 2]\nA =\n\n   1\n>> b = 2\nb = 2\n") == "A = [1\n2]\nb = 2"


@pytest.fixture
def terminal(tmp_path):
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    import pexpect

    (tmp_path / "cost.m").write_text(COST)
    settings = {
        "TERM": "xterm",
        "NO_COLOR": "1",
        "OCTPY_HISTORY": str(tmp_path / "saved"),
        "PROMPT_TOOLKIT_NO_CPR": "1",
    }
    child = pexpect.spawn(
        sys.executable, ["-m", "octpy", "-qf"], cwd=tmp_path, env=os.environ | settings, encoding="utf-8", timeout=60
    )
    child.delaybeforesend = None
    yield child
    child.close(force=True)


def enter(terminal, keys, *expected):
    terminal.expect_exact("\x1b[?2004h")  # the editor switches bracketed paste on when it is ready
    terminal.send(keys)
    for text in expected:
        terminal.expect_exact(text)


def test_editing_and_history(terminal, tmp_path):
    enter(terminal, "for k = 1:2\rk * 111\rend\r", "ans = 222")
    enter(terminal, "\x1b[200~>> long_name = 6 * 7;\r>> long_name + 1\rans = 0\r\x1b[201~\r", "ans = 43")
    enter(terminal, "long_n\t", "ame")
    terminal.send(" * 2\r")
    terminal.expect_exact("ans = 84")
    enter(terminal, "PS1('next> ');\r")
    enter(terminal, "history 2\r", "    5 history 2")
    enter(terminal, "\x04")
    assert "\x1b[3" not in terminal.read() and terminal.wait() == 0
    assert "+for k = 1:2\n+  k * 111\n+end\n" in (tmp_path / "saved").read_text()


def test_errors_interrupts_and_the_debugger_keep_the_workspace(terminal):
    enter(
        terminal,
        "kept = 12; debug_on_error(true); cost(ones(3, 2), [1 2])\r",
        "X * theta' (giving 3x1)",
        "stopped in cost",
    )
    enter(terminal, "numel(X) * 11\r", "ans = 66")
    enter(terminal, "dbquit\r")
    enter(terminal, "while true, end\r", "line 1 of the command (Ctrl-C stops)")
    terminal.sendintr()
    enter(terminal, "disp(6 * 9); pause; kept\r", "54")
    terminal.send("\r")
    terminal.expect_exact("kept = 12")
