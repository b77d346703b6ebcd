"""Decisions about who is in the class, and in which region."""

from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from parley.classroom import commands, facts
from parley.classroom.commands import MAX_ISLANDS
from parley.classroom.facts import ClassFact
from parley.classroom.regrouping import regroup
from parley.classroom.roster import Student
from parley.classroom.setup import with_islands
from parley.classroom.state import SEATS, Classroom, places_of
from parley.rooms import log
from parley.rooms.admission import Admission
from parley.rooms.commands import Admit
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor, Person
from parley.rooms.text import distinct_name

MAX_STUDENTS = 1000
MOST_CLAIMS = 3
"""This many new phones may wait to be accepted as one student's. Another pushes the oldest out."""
ADMISSION = Admission(
    most_people=MAX_STUDENTS,
    when_full=f"A class holds {MAX_STUDENTS:,} students.",
    team_admits_new_devices=True,
    when_not_yours_to_answer="Only that team, or the instructor, can answer that.",
)


def decide(
    room: Classroom, actor: Actor, command: commands.SeatingCommand, wall_time: int
) -> Iterator[ClassFact]:
    match command:
        case commands.Enter():
            yield from _enter(room, command, wall_time)
        case commands.ChoosePlace():
            yield from _choose_place(room, actor, command.place)
        case Admit():
            yield from ADMISSION.answer(room, actor, command)
        case commands.AdmitAll():
            for person in room.askers.values():
                if person.asking and not person.is_claim:
                    yield log.Seated(person.id, person.asking.seat)
        case commands.MoveStudent():
            room.require_place(command.place)
            if room.person(command.person).is_claim:
                raise Refusal("wrong_moment", "Answer that request first.")
            yield from (log.Seated(command.person, command.place), facts.PlacedByHand(command.person))
        case commands.RemoveStudent():
            yield log.Removed(room.person(command.person).id)
        case commands.Regroup():
            yield from regroup(room, command)
        case _:
            assert_never(command)


def _listed(room: Classroom, command: commands.Enter) -> Student | None:
    if command.guest or not room.register.listed:
        return None
    found = room.register.listed.find(command.who)
    if not found:
        raise Refusal("not_found", "That is not on the class list. Try your student id, or your full name.")
    if len(found) > 1:
        raise Refusal(
            "bad_request", "More than one student fits that. Use your student id, or join as a guest."
        )
    return found[0]


def _known_guest(room: Classroom, name: str, returning: bool) -> Person | None:
    known = room.student_named(name)
    if known and not returning:
        raise Refusal(
            "bad_request", "Someone here has that name. Add an initial, or say that you were here before."
        )
    if returning and not known:
        raise Refusal("not_found", "Nobody here has that name. Type it as you did before.")
    return known


def _enter(room: Classroom, command: commands.Enter, wall_time: int) -> Iterator[ClassFact]:
    key, student, number = room.unused_key(command.token), _listed(room, command), room.last_person + 1
    if student:
        name, known = student.name, room.people.get(room.register.person_of.get(student, 0))
    else:
        name = distinct_name(command.who, ())
        known = _known_guest(room, name, command.returning)
    if known is None:
        _require_room_for_another(room)
        yield from (log.Joined(number, name, key), facts.Arrived(number, wall_time))
        if student:
            yield facts.Enrolled(number, student)
    elif room.phase == "setup" or known.seat is None:
        yield log.DeviceChanged(known.id, key)
    else:
        # A new phone is not a new student, so it may ask however full the class is.
        for claim in room.claims_to_be(known.id)[: 1 - MOST_CLAIMS]:
            yield log.Removed(claim.id)
        yield log.Joined(number, room.shown_name(known), key)
        yield log.Asked(number, known.seat, replaces=known.id)


def _require_room_for_another(room: Classroom) -> None:
    if room.phase == "debrief":
        raise Refusal("wrong_moment", "The game is over. If you were here, ask to be marked present.")
    claims = sum(person.is_claim for person in room.askers.values())
    if len(room.people) - claims >= ADMISSION.most_people:
        raise Refusal("table_full", ADMISSION.when_full)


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
        raise Refusal("wrong_moment", "The game is over.")
    if isinstance(wish, int):
        room.require_place(wish)
        if room.played_by(wish) == "bot":
            raise Refusal("wrong_moment", "The instructor has given that region to a bot. Choose another.")
    # A team on paper would not notice a stranger who reads its ledger, so she must be let in.
    if room.phase != "setup" or (isinstance(wish, int) and room.played_by(wish) == "paper"):
        if person.seat is not None:
            yield log.Seated(person.id, None)
        yield log.Asked(person.id, wish if isinstance(wish, int) else _neediest_place(room), replaces=None)
        return
    if isinstance(wish, int) and _others(room, wish, person) >= room.settings.team_size:
        raise Refusal("table_full", "That team is full. Choose another, or ask the instructor to move you.")
    place = wish if isinstance(wish, int) else _free_place(room, person, alone=wish == "new_team")
    if place not in room.places:
        yield with_islands(room, room.islands + 1)
    if wish != "any":
        yield facts.TeamFormed(place)
    yield log.Seated(person.id, place)


def _others(room: Classroom, place: int, person: Person) -> int:
    return len(room.team(place)) - (person.seat == place)


def _on_phones(room: Classroom) -> list[int]:
    if not (places := [place for place in room.places if room.played_by(place) == "phones"]):
        raise Refusal("wrong_moment", "No region plays on phones. Choose the one that you sit with.")
    return places


def _free_place(room: Classroom, person: Person, alone: bool) -> int:
    """Fills one island before the next, so that few regions are left to bots."""
    for island in range(room.islands):
        sizes = {at: _others(room, at, person) for at in places_of(island) if at not in room.not_on_phones}
        free = [
            place
            for place, size in sizes.items()
            if not size or (size < room.settings.team_size and not alone and place not in room.formed_teams)
        ]
        if free:
            return min(free, key=sizes.__getitem__)
    if room.islands < MAX_ISLANDS:
        return len(room.places)
    return min(_on_phones(room), key=lambda place: _others(room, place, person))


def _neediest_place(room: Classroom) -> int:
    asked = Counter(each.asking.seat for each in room.askers.values() if each.asking and not each.is_claim)
    playing = set(room.playing())
    return min(_on_phones(room), key=lambda at: (at // SEATS not in playing, len(room.team(at)) + asked[at]))
