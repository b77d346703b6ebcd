import pytest

from parley.rooms.refusal import Refusal
from tests.tables.harness import AUDIO, HOST, PASS, Sitting, drafting

BID = {"type": "bid", "coins": 1}
ACCEPT = {"type": "accept"}


@pytest.fixture
def bazaar(plugin):
    return Sitting("Ann", "Bo", seats=2, game="bazaar", start=True)


def refusal_code(act):
    with pytest.raises(Refusal) as refused:
        act()
    return refused.value.code


def test_other_seats_moves_leave_a_prompt_as_it_is():
    sitting = Sitting("Ann", "Bo", start=True)
    prompt = sitting.hand("Ann").prompt
    sitting.move("Bo", AUDIO)
    assert sitting.hand("Ann").prompt == prompt


def test_a_prompt_goes_stale_when_the_seat_faces_a_new_decision():
    sitting = drafting("Ann", "Bo", "Cleo")
    while_waiting = sitting.hand("Bo").prompt
    assert refusal_code(lambda: sitting.move("Bo", PASS)) == "illegal_action"
    sitting.move("Ann", PASS)
    assert refusal_code(lambda: sitting.move("Bo", PASS, while_waiting)) == "stale_prompt"


def test_another_seats_prompt_is_no_good():
    sitting = Sitting("Ann", "Bo", start=True)
    assert refusal_code(lambda: sitting.move("Ann", AUDIO, sitting.hand("Bo").prompt)) == "stale_prompt"


def test_an_optional_move_can_be_made_out_of_turn(bazaar):
    bazaar.move("Ann", BID)
    prompt = bazaar.hand("Bo").prompt
    bazaar.move("Ann", {"type": "heckle"})
    bazaar.move("Bo", BID, prompt)
    assert bazaar.view["heckled"] == [0]


def test_a_prompt_cannot_accept_an_offer_made_since_but_serves_otherwise(bazaar):
    bazaar.move("Ann", {"type": "offer", "seat": 1, "coins": 5})
    prompt = bazaar.hand("Bo").prompt
    bazaar.move("Ann", {"type": "offer", "seat": 1, "coins": -5})
    assert refusal_code(lambda: bazaar.move("Bo", ACCEPT, prompt)) == "stale_prompt"
    bazaar.move("Bo", BID, prompt)
    bazaar.move("Bo", ACCEPT)
    assert bazaar.view["coins"] == [15, 5]


def test_only_the_host_is_offered_host_actions(bazaar):
    assert bazaar.seen_by("Ann").you.host_actions == {}
    assert list(bazaar.seen_by(HOST).you.host_actions) == ["Close the bazaar"]
    assert refusal_code(lambda: bazaar.move("Ann", {"type": "close"})) == "illegal_action"
    bazaar.do(HOST, "host_move", action={"type": "close"})
    assert bazaar.records[0]["steps"][-1]["seat"] is None
