"""The bots that work for any game, and the way to make any bot by name."""

from collections.abc import Callable
from functools import partial
from typing import Any

from parley.bots.search import SearchBot
from parley.engine.chance import Chance, RandomChance
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.parts import Action, Bot, Observation
from parley.engine.registry import find_game
from parley.engine.validation import quoted
from parley.engine.wording import listing

USUAL_BOT = "steady"
SEARCH_BOT = "search"


class RandomBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, observation: Observation[Any, Any]) -> Action:
        return self._chance.pick(observation.choices())

    def interject(self, observation: Observation[Any, Any]) -> Action | None:
        return self._chance.pick([None, *observation.legal_actions])


def bots_for(game: AnyGame) -> dict[str, Callable[[Chance], Bot]]:
    searcher = {SEARCH_BOT: partial(SearchBot, game)} if game.tactics else {}
    return {**game.bots, "random": RandomBot, **searcher}


def require_tactics(game: AnyGame) -> None:
    if game.tactics is None:
        raise ParleyError(
            f"The {SEARCH_BOT} bot cannot play {game.about.title}, since the game sets no tactics. "
            f"Choose {listing(bots_for(game), 'or')}, or give it a Tactics class: see docs/new-game.md."
        )


def find_bot(name: object, game: AnyGame) -> Callable[[Chance], Bot]:
    bots = bots_for(game)
    if name == SEARCH_BOT and name not in bots:
        require_tactics(game)
    if not isinstance(name, str) or name not in bots:
        raise ParleyError(f"bot allows {listing(bots, 'or')} for {game.about.title}, not {quoted(name)}.")
    return bots[name]


def make_bot(name: str, game: str, seed: int | None = None) -> Bot:
    return find_bot(name, find_game(game))(RandomChance(seed))
