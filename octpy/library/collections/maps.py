"""containers.Map: a dict that keeps its keys and values to declared classes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, to_bool
from octpy.library.collections.objects import ClassObject, not_a_method
from octpy.library.registry import builtin
from octpy.runtime.indexing import index_any
from octpy.runtime.interpreter import call
from octpy.runtime.warnings import warn
from octpy.values import (
    DTYPES,
    Cell,
    DoubleQuoted,
    Object,
    OctaveError,
    Result,
    Shape,
    Value,
    as_array,
    cast,
    cell_of,
    class_name,
    dtype_of,
    elements_of,
    is_cell,
    is_char,
    items_of,
    numel,
    shape_of,
    simplify,
)

# Text, a Python number, or None for NaN. Equal ints and floats hash alike, so most keys are found as they arrive.
Key: TypeAlias = Any
KEY_TYPES = ("char", "double", "single", "int32", "uint32", "int64", "uint64")
VALUE_TYPES = {"any", *DTYPES} - {"cell"}
# The Python types that need no checking or conversion for each class.
PLAIN_TYPES: dict[str, tuple[type, ...]] = {"char": (str, DoubleQuoted), "double": (float,), "logical": (bool,)}
NOT_A_KEY = object()
INT32_END = 2**31  # every integer key type holds the whole numbers from 0 to just below this


def _error(message: str) -> OctaveError:
    return OctaveError(f"containers.Map: {message}")


def _is_number(value: Value, kinds: str = "fiub") -> bool:
    return (dtype := dtype_of(value)) is not None and dtype.kind in kinds and numel(value) == 1


def _is_text(value: Value) -> bool:
    return isinstance(value, str) or (is_char(value) and not value.size)


def _key_text(key: Value) -> str:
    """A missing key, for the error."""
    if isinstance(key, str):
        return key
    return call("disp", key).strip() if _is_number(key) else class_name(key)


class Map(ClassObject):
    class_name = "containers.Map"
    method_names = ("isKey", "isempty", "keys", "length", "remove", "size", "values")
    property_names = ("KeyType", "ValueType", "Count")

    def __init__(self, key_type: str = "char", value_type: str = "any") -> None:
        self.key_type, self.value_type = key_type, value_type
        self.entries: dict[Key, Value] = {}
        self.plain_keys = PLAIN_TYPES.get(key_type, ())
        self._plain_values = PLAIN_TYPES.get(value_type, ())

    @property
    def shape(self) -> Shape:
        return (len(self.entries), 1)

    def key_for(self, value: Value) -> Key:
        """The dict's key for a value, or NOT_A_KEY if it is of the wrong kind."""
        if type(value) in self.plain_keys:
            return value if value == value else None
        if self.key_type == "char":
            return "" if _is_text(value) else NOT_A_KEY
        if type(value) is float and self.key_type != "single" and 0 <= value < INT32_END and value.is_integer():
            return int(value)
        if not _is_number(value):
            return NOT_A_KEY
        number = cast(as_array(value), DTYPES[self.key_type]).item()
        return number if number == number else None

    def _checked_key(self, subscripts: Sequence[Value]) -> Key:
        if not subscripts:
            raise _error("no key specified")
        if (key := self.key_for(subscripts[0])) is NOT_A_KEY:
            raise _error("specified key type does not match the type of this container")
        return key

    def _checked_value(self, value: Value) -> Value:
        if self.value_type == "char" and is_char(value):
            return value
        if self.value_type == "char" or not _is_number(value, "fciub"):
            raise _error("specified value type does not match the type of this container")
        return simplify(cast(as_array(value), DTYPES[self.value_type]))

    def index(self, nargout: int, *subscripts: Value) -> Result:
        try:
            value = self.entries[subscripts[0]]
        except (LookupError, TypeError):  # missing, or in a form that needs converting
            if (value := self.entries.get(self._checked_key(subscripts))) is None:
                raise _error(f"specified key <{_key_text(subscripts[0])}> does not exist") from None
        return value if nargout < 2 else (value,)

    def assign(self, subscripts: tuple[Value, ...], value: Value) -> None:
        if not (subscripts and type(key := subscripts[0]) in self.plain_keys and key == key):
            key = self._checked_key(subscripts)
        if self.value_type != "any" and type(value) not in self._plain_values:
            value = self._checked_value(value)
        self.entries[key] = value

    def method(self, name: str) -> Callable[..., Result] | None:
        if name == "Count":  # also written m.Count(), which is no empty index to warn of
            return lambda _, *index: index_any(self.member(name), index, name) if index else self.member(name)
        return super().method(name)

    def member(self, name: str) -> Value:
        if name == "Count":
            return np.array([[len(self.entries)]], np.uint64)
        if name in self.property_names:
            return self.key_type if name == "KeyType" else self.value_type
        raise _error(f"unknown property '{name}'")

    def set_member(self, name: str, value: Value) -> None:
        raise _error("properties are read-only")

    def sorted_keys(self) -> list[Key]:
        if None in self.entries:
            return [*sorted(self.entries.keys() - {None}), None]
        return sorted(self.entries)

    def key_values(self, keys: list[Key]) -> list[Value]:
        """Keys as the program sees them."""
        if self.key_type == "char":
            return list(map(str, keys))
        return elements_of(np.array(keys, DTYPES[self.key_type], ndmin=2))

    def concatenate(self, others: list[Object], axis: int) -> Map:
        """`[a; b]`: a new map with the entries of all; a later key wins."""
        maps: list[Value] = [self, *others]
        if not all(type(other) is Map and (other.key_type == "char") == (self.key_type == "char") for other in maps):
            raise OctaveError(f"containers.Map/{'horzcat' if axis else 'vertcat'} method failed")
        keys = [key for other in maps for key in other.key_values(list(other.entries))]
        values = [value for other in maps for value in other.entries.values()]
        return _filled(keys, values, None, self.key_type) if keys else Map(self.key_type, self.value_type)

    def display(self) -> str:
        return (
            "  containers.Map object with properties:\n\n"
            f"    Count     : {len(self.entries)}\n"
            f"    KeyType   : {self.key_type}\n"
            f"    ValueType : {self.value_type}\n\n"
        )


