import pytest

import parley
from parley.games.pride.season.rules.events import Dared
from tests.games.pride.seasons import DARE, DECLINE, ROLL, act, has, offered, place_of, season, walk_to


def steps(match):
    return [action["steps"] for action in offered(match)]


def accept(match, suitor):
    return act(match, {"type": "accept", "suitor": suitor})


def challenged(**has):
    return act(walk_to(season(3, **has), "the Whist Table"), {"type": "challenge", "seat": 1})


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_two_more_suitors_than_sisters_come_to_town(seats):
    match = parley.new_match("pride", seats, seed=1, options={"edition": "season"})
    assert len(set(match.view(None).suitors)) == seats + 2


@pytest.mark.parametrize(("first", "scores"), [(0, [5, 5, 4]), (2, [5, 4, 5])])
def test_the_last_to_play_begins_a_point_behind(first, scores):
    match = parley.new_match("pride", 3, options={"edition": "season", "first_seat": first})
    assert (match.to_act, match.view(None).scores) == ([first], scores)


def test_a_sister_walks_either_die_or_both():
    match = act(season(), ROLL, 1, 3)
    assert steps(match) == [1, 3, 4]
    with pytest.raises(parley.IllegalAction, match="steps allows 1, 3 or 4"):
        match.apply(0, {"type": "walk", "steps": 2})
    act(match, {"type": "walk", "steps": 4})
    assert (match.view(None).sisters[0].distance, match.to_act) == (4, [1])


def test_mamma_gives_a_die_to_the_last_sister_and_it_makes_no_double():
    assert steps(act(season(reputation=4), ROLL, 1, 4, 4)) == [1, 4, 5, 8]


def test_a_double_brings_pirates_before_the_walk():
    match = season()
    act(match, ROLL, 2, 2, place_of(match, "kraken"))
    assert offered(match) == [DARE, DECLINE]
    assert steps(act(match, DECLINE)) == [2, 4]


@pytest.mark.parametrize(("before", "music", "reputation"), [(1, 3, 5), (5, 6, 6), (6, 6, 7)])
def test_a_lesson_teaches_and_beyond_the_top_gives_reputation(before, music, reputation):
    match = walk_to(season(music=before), "the Italian Tutor")
    assert (has(match, "music")[0], has(match, "reputation")[0]) == (music, reputation)


def test_an_event_pays_for_her_level():
    assert has(walk_to(season(dancing=4), "the Netherfield Ball"), "reputation") == [10, 5]


def test_passing_home_pays_and_brings_proposals():
    match = season(reputation=12)
    match.state.sisters[0].distance = 42
    act(act(match, ROLL, 3, 1), {"type": "walk", "steps": 3})
    assert has(match, "reputation") == [15, 5]
    assert offered(match) == [{"type": "accept", "suitor": "collins"}, DECLINE]


@pytest.mark.parametrize(
    ("music", "roll", "reputation", "pirates"), [(3, 3, 10, 1), (3, 2, 3, 0), (6, 1, 3, 0)]
)
def test_a_dare_is_a_die_plus_her_level_and_a_one_always_fails(music, roll, reputation, pirates):
    match = act(walk_to(season(music=music), "Brighton Pier", "kraken"), DARE, roll)
    assert (has(match, "reputation")[0], has(match, "pirates")[0]) == (reputation, pirates)


def test_a_six_always_succeeds_and_a_letter_bests_no_pirate():
    match = act(walk_to(season(wit=0), "the Milliner", "catherine"), DARE, 6)
    assert (has(match, "reputation"), has(match, "pirates")) == ([12, 5], [0, 0])


def test_gossip_falls_on_the_leading_sister_or_on_all():
    match = season(3, reputation=20)
    match.state.sisters[2].has["reputation"] = 9
    assert has(act(walk_to(match, "the Milliner", "bonnet"), DECLINE), "reputation") == [20, 5, 7]
    assert has(act(walk_to(match, "the Milliner", "hem"), DECLINE), "reputation") == [19, 5, 6]


def test_a_card_can_teach_her_weakest_accomplishment():
    match = act(walk_to(season(wit=3, dancing=2), "the Milliner", "aunt"), DECLINE)
    assert has(match, "music") == [2, 1]


@pytest.mark.parametrize(("card", "quality"), [("kraken", "reputation"), ("booty", "wit")])
def test_nothing_falls_below_zero(card, quality):
    match = act(walk_to(season(**{quality: 0}), "Brighton Pier", card), DECLINE)
    assert has(match, quality)[0] == 0


