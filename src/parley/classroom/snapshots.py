"""What each device in the room is shown, built up apart for a student, the projector and the console."""

from collections.abc import Callable, Collection, Container
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct, structs

from parley.classroom import facts
from parley.classroom.attendance import Attendance, attendance
from parley.classroom.commands import Topic
from parley.classroom.decide import regions_may_talk
from parley.classroom.news import CLASS, ROOM, SECRETS, TALK, Audience
from parley.classroom.reports.debrief import conditions_in_words
from parley.classroom.reports.ledgers import RegionSecrets, secrets
from parley.classroom.reports.promises import shown_total
from parley.classroom.setup import Plan, plan_of
from parley.classroom.state import SEATS, ClassLine, Classroom, Phase, places_of
from parley.games.frio import FRIO, views
from parley.games.frio.rules.legality import takes_pledges
from parley.games.frio.rules.state import Island, Pledges, Promise, Report
from parley.rooms.state import Loss, Person

PhoneCheck = Literal["waiting", "same_machine", "passed"]


@dataclass
class Viewer:
    """A device, and what it has asked to be shown."""

    keys: Collection[str]
    wants_console: bool = False
    looks_at: int | Literal["all"] = 0
    watches: set[Topic] = field(default_factory=set)


class Role(Struct, frozen=True):
    """What a viewer is to the class just now. A device with the host's key is never a student's too."""

    hosts: bool
    is_console: bool
    sees_room: bool
    student: Person | None
    place: int | None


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
    origin: Literal["team", "slip", "correction"]


class OwnRegion(Struct, frozen=True):
    """What a region's members know. It is the same for each of them."""

    place: int
    played_by: facts.PlayedBy
    members: list[tuple[int, str]]
    layout: views.Layout
    view: views.View | None
    ready: list[bool]
    """While a turn is open, whether each region of the island is ready. A bot always is."""
    draft: SharedDraft | None
    final_scores: list[int] | None
    """The highest comes first, and no region is named."""
    requests: list[JoinRequest]


class Me(Struct, frozen=True):
    id: int
    name: str
    muted: bool
    request: JoinRequest | None
    turned_away: int | None
    """The place that has just declined to let her in."""


class Vacancies(Struct, frozen=True):
    """A student who is choosing a region sees one island at a time, however large the class."""

    island: int
    is_last: bool
    places: list[tuple[int, facts.PlayedBy]]
    """How many students each region has, and how it is played."""


class PlaceInfo(Struct, frozen=True):
    members: int
    played_by: facts.PlayedBy
    bot: bool
    """Whether a bot would play it if the turn closed now."""
    ready: bool
    slip: bool
    had_slip: bool
    """Whether a slip counted for it in the last turn that was revealed."""


class IslandInfo(Struct, frozen=True):
    """This is safe to project: it holds only what all of the island's own regions know."""

    places: list[PlaceInfo]
    latest: tuple[Report, ...]
    """These are its last two turns, after the last earlier one in which the road stood."""
    over: bool
    trade: tuple[int, ...] | None
    """What each region gains, while the road stands."""
    points: list[int] | None
    """Each region's points, if scores are public."""
    pledges: Pledges | None
    """Each region's pledge, while a turn that takes them is open."""
    pledged: Promise | None
    """Their total in the turn that has just been revealed, unless it would expose a team."""


class Attendee(Struct, frozen=True):
    id: int
    name: str
    online: bool
    muted: bool
    guest: bool


class LessonControls(Struct, frozen=True):
    """What it takes to run the lesson. On the projector, it gives only the names that classmates see."""

    teams: list[list[list[Attendee]]]
    """It is indexed by island, and then by seat."""
    unplaced: list[Attendee]
    requests: list[JoinRequest]
    phone_check: PhoneCheck


class Console(Struct, frozen=True):
    """What the room must not see. Even so, it holds no region's points or spending until it asks."""

    plan: Plan
    conditions: list[str]
    """Each condition's options, in words."""
    listed: int
    listed_present: int
    others_present: int
    attendance: list[Attendance] | None
    secrets: list[list[RegionSecrets]] | None


