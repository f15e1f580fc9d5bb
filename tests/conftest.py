import contextlib
import io
import os
import signal

import pytest

from octpy.runtime.console import Console
from octpy.session.engine import Engine
from octpy.values import Exit

# A shell's background job ignores Ctrl-C, and the processes that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["OCTPY_CACHE"] = str(tmp_path_factory.mktemp("cache"))


class QuietConsole(Console):
    def read_line(self, prompt):
        self.out.write(prompt)


@pytest.fixture
def run_script(tmp_path, monkeypatch):
    """Run code as a script in an empty folder and a new interpreter, and give what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(code, native="on", path=()):
        (tmp_path / "example_case.m").write_bytes(code.encode("latin-1"))
        out = io.StringIO(newline="")
        engine = Engine(QuietConsole(out, io.StringIO()))
        engine.native = native
        engine.path.folders += path
        with engine.active(), contextlib.suppress(Exit):
            engine.run_file("example_case.m")
        engine.close()
        return out.getvalue()

    return run
