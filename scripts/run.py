#!/usr/bin/env python3
"""Run octpy from this checkout, setting up .venv first if need be. Arguments go to octpy."""

import signal
import subprocess
import sys

from environment import prepared_python

with subprocess.Popen([prepared_python(), "-m", "octpy", *sys.argv[1:]]) as octpy:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the prompt
    sys.exit(octpy.wait())
