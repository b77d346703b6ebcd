"""Turns the names after `--bots` into bots."""

from collections.abc import Callable
from functools import partial

from parley.bots import SEARCH_BOT, bots_for, require_tactics
from parley.bots.custom import CustomBot
from parley.bots.search import SearchBot, playouts
from parley.engine.chance import Chance
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.parts import Bot
from parley.engine.validation import quoted
from parley.engine.wording import listing
from parley.lab.run.abstaining import PREFIX, abstainers, move_kinds

BotFactory = Callable[[Chance], Bot]

MAX_PLAYOUTS = 10_000_000


def find_player(name: str, game: AnyGame) -> BotFactory:
    known = {**bots_for(game), **game.study.probes}
    if name in known:
        return known[name]
    if name in (abstaining := abstainers(game)):
        return abstaining[name]
    module, _, rest = name.partition(":")
    if module == SEARCH_BOT and not rest.isidentifier():
        require_tactics(game)
        if not (rest.isdecimal() and len(rest) < 10 and 1 <= int(rest) <= MAX_PLAYOUTS):
            raise ParleyError(f"search:N allows 1 to {MAX_PLAYOUTS:,} playouts, not {quoted(rest)}.")
        return partial(SearchBot, game, budget=playouts(int(rest)))
    if module and rest:
        return CustomBot(name)
    names = dict.fromkeys([*known, *(PREFIX + kind for kind in move_kinds(game)), "module:Class"])
    raise ParleyError(f"bots allows {listing(names, 'or')} for {game.about.title}, not {quoted(name)}.")
