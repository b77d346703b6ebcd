import pytest

import parley
from tests.games.corporation.positions import do, market, offer
from tests.support.matches import play_out
from tests.support.server import eventually

BOT = parley.make_bot("steady", "corporation", 1)


def test_steady_beats_random_from_either_seat():
    for seed in range(10):
        bots = ["steady", "random"][:: 1 if seed % 2 else -1]
        match = play_out(parley.new_match("corporation", 2, seed, {"rounds": 8}), bots, seed)
        assert match.result.winners == [bots.index("steady")]


@pytest.mark.parametrize(
    ("deal", "answer"),
    [
        (offer(give_cash=50), "accept"),
        (offer(give="a1", take="b1"), "accept"),  # gems for grain
        (offer(give="a1", take_cash=500), "accept"),
        (offer(give_cash=1000, take="b1"), "accept"),
        (offer(take_cash=50), "decline"),
        (offer(give="a2", take="b2"), "decline"),  # grain for oil
        (offer(give="a2", take="b1"), "decline"),
        (offer(give="a2", take_cash=400), "decline"),  # twice what free land costs
        (offer(give_cash=800, take="b2"), "decline"),
        (offer(give_cash=1000, take_cash=1000, take="b1"), "decline"),
        (offer(give="a1", give_cash=1000, take="b1 b2"), "decline"),  # its last tiles
    ],
)
def test_it_takes_a_good_deal_and_cannot_be_fleeced(deal, answer):
    match = market("a1 gems, a2", "b1, b2 oil")
    match.apply(0, deal)
    assert parley.to_json(BOT.interject(match.observe(1))) == {"type": answer, "seat": 0}


def test_it_sells_nothing_once_it_has_no_turn_left_to_spend_in():
    match = market("a1, a2", "b1, b2", cash=9000, rounds=1, first_seat=1)
    do(match, "end_turn", by=1)
    match.apply(0, offer(give_cash=9000, take="b1"))
    assert parley.to_json(BOT.interject(match.observe(1)))["type"] == "decline"


def test_it_does_not_attack_an_ally():
    match = market("a1", "b1 gems", cash=0)
    assert parley.to_json(BOT.choose(match.observe(0)))["type"] == "attack"
    do(match, "ally", seat=1)
    do(match, "ally", by=1, seat=0)
    assert parley.to_json(BOT.choose(match.observe(0))) == {"type": "end_turn"}


def test_at_a_live_table_it_answers_out_of_turn(server):
    table = server.table(game="corporation", seats=2, names=["Ann"], start=True, first_seat=0)
    table.act(0, offer(give_cash=50)).raise_for_status()
    assert eventually(lambda: table.state()["view"]["cash"] == [950, 1050])
