import pytest

from parley.rooms.refusal import Refusal
from tests.tables.harness import AUDIO, HOST, Sitting, token

NAMES = "Ann", "Bo", "Cleo"


def has_controls(sitting, who):
    return sitting.seen_by(who).you.has_controls


def stand_in(sitting, who="Ann"):
    sitting.go_away(HOST)
    sitting.wait(120)
    sitting.do(who, "ask_for_controls")
    assert has_controls(sitting, who)
    return sitting


def asks_for(sitting, name, phone="new phone"):
    sitting.do(None, "reclaim", person=sitting.id(name), token=token(phone))
    return sitting.id(phone)


def says(sitting, who):
    return [person.request.your_say for person in sitting.seen_by(who).people if person.request]


def test_a_player_gets_the_controls_after_two_minutes_and_the_host_gets_them_back():
    sitting = Sitting(*NAMES, start=True)
    sitting.do(HOST, "pause", paused=True)
    sitting.go_away(HOST)
    sitting.wait(100)
    sitting.do("Ann", "ask_for_controls")
    assert (has_controls(sitting, "Ann"), sitting.seen_by("Ann").host.milliseconds_left) == (False, 20_000)
    sitting.wait(20)
    sitting.do("Ann", "pause", paused=False)
    sitting.do("Ann", "set_bot", seat=1, bot="steady")
    assert not has_controls(sitting, "Bo")
    sitting.come_back(HOST)
    with pytest.raises(Refusal, match="Only the host"):
        sitting.do("Ann", "pause", paused=True)
    assert sitting.seen_by().chat[-1].text == "The host is back, and has the controls again."


def test_a_short_absence_starts_the_count_again():
    sitting = Sitting(*NAMES)
    sitting.go_away(HOST)
    sitting.wait(110)
    sitting.do("Ann", "ask_for_controls")
    sitting.come_back(HOST)
    sitting.wait(110)
    assert not has_controls(sitting, "Ann")


@pytest.mark.parametrize("answers", [True, False])
def test_a_host_who_is_connected_must_answer_within_two_minutes(answers):
    sitting = Sitting(*NAMES)
    sitting.wait(600)
    sitting.do("Ann", "ask_for_controls")
    sitting.wait(119)
    assert not has_controls(sitting, "Ann")
    if answers:
        sitting.do(HOST, "keep_controls")
    sitting.wait(1)
    assert has_controls(sitting, "Ann") is not answers
    sitting.do(HOST, "keep_controls")
    assert not has_controls(sitting, "Ann")


def test_someone_who_only_watches_cannot_take_over_a_game():
    sitting = Sitting(*NAMES, start=True)
    sitting.join("Dev", watch=True)
    assert not sitting.seen_by("Dev").you.may_ask_for_controls
    with pytest.raises(Refusal, match="Only a player"):
        sitting.do("Dev", "ask_for_controls")


@pytest.mark.parametrize(
    "command",
    [
        {"type": "issue_ticket", "person": 2, "ticket": token("ticket")},
        {"type": "issue_ticket", "person": 1, "ticket": token("ticket"), "with_controls": True},
        {"type": "share_host", "person": 1, "hosts": True},
        {"type": "sit", "person": 4, "seat": 1},
        {"type": "keep_controls"},
    ],
    ids=lambda command: command["type"],
)
def test_a_stand_in_has_no_command_that_leads_to_a_secret(command):
    sitting = Sitting(*NAMES, start=True)
    sitting.join("Ann's other browser", watch=True)
    with pytest.raises(Refusal, match="Only the host"):
        stand_in(sitting).do("Ann", **command)


def test_a_stand_in_cannot_claim_a_rivals_hand_from_her_own_browser_or_another():
    sitting = stand_in(Sitting("Ann", "Bo", start=True))
    sitting.on_device(["Ann"], "reclaim", person=sitting.id("Bo"), token=token("beside"))
    sitting.join("Accomplice")
    sitting.do("Accomplice", "ask_for_controls")
    claim = sitting.id("beside")
    sitting.do("Ann", "admit", person=claim, allow=True)
    for who in ("Ann", "Accomplice", "beside"):
        with pytest.raises(Refusal, match="Only the host"):
            sitting.do(who, "admit", person=claim, allow=True)
    assert [hand.seat for hand in sitting.seen_by("Ann", "beside").you.hands] == [0]


def test_two_players_at_one_device_count_as_one():
    sitting = Sitting("Ann", seats=3)
    sitting.on_device(["Ann"], "join", name="Bo", token=token("Bo"))
    sitting.join("Cleo")
    sitting.do(HOST, "start")
    claim = asks_for(stand_in(sitting), "Cleo")
    sitting.do("Ann", "admit", person=claim, allow=True)
    assert says(sitting, "Bo") == [None]


def test_two_players_together_give_a_friend_her_hand_back():
    sitting = stand_in(Sitting(*NAMES, start=True))
    sitting.move("Cleo", AUDIO)
    before, claim = sitting.hand("Cleo"), asks_for(sitting, "Cleo")
    assert says(sitting, "Ann") == says(sitting, "Bo") == ["vouches"]
    sitting.do("Bo", "admit", person=claim, allow=True)
    assert (sitting.seen_by("new phone").you.hands, says(sitting, "Ann")) == ([], ["decides"])
    sitting.do("Ann", "admit", person=claim, allow=True)
    assert sitting.hand("new phone") == before


@pytest.mark.parametrize(("game", "start"), [("pride", True), ("torrent", False)])
def test_one_stand_in_is_enough_where_there_is_no_secret(game, start):
    sitting = stand_in(Sitting(*NAMES, game=game, start=start))
    sitting.do("Ann", "admit", person=asks_for(sitting, "Bo"), allow=True)
    assert sitting.table.person(sitting.id("new phone")).seat == 1


def test_the_players_cannot_make_anyone_the_host():
    sitting = Sitting(*NAMES)
    sitting.do(HOST, "share_host", person=sitting.id("Bo"), hosts=True)
    sitting.go_away("Bo")
    stand_in(sitting)
    with pytest.raises(Refusal, match="remove a host"):
        sitting.do("Ann", "remove", person=sitting.id("Bo"))
    sitting.do("Ann", "admit", person=asks_for(sitting, "Bo"), allow=True)
    you = sitting.seen_by("new phone").you
    assert (you.hosts, you.has_controls) == (False, True)


def test_frios_length_record_and_hands_stay_secret_from_a_stand_in():
    sitting = stand_in(Sitting(*NAMES, seats=6, game="frio", turns=3))
    assert "turns" not in sitting.seen_by("Ann").options
    sitting.do("Ann", "set_options", options={})
    sitting.do("Ann", "start")
    sitting.move("Ann", {"type": "spend", "defense": 1, "road": 0})
    sitting.finish(by="Ann")
    assert sitting.view["turn"] == 3
    assert (sitting.seen_by("Ann").records, sitting.seen_by(HOST).records) == ([False], [True])
    asks_for(sitting, "Bo")
    assert says(sitting, "Ann") == ["vouches"]
