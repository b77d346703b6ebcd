"""The bots that work for any game, and the way to make any bot by name."""

from collections.abc import Callable
from functools import partial
from typing import Any

from parley.bots.search import SearchBot
from parley.engine.chance import Chance, RandomChance
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame, edition_observed
from parley.engine.parts import Action, Bot, InterjectingBot, Observation
from parley.engine.registry import find_game
from parley.engine.secrecy import is_searchable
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


class AnyEditionBot:
    """Passes each decision to the bot of that name in the edition that is being played."""

    def __init__(self, name: str, game: AnyGame, chance: Chance) -> None:
        self._game = game
        editions = [game, *(edition.game for edition in game.other_editions.values())]
        self._bots = {edition: bots_for(edition)[name](chance) for edition in editions}

    def choose(self, observation: Observation[Any, Any]) -> Action:
        return self._bots[edition_observed(self._game, observation)].choose(observation)

    def interject(self, observation: Observation[Any, Any]) -> Action | None:
        bot = self._bots[edition_observed(self._game, observation)]
        return bot.interject(observation) if isinstance(bot, InterjectingBot) else None


def bots_for(game: AnyGame) -> dict[str, Callable[[Chance], Bot]]:
    """Returns a factory for each bot, by name. These bots play this one edition only."""
    searcher = {SEARCH_BOT: partial(SearchBot, game)} if is_searchable(game) else {}
    return {**game.bots, "random": RandomBot, **searcher}


def require_tactics(game: AnyGame) -> None:
    if not is_searchable(game):
        raise ParleyError(
            f"The {SEARCH_BOT} bot cannot play {game.about.title}, since it hides something and "
            "the game sets no tactics to imagine it. "
            f"Choose {listing(bots_for(game), 'or')}, or give it a Tactics class: see docs/new-game.md."
        )


def find_bot(name: object, game: AnyGame) -> Callable[[Chance], Bot]:
    """Returns a factory for a bot that plays every edition of the game."""
    bots = bots_for(game)
    if name == SEARCH_BOT and name not in bots:
        require_tactics(game)
    if not isinstance(name, str) or name not in bots:
        raise ParleyError(f"bot allows {listing(bots, 'or')} for {game.about.title}, not {quoted(name)}.")
    return partial(AnyEditionBot, name, game) if game.other_editions else bots[name]


def make_bot(name: str, game: str, seed: int | None = None) -> Bot:
    return find_bot(name, find_game(game))(RandomChance(seed))
