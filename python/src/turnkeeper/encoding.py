"""Views as arrays, and actions as indices. docs/learning.md says what each number means."""

from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .engine import Engine
from .shapes import Action, Document, Game, Option, Scenario
from .state import GameState

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Observations:
    """Many positions, a row for each."""

    observations: Floats
    masks: NDArray[np.bool_]
    seats: NDArray[np.intp]
    """Whose view each is, as a place in `Encoding.seats`."""
    legal: list[list[int]]
    """The indices that each mask allows, in the order of the legal list."""
    open_slots: list[list[Action]]
    """The actions that the indices from `first_open_slot` on stand for, in this position alone."""


class Parts(NamedTuple):
    game: Floats
    figures: Floats
    planes: Floats


class Encoding:
    """The arrays and indices of one scenario, which are the same in every game and every process."""

    def __init__(
        self,
        scenario: Scenario,
        *,
        options: Document | None = None,
        open_slots: int | None = None,
        engine: Engine | None = None,
    ) -> None:
        self.engine = engine or Engine.shared()
        self.scenario, self.scenario_options = scenario, options
        made = self.engine.call("createEncoding", scenario=scenario, options=options, openSlots=open_slots)
        self.handle: int = made["encoding"]
        self.engine.free_with(self, "encodings", [self.handle])
        layout = made["layout"]
        self.seats: list[str] = layout["seats"]
        self.game: list[str] = layout["game"]
        self.figures: list[str | None] = layout["figures"]
        self.columns: list[str] = layout["columns"]
        self.planes: list[str] = layout["planes"]
        self.height: int = layout["height"]
        self.width: int = layout["width"]
        self.actions: int = layout["actions"]
        self.first_open_slot: int = layout["firstOpenSlot"]
        self.blocks: list[Document] = layout["blocks"]
        self._numbers = len(self.game) + len(self.figures) * len(self.columns)
        self.size = self._numbers + len(self.planes) * self.height * self.width
        """The length of an observation."""

    def split(self, observations: Floats) -> Parts:
        """The three parts of one observation or of many, in their own shapes. Nothing is copied."""
        game, figures, planes = np.split(observations, [len(self.game), self._numbers], axis=-1)
        many = observations.shape[:-1]
        return Parts(
            game,
            figures.reshape(*many, len(self.figures), len(self.columns)),
            planes.reshape(*many, len(self.planes), self.height, self.width),
        )

    def new_game(self, seed: int | str | None = None) -> GameState:
        return GameState.create(self.scenario, options=self.scenario_options, seed=seed, engine=self.engine)

    def observe(self, states: Sequence[GameState], seat: str | None = None) -> Observations:
        """Local games as one seat sees them: by default, the first that each awaits."""
        handles = [self._handle_of(state) for state in states]
        return self.unpack(self.engine.call("observe", encoding=self.handle, states=handles, seat=seat))

    def options(self, state: GameState, seat: str | None = None) -> list[Option]:
        """Each legal `action`, with its `index`, its `hint` in words and its exact `odds`."""
        return list(
            self.engine.call("options", encoding=self.handle, state=self._handle_of(state), seat=seat)
        )

    def encode(self, game: Game, options: Sequence[Option]) -> Observations:
        """What a bot is given by a server, as one row. `legal[0][n]` is the index of `options[n]`."""
        seats = [options[0]["seat"]] if options and "seat" in options[0] else game["yourSeats"]
        awaited = next((each for each in game["awaiting"] if each["seat"] in seats), None)
        if awaited is None:
            raise ValueError("The game awaits none of its reader's seats.")
        actions = [option["action"] for option in options]
        return self.encode_positions([{**awaited, "view": game["state"], "actions": actions}])

    def encode_positions(self, positions: Sequence[Document]) -> Observations:
        """Each position has a `seat`, its `view`, `decision`, `figure` and `actions`."""
        return self.unpack(self.engine.call("encode", encoding=self.handle, positions=positions))

    def unpack(self, packed: Document) -> Observations:
        """Reads the engine's form of many observations."""
        legal: list[list[int]] = packed["legal"]
        count, cells = len(legal), self.size - self._numbers
        observations = np.empty((count, self.size), np.float32)
        numbers = np.frombuffer(b64decode(packed["numbers"]), "<f4")
        observations[:, : self._numbers] = numbers.reshape(count, self._numbers)
        bits = np.frombuffer(b64decode(packed["planes"]), np.uint8).reshape(count, (cells + 7) // 8)
        observations[:, self._numbers :] = np.unpackbits(bits, axis=1, count=cells, bitorder="little")
        masks = np.zeros((count, self.actions), np.bool_)
        rows = np.repeat(np.arange(count), [len(indices) for indices in legal])
        masks[rows, np.fromiter(chain.from_iterable(legal), np.intp, len(rows))] = True
        return Observations(observations, masks, np.array(packed["seats"], np.intp), legal, packed["open"])

    def _handle_of(self, state: GameState) -> int:
        if state.engine is not self.engine:
            raise ValueError("The state and the encoding are of different engines.")
        return state.handle
