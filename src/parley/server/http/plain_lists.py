"""Tells the generated table which of a game's lists have an entry for each seat.

A view cannot say so itself: three dice at a table of three look just like three scores. So the game is tried
at its fewest and its most seats, and any list that is ever of another length is known to be a plain one.
"""

import logging
from collections.abc import Iterator
from functools import cache
from typing import Any

from parley.engine.chance import RandomChance
from parley.engine.errors import blame
from parley.engine.game import AnyGame
from parley.engine.match import new_match
from parley.engine.parts import to_json
from parley.scene.game import TableGame

log = logging.getLogger(__name__)

STEPS_TRIED = 60


@cache
def plain_lists(game: AnyGame) -> list[str]:
    if game.client_types or isinstance(game, TableGame):
        return []
    found: set[str] = set()
    for seats in {game.about.min_seats, game.about.max_seats}:
        try:
            for shown in map(to_json, _shown_in_play(game, seats)):
                for name, value in shown.items() if isinstance(shown, dict) else ():
                    if isinstance(value, list) and len(value) not in (0, seats):
                        found.add(name)
        except Exception as error:  # The home page must still list the other games.
            log.warning("%s failed in a trial with %d seats: %s", game.about.id, seats, blame(error))
    return sorted(found)


def _shown_in_play(game: AnyGame, seats: int) -> Iterator[Any]:
    match, bot_chance = new_match(game.about.id, seats, 0), RandomChance(0)
    yield match.layout
    while True:
        yield from (match.view(None), match.view(0))
        if not match.to_act or len(match.steps) >= STEPS_TRIED:
            return
        seat = match.to_act[0]
        match.apply(seat, bot_chance.pick(match.legal_actions(seat)))
