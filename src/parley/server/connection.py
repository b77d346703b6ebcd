"""One browser's connection to one room."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from parley.engine.errors import ParleyError
from parley.engine.parts import Tagged
from parley.engine.validation import read_json, read_tagged
from parley.server import messages, metrics
from parley.server.limits import MAX_MESSAGE_BYTES, Limits, too_large
from parley.server.room import Room
from parley.server.wire import Wire
from parley.tables import commands
from parley.tables.gathering import Actor
from parley.tables.refusal import Refusal
from parley.tables.tokens import key_of

RoomT = TypeVar("RoomT", bound=Room[Any])


@dataclass(frozen=True, slots=True)
class Device:
    wire: Wire
    keys: list[str]
    address: str
    network: str
    wants_console: bool


async def receive(wire: Wire) -> Any:
    if len(raw := await wire.receive()) > MAX_MESSAGE_BYTES:
        raise too_large(MAX_MESSAGE_BYTES)
    return read_tagged(read_json(raw, "The message"), messages.Incoming, "message")


def send(wire: Wire, *outgoing: Tagged) -> None:
    wire.send(*map(msgspec.json.encode, outgoing))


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
        self._device, self._wire, self._limits, self._room = device, device.wire, limits, room
        self._is_outdated = self._is_answering = False
        self._trouble_told: str | None = None

    @abstractmethod
    def _version(self) -> int:
        """The version that the browser should have."""

    @abstractmethod
    def _update(self) -> Tagged | None: ...

    def _follow_up(self, actor: Actor, command: commands.BaseCommand) -> None:
        """For a command that has been carried out, and whose answer comes later."""

    def is_only_looking_on(self) -> bool:
        """Whether its news is of nothing but others' moves, and asks nothing of it."""
        return False

    def nudge(self) -> None:
        self._is_outdated = True
        if not self._is_answering:  # or it goes out with the answer
            self._room.courier.deliver(self)

    def drop_if_dead(self) -> None:
        self._wire.drop_if_dead()

    def flush(self, *answer: messages.Outgoing) -> None:
        outgoing: list[Tagged] = []
        if self._room.is_gone:
            self._wire.close()
        elif self._is_outdated and self._wire.blocked_since is None:
            self._is_outdated = False
            self._room.courier.forget(self)
            if update := self._update():
                outgoing.append(update)
            if (trouble := self._room.journal.trouble) != self._trouble_told:
                self._trouble_told = trouble
                outgoing.append(messages.Trouble(trouble))
        send(self._wire, *outgoing, *answer)

    async def serve(self) -> None:
        self._wire.on_writable = self.nudge
        self._room.presence.followers.add(self)
        self._room.followers_changed()
        try:
            while True:
                await self._answer_one()
        finally:
            self._room.presence.followers.discard(self)
            self._room.followers_changed()

    async def _answer_one(self) -> None:
        command_id: str | None = None
        reply: messages.Pong | messages.Answer
        try:
            match await receive(self._wire):
                case messages.Send() as message:
                    command_id, self._is_answering = message.id, True
                    await self._obey(message)
                    reply = messages.Answer(command_id)
                case messages.Ping(version=version):
                    self._is_outdated |= version != self._version()
                    reply = messages.Pong(self._version())
                case _:
                    raise Refusal("bad_request", "Say hello only once.")
        except ParleyError as error:
            reply = refusing(command_id, error)
        self._is_answering = False
        self.flush(reply)
        self._limits.messages.spend(id(self))
        if isinstance(reply, messages.Pong) or reply.error:
            await asyncio.sleep(0)  # these wait for nothing, so a burst of them would hold up every table

    async def _obey(self, message: messages.Send) -> None:
        command = read_tagged(message.command, self.command_type, "command")
        actor = self._identify(message.person)
        self._spend(actor, command)
        meter = self._vetting if isinstance(command, commands.LobbyCommand) else nullcontext
        await self._room.command(lambda: self._identify(message.person), command, message.id, meter)
        if (
            isinstance(command, commands.BringsToken)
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
        return Actor(self._room.state.is_hosted_by(self.keys), person)

    def _spend(self, actor: Actor, command: commands.BaseCommand) -> None:
        if actor.person is None and not actor.hosts:
            self._limits.strangers.spend(self._device.network)
            return
        sender = actor.person.key if actor.person else self._room.state.code
        is_talk = isinstance(command, (self.chat_command, commands.AskHint))
        (self._limits.chat if is_talk else self._limits.commands).spend(sender)
