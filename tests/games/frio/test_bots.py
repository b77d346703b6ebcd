from statistics import mean

import pytest

import parley
from parley.games.frio.rules.what_if import island_totals
from tests.support.matches import play_out


def games(bots, count=60, **options):
    return [play_out(parley.new_match("frio", 6, seed, options), bots, seed) for seed in range(count)]


def given(matches, seat, purpose, turns=slice(None)):
    return mean(
        getattr(account, purpose) for match in matches for account in match.view(seat).accounts[turns]
    )


def test_each_character_gives_as_its_name_says():
    matches = games(["free_rider", "road_builder", "altruist", "steady", "steady", "steady"])
    assert given(matches, 0, "defense") == given(matches, 0, "road") == given(matches, 1, "defense") == 0
    assert given(matches, 1, "road") > given(matches, 3, "road")
    assert given(matches, 2, "defense") > given(matches, 3, "defense") > 0


def test_the_conditional_cooperator_gives_up_among_free_riders_and_keeps_on_among_altruists():
    alone, among_friends = (games(["steady"] + [company] * 5) for company in ("free_rider", "altruist"))
    assert given(alone, 0, "defense", slice(1)) > 0.4
    assert given(alone, 0, "defense", slice(2, None)) == given(alone, 0, "road", slice(2, None)) == 0
    assert given(among_friends, 0, "defense", slice(1, 4)) > 0.4


def test_an_island_of_cooperators_keeps_its_road_and_prospers():
    matches = games("steady")
    assert all(past.road for match in matches for past in match.view(None).history)
    assert mean(sum(match.result.scores) for match in matches) > 6 * matches[0].options.start


@pytest.mark.parametrize(
    ("road", "defend", "expected"), [(False, False, 40), (True, False, 89), (True, True, 77)]
)
def test_what_if_agrees_with_the_arithmetic(road, defend, expected):
    """From 60: raids take 2.5 a turn, full defense 4, and the road gives 64 for 15."""
    finals = [
        island_totals(match.options, match.view(None).history, road=road, defend=defend)[-1]
        for match in games("free_rider", 200)
    ]
    assert mean(finals) == pytest.approx(expected, abs=1)


def test_riding_free_in_the_what_if_is_what_free_riders_really_get():
    for match in games("free_rider", 10):
        assert island_totals(match.options, match.view(None).history, road=False, defend=False)[-1] == sum(
            match.result.scores
        )
