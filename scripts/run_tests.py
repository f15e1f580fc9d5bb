#!/usr/bin/env python3
"""Run the tests in .venv, which is made and filled first if need be. Arguments go to pytest."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

if not PYTHON.exists():
    venv.create(ENVIRONMENT, with_pip=True)
if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[dev]"], cwd=ROOT):
    sys.exit("could not install octpy and its test tools")
sys.exit(subprocess.call([PYTHON, "-m", "pytest", "--numprocesses=auto", "--quiet", *sys.argv[1:]], cwd=ROOT))
