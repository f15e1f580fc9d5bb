"""Programs that are too deep, too long, too large or never end, and source files as people save them.

Full devices and closed pipes are also in test_command_line.py; data files are in test_safe_writing.py and
test_tables.py.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from octpy.values import OctaveError

ROOT = Path(__file__).parents[1]
OCTPY = [sys.executable, "-m", "octpy", "--norc"]
TOO_LARGE = "out of memory or dimension too large for Octave's index type"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and devices")
both_tiers = pytest.mark.parametrize("native", ["off", "always"])


@both_tiers
@pytest.mark.parametrize(
    "body",
    [
        "r = f(n + 1) + 1;",
        "r = feval('f', n + 1);",
        "r = cellfun(@(k) f(k), {n + 1});",
        "r = eval('f(n + 1)');",
        "unwind_protect, r = f(n + 1); unwind_protect_cleanup, n = 0; end",
    ],
)
def test_endless_recursion_is_caught_and_changes_nothing(run_script, body, native):
    code = f"x = 5; function r = f(n), {body} end\nfor k = 1:2, try, x = f(1); catch e, disp(e.message), end, end, x"
    assert run_script(code, native) == "max_recursion_depth exceeded\n" * 2 + "x = 5\n"


@pytest.mark.parametrize("body", ["r = f(n + 1) + 1;", "r = cellfun(@f, {n + 1});", "r = eval('f(n + 1)');"])
def test_endless_recursion_with_the_limit_raised(body):
    code = f"function r = f(n), {body} end; max_recursion_depth(1e9); try, f(1); catch e, disp(e.message), end"
    done = subprocess.run([*OCTPY, "--eval", code], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, b"max_recursion_depth exceeded\n")


@both_tiers
@pytest.mark.parametrize(
    "statement",
    [
        *("x = zeros(1e6, 1e6)", "x(1e12) = 1", "x(1e6, 1e6) = 1", "x(1e18, 1e18) = 1", "x(1:1e12) = 1"),
        *("x = ones(1e6, 1) * ones(1, 1e6)", "x = repmat(x, 1e6, 1e6)", "x = [1:1e12, 1]", "x = rand(1e10, 1e10)"),
        *("c{1e12} = 1", "s(1e12).b = 1", "s.a(1e12) = 1", "t(1e12) = 'a'", "c = cell(1e6, 1e6)"),
    ],
)
def test_an_impossible_size_is_caught_and_changes_nothing(run_script, statement, native):
    code = f"""x = [1 2]; c = {{1}}; s.a = 1; t = 'ab'; before = {{[1 2], {{1}}, struct('a', 1), 'ab'}};
        try, for k = 1:2, {statement}; end, catch e, disp(e.message), disp(e.identifier), end
        disp(isequal({{x, c, s, t}}, before))"""
    assert run_script(code, native) == f"{TOO_LARGE}\nOctave:bad-alloc\n1\n"


def nested(opener, inside, closer, depth):
    return "".join(opener.replace("#", str(k)) for k in range(depth)) + inside + closer * depth


LARGE_PROGRAMS = {
    "nested for": nested("for k# = 1:1\n", "x = 7;\n", "end\n", 30),
    "nested while": nested("while true\n", "x = 7;\n", "break; end\n", 30),
    "nested try": nested("try\nerror('a');\ncatch\n", "x = 7;\n", "end\n", 30),
    "nested cleanup": nested("unwind_protect\n", "x = 0;\n", "unwind_protect_cleanup\nx += 7 / 32;\nend\n", 32),
    "nested if": nested("if true\n", "x = 7;\n", "end\n", 1000),
    "parentheses": "x = " + nested("(", "7", ")", 1000) + ";",
    "brackets": "x = " + nested("[", "7", "]", 1000) + ";",
    "braces": "c = " + nested("{", "7", "}", 1000) + "; x = c" + "{1}" * 1000 + ";",
    "calls": "x = " + nested("abs(", "-7", ")", 300) + ";",
    "elseif": "k = 600; if k == 0\n" + "".join(f"elseif k == {k}\nx = {k - 593};\n" for k in range(1, 601)) + "end",
    "case": "switch 600\n" + "".join(f"case {k}\nx = {k - 593};\n" for k in range(1, 601)) + "end",
    "literal": "x = numel([" + "1 -2.5 " * 10_000 + "]) - 19993;",
    "long range": "r = 1:1e15; for k = r, if k == r(7), x = k; break, end, end",
}


@pytest.mark.parametrize("name", LARGE_PROGRAMS)
def test_a_large_program_runs(run_script, name):
    assert run_script(LARGE_PROGRAMS[name] + "\nx") == "x = 7\n"


def test_fifty_thousand_lines(run_script):
    assert run_script("x = 0;\n" + "x += 1;\n" * 50_000 + "x") == "x = 50000\n"


@both_tiers
def test_leaving_thirty_nested_loops(run_script, native):
    loops = nested("for k# = 1:2\n", "n++; if k29 == 1, continue, end, if n == 6, return, end\n", "end\n", 30)
    assert run_script(f"1; function n = f()\nn = 0;\n{loops}n = -1;\nend\nf()", native) == "ans = 6\n"


def test_a_long_sum_runs(run_script):
    assert run_script("x = 1; y = x" + " + x" * 4_999) == "y = 5000\n"


@pytest.mark.parametrize(
    ("piece", "count", "cause"),
    [("1 + ", 20_001, "20000 operators"), ("@() ", 3000, "2000 deep"), ("a = ", 3000, "2000 deep")],
)
def test_past_a_limit_the_refusal_names_it(run_script, piece, count, cause):
    with pytest.raises(OctaveError, match=f"more than {cause}"):
        run_script("x = " + piece * count + "1")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the stack cannot grow")
def test_deeply_nested_data_is_freed():
    code = "c = {}; s = 1; f = @() 1; for k = 1:30000, c = {c}; s = struct('a', s); f = @() f(); end; clear; disp(1)"
    done = subprocess.run([*OCTPY, "--eval", code], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, b"1\n")


ENDLESS = {
    "scalars": "while true, k++; end",
    "empty body": "k = 1; for j = 1:1e15, end",
    "inner loop": "for j = 1:1e9, do, k++; until j < 0, end",
    "arrays": "v = ones(50, 1); while true, k++; v = v * 0.5 + 1; end",
    "recursion": "k = 1; fibonacci(200);",
    "pause": "k = 1; pause(1000);",
}


@posix_only
@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_runs_cleanup_and_keeps_the_workspace(name, tmp_path):
    """The signal comes from a timer that counts the loop's own work, so the loop has gone native by then."""
    timer, number = ("ITIMER_REAL", "SIGALRM") if name == "pause" else ("ITIMER_VIRTUAL", "SIGVTALRM")
    (tmp_path / "fibonacci.m").write_text(
        "function r = fibonacci(n)\nif n < 2, r = n; else, r = fibonacci(n - 1) + fibonacci(n - 2); end\nend\n"
    )
    (tmp_path / "guard.m").write_text("function guard(code)\nc = onCleanup(@() disp('left'));\nevalin('base', code);\n")
    loop = f"try, start_timer(); {ENDLESS[name]}, catch, disp(0), end"
    guarded = f"unwind_protect, {loop}, unwind_protect_cleanup, disp(k > 0), end"
    program = f"""
import signal
from octpy import Session
session = Session()
session.eval("kept = [1 2]; k = 0; for warm = 1:1e6, end")
signal.signal(signal.{number}, signal.default_int_handler)
session["start_timer"] = lambda: signal.setitimer(signal.{timer}, 0.25)[0]
try:
    session.eval("guard('{guarded}')")
except KeyboardInterrupt:
    session.eval("disp([kept, k > 0])")
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, timeout=60)
    assert (done.stdout, done.stderr) == (b"1\nleft\n   1   2   1\n", b"")


@posix_only
def test_termination_leaves_no_file_behind(tmp_path):
    code = "x = 1; disp(x); while true, end"
    with subprocess.Popen([*OCTPY, "--eval", code], cwd=tmp_path, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"1\n"
            process.send_signal(signal.SIGTERM)
            assert process.wait(30) != 0
        finally:
            process.kill()
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
@pytest.mark.parametrize("code", ["puts('a'); exit(0)", "while true, fprintf('%d', 1); end", "fwrite(stdout, 'a');"])
def test_lost_output_fails_the_run(code):
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*OCTPY, "--eval", code], stdout=full, stderr=subprocess.PIPE, timeout=60)
    assert done.returncode == 1 and b"No space left" in done.stderr and b"Traceback" not in done.stderr


@posix_only
def test_a_pipe_closed_on_a_hot_loop_ends_quietly():
    code = "for k = 1:1e15, if mod(k, 1000) == 0, printf('%d\\n', k); end, end"
    with subprocess.Popen([*OCTPY, "--eval", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"1000\n"
            process.stdout.close()
            assert (process.wait(30), process.stderr.read()) == (0, b"")
        finally:
            process.kill()


def test_nothing_waits_at_the_end_of_input():
    waits = ["pause", "keyboard", "kbhit", "input('a')", "input('a', 's')", "yes_or_no('a')", "menu('a', 'b', 'c')"]
    code = "".join(f"try, {wait}; end\n" for wait in waits) + "disp('done')"
    done = subprocess.run([*OCTPY, "--eval", code], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    assert done.returncode == 0 and done.stdout.endswith(b"done\n") and len(done.stdout) < 300


SAVED_AS = {
    "BOM and CRLF": ("utf-8-sig", "\r\n", "\u4e2d\u6587"),
    "lone CR": ("utf-8", "\r", "\u4e2d\u6587"),
    "GBK": ("gbk", "\r\n", "\u4e2d\u6587\u8868\u8846"),  # the last of these ends in the byte of a backslash
    "Latin-1": ("latin-1", "\n", "caf\xe9 \xfcber"),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_samples_saved_another_way_run_as_the_clean_files(run_script, tmp_path, name):
    encoding, ending, words = SAVED_AS[name]
    samples = {file.name: file.read_text("utf-8") for file in (ROOT / "examples" / "house_prices").iterdir()}
    samples["greet.m"] = f"function greet\n%{{\ndisp(0)\n%}}\ndisp(['{words}' ...{words}\n\"{words}\"])\nend\n"
    outputs = []
    for folder, how in (("clean", ("utf-8", "\n")), ("saved", (encoding, ending))):
        (tmp_path / folder).mkdir()
        for file, text in samples.items():
            commented = f"% {words}\n{text}" if file.endswith(".m") else text
            (tmp_path / folder / file).write_text(commented, how[0], newline=how[1])
        outputs.append(run_script(f"cd('{tmp_path / folder}'); fitLine; greet"))
    assert outputs[0] == outputs[1]
    assert outputs[1].endswith((words * 2 + "\n").encode().decode("latin-1"))


def test_a_chinese_semicolon_after_a_command_is_not_taken_for_a_name(run_script):
    with pytest.raises(OctaveError) as refusal:
        run_script("a = 1; clear a\uff1b".encode().decode("latin-1"))
    assert "U+FF1B" in refusal.value.message + refusal.value.advice
