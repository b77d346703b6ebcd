import pytest

import parley
from tests.games.corporation.positions import do, end_turn, market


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
    end_turn(match)
    end_turn(match)
    assert match.view(None).cash[0] == gained
    told = match.game.tell(match.steps[-1].events[-1], "AB")
    assert ("earns $900, less an antitrust fine of $200" in told) == (gained < 900)


def test_the_fine_follows_the_lead_at_the_end_of_the_round_and_not_within_it():
    match = market("a1", "h1, h2", cash=600, antitrust=50)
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
