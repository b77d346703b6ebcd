import pytest

from parley.rooms.refusal import Refusal
from tests.tables.harness import HOST, Sitting


def test_joins_fill_empty_seats_from_zero_and_then_the_bots():
    sitting = Sitting()
    sitting.do(HOST, "set_bot", seat=0, bot="random")
    for name in ("Ann", "Bo", "Cleo"):
        sitting.join(name)
    assert sitting.table.seat_names() == ["Cleo", "Ann", "Bo"]
    assert sitting.table.bots == [None] * 3
    with pytest.raises(Refusal, match="Every seat is taken"):
        sitting.join("Dev")


def test_a_browser_may_pull_up_a_chair_until_the_game_is_full():
    sitting = Sitting()
    for name in "ABCDEF":
        sitting.join(name, may_add_seat=True)
    assert sitting.table.seat_names() == list("ABCDEF")
    with pytest.raises(Refusal, match="Every seat is taken"):
        sitting.join("G", may_add_seat=True)


def test_the_first_seat_follows_its_person_when_seats_are_rearranged():
    sitting = Sitting("Ann", "Bo", "Cleo", seats=4, first_seat=2)
    sitting.do(HOST, "swap_seats", seat=2, other=1)
    sitting.do(HOST, "drop_seat", seat=0)
    assert sitting.table.seat_names() == ["Cleo", "Bo", "Seat 3"]
    assert sitting.table.options["first_seat"] == 0
    assert sitting.table.person(sitting.id("Ann")).seat is None
    with pytest.raises(Refusal, match="seats allows 3 to 6"):
        sitting.do(HOST, "drop_seat", seat=0)


def test_bots_take_the_empty_seats_and_the_lobby_closes():
    sitting = Sitting("Ann", start=True)
    assert sitting.table.bots == [None, "steady", "steady"]
    for command in ("start", "add_seat"):
        with pytest.raises(Refusal, match="already started"):
            sitting.do(HOST, command)


def test_a_table_names_its_rule_set(plugin):
    assert Sitting(first_seat=1).seen_by().rule_set.name == "Rules as written"
    assert Sitting(game="bazaar", rounds=2).seen_by().rule_set.name == "Recommended rules"
    rules = Sitting(one_kind=5, multiply_share_bonus=True).seen_by().rule_set
    assert (rules.name, rules.changes) == ("House rules", ["Multiply co-host points: on", "One kind: 5"])


def test_a_rematch_keeps_the_people_the_options_and_the_earlier_record():
    sitting = Sitting("Ann", "Bo", start=True, one_kind=4)
    with pytest.raises(Refusal, match="follows a finished game"):
        sitting.do(HOST, "rematch")
    old_prompt = sitting.hand("Ann").prompt
    sitting.finish()
    sitting.do(HOST, "rematch")
    assert (sitting.view["phase"], sitting.table.bots[:2]) == ("prefer", [None, None])
    assert sitting.seen_by().layout.options.one_kind == 4
    assert [record["names"][:2] for record in sitting.records] == [["Ann", "Bo"]]
    assert sitting.hand("Ann").prompt != old_prompt


def test_another_game_keeps_everyone_and_seats_those_who_fit(plugin):
    sitting = Sitting("Ann", "Bo", "Cleo", "Dev", seats=5, start=True)
    sitting.do(HOST, "choose_game", game="bazaar")
    assert (sitting.table.status, sitting.table.options) == ("lobby", {"rounds": 2})
    assert [person.seat for person in sitting.seen_by().people] == [0, 1, 2, None]
    assert sitting.records == []
