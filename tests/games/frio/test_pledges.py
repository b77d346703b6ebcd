from statistics import mean

import pytest

import parley
from parley.games.frio.bots.guesses import trust
from parley.games.frio.rules.actions import Pledge
from parley.tables.automatic_moves import pending
from tests.games.frio.test_rules import ANOKA, BEMIDJI, COKATO, EYOTA, island, spend, turn
from tests.support.matches import json_view, play_out
from tests.tables.harness import Sitting


def pledge(defense=0, road=0):
    return {"type": "pledge", "defense": defense, "road": road}


def on_turn_two(**options):
    turn(match := island(pledges=True, **options))
    return match


def test_a_pledge_is_public_free_unlisted_and_cleared_with_the_turn():
    match = on_turn_two()
    before = match.state.points.copy(), match.to_act
    match.apply(BEMIDJI, pledge(1))
    match.apply(BEMIDJI, pledge(20, 20))
    assert json_view(match)["pledges"] == [None, {"defense": 20, "road": 20}, None, None, None, None]
    assert (match.state.points, match.to_act) == before
    assert not any(isinstance(action, Pledge) for action in match.legal_actions(ANOKA))
    turn(match)
    assert json_view(match)["pledges"] == [None] * 6
    assert parley.replay(match.record()).view(None) == match.view(None)


def test_when_a_pledge_is_refused():
    without, sealed = island(), on_turn_two()
    turn(without)
    sealed.apply(ANOKA, spend(0))
    for match, action, cause in (
        (without, pledge(), "without pledges"),
        (island(pledges=True), pledge(), "turn 2"),
        (sealed, pledge(), "sealed"),
        (on_turn_two(), pledge(road=21), "at most 20"),
    ):
        with pytest.raises(parley.IllegalAction, match=cause):
            match.apply(ANOKA, action)


@pytest.mark.parametrize("bot", ["steady", "search", "big_talker"])
def test_who_broke_her_word_changes_nothing_that_another_sees_pledges_or_spends(bot):
    seen = []
    for payer in (ANOKA, COKATO):
        match, player = on_turn_two(), parley.make_bot(bot, "frio", 1)
        match.apply(ANOKA, pledge(2))
        match.apply(COKATO, pledge(2))
        turn(match, defense={payer: 2})
        observation = match.observe(EYOTA)
        seen.append((observation, player.interject(observation), player.choose(observation)))
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("bot", "said", "given"),
    [("altruist", 2, 2), ("free_rider", 0, 0), ("road_builder", 0, 0), ("big_talker", 2, 0)],
)
def test_each_character_pledges_once_and_keeps_or_breaks_its_word(bot, said, given):
    match, player = on_turn_two(), parley.make_bot(bot, "frio", 1)
    match.apply(ANOKA, player.interject(match.observe(ANOKA)))
    assert player.interject(match.observe(ANOKA)) is None
    assert (match.view(None).pledges[ANOKA].defense, player.choose(match.observe(ANOKA)).defense) == (
        said,
        given,
    )


def test_steady_is_moved_by_pledges_until_the_totals_show_that_the_island_lies():
    def defense(match):
        return mean(
            parley.make_bot("steady", "frio", seed).choose(match.observe(EYOTA)).defense for seed in range(60)
        )

    def others_pledge(match):
        for seat in {*range(6)} - {EYOTA}:
            match.apply(seat, pledge(1))

    match = on_turn_two()
    assert defense(match) == 0
    others_pledge(match)
    assert defense(match) > 0.5
    turn(match)
    others_pledge(match)
    assert trust(match.observe(EYOTA)) == 1 / 6
    assert defense(match) < 0.3


def test_steady_keeps_its_word_among_its_like_and_breaks_it_among_liars():
    def kept(others):
        words = []
        for seed in range(15):
            state = play_out(
                parley.new_match("frio", 6, seed, {"pledges": True}), ["steady", *[others] * 5], seed
            ).state
            turns = zip(state.past_pledges[2:], state.accounts[2:], state.accounts[1:], strict=False)
            words += [
                now[0].defense > 0 for said, now, last in turns if said[0].defense and last[0].points > 3
            ]
        return mean(words)

    assert kept("steady") > 0.85
    assert kept("big_talker") < 0.6


def test_at_a_watched_table_bots_pledge_first_and_seal_after_the_people():
    sitting = Sitting("Ann", game="frio", seats=6, start=True, pledges=True)
    sitting.move("Ann", spend(0))
    for _ in range(5):
        sitting.run_duty()
    for seat in range(1, 6):
        assert sitting.pending()[0].chance_to_interject
        sitting.run_duty(Pledge(1, 0), seat)
    assert sitting.pending() == []
    assert len(pending(sitting.table, watched=False)) == 5
    sitting.move("Ann", spend(0))
    assert len(sitting.pending()) == 5
