import pytest

import parley
from parley.bots.search import SearchBot, playouts
from parley.engine.chance import RandomChance
from parley.games.torrent import TORRENT
from parley.games.torrent.bots.tactics import TorrentTactics
from parley.games.torrent.content.files import File
from parley.games.torrent.rules.state import SLICES
from tests.games.torrent.positions import PASS, drafting, offer_first_seeds, sharing

MARKET = "audio 12, video 11, software 17, audio 3"


def searched(match, seat, budget=40):
    return parley.to_json(SearchBot(TORRENT, RandomChance(1), playouts(budget)).choose(match.observe(seat)))


def test_it_declines_a_small_gain_that_would_hand_the_seeder_the_win():
    # Seat 1 leads 120 to 118. Co-hosting would gain it 3 points, and the seeder 10.
    match = sharing("audio 18", "", "", preferences=["audio", "audio video software", "video"])
    match.state.servers[1].cohosted = (File(9, "video", 30, 10, "From an earlier round"),)
    offer_first_seeds(match)
    assert parley.make_bot("steady", "torrent", 1).choose(match.observe(1)).files == (1,)
    assert searched(match, 1) == {"type": "cohost", "files": []}


def test_it_reads_a_preference_from_the_files_drafted():
    match = sharing("video 12, video 9, video 15, video 6", "", "")
    tactics, chance = TorrentTactics(TORRENT, match.observe(1)), RandomChance(1)
    guesses = [tactics.imagine(chance).servers[0].preference for _ in range(50)]
    assert guesses.count(("video",)) > 45


def test_a_few_playouts_cannot_talk_it_out_of_a_file_that_is_far_the_best():
    match = drafting("video 12, audio 17, software 15, video 3", **TORRENT.about.recommended_for(3))
    for seed in range(20):
        bot = SearchBot(TORRENT, RandomChance(seed), playouts(5))
        assert parley.to_json(bot.choose(match.observe(0))) == {"type": "draft", "file": 2}


def test_its_playouts_keep_scarce_room_for_a_larger_file_of_the_preferred_kind():
    def asked_for(later):
        match = sharing("audio 12, " + later, "video 48, video 47", "", one_kind=3)
        offer_first_seeds(match)
        match.state.servers[2].free_slices = 8 * SLICES
        tactics = TorrentTactics(TORRENT, match.observe(2))
        return tactics.playout_action(match.state, 2, RandomChance(1)).files

    assert (asked_for("video 18"), asked_for("audio 18")) == ((1,), ())


NO_POINTS = ["one_kind", "two_kinds", "three_kinds", "four_kinds", "four_kinds_balanced", "other_kinds"]


@pytest.mark.parametrize(
    "options",
    [
        {},
        dict.fromkeys([*NO_POINTS, "cohost_points", "unused_points", "balance_percent", "spare_files"], 0),
        {"bandwidth": 20, "smallest_file": 15, "largest_file": 50},
        {"bandwidth": 300, "smallest_file": 2, "largest_file": 2, "size_per_influence": 10},
    ],
)
def test_every_action_that_it_would_try_is_legal(options):
    match, chance = parley.new_match("torrent", 4, 1, options), RandomChance(1)
    while match.to_act:
        seat = match.to_act[0]
        tactics = TorrentTactics(TORRENT, match.observe(seat))
        world = tactics.imagine(chance)
        usual, tried = tactics.playout_action(world, seat, chance), tactics.candidates(world, seat)
        assert len(set(tried)) == len(tried)
        assert {usual, *tried} <= set(match.legal_actions(seat))
        match.apply(seat, usual)


def with_secret_preference(other):
    return drafting(MARKET, ("audio", "video" if other else "audio", "audio"))


def with_sealed_offer(other):
    match = sharing("audio 6, video 9", "video 12, audio 15", "")
    match.apply(1, {"type": "offer", "file": 4 if other else 3})
    return match


def with_sealed_request(other):
    match = sharing("audio 6", "video 12", "audio 9")
    offer_first_seeds(match)
    match.apply(1, {"type": "cohost", "files": [1, 3] if other else []})
    return match


@pytest.mark.parametrize("position", [with_secret_preference, with_sealed_offer, with_sealed_request])
def test_a_rivals_secret_changes_nothing(position):
    one, other = position(False), position(True)
    assert one.state != other.state
    worlds = [TorrentTactics(TORRENT, each.observe(0)).imagine(RandomChance(1)) for each in (one, other)]
    assert worlds[0] == worlds[1]
    assert searched(one, 0) == searched(other, 0)


def advice(match, seat):
    return [TORRENT.word_action(match.state, seat, action) for action in match.legal_actions(seat)]


def test_hints_name_what_the_player_sees():
    assert advice(parley.new_match("torrent", 3, 1), 0)[4] == "Pick audio and video as your loot"
    match = drafting(MARKET)
    match.apply(0, PASS)
    match.apply(1, PASS)
    title = match.view(2).market[3].title
    assert advice(match, 2)[3:] == [
        f"Take “{title}” (audio, size 3)",
        "Take all the files that are left",
        "Pass",
    ]
    match = sharing("audio 6", "", "")
    assert advice(match, 0) == ["Offer “A file” (audio, size 6)"]
    offer_first_seeds(match)
    assert advice(match, 1) == ["Co-host nothing", "Co-host “A file”"]
