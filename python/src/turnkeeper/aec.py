"""Every seat in turn, as a PettingZoo AEC environment. It works without PettingZoo too."""

from collections.abc import Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING, Self, SupportsIndex

import numpy as np
from gymnasium import spaces

from .encoding import Encoding
from .engine import Engine
from .episode import RENDER_MODES, Episode, Observation, Rendering, checked_mode, observation_space, started
from .shapes import Document, Option, Scenario
from .state import GameState

if not TYPE_CHECKING and find_spec("pettingzoo"):
    from pettingzoo import AECEnv as Base
else:
    Base = object


class AecEnv(Base):
    """The agents are the scenario's seats. Seats that decide at once are asked one after the other."""

    action_spaces: dict[str, spaces.Space[np.int64]]
    agent_selection: str
    rewards: dict[str, float]
    terminations: dict[str, bool]
    truncations: dict[str, bool]
    infos: dict[str, Document]
    _cumulative_rewards: dict[str, float]

    def __init__(
        self,
        scenario: Scenario = "dark-horizon/fast-play",
        *,
        options: Document | None = None,
        open_slots: int | None = None,
        render_mode: str | None = None,
        engine: Engine | None = None,
    ) -> None:
        self.metadata = {"name": "turnkeeper_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = checked_mode(render_mode)
        self.encoding = Encoding(scenario, options=options, open_slots=open_slots, engine=engine)
        self.possible_agents = list(self.encoding.seats)
        self.agents: list[str] = []
        self.observation_spaces = {seat: observation_space(self.encoding) for seat in self.possible_agents}
        self.action_spaces = {seat: spaces.Discrete(self.encoding.actions) for seat in self.possible_agents}
        self._random = np.random.default_rng()
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Document | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._episode = Episode(self.encoding, {}, self._random)
        self.agents = list(self.possible_agents)
        self._update(self._episode)

    def step(self, action: SupportsIndex | None) -> None:
        episode = started(self._episode)
        if not episode.over:
            if action is None:
                raise ValueError("None is an action only for an agent that is terminated.")
            episode.play(action)
            self._update(episode)
            return
        if action is not None or not self.agents:
            raise ValueError("The game is over. Step each agent with None, and then call reset().")
        gone = self.agents.pop(0)
        for each in (self._cumulative_rewards, self.terminations, self.truncations, self.infos):
            del each[gone]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0] if self.agents else gone

    def observe(self, agent: str) -> Observation:
        return started(self._episode).observation(agent)

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, Document]:
        started(self._episode)
        agent = self.agent_selection
        observation = self.observe(agent) if observe else None
        ended = self.terminations[agent], self.truncations[agent]
        return observation, self._cumulative_rewards[agent], *ended, self.infos[agent]

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def options(self) -> list[Option]:
        """Each legal `action` of the selected agent, with its `index`, its `hint` and its exact `odds`."""
        return self.encoding.options(started(self._episode).state, self.agent_selection)

    def render(self) -> Rendering:
        """The board as the selected agent sees it."""
        return started(self._episode).render(self.render_mode, self.agent_selection)

    def close(self) -> None:
        self._episode = None

    @property
    def game(self) -> GameState:
        """The whole game, secrets and all. Play on a clone of it."""
        return started(self._episode).state

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def unwrapped(self) -> Self:
        return self

    def _update(self, episode: Episode) -> None:
        self.agent_selection = self.agents[0] if episode.over else episode.seat
        self.rewards = {seat: episode.reward(seat) for seat in self.agents}
        # The only reward comes at the end, so there is nothing earlier to add to it.
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, episode.over)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {seat: episode.info(seat) for seat in self.agents}
        if self.render_mode == "human":
            self.render()


env = AecEnv
"""The name by which PettingZoo's environments are made."""
