"""Values as JSON, and back."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from math import isfinite, nan
from typing import Any

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument, to_bool
from octpy.library.registry import builtin
from octpy.library.text.identifiers import name_mender
from octpy.library.text.operands import flat_text
from octpy.runtime.interpreter import call
from octpy.values import (
    BOOL,
    DOUBLE,
    Array,
    StructArray,
    Value,
    as_array,
    as_struct_array,
    cell_of,
    class_name,
    dtype_of,
    empty,
    from_unicode,
    is_cell,
    is_char,
    is_numeric,
    is_struct,
    items_of,
    numel,
    rows_of,
    to_unicode,
    to_value,
)

# Python's complaints in Octave's words.
PROBLEMS = {
    "Expecting value": "Invalid value.",
    "Expecting ':' delimiter": "Missing a colon after a name of object member.",
    "Expecting property name": "Missing a name for object member.",
    "Illegal trailing comma before end of object": "Missing a name for object member.",
    "Extra data": "The document root must not be followed by other values.",
    "Unterminated string": "Missing a closing quotation mark in string.",
    "Invalid \\": "Invalid escape character in string.",
    "Invalid control": "Invalid encoding in string.",
}
STRING = r'"(?:[^"\\]|\\.)*"'
# The first two choices pass over strings and long runs of other numbers.
WITH_EXPONENT = rf"{STRING}|[\d.,-]+,|(\d[\d.]*+)e([-+]\d+)"


def _is_switch(value: Value) -> bool:
    return type(value) is bool or (is_numeric(value) and numel(value) == 1)


def _nested(items: list[Any], shape: tuple[int, ...]) -> Any:
    """Elements in column order as lists within lists; a vector is one flat list."""
    return items if len(items) in (0, max(shape)) else cell_of(items, shape).tolist()


def _plain(value: Value, keeps_non_finite: bool) -> Any:
    """The lists, dicts and scalars that Python's `json` writes."""
    if type(value) is float:
        if not isfinite(value):
            return value if keeps_non_finite else None
        return int(value) if value.is_integer() and abs(value) < 2.0**63 else value
    if isinstance(value, (str, bool)):
        return value
    if isinstance(value, dict):
        return {name: _plain(item, keeps_non_finite) for name, item in value.items()}
    if isinstance(value, StructArray) or is_cell(value):
        return [_plain(item, keeps_non_finite) for item in items_of(value if is_cell(value) else value.elements)]
    if class_name(value) == "containers.Map":
        keys = (key if is_char(key) else call("num2str", key) for key in items_of(call("keys", value)))
        return _plain(dict(zip(map(flat_text, keys), items_of(call("values", value)))), keeps_non_finite)
    if (dtype := dtype_of(value)) is None:
        raise WrongArgument("unsupported type")
    array = as_array(value)
    if dtype.kind == "c":
        raise WrongArgument("complex numbers have no form in JSON")
    if dtype.kind == "S":
        if array.size in (0, max(array.shape)):
            return flat_text(array)
        return rows_of(array) if array.ndim == 2 else [_plain(page.T, keeps_non_finite) for page in array]
    items = items_of(array)
    if dtype.kind == "f":
        is_fraction = array.ravel(order="F") % 1 > 0  # those are ready as they are
        for k in np.flatnonzero(~is_fraction).tolist():
            items[k] = _plain(items[k], keeps_non_finite)
    return items[0] if array.size == 1 else _nested(items, array.shape)


def _respelled(match: re.Match[str]) -> str:
    """Octave writes decimals down to 1e-6 in full, and an exponent without padding."""
    if not match[1]:
        return match[0]
    exponent = int(match[2])
    return np.format_float_positional(float(match[0])) if -7 < exponent < 0 else f"{match[1]}e{exponent}"


@builtin
def jsonencode(value: Value, *options: Value) -> str:
    """text = jsonencode(value, ...): a value as JSON.

    'PrettyPrint', true indents it. 'ConvertInfAndNaN', false writes those as they are instead of as null.

    >> disp(jsonencode(struct('size', [2 3], 'name', 'A')))
    {"size":[2,3],"name":"A"}
    """
    if len(options) % 2:
        raise InvalidCall
    settings = {"convertinfandnan": True, "prettyprint": False}
    for name, switch in zip(options[::2], options[1::2]):
        if not isinstance(name, str):
            raise WrongArgument("option must be a string")
        if not _is_switch(switch):
            raise WrongArgument("option value must be a logical scalar")
        if name.lower() not in settings:
            raise WrongArgument('Valid options are "ConvertInfAndNaN" and "PrettyPrint"')
        settings[name.lower()] = to_bool(switch)
    plain = _plain(value, not settings["convertinfandnan"])
    indent, separators = (2, (",", ": ")) if settings["prettyprint"] else (None, (",", ":"))
    text = json.dumps(plain, ensure_ascii=False, indent=indent, separators=separators)
    if "e-" not in text and "e+" not in text:
        return text
    return re.sub(WITH_EXPONENT, _respelled, text)


