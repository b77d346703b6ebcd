import pytest

import parley
from tests.games.pride.positions import ENDURE, ROLL, SHIELD, race, roll, stored_rolls
from tests.support.matches import play_out
from tests.support.scripted import rig

BOT = parley.make_bot("steady", "pride")


def choice(match, seat):
    return parley.to_json(BOT.choose(match.observe(seat)))


def test_it_hinders_the_leader_counting_cards_in_hand():
    match = race(1, 17, 15, hands={2: ["honour-4"]})
    roll(match, 1, "prejudice-1")
    assert choice(match, 0) == {"type": "target", "seat": 2}


@pytest.mark.parametrize(
    ("card", "expected"), [("pride-1", ENDURE), ("pirate-2", {"type": "play", "card": SHIELD})]
)
def test_it_saves_a_shield_for_a_real_loss(card, expected):
    match = race(7, 0, hands={0: [SHIELD]})
    roll(match, 1, card)
    assert choice(match, 0) == expected


def test_it_hoards_forward_cards_until_they_win_or_hop_the_rancher():
    cards = ["honour-1", "honour-3", "honour-4"]
    assert choice(race(3, 0, hands={0: cards}), 0) == ROLL
    assert choice(race(6, 0, hands={0: cards}), 0) == {"type": "play", "card": "honour-4"}
    assert BOT.interject(race(0, 27, hands={1: cards}).observe(1)) is None
    assert BOT.interject(race(0, 28, hands={1: cards}).observe(1)).card == "honour-3"


def test_it_does_better_than_random():
    games = [play_out(parley.new_match("pride", 2, seed), ["steady", "random"], seed) for seed in range(600)]
    assert sum(match.result.winners == [0] for match in games) > 300


def test_at_a_live_table_a_bot_plays_a_winning_card_out_of_turn(own_server):
    table = own_server.table(game="pride", seats=2, names=["Ann", "Bo"], start=True, first_seat=0)
    anns = [(pips, None) for pips in (1, 2, 2, 2, 2, 2, 2)]
    bos = [(6, "honour-4"), *((pips, None) for pips in (5, 6, 6, 6, 4, 2))]
    rig(table, stored_rolls(2, *(each for pair in zip(anns, bos, strict=True) for each in pair)))
    with table.socket(table.host_token) as host:
        assert host.snapshot["position"]["to_act"] == [0]
        host.do("set_pace", pace="instant")
        host.do("set_bot", seat=1, bot="steady")
        assert host.until(lambda snapshot: snapshot["position"]["result"])["position"]["result"][
            "winners"
        ] == [1]
