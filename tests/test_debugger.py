"""The debugger, driven through standard input."""

import io
import re

import pytest

from octpy import Session

COST = """\
function J = cost(X, y)
  m = numel(y);

  h = twice(X);
  J = sum(h - y) / m;
end
function h = twice(X)
  h = 0;
  for k = 1:2
    h += X;
  end
end
"""


@pytest.fixture
def debug(tmp_path, monkeypatch):
    (tmp_path / "cost.m").write_text(COST)
    (tmp_path / "ask.m").write_text("function y = ask(x)\n  keyboard\n  y = x;\nend\n")
    with Session(tmp_path) as session:

        def run(code, *typed):
            monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
            return re.sub(r" \[.*\]|debug> ", "", session.capture(code))

        yield run


def lines_visited(output):
    return [int(line) for line in re.findall(r"(?m)^(\d+): ", output)]


def test_keyboard_changes_variables_and_survives_errors(debug):
    assert (
        debug("ask(1)", "x", "oops", "x = 5;", "dbcont") == "stopped in ask at line 2\n2:   keyboard\nx = 1\nans = 5\n"
    )


def test_breakpoint_moves_to_a_statement_and_steps(debug):
    assert debug("dbstop cost 3") == "ans = 4\n"
    assert lines_visited(debug("cost(1, 2);", "dbstep", "dbstep")) == [4, 5]
    assert lines_visited(debug("cost(1, 2);", "dbstep in", "dbstep 2", "dbstep out", "dbcont")) == [4, 8, 10, 5]
    assert debug("dbclear cost; cost(1, 2)") == "ans = 0\n"


def test_condition_stack_and_callers(debug):
    output = debug(
        "dbstop('cost', 10, 'if', 'k == 2'); cost(3, 1);", "h", "dbstack", "dbup", "m", "dbdown", "k", "dbcont"
    )
    assert lines_visited(output) == [10]
    assert output.endswith(
        "h = 3\nstopped in:\n\n  --> twice at line 10\n       cost at line 4\n"
        "stopped in cost at line 4\nm = 1\nstopped in twice at line 10\nk = 2\n"
    )


def test_quit_runs_cleanup(debug):
    with pytest.raises(KeyboardInterrupt):
        debug("unwind_protect, y = ask(1); unwind_protect_cleanup, tidy = 1; end", "dbquit")
    assert debug("disp([tidy, exist('y'), isdebugmode()])") == "   1   0   0\n"
