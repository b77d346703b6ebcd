import re

import pytest

import parley
from parley.engine.chance import ScriptedChance
from parley.games.pride.classic.rules.events import Drew
from tests.games.pride.positions import ENDURE, ROLL, SHIELD, play, race, roll
from tests.support.matches import json_view


def test_the_board_and_deck_are_as_described():
    layout = parley.to_json(race(0, 0).layout)
    assert layout["board"]["ranchers"] == [10, 20, 30]
    assert layout["board"]["card_spaces"] == [space for space in range(2, 39, 2) if space % 10]
    assert list(layout["cards"]) == [
        f"{kind}-{number}" for kind in ("pride", "prejudice", "pirate", "honour") for number in range(1, 7)
    ]
    assert len({card["title"] for card in layout["cards"].values()}) == 24


def test_a_roll_moves_forward_gems_share_spaces_and_play_passes_on():
    match = race(0, 3)
    assert roll(match, 3) == [3, 3]
    assert (match.to_act, json_view(match)["last_roll"], json_view(match)["last_card"]) == ([1], 3, None)
    with pytest.raises(parley.IllegalAction, match="not your turn"):
        match.apply(0, ROLL)


@pytest.mark.parametrize("pips", [2, 6])
def test_reaching_or_passing_the_altar_wins(pips):
    match = race(37, 12)
    roll(match, pips)
    assert (match.result.scores, match.result.winners) == ([39, 12], [0])


def test_an_exact_finish_goes_round_again():
    match = race(37, 38, exact_finish=True)
    assert roll(match, 6) == [3, 38]
    roll(match, 1)
    assert match.result.winners == [1]


@pytest.mark.parametrize(("start", "end"), [(9, 0), (19, 10), (29, 20)])
def test_the_jolly_rancher_sends_her_back_one_corner_only(start, end):
    assert roll(race(start, 0), 1) == [end, 0]


@pytest.mark.parametrize(
    ("card", "positions", "skips"),
    [
        ("pride-1", [26, 17, 17, 5], 0),
        ("pride-2", [25, 17, 17, 5], 0),
        ("pride-3", [24, 17, 17, 5], 0),
        ("pride-4", [23, 17, 17, 5], 0),
        ("pride-5", [28, 17, 17, 5], 1),
        ("pride-6", [28, 17, 17, 5], 1),
        ("prejudice-5", [28, 14, 14, 5], 0),
        ("prejudice-6", [28, 16, 16, 4], 0),
        ("pirate-1", [22, 17, 17, 5], 0),
        ("pirate-2", [21, 17, 17, 5], 0),
        ("pirate-3", [28, 17, 17, 5], 1),
        ("pirate-6", [27, 16, 16, 4], 0),
    ],
)
def test_a_card_takes_effect_at_once_and_never_draws_another(card, positions, skips):
    match = race(27, 17, 17, 5)
    assert roll(match, 1, card) == positions
    assert (json_view(match)["skips"], json_view(match)["deck"], match.to_act) == ([skips, 0, 0, 0], 23, [1])


@pytest.mark.parametrize(
    ("card", "position", "skips"),
    [
        ("prejudice-1", 15, 0),
        ("prejudice-2", 14, 0),
        ("prejudice-3", 13, 0),
        ("prejudice-4", 17, 1),
        ("pirate-4", 12, 0),
        ("pirate-5", 17, 1),
    ],
)
def test_the_drawer_chooses_a_sister_other_than_herself(card, position, skips):
    match = race(1, 0, 17)
    roll(match, 1, card)
    assert parley.to_json(match.legal_actions(0)) == [
        {"type": "target", "seat": 1},
        {"type": "target", "seat": 2},
    ]
    match.apply(0, {"type": "target", "seat": 2})
    assert (json_view(match)["positions"][2], json_view(match)["skips"][2]) == (position, skips)


def test_going_back_stops_at_the_start_and_can_meet_the_jolly_rancher():
    assert roll(race(1, 0), 1, "pirate-2") == [0, 0]
    assert roll(race(21, 0), 1, "pride-1") == [10, 0]


