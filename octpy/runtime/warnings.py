"""Warnings: which are switched on, and the last one."""

from __future__ import annotations

from octpy.runtime.interpreter import current
from octpy.values import OctaveError

OFF_BY_DEFAULT = (
    "array-as-logical array-to-scalar array-to-vector imag-to-real language-extension missing-semicolon "
    "neg-dim-as-zero separator-insert single-quote-string str-to-num mixed-string-concat variable-switch-label"
)


class Warnings:
    def __init__(self) -> None:
        # By identifier: "on", "off" or "error".
        self.states = {"all": "on"} | {f"Octave:{name}": "off" for name in OFF_BY_DEFAULT.split()}
        self.modes = {"backtrace": "on", "debug": "off", "verbose": "off", "quiet": "off"}
        self.last_message = ""
        self.last_identifier = ""


def warn(message: str, identifier: str = "") -> None:
    interpreter = current()
    warnings = interpreter.state(Warnings)
    state = warnings.states.get(identifier, warnings.states["all"])
    if state == "error":
        raise OctaveError(message, identifier)
    warnings.last_message, warnings.last_identifier = message, identifier
    if state == "on" and warnings.modes["quiet"] == "off":
        interpreter.console.out.flush()
        interpreter.console.err.write("warning: " + message.removesuffix("\n") + "\n")
        interpreter.console.err.flush()
