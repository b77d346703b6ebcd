"""The one way into a table: a command becomes the facts to store, or a refusal. Nothing changes here."""

from collections.abc import Callable, Iterable, Iterator

from parley.engine.errors import IllegalAction, ParleyError
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.tables import commands, lobby, moves, people
from parley.tables.facts import Fact, FactT
from parley.tables.table import Table


def decide(table: Table, actor: Actor, command: commands.Command) -> Iterator[Fact]:
    if isinstance(command, commands.PlayCommand):
        return moves.decide(table, actor, command)
    if isinstance(command, commands.LobbyCommand):
        return lobby.decide(table, actor, command)
    return people.decide(table, actor, command)


def facts_of(
    actor: Actor, command: commands.BaseCommand, deciding: Callable[[], Iterable[FactT]]
) -> list[FactT]:
    """Runs a decision to its end, if the actor may give the command. Any fault becomes a Refusal."""
    if isinstance(command, commands.HostCommand) and not actor.hosts:
        raise Refusal("forbidden", "Only the host can do that.")
    try:
        return list(deciding())
    except Refusal:
        raise
    except ParleyError as error:
        raise Refusal(
            "illegal_action" if isinstance(error, IllegalAction) else "bad_request", str(error)
        ) from None