class ClassSnapshot(Struct, frozen=True, kw_only=True):
    code: str
    name: str
    version: int
    results_version: int
    rehearsal: bool
    closed: bool
    phase: Phase
    turn: int
    paused: bool
    milliseconds_left: int | None
    is_time_up: bool
    team_size: int
    has_roster: bool
    disclosure: facts.Disclosure
    chat_on: bool
    regions_may_talk: bool
    chat: list[ClassLine]
    announcement: ClassLine | None
    lost: Loss | None
    me: Me | None
    region: OwnRegion | None
    vacancies: Vacancies | None
    islands: list[IslandInfo]
    """Only the projector and the console are sent any."""
    slide: facts.ChartShown | None
    controls: LessonControls | None
    console: Console | None


def role_of(room: Classroom, viewer: Viewer) -> Role:
    hosts = not room.host_keys.isdisjoint(viewer.keys)
    sees_room = hosts or viewer.looks_at == "all"
    student = None if sees_room else next(reversed(room.people_behind(viewer.keys)), None)
    return Role(hosts, hosts and viewer.wants_console, sees_room, student, student.seat if student else None)


def _island_in_view(room: Classroom, viewer: Viewer) -> int:
    return 0 if viewer.looks_at == "all" else min(viewer.looks_at, room.islands - 1)


