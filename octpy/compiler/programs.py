"""Whole files and strings of code to Python modules. Running a module fills in its unit and may define `main`."""

from __future__ import annotations

import os

from octpy.compiler.module import Module, mark
from octpy.compiler.scopes import assigned, mentioned, weight_of
from octpy.compiler.statements import statements_for
from octpy.runtime.units import Compiled
from octpy.syntax import nodes as n
from octpy.syntax.nodes import unwrapped
from octpy.values import OctaveError


def compile_program(program: n.Program, file: str) -> Compiled:
    """`main` takes the variables, and returns "return" if that ran. A file of nothing but functions has none."""
    module = Module()
    definitions = {node: _function(module, node) for node in _definitions(program.body)}
    if not (file and program.body and all(node in definitions for node in program.body)):
        statements = statements_for(module, program.body, set(), "", repeats=False)
        statements.definitions = definitions
        module.function("V", statements.block(program.body), "main")
        module.add(f"U.is_script = {not (program.body and program.body[0] in definitions)}")
        module.add(f"U.entries['main'] = {os.path.basename(file).removesuffix('.m')!r}")
    return module.compile()


def compile_expression(program: n.Program, only_lambda: bool = False) -> Compiled:
    """`main` takes the variables and the number of outputs."""
    match program.body:
        case [n.Evaluate(expression)] if isinstance(unwrapped(expression), n.Lambda) or not only_lambda:
            module = Module()
            code = statements_for(module, program.body, set(), "", repeats=False).expressions.result(
                expression, "nargout"
            )
            module.function("V, nargout", [f"return ({code})"], "main")
            module.add("U.entries['main'] = ''")
            return module.compile()
    raise OctaveError("invalid anonymous function" if only_lambda else "eval: invalid use of statement list")


def compile_block(body: list[n.Statement], variables: set[str]) -> Compiled:
    """Part of a larger body; `main` returns the word "break", "continue" or "return" if one of them left it."""
    module = Module()
    module.function("V", statements_for(module, body, variables, "", repeats=True).block(body), "main")
    return module.compile()


def _definitions(body: list[n.Statement]) -> list[n.FunctionDefinition]:
    """Those that are not inside another."""
    found = []
    pending: list[n.Node] = list(reversed(body))
    while pending:
        node = pending.pop()
        if isinstance(node, n.FunctionDefinition):
            found.append(node)
        elif not isinstance(node, (n.Expression, n.Evaluate)):
            pending += list(node.children())[::-1]
    return found


def _function(module: Module, node: n.FunctionDefinition, parent: str = "", outer: set[str] | None = None) -> str:
    parameters = tuple(parameter.name for parameter in node.parameters)
    own = {*parameters, *node.outputs}
    shared = (outer or set()) - own
    statements = statements_for(module, node.body, own | shared, node.name, repeats=True)
    value = statements.expressions.value
    lines = [
        f"{mark(one)}if V.get({one.name!r}, ':') is ':': V[{one.name!r}] = ({value(one.default)})"
        for one in node.parameters
        if one.default
    ]
    body = module.function("V", lines + statements.block(node.body))
    names = " ".join(sorted(mentioned(*node.body) - own - assigned(*node.body)))
    description = f"{node.name!r}, {tuple(node.outputs)}, {weight_of(*node.body)}, U, {body}, "
    description += f"{node.line, node.column}, {names!r}, {parameters}"
    function = module.constant(
        f"NestedFunction({parent!r}, {tuple(sorted(shared))}, {description})"
        if parent
        else f"UserFunction({description})"
    )
    module.add(f"U.definitions.append({function})")
    for nested in _definitions(node.body):
        _function(module, nested, node.name, statements.scope.variables | mentioned(*node.body))
    return function
