"""The block of 64-bit words through which native code and Python talk."""

from __future__ import annotations

from typing import Literal, NamedTuple

from octpy.native.kinds import Kind

(
    CALLBACK,  # the Python object to call with a request
    REQUEST,
    FIRST_ARGUMENT,
    SECOND_ARGUMENT,
    ANSWER,
    FAILED,  # a Python exception is on its way out
    READY,  # a bit for each variable that is here; the others are only in Python, or nowhere
    EMPTIED,  # the same bits, for variables of loops that had no passes
    WORK,  # ticks done
    NEXT_POLL,
    LEAVE,  # stop after this pass
    SCRATCH,  # free memory for one statement's temporaries
    SCRATCH_END,
    STACK,  # free memory for the arrays of functions
    STACK_END,
    UNIFORM_BLOCK,
    UNIFORM_USED,
    NORMAL_BLOCK,
    NORMAL_USED,
    DEPTH_LEFT,
    DONE,  # passes of the outer loop
    COUNT,
    START,
    STEP,
    LAST,
    PASSED,  # from here on, the arguments and then the results of a call to the library
) = range(26)
MOST_PASSED, PASSED_WORDS = 6, 3
HEADER = PASSED + MOST_PASSED * PASSED_WORDS

# A scalar's words are its value and, for "complex" and "mixed", its imaginary part or whether it is logical.
# An array's new value is built in its spare buffer, so a statement that fails half way has changed nothing.
# CAPACITY is 0 where the data is shared, and negative for a range, which must not be written in place either.
DATA, ROWS, COLUMNS, CAPACITY, SPARE, SPARE_CAPACITY, PAGE_COLUMNS, ARRAY_WORDS = range(8)

RUN, CALL, RESERVE, POLL, REFILL = range(5)  # requests
NEXT, BREAK, CONTINUE, RETURN, STOP, PAUSED = range(6)  # how a statement or loop ended; a true test is RETURN
STREAM_WORDS = {"rand": UNIFORM_BLOCK, "randn": NORMAL_BLOCK}
MOST_VARIABLES = 62
VALID = 1 << MOST_VARIABLES  # in READY: every function name still means what it meant
POLL_TICKS = 1 << 21
# What it costs to have Python run a statement or one function, and to hand over each array for that.
TICKS_PER_VISIT, TICKS_PER_VISITED_ARRAY, TICKS_PER_CALL, TICKS_PER_PASSED_VALUE = 150, 70, 40, 15
SOURCE = "#source"  # names with # are no user's variables


class Form(NamedTuple):
    """How compiled code is entered: as a loop, or as a "call" or "map" of the function in #function.

    A loop's `source` is a range that is "counting", "stepping" or has "fractions", an "array", or "" for none.
    """

    entry: Literal["loop", "call", "map"]
    source: str = ""
    nargin: int = 0
    nargout: int = 0


class Variable(NamedTuple):
    path: str
    kind: Kind
    word: int
    bit: int
    assigned: bool


class LibraryCall(NamedTuple):
    name: str
    inputs: list[Kind]
    outputs: list[Kind]


class Plan(NamedTuple):
    """All that compiling gives. `notes` say which lines stay in Python and why; without LLVM `text`, all of them do."""

    text: str
    notes: list[tuple[str, int, str]]
    variables: list[Variable] = []
    words: int = 0
    streams: list[str] = []
    calls: list[LibraryCall] = []
