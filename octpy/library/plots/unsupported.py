"""What figures cannot do. A call that only changes the look warns; one that needs an answer is an error."""

from __future__ import annotations

from collections.abc import Callable

from octpy.graphics.access import warn_without_effect
from octpy.library.arguments import WrongArgument
from octpy.library.registry import define
from octpy.values import Value, empty

LIGHTS, MOUSE = "Surfaces are coloured without lights.", "A figure's window has its own tools for the mouse."


def _without_effect(name: str, reason: str) -> tuple[Callable[..., Value], str]:
    def ignore(*arguments: Value, nargout: int) -> Value:
        warn_without_effect(name)
        return empty() if nargout else None

    return ignore, (
        f"{name}(...): not supported; it warns once and the program goes on. {reason}\n\n"
        f">> {name}\nwarning: {name} is not supported and has no effect\n"
    )


def _refused(name: str, instead: str) -> tuple[Callable[..., Value], str]:
    def refuse(*arguments: Value) -> None:
        raise WrongArgument(f"not supported; {instead}")

    return refuse, (
        f"{name}(...): not supported, since figures take no input; {instead}.\n\n"
        f">> try, {name}; catch err, disp(err.message), end\n{name}: not supported; {instead}\n"
    )


define("light", *_without_effect("light", LIGHTS))
define("camlight", *_without_effect("camlight", LIGHTS))
define("lightangle", *_without_effect("lightangle", LIGHTS))
define("lighting", *_without_effect("lighting", LIGHTS))
define("material", *_without_effect("material", LIGHTS))
define("zoom", *_without_effect("zoom", MOUSE))
define("pan", *_without_effect("pan", MOUSE))
define("rotate3d", *_without_effect("rotate3d", MOUSE))
define("orient", *_without_effect("orient", "A saved picture has the shape of its figure."))
define("ginput", *_refused("ginput", "ask for the coordinates with input"))
define("gtext", *_refused("gtext", "place the text with text(x, y, string)"))
define("waitforbuttonpress", *_refused("waitforbuttonpress", "wait for a key with pause"))
