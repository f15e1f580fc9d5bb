"""Piecewise polynomials and the splines that make them."""

from __future__ import annotations

from math import perm, prod
from typing import Literal, NamedTuple

import numpy as np

from octpy.library.algebra.operands import flat, floats, vector
from octpy.library.arguments import (
    WrongArgument,
    is_vector,
    option_pairs,
    require_real,
    to_bool,
    to_float,
    to_int,
    to_integers,
)
from octpy.library.maths.mapping import single_if_any
from octpy.library.registry import builtin
from octpy.runtime.solving import least_squares
from octpy.values import Array, Floats, Result, Shape, Struct, Value, numel, simplify

Side = Literal["left", "right"]  # which piece a point on a break belongs to
ROBUST_PASSES = 4


class Pieces(NamedTuple):
    """`coefs[power, piece, component]`, highest power first, in the distance from each piece's first break."""

    breaks: Floats
    coefs: Floats
    dim: Shape = (1,)

    @staticmethod
    def of(pp: Value) -> Pieces:
        if not isinstance(pp, dict) or pp.get("form") != "pp" or not {"breaks", "coefs", "dim"} <= pp.keys():
            raise WrongArgument("first argument must be a pp-form structure")
        return Pieces.from_table(flat(pp["breaks"]), floats(pp["coefs"]), tuple(to_integers(pp["dim"])))

    @staticmethod
    def from_table(breaks: Floats, table: Floats, dim: Shape) -> Pieces:
        if breaks.size < 2:
            raise WrongArgument("at least one interval is needed")
        if min(dim) < 1 or not table.size or table.size % (prod(dim) * (breaks.size - 1)):
            raise WrongArgument("the number of coefficients does not fit the number of intervals")
        return Pieces(breaks, table.reshape(prod(dim), breaks.size - 1, -1, order="F").T, dim)

    def struct(self) -> Struct:
        order, count, _ = self.coefs.shape
        table = self.coefs.T.reshape(-1, order, order="F")
        parts = {"breaks": self.breaks, "coefs": table, "pieces": float(count), "order": float(order)}
        fields = {name: simplify(np.array(part)) for name, part in parts.items()}
        return {"form": "pp", **fields, "dim": simplify(np.array(self.dim, float))}

    def at(self, x: Floats, side: Side = "right") -> Floats:
        """One row for each of the points, which are in one dimension."""
        inner = self.breaks[1:-1]
        if self.breaks[0] > self.breaks[-1]:
            return self.within(np.searchsorted(-inner, -x.real, "right"), x)
        return self.within(np.searchsorted(inner, x.real, side), x)

    def within(self, piece: Array, x: Floats) -> Floats:
        distance = (x - self.breaks[piece])[:, None]
        y = self.coefs[0].take(piece, 0)
        for coefficient in self.coefs[1:]:
            y = y * distance + coefficient.take(piece, 0)
        return y

    def derivative(self, times: int = 1) -> Pieces:
        factors = [perm(power, times) for power in range(len(self.coefs) - 1, times - 1, -1)]
        coefs = self.coefs[: len(factors)] * np.reshape(factors, (-1, 1, 1)) if factors else 0 * self.coefs[:1]
        return self._replace(coefs=coefs)

    def right_ends(self) -> Floats:
        return self.within(np.arange(self.breaks.size - 1), self.breaks[1:])


def points_first(values: Floats, points: Shape, dim: Shape) -> Floats:
    """The values of `Pieces.at` with the shape that interp1 gives them."""
    if prod(dim) == 1:
        return values.reshape(points, order="F")
    return values.reshape(((len(values),) if 1 in points and len(points) == 2 else points) + dim, order="F")


@builtin
def mkpp(breaks: Value, coefs: Value, dim: Value = 1.0) -> Value:
    """mkpp(breaks, coefs, d): a piecewise polynomial. Row i of coefs is the polynomial in x - breaks(i) for piece i.

    With d, each value has that size, and each piece has prod(d) rows.

    >> disp(ppval(mkpp([0 1 2], [1 0; -1 1]), [0.5 1.75]))
       0.5000   0.2500
    """
    return Pieces.from_table(flat(breaks), floats(coefs), tuple(to_integers(dim))).struct()


@builtin
def unmkpp(pp: Value) -> Result:
    """[breaks, coefs, pieces, order, d] = unmkpp(pp): the parts of a piecewise polynomial.

    >> disp(unmkpp(mkpp([0 1 2], [1 0; -1 1])))
       0   1   2
    """
    return tuple(Pieces.of(pp).struct().values())[1:]