def test_an_empty_deck_is_remade_from_its_own_discards():
    match = season()
    match.state.discards = ("aunt", *match.layout.decks["pirate"])
    assert act(match, ROLL, 1, 1, 0).view(None).discards == ("aunt", "tea")


def test_the_challenger_wins_a_tie():
    match = act(challenged(wit=2), DARE, 3, 4)
    assert (has(match, "reputation"), has(match, "challenges")) == ([10, 1, 5], [1, 0, 0])


def test_an_upset_pays_more():
    match = act(challenged(reputation=19), DARE, 3, 4)
    assert (has(match, "reputation"), has(match, "challenges")) == ([14, 11, 5], [0, 1, 0])


def test_the_defender_decides_and_may_give_way():
    match = challenged()
    assert match.to_act == [1]
    act(match, DECLINE)
    assert (has(match, "reputation"), has(match, "challenges")) == ([8, 3, 5], [1, 0, 0])


def test_nobody_may_challenge_the_last_sister():
    match = season(3)
    match.state.sisters[1].has["reputation"] = 2
    assert offered(walk_to(match, "the Duet")) == [{"type": "challenge", "seat": 2}, DECLINE]
    assert walk_to(season(), "the Duet").view(None).awaited == "roll"


@pytest.mark.parametrize(
    ("qualities", "callers"),
    [
        ({"reputation": 34, "wit": 5, "music": 4, "dancing": 4}, ["darcy", "collins"]),
        ({"reputation": 34, "wit": 4, "music": 4, "dancing": 4}, ["collins"]),
        ({"reputation": 29, "pirates": 3}, ["rancher", "collins"]),
        ({"reputation": 30, "pirates": 3}, ["collins"]),
    ],
)
def test_suitors_propose_on_their_own_conditions(qualities, callers):
    *proposals, _ = offered(walk_to(season(**qualities), "the Lake"))
    assert [proposal["suitor"] for proposal in proposals] == callers


def test_an_engaged_suitor_is_taken_until_he_is_jilted():
    match = season(reputation=20)
    match.state.sisters[1].has["reputation"] = 20
    assert accept(walk_to(match, "the Lake"), "collins").view(None).scores == [36, 20]
    assert walk_to(match, "the Lake").to_act == [0]
    match.state.sisters[0].has["pirates"] = 3
    assert accept(walk_to(match, "the Lake"), "rancher").view(None).scores == [22 - 4 + 30, 21]
    assert offered(walk_to(match, "the Lake"))[0] == {"type": "accept", "suitor": "collins"}


def test_nobody_proposes_who_is_not_worth_the_jilting():
    match = season(reputation=30, music=3, dancing=6)
    match.state.sisters[0].fiance = "wickham"
    assert walk_to(match, "the Lake").to_act == [1]


def test_the_round_of_the_last_lap_is_finished():
    match = walk_to(season(), "Longbourn", lap=2)
    assert (match.view(None).is_last_round, match.to_act) == (True, [1])
    result = walk_to(match, "the Sermon").result
    assert (result.scores, result.winners) == ([8, 5], [0])


def test_the_season_closes_after_its_last_round_and_equals_share_the_win():
    match = season(numbers={"season.rules.last_round": 1})
    assert walk_to(walk_to(match, "the Sermon"), "the Sermon").result.winners == [0, 1]


@pytest.mark.parametrize(("reputation", "scores"), [(19, [34, 20]), (20, [20, 35]), (21, [21, 35])])
def test_at_the_weddings_the_last_single_sister_chooses_first(reputation, scores):
    match = season(numbers={"season.rules.last_round": 1}, reputation=reputation)
    match.state.sisters[1].has["reputation"] = 20
    assert walk_to(walk_to(match, "the Sermon"), "the Sermon").result.scores == scores


@pytest.mark.parametrize(
    ("roll", "level", "passed", "told"),
    [
        (1, 20, False, "fails, as a 1 always does."),
        (6, -20, True, "succeeds, as a 6 always does."),
        (1, 0, False, "fails."),
    ],
)
def test_the_log_says_why_a_die_overrules_the_sum(roll, level, passed, told):
    match = season(2)
    assert told in match.game.tell(Dared(0, match.layout.cards["kraken"], roll, level, passed), ["Ann", "Bo"])