def team_audiences(place: int) -> list[Audience]:
    return [CLASS, ("island", place // SEATS), ("region", place)]


def audiences(room: Classroom, viewer: Viewer, role: Role) -> list[Audience]:
    """Unless one of these has news, nothing but the chat can have changed in the viewer's snapshot."""
    found: list[Audience] = [("device", key) for key in viewer.keys]
    if role.place is not None:
        return found + team_audiences(role.place)
    found.append(CLASS)
    if role.sees_room:
        found += [ROOM, SECRETS] if role.is_console and "secrets" in viewer.watches else [ROOM]
    elif role.student:
        found += [("seats", _island_in_view(room, viewer))]
    return found


def chat_audiences(role: Role) -> list[Audience]:
    if role.place is not None:
        return [("island_talk", role.place // SEATS), ("team_talk", role.place)]
    return [TALK] if role.is_console else []


def chat(room: Classroom, role: Role) -> list[ClassLine]:
    channels: list[tuple[facts.Channel, int]] = [("class", 0)]
    if role.place is not None:
        channels += [("region", role.place), ("island", role.place // SEATS)]
    elif role.is_console:
        channels += [("island", number) for number in range(room.islands)]
    return room.chat.heard_in(channels)


def _join_request(room: Classroom, person: Person) -> JoinRequest | None:
    asked = person.asking
    return JoinRequest(person.id, room.shown_name(person), asked.seat, person.is_claim) if asked else None


def _join_requests(room: Classroom, place: int | None = None) -> list[JoinRequest]:
    askers = (each for each in room.askers.values() if each.asking and place in (None, each.asking.seat))
    return [request for person in askers if (request := _join_request(room, person))]


def _shared_draft(room: Classroom, place: int) -> SharedDraft | None:
    if slip := room.this_turn.slips.get(place):
        return SharedDraft(*slip, True, "the instructor", "slip")
    if not (draft := room.draft_of(place)):
        return None
    editor = room.people.get(draft.person or 0)
    name = room.shown_name(editor) if editor else "a teammate"
    return SharedDraft(draft.defense, draft.road, draft.ready, name, "team" if draft.person else "correction")


def _view(room: Classroom, number: int, seat: int) -> views.View:
    """The open turn's pledges reach the match only when the turn closes."""
    view = views.view(room.island(number), seat, final_points=room.disclosure != "totals")
    return structs.replace(view, pledges=room.pledges_on(number)) if room.phase == "deciding" else view


def _own_region(room: Classroom, place: int) -> OwnRegion:
    number, seat = divmod(place, SEATS)
    island = room.island(number) if room.matches else None
    return OwnRegion(
        place,
        room.played_by(place),
        [(person.id, room.shown_name(person)) for person in room.team(place)],
        views.layout(island.options if island else FRIO.read_options(SEATS, room.options_of(number))),
        _view(room, number, seat) if island else None,
        [room.has_bot(at) or room.is_ready(at) for at in places_of(number)]
        if room.phase == "deciding"
        else [],
        _shared_draft(room, place),
        sorted(island.points, reverse=True) if island and island.over else None,
        _join_requests(room, place),
    )


def _vacancies(room: Classroom, island: int) -> Vacancies:
    places = [(len(room.team(at)), room.played_by(at)) for at in places_of(island)]
    return Vacancies(island, island == room.islands - 1, places)


def _latest(island: Island) -> tuple[Report, ...]:
    with_road = [report for report in island.reports[:-2] if report.road]
    return *with_road[-1:], *island.reports[-2:]


def _place_info(room: Classroom, place: int) -> PlaceInfo:
    slip = place in room.this_turn.slips
    bot = room.has_bot(place) and not slip
    return PlaceInfo(
        len(room.team(place)), room.played_by(place), bot, room.is_ready(place), slip, room.had_slip(place)
    )


def _island_info(room: Classroom, number: int) -> IslandInfo:
    places = [_place_info(room, place) for place in places_of(number)]
    if not room.matches:
        return IslandInfo(places, (), False, None, None, None, None)
    island = room.island(number)
    trade = island.options.trade if island.road else None
    points = island.points.copy() if island.options.public_scores else None
    pledges = room.pledges_on(number) if room.phase == "deciding" and takes_pledges(island) else None
    pledged = shown_total(room, number, len(island.reports)) if room.phase == "revealed" else None
    return IslandInfo(places, _latest(island), island.over, trade, points, pledges, pledged)


def _lesson_controls(
    room: Classroom, role: Role, online: Container[str], phone_check: PhoneCheck
) -> LessonControls:
    name_of, register = room.full_name if role.is_console else room.shown_name, room.register
    has_list = bool(register.listed)

    def attendee(person: Person) -> Attendee:
        is_guest = has_list and person.id not in register.enrolled
        return Attendee(person.id, name_of(person), person.key in online, person.id in room.muted, is_guest)

    return LessonControls(
        [[list(map(attendee, room.team(at))) for at in places_of(number)] for number in range(room.islands)],
        [attendee(person) for person in room.people.values() if person.seat is None and not person.is_claim],
        _join_requests(room),
        phone_check,
    )


def _console(room: Classroom, watches: set[Topic]) -> Console:
    lines = attendance(room)
    return Console(
        plan_of(room),
        conditions_in_words(room),
        len(room.register.listed),
        sum(line.present and line.on_list for line in lines),
        sum(line.present and not line.on_list for line in lines),
        lines if "attendance" in watches else None,
        secrets(room) if "secrets" in watches else None,
    )


def _me(room: Classroom, student: Person) -> Me:
    request, turned_away = _join_request(room, student), room.turned_away.get(student.id)
    return Me(student.id, room.shown_name(student), student.id in room.muted, request, turned_away)


def _milliseconds_left(room: Classroom, now: int) -> int | None:
    return None if room.deadline is None else max(0, room.deadline - now)


def personal_fields(room: Classroom, student: Person, version: int, now: int) -> dict[str, object]:
    """Apart from these, teammates' snapshots are the same, and change only with news for the team."""
    return {"version": version, "milliseconds_left": _milliseconds_left(room, now), "me": _me(room, student)}


def team_fields(room: Classroom, role: Role, place: int) -> dict[str, object]:
    """Apart from these and the personal ones, a seated student's fields change only with class news."""
    return {"chat": chat(room, role), "region": _own_region(room, place)}


def snapshot(
    room: Classroom,
    viewer: Viewer,
    *,
    online: Callable[[], Container[str]],
    now: int,
    phone_check: Callable[[], PhoneCheck],
) -> ClassSnapshot:
    role = role_of(room, viewer)
    student, place = role.student, role.place
    is_choosing = student is not None and place is None
    return ClassSnapshot(
        code=room.code,
        name=room.name,
        version=room.news.latest([*audiences(room, viewer, role), *chat_audiences(role)]),
        results_version=room.results_version,
        rehearsal=room.rehearsal,
        closed=room.closed,
        phase=room.phase,
        turn=room.turn,
        paused=room.paused,
        milliseconds_left=_milliseconds_left(room, now),
        is_time_up=room.this_turn.is_time_up,
        team_size=room.settings.team_size,
        has_roster=bool(room.register.listed),
        disclosure=room.disclosure,
        chat_on=room.chat_on,
        regions_may_talk=regions_may_talk(room),
        chat=chat(room, role),
        announcement=room.announcement,
        lost=None if student else room.loss_behind(viewer.keys),
        me=_me(room, student) if student else None,
        region=None if place is None else _own_region(room, place),
        vacancies=_vacancies(room, _island_in_view(room, viewer)) if is_choosing else None,
        islands=[_island_info(room, number) for number in range(room.islands)] if role.sees_room else [],
        slide=room.slide if role.sees_room else None,
        controls=_lesson_controls(room, role, online(), phone_check()) if role.hosts else None,
        console=_console(room, viewer.watches) if role.is_console else None,
    )