@builtin("containers.Map")
def new_map(*arguments: Value) -> Map:
    """containers.Map(keys, values), containers.Map('KeyType', k, 'ValueType', v): a table from keys to values.

    m(key) reads and m(key) = value stores; see also keys, values, isKey, remove and m.Count. Copies of a map share
    its entries. After keys and values, 'UniformValues', false lets later values be of any class.

    >> m = containers.Map({'one', 'two'}, [1 2]); m('six') = 6; disp(m('two') * m('six'))
    12
    """
    if not arguments:
        return Map()
    if len(arguments) not in (2, 4):
        raise WrongArgument("incorrect number of inputs specified")
    words = [word.lower() if isinstance(word, str) else "" for word in arguments[::2]]
    if len(arguments) == 4 and words[1] != "uniformvalues":
        return _declared(dict(zip(words, arguments[1::2])))
    keys = _listed(arguments[0])
    values = [arguments[1]] if len(keys) == 1 and not is_cell(arguments[1]) else _listed(arguments[1])
    if len(keys) != len(values):
        raise WrongArgument("the number of keys and values must match")
    return _filled(keys, values, to_bool(arguments[3]) if len(arguments) == 4 else None)


def _declared(options: dict[str, Value]) -> Map:
    if options.keys() != {"keytype", "valuetype"}:
        raise WrongArgument("missing parameter name 'KeyType' or 'ValueType'")
    for name, known in (("KeyType", KEY_TYPES), ("ValueType", VALUE_TYPES)):
        if not isinstance(choice := options[name.lower()], str) or choice not in known:
            raise WrongArgument(f"unsupported {name}")
    return Map(str(options["keytype"]), str(options["valuetype"]))


def _listed(value: Value) -> list[Value]:
    """The contents of a cell, the numbers of an array, or else the one value."""
    if is_cell(value):
        return items_of(value)
    return [value] if is_char(value) or dtype_of(value) is None else elements_of(value)


