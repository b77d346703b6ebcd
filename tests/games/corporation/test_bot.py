from collections import Counter

import pytest

import parley
from parley.games.corporation import CORPORATION
from parley.games.corporation.content.grid import CELLS
from tests.games.corporation.positions import do, market, offer
from tests.support.matches import play_out
from tests.support.server import eventually

BOT = parley.make_bot("steady", "corporation", 1)


def test_steady_beats_random_from_either_seat():
    for seed in range(10):
        bots = ["steady", "random"][:: 1 if seed % 2 else -1]
        match = play_out(parley.new_match("corporation", 2, seed, {"rounds": 8}), bots, seed)
        assert match.result.winners == [bots.index("steady")]


def test_the_easy_bot_builds_a_corporation_and_still_loses_to_steady():
    for seed in range(4):
        options = CORPORATION.about.recommended_for(2) | {"rounds": 6, "conquests_per_turn": 0}
        match = play_out(parley.new_match("corporation", 2, seed, options), ["easy", "steady"], seed)
        assert match.view(None).books[0].tiles >= 4
        assert match.result.winners == [1]


def test_it_opens_all_round_the_board():
    matches = (parley.new_match("corporation", 3, seed, {"first_seat": 0}) for seed in range(100))
    rows = Counter(BOT.choose(match.observe(0)).tile[1] for match in matches)
    # The first and the last row each have 8 of the 28 tiles on the edge.
    assert 15 < rows["1"] < 45
    assert 15 < rows["8"] < 45


def test_it_attacks_the_leader_rather_than_a_like_tile_of_the_third():
    for leader, target in ((1, "a1"), (2, "c1")):
        holdings = ["b1", "a1", "c1"]
        holdings[leader] += ", h8 gems"
        match = market(*holdings, cash=0, rounds=2)
        assert BOT.choose(match.observe(0)).target == target


def test_at_a_live_table_it_answers_out_of_turn(server):
    table = server.table(game="corporation", seats=2, names=["Ann"], start=True, first_seat=0)
    table.act(0, offer(give_cash=50)).raise_for_status()
    assert eventually(lambda: table.state()["view"]["cash"] == [950, 1050])


def test_it_plans_no_more_than_its_cash_when_upkeep_outruns_its_income():
    ruined = ", ".join(f"{cell} gems -3 school sanitation hospital" for cell in CELLS[:16])
    match = market(ruined, ", ".join(CELLS[16:]), cash=1300, rounds=3, conquests_per_turn=0)
    bot = parley.make_bot("steady", "corporation", 1)
    while match.to_act == [0]:
        match.apply(0, bot.choose(match.observe(0)))
    assert match.view(None).cash[0] < 250


@pytest.mark.parametrize(("seats", "is_recommended"), [(2, True), (3, True), (4, True), (3, False)])
def test_every_move_that_the_search_would_try_is_legal(seats, is_recommended):
    options = CORPORATION.about.recommended_for(seats) if is_recommended else {"rounds": 10}
    for seed in range(4):
        match = parley.new_match("corporation", seats, seed, options)
        while match.result is None:
            observation = match.observe(seat := match.to_act[0])
            tactics = CORPORATION.tactics(CORPORATION, observation)
            for action in (candidates := tactics.candidates(tactics.imagine(None), seat)):
                CORPORATION.check(match.state, seat, action)
            match.apply(seat, candidates[0])


@pytest.mark.parametrize(("has_offer", "last_move"), [(False, "end_turn"), (True, "accept")])
def test_it_ends_its_turn_after_its_fight_unless_an_offer_has_come(has_offer, last_move):
    match, bot = market("a1", "b1, h8", cash=50, rounds=2), parley.make_bot("steady", "corporation", 1)
    match.apply(0, bot.choose(match.observe(0)))
    do(match, "bid", points=0)
    do(match, "bid", by=1, points=0)
    if has_offer:
        match.apply(1, offer(seat=0, give_cash=50))
    assert parley.to_json(bot.choose(match.observe(0)))["type"] == last_move
