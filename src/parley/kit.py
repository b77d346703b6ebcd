"""All that a plugin imports. docs/new-game.md and docs/parts.md describe it."""

from msgspec import Meta

from parley.conformance import CHECKS
from parley.engine.chance import Chance, ScriptedChance
from parley.engine.content.custom import CustomContent
from parley.engine.encoding import Encoding
from parley.engine.errors import IllegalAction
from parley.engine.game import About, Game
from parley.engine.parts import Action, Announce, Event, Observation, Options, Result
from parley.engine.study import Study
from parley.engine.tactics import Tactics
from parley.engine.wording import player
from parley.scene.decks import DeckRow, DeckSheet
from parley.scene.game import TableGame
from parley.scene.parts import (
    Card,
    Counter,
    Deck,
    Die,
    Grid,
    Hand,
    HexGrid,
    Part,
    Row,
    Space,
    Table,
    Token,
    Track,
)

__all__ = [
    "CHECKS",
    "About",
    "Action",
    "Announce",
    "Card",
    "Chance",
    "Counter",
    "CustomContent",
    "Deck",
    "DeckRow",
    "DeckSheet",
    "Die",
    "Encoding",
    "Event",
    "Game",
    "Grid",
    "Hand",
    "HexGrid",
    "IllegalAction",
    "Meta",
    "Observation",
    "Options",
    "Part",
    "Result",
    "Row",
    "ScriptedChance",
    "Space",
    "Study",
    "Table",
    "TableGame",
    "Tactics",
    "Token",
    "Track",
    "player",
]
