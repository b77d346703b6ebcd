import pytest

import parley
from parley.engine.chance import RandomChance, ScriptedChance
from parley.games.pride.classic.analysis.study import LANDINGS, SETBACKS
from parley.games.pride.classic.bots.probes import PROBES
from parley.games.pride.classic.rules.actions import ENDURE, Play, Target
from parley.games.pride.shared.actions import ROLL
from tests.games.pride.positions import SHIELD, race, roll


def test_search_sees_what_the_steady_bot_misses():
    """Lizzy leads, but will miss her turn anyway. With Kitty stopped too, Jane's next roll wins."""
    match = race(37, 38, 37)
    match.state.skips[1] = 1
    roll(match, 1, "prejudice-4")
    assert parley.make_bot("steady", "pride").choose(match.observe(0)) == Target(1)
    assert parley.make_bot("search", "pride", 1).choose(match.observe(0)) == Target(2)


def test_an_imagined_race_is_the_real_one_even_halfway_through_a_card():
    match = race(1, 5, 7, hands={1: [SHIELD], 2: ["honour-1"]})
    roll(match, 1, "pirate-6")
    assert match.game.tactics(match.game, match.observe(1)).imagine(RandomChance(1)) == match.state


def test_only_a_sister_with_a_forward_card_is_asked_out_of_turn():
    match = race(0, 0, 0, hands={0: ["honour-1"], 1: [SHIELD], 2: ["honour-2"]})
    assert match.game.interjectors(match.state) == [2]
    match.apply(2, Play("honour-2"))
    assert not match.game.interjectors(match.state)


def test_advice_names_the_card_or_the_sister():
    match = race(1, 13, hands={0: ["honour-1"]})
    advice = match.game.word_action
    assert advice(match.state, 0, Play("honour-1")) == "Play “A Promise Kept” to go on to 3"
    roll(match, 1, "prejudice-1")
    assert advice(match.state, 0, Target(1)) == "Pick on Lizzy, who would go back from 13 to 11"


def test_the_study_follows_a_race():
    match = race(36, 19, hands={0: ["honour-2"], 1: [SHIELD]}, first_seat=1)
    study, names = match.game.study(match.game, match.state), []
    for seat, action, script in ((1, ROLL, [1]), (1, ENDURE, []), (0, Play("honour-2"), [])):
        names.append(study.move_name(seat, action))
        study.see_action(seat, action)
        match.game.apply(match.state, seat, action, ScriptedChance(script), study.see_event)
    assert names == ["Roll", "Endure the Jolly Rancher", "Play a forward card in turn"]
    assert set(names) < set(study.move_names())
    assert (study.elapsed(), study.standings()) == (1, [39, 10])
    assert study.heat == {(LANDINGS, "20"): 1, (SETBACKS, "20"): 1, (LANDINGS, "39"): 1}
    assert study.traits(1) == {"Turn order": "1st", "Honour cards drawn": "0", "Times dragged": "1"}
    assert (
        study.measures().items() >= {"Won with an Honour card": True, "Winner's lead in spaces": 29}.items()
    )
    assert len({(cell.column, cell.row) for cell in study.heat_maps()[0].cells}) == 40


@pytest.mark.parametrize(
    ("probe", "card", "habit"),
    [
        ("spendthrift", None, Play("honour-1")),
        ("bully", "prejudice-1", Target(2)),
        ("flincher", "pride-1", Play(SHIELD)),
    ],
)
def test_each_probe_has_a_habit_that_the_steady_bot_lacks(probe, card, habit):
    match = race(3, 17, 5, hands={0: ["honour-1", SHIELD]})
    if card:
        roll(match, 1, card)
    assert PROBES[probe](RandomChance(1)).choose(match.observe(0)) == habit
    assert parley.make_bot("steady", "pride").choose(match.observe(0)) != habit


def test_the_encoding_counts_sisters_from_the_observer():
    one, other = race(3, 17, 5), race(5, 3, 17, first_seat=1)
    encoding = one.game.encoding(one.layout, 3)
    assert encoding.features(one.observe(0)) == encoding.features(other.observe(1))
    assert encoding.features(one.observe(0)) != encoding.features(other.observe(0))
    assert encoding.number(one.observe(0), Target(2)) == encoding.number(other.observe(1), Target(0)) == 9
