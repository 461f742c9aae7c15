"""What the Gymnasium and PettingZoo environments share: one game, played by index."""

import logging
import operator
from collections.abc import Mapping
from typing import SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .batch import step_games
from .encoding import Encoding, Observations
from .render import as_pixels, as_text
from .shapes import BotKind, Document, Result

RENDER_MODES = ["ansi", "human", "rgb_array", "svg"]
Observation: TypeAlias = dict[str, NDArray[np.float32] | NDArray[np.int8]]
Rendering: TypeAlias = str | NDArray[np.uint8] | None

log = logging.getLogger("turnkeeper")


def observation_space(encoding: Encoding) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-1, 1, (encoding.size,), np.float32),
        action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
    )


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be one of {', '.join(RENDER_MODES)}, not {mode!r}.")
    return mode


class Episode:
    def __init__(self, encoding: Encoding, bots: Mapping[str, BotKind], random: np.random.Generator) -> None:
        self.encoding, self._bots = encoding, bots
        self.state = encoding.new_game(int(random.integers(2**63)))
        self.result: Result | None = None
        self._offender: str | None = None
        self._step = step_games(encoding, [self.state], [None], bots, restart=True)

    @property
    def seat(self) -> str:
        """The seat that is to act."""
        return self.encoding.seats[int(self._step.seats[0])]

    @property
    def over(self) -> bool:
        return self.result is not None or self._offender is not None

    def play(self, action: SupportsIndex) -> None:
        """An index outside the mask forfeits, as in PettingZoo's own board games."""
        index = operator.index(action)
        if self.over:
            raise RuntimeError("The game is over. Call reset().")
        if not 0 <= index < self.encoding.actions:
            raise ValueError(f"An action is from 0 to {self.encoding.actions - 1}, not {index}.")
        if self._step.masks[0, index]:
            self._step = step_games(self.encoding, [self.state], [index], self._bots)
            self.result = self._step.results[0]
        else:
            self._offender = self.seat
            log.warning("The %s seat forfeits: %d is not in its action mask.", self.seat, index)

    def reward(self, seat: str) -> float:
        if seat == self._offender:
            return -1.0
        return float(self._step.rewards[0, self.encoding.seats.index(seat)]) if self.result else 0.0

    def observation(self, seat: str) -> Observation:
        seen = self._seen_by(seat)
        mask = seen.masks[0] & (seat == self.seat and not self.over)
        return {"observation": seen.observations[0].copy(), "action_mask": mask.astype(np.int8)}

    def info(self, seat: str) -> Document:
        if seat == self._offender:
            return {"illegal_action": True}
        if self.result:
            return {"result": self.result}
        return {"open_slots": self._step.open_slots[0] if seat == self.seat else []}

    def render(self, mode: str | None, seat: str) -> Rendering:
        if mode is None:
            return None
        if mode == "svg":
            return self.state.picture(seat)
        planes = self.encoding.split(self._seen_by(seat).observations[0]).planes
        if mode == "rgb_array":
            return as_pixels(self.encoding, planes)
        text = as_text(self.encoding, self.state.view(seat), planes)
        if mode == "human":
            print(text, end="\n\n")
            return None
        return text

    def _seen_by(self, seat: str) -> Observations:
        return self._step if seat == self.seat else self.encoding.observe([self.state], seat)


def started(episode: Episode | None) -> Episode:
    if episode is None:
        raise RuntimeError("Call reset() first.")
    return episode
