"""One browser's connection to one room."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from starlette.websockets import WebSocketDisconnect

from parley.engine.errors import ParleyError
from parley.engine.validation import read_tagged
from parley.rooms.commands import BaseCommand, BringsToken
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.rooms.tokens import key_of
from parley.server import metrics
from parley.server.limits import STUCK_SECONDS, Limits
from parley.server.rooms.room import Room
from parley.server.sockets import messages
from parley.server.sockets.frames import Channel
from parley.server.sockets.patches import HeldSnapshot
from parley.tables import commands

log = logging.getLogger(__name__)

RoomT = TypeVar("RoomT", bound=Room[Any])


@dataclass(frozen=True, slots=True)
class Device:
    channel: Channel
    keys: list[str]
    address: str
    network: str
    wants_console: bool


def refusing(command_id: str | None, error: ParleyError) -> messages.Answer:
    code = error.code if isinstance(error, Refusal) else "bad_request"
    metrics.refusals.labels(code).inc()
    return messages.Answer(command_id, code, error.for_screen())


class Connection(ABC, Generic[RoomT]):
    """Sends what has changed whenever the socket can take it, so a slow reader queues nothing."""

    command_type: ClassVar[Any]
    chat_command: ClassVar[type]

    def __init__(self, device: Device, limits: Limits, room: RoomT) -> None:
        self.keys = device.keys
        self._device, self._channel, self._limits, self._room = device, device.channel, limits, room
        self._held = HeldSnapshot()
        self._is_outdated = self._is_answering = self._wants_earlier = False
        self._trouble_told: str | None = None
        self._has_news, self._sending = asyncio.Event(), asyncio.Lock()
        self._sending_since: float | None = None

    @abstractmethod
    def _version(self) -> int:
        """The version that the browser should have."""

    @abstractmethod
    def _update(self) -> messages.Update | None:
        """What has changed for this device since the last call."""

    def _earlier_story(self) -> messages.Update:
        """Follows an update at once, so it continues the story that the device has by then."""
        return messages.Update([])

    def _follow_up(self, actor: Actor, command: BaseCommand) -> None:
        """Starts any work that a command asks for, after the command has been stored."""

    def is_only_looking_on(self) -> bool:
        """Whether its news is of nothing but others' moves, and asks nothing of it."""
        return False

    def mark_outdated(self) -> None:
        self._is_outdated = True
        if not self._is_answering:  # Otherwise the news goes out with the answer.
            self._room.broadcaster.deliver(self)

    def flush(self) -> None:
        self._has_news.set()

    def drop_if_stuck(self) -> None:
        """Gives up on a device that has stopped reading, though never in the middle of its command."""
        since = self._sending_since
        if since is not None and time.monotonic() - since > STUCK_SECONDS and not self._is_answering:
            self._listener.cancel()

    async def serve(self) -> None:
        self._listener, teller = asyncio.create_task(self._listen()), asyncio.create_task(self._tell_news())
        self._room.presence.followers.add(self)
        self._room.followers_changed()
        try:
            await asyncio.wait([self._listener])
            if not self._listener.cancelled():
                self._listener.result()
        finally:
            self._listener.cancel()
            teller.cancel()
            self._room.presence.followers.discard(self)
            self._room.followers_changed()

    async def _tell_news(self) -> None:
        with suppress(WebSocketDisconnect):
            while await self._has_news.wait():
                self._has_news.clear()
                await self._send()

    async def _send(self, *answer: messages.Outgoing) -> None:
        async with self._sending:
            self._sending_since = time.monotonic()
            if outgoing := [*self._news(), *answer]:
                await self._channel.send(outgoing)
            if self._room.is_discarded:
                await self._channel.close()
            self._sending_since = None

    def _news(self) -> list[messages.Outgoing]:
        if not self._is_outdated or self._room.is_discarded:
            return []
        self._is_outdated = False
        self._room.broadcaster.forget(self)
        news: list[messages.Outgoing] = []
        try:
            if update := self._update():
                news.append(update)
            if self._wants_earlier:
                self._wants_earlier = False
                news.append(self._earlier_story())
        except Exception:  # A game's faulty view must not cost the device its answers.
            log.exception("An update could not be made.")
        if (trouble := self._room.journal.trouble) != self._trouble_told:
            self._trouble_told = trouble
            news.append(messages.Trouble(trouble))
        return news

    async def _listen(self) -> None:
        while True:
            await self._answer_one()

    async def _answer_one(self) -> None:
        command_id: str | None = None
        reply: messages.Pong | messages.Answer
        try:
            match await self._channel.receive():
                case messages.Send() as message:
                    command_id, self._is_answering = message.id, True
                    await self._obey(message)
                    reply = messages.Answer(command_id)
                case messages.Ping(version=version):
                    self._is_outdated |= version != self._version()
                    reply = messages.Pong(self._version())
                case messages.AskEarlier():
                    self._is_outdated = self._wants_earlier = True
                    reply = messages.Pong(self._version())
                case _:
                    raise Refusal("bad_request", "Say hello only once.")
        except ParleyError as error:
            reply = refusing(command_id, error)
        self._is_answering = False
        await self._send(reply)
        self._limits.messages.spend(id(self))
        if isinstance(reply, messages.Pong) or reply.error:
            await asyncio.sleep(0)  # These wait for nothing, so a burst of them would hold up every table.

    async def _obey(self, message: messages.Send) -> None:
        command = read_tagged(message.command, self.command_type, "command")
        actor = self._identify(message.person)
        self._spend(actor, command)
        meter = self._vetting if isinstance(command, commands.LobbyCommand) else nullcontext
        await self._room.command(lambda: self._identify(message.person), command, message.id, meter)
        if (
            isinstance(command, BringsToken)
            and (key := key_of(command.token)) not in self.keys
            and self._room.state.holder(key)
        ):
            self.keys.append(key)
            self._room.followers_changed()
        self._follow_up(actor, command)

    def _vetting(self) -> AbstractContextManager[None]:
        return self._limits.vetting.timing(self._device.network)

    def _identify(self, person_id: int | None) -> Actor:
        person = None if person_id is None else self._room.state.people.get(person_id)
        if person_id is not None and (person is None or person.key not in self.keys):
            raise Refusal("bad_token", "This device no longer holds that seat.")
        return Actor(self._room.state.is_hosted_by(self.keys), person, self.keys)

    def _spend(self, actor: Actor, command: BaseCommand) -> None:
        if actor.person is None and not actor.hosts:
            self._limits.strangers.spend(self._device.network)
            return
        sender = actor.person.key if actor.person else self._room.state.code
        is_talk = isinstance(command, (self.chat_command, commands.AskHint, commands.Rate))
        (self._limits.chat if is_talk else self._limits.commands).spend(sender)
