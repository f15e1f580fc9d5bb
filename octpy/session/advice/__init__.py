"""What to try after an error. Advice is given only where it is sure, and is worked out only when it will be read."""

from __future__ import annotations

import os
import re

from octpy.session.advice import indexing, names, shapes
from octpy.session.advice.scene import Scene
from octpy.values import OctaveError

# Each adviser receives the groups that its pattern found in the message.
ADVISERS = [*shapes.ADVISERS, *names.ADVISERS, *indexing.ADVISERS]


def advice_for(error: OctaveError) -> str:
    """One line for each piece of advice."""
    if error.advice or error.parse_error or error.rethrown or not error.stack:
        return error.advice
    try:
        for pattern, adviser in ADVISERS:
            if (match := re.search(pattern, error.message)) and (advice := adviser(Scene(error), *match.groups())):
                return advice
    except Exception:  # a fault in the advice must not hide the error, or end the session
        if os.environ.get("OCTPY_DEBUG"):
            raise
    return ""
