"""A class in memory: what its log adds up to."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, Literal, assert_never

from msgspec import Struct

from parley.classroom import facts
from parley.classroom.roster import Student, find_students
from parley.engine.chance import RandomChance, ScriptedChance
from parley.engine.match import Match
from parley.games.frio import FRIO
from parley.games.frio.content import REGIONS
from parley.games.frio.rules.actions import End, Spend
from parley.games.frio.rules.state import Island
from parley.rooms import log
from parley.rooms.chat import Chat
from parley.rooms.refusal import Refusal
from parley.rooms.state import Person, RoomState

Phase = Literal["setup", "deciding", "revealed", "debrief"]

SEATS = len(REGIONS)
LINES_KEPT = 30
USUAL_SETTINGS = facts.Settings(team_size=3, turn_seconds=120, bot="steady", conditions=[{}])


class ClassLine(Struct, frozen=True):
    number: int
    channel: facts.Channel
    person: int | None
    name: str
    place: int | None
    text: str


def place_name(place: int) -> str:
    return f"{REGIONS[place % SEATS]} on island {place // SEATS + 1}"


@dataclass
class Classroom(RoomState[facts.ClassFact]):
    entry_type = log.Entry[facts.ClassFact]

    game_id: str = FRIO.about.id
    rehearsal: bool = False
    settings: facts.Settings = USUAL_SETTINGS
    conditions: list[int] = field(default_factory=list)
    """The number of each island's condition."""
    roster: list[Student] = field(default_factory=list)
    enrolled: dict[int, Student] = field(default_factory=dict)
    formed_teams: set[int] = field(default_factory=set)
    paper_places: set[int] = field(default_factory=set)
    """Places that have handed in a slip, and so get no bot."""
    matches: list[Match] = field(default_factory=list)
    decided: defaultdict[int, list[facts.Decided]] = field(default_factory=lambda: defaultdict(list))
    """How each place's spending was decided in each turn."""
    phase: Phase = "setup"
    turn: int = 0
    deadline: int | None = None
    drafts: dict[int, facts.Drafted] = field(default_factory=dict)
    disclosure: facts.Disclosure = "totals"
    chat_on: bool = True
    muted: set[int] = field(default_factory=set)
    chat: Chat[ClassLine] = field(default_factory=lambda: Chat(kept=LINES_KEPT, shown=2 * LINES_KEPT))
    """A channel is its kind, with the number of its island or its region's place."""
    active_turns: defaultdict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    news: dict[tuple[str, int], int] = field(default_factory=dict)
    """The version at which each audience last had news, so that one edit does not reach 200 phones."""

    @property
    def islands(self) -> int:
        return len(self.conditions)

    @property
    def places(self) -> range:
        return range(self.islands * SEATS)

    def island(self, number: int) -> Island:
        state: Island = self.matches[number].state
        return state

    def playing(self) -> list[int]:
        return [number for number, match in enumerate(self.matches) if match.to_act]

    def teams(self) -> list[list[Person]]:
        teams: list[list[Person]] = [[] for _ in self.places]
        for person in self.people.values():
            if person.seat is not None:
                teams[person.seat].append(person)
        return teams

    def require_place(self, place: int) -> None:
        if place not in self.places:
            raise Refusal("bad_request", "There is no such region.")

    def shown_name(self, person: Person) -> str:
        """Students get only first names from the list, so that guessing an id gives away little."""
        return person.name.split()[0] if person.id in self.enrolled else person.name

    def options_of(self, island: int) -> dict[str, Any]:
        return self.settings.conditions[self.conditions[island]]

    def latest_news(self, place: int | None) -> int:
        """Returns the last version that changed what a student at that place sees.

        `None` stands for anyone who sees the whole room.
        """
        audiences = [("room", 0)] if place is None else [("island", place // SEATS), ("region", place)]
        return max(self.news.get(audience, 0) for audience in (("class", 0), *audiences))

    def _spread_news(self, fact: facts.ClassFact) -> None:
        def islands_of(*places: int | None) -> list[tuple[str, int]]:
            return [("room", 0), *(("island", place // SEATS) for place in places if place is not None)]

        match fact:
            case facts.Drafted(place=place):
                was_ready = place in self.drafts and self.drafts[place].ready
                audiences = islands_of(place) if fact.ready or was_ready else [("region", place)]
            case facts.Talked(channel="region", place=int(place)):
                audiences = [("region", place)]
            case facts.Talked(channel="island"):
                audiences = islands_of(fact.place)
            case log.Seated() | log.Asked():
                audiences = islands_of(fact.seat, self.people[fact.person].seat)
            case log.Joined() | facts.Enrolled() | facts.TeamFormed():
                audiences = islands_of()
            case _:
                audiences = [("class", 0)]
        self.news.update(dict.fromkeys(audiences, self.version))

    def _apply(self, fact: facts.ClassFact) -> None:
        self._spread_news(fact)
        if isinstance(fact, log.CommonFact):
            self._apply_common(fact)
            return
        match fact:
            case facts.ClassOpened():
                self.rehearsal = fact.rehearsal
            case facts.Configured():
                self.settings = fact.settings
            case facts.IslandsSet():
                self.conditions = fact.conditions
            case facts.RosterSet():
                self._set_roster(fact.students)
            case facts.Enrolled():
                self.enrolled[fact.person] = fact.student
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
            case facts.Drafted():
                self.drafts[fact.place] = fact
                if fact.person is None:
                    self.paper_places.add(fact.place)
                else:
                    self.active_turns[fact.person].add(self.turn)
            case facts.TurnClosed():
                self._close_turn(fact)
            case facts.Debriefed():
                self.phase, self.disclosure = "debrief", fact.disclosure
                for number in self.playing():
                    self.matches[number].play(None, End())
            case facts.Talked():
                self._talk(fact)
            case facts.ChatSwitched():
                self.chat_on = fact.on
            case facts.Muted():
                (self.muted.add if fact.muted else self.muted.discard)(fact.person)
            case _:
                assert_never(fact)

    def _set_roster(self, students: list[Student]) -> None:
        """Those who have joined already are looked up in the new list."""
        before, self.roster, self.enrolled = self.enrolled, students, {}
        for person in self.people.values():
            known_id = before[person.id].id if person.id in before else None
            found = find_students(students, known_id or person.name) or find_students(students, person.name)
            if len(found) == 1 and found[0] not in self.enrolled.values():
                self.enrolled[person.id] = found[0]

    def _close_turn(self, fact: facts.TurnClosed) -> None:
        for played in fact.islands:
            chance = ScriptedChance(played.chance)
            for seat, (defense, road, how) in enumerate(played.spending):
                self.matches[played.island].play(seat, Spend(defense, road), chance)
                self.decided[played.island * SEATS + seat].append(how)
        self.phase, self.deadline, self.paused, self.drafts = "revealed", None, False, {}

    def _talk(self, fact: facts.Talked) -> None:
        name, where = "Instructor", 0
        if fact.person is not None and fact.place is not None:
            name = self.shown_name(self.people[fact.person])
            where = fact.place if fact.channel == "region" else fact.place // SEATS
            if self.phase == "deciding":
                self.active_turns[fact.person].add(self.turn)
        line = ClassLine(self.version, fact.channel, fact.person, name, fact.place, fact.text)
        self.chat.add((fact.channel, where), line)
