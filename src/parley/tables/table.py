"""A table in memory: what its log adds up to."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, Literal, assert_never

import msgspec
from msgspec import Struct

from parley.engine.chance import RandomChance, ScriptedChance
from parley.engine.game import AnyGame
from parley.engine.match import Match
from parley.engine.registry import find_game
from parley.engine.wording import listing
from parley.tables import facts
from parley.tables.play import Play
from parley.tables.refusal import Refusal

Status = Literal["lobby", "playing", "over"]
Loss = Literal["removed", "moved"]

CHAT_SHOWN = 100
BOT_NAMES = ("Cog", "Sprocket", "Widget", "Dynamo", "Rivet", "Gasket")


@dataclass
class Person:
    id: int
    name: str
    key: str
    seat: int | None = None
    hosts: bool = False
    asking: facts.Asked | None = None
    ticket: str | None = None


class ChatLine(Struct, frozen=True):
    number: int
    name: str | None
    """`None` for the table's own notices."""
    text: str


class FinishedGame(Struct, frozen=True):
    game: str
    record: bytes
    """As JSON, which takes a tenth of the memory of its objects."""


@dataclass(frozen=True)
class Actor:
    """Who gives a command."""

    hosts: bool = False
    person: Person | None = None


@dataclass
class Table:
    code: str
    version: int = 0
    """The number of entries in the log."""
    time: int = 0
    game_id: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    bots: list[str | None] = field(default_factory=list)
    """For each seat, the bot that plays it."""
    people: dict[int, Person] = field(default_factory=dict)
    last_person: int = 0
    insiders: dict[int, int] = field(default_factory=dict)
    """The seat that each person has held in this game."""
    host_keys: set[str] = field(default_factory=set)
    lost_keys: dict[str, Loss] = field(default_factory=dict)
    play: Play | None = None
    paused: bool = False
    turn_seconds: int | None = None
    pace: facts.Pace | None = None
    chat: deque[ChatLine] = field(default_factory=lambda: deque(maxlen=CHAT_SHOWN))
    finished: list[FinishedGame] = field(default_factory=list)
    receipts: dict[str, facts.Refused | None] = field(default_factory=dict)

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_id)

    @property
    def seats(self) -> int:
        return len(self.bots)

    @property
    def status(self) -> Status:
        if self.play is None:
            return "lobby"
        return "playing" if self.play.match.to_act else "over"

    def team(self, seat: int) -> list[Person]:
        return [person for person in self.people.values() if person.seat == seat]

    def seat_name(self, seat: int) -> str:
        if team := self.team(seat):
            return listing((person.name for person in team), "&")
        return BOT_NAMES[seat % len(BOT_NAMES)] if self.bots[seat] else f"Seat {seat + 1}"

    def seat_names(self) -> list[str]:
        return [self.seat_name(seat) for seat in range(self.seats)]

    def holder(self, key: str) -> Person | None:
        return next((person for person in self.people.values() if person.key == key), None)

    def person(self, person_id: int) -> Person:
        if person_id not in self.people:
            raise Refusal("not_found", "That person is no longer at the table.")
        return self.people[person_id]

    def require_seat(self, seat: int) -> None:
        if not 0 <= seat < self.seats:
            raise Refusal("bad_request", f"seat allows 0 to {self.seats - 1}.")

    def is_guarded(self, seat: int) -> bool:
        """Whether a person has held it in this game, so that a newcomer must ask first."""
        return self.status == "playing" and seat in self.insiders.values()

    def apply(self, entry: facts.Entry) -> None:
        self.version += 1
        self.time = entry.time
        if entry.receipt is not None:
            self.receipts[entry.receipt] = next(
                (f for f in entry.facts if isinstance(f, facts.Refused)), None
            )
        for fact in entry.facts:
            self._apply(fact)

    def _apply(self, fact: facts.Fact) -> None:
        match fact:
            case facts.Moved():
                self._move(fact)
            case facts.Arranged():
                self._arrange(fact)
            case facts.Started():
                self._start(fact)
            case facts.TakenBack():
                assert self.play
                self.play = self.play.rewound(fact.steps_kept, self.version, self.time)
            case facts.HostKeyAdded():
                self.host_keys.add(fact.key)
            case facts.Joined():
                self.people[fact.person] = Person(fact.person, fact.name, fact.key)
                self.last_person = fact.person
            case facts.Renamed():
                self.people[fact.person].name = fact.name
            case facts.Seated():
                self._seat(self.people[fact.person], fact.seat)
            case facts.Asked():
                self.people[fact.person].asking = fact
            case facts.Declined():
                self.people[fact.person].asking = None
            case facts.Removed():
                self.lost_keys[self.people.pop(fact.person).key] = "removed"
            case facts.HostShared():
                self.people[fact.person].hosts = fact.hosts
            case facts.TicketIssued():
                self.people[fact.person].ticket = fact.ticket
            case facts.DeviceChanged():
                person = self.people[fact.person]
                self.lost_keys[person.key] = "moved"
                self.lost_keys.pop(fact.key, None)
                person.key, person.ticket = fact.key, None
            case facts.BotSet():
                self.bots[fact.seat] = fact.bot
                if self.play:
                    self.play.prompted_at[fact.seat] = self.time
            case facts.Paused():
                self.paused = fact.paused
            case facts.ClockSet():
                self.turn_seconds = fact.seconds
                if self.play:
                    self.play.prompted_at = [self.time] * self.seats
            case facts.ClockExtended():
                assert self.play
                for seat in self.play.match.to_act:
                    if self.bots[seat] is None:
                        self.play.prompted_at[seat] += fact.seconds * 1000
            case facts.PaceSet():
                self.pace = fact.pace
            case facts.Said():
                self._say(fact.name, fact.text)
            case facts.Noted():
                self._say(None, fact.text)
            case facts.Refused():
                pass
            case _:
                assert_never(fact)

    def _say(self, name: str | None, text: str) -> None:
        self.chat.append(ChatLine(self.chat[-1].number + 1 if self.chat else 1, name, text))

    def _seat(self, person: Person, seat: int | None) -> None:
        person.seat, person.asking = seat, None
        if seat is not None and self.play:
            self.insiders[person.id] = seat

    def _arrange(self, fact: facts.Arranged) -> None:
        self.game_id, self.options = fact.game, fact.options
        self.play, self.paused, self.insiders = None, False, {}
        self.bots = [None if former is None else self.bots[former] for former in fact.seats]
        for person in self.people.values():
            kept = person.seat is not None and person.seat in fact.seats
            person.seat = fact.seats.index(person.seat) if kept else None
            if person.asking and person.asking.replaces is None:
                person.asking = None

    def _start(self, fact: facts.Started) -> None:
        opening = ScriptedChance(fact.chance)
        match = Match(self.game, self.seats, fact.options, fact.rules, opening, RandomChance())
        self.play = Play(match, self.version, self.time)
        self.insiders = {person.id: person.seat for person in self.people.values() if person.seat is not None}

    def _move(self, fact: facts.Moved) -> None:
        assert self.play
        self.play.move(fact, self.version, self.time)
        if self.status == "over":
            record = {**self.play.match.record(), "names": self.seat_names()}
            self.finished.append(FinishedGame(self.game_id, msgspec.json.encode(record)))
