"""A game that cannot go on, because its rules have failed or have changed since it was saved."""

from dataclasses import dataclass

from parley.engine.errors import blame, place_of
from parley.engine.game import AnyGame
from parley.tables.play import Play


@dataclass(frozen=True)
class Halt:
    reason: str
    """Everyone at the table is told this."""
    play: Play | None = None
    """The game, set aside so that nothing calls its rules. It is missing if it could not be replayed."""
    error: Exception | None = None
    """Why it could not be replayed. Only the server's log gets this."""


def failure(game: AnyGame, error: Exception, *, in_full: bool = False) -> str:
    """An error's own message may hold a secret, so only an author is told more than its kind and place."""
    if in_full:
        cause = blame(error)
        return f"The rules of {game.about.title} failed. {cause}{'' if cause.endswith(('.', '?')) else '.'}"
    return f"The rules of {game.about.title} failed with {type(error).__name__}{place_of(error)}."


def changed_rules(title: str, moves_kept: int | None) -> str:
    misfit = "its setup" if moves_kept is None else f"move {moves_kept + 1}"
    return (
        f"The rules of {title} have changed since this game was saved, and {misfit} no longer fits them. "
        "It can go on once the server has the version of the game that it began with."
    )
