"""The properties of each kind of graphics object: their defaults, and the values they accept."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from octpy.display.printf import format_values
from octpy.graphics.colors import BLACK, COLOR_ORDER, WHITE, named_color
from octpy.values import Array, Value, as_numeric, cell_of, empty, is_cell, is_char, numel, rows_of


class Property(NamedTuple):
    """`accept` gives a value's stored form or raises ValueError. A default of None is worked out when it is read."""

    default: Any
    accept: Callable[[Value], Any]


def _require(condition: object, expected: str) -> None:
    if not condition:
        raise ValueError(expected)


def real_array(value: Value) -> Array:
    """Real numbers in their own class."""
    _require(not is_cell(value) and not is_char(value) and not isinstance(value, dict), "numbers")
    return as_numeric(value).real


def doubles(value: Value) -> Array:
    return real_array(value).astype(float, copy=False)


def row(value: Value) -> Array:
    return doubles(value).reshape(1, -1, order="F")


def lines_of(value: Value) -> list[str]:
    """Text, a cell of texts, or numbers, as lines."""
    if isinstance(value, str):
        return [value]
    if is_char(value):
        return [line.rstrip() for line in rows_of(value)]
    if is_cell(value):
        return ["\n".join(lines_of(item)) for item in value.ravel(order="F")]
    return [format_values("%g", [number]) for number in row(value)[0].tolist()]


def _one_text(value: Value) -> str:
    return "\n".join(lines_of(value))


def _text_lines(value: Value) -> Value:
    return cell_of(lines_of(value), (-1, 1)) if is_cell(value) else _one_text(value)


def _tick_labels(value: Value) -> list[str]:
    if not numel(value):
        return []
    return value.split("|") if isinstance(value, str) else lines_of(value)


def _color_table(value: Value) -> Array:
    table = doubles(value)
    _require(table.ndim == 2 and table.shape[1] == 3 and table.size, "a matrix with three columns")
    return table


def _limits(value: Value) -> tuple[float, ...]:
    pair = tuple(row(value)[0].tolist())
    _require(len(pair) == 2 and pair[0] < pair[1], "two increasing numbers")
    return pair


def number(default: float | None, lowest: float = -np.inf, highest: float = np.inf) -> Property:
    def accept(value: Value) -> float:
        if type(value) is not float:
            _require(numel(value) == 1, "one number")
            value = doubles(value).item()
        _require(lowest <= value <= highest and abs(value) != np.inf, f"a number from {lowest:g} to {highest:g}")
        return value

    return Property(default, accept)


def numbers(count: int, *default: float) -> Property:
    def accept(value: Value) -> tuple[float, ...]:
        values = row(value)[0]
        _require(len(values) == count and np.isfinite(values).all(), f"{count} numbers")
        return tuple(values.tolist())

    return Property(default or None, accept)


def _point(value: Value) -> tuple[float, ...]:
    values = row(value)[0].tolist()
    _require(len(values) in (2, 3), "two or three numbers")
    return (*values, 0.0)[:3]


def choice(words: str) -> Property:
    """One of these words, or a beginning of only one; the first is the default."""
    known = words.split()

    def accept(value: Value) -> str:
        if "on" in known and type(value) in (bool, float):
            return "on" if value else "off"
        given = value.lower() if isinstance(value, str) else ""
        if given in known:
            return given
        longer = [word for word in known if word.startswith(given)]
        _require(given and len(longer) == 1, f"one of: {words}")
        return longer[0]

    return Property(known[0], accept)


def color(default: Any, words: str = "none") -> Property:
    """A colour, or one of these words."""

    def accept(value: Value) -> Any:
        expected = "a colour name or [red green blue] from 0 to 1"
        if isinstance(value, str):
            found = value.lower() if value.lower() in words.split() else named_color(value)
            _require(found, expected)
            return found
        parts = tuple(row(value)[0].tolist())
        _require(len(parts) in (3, 4) and all(0 <= part <= 1 for part in parts), expected)
        return parts

    return Property(default, accept)


ON, OFF = choice("on off"), choice("off on")
TEXT = Property("", _one_text)
ANYTHING = Property(empty(), lambda value: value)
MATRIX, ROW, COLOR_DATA = Property(empty(), doubles), Property(empty(), row), Property(empty(), real_array)
LIMITS, COLORMAP = Property(None, _limits), Property(None, _color_table)
OPACITY = number(1.0, 0, 1)
MAPPED = "none flat interp"
INTERPRETER = choice("tex none latex")
LENGTHS = "inches centimeters points"
SIDES = "east west north south"
PLACES = f"northeast northwest southeast southwest {SIDES} best"


def with_outside(places: str) -> str:
    return places + "".join(f" {place}outside" for place in places.split())


