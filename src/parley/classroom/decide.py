"""The one way into a class: a command becomes the facts to store, or a refusal."""

from collections.abc import Iterator
from typing import assert_never

from parley.classroom import attendance, commands, facts, paper, pledges, seating, setup, turns
from parley.classroom.facts import ClassFact
from parley.classroom.state import Classroom
from parley.rooms.chat import read_message
from parley.rooms.commands import ExtendClock, Pause
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor

_PLAYING_ON = commands.OpenTurn | commands.CloseTurn | Pause | ExtendClock
"""The instructor of a closed class may still mend its records and show its charts, but not do these."""


def decide(
    room: Classroom, actor: Actor, command: commands.StoredCommand, wall_time: int
) -> Iterator[ClassFact]:
    """`wall_time` is in seconds since 1970."""
    if room.closed and (not actor.hosts or isinstance(command, _PLAYING_ON)):
        raise Refusal("wrong_moment", f"This class is closed.{' Reopen it first.' * actor.hosts}")
    if isinstance(command, commands.TurnCommand):
        return turns.decide(room, actor, command)
    if isinstance(command, commands.PaperCommand):
        return paper.decide(room, command)
    if isinstance(command, commands.PledgeCommand):
        return pledges.decide(room, actor, command)
    if isinstance(command, commands.SeatingCommand):
        return seating.decide(room, actor, command, wall_time)
    if isinstance(command, commands.AttendanceCommand):
        return attendance.decide(room, command)
    if isinstance(command, commands.SetupCommand):
        return setup.decide(room, command)
    return _talk(room, actor, command)


def regions_may_talk(room: Classroom) -> bool:
    return room.turn > 1 or room.phase in ("revealed", "debrief")


def _talk(room: Classroom, actor: Actor, command: commands.TalkCommand) -> Iterator[ClassFact]:
    match command:
        case commands.Talk():
            person = actor.person
            if person is None or person.seat is None:
                raise Refusal("forbidden", "Join a region to chat.")
            if not room.chat_on or person.id in room.muted:
                raise Refusal(
                    "forbidden", "The instructor has muted you." if room.chat_on else "Chat is switched off."
                )
            if command.channel == "island" and not regions_may_talk(room):
                raise Refusal("wrong_moment", "Until turn 1 is over, talk stays within your region.")
            yield facts.Talked(person.id, person.seat, command.channel, read_message(command.text))
        case commands.Announce():
            yield facts.Talked(None, None, "class", read_message(command.text))
        case commands.WithdrawAnnouncement():
            yield facts.AnnouncementWithdrawn()
        case commands.SwitchChat():
            yield facts.ChatSwitched(command.on)
        case commands.Mute():
            yield facts.Muted(room.person(command.person).id, command.muted)
        case _:
            assert_never(command)
