"""Colormaps: tables with one row of red, green and blue for each colour."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from octpy.graphics.automatic import effective
from octpy.graphics.colors import BLACK, COLOR_ORDER, WHITE, Color, resampled
from octpy.graphics.figures import figures
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.plots.calls import numbers_in, split_axes
from octpy.library.plots.pixels import hsv_to_rgb
from octpy.library.registry import builtin, define
from octpy.runtime.interpreter import current
from octpy.values import Array, Floats, Value, is_numeric, numel, shape_of


def _ramp(n: int) -> Array:
    return np.arange(n) / max(n - 1, 1)


def _channels(*channels: Array | float) -> Array:
    return np.stack(np.broadcast_arrays(*channels)).clip(0, 1).T


def _repeating(*colors: Value) -> Callable[[int], Array]:
    return lambda n: np.resize(np.array(colors, float), (n, 3))


def gray(n: int) -> Array:
    return _channels(*[_ramp(n)] * 3)


def _jet(n: int) -> Array:
    if n < 3:
        return np.array([[0.0, 0, 1], [0, 1, 1]])[-n:]
    quarter = math.ceil(n / 4)
    start = math.ceil(quarter / 2) - (1 if n % 4 == 1 else 0)
    places = np.arange(n) + 1 - start
    return _channels(*(1.5 - abs((places - shift) / quarter - 1.5) for shift in (quarter, 0, -quarter)))


def _hot(n: int) -> Array:
    if n < 3:
        return np.array([[1, 1, 0.5], [1.0, 1, 1]])[-n:]
    part, places = 3 * n // 8, np.arange(1, n + 1)
    return _channels(places / part, places / part - 1, (places - 2 * part) / (n - 2 * part))


def _ocean(n: int) -> Array:
    third, left = max(n // 3, 1), np.arange(n)[::-1]
    return _channels(1 - left / third, 1 - left / (2 * third), _ramp(n))


def _rainbow(n: int) -> Array:
    stops = (0, 0.4, 0.6, 0.8, 1)
    return _channels(*(np.interp(_ramp(n), stops, y) for y in ((1, 1, 0, 0, 2 / 3), (0, 1, 1, 0, 0), (0, 0, 0, 1, 1))))


def _cubehelix(n: int) -> Array:
    light = _ramp(n)[:, None]
    angle = 2 * np.pi * (0.5 / 3 + 1 - 1.5 * light)
    turn = np.cos(angle) * (-0.14861, -0.29227, 1.97294) + np.sin(angle) * (1.78277, -0.90649, 0)
    return (light + light * (1 - light) / 2 * turn).clip(0, 1)


def _hsv(n: int) -> Array:
    return hsv_to_rgb(_channels(np.arange(n) / n, 1, 1))


def _blend(first: Color, last: Color) -> Callable[[int], Array]:
    return lambda n: (first + gray(n) * np.subtract(last, first)).clip(0, 1)


def _bone(n: int) -> Array:
    return (7 * gray(n) + _hot(n)[:, ::-1]) / 8


def _pink(n: int) -> Array:
    return np.sqrt((2 * gray(n) + _hot(n)) / 3)


FLAG = (1, 0, 0), (1, 1, 1), (0, 0, 1), (0, 0, 0)
PRISM = (1, 0, 0), (1, 0.5, 0), (1, 1, 0), (0, 1, 0), (0, 0, 1), (2 / 3, 0, 1)


def _named(name: str, table: Callable[[int], Array], look: str, first: str) -> tuple[Callable[..., Array], str]:
    """A colormap's function and its help, in whose example `first` is the first of eight colours."""
    remembered = lru_cache(4)(lambda n: np.asfortranarray(table(n)) if n > 0 else np.zeros((0, 3)))

    def colors(n: Value = None) -> Array:
        if n is None:
            recent = figures().recent
            return remembered(256 if not recent or recent[-1]["colormap"] is None else len(recent[-1]["colormap"]))
        if not is_numeric(n) or numel(n) != 1 or (count := numbers_in(n).real.item()) % 1:
            raise WrongArgument("N must be a scalar integer")
        return remembered(int(count))

    usage = f"map = {name}(n): n colours, {look}. By default, as many as the figure's colormap has, or 256."
    return colors, f"{usage}\n\n>> map = {name}(8); printf('%.2g %.2g %.2g\\n', map(1, :))\n{first}\n"