def _samples(values: list[Value]) -> Iterable[Value]:
    """Enough of the values to tell their classes and whether they are scalars."""
    if set(map(type, values)) <= {float, bool, str, DoubleQuoted}:
        return dict(zip(map(type, values), values)).values()
    return values


def _key_type(keys: Iterable[Value]) -> str:
    if not all(_is_text(key) or _is_number(key) for key in keys):
        raise _error("keys must be real scalar numeric values or char vectors")
    classes = set(map(class_name, keys))
    if len(classes) == 1:
        return name if (name := classes.pop()) in KEY_TYPES else "double"
    if "char" in classes:
        raise _error("when using multiple key types, all types must be numeric")
    warn("containers.Map: all keys will be converted to double")
    return "double"


def _value_type(values: Iterable[Value]) -> str:
    classes = {class_name(value) if is_char(value) or _is_number(value, "fciub") else "any" for value in values}
    return classes.pop() if len(classes) == 1 else "any"


def _are_alike(values: list[Value]) -> bool:
    return len(set(map(class_name, values))) < 2 and all(numel(value) == 1 for value in values)


def _filled(keys: list[Value], values: list[Value], uniform: bool | None, key_type: str = "") -> Map:
    """`uniform` is the option 'UniformValues', or None where it was left out."""
    value_type = "any" if uniform is False else _value_type(_samples(values))
    result = Map(key_type or _key_type(_samples(keys)), value_type)
    if uniform and result.value_type == "any" and not _are_alike(values):
        raise _error("when 'UniformValues' is true, all values must be scalars of the same data type")
    result.entries.update(zip(map(result.key_for, keys), values))
    return result


def _check(m: Value, method: str) -> None:
    if type(m) is not Map:
        raise not_a_method(method, Map)


@builtin
def keys(m: Value = None) -> Cell:
    """keys(m): the keys of a containers.Map in ascending order, as a row cell.

    >> disp(strjoin(keys(containers.Map({'b', 'a'}, [1 2]))))
    a b
    """
    _check(m, "keys")
    return cell_of(m.key_values(m.sorted_keys()))


@builtin
def values(m: Value = None, keys: Value = None) -> Cell:
    """values(m), values(m, keys): the values of a containers.Map as a cell, in the order of its keys or those given.

    >> disp(cell2mat(values(containers.Map({'b', 'a'}, [1 2]))))
       2   1
    """
    _check(m, "values")
    if keys is None:
        return cell_of(map(m.entries.get, m.sorted_keys()))
    if not is_cell(keys):
        raise _error("input argument 'keySet' must be a cell")
    wanted = _listed(keys)
    found = list(map(m.entries.get, map(m.key_for, wanted)))
    for key, value in zip(wanted, found):
        if value is None:
            raise _error(f"key <{_key_text(key)}> does not exist")
    return cell_of(found, keys.shape)


@builtin("isKey")
def is_key(m: Value = None, key: Value = None) -> Value:
    """isKey(m, key): whether a containers.Map has this key. A cell of keys gives an answer for each.

    >> disp(isKey(containers.Map('a', 1), {'a', 'b'}))
      1  0
    """
    if type(m) is Map and type(key) in m.plain_keys and key == key:
        return key in m.entries
    _check(m, "isKey")
    if key is None:
        raise InvalidCall
    found = [m.key_for(item) in m.entries for item in _listed(key)]
    return found[0] if len(found) == 1 else np.array(found, bool).reshape(shape_of(key), order="F")


@builtin
def remove(m: Value = None, keys: Value = None) -> Map:
    """remove(m, key): take a key, or each of a cell of keys, out of a containers.Map. A missing key is ignored.

    >> m = containers.Map([1 2], {'a', 'b'}); remove(m, 1); disp(length(m))
    1
    """
    _check(m, "remove")
    if keys is None:
        raise InvalidCall
    for key in _listed(keys):
        m.entries.pop(m.key_for(key), None)
    return m
