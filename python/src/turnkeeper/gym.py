"""One seat against built-in bots, as a Gymnasium environment. Importing this registers `Turnkeeper-v0`."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .encoding import Encoding
from .engine import Engine
from .episode import RENDER_MODES, Episode, Observation, checked_mode, observation_space, started
from .shapes import BotKind, Document, Option, Scenario


class GymEnv(gymnasium.Env[Observation, SupportsIndex]):
    """You play `seat`, by default the first, and `opponent` plays every other."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        scenario: Scenario = "dark-horizon/fast-play",
        *,
        seat: str | None = None,
        opponent: BotKind = "RANDOM",
        options: Document | None = None,
        open_slots: int | None = None,
        render_mode: str | None = None,
        engine: Engine | None = None,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self.encoding = Encoding(scenario, options=options, open_slots=open_slots, engine=engine)
        seats = self.encoding.seats
        self.seat = seats[0] if seat is None else seat
        if self.seat not in seats:
            raise ValueError(f"seat must be one of {', '.join(seats)}, not {seat!r}.")
        self.observation_space = observation_space(self.encoding)
        self.action_space = gymnasium.spaces.Discrete(self.encoding.actions)
        self._bots = {other: opponent for other in seats if other != self.seat}
        self._episode: Episode | None = None

    def reset(
        self, *, seed: int | None = None, options: Document | None = None
    ) -> tuple[Observation, Document]:
        super().reset(seed=seed)
        self._episode = Episode(self.encoding, self._bots, self.np_random)
        return self._shown(self._episode)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Document]:
        episode = started(self._episode)
        episode.play(action)
        observation, info = self._shown(episode)
        return observation, episode.reward(self.seat), episode.over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name by which sb3-contrib's MaskablePPO asks for it."""
        return started(self._episode).observation(self.seat)["action_mask"].astype(np.bool_)

    def options(self) -> list[Option]:
        """Each legal `action`, with its `index`, its `hint` in words and its exact `odds`."""
        return self.encoding.options(started(self._episode).state, self.seat)

    def render(self) -> Any:
        return started(self._episode).render(self.render_mode, self.seat)

    def close(self) -> None:
        self._episode = None

    def _shown(self, episode: Episode) -> tuple[Observation, Document]:
        if self.render_mode == "human":
            self.render()
        return episode.observation(self.seat), episode.info(self.seat)


gymnasium.register("Turnkeeper-v0", entry_point="turnkeeper.gym:GymEnv")
