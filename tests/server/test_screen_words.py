"""A page's errors use the page's labels, while Python and the public routes name the field."""

import json
import re

import pytest

import parley
from parley.engine.options import with_labels
from parley.engine.registry import find_game

CODE_WORDS = re.compile(
    r"\w_\w|[a-z]\.[a-z]|[`$\[{]|\b(JSON|null|true|false|Expected|object|[Tt]he option)\b"
)
ODD_VALUES = ["abc", -7, 0, 999_999, 10**9, 1.5, [], [0], [1, "x"], [9] * 300, {"x": "\n"}, None]


def refusal(game, options):
    try:
        game.read_options(game.about.min_seats, options)
    except parley.ParleyError as error:
        return error


@pytest.mark.parametrize("game", [*map(find_game, parley.game_ids())], ids=lambda game: game.about.id)
def test_no_value_of_any_option_is_refused_in_code(game):
    refused = 0
    for option in game.option_infos:
        # One number of each kind is enough, and a big board would have to be raced.
        numbers = {re.sub(r"\..*\.", ".", path): path for path in option.numbers}.values()
        tries = [(path, {path: value}) for path in numbers for value in ODD_VALUES if value != 0]
        for name, value in tries + [(option.name, value) for value in ODD_VALUES]:
            edition = {"edition": "season"} if name.startswith("season.") else {}
            if error := refusal(game, {option.name: value, **edition}):
                refused += 1
                assert not CODE_WORDS.search(error.for_screen()), error.for_screen()
    assert refused > len(game.option_infos)


@pytest.mark.parametrize(
    ("game", "options", "field", "words"),
    [
        (
            "torrent",
            {"smallest_file": 9, "largest_file": 5},
            "smallest_file",
            "<Smallest file> cannot be more than <Largest file>, which is 5.",
        ),
        (
            "frio",
            {"start": 30, "cap": 20},
            "start",
            "<Starting points> cannot be more than <Most points>, which is 20.",
        ),
        (
            "frio",
            {"trade": [1, 2, 3, 4, 5, 60]},
            "trade",
            "<Trade> takes a list of 6, each a whole number from 0 to 50.",
        ),
        (
            "pride",
            {"edition": "season", "exact_finish": True},
            "exact_finish",
            "Turn off <Exact finish>, since the Season has no altar.",
        ),
        (
            "corporation",
            {"numbers": {"starting_cash": 1}},
            "starting_cash",
            "The starting cash must be enough for the cheapest tile.",
        ),
        (
            "pride",
            {"numbers": {"board.die": "six"}},
            "board.die",
            "<board \u203a die> takes a whole number from 2 to 6.",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_the_lobby_is_told_the_label_and_a_program_the_field(server, game, options, field, words):
    words, seats = words.replace("<", "\u201c").replace(">", "\u201d"), find_game(game).about.usual_seats
    table = server.table(seats, game=game)
    with table.socket(table.host_token) as host:
        assert host.attempt("set_options", options=options)["message"] == words
    link = {"game": game, "seats": seats, "options": json.dumps(options)}
    assert server.http.get("/client/variant", params=link).json()["message"] == words
    assert field in server.http.post("/api/tables", json=link | {"options": options}).json()["message"]


def test_a_plugins_own_message_gets_the_labels_too():
    message = "The option cap must cover road_cost at the start."
    assert with_labels(message, find_game("frio").option_infos) == (
        "\u201cMost points\u201d must cover \u201cRoad cost\u201d at the start."
    )


def test_a_faulty_record_or_link_is_explained_without_a_parsers_words(server):
    record = parley.new_match("torrent", 3).record()
    bad_step = {"seat": 0, "action": {"type": "draft", "file": "x"}}
    records = [
        ("shopping list", "is not the record of a game"),
        (json.dumps(record)[:-9], "is not the record of a game"),
        ('{"name": "my-package"}', "is not the record of a game"),
        (json.dumps(record | {"format": 9}), "made by a newer Parley"),
        (json.dumps(record | {"rules": 99}), "made by a newer Parley"),
        (json.dumps(record | {"game": "chess"}), "This server has no game called 'chess'."),
        (json.dumps(record | {"setup": [10**6] * 99}), "changed or damaged, at its start"),
        (json.dumps(record | {"steps": [bad_step]}), "changed or damaged, at move 1"),
    ]
    for body, words in records:
        assert words in server.http.post("/client/replay", content=body).json()["message"]
    for link in (
        'variant?game=frio&seats=6&options={"tu',
        "variant?game=frio",
        "games/frio/printout?options={",
        "tables/BCDFG/replay/NaN",
    ):
        assert "mistyped or cut short" in server.http.get(f"/client/{link}").json()["message"]
