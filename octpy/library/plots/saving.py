"""Figures as picture files."""

from __future__ import annotations

import os
import re

from octpy.graphics.figures import figures
from octpy.graphics.nodes import Node
from octpy.graphics.viewers import picture
from octpy.library.arguments import WrongArgument
from octpy.library.files.access import writing
from octpy.library.plots.calls import node_of
from octpy.library.registry import builtin
from octpy.runtime.warnings import warn
from octpy.values import OctaveError, Value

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
            dpi = float(value[2:]) or 96
        elif match := re.fullmatch(r"-S(\d+)[,x](\d+)", value):
            size = int(match[1]), int(match[2])
        elif not NEEDLESS.fullmatch(value):
            warn(f"print: the option {value} is not supported and has no effect", "octpy:unsupported-option")
    if not figure:
        raise OctaveError("print: no figure to print", advice="print saves figures. To print text, use disp or printf.")
    if not name:
        raise OctaveError("print: sending a figure to a printer is not supported", advice="Give a file name.")
    _save(figure, name, device, dpi or (96 if size else 150), size)


@builtin
def saveas(h: Value, filename: str, format: str = "") -> None:
    """saveas(h, filename, format): save the figure h as a picture, of the kind that its name or `format` says.

    >> plot(1:3); saveas(gcf, 'line.svg'); disp(exist('line.svg'))
    2
    """
    if not (node := node_of(h)) or node.kind == "root":
        raise WrongArgument("H must be a graphics handle")
    _save(node.figure, filename, format)
