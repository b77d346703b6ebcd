"""Bots whose turn it is wait for a person who has an offer, since ending the turn would let it lapse."""

import pytest

from parley.games.corporation.rules.actions import END_TURN, Offer
from parley.tables.automatic_moves import PACE_MS, pending
from tests.games.corporation.positions import offer
from tests.tables.harness import HOST, Sitting

GIFT = Offer(0, (), 50, (), 0)


def on_a_bots_turn():
    return Sitting("Ann", "Bo", game="corporation", seats=3, start=True, first_seat=2)


def waits_for(sitting):
    seats = sitting.seen_by().seats
    return {seat: each.milliseconds_left for seat, each in enumerate(seats) if each.has_offer}


@pytest.mark.parametrize("offerer", ["the bot", "Bo"])
def test_the_bot_waits_for_the_answer(offerer):
    sitting = on_a_bots_turn()
    sitting.wait(10)
    if offerer == "Bo":
        sitting.move("Bo", offer(0, give_cash=50))
    else:
        sitting.run_duty(GIFT)
    sitting.wait(5)
    sitting.reload()
    assert [move.due for move in sitting.pending()] == [70_000]
    assert waits_for(sitting) == {0: 55_000}
    assert pending(sitting.table, watched=False)[0].due <= sitting.now
    sitting.move("Ann", {"type": "decline", "seat": 1 if offerer == "Bo" else 2})
    assert sitting.pending()[0].due == sitting.now + 2 * PACE_MS["normal"]
    assert waits_for(sitting) == {}


def test_it_waits_no_longer_than_the_turn_clock_and_then_plays_on():
    sitting = on_a_bots_turn()
    sitting.do(HOST, "set_clock", seconds=15)
    sitting.run_duty(GIFT)
    assert waits_for(sitting) == {0: 15_000}
    sitting.wait(15)
    sitting.run_duty()
    assert waits_for(sitting) == {}
    sitting.run_duty(END_TURN)
    assert not sitting.seen_by().position.view.offers
