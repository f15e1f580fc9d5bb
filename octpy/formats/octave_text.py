"""Octave's own text format: `# name:` and `# type:` lines, then the value."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from math import isfinite, prod
from typing import Any

import numpy as np

from octpy.formats import saved
from octpy.formats.numbers import format_rows, row_blocks
from octpy.formats.saved import ANONYMOUS, CELL_ELEMENT, ENDS_EARLY, Unsupported, Variable, checked_shape, shaped
from octpy.values import (
    DOUBLE,
    NA,
    Array,
    Diagonal,
    FunctionHandle,
    Object,
    Permutation,
    Range,
    Shape,
    Struct,
    StructArray,
    Value,
    as_array,
    cell_of,
    class_name,
    is_cell,
    is_char,
    rows_of,
    shape_of,
    to_value,
    type_name,
)

KEYWORD = re.compile(r"\s*[#%] *(\w+): *(.*?) *(?:\r?\n|\Z)")
NAME = re.compile(r"[#%] *name: ?(.*)\n")  # a field's name may start or end with blanks
COMMENT = re.compile(r"(?:\s*[#%](?! *name:).*)*\s*")
LINE = re.compile(r"\s*(.*?)\r?\n")
NUMBERS = re.compile(r"[^#%]*")
SCALAR = re.compile(r"\s*# name: (\S+)\n# type: scalar\n([-+.e0-9]+)\n")
RANGE_HEADING = "# base, limit, increment\n"
PUNCTUATION = str.maketrans("(,)", "   ")


def read(data: bytes) -> Iterator[Variable]:
    text = data.decode("latin-1")
    if re.match(r".*\r\n", text):  # the lengths of strings count a line end as one byte
        text = text.replace("\r\n", "\n")
    if text.startswith("# Created by") and not text.endswith("\n"):
        raise ValueError(ENDS_EARLY)
    reader = Reader(text + "\n")
    while reader.has_more():
        name, value, is_global = reader.variable()
        yield Variable(name.strip(), value, is_global)


class Reader:
    def __init__(self, text: str) -> None:
        self.text, self.position = text, 0

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if not (match := pattern.match(self.text, self.position)):
            raise ValueError(ENDS_EARLY)
        self.position = match.end()
        return match

    def has_more(self) -> bool:
        return self._take(COMMENT).end() < len(self.text)

    def _optional(self, keyword: str) -> str | None:
        match = KEYWORD.match(self.text, self.position)
        if not match or match[1] != keyword:
            return None
        self.position = match.end()
        return match[2]

    def _required(self, keyword: str) -> str:
        if (value := self._optional(keyword)) is None:
            raise self._missing(keyword)
        return value

    def _missing(self, keyword: str) -> ValueError:
        line = self.text.count("\n", 0, self.position) + 1
        return ValueError(f"'# {keyword}:' is missing near line {line}")

    def _members(self, count: int) -> Struct:
        return dict(self.variable()[:2] for _ in range(count))

    def _numbers(self, dtype: np.dtype[Any]) -> Array:
        text = self._take(NUMBERS)[0]
        if dtype == DOUBLE and len(text) > 10_000 and not text.isspace():
            with suppress(ValueError):  # at an NA, or rows wrapped unevenly
                return np.loadtxt(text.split("\n"), comments=None).ravel()
        words = (text.translate(PUNCTUATION) if "(" in text else text).split()
        if dtype.kind in "iu":
            return np.fromiter(map(int, words), dtype, len(words))
        numbers = (NA if word == "NA" else float(word) for word in words) if "NA" in text else map(float, words)
        flat = np.fromiter(numbers, float, len(words))
        return (flat.view(complex) if dtype.kind == "c" else flat).astype(dtype, copy=False)

    def _dimensions(self) -> Shape | None:
        """The size of a value whose elements follow in column order."""
        if self._optional("ndims") is None:
            return None
        return checked_shape(list(map(int, self._take(LINE)[1].split())))

    def _rows_and_columns(self) -> Shape:
        return checked_shape([int(self._required("rows")), int(self._required("columns"))])

    def variable(self) -> Variable:
        if scalar := SCALAR.match(self.text, self.position):  # cells and structs hold thousands
            self.position = scalar.end()
            return Variable(scalar[1], float(scalar[2]))
        self._take(COMMENT)
        if not (name := NAME.match(self.text, self.position)):
            raise self._missing("name")
        self.position = name.end()
        kind = self._required("type")
        return Variable(name[1], self._value(kind.removeprefix("global ")), kind.startswith("global "))

    def _value(self, kind: str) -> Value:
        match kind:
            case "string" | "sq_string" | "null_string" | "null_sq_string":
                return saved.quoted_as(self._characters(), kind)
            case "cell":
                shape = self._dimensions() or self._rows_and_columns()
                return shaped(cell_of([self.variable().value for _ in range(prod(shape))]), shape)
            case "scalar struct":
                self._dimensions()
                return self._members(int(self._required("length")))
            case "struct":
                return self._structs()
            case "class":
                return saved.object_of(self._required("classname"), self._structs())
            case "function handle":
                return self._handle()
            case "lazy_index":
                return self.variable().value
            case "range" | "double_range":
                return self._range()
            case "matrix" if self.text.startswith(RANGE_HEADING, self.position):  # an empty one, from octpy 0.1
                return self._range()
            case "permutation matrix":
                size, by_columns = int(self._required("size")), self._required("orient") == "c"
                return saved.permutation_of(self._numbers(np.dtype(int)).reshape(size) - 1, by_columns)
        return self._numeric(kind, saved.dtype_for(kind))

    def _range(self) -> Value:
        self._take(LINE)
        return saved.range_of(*self._numbers(DOUBLE)[:3].tolist())

    def _numeric(self, kind: str, dtype: np.dtype[Any]) -> Value:
        if not kind.endswith("matrix"):
            return shaped(self._numbers(dtype), (1, 1))
        if kind.startswith("sparse"):
            count, shape = int(self._required("nnz")), self._rows_and_columns()
            entries = self._numbers(DOUBLE).reshape(count, 4 if dtype.kind == "c" else 3).T
            values = saved.joined(*entries[2:]) if dtype.kind == "c" else entries[2].astype(dtype)
            return saved.from_sparse(shape, entries[0].astype(int) - 1, entries[1].astype(int) - 1, values)
        if dimensions := self._dimensions():
            return shaped(self._numbers(dtype), dimensions)
        shape = self._rows_and_columns()
        if "diagonal" in kind:
            return to_value(Diagonal(self._numbers(dtype).reshape(min(shape)), shape))
        return self._from_rows(self._numbers(dtype), shape)

    @staticmethod
    def _from_rows(flat: Array, shape: Shape) -> Value:
        return shaped(flat.reshape(shape).ravel(order="F") if flat.size == prod(shape) else flat, shape)

    def _raw(self, length: int) -> bytes:
        if not 0 <= length < len(self.text) - self.position:
            raise ValueError(ENDS_EARLY)
        self.position += length
        return self.text[self.position - length : self.position].encode("latin-1")

    def _characters(self) -> Value:
        if shape := self._dimensions():
            return shaped(np.frombuffer(self._raw(prod(shape)), "S1"), shape)
        rows = [self._raw(int(self._required("length"))) for _ in range(int(self._optional("elements") or 1))]
        width = max(map(len, rows), default=0)
        text = b"".join(row.ljust(width, b"\0") for row in rows)
        return self._from_rows(np.frombuffer(text, "S1"), (len(rows), width))

    def _structs(self) -> Value:
        shape = self._dimensions()
        fields = self._members(int(self._required("length")))
        return saved.structs_of(fields, shape or shape_of(next(iter(fields.values()), 0.0)))

    def _handle(self) -> Value:
        while self._optional("octaveroot") or self._optional("path") or self._optional("subtype"):
            pass
        if (name := self._take(LINE)[1]) != ANONYMOUS:
            return saved.handle_of(name, {})
        text = self._take(LINE)[1]
        return saved.handle_of(text, self._members(int(self._optional("length") or 0)))


def write(variable: Variable, precision: int) -> Iterator[bytes]:
    return (part.encode("latin-1") for part in Writer(precision).variable(*variable))


class Writer:
    def __init__(self, precision: int) -> None:
        self.real = f"%.{precision}g"

    def variable(self, name: str, value: Value, is_global: bool = False) -> Iterator[str]:
        if "\n" in name:
            raise Unsupported("the text format cannot hold a field whose name has a line end; use -binary")
        if type(value) is float and isfinite(value) and not is_global:  # cells and structs hold thousands
            yield f"# name: {name}\n# type: scalar\n{self.real % value}\n\n\n"
            return
        kind = "class" if isinstance(value, Object) else type_name(value)
        yield f"# name: {name}\n# type: {'global ' if is_global else ''}{kind}\n"
        yield from self._value(saved.storable(value))
        yield "\n\n"

    def _members(self, members: Mapping[str, Value]) -> Iterator[str]:
        yield f"# length: {len(members)}\n"
        for name, value in members.items():
            yield from self.variable(name, value)

    def _value(self, value: Value) -> Iterable[str]:
        if isinstance(value, dict):
            return [_dimensions((1, 1)), *self._members(value)]
        if isinstance(value, StructArray):
            return [_dimensions(value.shape), *self._members(saved.cells_of(value))]
        if isinstance(value, Object):
            fields = {name: cell_of([field]) for name, field in saved.fields_of(value).items()}
            return [f"# classname: {class_name(value)}\n", *self._members(fields)]
        if isinstance(value, FunctionHandle):
            if value.name:
                return [f"# subtype: simple\n{value.name}\n"]
            return [f"{ANONYMOUS}\n{value.text}\n", *(self._members(value.captured) if value.captured else ())]
        if isinstance(value, Range):
            numbers = np.array([[value.start, value.limit, value.step]])
            return [RANGE_HEADING, format_rows(numbers, "%.17g %.17g %.17g\n")]
        if isinstance(value, Permutation):
            order = value.inverse().columns[:, None] + 1
            return [f"# size: {len(order)}\n# orient: c\n", format_rows(order, "%d\n")]
        if isinstance(value, Diagonal):
            return [_size(value.shape), format_rows(value.diagonal[:, None], self._number(value.diagonal) + "\n")]
        if is_char(value):
            return _characters(value)
        return self._cell(value) if is_cell(value) else self._numeric(as_array(value))

    def _cell(self, cell: Array) -> Iterator[str]:
        yield _size(cell.shape)
        for column in cell.T if cell.ndim == 2 else [cell.ravel(order="F")]:
            for element in column:
                yield from self.variable(CELL_ELEMENT, element)
            if cell.ndim == 2:
                yield "\n"

    def _number(self, array: Array) -> str:
        return {"f": self.real, "c": f"({self.real},{self.real})"}.get(array.dtype.kind, "%d")

    def _numeric(self, array: Array) -> Iterator[str]:
        number = self._number(array)
        if array.size == 1:
            yield format_rows(array, number + "\n")
            return
        if array.ndim > 2 or array.dtype.kind in "iu":
            yield _dimensions(array.shape)
            array = array.reshape(-1, 1, order="F")
        else:
            yield _size(array.shape)
        template = f" {number}" * array.shape[1] + "\n"
        for block in row_blocks(array):
            yield format_rows(block, template)


def _dimensions(shape: Shape) -> str:
    return f"# ndims: {len(shape)}\n {' '.join(map(str, shape))}\n"


def _size(shape: Shape) -> str:
    return f"# rows: {shape[0]}\n# columns: {shape[1]}\n" if len(shape) == 2 else _dimensions(shape)


def _characters(text: Value) -> list[str]:
    shape = shape_of(text)
    if len(shape) > 2 or shape[0] == 0 < shape[1]:
        return [_dimensions(shape), text.tobytes(order="F").decode("latin-1"), "\n"]
    return [f"# elements: {shape[0]}\n", *(f"# length: {len(row)}\n{row}\n" for row in rows_of(text))]
