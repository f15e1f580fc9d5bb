"""Advice on operands whose sizes do not fit."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from octpy.session.advice.scene import Advisers, Scene, listed, text_of
from octpy.syntax import nodes as n
from octpy.values import Shape, dimensions_text, is_cell, is_char, shape_of

LONGEST_NAME = 50


class Operand(NamedTuple):
    node: n.Expression
    shape: Shape

    def __str__(self) -> str:
        return text_of(self.node)

    def transposed(self) -> Operand:
        node = self.node
        if isinstance(node, n.Unary) and node.operator in ("'", ".'"):
            return Operand(node.operand, self.shape[::-1])
        is_compound = isinstance(node, (n.Binary, n.Unary, n.Range, n.ShortCircuit))
        return Operand(n.Unary("'", n.Parenthesized(node) if is_compound else node), self.shape[::-1])

    def described(self, otherwise: str) -> str:
        is_worth_naming = len(str(self)) <= LONGEST_NAME and not isinstance(self.node, n.Number)
        return f"{self if is_worth_naming else otherwise} is {dimensions_text(self.shape)}"


def _broadcast(a: Shape, b: Shape) -> Shape | None:
    fits = len(a) == len(b) and all(i == j or 1 in (i, j) for i, j in zip(a, b))
    return tuple(j if i == 1 else i for i, j in zip(a, b)) if fits else None


# For each operator: the size of its result, if the operands fit, and that rule in words.
Rule = tuple[Callable[[Shape, Shape], Shape | None], str]
RULES: dict[str, Rule] = {
    "*": (lambda a, b: (a[0], b[1]) if a[1] == b[0] else None, "as many columns on its left as rows on its right"),
    "/": (lambda a, b: (a[0], b[0]) if a[1] == b[1] else None, "as many columns on both sides: it solves equations"),
    "\\": (lambda a, b: (a[1], b[1]) if a[0] == b[0] else None, "as many rows on both sides"),
}
ELEMENTWISE: Rule = (_broadcast, "sizes that agree, or are 1, in each dimension")


def _shape(text: str) -> Shape:
    return tuple(map(int, text.split("x")))


def _operation(scene: Scene) -> n.Binary | None:
    if binary := scene.at_caret(n.Binary):
        return binary
    updates = [node for node in scene.on_line(n.Assign) if node.operator]
    update = next((node for node in updates if scene.place.column in (node.column, node.target.column)), None)
    return n.Binary(update.operator, update.target, update.value) if update else None


def _is_text(scene: Scene, node: n.Expression) -> bool:
    return isinstance(node, n.String) or (isinstance(node, n.Name) and is_char(scene.variables.get(node.name)))


def _operands_that_do_not_fit(scene: Scene, first: str, second: str) -> str:
    if not (operation := _operation(scene)):
        return ""
    symbol, left, right = (
        operation.operator,
        Operand(operation.left, _shape(first)),
        Operand(operation.right, _shape(second)),
    )
    if _is_text(scene, left.node) and _is_text(scene, right.node):
        if symbol in ("==", "!="):
            return f"{symbol} compares letter by letter. Use {'!' * (symbol == '!=')}strcmp({left}, {right})."
        if symbol == "+":
            return f"+ adds the codes of letters. To join text, write [{left}, {right}]."
    rule = RULES.get(symbol, ELEMENTWISE)
    sizes = f"{left.described('the left side')} and {right.described('the right side')}, but {symbol} needs {rule[1]}."
    fits = _repairs(symbol, left, right) if len(left.shape) == 2 == len(right.shape) else []
    if fits:
        return f"{sizes}\n{listed(fits, 'or')} would fit."
    if symbol == "*" and left.shape[1] + 1 == right.shape[0] and right.shape[1:] == (1,):
        return f"{sizes}\nThe left side is one column short. Does it still need its column of ones?"
    return sizes


def _repairs(symbol: str, left: Operand, right: Operand) -> list[str]:
    """Small changes that would make the sizes fit, the likeliest first."""
    result_of = RULES.get(symbol, ELEMENTWISE)[0]
    tries = [(left, symbol, right.transposed()), (left.transposed(), symbol, right)]
    if symbol == "*":
        tries.append((right, symbol, left))
    found = [(a, sign, b, result_of(a.shape, b.shape)) for a, sign, b in tries]
    if symbol not in RULES:  # a row against a column would fit too, as a whole matrix that nobody wants
        found = [(a, sign, b, shape) for a, sign, b, shape in found if shape in (a.shape, b.shape)]
    if symbol == ".*":
        found.append((left, "*", right, RULES["*"][0](left.shape, right.shape)))
    if symbol in ("*", "/") and (shape := _broadcast(left.shape, right.shape)) in (left.shape, right.shape):
        found.insert(0 if left.shape == right.shape else len(found), (left, f".{symbol}", right, shape))
        found = found if symbol == "*" else found[-1:]
    elif symbol == "/" and left.shape == right.shape[::-1]:
        found = [(left, "./", right.transposed(), left.shape)]
    return [f"{a} {sign} {b} (giving {dimensions_text(shape)})" for a, sign, b, shape in found if shape]


def _power_of_a_rectangle(scene: Scene) -> str:
    if not (operation := _operation(scene)):
        return ""
    sizes = _sizes(scene, [operation.left, operation.right])
    rewritten = f"{text_of(operation.left)} .^ {text_of(operation.right)}"
    return f"{f'{listed(sizes)}. ' if sizes else ''}^ is the matrix power. For each element, write {rewritten}."


def _known_shape(scene: Scene, node: n.Expression) -> Shape | None:
    """Nothing is run again to find it."""
    match node:
        case n.Name(name) if name in scene.variables:
            return shape_of(scene.variables[name])
        case n.Unary("'" | ".'", operand) if shape := _known_shape(scene, operand):
            return shape[::-1]
    return None


def _sizes(scene: Scene, nodes: list[n.Expression]) -> list[str]:
    shapes = {text_of(node): _known_shape(scene, node) for node in nodes}
    return [f"{text} is {dimensions_text(shape)}" for text, shape in shapes.items() if shape]


def _parts_that_do_not_join(scene: Scene, direction: str, first: str, second: str) -> str:
    stacked, a, b = direction == "vertical", _shape(first), _shape(second)
    rule = "Parts stacked with ; need as many columns" if stacked else "Parts side by side need as many rows"
    literal = scene.at_caret(n.Matrix)
    parts = [part for row in literal.rows for part in row] if literal else []
    if len(parts) != 2 or len(a) != 2 or len(b) != 2:
        return f"{rule} as each other" + (f": {listed(sizes)}." if (sizes := _sizes(scene, parts)) else ".")
    left, right, along = Operand(parts[0], a), Operand(parts[1], b), int(stacked)
    separator, other = ("; ", ", ") if stacked else (", ", "; ")
    fits = [f"[{left}{other}{right}]"] * (a[1 - along] == b[1 - along])
    for one, two in ((left, right.transposed()), (left.transposed(), right)):
        fits += [f"[{one}{separator}{two}]"] * (one.shape[along] == two.shape[along])
    sizes_text = f"{left.described('the first part')} and {right.described('the second')}. {rule} as each other."
    return f"{sizes_text}\n{listed(fits, 'or')} would fit." if fits else sizes_text


def _wrong_size_assigned(scene: Scene, first: str, second: str) -> str:
    stores = [node for node in scene.on_line(n.Assign) if isinstance(node.target, n.Index)]
    if len(stores) != 1:
        return ""
    target, value = Operand(stores[0].target, _shape(first)), Operand(stores[0].value, _shape(second))
    return f"{target.described('the place')}, but {value.described('the value')}."


def _arithmetic_on_a_cell(scene: Scene) -> str:
    operation = _operation(scene)
    for operand in (operation.left, operation.right) if operation else ():
        match operand:
            case n.Index(n.Name(name) as base, arguments) if is_cell(scene.variables.get(name)):
                return (
                    f"{text_of(operand)} is a smaller cell. {text_of(n.BraceIndex(base, arguments))} is what is inside."
                )
            case n.Name(name) if is_cell(scene.variables.get(name)):
                return f"{name} is a cell. {name}{{1}} is its first value, and cell2mat({name}) joins them all."
    return ""


ADVISERS: Advisers = [
    (r"^=: nonconformant arguments \(op1 is ([\dx]+), op2 is ([\dx]+)\)", _wrong_size_assigned),
    (r"^(?!=).*: nonconformant arguments \(op1 is ([\dx]+), op2 is ([\dx]+)\)", _operands_that_do_not_fit),
    (r"^for x\^y, only square", _power_of_a_rectangle),
    (r"^(vertical|horizontal) dimensions mismatch \(([\dx]+) vs ([\dx]+)\)", _parts_that_do_not_join),
    (r"^binary operator .* not implemented for .*'cell'", _arithmetic_on_a_cell),
]
