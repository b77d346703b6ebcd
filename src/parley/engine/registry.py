"""Finds the installed games. A game that cannot be loaded is reported, and does not affect the others."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

import msgspec

from parley.engine.errors import ParleyError, blame
from parley.engine.game import About, AnyGame, Game
from parley.engine.validation import quoted
from parley.engine.wording import listing


@cache
def _entry_points() -> dict[str, EntryPoint]:
    # Parley's own come last, so that no plugin displaces one.
    found = sorted(entry_points(group="parley.games"), key=lambda entry: entry.value.startswith("parley."))
    return {entry.name: entry for entry in found}


def game_ids() -> list[str]:
    """Returns the ids of the games that can be played."""
    return sorted(_entry_points().keys() - broken_games().keys())


def broken_games() -> dict[str, str]:
    """Returns the id of each installed game that cannot be loaded, with a sentence that says why."""
    loaded = {game_id: _loaded(entry) for game_id, entry in sorted(_entry_points().items())}
    return {game_id: fault for game_id, fault in loaded.items() if isinstance(fault, str)}


def find_game(game_id: object) -> AnyGame:
    if not isinstance(game_id, str) or game_id not in _entry_points():
        raise ParleyError(
            f"game allows {listing(sorted(_entry_points()), 'or')}, not {quoted(game_id)}.",
            on_screen=f"This server has no game called {quoted(game_id)}.",
        )
    if isinstance(game := _loaded(_entry_points()[game_id]), str):
        raise ParleyError(game)
    return game


@cache
def _loaded(entry: EntryPoint) -> AnyGame | str:
    try:
        return _validate(entry.load(), entry)
    except (Exception, SystemExit) as error:
        package = f", from the package {entry.dist.name}," if entry.dist else ""
        return f"The game {entry.name}{package} cannot be loaded: {blame(error)}"


def _validate(game: object, entry: EntryPoint) -> AnyGame:
    """Checks everything that a list of games will use, so that a faulty plugin cannot break the list."""
    if not isinstance(game, Game):
        raise ParleyError(f"{entry.value} must be an instance of a subclass of parley.kit.Game.")
    needed = ("about", "bots", "options_type", "action_type")
    if missing := [name for name in needed if not hasattr(game, name)]:
        raise ParleyError(f"its class must set {listing(missing)}.")
    # A struct's constructor checks no types, so the conversion does.
    about = msgspec.convert(msgspec.to_builtins(game.about), About)
    if about.id != entry.name:
        raise ParleyError(f"about.id is {quoted(about.id)}, but must be the entry point's name.")
    if not 1 <= about.min_seats <= about.usual_seats <= about.max_seats:
        raise ParleyError("about needs 1 <= min_seats <= usual_seats <= max_seats.")
    if "steady" not in game.bots:
        raise ParleyError("bots must have one named steady.")
    if game.content.sheets and not any(option.control == "content" for option in game.option_infos):
        raise ParleyError("it has content, so its options need the field `content: CustomContent = None`.")
    msgspec.json.encode((game.option_infos, list(game.bots), list(game.study.probes)))
    return game
