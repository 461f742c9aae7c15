"""The REST API."""

import os
import threading
from collections.abc import Iterator, Mapping
from typing import Any, Self
from urllib.parse import quote

import httpx

from .errors import ConnectionLost, Refused
from .records import records_in
from .seek import find_rated_game
from .shapes import Bot, BotKind, Challenge, CreatedGame, Document, Game, Scenario, Turn, action_of
from .transport import Patience, Repeat, Transport, camel_case

WAIT_SECONDS = 30
OVERTAKEN = ("VERSION_CONFLICT", "NOT_YOUR_TURN", "GAME_PAUSED", "GAME_FINISHED")
"""The game moved on while the bot thought, which is no fault of the bot's."""


def game_path(game_id: str, rest: str = "") -> str:
    return f"/v1/games/{quote(game_id, safe='')}{rest}"


def may_act(turn: Turn) -> bool:
    legal = turn["legalActions"]
    return bool(legal["options"]) and legal["seat"] in turn["game"]["yourSeats"]


class Client:
    """One server, as one credential sees it.

    `url` is by default TURNKEEPER_URL, or else the local server, and `token` TURNKEEPER_KEY. A request that
    fails for a passing reason is sent again for `retry_for` seconds, and still counts only once. Further
    keyword arguments of the methods are the API's fields, in snake_case or as it spells them.
    """

    def __init__(
        self,
        url: str | None = None,
        token: str | None = None,
        *,
        retry_for: float = 60,
        timeout: float = 30,
        http: httpx.Client | None = None,
    ) -> None:
        self.url = url or os.environ.get("TURNKEEPER_URL") or "http://127.0.0.1:4000"
        self.token = (os.environ.get("TURNKEEPER_KEY", "") if token is None else token).strip()
        self._transport = Transport(http, self.url, self.token, retry_for, timeout)

    def with_token(self, token: str | None) -> Self:
        """The same server and connections, with a seat token, an owner token, an API key or nothing."""
        own = self._transport
        return type(self)(self.url, token or "", retry_for=own.retry_for, timeout=own.timeout, http=own.http)

    def close(self) -> None:
        self._transport.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def get(self, path: str, **query: object) -> Any:
        """Any GET of the API, such as `client.get("/v1/rulesets")`."""
        return self._transport.send("GET", path, None, "HARMLESS", query)

    def send(
        self, method: str, path: str, body: object = None, *, repeat: Repeat = "TWICE", **query: object
    ) -> Any:
        """Any other request. It is sent again after a lost answer only if `repeat` says that this is safe."""
        return self._transport.send(method, path, body, repeat, query)

    def items(self, path: str, **query: object) -> Iterator[Any]:
        """Every item of a list, page after page."""
        while True:
            page = self.get(path, **query)
            yield from page["items"]
            if not page.get("nextCursor"):
                return
            query["cursor"] = page["nextCursor"]

    def sign_up(self, name: str) -> Self:
        """Makes an account, and gives its client. Keep that client's `token`: it cannot be had again."""
        return self.with_token(self._create("/v1/accounts", name=name)["key"])

    def me(self) -> Document:
        return dict(self.get("/v1/me"))

    def create_game(self, scenario: Scenario, **fields: object) -> CreatedGame:
        created: CreatedGame = self._create("/v1/games", scenario=scenario, **fields)
        return created

    def game(self, game_id: str, version: int | None = None) -> Game:
        game: Game = self.get(game_path(game_id), version=version)
        return game

    def turn(self, game_id: str, **query: object) -> Turn:
        """The game and its legal actions. With `wait=30`, as soon as the caller may act."""
        turn: Turn = self.get(game_path(game_id, "/turn"), **query)
        return turn

    def submit(self, game_id: str, choice: Mapping[str, object], **query: object) -> Turn:
        """Plays an option, a whole submission or a bare action."""
        body = {"action": choice} if "type" in choice else choice
        turn: Turn = self._transport.send("POST", game_path(game_id, "/actions"), body, "KEYED", query)
        return turn

    def preview(self, game_id: str, choice: Mapping[str, object]) -> Document:
        """Whether an action is `legal`, with its `refusal` or its `odds`."""
        path = game_path(game_id, "/actions/preview")
        return dict(self.send("POST", path, {"action": action_of(choice)}, repeat="HARMLESS"))

    def resign(self, game_id: str, seat: str | None = None) -> Game:
        game: Game = self._create(game_path(game_id, "/resign"), seat=seat)["game"]
        return game

    def simulate(self, *, odds: bool = False, hints: bool = False, **fields: object) -> Document:
        """Plays `steps` from a `scenario`, a `game_id` or a `state`, and stores nothing."""
        body = camel_case(fields)
        return dict(self.send("POST", "/v1/simulate", body, repeat="HARMLESS", odds=odds, hints=hints))

    def challenge(self, scenario: Scenario, **fields: object) -> Challenge:
        """Offers a game to an `opponent`, to a built-in `bot` or to anybody."""
        challenge: Challenge = self._create("/v1/challenges", scenario=scenario, **fields)
        return challenge

    def challenges(self, **filters: object) -> list[Challenge]:
        """The open ones that the caller may see."""
        return list(self.items("/v1/challenges", **filters))

    def accept(self, challenge_id: str) -> Challenge:
        return self._answer(challenge_id, "accept")

    def decline(self, challenge_id: str) -> Challenge:
        return self._answer(challenge_id, "decline")

    def cancel(self, challenge_id: str) -> Challenge:
        return self._answer(challenge_id, "cancel")

    def ratings(self, **filters: object) -> list[Document]:
        return list(self.items("/v1/ratings", **filters))

    def records(self, *, limit: int | None = None, **filters: object) -> Iterator[Document]:
        """The matching games' records, one at a time. After a lost connection it goes on where it was."""
        return records_in(self._record_lines(limit, filters))

    def play(
        self, game_id: str, bot: Bot, *, seat: str | None = None, odds: bool = True, hints: bool = False
    ) -> Game:
        """Plays the caller's seat to the end, with one request a move, and gives the finished game."""
        query = {"wait": WAIT_SECONDS, "odds": odds, "hints": hints}
        turn: Turn | None = None
        while turn is None or turn["game"]["status"] != "FINISHED":
            if turn and may_act(turn) and seat in (None, turn["legalActions"]["seat"]):
                turn = self._move(bot, turn, query)
            else:
                turn = self.turn(game_id, seat=seat, **query)
        return turn["game"]

    def play_my_turns(self, bot: Bot, *, stop: threading.Event | None = None, **query: object) -> None:
        """With an API key: plays every game that awaits the account, the most urgent first, until `stop`."""
        # It asks again after every move, since a more urgent turn may have come.
        asked = {"odds": True, "wait": WAIT_SECONDS if stop is None else 1, "limit": 1, **query}
        while not (stop and stop.is_set()):
            for turn in self.get("/v1/me/turns", **asked)["items"]:
                self._move(bot, turn, {"omit": ["legalActions", "state"]})

    def seek(
        self, bot: Bot, scenario: str, *, against: BotKind | None = None, clock: Document | None = None
    ) -> Game:
        """Plays one rated game, against a built-in bot or else whoever comes, and gives the finished game.

        If the account is already in a rated game of that ruleset, as after a crash, it plays that one.
        """
        return self.play(find_rated_game(self, scenario, against, clock), bot)

    def _create(self, path: str, idempotency_key: object = None, **fields: object) -> Any:
        return self.send("POST", path, camel_case(fields), repeat="KEYED", idempotency_key=idempotency_key)

    def _answer(self, challenge_id: str, verb: str) -> Challenge:
        path = f"/v1/challenges/{quote(challenge_id, safe='')}/{verb}"
        challenge: Challenge = self.send("POST", path, {}, repeat="HARMLESS")
        return challenge

    def _move(self, bot: Bot, turn: Turn, query: Mapping[str, object]) -> Turn | None:
        """None if the move came too late."""
        game, legal = turn["game"], turn["legalActions"]
        action = action_of(bot(game, legal["options"]))
        submission = {"action": action, "expectedVersion": legal["version"], "seat": legal["seat"]}
        try:
            return self.submit(game["id"], submission, **query)
        except Refused as refusal:
            if refusal.code in OVERTAKEN:
                return None
            raise

    def _record_lines(self, limit: int | None, query: Document) -> Iterator[Document]:
        patience = Patience(self._transport.retry_for)
        while limit != 0:
            try:
                for line in self._transport.lines("/v1/records", {**query, "limit": limit, "cursors": True}):
                    query["cursor"], limit = line.pop("cursor"), limit and limit - 1
                    patience = Patience(self._transport.retry_for)
                    del line["gameId"]
                    yield line
                return
            except (Refused, ConnectionLost) as error:
                patience.wait_or_raise(error)
