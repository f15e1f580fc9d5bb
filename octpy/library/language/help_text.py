"""Help for the functions that are defined in rows of a table."""

from __future__ import annotations


def brief(usage: str, example: str, output: str) -> str:
    return f"{usage}\n\n>> disp({example})\n{output}\n"
