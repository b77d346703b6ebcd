"""PPC: The Boardgame, Rivendell Edition. A fan parody from the Protectors of the Plot Continuum."""

from parley.games.rivendell.content.board import MAP_FILE, read_map
from parley.games.rivendell.game import Rivendell

RIVENDELL = Rivendell(read_map(MAP_FILE.read_bytes()))
