"""Plots of functions, which choose their own points."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from octpy.graphics.access import set_property
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.library.arguments import InvalidCall, WrongArgument, to_function
from octpy.library.plots.calls import (
    FLAT,
    SOLID,
    Arguments,
    handles,
    numbers_in,
    real_numbers,
    split_axes,
    split_data,
)
from octpy.library.plots.contours import contour, contourf, meshc, surfc
from octpy.library.plots.directions import draw_polar
from octpy.library.plots.lines import draw_lines
from octpy.library.plots.surfaces import mesh, surf
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.values import Array, FunctionHandle, OctaveError, Value

TURN = 2 * np.pi


def _function(value: Value, *others: Value) -> FunctionHandle:
    """A handle, a function's name, or a formula. Its variables are the unknown names in it and in the others."""
    if not isinstance(value, str) or value.lstrip().startswith("@"):
        return to_function(value)
    if value.isidentifier() and (known := current().find_function(value)):
        return known
    texts = " ".join(text for text in (value, *others) if isinstance(text, str))
    names = set(re.findall(r"(?<![\w.])[A-Za-z_]\w*", texts))
    variables = sorted(name for name in names if not current().find_function(name)) or ["x"]
    formula = re.sub(r"(.*[^=<>~!])=([^=].*)", r"\1 - (\2)", value)  # an equation holds where this is 0
    formula = re.sub(r"\.?([*/^])", r".\1", formula)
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


def _caption(formula: Value) -> str:
    """A formula as a label, in which a power is raised whole and an underscore is not a subscript."""
    text = formula if isinstance(formula, str) else re.sub(r"^@\(.*?\) *", "", formula.text)
    text = re.sub(r" *\.?([*/^]) *", r"\1", text)
    text = re.sub(r"(?<=\w) \(", "(", text)
    text = re.sub(r"([\\_{}])", r"\\\1", text)
    return re.sub(r"\^(-?[\w.]*\([^()]*\)|-?[\w.]{2,}|-\w)", r"^{\1}", text)


class Request(NamedTuple):
    """The arguments of `ezplot` and its kin."""

    axes: Node | None
    functions: list[FunctionHandle]
    domain: list[float]
    points: int | None
    title: str

    def samples(self) -> Array:
        return np.linspace(self.domain[0], self.domain[1], self.points or 500)[:, None]

    def grid(self, points: int) -> tuple[Array, ...]:
        x, y = (np.linspace(low, high, self.points or points) for low, high in (self.domain[:2], self.domain[-2:]))
        return np.meshgrid(x, y)

    def values(self, *points: Array) -> list[Array]:
        return [_values(function, *points) for function in self.functions]

    def draw(self, function: Callable[..., Value], *data: Array) -> Node:
        """Call `surf`, `contour` or one of their kin."""
        axes = self.axes or figures().current_axes()
        function(axes.handle, *data, nargout=0)
        return axes.children[-1]


def _read(arguments: Arguments, counts: tuple[int, ...], start: float = -TURN) -> Request:
    """`counts` is how many functions there may be."""
    axes, rest = split_axes(arguments)
    count = next((k for k, value in enumerate(rest) if not isinstance(value, (str, FunctionHandle))), len(rest))
    if count not in counts:
        raise InvalidCall
    formulas, domain, points = rest[:count], [start, TURN], None
    for option in map(real_numbers, rest[count:]):
        if len(option) in (2, 4):
            domain = option
        elif len(option) == 1 and option[0] >= 2:
            points = int(option[0])
        else:
            raise WrongArgument("expecting scalar N, or 2-/4-element vector DOM")
    functions = [_function(formula, *formulas) for formula in formulas]
    return Request(axes, functions, domain, points, ", ".join(map(_caption, formulas)))


def _titled(drawn: Node, title: str, nargout: int, *variables: str) -> Value:
    set_property(drawn.parent, "title", title)
    for axis, variable in zip("xyz", variables):
        set_property(drawn.parent, axis + "label", _caption(variable))
    return handles(nargout, drawn)


def _variables(function: FunctionHandle) -> list[str]:
    parameters = re.match(r"@\((.*?)\)", function.text)
    return parameters[1].split(", ") if parameters else ["x", "y"]


