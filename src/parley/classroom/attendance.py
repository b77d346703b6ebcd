"""Who counts as present, and the instructor's decisions about that."""

from collections.abc import Iterator
from typing import assert_never

from msgspec import Struct

from parley.classroom import commands, facts
from parley.classroom.facts import ClassFact
from parley.classroom.roster import Student
from parley.classroom.state import Classroom
from parley.rooms.refusal import Refusal
from parley.rooms.text import distinct_name

MOST_MARKS = 3000
"""This leaves room for a full list, a full class of guests, and as many names again typed by hand."""


class Attendance(Struct, frozen=True):
    """A line of the register: a listed student, a guest, or a name that the instructor added."""

    name: str
    id: str | None
    on_list: bool
    person: int | None
    joined_at: int | None
    present: bool
    marked: bool
    """Whether `present` is the instructor's word."""


def _has_come(room: Classroom, person: int | None) -> bool:
    """The code can reach someone at home, so a latecomer counts only once she has been let in."""
    if person is None:
        return False
    return person not in room.register.latecomers or room.people[person].seat is not None


def attendance(room: Classroom) -> list[Attendance]:
    """The lines are in order of name, since the order of joining would hint at the regions."""
    register = room.register

    def line(student: Student, who: Student | int, person: int | None) -> Attendance:
        present = register.marks.get(who, _has_come(room, person))
        joined_at = register.joined_at.get(person or 0)
        on_list = who in register.listed
        return Attendance(
            student.name, student.id, on_list, person, joined_at, present, who in register.marks
        )

    unclaimed = register.person_of.copy()  # A list without ids may hold one name twice.
    lines = [line(student, student, unclaimed.pop(student, None)) for student in register.listed.students]
    lines += [
        line(Student(person.name, None), person.id, person.id)
        for person in room.students()
        if person.id not in register.enrolled
    ]
    lines += [
        line(who, who, None)
        for who, present in register.marks.items()
        if present and isinstance(who, Student) and who not in register.listed
        if not room.student_named(who.name)
    ]
    return sorted(lines, key=lambda each: each.name.casefold())


def decide(room: Classroom, command: commands.AttendanceCommand) -> Iterator[ClassFact]:
    match command:
        case commands.MarkAttendance():
            yield _mark(room, command.who, command.present)
        case commands.MarkAllPresent():
            unmarked = (each for each in room.register.listed.students if each not in room.register.marks)
            yield from (_mark(room, student, True) for student in unmarked)
        case commands.AddPresent():
            yield _add(room, command.who)
        case commands.LinkStudent():
            yield _link(room, command)
        case _:
            assert_never(command)


def _mark(room: Classroom, who: Student | int, present: bool) -> facts.Marked:
    register = room.register
    if isinstance(who, int):
        who = register.enrolled.get(room.person(who).id, who)
    elif who not in register.listed and who not in register.marks:
        raise Refusal("not_found", "That student is no longer on the class list.")
    has_come = _has_come(room, who if isinstance(who, int) else register.person_of.get(who))
    # Undoing a mark leaves none behind, which would count a latecomer as absent after she has come.
    return facts.Marked(who, None if present == has_come else present)


def _add(room: Classroom, typed: str) -> facts.Marked:
    if len(found := room.register.listed.find(typed)) > 1:
        raise Refusal("bad_request", "More than one student fits that. Tick the right one in the list.")
    if found:
        return _mark(room, found[0], True)
    if person := room.student_named(name := distinct_name(typed, ())):
        return _mark(room, person.id, True)
    if near := room.register.listed.nearest(typed):
        raise Refusal(
            "bad_request",
            f"Did you mean {near.name}? Tick that name in the list. For someone else, add the word “guest”.",
        )
    if len(room.register.marks) >= MOST_MARKS:
        raise Refusal("table_full", "The register is full.")
    return facts.Marked(Student(name, None), True)


def _link(room: Classroom, command: commands.LinkStudent) -> ClassFact:
    person, student = room.person(command.person), command.student
    if person.is_claim:
        raise Refusal("wrong_moment", "Answer that request first.")
    if student is None:
        return facts.Unenrolled(person.id)
    if student not in room.register.listed:
        raise Refusal("not_found", "That student is no longer on the class list.")
    if room.register.person_of.get(student, person.id) != person.id:
        raise Refusal(
            "wrong_moment", f"Someone has joined as {student.name} already. Unlink that phone first."
        )
    return facts.Enrolled(person.id, student)
