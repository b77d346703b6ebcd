"""A rulebook is printed too, so it must be enough without a screen."""

import re
from importlib import resources

import pytest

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
