"""The names that compiled code may use. It sees no others, not even Python's own built-ins."""

from __future__ import annotations

from typing import Any

import numpy as np

from octpy.runtime import (
    argument_rules,
    assignment,
    concatenation,
    control,
    functions,
    indexing,
    loops,
    operators,
    quick_stores,
    ranges,
    shortcuts,
    subscripts,
)
from octpy.runtime.operations import OPERATIONS
from octpy.values import DoubleQuoted, empty


def fused(*arguments: Any) -> Any:
    from octpy.runtime.fusion import evaluate

    return evaluate(*arguments)


_FROM = {
    argument_rules: "checked_argument",
    assignment: "NO_TEXT assign assign_all update",
    concatenation: "cell_literal matrix row",
    control: "answer catch declare define exiting fail first_of incremented matches operand show stored updated",
    functions: "AnonymousFunction NestedFunction Returned UserFunction handle_to",
    indexing: "FURTHER_INDEXED as_list brace field field_name member one_field only",
    loops: "Loop fields_of",
    operators: "decided_by transpose transposed_view truth",
    quick_stores: "assign1 assign2 assign_chain assign_each",
    ranges: "make_range",
    shortcuts: "beside brace1 callee end1 index1 index2 index_many one_brace1 reached",
    subscripts: "end_of",
    np: "array ndarray",
}
# Symbols are no Python names, so each operator goes by its place in its table.
BINARY_NAMES = {symbol: f"binary{k}" for k, symbol in enumerate(operators.BINARY)}
UNARY_NAMES = {symbol: f"unary{k}" for k, symbol in enumerate(operators.UNARY)}

HELPERS: dict[str, Any] = {name: getattr(module, name) for module, names in _FROM.items() for name in names.split()}
HELPERS |= {name: operators.BINARY[symbol] for symbol, name in BINARY_NAMES.items()}
HELPERS |= {name: operators.UNARY[symbol] for symbol, name in UNARY_NAMES.items()}
HELPERS |= {f"scalar_{name}": operation.scalar for name, operation in OPERATIONS.items()}
HELPERS |= {kind.__name__: kind for kind in (type, str, float, complex, tuple, Exception, DoubleQuoted)}
HELPERS |= {"EMPTY": empty(), "inf": np.inf, "NOT_PLAIN": (ArithmeticError, ValueError), "fused": fused}
