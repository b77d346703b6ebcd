import pytest

import parley
from parley.rooms.refusal import Refusal
from tests.games.frio.test_rules import ANOKA, BEMIDJI, COKATO, EYOTA, island, spend, turn
from tests.support.matches import json_view
from tests.support.server import bearer
from tests.tables.harness import HOST, Sitting


def known_to(match, seat):
    events = [event for _, event in match.story() if event.is_known_to(seat)]
    return parley.to_json([match.view(seat), match.layout, events, seat is not None and match.observe(seat)])


@pytest.mark.parametrize("viewer", [EYOTA, None])
def test_others_cannot_tell_who_paid_how_full_the_fund_is_or_whether_a_raid_went_inland(viewer):
    one, other = island(), island()
    turn(one, defense={ANOKA: 2}, road={ANOKA: 7}, target=ANOKA, ships=4)
    turn(other, defense={BEMIDJI: 1, COKATO: 1}, target=ANOKA, ships=4)
    assert known_to(one, viewer) == known_to(other, viewer)


def test_spending_stays_secret_after_the_end():
    one, other = island(turns=1), island(turns=1)
    turn(one, defense={ANOKA: 2}, road={BEMIDJI: 2})
    turn(other, road={ANOKA: 2}, defense={BEMIDJI: 2})
    assert known_to(one, EYOTA) == known_to(other, EYOTA)


def test_the_number_of_turns_is_secret_from_bots_too_unless_announced():
    assert known_to(island(turns=3), ANOKA) == known_to(island(turns=9), ANOKA)
    assert json_view(island(turns=3, announce_end=True))["turns"] == 3


def test_a_region_sees_only_its_own_points():
    assert json_view(island(), BEMIDJI)["points"] == [None, 10, None, None, None, None]


def test_a_table_tells_the_number_of_turns_only_to_the_host_in_the_lobby():
    short, usual = (Sitting("Ann", game="frio", seats=6, **options) for options in ({"turns": 3}, {}))
    assert short.seen_by(HOST).options == {"turns": 3}
    assert short.seen_by("Ann") == usual.seen_by("Ann")
    for sitting in (short, usual):
        sitting.do(HOST, "start")
    assert short.seen_by(HOST) == usual.seen_by(HOST)


def test_a_sealed_spend_cannot_be_taken_back():
    sitting = Sitting("Ann", game="frio", seats=6, start=True)
    sitting.move("Ann", spend(1))
    with pytest.raises(Refusal):
        sitting.do("Ann", "take_back", prompt=sitting.hand("Ann").prompt)


def test_at_a_table_turn_ones_talk_stays_in_the_region_and_a_timeout_spends_nothing(server):
    table = server.table(game="frio", seats=6, names=["Ann", "Bo"], start=True)
    with table.socket(table.tokens[0]) as ann, table.socket(table.tokens[1], table.host_token) as bo:
        ann.do("say", text="Hush")
        bo.do("set_clock", seconds=1)
        ann.until(lambda snapshot: snapshot["position"]["view"]["history"])
        ann.do("say", text="Ahoy")
        bo.sync()
        assert (
            "Hush" in "".join(ann.heard),
            "Hush" in "".join(bo.heard),
            "Ahoy" in "".join(bo.heard),
        ) == (True, False, True)
    assert table.state(0)["view"]["accounts"][0].items() >= {"defense": 0, "road": 0}.items()


@pytest.mark.parametrize("host_plays", [False, True])
def test_the_record_goes_only_to_a_host_who_did_not_play(server, host_plays):
    table = server.table(game="frio", seats=6, names=["Ann"], start=True, turns=1)
    with table.socket(table.tokens[0], *[table.host_token] * host_plays) as ann:
        ann.do("move", prompt=table.state(0)["prompt"], action=spend(1))
    table.play_until()
    statuses = [
        server.http.get(f"{table.path}/record", headers=bearer(token)).status_code
        for token in (None, table.tokens[0], table.host_token)
    ]
    assert statuses == [403, 403, 403 if host_plays else 200]
    replay = server.http.get(f"/client/tables/{table.code}/replay/1").raise_for_status()
    assert "In secret" not in replay.text
    assert all(position["view"]["accounts"] == [] for position in replay.json()["positions"])