def _stacked(parts: list[Array]) -> Array:
    """Arrays of one size, along a new first dimension. A column counts as having one dimension."""
    is_column = parts[0].shape[1:] == (1,)
    return np.asfortranarray(np.stack([part[:, 0] if is_column else part for part in parts]))


def _array(items: list[Any], mend: Callable[[str], str]) -> Value:
    kinds = set(map(type, items))
    if not items:
        return empty()
    if kinds <= {float, type(None)}:
        return to_value(np.array([nan if item is None else item for item in items], DOUBLE).reshape(-1, 1))
    if kinds == {bool}:
        return to_value(np.array(items, BOOL).reshape(-1, 1))
    values = [_value(item, mend) for item in items]
    if kinds == {dict} and len(set(map(tuple, values))) == 1:
        return to_value(StructArray(tuple(values[0]), cell_of(values, (-1, 1))))
    if kinds == {list} and all(map(is_struct, values)):
        structs = list(map(as_struct_array, values))
        if len({(part.fields, part.shape) for part in structs}) == 1:
            return to_value(StructArray(structs[0].fields, _stacked([part.elements for part in structs])))
    elif kinds == {list} and all(dtype_of(value) in (DOUBLE, BOOL) for value in values):
        parts = list(map(as_array, values))
        if parts[0].size and len({part.shape for part in parts}) == 1:
            return to_value(_stacked(parts))
    return cell_of(values, (-1, 1))


def _value(item: Any, mend: Callable[[str], str]) -> Value:
    if isinstance(item, str):
        return from_unicode(item)
    if isinstance(item, list):
        return _array(item, mend)
    if isinstance(item, dict):
        return {mend(from_unicode(name)): _value(member, mend) for name, member in item.items()}
    return empty() if item is None else item


def _parse_problem(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "offset 1: The document is empty."
    problem = next((words for start, words in PROBLEMS.items() if error.msg.startswith(start)), "Invalid value.")
    position = len(error.doc) if error.msg.startswith("Unterminated") else error.pos
    if error.msg.startswith("Expecting ','"):
        brackets, removed = re.sub(rf"{STRING}|[^][{{}}]", "", error.doc[:position]), 1
        while removed:
            brackets, removed = re.subn(r"\[\]|\{\}", "", brackets)
        inside = "']' after an array element" if brackets.endswith("[") else "'}' after an object member"
        problem = f"Missing a comma or {inside}."
    return f"offset {position + 1}: {problem}"


@builtin
def jsondecode(text: Value, *options: Value) -> Value:
    """value = jsondecode(text, ...): the value that JSON text describes.

    Objects become structs, and arrays become numeric, logical or struct arrays where they can and cells otherwise.
    Field names are made valid unless 'makeValidName', false is given; 'ReplacementStyle' and 'Prefix' say how.

    >> value = jsondecode('{"size": [2, 3]}'); disp(value.size')
       2   3
    """
    if len(options) % 2:
        raise InvalidCall
    mends, naming = True, []
    for name, setting in zip(options[::2], options[1::2]):
        if not isinstance(name, str):
            raise WrongArgument("option argument must be a string")
        if name.lower() != "makevalidname":
            naming += [name, setting]
        elif _is_switch(setting):
            mends = to_bool(setting)
        else:
            raise WrongArgument("'makeValidName' value must be a bool")
    mend = name_mender(naming) if mends else str
    if not is_char(text):
        raise WrongArgument("JSON_TXT must be a character string")
    source = to_unicode(flat_text(text))
    if "Inf" in source:
        source = re.sub(rf"({STRING})|\bInf\b", lambda match: match[1] or "Infinity", source)
    try:
        return _value(json.loads(source, parse_int=float), mend)
    except json.JSONDecodeError as error:
        raise WrongArgument(f"parse error at {_parse_problem(error)}") from None
    except UnicodeError:
        raise WrongArgument("parse error: The surrogate pair in string is invalid.") from None
