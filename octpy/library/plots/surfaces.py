"""Surfaces and contour plots."""

from __future__ import annotations

import numpy as np

from octpy.graphics.automatic import effective
from octpy.graphics.contours import contour_matrix
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.graphics.shapes import full_grid, grid_of
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.plots.calls import (
    SOLID,
    TIGHT,
    Arguments,
    Call,
    Style,
    add,
    as_row,
    counting,
    handles,
    node_of,
    numbers_in,
    read_call,
    target_axes,
)
from octpy.library.registry import builtin
from octpy.values import Array, OctaveError, Value, dimensions_text, is_char

MESH: Style = {"facecolor": (1.0, 1.0, 1.0), "edgecolor": "flat"}
SHADINGS = {"flat": ("flat", "none"), "interp": ("interp", "none"), "faceted": ("flat", (0.0, 0.0, 0.0))}


def _grid(data: list[Array], is_contour: bool = False) -> Style:
    """The stored coordinates, from `z` or `x, y, z`."""
    z = data[-1]
    if z.ndim > 2 or min(z.shape) < 2:
        raise OctaveError(
            "contourc: Z data must have at least 2 rows and 2 columns"
            if is_contour
            else "surface: Z argument must be a matrix"
        )
    x, y = data[:2] if len(data) == 3 else (counting(z.shape[1]), counting(len(z)).T)
    for array, length, name, side in ((x, z.shape[1], "X", "columns"), (y, len(z), "Y", "rows")):
        if array.shape not in (z.shape, (1, length), (length, 1)):
            sizes = ", ".join(f"{name} is {dimensions_text(part.shape)}" for name, part in zip("XYZ", data))
            raise OctaveError(
                f"__contour__: size of {name} must match number of {side} in Z"
                if is_contour
                else "surface: rows (Z) must be the same as length (Y) and columns (Z) must be the same as length (X)",
                advice=f"{sizes}. Z(i, j) is the height at X(j), Y(i), so Z may need transposing.",
            )
    return {"xdata": x, "ydata": y, "zdata": z}


def _surface(arguments: Arguments, look: Style | None, style: Style) -> Node:
    call = read_call(arguments, (1, 2, 3, 4))
    has_colors = len(call.data) % 2 == 0
    values = _grid(call.data[:-1] if has_colors else call.data)
    colors = call.data[-1]
    if colors.shape not in (values["zdata"].shape, (*values["zdata"].shape, 3)):
        raise WrongArgument("Z and C must have the same size")
    axes = (call.axes or figures().current_axes()) if look is None else figures().prepare(call.axes, **look)
    return add("surface", axes, call.properties, cdata=colors, **values | style)


@builtin
def surf(*arguments: Value, nargout: int) -> Value:
    """h = surf(x, y, z, c): draw the surface with height z(i, j) at x(j), y(i), coloured by c or by its height.

    x and y may be matrices from `meshgrid`, or left out.

    >> [x, y] = meshgrid(-2:2); surf(x, y, x.^2 + y.^2); disp(caxis)
       0   8
    """
    return handles(nargout, _surface(arguments, SOLID, {}))


@builtin
def mesh(*arguments: Value, nargout: int) -> Value:
    """h = mesh(x, y, z, c): like `surf`, as a coloured wire frame.

    >> h = mesh(magic(3)); disp(get(h, 'edgecolor'))
    flat
    """
    return handles(nargout, _surface(arguments, SOLID, MESH))


@builtin
def surface(*arguments: Value, nargout: int) -> Value:
    """h = surface(x, y, z, c): add a surface to the axes, without clearing them or changing the view.

    >> surface([1 2; 3 4]); disp(caxis)
       1   4
    """
    return handles(nargout, _surface(arguments, None, {}))


@builtin
def meshz(*arguments: Value, nargout: int) -> Value:
    """h = meshz(x, y, z): like `mesh`, with a curtain from the rim down to the least height.

    >> h = meshz(magic(3)); disp(size(get(h, 'zdata')))
       5   5
    """
    drawn = _surface(arguments, SOLID, MESH)
    x, y, z = grid_of(drawn)
    drawn.update(xdata=np.pad(x, 1, "edge"), ydata=np.pad(y, 1, "edge"))
    drawn.update(zdata=np.pad(z, 1, constant_values=np.nanmin(z)), cdata=np.pad(z, 1, "edge"))
    return handles(nargout, drawn)