def test_victims_are_fixed_before_anyone_moves():
    assert roll(race(1, 23, 22), 1, "prejudice-5") == [2, 10, 22]


def test_missed_turns_add_up_and_are_spent_as_play_passes():
    match = race(1, 1)
    match.state.skips = [1, 2]
    roll(match, 1, "pride-5")
    assert (match.to_act, json_view(match)["skips"]) == ([1], [0, 0])


def test_an_empty_deck_is_made_anew_from_the_discards_without_the_cards_held():
    match = race(1, 0, hands={1: ["honour-1"]})
    match.state.deck, match.state.discards = [], match.state.deck
    match.play(0, ROLL, ScriptedChance([1, 22]))
    assert (json_view(match)["deck"], json_view(match)["hands"]) == (22, [["honour-6"], ["honour-1"]])


@pytest.mark.parametrize(
    ("card", "end"), [("honour-1", 4), ("honour-2", 5), ("honour-3", 6), ("honour-4", 7)]
)
def test_a_forward_card_is_kept_and_played_out_of_turn_without_using_one(card, end):
    match = race(1, 0)
    roll(match, 1, card)
    assert match.to_act == [1]
    assert play(match, 0, card) == [end, 0]
    assert (match.to_act, json_view(match)["hands"], match.state.discards) == ([1], [[], []], [card])


def test_a_forward_card_can_win_or_meet_the_jolly_rancher():
    match = race(18, 36, hands={0: ["honour-1"], 1: ["honour-2"]})
    assert play(match, 0, "honour-1") == [10, 36]
    assert (match.to_act, json_view(match)["winning_cards"]) == ([0], [[], ["honour-2"]])
    play(match, 1, "honour-2")
    assert match.result.winners == [1]


def test_honour_cards_wait_for_their_moment():
    match = race(1, 0, hands={1: ["honour-1", SHIELD]})
    with pytest.raises(parley.IllegalAction, match="waits until a penalty"):
        play(match, 1, SHIELD)
    roll(match, 1, "prejudice-1")
    with pytest.raises(parley.IllegalAction, match="waits for a roll"):
        play(match, 1, "honour-1")


def test_a_shield_is_asked_about_even_when_nothing_is_at_stake_and_in_seat_order():
    match = race(0, 1, 5, hands={0: [SHIELD], 2: ["honour-6"]})
    match.state.active = 1
    assert roll(match, 1, "pirate-6") == [0, 1, 5]
    assert (match.to_act, json_view(match)["active"]) == ([2], 1)
    assert play(match, 2, "honour-6") == [0, 1, 5]
    assert match.to_act == [0]
    match.apply(0, ENDURE)
    assert (match.to_act, json_view(match)["hands"]) == ([2], [[SHIELD], [], []])


def test_she_may_endure_the_card_and_shield_the_rancher_and_then_stays_on_his_corner():
    match = race(21, 1, hands={0: [SHIELD]})
    roll(match, 1, "pride-1")
    assert (
        match.game.guide(match.state, 0).threat
        == "go back from 22 to the Jolly Rancher, and be dragged to 10"
    )
    match.apply(0, ENDURE)
    assert (match.to_act, match.view(None).positions) == ([0], [20, 1])
    play(match, 0, SHIELD)
    assert roll(match, 2) == [20, 3]


def test_a_shield_asked_for_out_of_turn_returns_play_to_the_roller():
    match = race(0, 8, hands={1: ["honour-1", SHIELD]})
    play(match, 1, "honour-1")
    assert match.to_act == [1]
    match.apply(1, ENDURE)
    assert (match.to_act, match.view(None).positions) == ([0], [0, 0])


def test_the_log_gives_a_cards_rule_by_name_and_before_its_tale():
    match = race(0, 0)
    told = [match.game.tell(Drew(1, card), ["Ann", "Bo"]) for card in match.layout.cards.values()]
    rules = [re.fullmatch("Bo draws “.*?”\\. (.*?) “.*”", line)[1] for line in told]
    assert {"Bo misses a turn.", "A sister whom Bo chooses goes back 5."} <= set(rules)
    assert not [rule for rule in rules if "you" in rule.lower()]
