"""Plots of functions, which choose their own points."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from octpy.graphics.access import set_property
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.library.arguments import InvalidCall, WrongArgument, to_function
from octpy.library.plots.calls import FLAT, SOLID, Arguments, handles, node_of, numbers_in, read_call, split_axes
from octpy.library.plots.lines import draw_lines, polar
from octpy.library.plots.surfaces import contour, contourf, mesh, surf
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.values import Array, FunctionHandle, OctaveError, Value, is_char

TURN = 2 * np.pi


def _function(value: Value, *others: Value) -> FunctionHandle:
    """A handle, a function's name, or a formula. Its variables are the unknown names in it and in the others."""
    if not isinstance(value, str) or value.lstrip().startswith("@"):
        return to_function(value)
    if value.isidentifier() and (known := current().find_function(value)):
        return known
    names = set(
        re.findall(r"(?<![\w.])[A-Za-z_]\w*", " ".join(text for text in (value, *others) if isinstance(text, str)))
    )
    variables = sorted(name for name in names if not current().find_function(name)) or ["x"]
    formula = re.sub(r"\.?([*/^])", r".\1", re.sub(r"(.*[^=<>~!])=([^=].*)", r"\1 - (\2)", value))
    return to_function(f"@({', '.join(variables)}) {formula}")


def _values(function: FunctionHandle, *points: Array) -> Array:
    """The function at all the points: at once if it can, else one at a time. A complex value leaves a gap."""
    try:
        values = numbers_in(function.call(1, *points))
    except OctaveError:
        values = np.empty((0, 0))
    if len(values) != len(points[0]) or (points[0].shape[1] > 1 and values.shape != points[0].shape):
        each = [
            numbers_in(function.call(1, *point)).ravel() for point in zip(*(part.ravel().tolist() for part in points))
        ]
        values = np.array(each).reshape(len(points[0]), -1)
    return np.where(values.imag == 0, values.real, np.nan)


def _read(
    arguments: Arguments, start: float = -TURN
) -> tuple[list[Value], list[FunctionHandle], list[float], int | None, str]:
    """The axes if any are named, the functions, their domain, the number of points, and a title."""
    axes, rest = split_axes(arguments)
    count = next((k for k, value in enumerate(rest) if not isinstance(value, (str, FunctionHandle))), len(rest))
    if not count:
        raise InvalidCall
    options = [numbers_in(value).ravel().tolist() for value in rest[count:]]
    domain = next((option for option in options if len(option) in (2, 4)), [start, TURN])
    points = next((int(option[0]) for option in options if len(option) == 1), None)
    texts = [value if isinstance(value, str) else re.sub(r"^@\(.*?\) *", "", value.text) for value in rest[:count]]
    title = ", ".join(re.sub(r" *\.?([*/^]) *", r"\1", text).replace(" (", "(") for text in texts)
    return (
        [axes.handle] if axes else [],
        [_function(value, *rest[:count]) for value in rest[:count]],
        domain,
        points,
        title,
    )


def _grid(domain: Sequence[float], points: int) -> tuple[Array, ...]:
    return np.meshgrid(np.linspace(domain[0], domain[1], points), np.linspace(domain[-2], domain[-1], points))


def _titled(drawn: Node | None, title: str, nargout: int) -> Value:
    assert drawn
    set_property(drawn.parent, "title", title)
    return handles(nargout, drawn)


@builtin
def fplot(*arguments: Value, nargout: int) -> Value:
    """fplot(f, [a b], format): plot a function, or a formula in x, from a to b (-5 to 5 by default).

    A whole number after the limits is the least number of points. [x, y] = fplot(...) gives them instead of drawing.

    >> fplot(@(x) x.^2, [0 3]); disp(xlim)
       0   3
    """
    axes, rest = split_axes(arguments)
    if not rest:
        raise InvalidCall
    function = _function(rest[0])
    call = read_call(rest[1:], range(4))
    limits = call.data[0].ravel().tolist() if call.data else [-5.0, 5.0]
    if len(limits) not in (2, 4) or not limits[0] < limits[1]:
        raise WrongArgument("LIMITS must be a real vector with 2 or 4 increasing elements")
    x = np.linspace(limits[0], limits[1], int(max([501, *(option.max() for option in call.data[1:])])))[:, None]
    y = _values(function, x)
    if nargout > 1:
        return x, y
    look = FLAT | {"xlimitmethod": "tight"} | ({"ylim": tuple(limits[2:])} if limits[2:] else {})
    words = rest[next((k for k, value in enumerate(rest) if k and is_char(value)), len(rest)) :]
    return handles(nargout, *draw_lines([*([axes.handle] if axes else []), x, y, *words], look))