define("viridis", *_named("viridis", partial(resampled, "viridis"), "violet to yellow", "0.27 0.0049 0.33"))
define("turbo", *_named("turbo", partial(resampled, "turbo"), "a smooth rainbow", "0.19 0.072 0.23"))
define("gray", *_named("gray", gray, "from black to white", "0 0 0"))
define("jet", *_named("jet", _jet, "from blue through yellow to red", "0 0 1"))
define("hot", *_named("hot", _hot, "from black through red and yellow to white", "0.33 0 0"))
define("hsv", *_named("hsv", _hsv, "once around the colour wheel", "1 0 0"))
define("cool", *_named("cool", _blend((0, 1, 1), (1, 0, 1)), "from cyan to magenta", "0 1 1"))
define("spring", *_named("spring", _blend((1, 0, 1), (1, 1, 0)), "from magenta to yellow", "1 0 1"))
define("summer", *_named("summer", _blend((0, 0.5, 0.4), (1, 1, 0.4)), "from green to yellow", "0 0.5 0.4"))
define("autumn", *_named("autumn", _blend((1, 0, 0), (1, 1, 0)), "from red to yellow", "1 0 0"))
define("winter", *_named("winter", _blend((0, 0, 1), (0, 1, 0.5)), "from blue to green", "0 0 1"))
define("bone", *_named("bone", _bone, "greys with a tinge of blue", "0 0 0.042"))
define("pink", *_named("pink", _pink, "sepia tones", "0.33 0 0"))
define("copper", *_named("copper", _blend(BLACK, (1.25, 0.7812, 0.4975)), "from black to copper", "0 0 0"))
define("ocean", *_named("ocean", _ocean, "from black through blue to white", "0 0 0"))
define("rainbow", *_named("rainbow", _rainbow, "from red to violet", "1 0 0"))
define("cubehelix", *_named("cubehelix", _cubehelix, "of steadily rising brightness", "0 0 0"))
define("white", *_named("white", _repeating(WHITE), "all white", "1 1 1"))
define("flag", *_named("flag", _repeating(*FLAG), "red, white, blue, black", "1 0 0"))
define("prism", *_named("prism", _repeating(*PRISM), "six bright ones in turn", "1 0 0"))
define("lines", *_named("lines", _repeating(*COLOR_ORDER), "those that `plot` uses in turn", "0 0.45 0.74"))


@builtin
def colormap(*arguments: Value, nargout: int) -> Value:
    """colormap(map): set the figure's colours for images and surfaces, by name or as rows of red, green and blue.

    colormap(ax, map) sets those of one axes; map = colormap gives the current ones. The default is viridis.

    >> colormap(gray(2)); disp(colormap)
       0   0   0
       1   1   1
    """
    owner, rest = split_axes(arguments, "figure")
    if len(rest) > 1:
        raise InvalidCall
    if not rest:
        return effective(owner or figures().existing_axes() or figures().current_figure(), "colormap")
    table = rest[0]
    if isinstance(table, str) and table == "default":
        table = resampled("viridis")
    elif isinstance(table, str):
        if not (function := current().find_function(table.lower())):
            raise WrongArgument(f"failed to set MAP <{table}>")
        table = function.call(1)
    if not is_numeric(table) or shape_of(table)[1:] != (3,) or not numel(table):
        raise WrongArgument("MAP must be a real-valued N x 3 ([R,G,B]) matrix")
    owner = owner or figures().current_figure()
    owner.update(colormap=numbers_in(table).real)
    if axes := owner.values.get("current axes"):
        axes.update(colormap=None)
    return table if nargout else None


@builtin
def brighten(*arguments: Floats, nargout: int) -> Value:
    """brighten(beta): make the figure's colormap lighter, for beta up to 1, or darker, for beta down to -1.

    map = brighten(map, beta) changes a table instead.

    >> disp(brighten([0.25 0 1], 0.5))
       0.5000        0   1.0000
    """
    if len(arguments) not in (1, 2):
        raise InvalidCall
    if arguments[-1].size != 1 or not -1 < (beta := arguments[-1].real.item()) < 1:
        raise WrongArgument("BETA must be a scalar in the range (-1,1)")
    power = 1 - beta if beta > 0 else 1 / (1 + beta)
    table = (arguments[0] if len(arguments) == 2 else colormap(nargout=1)) ** power
    return table if nargout else colormap(table, nargout=0)
