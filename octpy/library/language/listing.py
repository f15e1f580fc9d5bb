"""Listing variables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from octpy.library.arguments import WrongArgument
from octpy.library.language.clearing import matching
from octpy.library.registry import builtin
from octpy.library.wording import counted
from octpy.runtime.frames import Variables
from octpy.runtime.interpreter import call, current
from octpy.values import (
    Cell,
    Struct,
    StructArray,
    Value,
    cell_of,
    class_name,
    from_unicode,
    numel,
    shape_of,
    to_value,
)

FIELDS = ("name", "size", "bytes", "class", "global", "sparse", "complex", "nesting", "persistent")


class Scope(NamedTuple):
    heading: str
    name: str
    variables: Variables
    global_names: Sequence[str] = ()
    persistent_names: Sequence[str] = ()
    parameters: Sequence[str] = ()


def _scope(words: list[str]) -> Scope:
    """Takes the words that choose a scope off the list."""
    interpreter = current()
    if "-file" in words:
        place = words.index("-file")
        if place + 1 == len(words):
            raise WrongArgument("-file argument must be followed by a file name")
        file = words[place + 1]
        del words[place : place + 2]
        if not isinstance(loaded := call("load", file), dict):
            raise WrongArgument(f"'{file}' holds a table of numbers, not named variables")
        return Scope(f"Variables in the file {file}:", file, loaded)
    if "global" in words:
        words.remove("global")
        variables = {name: interpreter.globals.holder(name)[name] for name in interpreter.globals.names()}
        return Scope("Global variables:", "global", variables, list(variables))
    frame = interpreter.frame
    function, shared = frame.function, frame.shared or {}
    name = f"{function.name}: {from_unicode(function.unit.file)}".removesuffix(": ") if function else "top scope"
    return Scope(
        "Variables visible from the current scope:",
        name,
        frame.variables,
        [name for name, store in shared.items() if store is interpreter.globals],
        [name for name, store in shared.items() if store is not interpreter.globals],
        function.parameters if function else (),
    )


def _chosen(words: Sequence[str]) -> tuple[Scope, list[str]]:
    patterns = [word for word in words if word != "-regexp"]
    scope = _scope(patterns)
    return scope, matching(sorted(filter(str.isidentifier, scope.variables)), patterns, "-regexp" in words)


@builtin
def who(*words: str, nargout: int) -> Cell | None:
    """who, who pattern ..., names = who(...): list the variables. Also who global, who -regexp and who -file name.

    >> theta = 1; X = 2; who
    Variables visible from the current scope:
    X      theta
    """
    scope, names = _chosen(words)
    if nargout:
        return cell_of(names, (-1, 1) if names else (0, 0))
    if names:
        current().console.out.write(f"{scope.heading}\n\n{call('list_in_columns', cell_of(names))}\n")
    return None


def _described(scope: Scope, name: str) -> Struct:
    value = scope.variables[name]
    return {
        "name": name,
        "size": call("size", value),
        "bytes": call("sizeof", value),
        "class": class_name(value),
        "global": name in scope.global_names,
        "sparse": False,
        "complex": call("iscomplex", value),
        "nesting": {"function": scope.name, "level": 1.0},
        "persistent": name in scope.persistent_names,
    }


def _table(scope: Scope, rows: list[Struct]) -> str:
    shapes = [[str(length) for length in shape_of(scope.variables[row["name"]])] for row in rows]
    name_width = max(6, *(len(row["name"]) for row in rows))
    # The sizes line up on their first x.
    before = max(6, *(len(shape[0]) for shape in shapes))
    after = max(15, *(len("x".join(shape[1:])) + 1 for shape in shapes))
    bytes_width = max(12, *(len(f"{row['bytes']:.0f}") for row in rows))

    def line(attributes: str, name: str, first: str, rest: str, size: str, kind: str) -> str:
        dimensions = f"{first:>{before}}{rest:{after + 1}}"
        return f"  {attributes:6} {name:{name_width}} {dimensions} {size:>{bytes_width}}  {kind}\n"

    text = line("Attr", "Name", "S", "ize", "Bytes", "Class") + line("====", "====", "=", "===", "=====", "===== ")
    for row, shape in zip(rows, shapes):
        flags = (row["complex"], False, row["name"] in scope.parameters, row["global"], row["persistent"])
        attributes = "".join(letter if flag else " " for letter, flag in zip("c fgp", flags))
        text += line(attributes, row["name"], shape[0], "x" + "x".join(shape[1:]), f"{row['bytes']:.0f}", row["class"])
    elements = sum(numel(scope.variables[row["name"]]) for row in rows)
    size = int(sum(row["bytes"] for row in rows))
    return f"{text}\nTotal is {counted(elements, 'element')} using {counted(size, 'byte')}\n"


@builtin
def whos(*words: str, nargout: int) -> Value:
    """whos, whos pattern ..., info = whos(...): list the variables as who does, with sizes and classes.

    >> X = ones(5, 2); info = whos('X'); disp(info.bytes)
    80
    """
    scope, names = _chosen(words)
    rows = [_described(scope, name) for name in names]
    if nargout:
        return to_value(StructArray(FIELDS, cell_of(rows, (len(rows), 1))))
    if rows:
        current().console.out.write(f"{scope.heading}\n\nvariables in scope: {scope.name}\n\n{_table(scope, rows)}\n")
    return None
