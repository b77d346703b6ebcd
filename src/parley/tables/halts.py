"""A game that cannot go on, because its rules have failed or have changed since it was saved."""

from dataclasses import dataclass, replace

from parley.engine.errors import MisdeclaredAction, ParleyError, blame, place_of
from parley.engine.game import AnyGame
from parley.tables.play import Play


@dataclass(frozen=True)
class Halt:
    reason: str
    """Everyone at the table is told this."""
    play: Play | None = None
    """The game, set aside so that nothing calls its rules. It is missing if it could not be replayed."""
    error: Exception | None = None
    """Why it could not be replayed. Only the server's log and the game's author get this."""

    @property
    def is_slip(self) -> bool:
        """Whether the rules broke on a saved move. Otherwise they have refused it, or its dice."""
        is_refusal = isinstance(self.error, ParleyError) and not isinstance(self.error, MisdeclaredAction)
        return self.error is not None and not is_refusal


def failure(game: AnyGame, error: Exception, *, in_full: bool = False) -> str:
    """An error's own message may hold a secret, so only an author is told more than its kind and place."""
    if in_full:
        cause = blame(error)
        return f"The rules of {game.about.title} failed. {cause}{'' if cause.endswith(('.', '?')) else '.'}"
    return f"The rules of {game.about.title} failed with {type(error).__name__}{place_of(error)}."


def told_to_author(game: AnyGame, halt: Halt) -> Halt:
    """A change of rule can break on old moves just as a slip does, and only the author knows which it is."""
    assert halt.error
    advice = "Mend that, and the game carries on. If its old moves no longer suit your rules, end it."
    return replace(halt, reason=f"{failure(game, halt.error, in_full=True)} {advice}")


def changed_rules(title: str, moves_kept: int | None) -> str:
    misfit = "its setup" if moves_kept is None else f"move {moves_kept + 1}"
    return (
        f"The rules of {title} have changed since this game was saved, and {misfit} no longer fits them. "
        "It can go on once the server has the version of the game that it began with."
    )
