"""Small pieces of text that several built-ins put together."""

from __future__ import annotations


def brief(usage: str, example: str, output: str) -> str:
    """Help for a function that is defined in a row of a table."""
    return f"{usage}\n\n>> disp({example})\n{output}\n"


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
