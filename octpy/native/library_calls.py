"""Calls from native code to the library's pure functions: much cheaper than having Python run the whole statement.

The kinds of the results are guessed by trying the function on samples, and checked at run time.
"""

from __future__ import annotations

import struct

import numpy as np

from octpy.native import layout
from octpy.native.builder import Builder, Unsupported
from octpy.native.kinds import Kind, joined, kind_of
from octpy.native.layout import LibraryCall
from octpy.native.operands import Data, Lazy, Operand, as_data, computed, kind_of_operand, size_of
from octpy.native.passing import received, words_for
from octpy.native.serving import Library
from octpy.runtime.interpreter import current
from octpy.values import DOUBLE, DTYPES, FunctionHandle, Value, cast, simplify

LARGEST_ARGUMENT = 20_000  # arguments are copied
SAMPLE_LENGTHS = (7, 9, 4, 3, 2, 5, 6)


def _sample(operand: Data, length: int) -> Value:
    if isinstance(operand, Lazy) and operand.text is not None:
        return operand.text
    kind = kind_of_operand(operand)
    dtype = DTYPES.get(kind.cls, DOUBLE)
    if isinstance(operand, Lazy):
        rows = 1 if kind.vector else length if kind.rows is None else kind.rows
        numbers = np.arange(rows * (length if kind.columns is None else kind.columns), dtype=float) ** 3 % 37 % 2 + 1
        numbers[:: rows + 1] += 20 * (1 < rows < numbers.size)  # a matrix that can be inverted
        matrix = numbers.reshape(rows, -1 if rows else 0)
        return simplify(matrix + 1j * matrix**2 if kind.cls == "complex" else cast(matrix, dtype))
    is_constant = operand.value.startswith("0x")
    number = struct.unpack(">d", bytes.fromhex(operand.value[2:]))[0] if is_constant else float(length % 3 + 1)
    return complex(number, 1) if kind.cls == "complex" else simplify(cast(np.array(number, ndmin=2), dtype))


def _result_kinds(function: FunctionHandle, arguments: list[Data], nargout: int) -> list[Kind]:
    trials = []
    for length in SAMPLE_LENGTHS:
        if results := Library(current()).results(function.name, nargout, [_sample(one, length) for one in arguments]):
            trials.append([kind_of(result) for result in results])
        if len(trials) == 2:
            break
    kinds = [joined(*pair) for pair in zip(trials[0], trials[-1])] if trials else []
    usable = [kind for kind in kinds if kind and kind.is_data and not kind.paged]
    if len(usable) != nargout:
        raise Unsupported(f"calls {function.name}")
    # The length of text depends on what it says, which samples cannot show.
    any_text = Kind("char", None, None, vector=True, loose=True)
    is_text = any(argument.cls == "char" and isinstance(argument, Lazy) for argument in arguments)
    return [
        any_text if kind.cls == "char" and kind.is_vector and (is_text or not kind.is_scalar) else kind
        for kind in usable
    ]


def call_library(
    b: Builder, calls: list[LibraryCall], function: FunctionHandle, operands: list[Operand], nargout: int
) -> list[Operand]:
    if not function.is_pure or max(len(operands), nargout) > layout.MOST_PASSED:
        raise Unsupported(f"calls {function.name}")
    arguments = [as_data(operand) for operand in operands]
    call = LibraryCall(
        function.name, list(map(kind_of_operand, arguments)), _result_kinds(function, arguments, nargout)
    )
    b.guard(*[b.compare("ule", size_of(b, one), LARGEST_ARGUMENT) for one in arguments if isinstance(one, Lazy)])
    arguments = [computed(b, one, in_arena=True) if isinstance(one, Lazy) else one for one in arguments]
    words = [words_for(b, kind, argument) for kind, argument in zip(call.inputs, arguments)]
    for k, argument_words in enumerate(words):
        for offset, (type_, word) in enumerate(argument_words[: layout.PASSED_WORDS]):
            b.put(layout.PASSED + layout.PASSED_WORDS * k + offset, word, type_)
    calls.append(call)
    b.guard(b.equal(b.ask(layout.CALL, len(calls) - 1), layout.NEXT))
    b.uses_scratch |= not all(kind.is_scalar for kind in call.outputs)
    places = [b.offset("i64", "%context", layout.PASSED + layout.PASSED_WORDS * k) for k in range(nargout)]
    return [received(b, kind, place) for kind, place in zip(call.outputs, places)]
