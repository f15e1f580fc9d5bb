"""The uniform random numbers behind `rand`, equal to Octave's for the same seed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from octpy.values import Array

BLOCK = 4096


class UniformStream:
    """Numbers are drawn a block ahead, so native code can read them and can give back those of a failed statement."""

    def __init__(self) -> None:
        self.block = np.empty(BLOCK)
        self.used = np.array([BLOCK], np.int64)
        self._generator = np.random.RandomState()
        self._state_before_block: Any = None

    def seed(self, key: Sequence[int]) -> None:
        self._generator.seed(list(key))
        self.used[0] = BLOCK

    def refill(self) -> None:
        """Move the unused numbers to the front of the block and draw the rest."""
        self.state = self.state
        self._state_before_block = self._generator.get_state()
        self.block[:] = self._generator.random_sample(BLOCK)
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
        self.used[0] += ready.size
        if ready.size == count:
            return ready.copy()
        fresh = self._generator.random_sample(count - ready.size)
        return np.concatenate((ready, fresh)) if ready.size else fresh

    @property
    def state(self) -> Any:
        """The Mersenne Twister's state, in NumPy's legacy form, as if nothing had been drawn ahead."""
        if self.used.item() == BLOCK:
            return self._generator.get_state()
        replay = np.random.RandomState(0)
        replay.set_state(self._state_before_block)
        replay.random_sample(self.used.item())
        return replay.get_state()

    @state.setter
    def state(self, state: Any) -> None:
        self._generator.set_state(state)
        self.used[0] = BLOCK
