"""Decisions about playtests. Ratings are for the server's owner, so no snapshot holds one."""

from collections.abc import Iterator

from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.rooms.text import limited_line
from parley.tables import commands, facts
from parley.tables.facts import Fact
from parley.tables.table import Table

MAX_COMMENT = 300


def decide(table: Table, actor: Actor, command: commands.PlaytestCommand) -> Iterator[Fact]:
    if isinstance(command, commands.MarkPlaytest):
        if command.on != table.is_playtest:
            yield facts.PlaytestMarked(command.on)
            yield facts.Noted("This is now a playtest." if command.on else "This is no longer a playtest.")
        return
    if actor.person is None or not _played(table, actor.person.id, command.number):
        raise Refusal("forbidden", "Only someone who played that game can rate it.")
    if command.number not in table.playtests:
        raise Refusal("wrong_moment", "That game was not a playtest.")
    comment = limited_line(command.comment, "comment", MAX_COMMENT) if command.comment.strip() else ""
    yield facts.Rated(actor.person.id, command.number, command.stars, comment)


def _played(table: Table, person: int, number: int) -> bool:
    return 1 <= number <= len(table.finished) and any(
        person in team for team in table.finished[number - 1].teams
    )


def owes_a_rating(table: Table, person: int) -> bool:
    """She is asked about the latest game until another ends, so a quick rematch cuts nobody short."""
    number = len(table.finished)
    return (
        number in table.playtests and person not in table.playtests[number] and _played(table, person, number)
    )
