"""Carries variables between a frame's dict and native code's words. Arrays are never copied on the way."""

from __future__ import annotations

import math
from typing import Any
from weakref import ref

import numpy as np
from numpy import ndarray

from octpy.native import layout
from octpy.native.kinds import ELEMENTS, OTHER, REAL, Kind, fits, is_counting, kind_of, members_of, widened
from octpy.native.layout import CAPACITY, COLUMNS, DATA, PAGE_COLUMNS, ROWS, SPARE, SPARE_CAPACITY, Variable
from octpy.native.packing import pack, unpack
from octpy.runtime.frames import SharedVariables, Variables
from octpy.runtime.ownership import is_writable_array, writable
from octpy.values import DTYPES, Array, Diagonal, Range, as_array, simplify

Stores = dict[str, SharedVariables]  # by the start of their variables' paths
SCALAR_TYPES = {"double": (float,), "logical": (bool,), "mixed": (float, bool), "complex": (float, complex)}


def data_address(array: Array) -> int:
    return array.__array_interface__["data"][0]


class VariableGroups:
    """A plan's variables in groups: the plain doubles, which are most of them, take a shorter way."""

    def __init__(self, plan: layout.Plan) -> None:
        self.words, self.all = plan.words, plan.variables
        self.reals = [one for one in self.all if one.kind == REAL and one.path.isidentifier()]
        self.packed = [one for one in self.all if one.kind.cls == "packed"]
        self.hidden = [one for one in self.all if one.path[0] == "#" and one not in self.packed]
        self.others = [one for one in self.all if one not in self.hidden + self.reals + self.packed]
        self.changed = {one.path.removesuffix(".#data") for one in self.all if one.assigned}
        self.hidden_bits = sum(one.bit for one in self.hidden)


