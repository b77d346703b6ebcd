"""Finds the installed games."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.validation import quoted
from parley.engine.wording import listing


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group="parley.games")}


def game_ids() -> list[str]:
    return sorted(_entry_points())


def find_game(game_id: object) -> AnyGame:
    if not isinstance(game_id, str) or game_id not in _entry_points():
        raise ParleyError(f"game allows {listing(game_ids(), 'or')}, not {quoted(game_id)}.")
    return _loaded(game_id)


@cache
def _loaded(game_id: str) -> AnyGame:
    game: AnyGame = _entry_points()[game_id].load()
    return game
