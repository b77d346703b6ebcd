"""The state that a table and a class have in common: a log, a host, and people known by their keys."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, assert_never

from parley.rooms import log
from parley.rooms.log import FactT
from parley.rooms.refusal import Refusal
from parley.rooms.tokens import key_of

Controls = Literal["asked", "held"]
Loss = Literal["removed", "moved", "declined"]

_LOSSES = {
    "removed": "You were removed from this table.",
    "moved": "Your seat has moved to another device.",
    "declined": "This device was not let in.",
}


@dataclass
class Person:
    id: int
    name: str
    key: str
    seat: int | None = None
    hosts: bool = False
    asking: log.Asked | None = None
    ticket: str | None = None
    controls: Controls | None = None
    """Whether she has asked for the controls of a table whose host is away, or holds them."""

    @property
    def is_claim(self) -> bool:
        """Whether this is only a new device, waiting to be accepted as someone else's."""
        return self.asking is not None and self.asking.replaces is not None


@dataclass(frozen=True)
class Actor:
    """Who gives a command."""

    hosts: bool = False
    person: Person | None = None
    keys: Collection[str] = ()
    """All the keys that the device holds."""

    @property
    def has_controls(self) -> bool:
        """A player who stands in for the host has the controls, but none of the host's rights to secrets."""
        return self.hosts or (self.person is not None and self.person.controls == "held")

    def receipt(self, command_id: str) -> str:
        """Ids are the client's choice, so each person has a space of their own."""
        return f"{self.person.id if self.person else 0}:{command_id}"


@dataclass
class RoomState(ABC, Generic[FactT]):
    entry_type: ClassVar[Any]

    code: str
    version: int = 0
    """The number of entries in the log."""
    time: int = 0
    paused: bool = False
    people: dict[int, Person] = field(default_factory=dict)
    last_person: int = 0
    host_keys: set[str] = field(default_factory=set)
    lost_keys: dict[str, Loss] = field(default_factory=dict)
    receipts: dict[str, log.Refused | None] = field(default_factory=dict)
    _holders: dict[str, Person] = field(default_factory=dict)
    """The people by key, since a class has too many to search."""

    def holder(self, key: str) -> Person | None:
        return self._holders.get(key)

    def person(self, person_id: int) -> Person:
        if person_id not in self.people:
            raise Refusal("not_found", "That person is no longer here.")
        return self.people[person_id]

    def people_behind(self, keys: Collection[str]) -> list[Person]:
        found = (self._holders[key] for key in self._holders.keys() & keys)
        return sorted(found, key=lambda person: person.id)

    def knows_any(self, keys: Collection[str]) -> bool:
        return bool(keys) and (not self.host_keys.isdisjoint(keys) or bool(self.people_behind(keys)))

    def is_hosted_by(self, keys: Collection[str]) -> bool:
        return not self.host_keys.isdisjoint(keys) or any(person.hosts for person in self.people_behind(keys))

    def loss_behind(self, keys: Collection[str]) -> Loss | None:
        return next((self.lost_keys[key] for key in reversed(list(keys)) if key in self.lost_keys), None)

    def authenticate(self, key: str) -> Actor:
        if key in self.host_keys:
            return Actor(hosts=True)
        if person := self.holder(key):
            return Actor(person.hosts, person)
        raise Refusal(
            "bad_token", _LOSSES.get(self.lost_keys.get(key, ""), "That token does not belong here.")
        )

    def unused_key(self, token: str) -> str:
        key = key_of(token)
        if self.holder(key) or key in self.host_keys or key in self.lost_keys:
            raise Refusal("bad_token", "That token has been used here before. Pick a new one.")
        return key

    def apply(self, entry: log.Entry[FactT]) -> None:
        self.version += 1
        self.time = entry.time
        if entry.receipt is not None:
            refusals = (fact for fact in entry.facts if isinstance(fact, log.Refused))
            self.receipts[entry.receipt] = next(refusals, None)
        for fact in entry.facts:
            self._apply(fact)

    @abstractmethod
    def _apply(self, fact: FactT) -> None: ...

    def _apply_common(self, fact: log.CommonFact) -> None:
        match fact:
            case log.HostKeyAdded():
                self.host_keys.add(fact.key)
            case log.Joined():
                self.people[fact.person] = self._holders[fact.key] = Person(fact.person, fact.name, fact.key)
                self.last_person = fact.person
            case log.Seated():
                person = self.people[fact.person]
                person.seat, person.asking = fact.seat, None
            case log.Asked():
                self.people[fact.person].asking = fact
            case log.Declined():
                self.people[fact.person].asking = None
            case log.Removed():
                claims = [
                    each.id
                    for each in self.people.values()
                    if each.asking and each.asking.replaces == fact.person
                ]
                for leaver in (fact.person, *claims):
                    person = self.people.pop(leaver)
                    self.lost_keys[person.key] = "declined" if person.is_claim else "removed"
                    del self._holders[person.key]
            case log.DeviceChanged():
                person = self.people[fact.person]
                self.lost_keys[person.key] = "moved"
                self.lost_keys.pop(fact.key, None)
                self._holders[fact.key] = self._holders.pop(person.key)
                person.key, person.ticket = fact.key, None
            case log.Paused():
                self.paused = fact.paused
            case _:
                assert_never(fact)
