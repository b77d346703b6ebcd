"""The one way into a table: a command becomes the facts to store, or a refusal. Nothing changes here."""

from collections.abc import Collection, Iterator

from parley.rooms.commands import BringsToken
from parley.rooms.state import Actor
from parley.rooms.tokens import key_of
from parley.tables import commands, devices, hosting, lobby, moves, people
from parley.tables.afterwards import ratings
from parley.tables.facts import DeviceShared, Fact
from parley.tables.table import Table


def decide(
    table: Table,
    actor: Actor,
    command: commands.Command | commands.UseVariant,
    custom_bots: Collection[str] = (),
) -> Iterator[Fact]:
    if isinstance(command, commands.PlayCommand):
        yield from moves.decide(table, actor, command)
    elif isinstance(command, commands.LobbyCommand | commands.UseVariant):
        yield from lobby.decide(table, actor, command, custom_bots)
    elif isinstance(command, commands.HostingCommand):
        yield from hosting.decide(table, actor, command)
    elif isinstance(command, commands.PlaytestCommand):
        yield from ratings.decide(table, actor, command)
    else:
        if isinstance(command, BringsToken) and (already_here := table.people_behind(actor.keys)):
            yield DeviceShared(key_of(command.token), beside=already_here[0].key)
        if isinstance(command, commands.DeviceCommand):
            yield from devices.decide(table, actor, command)
        else:
            yield from people.decide(table, actor, command)


def upkeep(table: Table, watch: hosting.HostWatch, now: int) -> list[Fact]:
    """What a table does for its people unasked: it passes on the controls, and seats those who wait."""
    return [*hosting.handovers(table, watch, now), *people.seat_those_waiting(table)]
