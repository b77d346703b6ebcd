import copy
import pickle
import warnings

import pytest

import parley
from tests.support.matches import json_view

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # its test module imports its own deprecated games
    from pettingzoo.test import api_test, seed_test

EDITIONS = [*((game, None) for game in parley.game_ids()), ("pride", {"edition": "season"})]


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice about dictionary observations
@pytest.mark.parametrize(("game", "options"), EDITIONS)
def test_pettingzoos_own_checks(game, options):
    api_test(parley.rl.env(game, options=options), num_cycles=50)
    seed_test(lambda: parley.rl.env(game, options=options), num_cycles=50)


def test_the_mask_is_the_legal_actions_and_the_winner_is_rewarded():
    env = parley.rl.env("pride", seats=2, options={"first_seat": 1})
    env.reset(seed=4)
    twin, rewards = parley.new_match("pride", 2, seed=4, options={"first_seat": 1}), {}
    for agent in env.agent_iter():
        observation, rewards[agent], done, _, _ = env.last()
        if done:
            env.step(None)
            continue
        moves = {
            int(each): env.unwrapped.legal_moves()[each] for each in observation["action_mask"].nonzero()[0]
        }
        assert agent == f"seat_{twin.to_act[0]}"
        assert set(moves.values()) == set(twin.legal_actions(twin.to_act[0]))
        twin.apply(twin.to_act[0], moves[max(moves)])
        env.step(max(moves))
    assert json_view(env.unwrapped.match) == json_view(twin)
    assert rewards == {f"seat_{seat}": 0.5 if seat in twin.result.winners else -0.5 for seat in (0, 1)}


@pytest.mark.parametrize("action", [-1, 10**6, None, "roll"])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    env = parley.rl.env("pride")
    env.reset(seed=1)
    with pytest.raises(parley.IllegalAction, match="action mask"):
        env.step(action)
    assert not env.unwrapped.match.steps


def test_a_sealed_choice_does_not_show_in_the_next_agents_observation():
    def seen_after(place):
        env = parley.rl.env("frio")
        env.reset(seed=1)
        env.step(sorted(env.unwrapped.legal_moves())[place])
        return env.last()[0]["observation"].tolist()

    assert seen_after(0) == seen_after(-1)


def play_on(env, steps):
    for _ in range(steps):
        env.step(max(env.unwrapped.legal_moves()))
    return env.last()[0]["observation"].tolist()


@pytest.mark.parametrize("seed", [1, None])
@pytest.mark.parametrize(("game", "options"), EDITIONS)
def test_an_environment_survives_deepcopy_and_pickle(game, options, seed):
    env = pickle.loads(pickle.dumps(copy.deepcopy(parley.rl.env(game, options=options))))
    env.reset(seed=seed)
    before = play_on(env, 3)
    copies = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    assert [play_on(each, 0) for each in copies] == [before, before]
    futures = [play_on(each, 3) for each in copies]
    assert play_on(env, 0) == before
    assert futures == [play_on(env, 3)] * 2


def test_the_ansi_render_mode_tells_the_story():
    env = parley.rl.env("pride", options={"first_seat": 0}, render_mode="ansi")
    env.reset(seed=1)
    env.step(0)
    assert (env.render_mode, env.render()[:14]) == ("ansi", "Seat 0 rolls a")
    with pytest.raises(parley.ParleyError, match="render_mode allows"):
        parley.rl.env("pride", render_mode="human")
