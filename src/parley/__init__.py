"""Parley's public Python interface. docs/interface.md describes it."""

import importlib
from typing import TYPE_CHECKING

from parley.bots import make_bot
from parley.engine.errors import IllegalAction, ParleyError
from parley.engine.match import Match, new_match, replay
from parley.engine.parts import to_json
from parley.engine.registry import game_ids

__all__ = [
    "IllegalAction",
    "Match",
    "ParleyError",
    "game_ids",
    "make_bot",
    "new_match",
    "replay",
    "to_json",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "rl":  # It is loaded on first use, because it imports NumPy and PettingZoo.
            return importlib.import_module("parley.rl")
        raise AttributeError(f"module 'parley' has no attribute {name!r}")
