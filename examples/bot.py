#!/usr/bin/env python3
"""Plays Dark Horizon over bare HTTP, with one request a move, as a bot in any language would.

python3 examples/bot.py [RANDOM | HEURISTIC | SEARCH]
"""

import json
import os
import sys
import urllib.error
import urllib.request

URL = os.environ.get("TURNKEEPER_URL", "http://127.0.0.1:4000")
STEPS = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}


def call(path, token, body=None):
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    try:
        with urllib.request.urlopen(
            urllib.request.Request(f"{URL}/v1{path}", data, headers), timeout=90
        ) as answer:
            return json.load(answer)
    except urllib.error.HTTPError as error:
        sys.exit(f"Refused: {error.read().decode()}")
    except OSError as error:
        sys.exit(f"No answer from {URL}: {error}")


def step_to_goal(rows, start):
    """The facing and the square of the first step of a shortest way, found by spreading out from the goal."""
    squares = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "#"}
    queue = [square for square, symbol in squares.items() if symbol == "C"]
    for x, y in queue:
        for facing, (dx, dy) in STEPS.items():
            before = (x - dx, y - dy)
            if before in squares and before not in queue:
                if before == (start["x"], start["y"]):
                    return facing, {"x": x, "y": y}
                queue.append(before)
    return None


def advance(rows, figure):
    """The action that takes a figure nearer to the goal, if there is one."""
    if not figure["position"]:
        return {"type": "enter", "figure": figure["id"]}
    step = step_to_goal(rows, figure["position"])
    if not step:
        return None
    facing, square = step
    bend = (facing - figure["facing"]) % 360
    if bend:
        return {"type": "turn", "figure": figure["id"], "direction": "LEFT" if bend == 270 else "RIGHT"}
    if rows[square["y"]][square["x"]] == "D":
        return {"type": "operateDoor", "figure": figure["id"], "door": square}
    return {"type": "moveForward", "figure": figure["id"]}


def choose(game, options):
    """The attack that does the most damage, or else a step towards the goal, or else a pass."""
    state = game["state"]
    advances = [advance(state["board"]["rows"], figure) for figure in state["figures"]]

    def score(option):
        damage = option["odds"]["expectedDamage"] if option["odds"] else 0
        return damage, option["action"] in advances, option["action"]["type"] == "pass"

    return max(options, key=score)


def main(opponent="RANDOM"):
    request = {"scenario": "dark-horizon/fast-play", "seats": [{"seat": "corpguard", "bot": opponent}]}
    created = call("/games", os.environ.get("TURNKEEPER_KEY"), request)
    token = next(seat["token"] for seat in created["seats"] if seat["seat"] == "agents")
    path = f"/games/{created['game']['id']}"
    print(f"Playing the agents in game {created['game']['id']}")

    game, options = created["game"], []
    while game["status"] == "ACTIVE":
        if options:
            turn = call(f"{path}/actions?wait=30&odds=true", token, choose(game, options))
        else:
            turn = call(f"{path}/turn?wait=30&odds=true", token)
        game, options = turn["game"], turn["legalActions"]["options"]
    print(f"Winner: {game['result']['winner']} ({game['result']['reason']})")


if __name__ == "__main__":
    main(*sys.argv[1:2])
