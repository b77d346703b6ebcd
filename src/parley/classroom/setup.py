"""Decisions before the first turn: the settings, the islands and their conditions."""

from collections.abc import Iterator
from typing import assert_never

import msgspec

from parley.bots import SEARCH_BOT, find_bot
from parley.classroom import commands, facts
from parley.classroom.facts import ClassFact
from parley.classroom.state import SEATS, USUAL_SETTINGS, Classroom
from parley.games.frio import FRIO
from parley.rooms.log import Entry, HostKeyAdded
from parley.rooms.refusal import Refusal

REHEARSAL_SETTINGS = msgspec.structs.replace(
    USUAL_SETTINGS, bot=None, conditions=[{}, {"announce_end": True}]
)


def opening(rehearsal: bool, host_key: str) -> Entry[ClassFact]:
    settings, islands = (REHEARSAL_SETTINGS, [0, 1, 0, 1]) if rehearsal else (USUAL_SETTINGS, [0])
    return Entry(
        0,
        [
            facts.ClassOpened(rehearsal),
            HostKeyAdded(host_key),
            facts.Configured(settings),
            facts.IslandsSet(islands),
        ],
    )


def with_islands(room: Classroom, count: int) -> facts.IslandsSet:
    """New islands take the conditions in turn."""
    kinds = len(room.settings.conditions)
    return facts.IslandsSet(
        [*room.conditions[:count], *(number % kinds for number in range(room.islands, count))]
    )


def decide(room: Classroom, command: commands.SetupCommand) -> Iterator[ClassFact]:
    match command:
        case commands.Configure(settings=settings):
            yield from _configure(room, settings)
        case _ if room.phase != "setup":
            raise Refusal("wrong_moment", "The islands cannot change once play has begun.")
        case commands.SetIslands():
            if any(room.teams()[command.count * SEATS :]):
                raise Refusal("wrong_moment", "Students live on that island. Move them first, or regroup.")
            yield with_islands(room, command.count)
        case commands.AssignCondition():
            if not (
                0 <= command.island < room.islands and 0 <= command.condition < len(room.settings.conditions)
            ):
                raise Refusal("bad_request", "There is no such island or condition.")
            conditions = room.conditions.copy()
            conditions[command.island] = command.condition
            yield facts.IslandsSet(conditions)
        case _:
            assert_never(command)


def _configure(room: Classroom, settings: facts.Settings) -> Iterator[ClassFact]:
    if room.phase != "setup" and settings.conditions != room.settings.conditions:
        raise Refusal("wrong_moment", "The islands' rules cannot change once play has begun.")
    for options in settings.conditions:
        FRIO.read_options(SEATS, options)
    if settings.bot == SEARCH_BOT:
        raise Refusal("bad_request", "The search bot thinks too long for a class. Choose a character.")
    if settings.bot is not None:
        find_bot(settings.bot, FRIO)
    yield facts.Configured(settings)
    if (kinds := len(settings.conditions)) != len(room.settings.conditions):
        yield facts.IslandsSet([number % kinds for number in range(room.islands)])
