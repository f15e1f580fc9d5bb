#!/usr/bin/env python3
"""Write docs/functions.md from the registry of built-ins."""

import textwrap
from collections import defaultdict
from pathlib import Path

from octpy.library.registry import modules_by_name

PAGE = Path(__file__).parent.parent / "docs" / "functions.md"


def index_text() -> str:
    topics: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, module in modules_by_name().items():
        topic, part = module.split(".")[2:]
        topics[topic][part].append(name)
    summary = (
        f"octpy has {len(modules_by_name()):,} built-in functions. `help NAME` describes each with an example, and "
        "`lookfor WORD` searches the descriptions. `scripts/function_index.py` writes this page."
    )
    lines = ["# Functions", "", textwrap.fill(summary, 120)]
    for topic, parts in sorted(topics.items()):
        lines += ["", f"## {topic.capitalize()}", "", "| Part | Functions |", "|---|---|"]
        for part, names in sorted(parts.items()):
            listed = " ".join(f"`{name}`" for name in sorted(names, key=lambda name: (name.lower(), name)))
            lines.append(f"| {part.replace('_', ' ').capitalize()} | {listed} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(index_text(), encoding="utf-8")
