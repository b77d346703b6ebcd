import pytest

from parley.rooms.refusal import Refusal
from parley.tables import automatic_moves
from tests.tables.harness import AUDIO, HOST, PASS, Sitting, drafting


def time_left(sitting):
    return [seat.milliseconds_left for seat in sitting.seen_by().seats]


def test_each_decision_gets_the_whole_clock():
    sitting = drafting("Ann", "Bo", "Cleo")
    sitting.now = 90_000
    sitting.do(HOST, "set_clock", seconds=30)
    sitting.now = 100_000
    assert time_left(sitting) == [20_000, None, None]
    sitting.move("Ann", PASS)
    assert time_left(sitting) == [None, 30_000, None]


def test_one_seats_seal_does_not_restart_anothers_clock_but_the_host_can_extend_it():
    sitting = Sitting("Ann", "Bo", start=True)
    sitting.do(HOST, "set_clock", seconds=30)
    sitting.now = 10_000
    sitting.move("Ann", AUDIO)
    assert time_left(sitting) == [None, 20_000, None]
    sitting.do(HOST, "extend_clock", seconds=15)
    assert time_left(sitting) == [None, 35_000, None]


def test_a_pause_stops_people_bots_and_clocks():
    sitting = Sitting("Ann", start=True)
    sitting.do(HOST, "set_clock", seconds=30)
    sitting.do(HOST, "pause", paused=True)
    assert sitting.pending() == []
    with pytest.raises(Refusal, match="paused"):
        sitting.move("Ann", AUDIO)
    sitting.do(HOST, "pause", paused=False)
    assert [(duty.by, duty.due) for duty in sitting.pending()] == [
        ("bot", 1500),
        ("bot", 1500),
        ("clock", 30_000),
    ]


def test_bots_dawdle_only_for_an_audience_unless_a_pace_is_set():
    sitting = Sitting(start=True)
    assert automatic_moves.pending(sitting.table, watched=False)[0].due == 0
    sitting.do(HOST, "set_pace", pace="slow")
    assert automatic_moves.pending(sitting.table, watched=False)[0].due == 3000
