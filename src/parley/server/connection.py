"""One browser's connection to one room."""

import asyncio
from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from fastapi import WebSocket, WebSocketDisconnect
from starlette.requests import HTTPConnection

from parley.engine.errors import ParleyError
from parley.engine.validation import read_json, read_tagged
from parley.server import messages
from parley.server.limits import MAX_MESSAGE_BYTES, Limits, too_large
from parley.server.room import Room
from parley.tables import commands
from parley.tables.gathering import Actor
from parley.tables.refusal import Refusal
from parley.tables.tokens import key_of

RoomT = TypeVar("RoomT", bound=Room[Any])


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def receive(socket: WebSocket) -> Any:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    raw = frame.get("bytes") or (frame.get("text") or "").encode()
    if len(raw) > MAX_MESSAGE_BYTES:
        raise too_large(MAX_MESSAGE_BYTES)
    return read_tagged(read_json(raw, "The message"), messages.Incoming, "message")


async def send(socket: WebSocket, message: messages.Outgoing | messages.ClassUpdate) -> None:
    try:
        await socket.send_text(msgspec.json.encode(message).decode())
    except RuntimeError:  # Starlette's word for a socket that has closed
        raise WebSocketDisconnect from None


def refusing(command_id: str | None, error: ParleyError) -> messages.Answer:
    return messages.Answer(
        command_id, error.code if isinstance(error, Refusal) else "bad_request", str(error)
    )


class Connection(ABC, Generic[RoomT]):
    """Sends the newest state whenever the socket can take it, so a slow reader queues nothing."""

    command_type: ClassVar[Any]
    chat_command: ClassVar[type]

    def __init__(self, socket: WebSocket, limits: Limits, room: RoomT, hello: messages.Hello) -> None:
        self.keys = [key_of(token) for token in hello.tokens]
        self._socket, self._limits, self._room, self._hello = socket, limits, room, hello
        self._outdated = asyncio.Event()
        self._sending = asyncio.Lock()

    @abstractmethod
    def _version(self) -> int:
        """The version that the browser should have."""

    @abstractmethod
    def _update(self) -> messages.Update | messages.ClassUpdate | None: ...

    def nudge(self) -> None:
        self._outdated.set()

    async def serve(self) -> None:
        self._room.followers.add(self)
        self._room.announce()
        try:
            async with asyncio.TaskGroup() as self._tasks:
                self._tasks.create_task(self._keep_updating())
                self._tasks.create_task(self._keep_listening())
        finally:
            self._room.followers.discard(self)
            self._room.announce()

    async def _keep_updating(self) -> None:
        while True:
            await self._outdated.wait()
            await self._flush()

    async def _flush(self, then: messages.Outgoing | None = None) -> None:
        async with self._sending:
            if self._outdated.is_set():
                self._outdated.clear()
                self._room.require_not_deleted()
                if update := self._update():
                    await send(self._socket, update)
            if then:
                await send(self._socket, then)

    async def _keep_listening(self) -> None:
        while True:
            command_id: str | None = None
            reply: messages.Outgoing
            try:
                match await receive(self._socket):
                    case messages.Ping(version=version):
                        if version != self._version():
                            self.nudge()
                        reply = messages.Pong(self._version())
                    case messages.Send() as message:
                        command_id = message.id
                        await self._obey(message)
                        reply = messages.Answer(command_id)
                    case _:
                        raise Refusal("bad_request", "Say hello only once.")
            except ParleyError as error:
                reply = refusing(command_id, error)
            await self._flush(then=reply)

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
            self._room.announce()
        self._follow_up(actor, command)

    def _follow_up(self, actor: Actor, command: commands.BaseCommand) -> None:
        """For a command that has been carried out, and whose answer comes later."""

    def _identify(self, person_id: int | None) -> Actor:
        person = None if person_id is None else self._room.state.people.get(person_id)
        if person_id is not None and (person is None or person.key not in self.keys):
            raise Refusal("bad_token", "This device no longer holds that seat.")
        return Actor(self._room.state.is_hosted_by(self.keys), person)

    def _spend(self, actor: Actor, command: commands.BaseCommand) -> None:
        if actor.person is None and not actor.hosts:
            self._limits.strangers.spend(address_of(self._socket))
            return
        sender = actor.person.key if actor.person else self._room.state.code
        is_talk = isinstance(command, self.chat_command | commands.AskHint)
        (self._limits.chat if is_talk else self._limits.commands).spend(sender)
