"""A browser's connection to a class."""

from collections.abc import Container
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from msgspec import Raw, structs

from parley.classroom import commands, snapshots
from parley.classroom.news import CLASS, Audience
from parley.rooms.commands import BaseCommand
from parley.rooms.state import Actor
from parley.server.addresses import is_this_machine
from parley.server.limits import Limits
from parley.server.rooms.class_room import ClassRoom
from parley.server.sockets import messages
from parley.server.sockets.connection import Connection, Device
from parley.server.sockets.patches import SharedFields, encode_fields


@dataclass
class _InCommon:
    """What the phones of seated students hold alike, each with the version that it is from."""

    whole_class: tuple[int, dict[str, Raw]] | None = None
    teams: dict[int, tuple[int, SharedFields]] = field(default_factory=dict)


_in_common = WeakKeyDictionary[ClassRoom, _InCommon]()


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
        audiences, talk = snapshots.audiences(state, self._viewer, role), snapshots.chat_audiences(role)
        self._audiences = audiences + talk
        room.subscriptions.follow(self, self._audiences)
        latest = state.news.latest(audiences)
        version = max(latest, state.news.latest(talk))
        news = audiences, latest, role.hosts and room.presence.version
        if news == self._news_told:
            patch = self._held.update({"version": version, "chat": snapshots.chat(state, role)})
        elif self._news_told and role.student and role.place is not None:
            personal = snapshots.personal_fields(state, role.student, version, room.now())
            patch = self._held.update(personal, self._team_fields(role, role.place, personal))
        else:
            patch = self._held.update(self._fields())
        self._news_told = news
        return messages.Update(patch) if patch else None

    def _team_fields(self, role: snapshots.Role, place: int, personal: Container[str]) -> SharedFields:
        """Building a snapshot and finding its changes is most of a reveal's work, so a team does it once."""
        state = self._room.state
        common = _in_common.get(self._room) or _in_common.setdefault(self._room, _InCommon())
        version = state.news.latest(snapshots.team_audiences(place) + snapshots.chat_audiences(role))
        if place not in common.teams or common.teams[place][0] != version:
            class_version = state.news.latest([CLASS])
            if common.whole_class is None or common.whole_class[0] != class_version:
                fields = {name: value for name, value in self._fields().items() if name not in personal}
                common.whole_class = class_version, encode_fields(fields)
            own = snapshots.team_fields(state, role, place)
            common.teams[place] = version, SharedFields(common.whole_class[1] | own)
        return common.teams[place][1]

    def _fields(self) -> dict[str, object]:
        room = self._room
        snapshot = snapshots.snapshot(
            room.state,
            self._viewer,
            online=room.online_keys,
            now=room.now(),
            phone_check=room.best_phone_check,
        )
        return structs.asdict(snapshot)
