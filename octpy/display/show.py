"""Any value as `x = ...` and `disp` print it."""

from __future__ import annotations

import numpy as np

from octpy.display.numbers import matrix_text, scalar_text, widest_integer
from octpy.display.settings import Format
from octpy.values import (
    Array,
    Cell,
    FunctionHandle,
    Object,
    Range,
    Struct,
    StructArray,
    Value,
    cell_of,
    dimensions_text,
    is_cell,
    is_char,
    is_struct,
    items_of,
    numel,
    rows_of,
    shape_of,
    simplify,
    type_name,
)


def named_text(name: str, value: Value, settings: Format) -> str:
    """What a statement without its semicolon prints."""
    if type(value) is float:
        return f"{name} = {scalar_text(value, settings)}\n"
    return _Printer(settings, 0, settings.struct_levels_to_print).named(name, value, ending="\n")


def plain_text(value: Value, settings: Format) -> str:
    """What `disp` prints."""
    if type(value) is float:
        return scalar_text(value, settings) + "\n"
    if isinstance(value, str):
        return value + "\n"
    if type(value) is np.ndarray and value.ndim == 2 and value.size > 1 and value.dtype.kind not in "SO":
        return matrix_text(value, settings, 0)
    return _Printer(settings, 0, settings.struct_levels_to_print).plain(value)


class _Printer:
    """Prints at one depth: `indent` blanks in, with `levels` more structs to open."""

    def __init__(self, settings: Format, indent: int, levels: int) -> None:
        self.settings, self.indent, self.levels = settings, indent, levels
        self.margin = " " * indent

    def _deeper(self, indent: int, levels: int = 0) -> _Printer:
        return _Printer(self.settings, self.indent + indent, self.levels - levels)

    def named(self, name: str, value: Value, ending: str | None = None) -> str:
        """`ending` follows a value that has lines of its own; it is the optional blank line by default."""
        gap = self.settings.gap
        has_rows_of_text = is_char(value) and shape_of(value)[0] > 1
        if not has_rows_of_text and (line := self._one_line(value)) is not None:
            return f"{self.margin}{name} = {line}\n"
        if is_char(value) and len(value) == 1:  # one row on each of several pages
            return f"{self.margin}{name} = {self.plain(value).removeprefix(self.margin)}"
        heading = f"{self.margin}{name} =\n{'' if is_cell(value) else gap}"
        if isinstance(value, dict):
            heading += f"{self.margin}  scalar structure containing the fields:\n{gap}"
        return heading + self.plain(value) + (gap if ending is None else ending)

    def plain(self, value: Value) -> str:
        if (line := self._one_line(value)) is not None:
            return line + "\n"
        if isinstance(value, dict):
            return self._struct(value)
        if isinstance(value, StructArray):
            return self._struct_array(value)
        if isinstance(value, Object):
            lines = value.display().splitlines(keepends=True)
            return "".join(line if line == "\n" else self.margin + line for line in lines)
        if isinstance(value, FunctionHandle):
            return value.text + "\n"
        if len(value.shape) > 2:
            return self._pages(value)
        if is_cell(value):
            return self._cell(value)
        if is_char(value):
            return "\n".join(rows_of(value)) + "\n"
        return matrix_text(value, self.settings, self.indent)

    def _one_line(self, value: Value) -> str | None:
        """The text of a value that shares a line with its name."""
        if isinstance(value, str):
            return value
        if is_struct(value):
            return "<structure>" if self.levels < 0 else None
        if isinstance(value, FunctionHandle):
            return f"@{value.name}" if value.name else None
        if isinstance(value, Object):
            return None
        shape = shape_of(value)
        if is_char(value) and len(shape) == 2:
            return "".join(rows_of(value)) if shape[0] < 2 else None
        if is_cell(value) and len(shape) > 2:
            return f"{{{dimensions_text(shape)} Cell Array}}"
        if isinstance(value, Range) and value.count > 1:
            return None
        if not numel(value):
            size = f"({dimensions_text(shape)})" if self.settings.print_empty_dimensions else ""
            return ("{}" if is_cell(value) else "[]") + size
        return scalar_text(value, self.settings) if shape == (1, 1) and not is_cell(value) else None

    def _cell(self, cell: Cell) -> str:
        inner, rows = self._deeper(2), len(cell)
        items = items_of(cell)
        texts = (inner.named(f"[{k % rows + 1},{k // rows + 1}]", item) for k, item in enumerate(items))
        return f"{self.margin}{{\n{''.join(texts)}{self.margin}}}\n"

    def _struct(self, struct: Struct) -> str:
        inner = self._deeper(4, levels=1)
        if self.levels > 0:
            return "".join(inner.named(name, value) for name, value in struct.items())
        summaries = (f"{name}: {dimensions_text(shape_of(value))} {type_name(value)}" for name, value in struct.items())
        return "".join(f"{inner.margin}{summary}\n" for summary in summaries)

    def _struct_array(self, structs: StructArray) -> str:
        inner = self._deeper(4, levels=1)
        heading = f"{self.margin}  {dimensions_text(structs.shape)} struct array containing the fields:\n"
        heading += self.settings.gap
        if self.levels == 0 or not self.settings.print_struct_array_contents:
            return heading + "".join(f"{inner.margin}{name}\n" for name in structs.fields)
        cells = (cell_of(structs.values_of(name), structs.shape) for name in structs.fields)
        return heading + self.settings.gap.join(map(inner.named, structs.fields, cells))

    def _pages(self, array: Array) -> str:
        """Each page has a style of its own, except that those of an integer array share one width."""
        names = [
            f"ans(:,:,{','.join(str(k + 1) for k in reversed(position))})"
            for position in np.ndindex(array.shape[:1:-1])
        ]
        pages = np.moveaxis(array.reshape(*array.shape[:2], -1, order="F"), 2, 0)
        if array.dtype.kind in "iu":
            width, gap = widest_integer(array), self.settings.gap
            texts = (matrix_text(page, self.settings, self.indent, width) for page in pages)
            return "\n".join(f"{name} =\n{gap}{text}" for name, text in zip(names, texts))
        endings = [None] * (len(names) - 1) + [""]
        return "".join(map(self.named, names, map(simplify, pages), endings))
