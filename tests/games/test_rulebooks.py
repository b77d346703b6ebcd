"""A rulebook is printed too, so it must be enough without a screen."""

import re
from importlib import resources

import pytest

from parley.engine.game import edition_named
from parley.engine.registry import find_game
from parley.printing.rulebook import BLOCK, PASSAGE, rulebook_html, words_for
from tests.content.folders import new_industry
from tests.games.pride.positions import deck_with

NEEDED = {
    "corporation": ["over $100 begins", "*corner start*"],
    "frio": ["settles the number of turns"],
    "pride.classic": ["If several are level"],
    "pride.season": ["among equals wit comes first"],
    "rivendell": ["The 'Sues move first", "a coin decides which", "follow to the one cell"],
    "torrent": ["toss a coin to rank them"],
}


@pytest.mark.parametrize("game", NEEDED)
def test_it_settles_what_paper_players_ask_and_speaks_of_no_screen(game):
    text = " ".join((resources.files(f"parley.games.{game}") / "rulebook.md").read_text("utf-8").split())
    assert not [words for words in NEEDED[game] if words not in text]
    assert not re.findall(r"\b(?:tap|click|screen|phone|button)s?\b", text, re.IGNORECASE)


def rules_for(game, **options):
    find_game(game).read_options(find_game(game).about.usual_seats, options)
    return " ".join(rulebook_html(find_game(game), options).split())


@pytest.mark.parametrize("folder", NEEDED)
def test_its_own_numbers_are_those_of_the_game_as_written(folder):
    game, _, edition = folder.partition(".")
    text = (resources.files(f"parley.games.{folder}") / "rulebook.md").read_text("utf-8")
    options = {"edition": edition} if edition else {}
    words = words_for(edition_named(find_game(game), edition or None), options)
    assert not [name for _, name in PASSAGE.findall(text) if name not in words]
    assert all(words[name] == block.strip() for name, block in BLOCK.findall(text))
    assert not re.findall(r"<mark>.*?</mark>|<a |&lt;!", rules_for(game, **options))


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("corporation", {"numbers": {"starting_cash": 2500}}, "You have <mark>$2,500</mark> and"),
        ("corporation", {"numbers": {"meter": 4}}, "takes <mark>a quarter</mark> of"),
        ("corporation", {"numbers": {"industries.oil.cost": 700}}, "<td>10</td> <td><mark>$700</mark></td>"),
        ("corporation", {"numbers": {"events.rebels.cost": 5}}, "<mark>-3 for $5, -2 for $450,"),
        ("corporation", new_industry().options, "<mark>camp, sawmill, factory</mark>"),
        ("frio", {"largest_raid": 1}, "<mark>One pirate ship attacks</mark> one"),
        ("frio", {"trade": [2, 1, 7, 1, 2, 1]}, "<td>inland</td> <td><mark>7</mark></td>"),
        ("pride", {"numbers": {"board.die": 4}}, "Roll <mark>a die of 4 faces</mark> and"),
        ("pride", {"content": deck_with("leaders swap 1")}, "whoever would lose ground may use a shield"),
        ("pride", {"edition": "season", "numbers": {"season.rules.laps": 1}}, "her <mark>first</mark> lap"),
        ("rivendell", {"deliveries_needed": 1}, "<mark>one LO</mark> to the bedroom"),
        ("rivendell", {"names": {"sue-1": "[<b>*A*](x)"}}, "<mark>[&lt;b&gt;*A*](x), Ravynne</mark>"),
        ("torrent", {"size_per_influence": 2}, "divided by <mark>two</mark> and"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_variants_rulebook_states_its_own_numbers(game, options, words):
    assert words in rules_for(game, **options)


def test_a_secret_option_cannot_reach_a_rulebook():
    assert "turns" not in words_for(find_game("frio"), {"turns": 37})
