"""Help that is written in Texinfo, as in files that follow Octave's own style."""

from __future__ import annotations

import re

from octpy.values import from_unicode

MARK = re.compile(r"\s*-\*- texinfo -\*-")
INNERMOST_COMMAND = re.compile(r"@(\w+)\{([^{}]*)\}")
QUOTED = from_unicode("\N{LEFT SINGLE QUOTATION MARK}{}\N{RIGHT SINGLE QUOTATION MARK}")
SPELLINGS = {"code": QUOTED, "samp": QUOTED, "file": QUOTED, "dots": "...", "result": "=>", "seealso": "See also: {}."}


def is_texinfo(help_text: str) -> bool:
    return bool(MARK.match(help_text))


def without_mark(help_text: str) -> str:
    return MARK.sub("", help_text, count=1)


def _spelled(command: re.Match[str]) -> str:
    name, text = command.groups()
    return text.upper() if name == "var" else SPELLINGS.get(name, "{}").format(text)


def _plain(text: str) -> str:
    while INNERMOST_COMMAND.search(text):
        text = INNERMOST_COMMAND.sub(_spelled, text)
    return text


def usage_and_description(help_text: str) -> tuple[str, str]:
    """As plain text: a line for each calling form, and the rest. Lines are not filled again."""
    text = _plain(re.sub(r"(?s)@tex\b.*?@end tex", "", without_mark(help_text)))
    usage, description = [], []
    for line in text.strip().split("\n"):
        if form := re.match(r"\s*@deftypefnx?\s*\{(.*?)\}(.*)", line):
            category = f"{form[1]}: " if form[1] else ""
            usage.append(f" -- {category}{' '.join(re.sub('[{}]', ' ', form[2]).split())}\n")
        elif not re.fullmatch(r"\s*@(?:end \w+|\w+|(?:table|itemize) .*)\s*", line):  # a line that only lays text out
            description.append(f"    {re.sub(r'@itemx? ', '', line)}".rstrip() + "\n")
    return "".join(usage), "".join(description)
