"""Decisions about pledges: a team's from its phones, one that the instructor types in, and the bots'."""

from collections.abc import Iterator

from parley.classroom import commands, facts
from parley.classroom.state import SEATS, Classroom
from parley.classroom.turns import deciding_place
from parley.games.frio import FRIO
from parley.games.frio.rules.actions import Pledge
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor


def decide(room: Classroom, actor: Actor, command: commands.PledgeCommand) -> Iterator[facts.ClassFact]:
    room.require_open_turn(command.turn)
    if isinstance(command, commands.EnterPledge):
        # She may be typing up pledges that were made aloud, so neither a slip nor the clock stops her.
        place = command.place
    elif room.is_ready(place := deciding_place(room, actor)):
        raise Refusal("wrong_moment", "Your region is marked ready. Reopen the draft to pledge.")
    FRIO.check(room.playing_island(place), place % SEATS, Pledge(*command.amounts or (0, 0)))
    yield facts.Pledged(place, command.amounts)
