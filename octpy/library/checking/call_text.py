"""The arguments of the running built-in as the program spells them, for messages."""

from __future__ import annotations

from collections.abc import Sequence

from octpy.values import Value


def argument_texts(function: str, arguments: Sequence[Value]) -> list[str]:
    return []
