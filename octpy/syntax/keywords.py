"""The reserved words, in the order in which `iskeyword` lists them."""

from __future__ import annotations

KEYWORDS = (
    "__FILE__", "__LINE__", "break", "case", "catch", "classdef", "continue", "do", "else", "elseif", "end",
    "end_try_catch", "end_unwind_protect", "endarguments", "endclassdef", "endenumeration", "endevents", "endfor",
    "endfunction", "endif", "endmethods", "endparfor", "endproperties", "endspmd", "endswitch", "endwhile", "for",
    "function", "global", "if", "otherwise", "parfor", "persistent", "return", "spmd", "switch", "try", "until",
    "unwind_protect", "unwind_protect_cleanup", "while",
)  # fmt: skip

# Each word that opens a block, with the word that closes that kind of block only.
CLOSERS = {
    "arguments": "endarguments",
    "do": "until",
    "for": "endfor",
    "function": "endfunction",
    "if": "endif",
    "parfor": "endparfor",
    "spmd": "endspmd",
    "switch": "endswitch",
    "try": "end_try_catch",
    "unwind_protect": "end_unwind_protect",
    "while": "endwhile",
}
