import pytest

import parley
from tests.games.torrent.positions import drafting, offer_first_seeds, sharing
from tests.support.matches import play_out


def choice(match, seat):
    return parley.to_json(parley.make_bot("steady", "torrent", 1).choose(match.observe(seat)))


@pytest.mark.parametrize("seats", [3, 6])
def test_steady_beats_a_table_of_random_bots(seats):
    bots = ["steady"] + ["random"] * (seats - 1)
    results = [play_out(parley.new_match("torrent", seats, seed), bots, seed).result for seed in range(40)]
    assert sum(0 in result.winners for result in results) >= 30


def test_it_drafts_its_preferred_kind():
    assert choice(drafting("video 18, audio 11, software 17, audio 3"), 0) == {"type": "draft", "file": 2}


def test_it_passes_on_files_that_cost_more_than_they_score():
    assert choice(drafting("video 18, video 16, software 13, document 10"), 0) == {"type": "pass"}


@pytest.mark.parametrize(("own_seeds", "files"), [("", [1]), ("video 99", [])])
def test_it_cohosts_what_pays_and_fits(own_seeds, files):
    match = sharing("audio 18", "video 16", own_seeds)
    match.state.servers[2].unoffered, match.state.waiting = {}, [0, 1]
    offer_first_seeds(match)
    assert choice(match, 2) == {"type": "cohost", "files": files}


def test_it_keeps_room_to_cohost_when_every_file_pays_well():
    kinds = ["audio video software"] * 3
    match = drafting("audio 17, video 17, software 17, audio 17", kinds, three_kinds=4)
    assert choice(match, 0)["type"] == "draft"
    match.state.servers[0].free_slices //= 2
    assert choice(match, 0) == {"type": "pass"}


def test_a_table_of_six_leaves_itself_room_to_share():
    match = parley.new_match("torrent", 6, 1, {"one_kind": 12, "two_kinds": 8})
    bot = parley.make_bot("steady", "torrent", 1)
    for seat in range(6):
        match.apply(
            seat, {"type": "prefer", "kinds": ["audio", "video"] if seat % 2 else ["software", "document"]}
        )
    while match.view(None).phase == "draft":
        match.apply(seat := match.to_act[0], bot.choose(match.observe(seat)))
    assert min(server.free for server in match.view(None).servers) >= 10
