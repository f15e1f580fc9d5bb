"""`save` and `load`: every kind of value in every format, and files that are damaged or not ours."""

import shutil
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import scipy.io

from octpy import OctaveError, Session

SAVED = Path(__file__).parent / "data" / "saved"
FORMATS = ["-text", "-binary", "-v6", "-v7", "-zip", "-v7 -zip"]
DIFFERING = """
    differing = {};
    for name = fieldnames(loaded)'
      a = expected.(name{1}); b = loaded.(name{1});
      if ~(isequaln(a, b) && strcmp(class(a), class(b)) && isequal(size(a), size(b)))
        differing(end+1) = name;
      end
    end
    printf('%d loaded; differing: %s', numfields(loaded), strjoin(differing));
"""


@pytest.fixture
def session(tmp_path):
    return Session(tmp_path)


def compare_with_every_kind(session, file):
    session.eval((SAVED / "every_kind.m").read_text(encoding="utf-8"))
    session.eval("for name = who('m_*', 'v_*')', expected.(name{1}) = eval(name{1}); end")
    return session.capture(f"loaded = load('{file}');" + DIFFERING)


@pytest.mark.parametrize("file", sorted(SAVED.glob("oct*.mat")), ids=lambda file: file.stem)
def test_what_octave_and_each_release_saved_still_opens(session, file):
    assert compare_with_every_kind(session, file) == f"{7 if 'v4' in file.name else 36} loaded; differing: "


@pytest.mark.parametrize("options", FORMATS)
def test_every_kind_of_value_comes_back(session, options):
    session.eval((SAVED / "every_kind.m").read_text(encoding="utf-8") + f"save {options} all.mat")
    assert compare_with_every_kind(session, "all.mat") == "36 loaded; differing: "


def test_what_a_release_saved_as_bare_numbers_still_opens(session):
    session.eval(f"x = load('{SAVED / 'octpy-0.1-ascii.txt'}');")
    np.testing.assert_array_equal(session["x"], [[1, -2.5, 1e-310], [np.nan, np.inf, -np.inf]])


@pytest.mark.parametrize("kind", ["text", "binary"])
def test_empty_ranges_as_a_release_saved_them(session, kind):
    session.eval(f"load {SAVED}/empty-range-octpy-0.1-{kind}.mat")
    assert session.capture("disp([size(none) size(inside{1}) last])") == "   1   0   1   0   3\n"


@pytest.mark.parametrize("options", FORMATS)
def test_inline_functions_and_odd_field_names_come_back(session, options):
    session.eval(f"f = inline('a - b', 'b', 'a'); s.(' x ') = 1; s.(\"y\\r\") = 2; save {options} f.mat f s")
    assert session.capture("t = load('f.mat'); disp([t.f(1, 5), isequal(s, t.s)])") == "   4   1\n"


def test_a_field_name_that_would_spoil_a_text_file_is_refused(session):
    with pytest.raises(OctaveError, match="line end; use -binary"):
        session.eval('s.("a\\nb") = 1; save f.mat s')


def test_the_text_format_is_written_as_octave_writes_it(session, tmp_path):
    session.eval((SAVED / "every_kind.m").read_text(encoding="utf-8") + "save all.mat m_* v_*")
    ours, theirs = (
        file.read_bytes().split(b"\n")[1:] for file in (tmp_path / "all.mat", SAVED / "octave-10.3-text.mat")
    )
    assert ours == [line.replace(b"null_", b"") for line in theirs]


@pytest.mark.parametrize("file", sorted(SAVED.glob("handles-*.mat")), ids=lambda file: file.stem)
def test_saved_handles_and_maps(session, file):
    assert session.capture(f"load {file}; disp(anonymous(1))") == "4\n"
    if "octpy" in file.name:
        assert session.capture("disp(named(0)); disp(map('b'))") == "0\ntwo\n"


@pytest.mark.parametrize("file", sorted(SAVED.glob("sparse-*.mat")), ids=lambda file: file.stem)
def test_sparse_matrices_arrive_full(session, file):
    session.eval(f"load {file}")
    real = np.array([[0, 4], [0, 0], [0, 5]])
    assert np.array_equal(session["real"], real)
    assert np.array_equal(session["imaginary"], real * 1j)
    if file.stem != "sparse-v7":
        assert np.array_equal(session["mask"], real > 0)


@pytest.mark.parametrize("options", FORMATS)
def test_rows_of_accented_text_do_not_spoil_the_next_variable(session, options):
    session.eval(f"a = ['é'; 'ü']; b = 2; save {options} f.mat a b; s = load('f.mat');")
    assert session.capture("disp([s.a(1, :) s.a(2, :)]); disp(s.b)") == "éü\n2\n"


