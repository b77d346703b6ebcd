"""One browser's connection to one table."""

import asyncio
import contextlib
from typing import Any

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from parley.engine.errors import ParleyError
from parley.engine.validation import read_json, read_tagged
from parley.server import messages
from parley.server.context import Server, Services, address_of
from parley.server.limits import MAX_MESSAGE_BYTES, too_large
from parley.server.room import Room
from parley.tables import commands, snapshots
from parley.tables.refusal import Refusal
from parley.tables.table import Actor, Table
from parley.tables.tokens import key_of

HELLO_SECONDS = 10

router = APIRouter()


async def _receive(socket: WebSocket) -> Any:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    raw = frame.get("bytes") or (frame.get("text") or "").encode()
    if len(raw) > MAX_MESSAGE_BYTES:
        raise too_large(MAX_MESSAGE_BYTES)
    return read_tagged(read_json(raw, "The message"), messages.Incoming, "message")


async def _send(socket: WebSocket, message: messages.Outgoing) -> None:
    try:
        await socket.send_text(msgspec.json.encode(message).decode())
    except RuntimeError:  # Starlette's word for a socket that has closed
        raise WebSocketDisconnect from None


def _refusing(command_id: str | None, error: ParleyError) -> messages.Answer:
    return messages.Answer(
        command_id, error.code if isinstance(error, Refusal) else "bad_request", str(error)
    )


class Connection:
    """Sends the newest state whenever the socket can take it, so a slow reader queues nothing."""

    def __init__(self, socket: WebSocket, services: Services, room: Room, tokens: list[str]) -> None:
        self.keys = [key_of(token) for token in tokens]
        self._socket, self._limits, self._room = socket, services.limits, room
        self._outdated = asyncio.Event()
        self._sending = asyncio.Lock()
        self._telling: object = None
        self._steps_told = self._chat_told = 0

    def nudge(self) -> None:
        self._outdated.set()

    async def serve(self) -> None:
        self._room.followers.add(self)
        self._room.announce()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_updating())
                tasks.create_task(self._keep_listening())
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
                await _send(self._socket, self._update())
            if then:
                await _send(self._socket, then)

    def _update(self) -> messages.Update:
        room, table = self._room, self._room.table
        snapshot = snapshots.snapshot(table, self.keys, room.online_keys(), room.now())
        seats, names = [hand.seat for hand in snapshot.you.hands], table.seat_names()
        telling = table.play and (table.play.telling, seats, names)
        continues, story = telling == self._telling, []
        if table.play:
            story = snapshots.story(table.play.match, names, seats, self._steps_told + 1 if continues else 0)
            self._steps_told = len(table.play.match.steps)
        chat = [line for line in table.chat if line.number > self._chat_told]
        self._telling, self._chat_told = telling, chat[-1].number if chat else self._chat_told
        return messages.Update(snapshot, story, continues, chat)

    async def _keep_listening(self) -> None:
        while True:
            command_id: str | None = None
            reply: messages.Outgoing
            try:
                match await _receive(self._socket):
                    case messages.Ping(version=version):
                        if version != self._room.table.version:
                            self.nudge()
                        reply = messages.Pong(self._room.table.version)
                    case messages.Send() as message:
                        command_id = message.id
                        await self._obey(message)
                        reply = messages.Answer(command_id)
                    case _:
                        raise Refusal("bad_request", "Say hello only once.")
            except ParleyError as error:
                reply = _refusing(command_id, error)
            await self._flush(then=reply)

    async def _obey(self, message: messages.Send) -> None:
        command = read_tagged(message.command, commands.Command, "command")
        self._spend(self._identify(self._room.table, message.person), command)
        await self._room.command(lambda table: self._identify(table, message.person), command, message.id)
        brings_token = isinstance(command, commands.Join | commands.Reclaim | commands.RedeemTicket)
        if brings_token and (key := key_of(command.token)) not in self.keys and self._room.table.holder(key):
            self.keys.append(key)
            self._room.announce()

    def _identify(self, table: Table, person_id: int | None) -> Actor:
        person = None if person_id is None else table.people.get(person_id)
        if person_id is not None and (person is None or person.key not in self.keys):
            raise Refusal("bad_token", "This device no longer holds that seat.")
        return Actor(snapshots.hosts(table, self.keys), person)

    def _spend(self, actor: Actor, command: commands.Command) -> None:
        if actor.person is None and not actor.hosts:
            self._limits.strangers.spend(address_of(self._socket))
            return
        sender = actor.person.key if actor.person else self._room.table.code
        (self._limits.chat if isinstance(command, commands.Say) else self._limits.commands).spend(sender)


@router.websocket("/client/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str, server: Server) -> None:
    await socket.accept()
    try:
        try:
            server.limits.strangers.spend(address_of(socket))
            hello = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
            if not isinstance(hello, messages.Hello):
                raise Refusal("bad_request", "The first message must be a hello.")
            room = await server.hall.room(code)
        except ParleyError as error:
            await _send(socket, _refusing(None, error))
        else:
            await Connection(socket, server, room, hello.tokens).serve()
    except* (WebSocketDisconnect, TimeoutError):
        pass
    with contextlib.suppress(RuntimeError, WebSocketDisconnect):
        await socket.close()
