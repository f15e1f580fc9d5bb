"""The folders that hold users' functions."""

from __future__ import annotations

import os
from collections.abc import Callable


class SearchPath:
    """After changing `current` or `folders`, call `refresh`."""

    def __init__(self, current: str, on_change: Callable[[], None]) -> None:
        self.current = current
        self.folders: list[str] = []
        self._on_change = on_change
        self._listings: dict[str, tuple[int, frozenset[str]]] = {}

    def refresh(self) -> None:
        self._listings.clear()
        self._on_change()

    def refresh_if_changed(self) -> None:
        if any(_stamp(folder) != stamp for folder, (stamp, _) in self._listings.items()):
            self.refresh()

    def listing(self, folder: str) -> frozenset[str]:
        """Names are compared here, so that letter case counts on every file system."""
        if folder not in self._listings:
            stamp = _stamp(folder)
            try:
                self._listings[folder] = stamp, frozenset(os.listdir(folder))
            except OSError:
                self._listings[folder] = stamp, frozenset()
        return self._listings[folder][1]

    def find(self, name: str) -> str | None:
        """The file of a function or script; dots in the name lead into packages."""
        *packages, last = name.split(".")
        return self._find([*(f"+{package}" for package in packages), f"{last}.m"])

    def has_package(self, name: str) -> bool:
        return self._find([f"+{package}" for package in name.split(".")]) is not None

    def find_private(self, name: str, caller: str) -> str | None:
        folder = os.path.dirname(caller)
        return self._find([f"{name}.m"] if os.path.basename(folder) == "private" else ["private", f"{name}.m"], folder)

    def names(self) -> set[str]:
        listings = map(self.listing, (self.current, *self.folders))
        return {file[:-2] for listing in listings for file in listing if file.endswith(".m")}

    def _find(self, parts: list[str], only: str = "") -> str | None:
        for path in (only,) if only else (self.current, *self.folders):
            for part in parts:
                if part not in self.listing(path):
                    break
                path = os.path.join(path, part)
            else:
                return path
        return None


def _stamp(folder: str) -> int:
    try:
        return os.stat(folder).st_mtime_ns
    except OSError:
        return 0
