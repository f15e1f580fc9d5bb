"""The numbers behind `rand`, equal to Octave's for the same seed, and behind `randn`."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import numpy as np

from octpy.values import Array

BLOCK = 8192


class Stream:
    """Numbers are drawn a block ahead, so native code can read them and can give back those of a failed statement."""

    def __init__(self, generator: np.random.Generator, distribution: str) -> None:
        self.block = np.empty(BLOCK)
        self.used = np.array([BLOCK], np.int64)
        self._generator, self._distribution = generator, distribution
        self._generate = getattr(generator, distribution)
        self._refills: list[tuple[Any, int]] = []  # the state before each, and how many numbers it drew

    def refill(self) -> None:
        """Move the few unused numbers to the front of the block and draw the rest."""
        used = self.used.item()
        self._refills = [*self._refills[-1:] * (used < BLOCK), (self._generator.bit_generator.state, used)]
        self.block[: BLOCK - used] = self.block[used:]
        self._generate(out=self.block[BLOCK - used :])
        self.used[0] = 0

    def one(self) -> float:
        if self.used.item() == BLOCK:
            self.refill()
        position = self.used.item()
        self.used[0] = position + 1
        return self.block.item(position)

    def draw(self, count: int) -> Array:
        position = self.used.item()
        ready = self.block[position : position + count]
        numbers = np.empty(count)
        numbers[: ready.size] = ready
        self.used[0] += ready.size
        if ready.size < count:
            self._generate(out=numbers[ready.size :])
        return numbers

    @property
    def bits(self) -> Any:
        """The state of NumPy's bit generator, as if nothing had been drawn ahead."""
        ahead = BLOCK - self.used.item()
        if not ahead:
            return self._generator.bit_generator.state
        replay = deepcopy(self._generator)
        replay.bit_generator.state = self._refills[0][0]
        getattr(replay, self._distribution)(sum(count for _, count in self._refills) - ahead)
        return replay.bit_generator.state

    @bits.setter
    def bits(self, state: Any) -> None:
        self._generator.bit_generator.state = state
        self.used[0] = BLOCK


class UniformStream(Stream):
    def __init__(self) -> None:
        super().__init__(np.random.Generator(np.random.MT19937()), "random")

    def seed(self, key: Sequence[int]) -> None:
        self.state = np.random.RandomState(list(key)).get_state()

    @property
    def state(self) -> Any:
        """The Mersenne Twister's name, words and position."""
        state = self.bits["state"]
        return "MT19937", state["key"], state["pos"]

    @state.setter
    def state(self, state: Any) -> None:
        self.bits = {"bit_generator": "MT19937", "state": {"key": state[1], "pos": state[2]}}


class NormalStream(Stream):
    def __init__(self) -> None:
        super().__init__(np.random.Generator(np.random.SFC64()), "standard_normal")


STREAMS = {"rand": UniformStream, "randn": NormalStream}
