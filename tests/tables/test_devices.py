import pytest

from parley.rooms.refusal import Refusal
from tests.tables.harness import AUDIO, HOST, Sitting, token


def passed_round(*names):
    sitting = Sitting()
    for number, name in enumerate(names):
        sitting.on_device([HOST, *names[:number]], "join", name=name, token=token(name))
    return sitting


def seats_on(sitting, *holding):
    return [hand.seat for hand in sitting.seen_by(*holding).you.hands]


def time_left(sitting):
    return [seat.milliseconds_left for seat in sitting.seen_by().seats]


def test_a_hosts_device_takes_her_seat_back_without_waiting():
    sitting = Sitting("Hana", "Bo", start=True)
    sitting.on_device([HOST], "reclaim", person=sitting.id("Hana"), token=token("again"))
    assert (seats_on(sitting, HOST, "again"), len(sitting.table.people)) == ([0], 2)


def test_a_host_who_asked_first_can_answer_herself():
    sitting = Sitting("Hana", "Bo", start=True)
    sitting.do(None, "reclaim", person=sitting.id("Hana"), token=token("again"))
    assert sitting.seen_by(HOST, "again").people[-1].request.your_say == "decides"
    sitting.on_device([HOST, "again"], "admit", person=sitting.id("again"), allow=True)
    assert seats_on(sitting, HOST, "again") == [0]


def test_the_old_device_can_let_the_new_one_in():
    sitting = Sitting("Ann", "Bo", start=True)
    sitting.do(None, "reclaim", person=sitting.id("Ann"), token=token("new"))
    with pytest.raises(Refusal, match="has asked for it"):
        sitting.on_device(["new"], "reclaim", person=sitting.id("Ann"), token=token("twice"))
    sitting.do("Ann", "admit", person=sitting.id("new"), allow=True)
    assert seats_on(sitting, "new") == [0]


def test_a_declined_device_is_not_told_that_it_was_removed():
    sitting = Sitting("Ann", "Bo", start=True)
    sitting.do(None, "reclaim", person=sitting.id("Ann"), token=token("new"))
    sitting.do(HOST, "admit", person=sitting.id("new"), allow=False)
    assert sitting.seen_by("new").you.lost == "declined"


def test_one_answer_gives_a_passed_device_all_its_hands_back():
    sitting = passed_round("Ann", "Bo", "Cleo")
    sitting.do(HOST, "start")
    assert len({person.device for person in sitting.seen_by().people}) == 1
    fresh = ["first", "second", "third"]
    for number, name in enumerate(fresh):
        sitting.on_device(fresh[:number], "reclaim", person=number + 1, token=token(name))
    sitting.do(HOST, "admit", person=sitting.id("second"), allow=True)
    assert seats_on(sitting, *fresh) == [0, 1, 2]
    assert len({person.device for person in sitting.seen_by().people}) == 1


@pytest.mark.parametrize("with_controls", [True, False])
def test_the_controls_go_to_a_new_device_when_the_host_says_so(with_controls):
    sitting = passed_round("Hana")
    sitting.do(HOST, "issue_ticket", person=1, ticket=token("ticket"), with_controls=with_controls)
    sitting.do(None, "redeem_ticket", ticket=token("ticket"), token=token("tablet"))
    assert sitting.seen_by("tablet").you.hosts is with_controls


def test_someone_without_a_seat_can_move_too():
    sitting = Sitting("Ann", "Bo", "Cleo", start=True)
    sitting.join("Dev", may_wait=True)
    sitting.do(None, "reclaim", person=sitting.id("Dev"), token=token("new"))
    sitting.do(HOST, "admit", person=sitting.id("new"), allow=True)
    assert [(each.name, each.waits) for each in sitting.seen_by().people[3:]] == [("Dev", True)]


def test_on_a_passed_device_each_holder_gets_the_whole_clock_and_time_to_pass_it():
    sitting = passed_round("Ann", "Bo", "Cleo")
    sitting.join("Dev", may_add_seat=True)
    sitting.do(HOST, "set_clock", seconds=30)
    sitting.do(HOST, "start")
    sitting.wait(20)
    assert time_left(sitting) == [20_000, None, None, 10_000]
    sitting.move("Cleo", AUDIO)
    assert time_left(sitting) == [40_000, None, None, 10_000]
    sitting.wait(40)
    assert [move.seat for move in sitting.pending()] == [3, 0]
    sitting.run_duty()
    sitting.run_duty()
    assert time_left(sitting) == [None, 40_000, None, None]


def test_the_next_holders_clock_starts_when_a_bot_takes_the_one_before():
    sitting = passed_round("Ann", "Bo", "Cleo")
    sitting.do(HOST, "set_clock", seconds=30)
    sitting.do(HOST, "start")
    sitting.wait(25)
    sitting.do(HOST, "set_bot", seat=0, bot="steady")
    assert time_left(sitting) == [None, 40_000, None]
