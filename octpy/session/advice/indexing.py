"""Advice on indexes and fields."""

from __future__ import annotations

from octpy.library.interactive.documentation import find_definition
from octpy.library.wording import counted
from octpy.session.advice.names import nearest
from octpy.session.advice.scene import Advisers, Scene, listed, text_of
from octpy.syntax import nodes as n
from octpy.values import dimensions_text, is_struct, shape_of

# NumPy's attributes, and what gives the same here.
ATTRIBUTES = {
    "shape": "size({})", "size": "numel({})", "T": "{}'", "ndim": "ndims({})", "length": "numel({})",
    "sum": "sum({})", "mean": "mean({})", "max": "max({})", "min": "min({})", "dot": "{} * y",
    "append": "{}(end + 1) = value", "reshape": "reshape({}, rows, columns)", "flatten": "{}(:)",
}  # fmt: skip


def _hidden_function(scene: Scene, name: str) -> str:
    """`sum = 0` makes `sum(x)` an index. Short names such as `e` and `i` are rarely meant as functions."""
    if len(name) < 3 or name not in scene.variables or not find_definition(name):
        return ""
    return f"The variable {name} hides the function {name}. Rename the variable, or remove it with: clear {name}"


def _bad_index(scene: Scene, name: str, index: str) -> str:
    name = name if name in scene.variables else "x"
    if index == "0":
        advice = f"Indexes start at 1: the first element is {name}(1)."
    elif index.startswith("-") and index[1:].isdecimal():
        advice = f"An index cannot be negative. The last element is {name}(end)."
    else:
        advice = "An index must be a whole number. round, floor and ceil give one."
    return "\n".join(filter(None, [_hidden_function(scene, name), advice]))


def _out_of_bound(scene: Scene, name: str, subscripts: str, bound: str) -> str:
    if hidden := _hidden_function(scene, name):
        return hidden
    places = subscripts.split(",")
    axis = next(k for k, place in enumerate(places) if place != "_")
    if name not in scene.variables or axis > 1 or len(places) > 2:
        return ""
    noun, shape = ("element" if len(places) == 1 else ("row", "column")[axis]), shape_of(scene.variables[name])
    if shape == (0, 0):
        return f"{name} is empty."
    advice = (
        f"{name} is {dimensions_text(shape)}, so it has {counted(int(bound), noun)}; there is no {noun} {places[axis]}."
    )
    is_field = any(isinstance(node.base, n.Field) and node.base.name == name for node in scene.on_line(n.Index))
    return "" if is_field else advice


def _missing_field(scene: Scene, field: str) -> str:
    for node in scene.on_line(n.Field):
        if (
            node.name == field
            and isinstance(node.base, n.Name)
            and is_struct(value := scene.variables.get(node.base.name))
        ):
            fields = list(getattr(value, "fields", value) or ())
            if close := nearest(field, fields):
                return f"Did you mean {node.base.name}.{close}?"
            return f"{node.base.name} has the fields {listed(fields)}." if 1 < len(fields) <= 12 else ""
    return ""


def _field_of_an_array(scene: Scene) -> str:
    for node in scene.on_line(n.Field):
        is_array = isinstance(node.base, n.Name) and not is_struct(scene.variables.get(node.base.name, {}))
        if is_array and isinstance(node.name, str) and node.name in ATTRIBUTES:
            return f"Only a struct has fields. Write {ATTRIBUTES[node.name].format(text_of(node.base))}."
    return ""


def _braces_on_an_array(scene: Scene) -> str:
    if len(found := scene.on_line(n.BraceIndex)) != 1:
        return ""
    return f"Braces are for cells. Write {text_of(n.Index(found[0].base, found[0].arguments))}."


ADVISERS: Advisers = [
    (r"^(\w+) ?\([_,]*([^_,)]+)[_,]*\): subscripts must be", _bad_index),
    (r"^(\w+)\(([_,]*\d[\d_,]*)\): out of bound (\d+)", _out_of_bound),
    (r"^structure has no member '(\w+)'", _missing_field),
    (r" cannot be indexed with \.", _field_of_an_array),
    (r"(?:matrix|scalar|range|string) cannot be indexed with \{", _braces_on_an_array),
]
