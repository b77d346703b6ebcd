"""What goes into a printed copy, and the command's refusals."""

from collections import Counter

import pytest

from parley.engine.registry import find_game
from parley.printing import pdf
from parley.printing.printout import printout_of
from parley.server.http.pages import CLIENT
from tests.support.server import bearer


@pytest.mark.parametrize(
    ("options", "sizes", "needed"),
    [({}, range(3, 19), 84), ({"smallest_file": 7, "largest_file": 8, "spare_files": 3}, range(7, 9), 108)],
)
def test_the_deck_of_files_is_fair_and_lasts_the_draft(options, sizes, needed):
    deck = printout_of(find_game("torrent"), 6, options, with_secrets=True).stand_ins
    copies = Counter((file.kind, file.size) for file in deck)
    assert set(copies) == {
        (kind, size) for kind in ("audio", "video", "software", "document") for size in sizes
    }
    assert len(set(copies.values())) == 1
    assert needed <= len(deck) < needed + len(copies)
    assert len({file.title for file in deck}) == len(deck)
    assert all(file.influence == (file.size + 1) // 3 for file in deck)


def test_only_the_host_in_the_lobby_prints_a_secret_option(server):
    short, long = (server.table(6, ["Ann"], "frio", turns=turns, road_cost=11) for turns in (5, 37))

    def printed(table, token):
        path = f"/client/tables/{table.code}/printout"
        return server.http.get(path, headers=bearer(token)).raise_for_status().json()

    assert printed(long, long.host_token)["secrets"] == {"turns": 37}
    assert printed(long, None)["changes"] == ["Road cost: 11"]
    assert printed(short, None) == printed(long, None) == printed(long, long.tokens[0])
    long.start().raise_for_status()
    assert printed(long, long.host_token) == printed(short, None)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess", "a.html"], "chess"),
        (["pride", "a.docx"], ".pdf or .html"),
        (["pride", "a.html", "--paper", "a3"], "a4 or letter"),
        (["pride", "missing/a.html"], "Cannot write"),
        (["frio", "a.html", "--set", "turns=0"], "turns"),
        (["pride", "a.html", "--content", "missing"], "missing"),
        (["pride", "a.pdf"], "needs Chromium, Chrome or Edge"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(shell, tmp_path, monkeypatch, arguments, words):
    monkeypatch.delenv("PARLEY_CHROMIUM", raising=False)
    monkeypatch.setattr(pdf, "BROWSERS", ())
    assert words in shell.error("print", *arguments)
    assert not list(tmp_path.iterdir())


def test_phones_load_no_print_code():
    def loaded_by(page):
        html = (CLIENT / page).read_text("utf-8")
        files = (file for file in (CLIENT / "assets").iterdir() if file.name in html)
        return "".join(file.read_text("utf-8") for file in files)

    for sign in ("Playing on paper", ".cut-marks"):
        assert sign in loaded_by("print.html")
        assert sign not in loaded_by("index.html")


def test_each_recommended_set_is_offered_under_its_number_of_players():
    torrent = find_game("torrent")
    versions = printout_of(torrent, 6, {}, with_secrets=True).versions
    assert versions == {
        "Rules as written": {},
        **{f"Recommended rules for {n} players": torrent.about.recommended_for(n) for n in (3, 4, 5, 6)},
    }
    corporation = printout_of(find_game("corporation"), 4, {}, with_secrets=True)
    assert [*corporation.versions][1:] == [
        "Recommended rules for 2 or 3 players",
        "Recommended rules for 4 players",
    ]


@pytest.mark.parametrize("name", ["torrent", "frio", "pride", "corporation", "rivendell"])
def test_a_full_tables_parts_keep_the_name_of_the_version_that_was_chosen(name):
    game = find_game(name)
    most = game.about.max_seats
    for version, options in printout_of(game, most, {}, with_secrets=True).versions.items():
        assert printout_of(game, most, options, with_secrets=True).rules_name == version
