"""How the `octpy` process uses memory. A Python program that embeds a session keeps its own settings."""

from __future__ import annotations

import ctypes
import sys

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
STACK_BYTES = 120 << 20


def keep_freed_memory() -> None:
    """By default glibc hands each large temporary back to the system, and a loop then pays for its pages every pass."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_MMAP_THRESHOLD, 32 << 20)
        mallopt(M_TRIM_THRESHOLD, 128 << 20)


def allow_deep_values() -> None:
    """NumPy frees a cell inside a cell by recursion, so a long linked list needs a deep stack."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
        if 0 <= soft < STACK_BYTES and not 0 <= hard < STACK_BYTES:
            resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, hard))
