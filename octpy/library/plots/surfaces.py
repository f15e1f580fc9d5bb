"""Surfaces."""

from __future__ import annotations

import numpy as np

from octpy.graphics.colors import BLACK, WHITE
from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.graphics.shapes import full_grid, grid_of, strokes
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.plots.calls import (
    SOLID,
    TIGHT,
    Arguments,
    Style,
    add,
    counting,
    handles,
    read_call,
    target_axes,
)
from octpy.library.registry import builtin
from octpy.values import Array, OctaveError, Value, dimensions_text

MESH: Style = {"facecolor": WHITE, "edgecolor": "flat"}
SHADINGS = {"flat": ("flat", "none"), "interp": ("interp", "none"), "faceted": ("flat", BLACK)}


def read_grid(data: list[Array], is_contour: bool = False) -> Style:
    """The stored coordinates, from `z` or `x, y, z`."""
    z = data[-1]
    if z.ndim > 2 or min(z.shape) < 2:
        if is_contour:
            raise OctaveError("contourc: Z data must have at least 2 rows and 2 columns")
        advice = "Z needs a height for each pair of X and Y; see meshgrid, or plot3 for a curve."
        raise OctaveError("surface: Z argument must be a matrix", advice=advice)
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


def draw_surface(arguments: Arguments, look: Style | None, style: Style) -> Node:
    """A new plot with this look; without one, the surface is added to what is there."""
    call = read_call(arguments, (1, 2, 3, 4))
    has_colors = len(call.data) % 2 == 0
    values = read_grid(call.data[:-1] if has_colors else call.data)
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
    return handles(nargout, draw_surface(arguments, SOLID, {}))


@builtin
def mesh(*arguments: Value, nargout: int) -> Value:
    """h = mesh(x, y, z, c): like `surf`, as a coloured wire frame.

    >> h = mesh(magic(3)); disp(get(h, 'edgecolor'))
    flat
    """
    return handles(nargout, draw_surface(arguments, SOLID, MESH))


@builtin
def surface(*arguments: Value, nargout: int) -> Value:
    """h = surface(x, y, z, c): add a surface to the axes, without clearing them or changing the view.

    >> surface([1 2; 3 4]); disp(caxis)
       1   4
    """
    return handles(nargout, draw_surface(arguments, None, {}))


@builtin
def meshz(*arguments: Value, nargout: int) -> Value:
    """h = meshz(x, y, z): like `mesh`, with a curtain from the rim down to the least height.

    >> h = meshz(magic(3)); disp(size(get(h, 'zdata')))
       5   5
    """
    drawn = draw_surface(arguments, SOLID, MESH)
    x, y, z = grid_of(drawn)
    drawn.update(xdata=np.pad(x, 1, "edge"), ydata=np.pad(y, 1, "edge"))
    colors = drawn["cdata"]
    drawn.update(cdata=np.pad(colors, [(1, 1), (1, 1), (0, 0)][: colors.ndim], "edge"))
    drawn.update(zdata=np.pad(z, 1, constant_values=np.nanmin(z)))
    return handles(nargout, drawn)


@builtin
def waterfall(*arguments: Value, nargout: int) -> Value:
    """h = waterfall(x, y, z): draw each row of z as a curtain of its own.

    >> waterfall(magic(3)); disp(ylim)
       1   3
    """
    call = read_call(arguments, (1, 3))
    x, y, z = full_grid(*read_grid(call.data).values())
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
    values = read_grid(read_call(arguments, (1, 3)).data)
    normals = _normals(values)
    if nargout:
        return tuple(np.asfortranarray(normals[..., k]) for k in range(3))
    axes, feet = draw_surface(arguments, SOLID, {}).parent, np.stack(full_grid(*values.values()), axis=-1)
    tips = feet + normals / np.linalg.norm(normals, axis=-1, keepdims=True)
    x, y, z = strokes(feet.reshape(-1, 3), tips.reshape(-1, 3)).T[:, None]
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
    values = read_grid(call.data)
    normals = _normals(values)
    values["cdata"] = (1 + normals @ source / np.linalg.norm(normals, axis=-1) / np.linalg.norm(source)) / 2
    return handles(nargout, add("surface", figures().prepare(call.axes, **SOLID), call.properties, **values))


@builtin
def hidden(mode: str = "") -> None:
    """hidden on|off: whether a `mesh` hides what is behind it. `hidden` alone switches.

    >> h = mesh(magic(3)); hidden off; disp(get(h, 'facecolor'))
    none
    """
    if mode not in ("", "on", "off"):
        raise WrongArgument('MODE must be "on" or "off"')
    for child in figures().current_axes().children:
        if child.kind in ("surface", "patch") and child["facecolor"] in ("none", WHITE):
            hides = mode == "on" if mode else child["facecolor"] == "none"
            child.update(facecolor=WHITE if hides else "none")


@builtin
def pcolor(*arguments: Value, nargout: int) -> Value:
    """h = pcolor(x, y, c): colour the cells of a grid by the value at their first corner. x and y are optional.

    >> pcolor(magic(4)); disp(axis)
       1   4   1   4
    """
    call = read_call(arguments, (1, 3))
    values = read_grid(call.data)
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
