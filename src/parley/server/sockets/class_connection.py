"""A browser's connection to a class."""

from msgspec import structs

from parley.classroom import commands, snapshots
from parley.classroom.news import Audience
from parley.rooms.commands import BaseCommand
from parley.rooms.state import Actor
from parley.server.addresses import is_this_machine
from parley.server.limits import Limits
from parley.server.rooms.class_room import ClassRoom
from parley.server.sockets import messages
from parley.server.sockets.connection import Connection, Device


class ClassConnection(Connection[ClassRoom]):
    command_type = commands.ClassCommand
    chat_command = commands.Talk

    def __init__(self, device: Device, limits: Limits, room: ClassRoom) -> None:
        super().__init__(device, limits, room)
        self._viewer = snapshots.Viewer(self.keys, device.wants_console)
        self._audiences: list[Audience] = []
        self._news_told: object = None

    async def serve(self) -> None:
        room = self._room
        if room.state.rehearsal and room.phone_check != "passed" and not room.state.is_hosted_by(self.keys):
            room.phone_check = "same_machine" if is_this_machine(self._device.address) else "passed"
        self.mark_outdated()
        room.wake()
        try:
            await super().serve()
        finally:
            room.subscriptions.follow(self, [])

    def note_news(self) -> None:
        self._is_outdated = True

    def flush(self) -> None:
        if not self._is_answering:  # Otherwise the news goes out with the answer.
            super().flush()

    def _follow_up(self, actor: Actor, command: BaseCommand) -> None:
        match command:
            case commands.LookAt(island=island):
                last = self._room.state.islands - 1
                self._viewer.looks_at = island if island == "all" else min(island, last)
            case commands.Watch(topic=topic):
                (self._viewer.watches.add if command.on else self._viewer.watches.discard)(topic)
            case commands.Enter():
                pass  # The device has a new key.
            case _:
                return
        self._news_told = None
        self.note_news()

    def _version(self) -> int:
        return self._room.state.news.latest(self._audiences)

    def _update(self) -> messages.Update | None:
        room, state = self._room, self._room.state
        role = snapshots.role_of(state, self._viewer)
        audiences = snapshots.audiences(state, self._viewer, role)
        self._audiences = [*audiences, *snapshots.chat_audiences(role)]
        room.subscriptions.follow(self, self._audiences)
        news = audiences, state.news.latest(audiences), role.hosts and room.presence.version
        if news == self._news_told:
            patch = self._held.update({"version": self._version(), "chat": snapshots.chat(state, role)})
        else:
            snapshot = snapshots.snapshot(
                state,
                self._viewer,
                online=room.online_keys,
                now=room.now(),
                phone_check=room.best_phone_check,
            )
            patch = self._held.update(structs.asdict(snapshot))
        self._news_told = news
        return messages.Update(patch) if patch else None
