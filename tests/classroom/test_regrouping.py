import pytest

from parley.classroom.regrouping import regrouping
from parley.rooms.refusal import Refusal
from tests.classroom.harness import HOST, Lesson
from tests.classroom.test_seating import crowd


@pytest.mark.parametrize(
    ("students", "team_size", "islands", "moves"),
    [(6, 3, 1, 0), (20, 3, 2, 6), (31, 2, 3, 0), (200, 3, 12, 10)],
)
def test_evening_out_fills_every_region_with_the_fewest_moves(students, team_size, islands, moves):
    lesson = Lesson(*crowd(students), team_size=team_size)
    assert len(regrouping(lesson.room, None).moves) == moves
    lesson.do(HOST, "regroup")
    assert lesson.room.islands == islands
    assert max(lesson.sizes()) - 1 <= min(lesson.sizes()) >= 1


@pytest.fixture
def lesson():
    """Four pairs have chosen each other, on an island with its own condition too, and ten sit anywhere."""
    opened = Lesson(conditions=[{}, {"announce_end": True}])
    opened.do(HOST, "set_islands", count=2)
    for place in (0, 1, 2, 11):
        for name in "AB":
            opened.join(f"{name}{place}", place)
    for name in crowd(10):
        opened.join(name)
    return opened


@pytest.mark.parametrize(("islands", "conditions"), [(None, [0, 1]), (1, [0]), (3, [0, 1, 0])])
def test_chosen_teams_stay_whole_and_the_islands_change_only_if_she_says_so(lesson, islands, conditions):
    lesson.do(HOST, "regroup", islands=islands)
    assert lesson.room.conditions == conditions
    for place in (0, 1, 2, 11):
        assert f"B{place}" in lesson.team_of(f"A{place}")
    assert [lesson.home(f"A{place}").place for place in range(3)] == [0, 1, 2]


def test_paper_regions_and_students_placed_by_hand_are_left_alone(lesson):
    lesson.set("paper", 10)
    for name in crowd(4):
        lesson.do(HOST, "move_student", person=lesson.id(name), place=3)
    lesson.do(HOST, "regroup")
    assert (lesson.team_of("Student 0"), lesson.sizes()[10]) == (crowd(4), 0)
    with pytest.raises(Refusal, match="plays on paper, so its island must stay"):
        lesson.do(HOST, "regroup", islands=1)


def test_it_does_what_the_preview_showed_or_nothing(lesson):
    stale = regrouping(lesson.room, None)
    lesson.enter("Late")
    with pytest.raises(Refusal, match="since that preview"):
        lesson.do(HOST, "regroup", previewed=stale.fingerprint)
    preview, before = regrouping(lesson.room, None), {each.id: each.seat for each in lesson.room.students()}
    lesson.do(HOST, "regroup", previewed=preview.fingerprint)
    after = {each.id: each.seat for each in lesson.room.students()}
    assert after == before | {move.person: move.place for move in preview.moves}
