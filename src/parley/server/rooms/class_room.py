"""A live class."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager

import msgspec
from msgspec import Raw, structs

from parley.classroom import commands, snapshots, turns
from parley.classroom.decide import decide
from parley.classroom.facts import ClassFact
from parley.classroom.news import CLASS, ROOM
from parley.classroom.reports.debrief import ClassDebrief, IslandDebrief, conditions_in_words, island_debriefs
from parley.classroom.state import Classroom
from parley.rooms.commands import BaseCommand
from parley.rooms.decisions import facts_of
from parley.rooms.state import Actor
from parley.server.rooms.presence import Report
from parley.server.rooms.room import Room, RoomServices
from parley.server.rooms.subscriptions import Subscriptions
from parley.server.rooms.summaries import Summary, summary_of


class ClassRoom(Room[Classroom]):
    def __init__(self, classroom: Classroom, services: RoomServices) -> None:
        super().__init__(classroom, services)
        self.phone_check: snapshots.PhoneCheck = "waiting"
        self.subscriptions = Subscriptions(self.journal.is_writing)
        self._version_told, self._trouble_told = classroom.version, self.journal.trouble
        self._debrief: tuple[int, asyncio.Task[Raw]] | None = None

    async def debrief(self) -> Raw:
        """The answer is shared, since every phone in the room asks at once."""
        if self._debrief is None or self._debrief[0] != self.state.results_version:
            working = self._work_out_debrief(island_debriefs(self.state))
            self._debrief = self.state.results_version, asyncio.create_task(working)
        return await asyncio.shield(self._debrief[1])

    async def _work_out_debrief(self, islands: Iterable[IslandDebrief]) -> Raw:
        done = []
        for island in islands:
            done.append(island)
            await asyncio.sleep(0)  # A large class must not hold up the other rooms.
        return Raw(msgspec.json.encode(ClassDebrief(conditions_in_words(self.state), done)))

    def report(self) -> Report:
        return structs.replace(super().report(), phone_check=self.phone_check)

    def best_phone_check(self) -> snapshots.PhoneCheck:
        """Returns the best result that any server has seen."""
        checks = [self.phone_check, *(report.phone_check for report in self.presence.reports)]
        return max(checks, key=["waiting", "same_machine", "passed"].index)

    async def command(
        self,
        identify: Callable[[], Actor],
        command: BaseCommand,
        command_id: str | None,
        meter: Callable[[], AbstractContextManager[None]] = contextlib.nullcontext,
    ) -> None:
        if isinstance(command, commands.ViewCommand):
            facts_of(identify(), command, tuple)  # This checks who may give it. The connection does the rest.
        else:
            await super().command(identify, command, command_id, meter)

    def _decide(self, actor: Actor, command: commands.StoredCommand) -> Iterable[ClassFact]:
        return decide(self.state, actor, command, int(time.time()))

    def tell_followers(self) -> None:
        """Wakes only those with news, since waking all for each entry would cost the square of the class."""
        self.wake()
        news = self.state.news.since(self._version_told)
        if CLASS in news or self.is_discarded or self.journal.trouble != self._trouble_told:
            news = [ROOM, CLASS]  # The projector goes first.
        self._version_told, self._trouble_told = self.state.version, self.journal.trouble
        self.subscriptions.tell(news)

    def show_presence(self) -> None:
        self.presence.version += 1
        self.subscriptions.tell([ROOM])

    def _summary(self) -> tuple[Summary, bool]:
        return summary_of(self.state), self.next_due() is not None

    def next_due(self) -> int | None:
        return None if self.state.paused or self.state.this_turn.is_time_up else self.state.deadline

    async def act_when_due(self) -> None:
        async def in_turn() -> None:
            if (due := self.next_due()) is not None and due <= self.now():
                await self._replica.append([turns.when_time_runs_out(self.state)])

        await self._queue.run(in_turn)
