"""Figures as picture files, and as the frames of a film."""

from __future__ import annotations

import io
import os
import re

import numpy as np

from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.graphics.units import SCREEN_DPI
from octpy.graphics.viewers import picture
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.files.access import writing
from octpy.library.plots.calls import node_of, real_numbers, split_axes
from octpy.library.plots.images import imshow
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call, current
from octpy.runtime.warnings import warn
from octpy.values import OctaveError, Struct, Value, elements_of, empty, is_struct, numel

DEVICES = {name: name for name in ("png", "svg", "pdf", "eps", "ps", "jpg", "tif", "gif", "webp")}
DEVICES |= {"jpeg": "jpg", "tiff": "tif", "pngcairo": "png", "pdfcairo": "pdf", "pdfwrite": "pdf", "pdfcrop": "pdf"}
DEVICES |= {f"{name}{variant}": name for name in ("eps", "ps") for variant in ("c", "2", "c2")}
# These ask for what is done anyway, or choose among Octave's renderers.
NEEDLESS = re.compile("-(color|tight|loose|painters|vector|opengl|image|(no)?svgconvert|noui|bestfit)")


def _save(figure: Node, name: str, device: str, dpi: float = 150, size: Value = None) -> None:
    extension = os.path.splitext(name)[1][1:]
    device = (device or extension or "pdf").lower()
    if device not in DEVICES:
        advice = "Figures are saved as png, svg, pdf, eps, ps, jpg, tif, gif or webp."
        raise OctaveError(f"print: unknown device {device}", advice=advice)
    name += "" if extension else f".{DEVICES[device]}"
    data = picture(figure, DEVICES[device], dpi, size and (size[0] / dpi, size[1] / dpi))
    with writing(name, "print") as file:
        file.write(data)


@builtin
def print_(*arguments: Value) -> None:
    """print -dpng FILE: save the current figure as a picture. print(h, ...) saves the figure h.

    -dpng -dsvg -dpdf -depsc -djpg   the kind of file, which otherwise follows from its name
    -r300                            dots per inch, 150 by default
    '-S800,600'                      width and height in pixels

    To print text, use disp or printf.

    >> plot(1:3); print -dpng 'myPlot.png'
    >> disp(exist('myPlot.png'))
    2
    """
    figure = figures().recent[-1] if figures().recent else None
    name, device, dpi, size = "", "", 0.0, None
    for value in arguments:
        if not isinstance(value, str) or re.fullmatch(r"-f\d+", value):
            if not (figure := node_of(float(value[2:]) if isinstance(value, str) else value, "figure")):
                raise OctaveError("print: H must be a figure handle", advice="To print a value, use disp or printf.")
        elif not value.startswith("-"):
            name = value
        elif value.startswith("-d"):
            device = value[2:]
        elif re.fullmatch(r"-r\d+", value):
            dpi = float(value[2:]) or SCREEN_DPI
        elif match := re.fullmatch(r"-S(\d+)[,x](\d+)", value):
            size = int(match[1]), int(match[2])
        elif not NEEDLESS.fullmatch(value):
            warn(f"print: the option {value} is not supported and has no effect", "octpy:unsupported-option")
    if not figure:
        raise OctaveError("print: no figure to print", advice="print saves figures. To print text, use disp or printf.")
    if not name:
        raise OctaveError("print: sending a figure to a printer is not supported", advice="Give a file name.")
    _save(figure, name, device, dpi or (SCREEN_DPI if size else 150), size)


@builtin
def saveas(h: Value, filename: str, format: str = "") -> None:
    """saveas(h, filename, format): save the figure h as a picture, of the kind that its name or `format` says.

    >> plot(1:3); saveas(gcf, 'line.svg'); disp(exist('line.svg'))
    2
    """
    if not (node := node_of(h)) or node.kind == "root":
        raise WrongArgument("H must be a graphics handle")
    _save(node.figure, filename, format)


@builtin
def getframe(h: Value = None) -> Struct:
    """frame = getframe(h): the pixels of a whole figure, by default the current one, for `movie` or `frame2im`.

    >> plot(1:3); frame = getframe; disp(size(frame.cdata))
       420   560     3
    """
    from PIL import Image

    if not (node := figures().current_figure() if h is None else node_of(h, "figure", "axes")):
        raise WrongArgument("H must be a figure or axes handle")
    with Image.open(io.BytesIO(picture(node.figure, dpi=SCREEN_DPI))) as image:
        return {"cdata": np.asfortranarray(image.convert("RGB")), "colormap": empty()}


def _frames(value: Value) -> list[Struct]:
    frames = elements_of(value) if is_struct(value) else []
    if not frames or not {"cdata", "colormap"} <= frames[0].keys():
        raise WrongArgument('FRAME must be a struct with the fields "cdata" and "colormap"')
    return frames


@builtin
def frame2im(frame: Value) -> tuple[Value, Value]:
    """[img, map] = frame2im(frame): the image in a frame from `getframe`; several frames make a fourth dimension.

    >> plot(1:3); disp(class(frame2im(getframe)))
    uint8
    """
    frames = _frames(frame)
    return call("cat", 4.0, *(each["cdata"] for each in frames)), frames[0]["colormap"]


@builtin
def movie(*arguments: Value) -> None:
    """movie(frames, n, fps): play frames from `getframe` n times, 12 a second by default.

    Without a window, the last frame is left in the axes at once.

    >> plot(1:3); frames(1) = getframe; movie(frames); disp(get(get(gca, 'children'), 'type'))
    image
    """
    owner, rest = split_axes(arguments, "figure")
    if not 1 <= len(rest) <= 3:
        raise InvalidCall
    times, rate = real_numbers(*rest[1:2]) or [1.0], real_numbers(*rest[2:]) or [12.0]
    if len(times) > 1 or times[0] % 1 or not times[0] > 0 or not rate[0] > 0:
        raise WrongArgument("N must be a positive integer, and FPS a positive number")
    state, frames = figures(), _frames(rest[0])
    if owner and owner.kind == "figure":
        state.figure(owner.handle)
    elif owner:
        state.select(owner)
    figure = state.current_figure()
    for _ in range(int(times[0])):
        for frame in frames:
            imshow(frame["cdata"], *([frame["colormap"]] if numel(frame["colormap"]) else []), nargout=0)
            state.viewers.refresh()
            if not state.exists(figure):  # its window was closed
                return
            if state.viewers.windows:
                current().console.sleep(1 / rate[0])