@builtin
def waterfall(*arguments: Value, nargout: int) -> Value:
    """h = waterfall(x, y, z): draw each row of z as a curtain of its own.

    >> waterfall(magic(3)); disp(ylim)
       1   3
    """
    call = read_call(arguments, (1, 3))
    x, y, z = full_grid(*_grid(call.data).values())
    sides = ((1, 1), (0, 0))
    values = {"xdata": np.pad(x.T, sides, "edge"), "ydata": np.pad(y.T, sides, "edge")}
    values["zdata"] = values["cdata"] = np.pad(z.T, sides, constant_values=np.nanmin(z))
    return handles(nargout, add("patch", figures().prepare(call.axes, **SOLID), call.properties, **values | MESH))


def _normals(values: Style) -> Array:
    """A vector at right angles to the surface at each point, along the last axis: the mean over four cells."""
    points = np.pad(
        np.stack(full_grid(*values.values()), axis=-1), ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd"
    )
    cells = np.cross(points[1:, 1:] - points[:-1, :-1], points[1:, :-1] - points[:-1, 1:])
    return (cells[1:, 1:] + cells[1:, :-1] + cells[:-1, 1:] + cells[:-1, :-1]) / 4


@builtin
def surfnorm(*arguments: Value, nargout: int) -> Value:
    """[nx, ny, nz] = surfnorm(x, y, z): vectors at right angles to a surface. Without outputs, draw them on it.

    >> [nx, ny, nz] = surfnorm([0 1; 0 1]); disp([nx(1) nz(1)])
      -2   2
    """
    values = _grid(read_call(arguments, (1, 3)).data)
    normals = _normals(values)
    if nargout:
        return tuple(np.asfortranarray(normals[..., k]) for k in range(3))
    axes, feet = _surface(arguments, SOLID, {}).parent, np.stack(full_grid(*values.values()), axis=-1)
    tips = feet + normals / np.linalg.norm(normals, axis=-1, keepdims=True)
    x, y, z = np.stack([feet, tips, np.nan * tips], axis=-2).reshape(-1, 3).T[:, None]
    add("line", axes, xdata=x, ydata=y, zdata=z, color=(1.0, 0.0, 0.0))
    return None


@builtin
def surfl(*arguments: Value, nargout: int) -> Value:
    """h = surfl(x, y, z, light): like `surf`, coloured by how squarely the surface faces a light.

    `light` is a direction, [x y z] or [azimuth elevation] in degrees.

    >> h = surfl(ones(2), [0 0 1]); disp(get(h, 'cdata')(1))
    1
    """
    call = read_call(arguments, (1, 2, 3, 4), "light", "cdata")
    source = call.data.pop().ravel() if len(call.data) % 2 == 0 else np.array([7.5, 30.0])
    if source.size == 2:
        azimuth, elevation = np.radians(source)
        source = np.array([np.sin(azimuth), -np.cos(azimuth), np.tan(elevation)])
    if source.size != 3:
        raise WrongArgument("the light's direction must have 2 or 3 elements")
    values = _grid(call.data)
    normals = _normals(values)
    values["cdata"] = (1 + normals @ source / np.linalg.norm(normals, axis=-1) / np.linalg.norm(source)) / 2
    return handles(nargout, add("surface", figures().prepare(call.axes, **SOLID), call.properties, **values))


@builtin
def hidden(mode: str = "on") -> None:
    """hidden on|off: whether a `mesh` hides what is behind it.

    >> h = mesh(magic(3)); hidden off; disp(get(h, 'facecolor'))
    none
    """
    if mode not in ("on", "off"):
        raise WrongArgument('MODE must be "on" or "off"')
    for child in figures().current_axes().children:
        if child.kind in ("surface", "patch") and child["facecolor"] in ("none", MESH["facecolor"]):
            child.update(facecolor=MESH["facecolor"] if mode == "on" else "none")


