from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import parley
from parley.games.corporation.rules.trades import tradable
from parley.rooms.refusal import Refusal
from tests.games.corporation.positions import do, end_turn, fight, market, offer
from tests.support.matches import json_view
from tests.tables.harness import Sitting


def test_a_trade_swaps_tiles_and_cash_out_of_turn_and_closes_no_step():
    match = market("h8", "a1 +2 farm", "b1 gems")
    match.apply(1, offer(2, "a1", "b1", give_cash=300, take_cash=50))
    assert match.to_act == [0]
    do(match, "accept", by=2, seat=1)
    view = json_view(match)
    assert (view["cash"], view["tiles"]["b1"]["owner"], view["step"]) == ([1000, 750, 1250], 1, "improve")
    assert view["tiles"]["a1"] == {"industry": "grain", "owner": 2, "happiness": 2, "improvements": ["farm"]}


@pytest.mark.parametrize(
    "bad",
    [
        offer(),
        offer(0, give_cash=50),
        offer(2, give_cash=50),
        offer(give="a1 a1"),
        offer(give="b1"),
        offer(give="h8"),
        offer(take="c1"),
        offer(give="z9"),
        offer(give_cash=75),
        offer(give_cash=-50),
        offer(give_cash=1050, take_cash=1000),
        offer(take_cash=1050),
    ],
)
def test_unlawful_offers_are_refused(bad):
    with pytest.raises(parley.IllegalAction):
        market("a1, h8", "b1, c1").apply(0, bad)


def test_an_offer_is_checked_again_and_stays_open_if_refused():
    match = market("a1", "b1", "")
    match.apply(0, offer(give_cash=1000))
    do(match, "buy", tile="a2")
    for seat, words in ((1, "hold all the cash"), (2, "no offer open")):
        with pytest.raises(parley.IllegalAction, match=words):
            do(match, "accept", by=seat, seat=0)
    do(match, "decline", by=1, seat=0)
    assert json_view(match)["offers"] == []


def test_a_new_offer_replaces_the_old_and_lapses_with_the_turn():
    match = market("", "", "")
    match.apply(2, offer(0, give_cash=50))
    match.apply(2, offer(1, give_cash=100))
    assert [deal["give_cash"] for deal in json_view(match)["offers"]] == [100]
    end_turn(match)
    assert json_view(match)["offers"] == []


def test_an_alliance_is_public_outlasts_turns_and_ends_with_an_attack():
    match = market("a1", "b1")
    do(match, "ally", by=1, seat=0)
    for seat, action, other in ((1, "ally", 0), (1, "ally", 1)):
        with pytest.raises(parley.IllegalAction):
            do(match, action, by=seat, seat=other)
    end_turn(match)
    end_turn(match)
    do(match, "ally", seat=1)
    assert json_view(match)["alliances"] == [[0, 1]]
    fight(match)
    assert (json_view(match)["alliances"], json_view(match)["proposals"]) == ([], [])
    with pytest.raises(parley.IllegalAction, match="no alliance"):
        do(match, "unally", seat=1)


@pytest.mark.parametrize("ender", [0, 1])
def test_either_side_can_end_a_proposal(ender):
    match = market("", "")
    do(match, "ally", seat=1)
    do(match, "unally", by=ender, seat=1 - ender)
    assert json_view(match)["proposals"] == []


def test_at_a_table_a_swapped_offer_cannot_be_accepted_unseen_and_a_trade_is_final():
    sitting = Sitting("Ann", "Bo", game="corporation", seats=2, start=True, first_seat=0)
    sitting.move("Ann", {"type": "buy", "tile": "a1"})
    sitting.do("Ann", "take_back", prompt=sitting.hand("Ann").prompt)
    sitting.move("Ann", offer(give_cash=500))
    seen = sitting.hand("Bo").prompt
    sitting.move("Ann", offer(take_cash=500))
    with pytest.raises(Refusal, match="moved on"):
        sitting.move("Bo", {"type": "accept", "seat": 0}, seen)
    sitting.move("Bo", {"type": "accept", "seat": 0})
    assert (sitting.view["cash"], sitting.hand("Bo").can_take_back) == ([1500, 500], False)


