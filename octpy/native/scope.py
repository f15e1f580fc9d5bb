"""The variables of the loop or function being compiled, and what is learnt about their kinds."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from octpy.native import layout
from octpy.native.builder import UNLIKELY, Builder, Unsupported
from octpy.native.kinds import Kind, joined
from octpy.native.operands import Data, Group, Operand, kind_of_operand
from octpy.native.variables import Commit, Slot, words_of


class Scope:
    """Kinds only widen, and `kinds` outlives the scope: compiling repeats until a round leaves them as they were.

    A loop's scope is `shared` with Python. There, a variable that was seen as a scalar is taken to stay one.
    """

    def __init__(self, b: Builder, kinds: dict[str, Kind], variables: set[str], outermost: Scope | None) -> None:
        self.b, self.kinds, self.variables, self.outermost = b, kinds, variables, outermost
        self.shared = shared = outermost is None
        # Global and persistent variables live in the outermost scope's memory, under names that start with @.
        self._aliases = {name: kind.code for name, kind in kinds.items() if kind.cls == "shared"}
        self.borrowed: set[str] = set()
        self.trusted: set[str] = set()
        self.keeps_names = shared  # as it must where code can leave from several places
        self.slots: dict[str, Slot] = {}
        self.words: dict[str, int] = {}
        self.size = layout.HEADER
        self.ready = b.local("i64", b.get(layout.READY) if shared else layout.VALID)
        b.work = b.local("i64", b.get(layout.WORK))
        self._versions: dict[str, int] = {}
        self._needed = 0

    def _key(self, path: str) -> str:
        name, dot, rest = path.partition(".")
        if name in self._aliases:
            return self._aliases[name] + dot + rest
        return f"{name}'{self._versions[name]}{dot}{rest}" if name in self._versions else path

    def share(self, name: str, key: str) -> None:
        assert self.outermost
        self._aliases[name] = key
        self.kinds |= {path: kind for path, kind in self.outermost.kinds.items() if path.partition(".")[0] == key}

    def renew(self, name: str) -> None:
        """From here on the name is a new variable, free to be of another kind."""
        self._versions[name] = self._versions.get(name, 0) + 1

    def kind(self, path: str) -> Kind | None:
        return self.kinds.get(self._key(path))

    def slot(self, path: str) -> Slot:
        key = self._key(path)
        kind = self.kinds.get(key)
        if kind is None or kind.cls == "other":
            raise Unsupported(f"uses '{path}', which is no plain array of up to three dimensions")
        if self.outermost and key[0] == "@":
            self.outermost.slot(key).assigned |= kind.is_scalar and kind.is_data
            self.borrowed.add(key)
            self.b.entry.append(
                f"%{(block := self.b.fresh())} = getelementptr i64, ptr %context, i64 {self.outermost.words[key]}"
            )
            return Slot(self.b, kind, 0, f"%{block}", shared=True)
        old = self.slots.get(key)
        if old is None or old.kind != kind:  # a round in which a kind changes is thrown away
            if old is None and len(self.slots) == layout.MOST_VARIABLES:
                raise Unsupported("has too many variables")
            block = f"%{self.b.fresh()}"
            place = (
                f"getelementptr i64, ptr %context, i64 {self.size}"
                if self.shared
                else f"alloca [{words_of(kind)} x i64]"
            )
            self.b.entry.append(f"{block} = {place}")
            if not self.shared:
                self.b.entry.append(f"store [{words_of(kind)} x i64] zeroinitializer, ptr {block}")
            self.slots[key] = Slot(self.b, kind, old.bit if old else 1 << len(self.slots), block, self.shared)
            self.words[key], self.size = self.size, self.size + words_of(kind)
        return self.slots[key]

    def is_private(self, path: str) -> bool:
        """Whether no call can change it."""
        return self._key(path)[0] != "@"

    def to_change(self, path: str) -> Slot:
        """A function cannot take back a change to part of an array that outlives it."""
        if not (self.shared or self.is_private(path)):
            raise Unsupported(f"changes the array '{path}', which is global or persistent")
        if (kind := self.kind(path)) and kind.counts:
            self.widen(path, kind._replace(counts=False))
        return self.slot(path)

    def need(self, path: str) -> Slot:
        slot = self.slot(path)
        self._needed |= slot.bit
        return slot

    @contextmanager
    def needing(self) -> Iterator[None]:
        """One test, before the code of the block, that all the variables it reads are here."""
        b, outer, self._needed = self.b, self._needed, layout.VALID
        try:
            with b.prelude() as lines:
                fail = b.fail
                yield
                name, mask = b.fresh(), self._needed
                lines += [
                    f"%{name}a = load i64, ptr {self.ready}",
                    f"%{name}b = and i64 %{name}a, {mask}",
                    f"%{name}c = icmp ne i64 %{name}b, {mask}",
                    f"br i1 %{name}c, label %{fail}, label %{name}{UNLIKELY}",
                    f"{name}:",
                ]
        finally:
            self._needed = outer

    def is_ready(self, slot: Slot) -> bool | str:
        return self.b.compare("ne", self.b.emit(f"and i64 {self.b.load('i64', self.ready)}, {slot.bit}"), 0)

    def mark_ready(self, slot: Slot) -> None:
        self.b.store("i64", self.b.emit(f"or i64 {self.b.load('i64', self.ready)}, {slot.bit}"), self.ready)

    def mark_absent(self, slot: Slot) -> None:
        self.b.store("i64", self.b.emit(f"and i64 {self.b.load('i64', self.ready)}, {~slot.bit}"), self.ready)

    def read(self, path: str) -> Operand:
        slot = self.need(path)
        if not self.is_private(path):
            slot.reload()
        if slot.kind.is_data:
            return slot.read()
        prefix = self._key(path) + "."
        names = [key[len(prefix) :] for key in self.kinds if key.startswith(prefix) and "." not in key[len(prefix) :]]
        return Group(slot.kind, {name: partial(self.read, f"{path}.{name}") for name in names})

    def widen(self, path: str, kind: Kind) -> None:
        key = self._key(path)
        old = self.kinds.get(key, kind)
        wider = joined(old, kind)
        if wider is None:
            raise Unsupported(f"gives '{path}' a value of another class")
        if key[0] == "@" and not self.shared and (wider != old or not old.is_scalar):
            raise Unsupported(f"changes the array '{path}', which is global or persistent")
        lengths = ((old.rows, kind.rows), (old.columns, kind.columns))
        may_fit = old.cls == kind.cls and all(None in pair or pair[0] == pair[1] for pair in lengths)
        if not (key in self.trusted and may_fit) or old.counts:
            self.kinds[key] = wider

    def prepare(self, path: str, value: Data) -> Commit:
        parent, _, field = path.rpartition(".")
        kind = self.need(parent).kind if parent else None
        if kind and kind.cls not in ("handle", "cell") and field not in kind.code.split():
            raise Unsupported(f"adds the field '{path}'")
        self.widen(path, kind_of_operand(value))
        slot = self.slot(path)
        commit = slot.prepare(value)

        def commit_and_mark() -> None:
            commit()
            self.mark_ready(slot)

        return commit_and_mark
