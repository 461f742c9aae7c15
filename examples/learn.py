#!/usr/bin/env python3
"""Learns to win Dark Horizon as the agents, by Q-learning with numpy alone.

    python3 examples/learn.py [--steps 1500] [--games 1000]

Nothing tells it the way. Each agent pays 1 for an action that leaves it off the goal, and the two share one
table of what each kind of action has been worth in each situation.
"""

import argparse
import math
import time

import numpy as np

from turnkeeper import Batch, Encoding, Step

GAMES_AT_ONCE = 128
AGENTS = 2
"""The first two figures, and the first two actors in each block of action indices."""
DISCOUNT, LEARNING_RATE, EXPLORING = 0.98, 0.3, 0.05

encoding = Encoding("dark-horizon/fast-play")
random = np.random.default_rng(0)
rows = np.arange(GAMES_AT_ONCE)


def indices_of(agent: int) -> np.ndarray:
    """An agent's action indices, in an order that means the same for both."""
    shares = [(block["start"], block["size"] // block["fields"][0]["size"]) for block in encoding.blocks]
    return np.concatenate([start + agent * share + np.arange(share) for start, share in shares])


INDICES = np.array([indices_of(agent) for agent in range(AGENTS)])
TYPES = np.concatenate(
    [[each["type"]] * (each["size"] // each["fields"][0]["size"]) for each in encoding.blocks]
)
CELLS = encoding.height * encoding.width
SITUATIONS = (CELLS + 1, 4, 2, 2, 2)


def look(step: Step) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """For each game: which agent acts, its situation, its legal actions, and whether it is on the goal."""
    _, figures, planes = encoding.split(step.observations)
    agent = figures[:, :AGENTS, encoding.columns.index("mayAct")].argmax(axis=1)
    its = dict(zip(encoding.columns, figures[rows, agent].T, strict=True))
    x, y = np.rint(its["x"] * encoding.width).astype(int), np.rint(its["y"] * encoding.height).astype(int)
    dx, dy = np.rint(its["facingX"]).astype(int), np.rint(its["facingY"]).astype(int)
    ahead = np.clip(y + dy, 0, encoding.height - 1), np.clip(x + dx, 0, encoding.width - 1)
    legal = step.masks[rows[:, None], INDICES[agent]]
    situation = (
        np.where(its["active"], y * encoding.width + x, CELLS),
        np.where(dx == 0, 1 + dy, 2 - dx) % 4,
        planes[rows, encoding.planes.index("CLOSED_DOOR"), *ahead].astype(int),
        legal[:, TYPES == "moveForward"].any(axis=1),
        legal[:, TYPES == "operateDoor"].any(axis=1),
    )
    on_goal = planes[rows, encoding.planes.index("GOAL"), y, x] * its["active"]
    return agent, np.ravel_multi_index(situation, SITUATIONS), legal, on_goal


def pick(worth: np.ndarray, legal: np.ndarray) -> np.ndarray:
    """The legal action of the highest worth, with ties drawn by lot."""
    return np.where(legal, worth + 1e-6 * random.random(legal.shape), -np.inf).argmax(axis=1)


def train(steps: int) -> np.ndarray:
    # Every action is worth less than the 0 that it starts at, so the untried ones get tried.
    table = np.zeros((math.prod(SITUATIONS), len(TYPES)))
    last = np.full((GAMES_AT_ONCE, AGENTS, 2), -1)
    batch = Batch(encoding, GAMES_AT_ONCE, bots={"corpguard": "RANDOM"})
    step = batch.reset(seed=1)
    for _ in range(steps):
        agent, situation, legal, on_goal = look(step)
        worth = table[situation]
        target = on_goal - 1 + DISCOUNT * np.where(legal, worth, -np.inf).max(axis=1)
        before, taken = last[rows, agent].T
        learnt = before[before >= 0], taken[before >= 0]
        table[learnt] += LEARNING_RATE * (target[before >= 0] - table[learnt])

        action = pick(worth * (random.random((GAMES_AT_ONCE, 1)) > EXPLORING), legal)
        last[rows, agent] = np.column_stack([situation, action])
        step = batch.step(INDICES[agent, action])
        last[step.done] = -1
    return table


def measure(name: str, table: np.ndarray, rounds: int) -> None:
    """Each place in the batch plays as many games, or else the short ones would be counted more often."""
    batch = Batch(encoding, GAMES_AT_ONCE, bots={"corpguard": "RANDOM"})
    step, played, wins = batch.reset(seed=2), np.zeros(GAMES_AT_ONCE), 0
    while played.min() < rounds:
        agent, situation, legal, _ = look(step)
        step = batch.step(INDICES[agent, pick(table[situation], legal)])
        wins += int((step.rewards[played < rounds, encoding.seats.index("agents")] > 0).sum())
        played += step.done
    games = rounds * GAMES_AT_ONCE
    low, high = wilson(wins, games)
    print(f"{name} won {wins} of {games} games: {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})")


def wilson(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    middle, half = wins + z * z / 2, z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0, middle - half) / (games + z * z), (middle + half) / (games + z * z)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--steps", type=int, default=1500, help=f"of training, in each of {GAMES_AT_ONCE} games"
    )
    parser.add_argument("--games", type=int, default=1000, help="to measure it by, at least")
    settings = parser.parse_args()
    started = time.monotonic()
    table = train(settings.steps)
    print(f"Trained on {settings.steps * GAMES_AT_ONCE:,} moves in {time.monotonic() - started:.0f} s.")
    print("As the agents, against RANDOM:")
    measure("The learner", table, math.ceil(settings.games / GAMES_AT_ONCE))
    measure("Random play", np.zeros_like(table), math.ceil(settings.games / GAMES_AT_ONCE))


if __name__ == "__main__":
    main()
