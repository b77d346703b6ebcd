"""A browser's connection to a table."""

import asyncio
from contextlib import suppress

from msgspec import structs

from parley.rooms.commands import BaseCommand
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.server.rooms.table_room import TableRoom
from parley.server.sockets import messages
from parley.server.sockets.connection import Connection
from parley.tables import commands, snapshots

RECENT_STEPS = 30
"""A device starts with the story of this many steps, however long the game has been."""
EARLIER_STEPS = 200
"""It is sent this many more each time that it asks."""


class TableConnection(Connection[TableRoom]):
    command_type = commands.Command
    chat_command = commands.Say

    _telling: object = None
    """What the device's story was told from. When this changes, the story starts afresh."""
    _steps_told = range(0)
    _setting_told: object = None
    _you_told: snapshots.You
    _seats_told = frozenset[int]()
    _thinking: asyncio.Task[None] | None = None
    _hint: snapshots.Hint | None = None

    def _follow_up(self, actor: Actor, command: BaseCommand) -> None:
        if isinstance(command, commands.AskHint) and actor.person and actor.person.seat is not None:
            self._thinking = asyncio.create_task(self._fetch_hint(actor.person.seat, command.prompt))

    async def _fetch_hint(self, seat: int, prompt: str) -> None:
        self._hint, self._setting_told = await self._room.hint(seat, prompt), None
        self.mark_outdated()

    def _version(self) -> int:
        return self._room.state.version

    def is_only_looking_on(self) -> bool:
        room, play = self._room, self._room.state.play
        if play is None or self._setting_told != (room.state.setting_version, room.presence.version):
            return False
        return self._seats_told.isdisjoint(play.match.to_act)

    def _update(self) -> messages.Update | None:
        # If the game cannot be shown, the table halts, and that is the next update.
        with suppress(Refusal), self._room.halting_on_failure():
            return self._changes()
        return None

    def _changes(self) -> messages.Update | None:
        room, table = self._room, self._room.state
        setting, telling = (table.setting_version, room.presence.version), self._telling
        if setting == self._setting_told and table.play:
            fields = snapshots.changed_by_moves(table, self._you_told, room.now, room.position())
        else:
            snapshot = snapshots.snapshot(
                table, self.keys, room.online_keys(), room.now(), self._hint, room.upkeep.host()
            )
            fields, self._you_told = structs.asdict(snapshot), snapshot.you
            self._seats_told = frozenset(hand.seat for hand in snapshot.you.hands)
            telling = table.play and (table.play.telling, self._seats_told, table.seat_names())
        story = self._later_story() if telling == self._telling else self._recent_story()
        patch = self._held.update(fields)
        self._setting_told, self._telling = setting, telling
        return messages.Update(patch, story) if patch or story else None

    def _story_end(self) -> int:
        """One past the last step. Setting up is step 0."""
        play = self._room.state.play
        return len(play.match.steps) + 1 if play else 0

    def _lines(self, steps: range) -> list[snapshots.StoryLine]:
        return snapshots.known_to(self._seats_told, self._room.story(steps))

    def _recent_story(self) -> messages.StoryPart:
        end = self._story_end()
        self._steps_told = steps = range(max(0, end - RECENT_STEPS), end)
        return messages.StoryPart("instead", self._lines(steps), steps.start > 0)

    def _later_story(self) -> messages.StoryPart | None:
        told, end = self._steps_told, self._story_end()
        self._steps_told, lines = range(told.start, end), self._lines(range(told.stop, end))
        return messages.StoryPart("after", lines, told.start > 0) if lines else None

    def _earlier_story(self) -> messages.Update:
        told, start = self._steps_told, max(0, self._steps_told.start - EARLIER_STEPS)
        self._steps_told, lines = range(start, told.stop), self._lines(range(start, told.start))
        return messages.Update([], messages.StoryPart("before", lines, start > 0))
