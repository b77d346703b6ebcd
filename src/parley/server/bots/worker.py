"""What runs in the bots' processes. It imports no web library, to keep them small."""

import time
from typing import Any

from parley.bots import SEARCH_BOT, make_bot
from parley.bots.search import SearchBot
from parley.engine.chance import RandomChance
from parley.engine.game import AnyGame, edition_observed
from parley.engine.parts import Action, Bot, InterjectingBot, Observation
from parley.engine.registry import find_game


def _searcher(game: AnyGame, seconds: float) -> Bot:
    began = time.monotonic()
    return SearchBot(game, RandomChance(), lambda playouts: (time.monotonic() - began) / seconds)


def think(
    name: str, game: str, observation: Observation[Any, Any], awaited: bool, seconds: float
) -> Action | None:
    edition = edition_observed(find_game(game), observation)
    bot = _searcher(edition, seconds) if name == SEARCH_BOT else make_bot(name, game)
    if awaited:
        return bot.choose(observation)
    return bot.interject(observation) if isinstance(bot, InterjectingBot) else None
