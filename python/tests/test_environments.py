import json

import gymnasium
import numpy as np
import pytest
from conftest import FAST_PLAY, SCENARIOS, duel
from gymnasium.utils.env_checker import check_env

from turnkeeper import Batch, Encoding, Engine, Refused
from turnkeeper.aec import AecEnv
from turnkeeper.gym import GymEnv

GAMES = [
    *((scenario, None) for scenario in SCENARIOS),
    (FAST_PLAY, {"fog": True}),
    ("castle-chelmsford/breakout", {"seatEach": True}),
    ("magpies", None),
]
every_game = pytest.mark.parametrize(("scenario", "options"), GAMES, ids=str)


def id_of(scenario):
    return next(each for each in Engine.shared().scenarios if each.startswith(scenario))


def index_of(env, **fields):
    return next(each["index"] for each in env.options() if fields.items() <= each["action"].items())


def figure_in(encoding, observation, row):
    return dict(zip(encoding.columns, encoding.split(observation).figures[row].tolist(), strict=True))


@every_game
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(scenario, options):
    env = gymnasium.make("Turnkeeper-v0", scenario=id_of(scenario), options=options).unwrapped
    check_env(env, skip_render_check=scenario not in (FAST_PLAY, "zeo-genesis/the-duel"))


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_accepts_it(scenario, options):
    suite = pytest.importorskip("pettingzoo.test")
    suite.api_test(AecEnv(id_of(scenario), options=options), num_cycles=200)
    suite.seed_test(lambda: AecEnv(id_of(scenario), options=options), num_cycles=30)


@every_game
def test_an_index_keeps_its_meaning_and_an_open_slot_is_described(scenario, options):
    meanings = {}
    for seed in range(2):
        env, random = AecEnv(id_of(scenario), options=options), np.random.default_rng(seed)
        env.reset(seed)
        for agent in env.agent_iter(30):
            observation, _, over, _, info = env.last()
            if over:
                break
            assert env.observation_space(agent).contains(observation)
            state, first = env.game, env.encoding.first_open_slot
            indices, actions = env.encoding.observe([state]).legal[0], state.legal_actions()
            assert sorted(indices) == np.flatnonzero(observation["action_mask"]).tolist()
            for index, action in zip(indices, actions, strict=True):
                known = (
                    meanings.setdefault(index, action) if index < first else info["open_slots"][index - first]
                )
                assert known == action
            assert not info["open_slots"] or state.forms()
            env.step(random.choice(indices))


def test_shots_are_numbered_though_their_fields_have_too_many_combinations():
    batch, random = Batch(Encoding("desert-rescue/scenario-a"), 1), np.random.default_rng(0)
    step, meanings = batch.reset(seed=1), {}
    for _ in range(300):
        assert not step.open_slots[0] or batch.states[0].forms()
        for index, action in zip(step.legal[0], batch.states[0].legal_actions(), strict=True):
            if index < batch.encoding.first_open_slot:
                assert meanings.setdefault(index, action) == action
        if {"fire", "fireApc"} <= {action["type"] for action in meanings.values()}:
            return
        step = batch.step([random.choice(step.legal[0])])
    pytest.fail("Nobody could shoot.")


def test_an_observation_is_as_documented():
    encoding = Encoding(duel(guard_at=3))
    observation = encoding.observe([encoding.new_game()]).observations[0]
    game, _, planes = encoding.split(observation)
    assert [name for name, on in zip(encoding.game, game, strict=True) if on] == [
        "seat:agents",
        "decision:ACTIVATE",
    ]
    zeros = dict.fromkeys(encoding.columns, 0)
    rif = {"own": 1, "active": 1, "x": 1 / 6, "facingX": 1, "vitality": 1, "mayAct": 1}
    guard = {"enemy": 1, "active": 1, "x": 3 / 6, "facingX": -1, "vitality": 1}
    for row, expected in enumerate([rif, guard]):
        assert figure_in(encoding, observation, row) == pytest.approx(zeros | expected, abs=1e-6)
    cells = {name: np.argwhere(plane).tolist() for name, plane in zip(encoding.planes, planes, strict=True)}
    assert [cells[name] for name in ("own", "enemy", "WALL", "GOAL")] == [
        [[0, 1]],
        [[0, 3]],
        [[1, 1]],
        [[0, 0]],
    ]