COMMON = {"visible": ON, "tag": TEXT, "userdata": ANYTHING, "handlevisibility": choice("on off callback")}
FONT = {
    "fontsize": number(10.0, 1, 1000),
    "fontweight": choice("normal bold light demi"),
    "fontangle": choice("normal italic oblique"),
    "fontname": Property("*", _one_text),
}
STROKE = {"linestyle": choice("- -- : -. none"), "linewidth": number(0.5, 0), "displayname": TEXT}
MARKS = {
    "marker": choice("none + o * . x | _ s square d diamond ^ v > < p pentagram h hexagram"),
    "markersize": number(6.0, 0),
    "markeredgecolor": color("auto", "none auto flat"),
    "markerfacecolor": color("none", "none auto flat"),
}
CURVE = STROKE | MARKS | {"color": color(BLACK), "xdata": ROW, "ydata": ROW, "zdata": ROW}
FACES = STROKE | {
    "facecolor": color("flat", MAPPED),
    "edgecolor": color(BLACK, MAPPED),
    "facealpha": OPACITY,
    "edgealpha": OPACITY,
    "cdata": COLOR_DATA,
    "cdatamapping": choice("scaled direct"),
}
GRIDS = {"xdata": MATRIX, "ydata": MATRIX, "zdata": MATRIX}
ON_BASE = {"xdata": ROW, "ydata": ROW, "basevalue": number(0.0), "showbaseline": ON}
EACH_AXIS = {
    "lim": LIMITS,
    "limitmethod": choice("tickaligned tight padded"),
    "scale": choice("linear log"),
    "dir": choice("normal reverse"),
    "tick": Property(None, row),
    "ticklabel": Property(None, _tick_labels),
    "ticklabelrotation": number(0.0),
    "grid": OFF,
    "minorgrid": OFF,
    "minortick": OFF,
    "color": color((0.15, 0.15, 0.15)),
}
AXES = FONT | {
    **{axis + name: entry for axis in "xyz" for name, entry in EACH_AXIS.items()},
    "position": numbers(4),
    "units": choice(f"normalized pixels {LENGTHS}"),
    "color": color(WHITE),
    "box": OFF,
    "linewidth": number(0.5, 0),
    "nextplot": choice("replace add replacechildren"),
    "colororder": Property(COLOR_ORDER, _color_table),
    "colororderindex": number(1.0, 1),
    "colormap": COLORMAP,
    "clim": LIMITS,
    "view": numbers(2, 0.0, 90.0),
    "dataaspectratio": numbers(3),
    "plotboxaspectratio": numbers(3),
    "xaxislocation": choice("bottom top origin"),
    "yaxislocation": choice("left right origin"),
    "tickdir": choice("in out both"),
    "ticklabelinterpreter": INTERPRETER,
    "gridlinestyle": STROKE["linestyle"],
    "gridcolor": color((0.15, 0.15, 0.15)),
    "gridalpha": number(0.15, 0, 1),
    "layer": choice("bottom top"),
    "projection": choice("orthographic perspective"),
}

