"""Workspaces. Every variable, global and persistent ones too, is an entry in its frame's dict."""

from __future__ import annotations

from typing import TYPE_CHECKING

from octpy.values import Value

if TYPE_CHECKING:
    from octpy.runtime.functions import Callee

Variables = dict[str, Value]


class Frame:
    """One call of a function, or the top level (where `function` is None)."""

    __slots__ = ("function", "nargin", "nargout", "shared", "variables")

    def __init__(self, function: Callee | None, variables: Variables, nargin: int, nargout: int) -> None:
        self.function = function
        self.variables = variables
        self.nargin = nargin
        self.nargout = nargout
        self.shared: dict[str, SharedVariables] | None = None

    def share(self, name: str, store: SharedVariables) -> None:
        if self.shared is None:
            self.shared = {}
        if name not in self.shared:
            self.shared[name] = store
            store.lend(name, self.variables)

    def remove(self, name: str) -> None:
        """Forget a variable here; a shared one lives on elsewhere."""
        if self.shared and name in self.shared:
            self.shared.pop(name).take_back(name, self.variables)
        self.variables.pop(name, None)

    def release(self) -> None:
        for name in list(self.shared or ()):
            self.remove(name)


class SharedVariables:
    """The globals of an interpreter, or the persistent variables of a function.

    Only the innermost frame that declared a name can be running, so the value simply moves into that frame and
    moves back when the frame ends. Compiled code needs to know nothing, and the value keeps a single owner.
    """

    def __init__(self) -> None:
        self.stored: Variables = {}
        self._holders: dict[str, list[Variables]] = {}

    def holder(self, name: str) -> Variables:
        """The dict that has the value now."""
        return self._holders[name][-1] if name in self._holders else self.stored

    def names(self) -> list[str]:
        return [name for name in self._holders if name in self.holder(name)]

    def lend(self, name: str, variables: Variables) -> None:
        holders = self._holders.setdefault(name, [self.stored])
        if name in holders[-1]:
            variables[name] = holders[-1].pop(name)
        holders.append(variables)

    def take_back(self, name: str, variables: Variables) -> None:
        holders = self._holders[name]
        if holders[-1] is not variables:
            holders[:] = [holder for holder in holders if holder is not variables]
            return
        holders.pop()
        if name in variables:
            holders[-1][name] = variables.pop(name)