@settings(max_examples=25)
@given(st.integers().map(Random))
def test_deals_among_ordinary_moves_conserve_cash_and_tiles_and_break_no_limit(random):
    match = market("a1, b2 oil, c3", "b1 gems, c2", "a2 metal, b3, c4", cash=2000, rounds=4)
    state, trades = match.state, 0
    while match.result is None:
        seat, other = random.sample(range(3), 2)
        give, take = (
            " ".join(cell for cell in tradable(state, *pair) if random.random() < 0.3)
            for pair in ((seat, other), (other, seat))
        )
        cash = {side: 50 * random.randint(0, 6) * random.randint(0, 2) for side in ("give_cash", "take_cash")}
        deals = [
            offer(other, give, take, **cash),
            *({"type": kind, "seat": other} for kind in ("accept", "accept", "decline", "ally", "unally")),
        ]
        before = (
            sum(state.cash),
            [
                (tile.industry, tile.owner is None, tile.happiness, tile.improvements)
                for tile in state.tiles.values()
            ],
        )
        for deal in random.sample(deals, 4):
            with suppress(parley.IllegalAction):
                match.apply(seat, deal)
                trades += deal["type"] == "accept"
        after = (
            sum(state.cash),
            [
                (tile.industry, tile.owner is None, tile.happiness, tile.improvements)
                for tile in state.tiles.values()
            ],
        )
        assert after == before
        if random.random() < 0.3:
            match.apply(match.to_act[0], random.choice(match.legal_actions(match.to_act[0])))
        assert min(state.cash) >= 0
        assert all(abs(tile.happiness) <= 3 for tile in state.tiles.values())
    assert parley.to_json(match.result)["scores"] == [books.points for books in match.view(None).books]
    assert trades


def told(match):
    return [match.game.tell(event, "ABC") for event in match.steps[-1].events]


def test_an_offer_never_goes_without_a_word():
    match = market("a1", "b1", "c1")
    with pytest.raises(parley.IllegalAction, match="no offer open"):
        do(match, "withdraw")
    match.apply(0, offer(give_cash=50))
    do(match, "withdraw")
    assert (told(match), match.view(None).offers) == (["A withdraws the offer to B."], [])
    match.apply(0, offer(give_cash=50))
    match.apply(0, offer(2, give_cash=50))
    assert told(match) == ["A withdraws the offer to B.", "A offers C $50 for nothing."]
    match.apply(2, offer(0, take_cash=100) | {"counters": True})
    assert told(match) == ["C counters, and offers A nothing for $100."]
    assert [deal.offerer for deal in match.view(None).offers] == [2]
    end_turn(match)
    assert told(match)[0] == "C's offer to A lapses, since the turn is over."
    assert [talk.event.stage for talk in match.view(None).talks] == ["withdrawn", "lapsed"]


def test_a_deal_with_no_reason_keeps_its_released_form():
    match = market("a1", "b1")
    match.apply(0, offer(give_cash=50))
    do(match, "accept", by=1, seat=0)
    actions = [step["action"] for step in match.record()["steps"]]
    assert actions == [offer(give_cash=50), {"type": "accept", "seat": 0}]


def test_a_lot_is_worth_what_trading_it_then_does():
    match = market("a1, a2", "b1 gems -3 school sanitation, b2")
    lot, before = match.game.guide(match.state, 0).lots["b1"], match.view(0).books[0]
    match.apply(0, offer(take="b1"))
    do(match, "accept", by=1, seat=0)
    after = match.view(0).books[0]
    assert (
        (lot.points, lot.income) == (after.points - before.points, after.income - before.income) == (15, -150)
    )
