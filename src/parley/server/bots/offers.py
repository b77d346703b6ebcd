"""The bots that a server's owner adds to its lobbies with `--bot`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from parley.bots import SEARCH_BOT, bots_for
from parley.bots.custom import CustomBot
from parley.engine.chance import RandomChance
from parley.engine.errors import ParleyError, blame
from parley.engine.registry import find_game, game_ids
from parley.engine.validation import quoted
from parley.engine.wording import listing

FLAG = re.compile(r"(?P<name>[^\W\d_][\w-]{0,23})=(?P<source>[^:]+:[^:]+)")
LOBBY_LEVELS = ("easy", "normal", "hard")


@dataclass(frozen=True)
class OfferedBot:
    name: str
    source: str
    """Its `module:Class`. Tables store only the name, so no log or visitor can say what is loaded."""
    games: tuple[str, ...]


def read_offers(flags: Iterable[str]) -> tuple[OfferedBot, ...]:
    """Makes each bot once, so that a fault shows before any table waits for it."""
    offers: list[OfferedBot] = []
    for flag in flags:
        if not (parts := FLAG.fullmatch(flag)):
            raise ParleyError(
                "--bot allows NAME=module:Class, where NAME is a letter and up to 23 more letters, digits, "
                f"dashes or underscores, not {quoted(flag)}."
            )
        name, source = parts.group("name", "source")
        games = _games_played(source)
        built_in = (each for game in games for each in bots_for(find_game(game)))
        taken = (*LOBBY_LEVELS, SEARCH_BOT, *built_in, *(offer.name for offer in offers))
        if name.casefold() in map(str.casefold, taken):
            raise ParleyError(f"--bot allows a name that no other bot has, not {quoted(name)}.")
        offers.append(OfferedBot(name, source, games))
    return tuple(offers)


def _games_played(source: str) -> tuple[str, ...]:
    try:
        bot = CustomBot(source)(RandomChance())
    except (Exception, SystemExit) as error:
        raise ParleyError(f"--bot allows only a class that loads. {blame(error)}") from None
    if not callable(getattr(bot, "choose", None)):
        raise ParleyError(f"--bot allows a class with a method choose(observation), which {source} is not.")
    installed = game_ids()
    games = getattr(bot, "parley_games", installed)
    if not (isinstance(games, list | tuple) and games and all(game in installed for game in games)):
        raise ParleyError(
            f"--bot allows the parley_games of {source} to be a list of {listing(installed, 'or')}, "
            f"not {quoted(games)}."
        )
    return tuple(games)
