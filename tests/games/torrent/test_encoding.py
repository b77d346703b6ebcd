import pytest

import parley
from parley.bots.search import SearchBot, playouts
from parley.engine.chance import RandomChance
from parley.games.torrent.analysis.encoding import TorrentEncoding
from tests.games.torrent.positions import drafting, offer_first_seeds, sharing


def numbers(match, seat):
    encoding, observation = TorrentEncoding(match.layout, match.seats), match.observe(seat)
    return [encoding.number(observation, action) for action in observation.legal_actions]


def test_files_are_numbered_by_their_place_in_the_market():
    assert numbers(drafting("audio 3, video 21, audio 4, audio 5", bandwidth=20, largest_file=21), 0) == [
        17,
        19,
        20,
        15,
    ]


def test_requests_have_a_bit_for_each_rival_from_the_next_seat_on():
    match = sharing("audio 6", "video 12", "audio 3")
    offer_first_seeds(match)
    first = TorrentEncoding(match.layout, 3).action_count() - 4
    assert [number - first for number in numbers(match, 1)] == [0, 2, 1, 3]


@pytest.mark.parametrize(
    "options",
    [
        {"smallest_file": 2, "largest_file": 2, "bandwidth": 300, "spare_files": 3, "size_per_influence": 10},
        {"smallest_file": 50, "largest_file": 50, "bandwidth": 20, "spare_files": 0, "unused_points": 0},
        {"one_kind": 0, "other_kinds": 20, "size_per_influence": 1, "balance_percent": 0},
    ],
)
def test_extreme_options_can_be_encoded_and_searched(options):
    match = parley.new_match("torrent", 3, 1, {"rounds_per_seat": 1, **options})
    encoding, bot = TorrentEncoding(match.layout, 3), SearchBot(match.game, RandomChance(1), playouts(1))
    widths = set()
    while match.result is None:
        seat = match.to_act[0]
        features = encoding.features(match.observe(seat))
        widths.add(len(features))
        assert all(-1 <= feature <= 1 for feature in features)
        assert max(numbers(match, seat)) < encoding.action_count()
        match.apply(seat, bot.choose(match.observe(seat)))
    assert len(widths) == 1
