"""Numbers as fractions."""

from __future__ import annotations

from copy import copy
from itertools import islice
from math import copysign, isinf, isnan, lcm

import numpy as np

from octpy.display.settings import Format
from octpy.display.show import plain_text
from octpy.display.spelling import convergents, non_finite_text
from octpy.library.arguments import WrongArgument
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.values import DOUBLE, Floats, Range, Value, as_array, char_matrix, dtype_of, is_numeric, numel, simplify

MOST_TERMS = 40  # a double has no more to give


def _expansion(x: float, tolerance: float) -> tuple[str, float, float]:
    """The continued fraction as text, and its value's numerator and denominator."""
    if isnan(x):
        return non_finite_text(x) + " ", x, 1
    if isinf(x):
        return non_finite_text(x), copysign(1, x), 0
    terms = []
    for term, numerator, denominator in islice(convergents(x), MOST_TERMS):
        terms.append("-0" if term == 0 and x < 0 else str(term))
        if abs(x - numerator / denominator) < tolerance or x == numerator / denominator:
            break
    text = terms.pop()
    if x and not terms:  # Octave leaves a blank after a lone term
        text += " "
    for term_text in reversed(terms):
        text = f"{term_text} + 1/{text if text.isdigit() else f'({text})'}"
    return text, numerator, denominator


def _expansions(x: Floats, tolerance: Value) -> tuple[list[str], Floats, Floats]:
    numbers = x.ravel(order="F").astype(DOUBLE)
    limit = 1e-6 * np.abs(numbers[np.isfinite(numbers)]).sum() if tolerance is None else as_array(tolerance).item()
    rows = [_expansion(number, limit) for number in numbers.tolist()]
    numerators, denominators = (np.array([row[k] for row in rows], DOUBLE).reshape(x.shape, order="F") for k in (1, 2))
    return [row[0] for row in rows], numerators, denominators


@builtin
def rat(x: Value, tolerance: Value = None, *, nargout: int) -> Value:
    """text = rat(x, tolerance), [n, d] = rat(x, tolerance): a continued fraction close to x, or its value n ./ d.

    The tolerance is 1e-6 * norm(x(:), 1) by default.

    >> disp(rat(pi))
    3 + 1/(7 + 1/16)
    >> [n, d] = rat(0.75); disp([n d])
       3   4
    """
    if (dtype := dtype_of(x)) is None or dtype.kind not in "fc":
        raise WrongArgument("X must be a single or double array")
    if tolerance is not None and not (is_numeric(tolerance) and numel(tolerance) == 1 and as_array(tolerance) >= 0):
        raise WrongArgument("TOL must be a numeric scalar >= 0")
    array = as_array(x)
    texts, numerators, denominators = _expansions(array.real, tolerance)
    if dtype.kind != "c":
        return (numerators.astype(dtype), denominators) if nargout > 1 else char_matrix(texts)
    other_texts, other_numerators, other_denominators = _expansions(array.imag, tolerance)
    if nargout < 2:
        widths = max(map(len, texts)), max(map(len, other_texts))
        return char_matrix([f"complex ({a:{widths[0]}}, {b:{widths[1]}})" for a, b in zip(texts, other_texts)])
    common = np.vectorize(lambda a, b: float(lcm(int(a) or 1, int(b) or 1)))(denominators, other_denominators)
    result = (numerators * (common / denominators)).astype(dtype)
    result.imag = other_numerators * (common / other_denominators)
    return result, common


@builtin
def rats(x: Value, width: int = 13) -> Value:
    """text = rats(x, width): numbers as fractions of at most width characters, as `format rat` shows them.

    >> disp(strtrim(rats(0.75)))
    3/4
    """
    if not is_numeric(x):
        raise WrongArgument("X must be numeric")
    if not numel(x):
        return ""
    settings = copy(current().state(Format))
    settings.notation, settings.split_long_rows = "rat", False
    settings.rational_width = max(width, 0)
    matrix = x if isinstance(x, Range) else simplify(as_array(x).reshape(len(as_array(x)), -1, order="F"))
    return char_matrix(plain_text(matrix, settings).splitlines())
