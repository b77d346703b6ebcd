from collections import Counter

import pytest
from msgspec import structs

import parley
from parley.games.corporation import CORPORATION
from parley.games.corporation.bots.memory import Memory
from parley.games.corporation.content.grid import CELLS
from parley.games.corporation.rules.events import Courted, Dealt
from parley.games.corporation.rules.tiles import Tile
from tests.games.corporation.positions import do, end_turn, fight, market, offer
from tests.support.matches import play_out


def decision(match, seat, bot="steady"):
    """Each is made by a new bot, as at a live table, so whatever it remembers comes from the events."""
    fresh, observation = parley.make_bot(bot, "corporation", 1), match.observe(seat)
    return parley.to_json(fresh.choose(observation) if seat in match.to_act else fresh.interject(observation))


def allied(*holdings, **options):
    match = market(*holdings, **options)
    do(match, "ally", seat=1)
    do(match, "ally", by=1, seat=0)
    return match


def boxed_in():
    """Seat 0 has cash and no land in reach, and seat 1 has land in reach and no cash."""
    match = market("a1, b1, a2", "c1, c2, b2, b3, a3, c3, d1, d2, d3, d4, c4, b4, a4", "h8", cash=0, rounds=2)
    for cell in CELLS:
        if match.state.tiles[cell].owner is None:
            match.state.put(cell, Tile("gems"))
    match.state.cash[0] = 3000
    return match


@pytest.mark.parametrize(
    ("deal", "is_taken"),
    [
        (offer(give_cash=50), True),
        (offer(give="a1", take="b1"), True),  # gems for grain
        (offer(give="a1", take_cash=500), True),
        (offer(give_cash=1000, take="b1"), True),
        (offer(take_cash=50), False),
        (offer(give="a2", take="b2"), False),  # grain for oil
        (offer(give="a2", take="b1"), False),
        (offer(give="a2", take_cash=400), False),  # twice what free land costs
        (offer(give_cash=800, take="b2"), False),
        (offer(give_cash=1000, take_cash=1000, take="b1"), False),
        (offer(give="a1", give_cash=1000, take="b1 b2"), False),  # its last tiles
    ],
)
def test_it_takes_a_good_deal_and_cannot_be_fleeced(deal, is_taken):
    match = market("a1 gems, a2", "b1, b2 oil")
    match.apply(0, deal)
    answer = decision(match, 1)
    assert (answer["type"] == "accept") == is_taken
    assert answer["reason"]


def test_it_sells_nothing_once_it_has_no_turn_left_to_spend_in():
    match = market("a1, a2", "b1, b2", cash=9000, rounds=1, first_seat=1)
    do(match, "end_turn", by=1)
    match.apply(0, offer(give_cash=9000, take="b1"))
    assert decision(match, 1) == {"type": "decline", "seat": 0, "reason": "no_use"}


def test_it_counters_a_near_miss_once_a_round_at_a_price_that_it_would_take():
    match = market("a1 gems, a2", "b1, b2 oil")
    match.state.cash[0] = 1200  # That is the oil's price, and the income that it is about to bring.
    match.apply(0, offer(give_cash=100, take="b2"))
    assert decision(match, 1)["type"] == "decline"
    match.apply(0, offer(give_cash=800, take="b2"))
    counter = decision(match, 1)
    assert (counter["counters"], counter["give_tiles"]) == (True, ["b2"])
    assert 800 < counter["take_cash"] <= 1200
    match.apply(1, counter)
    match.apply(0, offer(give_cash=counter["take_cash"] - 50, take="b2") | {"counters": True})
    assert decision(match, 1)["type"] == "decline"
    match.apply(0, offer(give_cash=counter["take_cash"], take="b2"))
    assert decision(match, 1)["type"] == "accept"


