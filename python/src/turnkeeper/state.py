"""One game, played locally."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from .engine import Engine
from .shapes import Action, Awaiting, BotKind, Document, Game, Hint, Odds, Result, Scenario, View, action_of

T = TypeVar("T")
Place = str | Mapping[str, float]
"""A figure's id, or a position."""
Choice = Mapping[str, object]
"""An action, or an option that holds one."""


class Asked(Generic[T]):
    """A property that the engine answers."""

    def __init__(self, method: str) -> None:
        self.method = method

    def __get__(self, state: "GameState", _: object = None) -> T:
        answer: T = self if state is None else state._call(self.method)
        return answer


class GameState:
    """One moment of a game, with its own dice. Only `apply` changes it, and a refused action does not.

    It is the referee, so it knows every secret. A `seat` is by default the first that is awaited.
    """

    ruleset = Asked[str]("ruleset")
    rules_revision = Asked[int]("rulesRevision")
    seats = Asked[list[str]]("seats")
    awaited = Asked[Awaiting | None]("awaited")
    awaiting = Asked[list[Awaiting]]("awaiting")
    prompt = Asked[str | None]("prompt")
    briefing = Asked[str]("briefing")
    result = Asked[Result | None]("result")
    has_secret = Asked[bool]("hasSecret")

    def __init__(self, engine: Engine, handle: int) -> None:
        self.engine, self.handle = engine, handle
        engine.free_with(self, "states", [handle])

    @classmethod
    def create(
        cls,
        scenario: Scenario,
        *,
        options: Document | None = None,
        seed: int | str | None = None,
        engine: Engine | None = None,
    ) -> Self:
        """A new game at its first decision. The same seed gives the same dice."""
        engine = engine or Engine.shared()
        return cls(engine, engine.call("create", scenario=scenario, options=options, seed=text_of(seed)))

    @classmethod
    def from_game(
        cls, game: Game, *, guess: int | str = 0, seed: int | str | None = None, engine: Engine | None = None
    ) -> Self:
        """The state of a served game. `guess` seeds the guess at whatever its reader could not see."""
        engine = engine or Engine.shared()
        return cls(engine, engine.call("from", game=game, guess=str(guess), seed=text_of(seed)))

    def clone(self, seed: int | str | None = None) -> Self:
        """An independent copy, with new dice."""
        return type(self)(self.engine, self._call("clone", seed=text_of(seed)))

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, _: object) -> Self:
        return self.clone()

    def team_of(self, seat: str) -> str:
        return str(self._call("teamOf", seat=seat))

    def view(self, seat: str | None = None) -> View:
        """What a seat sees or, with none, what a spectator does."""
        view: View = self._call("view", seat=seat)
        return view

    def picture(self, seat: str | None = None) -> str:
        """That view as SVG."""
        return str(self._call("picture", seat=seat))

    def legal_actions(self, seat: str | None = None) -> list[Action]:
        return list(self._call("legalActions", seat=seat))

    def forms(self, seat: str | None = None) -> list[Document]:
        """The limits, as JSON Schema, of the legal actions that are too many to list."""
        return list(self._call("forms", seat=seat))

    def check(self, action: Choice, seat: str | None = None) -> Document | None:
        """The `rule` and `detail` of why an action is not legal, or None if it is."""
        refusal: Document | None = self._call("check", action=action_of(action), seat=seat)
        return refusal

    def apply(
        self, action: Choice, seat: str | None = None, *, rolls: Sequence[Document] | None = None
    ) -> list[Document]:
        """Plays an action, and gives its events. `rolls` are dice to use in place of its own."""
        return list(self._call("apply", action=action_of(action), seat=seat, rolls=rolls))

    def describe(self, event: Document) -> str:
        return str(self._call("describe", event=event))

    def odds(self, action: Choice, seat: str | None = None) -> Odds | None:
        odds: Odds | None = self._call("odds", action=action_of(action), seat=seat)
        return odds

    def hint(self, action: Choice, seat: str | None = None) -> Hint:
        hint: Hint = self._call("hint", action=action_of(action), seat=seat)
        return hint

    def line_of_sight(self, start: Place, to: Place, facing: int | None = None) -> Document:
        return dict(self._call("lineOfSight", **{"from": start}, to=to, facing=facing))

    def visibility(self, start: Place, facing: int | None = None) -> Document:
        return dict(self._call("visibility", **{"from": start}, facing=facing))

    def reach(self, figure: str) -> Document:
        return dict(self._call("reach", figure=figure))

    def evaluate(self, seat: str) -> float:
        """How well a seat stands, from 0 (lost) to 1 (won)."""
        return float(self._call("evaluate", seat=seat))

    def rated_actions(self, seat: str | None = None) -> list[Document]:
        """Each legal `action` with its `rating` by the HEURISTIC bot, best first."""
        return list(self._call("ratedActions", seat=seat))

    def choose_action(
        self, bot: BotKind, seat: str | None = None, *, seed: int | str = 0, iterations: int | None = None
    ) -> Action:
        """What a built-in bot would play, from its seat's view alone."""
        return dict(self._call("chooseAction", bot=bot, seat=seat, seed=str(seed), iterations=iterations))

    def _call(self, method: str, **params: object) -> Any:
        return self.engine.call(method, state=self.handle, **params)


def text_of(seed: int | str | None) -> str | None:
    """As text, since a JSON number would lose the low digits of a large seed."""
    return None if seed is None else str(seed)
