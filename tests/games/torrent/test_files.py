from collections import Counter

import parley
from parley.engine.chance import RandomChance
from parley.games.torrent.content.files import draw_files
from parley.games.torrent.content.options import TorrentOptions
from tests.support.matches import play_out


def many_files(count, **options):
    chance = RandomChance(1)
    return [draw_files(range(1), TorrentOptions(**options), chance, set())[0] for _ in range(count)]


def test_kinds_and_sizes_are_uniform():
    files = many_files(16_000)
    kinds, sizes = Counter(file.kind for file in files), Counter(file.size for file in files)
    assert set(kinds) == {"audio", "video", "software", "document"}
    assert all(3800 < count < 4200 for count in kinds.values())
    assert set(sizes) == set(range(3, 19))
    assert all(880 < count < 1120 for count in sizes.values())


def test_influence_follows_size():
    influence = {file.size: file.influence for file in many_files(500)}
    assert [influence[size] for size in range(3, 19)] == [1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6]


def test_the_range_of_sizes_is_an_option():
    assert {file.size for file in many_files(100, smallest_file=5, largest_file=6)} == {5, 6}


def test_ids_and_titles_are_unique_even_in_the_longest_game():
    match = play_out(parley.new_match("torrent", 6, seed=1, options={"rounds_per_seat": 4}), "random")
    markets = [event for _, event in match.story() if parley.to_json(event)["type"] == "market_opened"]
    files = [file for market in markets for file in market.files]
    assert len({file.id for file in files}) == len({file.title for file in files}) == 24 * 7


def test_the_size_per_influence_is_an_option():
    assert {file.influence for file in many_files(100, smallest_file=17, size_per_influence=2)} == {9}
