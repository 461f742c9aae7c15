"""Turns the lines of `/v1/records?decisions=true` into training examples."""

import functools
import gzip
import json
import os
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .encoding import Encoding, Floats
from .engine import Engine
from .shapes import Action, Document, Option, View

ENCODED_TOGETHER = 64


@dataclass(frozen=True)
class Decision:
    """One choice of a seat, with only what it knew then, and how the game went for it."""

    game_id: str
    version: int
    seat: str
    player: str | None
    """The seat's player, or else its account or bot."""
    decision: str
    figure: str | None
    view: View
    options: list[Option]
    action: Action
    chosen: int | None
    """Its place among the options. None for a legal action that was not listed."""
    reward: float


@dataclass(frozen=True)
class Example:
    """A decision as an environment would have shown it."""

    observation: Floats
    mask: NDArray[np.bool_]
    action: int
    reward: float
    decision: Decision
    encoding: Encoding


def records_in(lines: Iterable[Document]) -> Iterator[Document]:
    """A game that the server could not give has a problem document in its place."""
    for line in lines:
        if "log" in line:
            yield line
        else:
            warnings.warn(f"A game is left out: {line['detail']}", stacklevel=2)


def read_records(path: str | os.PathLike[str]) -> Iterator[Document]:
    """The records in a saved answer of `/v1/records`, one at a time. The file may be gzipped."""
    with open(path, "rb") as file:
        lines = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
        parsed = (parse_line(line, f"{path}, line {n}") for n, line in enumerate(lines, 1) if line.strip())
        yield from records_in(parsed)


def parse_line(line: bytes, where: str) -> Document:
    try:
        document = json.loads(line)
    except (ValueError, RecursionError) as error:
        advice = "Each line must hold one whole record." if line.endswith(b"\n") else "Was it cut short?"
        raise ValueError(f"{where} is not JSON in UTF-8. {advice} {error}") from error
    if not isinstance(document, dict) or not ("log" in document or "detail" in document):
        raise ValueError(f"{where} is not a game's record.")
    if "log" not in document and "gameId" not in document:
        raise ValueError(f"{where} is the server's refusal of the download: {document['detail']}")
    return document


def setup_of(record: Document) -> Document:
    return dict(record["log"][0]["events"][0]["setup"])


def standing(log: list[Document]) -> list[Document]:
    """The entries that led to the result: those that no take-back or rewind undid."""
    kept, last = [], log[-1]["version"]
    for entry in reversed(log):
        if entry["version"] <= last:
            kept.append(entry)
            last = next(
                (each["toVersion"] for each in entry["events"] if each["type"] == "gameRewound"), last
            )
    return kept[::-1]


def reward_of(result: Document, seat: str, *, is_out: bool) -> float:
    """As the environments give it. A seat that is out has lost, even in a drawn game."""
    if seat in result.get("winners", [result["winner"]]):
        return 1.0
    return 0.0 if result["outcome"] == "DRAW" and not is_out else -1.0


def decisions(records: Iterable[Document]) -> Iterator[Decision]:
    """Every choice in the finished games, but for those undone or made by a clock. It needs no engine."""
    for record in records:
        result, log, setup = record["result"], standing(record["log"]), setup_of(record)
        if result is None or result["outcome"] == "ABORT":
            continue
        players = {each["seat"]: each["player"] or each["account"] or each["bot"] for each in setup["seats"]}
        out = {event["seat"] for entry in log for event in entry["events"] if event["type"] == "seatOut"}
        for entry in log:
            if entry["action"] is None or entry["by"] == "CLOCK":
                continue
            # In a game that hides things, the log adds who saw the action.
            action = {name: value for name, value in entry["action"].items() if name != "audience"}
            seat = entry["seat"]
            if "view" not in entry:
                raise ValueError("These records have no views. Ask for them with decisions=true.")
            listed = [option["action"] for option in entry["options"]]
            yield Decision(
                game_id=setup["gameId"],
                version=entry["version"],
                seat=seat,
                player=players[seat],
                decision=entry["decision"],
                figure=entry["figure"],
                view=entry["view"],
                options=entry["options"],
                action=action,
                chosen=listed.index(action) if action in listed else None,
                reward=reward_of(result, seat, is_out=seat in out),
            )


def examples(
    records: Iterable[Document], encoding: Encoding | None = None, *, engine: Engine | None = None
) -> Iterator[Example]:
    """Each of `decisions(records)` as arrays. Without an encoding, a game gets that of its scenario."""

    @functools.lru_cache(16)
    def encoding_of(scenario: str) -> Encoding:
        return Encoding(scenario, engine=engine)

    for record in records:
        made = list(decisions([record]))
        for start in range(0, len(made), ENCODED_TOGETHER):
            used = encoding or encoding_of(json.dumps(setup_of(record)["scenario"]))
            yield from encode_decisions(used, made[start : start + ENCODED_TOGETHER])


def encode_decisions(encoding: Encoding, made: list[Decision]) -> Iterator[Example]:
    def position(each: Decision) -> Document:
        # An action that was not listed joins the list, last, so that it has an index.
        actions = [option["action"] for option in each.options] + [each.action] * (each.chosen is None)
        awaited = {"seat": each.seat, "decision": each.decision, "figure": each.figure}
        return {**awaited, "view": each.view, "actions": actions}

    seen = encoding.encode_positions([position(each) for each in made])
    for each, observation, mask, legal in zip(made, seen.observations, seen.masks, seen.legal, strict=True):
        yield Example(
            observation, mask, legal[-1 if each.chosen is None else each.chosen], each.reward, each, encoding
        )
