"""Variants as the workshop holds them, and the words for what they change."""

from pathlib import Path

import pytest

from parley.content import read_folder
from parley.content.drafts import completed, draft_of, edited, read_draft
from parley.content.forms import forms_of
from parley.engine.registry import find_game, game_ids
from parley.tables.changes import changes_between, changes_from_written
from tests.content.folders import Folder, new_industry, small_valley

FIXTURES = Path(__file__).parents[1] / "fixtures"


def reading(game, **edits):
    game = find_game(game)
    return read_draft(game, edited(draft_of(game, {}), edits))


@pytest.mark.parametrize("name", [*game_ids(), "bazaar"])
def test_every_box_of_the_forms_is_in_a_draft_that_reads_back(plugin, name):
    game = find_game(name)
    for seats in range(game.about.min_seats, game.about.max_seats + 1):
        options = game.about.recommended_for(seats)
        found = read_draft(game, draft := draft_of(game, options))
        assert (found.faults, changes_between(game, options, found.options)) == ([], [])
    for sheet in forms_of(game):
        row = next((key for key in draft if key.startswith(f"{sheet.name}/")), "")
        prefix = row if sheet.shape == "rows" else sheet.name
        for field in sheet.fields:
            assert draft[f"{prefix}/{field.name}"] in dict(field.choices) or field.control != "choice"


def test_files_survive_the_workshop_and_a_download():
    released = read_folder(FIXTURES / "content" / "pride-1")
    for name, options in (
        released,
        ("rivendell", small_valley().options),
        ("corporation", new_industry().options),
    ):
        game = find_game(name)
        assert read_draft(game, draft_of(game, options)).options == options
        assert Folder(name, "xlsx", options).options == options


def test_an_option_that_changes_the_content_moves_into_its_sheet():
    prices = draft_of(find_game("corporation"), {"numbers": {"industries.oil.cost": 5}})
    valley = draft_of(find_game("rivendell"), {"start": {"sam": "g2"}})
    assert (prices["industries/oil/cost"], valley["pieces/sam/start"], valley["options/start"]) == (
        "5",
        "g2",
        "",
    )


def test_a_draft_gains_what_the_game_has_gained_and_regains_no_removed_row():
    game = find_game("corporation")
    whole = draft_of(game, {})
    old = {
        key: text
        for key, text in whole.items()
        if not key.startswith(("tiers", "options/sh", "civil/school"))
    }
    assert whole.keys() - completed(game, old).keys() == {
        key for key in whole if key.startswith("civil/school")
    }


@pytest.mark.parametrize(
    ("game", "key", "text", "place", "words"),
    [
        ("corporation", "industries/oil/cost", "lots", None, "This takes a whole number from 1 to 100000."),
        ("corporation", "industries/oil/cost", " ", None, "but is empty"),
        ("corporation", "industries/oil/count", "11", "industries", "tiles must add up to 64, not 65"),
        ("corporation", "industries/oil/chain", "well", None, "must name 3 different"),
        ("corporation", "industries/oil/name", "Grain", None, "Another industry has the same name"),
        ("corporation", "rules/starting_cash", "5", None, "enough for the cheapest tile"),
        ("frio", "options/start", "30", None, "“Starting points” cannot be more than “Most points”"),
        ("pride", "deck/pride-1/title", "x" * 41, None, "but has 41 characters"),
        ("pride", "deck/pride-5/amount", "6", None, "more than 5 turns"),
        ("pride", "board", "S R R R R R R A", None, "No roll can pass"),
        (
            "pride",
            "season-spaces/1/accomplishment",
            "none",
            None,
            "Each lesson is about wit, music or dancing",
        ),
        ("rivendell", "pieces/sam/start", "a1", "pieces/sam", "Sam starts on a1, which is an obstacle"),
    ],
)
def test_a_fault_stands_where_it_was_made_in_the_editors_words(game, key, text, place, words):
    (fault,) = reading(game, **{key: text}).faults
    assert fault.key == (place or key)
    assert words in fault.text
    assert "_" not in fault.text


def test_typing_is_read_as_it_was_meant():
    typed = {"deck/pride-1/title": "'=Total", "deck/pride-1/amount": " 3.0 ", "deck/pride-1": "99"}
    found = reading("pride", **typed)
    *_, card = found.options["content"]["cards"].values()
    assert (card["title"], card["amount"]) == ("'=Total", 3)
    assert found.rule_lines["deck/pride-1"] == ["You go back 3."]
    assert "deck/pride-1" not in reading("pride", **{"deck/pride-1/amount": "x"}).rule_lines


SEASON = {"options/edition": "season"}


@pytest.mark.parametrize(
    ("game", "edits", "changes"),
    [
        ("corporation", {"industries/oil/cost": "$1,200"}, ["Oil costs $1,200, not $800"]),
        ("corporation", {"tiers/1/income": "-5"}, ["Tier 2 has an income of -$5, not $200"]),
        ("corporation", {"events/rebels": None}, ["Rebels is taken out"]),
        ("pride", {"deck/pride-1/amount": "3"}, ["“Barely Tolerable” now says: You go back 3"]),
        ("pride", {"deck/pride-1/title": "Plain"}, ["“Barely Tolerable” is renamed “Plain”"]),
        ("pride", {"deck/pride-1/text": "Short."}, ["“Barely Tolerable”: story is reworded"]),
        (
            "corporation",
            {"industries/oil/name": "Crude Oil", "industries/oil/cost": "700"},
            ["Oil is renamed Crude oil", "Crude oil costs $700, not $800"],
        ),
        (
            "pride",
            SEASON | {"season-rules/laps": "2"},
            ["Edition: The Season", "The Season lasts 2 laps, not 3"],
        ),
        (
            "pride",
            SEASON | {"season-spaces/1": "2.5"},
            ["Edition: The Season", "The spaces are in another order"],
        ),
        (
            "pride",
            SEASON | {"deck/pride-1/title": "Plain"},
            [
                "Edition: The Season",
                "Not in play unless the edition is Classic: “Barely Tolerable” is renamed “Plain”",
            ],
        ),
        ("pride", {"options/head_start": "true"}, ["The last to play begins on space 1"]),
        (
            "pride",
            {"board": "die: 4\nS C . C . . . A"},
            [
                "The ring has 8 spaces, not 40",
                "The die has 4 faces, not 6",
                "The ring has no Jolly Ranchers",
                "The letters are on spaces 1 and 3",
            ],
        ),
        ("rivendell", {"pieces/sam/start": "G2"}, ["Sam starts on g2, not h2"]),
        ("rivendell", {"options/names.sam": "Rosie"}, ["Sam is renamed Rosie"]),
    ],
)
def test_changes_are_told_in_words(game, edits, changes):
    assert reading(game, **edits).changes == changes


def test_players_hear_only_of_their_own_edition():
    game, both = find_game("pride"), {"season-rules/laps": "2", "deck/pride-5/amount": "2"}
    options = reading("pride", **both).options
    assert changes_from_written(game, options) == ["“The Portrait” now says: You miss 2 turns"]
    assert changes_from_written(game, options | {"edition": "season"}) == ["The Season lasts 2 laps, not 3"]
    assert changes_from_written(game, {"numbers": {"cards.pride-1.amount": 3}}) == [
        "“Barely Tolerable” now says: You go back 3"
    ]
