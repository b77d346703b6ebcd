import pytest

import parley
from parley.engine.chance import RandomChance
from parley.games.rivendell.bots.estimates import estimates_for
from parley.games.rivendell.bots.gains import POINTLESS, TRAP_VALUE
from parley.games.rivendell.bots.steady import gains_for
from parley.games.rivendell.bots.sues import SURRENDER
from parley.games.rivendell.content.cast import CANONS
from parley.games.rivendell.rules.actions import Move
from tests.games.rivendell.positions import valley

GUESSES = POINTLESS, SURRENDER, TRAP_VALUE


@pytest.mark.parametrize(
    ("seats", "options"), [(2, {}), (3, {"pool_deliveries": True}), (4, {"partners": True})]
)
def test_a_steps_worked_out_gain_is_what_playing_it_gives(seats, options):
    match = parley.new_match("rivendell", seats, 1, options | {"council_round": 6, "max_rounds": 11})
    bot, compared = parley.make_bot("steady", "rivendell", 1), 0
    while match.result is None:
        seen = match.observe(seat := match.to_act[0])
        judge = gains_for(estimates_for(match.state), seen.layout, seen.view, RandomChance(0), hurried=False)
        for action, gain in zip(seen.legal_actions, judge.of(seen.legal_actions), strict=True):
            if isinstance(action, Move) and action.piece not in CANONS and gain not in GUESSES:
                assert gain == pytest.approx(judge.by_playing(action), abs=1e-6), action
                compared += 1
        match.apply(seat, bot.choose(seen))
    assert compared > 500


@pytest.mark.parametrize("seed", range(3))
def test_a_steady_sue_with_a_captive_first_moves_a_canon_out_of_her_way(seed):
    rows = ("# # # . # # # R # #", ". f 1 G b # A . B s", "# # # . # # # # # #")
    match = valley(*rows, captives={"frodo": "sue-1"}, deliveries_needed=1)
    bot = parley.make_bot("steady", "rivendell", seed)
    while match.to_act == [0]:
        match.apply(0, bot.choose(match.observe(0)))
    assert match.view(None).pieces["sue-1"].cell == "d2"
