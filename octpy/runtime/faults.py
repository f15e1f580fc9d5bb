"""Errors that several parts of the runtime raise, and Python's own faults in Octave's words."""

from __future__ import annotations

import os
import sys

from octpy.runtime.positions import Place, calls, locate, stack_of
from octpy.values import OctaveError, from_unicode

NO_VALUE = "value on right hand side of assignment is undefined"
TOO_LARGE = ("array is too big", "Maximum allowed", "too large to convert to C", "index-sized integer")


def out_of_memory(fault: BaseException) -> OctaveError | None:
    """NumPy refuses an impossible size in several ways."""
    if isinstance(fault, MemoryError) or any(words in str(fault) for words in TOO_LARGE):
        return OctaveError("out of memory or dimension too large for Octave's index type", "Octave:bad-alloc")
    return None


def undefined(name: str, place: Place | None = None) -> OctaveError:
    where = f" near line {place[1]}, column {place[2]}" if place else ""
    return OctaveError(f"'{name}' undefined{where}", "Octave:undefined-function")


def missing_output(number: int) -> OctaveError:
    return OctaveError(f"element number {number} undefined in return list")


def too_deep() -> OctaveError:
    return OctaveError("max_recursion_depth exceeded")


def as_octave_error(fault: Exception) -> OctaveError:
    """The error that the program sees, with its stack, and without the traceback that would keep values alive."""
    if isinstance(fault, BrokenPipeError):
        raise fault
    error = fault if isinstance(fault, OctaveError) else out_of_memory(fault) or _translated(fault)
    error.stack = error.stack or stack_of(calls(fault.__traceback__))
    error.__traceback__ = error.__cause__ = error.__context__ = None
    return error


def _translated(fault: Exception) -> OctaveError:
    if isinstance(fault, RecursionError):
        return too_deep()
    if isinstance(fault, OSError):
        return OctaveError(str(fault.strerror or fault))
    last = fault.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if isinstance(fault, KeyError) and last and (place := locate(last.tb_frame, last.tb_lineno)):
        return undefined(fault.args[0], place)  # a variable that a callee cleared
    if os.environ.get("OCTPY_DEBUG"):
        sys.excepthook(type(fault), fault, fault.__traceback__)
    advice = "This is a fault in octpy. With OCTPY_DEBUG=1 set, it prints details to report."
    return OctaveError(f"internal error: {from_unicode(repr(fault))}", "octpy:internal-error", advice=advice)
