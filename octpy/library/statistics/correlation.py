"""How variables vary together. Each column is a variable and each row an observation."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement

import numpy as np

from octpy.library.arguments import WrongArgument, is_vector, option_pairs, to_float, to_floats, to_string
from octpy.library.maths.mapping import single_if_any
from octpy.library.maths.slices import split_options, total_of_squares, whole_if_empty
from octpy.library.registry import builtin
from octpy.library.statistics.moments import average, zero_or_one
from octpy.library.statistics.order import ranked
from octpy.values import Floats, Value, numel


def _observations(x: Floats, y: Floats | None = None) -> Floats:
    """A vector is one variable, and so is each of two arrays."""
    if y is not None:
        if x.size != y.size:
            raise WrongArgument("X and Y must have the same number of observations")
        return single_if_any(np.array([x.ravel(order="F"), y.ravel(order="F")]).T, x, y)
    if x.ndim > 2:
        raise WrongArgument("X must be a 2-D matrix or vector")
    return x.reshape(-1, 1) if is_vector(x) else whole_if_empty(x, None)


def _complete_rows(x: Floats) -> Floats:
    return x[~np.isnan(x).any(1)]


def _pairwise(measure: Callable[[Floats], Floats], x: Floats) -> Floats:
    """Each pair of variables is measured on the rows that have both."""
    result = np.empty((x.shape[1],) * 2, x.dtype)
    for j, k in combinations_with_replacement(range(x.shape[1]), 2):
        pair = measure(_complete_rows(x[:, [j, k]]))
        result[j, k], result[k, j] = pair[0, 1], pair[1, 0]
    return result


def _covariance(x: Floats, biased: bool) -> Floats:
    deviations = x - average(x, 0)
    divisor = len(x) if biased or len(x) <= 1 else len(x) - 1
    return (deviations.T @ deviations.conj()).T / divisor


@builtin
def cov(x: Floats, *options: Value) -> Floats:
    """cov(X), cov(X, Y): the covariance matrix of the columns of X, or of the two variables X and Y.

    A further 1 divides by N instead of N-1. 'omitrows' skips each row that has a NaN; 'partialrows' does so for each
    pair of columns separately.

    >> disp(cov([1 2 3], [2 4 6]))
       1   2
       2   4
    """
    (y, opt), flags = split_options(options, ("includenan", "omitrows", "partialrows"), 2)
    if opt is None and y is not None and numel(y) == 1 and (x.size != 1 or to_floats(y).item() in (0, 1)):
        y, opt = None, y
    biased = zero_or_one(opt, "normalization parameter OPT must be 0 or 1")
    table = _observations(x, None if y is None else to_floats(y))
    if "partialrows" in flags:
        return _pairwise(lambda pair: _covariance(pair, biased), table)
    return _covariance(_complete_rows(table) if "omitrows" in flags else table, biased)


def _cosines(a: Floats, b: Floats) -> Floats:
    """The cosine of the angle between each column of one matrix and each column of another."""
    return (a.conj().T @ b) / np.sqrt(total_of_squares(a, 0).T * total_of_squares(b, 0))


def _pearson(x: Floats, y: Floats | None = None) -> Floats:
    deviations = x - average(x, 0)
    return _cosines(deviations, deviations if y is None else y - average(y, 0))


def _check_tables(x: Floats, y: Floats) -> None:
    if len(x) != len(y):
        raise WrongArgument("X and Y must have the same number of rows")
    if len(x) > 1 and (x.ndim > 2 or y.ndim > 2):
        raise WrongArgument("X and Y must be two dimensional unless the other input is a scalar or row vector")


def _ranked_tables(x: Floats, y: Floats | None) -> tuple[Floats, Floats]:
    """For the rank correlations, unlike for `corr`, a row is one variable."""
    a, b = _observations(x), _observations(x if y is None else y)
    _check_tables(a, b)
    return single_if_any(ranked(a, 0), a, b), single_if_any(ranked(b, 0), a, b)


@builtin
def corr(x: Floats, y: Floats | None = None) -> Floats:
    """corr(X), corr(X, Y): Pearson's correlation of each column of X with each column of X, or of Y.

    >> disp(corr([1; 2; 3], [1; 3; 2]))
    0.5000
    """
    other = x if y is None else y
    _check_tables(x, other)
    if len(x) == 1:
        return single_if_any(np.full((x.shape[1], other.shape[1]), np.nan), x, other)
    return single_if_any(_pearson(whole_if_empty(x, y), y), x, other)


@builtin
def spearman(x: Floats, y: Floats | None = None) -> Floats:
    """spearman(X), spearman(X, Y): the correlation of the ranks in each pair of columns.

    >> disp(spearman([1 2 3], [1 10 100]))
    1
    """
    return _pearson(*_ranked_tables(x, y))


@builtin
def kendall(x: Floats, y: Floats | None = None) -> Floats:
    """kendall(X), kendall(X, Y): Kendall's tau, from how many pairs of rows two columns put in the same order.

    >> disp(kendall([1 2 3], [1 3 2]))
    0.3333
    """
    a, b = _ranked_tables(x, y)
    places, width = np.hstack((a, b)), a.shape[1]
    agreement = np.zeros((places.shape[1],) * 2)
    for k in range(1, len(places)):
        signs = np.sign(places[:k] - places[k])
        agreement += signs.T @ signs
    untied = agreement.diagonal()
    return single_if_any(agreement[:width, width:] / np.sqrt(np.outer(untied[:width], untied[width:])), a, b)


def _corrcoef_options(options: Sequence[Value]) -> tuple[float, str]:
    settings = {"alpha": 0.05, "rows": "all"} | dict(option_pairs(options))
    alpha, rows = to_float(settings.pop("alpha")), to_string(settings.pop("rows")).lower()
    if settings:
        raise WrongArgument(f'Unknown option "{next(iter(settings))}"')
    if not 0 <= alpha <= 1:
        raise WrongArgument('"alpha" must be a scalar between 0 and 1')
    if rows not in ("all", "complete", "pairwise"):
        raise WrongArgument('"rows" must be "all", "complete", or "pairwise"')
    return alpha, rows


@builtin
def corrcoef(x: Floats, *options: Value, nargout: int = 1) -> Value:
    """[R, P, LOWER, UPPER] = corrcoef(X, Y): the correlation matrix of the columns of X, or of the variables X and Y.

    P tests for no correlation, and LOWER and UPPER are confidence limits. The options are 'alpha' (0.05) and 'rows',
    which is 'all', 'complete' to skip rows that have a NaN, or 'pairwise'.

    >> disp(corrcoef([1 2 3], [1 3 2]))
       1.0000   0.5000
       0.5000   1.0000
    """
    y = None
    if options and not isinstance(options[0], str):
        y, options = to_floats(options[0]), options[1:]
        if x.size != y.size:
            raise WrongArgument("X and Y must be the same size")
    alpha, rows = _corrcoef_options(options)
    table = _observations(x, y) if x.size else x.reshape(0, 1)
    if len(table) == 1 and y is not None:
        table = table.T
    table = _complete_rows(table) if rows == "complete" else table
    r = _pairwise(_pearson, table) if rows == "pairwise" else _pearson(table)
    r = r if r.dtype.kind == "c" else r.clip(-1, 1)
    is_defined = np.diag(~np.isnan(table).any(0) | (rows == "pairwise")) & (len(table) > 1)
    r[is_defined] = 1
    if nargout < 2:
        return r
    from scipy import special

    present = (~np.isnan(table)).astype(float)
    n = present.T @ present if rows == "pairwise" else len(table)
    p = special.betainc((n - 2) / 2, 0.5, 1 - abs(r) ** 2)
    margin = -special.ndtri(alpha / 2) / np.sqrt(np.float64(n) - 3)
    lower, upper = np.tanh(np.arctanh(r) - margin), np.tanh(np.arctanh(r) + margin)
    return r, *(single_if_any(np.where(is_defined, 1, result), r) for result in (p, lower, upper))
