"""A GNU Octave-compatible interpreter. `Session` is the way in from Python."""

from importlib import import_module

TYPE_CHECKING = False  # spares the command line the import of `typing` before it is needed
if TYPE_CHECKING:
    from octpy.session.api import Session
    from octpy.values import OctaveError

__version__ = "0.1.0"
__all__ = ["OctaveError", "Session"]
_HOMES = {"Session": "octpy.session.api", "OctaveError": "octpy.values"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'octpy' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
