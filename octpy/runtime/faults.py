"""Errors that several parts of the runtime raise, and Python's own faults in Octave's words."""

from __future__ import annotations

from octpy.values import OctaveError

NO_VALUE = "value on right hand side of assignment is undefined"
TOO_LARGE = ("array is too big", "Maximum allowed", "too large to convert to C", "index-sized integer")


def out_of_memory(fault: BaseException) -> OctaveError | None:
    """NumPy refuses an impossible size in several ways."""
    if isinstance(fault, MemoryError) or any(words in str(fault) for words in TOO_LARGE):
        return OctaveError("out of memory or dimension too large for Octave's index type", "Octave:bad-alloc")
    return None
