"""The one way into a table: a command becomes the facts to store, or a refusal. Nothing changes here."""

from collections.abc import Iterator

from parley.rooms.state import Actor
from parley.tables import commands, lobby, moves, people
from parley.tables.facts import Fact
from parley.tables.table import Table


def decide(table: Table, actor: Actor, command: commands.Command) -> Iterator[Fact]:
    if isinstance(command, commands.PlayCommand):
        return moves.decide(table, actor, command)
    if isinstance(command, commands.LobbyCommand):
        return lobby.decide(table, actor, command)
    return people.decide(table, actor, command)
