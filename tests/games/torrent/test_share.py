import pytest

import parley
from tests.games.torrent.positions import actions, cohosted, free, offer_first_seeds, share_round, sharing
from tests.support.matches import json_view


def test_offers_are_sealed_and_revealed_together():
    match = sharing("audio 6, audio 9", "video 12", "")
    assert match.to_act == [0, 1]
    match.apply(0, {"type": "offer", "file": 2})
    assert json_view(match, 1)["offers"] == []
    assert json_view(match, 1)["servers"][0]["unoffered"] == [1, 2]
    match.apply(1, {"type": "offer", "file": 3})
    assert [file["id"] for file in json_view(match)["offers"]] == [2, 3]


def test_each_seed_is_offered_once_and_then_the_game_ends():
    match = sharing("audio 6, audio 9", "video 12", "")
    with pytest.raises(parley.IllegalAction, match="seed of your own"):
        match.apply(0, {"type": "offer", "file": 3})
    share_round(match)
    assert (match.to_act, actions(match, 0)) == ([0], [{"type": "offer", "file": 2}])
    share_round(match)
    assert match.result


def test_any_subset_of_the_others_offers_may_be_chosen_even_without_seeds():
    match = sharing("audio 6", "video 12", "")
    offer_first_seeds(match)
    assert [action["files"] for action in actions(match, 0)] == [[], [2]]
    assert [action["files"] for action in actions(match, 2)] == [[], [1], [2], [1, 2]]


@pytest.mark.parametrize("files", [[3], [2, 1], [1, 1], [9]])
def test_own_unordered_repeated_or_unknown_files_are_refused(files):
    match = sharing("audio 6", "video 12", "audio 3")
    offer_first_seeds(match)
    with pytest.raises(parley.IllegalAction):
        match.apply(2, {"type": "cohost", "files": files})


def test_a_lone_seeder_is_not_asked_to_cohost():
    match = sharing("", "video 12", "")
    offer_first_seeds(match)
    assert match.to_act == [0, 2]


def test_the_designers_example_splits_six_three_ways():
    match = sharing("audio 6", "", "")
    share_round(match, {1: [1], 2: [1]})
    assert free(match) == [98, 98, 98]


def test_a_file_that_nobody_cohosts_keeps_its_size():
    match = sharing("audio 6", "", "")
    share_round(match)
    assert free(match) == [94, 100, 100]


def test_shares_are_exact_so_three_thirds_fill_a_server_without_overload():
    match = sharing("audio 10", "audio 10", "audio 10", "video 99, video 1", "video 90")
    match.state.servers[3].unoffered = match.state.servers[4].unoffered = {}
    match.state.waiting = [0, 1, 2]
    share_round(match, {0: [2], 1: [3], 2: [1], 4: [1, 2, 3]})
    assert (cohosted(match)[4], free(match)[4]) == ([1, 2, 3], 0)


def kicks(events):
    found = (event["kick"] for event in events if event["type"] == "kicked_out")
    return [(kick["wave"], kick["seat"], kick["file"]["id"]) for kick in found]


def test_overload_drops_the_largest_printed_size_not_the_largest_share():
    match = sharing("audio 12", "audio 10", "video 92", "", "")
    assert kicks(share_round(match, {2: [1, 2], 3: [1]})) == [(1, 2, 1)]
    assert cohosted(match)[2] == [2]


def test_a_tie_drops_the_lowest_id():
    match = sharing("audio 10", "audio 10", "video 93")
    assert kicks(share_round(match, {2: [1, 2]})) == [(1, 2, 1)]


def test_overloaded_servers_drop_at_the_same_moment():
    match = sharing("audio 12", "video 97", "video 97")
    assert kicks(share_round(match, {1: [1], 2: [1]})) == [(1, 1, 1), (1, 2, 1)]


def test_a_drop_can_overload_another_server_in_the_next_wave():
    match = sharing("audio 12", "video 97", "video 95")
    assert kicks(share_round(match, {1: [1], 2: [1]})) == [(1, 1, 1), (2, 2, 1)]
    assert free(match) == [88, 3, 5]


def test_room_made_by_ones_own_offer_counts():
    match = sharing("audio 12", "video 10, video 89", "")
    assert kicks(share_round(match, {1: [1], 2: [2]})) == []
    assert free(match)[1] == 0


def test_seeds_and_earlier_files_are_never_dropped():
    match = sharing("audio 18, audio 4", "video 90", "")
    share_round(match, {1: [1]})
    assert kicks(share_round(match, {1: [2]})) == [(1, 1, 2)]
    assert cohosted(match)[1] == [1]
