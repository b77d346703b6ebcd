"""Turns a decision about a command into the facts to store, or into a refusal."""

from collections.abc import Callable, Iterable

from parley.engine.errors import IllegalAction, ParleyError
from parley.rooms import commands
from parley.rooms.log import FactT
from parley.rooms.refusal import Code, Refusal
from parley.rooms.state import Actor


def facts_of(
    actor: Actor, command: commands.BaseCommand, deciding: Callable[[], Iterable[FactT]]
) -> list[FactT]:
    """Runs a decision to its end, if the actor may give the command. Any fault becomes a Refusal."""
    if isinstance(command, commands.HostCommand) and not actor.has_controls:
        raise Refusal("forbidden", "Only the host can do that.")
    try:
        return list(deciding())
    except Refusal:
        raise
    except ParleyError as error:
        code: Code = "illegal_action" if isinstance(error, IllegalAction) else "bad_request"
        raise Refusal(code, str(error), error.on_screen) from None
