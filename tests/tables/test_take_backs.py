import pytest

from parley.rooms.refusal import Refusal
from tests.tables.harness import AUDIO, HOST, PASS, Sitting, drafting

TAKE = {"type": "draft", "file": 1}
NAMES = ("Ann", "Bo", "Cleo")


def take_back(sitting, who):
    sitting.do(who, "take_back", prompt=sitting.hand(who).prompt)


def assert_final(sitting, who):
    assert not sitting.hand(who).can_take_back
    with pytest.raises(Refusal, match="Only the last move"):
        take_back(sitting, who)


def test_an_open_move_can_be_taken_back_and_every_seat_gets_a_fresh_prompt():
    sitting = drafting(*NAMES)
    before, prompts = sitting.view, {sitting.hand(name).prompt for name in NAMES}
    sitting.move("Ann", TAKE)
    prompts |= {sitting.hand(name).prompt for name in NAMES}
    take_back(sitting, "Ann")
    assert sitting.view == before
    assert prompts.isdisjoint(sitting.hand(name).prompt for name in NAMES)
    sitting.finish()
    assert sitting.records[0]["steps"][3]["seat"] == 0


def test_a_bots_reply_goes_with_it():
    sitting = drafting("Ann")
    before = sitting.view
    sitting.move("Ann", TAKE)
    sitting.run_duty()
    take_back(sitting, "Ann")
    assert sitting.view == before


def test_a_move_is_final_once_another_person_has_moved():
    sitting = drafting(*NAMES)
    sitting.move("Ann", TAKE)
    assert_final(sitting, "Bo")
    sitting.move("Bo", PASS)
    assert_final(sitting, "Ann")


def test_a_move_that_drew_chance_is_final():
    sitting = drafting(*NAMES)
    for name in NAMES:
        sitting.move(name, PASS)
    assert_final(sitting, "Cleo")


def test_a_sealed_move_is_final():
    sitting = Sitting(*NAMES, start=True)
    sitting.move("Ann", AUDIO)
    assert_final(sitting, "Ann")


def test_a_move_forced_by_the_clock_is_final():
    sitting = drafting(*NAMES)
    sitting.do(HOST, "set_clock", seconds=5)
    sitting.run_duty()
    assert_final(sitting, "Ann")


def buys(*tiles):
    return [{"type": "buy", "tile": tile} for tile in tiles]


def rich_corporation():
    return Sitting(
        "Ann", "Bo", game="corporation", seats=2, start=True, first_seat=0, numbers={"starting_cash": 9000}
    )


def owned(sitting):
    return [cell for cell, tile in sitting.view["tiles"].items() if tile["owner"] == 0]


def test_a_run_of_moves_is_taken_back_as_one():
    sitting = rich_corporation()
    sitting.move("Ann", *buys("a1"))
    sitting.do("Ann", "move_run", prompt=sitting.hand("Ann").prompt, actions=buys("b1", "c1", "d1"))
    assert owned(sitting) == ["a1", "b1", "c1", "d1"]
    for left in (["a1"], []):
        sitting.do("Ann", "take_back", prompt=sitting.hand("Ann").prompt)
        assert owned(sitting) == left


@pytest.mark.parametrize(
    ("last", "reason"), [(*buys("h8"), "does not touch"), ({"type": "end_turn"}, "on its own")]
)
def test_a_run_with_a_move_that_is_illegal_or_draws_chance_changes_nothing(last, reason):
    sitting = rich_corporation()
    with pytest.raises(Refusal, match=reason):
        sitting.do("Ann", "move_run", prompt=sitting.hand("Ann").prompt, actions=[*buys("a1"), last])
    assert owned(sitting) == []
