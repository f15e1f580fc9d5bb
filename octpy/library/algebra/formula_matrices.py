"""The gallery's matrices, from the formulas in Higham's Test Matrix Toolbox papers."""

from __future__ import annotations

from collections.abc import Callable
from math import isqrt

import numpy as np

from octpy.library.algebra.operands import column, flat
from octpy.library.algebra.special import grid, hilb, toeplitz, wilkinson
from octpy.library.arguments import WrongArgument, parse_size
from octpy.values import Floats, Result, Value

MATRICES: dict[str, Callable[..., Result]] = {}
ROOT_EPS = 2.0**-26


def exhibit(function: Callable[..., Result]) -> Callable[..., Result]:
    """Its arguments are converted by their annotations, as a built-in's are."""
    return MATRICES.setdefault(function.__name__, function)


def _points(x: Floats) -> Floats:
    """A vector, or 1:n for a scalar n."""
    return np.arange(1.0, x.item() + 1) if x.size == 1 else x.ravel(order="F")


def _bands(n: int, **diagonals: Value) -> Floats:
    offsets = {"far_below": -2, "below": -1, "on": 0, "above": 1, "far_above": 2}
    result = np.zeros((n, n))
    for name, values in diagonals.items():
        if (length := n - abs(offsets[name])) > 0:
            result = result + np.diag(values * np.ones(length), offsets[name])
    return result


def choice(k: int, choices: dict[int, Callable[[], Result]]) -> Result:
    if k not in choices:
        raise WrongArgument(f"K must be one of {', '.join(map(str, choices))}")
    return choices[k]()


@exhibit
def cauchy(x: Floats, y: Floats | None = None) -> Result:
    return 1 / (column(_points(x)) + _points(x if y is None else y))


@exhibit
def chebspec(n: int, k: int = 0) -> Result:
    x = np.cos(np.linspace(0, np.pi, n + k))
    weights = np.where(abs(x) == 1, 2, 1) * (-1.0) ** np.arange(n + k)
    d = column(weights) / weights / (column(x) - x + np.eye(n + k))
    return (d - np.diag(d.sum(1)))[k:, k:]


@exhibit
def chebvand(first: Floats, p: Floats | None = None) -> Result:
    p, rows = (first, None) if p is None else (p, int(first.item()))
    x = np.linspace(0, 1, int(p.item())) if p.size == 1 else flat(p)
    return np.polynomial.chebyshev.chebvander(x, (rows or x.size) - 1).T


@exhibit
def chow(n: int, alpha: float = 1.0, delta: float = 0.0) -> Result:
    return np.tril(alpha ** (np.subtract(*grid(n)) + 1), 1) + delta * np.eye(n)


@exhibit
def circul(v: Floats) -> Result:
    v = _points(v)
    return v[np.arange(v.size) - column(np.arange(v.size))]


@exhibit
def clement(n: int, k: int = 0) -> Result:
    rising = np.arange(1.0, n)
    a = _bands(n, below=rising[::-1], above=rising)
    return np.sqrt(a * a.T) if k else a


@exhibit
def compar(a: Floats, k: int = 0) -> Result:
    on_diagonal, sizes = np.eye(len(a), a.shape[1]), abs(a)
    result = np.where(on_diagonal, sizes, -(sizes.max(1, keepdims=True) if k else sizes))
    if not np.tril(a, -1).any():  # a triangular matrix stays so
        return np.triu(result)
    return result if np.triu(a, 1).any() else np.tril(result)


@exhibit
def condex(n: int, k: int = 4, theta: float = 100.0) -> Result:
    def projection() -> Floats:
        steps = np.arange(n)
        q = np.linalg.qr(np.array([np.ones(n), steps == 0, (-1.0) ** steps * (1 + steps / (n - 1))]).T)[0]
        return np.eye(n) + theta * (np.eye(n) - q @ q.T)

    t = theta
    corner = choice(k, {
        1: lambda: np.array([[1, -1, -2 * t, 0], [0, 1, t, -t], [0, 1, 1 + t, -t - 1], [0, 0, 0, t]]),
        2: lambda: np.array([[1, 1 - 2 / t**2, -2], [0, 1 / t, -1 / t], [0, 0, 1]]),
        3: lambda: 2 * np.diag(np.arange(n) < n - 1) - np.tri(n),
        4: projection,
    })  # fmt: skip
    result = np.eye(max(n, len(corner)))
    result[: len(corner), : len(corner)] = corner
    return result


@exhibit
def dorr(n: int, theta: float = 0.01, *, nargout: int) -> Result:
    diffusion, drift = theta * (n + 1) ** 2, (n + 1) / 2 - np.arange(1, n + 1)
    below, above = -diffusion + np.minimum(drift, 0), -diffusion - np.maximum(drift, 0)
    parts = below[1:], -(below + above), above[:-1]
    return tuple(map(column, parts)) if nargout > 1 else tridiag(*parts)