_OWN: dict[str, dict[str, Property]] = {
    "root": dict.fromkeys(("screensize", "monitorpositions"), numbers(4, 1.0, 1.0, 1920.0, 1080.0))
    | {"units": choice("pixels"), "screenpixelsperinch": number(96.0)},
    "figure": {
        "name": TEXT,
        "numbertitle": ON,
        "color": color(WHITE),
        "colormap": COLORMAP,
        "position": numbers(4, 300.0, 200.0, 560.0, 420.0),
        "units": choice(f"pixels normalized {LENGTHS}"),
        "paperposition": numbers(4),
        "paperunits": choice(f"{LENGTHS} normalized"),
        "nextplot": choice("add"),
    },
    "axes": AXES | {"rtick": Property(None, row), "ttick": Property(np.arange(0.0, 360, 30)[None], row)},
    "colorbar": AXES | {"location": choice("eastoutside " + with_outside(SIDES))},
    "legend": FONT
    | {
        "fontsize": number(9.0, 1, 1000),
        "location": choice(with_outside(PLACES)),
        "orientation": choice("vertical horizontal"),
        "numcolumns": number(1.0, 1, 1000),
        "textposition": choice("right left"),
        "box": ON,
        "autoupdate": ON,
        "color": color(WHITE),
        "edgecolor": color((0.15, 0.15, 0.15)),
        "textcolor": color(BLACK),
        "interpreter": INTERPRETER,
    },
    "text": FONT
    | {
        "string": Property("", _text_lines),
        "fontsize": number(None, 1, 1000),
        "position": Property((0.0, 0.0, 0.0), _point),
        "units": choice("data normalized"),
        "color": color(BLACK),
        "backgroundcolor": color("none"),
        "edgecolor": color("none"),
        "margin": number(3.0, 0),
        "linestyle": STROKE["linestyle"],
        "linewidth": STROKE["linewidth"],
        "rotation": number(0.0),
        "horizontalalignment": choice("left center right"),
        "verticalalignment": choice("middle top cap baseline bottom"),
        "interpreter": INTERPRETER,
    },
    "line": CURVE,
    "stair": CURVE,
    "stem": CURVE | ON_BASE,
    "errorbar": CURVE | dict.fromkeys(("ldata", "udata", "xldata", "xudata"), ROW),
    "quiver": CURVE
    | dict.fromkeys(("udata", "vdata", "wdata"), ROW)
    | {"autoscale": ON, "autoscalefactor": number(0.9), "maxheadsize": number(0.2, 0), "showarrowhead": ON},
    "constantline": CURVE | {"value": number(0.0), "interceptaxis": choice("x y"), "label": TEXT},
    "scatter": CURVE
    | {"cdata": COLOR_DATA, "sizedata": ROW, "markerfacealpha": OPACITY, "markeredgealpha": OPACITY}
    | {"cdatamapping": FACES["cdatamapping"]},
    "patch": FACES | MARKS | GRIDS | {"faces": MATRIX, "vertices": MATRIX, "facevertexcdata": COLOR_DATA},
    "bar": FACES | ON_BASE | {"barwidth": number(0.8, 0), "horizontal": OFF, "barlayout": choice("grouped stacked")},
    "area": FACES | ON_BASE,
    "rectangle": FACES | {"position": numbers(4, 0.0, 0.0, 1.0, 1.0), "curvature": ROW, "facecolor": color("none")},
    "surface": FACES | MARKS | GRIDS,
    "contour": STROKE
    | GRIDS
    | {
        "levellist": ROW,
        "levelstep": number(0.0, 0),
        "linecolor": color("auto", "none auto flat"),
        "fill": OFF,
        "showtext": OFF,
        "textlist": ROW,
        "zlevel": number(0.0),
        "zlevelmode": choice("none auto manual"),
    },
    "image": {
        "xdata": ROW,
        "ydata": ROW,
        "cdata": COLOR_DATA,
        "cdatamapping": choice("direct scaled"),
        "alphadata": Property(np.ones((1, 1)), doubles),
    },
}
PROPERTIES = {kind: COMMON | own for kind, own in _OWN.items()}
# What `get(h, 'type')` says, where that is not the kind.
TYPES = dict.fromkeys(["stair", "stem", "errorbar", "quiver", "bar", "area", "rectangle", "contour"], "hggroup")
TYPES |= {"legend": "axes", "colorbar": "axes"}
# The text objects that belong to an object.
LABELS = {
    "axes": ("title", "xlabel", "ylabel", "zlabel"),
    "colorbar": ("title", "xlabel", "ylabel"),
    "legend": ("title",),
}
SYNONYMS = {
    ("axes", "thetatick"): "ttick",
    ("contour", "color"): "linecolor",
    ("contour", "edgecolor"): "linecolor",
    ("axes", "outerposition"): "position",
    **{("axes", f"{axis}ticklabels"): f"{axis}ticklabel" for axis in "xyz"},
    ("axes", "innerposition"): "position",
    ("figure", "outerposition"): "position",
    ("figure", "innerposition"): "position",
    ("colorbar", "label"): "ylabel",
    ("colorbar", "ticks"): "ytick",
    ("colorbar", "ticklabels"): "yticklabel",
    ("colorbar", "limits"): "ylim",
}
# Octave has these too. They are kept, and setting one warns that the picture stays the same.
_INERT = """
    activepositionproperty alim alphadatamapping alphamap ambientlightcolor ambientstrength backfacelighting boxstyle
    busyaction buttondownfcn cameraposition camerapositionmode cameratarget cameratargetmode cameraupvector
    cameraupvectormode cameraviewangle cameraviewanglemode clipping clippingstyle closerequestfcn colorscale contextmenu
    createfcn deletefcn diffusestrength dockcontrols doublebuffer edgelighting erasemode facelighting
    facevertexalphadata fontsmoothing fontunits graphicssmoothing hittest integerhandle interruptible inverthardcopy
    keypressfcn keyreleasefcn labelfontsizemultiplier labelspacing linejoin linestyleorder looseinset menubar meshstyle
    minorgridalpha minorgridcolor minorgridlinestyle paperorientation papersize papertype pickableparts pointer position
    positionconstraint renderer renderermode resize resizefcn selected selectionhighlight showhiddenhandles
    sizechangedfcn sortmethod specularcolorreflectance specularexponent specularstrength textstep ticklength tightinset
    titlefontsizemultiplier titlefontweight toolbar uicontextmenu vertexnormals windowbuttondownfcn
    windowbuttonmotionfcn windowbuttonupfcn windowkeypressfcn windowscrollwheelfcn windowstate windowstyle xdatasource
    ydatasource zdatasource
"""
WITHOUT_EFFECT = frozenset(_INERT.split())
