"""All that a plugin imports. docs/new-game.md describes it."""

import copy
from typing import Any

from msgspec import Meta

from parley.conformance import CHECKS
from parley.engine import game
from parley.engine.chance import Chance, ScriptedChance
from parley.engine.encoding import Encoding
from parley.engine.errors import IllegalAction
from parley.engine.game import About, ActionT, EventT, OptionsT, StateT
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


class Game(game.Game[StateT, ActionT, EventT, OptionsT]):
    """The engine's game, with plain versions of the methods that a first draft need not write."""

    def clone(self, state: StateT) -> StateT:
        return copy.deepcopy(state)

    def layout(self, state: StateT) -> Any:
        return None
