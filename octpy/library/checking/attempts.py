"""Running code that is expected to go wrong."""

from __future__ import annotations

from collections.abc import Callable
from io import StringIO

from octpy.runtime.faults import as_octave_error
from octpy.runtime.interpreter import call, current
from octpy.runtime.warnings import Warnings
from octpy.values import OctaveError, numel


def error_of(action: Callable[[], object]) -> OctaveError | None:
    try:
        action()
    except Exception as fault:
        current().failed_frame, current().last_error = None, as_octave_error(fault)
        return current().last_error
    return None


def error_and_warning_of(action: Callable[[], object]) -> tuple[OctaveError | None, OctaveError | None]:
    """The error that ends an action, and the last of its warnings, which are not shown."""
    console, warnings = current().console, current().state(Warnings)
    warnings.last_message = warnings.last_identifier = ""
    shown, console.err = console.err, StringIO()
    try:
        error = error_of(action)
    finally:
        console.err = shown
    return error, OctaveError(warnings.last_message, warnings.last_identifier) if warnings.last_message else None


def matches(message: str, pattern: str) -> bool:
    return numel(call("regexp", message, pattern, "once")) > 0
