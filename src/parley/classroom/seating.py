"""Decisions about who is in the class, and in which region."""

from collections.abc import Iterator
from typing import assert_never

from parley.classroom import commands, facts
from parley.classroom.commands import MAX_ISLANDS
from parley.classroom.facts import ClassFact
from parley.classroom.roster import Student, find_students
from parley.classroom.roster.students import same_name
from parley.classroom.setup import with_islands
from parley.classroom.state import SEATS, Classroom
from parley.rooms import log
from parley.rooms.admission import Admission
from parley.rooms.commands import Admit
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor, Person
from parley.rooms.text import distinct_name

MAX_STUDENTS = 1000
ADMISSION = Admission(
    most_people=MAX_STUDENTS,
    when_full=f"A class holds {MAX_STUDENTS} students.",
    team_admits_new_devices=True,
    when_not_yours_to_answer="Only that team, or the instructor, can answer that.",
)


def decide(room: Classroom, actor: Actor, command: commands.SeatingCommand) -> Iterator[ClassFact]:
    match command:
        case commands.Enter():
            yield from _enter(room, command)
        case commands.ChoosePlace():
            yield from _choose_place(room, actor, command.place)
        case Admit():
            yield from ADMISSION.answer(room, actor, command)
        case commands.AdmitAll():
            for person in room.people.values():
                if person.asking and not person.is_claim:
                    yield log.Seated(person.id, person.asking.seat)
        case commands.MoveStudent():
            room.require_place(command.place)
            if room.person(command.person).is_claim:
                raise Refusal("wrong_moment", "Answer that request first.")
            yield log.Seated(command.person, command.place)
        case commands.RemoveStudent():
            yield log.Removed(room.person(command.person).id)
        case commands.Regroup():
            yield from _regroup(room)
        case _:
            assert_never(command)


def _listed(room: Classroom, command: commands.Enter) -> Student | None:
    if command.guest or not room.roster:
        return None
    found = find_students(room.roster, command.who)
    if not found:
        raise Refusal("not_found", "That is not on the class list. Try your student id, or your full name.")
    if len(found) > 1:
        raise Refusal(
            "bad_request", "More than one student fits that. Use your student id, or join as a guest."
        )
    return found[0]


def _enter(room: Classroom, command: commands.Enter) -> Iterator[ClassFact]:
    key, student = room.unused_key(command.token), _listed(room, command)
    name = student.name if student else distinct_name(command.who, ())
    present = (person for person in room.people.values() if not person.is_claim)
    if student:
        known = next((person for person in present if room.enrolled.get(person.id) == student), None)
    else:
        known = next((person for person in present if same_name(person.name, name)), None)
        if known and not command.returning:
            raise Refusal(
                "bad_request", "Someone here has that name. Add an initial, or say that you were here before."
            )
        if command.returning and not known:
            raise Refusal("not_found", "Nobody here has that name. Type it as you did before.")
    if known and (room.phase == "setup" or known.seat is None):
        yield log.DeviceChanged(known.id, key)
        return
    yield (joined := ADMISSION.join(room, command.token, room.shown_name(known) if known else name))
    if known and known.seat is not None:
        yield log.Asked(joined.person, known.seat, replaces=known.id)
    elif student:
        yield facts.Enrolled(joined.person, student)


def _choose_place(room: Classroom, actor: Actor, wish: int | str | None) -> Iterator[ClassFact]:
    person = actor.person
    if person is None:
        raise Refusal("forbidden", "Join the class first.")
    if person.is_claim or (room.phase != "setup" and person.seat is not None):
        raise Refusal("wrong_moment", "Once play has begun, only the instructor can move you.")
    if wish is None:
        yield log.Seated(person.id, None)
        return
    if room.phase == "debrief":
        raise Refusal("wrong_moment", "The game is over, but you are marked present.")
    teams = [[other for other in team if other is not person] for team in room.teams()]
    if isinstance(wish, int):
        room.require_place(wish)
    if room.phase != "setup":
        yield log.Asked(
            person.id, wish if isinstance(wish, int) else _neediest_place(room, teams), replaces=None
        )
        return
    if isinstance(wish, int) and len(teams[wish]) >= room.settings.team_size:
        raise Refusal("table_full", "That team is full. Choose another, or ask the instructor to move you.")
    place = wish if isinstance(wish, int) else _free_place(room, teams, alone=wish == "new_team")
    if place not in room.places:
        yield with_islands(room, room.islands + 1)
    if wish != "any":
        yield facts.TeamFormed(place)
    yield log.Seated(person.id, place)


def _free_place(room: Classroom, teams: list[list[Person]], alone: bool) -> int:
    """Fills one island before the next, so that few regions are left to bots."""
    most = 1 if alone else room.settings.team_size
    free = [
        place
        for place, team in enumerate(teams)
        if not team or (len(team) < most and place not in room.formed_teams)
    ]
    if free:
        return min(free, key=lambda place: (place // SEATS, len(teams[place])))
    return len(teams) if room.islands < MAX_ISLANDS else min(room.places, key=lambda place: len(teams[place]))


def _neediest_place(room: Classroom, teams: list[list[Person]]) -> int:
    asked = [person.asking.seat for person in room.people.values() if person.asking and not person.is_claim]
    playing = room.playing()

    def need(place: int) -> tuple[bool, bool, int]:
        return (
            place // SEATS not in playing,
            place in room.paper_places,
            len(teams[place]) + asked.count(place),
        )

    return min(room.places, key=need)


def _regroup(room: Classroom) -> Iterator[ClassFact]:
    """Spreads everyone evenly over as many islands as suit the team size, keeping neighbours together."""
    if room.phase != "setup":
        raise Refusal("wrong_moment", "Teams cannot be regrouped once play has begun.")
    people = sorted(room.people.values(), key=lambda person: (person.seat is None, person.seat, person.id))
    islands = round(len(people) / (SEATS * room.settings.team_size))
    islands = max(1, min(islands, len(people) // SEATS, MAX_ISLANDS))
    yield with_islands(room, islands)
    for rank, person in enumerate(people):
        yield log.Seated(person.id, rank * islands * SEATS // len(people))
