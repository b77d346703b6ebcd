"""Pride, Prejudice & Pirates, by the Innovative Innovators."""

from parley.games.pride.content import BOARD_FILE, DECK_FILE, read_content
from parley.games.pride.game import Pride

PRIDE = Pride(read_content(BOARD_FILE.read_bytes(), DECK_FILE.read_bytes()))
