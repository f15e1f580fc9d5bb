"""The octpy command as a process: its ways in, its streams and its exit statuses."""

import os
import signal
import subprocess
import sys

import pytest

from octpy.cache import folder

OCTPY = [sys.executable, "-m", "octpy"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and devices")


@pytest.fixture
def octpy(tmp_path):
    def run(*arguments, given=b"", **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        environment = os.environ | {"HOME": str(tmp_path / "home"), "OCTPY_CACHE": folder()}
        done = subprocess.run([*OCTPY, *arguments], input=given, cwd=tmp_path, env=environment, timeout=60, **streams)
        return done.returncode, done.stdout, done.stderr

    return run


def test_script_gets_the_words_after_it(octpy, tmp_path):
    (tmp_path / "s.m").write_text('#!/usr/bin/env octpy\nprintf("%s|", program_name(), argv(){:}); exit(3)\n')
    assert octpy("-qf", "--no-gui", "s.m", "a", "--eval") == (3, b"s.m|a|--eval|", b"")


def test_bytes_pass_unchanged(octpy):
    assert octpy("--eval", 'printf("é%s\\r\\n", char(200))') == (0, b"\xc3\xa9\xc8\r\n", b"")


def test_standard_input_feeds_input_and_stops_at_an_error(octpy):
    status, out, err = octpy(given=b'if 1\n x = input("n? ")\nend\n7\nerror("bad")\ny = 2\n')
    assert (status, out, err.splitlines()[0]) == (1, b"n? x = 7\n", b"error: bad")


def test_error_names_the_place_and_the_callers(octpy, tmp_path):
    (tmp_path / "f.m").write_text("function y = f(x)\n  y = x(3);\nend\n")
    (tmp_path / "s.m").write_text("disp(1)\nz = f([1 2]);\n")
    status, out, _ = octpy("s.m", stderr=subprocess.STDOUT)
    assert status == 1
    assert out.decode().splitlines() == [
        "1",
        "error: x(3): out of bound 2 (dimensions are 1x2)",
        "  in f.m:2:7",
        "    y = x(3);",
        "        ^",
        "  called from s.m:2:5",
        "hint: x is 1x2, so it has 2 elements; there is no element 3.",
    ]


def test_rethrown_error_shows_the_line_that_failed(octpy, tmp_path):
    (tmp_path / "s.m").write_text("x = [1 2];\ntry\n  x(3)\ncatch err\n  x = 1;\n  rethrow(err)\nend\n")
    _, out, _ = octpy("s.m", stderr=subprocess.STDOUT)
    assert out.decode().splitlines()[1:] == ["  in s.m:3:3", "    x(3)", "    ^"]


def test_path_startup_file_and_persist(octpy, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "seven.m").write_text("function y = seven(), y = 7; end")
    (tmp_path / ".octaverc").write_text("base = 1; PS1('go> ');")
    status, out, _ = octpy("--path", "lib", "--persist", "--eval", "x = base + seven();", given=b"oops\nx\n")
    assert (status, out) == (0, b"go> go> x = 8\ngo> \n")
    assert octpy("--norc", "--eval", "base")[0] == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--bogus"], b"--bogus"),
        (["missing.m"], b"no such file"),
        (["--eval", "1", "s.m"], b"exclusive"),
        (["--gui"], b"not supported"),
    ],
)
def test_bad_command_lines(octpy, arguments, words):
    status, out, err = octpy(*arguments)
    assert (status, out) == (1, b"") and words in err


def test_waiting_ends_with_the_input(octpy):
    status, out, _ = octpy("--eval", 'pause; keyboard; disp("done")')
    assert (status, out) == (0, b"debug> \ndone\n")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
@pytest.mark.parametrize("code", ["x = 1", "x = rand(300)", "fprintf(fopen('/dev/full', 'w'), 'x');"])
def test_failed_write_is_an_error(octpy, code):
    with open("/dev/full", "wb") as full:
        status, _, err = octpy("--eval", code, stdout=full)
    assert status == 1 and b"No space left" in err and b"Traceback" not in err


def start(code):
    return subprocess.Popen([*OCTPY, "--norc", "--eval", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE)


@posix_only
def test_closed_pipe_ends_quietly():
    with start("while true, try, disp(1), catch, end, end") as process:
        try:
            process.stdout.readline()
            process.stdout.close()
            assert (process.wait(30), process.stderr.read()) == (0, b"")
        finally:
            process.kill()


@posix_only
def test_interrupt_runs_cleanup_and_not_catch():
    loop = 'disp("ready"); k = 0; while true, k++; end'  # a pipe gets the line although the loop never ends
    with start(
        f'unwind_protect, try, {loop}, catch, disp("caught"), end, unwind_protect_cleanup, disp("tidy"), end'
    ) as process:
        try:
            assert process.stdout.readline() == b"ready\n"
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=30), process.returncode) == ((b"tidy\n", b""), 1)
        finally:
            process.kill()
