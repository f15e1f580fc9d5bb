"""Registers the Jupyter kernel."""

from __future__ import annotations

import json
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path


def install_kernel() -> int:
    if not find_spec("ipykernel"):
        print('error: the kernel needs ipykernel\nhint: pip install "octpy[jupyter]"', file=sys.stderr)
        return 1
    from jupyter_client.kernelspec import KernelSpecManager

    command = [sys.executable, "-m", "octpy.frontends.kernel", "-f", "{connection_file}"]
    with tempfile.TemporaryDirectory() as folder:
        specification = {"argv": command, "display_name": "Octave (octpy)", "language": "octave"}
        Path(folder, "kernel.json").write_text(json.dumps(specification, indent=2))
        place = KernelSpecManager().install_kernel_spec(folder, "octpy", user=True)
    print(f"Installed the kernel octpy in {place}")
    return 0
