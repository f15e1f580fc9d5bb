"""What both tiers ask of a piece of code: the names that it mentions and assigns, and how much work it is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped

CLEARING = frozenset({"clear", "clearvars"})
# In ticks: a tick is what Python takes for one step of scalar arithmetic. These nodes are signs of work on arrays.
WEIGHTS: dict[type, int] = {n.Index: 5, n.Colon: 30, n.Range: 30, n.Matrix: 30, n.Unary: 5}


def nodes_in(roots: Iterable[n.Node]) -> Iterator[n.Node]:
    """Every node, but none of a function that is defined here."""
    pending = list(roots)
    while pending:
        node = pending.pop()
        if not isinstance(node, n.FunctionDefinition):
            yield node
            pending += node.children()


def mentioned(*roots: n.Node) -> set[str]:
    return {node.name for node in nodes_in(roots) if isinstance(node, n.Name)}


def root_name(target: n.Expression) -> str:
    """The variable that an assignment changes; "" for `~`."""
    while isinstance(target, n.Subscripted):
        target = target.base
    return target.name if isinstance(target, n.Name) else ""


def assigned(*roots: n.Node) -> set[str]:
    names: set[str | None] = set()
    for node in nodes_in(roots):
        match node:
            case n.Assign(target) | n.Increment(target) | n.For(target, key=None):
                names.add(root_name(target))
            case n.For(target, key=n.Expression() as key):
                names |= {root_name(target), root_name(key)}
            case n.MultiAssign(targets):
                names.update(map(root_name, targets))
            case n.Declare(_, variables):
                names.update(variable.name for variable in variables)
            case n.Try(_, error_name):
                names.add(error_name)
    return {name for name in names if name}


def has_end(arguments: Iterable[n.Expression]) -> bool:
    return any(isinstance(node, n.End) for node in nodes_in(arguments))


def is_list(node: n.Expression) -> bool:
    """Whether it may stand for any number of values."""
    return isinstance(node, (n.BraceIndex, n.Field))


def deletes(source: n.Expression) -> bool:
    """Whether assigning it to elements removes them: it is written as `[]` or `''`."""
    match unwrapped(source):
        case n.Matrix(rows):
            return not any(rows)
        case n.String(text):
            return not text
    return False


def case_labels(branch: n.Branch) -> list[n.Expression]:
    test = branch.test
    return [label for row in test.rows for label in row] if isinstance(test, n.CellLiteral) else [test]


def weight_of_pass(loop: n.For | n.While | n.DoUntil) -> int:
    return weight_of(*loop.body) if isinstance(loop, n.For) else weight_of(*loop.body, loop.test)


def weight_of(*roots: n.Node) -> int:
    """The ticks in one pass, with all arms of a choice equally likely. Inner loops count their own."""
    weight, pending = 1.0, [(root, 1.0) for root in roots]
    while pending:
        node, odds = pending.pop()
        weight += odds * WEIGHTS.get(type(node), 1)
        if isinstance(node, (n.If, n.Switch)):
            arms = [branch.body for branch in node.branches] + [node.otherwise]
            pending += [(branch.test, odds) for branch in node.branches[:1]]
            pending += [(statement, odds / len(arms)) for arm in arms for statement in arm]
        elif not isinstance(node, (n.For, n.While, n.DoUntil, n.FunctionDefinition)):
            pending += [(child, odds) for child in node.children()]
    return round(weight)


class Scope:
    """The body being compiled. `variables` may be set when a line runs, and `certain` must be."""

    def __init__(self, variables: set[str], name: str = "", repeats: bool = False) -> None:
        self.variables, self.name = variables, name
        self.certain: set[str] = set()
        self.depth = int(repeats)  # the loops and function around this point; short cuts pay only inside one
