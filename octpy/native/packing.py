"""A cell, or one field of a struct array, as two plain arrays that native code can index.

"#data" has all the elements' numbers, one element after another, and "#shapes" the start, rows and columns of each.
Native code may change the numbers but no shape.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from octpy.native.kinds import ELEMENTS, ITEMS, Kind
from octpy.runtime.quick_stores import assign_chain
from octpy.values import Array, StructArray, Value, as_array, is_cell, items_of, simplify

PLAIN_TYPES: dict[str, set[type]] = {"double": {float}, "logical": {bool}}
PADDING = 2  # so that neither array is ever a scalar


def elements_in(container: Value, field: str) -> list[Value] | None:
    if type(container) is StructArray and field in container.fields:
        return container.values_of(field)
    return items_of(container) if field == ITEMS and is_cell(container) else None


def pack(container: Value, field: str, element: Kind) -> dict[str, Array] | None:
    """None unless every element is of the class that native code expects."""
    elements, dtype = elements_in(container, field), ELEMENTS[element.cls]
    if elements is None:
        return None
    types = set(map(type, elements))
    if types <= PLAIN_TYPES.get(element.cls, set()):
        data, shapes = np.array(elements, dtype), np.ones((len(elements), 2))
    elif element.cls == "char" and all(issubclass(one, str) for one in types):
        data = np.frombuffer("".join(elements).encode("latin-1"), dtype)
        lengths = np.array(list(map(len, elements)))
        shapes = np.stack((lengths > 0, lengths), axis=1)
    else:
        arrays = list(map(as_array, elements)) if types <= {np.ndarray, float, bool, str} else []
        if not arrays or any(one.dtype != dtype or one.ndim > 2 for one in arrays):
            return None
        data, shapes = np.concatenate([one.ravel("F") for one in arrays]), np.array([one.shape for one in arrays])
    if element.is_scalar and (shapes != 1).any():
        return None
    sizes = shapes.prod(axis=1)
    table = np.zeros((3, len(elements) + PADDING), order="F")
    table[0, :-PADDING], table[1:, :-PADDING] = sizes.cumsum() - sizes, shapes.T
    column = np.concatenate((data, np.zeros(PADDING, dtype)))[:, None]
    return {"#data": column, "#shapes": table, "#before": data}


def unpack(packed: dict[str, Array], holder: Any, key: str, field: str) -> None:
    """Assign the elements whose bits have changed."""
    data, before, table = packed["#data"][:-PADDING, 0], packed["#before"], packed["#shapes"][:, :-PADDING].astype(int)
    bits = f"u{data.itemsize}"
    changed = np.flatnonzero(data.view(bits) != before.view(bits))
    positions = np.unique(np.searchsorted(table[0], changed, side="right") - 1)
    is_plain = data.dtype.char in "d?"
    for position, (start, rows, columns) in zip((positions + 1.0).tolist(), table.T[positions].tolist()):
        if is_plain and rows == 1 == columns:
            value = data.item(start)
        else:
            value = simplify(data[start : start + rows * columns].reshape((rows, columns), order="F").copy("F"))
        steps = (("{", (position,)),) if field == ITEMS else (("(", (position,)), (".", field))
        assign_chain(holder, key, value, steps)
    packed["#before"] = data.copy()
