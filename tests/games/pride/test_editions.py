import pytest

import parley
from parley.games.pride.classic.game import ClassicEdition
from parley.games.pride.season.game import SeasonEdition
from parley.server.bots import worker

EDITIONS = {"classic": ClassicEdition, "season": SeasonEdition}


def opening(edition):
    return parley.new_match("pride", 2, seed=1, options={"edition": edition, "first_seat": 0})


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_match_is_played_by_its_edition_however_it_was_made(edition):
    match = opening(edition)
    for each in (match, match.clone(), match.rewound(0), parley.replay(match.record())):
        assert isinstance(each.game, EDITIONS[edition])


@pytest.mark.parametrize("name", ["steady", "random", "search"])
def test_one_bot_plays_both_editions(name):
    bot = parley.make_bot(name, "pride", seed=1)
    for match in map(opening, EDITIONS):
        match.apply(0, bot.choose(match.observe(0)))


@pytest.mark.parametrize("name", ["steady", "search"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_a_live_tables_bots_play_the_edition_that_they_see(edition, name):
    match = opening(edition)
    match.apply(0, {"type": "roll"})
    seat = match.to_act[0]
    question = worker.Question(name, "pride", match.observe(seat), awaited=True)
    match.apply(seat, worker.think(question, seconds=0.01))


def test_the_lab_compares_one_edition_with_the_other(shell):
    flags = ["--b", "edition=season", "--bots", "steady,bully", "--games", 2, "--jobs", 1]
    assert "edition=season" in shell.output("compare", "pride", *flags)


def test_a_head_start_goes_to_the_last_in_the_race_and_to_the_first_in_the_season():
    options = {"first_seat": 1, "head_start": True}
    assert parley.new_match("pride", 3, 1, options).state.positions == [1, 0, 0]
    season = parley.new_match("pride", 2, 1, options | {"edition": "season"}).state
    assert [sister.has["wit"] for sister in season.sisters] == [1, 2]
