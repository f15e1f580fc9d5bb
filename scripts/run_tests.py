#!/usr/bin/env python3
"""Run the tests, setting up .venv first if need be. Arguments go to pytest."""

import subprocess
import sys

from environment import ROOT, prepared_python

command = [prepared_python("[dev]"), "-m", "pytest", "--numprocesses=auto", "--quiet", *sys.argv[1:]]
sys.exit(subprocess.call(command, cwd=ROOT))
