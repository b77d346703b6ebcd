"""A live class."""

from collections.abc import Iterable

from msgspec import structs

from parley.classroom import commands, snapshots, turns
from parley.classroom.debrief import ClassDebrief, debrief
from parley.classroom.decide import decide
from parley.classroom.facts import ClassFact, Disclosure
from parley.classroom.state import Classroom
from parley.rooms.state import Actor
from parley.server.rooms.presence import Report
from parley.server.rooms.room import Room, RoomServices
from parley.server.rooms.summaries import Summary, summary_of


class ClassRoom(Room[Classroom]):
    def __init__(self, classroom: Classroom, services: RoomServices) -> None:
        super().__init__(classroom, services)
        self.phone_check: snapshots.PhoneCheck = "waiting"
        self._debriefs: dict[Disclosure, ClassDebrief] = {}

    def debrief(self) -> ClassDebrief:
        """The answer is cached, since every phone in the room asks at once."""
        if self.state.disclosure not in self._debriefs:
            self._debriefs[self.state.disclosure] = debrief(self.state)
        return self._debriefs[self.state.disclosure]

    def report(self) -> Report:
        return structs.replace(super().report(), phone_check=self.phone_check)

    def best_phone_check(self) -> snapshots.PhoneCheck:
        """Returns the best result that any server has seen."""
        checks = [self.phone_check, *(report.phone_check for report in self.presence.reports)]
        return max(checks, key=["waiting", "same_machine", "passed"].index)

    def _decide(self, actor: Actor, command: commands.ClassCommand) -> Iterable[ClassFact]:
        return decide(self.state, actor, command)

    def _summary(self) -> tuple[Summary, bool]:
        return summary_of(self.state), self.next_due() is not None

    def next_due(self) -> int | None:
        return None if self.state.paused else self.state.deadline

    async def act_when_due(self) -> None:
        async def in_turn() -> None:
            if (due := self.next_due()) is not None and due <= self.now():
                await self._replica.append([turns.close(self.state)])

        await self._queue.run(in_turn)
