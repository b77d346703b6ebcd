"""The Isle of Frio, from Dr. DeSart's classroom handout."""

from parley.games.frio.game import Frio

FRIO = Frio()