@builtin
def ezplot(*arguments: Value, nargout: int) -> Value:
    """h = ezplot(f, [a b]): plot y = f(x), or the curve f(x, y) = 0, under a title; ezplot(fx, fy) is parametric.

    >> ezplot('x^2 - 1', [-1 1]); disp(axis)
      -1   1  -1   0
    """
    axes, functions, domain, points, title = _read(arguments)
    if functions[0].arity()[0] == 2:
        x, y = _grid(domain, points or 200)
        _, drawn = contour(*axes, x, y, _values(functions[0], x, y), np.zeros((1, 2)), nargout=2)
        return _titled(node_of(drawn), title + " = 0" * ("=" not in title), nargout)
    t = np.linspace(domain[0], domain[1], points or 500)[:, None]
    curve = [t, *(_values(function, t) for function in functions)][-2:]
    look = FLAT | {"xlimitmethod": "tight"} if len(functions) == 1 else FLAT
    return _titled(draw_lines([*axes, *curve], look)[0], title, nargout)


@builtin
def ezplot3(*arguments: Value, nargout: int) -> Value:
    """h = ezplot3(fx, fy, fz, [a b]): plot a curve in space, as its parameter goes from a to b.

    >> ezplot3(@cos, @sin, @(t) t, [0 5]); disp(zlim)
       0   5
    """
    axes, functions, domain, points, title = _read(arguments, 0.0)
    if len(functions) != 3:
        raise InvalidCall
    t = np.linspace(domain[0], domain[1], points or 500)[:, None]
    return _titled(draw_lines([*axes, *(_values(function, t) for function in functions)], SOLID, 3)[0], title, nargout)


@builtin
def ezpolar(*arguments: Value, nargout: int) -> Value:
    """h = ezpolar(f, [a b]): plot the distance f(t) against the angle t, from 0 to 2*pi by default.

    >> h = ezpolar('1 + cos(t)'); disp(max(get(h, 'xdata')))
    2
    """
    axes, functions, domain, points, title = _read(arguments, 0.0)
    t = np.linspace(domain[0], domain[1], points or 500)[:, None]
    drawn = numbers_in(polar(*axes, t, _values(functions[0], t), nargout=1))
    return _titled(node_of(drawn.item(0)), f"r = {title}", nargout)


def _landscape(draw: Value, arguments: Arguments, nargout: int) -> Value:
    axes, functions, domain, points, title = _read(arguments)
    if len(functions) not in (1, 3):
        raise InvalidCall
    grid = _grid(domain, points or 60)
    draw(*axes, *[*grid, *(_values(function, *grid) for function in functions)][-3:], nargout=0)
    owner = node_of(axes[0]) if axes else figures().current_axes()
    return _titled(owner and owner.children[-1], title, nargout)


@builtin
def ezsurf(*arguments: Value, nargout: int) -> Value:
    """h = ezsurf(f, [x0 x1 y0 y1], n): draw the surface z = f(x, y) on n by n points.

    ezsurf(fx, fy, fz) draws a surface whose three coordinates depend on two parameters.

    >> ezsurf(@(x, y) x .* y, [0 2]); disp(zlim)
       0   4
    >> ezsurf('s * cos(t)', 's * sin(t)', 's', [0 1 0 pi]); disp(zlim)
       0   1
    """
    return _landscape(surf, arguments, nargout)


@builtin
def ezmesh(*arguments: Value, nargout: int) -> Value:
    """h = ezmesh(f, [x0 x1 y0 y1], n): like `ezsurf`, as a wire frame.

    >> ezmesh('x + y', [0 1]); disp(zlim)
       0   2
    """
    return _landscape(mesh, arguments, nargout)


@builtin
def ezcontour(*arguments: Value, nargout: int) -> Value:
    """h = ezcontour(f, [x0 x1 y0 y1], n): draw the contour lines of f(x, y).

    >> ezcontour('x * y', [0 1 0 2]); disp(axis)
       0   1   0   2
    """
    return _landscape(contour, arguments, nargout)


@builtin
def ezcontourf(*arguments: Value, nargout: int) -> Value:
    """h = ezcontourf(f, [x0 x1 y0 y1], n): like `ezcontour`, with colour between the lines.

    >> ezcontourf('x * y', [0 1]); disp(axis)
       0   1   0   1
    """
    return _landscape(contourf, arguments, nargout)
