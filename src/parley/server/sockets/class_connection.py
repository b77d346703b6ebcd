"""A browser's connection to a class."""

from msgspec import structs

from parley.classroom import commands, snapshots
from parley.server.addresses import is_this_machine
from parley.server.rooms.class_room import ClassRoom
from parley.server.sockets import messages
from parley.server.sockets.connection import Connection


class ClassConnection(Connection[ClassRoom]):
    command_type = commands.ClassCommand
    chat_command = commands.Talk

    _news_told: object = None
    _student: int | None = None

    async def serve(self) -> None:
        room = self._room
        if room.state.rehearsal and room.phone_check != "passed" and not room.state.is_hosted_by(self.keys):
            room.phone_check = "same_machine" if is_this_machine(self._device.address) else "passed"
        await super().serve()

    def _version(self) -> int:
        student = self._room.state.people.get(self._student or 0)
        return self._room.state.latest_news(student.seat if student else None)

    def _update(self) -> messages.Update | None:
        room, state = self._room, self._room.state
        hosts = not state.host_keys.isdisjoint(self.keys)
        news = self._version(), len(self.keys), hosts and room.presence.version
        if news == self._news_told:
            return None
        snapshot = snapshots.snapshot(
            state,
            self.keys,
            console=self._device.wants_console,
            online=room.online_keys,
            now=room.now(),
            phone_check=room.best_phone_check(),
        )
        self._student = snapshot.me.id if snapshot.me else None
        self._news_told = self._version(), *news[1:]
        patch = self._held.update(structs.asdict(snapshot))
        return messages.Update(patch) if patch else None
