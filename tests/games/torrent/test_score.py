import pytest

from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.game import Torrent
from tests.games.torrent.positions import finish, share_round, sharing

ALL = "audio video software document"
ONE_OF_EACH = "audio 6, video 6, software 6, document 6"  # influence 2 each, and 76 left unused


def score_of(seeds, preference, others="", **options):
    return finish(sharing(seeds, others, "", preferences=[preference, "audio", "audio"], **options)).scores[0]


@pytest.mark.parametrize(
    ("preference", "points"),
    [("audio", 2 * 6 + 6), ("audio video", 4 * 3 + 4), ("audio video software", 6 * 2 + 2), (ALL, 8 * 5)],
)
def test_preferred_kinds_are_multiplied(preference, points):
    assert score_of(ONE_OF_EACH, preference) == points + 76


@pytest.mark.parametrize(("others", "multiplier"), [("audio 5", 5), ("audio 6", 1)])
def test_balance_needs_strictly_more_than_a_fifth_of_all_drafted_sizes(others, multiplier):
    assert score_of(ONE_OF_EACH, ALL, others) == 8 * multiplier + 76


def test_cohosting_does_not_change_the_balance():
    match = sharing("audio 9", "video 9", "software 9", "document 9")
    share_round(match, {1: [1], 2: [1], 3: [1]})
    assert match.view(None).balanced


def test_an_empty_network_is_not_balanced_and_ties_share_the_win():
    match = sharing("", "", "")
    assert not match.view(None).balanced
    assert (match.result.scores, match.result.winners) == ([100] * 3, [0, 1, 2])


@pytest.mark.parametrize(("multiplied", "bonus"), [(False, 2), (True, 12)])
def test_cohosts_score_in_full_and_earn_the_seeder_a_point_each(multiplied, bonus):
    match = sharing(
        "audio 12", "", "", preferences=["audio", "audio video", "video"], multiply_share_bonus=multiplied
    )
    share_round(match, {1: [1], 2: [1]})
    assert match.result.scores == [4 * 6 + bonus + 96, 4 * 3 + 96, 4 + 96]
    assert match.result.winners == [0]


def test_a_kicked_out_file_earns_nobody_anything():
    match = sharing("video 12", "video 98", "")
    share_round(match, {1: [1]})
    assert match.result.scores[:2] == [4 + 88, 33 + 2]


def test_unused_bandwidth_is_rounded_down_once():
    match = sharing("video 3", "video 3", "")
    share_round(match, {2: [1, 2]})
    assert [score.unused_points for score in match.view(None).scores] == [98, 98, 97]


@pytest.mark.parametrize(
    ("preference", "options", "points"),
    [
        ("audio", {"one_kind": 4}, 8 + 6 + 76),
        ("audio video", {"two_kinds": 4}, 16 + 4 + 76),
        ("audio video software", {"three_kinds": 4}, 24 + 2 + 76),
        (ALL, {"four_kinds_balanced": 4}, 32 + 76),
        ("audio", {"other_kinds": 2}, 12 + 12 + 76),
        ("audio", {"unused_points": 2}, 12 + 6 + 152),
        ("audio", {"bandwidth": 50}, 12 + 6 + 26),
    ],
)
def test_the_numbers_are_options(preference, options, points):
    assert score_of(ONE_OF_EACH, preference, **options) == points


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_the_rulebook_gives_the_numbers_that_a_new_table_starts_with(seats):
    section = Torrent.rulebook.read_text("utf-8").split("## Recommended numbers")[1].split("##")[0]
    rows = [line.split("|") for line in section.splitlines() if line.startswith("|")][2:]
    options = TorrentOptions(**Torrent.about.recommended_for(seats))
    names = "one_kind", "two_kinds", "three_kinds", "four_kinds", "four_kinds_balanced"
    numbers = [getattr(options, name) for name in (*names, "balance_percent", "bandwidth")]
    assert [int(row[seats]) for row in rows] == numbers