@builtin
def ppval(pp: Value, x: Value) -> Value:
    """ppval(pp, x): the values of a piecewise polynomial.

    >> disp(mat2str(ppval(spline(1:4, [1 8 27 64]), 2.5), 4))
    15.62
    """
    pieces, x = Pieces.of(pp), floats(x)
    values = single_if_any(pieces.at(x.ravel(order="F")), pieces.coefs, x)
    if pp.get("orient") == "first" or prod(pieces.dim) == 1:
        return points_first(values, x.shape, pieces.dim)
    return values.T.reshape(pieces.dim + ((x.size,) if is_vector(x) else x.shape), order="F")


@builtin
def ppder(pp: Value, m: int = 1) -> Value:
    """ppder(pp, m): the derivative of order m of a piecewise polynomial.

    >> disp(ppder(mkpp([0 1], [1 2 3])).coefs)
       2   2
    """
    if m < 0:
        raise WrongArgument("M must be a non-negative integer")
    return Pieces.of(pp).derivative(m).struct()


@builtin
def ppint(pp: Value, c: Value = 0.0) -> Value:
    """ppint(pp, c): the integral of a piecewise polynomial, which has the value c at the first break.

    >> disp(ppint(mkpp([0 1], [2 3])).coefs)
       1   3   0
    """
    pieces = Pieces.of(pp)
    raised = pieces.coefs / np.arange(len(pieces.coefs), 0, -1)[:, None, None]
    areas = pieces._replace(coefs=raised).right_ends() * np.diff(pieces.breaks)[:, None]
    starts = flat(c) + np.vstack([0 * areas[:1], areas[:-1].cumsum(0)])
    return pieces._replace(coefs=np.concatenate([raised, starts[None]])).struct()


@builtin
def ppjumps(pp: Value) -> Value:
    """ppjumps(pp): how much a piecewise polynomial jumps at each inner break.

    >> disp(ppjumps(mkpp([0 1 2], [1 0; 1 5])))
    4
    """
    pieces = Pieces.of(pp)
    return (pieces.coefs[-1, 1:] - pieces.right_ends()[:-1]).T.reshape((*pieces.dim, -1), order="F")


def _pchip_known(known: Array) -> Array:
    """Which pieces depend on no missing sample: each rests on its own two, and on the next on either side."""
    padded = np.pad(known, [(1, 1), (0, 0)], constant_values=True)
    return padded[:-3] & padded[1:-2] & padded[2:-1] & padded[3:]


def cubic_pieces(method: str, x: Floats, y: Floats, end_slopes: Floats | None = None) -> Floats:
    """The coefficients of the 'spline' or 'pchip' through the rows of y, for increasing x."""
    from scipy.interpolate import CubicSpline, PchipInterpolator

    if y.dtype.kind == "c" and method != "spline":
        return cubic_pieces(method, x, y.real) + 1j * cubic_pieces(method, x, y.imag)
    if method == "spline" and (gaps := np.isnan(y)).any():  # each column's spline goes through its other points
        y = y.copy()
        for line, gap in zip(y.T, gaps.T):
            if gap.any() and np.isfinite(kept := line[~gap]).all() and kept.size > 1:
                line[gap] = CubicSpline(x[~gap], kept)(x[gap])
    known = np.isfinite(y)
    if method == "spline":
        ends = "not-a-knot" if end_slopes is None else [(1, slope) for slope in end_slopes]
        coefs = np.where(known.all(0), CubicSpline(x, np.where(known, y, 0), bc_type=ends).c, np.nan)
    else:
        coefs = np.where(_pchip_known(known), PchipInterpolator(x, np.where(known, y, 0)).c, np.nan)
    return single_if_any(coefs, x, y)


def _samples(x: Value, y: Value) -> tuple[Floats, Floats, Shape]:
    """x, y with a row for each sample, and the size of one sample."""
    x, y = vector(floats(x), "X"), floats(y)
    if not y.size:
        raise WrongArgument("Y must not be empty")
    if is_vector(y):
        y = y.reshape(1, -1)
    elif y.ndim == 2 and y.shape[1] not in (x.size, x.size + 2):  # the samples must be in the rows, then
        y = y.T
    return x, y.reshape(-1, y.shape[-1], order="F").T, y.shape[:-1]


def _through(method: str, x: Value, y: Value, xi: Value) -> Value:
    x, y, dim = _samples(x, y)
    slopes = None
    if method == "spline" and len(y) == x.size + 2:
        y, slopes = y[1:-1], y[[0, -1]]
    if len(y) != x.size:
        raise WrongArgument("length of X and last dimension of Y must match")
    order = np.argsort(x)
    if method == "spline":
        order = order[~np.isnan(y[order]).all(1)]
    x, y = x[order], y[order]
    if x.size < 2:
        raise WrongArgument("requires at least 2 points")
    if not (np.diff(x) > 0).all():
        raise WrongArgument("X must be strictly monotonic")
    pieces = Pieces(x, cubic_pieces(method, x, y, slopes), dim)
    if method == "spline" and slopes is None and x.size < 4:  # one line or parabola
        pieces = Pieces(x[[0, -1]], pieces.coefs[4 - x.size :, :1], dim)
    return pieces.struct() if xi is None else ppval(pieces.struct(), xi)


