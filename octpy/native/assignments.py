"""Assignments to LLVM."""

from __future__ import annotations

from octpy.compiler.scopes import deletes, has_end, root_name
from octpy.native.arithmetic import apply
from octpy.native.builder import UNLIKELY, Unsupported
from octpy.native.containers import locate, position_in
from octpy.native.expressions import Expressions
from octpy.native.kinds import ELEMENTS, ITEMS, WIDE_INTEGERS, Kind
from octpy.native.matrices import whole_range
from octpy.native.operands import (
    Data,
    Group,
    Lazy,
    Operand,
    Scalar,
    as_data,
    as_lazy,
    constant,
    from_whole,
    settled,
    size_of,
)
from octpy.runtime.operations import BY_SYMBOL
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped


class Assignments:
    """One that `is_unconditional` runs exactly once in a call, so it may make its variable anew."""

    def __init__(self, expressions: Expressions, is_unconditional: bool) -> None:
        self.expressions, self.scope, self.b = expressions, expressions.scope, expressions.b
        self.is_unconditional = is_unconditional

    def change(self, node: n.Expression) -> None:
        expressions = self.expressions
        match node:
            case n.Assign(target, source, symbol):
                if symbol:
                    source = n.Binary(symbol, target, source)
                self._assign(target, source)
                if symbol and expressions.effects and not isinstance(target, n.Name):
                    raise Unsupported("would draw a random subscript twice")
                if symbol and any(effect.endswith(f" {root_name(target)}") for effect in expressions.effects):
                    raise Unsupported("updates a variable that its right side changes")
            case n.Increment(n.Name(name) as target, symbol, prefix):
                before = expressions.data(target)
                after = apply(self.b, BY_SYMBOL[symbol], before, constant(1))
                self._assign_all([(name, after), *[("ans", after if prefix else before)] * self.scope.shared])
            case n.MultiAssign(targets, source):
                self._assign_outputs(targets, expressions.results(unwrapped(source), len(targets)))
            case n.Index(n.Name(name)) | n.Name(name):
                raise Unsupported(f"calls {name}")
            case _:
                raise Unsupported("has a statement that only Python runs")

    def _assign_outputs(self, targets: list[n.Expression], values: list[Operand]) -> None:
        whole: dict[str, Operand] = {}
        commits, indexed = [], set()
        for target, value in zip(targets, values):
            if isinstance(target, n.Index):
                indexed.add(path := _path_of(target.base))
                arguments = self.expressions.subscripts(self.scope.read(path), target.arguments)
                if (slot := self.scope.to_change(path)).registers or not slot.kind.is_data:
                    raise Unsupported(f"assigns to part of '{path}'")
                commits.append(slot.prepare_element(arguments, as_data(value)))
            elif not isinstance(target, n.Ignored):
                whole[_path_of(target)] = value
        if any("." in path for path in whole) or any(path.partition(".")[0] in whole for path in indexed):
            raise Unsupported("assigns several outputs to fields, or twice to one variable")
        self._assign_all([pair for path, value in whole.items() for pair in self._flattened(path, value)])
        for commit in commits:
            commit()

    def _assign_all(self, pairs: list[tuple[str, Data]]) -> None:
        for path, value in pairs:
            if isinstance(value, Lazy) and value.is_range and not value.span and self.scope.shared:
                raise Unsupported("keeps a range of fractions")
            if self.is_unconditional and not self.scope.keeps_names and "." not in path:
                self.scope.renew(path)
        for commit in [self.scope.prepare(path, value) for path, value in pairs]:
            commit()

    def _assign(self, target: n.Expression, source: n.Expression) -> None:
        expressions, scope, b = self.expressions, self.scope, self.b
        if self._assign_in_container(target, source):
            return
        if not isinstance(target, n.Index):
            path = _path_of(target)
            if (parent := scope.kind(path.rpartition(".")[0])) and parent.cls != "struct":
                raise Unsupported(f"assigns to the field '{path}'")
            if not self._append(path, target, source):
                self._assign_all(self._flattened(path, expressions.value(source)))
            return
        path = _path_of(target.base)
        value = None if deletes(source) else expressions.data(source)
        if value and value.cls in WIDE_INTEGERS:
            raise Unsupported(f"puts {value.cls} values in an array")
        if scope.kind(path) is None and value:
            scope.widen(path, Kind(value.cls if value.cls in ELEMENTS else "double", None, None, vector=True))
        elif value and value.cls == "complex" and (kind := scope.kind(path)) and kind.cls == "double":
            scope.widen(path, kind._replace(cls="complex"))
        if len(target.arguments) == 1:
            self._let_grow(path)
        elif len(target.arguments) == 2:
            self._let_grow_in_two(path, target.arguments)
        slot = scope.to_change(path)
        if not slot.kind.is_data or slot.registers or not target.arguments:
            raise Unsupported(f"assigns to part of '{path}'")
        if scope.shared:
            scope.need(path)
        else:
            with b.when(b.negate(scope.is_ready(slot)), UNLIKELY):
                b.guard(
                    slot.kind.rows is None is slot.kind.columns and value is not None and value.cls == slot.kind.cls
                )
                slot.refer_to("null", 0, 0)
                scope.mark_ready(slot)
        arguments = expressions.subscripts(slot.read(), target.arguments)
        if value is not None:
            slot.assign_part(arguments, value)
        elif len(arguments) == 1 and isinstance(arguments[0], Scalar) and arguments[0].cls == "double":
            slot.delete(arguments[0])
        else:
            raise Unsupported("deletes more than one element")

    def _flattened(self, path: str, value: Operand) -> list[tuple[str, Data]]:
        """A struct goes field by field into one that has the same fields."""
        if not (
            isinstance(value, Group)
            and (value.kind.cls == "struct" or (value.kind.cls == "handle" and not self.scope.shared))
        ):
            return [(path, as_data(value))]
        scope = self.scope
        if not scope.shared and scope.kind(path) in (None, value.kind):
            scope.widen(path, value.kind)
            scope.mark_ready(scope.slot(path))
        elif scope.kind(path) != value.kind:
            raise Unsupported(f"gives '{path}' other fields or another function")
        else:
            scope.need(path)
        return [pair for name, read in value.members.items() for pair in self._flattened(f"{path}.{name}", read())]

    def _assign_in_container(self, target: n.Expression, source: n.Expression) -> bool:
        """`c{i} = v` and `s(i).f = v`, also with a last index; the element must keep its class and shape."""
        b, expressions = self.b, self.expressions
        part, whole = (target.arguments, target.base) if isinstance(target, n.Index) else (None, target)
        match whole:
            case n.BraceIndex(base, arguments):
                field, cls = ITEMS, "cell"
            case n.Field(n.Index(base, arguments), str(field)):
                cls = "structs"
            case _:
                return False
        path, value = _path_of(base), expressions.data(source)
        container = self.scope.read(path)
        if not (isinstance(container, Group) and container.kind.cls == cls):
            raise Unsupported(f"makes '{path}' a cell or struct array")
        start, old = locate(b, container, field, expressions.position(container, arguments))
        new = as_lazy(value)
        if new.cls != old.cls or new.is_range or _is_append([*arguments, *(part or ())]):
            raise Unsupported("changes the class or size of a cell's or struct array's element")
        if part is None:
            b.guard(b.equal(new.rows, old.rows), b.equal(new.columns, old.columns))
            places: Data = settled(whole_range(b, b.add(start, 1), 1, size_of(b, new)))
        else:
            places = from_whole(b, b.add(start, b.add(position_in(b, old, expressions.subscripts(old, part)), 1)))
        self.scope.to_change(f"{path}.{field}.#data").assign_part([places], value)
        return True

    def _let_grow(self, path: str) -> None:
        kind = self.scope.kind(path)
        if kind and kind.is_data and kind.is_vector and not kind.vector and kind.cls in ELEMENTS:
            rows, columns = (1, None) if kind.rows == 1 else (None, 1) if kind.columns == 1 else (None, None)
            self.scope.trusted.discard(path)
            self.scope.widen(path, kind._replace(rows=rows, columns=columns, vector=rows == columns))

    def _let_grow_in_two(self, path: str, arguments: list[n.Expression]) -> None:
        kind = self.scope.kind(path)
        if not (kind and kind.is_data) or kind.paged or kind.cls not in ELEMENTS:
            return
        lengths = [kind.rows, kind.columns]
        for axis, (argument, length) in enumerate(zip(arguments, lengths)):
            is_inside = isinstance(argument, n.Number) and argument.value.real <= (length or 0)
            is_single = not isinstance(argument, (n.Colon, n.Range))
            # A loop that guesses wrong is compiled again, but a function is not.
            if 0 in lengths or (
                is_single and not is_inside and (has_end([argument]) or path not in self.scope.trusted)
            ):
                lengths[axis] = None
        if lengths != [kind.rows, kind.columns] or kind.vector:
            self.scope.trusted.discard(path)
            self.scope.widen(path, Kind(kind.cls, *lengths))  # type: ignore[arg-type]

    def _append(self, path: str, target: n.Expression, source: n.Expression) -> bool:
        """`x = [x, scalar]` grows the row in place."""
        kind = self.scope.kind(path)
        match source:
            case n.Matrix([[n.Name(name), item]]) if name == path and kind and kind.is_vector and kind.columns != 1:
                start = len(self.b.lines)
                value = self.expressions.value(item)
                if isinstance(value, Scalar) and value.cls == kind.cls:
                    self._let_grow(path)
                    b, array = self.b, as_lazy(self.expressions.value(target))
                    b.guard(b.any(b.equal(array.rows, 1), b.equal(b.add(array.rows, array.columns), 0)))
                    self.scope.to_change(path).assign_part([from_whole(b, b.add(array.columns, 1))], value)
                    return True
                del self.b.lines[start:]
        return False


def _is_append(arguments: list[n.Expression]) -> bool:
    return any(isinstance(one, n.Binary) and one.operator == "+" and isinstance(one.left, n.End) for one in arguments)


def _path_of(target: n.Expression) -> str:
    if isinstance(target, n.Name):
        return target.name
    if isinstance(target, n.Field) and isinstance(target.name, str):
        return f"{_path_of(target.base)}.{target.name}"
    raise Unsupported("assigns deep inside a cell or an array of structs")