def test_scipy_reads_our_mat_files_and_we_read_its(session, tmp_path):
    session.eval("s.z = [1+2i 3]; s.text = 'café au lait'; mask = [true false]; save -v7 ours.mat s mask")
    theirs = scipy.io.loadmat(tmp_path / "ours.mat", simplify_cells=True)
    assert (theirs["s"]["z"].tolist(), theirs["s"]["text"]) == ([1 + 2j, 3], "café au lait")
    scipy.io.savemat(tmp_path / "theirs.mat", theirs["s"])
    assert session.capture("load theirs; disp(text); disp(imag(z))") == "café au lait\n   2   0\n"


@pytest.mark.parametrize("order", "<>")
def test_doubles_that_matlab_stored_as_bytes_load_as_doubles(session, tmp_path, order):
    def small(kind, data):
        return struct.pack(order + "I4s", len(data) << 16 | kind, data)

    body = struct.pack(order + "8I", 6, 8, 6, 0, 5, 8, 1, 2) + small(1, b"y") + small(2, b"\1\377")
    header = b"MATLAB 5.0 MAT-file".ljust(124) + struct.pack(order + "2H", 0x100, 0x4D49)
    (tmp_path / "f.mat").write_bytes(header + struct.pack(order + "2I", 14, len(body)) + body)
    assert session.capture("load f.mat; y(1) = -1; disp(y)") == "    -1   255\n"


@pytest.mark.parametrize("options", [*FORMATS, "-v4"])
def test_a_truncated_file_is_named_and_assigns_nothing(session, tmp_path, options):
    session.eval(f"a = 1; b = sqrt(magic(20)); save {options} cut.mat a b; clear")
    file = tmp_path / "cut.mat"
    file.write_bytes(file.read_bytes()[:-200])
    with pytest.raises(OctaveError, match="'cut.mat' is damaged"):
        session.eval("load cut.mat")
    assert session.capture("disp(exist('a'))") == "0\n"


@pytest.mark.parametrize("contents", [b"", b"\x93\x01garbage\x00\xff" * 20, b"<!DOCTYPE html>\n<html></html>\n"])
def test_garbage_is_refused_by_name(session, tmp_path, contents):
    (tmp_path / "junk.mat").write_bytes(contents)
    with pytest.raises(OctaveError, match="'junk.mat'"):
        session.eval("load junk.mat")


@pytest.mark.parametrize("start", [b"", b"MATLAB 7.3 MAT-file".ljust(512)])
def test_hdf5_says_how_to_save_it_again(session, tmp_path, start):
    (tmp_path / "new.mat").write_bytes(start + b"\x89HDF\r\n\x1a\n" + bytes(99))
    with pytest.raises(OctaveError, match="HDF5") as caught:
        session.eval("load new.mat")
    assert "save -v7" in caught.value.advice


@pytest.mark.parametrize("text", ["mkdir('ran')", "@() 1, mkdir('ran')", "@sin(mkdir('ran'))", "@() mkdir('ran')"])
def test_loading_a_handle_runs_nothing(session, tmp_path, text):
    (tmp_path / "f.mat").write_text(f"# name: f\n# type: function handle\n@<anonymous>\n{text}\n")
    session.eval("try, load f.mat, end")
    assert not (tmp_path / "ran").exists()


def test_a_text_file_survives_an_editor_on_windows(session, tmp_path):
    session.eval("s = ['ab'; 'cd']; x = [1 2; 3 4]; save f.txt s x; clear")
    file = tmp_path / "f.txt"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert session.capture("load f.txt; disp(s); disp(x)") == "ab\ncd\n   1   2\n   3   4\n"


def test_appending_in_another_format_is_refused(session):
    session.eval("a = 1; b = 2; save -v7 f.mat a")
    with pytest.raises(OctaveError, match="another format"):
        session.eval("save -append f.mat b")
    assert session.capture("save -append -v7 f.mat b; disp(numfields(load('f.mat')))") == "2\n"


def test_a_missing_file_gets_a_guess(session):
    with pytest.raises(OctaveError, match="unable to find file ex1data.txt") as caught:
        session.eval("csvwrite('ex1data1.txt', 1); load ex1data.txt")
    assert "Did you mean 'ex1data1.txt'?" in caught.value.advice


def test_loading_imports_no_scipy(tmp_path):
    shutil.copy(SAVED / "octave-10.3-v7.mat", tmp_path / "a.mat")
    (tmp_path / "b.txt").write_text("1,2\n3,4\n")
    code = "import sys, octpy; octpy.Session().eval('load a.mat; load b.txt'); print('scipy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True) == "False\n"
