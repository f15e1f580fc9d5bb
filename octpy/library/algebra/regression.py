"""Least-squares estimates with their variances."""

from __future__ import annotations

import numpy as np

from octpy.library.algebra.eigen import eigensystem
from octpy.library.algebra.factors import qr_factors
from octpy.library.algebra.inverses import pseudo_inverse
from octpy.library.algebra.operands import column, matrix, square
from octpy.library.algebra.singular import rank
from octpy.library.arguments import WrongArgument, is_vector
from octpy.library.registry import builtin
from octpy.runtime.lapack import adjoint
from octpy.runtime.solving import left_divide
from octpy.values import Floats, Result, Value, numel


def _observations(y: Value, x: Value) -> tuple[Floats, Floats]:
    y, x = matrix(y, "Y"), matrix(x, "X")
    if len(x) != len(y):
        raise WrongArgument("number of rows of X and Y must be equal")
    return y, x


def _solver(x: Floats) -> Floats:
    """The pseudo-inverse. Where it is unique, columns are scaled by powers of two first, since units vary widely."""
    scales = np.exp2(-np.frexp(abs(x).max(0, initial=0))[1]).astype(x.real.dtype)
    if rank(x * scales) < x.shape[1]:
        return pseudo_inverse(x)
    q, r, _ = qr_factors(x * scales, economy=True)
    return scales[:, None] * left_divide(r, adjoint(q))


def _whitening(covariance: Floats) -> Floats:
    """W such that W * e has unit covariance."""
    values, vectors, _ = eigensystem((covariance + adjoint(covariance)) / 2, right=True)
    if not values.min() > 0:
        raise WrongArgument("the covariance matrix must be positive definite")
    return adjoint(vectors / np.sqrt(values))


@builtin
def ols(y: Value, x: Value) -> Result:
    """[beta, sigma, r] = ols(y, X): the least-squares fit of y = X * beta + r, and the covariance of r.

    >> disp(mat2str(ols([3; 5; 7], [1 1; 1 2; 1 3])', 4))
    [1 2]
    """
    y, x = _observations(y, x)
    solver = _solver(x)
    beta = solver @ y
    beta += solver @ (y - x @ beta)  # one refinement recovers the last digits
    residual = y - x @ beta
    return beta, adjoint(residual) @ residual / (len(x) - rank(x)), residual


@builtin
def gls(y: Value, x: Value, o: Value) -> Result:
    """[beta, v, r] = gls(y, X, O): the least-squares fit of y = X * beta + r, where r(:) has the covariance v * O.

    >> disp(mat2str(gls([3; 5; 7], [1 1; 1 2; 1 3], diag([1 2 3]))', 4))
    [1 2]
    """
    (y, x), o = _observations(y, x), square(o, "O")
    if len(o) != y.size:
        raise WrongArgument("matrix O must be square matrix with rows = rows (Y) * cols (Y)")
    whiten = _whitening(o)
    design = whiten @ np.kron(np.eye(y.shape[1]), x)
    beta = (_solver(design) @ whiten @ y.ravel(order="F")).reshape(x.shape[1], -1, order="F")
    residual = y - x @ beta
    return beta, np.linalg.norm(whiten @ residual.ravel(order="F")) ** 2 / (y.size - rank(design)), residual


@builtin
def lscov(a: Value, b: Value, v: Value = None, algorithm: Value = None) -> Result:
    """[x, stdx, mse, S] = lscov(A, b, V): the least-squares solution of A * x = b, for weights or a covariance V.

    stdx holds the standard errors of x, mse is the mean squared error, and S is the covariance of x. A fourth
    argument, which names a method, has no effect.

    >> disp(mat2str(lscov([1; 1], [1; 4], [2; 1]), 4))
    2
    """
    b, a = _observations(b, a)
    if v is not None and numel(v):
        v = matrix(v, "V")
        if v.shape != (len(a), len(a)) and not (is_vector(v) and v.size == len(a)):
            raise WrongArgument("V must be a square matrix or a vector with as many rows as A")
        if is_vector(v):
            weights = np.sqrt(column(v))
            a, b = weights * a, weights * b
        else:
            whiten = _whitening(v)
            a, b = whiten @ a, whiten @ b
    solver = _solver(a)
    x, spread = solver @ b, solver @ adjoint(solver)
    mse = (abs(b - a @ x) ** 2).sum(0) / (len(a) - a.shape[1])
    return x, np.sqrt(spread.diagonal().real[:, None] * mse), mse, spread[:, :, None] * mse
