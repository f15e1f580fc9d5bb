"""What could come next in half-typed code, for the prompt and for Jupyter."""

from __future__ import annotations

import os
import re
from contextlib import suppress

from octpy.frontends.scanning import open_calls, pieces
from octpy.library.interactive.documentation import find_definition
from octpy.library.registry import modules_by_name
from octpy.session.engine import Engine
from octpy.syntax.keywords import KEYWORDS
from octpy.values import (
    OctaveError,
    StructArray,
    Value,
    class_name,
    dimensions_text,
    from_unicode,
    is_cell,
    shape_of,
    to_unicode,
)

FILE_COMMAND = re.compile(
    r"(?:^|[;,\n])\s*(cd|ls|dir|load|save|run|source|edit|type|delete|addpath|rmpath|rmdir|mkdir|diary)\s+"
    r"(?:[^\s(=;,'\"]+\s+)*([^\s(=;,'\"]*)\Z"
)
SUBSCRIPT = r"(?:\([^()]*\)|\{[^{}]*\})"
FIELD = re.compile(rf"(?<![\w.])([A-Za-z_]\w*(?:\.\w+|{SUBSCRIPT})*)\.(\w*)\Z")


def completions(engine: Engine, code: str) -> tuple[str, dict[str, str]]:
    """The end of `code` that is to be replaced, and each replacement with a short description."""
    kind, last = ([("other", "")] + list(pieces(code)))[-1]
    variables = engine.frame.variables
    if kind == "comment":
        return "", {}
    if kind == "string":
        return _files(engine, last[1:])
    if (command := FILE_COMMAND.search(code)) and command[1] not in variables:
        typed, choices = _files(engine, command[2])
        if command[1] in ("load", "save", "type", "edit") and typed and typed == command[2]:
            choices |= {name: _summary(value) for name, value in variables.items() if name.startswith(typed)}
        return typed, choices
    if field := FIELD.search(code):
        typed, choices = field[2], _fields(variables, field[1])
    elif kind in ("name", "keyword"):
        typed = last
        functions = {*engine.user_names(), *modules_by_name(), *KEYWORDS} - variables.keys()
        choices = {name: _summary(variables[name]) for name in sorted(variables)} | dict.fromkeys(sorted(functions), "")
    else:
        typed, choices = "", {name: _summary(variables[name]) for name in sorted(variables)}
    hidden = () if typed.startswith("_") else "_"
    return typed, {
        name: text for name, text in choices.items() if name.startswith(typed) and not name.startswith(hidden)
    }


def _summary(value: Value) -> str:
    return f"{dimensions_text(shape_of(value))} {class_name(value)}"


def _files(engine: Engine, path: str) -> tuple[str, dict[str, str]]:
    folder, typed = os.path.split(path)
    names = []
    with suppress(OSError, ValueError), os.scandir(engine.file_path(from_unicode(folder))) as entries:
        names = [entry.name + "/" * entry.is_dir() for entry in entries if entry.name.startswith(typed)]
    return typed, dict.fromkeys(sorted(name for name in names if typed or not name.startswith(".")), "")


def _fields(variables: dict[str, Value], path: str) -> dict[str, str]:
    """Nothing is evaluated: any subscript stands for the first element."""
    value: Value = variables
    for step in re.findall(rf"{SUBSCRIPT}|\w+", path):
        if step[0] not in "({":
            value = value.get(step) if isinstance(value, dict) else None
        elif isinstance(value, StructArray) or is_cell(value):
            value = next(iter((value.elements if isinstance(value, StructArray) else value).flat), None)
    if isinstance(value, dict):
        return {name: _summary(field) for name, field in value.items()}
    names = (name for kind in ("fields", "property_names", "method_names") for name in getattr(value, kind, ()))
    return dict.fromkeys(names, "")


def signature_at(engine: Engine, code: str) -> str:
    """How to call the function whose arguments are being typed, or the size of the variable being indexed."""
    if not (name := next(filter(None, reversed(open_calls(code))), "")):
        return ""
    if name in engine.frame.variables:
        return f"{name}: {_summary(engine.frame.variables[name])}"
    with suppress(OctaveError, OSError):
        if definition := find_definition(from_unicode(name)):
            return to_unicode(definition.signature)
    return ""
