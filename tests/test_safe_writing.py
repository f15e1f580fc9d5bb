"""A write that fails is an error, and leaves the old file whole."""

import os
import subprocess
import sys

import pytest

from octpy import OctaveError, Session
from octpy.formats import octave_text

SAVE_OPTIONS = ["-text", "-binary", "-v4", "-v6", "-v7", "-zip", "-ascii"]
WRITERS = [
    *(f"save {options} old.png x" for options in SAVE_OPTIONS),
    "save -append old.png x",
    "csvwrite('old.png', x)",
    "dlmwrite('old.png', x, '-append')",
    "writematrix(x, 'old.png')",
    "imwrite(x, 'old.png')",
]
needs_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


@pytest.fixture
def session(tmp_path):
    """With a good file, which must be all that there is in the folder afterwards."""
    (tmp_path / "old.png").write_text("1 2\n")
    yield Session(tmp_path)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"old.png": "1 2\n"}


def octpy(code, folder, **options):
    command = [sys.executable, "-m", "octpy", "--eval", code]
    return subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, **options)


def test_running_out_of_room(session, tmp_path):
    resource = pytest.importorskip("resource")
    attempts = "".join(f"try\n {writer}\n disp silent\n catch e\n disp(e.message)\n end\n" for writer in WRITERS)
    done = octpy(
        f"x = rand(200);\n{attempts}{WRITERS[0]}",
        tmp_path,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)),
    )
    assert [line.partition(": ")[2] for line in done.stdout.splitlines()] == [
        "unable to write 'old.png': File too large"
    ] * len(WRITERS)
    assert done.returncode == 1


@pytest.mark.parametrize("options", SAVE_OPTIONS)
@pytest.mark.parametrize("names", ["nosuch", "x nosuch", "no*"])
def test_an_unknown_variable(session, options, names):
    with pytest.raises(OctaveError, match="no such variable"):
        session.eval(f"x = 1; save {options} old.png {names}")


@pytest.mark.parametrize("options", ["-ascii", "-v4"])
def test_a_value_that_the_format_cannot_hold(session, options):
    with pytest.raises(OctaveError, match="unable to save 'c'"):
        session.eval(f"x = 1; c = {{1}}; save {options} old.png x c")


@pytest.mark.parametrize("options", ["", "-append"])
def test_an_interruption(session, monkeypatch, options):
    def interrupted(variable, precision):
        yield bytes(100_000)
        raise KeyboardInterrupt

    monkeypatch.setattr(octave_text, "write", interrupted)
    with pytest.raises(KeyboardInterrupt):
        session.eval(f"x = 1; save {options} old.png x")


def test_a_kill(tmp_path):
    (tmp_path / "old").write_text("good")
    code = "import os\nfrom octpy.formats.replacing import replacing\n"
    code += "with replacing('old') as file: file.write(bytes(100_000)); os._exit(9)"
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == 9
    assert (tmp_path / "old").read_text() == "good"


def test_links_and_permissions_are_kept(tmp_path):
    (tmp_path / "real.csv").touch(0o640)
    (tmp_path / "link.csv").symlink_to("real.csv")
    Session(tmp_path).eval("csvwrite('link.csv', 7)")
    assert (tmp_path / "real.csv").read_text() == "7\n"
    assert (tmp_path / "real.csv").stat().st_mode & 0o777 == 0o640


@needs_full_device
@pytest.mark.parametrize(
    "code",
    [
        "fprintf(f, 'x'); fclose(f);",
        "fputs(f, 'x'); fflush(f);",
        "fwrite(f, zeros(1, 1e6));",
        "fprintf(f, '%d', 1:1e5)",
    ],
)
def test_an_open_file_on_a_full_disk(session, code):
    with pytest.raises(OctaveError, match="writing to '/dev/full' failed: No space left"):
        session.eval(f"f = fopen('/dev/full', 'w'); {code}")
    session.eval("try, fclose all; end")


@needs_full_device
def test_a_file_left_open_on_a_full_disk_fails_the_run(tmp_path):
    done = octpy("fprintf(fopen('/dev/full', 'w'), 'x');", tmp_path)
    assert (done.returncode, "No space left" in done.stderr) == (1, True)


@pytest.mark.skipif(not os.path.exists("/dev/stdout"), reason="needs /dev/stdout")
def test_redirected_output_is_added_to_and_not_replaced(tmp_path):
    with open(tmp_path / "log", "a") as log:
        octpy("disp(1); csvwrite('/dev/stdout', 2); disp(3)", tmp_path, stdout=log)
    assert (tmp_path / "log").read_text() == "1\n2\n3\n"


def test_writing_to_a_file_opened_for_reading(session):
    with pytest.raises(OctaveError, match="not open for writing"):
        session.eval("f = fopen('old.png'); fprintf(f, 'lost')")
    session.eval("fclose(f);")


@pytest.mark.parametrize("code", ["save('new/', 'x')", "copyfile('old.png', 'new/')"])
def test_a_missing_folder_does_not_become_a_file(session, code):
    with pytest.raises(OctaveError, match="No such file"):
        session.eval(f"x = 1; {code}")


@pytest.mark.parametrize("code", ["movefile('*/x', 'd')", "copyfile('*/x', 'd')"])
def test_two_files_of_one_name_do_not_replace_each_other(tmp_path, code):
    with pytest.raises(OctaveError, match="2 of the files are named 'x'"):
        Session(tmp_path).eval(f"mkdir a; mkdir b; mkdir d; csvwrite('a/x', 1); csvwrite('b/x', 2); {code}")
    assert sorted(file.parent.name for file in tmp_path.glob("*/x")) == ["a", "b"]


@pytest.mark.parametrize("kind", ["zip", "tar"])
def test_a_damaged_archive_replaces_nothing(tmp_path, kind):
    session = Session(tmp_path)
    session.eval(f"csvwrite('x', magic(60)); {kind}('all.{kind}', 'x'); csvwrite('x', 7)")
    data = (tmp_path / f"all.{kind}").read_bytes()
    (tmp_path / f"all.{kind}").write_bytes(data[:5000] if kind == "tar" else data[:500] + bytes(9) + data[509:])
    with pytest.raises(OctaveError, match="unable to unpack"):
        session.eval(f"un{kind}('all.{kind}')")
    assert (tmp_path / "x").read_text() == "7\n"
