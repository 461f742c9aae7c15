import gzip
import json
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
import pytest
from conftest import FAST_PLAY, SCENARIOS, duel, passive, seated

from turnkeeper import (
    Batch,
    Client,
    ConnectionLost,
    Encoding,
    GameState,
    Refused,
    decisions,
    examples,
    read_records,
)

RANDOM_GUARD = [{"seat": "corpguard", "bot": "RANDOM"}]


class Unreliable(httpx.HTTPTransport):
    """Lets each request through to the server, and spoils every other answer."""

    def __init__(self, spoil):
        super().__init__()
        self.spoil, self.count = spoil, 0

    def handle_request(self, request):
        response = super().handle_request(request)
        response.read()
        self.count += 1
        return self.spoil(response) if self.count % 2 else response


def lose(_):
    raise httpx.ReadError("lost")


def bad_gateway(_):
    return httpx.Response(502, text="<h1>Bad Gateway</h1>")


def halve(response):
    return httpx.Response(200, content=response.content[: len(response.content) // 2 + 9])


def unreliable(url, spoil):
    return Client(url, http=httpx.Client(transport=Unreliable(spoil)))


@pytest.mark.parametrize("spoil", [lose, bad_gateway])
def test_a_lost_answer_costs_no_move_and_doubles_none(url, client, spoil):
    tag, asked = uuid.uuid4().hex, []
    game_id, agents = seated(unreliable(url, spoil), duel(guard_at=5), seats=RANDOM_GUARD, tags=[tag])
    game = agents.play(
        game_id, lambda game, options: asked.append(game["version"] + 1) or passive(game, options)
    )
    assert game["status"] == "FINISHED"
    log = client.items(f"/v1/games/{game_id}/log", limit=7)
    assert [entry["version"] for entry in log if entry["seat"] == "agents"] == asked
    assert len(list(client.items("/v1/games", tag=tag))) == 1


def test_a_request_that_could_count_twice_is_not_sent_again(url):
    with pytest.raises(ConnectionLost):
        unreliable(url, lose).send("POST", "/v1/games", {"scenario": FAST_PLAY})


def test_it_gives_up_in_the_end_and_says_where():
    def refuse(request):
        raise httpx.ConnectError("refused")

    client = Client(
        "http://127.0.0.1:4000", retry_for=0.3, http=httpx.Client(transport=httpx.MockTransport(refuse))
    )
    with pytest.raises(ConnectionLost, match=r"No answer from http://127.0.0.1:4000: refused"):
        client.me()


def test_a_bot_s_mistake_is_raised(client):
    game_id, agents = seated(client, duel())
    with pytest.raises(Refused) as raised:
        agents.play(game_id, lambda game, options: {"type": "pass", "figure": "guard"})
    assert (raised.value.status, raised.value.rule) == (422, "dh.alternate")
    with pytest.raises(TypeError, match="not None"):
        agents.play(game_id, lambda game, options: None)


def test_a_game_that_ends_while_the_bot_thinks_is_no_error(client):
    game_id, agents = seated(client, duel())
    game = agents.play(game_id, lambda game, options: agents.resign(game_id) and options[0])
    assert game["result"]["reason"] == "RESIGNATION"


def test_a_simulation_goes_on_from_its_state(client):
    steps = [{"action": {"type": "pass", "figure": "rif"}}]
    state = client.simulate(scenario=duel())["state"]
    assert client.simulate(state=state, steps=steps)["awaiting"][0]["seat"] == "corpguard"


@pytest.mark.parametrize("scenario", [*SCENARIOS, "magpies"])
def test_a_served_game_and_its_record_give_the_same_arrays(client, sign_up, scenario):
    ruleset = client.get(f"/v1/rulesets/{scenario.partition('/')[0]}")
    scenario = scenario if "/" in scenario else ruleset["scenarios"][0]["id"]
    encoding, player, met = Encoding(scenario), sign_up(), []
    seats = [{"seat": seat, "account": player.me()["name"]} for seat in encoding.seats]
    game_id = player.create_game(scenario, seats=seats)["game"]["id"]
    for _ in range(4):
        turn = player.turn(game_id)
        game, options = turn["game"], turn["legalActions"]["options"]
        local = GameState.from_game(game).legal_actions(turn["legalActions"]["seat"])
        assert local == [option["action"] for option in options]
        met.append(encoding.encode(game, options))
        player.submit(game_id, options[-1])
    player.send("POST", f"/v1/games/{game_id}/adjudicate", {"outcome": "DRAW", "note": "Enough."})
    for seen, example in zip(met, examples(client.records(ids=[game_id], decisions=True)), strict=True):
        assert np.array_equal(example.observation, seen.observations[0])
        assert np.array_equal(example.mask, seen.masks[0])
        assert (example.action, example.reward) == (seen.legal[0][-1], 0)
        assert example.decision.chosen == len(example.decision.options) - 1
        assert example.decision.action == example.decision.options[-1]["action"]


def test_an_action_that_was_not_listed_is_an_example_too(client):
    turn = {"type": "turn", "facing": 17}
    created = client.create_game("range-cards/farmhouse")
    game_id, seat = created["game"]["id"], created["game"]["awaiting"][0]["seat"]
    player = client.with_token(next(each["token"] for each in created["seats"] if each["seat"] == seat))
    turn["figure"] = player.turn(game_id)["legalActions"]["options"][0]["action"]["figure"]
    player.submit(game_id, turn)
    player.resign(game_id)
    [example] = examples(client.records(ids=[game_id], decisions=True))
    assert (example.decision.chosen, example.mask[example.action], example.reward) == (None, True, -1)


def test_a_seat_that_is_out_has_lost_a_drawn_game_both_in_a_batch_and_in_its_record(client, sign_up):
    scenario, player = client.get("/v1/rulesets/magpies")["scenarios"][0]["id"], sign_up()
    encoding = Encoding(scenario, options={"rounds": 1})
    seats = [{"seat": seat, "account": player.me()["name"]} for seat in encoding.seats]
    game_id = player.create_game(scenario, options={"rounds": 1}, seats=seats)["game"]["id"]
    nests = {each["id"]: each["position"] for each in player.game(game_id)["state"]["figures"]}
    stay = {seat: {"type": "fly", "figure": seat, "to": nest} for seat, nest in nests.items()}
    quitter, *rest = encoding.seats
    player.submit(game_id, {"action": stay[quitter], "seat": quitter})
    batch = Batch(encoding, 1)
    batch.states = [GameState.from_game(player.resign(game_id, quitter))]
    for seat in rest:
        player.submit(game_id, {"action": stay[seat], "seat": seat})
        options = encoding.options(batch.states[0])
        step = batch.step([each["index"] for each in options if each["action"] == stay[seat]])
    recorded = [each.reward for each in decisions(client.records(ids=[game_id], decisions=True))]
    assert step.rewards[0].tolist() == recorded == [-1] + [0] * len(rest)


def test_a_move_that_was_undone_is_no_example(client):
    created = client.create_game(duel())
    game_id, owner = created["game"]["id"], client.with_token(created["ownerToken"])
    agents = client.with_token(next(each["token"] for each in created["seats"] if each["seat"] == "agents"))
    undone, *_, kept = (option["action"] for option in agents.turn(game_id)["legalActions"]["options"])
    agents.submit(game_id, undone)
    owner.send("POST", f"/v1/games/{game_id}/rewind", {"toVersion": 0, "note": "A slip."})
    agents.submit(game_id, kept)
    agents.resign(game_id)
    assert [each.action for each in decisions(client.records(ids=[game_id], decisions=True))] == [kept]


def test_records_go_on_after_a_cut_and_are_read_from_a_file(url, client, tmp_path):
    tag = uuid.uuid4().hex
    for _ in range(3):
        game_id, agents = seated(client, duel(), tags=[tag])
        agents.submit(game_id, {"type": "pass", "figure": "rif"})
        agents.resign(game_id)
    whole = list(client.records(tag=tag, decisions=True))
    assert [each.reward for each in decisions(whole)] == [-1, -1, -1]
    assert list(unreliable(url, halve).records(tag=tag, decisions=True)) == whole
    assert list(unreliable(url, halve).records(tag=tag, decisions=True, limit=2)) == whole[:2]
    with pytest.raises(ValueError, match="decisions=true"):
        list(decisions(client.records(tag=tag)))

    text = "".join(json.dumps(record) + "\n" for record in whole)
    saved = tmp_path / "records.ndjson"
    for content in (gzip.compress(text.encode()), text.replace("\n", "\r\n").encode("utf-8-sig")):
        saved.write_bytes(content)
        assert list(read_records(saved)) == whole
    for content, why in [
        (text[:-9], "line 3 .* cut short"),
        (json.dumps(whole, indent=2), "line 1 .* one whole record"),
        (httpx.get(f"{url}/v1/records?limit=0", trust_env=False).text, "refusal of the download: .*limit"),
    ]:
        saved.write_text(content)
        with pytest.raises(ValueError, match=why):
            list(read_records(saved))


def test_an_account_accepts_a_challenge_and_plays_its_turns(sign_up):
    ann, bob, stop = sign_up(), sign_up(), threading.Event()
    offered = ann.challenge(duel(), opponent=bob.me()["name"])
    assert offered["id"] in [each["id"] for each in bob.challenges(mine=True)]
    game_id = bob.accept(offered["id"])["gameId"]
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(bob.play_my_turns, passive, stop=stop)
        try:
            assert ann.play(game_id, passive)["result"]["winner"] == "corpguard"
        finally:
            stop.set()
        playing.result()


def test_the_most_urgent_game_is_played_first_at_every_move(sign_up):
    player, stop, asked = sign_up(), threading.Event(), []
    seats = [{"seat": seat, "account": player.me()["name"]} for seat in ("agents", "corpguard")]
    clocks = [None, {"perDecisionMs": 300_000}]
    _, urgent = (player.create_game(duel(), seats=seats, clock=clock)["game"]["id"] for clock in clocks)

    def bot(game, options):
        asked.append(game["id"])
        if len(asked) == 2:
            stop.set()
        return passive(game, options)

    player.play_my_turns(bot, stop=stop)
    assert asked == [urgent, urgent]


def resigning(player):
    return lambda game, options: player.resign(game["id"]) and options[0]


def test_two_seekers_who_start_together_meet(sign_up):
    players = [sign_up(), sign_up()]
    clock = {"initialMs": 77_000}
    # Each finds a challenge of its own open already, as if both had looked at the same moment.
    for player in players:
        player.challenge(FAST_PLAY, rated=True, clock=clock)
    with ThreadPoolExecutor(2) as pool:
        games = list(pool.map(lambda player: player.seek(resigning(player), FAST_PLAY, clock=clock), players))
    assert games[0]["id"] == games[1]["id"]
    assert games[0]["rated"]
    assert [player.challenges(mine=True) for player in players] == [[], []]


def test_a_seeker_goes_back_to_its_game_after_a_crash(sign_up):
    player, left = sign_up(), []
    with pytest.raises(ZeroDivisionError):
        player.seek(lambda game, options: left.append(game["id"]) or 1 / 0, FAST_PLAY, against="RANDOM")
    assert [player.seek(resigning(player), FAST_PLAY)["id"]] == left


def test_a_seeker_that_is_interrupted_leaves_no_challenge(sign_up, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    player = sign_up()
    monkeypatch.setattr("turnkeeper.seek.time.sleep", interrupt)
    with pytest.raises(KeyboardInterrupt):
        player.seek(passive, FAST_PLAY, clock={"initialMs": 88_000})
    assert player.challenges(mine=True) == []
