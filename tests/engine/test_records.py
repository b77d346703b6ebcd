import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parley
from tests.support.matches import json_view, play_out
from tests.support.strategies import JSON

RELEASED = sorted((Path(__file__).parents[1] / "fixtures" / "records").glob("*.json"))


def finished_record():
    return play_out(parley.new_match("torrent", 3, seed=2), "steady").record()


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_record_from_an_earlier_release_gives_the_same_scores(path):
    stored = json.loads(path.read_bytes())
    assert parley.replay(stored["record"]).result.scores == stored["scores"]


def test_half_a_record_can_be_played_on():
    record = finished_record()
    match = parley.replay({**record, "steps": record["steps"][:10]})
    assert json_view(match)["phase"] == "draft"
    assert play_out(match, "random").record()["steps"][:10] == record["steps"][:10]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda record: record.update(format=2), "format is newer than 1"),
        (lambda record: record.update(rules=2), "rules allows up to 1"),
        (lambda record: record.update(seats=9), "seats allows 3 to 6"),
        (lambda record: record.update(names=["Ann"]), "one name for each seat"),
        (lambda record: record.pop("steps"), "needs the field steps"),
        (lambda record: record.update(setup=[3]), "chance allows 0 to 2 here, not 3"),
        (lambda record: record["steps"][2]["chance"].pop(), "Step 3 .* fewer outcomes"),
        (lambda record: record["steps"][0]["chance"].append(1), "Step 1 .* more outcomes"),
        (lambda record: record["steps"][1].update(seat=0), "Step 2 .* not waiting for you"),
        (lambda record: record["steps"][1].update(seat=None), "no host actions"),
        (lambda record: record["steps"].append(record["steps"][-1]), "The game is over"),
    ],
)
def test_a_spoilt_record_is_refused_with_the_cause(spoil, message):
    record = finished_record()
    spoil(record)
    with pytest.raises(parley.ParleyError, match=message):
        parley.replay(record)


@given(st.sampled_from(["game", "seats", "options", "setup"]), JSON)
def test_no_data_raises_anything_but_parley_error(field, value):
    record = {
        **parley.new_match("torrent", 3).record(),
        field: value,
        "steps": [{"seat": 0, "action": value}],
    }
    for data in (value, record):
        with pytest.raises(parley.ParleyError):
            parley.replay(data)


def test_a_host_action_is_recorded_with_no_seat(plugin):
    match = parley.new_match("bazaar", 2)
    match.play(None, {"type": "close"})
    assert match.record()["steps"] == [{"seat": None, "action": {"type": "close"}, "chance": []}]
    assert parley.replay(match.record()).result == match.result
