"""The one way in: a command becomes the facts to store, or a refusal. Nothing changes here."""

from parley.engine.errors import IllegalAction, ParleyError
from parley.tables import commands, lobby, moves, people
from parley.tables.facts import Fact
from parley.tables.refusal import Refusal
from parley.tables.table import Actor, Table


def authenticate(table: Table, key: str) -> Actor:
    if key in table.host_keys:
        return Actor(hosts=True)
    if person := table.holder(key):
        return Actor(person.hosts, person)
    why = {"removed": "You were removed from this table.", "moved": "Your seat has moved to another device."}
    raise Refusal(
        "bad_token", why.get(table.lost_keys.get(key, ""), "That token does not belong to this table.")
    )


def receipt_for(actor: Actor, command_id: str) -> str:
    """Ids are the client's choice, so each person has a space of their own."""
    return f"{actor.person.id if actor.person else 0}:{command_id}"


def decide(table: Table, actor: Actor, command: commands.Command) -> list[Fact]:
    if isinstance(command, commands.HostCommand) and not actor.hosts:
        raise Refusal("forbidden", "Only the host can do that.")
    try:
        if isinstance(command, commands.PlayCommand):
            return list(moves.decide(table, actor, command))
        if isinstance(command, commands.LobbyCommand):
            return list(lobby.decide(table, actor, command))
        return list(people.decide(table, actor, command))
    except Refusal:
        raise
    except ParleyError as error:
        raise Refusal(
            "illegal_action" if isinstance(error, IllegalAction) else "bad_request", str(error)
        ) from None
