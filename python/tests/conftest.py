import json
import os
import shlex
import subprocess
import threading
import uuid
from pathlib import Path

import pytest

from turnkeeper import Client

ROOT = Path(__file__).parents[2]
COMMAND = ["node", str(ROOT / "dist/transpiled/src/cli/main.js")]
FAST_PLAY = "dark-horizon/fast-play"
SCENARIOS = [
    FAST_PLAY,
    "castle-chelmsford/breakout",
    "desert-rescue/scenario-a",
    "range-cards/farmhouse",
    "zeo-genesis/the-duel",
]

for name in ("DATABASE_URL", "REDIS_URL", "TURNKEEPER_KEY"):
    os.environ.pop(name, None)
os.environ["TURNKEEPER_COMMAND"] = shlex.join(COMMAND)
os.environ["TURNKEEPER_RULESETS"] = str(ROOT / "examples/rulesets/magpies")


def duel(agent="E", guard="W", guard_at=2, **options):
    """An agent and a guard in a corridor, for one turn."""

    def figure(name, side, x, facing):
        fields = {"actionPoints": 8, "weapon": "shotgun", "position": {"x": x, "y": 0}, "facing": facing}
        return {"id": name, "side": side, **fields}

    return {
        "ruleset": "dark-horizon",
        "name": "Duel",
        "map": ["C.....", ".#...."],
        "figures": [figure("rif", "agents", 1, agent), figure("guard", "corpguard", guard_at, guard)],
        "options": {"turns": 1, "turnkeeper": "agents", **options},
    }


def passive(game, options):
    return next((option for option in options if option["action"]["type"] == "pass"), options[0])


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    """A real server, on the database that `npm run test:python` made for it or else an embedded one."""
    folder = tmp_path_factory.mktemp("server")
    command = [*COMMAND, "serve"]
    env = {**os.environ, "PORT": "0", "LOG_LEVEL": "warn", "DATABASE_URL": os.getenv("TEST_DATABASE_URL", "")}
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE) as server:
        try:
            address = next(line["url"] for line in map(json.loads, server.stdout) if "url" in line)
            threading.Thread(target=server.stdout.read, daemon=True).start()
            yield address
        finally:
            server.terminate()
            server.wait()


@pytest.fixture
def client(url):
    with Client(url) as anonymous:
        yield anonymous


@pytest.fixture
def sign_up(client):
    return lambda: client.sign_up(f"bot-{uuid.uuid4().hex[:8]}")


def seated(client, scenario, seat="agents", **fields):
    """A new game's id, and a client with one seat's token."""
    created = client.create_game(scenario, **fields)
    token = next(each["token"] for each in created["seats"] if each["seat"] == seat)
    return created["game"]["id"], client.with_token(token)
