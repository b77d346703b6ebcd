"""A live class, and a browser's connection to one."""

from collections.abc import Iterable

from parley.classes import commands, snapshots, turns
from parley.classes.classroom import Classroom
from parley.classes.debrief import ClassDebrief, debrief
from parley.classes.decide import decide
from parley.classes.facts import ClassFact, Disclosure
from parley.server import messages
from parley.server.addresses import is_this_machine
from parley.server.awake import AwakeClock
from parley.server.connection import Connection, address_of
from parley.server.journal import Journal, Summary, summary_of
from parley.server.room import Room
from parley.tables.gathering import Actor


class ClassRoom(Room[Classroom]):
    def __init__(self, classroom: Classroom, journal: Journal, clock: AwakeClock) -> None:
        super().__init__(classroom, journal, clock)
        self.phone_check: snapshots.PhoneCheck = "waiting"
        self._debriefs: dict[Disclosure, ClassDebrief] = {}

    def debrief(self) -> ClassDebrief:
        """Kept, since every phone in the room asks at once."""
        if self.state.disclosure not in self._debriefs:
            self._debriefs[self.state.disclosure] = debrief(self.state)
        return self._debriefs[self.state.disclosure]

    def _decide(self, actor: Actor, command: commands.ClassCommand) -> Iterable[ClassFact]:
        return decide(self.state, actor, command)

    def _summary(self) -> tuple[Summary, bool]:
        return summary_of(self.state), self.next_due() is not None

    def next_due(self) -> int | None:
        return None if self.state.paused else self.state.deadline

    async def _discharge(self) -> None:
        async def in_turn() -> None:
            if (due := self.next_due()) is not None and due <= self.now():
                await self._commit([turns.close(self.state)])

        await self._queued(in_turn)


class ClassConnection(Connection[ClassRoom]):
    command_type = commands.ClassCommand
    chat_command = commands.Talk

    _news_told: object = None
    _student: int | None = None

    async def serve(self) -> None:
        room = self._room
        if room.state.rehearsal and room.phone_check != "passed" and not room.state.is_hosted_by(self.keys):
            room.phone_check = "same_machine" if is_this_machine(address_of(self._socket)) else "passed"
        await super().serve()

    def _version(self) -> int:
        student = self._room.state.people.get(self._student or 0)
        return self._room.state.latest_news(student.seat if student else None)

    def _update(self) -> messages.ClassUpdate | None:
        room, state = self._room, self._room.state
        hosts = not state.host_keys.isdisjoint(self.keys)
        news = self._version(), len(self.keys), hosts and (room.online_keys(), room.phone_check)
        if news == self._news_told:
            return None
        snapshot = snapshots.snapshot(
            state,
            self.keys,
            console=self._hello.console,
            online=room.online_keys,
            now=room.now(),
            phone_check=room.phone_check,
        )
        self._student = snapshot.me.id if snapshot.me else None
        self._news_told = self._version(), *news[1:]
        return messages.ClassUpdate(snapshot)
