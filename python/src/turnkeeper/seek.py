"""Finds a rated game."""

import contextlib
import time
from collections import Counter
from typing import TYPE_CHECKING

from .errors import Refused, TurnkeeperError
from .shapes import BotKind, Challenge, Document

if TYPE_CHECKING:
    from .client import Client

CLOCK = {"initialMs": 300_000, "incrementMs": 2000}
LONGEST_MS = 3_600_000
"""Unless it was asked for, a slower clock is not accepted: its owner could keep a bot waiting for days."""
LOOK_AGAIN_SECONDS = 1
PATIENT_LOOKS = 3


def suits(offered: Document | None, wanted: Document | None) -> bool:
    times = {name: ms for name, ms in (offered or {}).items() if name.endswith("Ms")}
    if wanted is None:
        return all((ms or 0) <= LONGEST_MS for ms in times.values())
    return all((ms or 0) == wanted.get(name, 0) for name, ms in times.items() if name != "graceMs")


def find_rated_game(client: "Client", scenario: str, against: BotKind | None, clock: Document | None) -> str:
    ruleset = scenario.partition("/")[0]
    for game in client.items("/v1/me/games", status="ACTIVE", ruleset=ruleset, omit="state"):
        if game["rated"]:
            return str(game["id"])
    seeker = Seeker(client, scenario, against, clock)
    try:
        while (game_id := seeker.look()) is None:
            time.sleep(LOOK_AGAIN_SECONDS)
        return game_id
    except BaseException:
        # A challenge that is left open would be accepted, and lost by not showing up.
        with contextlib.suppress(TurnkeeperError):
            seeker.withdraw()
        raise


class Seeker:
    """Takes the oldest challenge that suits it, or else keeps one of its own open."""

    def __init__(
        self, client: "Client", scenario: str, against: BotKind | None, clock: Document | None
    ) -> None:
        self.client, self.scenario, self.against, self.clock = client, scenario, against, clock
        self.name = client.me()["name"]
        self.own: Challenge | None = None
        self.tried: set[str] = set()
        self.sightings: Counter[str] = Counter()

    def look(self) -> str | None:
        """The id of the game, once there is one."""
        offers = [] if self.against else self.offers()
        if self.own:
            self.own = self.client.get(f"/v1/challenges/{self.own['id']}")
        if self.own and self.own["gameId"]:
            return self.own["gameId"]
        if not self.own or self.own["status"] != "OPEN":
            self.own = next((offer for offer in offers if offer["challenger"] == self.name), None)
        for offer in offers:
            if offer["challenger"] == self.name or offer["id"] in self.tried:
                continue
            if self.gives_way_to(offer) and (game_id := self.withdraw() or self.accept(offer)):
                return game_id
        if not self.own:
            self.own = self.client.challenge(
                self.scenario, rated=True, bot=self.against, clock=self.clock or CLOCK
            )
        return self.own["gameId"]

    def offers(self) -> list[Challenge]:
        listed = self.client.challenges(ruleset=self.scenario.partition("/")[0], rated=True)
        return [
            offer
            for offer in reversed(listed)
            if offer["scenarioId"] == self.scenario
            and offer["invited"] in ([], [self.name])
            and suits(offer["clock"], self.clock)
        ]

    def gives_way_to(self, offer: Challenge) -> bool:
        """Of two seekers who see each other's challenges, the later withdraws: both would, for ever.

        A later one that stays open must want another clock than this one's, so then this one does.
        """
        own = self.own
        if own is None or (offer["createdAt"], offer["id"]) < (own["createdAt"], own["id"]):
            return True
        self.sightings[offer["id"]] += 1
        return self.sightings[offer["id"]] > PATIENT_LOOKS

    def withdraw(self) -> str | None:
        """The id of the game, if its challenge was accepted first."""
        own, self.own = self.own, None
        if own is None:
            return None
        try:
            return self.client.cancel(own["id"])["gameId"]
        except Refused as refusal:
            if refusal.status != 409:
                raise
        closed: Challenge = self.client.get(f"/v1/challenges/{own['id']}")
        return closed["gameId"]

    def accept(self, offer: Challenge) -> str | None:
        self.tried.add(offer["id"])
        try:
            return self.client.accept(offer["id"])["gameId"]
        except Refused as refusal:
            if refusal.status in (404, 409) or refusal.code == "QUOTA_EXCEEDED":
                return None
            raise
