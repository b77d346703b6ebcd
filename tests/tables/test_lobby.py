import pytest
from msgspec import structs

from parley.engine.registry import find_game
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
    assert (rules.name, rules.changes) == (
        "House rules",
        ["Multiply co-host points: on", "One preferred kind of file scores 5 times"],
    )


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


def test_those_who_do_not_fit_are_told_and_get_their_seats_back(plugin):
    sitting = Sitting("Ann", "Bo", "Cleo", "Dev", "Eve", seats=5)
    sitting.do(HOST, "choose_game", game="bazaar")
    seen = sitting.seen_by()
    assert seen.chat[-1].text == "Bazaar seats only 3, so Dev and Eve must wait for a seat."
    assert [person.name for person in seen.people if person.waits] == ["Dev", "Eve"]
    sitting.do("Bo", "remove", person=sitting.id("Bo"))
    assert sitting.table.seat_names() == ["Ann", "Dev", "Cleo"]
    sitting.do(HOST, "choose_game", game="torrent")
    assert sitting.table.seat_names() == ["Ann", "Dev", "Cleo", "Eve"]


def test_someone_who_finds_a_game_full_is_in_the_rematch():
    sitting = Sitting("Ann", "Bo", "Cleo", start=True)
    sitting.join("Dev", may_wait=True)
    sitting.join("Eve", watch=True)
    sitting.finish()
    sitting.do(HOST, "rematch")
    assert sitting.table.seat_names() == ["Ann", "Bo", "Cleo", "Dev"]
    assert (sitting.hand("Dev").seat, sitting.table.bots) == (3, [None] * 4)


def test_in_a_rematch_she_gets_the_seat_that_someone_left_to_a_bot():
    sitting = Sitting("Ann", "Bo", "Cleo", start=True)
    sitting.join("Dev", may_wait=True)
    sitting.do("Bo", "remove", person=sitting.id("Bo"))
    sitting.finish()
    sitting.do(HOST, "rematch")
    assert sitting.table.seat_names() == ["Ann", "Dev", "Cleo"]


def test_a_watcher_can_ask_for_a_seat_and_change_her_mind():
    sitting = Sitting("Ann", "Bo", start=True)
    for name in ("Cleo", "Dev"):
        sitting.join(name, watch=True)
        sitting.do(name, "wait_for_seat", person=sitting.id(name))
    assert (sitting.hand("Cleo").seat, sitting.table.waiting) == (2, [sitting.id("Dev")])
    sitting.do("Dev", "sit", person=sitting.id("Dev"), seat=None)
    assert sitting.table.waiting == []


def test_recommended_rules_follow_the_number_of_seats_and_house_rules_do_not(monkeypatch):
    game = find_game("torrent")
    sets = {"recommended": {"one_kind": 7}, "recommended_by_seats": {4: {"one_kind": 6, "two_kinds": 4}}}
    monkeypatch.setattr(game, "about", structs.replace(game.about, **sets))
    sitting = Sitting(seats=3, one_kind=7, first_seat=1)
    sitting.do(HOST, "add_seat")
    assert sitting.table.options == {"one_kind": 6, "two_kinds": 4, "first_seat": 1}
    assert sitting.seen_by().rule_set.name == "Recommended rules"
    sitting.do(HOST, "drop_seat", seat=3)
    assert sitting.table.options == {"one_kind": 7, "first_seat": 1}
    house = Sitting(seats=3, one_kind=7, two_kinds=4)
    assert house.seen_by().rule_set.name == "House rules"
    house.do(HOST, "add_seat")
    assert house.table.options == {"one_kind": 7, "two_kinds": 4}


def test_an_edition_keeps_its_place_while_the_recommended_rules_come_and_go():
    sitting = Sitting(game="pride", seats=3, edition="season")
    sitting.do(HOST, "drop_seat", seat=2)
    assert sitting.table.options == {"edition": "season", "head_start": True}
    assert sitting.seen_by().rule_set.name == "The Season, with recommended rules"
    sitting.do(HOST, "add_seat")
    assert sitting.table.options == {"edition": "season"}
