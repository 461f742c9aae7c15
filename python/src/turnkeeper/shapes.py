"""The API's JSON, as plain dictionaries. openapi.yaml describes every field."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

Document: TypeAlias = dict[str, Any]
"""A JSON object whose fields depend on the ruleset or the operation."""

Action: TypeAlias = Document
View: TypeAlias = Document
Scenario: TypeAlias = str | Document
"""A built-in scenario's id, or a document as a dictionary, YAML or JSON."""

BotKind: TypeAlias = Literal["RANDOM", "HEURISTIC", "SEARCH"]


class Chance(TypedDict):
    name: str
    probability: float


class Odds(TypedDict):
    needed: int | None
    modifiers: list[Document]
    outcomes: list[Chance]
    expectedDamage: float
    assumes: NotRequired[str]
    byResponse: NotRequired[list[Document]]


class Hint(TypedDict):
    text: str
    position: NotRequired[dict[str, float]]
    cost: NotRequired[float]
    unit: NotRequired[str]


class Option(TypedDict):
    action: Action
    odds: NotRequired[Odds | None]
    hint: NotRequired[Hint]
    expectedVersion: NotRequired[int]
    seat: NotRequired[str]
    index: NotRequired[int]


class LegalActions(TypedDict):
    version: int
    seat: str | None
    exhaustive: bool
    options: list[Option]
    forms: list[Document]


class Score(TypedDict):
    seat: str
    value: float
    label: str


class Result(TypedDict):
    outcome: Literal["WIN", "DRAW", "LOSS", "ABORT"]
    winner: str | None
    winners: list[str]
    reason: str
    scores: list[Score]
    text: str


class Awaiting(TypedDict):
    seat: str
    decision: str
    figure: str | None
    prompt: NotRequired[str]
    deadline: NotRequired[str | None]


class Game(TypedDict):
    id: str
    ruleset: str
    rulesRevision: int
    scenarioName: str
    briefing: str
    version: int
    status: Literal["ACTIVE", "FINISHED"]
    owner: str | None
    private: bool
    rated: bool
    paused: bool
    clock: Document | None
    clocks: list[Document]
    checkIn: Document | None
    seats: list[Document]
    teams: list[Document]
    offers: list[Document]
    yourSeats: list[str]
    awaiting: list[Awaiting]
    result: Result | None
    tags: list[str]
    updatedAt: str
    finishedAt: str | None
    state: View


class Turn(TypedDict):
    game: Game
    legalActions: LegalActions


class CreatedGame(TypedDict):
    game: Game
    seats: list[Document]
    ownerToken: str | None


class Challenge(TypedDict):
    id: str
    status: Literal["OPEN", "ACCEPTED", "DECLINED", "CANCELLED", "EXPIRED"]
    gameId: str | None
    challenger: str
    invited: list[str]
    ruleset: str
    scenarioId: str | None
    clock: Document | None
    rated: bool
    createdAt: str


Bot: TypeAlias = Callable[[Game, list[Option]], Option | Action]
"""Gives one of the options, or any legal action."""


def action_of(choice: Mapping[str, Any]) -> Action:
    """The action of an option, or an action as it is."""
    if not isinstance(choice, Mapping) or not ("type" in choice or "action" in choice):
        raise TypeError(f"An option or an action was expected, and not {choice!r}.")
    return dict(choice if "type" in choice else choice["action"])


def to_json(value: object) -> object:
    """For `json.dumps`, so that numpy's numbers and arrays can be sent."""
    to_list = getattr(value, "tolist", None)
    if to_list is None:
        raise TypeError(f"{type(value).__name__} cannot be sent as JSON")
    return to_list()
