"""A class in memory: what its log adds up to."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, assert_never

from msgspec import Struct

from parley.classroom import facts
from parley.classroom.news import CLASS, ROOM, SECRETS, TALK, Audience, News
from parley.classroom.register import Register
from parley.classroom.roster.students import NameKey, name_key
from parley.engine.chance import RandomChance, ScriptedChance
from parley.engine.match import Match
from parley.games.frio import FRIO
from parley.games.frio.content import REGIONS
from parley.games.frio.rules.actions import End, Pledge, Spend
from parley.games.frio.rules.state import Island, Pledges, Promise
from parley.rooms import log
from parley.rooms.chat import Chat
from parley.rooms.refusal import Refusal
from parley.rooms.state import Person, RoomState

Phase = Literal["setup", "deciding", "revealed", "debrief"]

SEATS = len(REGIONS)
LINES_KEPT = 30
PLAIN_SETTINGS = facts.Settings(team_size=3, turn_seconds=120, bot="steady", conditions=[{}])


class ClassLine(Struct, frozen=True, array_like=True):
    """It travels as a list, since the names of its fields would outweigh most messages."""

    number: int
    channel: facts.Channel
    person: int | None
    name: str
    place: int | None
    text: str


class Draft(Struct, frozen=True):
    defense: int
    road: int
    ready: bool = False
    person: int | None = None
    """Who touched it last. It is `None` if a correction cut it."""


@dataclass
class Turn:
    """What has been handed in for one turn. The last revealed turn is kept too, for corrections."""

    drafts: dict[int, Draft] = field(default_factory=dict)
    slips: dict[int, tuple[int, int]] = field(default_factory=dict)
    pledges: dict[int, Promise] = field(default_factory=dict)
    bot_pledges: dict[int, Promise] = field(default_factory=dict)
    is_held: bool = False
    is_time_up: bool = False
    bots: set[int] = field(default_factory=set)
    """Once it is revealed, the places that a bot played or would have played but for a slip."""
    before: dict[int, Match] = field(default_factory=dict)
    """Once it is revealed, the islands that played it, as they stood between pledging and spending."""


def place_name(place: int) -> str:
    return f"{REGIONS[place % SEATS]} on island {place // SEATS + 1}"


def places_of(island: int) -> range:
    return range(island * SEATS, (island + 1) * SEATS)


@dataclass
class Classroom(RoomState[facts.ClassFact]):
    entry_type = log.Entry[facts.ClassFact]

    game_id: str = FRIO.about.id
    rehearsal: bool = False
    name: str = ""
    closed: bool = False
    settings: facts.Settings = PLAIN_SETTINGS
    conditions: list[int] = field(default_factory=list)
    """The number of each island's condition."""

    register: Register = field(default_factory=Register)
    askers: dict[int, Person] = field(default_factory=dict)
    """Those who wait to be let in, the earliest first."""
    turned_away: dict[int, int] = field(default_factory=dict)
    """The place that would not let each person in, until she chooses again."""
    formed_teams: set[int] = field(default_factory=set)
    placed_by_hand: set[int] = field(default_factory=set)
    not_on_phones: dict[int, facts.PlayedBy] = field(default_factory=dict)
    _teams: defaultdict[int, list[Person]] = field(default_factory=lambda: defaultdict(list))
    _namesakes: defaultdict[NameKey, list[int]] = field(default_factory=lambda: defaultdict(list))

    matches: list[Match] = field(default_factory=list)
    phase: Phase = "setup"
    turn: int = 0
    deadline: int | None = None
    this_turn: Turn = field(default_factory=Turn)
    last_turn: Turn = field(default_factory=Turn)
    decided: defaultdict[int, list[facts.Decided]] = field(default_factory=lambda: defaultdict(list))
    """How each place's spending was decided in each turn."""
    corrected: set[tuple[int, int]] = field(default_factory=set)
    """Each place and turn whose spending was changed after its reveal."""
    results_version: int = 0
    """The version at which the islands' results last changed."""
    disclosure: facts.Disclosure = "totals"
    slide: facts.ChartShown = facts.ChartShown("Contributions", 0)  # noqa: RUF009 (It is frozen.)

    chat_on: bool = True
    muted: set[int] = field(default_factory=set)
    chat: Chat[ClassLine] = field(default_factory=lambda: Chat(kept=LINES_KEPT, shown=2 * LINES_KEPT))
    """A channel is its kind, with the number of its island or its region's place."""
    announcement: ClassLine | None = None
    active_turns: defaultdict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    news: News = field(default_factory=News)

    @property
    def islands(self) -> int:
        return len(self.conditions)

    @property
    def places(self) -> range:
        return range(self.islands * SEATS)

    @property
    def last_revealed(self) -> int:
        return self.turn - (self.phase == "deciding")

    def island(self, number: int) -> Island:
        state: Island = self.matches[number].state
        return state

    def playing(self) -> list[int]:
        return [number for number in range(len(self.matches)) if not self.island(number).over]

    def team(self, place: int) -> list[Person]:
        """Its members are in the order in which they joined the class."""
        return self._teams[place]

    def students(self) -> list[Person]:
        return [person for person in self.people.values() if not person.is_claim]

    def student_named(self, name: str) -> Person | None:
        namesakes = (self.people.get(each) for each in self._namesakes.get(name_key(name), ()))
        return next((person for person in namesakes if person and not person.is_claim), None)

    def played_by(self, place: int) -> facts.PlayedBy:
        return self.not_on_phones.get(place, "phones")

    def has_bot(self, place: int) -> bool:
        """A bot also stands in for a region on phones, for as long as nobody is there."""
        if place in self.not_on_phones:
            return self.not_on_phones[place] == "bot"
        return not self._teams[place] and place not in self.this_turn.drafts

    def draft_of(self, place: int) -> Draft | None:
        """A draft is put aside while its region is not on phones."""
        return None if place in self.not_on_phones else self.this_turn.drafts.get(place)

    def is_ready(self, place: int) -> bool:
        draft = self.draft_of(place)
        return place in self.this_turn.slips or bool(draft and draft.ready)

    def pledge_of(self, place: int) -> Promise | None:
        """A bot's pledge is put aside once people decide for its region, since they did not make it."""
        turn = self.this_turn
        if place in turn.pledges:
            return turn.pledges[place]
        return turn.bot_pledges.get(place) if self.has_bot(place) and place not in turn.slips else None

    def pledges_on(self, island: int) -> Pledges:
        return tuple(map(self.pledge_of, places_of(island)))

    def with_pledges(self, island: int) -> Match:
        """Returns a copy of the island's match in which the open turn's pledges have been made."""
        match = self.matches[island].clone()
        for seat, pledge in enumerate(self.pledges_on(island)):
            if pledge:
                match.play(seat, Pledge(pledge.defense, pledge.road))
        return match

    def had_slip(self, place: int) -> bool:
        """Whether a slip counted for it in the last turn that was revealed."""
        decided = self.decided.get(place, [])
        return len(decided) == self.last_revealed > 0 and decided[-1] == "slip"

    def require_place(self, place: int) -> None:
        if place not in self.places:
            raise Refusal("bad_request", "There is no such region.")

    def require_open_turn(self, turn: int) -> None:
        if self.phase != "deciding" or turn != self.turn:
            raise Refusal("wrong_moment", "That turn is not open.")

    def playing_island(self, place: int) -> Island:
        self.require_place(place)
        if (island := self.island(place // SEATS)).over:
            raise Refusal("wrong_moment", "That island's game is over.")
        return island

    def shown_name(self, person: Person) -> str:
        """Students get only first names from the list, so that guessing an id gives away little."""
        return person.name.split()[0] if person.id in self.register.enrolled else person.name

    def full_name(self, person: Person) -> str:
        return self.register.enrolled.get(person.id, person).name

    def options_of(self, island: int) -> dict[str, Any]:
        return self.settings.conditions[self.conditions[island]]

    def replayed(self, fact: facts.TurnCorrected) -> Match:
        """Returns the island's match as the correction would leave it."""
        match = self.last_turn.before[fact.island].clone()
        for step in self.matches[fact.island].steps[len(match.steps) :]:
            change = None if step.seat is None else fact.spending.get(step.seat)
            match.play(step.seat, Spend(*change[:2]) if change else step.action, ScriptedChance(step.chance))
        return match

    def _around(self, *places: int | None) -> Iterator[Audience]:
        """Yields those who notice a change in who plays these places."""
        yield ROOM
        for place in places:
            if place is not None:
                yield from (("region", place), ("seats", place // SEATS))
                if self.phase == "deciding":
                    yield "island", place // SEATS

    def _concerning(self, person: Person) -> Iterator[Audience]:
        yield "device", person.key
        yield from self._around(person.seat, person.asking.seat if person.asking else None)

    def _audiences(self, fact: facts.ClassFact) -> Iterator[Audience]:
        """Yields those who will notice a fact that has yet to be applied."""
        match fact:
            case facts.Drafted(place=place, person=int()) | facts.DraftCut(place=place):
                yield from (("region", place), SECRETS)
                if self.is_ready(place) or (isinstance(fact, facts.Drafted) and fact.ready):
                    yield from (("island", place // SEATS), ROOM)
            case facts.SlipEntered(place=place) | facts.PlayedBySet(place=place):
                yield from self._around(place)
            case facts.Pledged(place=place):
                yield from (("island", place // SEATS), ROOM)
            case facts.Talked(channel="region", place=int(place)):
                yield "team_talk", place
            case facts.Talked(channel="island", place=int(place)):
                yield from (("island_talk", place // SEATS), TALK)
            case facts.IslandsSet():
                yield ROOM
                fewer, more = sorted((self.islands, len(fact.conditions)))
                yield from (("seats", number) for number in range(fewer - 1, more))
                pairs = enumerate(zip(self.conditions, fact.conditions, strict=False))
                yield from (("island", number) for number, (old, new) in pairs if old != new)
            case log.Joined():
                yield from (("device", fact.key), ROOM)
            case log.Seated() | log.Asked():
                yield from (*self._concerning(self.people[fact.person]), *self._around(fact.seat))
            case log.DeviceChanged():
                yield from (("device", fact.key), ("device", self.people[fact.person].key), ROOM)
            case log.Removed():
                for person in (self.people[fact.person], *self.claims_to_be(fact.person)):
                    yield from self._concerning(person)
            case log.Declined() | facts.Enrolled() | facts.Unenrolled() | facts.Muted():
                yield from self._concerning(self.people[fact.person])
            case facts.Marked() | facts.ChartShown() | facts.RevealHeld():
                yield ROOM
            case facts.Arrived() | facts.TeamFormed() | facts.PlacedByHand():
                pass  # Each comes with another fact about the same student.
            case _:
                yield CLASS

    def claims_to_be(self, person: int) -> list[Person]:
        return [each for each in self.askers.values() if each.asking and each.asking.replaces == person]

    def _apply(self, fact: facts.ClassFact) -> None:
        self.news.note(self._audiences(fact), self.version)
        if isinstance(fact, log.CommonFact):
            self._follow_people(fact)
            self._apply_common(fact)
            return
        match fact:
            case facts.ClassOpened():
                self.rehearsal = fact.rehearsal
            case facts.Named():
                self.name = fact.name
            case facts.Closed():
                self.closed = fact.closed
            case facts.Configured():
                self.settings = fact.settings
            case facts.IslandsSet():
                self.conditions = fact.conditions
                self.not_on_phones = {at: by for at, by in self.not_on_phones.items() if at in self.places}
            case facts.RosterSet():
                self.register.replace_list(fact.students, self.students())
            case facts.Enrolled():
                self.register.enrol(fact.person, fact.student)
            case facts.Unenrolled():
                self.register.unenrol(fact.person)
            case facts.Arrived():
                self.register.joined_at[fact.person] = fact.at
                if self.phase != "setup":
                    self.register.latecomers.add(fact.person)
            case facts.Marked():
                self.register.mark(fact.who, fact.present)
            case facts.PlayedBySet(by="phones"):
                self.not_on_phones.pop(fact.place, None)
            case facts.PlayedBySet():
                self.not_on_phones[fact.place] = fact.by
            case facts.PlacedByHand():
                self.placed_by_hand.add(fact.person)
            case facts.TeamFormed():
                self.formed_teams.add(fact.place)
            case facts.Begun():
                self.matches = [
                    Match(FRIO, SEATS, options, fact.rules, ScriptedChance(()), RandomChance())
                    for options in fact.options
                ]
            case facts.TurnOpened():
                self.phase, self.turn = "deciding", self.turn + 1
                self.deadline = None if fact.seconds is None else self.time + fact.seconds * 1000
            case log.ClockExtended():
                self.deadline = max(self.deadline or 0, self.time) + fact.seconds * 1000
                self.this_turn.is_time_up = False
            case facts.Drafted():
                self._draft(fact)
            case facts.DraftCut():
                self.this_turn.drafts[fact.place] = Draft(fact.defense, fact.road)
            case facts.SlipEntered():
                self.this_turn.slips.pop(fact.place, None)
                if fact.amounts:
                    self.this_turn.slips[fact.place] = fact.amounts
            case facts.Pledged():
                self.this_turn.bot_pledges.pop(fact.place, None)
                self.this_turn.pledges.pop(fact.place, None)
                if fact.amounts:
                    self.this_turn.pledges[fact.place] = Promise(*fact.amounts)
            case facts.BotsPledged():
                self.this_turn.bot_pledges = {
                    at: Promise(defense, road) for at, defense, road in fact.pledges
                }
            case facts.RevealHeld():
                self.this_turn.is_held = True
            case facts.TimeRanOut():
                self.this_turn.is_time_up = True
            case facts.TurnClosed():
                self._close_turn(fact)
            case facts.TurnCorrected():
                self._correct_turn(fact)
            case facts.Debriefed():
                self._debrief(fact)
            case facts.ChartShown():
                self.slide = fact
            case facts.Talked():
                self._talk(fact)
            case facts.AnnouncementWithdrawn():
                self.announcement = None
            case facts.ChatSwitched():
                self.chat_on = fact.on
            case facts.Muted():
                (self.muted.add if fact.muted else self.muted.discard)(fact.person)
            case _:
                assert_never(fact)

    def _follow_people(self, fact: log.CommonFact) -> None:
        """Keeps the indexes of people in step with a fact that has yet to be applied."""
        match fact:
            case log.Joined():
                self._namesakes[name_key(fact.name)].append(fact.person)
            case log.Seated():
                self._move(self.people[fact.person], fact.seat)
            case log.Asked():
                self.askers[fact.person] = self.people[fact.person]
                self.turned_away.pop(fact.person, None)
            case log.Declined():
                if asked := self.askers.pop(fact.person).asking:
                    self.turned_away[fact.person] = asked.seat
            case log.Removed():
                for person in (self.people[fact.person], *self.claims_to_be(fact.person)):
                    self._move(person, None)
                self.register.unenrol(fact.person)

    def _move(self, person: Person, place: int | None) -> None:
        self.askers.pop(person.id, None)
        self.turned_away.pop(person.id, None)
        self.placed_by_hand.discard(person.id)
        if place is not None:
            insort(self._teams[place], person, key=lambda member: member.id)
        if person.seat is not None:
            self._teams[person.seat].remove(person)
            if not self._teams[person.seat]:
                self.formed_teams.discard(person.seat)

    def _draft(self, fact: facts.Drafted) -> None:
        if fact.person is None:
            self.this_turn.slips[fact.place] = fact.defense, fact.road
            if not self._teams[fact.place]:
                self.not_on_phones[fact.place] = "paper"
            return
        # Only the first release let a team draft over a slip.
        self.this_turn.slips.pop(fact.place, None)
        self.not_on_phones.pop(fact.place, None)
        self.this_turn.drafts[fact.place] = Draft(fact.defense, fact.road, fact.ready, fact.person)
        self.active_turns[fact.person].add(self.turn)

    def _close_turn(self, fact: facts.TurnClosed) -> None:
        self.last_turn = Turn(
            drafts={place: draft for place in self.places if (draft := self.draft_of(place))},
            bots=set(filter(self.has_bot, self.places)),
            before={played.island: self.with_pledges(played.island) for played in fact.islands},
        )
        for played in fact.islands:
            self.matches[played.island] = self.last_turn.before[played.island].clone()
            chance = ScriptedChance(played.chance)
            for seat, (defense, road, how) in enumerate(played.spending):
                self.matches[played.island].play(seat, Spend(defense, road), chance)
                self.decided[played.island * SEATS + seat].append(how)
        self.phase, self.deadline, self.paused, self.this_turn = "revealed", None, False, Turn()
        self.announcement, self.results_version = None, self.version

    def _correct_turn(self, fact: facts.TurnCorrected) -> None:
        self.matches[fact.island], self.results_version = self.replayed(fact), self.version
        for seat, (_, _, how) in fact.spending.items():
            self.decided[place := fact.island * SEATS + seat][-1] = how
            self.corrected.add((place, self.last_revealed))

    def _debrief(self, fact: facts.Debriefed) -> None:
        if self.phase != "debrief":
            self.announcement = None
        self.phase, self.disclosure, self.results_version = "debrief", fact.disclosure, self.version
        for number in self.playing():
            self.matches[number].play(None, End())

    def _talk(self, fact: facts.Talked) -> None:
        name, where = "Instructor", 0
        if fact.person is not None and fact.place is not None:
            name = self.shown_name(self.people[fact.person])
            where = fact.place if fact.channel == "region" else fact.place // SEATS
            if self.phase == "deciding":
                self.active_turns[fact.person].add(self.turn)
        line = ClassLine(self.version, fact.channel, fact.person, name, fact.place, fact.text)
        self.chat.add((fact.channel, where), line)
        if fact.channel == "class":
            self.announcement = line
