"""How people get into a room, and who may let them into a seat that has secrets."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from parley.rooms import log
from parley.rooms.commands import Admit
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor, Person, RoomState


@dataclass(frozen=True, kw_only=True)
class Admission:
    """The rules and the words in which a table's admission differs from a class's."""

    most_people: int
    when_full: str
    team_admits_new_devices: bool
    """Whether a team may vouch that a new device is a teammate's. Otherwise only the host can."""
    when_not_yours_to_answer: str

    def join(self, room: RoomState[Any], token: str, name: str) -> log.Joined:
        if len(room.people) >= self.most_people:
            raise Refusal("table_full", self.when_full)
        return log.Joined(room.last_person + 1, name, room.unused_key(token))

    def may_answer(self, actor: Actor, request: log.Asked) -> bool:
        is_teammate = actor.person is not None and actor.person.seat == request.seat
        return actor.hosts or (is_teammate and (request.replaces is None or self.team_admits_new_devices))

    def answer(self, room: RoomState[Any], actor: Actor, command: Admit) -> Iterator[log.CommonFact]:
        person = room.person(command.person)
        if (request := person.asking) is None:
            raise Refusal("wrong_moment", "That request has been answered already.")
        if not self.may_answer(actor, request):
            raise Refusal("forbidden", self.when_not_yours_to_answer)
        yield from settlement(person, command.allow)


def settlement(asker: Person, allow: bool) -> Iterator[log.CommonFact]:
    """The facts that grant or decline a request."""
    request = asker.asking
    assert request
    if request.replaces is None:
        yield log.Seated(asker.id, request.seat) if allow else log.Declined(asker.id)
        return
    # A new device waits as a person of its own, who is no longer needed whatever the answer.
    yield log.Removed(asker.id)
    if allow:
        yield log.DeviceChanged(request.replaces, asker.key)