def _without_poles(y: Array) -> tuple[float, float] | None:
    """Limits that show the most of a curve, if it leaps to a few values that would dwarf the others."""
    finite = y[np.isfinite(y)]
    if finite.size < 2 or abs(np.diff(finite)).max() < np.ptp(finite) / 4:
        return None
    low, high = np.quantile(finite, (0.1, 0.9)).tolist()
    spread = high - low
    if not 0 < 10 * spread < np.ptp(finite):
        return None
    return max(low - spread, float(finite.min())), min(high + spread, float(finite.max()))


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
    numbers, words = split_data(rest[1:])
    limits = real_numbers(*numbers[:1]) or [-5.0, 5.0]
    if len(limits) not in (2, 4) or not limits[0] < limits[1]:
        raise WrongArgument("LIMITS must be a real vector with 2 or 4 increasing elements")
    x = np.linspace(limits[0], limits[1], int(max([501, *real_numbers(*numbers[1:])])))[:, None]
    y = _values(function, x)
    if nargout > 1:
        return x, y
    look = FLAT | {"xlimitmethod": "tight"} | ({"ylim": tuple(limits[2:])} if limits[2:] else {})
    lines = draw_lines(axes, [x, y, *words], look)
    for k, line in enumerate(lines, 1):
        line.values.setdefault("displayname", _caption(rest[0]) + (f"(:,{k})" if len(lines) > 1 else ""))
    if lines and "legend" not in lines[0].parent.attached:
        figures().create("legend", lines[0].parent, "legend", tag="legend", entries=list(lines))
    return handles(nargout, *lines)


@builtin
def ezplot(*arguments: Value, nargout: int) -> Value:
    """h = ezplot(f, [a b]): plot y = f(x), or the curve f(x, y) = 0, under a title; ezplot(fx, fy) is parametric.

    >> ezplot('x^2 - 1', [-1 1]); disp(axis)
      -1   1  -1   0
    """
    request = _read(arguments, (1, 2))
    function, title = request.functions[0], request.title
    if function.arity()[0] == 2:
        x, y = request.grid(200)
        drawn = request.draw(contour, x, y, _values(function, x, y), np.zeros((1, 2)))
        return _titled(drawn, title if "=" in title else f"{title} = 0", nargout, *_variables(function))
    t = request.samples()
    if len(request.functions) == 2:
        return _titled(draw_lines(request.axes, request.values(t), FLAT)[0], title, nargout, "x", "y")
    y = _values(function, t)
    y_limits = tuple(request.domain[2:]) or _without_poles(y)
    drawn = draw_lines(request.axes, [t, y], FLAT | {"xlimitmethod": "tight", "ylim": y_limits})[0]
    return _titled(drawn, title, nargout, _variables(function)[0])


@builtin
def ezplot3(*arguments: Value, nargout: int) -> Value:
    """h = ezplot3(fx, fy, fz, [a b]): plot a curve in space, as its parameter goes from a to b.

    >> ezplot3(@cos, @sin, @(t) t, [0 5]); disp(zlim)
       0   5
    """
    request = _read(arguments, (3,), 0.0)
    drawn = draw_lines(request.axes, request.values(request.samples()), SOLID, 3)[0]
    return _titled(drawn, request.title, nargout, "x", "y", "z")


@builtin
def ezpolar(*arguments: Value, nargout: int) -> Value:
    """h = ezpolar(f, [a b]): plot the distance f(t) against the angle t, from 0 to 2*pi by default.

    >> h = ezpolar('1 + cos(t)'); disp(max(get(h, 'xdata')))
    2
    """
    request = _read(arguments, (1,), 0.0)
    t = request.samples()
    return _titled(draw_polar(request.axes, t, request.values(t)[0])[0], f"r = {request.title}", nargout)


def _landscape(draw: Callable[..., Value], arguments: Arguments, nargout: int) -> Value:
    request = _read(arguments, (1, 3))
    grid = request.grid(60)
    if len(request.functions) == 3:
        return _titled(request.draw(draw, *request.values(*grid)), request.title, nargout, "x", "y", "z")
    drawn = request.draw(draw, *grid, *request.values(*grid))
    return _titled(drawn, request.title, nargout, *_variables(request.functions[0]))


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
def ezsurfc(*arguments: Value, nargout: int) -> Value:
    """h = ezsurfc(f, [x0 x1 y0 y1], n): like `ezsurf`, with contour lines underneath.

    >> ezsurfc('x + y', [0 1]); disp(numel(get(gca, 'children')))
    2
    """
    return _landscape(surfc, arguments, nargout)


@builtin
def ezmeshc(*arguments: Value, nargout: int) -> Value:
    """h = ezmeshc(f, [x0 x1 y0 y1], n): like `ezmesh`, with contour lines underneath.

    >> ezmeshc('x + y', [0 1]); disp(numel(get(gca, 'children')))
    2
    """
    return _landscape(meshc, arguments, nargout)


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