@exhibit
def dramadah(n: int, k: int = 1) -> Result:
    below = np.subtract(*grid(n))
    return 1.0 * choice(k, {
        1: lambda: np.isin(below, [0, -1, -3]) | (below > 0) & np.isin(below % 4, [0, 3]),
        2: lambda: (below == 0) | (below < 0) & (below % 2 == 1),
        3: lambda: (below == -1) | (below >= 0) & (below % 2 == 0),
    })  # fmt: skip


@exhibit
def fiedler(c: Floats) -> Result:
    return abs(column(_points(c)) - _points(c))


@exhibit
def forsythe(n: int, alpha: float = ROOT_EPS, eigenvalue: float = 0.0) -> Result:
    return jordbloc(n, eigenvalue) + alpha * np.eye(n, k=1 - n)


@exhibit
def frank(n: int, k: int = 0) -> Result:
    a = np.triu(minij(n), -1)
    return a if k else a[::-1, ::-1].T


@exhibit
def gcdmat(n: int) -> Result:
    return np.gcd.outer(np.arange(1, n + 1), np.arange(1, n + 1)).astype(float)


@exhibit
def gearmat(n: int, i: int | None = None, j: int | None = None) -> Result:
    i, j = n if i is None else i, -n if j is None else j
    a = _bands(n, below=1, above=1)
    if not (0 < abs(i) <= n and 0 < abs(j) <= n):
        raise WrongArgument("I and J must be nonzero, and no larger than N")
    a[0, abs(i) - 1], a[-1, n - abs(j)] = np.sign([i, j])
    return a


@exhibit
def grcar(n: int, k: int = 3) -> Result:
    return np.triu(np.tri(n, k=k)) - np.eye(n, k=-1)


