"""Positions are stored in one unit, and converted as a program reads or sets them.

A figure's position is stored in pixels, its paper position in inches, and that of axes in fractions of the figure.
"""

from __future__ import annotations

from octpy.graphics.nodes import Node
from octpy.graphics.properties import PROPERTIES

SCREEN_DPI = 96
INCHES = {"pixels": 1 / SCREEN_DPI, "inches": 1, "centimeters": 1 / 2.54, "points": 1 / 72}
PAPER = (8.5, 11.0)
SCREEN = PROPERTIES["root"]["screensize"].default[2:]
FIGURE = PROPERTIES["figure"]["position"].default[2:]
WITH_UNITS = {("figure", "position"), ("figure", "paperposition"), ("axes", "position")}
SMALLEST_FIGURE = 48  # pixels; anything less is a position that was meant in other units


def unit_sizes(node: Node, name: str) -> tuple[float, ...]:
    """What one of the object's units is when stored, for each of left, bottom, width and height."""
    units = node["paperunits" if name == "paperposition" else "units"]
    if name == "paperposition":
        across, up = PAPER if units == "normalized" else (INCHES[units], INCHES[units])
    elif units == "normalized":
        across, up = SCREEN if node.kind == "figure" else (1, 1)
    elif node.kind == "figure":
        across = up = INCHES[units] * SCREEN_DPI
    else:
        across, up = (INCHES[units] / side for side in screen_size(node.figure))
    return across, up, across, up


def screen_size(figure: Node) -> tuple[float, float]:
    """Width and height in inches."""
    pixels = figure.values.get("position", (0, 0, *FIGURE))[2:]
    width, height = pixels if min(pixels) >= SMALLEST_FIGURE else FIGURE
    return width / SCREEN_DPI, height / SCREEN_DPI
