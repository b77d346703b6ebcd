"""Pride, Prejudice & Pirates, by the Innovative Innovators."""

from parley.games.pride.classic.content.pieces import BOARD_FILE, DECK_FILE
from parley.games.pride.content import read_content
from parley.games.pride.game import Pride

PRIDE = Pride(read_content(BOARD_FILE.read_bytes(), DECK_FILE.read_bytes()))
