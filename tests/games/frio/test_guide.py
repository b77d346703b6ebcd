"""Holds what the purse tells a region against what its spending then does, in seeded games."""

import pytest

from parley.games.frio.rules.actions import Spend
from tests.support.matches import decisions, outcomes


def turns_after(match, spend):
    """The first seat's views after the turn in which it alone spends, for every raid that can come."""
    trial = match.clone()
    for seat in range(1, 6):
        trial.apply(seat, Spend(0, 0))
    return [after.view(0) for after, _ in outcomes(trial, 0, spend)]


@pytest.mark.parametrize(
    "options", [{}, {"start": 20, "cap": 22}, {"start": 18, "road_cost": 3, "upkeep": 1, "smallest_raid": 2}]
)
def test_every_figure_in_the_purse_is_what_the_spending_then_does(options):
    checked = 0
    for match, seat in decisions("frio", 6, 1, options):
        if seat != 0:
            continue
        view, layout = match.view(0), match.layout
        needed = layout.upkeep if view.road else layout.road_cost
        for spend in match.legal_actions(0)[::3]:
            afterwards = turns_after(match, spend)
            ships = {after.history[-1].parties for after in afterwards}
            assert ships == set(range(layout.smallest_raid, layout.largest_raid + 1))
            for after in afterwards:
                account, report = after.accounts[-1], after.history[-1]
                kept = view.points[0] - spend.defense - spend.road
                assert after.points[0] == kept + account.traded - account.plundered
                assert report.repelled == (spend.defense >= report.parties)
                assert after.road or spend.road < needed
                assert account.traded == after.road * min(layout.regions[0].trade, layout.cap - kept)
                checked += 1
    assert checked > 100
