import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parley
from parley.games.torrent.rules.actions import Draft
from tests.support.matches import json_view, play_out
from tests.support.strategies import JSON


def python(code, **env):
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, capture_output=True, text=True, check=True, env={**os.environ, **env}
    ).stdout


def drafting():
    match = parley.new_match("torrent", seats=3, seed=1, options={"first_seat": 0})
    for seat in range(3):
        match.apply(seat, {"type": "prefer", "kinds": ["audio"]})
    return match


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "chess"}, "game allows .*torrent.*not 'chess'"),
        ({"game": ["torrent"]}, "game allows"),
        ({"seats": 2}, "seats allows 3 to 6"),
        ({"seats": 7}, "seats allows 3 to 6"),
        ({"seats": 4.0}, "seats allows 3 to 6"),
        ({"seed": "x"}, "seed allows a whole number"),
        ({"options": []}, "must be an object"),
        ({"options": {"colour": 1}}, "no option 'colour'. It allows first_seat, multiply_share_bonus"),
        ({"options": {"first_seat": 4}}, "first_seat allows 0 to 3, or null"),
        ({"options": {"first_seat": -1}}, "first_seat allows 0 to 3, or null"),
        ({"options": {"first_seat": True}}, "first_seat allows a whole number, or null, not true"),
        ({"options": {"multiply_share_bonus": 1}}, "multiply_share_bonus allows true or false"),
        ({"options": {"one_kind": 21}}, r"one_kind allows a whole number \(0 to 20\), not 21"),
        ({"options": {"smallest_file": 30}}, "smallest_file allows at most largest_file"),
    ],
)
def test_a_bad_setup_names_the_field_and_what_it_allows(arguments, message):
    with pytest.raises(parley.ParleyError, match=message):
        parley.new_match(**{"game": "torrent", "seats": 4, **arguments})


@pytest.mark.parametrize(
    ("seat", "action", "message"),
    [
        (0, {"type": "draft", "file": True}, "file allows a whole number, not true"),
        (0, Draft(True), "file allows a whole number, not true"),
        (0, {"type": "draft", "file": 1.0}, "file allows a whole number"),
        (0, {"type": "draft"}, "needs the field file"),
        (0, {"type": "pass", "file": 1}, "has no field 'file'"),
        (0, {"file": 1}, "type is prefer, draft"),
        (False, {"type": "pass"}, "seat allows 0 to 2"),
        (-3, {"type": "pass"}, "seat allows 0 to 2"),
        (None, {"type": "pass"}, "seat allows 0 to 2"),
    ],
)
def test_a_malformed_action_is_refused_in_words(seat, action, message):
    match = drafting()
    before = match.record()
    with pytest.raises(parley.IllegalAction, match=message):
        match.apply(seat, action)
    assert match.record() == before


@given(st.sampled_from(["prefer", "cohost", "offer"]), st.sampled_from(["kinds", "files", "file"]), JSON)
def test_no_data_raises_anything_but_illegal_action(tag, field, value):
    for action in (value, {"type": tag, field: value}):
        with pytest.raises(parley.IllegalAction):
            drafting().apply(0, action)


def test_a_refused_action_uses_up_no_chance():
    disturbed = drafting()
    with pytest.raises(parley.IllegalAction):
        disturbed.apply(2, {"type": "pass"})
    assert play_out(disturbed, "random").record() == play_out(drafting(), "random").record()


def test_a_clone_has_the_same_future():
    match = drafting()
    assert play_out(match.clone(), "random").record() == play_out(match, "random").record()


def test_a_seed_gives_the_same_match_in_any_process():
    code = (
        "import json, parley; from tests.support.matches import play_out;"
        "print(json.dumps(play_out(parley.new_match('torrent', 4, seed=7), 'steady').record()))"
    )
    here = play_out(parley.new_match("torrent", 4, seed=7), "steady").record()
    assert [json.loads(python(code, PYTHONHASHSEED=seed)) for seed in "12"] == [here, here]


def test_matches_without_a_seed_differ():
    first, second = (play_out(parley.new_match("torrent", 3), "random").record() for _ in range(2))
    assert first != second


def test_the_engine_loads_no_web_or_database_library():
    loaded = python("import sys, parley; parley.new_match('torrent', 3); print(*sys.modules)").split()
    assert not {"fastapi", "starlette", "uvicorn", "sqlalchemy", "sqlite3", "typer", "rich"} & set(loaded)


def test_changing_what_a_match_hands_out_does_not_change_it():
    match = drafting()
    before = json_view(match, 0), match.legal_actions(0)
    for handed_out in (match.to_act, match.legal_actions(0), match.view(0).servers, match.record()["steps"]):
        handed_out.clear()
    assert (json_view(match, 0), match.legal_actions(0), match.to_act) == (*before, [0])


def test_an_unknown_bot_is_refused_with_the_choices():
    with pytest.raises(parley.ParleyError, match="bot allows steady, random or search"):
        parley.make_bot("genius", "torrent")


def test_a_bot_with_nothing_to_decide_says_so():
    with pytest.raises(parley.ParleyError, match="Seat 2 has nothing to decide"):
        parley.make_bot("steady", "torrent").choose(drafting().observe(2))


def test_an_observation_holds_the_events_that_its_seat_saw_and_survives_a_replay():
    match = parley.new_match("frio", 6, seed=1)
    for seat in range(6):
        match.apply(seat, {"type": "spend", "defense": seat, "road": 0})
    clone, events = match.clone(), match.observe(2).events
    accounts = [event for event in parley.to_json(events) if event["type"] == "accounted"]
    assert [event["account"]["defense"] for event in accounts] == [2]
    assert len(events) == 6 + 2 + 1
    clone.apply(0, {"type": "spend", "defense": 0, "road": 0})
    assert match.observe(2).events == events == parley.replay(match.record()).observe(2).events
