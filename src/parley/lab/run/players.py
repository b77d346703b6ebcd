"""Turns the names after `--bots` into bots. Only the lab loads code by name; a live table never does."""

import importlib
import inspect
import random
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from parley.bots import SEARCH_BOT, bots_for, require_tactics
from parley.bots.search import SearchBot, playouts
from parley.engine.chance import Chance
from parley.engine.errors import ParleyError, blame
from parley.engine.game import AnyGame
from parley.engine.parts import Bot
from parley.engine.validation import quoted
from parley.engine.wording import listing

BotFactory = Callable[[Chance], Bot]

MAX_PLAYOUTS = 10_000_000


def find_player(name: str, game: AnyGame) -> BotFactory:
    known = {**bots_for(game), **game.study.probes}
    if name in known:
        return known[name]
    module, _, rest = name.partition(":")
    if module == SEARCH_BOT and not rest.isidentifier():
        require_tactics(game)
        if not (rest.isdecimal() and len(rest) < 10 and 1 <= int(rest) <= MAX_PLAYOUTS):
            raise ParleyError(f"search:N allows 1 to {MAX_PLAYOUTS:,} playouts, not {quoted(rest)}.")
        return partial(SearchBot, game, budget=playouts(int(rest)))
    if module and rest:
        return _load_users_bot(module.removesuffix(".py"), rest)
    raise ParleyError(
        f"bots allows {listing([*known, 'module:Class'], 'or')} for {game.about.title}, not {quoted(name)}."
    )


def _load_users_bot(module: str, name: str) -> BotFactory:
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = getattr(importlib.import_module(module), name)
        parameters = inspect.signature(found).parameters
    except (Exception, SystemExit) as error:
        raise ParleyError(f"Cannot load the bot {module}:{name}: {blame(error)}") from None
    if inspect.isclass(found) and not hasattr(found, "choose"):
        raise ParleyError(f"The bot {module}:{name} needs a method choose(observation).")

    def make(chance: Chance) -> Bot:
        seed = chance.roll(2**31)
        random.seed(seed)  # This makes a bot that uses the `random` module repeatable too.
        bot: Bot = found(seed=seed) if "seed" in parameters else found()
        return bot

    return make
