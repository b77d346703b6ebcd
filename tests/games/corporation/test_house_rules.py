from itertools import permutations, product

import pytest

import parley
from parley.engine.chance import RandomChance, ScriptedChance
from parley.games.corporation.bots.standings import standings
from parley.games.corporation.bots.tactics import net_worths
from parley.games.corporation.bots.valuation import Valuation
from parley.games.corporation.guide import guide
from parley.games.corporation.views import state_from
from parley.printing.rulebook import rulebook_html
from tests.games.corporation.positions import do, end_turn, market

ROUND_4 = 7
"""This turn begins it, with two seats."""


def test_the_land_limit_holds_for_one_turn_and_says_so():
    match = market("a1", "h1", land_per_turn=2)
    do(match, "buy", tile="a2")
    do(match, "buy", tile="a3")
    with pytest.raises(parley.IllegalAction, match="only 2 tiles a turn"):
        do(match, "buy", tile="a4")
    end_turn(match)
    end_turn(match)
    do(match, "buy", tile="a4")


@pytest.mark.parametrize(
    ("rival", "antitrust", "gained"),
    [("h1", 25, 700), ("h1", 0, 900), ("h1 gems, h2 oil", 25, 900), ("h1 gems, h2 gems", 25, 900)],
)
def test_antitrust_fines_only_a_sole_leader_and_rounds_the_fine_down(rival, antitrust, gained):
    match = market("a1 gems, a2 oil", rival, cash=0, antitrust=antitrust)
    match.state.turn = ROUND_4
    end_turn(match)
    end_turn(match)
    assert match.view(None).cash[0] == gained
    told = match.game.tell(match.steps[-1].events[-1], "AB")
    assert ("earns $900, less an antitrust fine of $200" in told) == (gained < 900)
    assert match.view(None).fine_paid == 900 - gained
    end_turn(match)
    assert (match.view(None).fine_paid > 0) == (match.view(None).fined == 1)


def test_nobody_is_fined_for_leading_before_round_4():
    match, fined = market("a1 gems", "h1", antitrust=25), []
    for _ in range(5):
        end_turn(match)
        end_turn(match)
        fined.append(match.view(None).fined)
    assert fined == [None, None, None, 0, 0]


def test_the_leader_is_warned_in_just_those_rounds_that_a_fine_follows():
    match, warned = market("a1 gems", "h1", antitrust=25, rounds=6), []
    for _ in range(6):
        warned.append([guide(match.state, seat).risks_fine for seat in (0, 1)])
        end_turn(match)
        assert guide(match.state, 0).risks_fine == warned[-1][0]
        end_turn(match)
    assert warned == [[risks, False] for risks in (False, False, False, True, True, False)]


def test_the_fine_follows_the_lead_at_the_end_of_the_round_and_not_within_it():
    match = market("a1", "h1, h2", cash=600, antitrust=50)
    match.state.turn = ROUND_4
    end_turn(match)
    end_turn(match)
    do(match, "buy", tile="a2")
    do(match, "buy", tile="a3")
    before = match.view(None).cash[1]
    end_turn(match)
    assert (match.view(None).fined, match.view(None).cash[1] - before) == (1, 100)


def test_revised_prices_apply_after_any_changed_number_and_stay_within_range():
    numbers = {"events.rebels.cost": 400, "events.sabotage.cost": 100_000, "events.entertainment.cost": 60}
    prices = market("a1", "b1", revised_prices=True, numbers=numbers).layout.prices
    assert [event.cost for event in prices.events.values()] == [150, 60, 400, 500, 100_000, 800]
    assert [tier.income for tier in prices.tiers] == [150, 300, 450]
    assert [each.points for each in prices.civil.values()] == [2, 4, 6]


def test_lots_give_each_order_by_one_draw_and_everyone_a_turn_in_each_round():
    orders = set()
    for first, second in product(range(3), range(2)):
        match = market("a1", "c1", "e1", order_by_lot=True, rounds=2)
        end_turn(match)
        end_turn(match)
        assert match.view(None).order == (0, 1, 2)
        drawn, _ = match.play(2, {"type": "end_turn"}, ScriptedChance([first, second, 8, 8])).events
        played = []
        while match.to_act:
            played += match.to_act
            end_turn(match)
        assert tuple(played) == drawn.order == match.view(None).order
        orders.add(drawn.order)
    assert orders == set(permutations(range(3)))
    assert match.game.tell(drawn, "ABC") == "The lots give this round's order: C, then B, then A."


def test_without_lots_turns_go_round_the_table_from_the_first_seat():
    match, played = market("a1", "c1", "e1", first_seat=1, rounds=2), []
    while match.to_act:
        played += match.to_act
        end_turn(match)
    assert played == [1, 2, 0, 1, 2, 0]


def test_bots_count_the_incomes_of_those_who_are_yet_to_play_in_the_drawn_order():
    match = market("a1", "c1", "e1", cash=0, order_by_lot=True, rounds=2)
    end_turn(match)
    end_turn(match)
    match.play(2, {"type": "end_turn"}, ScriptedChance([0, 1, 8, 8]))
    end_turn(match)
    observations = [match.observe(seat) for seat in range(3)]
    assert (match.view(None).order, match.to_act) == ((0, 2, 1), [2])
    assert [Valuation(each, RandomChance(1)).incomes for each in observations] == [0, 1, 0]
    # Seat 0 has finished, so its cash is worth nothing. Seat 1 has $100, and $100 to come.
    assert standings(observations[0]) == [300, 500, 500]
    worths = net_worths(state_from(observations[0]))
    assert [round(worth - worths[0]) for worth in worths] == [0, 200, 200]


def test_the_rulebook_gives_the_revised_prices_and_the_drawn_order_where_they_apply():
    html = rulebook_html(market("a1", "b1").game, {"revised_prices": True, "order_by_lot": True})
    for passage in ("-3 for $1,300", "+1 for $150", "<mark>+$450</mark>", "lots decide each round"):
        assert passage in html
    assert "turns go round the table" not in html


def test_the_steps_of_a_turn_mention_the_fine_and_shelter_only_where_they_apply():
    game = market("a1", "b1").game
    written, ours = (rulebook_html(game, each) for each in ({}, {"antitrust": 30, "shelter": True}))
    for passage in ("an antitrust fine of 30%", "except on a rival's only tile", "not her only one"):
        assert passage in ours
        assert passage not in written
