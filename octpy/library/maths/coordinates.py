"""Between Cartesian, polar and spherical coordinates."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.maths.mapping import same_size, single_if_any
from octpy.library.registry import builtin
from octpy.values import Floats


def _coordinates(arrays: Sequence[Floats], names: Sequence[str], fewest: int) -> Sequence[Floats]:
    """One array for each coordinate, from separate arguments or from the columns of a matrix."""
    if len(arrays) == 1:
        points = arrays[0].T if arrays[0].shape[1:] == (1,) else arrays[0]
        if points.ndim != 2 or not fewest <= points.shape[1] <= 3:
            count = "3" if fewest == 3 else "2- or 3"
            raise WrongArgument(f"matrix input must be a {count}-element vector or a {count}-column array")
        return [column.copy() for column in np.hsplit(points, points.shape[1])]
    if not fewest <= len(arrays) <= 3:
        raise InvalidCall
    problem = f"{', '.join(names[: len(arrays)])} must be the same size or scalars"
    return [single_if_any(array, *arrays).copy(order="F") for array in same_size(problem, *arrays)]


@builtin
def cart2pol(*points: Floats) -> tuple[Floats, ...]:
    """[THETA, R, Z] = cart2pol(X, Y, Z): polar or cylindrical coordinates. A matrix gives one point in each row.

    >> [theta, r] = cart2pol(3, 4)
    theta = 0.9273
    r = 5
    """
    x, y, *z = _coordinates(points, "XYZ", 2)
    return np.arctan2(y, x), np.sqrt(x * x + y * y), *z


@builtin
def pol2cart(*points: Floats) -> tuple[Floats, ...]:
    """[X, Y, Z] = pol2cart(THETA, R, Z): Cartesian coordinates from polar or cylindrical ones.

    >> [x, y] = pol2cart(0, 2)
    x = 2
    y = 0
    """
    theta, r, *z = _coordinates(points, ("THETA", "R", "Z"), 2)
    return r * np.cos(theta), r * np.sin(theta), *z


@builtin
def cart2sph(*points: Floats) -> tuple[Floats, ...]:
    """[THETA, PHI, R] = cart2sph(X, Y, Z): the azimuth, the elevation and the radius.

    >> [theta, phi, r] = cart2sph(0, 3, 4); disp([theta phi r])
       1.5708   0.9273   5.0000
    """
    x, y, z = _coordinates(points, "XYZ", 3)
    level = x * x + y * y
    return np.arctan2(y, x), np.arctan2(z, np.sqrt(level)), np.sqrt(level + z * z)


@builtin
def sph2cart(*points: Floats) -> tuple[Floats, ...]:
    """[X, Y, Z] = sph2cart(THETA, PHI, R): Cartesian coordinates from the azimuth, the elevation and the radius.

    >> [x, y, z] = sph2cart(0, 0, 2); disp([x y z])
       2   0   0
    """
    theta, phi, r = _coordinates(points, ("THETA", "PHI", "R"), 3)
    level = r * np.cos(phi)
    return level * np.cos(theta), level * np.sin(theta), r * np.sin(phi)
