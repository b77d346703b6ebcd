import pytest

import parley
from parley.engine.chance import ScriptedChance
from parley.games.frio import FRIO
from parley.games.frio.rules.state import COAST
from parley.tables.rule_sets import changes_from_written
from tests.support.matches import json_view, play_out

ANOKA, BEMIDJI, COKATO, DILWORTH, EYOTA, FARIBAULT = range(6)


def island(points=None, **options):
    match = parley.new_match("frio", 6, seed=1, options=options)
    match.state.points = points or match.state.points
    return match


def spend(defense=0, road=0):
    return {"type": "spend", "defense": defense, "road": road}


def turn(match, defense=None, road=None, target=FARIBAULT, ships=1):
    """Plays a turn with a scripted raid. Returns everyone's points."""
    raid = ScriptedChance([COAST.index(target), ships])
    for seat in range(6):
        match.play(seat, spend((defense or {}).get(seat, 0), (road or {}).get(seat, 0)), raid)
    return match.state.points


def test_there_are_always_six_regions_of_ten_points():
    assert island().state.points == [10] * 6
    with pytest.raises(parley.ParleyError, match="seats allows 6 for"):
        parley.new_match("frio", 5)


def test_a_region_may_spend_any_whole_points_that_it_has():
    match = island([2, 10, 10, 10, 10, 10])
    assert len(match.legal_actions(ANOKA)) == 6
    for bad in (spend(2, 1), spend(-1, 0), spend(0.5, 0), {"defense": 0, "road": 0}):
        with pytest.raises(parley.IllegalAction):
            match.apply(ANOKA, bad)


def test_spending_is_sealed_once_and_paid_only_when_all_have_sealed():
    match = island(public_scores=True)
    match.apply(EYOTA, spend(3, 2))
    assert (match.to_act, json_view(match)["points"]) == ([0, 1, 2, 3, 5], [10] * 6)
    with pytest.raises(parley.IllegalAction, match="sealed"):
        match.apply(EYOTA, spend())


def test_the_road_fund_carries_over_and_the_road_pays_on_the_turn_it_is_built():
    match = island()
    assert turn(match, road={ANOKA: 7}) == [3, 10, 10, 10, 10, 9]
    assert turn(match, road={COKATO: 1}) == [5, 11, 10, 11, 12, 9]
    assert [past["road"] for past in json_view(match)["history"]] == [False, True]


def test_one_point_keeps_the_road_and_no_excess_carries_over():
    match = island()
    turn(match, road={ANOKA: 10})
    turn(match, road={EYOTA: 5})
    assert json_view(match)["road"]
    before = match.state.points.copy()
    assert turn(match)[:5] == before[:5]  # it falls at once, and pays nothing
    assert not json_view(match)["road"]


def test_a_fallen_road_starts_again_from_nothing():
    match = island(upkeep=2)
    turn(match, road={ANOKA: 10})
    turn(match, road={EYOTA: 1})
    turn(match, road={BEMIDJI: 7})
    assert not json_view(match)["road"]
    turn(match, road={BEMIDJI: 1})
    assert json_view(match)["road"]


def test_trade_stops_at_the_cap_and_comes_before_the_raid():
    assert turn(island([19, 20, 8, 10, 0, 10]), road={COKATO: 8}, target=ANOKA, ships=3) == [
        17,
        20,
        1,
        11,
        2,
        11,
    ]


@pytest.mark.parametrize(("ships", "left"), [(2, 10), (3, 7)])
def test_the_handouts_example_loses_a_point_for_every_ship(ships, left):
    assert turn(island(), defense={COKATO: 1, EYOTA: 1}, target=ANOKA, ships=ships) == [
        left,
        10,
        9,
        10,
        9,
        10,
    ]


def test_defense_never_carries_over():
    match = island()
    turn(match, defense={COKATO: 9})
    assert turn(match)[FARIBAULT] == 9


@pytest.mark.parametrize(
    ("target", "behind"), [(ANOKA, COKATO), (BEMIDJI, COKATO), (EYOTA, DILWORTH), (FARIBAULT, DILWORTH)]
)
def test_the_inland_neighbour_pays_the_rest_as_far_as_it_can(target, behind):
    for inland, left in ((5, 2), (2, 0)):
        points = turn(island([1, 1, inland, inland, 1, 1]), target=target, ships=4)
        assert (points[target], points[behind], sum(points)) == (0, left, 3 + inland + left)


def test_a_region_at_zero_plays_on():
    assert parley.to_json(island([0, 1, 1, 1, 1, 1]).legal_actions(ANOKA)) == [spend()]


def test_raids_are_spread_over_the_coast_and_all_sizes():
    history = play_out(island(turns=100), "free_rider").view(None).history
    assert {(past.target, past.parties) for past in history} == {
        (seat, ships) for seat in COAST for ships in range(1, 5)
    }


def test_the_game_lasts_its_turns_and_the_richest_share_the_win():
    match = island(turns=2)
    turn(match, road={ANOKA: 1})
    assert (match.result, json_view(match)["turn"]) == (None, 2)
    turn(match)
    assert (match.result.winners, json_view(match)["turn"], json_view(match)["turns"]) == ([1, 2, 3, 4], 2, 2)
    assert json_view(match, ANOKA)["points"] == match.result.scores == [9, 10, 10, 10, 10, 8]


def test_the_host_may_end_it_after_any_turn_and_an_unfinished_turn_costs_nothing():
    match = island()
    with pytest.raises(parley.IllegalAction):
        match.play(None, {"type": "end"})
    turn(match)
    match.apply(ANOKA, spend(5))
    match.play(None, {"type": "end"})
    assert (match.result.scores[ANOKA], json_view(match)["turn"]) == (10, 1)


def test_the_range_of_raids_can_change():
    history = play_out(island(turns=30, smallest_raid=5, largest_raid=6), "free_rider").view(None).history
    assert {past.parties for past in history} == {5, 6}
    with pytest.raises(parley.ParleyError, match="smallest_raid allows at most largest_raid, 4"):
        island(smallest_raid=5)


def test_the_start_the_cap_the_trade_and_the_roads_cost_can_change():
    match = island(start=3, cap=6, trade=[0, 1, 2, 3, 4, 5], road_cost=2)
    assert turn(match, road={ANOKA: 2}) == [1, 4, 5, 6, 6, 5]


def test_trade_is_set_and_told_region_by_region():
    (trade,) = (option for option in FRIO.option_infos if option.name == "trade")
    assert (trade.control, trade.items[2], trade.low, trade.high) == ("number_row", "Cokato", 0, 50)
    assert changes_from_written(FRIO, {"trade": [2, 1, 1, 1, 2, 1]}) == []
    assert changes_from_written(FRIO, {"trade": [3, 1, 0, 1, 2, 1]}) == [
        "Trade: Anoka 3, Bemidji 1, Cokato 0, Dilworth 1, Eyota 2 and Faribault 1"
    ]
