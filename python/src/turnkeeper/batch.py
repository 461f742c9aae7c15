"""Many games stepped by one call, for training."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .encoding import Encoding, Floats, Observations
from .shapes import BotKind, Result
from .state import GameState

Indices = Sequence[int] | NDArray[np.integer]


@dataclass(frozen=True)
class Step(Observations):
    """Where a step led. A game that it ended has its result here, and its row shows the next game."""

    results: list[Result | None]
    done: NDArray[np.bool_]
    rewards: Floats
    """A column for each of `Encoding.seats`: 1 for a win, -1 for a loss, and otherwise 0."""


class Batch:
    """Games of one scenario. `bots` play the seats that it names, and you play the rest."""

    def __init__(self, encoding: Encoding, size: int, *, bots: Mapping[str, BotKind] | None = None) -> None:
        self.encoding, self.size, self.bots = encoding, size, dict(bots or {})
        self.states: list[GameState] = []

    def reset(self, seed: int | None = None) -> Step:
        """Starts new games. The same seed and the same actions give the same steps."""
        seeds = [None if seed is None else f"{seed}/{game}" for game in range(self.size)]
        self.states = [self.encoding.new_game(each) for each in seeds]
        return step_games(self.encoding, self.states, [None] * self.size, self.bots, restart=True)

    def step(self, actions: Indices) -> Step:
        """Plays one index in each game. If any is outside its mask, it raises `Refused` and plays none."""
        if not self.states:
            raise RuntimeError("Call reset() before step().")
        return step_games(self.encoding, self.states, actions, self.bots, restart=True)


def step_games(
    encoding: Encoding,
    states: Sequence[GameState],
    actions: Indices | Sequence[None],
    bots: Mapping[str, BotKind],
    *,
    restart: bool = False,
) -> Step:
    handles = [state.handle for state in states]
    packed = encoding.engine.call(
        "step", states=handles, actions=actions, bots=bots, encoding=encoding.handle, restart=restart
    )
    results: list[Result | None] = packed["results"]
    done = np.array([result is not None for result in results], np.bool_)
    rewards = np.zeros((len(results), len(encoding.seats)), np.float32)
    for game in np.flatnonzero(done):
        rewards[game] = packed["rewards"][game]
    return Step(**vars(encoding.unpack(packed)), results=results, done=done, rewards=rewards)
