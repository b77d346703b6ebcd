import pytest

from parley.classroom import setup
from parley.classroom.attendance import attendance
from parley.classroom.state import Classroom
from parley.rooms.refusal import Refusal
from tests.classroom.harness import HOST, Lesson

ROSTER = [("Ada Okafor", "1"), ("Bo Berg", "2"), ("Cleo Roy", "3")]
ADA, BO, CLEO = ({"name": name, "id": id} for name, id in ROSTER)


@pytest.fixture
def lesson():
    """Ada is here with her phone."""
    return Lesson("1", roster=ROSTER)


def present(lesson):
    return [line.name for line in attendance(lesson.room) if line.present]


def test_the_instructors_mark_outranks_joining_and_outlasts_a_new_list(lesson):
    lesson.do(HOST, "mark_attendance", who=ADA, present=False)
    lesson.do(HOST, "add_present", who="berg, bo")
    lesson.do(HOST, "add_present", who="A Visitor")
    lesson.enter("new phone", "1")
    assert present(lesson) == ["A Visitor", "Bo Berg"]
    lesson.upload([("Ada N. Okafor", "1"), ("Bo J. Berg", "2")])
    assert present(lesson) == ["A Visitor", "Bo J. Berg"]


def test_a_tick_that_is_undone_does_not_count_against_her_when_she_comes(lesson):
    for is_present in (True, False):
        lesson.do(HOST, "mark_attendance", who=BO, present=is_present)
    lesson.join("2")
    assert present(lesson) == ["Ada Okafor", "Bo Berg"]


def test_marking_the_rest_present_spares_those_marked_absent(lesson):
    lesson.do(HOST, "mark_attendance", who=ADA, present=False)
    lesson.do(HOST, "mark_all_present")
    assert present(lesson) == ["Bo Berg", "Cleo Roy"]


def test_a_guest_is_linked_to_a_listed_name_and_unlinked_again(lesson):
    lesson.enter("phone", "Bobby", guest=True)
    with pytest.raises(Refusal, match="joined as Ada Okafor already"):
        lesson.do(HOST, "link_student", person=lesson.id("phone"), student=ADA)
    lesson.do(HOST, "link_student", person=lesson.id("phone"), student=BO)
    lesson.upload(ROSTER[::-1])
    assert present(lesson) == ["Ada Okafor", "Bo Berg"]
    lesson.do(HOST, "link_student", person=lesson.id("phone"), student=None)
    assert present(lesson) == ["Ada Okafor", "Bobby"]


def test_an_absentee_cannot_make_herself_present_once_play_has_begun(lesson):
    lesson.open()
    lesson.join("2")
    assert present(lesson) == ["Ada Okafor"]
    lesson.do(HOST, "admit_all")
    lesson.close()
    lesson.do(HOST, "debrief")
    with pytest.raises(Refusal, match="ask to be marked present"):
        lesson.enter("3")
    assert present(lesson) == ["Ada Okafor", "Bo Berg"]


def test_a_closed_class_takes_nothing_from_students_but_its_records_can_be_mended(lesson):
    lesson.open()
    lesson.do(HOST, "close_class", closed=True)
    for refused in (lambda: lesson.enter("2"), lambda: lesson.draft("1", road=1), lesson.close):
        with pytest.raises(Refusal, match="class is closed"):
            refused()
    lesson.do(HOST, "mark_attendance", who=CLEO, present=True)
    assert (present(lesson), lesson.room.paused) == (["Ada Okafor", "Cleo Roy"], True)
    lesson.do(HOST, "close_class", closed=False)
    lesson.draft("1", road=1)


def test_the_next_section_gets_the_plan_and_none_of_the_people(lesson):
    lesson.configure(team_size=2, turn_seconds=None, conditions=[{"turns": 5}, {"public_scores": True}])
    lesson.do(HOST, "set_islands", count=3)
    lesson.do(HOST, "assign_condition", island=0, condition=1)
    lesson.set("paper", 7)
    lesson.open()
    (section := Classroom("CDFGH")).apply(setup.opening(False, "key", setup.plan_of(lesson.room)))
    assert (section.settings, section.conditions) == (lesson.room.settings, [1, 1, 0])
    assert (section.played_by(7), section.phase, attendance(section)) == ("paper", "setup", [])


@pytest.mark.parametrize("typed", ["ada", "Ada Okafro"])
def test_a_first_name_or_a_slip_of_the_hand_makes_no_second_person(lesson, typed):
    with pytest.raises(Refusal, match="Did you mean Ada Okafor"):
        lesson.do(HOST, "add_present", who=typed)
    lesson.do(HOST, "add_present", who=f"{typed} guest")
    assert {*present(lesson)} == {"Ada Okafor", f"{typed} guest"}