@exhibit
def hanowa(n: int, d: float = -1.0) -> Result:
    if n % 2:
        raise WrongArgument("N must be even for hanowa matrix")
    counts = np.arange(1.0, n // 2 + 1)
    return d * np.eye(n) + np.diag(counts, -n // 2) - np.diag(counts, n // 2)


@exhibit
def house(x: Floats) -> Result:
    length = np.linalg.norm(x) * (np.sign(x.flat[0]) or 1)
    v = column(x) + length * np.eye(x.size, 1)
    return v, 1 / (np.conj(length) * v[0, 0]) if length else 1.0


@exhibit
def invhess(x: Floats, y: Floats | None = None) -> Result:
    x = _points(x)
    return np.where(np.tri(x.size), x, column(-x if y is None else np.append(y, 0)))


@exhibit
def invol(n: int) -> Result:
    k = np.arange(1.0, n)
    a = hilb(n) * column(np.append(1, -n * np.cumprod(-(n + k) * (n - k) / k**2)))
    a[:, 0] *= -n
    return a


@exhibit
def ipjfact(n: int, k: int = 0) -> Result:
    a = np.cumprod(np.arange(1.0, 2 * n + 1))[np.add(*grid(n)).astype(int) - 1]
    return (1 / a, np.linalg.det(1 / a)) if k else (a, np.linalg.det(a))


@exhibit
def jordbloc(n: int, eigenvalue: Value = 1.0) -> Result:
    return _bands(n, on=flat(eigenvalue), above=1)


@exhibit
def kahan(size: Value, theta: float = 1.2, perturbation: float = 25.0) -> Result:
    a = triw(size, -np.cos(theta))
    steps = column(np.arange(len(a)))
    return np.sin(theta) ** steps * a + perturbation * 2.0**-52 * np.eye(*a.shape) * (min(a.shape) - steps)


@exhibit
def kms(n: int, rho: Value = 0.5) -> Result:
    return toeplitz((flat(rho) ** np.arange(n))[None])


@exhibit
def krylov(a: Floats, x: Floats | None = None, j: int | None = None) -> Result:
    columns = [np.ones(len(a)) if x is None else x.ravel()]
    for _ in range((j or len(a)) - 1):
        columns.append(a @ columns[-1])
    return np.array(columns).T


@exhibit
def lauchli(n: int, mu: float = ROOT_EPS) -> Result:
    return np.vstack([np.ones(n), mu * np.eye(n)])


@exhibit
def lehmer(n: int) -> Result:
    return minij(n) / np.maximum(*grid(n))


@exhibit
def lesp(n: int) -> Result:
    k = np.arange(1.0, n + 1)
    return _bands(n, below=1 / k[1:], on=-2 * k - 3, above=k[1:])


@exhibit
def lotkin(n: int) -> Result:
    return np.where(grid(n)[0] == 1, 1, hilb(n))


@exhibit
def minij(n: int) -> Result:
    return np.minimum(*grid(n))


@exhibit
def moler(n: int, alpha: float = -1.0) -> Result:
    return triw(float(n), alpha).T @ triw(float(n), alpha)


def _kronecker_sum(a: Floats, b: Floats) -> Floats:
    return np.kron(a, np.eye(len(b))) + np.kron(np.eye(len(a)), b) + 0.0


@exhibit
def neumann(n: Floats) -> Result:
    if n.size == 1 and isqrt(int(n.item())) ** 2 != n.item():
        raise WrongArgument("N must be a perfect square for neumann matrix")
    lines = [tridiag(length) for length in (np.sqrt(np.tile(n, 2)) if n.size == 1 else n).ravel()]
    for line in lines:
        line[0, 1] = line[-1, -2] = -2
    return _kronecker_sum(*lines), lines[0]


@exhibit
def orthog(n: int, k: int = 1) -> Result:
    i, j = grid(n)
    turns = 2 * np.pi * (i - 1) * (j - 1) / n
    return choice(k, {
        1: lambda: np.sqrt(2 / (n + 1)) * np.sin(i * j * np.pi / (n + 1)),
        2: lambda: 2 / np.sqrt(2 * n + 1) * np.sin(2 * i * j * np.pi / (2 * n + 1)),
        3: lambda: np.exp(1j * turns) / np.sqrt(n),
        4: lambda: np.where(i == 1, n**-0.5, ((j < i) - (i - 1) * (i == j)) / np.sqrt(i * (i - 1))),
        5: lambda: (np.sin(turns) + np.cos(turns)) / np.sqrt(n),
        6: lambda: np.sqrt(2 / n) * np.cos((i - 0.5) * (j - 0.5) * np.pi / n),
        -1: lambda: np.cos((i - 1) * (j - 1) * np.pi / (n - 1)),
        -2: lambda: np.cos((i - 1) * (j - 0.5) * np.pi / n),
    })  # fmt: skip


@exhibit
def parter(n: int) -> Result:
    return 1 / (np.subtract(*grid(n)) + 0.5)


@exhibit
def pei(n: int, alpha: float = 1.0) -> Result:
    return alpha * np.eye(n) + 1


@exhibit
def poisson(n: int) -> Result:
    line = _bands(n, below=-1, on=2, above=-1)
    return _kronecker_sum(line, line)


@exhibit
def prolate(n: int, w: float = 0.25) -> Result:
    return 2 * w * np.sinc(2 * w * np.subtract(*grid(n)))


@exhibit
def redheff(n: int) -> Result:
    i, j = grid(n)
    return (j % i == 0) | (j == 1)


@exhibit
def riemann(n: int) -> Result:
    i, j = grid(n)
    return np.where((j + 1) % (i + 1) == 0, i, -1)


@exhibit
def ris(n: int) -> Result:
    return 0.5 / (n - np.add(*grid(n)) + 1.5)


@exhibit
def smoke(n: int, k: int = 0) -> Result:
    roots = np.append(np.exp(2j * np.pi * np.arange(1, n) / n), 1)
    a = _bands(n, on=roots, above=1)
    return a if k else a + np.eye(n, k=1 - n)


@exhibit
def toeppen(n: int, a: float = 1.0, b: float = -10.0, c: float = 0.0, d: float = 10.0, e: float = 1.0) -> Result:
    return _bands(n, far_below=a, below=b, on=c, above=d, far_above=e)


@exhibit
def tridiag(*parts: Floats) -> Result:
    if len(parts) == 3:
        return _bands(parts[1].size, below=flat(parts[0]), on=flat(parts[1]), above=flat(parts[2]))
    n, *diagonals = (part.item() for part in parts)
    below, on, above = diagonals or (-1, 2, -1)
    return _bands(int(n), below=below, on=on, above=above)


@exhibit
def triw(size: Value, alpha: float = -1.0, k: int | None = None) -> Result:
    rows, columns = parse_size([size])
    return np.eye(rows, columns) + alpha * np.triu(np.tri(rows, columns, columns if k is None else k), 1)


@exhibit
def wilk(n: int) -> Result:
    lower = [
        [0.9143e-4, 0, 0, 0],
        [0.8762, 0.7156e-4, 0, 0],
        [0.7943, 0.8143, 0.9504e-4, 0],
        [0.8017, 0.6123, 0.7165, 0.7123e-4],
    ]
    return choice(n, {
        3: lambda: (np.array([[1e-10, 0.9, -0.4], [0, 0.9, -0.4], [0, 0, 1e-10]]), np.eye(3)[:, 2:]),
        4: lambda: (np.array(lower), np.array([[0.6524], [0.3127], [0.4186], [0.7853]])),
        5: lambda: hilb(6)[:5, 1:] * 1.8144,
        21: lambda: wilkinson(21),
    })  # fmt: skip