class Workspace:
    """`misfits` collects the kinds of values that native code could not take."""

    def __init__(
        self, groups: VariableGroups, variables: Variables, hidden: Variables, misfits: dict[str, Kind], stores: Stores
    ) -> None:
        self.block = np.zeros(groups.words, np.int64)
        self.words, self.reals = self.block.data, self.block.data.cast("B").cast("d")
        self.address = data_address(self.block)
        self._variables, self._hidden, self._misfits = variables, hidden, misfits
        self._groups, self._stores = groups, stores
        self._packed: dict[str, dict[str, Array]] = {}
        self.packed_elements = 0  # by the last load
        self._arrays: dict[int, ref[Array]] = {}  # by word, the array there; a strong reference would share it
        self._loaded: dict[int, tuple[int, ...]] = {}  # by word, an array's description as it was given
        self._buffers: dict[int, dict[int, Array]] = {}  # by word and address, memory that no variable holds

    def _holder(self, path: str, to_write: bool) -> tuple[Any, str]:
        holder: Any = self._hidden if path[0] == "#" else self._variables
        if path.endswith(("#data", "#shapes")):
            parent, _, last = path.rpartition(".")
            return self._packed.get(parent, {}), last
        if path[0] == "@":
            prefix, _, path = path.rpartition(" ")
            holder = self._stores[prefix + " "].holder(path.partition(".")[0])
        if "." not in path:
            return holder, path
        *outer, last = path.split(".")
        for name in outer:
            if name not in holder:
                return {}, last
            is_changed = to_write and type(holder[name]) is dict
            holder = writable(holder, name) if is_changed else members_of(holder[name], name)
        return holder, last

    def load(self, first_time: bool = False) -> int:
        """Returns the bits of the variables that native code can use."""
        ready = 0 if first_time else self.words[layout.READY] & self._groups.hidden_bits
        variables, reals = self._variables, self.reals
        for name, _, word, bit, _ in self._groups.reals:
            if type(value := variables.get(name)) is float:
                reals[word] = value
                ready |= bit
            elif value is not None:
                self._misfits[name] = kind_of(value)
        self._packed, self.packed_elements = {}, 0
        # Code that is about to leave may visit Python for every element, and must not pack them all each time.
        for variable in () if self.words[layout.LEAVE] else self._groups.packed:
            container, _, field = variable.path.rpartition(".")
            holder, key = self._holder(container, False)
            if variable.kind.element and (packed := pack(holder.get(key), field, variable.kind.element)):
                self._packed[variable.path] = packed
                self.packed_elements += packed["#shapes"].size // 3
                ready |= variable.bit
        for variable in self._groups.others + self._groups.hidden * first_time:
            holder, key = self._holder(variable.path, variable.assigned)
            is_scalar = variable.kind.is_scalar
            if key in holder:
                if (
                    self.put_scalar(variable.kind, variable.word, holder[key])
                    if is_scalar
                    else self._load_array(variable, holder, key)
                ):
                    ready |= variable.bit
                    continue
                self._misfits[variable.path] = kind_of(holder[key])
            if not is_scalar:
                # Its spare buffer may be the memory of its last value, which Python has freed.
                self.words[variable.word + CAPACITY] = self.words[variable.word + SPARE_CAPACITY] = 0
                self._arrays.pop(variable.word, None)
                self._loaded.pop(variable.word, None)
        return ready

    def put_scalar(self, kind: Kind, word: int, value: Any) -> bool:
        cls = kind.cls
        if type(value) in SCALAR_TYPES.get(cls, ()):
            self.reals[word] = float(value.real)
            self.reals[word + 1] = float(type(value) is bool) if cls == "mixed" else float(value.imag)
            return True
        if kind_of(value) != kind or kind == OTHER:
            return False
        if kind.is_data:
            self.reals[word] = float(ord(value) if cls == "char" else value.item())
        return True

    def _load_array(self, variable: Variable, holder: Any, key: str) -> bool:
        kind, word = variable.kind, variable.word
        is_writable = variable.assigned and type(holder[key]) is ndarray and is_writable_array(holder, key)
        array = value = holder[key]
        if word in self._arrays and self._arrays[word]() is array and is_writable == (self.words[word + CAPACITY] > 0):
            return True
        if type(array) is not ndarray:
            if not isinstance(value, (float, bool, complex, str, Range, Diagonal)):
                return False
            array = as_array(value)
        if kind.diagonal != (type(value) is Diagonal) or (kind.counts and not is_counting(value)):
            return False
        if (wide := widened(array, kind)) is not array:
            array, is_writable = wide, False
        elif kind.cls == "complex" and not (array.size and (array.item(-1).imag or array.imag.any())):
            return False  # as `complex(x)` makes, and native code would turn real
        rows, columns = len(array), math.prod(array.shape[1:])
        if array.dtype != ELEMENTS[kind.cls] or array.ndim != 2 + kind.paged or not fits(kind, rows, columns):
            return False
        if not array.flags.f_contiguous:
            array = np.asfortranarray(array)
            if type(holder) is dict:
                holder[key] = value = array
        address, capacity = data_address(array), array.size * is_writable
        if is_writable and isinstance(base := array.base, ndarray) and base.ndim == 1 and base.dtype == array.dtype:
            capacity = base.size if data_address(base) == address else capacity
        buffers = self._buffers.setdefault(word, {})
        spare = self.words[word + SPARE]
        self._buffers[word] = buffers = {spare: buffers[spare]} if spare in buffers and spare != address else {}
        if not buffers:
            self.words[word + SPARE_CAPACITY] = 0
        if array is not value or key[0] == "#" != variable.path[0]:  # nothing else may hold it
            buffers[address] = array
        self._loaded[word], self._arrays[word] = (address, rows, columns, capacity), ref(array)
        for offset, number in (
            (DATA, address),
            (ROWS, rows),
            (COLUMNS, columns),
            (CAPACITY, capacity),
            (PAGE_COLUMNS, array.shape[1]),
        ):
            self.words[word + offset] = number
        return True

    def reserve(self, address: int, size: int) -> None:
        word = (address - self.address) // 8
        cls = next(one.kind.cls for one in self._groups.all if one.word == word)
        buffers, data = self._buffers.get(word, {}), self.words[word + DATA]
        buffer = np.empty(size, ELEMENTS[cls])
        self._buffers[word] = {data_address(buffer): buffer} | ({data: buffers[data]} if data in buffers else {})
        self.words[word + SPARE], self.words[word + SPARE_CAPACITY] = data_address(buffer), size

    def store(self, also_hidden: bool = False) -> None:
        """Write back what native code has changed. Doing so twice does no harm."""
        ready, emptied = self.words[layout.READY], self.words[layout.EMPTIED]
        for name, _, word, bit, assigned in self._groups.reals:
            if assigned and (ready | emptied) & bit:
                self._variables[name] = self.reals[word] if ready & bit else np.zeros((1, 0))
        for variable in self._groups.others + self._groups.hidden * also_hidden:
            if variable.assigned and (ready | emptied) & variable.bit:
                holder, key = self._holder(variable.path, variable.assigned)
                if not ready & variable.bit:
                    holder[key] = np.zeros((1, 0))
                elif variable.kind.is_scalar:
                    holder[key] = self.scalar(variable.kind, variable.word)
                else:
                    self._store_array(variable, holder, key)
        self.words[layout.EMPTIED] = 0
        for path in self._groups.changed.intersection(self._packed):
            container, _, field = path.rpartition(".")
            unpack(self._packed[path], *self._holder(container, True), field)

    def scalar(self, kind: Kind, word: int) -> Any:
        cls, number, extra = kind.cls, self.reals[word], self.reals[word + 1]
        if cls == "double" or (cls in ("mixed", "complex") and not extra):
            return number
        if cls in ("logical", "mixed"):
            return bool(number)
        if cls == "complex":
            return complex(number, extra)
        return chr(int(number)) if cls == "char" else np.array(number, DTYPES[cls], ndmin=2)

    def _store_array(self, variable: Variable, holder: Any, key: str) -> None:
        word = variable.word
        described = address, rows, columns, capacity = tuple(self.words[word : word + CAPACITY + 1])
        if described == self._loaded.get(word) and rows * columns != 1:
            if variable.kind.cls == "complex" and capacity > 0:  # its last imaginary part may have been overwritten
                holder[key] = simplify(holder[key])
            return
        buffers = self._buffers.setdefault(word, {})
        if not rows * columns:
            memory = np.empty(0, ELEMENTS[variable.kind.cls])
        elif address in buffers:
            memory = buffers[address].ravel("F")
        else:  # it is in the memory that it came in
            memory = holder[key].ravel("F") if holder[key].size >= rows * columns else holder[key].base
        page = self.words[word + PAGE_COLUMNS]
        shape = (rows, page, columns // max(page, 1)) if variable.kind.paged else (rows, columns)
        array = memory[: rows * columns].reshape(shape, order="F")
        if capacity < 0 and columns > 1:
            first, second, last = (array.item(k).real for k in (0, 1, -1))
            holder[key] = Range(first, second - first, last, columns)
        else:
            holder[key] = simplify(array)
        self._loaded[word] = described
        self._arrays.pop(word, None)
        if self.words[word + SPARE] not in buffers:
            self.words[word + SPARE_CAPACITY] = 0
        if type(holder[key]) is ndarray:
            buffers.pop(address, None)
        elif rows * columns:
            buffers[address] = memory
