"""Distances between rows, as in the statistics package."""

from __future__ import annotations

import math

import numpy as np

from octpy.library.arguments import WrongArgument, to_float
from octpy.library.maths.mapping import single_if_any
from octpy.library.registry import builtin
from octpy.values import Floats, Value

# Those that SciPy has under another name.
METRICS = {"squaredeuclidean": "sqeuclidean", "chebychev": "chebyshev", "manhattan": "cityblock"}


@builtin
def pdist2(x: Floats, y: Floats, metric: str = "euclidean", p: Value = 2.0) -> Floats:
    """pdist2(X, Y, METRIC): the distance from each row of X to each row of Y.

    METRIC is 'euclidean', 'squaredeuclidean', 'cityblock', 'chebychev', 'cosine', 'correlation', 'hamming',
    'jaccard', or 'minkowski' followed by its exponent.

    >> disp(pdist2([0 0], [3 4; 6 8]))
        5   10
    """
    from scipy.spatial.distance import cdist

    if x.ndim > 2 or y.ndim > 2 or x.shape[1] != y.shape[1]:
        raise WrongArgument("X and Y must have equal number of columns")
    name = METRICS.get(metric.lower(), metric.lower())
    if name not in (*METRICS.values(), "euclidean", "cosine", "correlation", "hamming", "jaccard", "minkowski"):
        raise WrongArgument(f"the metric '{metric}' is not supported")
    exponent = {"p": to_float(p)} if name == "minkowski" else {}
    return single_if_any(cdist(y, x, name, **exponent).T, x, y)


@builtin
def pdist(x: Floats, metric: str = "euclidean", p: Value = 2.0) -> Floats:
    """pdist(X, METRIC): the distances between the rows of X, in the order (1,2), (1,3), ..., (2,3), ... See pdist2.

    >> disp(pdist([0 0; 3 4; 6 8]))
        5   10    5
    """
    return pdist2(x, x, metric, p)[np.triu_indices(len(x), 1)]


@builtin
def squareform(z: Floats) -> Floats:
    """squareform(Z): the distances that pdist gives as a symmetric matrix, or such a matrix as a row of distances.

    >> disp(squareform([1 2 3]))
       0   1   2
       1   0   3
       2   3   0
    """
    if z.size > 1 and z.shape == (len(z), len(z)):
        return z[np.triu_indices(len(z), 1)]
    n = (1 + math.isqrt(1 + 8 * z.size)) // 2
    if n * (n - 1) != 2 * z.size:
        raise WrongArgument("Z must be a square matrix, or have an element for each pair of points")
    matrix = np.zeros((n, n), z.dtype, order="F")
    matrix[np.triu_indices(n, 1)] = z.ravel()
    return matrix + matrix.T
