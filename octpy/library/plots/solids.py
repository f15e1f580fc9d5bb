"""Surfaces to try things on. Each gives its coordinates, or draws itself when none are asked for."""

from __future__ import annotations

import numpy as np

from octpy.library.arguments import WrongArgument
from octpy.library.plots.surfaces import surf
from octpy.library.registry import builtin
from octpy.values import Array, Floats, Value


def _give_or_draw(x: Array, y: Array, z: Array, nargout: int) -> Value:
    return (x, y, z) if nargout else surf(x, y, z, nargout=0)


@builtin
def peaks(x: Floats | None = None, y: Floats | None = None, *, nargout: int) -> Value:
    """z = peaks(n): a landscape with several hills and hollows, on an n by n grid from -3 to 3.

    [x, y, z] = peaks(n) gives the grid too; z = peaks(x, y) gives the heights at these points.

    >> printf('%.4f\\n', peaks(0, 0))
    0.9810
    """
    if y is None:
        count = 49 if x is None else x.item() if x.size == 1 else 0
        if x is not None and x.size == 1 and not count > 1:
            raise WrongArgument("number of grid lines N must be greater than 1")
        x = y = np.linspace(-3, 3, int(count)).reshape(1, -1) if count else x
    assert x is not None and y is not None
    if 1 in x.shape and 1 in y.shape:
        x, y = np.meshgrid(x, y)
    z = (
        3 * (1 - x) ** 2 * np.exp(-(x**2) - (y + 1) ** 2)
        - 10 * (x / 5 - x**3 - y**5) * np.exp(-(x**2) - y**2)
        - np.exp(-((x + 1) ** 2) - y**2) / 3
    )
    return z if nargout == 1 else _give_or_draw(x, y, z, nargout)


@builtin
def sombrero(n: int = 41, *, nargout: int) -> Value:
    """z = sombrero(n): sin(r) / r on an n by n grid from -8 to 8. [x, y, z] = sombrero(n) gives the grid too.

    >> disp(max(max(sombrero(5))))
    1
    """
    if n <= 1:
        raise WrongArgument("number of grid lines N must be greater than 1")
    x, y = np.meshgrid(*[np.linspace(-8, 8, n)] * 2)
    distance = np.hypot(x, y) + np.finfo(float).eps
    z = np.sin(distance) / distance
    return z if nargout == 1 else _give_or_draw(x, y, z, nargout)


@builtin
def ellipsoid(xc: float, yc: float, zc: float, xr: float, yr: float, zr: float, n: int = 20, *, nargout: int) -> Value:
    """[x, y, z] = ellipsoid(xc, yc, zc, xr, yr, zr, n): n by n faces of the ellipsoid with this centre and radii.

    >> [x, y, z] = ellipsoid(0, 0, 10, 1, 2, 3); disp(max(z(:)))
    13
    """
    if n < 1:
        raise WrongArgument("N must be a real scalar > 0")
    longitude, latitude = np.meshgrid(np.linspace(0, 2 * np.pi, n + 1), np.linspace(-np.pi / 2, np.pi / 2, n + 1))
    x, y = xr * np.cos(latitude) * np.cos(longitude), yr * np.cos(latitude) * np.sin(longitude)
    return _give_or_draw(x + xc, y + yc, zr * np.sin(latitude) + zc, nargout)


@builtin
def sphere(n: int = 20, *, nargout: int) -> Value:
    """[x, y, z] = sphere(n): n by n faces of the unit sphere.

    >> [x, y, z] = sphere(2); disp(z(:, 1)')
      -1   0   1
    """
    return ellipsoid(0, 0, 0, 1, 1, 1, n, nargout=nargout)


@builtin
def cylinder(r: Floats | None = None, n: int = 20, *, nargout: int) -> Value:
    """[x, y, z] = cylinder(r, n): a solid of height 1 with the radii r from bottom to top, and n faces around.

    >> [x, y, z] = cylinder([1 2]); disp(x(:, 1)')
       1   2
    """
    radii = np.ones(2) if r is None else r.ravel().repeat(2 if r.size == 1 else 1)
    angle, z = np.meshgrid(np.linspace(0, 2 * np.pi, n + 1), np.linspace(0, 1, len(radii)))
    return _give_or_draw(radii[:, None] * np.cos(angle), radii[:, None] * np.sin(angle), z, nargout)
