"""LAPACK's routines, for the places where the choice of routine shows in Octave's digits and signs."""

from __future__ import annotations

import os
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

import numpy as np

from octpy.values import Floats

# Up to this order we call the routines that Octave calls. Above it we take NumPy's, which are faster, and which
# share their threads with matrix products: SciPy brings a second pool, and the two slow each other.
SMALL_ORDER = 100
PREFIXES = {"f": "s", "d": "d", "F": "c", "D": "z"}
COMPLEX_NAMES = {"syev": "heev", "sygv": "hegv", "orgqr": "ungqr", "orghr": "unghr"}


@cache
def scipy_extension(package: str, name: str) -> ModuleType:
    """A compiled module of SciPy without its package, which loads in 20 ms rather than 170 or more."""
    import scipy

    spec = PathFinder.find_spec(f"scipy.{package}.{name}", [os.path.join(scipy.__path__[0], package)])
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@cache
def routine(name: str, dtype: np.dtype[Any]) -> Any:
    """A routine of `scipy.linalg.lapack` for this dtype, by its real name less the first letter."""
    name = COMPLEX_NAMES.get(name, name) if dtype.kind == "c" else name
    return getattr(scipy_extension("linalg", "_flapack"), PREFIXES[dtype.char] + name)


def lapack(name: str, a: Floats, *arguments: Any, **options: Any) -> Any:
    """Call the routine that suits its first argument."""
    return routine(name, a.dtype)(a, *arguments, **options)


def workspace(a: Floats) -> int:
    """An `lwork` large enough for the blocked algorithms on this matrix."""
    return 64 * (sum(a.shape) + 66)


def adjoint(a: Floats) -> Floats:
    return a.T.conj() if a.dtype.kind == "c" else a.T


def epsilon(a: Floats) -> float:
    return 2.0**-23 if a.dtype.char in "fF" else 2.0**-52


def is_finite(a: Floats) -> bool:
    return bool(np.count_nonzero(np.isfinite(a)) == a.size)  # `all` takes longer to start


def is_hermitian(a: Floats) -> bool:
    if a.shape[0] != a.shape[1] or (len(a) > 1 and a.item(1, 0) != a.item(0, 1).conjugate()):
        return False
    return not np.count_nonzero(a != adjoint(a))
