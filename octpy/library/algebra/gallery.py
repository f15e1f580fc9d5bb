"""`gallery`, and those of its matrices that are random."""

from __future__ import annotations

from collections.abc import Callable
from inspect import signature

import numpy as np

from octpy.library.algebra.formula_matrices import MATRICES, ROOT_EPS, choice, exhibit
from octpy.library.algebra.operands import column, flat, matrix
from octpy.library.algebra.special import grid
from octpy.library.arguments import WrongArgument, converter_for, parse_size, split_class
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.values import Floats, OctaveError, Result, Value


@exhibit
def cycol(size: Value, k: int | None = None) -> Result:
    rows, columns = parse_size([size])
    k = k or max(int(columns / 4 + 0.5), 1)
    return matrix(call("randn", float(rows), float(k)))[:, np.arange(columns) % k]


@exhibit
def randhess(x: Floats) -> Result:
    angles = 2 * np.pi * flat(call("rand", x.item(), 1.0)) if x.size == 1 else flat(x)
    h = np.eye(angles.size)
    h[-1, -1] = np.sign(angles[-1] - np.pi * (x.size == 1)) or 1
    for k in range(angles.size - 2, -1, -1):
        c, s = np.cos(angles[k]), np.sin(angles[k])
        h[k : k + 2] = [[c, s], [-s, c]] @ h[k : k + 2]
    return h


@exhibit
def rando(size: Value, k: int = 1) -> Result:
    u = matrix(call("rand", size))
    return choice(
        k, {1: lambda: np.floor(u + 0.5), 2: lambda: 2 * np.floor(u + 0.5) - 1, 3: lambda: np.floor(3 * u) - 1}
    )


@exhibit
def randsvd(size: Value, kappa: float = 1 / ROOT_EPS, mode: int = 3) -> Result:
    shape = parse_size([size])
    t = np.linspace(0, 1, min(shape))
    values = choice(abs(mode), {
        1: lambda: kappa ** -np.ceil(t),
        2: lambda: kappa ** -np.floor(t),
        3: lambda: kappa**-t,
        4: lambda: 1 - t * (1 - 1 / kappa),
        5: lambda: kappa ** -flat(call("rand", 1.0, float(t.size))),
    })  # fmt: skip
    u, v = (np.linalg.qr(matrix(call("randn", float(length), float(t.size))))[0] for length in shape)
    return u * values @ v.T


@exhibit
def toeppd(n: int, m: int | None = None, weights: Floats | None = None, angles: Floats | None = None) -> Result:
    w, theta = (flat(call("rand", float(m or n), 1.0) if x is None else x) for x in (weights, angles))
    return np.cos(2 * np.pi * np.subtract(*grid(n))[..., None] * theta) @ w


@exhibit
def wathen(nx: int, ny: int, k: int = 0) -> Result:
    near = np.array([[6, -6, 2, -8], [-6, 32, -6, 20], [2, -6, 6, -6], [-8, 20, -6, 32]])
    far = np.array([[3, -8, 2, -6], [-8, 16, -8, 20], [2, -8, 3, -8], [-6, 20, -8, 16]])
    element, row = np.block([[near, far], [far.T, near]]) / 45, 3 * nx + 2
    a = np.zeros((row * ny + 2 * nx + 1,) * 2)
    for (i, j), density in np.ndenumerate(100 * matrix(call("rand", float(nx), float(ny)))):
        bottom, side = j * row + 2 * i, j * row + 2 * nx + 1 + i
        nodes = [bottom + row + 2, bottom + row + 1, bottom + row, side, bottom, bottom + 1, bottom + 2, side + 1]
        a[np.ix_(nodes, nodes)] += density * element
    return a / column(a.diagonal()) if k else a


def _data(arguments: tuple[Value, ...], draw: Callable[..., Floats]) -> Floats:
    """Repeatable random numbers from (sizes..., seed, class), which leave the session's generators alone."""
    (*sizes, seed), dtype = split_class(arguments)
    return draw(np.random.default_rng(int(flat(seed)[0])), parse_size(sizes)).astype(dtype, order="F")


@exhibit
def uniformdata(*arguments: Value) -> Result:
    return _data(arguments, np.random.Generator.random)


@exhibit
def normaldata(*arguments: Value) -> Result:
    return _data(arguments, np.random.Generator.standard_normal)


@exhibit
def integerdata(limits: Floats, *arguments: Value) -> Result:
    low, high = (1, limits.item()) if limits.size == 1 else limits.ravel()
    return _data(arguments, lambda generator, shape: generator.integers(low, high + 1, shape))


@builtin
def gallery(name: str, *arguments: Value, nargout: int) -> Result:
    """gallery(name, n, ...): a test matrix, such as 'minij', 'lehmer', 'tridiag', 'poisson', 'frank' or 'randsvd'.

    An unknown name lists them all. Those that are sparse in Octave come as full matrices.

    >> disp(gallery('minij', 3))
       1   1   1
       1   2   2
       1   2   3
    """
    if (make := MATRICES.get(name.lower())) is None:
        raise OctaveError(f"gallery: unknown matrix with NAME {name}", advice=f"There are: {', '.join(MATRICES)}.")
    parameters = signature(make)
    keywords = {"nargout": float(nargout)} if "nargout" in parameters.parameters else {}
    try:
        bound = parameters.bind(*arguments, **keywords)
    except TypeError:
        raise WrongArgument(f"wrong number of arguments for {name} matrix") from None
    for key, value in bound.arguments.items():
        convert = converter_for(make.__annotations__[key]) or (lambda same: same)
        bound.arguments[key] = tuple(map(convert, value)) if type(value) is tuple else convert(value)
    return make(*bound.args, **bound.kwargs)