@pytest.mark.parametrize("render_mode", ["ansi", "svg", "rgb_array"])
def test_a_seat_is_shown_nothing_of_a_hidden_enemy(render_mode):
    def shown(guard_at, fog):
        env = GymEnv(duel("W", "E", guard_at, fog=fog), render_mode=render_mode)
        observation, info = env.reset(seed=1)
        return json.dumps([observation, info, env.options(), env.render()], default=np.ndarray.tolist)

    assert shown(3, True) == shown(5, True)
    assert shown(3, False) != shown(5, False)


def test_seats_that_decide_at_once_do_not_see_each_other_s_choice():
    def next_seat_sees(choice):
        env = AecEnv(id_of("magpies"), render_mode="svg")
        env.reset(seed=1)
        first = env.agent_selection
        env.step(env.options()[choice]["index"])
        assert env.agent_selection != first
        assert not env.observe(first)["action_mask"].any()
        return json.dumps([env.last(), env.options(), env.render()], default=np.ndarray.tolist)

    assert next_seat_sees(0) == next_seat_sees(-1)


def test_team_mates_are_allies_and_share_their_reward():
    encoding = Encoding("castle-chelmsford/breakout", options={"seatEach": True})
    state = encoding.new_game(1)
    seat = next(figure["seat"] for figure in state.view()["figures"] if figure.get("seat"))
    own, ally, _ = encoding.split(encoding.observe([state], seat).observations[0]).figures[:, :3].sum(axis=0)
    assert (own, ally) == (1, len(encoding.seats) - 2)
    batch = Batch(encoding, 1, bots={other: "RANDOM" for other in encoding.seats if other != seat})
    step = batch.reset(seed=1)
    while not step.done[0]:
        step = batch.step([step.legal[0][-1]])
    winners = step.results[0]["winners"]
    assert step.rewards[0].tolist() == [1 if each in winners else -1 for each in encoding.seats]


def test_each_agent_gets_its_reward_and_leaves():
    env, rewards = AecEnv(duel()), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        _, rewards[agent], over, _, _ = env.last()
        env.step(None if over else index_of(env, type="pass"))
    assert (rewards, env.agents) == ({"agents": -1, "corpguard": 1}, [])


def test_an_index_outside_the_mask_forfeits():
    env = GymEnv(duel(), seat="corpguard")
    observation, _ = env.reset(seed=1)
    with pytest.raises(ValueError, match="An action is from 0"):
        env.step(-1)
    assert env.step(observation["action_mask"].argmin())[1:] == (-1, True, False, {"illegal_action": True})


def test_a_batch_is_seeded_starts_games_anew_and_refuses_a_masked_index():
    def steps(seed):
        batch = Batch(Encoding(duel()), 8, bots={"corpguard": "HEURISTIC"})
        taken = [batch.reset(seed)]
        for _ in range(30):
            taken.append(batch.step(taken[-1].masks.argmax(axis=1)))
        with pytest.raises(Refused, match=r"actions\[0\].*mask"):
            batch.step(taken[-1].masks.argmin(axis=1))
        assert sum(step.done for step in taken).min() > 0
        assert all(step.masks.any(axis=1).all() and not step.seats.any() for step in taken)
        return np.array([step.observations for step in taken])

    assert np.array_equal(steps(1), steps(1))
    assert not np.array_equal(steps(1), steps(2))


def test_too_few_open_slots_is_an_error_and_no_silent_loss():
    with pytest.raises(Refused, match="open slots"):
        AecEnv("range-cards/farmhouse", open_slots=1).reset()