def _over_contours(drawn: Node, nargout: int) -> Value:
    values = {name: drawn[name] for name in ("xdata", "ydata", "zdata")}
    floor = add("contour", drawn.parent, levellist=_levels(drawn["zdata"]), zlevelmode="manual", **values)
    drawn.parent.children[-2:] = floor, drawn
    return handles(nargout, drawn, floor)


@builtin
def surfc(*arguments: Value, nargout: int) -> Value:
    """h = surfc(x, y, z): like `surf`, with contour lines underneath.

    >> disp(numel(surfc(peaks(9))))
    2
    """
    return _over_contours(_surface(arguments, SOLID, {}), nargout)


@builtin
def meshc(*arguments: Value, nargout: int) -> Value:
    """h = meshc(x, y, z): like `mesh`, with contour lines underneath.

    >> disp(numel(meshc(peaks(9))))
    2
    """
    return _over_contours(_surface(arguments, SOLID, MESH), nargout)


@builtin
def pcolor(*arguments: Value, nargout: int) -> Value:
    """h = pcolor(x, y, c): colour the cells of a grid by the value at their first corner. x and y are optional.

    >> pcolor(magic(4)); disp(axis)
       1   4   1   4
    """
    call = read_call(arguments, (1, 3))
    values = _grid(call.data)
    values |= {"cdata": values["zdata"], "zdata": np.zeros_like(values["zdata"])}
    return handles(nargout, add("surface", figures().prepare(call.axes, **TIGHT), call.properties, **values))


@builtin
def shading(*arguments: Value) -> None:
    """shading flat|interp|faceted: colour each face evenly, smoothly, or evenly with black edges.

    >> h = surf(magic(3)); shading interp; disp(get(h, 'edgecolor'))
    none
    """
    axes, rest = target_axes(arguments)
    if len(rest) != 1 or not isinstance(rest[0], str) or rest[0].lower() not in SHADINGS:
        raise InvalidCall
    face, edge = SHADINGS[rest[0].lower()]
    for child in axes.children:
        if child.kind in ("surface", "patch") and child["facecolor"] in ("flat", "interp"):
            child.update(facecolor=face, edgecolor=edge)


def _levels(z: Array, wanted: Array | None = None, filled: bool = False) -> Array:
    """A scalar is a number of levels, between the least and the greatest height. Filling starts from the least."""
    if wanted is not None and wanted.size != 1:
        return as_row(np.unique(wanted[np.isfinite(wanted)]))
    count, finite = 10 if wanted is None else wanted.item(), z[np.isfinite(z)]
    if not 0 <= count <= 10_000:
        raise WrongArgument(f"cannot draw {count:g} levels; for the one level v, give [v v]")
    levels = np.linspace(finite.min(), finite.max(), int(count) + 2) if finite.size else np.empty(0)
    return as_row(np.unique(levels[1 - filled : -1]))


def _contour_values(call: Call, filled: bool = False) -> Style:
    has_levels = len(call.data) % 2 == 0
    values = _grid(call.data[:-1] if has_levels else call.data, is_contour=True)
    return values | {"levellist": _levels(values["zdata"], call.data[-1] if has_levels else None, filled)}


def _contour(arguments: Arguments, nargout: int, look: Style, **style: Value) -> Value:
    call = read_call(arguments, (1, 2, 3, 4))
    values = _contour_values(call, "fill" in style) | style
    values |= {
        own: call.style[name] for name, own in (("color", "linecolor"), ("linestyle",) * 2) if name in call.style
    }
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
    return _contour(arguments, nargout, TIGHT, fill="on", linecolor=(0.0, 0.0, 0.0))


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
def clabel(c: Value, *arguments: Value) -> None:
    """clabel(c, h, levels): write the heights on the lines of a contour plot. 'FontSize' and 'Color' may follow.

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
    text = add("text", drawn.parent, rest, fontsize=8.0)
    drawn.update(showtext="on", **{"label style": {"fontsize": text["fontsize"], "colors": [text["color"]]}})
    figures().delete(text)
