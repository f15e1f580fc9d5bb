"""Where an axis has ticks, what they read, and how its limits are rounded to them."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from octpy.values import Array

SLACK = 1e-10  # of a tick's spacing: 0.3 is a multiple of 0.1
PADDING = 0.07


def tick_spacing(low: float, high: float) -> float:
    """1, 2 or 5 times a power of ten, whichever gives closest to five intervals."""
    wanted = max(high / 5 - low / 5, 1e-300)
    unit = 10.0 ** math.floor(math.log10(wanted))
    for step, next_step in (1, 2), (2, 5), (5, 10):
        if (wanted / unit) ** 2 < step * next_step:
            return step * unit
    return 10 * unit


def ticks(low: float, high: float, is_log: bool = False) -> Array:
    if is_log and high < 0:
        return -ticks(-high, -low, is_log)[::-1]
    if is_log and low > 0:
        first, last = math.ceil(math.log10(low) - SLACK), math.floor(math.log10(high) + SLACK)
        if last > first:
            return 10.0 ** np.arange(first, last + 1)
        finer = np.outer(10.0 ** np.arange(first - 1, last + 1), (1, 2, 5)).ravel()
        finer = finer[(finer >= low) & (finer <= high)]
        if len(finer) > 2:
            return finer
    step = tick_spacing(low, high)
    first, last = math.ceil(low / step - SLACK), math.floor(high / step + SLACK)
    return (first + np.arange(last - first + 1.0)) * step


def tick_labels(places: Sequence[float], is_log: bool = False) -> list[str]:
    """Powers of ten as such, or else with as many digits as it takes to tell the ticks apart."""
    values = np.array(places, float) + 0.0  # not -0
    if is_log and values.all():
        powers = np.log10(abs(values))
        if (abs(powers - powers.round()) < SLACK).all():
            return [f"{np.sign(value) * 10:g}^{{{round(power)}}}" for value, power in zip(values, powers)]
    gaps = np.diff(np.unique(values))
    tolerance = gaps.min() / 100 if gaps.size else math.inf
    for digits in range(6, 17):
        labels = [f"{value:.{digits}g}" for value in values]
        if all(abs(float(label) - value) <= tolerance for label, value in zip(labels, values)):
            break
    return labels


def widened(low: float, high: float, method: str, is_log: bool) -> tuple[float, float]:
    """The limits for data from low to high, by one of the methods 'tight', 'padded' and 'tickaligned'."""
    if is_log and high < 0:
        low, high = widened(-high, -low, method, is_log)
        return -high, -low
    if high - low <= 1e-12 * abs(high):
        low, high = (low - abs(low) / 10, high + abs(high) / 10) if high else (-1.0, 1.0)
    if method == "tight":
        return low, high
    if is_log:
        return 10.0 ** math.floor(math.log10(low) + SLACK), 10.0 ** min(math.ceil(math.log10(high) - SLACK), 308)
    if method == "padded":
        return low - PADDING * (high - low), high + PADDING * (high - low)
    for _ in range(2):  # widening may change the spacing
        step = tick_spacing(low, high)
        low, high = math.floor(low / step + SLACK) * step, math.ceil(high / step - SLACK) * step
    return low, high
