import copy
import pickle
import re
import sys
import textwrap
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import parley
import parley.rl


def last_legal(features, mask):
    return np.flatnonzero(mask)[-1]


def play_out(env):
    while True:
        _, reward, over, _, info = env.step(last_legal(None, env.action_masks()))
        if over:
            return reward, info
        assert reward == 0


@pytest.mark.parametrize("game", parley.game_ids())
def test_gymnasiums_own_checks(game):
    with pytest.warns(UserWarning, match="not having a spec"):
        check_env(parley.rl.seat_env(game, opponents="random"))


def test_the_learner_decides_for_its_seat_alone_and_each_opponent_sits_where_it_was_put():
    env = parley.rl.seat_env("frio", opponents=["altruist", *["free_rider"] * 4], seat=2)
    env.reset(seed=1)
    assert set(env.legal_moves().values()) == set(env.match.legal_actions(2))
    assert list(np.flatnonzero(env.action_masks())) == sorted(env.legal_moves())
    reward, info = play_out(env)
    assert {step.seat for step in env.match.steps if step.action.defense or step.action.road} == {2, 3}
    assert (reward, info) == (pytest.approx(-1 / 6), {"score": env.match.result.scores[2]})
    assert not env.action_masks().any()


def test_the_seat_is_drawn_afresh_and_a_copy_plays_on_alike():
    env = parley.rl.seat_env("torrent", 3, opponents="random")
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(12)} == {0, 1, 2}
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    assert len({(play_out(each)[0], each.render()) for each in copies}) == 1


def test_bots_play_out_of_turn_too():
    env = parley.rl.seat_env("pride", opponents="random", seat=0)
    with mock.patch("parley.bots.RandomBot.interject", return_value=None) as interject:
        env.reset(seed=1)
        play_out(env)
    assert {call.args[0].seat for call in interject.call_args_list} <= {1, 2, 3}
    assert interject.called


def test_a_masked_action_forfeits_and_a_number_outside_the_space_raises():
    env = parley.rl.seat_env("torrent")
    env.reset(seed=1)
    with pytest.raises(parley.IllegalAction, match="action allows 0 to"):
        env.step(-1)
    assert env.step(env.action_masks().argmin())[1:] == (-1, True, False, {"illegal_action": True})
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    ("setting", "value", "words"),
    [("opponents", "os:getcwd", "bot allows"), ("opponents", ["steady"], "list of 3"), ("seat", 4, "0 to 3")],
)
def test_bad_settings_are_refused(setting, value, words):
    with pytest.raises(parley.ParleyError, match=words):
        parley.rl.seat_env("torrent", 4, **{setting: value})


def test_a_wrapped_policy_is_shown_what_it_was_trained_on():
    policy = mock.Mock(side_effect=last_legal)
    env, bot = parley.rl.seat_env("torrent", 3), parley.rl.policy_bot(policy, "torrent", 3)()
    features, over = env.reset(seed=2)[0], False
    while not over:
        action, mask = bot.choose(env.match.observe(env.seat)), env.action_masks()
        assert [each.tolist() for each in policy.call_args.args] == [features.tolist(), mask.tolist()]
        assert action == env.legal_moves()[last_legal(features, mask)]
        features, _, over, _, _ = env.step(last_legal(features, mask))


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [("pride", 4, {}), ("pride", 3, {"edition": "season"}), ("torrent", 3, {"spare_files": 2})],
)
def test_a_wrapped_policy_refuses_a_game_of_another_shape(game, seats, options):
    match = parley.new_match(game, seats, 1, options)
    with pytest.raises(parley.ParleyError, match="only with 3 seats"):
        parley.rl.policy_bot(last_legal, game, 3)().choose(match.observe(match.to_act[0]))


def test_the_path_from_training_to_the_lab_runs_with_a_stand_in_for_the_learner(shell, monkeypatch):
    text = (Path(__file__).parents[2] / "docs" / "own-bot.md").read_text("utf-8")
    training, wrapping = map(textwrap.dedent, re.findall(r"```python\n(.*?)```", text, re.S))
    learner = mock.Mock()
    learner.load().predict = lambda features, action_masks, **_: (np.array(action_masks.argmax()), None)
    monkeypatch.setitem(sys.modules, "sb3_contrib", mock.Mock(MaskablePPO=learner))
    exec(training, {})
    assert learner.call_args.args[1].reset()
    Path("islander.py").write_text(wrapping)
    (command,) = re.findall(r"parley (simulate .*)", text)
    assert "islander:Islander" in shell.output(*command.split(), "--games", 1, "--jobs", 1)
