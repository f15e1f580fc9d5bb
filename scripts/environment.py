"""The checkout's own virtual environment, .venv."""

import compileall
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepared_python(extras: str = "") -> Path:
    """Its Python, with this checkout installed. That is done again whenever pyproject.toml has changed."""
    stamp, wanted = ENVIRONMENT / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if not (stamp.exists() and stamp.read_bytes() == wanted):
        print("Installing octpy in .venv", file=sys.stderr)
        if not PYTHON.exists():
            venv.create(ENVIRONMENT, with_pip=True)
        if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT):
            sys.exit("pip could not install octpy")
        compileall.compile_dir(ROOT / "octpy", quiet=1)  # pip does not, for an editable install
        stamp.write_bytes(wanted)
    return PYTHON
