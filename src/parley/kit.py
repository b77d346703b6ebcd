"""All that a plugin imports. docs/new-game.md describes it."""

from msgspec import Meta

from parley.conformance import CHECKS
from parley.engine.chance import Chance, ScriptedChance
from parley.engine.encoding import Encoding
from parley.engine.errors import IllegalAction
from parley.engine.game import About, Game
from parley.engine.parts import Action, Announce, Event, Observation, Options, Result
from parley.engine.study import Study
from parley.engine.tactics import Tactics

__all__ = [
    "CHECKS",
    "About",
    "Action",
    "Announce",
    "Chance",
    "Encoding",
    "Event",
    "Game",
    "IllegalAction",
    "Meta",
    "Observation",
    "Options",
    "Result",
    "ScriptedChance",
    "Study",
    "Tactics",
]
