"""Contour plots, alone or under a surface."""

from __future__ import annotations

import numpy as np

from octpy.graphics.automatic import effective
from octpy.graphics.colors import BLACK
from octpy.graphics.contours import MOST_LEVELS, contour_matrix
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.graphics.shapes import full_grid, grid_of
from octpy.library.arguments import WrongArgument
from octpy.library.plots.calls import (
    COORDINATES,
    SOLID,
    TIGHT,
    Arguments,
    Call,
    Style,
    add,
    as_row,
    handles,
    node_of,
    numbers_in,
    read_call,
    set_properties,
)
from octpy.library.plots.surfaces import MESH, draw_surface, read_grid
from octpy.library.registry import builtin
from octpy.values import Array, Value, is_char


def _levels(z: Array, wanted: Array | None = None, filled: bool = False) -> Array:
    """A scalar is a number of levels, between the least and the greatest height. Filling starts from the least."""
    if wanted is not None and wanted.size != 1:
        return as_row(np.unique(wanted[np.isfinite(wanted)]))
    count, finite = 10 if wanted is None else wanted.item(), z[np.isfinite(z)]
    if not 0 <= count <= MOST_LEVELS:
        raise WrongArgument(f"cannot draw {count:g} levels; for the one level v, give [v v]")
    levels = np.linspace(finite.min(), finite.max(), int(count) + 2) if finite.size else np.empty(0)
    return as_row(np.unique(levels[:-1] if filled else levels[1:-1]))


def _contour_values(call: Call, filled: bool = False) -> Style:
    has_levels = len(call.data) % 2 == 0
    values = read_grid(call.data[:-1] if has_levels else call.data, is_contour=True)
    return values | {"levellist": _levels(values["zdata"], call.data[-1] if has_levels else None, filled)}


def _contour(arguments: Arguments, nargout: int, look: Style, **style: Value) -> Value:
    call = read_call(arguments, (1, 2, 3, 4))
    values = _contour_values(call, "fill" in style) | style
    if "color" in call.style:
        values["linecolor"] = call.style["color"]
    if "linestyle" in call.style:
        values["linestyle"] = call.style["linestyle"]
    drawn = add("contour", figures().prepare(call.axes, **look), call.properties, **values)
    if (axes := drawn.parent)["nextplot"] != "add":  # what is added later does not widen them
        axes.update(xlim=effective(axes, "xlim"), ylim=effective(axes, "ylim"))
    return (contour_matrix(*grid_of(drawn), drawn["levellist"]), drawn.handle) if nargout else None


@builtin
def contour(*arguments: Value, nargout: int) -> Value:
    """[c, h] = contour(x, y, z, levels): draw lines of equal height; z(i, j) is the height at x(j), y(i).

    `levels` is how many (10 by default) or a vector of heights; [v v] is the one height v.
    x and y are optional. A format and properties such as 'LineWidth' may follow. See `contourc` for c.

    >> [c, h] = contour(magic(3), [5 5], 'b'); disp(get(h, 'levellist'))
    5
    """
    return _contour(arguments, nargout, TIGHT)


@builtin
def contourf(*arguments: Value, nargout: int) -> Value:
    """[c, h] = contourf(x, y, z, levels): like `contour`, with colour between the lines.

    >> contourf([0 1; 2 4], 3); disp(caxis)
       0   3
    """
    return _contour(arguments, nargout, TIGHT, fill="on", linecolor=BLACK)


@builtin
def contour3(*arguments: Value, nargout: int) -> Value:
    """[c, h] = contour3(x, y, z, levels): like `contour`, with each line at its height.

    >> contour3(magic(3)); disp(zlim)
        0   10
    """
    return _contour(arguments, nargout, SOLID, zlevelmode="auto")


@builtin
def contourc(*arguments: Value) -> tuple[Array, Array]:
    """[c, levels] = contourc(x, y, z, levels): trace the lines of `contour` without drawing them.

    For each line, c has a column with its height and its number of points, and then a column for each point.

    >> c = contourc([0 0; 1 1], [0.5 0.5]); disp(c(:, 1)')
       0.5000   2.0000
    """
    values = _contour_values(read_call(arguments, (1, 2, 3, 4)))
    grid = full_grid(values["xdata"], values["ydata"], values["zdata"])
    return contour_matrix(*grid, values["levellist"]), values["levellist"]


@builtin
def clabel(c: Value, *arguments: Value, nargout: int) -> Value:
    """t = clabel(c, h, levels): write the heights on the lines of a contour plot.

    'FontSize' and 'Color' may follow, or be set on t, which stands for all the labels.

    >> [c, h] = contour(peaks(9)); clabel(c, h); disp(get(h, 'showtext'))
    on
    """
    drawn = node_of(arguments[0], "contour") if arguments else None
    rest = arguments[1:] if drawn else arguments
    drawn = drawn or next((node for node in figures().current_axes().family() if node.kind == "contour"), None)
    if not drawn:
        raise WrongArgument("there is no contour plot to label")
    if rest and not is_char(rest[0]):
        drawn.update(textlist=as_row(numbers_in(rest[0])))
        rest = rest[1:]
    label = drawn.attached.get("label") or figures().create("text", drawn, "label", fontsize=8.0)
    set_properties(label, rest)
    drawn.update(showtext="on")
    return handles(nargout, label)


def _over_contours(drawn: Node, nargout: int) -> Value:
    values = {name: drawn[name] for name in COORDINATES}
    floor = add("contour", drawn.parent, levellist=_levels(drawn["zdata"]), zlevelmode="manual", **values)
    drawn.parent.children[-2:] = floor, drawn
    return handles(nargout, drawn, floor)


@builtin
def surfc(*arguments: Value, nargout: int) -> Value:
    """h = surfc(x, y, z): like `surf`, with contour lines underneath.

    >> disp(numel(surfc(peaks(9))))
    2
    """
    return _over_contours(draw_surface(arguments, SOLID, {}), nargout)


@builtin
def meshc(*arguments: Value, nargout: int) -> Value:
    """h = meshc(x, y, z): like `mesh`, with contour lines underneath.

    >> disp(numel(meshc(peaks(9))))
    2
    """
    return _over_contours(draw_surface(arguments, SOLID, MESH), nargout)
