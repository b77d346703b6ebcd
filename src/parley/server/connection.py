"""One browser's connection to one room."""

import asyncio
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from parley.engine.errors import ParleyError
from parley.engine.parts import Tagged
from parley.engine.validation import read_json, read_tagged
from parley.server import messages, metrics
from parley.server.limits import MAX_MESSAGE_BYTES, STUCK_SECONDS, Limits, too_large
from parley.server.room import Room
from parley.tables import commands
from parley.tables.gathering import Actor
from parley.tables.refusal import Refusal
from parley.tables.tokens import key_of

RoomT = TypeVar("RoomT", bound=Room[Any])


@dataclass(frozen=True, slots=True)
class Device:
    socket: WebSocket
    keys: list[str]
    address: str
    network: str
    wants_console: bool


async def receive(socket: WebSocket) -> Any:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    raw = frame.get("bytes") or (frame.get("text") or "").encode()
    if len(raw) > MAX_MESSAGE_BYTES:
        raise too_large(MAX_MESSAGE_BYTES)
    return read_tagged(read_json(raw, "The message"), messages.Incoming, "message")


async def send(socket: WebSocket, message: Tagged) -> None:
    try:
        await socket.send({"type": "websocket.send", "text": msgspec.json.encode(message).decode()})
    except RuntimeError:  # Starlette's word for a socket that has closed
        raise WebSocketDisconnect from None


def refusing(command_id: str | None, error: ParleyError) -> messages.Answer:
    code = error.code if isinstance(error, Refusal) else "bad_request"
    metrics.refusals.labels(code).inc()
    return messages.Answer(command_id, code, str(error))


class Connection(ABC, Generic[RoomT]):
    """Sends the newest state whenever the socket can take it, so a slow reader queues nothing."""

    command_type: ClassVar[Any]
    chat_command: ClassVar[type]

    def __init__(self, device: Device, limits: Limits, room: RoomT) -> None:
        self.keys = device.keys
        self._device, self._socket, self._limits, self._room = device, device.socket, limits, room
        self._outdated = asyncio.Event()
        self._sending = asyncio.Lock()
        self._sending_since: float | None = None
        self._trouble_told: str | None = None

    @abstractmethod
    def _version(self) -> int:
        """The version that the browser should have."""

    @abstractmethod
    def _update(self) -> Tagged | None: ...

    def _follow_up(self, actor: Actor, command: commands.BaseCommand) -> None:
        """For a command that has been carried out, and whose answer comes later."""

    def nudge(self) -> None:
        self._outdated.set()

    def drop_if_stuck(self) -> None:
        """A device that has stopped reading is hung up on, and so shown to the others as offline."""
        if self._sending_since is not None and time.monotonic() - self._sending_since > STUCK_SECONDS:
            self._sending_since = None
            self._patience.reschedule(0)

    async def serve(self) -> None:
        self._room.presence.followers.add(self)
        self._room.followers_changed()
        try:
            async with asyncio.timeout(None) as self._patience, asyncio.TaskGroup() as self._tasks:
                self._tasks.create_task(self._keep_updating())
                await self._keep_listening()
        finally:
            self._room.presence.followers.discard(self)
            self._room.followers_changed()

    async def _keep_updating(self) -> None:
        while True:
            await self._outdated.wait()
            await self._flush()

    async def _flush(self, then: messages.Outgoing | None = None) -> None:
        async with self._sending:
            self._sending_since = time.monotonic()
            if self._outdated.is_set():
                self._outdated.clear()
                self._room.require_present()
                if update := self._update():
                    await send(self._socket, update)
                if (trouble := self._room.journal.trouble) != self._trouble_told:
                    self._trouble_told = trouble
                    await send(self._socket, messages.Trouble(trouble))
            if then:
                await send(self._socket, then)
            self._sending_since = None

    async def _keep_listening(self) -> None:
        while True:
            command_id: str | None = None
            reply: messages.Outgoing
            try:
                match await receive(self._socket):
                    case messages.Send() as message:
                        command_id = message.id
                        await self._obey(message)
                        reply = messages.Answer(command_id)
                    case messages.Ping(version=version):
                        if version != self._version():
                            self.nudge()
                        reply = messages.Pong(self._version())
                    case _:
                        raise Refusal("bad_request", "Say hello only once.")
            except ParleyError as error:
                reply = refusing(command_id, error)
            await self._flush(then=reply)
            await self._slow_a_flood(reply)

    async def _slow_a_flood(self, reply: messages.Outgoing) -> None:
        try:
            self._limits.messages.spend(id(self))
        except Refusal as refusal:
            await self._flush(then=refusing(None, refusal))
            raise
        if isinstance(reply, messages.Pong) or (isinstance(reply, messages.Answer) and reply.error):
            await asyncio.sleep(0)  # these wait for nothing, so a burst of them would hold up every table

    async def _obey(self, message: messages.Send) -> None:
        command = read_tagged(message.command, self.command_type, "command")
        actor = self._identify(message.person)
        self._spend(actor, command)
        await self._room.command(lambda: self._identify(message.person), command, message.id)
        if (
            isinstance(command, commands.BringsToken)
            and (key := key_of(command.token)) not in self.keys
            and self._room.state.holder(key)
        ):
            self.keys.append(key)
            self._room.followers_changed()
        self._follow_up(actor, command)

    def _identify(self, person_id: int | None) -> Actor:
        person = None if person_id is None else self._room.state.people.get(person_id)
        if person_id is not None and (person is None or person.key not in self.keys):
            raise Refusal("bad_token", "This device no longer holds that seat.")
        return Actor(self._room.state.is_hosted_by(self.keys), person)

    def _spend(self, actor: Actor, command: commands.BaseCommand) -> None:
        if actor.person is None and not actor.hosts:
            self._limits.strangers.spend(self._device.network)
            return
        sender = actor.person.key if actor.person else self._room.state.code
        is_talk = isinstance(command, (self.chat_command, commands.AskHint))
        (self._limits.chat if is_talk else self._limits.commands).spend(sender)
