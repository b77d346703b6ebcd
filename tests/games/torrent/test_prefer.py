import pytest

import parley
from tests.support.matches import json_view, play_out


@pytest.fixture
def match():
    return parley.new_match("torrent", 3, seed=1)


def test_any_one_to_four_kinds_may_be_preferred(match):
    assert sorted(len(action.kinds) for action in match.legal_actions(0)) == [1] * 4 + [2] * 6 + [3] * 4 + [4]


@pytest.mark.parametrize("kinds", [[], ["audio", "audio"], ["video", "audio"], ["books"], "audio"])
def test_other_lists_are_refused(match, kinds):
    with pytest.raises(parley.IllegalAction):
        match.apply(0, {"type": "prefer", "kinds": kinds})


def test_seats_seal_in_any_order_and_only_once(match):
    match.apply(2, {"type": "prefer", "kinds": ["video"]})
    assert match.to_act == [0, 1]
    assert match.legal_actions(2) == []
    with pytest.raises(parley.IllegalAction):
        match.apply(2, {"type": "prefer", "kinds": ["audio"]})


def test_a_preference_is_secret_until_the_game_is_over(match):
    events = match.apply(1, {"type": "prefer", "kinds": ["video"]})
    assert [event.audience for event in events if "video" in str(event)] == [(1,)]
    assert json_view(match, 1)["preferences"] == [None, ["video"], None]
    assert json_view(match, 0)["preferences"] == json_view(match)["preferences"] == [None] * 3
    play_out(match, "random")
    assert json_view(match)["preferences"][1] == ["video"]
