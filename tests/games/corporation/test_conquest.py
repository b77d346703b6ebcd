import pytest

import parley
from parley.games.corporation.rules.events import Fought
from tests.games.corporation.positions import do, fight, market, offer
from tests.support.matches import json_view


@pytest.mark.parametrize(
    ("source", "bids", "rolls", "totals"),
    [
        ("a1", (0, 0), (5, 5), (5, 5)),
        ("a1", (3, 1), (4, 5), (7, 6)),
        ("a1 -2", (0, 0), (7, 5), (5, 5)),
        ("a1 +2", (0, 0), (4, 5), (4, 3)),
    ],
)
def test_the_attacker_needs_the_higher_total_and_both_pay(source, bids, rolls, totals):
    match = market(source, "b1 oil +3 well")
    outcome = fight(match, bids, rolls)
    won = totals[0] > totals[1]
    assert (outcome.bids, outcome.rolls, outcome.totals, outcome.won) == (bids, rolls, totals, won)
    assert match.state.cash == [1000 - 100 * bid for bid in bids]
    assert json_view(match)["tiles"]["b1"] == {
        "industry": "oil",
        "owner": int(not won),
        "happiness": 3,
        "improvements": ["well"],
    }


def test_bids_are_sealed_affordable_and_the_only_thing_allowed():
    match = market("a1", "b1", "h8", cash=250)
    do(match, "attack", source="a1", target="b1")
    assert (match.to_act, [bid.points for bid in match.legal_actions(1)]) == ([0, 1], [0, 1, 2])
    do(match, "bid", by=1, points=2)
    assert (
        json_view(match, 0)["cash"],
        json_view(match, 0)["own_bid"],
        json_view(match)["last_conquest"],
    ) == ([250] * 3, None, None)
    for seat, action in (
        (0, {"type": "end_turn"}),
        (0, {"type": "bid", "points": 3}),
        (2, offer(give_cash=50)),
        (1, {"type": "bid", "points": 0}),
    ):
        with pytest.raises(parley.IllegalAction):
            match.apply(seat, action)


def test_an_attack_needs_a_touching_tile_and_a_turn_has_one():
    match = market("a1", "b1, b2, c3")
    with pytest.raises(parley.IllegalAction, match="touches it"):
        do(match, "attack", source="a1", target="c3")
    fight(match)
    assert parley.to_json(match.legal_actions(0)) == [{"type": "end_turn"}]


def test_further_attacks_need_other_targets_and_may_start_from_a_tile_just_won():
    match = market("a1", "b1, b2, c3", conquests_per_turn=3)
    fight(match)
    with pytest.raises(parley.IllegalAction, match="attacked that tile"):
        fight(match)
    fight(match, rolls=(9, 1), target="b2")
    assert fight(match, source="b2", target="c3").target == "c3"


@pytest.mark.parametrize(
    "action",
    [{"type": "attack", "source": "a1", "target": "b1"}, {"type": "event", "tile": "b1", "event": "rebels"}],
)
def test_shelter_protects_only_a_rivals_last_tile(action):
    with pytest.raises(parley.IllegalAction, match="sheltered"):
        market("a1", "b1", shelter=True).apply(0, action)
    assert market("a1", "b1, h8", shelter=True).apply(0, action)
    assert market("a1", "b1", shelter=True).apply(0, {"type": "event", "tile": "a1", "event": "tax_rebate"})


def test_the_odds_shown_are_those_of_the_dice():
    def share_won(bids):
        rolls = [(mine, theirs) for mine in range(1, 11) for theirs in range(1, 11)]
        return sum(fight(market("a1 +1", "b1", cash=400), bids, each).won for each in rolls) / 100

    match = market("a1 +1", "b1", cash=400)
    do(match, "attack", source="a1", target="b1")
    attacker, defender = (match.game.guide(match.state, seat).odds[2] for seat in (0, 1))
    assert (attacker.against_nothing, attacker.against_the_most) == (share_won((2, 0)), share_won((2, 4)))
    assert defender.against_the_most == pytest.approx(1 - share_won((4, 2)))


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("a1 -2", "Ann bid 1 and rolled 7, less 2 for the unhappiness on a1, for 6;"),
        ("a1 +2", "for 8; Bo bid 0 and rolled 5, less 2 for the happiness on a1, for 3."),
    ],
)
def test_the_log_adds_up(source, told):
    match = market(source, "b1")
    assert told in match.game.tell(Fought(fight(match, (1, 0), (7, 5))), ["Ann", "Bo"])
