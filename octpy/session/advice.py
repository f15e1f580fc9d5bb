"""What to try after an error."""

from __future__ import annotations

from octpy.values import OctaveError


def advice_for(error: OctaveError) -> str:
    return error.advice
