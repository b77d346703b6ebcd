"""A table in memory: what its log adds up to."""

from dataclasses import dataclass, field
from typing import Any, Literal, assert_never

import msgspec
from msgspec import Struct

from parley.engine.chance import RandomChance, ScriptedChance
from parley.engine.content.custom import CONTENT
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.match import Match
from parley.engine.registry import find_game
from parley.engine.wording import listing
from parley.rooms import log
from parley.rooms.chat import Chat
from parley.rooms.refusal import Refusal
from parley.rooms.state import Controls, Person, RoomState
from parley.tables import facts
from parley.tables.halts import Halt, changed_rules
from parley.tables.history import FinishedGame
from parley.tables.play import Play

Status = Literal["lobby", "playing", "over"]

CHAT_SHOWN = 100
BOT_NAMES = ("Cog", "Sprocket", "Widget", "Dynamo", "Rivet", "Gasket")


class ChatLine(Struct, frozen=True):
    number: int
    name: str | None
    """This is `None` for the table's own notices."""
    text: str
    seat: int | None
    """The only seat that hears it, if not everyone does."""


@dataclass
class Table(RoomState[facts.Fact]):
    entry_type = log.Entry[facts.Fact]

    game_id: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    variant: facts.VariantMark | None = None
    """The workshop's variant that the options are from, until someone changes a rule."""
    bots: list[str | None] = field(default_factory=list)
    """For each seat, the bot that plays it."""
    insiders: dict[int, int] = field(default_factory=dict)
    """The seat that each person has held in this game."""
    starters: frozenset[int] = frozenset()
    """Who had a seat when this game began."""
    waiting: list[int] = field(default_factory=list)
    """Who wants a seat, in the order in which they will get one."""
    devices: dict[str, str] = field(default_factory=dict)
    """For each key that came to a device after another, the first key there."""
    vouchers: dict[int, list[int]] = field(default_factory=dict)
    """For each person with a request, the players who back it."""
    tickets_with_controls: set[str] = field(default_factory=set)
    play: Play | None = None
    """This is missing in the lobby, and while the game is halted."""
    halt: Halt | None = None
    host_played: bool = False
    turn_seconds: int | None = None
    pace: facts.Pace | None = None
    hints: bool = False
    is_playtest: bool = False
    playtests: dict[int, dict[int, facts.Rated]] = field(default_factory=dict)
    """For the number of each finished game that was a playtest, its ratings by person."""
    chat: Chat[ChatLine] = field(default_factory=lambda: Chat(kept=CHAT_SHOWN, shown=CHAT_SHOWN))
    """Its channels are the seats, and `None` for everyone."""
    lines_said: int = 0
    setting_version: int = 0
    """The last entry that changed more than the position."""
    finished: list[FinishedGame] = field(default_factory=list)

    @property
    def game(self) -> AnyGame:
        return find_game(self.game_id)

    @property
    def edition(self) -> str | None:
        """It is `None` for the usual one."""
        chosen = (self.options.get(option.name) for option in self.game.option_infos if option.edition)
        return next((name for name in chosen if name in self.game.other_editions), None)

    @property
    def seats(self) -> int:
        return len(self.bots)

    @property
    def status(self) -> Status:
        if self.play is None:
            return "playing" if self.halt else "lobby"
        return "playing" if self.play.match.to_act else "over"

    def team(self, seat: int) -> list[Person]:
        return [person for person in self.people.values() if person.seat == seat]

    def with_controls(self, controls: Controls) -> list[Person]:
        return [person for person in self.people.values() if person.controls == controls]

    def vouchers_for(self, asker: Person) -> list[Person]:
        return [self.people[each] for each in self.vouchers.get(asker.id, ()) if each in self.people]

    def device_of(self, person: Person) -> str:
        return self.devices.get(person.key, person.key)

    def shares_a_device(self, seat: int) -> bool:
        if not self.devices:
            return False
        own = set(map(self.device_of, self.team(seat)))
        return any(
            each.seat not in (None, seat) and self.device_of(each) in own for each in self.people.values()
        )

    def lines_for_devices(self) -> list[list[int]]:
        """For each device that is passed round, the awaited seats that depend on it, in their order."""
        lines: dict[str, list[int]] = {}
        for seat in self.play.match.to_act if self.play and self.devices else ():
            devices = set(map(self.device_of, self.team(seat)))
            if len(devices) == 1 and not self.bots[seat]:
                lines.setdefault(devices.pop(), []).append(seat)
        return list(lines.values())

    def seat_name(self, seat: int) -> str:
        if self.status == "over":
            return self.finished[-1].names[seat]
        return self._present_name(seat)

    def _present_name(self, seat: int) -> str:
        if team := self.team(seat):
            return listing((person.name for person in team), "&")
        return BOT_NAMES[seat % len(BOT_NAMES)] if self.bots[seat] else f"Seat {seat + 1}"

    def seat_names(self) -> list[str]:
        return [self.seat_name(seat) for seat in range(self.seats)]

    def finished_game(self, number: int | None) -> FinishedGame:
        """Games are numbered from 1, and `None` asks for the latest."""
        if not self.finished:
            raise Refusal(
                "wrong_moment", "A record holds secrets, so it is offered only once the game is over."
            )
        if number is not None and not 1 <= number <= len(self.finished):
            raise Refusal(
                "not_found",
                f"number allows 1 to {len(self.finished)} at this table.",
                f"This table has not finished a game {number}.",
            )
        return self.finished[-1 if number is None else number - 1]

    def with_content(self, options: dict[str, Any]) -> dict[str, Any]:
        """Custom content is large, so devices and the log say `true` for the content that the table has."""
        kept = self.options.get(CONTENT)
        return (
            options | {CONTENT: kept} if options.get(CONTENT) is True and isinstance(kept, dict) else options
        )

    def without_content(self, options: dict[str, Any]) -> dict[str, Any]:
        """Undoes `with_content`. Content is compared as JSON, in which the order of keys counts."""
        given, kept = options.get(CONTENT), self.options.get(CONTENT)
        is_kept = isinstance(kept, dict) and msgspec.json.encode(given) == msgspec.json.encode(kept)
        return options | {CONTENT: True} if is_kept else options

    def require_seat(self, seat: int) -> None:
        if not 0 <= seat < self.seats:
            raise Refusal(
                "bad_request", f"seat allows 0 to {self.seats - 1}.", "That seat is no longer there."
            )

    def is_guarded(self, seat: int) -> bool:
        """Whether a person has held it in this game, so that a newcomer must ask first."""
        return self.status == "playing" and seat in self.insiders.values()

    def apply(self, entry: log.Entry[facts.Fact]) -> None:
        lines = self.lines_for_devices() if self.turn_seconds else ()
        super().apply(entry)
        # On a passed device the clock runs for the first in line alone, and starts afresh after each holder.
        for line in lines:
            has_moved = any(isinstance(fact, facts.Moved) and fact.seat in line for fact in entry.facts)
            for seat in line if has_moved else line[1:]:
                if self.play and seat < self.seats:
                    self.play.prompted_at[seat] = self.time

    def _apply(self, fact: facts.Fact) -> None:
        if not isinstance(fact, facts.Moved | log.Refused):
            self.setting_version = self.version
        if isinstance(fact, log.CommonFact):
            self._apply_common(fact)
            self._follow_person(fact)
            return
        match fact:
            case facts.Moved() | facts.Started() | facts.TakenBack():
                self._apply_by_the_rules(fact)
            case facts.Arranged():
                self._arrange(fact)
            case facts.VariantChosen():
                self.variant = fact.variant
            case facts.Halted():
                self.halt, self.play = self.halt or Halt(fact.reason, self.play), None
            case facts.Retried():
                if self.halt and self.halt.play:
                    self.play, self.halt = self.halt.play, None
                    self.play.prompted_at = [self.time] * self.seats
            case facts.Renamed():
                self.people[fact.person].name = fact.name
            case facts.HostShared():
                self.people[fact.person].hosts = fact.hosts
            case facts.TicketIssued():
                self.people[fact.person].ticket = fact.ticket
                if fact.with_controls:
                    self.tickets_with_controls.add(fact.ticket)
            case facts.DeviceShared():
                self.devices[fact.key] = self.devices.get(fact.beside, fact.beside)
            case facts.Vouched():
                self.vouchers.setdefault(fact.person, []).append(fact.by)
            case facts.Queued():
                self.waiting.append(fact.person)
            case facts.ControlsSet():
                self.people[fact.person].controls = fact.controls
            case facts.BotSet():
                self.bots[fact.seat] = fact.bot
                if self.play:
                    self.play.prompted_at[fact.seat] = self.time
            case facts.HostPlayed():
                self.host_played = True
            case facts.ClockSet():
                self.turn_seconds = fact.seconds
                if self.play:
                    self.play.prompted_at = [self.time] * self.seats
            case log.ClockExtended():
                self._extend_clock(fact.seconds)
            case facts.PaceSet():
                self.pace = fact.pace
            case facts.HintsAllowed():
                self.hints = fact.allowed
            case facts.PlaytestMarked():
                self._mark_playtest(fact.on)
            case facts.Rated():
                self.playtests.setdefault(fact.number, {})[fact.person] = fact
            case facts.Said():
                self._say(fact.name, fact.text, fact.seat)
            case facts.Noted():
                self._say(None, fact.text)
            case log.Refused():
                pass
            case _:
                assert_never(fact)

    def _follow_person(self, fact: log.CommonFact) -> None:
        if isinstance(fact, log.Seated) and fact.seat is not None and self.status == "playing":
            self.insiders[fact.person] = fact.seat
        if isinstance(fact, log.Seated | log.Removed) and fact.person in self.waiting:
            self.waiting.remove(fact.person)
        if isinstance(fact, log.Asked):
            self.vouchers.pop(fact.person, None)

    def _apply_by_the_rules(self, fact: facts.Moved | facts.Started | facts.TakenBack) -> None:
        """The rules accepted the fact when it was stored. If they fail on it now, they have changed."""
        if self.halt:
            return
        assert self.play or isinstance(fact, facts.Started)
        moves_kept = len(self.play.movers) if self.play else None
        try:
            if isinstance(fact, facts.Moved):
                self._move(fact)
            elif isinstance(fact, facts.Started):
                self._start(fact)
            elif self.play:
                self.play = self.play.rewound(fact.steps_kept, self.version, self.time)
        except Exception as error:
            self.play, self.halt = None, Halt(changed_rules(self._title(), moves_kept), error=error)
            self.setting_version = self.version

    def _title(self) -> str:
        try:
            return self.game.about.title
        except ParleyError:  # It may have been uninstalled since it was played here.
            return self.game_id

    def _mark_playtest(self, on: bool) -> None:
        self.is_playtest, number = on, len(self.finished)
        if self.status == "over" and on:
            self.playtests.setdefault(number, {})
        elif self.status == "over" and not self.playtests.get(number):
            self.playtests.pop(number, None)

    def _extend_clock(self, seconds: int) -> None:
        if self.play:
            for seat in self.play.match.to_act:
                if self.bots[seat] is None:
                    self.play.prompted_at[seat] += seconds * 1000

    def _say(self, name: str | None, text: str, seat: int | None = None) -> None:
        self.lines_said += 1
        self.chat.add(seat, ChatLine(self.lines_said, name, text, seat))

    def _arrange(self, fact: facts.Arranged) -> None:
        if self.halt and self.halt.error:
            self._say(
                None, f"An earlier game of {self._title()} cannot be shown, since its rules have changed."
            )
        elif self.play or self.halt:
            # Devices know a line by its number, which must not depend on whether the old game still replays.
            self.lines_said += 1
        self.game_id, self.options, self.halt = fact.game, self.with_content(fact.options), None
        self.play, self.paused, self.host_played, self.insiders = None, False, False, {}
        # Seats change hands now, and what a team said among itself must not pass to the next.
        self.chat.forget_all_but(None)
        self.bots = [None if former is None else self.bots[former] for former in fact.seats]
        for person in self.people.values():
            kept = person.seat is not None and person.seat in fact.seats
            person.seat = fact.seats.index(person.seat) if kept else None
            if person.asking and person.asking.replaces is None:
                person.asking = None

    def _start(self, fact: facts.Started) -> None:
        self.insiders = {person.id: person.seat for person in self.people.values() if person.seat is not None}
        self.starters, self.vouchers = frozenset(self.insiders), {}
        opening, options = ScriptedChance(fact.chance), self.with_content(fact.options)
        match = Match(self.game, self.seats, options, fact.rules, opening, RandomChance())
        opening.require_spent()
        self.play = Play(match, self.version, self.time)

    def _move(self, fact: facts.Moved) -> None:
        assert self.play
        self.play.move(fact, self.version, self.time)
        if result := self.play.match.result:
            self.setting_version, seats = self.version, range(self.seats)
            names = [self._present_name(seat) for seat in seats]
            teams = [{person.id: person.name for person in self.team(seat)} for seat in seats]
            marked = {"variant": self.variant} if self.variant else {}
            record = msgspec.json.encode({**self.play.match.record(), "names": names, **marked})
            private: Literal["host", "nobody"] = "nobody" if self.host_played else "host"
            readers = private if self.game.about.secrets_outlast_game else "anyone"
            keys = {person.key: seat for seat in seats for person in self.team(seat)}
            self.finished.append(
                FinishedGame(
                    self.game_id, record, readers, names, result, teams, keys, self.edition, self.variant
                )
            )
            self._mark_playtest(self.is_playtest)
