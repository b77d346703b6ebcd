"""Decisions about the class itself: its name, its settings, its islands and their conditions."""

from collections.abc import Iterator
from typing import Annotated, assert_never

import msgspec
from msgspec import Meta, Struct

from parley.bots import SEARCH_BOT, find_bot
from parley.classroom import commands, facts
from parley.classroom.facts import ClassFact
from parley.classroom.state import PLAIN_SETTINGS, SEATS, Classroom, place_name
from parley.games.frio import FRIO
from parley.rooms import log
from parley.rooms.refusal import Refusal
from parley.rooms.text import limited_line

LONGEST_NAME = 60


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """All that a class starts with. The next section can be given the same."""

    settings: facts.Settings
    conditions: Annotated[list[int], Meta(min_length=1, max_length=commands.MAX_ISLANDS)]
    """The number of each island's condition."""
    not_on_phones: list[tuple[int, facts.PlayedBy]] = []
    name: str = ""


_USUAL_RULES = {"pledges": True}
USUAL_PLAN = Plan(msgspec.structs.replace(PLAIN_SETTINGS, conditions=[_USUAL_RULES]), [0])
REHEARSAL_PLAN = Plan(
    msgspec.structs.replace(
        PLAIN_SETTINGS, bot=None, conditions=[_USUAL_RULES, {**_USUAL_RULES, "announce_end": True}]
    ),
    [0, 1, 0, 1],
)


def plan_of(room: Classroom) -> Plan:
    return Plan(room.settings, room.conditions, sorted(room.not_on_phones.items()), room.name)


def opening(rehearsal: bool, host_key: str, plan: Plan | None = None) -> log.Entry[ClassFact]:
    plan = plan or (REHEARSAL_PLAN if rehearsal else USUAL_PLAN)
    _check(plan.settings)
    places, kinds = range(len(plan.conditions) * SEATS), range(len(plan.settings.conditions))
    if not (
        all(each in kinds for each in plan.conditions) and all(at in places for at, _ in plan.not_on_phones)
    ):
        raise Refusal("bad_request", "There is no such region or condition.")
    return log.Entry(
        0,
        [
            facts.ClassOpened(rehearsal),
            log.HostKeyAdded(host_key),
            _named(plan.name),
            facts.Configured(plan.settings),
            facts.IslandsSet(plan.conditions),
            *(facts.PlayedBySet(place, by) for place, by in plan.not_on_phones),
        ],
    )


def with_islands(room: Classroom, count: int) -> facts.IslandsSet:
    """New islands take the conditions in turn."""
    kinds = len(room.settings.conditions)
    return facts.IslandsSet(
        [*room.conditions[:count], *(number % kinds for number in range(room.islands, count))]
    )


def require_no_paper_beyond(room: Classroom, islands: int) -> None:
    asked = {person.asking.seat for person in room.askers.values() if person.asking}
    for place in room.places[islands * SEATS :]:
        if room.played_by(place) == "paper":
            raise Refusal("wrong_moment", f"{place_name(place)} plays on paper, so its island must stay.")
        if place in asked:
            raise Refusal("wrong_moment", f"Someone is waiting to join {place_name(place)}. Answer first.")


def decide(room: Classroom, command: commands.SetupCommand) -> Iterator[ClassFact]:
    match command:
        case commands.Configure(settings=settings):
            yield from _configure(room, settings)
        case commands.NameClass():
            yield _named(command.name)
        case commands.CloseClass():
            yield facts.Closed(command.closed)
            if command.closed and room.deadline is not None:
                yield log.Paused(True)
        case _ if room.phase != "setup":
            raise Refusal("wrong_moment", "The islands cannot change once play has begun.")
        case commands.SetIslands():
            if any(map(room.team, room.places[command.count * SEATS :])):
                raise Refusal(
                    "wrong_moment",
                    "Students are on that island. “Even out the teams” can move them to fewer.",
                )
            require_no_paper_beyond(room, command.count)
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


def _named(name: str) -> facts.Named:
    return facts.Named(limited_line(name, "class's name", LONGEST_NAME) if name.strip() else "")


def _check(settings: facts.Settings) -> None:
    for options in settings.conditions:
        FRIO.read_options(SEATS, options)
    if settings.bot == SEARCH_BOT:
        raise Refusal("bad_request", "The search bot thinks too long for a class. Choose a character.")
    if settings.bot is not None:
        find_bot(settings.bot, FRIO)


def _configure(room: Classroom, settings: facts.Settings) -> Iterator[ClassFact]:
    if room.phase != "setup" and settings.conditions != room.settings.conditions:
        raise Refusal("wrong_moment", "The islands' rules cannot change once play has begun.")
    _check(settings)
    yield facts.Configured(settings)
    if (kinds := len(settings.conditions)) != len(room.settings.conditions):
        yield facts.IslandsSet([number % kinds for number in range(room.islands)])
