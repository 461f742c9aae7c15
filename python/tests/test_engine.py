import copy
import gc
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from conftest import COMMAND, FAST_PLAY, ROOT, duel

import turnkeeper
from turnkeeper import Engine, EngineUnavailable, GameState, Refused

SHOT = {"type": "fire", "figure": "rif", "target": "guard"}


def test_the_package_is_typed():
    assert (Path(turnkeeper.__file__).parent / "py.typed").exists()


def test_a_state_answers_as_the_library_does():
    state = GameState.create(duel(guard_at=4), seed=np.int64(1))
    assert (state.ruleset, state.seats, state.result) == ("dark-horizon", ["agents", "corpguard"], None)
    assert state.awaiting == [state.awaited]
    assert (state.team_of("agents"), "agents" in state.briefing.lower()) == ("agents", True)
    assert SHOT in state.legal_actions()
    assert state.forms() == []
    assert state.line_of_sight("rif", "guard")["range"] == 3
    assert {"x": 4, "y": 0} in state.visibility({"x": 1, "y": 0}, 90)["cells"]
    assert state.reach("rif")["cells"]
    assert state.odds({"action": SHOT})["needed"] == 9
    assert "guard" in state.hint(SHOT)["text"].lower()
    assert state.check({"type": "pass", "figure": "guard"})["rule"] == "dh.alternate"
    assert state.choose_action("SEARCH", iterations=4) in [each["action"] for each in state.rated_actions()]

    what_if = copy.deepcopy(state)
    rolls = [{"purpose": "toHit", "faces": [6, 6]}, {"purpose": "location", "faces": [1, 1]}]
    assert "rif" in what_if.describe(what_if.apply(SHOT, rolls=rolls)[0]).lower()
    assert [each.view()["figures"][1]["status"] for each in (state, what_if)] == ["ACTIVE", "REMOVED"]
    assert what_if.evaluate("agents") > state.evaluate("agents")


def test_a_refusal_names_its_rule():
    with pytest.raises(Refused, match=r"ILLEGAL_ACTION: .* \(dh.alternate\)"):
        GameState.create(duel()).apply({"type": "pass", "figure": "guard"})
    with pytest.raises(Refused, match="did you mean"):
        GameState.create("dark-horizon/fastplay")


def test_a_state_is_freed_with_its_last_reference():
    handle = GameState.create(FAST_PLAY).handle
    gc.collect()
    with pytest.raises(Refused, match="NOT_FOUND"):
        Engine.shared().call("seats", state=handle)


def test_threads_share_an_engine():
    def play_out(seed):
        state = GameState.create(duel(), seed=seed)
        while not state.result:
            state.apply(state.choose_action("HEURISTIC"))
        return state.view()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play_out, range(4))) == [play_out(seed) for seed in range(4)]


def test_threads_that_start_together_get_the_same_engine(monkeypatch):
    def start(engine):
        time.sleep(0.02)
        engine._stop = SimpleNamespace(alive=True)

    monkeypatch.setattr(Engine, "_shared", {})
    monkeypatch.setattr(Engine, "__init__", start)
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: Engine.shared(), range(4)))) == 1


def test_an_interrupted_call_does_not_confuse_the_next():
    state = GameState.create(FAST_PLAY)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.01)
    with pytest.raises(KeyboardInterrupt):
        state.choose_action("SEARCH")
    signal.signal(signal.SIGALRM, before)
    assert state.ruleset == "dark-horizon"


def test_an_engine_loads_a_plug_in_and_says_when_it_has_died(monkeypatch):
    monkeypatch.delenv("TURNKEEPER_RULESETS")
    with Engine(rulesets=[ROOT / "examples/rulesets/magpies"]) as engine:
        assert any(each.startswith("magpies/") for each in engine.scenarios)
        os.kill(engine.pid, signal.SIGKILL)
        with pytest.raises(EngineUnavailable, match="has ended"):
            engine.call("scenarios")


def test_an_engine_that_cannot_start_says_why():
    with pytest.raises(EngineUnavailable, match="no-such-game"):
        Engine(rulesets=["./no-such-game"], command=COMMAND)


@pytest.mark.parametrize(("programs", "advice"), [([], "no `node` on PATH"), (["node"], "npm link")])
def test_a_missing_program_is_named(monkeypatch, tmp_path, programs, advice):
    for program in programs:
        (tmp_path / program).touch(0o755)
    monkeypatch.delenv("TURNKEEPER_COMMAND")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(EngineUnavailable, match=advice):
        Engine()
