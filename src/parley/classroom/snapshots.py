"""What each device in the room is shown, built up apart for a student, the projector and the console."""

from collections.abc import Callable, Collection, Container
from typing import Literal

from msgspec import Struct

from parley.classroom import facts
from parley.classroom.decide import regions_may_talk
from parley.classroom.roster import Student
from parley.classroom.state import SEATS, ClassLine, Classroom, Phase
from parley.classroom.turns import bot_places
from parley.games.frio import FRIO, views
from parley.games.frio.rules.state import Report
from parley.rooms.state import Loss, Person

PhoneCheck = Literal["waiting", "same_machine", "passed"]


class JoinRequest(Struct, frozen=True):
    """Someone who waits to be let into a region."""

    person: int
    name: str
    place: int
    returning: bool


class SharedDraft(Struct, frozen=True):
    defense: int
    road: int
    ready: bool
    by: str


class OwnRegion(Struct, frozen=True):
    """What a region's members know."""

    place: int
    teammates: list[str]
    layout: views.Layout
    view: views.View | None
    ready: list[bool]
    """Whether each region of the island is ready. A bot always is."""
    draft: SharedDraft | None
    final_scores: list[int] | None
    """The highest comes first, and no region is named."""
    requests: list[JoinRequest]


class Me(Struct, frozen=True):
    id: int
    name: str
    muted: bool
    request: JoinRequest | None
    region: OwnRegion | None


class PlaceInfo(Struct, frozen=True):
    members: int
    bot: bool
    ready: bool


class IslandInfo(Struct, frozen=True):
    """This is safe to project: nothing here depends on a secret, or shows an island's settings."""

    places: list[PlaceInfo]
    latest: tuple[Report, ...]
    """These are its last two turns."""
    over: bool


class Attendee(Struct, frozen=True):
    id: int
    name: str
    place: int | None
    online: bool
    muted: bool
    guest: bool


class LessonControls(Struct, frozen=True):
    """What it takes to run the lesson. Safe to project."""

    attendees: list[Attendee]
    requests: list[JoinRequest]
    phone_check: PhoneCheck


class Console(Struct, frozen=True):
    """What the room must not see. Even so, it holds no region's points or spending."""

    settings: facts.Settings
    conditions: list[int]
    listed: int
    absent: list[Student]
    full_names: dict[int, str]


class ClassSnapshot(Struct, frozen=True, kw_only=True):
    code: str
    version: int
    rehearsal: bool
    phase: Phase
    turn: int
    paused: bool
    milliseconds_left: int | None
    team_size: int
    has_roster: bool
    disclosure: facts.Disclosure
    chat_on: bool
    regions_may_talk: bool
    chat: list[ClassLine]
    lost: Loss | None
    me: Me | None
    islands: list[IslandInfo]
    """A student who has a place is sent none."""
    controls: LessonControls | None
    console: Console | None


def _join_request(room: Classroom, person: Person) -> JoinRequest | None:
    asked = person.asking
    return JoinRequest(person.id, room.shown_name(person), asked.seat, person.is_claim) if asked else None


def _join_requests(room: Classroom) -> list[JoinRequest]:
    return [
        request
        for person in room.people.values()
        if person.asking and (request := _join_request(room, person))
    ]


def _is_ready(room: Classroom, place: int) -> bool:
    return place in room.drafts and room.drafts[place].ready


def _own_region(room: Classroom, person: Person, place: int) -> OwnRegion:
    number, seat = divmod(place, SEATS)
    places = range(number * SEATS, (number + 1) * SEATS)
    neighbours = [other for other in room.people.values() if other.seat is not None and other.seat in places]
    peopled = {other.seat for other in neighbours} | room.paper_places
    island = room.island(number) if room.matches else None
    draft = room.drafts.get(place)
    editor = room.people.get(draft.person or 0) if draft else None
    edited_by = room.shown_name(editor) if editor else "the instructor"
    return OwnRegion(
        place,
        [room.shown_name(other) for other in neighbours if other.seat == place and other is not person],
        views.layout(island.options if island else FRIO.read_options(SEATS, room.options_of(number))),
        views.view(island, seat, final_points=room.disclosure != "totals") if island else None,
        [each not in peopled or _is_ready(room, each) for each in places],
        SharedDraft(draft.defense, draft.road, draft.ready, edited_by) if draft else None,
        sorted(island.points, reverse=True) if island and island.over else None,
        [request for request in _join_requests(room) if request.place == place],
    )


def _islands(room: Classroom) -> list[IslandInfo]:
    bots = bot_places(room)
    places = [
        PlaceInfo(len(team), place in bots, _is_ready(room, place)) for place, team in enumerate(room.teams())
    ]
    return [
        IslandInfo(
            places[number * SEATS : (number + 1) * SEATS],
            room.island(number).reports[-2:] if room.matches else (),
            bool(room.matches) and room.island(number).over,
        )
        for number in range(room.islands)
    ]


def _lesson_controls(room: Classroom, online: Container[str], phone_check: PhoneCheck) -> LessonControls:
    attendees = [
        Attendee(
            person.id,
            room.shown_name(person),
            person.seat,
            person.key in online,
            person.id in room.muted,
            bool(room.roster) and person.id not in room.enrolled,
        )
        for person in room.people.values()
        if not person.is_claim
    ]
    return LessonControls(attendees, _join_requests(room), phone_check)


def _console(room: Classroom) -> Console:
    present = {room.enrolled.get(person) for person in room.people}
    absent = [student for student in room.roster if student not in present]
    return Console(
        room.settings,
        room.conditions,
        len(room.roster),
        absent,
        {person.id: person.name for person in room.people.values()},
    )


def _chat(room: Classroom, place: int | None, console: bool) -> list[ClassLine]:
    channels: list[tuple[facts.Channel, int]] = [("class", 0)]
    if place is not None:
        channels += [("region", place), ("island", place // SEATS)]
    elif console:
        channels += [("island", number) for number in range(room.islands)]
    return room.chat.heard_in(channels)


def student_behind(room: Classroom, keys: Collection[str]) -> Person | None:
    return next(reversed(room.people_behind(keys)), None)


def snapshot(
    room: Classroom,
    keys: Collection[str],
    *,
    console: bool,
    online: Callable[[], Container[str]],
    now: int,
    phone_check: PhoneCheck,
) -> ClassSnapshot:
    """A device with the host's key is never treated as a student's too."""
    hosts = room.is_hosted_by(keys)
    person = None if hosts else student_behind(room, keys)
    place = person.seat if person else None
    me = None
    if person:
        region = None if place is None else _own_region(room, person, place)
        me = Me(
            person.id, room.shown_name(person), person.id in room.muted, _join_request(room, person), region
        )
    return ClassSnapshot(
        code=room.code,
        version=room.latest_news(place),
        rehearsal=room.rehearsal,
        phase=room.phase,
        turn=room.turn,
        paused=room.paused,
        milliseconds_left=None if room.deadline is None else max(0, room.deadline - now),
        team_size=room.settings.team_size,
        has_roster=bool(room.roster),
        disclosure=room.disclosure,
        chat_on=room.chat_on,
        regions_may_talk=regions_may_talk(room),
        chat=_chat(room, place, hosts and console),
        lost=None if person else room.loss_behind(keys),
        me=me,
        islands=_islands(room) if place is None else [],
        controls=_lesson_controls(room, online(), phone_check) if hosts else None,
        console=_console(room) if hosts and console else None,
    )
