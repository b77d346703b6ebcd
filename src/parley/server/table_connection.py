"""A browser's connection to a table."""

import asyncio

from parley.server import messages
from parley.server.connection import Connection
from parley.server.table_room import TableRoom
from parley.tables import commands, snapshots
from parley.tables.gathering import Actor


class TableConnection(Connection[TableRoom]):
    command_type = commands.Command
    chat_command = commands.Say

    _telling: object = None
    _setting_told: object = None
    _you_told: snapshots.You
    _thinking: asyncio.Task[None] | None = None
    _seats_told = frozenset[int]()
    _steps_told = 0
    _chat_told = 0
    _hint: tuple[int, messages.Hint | None] = -1, None
    """With the seat that it is for."""

    def _follow_up(self, actor: Actor, command: commands.BaseCommand) -> None:
        if isinstance(command, commands.AskHint) and actor.person and actor.person.seat is not None:
            self._thinking = asyncio.create_task(self._fetch_hint(actor.person.seat, command.prompt))

    async def _fetch_hint(self, seat: int, prompt: str) -> None:
        self._hint = seat, await self._room.hint(seat, prompt)
        self.nudge()

    def _version(self) -> int:
        return self._room.state.version

    def is_only_looking_on(self) -> bool:
        room, play = self._room, self._room.state.play
        if play is None or self._setting_told != (room.state.setting_version, room.presence.version):
            return False
        return self._seats_told.isdisjoint(play.match.to_act)

    def _update(self) -> messages.Update | messages.Sequel:
        room, table = self._room, self._room.state
        setting = table.setting_version, room.presence.version
        if setting == self._setting_told and table.play:
            return self._sequel()
        self._setting_told = setting
        snapshot = snapshots.snapshot(table, self.keys, room.online_keys(), room.now())
        self._you_told = snapshot.you
        seats, names = [hand.seat for hand in snapshot.you.hands], table.seat_names()
        self._seats_told = frozenset(seats)
        telling = table.play and (table.play.telling, seats, names)
        continues = telling == self._telling
        chat = [line for line in table.chat if line.number > self._chat_told and line.is_heard_in(seats)]
        self._telling, self._chat_told = telling, chat[-1].number if chat else self._chat_told
        return messages.Update(
            snapshot, self._story(seats, continues), continues, chat, self._hint_for(seats)
        )

    def _sequel(self) -> messages.Sequel:
        room = self._room
        progress = snapshots.progress(room.state, self._you_told, room.now, room.position())
        seats = [hand.seat for hand in progress.you.hands]
        return messages.Sequel(progress, self._story(seats, continues=True), self._hint_for(seats))

    def _story(self, seats: list[int], continues: bool) -> list[snapshots.StoryLine]:
        if (play := self._room.state.play) is None:
            return []
        start, self._steps_told = self._steps_told + 1 if continues else 0, len(play.match.steps)
        return snapshots.known_to(seats, self._room.story(start))

    def _hint_for(self, seats: list[int]) -> messages.Hint | None:
        return self._hint[1] if self._hint[0] in seats else None
