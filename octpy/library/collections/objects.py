"""What the built-in classes share, and the functions that ask about an object's methods and properties."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin, find_builtin
from octpy.runtime.interpreter import call, current
from octpy.values import Cell, Object, OctaveError, Result, Value, cell_of, type_name

CLASSES = {
    "containers.Map": ("collections.maps", "Map"),
    "inputParser": ("checking.input_parser", "InputParser"),
    "inline": ("language.inline", "Inline"),
    "matlab.lang.MemoizedFunction": ("collections.memoizing", "Memoized"),
}


class ClassObject(Object):
    """An object whose methods are built-ins that take it first, so `x.name(...)` is `name(x, ...)`."""

    method_names: tuple[str, ...] = ()
    property_names: tuple[str, ...] = ()

    def method(self, name: str) -> Callable[..., Result] | None:
        if name not in self.method_names or not (function := find_builtin(name)):
            return None
        return lambda nargout, *arguments: function.call(nargout, self, *arguments)

    def member(self, name: str) -> Value:
        raise OctaveError(f"subsref: unknown method or property: {name}")

    def set_member(self, name: str, value: Value) -> None:
        if name in self.property_names:
            raise OctaveError(f"subsasgn: property '{name}' has protected access and cannot be set in this context")
        raise OctaveError(f"subsasgn: unknown property: {name}")


def not_a_method(name: str, kind: type[Object]) -> OctaveError:
    """A method is no function at all for values of other classes."""
    advice = f"{name} is a function only when its first argument is of class {kind.class_name}."
    return OctaveError(f"'{name}' undefined", "Octave:undefined-function", advice=advice)


def _class_of(value: Value) -> type[ClassObject] | None:
    if isinstance(value, ClassObject):
        return type(value)
    if isinstance(value, str) and value in CLASSES:
        module, name = CLASSES[value]
        return getattr(import_module(f"octpy.library.{module}"), name)
    return None


@builtin
def methods(x: Value, *, nargout: int) -> Cell | None:
    """methods(x): list the methods of an object or of the class with this name, or return them as a column cell.

    >> disp(any(strcmp(methods('containers.Map'), 'isKey')))
    1
    """
    if not (kind := _class_of(x)):
        raise WrongArgument(f"class '{x}' not found" if isinstance(x, str) else "invalid input argument")
    names = cell_of(sorted(kind.method_names), (-1, 1))
    if nargout:
        return names
    current().console.out.write(f"Methods for class {kind.class_name}:\n{call('list_in_columns', names)}\n")
    return None


@builtin
def properties(x: Value, *, nargout: int) -> Cell | None:
    """properties(x): list the properties of an object or of the class with this name, or return them as a column cell.

    >> names = properties(containers.Map()); disp(names{3})
    Count
    """
    if not (kind := _class_of(x)):
        raise WrongArgument(f"invalid class: {x}" if isinstance(x, str) else f"wrong type argument '{type_name(x)}'")
    if nargout:
        return cell_of(kind.property_names, (-1, 1))
    lines = "".join(f"  {name}\n" for name in kind.property_names)
    current().console.out.write(f"properties for class {kind.class_name}:\n\n{lines}\n")
    return None


@builtin
def ismethod(x: Value, name: str) -> bool:
    """ismethod(x, name): whether an object, or the class with this name, has the method.

    >> disp(ismethod(containers.Map(), 'keys'))
    1
    """
    if not isinstance(x, (str, Object)):
        raise WrongArgument("first argument must be object or class name")
    kind = _class_of(x)
    return name in kind.method_names if kind else isinstance(x, Object) and x.method(name) is not None


@builtin
def isprop(x: Value, name: str) -> bool:
    """isprop(x, name): whether x is an object, or a graphics handle, with this property.

    >> disp(isprop(containers.Map(), 'Count'))
    1
    """
    try:
        if type(x) is float:
            return call("get", x, name) is not None
        return isinstance(x, Object) and x.member(name) is not None
    except OctaveError:
        return False


@builtin
def isobject(x: Value) -> bool:
    """isobject(x): whether x is an object, such as a containers.Map or an inputParser.

    >> disp(isobject(containers.Map()))
    1
    """
    return isinstance(x, Object)