@builtin
def spline(x: Value, y: Value, xi: Value = None) -> Value:
    """pp = spline(x, y), yi = spline(x, y, xi): the cubic spline through the points, or its values at xi.

    If y has two more elements than x, its first and last are the slopes at the ends.

    >> disp(mat2str(spline(1:4, [1 8 27 64], 2.5), 4))
    15.62
    """
    return _through("spline", x, y, xi)


@builtin
def pchip(x: Value, y: Value, xi: Value = None) -> Value:
    """pp = pchip(x, y), yi = pchip(x, y, xi): piecewise cubics through the points that never overshoot them.

    >> disp(pchip(1:4, [0 0 1 1], [1.5 2.5]))
            0   0.5000
    """
    return _through("pchip", x, y, xi)


def _spline_basis(breaks: Floats, degree: int) -> Pieces:
    """The B-splines on these breaks, as the components of one piecewise polynomial."""
    from scipy.interpolate import BSpline

    basis = BSpline(np.pad(breaks, degree, "edge"), np.eye(breaks.size + degree - 1), degree)
    return Pieces(breaks, np.array([basis(breaks[:-1], k) / perm(k) for k in range(degree, -1, -1)]))


def _conditions(basis: Pieces, periodic: bool, constraints: Value, width: int) -> tuple[Floats, Floats]:
    """Equations on the weights of the B-splines."""
    rows, targets = np.zeros((0, basis.coefs.shape[2])), np.zeros((0, width))
    for k in range(len(basis.coefs) - 1 if periodic else 0):
        rows = np.vstack([rows, np.diff(basis.derivative(k).at(basis.breaks[[0, -1]]), axis=0)])
        targets = np.vstack([targets, np.zeros(width)])
    if constraints is not None:
        if not isinstance(constraints, dict) or "xc" not in constraints:
            raise WrongArgument("the constraints must be a struct with the field xc")
        places = flat(constraints["xc"])
        weights = floats(constraints.get("cc", np.ones((1, places.size))))
        rows = np.vstack([rows, sum(w[:, None] * basis.derivative(k).at(places) for k, w in enumerate(weights))])
        values = floats(constraints.get("yc", np.zeros((width, places.size))))
        targets = np.vstack([targets, values.reshape(width, -1, order="F").T])
    return rows, targets


@builtin
def splinefit(x: Value, y: Value, breaks: Value, *options: Value) -> Value:
    """splinefit(x, y, breaks, name, value, ...): the spline with these breaks, or that many pieces, that fits best.

    The options are 'order' (the degree, 3 by default), 'periodic', 'robust' with its weight 'beta', and
    'constraints', a struct whose fields demand cc(1, j) * s(xc(j)) + cc(2, j) * s'(xc(j)) + ... = yc(j).

    >> disp(mat2str(ppval(splinefit(0:4, [0 1 2 1 0], 2, 'order', 1), 2), 4))
    2
    """
    from scipy.linalg import null_space

    require_real(x, breaks)
    given: Struct = {"order": 3.0, "periodic": False, "robust": False, "beta": 0.5, "constraints": None}
    for name, value in option_pairs(options):
        if name not in given:
            raise WrongArgument(f"unrecognized property '{name}'")
        given[name] = value
    x, y, dim = _samples(x, y)
    if len(y) != x.size:
        raise WrongArgument("length of X and last dimension of Y must match")
    if numel(breaks) == 1:
        breaks = np.quantile(x, np.linspace(0, 1, to_int(breaks) + 1))[None]
    breaks, periodic = np.unique(flat(breaks)), to_bool(given["periodic"])
    basis = _spline_basis(breaks, to_int(given["order"]))
    design = basis.at(breaks[0] + (x - breaks[0]) % np.ptp(breaks) if periodic else x)
    rows, targets = _conditions(basis, periodic, given["constraints"], y.shape[1])
    particular = np.linalg.pinv(rows) @ targets
    free = null_space(rows) if rows.size else np.eye(rows.shape[1])
    trust, beta = np.ones((x.size, 1)), to_float(given["beta"])
    for _ in range(ROBUST_PASSES if to_bool(given["robust"]) else 1):
        weights = particular + free @ least_squares(trust * design @ free, trust * (y - design @ particular))
        misfit = (abs(design @ weights - y) ** 2).sum(1, keepdims=True)
        trust = np.exp(-misfit / (misfit.mean() or 1) * beta / (1 - beta) / 2)
    return Pieces(breaks, basis.coefs @ weights, dim).struct()