@pytest.mark.parametrize("bot", ["steady", "search"])
def test_a_seat_that_is_boxed_in_offers_cash_for_land_and_says_why(bot):
    match = boxed_in()
    proposal = decision(match, 0, bot)
    assert proposal["take_tiles"]
    assert proposal["give_cash"]
    (event,) = match.apply(0, proposal)
    assert "“You can put cash" in match.game.tell(event, "ABC")
    assert decision(match, 1)["type"] == "accept"
    do(match, "decline", by=1, seat=0)
    assert decision(match, 0)["type"] != "offer"


def test_it_keeps_the_peace_with_an_ally_until_she_leads_and_then_attacks():
    match = allied("a1 gems, a2", "b1 gems", "h8 gems, h7 gems, h6 gems", cash=0)
    assert decision(match, 0) == {"type": "end_turn"}
    match = allied("a1, a2", "b1, h1 gems, h2 gems", "a3 oil", cash=0)
    betrayal = decision(match, 0)
    assert betrayal == {"type": "unally", "seat": 1, "reason": "too_big"}
    match.apply(0, betrayal)
    while (move := decision(match, 0))["type"] == "ally":
        match.apply(0, move)
    assert move["target"] == "b1"


def test_near_the_end_only_the_runner_up_turns_on_an_ally_who_leads():
    for third, betrays in (("h8", True), ("h8 oil, h7", False)):
        match = allied("a1 oil", "b1 gems", third, cash=0, rounds=1)
        assert (decision(match, 0)["type"] == "unally") == betrays


def test_a_bot_that_is_kept_remembers_the_same_as_a_new_one():
    kept = Memory()
    for seed in range(2):
        match = play_out(parley.new_match("corporation", 3, seed, {"rounds": 9}), "steady", seed)
        for seat, steps in ((0, 60), (0, 100), (0, 80), (1, len(match.steps))):
            observation = match.observe(seat)
            observation = structs.replace(observation, events=observation.events[: 2 * steps])
            kept.catch_up(observation)
            (fresh := Memory()).catch_up(observation)
            assert vars(kept) == vars(fresh)


def test_it_remembers_a_betrayal():
    holdings = "a1, a2", "b1, b2, b3", "c2, h8 gems, h7 gems, h6 gems"
    for was_ally in (False, True):
        match = (allied if was_ally else market)(*holdings)
        fight(match, rolls=(1, 10))
        match.apply(0, offer(give_cash=900, take="b1"))
        assert decision(match, 1)["reason"] == ("betrayed" if was_ally else "suits_me")
        do(match, "withdraw")
        for _ in range(5 * 3):
            end_turn(match)
        do(match, "ally", seat=1)
        assert decision(match, 1)["reason"] == ("betrayed" if was_ally else "peace")


def test_a_rivals_sealed_bid_cannot_change_a_bots_bid_or_the_talk_before_it():
    seen = []
    for points in (0, 7):
        match = allied("a1, a2", "b1 gems, b2", "h8")
        do(match, "attack", source="a1", target="b1")
        do(match, "bid", points=points)
        seen.append([(match.observe(seat), decision(match, seat)) for seat in (1, 2)])
    assert seen[0] == seen[1]


def test_an_observation_without_events_makes_it_propose_nothing():
    observation = structs.replace(boxed_in().observe(0), events=())
    assert parley.make_bot("steady", "corporation", 1).choose(observation) in observation.legal_actions


@pytest.mark.parametrize("seats", [3, 4])
def test_bots_trade_and_ally_and_approach_nobody_twice_in_a_round(seats):
    games, told = 8, Counter()
    for seed in range(games):
        options = CORPORATION.about.recommended_for(seats)
        match = play_out(parley.new_match("corporation", seats, seed, options), "steady", seed)
        turns, approaches = 0, Counter()
        for _, event in match.story():
            turns += event.__struct_config__.tag == "turn_began"
            if isinstance(event, Dealt | Courted):
                told[word := event.stage if isinstance(event, Dealt) else event.news] += 1
                assert event.says or word == "lapsed"
                if word in ("offered", "countered"):
                    approaches[(turns - 1) // seats, event.deal.offerer, event.deal.receiver] += 1
        assert max(approaches.values(), default=1) == 1
    assert told["accepted"] >= 2 * games
    assert told["allies with"] >= games
