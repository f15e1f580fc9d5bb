"""Names listed down the page in as many columns as fit."""

from __future__ import annotations

from collections.abc import Sequence


def in_columns(names: Sequence[str], width: int, prefix: str = "") -> str:
    if not names:
        return "\n"
    column_width = max(map(len, names)) + 2
    columns = max((width - len(prefix)) // column_width, 1)
    rows = -(-len(names) // columns)
    lines = (names[row::rows] for row in range(rows))
    return "".join(prefix + "".join(name.ljust(column_width) for name in line[:-1]) + line[-1] + "\n" for line in lines)
