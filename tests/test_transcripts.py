"""`--doctest`, `--update` and the pytest plugin."""

import subprocess
import sys
from pathlib import Path

import pytest

from octpy.frontends.command_line import run
from octpy.frontends.transcripts.checking import Transcript, matches

DOCS = Path(__file__).parent.parent / "docs"


@pytest.fixture
def doctest(tmp_path, capsys):
    def check(text, *options, name="a.txt"):
        (tmp_path / name).write_bytes(text.encode())
        return run(["--doctest", str(tmp_path / name), *options]), capsys.readouterr().out

    return check


@pytest.mark.parametrize(
    ("expected", "output", "verdict"),
    [
        ("a\nb", "a  \n\n\nb\n", True),
        ("a\n...\nb", "a\nb", True),
        ("a...z", "ab\ncz", True),
        ("[1] * ...", "[1] * 2", True),
        ("[1] *", "1 2", False),
        ("a", " a", False),
        ("", "a", False),
        ("a...", "", False),
    ],
)
def test_matching(expected, output, verdict):
    assert matches(expected, output) is verdict


def test_continuations_errors_and_warnings(doctest):
    status, out = doctest(
        '>> for k = 1:2\n> disp(k)\n.. end\n1\n2\n>> disp("> quoted")\n> quoted\n'
        '>> printf("a\\n"); error("bad")\na\nerror: bad\n  in f.m:1:1\nhint: pasted along\n'
        '>> warning("shown")\nwarning: shown\n>> warning("left out")\n'
    )
    assert status == 0 and out.endswith("5 passed\n")


def test_mismatch_gives_file_line_and_diff(doctest):
    status, out = doctest(">> x = 1\nx = 1\n>> x + 1\nans = 3\n>> nothing\n")
    assert status == 1
    assert "a.txt:3: " in out and "-ans = 3\n+ans = 2\n" in out and "+error: 'nothing' undefined" in out


def test_help_comment_runs_in_its_folder_and_ends_at_prose(doctest):
    text = "function y = twice(x)\n% >> twice([1 2])\n% ans =\n%\n%    2   4\n%\n% More words.\ny = 2 * x;\n"
    assert doctest(text, name="twice.m")[1].endswith(": 1 passed\n")
    assert doctest(text.replace("2   4", "2   5"), name="twice.m")[0] == 1


def test_markdown_has_examples_only_in_code_blocks(doctest):
    text = ">> a quotation\n\n```octave\n>> x = 2\nx = 2\n```\nWords.\n\n    >> x\n    x = 2\n\nMore words.\n"
    assert doctest(text, name="a.md")[1].endswith(": 2 passed\n")


def test_update_changes_only_what_differs(doctest, tmp_path):
    before = "\ufeff% >> pi\r\n% ans = 3...\r\n% >> [1 2]\r\n% wrong\r\n% >> s = 'é'\r\nx = 1;"
    after = (
        "\ufeff% >> pi\r\n% ans = 3...\r\n% >> [1 2]\r\n% ans =\r\n%\r\n%    1   2\r\n% >> s = 'é'\r\n% s = é\r\nx = 1;"
    )
    assert doctest(before, "--update", name="a.m")[0] == 0
    assert (tmp_path / "a.m").read_bytes() == after.encode()
    assert doctest(after, name="a.m")[0] == 0


def test_failed_update_keeps_the_file(doctest, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.replace", refuse)
    assert doctest(">> 1\nwrong\n", "--update")[0] == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == [">> 1\nwrong\n"]


@pytest.mark.parametrize("page", ["prompt.md", "errors.md", "transcripts.md", "../README.md"])
def test_examples_in_the_manual(page):
    assert Transcript(str(DOCS / page)).run() == []


def test_plugin(tmp_path):
    (tmp_path / "good.transcript").write_text(">> 1\nans = 1\n")
    (tmp_path / "bad.transcript").write_text(">> 1\nans = 2\n")
    (tmp_path / "f.m").write_text("function y = f()\n% >> f\n% ans = 1\ny = 1;\nend\n%!assert(f(), 1)\n")
    (tmp_path / "g.m").write_text("function y = g()\ny = 1;\nend\n%!assert(g(), 2)\n")
    command = [sys.executable, "-m", "pytest", "-q", "--octpy-examples", "--octpy-blocks"]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "2 failed, 3 passed" in out and "bad.transcript:1: " in out and "0 of 1 blocks passed" in out


def test_plugin_imports_no_interpreter():
    code = "import sys, octpy.frontends.pytest_plugin; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
