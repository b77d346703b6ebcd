import pytest

from parley.rooms.refusal import Refusal
from tests.tables.harness import AUDIO, HOST, Sitting, token


@pytest.fixture
def sitting():
    under_way = Sitting("Ann", "Bo", start=True)
    under_way.move("Ann", AUDIO)
    return under_way


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoe\u0301 \n Li ", "Zoé Li"),
        ("ann", "ann 2"),
        ("Ann\u3164", "Ann 2"),
        ("\U0001fae8", "\U0001fae8"),
        ("\u202eAnn\x00", "Ann 2"),
        ("<b>=1+1", "<b>=1+1"),
    ],
)
def test_names_are_tidied_and_kept_distinct(sitting, typed, kept):
    sitting.do("Bo", "rename", person=sitting.id("Bo"), name=typed)
    assert sitting.table.seat_name(1) == kept


@pytest.mark.parametrize("typed", ["", " \u200b ", "x" * 41])
def test_empty_and_overlong_names_are_refused(sitting, typed):
    with pytest.raises(Refusal, match="1 to 40 characters"):
        sitting.do("Bo", "rename", person=sitting.id("Bo"), name=typed)


@pytest.mark.parametrize("typed", ["\u3164", "\u2800\uffa0", "\u200d", "\u0301\ufe0f", "\u00ad \U000e0041"])
def test_a_name_that_draws_nothing_is_refused(sitting, typed):
    with pytest.raises(Refusal, match="A name "):
        sitting.do("Bo", "rename", person=sitting.id("Bo"), name=typed)


def test_renaming_keeps_the_hand(sitting):
    before = sitting.hand("Ann")
    sitting.do("Ann", "rename", person=sitting.id("Ann"), name="Bo")
    assert sitting.hand("Ann") == before


def test_a_latecomer_takes_a_bots_seat(sitting):
    sitting.join("Cleo")
    assert (sitting.hand("Cleo").seat, sitting.pending()) == (2, [])


def test_joining_a_team_shows_no_secret_until_the_team_agrees(sitting):
    sitting.join("Cleo", seat=0)
    assert sitting.seen_by("Cleo").you.hands == []
    for outsider in ("Bo", "Cleo"):
        with pytest.raises(Refusal, match="Only the host, or the team"):
            sitting.do(outsider, "admit", person=sitting.id("Cleo"), allow=True)
    sitting.do("Ann", "admit", person=sitting.id("Cleo"), allow=True)
    assert sitting.hand("Cleo").view.preferences[0] == ("audio",)
    assert sitting.table.seat_name(0) == "Ann & Cleo"


def test_the_first_of_a_team_to_move_moves_for_it():
    sitting = Sitting("Ann")
    sitting.join("Cleo", seat=0)
    sitting.do(HOST, "start")
    prompt = sitting.hand("Ann").prompt
    sitting.move("Cleo", AUDIO)
    with pytest.raises(Refusal, match="moved on"):
        sitting.move("Ann", AUDIO, prompt)


def test_a_player_cannot_hop_into_a_bots_seat_to_see_its_hand(sitting):
    sitting.do("Ann", "sit", person=sitting.id("Ann"), seat=None)
    with pytest.raises(Refusal, match="played another seat"):
        sitting.do("Ann", "sit", person=sitting.id("Ann"), seat=2)


def test_a_removed_player_loses_the_hand_to_a_bot_and_cannot_walk_back_in(sitting):
    sitting.join("Cleo")
    sitting.do(HOST, "remove", person=sitting.id("Ann"))
    you = sitting.seen_by("Ann").you
    assert (you.hands, you.lost, sitting.table.bots[0]) == ([], "removed", "steady")
    with pytest.raises(Refusal, match="Every seat is taken"):
        sitting.join("Ann again")


def test_a_seat_goes_to_a_bot_and_back(sitting):
    sitting.do(HOST, "set_bot", seat=1, bot="steady")
    assert 1 in [duty.seat for duty in sitting.pending()]
    with pytest.raises(Refusal, match="A bot is playing your seat"):
        sitting.move("Bo", AUDIO)
    sitting.do("Bo", "set_bot", seat=1, bot=None)
    sitting.move("Bo", AUDIO)
    with pytest.raises(Refusal, match="the bot must stay"):
        sitting.do(HOST, "set_bot", seat=2, bot=None)


def test_a_transfer_link_works_once_and_revokes_the_old_token(sitting):
    before = sitting.hand("Ann")
    sitting.do(HOST, "issue_ticket", person=sitting.id("Ann"), ticket=token("ticket"))
    sitting.do(None, "redeem_ticket", ticket=token("ticket"), token=token("new phone"))
    assert sitting.hand("new phone") == before
    assert (sitting.seen_by("Ann").you.hands, sitting.seen_by("Ann").you.lost) == ([], "moved")
    with pytest.raises(Refusal, match="has been used"):
        sitting.do(None, "redeem_ticket", ticket=token("ticket"), token=token("third phone"))


@pytest.mark.parametrize(
    ("allow", "holder", "loser"), [(True, "new phone", "Ann"), (False, "Ann", "new phone")]
)
def test_the_host_decides_whether_a_new_device_gets_a_seat_back(sitting, allow, holder, loser):
    before = sitting.hand("Ann")
    sitting.do(None, "reclaim", person=sitting.id("Ann"), token=token("new phone"))
    assert sitting.seen_by("new phone").you.hands == []
    sitting.do(HOST, "admit", person=sitting.id("new phone"), allow=allow)
    assert (sitting.hand(holder), sitting.seen_by(loser).you.hands) == (before, [])
    assert len(sitting.table.people) == 2


def test_a_playing_host_has_the_controls_and_only_her_own_secrets(sitting):
    sitting.do(HOST, "share_host", person=sitting.id("Bo"), hosts=True)
    sitting.do("Bo", "pause", paused=True)
    assert [hand.view.preferences for hand in sitting.seen_by("Bo", HOST).you.hands] == [[None] * 3]


@pytest.mark.parametrize("who", ["Bo", None])
@pytest.mark.parametrize(
    "command",
    [
        {"type": "pause", "paused": True},
        {"type": "set_clock", "seconds": 5},
        {"type": "choose_game", "game": "torrent"},
        {"type": "share_host", "person": 2, "hosts": True},
        {"type": "remove", "person": 1},
        {"type": "rename", "person": 1, "name": "x"},
        {"type": "sit", "person": 1, "seat": None},
        {"type": "set_bot", "seat": 0, "bot": "random"},
        {"type": "issue_ticket", "person": 1, "ticket": token("ticket")},
    ],
    ids=lambda command: command["type"],
)
def test_only_the_host_rules_over_others(sitting, who, command):
    with pytest.raises(Refusal, match="Only the host"):
        sitting.do(who, **command)


def test_chat_needs_a_name(sitting):
    sitting.join("Dev", watch=True)
    sitting.do("Dev", "say", text=" Ahoy ")
    last = sitting.seen_by().chat[-1]
    assert (last.name, last.text) == ("Dev", "Ahoy")
    with pytest.raises(Refusal, match="Join the table"):
        sitting.do(None, "say", text="Boo")
