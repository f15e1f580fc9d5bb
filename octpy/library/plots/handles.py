"""Finding graphics objects, and reading and changing their properties."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from octpy.graphics.access import NAMES, as_read_back, get_property, handles_of, set_property
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.library.arguments import InvalidCall, WrongArgument, to_strings
from octpy.library.plots.calls import Arguments, flattened, node_of, nodes_of, set_properties
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.values import OctaveError, Value, as_array, cell_of, empty, is_cell, is_char, is_numeric


def delete_objects(h: Value) -> None:
    """`delete(h)`, for numbers."""
    for node in nodes_of(h):
        if node.kind == "root":
            raise WrongArgument("the root object cannot be deleted")
        figures().delete(node)


@builtin
def get(h: Value, name: Value = None) -> Value:
    """value = get(h, name): a property of a graphics object. get(h) gives a struct of them all.

    Several handles, or a cell of names, give a cell.

    >> h = plot(1:3, 'LineWidth', 2); get(h, 'LineWidth')
    ans = 2
    """
    nodes = nodes_of(h)
    if name is None:
        everything = [{known: get_property(node, known) for known in NAMES[node.kind]} for node in nodes]
        return call("vertcat", *everything)
    names = to_strings(name)
    values = [get_property(node, each) for each in names for node in nodes]
    if len(nodes) < 2 and not is_cell(name):
        return values[0] if values else empty()
    return cell_of(values, (len(nodes), len(names)))


@builtin
def set_(h: Value, *arguments: Value) -> None:
    """set(h, name, value, ...): change properties of graphics objects.

    A struct gives names and values together; set(h, {names}, {values}) has a row of values for each object.
    set(0, 'DefaultLineLineWidth', 2) and the like apply to objects that are made later.

    >> h = plot(1:3); set(h, 'Color', 'g'); disp(get(h, 'Color'))
       0   1   0
    """
    nodes = nodes_of(h)
    if not arguments:
        raise InvalidCall
    for row, node in enumerate(nodes):
        rest = list(arguments)
        while rest:
            if isinstance(rest[0], dict):
                set_properties(node, flattened(rest.pop(0).items()))
                continue
            (name, *value), rest = rest[:2], rest[2:]
            if not value:
                raise WrongArgument("invalid number of arguments")
            if not is_cell(name):
                set_properties(node, (name, *value))
            elif is_cell(table := value[0]) and table.shape in ((1, name.size), (len(nodes), name.size)):
                for each, cell in zip(to_strings(name), table[row % len(table)]):
                    set_property(node, each, cell)
            else:
                raise WrongArgument("the values must be a cell with a row for each handle and a column for each name")


def _are(h: Value, *kinds: str) -> Value:
    if not is_numeric(h):
        return False
    if type(h) is float:
        return node_of(h, *kinds) is not None
    return np.isin(as_array(h), [key for key, node in figures().nodes.items() if not kinds or node.kind in kinds])


@builtin("ishandle", "ishghandle")
def ishandle(h: Value) -> Value:
    """tf = ishandle(h): whether each element is the handle of a graphics object that still exists.

    >> h = plot(1:3); clf; ishandle(h)
    ans = 0
    """
    return _are(h)


@builtin
def isgraphics(h: Value, kind: str = "") -> Value:
    """tf = isgraphics(h, type): whether each element is the handle of a graphics object, of this type if one is given.

    >> isgraphics(plot(1:3), 'line')
    ans = 1
    """
    return _are(h, *kind.split())


@builtin
def isfigure(h: Value) -> Value:
    """tf = isfigure(h): whether each element is the number of an open figure.

    >> figure(2); disp(isfigure([1 2]))
      0  1
    """
    return _are(h, "figure")


@builtin
def isaxes(h: Value) -> Value:
    """tf = isaxes(h): whether each element is the handle of axes.

    >> isaxes(gca)
    ans = 1
    """
    return _are(h, "axes", "legend", "colorbar")


def _below(node: Node, depth: float, hidden_too: bool) -> Iterator[Node]:
    yield node
    if depth < 1:
        return
    parts = [part for part in node.attached.values() if hidden_too or part.kind in ("legend", "colorbar")]
    for child in (*reversed(node.children), *parts):
        if hidden_too or child.is_listed():
            yield from _below(child, depth - 1, hidden_too)


def _matches(node: Node, name: str, wanted: Value) -> bool:
    """With None for `wanted`, having the property is enough."""
    try:
        value = get_property(node, name)
        if wanted is None:
            return True
        if name.lower() == "type":
            # Programs find the bars of `hist` as a patch.
            return str(wanted).lower() in (value, node.kind, "patch" if node.kind == "bar" else value)
        return call("isequal", value, as_read_back(node, name.lower(), wanted))
    except OctaveError:
        return False


def _find(arguments: Arguments, hidden_too: bool) -> Value:
    rest = list(arguments)
    starts = nodes_of(rest.pop(0)) if rest and not is_char(rest[0]) else [figures().root]
    depth, negated = np.inf, False
    alternatives: list[list[tuple[str, Value, bool]]] = [[]]
    while rest:
        if not isinstance(word := rest.pop(0), str) or (not rest and word != "flat"):
            raise InvalidCall
        if word in ("flat", "-depth"):
            depth = 0 if word == "flat" else rest.pop(0)
        elif word == "-or":
            alternatives.append([])
        elif word == "-not":
            negated = True
        elif word.startswith("-") and word not in ("-and", "-property"):
            raise WrongArgument(f"{word} is not supported")
        elif word != "-and":
            name, value = (rest.pop(0), None) if word == "-property" else (word, rest.pop(0))
            alternatives[-1].append((name, value, not negated))
            negated = False
    candidates = dict.fromkeys(node for start in starts for node in _below(start, depth, hidden_too))
    found = [
        node
        for node in candidates
        if any(all(_matches(node, name, value) == wanted for name, value, wanted in tests) for tests in alternatives)
    ]
    return handles_of(found) if found else empty()


@builtin
def findobj(*arguments: Value) -> Value:
    """h = findobj(start, name, value, ...): the objects, from `start` downwards, whose properties have these values.

    `start` is optional. '-or', '-not', '-property', '-depth' and 'flat' refine the search.

    >> plot(1:2, 'r', 2:3, 'b'); disp(get(findobj('Type', 'line', 'Color', 'b'), 'ydata'))
       2   3
    """
    return _find(arguments, hidden_too=False)


@builtin
def findall(*arguments: Value) -> Value:
    """h = findall(start, name, value, ...): like `findobj`, with titles, labels and hidden objects too.

    >> title('a'); xlabel('b'); disp(numel(findall(gcf, 'Type', 'text')))
    2
    """
    return _find(arguments, hidden_too=True)


@builtin
def allchild(h: Value) -> Value:
    """children = allchild(h): the children of an object, hidden ones too; a cell of them for several objects.

    >> plot(1:3, 'HandleVisibility', 'off'); disp(numel(allchild(gca)))
    1
    """
    found = [handles_of(reversed(node.children)) for node in nodes_of(h)]
    return found[0] if len(found) == 1 else cell_of(found, (-1, 1))


@builtin
def ancestor(h: Value, kind: str) -> Value:
    """a = ancestor(h, type): the nearest object of this type that holds h, or [].

    >> figure(4); ancestor(plot(1:3), 'figure')
    ans = 4
    """
    for node in nodes_of(h)[:1]:
        while node.kind not in (kind.lower(), "root"):
            node = node.parent
        if node.kind == kind.lower():
            return node.handle
    return empty()
