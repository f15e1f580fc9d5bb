"""The package as it is installed, its cache, and the generated page."""

import os
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parent.parent
HOT_LOOP = "t = 0; for i = 1:2e6, t += i; end, printf('%d', t)"


def octpy(code, cache, *python_options):
    command = [sys.executable, *python_options, "-m", "octpy", "--norc", "--eval", code]
    return subprocess.run(command, env=os.environ | {"OCTPY_CACHE": str(cache)}, capture_output=True, text=True)


def test_the_function_index_is_current():
    script = runpy.run_path(str(ROOT / "scripts" / "function_index.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["index_text"](), "run scripts/function_index.py"


def test_a_second_run_loads_no_compiler_and_no_large_library_but_numpy(tmp_path):
    octpy("disp(sum(1:4))", tmp_path)
    done = octpy("disp(sum(1:4))", tmp_path, "-X", "importtime")
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.stdout == "10\n"
    assert "numpy" in loaded
    assert not loaded & {"lark", "scipy", "matplotlib", "llvmlite", "prompt_toolkit", "octpy.syntax.nodes"}


def test_a_damaged_cache_is_rebuilt(tmp_path):
    octpy(HOT_LOOP, tmp_path)
    entries = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {"code", "plans", "machine-code"} <= {path.parent.name for path in entries}
    for path in entries:
        path.write_bytes(path.read_bytes()[:-9] + b"damaged")
    assert octpy(HOT_LOOP, tmp_path).stdout == "2000001000000"


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    done = octpy(HOT_LOOP, tmp_path / "file" / "cache")
    assert (done.stdout, done.stderr) == ("2000001000000", "")


def test_processes_can_fill_one_cache_at_once(tmp_path):
    with ThreadPoolExecutor(3) as pool:
        assert {done.stdout for done in pool.map(octpy, [HOT_LOOP] * 3, [tmp_path] * 3)} == {"2000001000000"}
