"""What a line of an `arguments` block asks of its argument."""

from __future__ import annotations

from collections.abc import Sequence

from octpy.runtime.interpreter import call
from octpy.values import OctaveError, Value, class_name, dimensions_text, is_numeric, shape_of


def checked_argument(function: str, name: str, value: Value, lengths: Sequence[Value], wanted: str | None) -> Value:
    """Hold an argument to its line in an `arguments` block, where ":" allows any length."""

    def fits(shape: tuple[int, ...]) -> bool:
        return len(shape) == len(lengths) and all(length in (":", own) for length, own in zip(lengths, shape))

    shape = shape_of(value)
    if lengths and not fits(shape):
        if not (1 in shape and len(shape) == 2 and fits(shape[::-1])):
            size = "x".join(length if length == ":" else f"{length:g}" for length in lengths)
            raise OctaveError(f"{function}: argument '{name}' must be of size {size}, not {dimensions_text(shape)}")
        value = call("transpose", value)
    if wanted and wanted != class_name(value) and (wanted, class_name(value)) != ("string", "char"):
        numbers = is_numeric(value) or class_name(value) == "logical"
        if not (numbers and wanted.removeprefix("u").startswith(("double", "single", "logical", "int"))):
            raise OctaveError(f"{function}: argument '{name}' must be of class {wanted}, not {class_name(value)}")
        value = call(wanted, value)
    return value
