import pytest

import parley
from parley.engine.chance import RandomChance
from parley.games.torrent import TORRENT
from parley.games.torrent.analysis.study import COHOSTED, DRAFTED, TorrentStudy
from tests.games.torrent.positions import PASS, drafting, offer_first_seeds, sharing


def watched(study, match, seat, action):
    name = study.move_name(seat, TORRENT.read_action(action))
    assert name in study.move_names()
    for event in match.apply(seat, action):
        study.see_event(event)
    return name


def test_it_follows_a_round_of_the_draft():
    match = drafting("audio 3, video 10, software 18, document 7")
    study = TorrentStudy(TORRENT, match.state)
    moves = [{"type": "draft", "file": 1}, {"type": "draft", "file": 2}, PASS]
    assert study.elapsed() == 0
    names = [watched(study, match, seat, move) for seat, move in enumerate(moves)]
    assert names == ["Take a file of a preferred kind", "Take a file of another kind", "Pass"]
    assert (study.elapsed(), study.standings()) == (1, [103, 93, 100])
    assert study.heat == {(DRAFTED, "audio 3"): 1, (DRAFTED, "video 10"): 1}
    assert "video 10" in {cell.id for cell in study.heat_maps()[0].cells}


def test_it_sums_up_a_finished_match():
    match = sharing("audio 12", "video 6", "", preferences=["audio", "audio video", "audio"], first_seat=1)
    study = TorrentStudy(TORRENT, match.state)
    offer_first_seeds(match)
    requests = enumerate([[], [1], [1]])
    names = [watched(study, match, seat, {"type": "cohost", "files": files}) for seat, files in requests]
    assert names == ["Co-host nothing", "Co-host every offer", "Co-host some offers"]
    assert (study.elapsed(), study.heat) == (7, {(COHOSTED, "audio 12"): 2})
    assert study.traits(1) == {"Turn order": "1st", "Kinds preferred": "2 kinds"}
    assert study.traits(0)["A single kind"] == "Also a rival's single kind"
    assert study.measures() == {
        "Network balanced": False,
        "Winner's points": 122,
        "Winner's lead": 2,
        "Seeds per seat": 2 / 3,
        "Unused bandwidth per seat": 94,
        "Files kicked out": 0,
        "Co-hosts per seed": 1,
    }


@pytest.mark.parametrize(
    ("probe", "lengths"), [("prefer1", {1}), ("prefer3", {3}), ("prefer_any", {1, 2, 3, 4})]
)
def test_a_probe_prefers_its_number_of_kinds(probe, lengths):
    bot, observation = (
        TorrentStudy.probes[probe](RandomChance(1)),
        parley.new_match("torrent", 4, 1).observe(0),
    )
    assert {len(bot.choose(observation).kinds) for _ in range(40)} == lengths
